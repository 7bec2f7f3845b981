//! The board as text.

use anstyle::{Ansi256Color, Style};
use textwrap::core::display_width;

use super::layout::painted;
use crate::diagnostic::printable;
use crate::limits::PLAYERS;
use crate::model::{Board, Square};
use crate::session::BoardView;

// Backgrounds, for a light and a dark square.
const PLAIN: [u8; 2] = [230, 180];
const MOVED: [u8; 2] = [193, 149];
const MARKED: [u8; 2] = [195, 152];
/// The seats' colours, dark enough to be read on every one of those.
const INKS: [u8; PLAYERS] = [124, 19, 22, 94, 166, 54, 24, 126, 23, 64, 242, 16];
const NOBODY: u8 = 235;
const EMPTY: u8 = 137;

pub(crate) fn draw(view: &BoardView, colour: bool) -> String {
    let board = &view.board;
    let width = (board.squares.into_iter())
        .map(|square| display_width(&card(view, square).unwrap_or_default()))
        .fold(3, usize::max);
    let faint = |text: String| painted(Style::new().dimmed(), text.trim_end(), colour);
    let mut lines = Vec::new();
    for y in (0..board.height).rev() {
        let cells = (0..board.width).map(|x| match board.at(x as i32, y as i32) {
            Some(square) => cell(view, square, width, colour),
            None => " ".repeat(width + 2),
        });
        let line = format!(
            "{} {}",
            faint(format!("{:>2}", y + board.first)),
            cells.collect::<String>()
        );
        lines.push(line.trim_end().to_owned());
    }
    let files = |label: &dyn Fn(usize) -> String| {
        faint(format!(
            "   {}",
            (0..board.width)
                .map(|x| format!(" {:^width$} ", label(x)))
                .collect::<String>()
        ))
    };
    lines.push(files(&|x| Board::file_letter(x).to_string()));
    lines.push(files(&|x| (x + board.first).to_string()));
    lines.join("\n")
}

fn cell(view: &BoardView, square: Square, width: usize, colour: bool) -> String {
    let is_dark = view.board.is_dark(square);
    let (open, close, grounds) = match () {
        () if view.marked.contains(square) => ('*', '*', MARKED),
        () if view.arrival == Some(square) => ('[', ']', MOVED),
        () if view.touched.contains(square) => ('(', ')', MOVED),
        () => (' ', ' ', PLAIN),
    };
    let ground = Style::new().bg_color(Some(Ansi256Color(grounds[usize::from(is_dark)]).into()));
    let ink = |shade| ground.fg_color(Some(Ansi256Color(shade).into()));
    let (text, style) = match (card(view, square), view.faces[square.index()]) {
        (Some(text), Some(face)) => (
            text,
            ink(face.owner.map_or(NOBODY, |seat| INKS[seat.index()])).bold(),
        ),
        _ if view.markers.contains(square) => ("+".to_owned(), ink(NOBODY).bold()),
        _ => (if is_dark { ":" } else { "." }.to_owned(), ink(EMPTY)),
    };
    // A sign may take two columns, which `format!` does not know.
    let spare = width.saturating_sub(display_width(&text));
    let [left, right] = [spare / 2, spare.div_ceil(2)].map(|count| " ".repeat(count));
    painted(style, &format!("{open}{left}{text}{right}{close}"), colour)
}

fn card(view: &BoardView, square: Square) -> Option<String> {
    let face = view.labels.face(view.faces[square.index()]?);
    Some(
        printable(&face)
            + if view.private.contains(square) {
                "?"
            } else {
                ""
            },
    )
}
