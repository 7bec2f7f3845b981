//! Breaking text into lines, by the widths of a font's glyphs.

use std::ops::Range;

use textwrap::WordSeparator;
use textwrap::core::Fragment;
use textwrap::wrap_algorithms::wrap_first_fit;

use super::font::Font;

/// What is never broken: a word, or a part of one that is wider than a line.
#[derive(Debug)]
struct Piece {
    bytes: Range<usize>,
    width: f32,
    space_after: f32,
}

impl Fragment for Piece {
    fn width(&self) -> f64 {
        self.width.into()
    }

    fn whitespace_width(&self) -> f64 {
        self.space_after.into()
    }

    fn penalty_width(&self) -> f64 {
        0.0
    }
}

/// Breaks a text into lines of at most `room` ems: at its line breaks, then at spaces, then
/// anywhere.
pub(super) fn wrap(text: &str, font: Font, room: f32) -> Vec<&str> {
    let mut lines = Vec::new();
    for line in text.lines().map(str::trim_end) {
        lines.extend(
            fill(&words(line, font, room), room)
                .into_iter()
                .map(|full| &line[full.bytes]),
        );
    }
    lines
}

fn words(line: &str, font: Font, room: f32) -> Vec<Piece> {
    let mut pieces = Vec::new();
    let mut start = 0;
    for word in WordSeparator::AsciiSpace.find_words(line) {
        let letter = |(at, letter): (usize, char)| Piece {
            bytes: start + at..start + at + letter.len_utf8(),
            width: font.advance(letter),
            space_after: 0.0,
        };
        pieces.extend(fill(
            &word.char_indices().map(letter).collect::<Vec<_>>(),
            room,
        ));
        if let Some(last) = pieces.last_mut() {
            last.space_after = font.width(word.whitespace);
        }
        start += word.len() + word.whitespace.len();
    }
    pieces
}

/// Joins pieces into runs that fit. One piece always fits. An empty line, or the indentation of
/// one, makes an empty run.
fn fill(pieces: &[Piece], room: f32) -> Vec<Piece> {
    let joined = |run: &[Piece]| Piece {
        bytes: run
            .first()
            .zip(run.last())
            .map_or(0..0, |(first, last)| first.bytes.start..last.bytes.end),
        width: run
            .iter()
            .map(|piece| piece.width + piece.space_after)
            .sum(),
        space_after: 0.0,
    };
    wrap_first_fit(pieces, &[room.into()])
        .into_iter()
        .map(joined)
        .collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn wrapping_loses_no_letter_and_keeps_lines_inside_their_room() {
        let room = Font::Regular.width("12345678") + 0.01;
        assert_eq!(
            wrap("один два три\n\n  x", Font::Regular, room),
            ["один два", "три", "", "  x"]
        );
        assert_eq!(
            wrap("a 0123456789 b", Font::Regular, room),
            ["a", "01234567", "89 b"]
        );
        assert_eq!(
            wrap("всего 40\u{a0}мм", Font::Regular, room),
            ["всего", "40\u{a0}мм"]
        );
        assert_eq!(wrap("ab", Font::Regular, 0.0), ["a", "b"]);
    }

    #[test]
    fn narrow_letters_take_less_room() {
        let room = Font::Regular.width("ЖЖЖ");
        assert_eq!(
            wrap("ii ii ЖЖ ЖЖ", Font::Regular, room),
            ["ii ii", "ЖЖ", "ЖЖ"]
        );
    }
}
