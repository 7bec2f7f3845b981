//! Lines and columns for a terminal. The texts given here are already printable.

use anstyle::{AnsiColor, Style};
use textwrap::core::{Word, display_width};
use textwrap::wrap_algorithms::wrap_first_fit;

use crate::diagnostic::printable;

/// Long texts are broken to fit a terminal of this width.
const WIDTH: usize = 80;
/// A name longer than this does not push the other rows' explanations to the right.
const NAME_WIDTH: usize = 24;

pub(super) fn painted(style: Style, text: &str, colour: bool) -> String {
    if colour {
        format!("{style}{text}{style:#}")
    } else {
        text.to_owned()
    }
}

/// Names, each with its explanation beside it.
pub(crate) fn columns(rows: &[(String, String)], colour: bool) -> String {
    rows_at(rows, name_width(rows), colour)
}

pub(super) fn name_width(rows: &[(String, String)]) -> usize {
    rows.iter()
        .map(|(name, _)| display_width(name))
        .filter(|&width| width <= NAME_WIDTH)
        .max()
        .unwrap_or(0)
}

pub(super) fn rows_at(rows: &[(String, String)], width: usize, colour: bool) -> String {
    let new_line = format!("\n{}", " ".repeat(width + 4));
    let row = |(name, text): &(String, String)| {
        let gap = match width.checked_sub(display_width(name)) {
            _ if text.is_empty() => String::new(),
            Some(missing) => " ".repeat(missing + 2),
            None => new_line.clone(),
        };
        let lines: Vec<String> = text.lines().map(|line| wrapped(line, width + 4)).collect();
        format!(
            "  {}{gap}{}",
            painted(AnsiColor::Cyan.on_default(), name, colour),
            lines.join(&new_line)
        )
    };
    rows.iter().map(row).collect::<Vec<_>>().join("\n")
}

/// Items with commas between them, in as many lines as they need. No item is broken.
pub(crate) fn list(items: &[String]) -> String {
    let last = items.len().saturating_sub(1);
    let words = items
        .iter()
        .enumerate()
        .map(|(at, item)| printable(item) + if at < last { "," } else { "" });
    format!("  {}", filled(words, 2))
}

/// Lines that begin at column `indent`. The caller indents the first.
pub(crate) fn wrapped(text: &str, indent: usize) -> String {
    const NO_BREAK: char = '\u{a0}';
    let words = text.split(|c: char| c.is_whitespace() && c != NO_BREAK);
    let words = words.filter(|word| !word.is_empty());
    filled(words.map(|word| word.replace(NO_BREAK, " ")), indent)
}

fn filled(pieces: impl Iterator<Item = String>, indent: usize) -> String {
    let spaced: Vec<String> = pieces.map(|piece| piece + " ").collect();
    let words: Vec<Word> = spaced.iter().map(|piece| Word::from(piece)).collect();
    let lines = wrap_first_fit(&words, &[(WIDTH - indent) as f64]);
    let text = |line: &[Word]| {
        line.iter()
            .map(|word| word.word)
            .collect::<Vec<_>>()
            .join(" ")
    };
    lines
        .into_iter()
        .map(text)
        .collect::<Vec<_>>()
        .join(&format!("\n{:indent$}", ""))
}
