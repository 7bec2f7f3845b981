//! A session's blocks as text. Colour only adds to the text, so dropping it loses nothing.

mod board;
mod transcript;

use anstyle::{Ansi256Color, AnsiColor, Color, Style};
use unicode_width::UnicodeWidthStr;

pub(crate) use transcript::{Transcript, transcript};

use crate::diagnostic::printable;
use crate::limits::PLAYERS;
use crate::model::Seat;
use crate::session::Block;

/// Long texts are broken to fit a terminal of this width.
const WIDTH: usize = 80;
/// A name longer than this does not push the other rows' explanations to the right.
const NAME_WIDTH: usize = 24;
const BOLD: Style = Style::new().bold();

/// The lines of a block, with no line break at the end.
pub(crate) fn block(block: &Block, colour: bool) -> String {
    let paint = |style: Style, text: &str| painted(style, &printable(text), colour);
    match block {
        Block::Command(entry) => format!("\n> {}", printable(entry).replace('\n', "\n> ")),
        Block::Heading(text) | Block::Result(text) => paint(BOLD, text),
        Block::Text(text) => printable(text),
        Block::Prose(text) => wrapped(printable(text).split_whitespace(), 0),
        Block::List(items) => {
            let last = items.len().saturating_sub(1);
            let words = items.iter().enumerate().map(|(at, item)| printable(item) + if at < last { "," } else { "" });
            format!("  {}", wrapped(words, 2))
        }
        Block::Rows(rows) => table(rows, colour),
        Block::Step { number, seat, text, lines } => {
            let head = format!("{number}. {} {}", paint(seat_style(*seat), seat.colour()), paint(BOLD, text));
            lines.iter().fold(head, |all, line| all + "\n   " + printable(line).as_str())
        }
        Block::Board(view) => board::draw(view, colour),
        Block::Turn(seat, text) => format!("{} {}", paint(seat_style(*seat), seat.colour()), printable(text)),
        Block::Trouble(error) => crate::words::Language::ENGLISH.error(error, colour),
    }
}

fn painted(style: Style, text: &str, colour: bool) -> String {
    if colour { format!("{style}{text}{style:#}") } else { text.to_owned() }
}

/// A seat's colour on the terminal's own background, be that dark or light.
pub(crate) fn seat_style(seat: Seat) -> Style {
    const SHADES: [u8; PLAYERS] = [160, 33, 34, 178, 208, 135, 38, 164, 30, 76, 247, 242];
    BOLD.fg_color(Some(Ansi256Color(SHADES[seat.index()]).into()))
}

fn table(rows: &[(String, String)], colour: bool) -> String {
    let width = rows.iter().map(|(name, _)| printable(name).width()).filter(|&it| it <= NAME_WIDTH).max().unwrap_or(0);
    let row = |(name, text): &(String, String)| {
        let name = printable(name);
        let gap = match width.checked_sub(name.width()) {
            _ if text.is_empty() => String::new(),
            Some(missing) => " ".repeat(missing + 2),
            None => format!("\n{}", " ".repeat(width + 4)),
        };
        let name = painted(Style::new().fg_color(Some(Color::Ansi(AnsiColor::Cyan))), &name, colour);
        let lines: Vec<String> = printable(text).lines().map(|it| wrapped(it.split_whitespace(), width + 4)).collect();
        format!("  {name}{gap}{}", lines.join(&format!("\n{}", " ".repeat(width + 4))))
    };
    rows.iter().map(row).collect::<Vec<_>>().join("\n")
}

/// Words in lines that begin at column `indent`. The caller indents the first.
fn wrapped(words: impl Iterator<Item = impl AsRef<str>>, indent: usize) -> String {
    let (mut text, mut column) = (String::new(), indent);
    for word in words {
        let word = word.as_ref();
        if column > indent && column + 1 + word.width() > WIDTH {
            text += &format!("\n{:indent$}", "");
            column = indent;
        } else if column > indent {
            text.push(' ');
            column += 1;
        }
        text += word;
        column += word.width();
    }
    text
}
