//! The size of the paper and of what is printed on it.

use super::drawing::{Anchor, Drawing, Style, point};
use super::font::Font;
use super::messages::SheetCaption;
use super::palette::GREY;
use crate::words::Language;

/// Home printers cannot reach the paper's edge.
pub(super) const MARGIN: f32 = 10.0;
/// The margin and the line that names a sheet.
pub(super) const HEAD: f32 = 18.0;
/// Between things on one sheet that are cut out separately.
pub(super) const GAP: f32 = 6.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Paper {
    A4,
    Letter,
}

impl Paper {
    /// Width and height in millimetres.
    pub(super) fn size(self) -> (f32, f32) {
        match self {
            Self::A4 => (210.0, 297.0),
            Self::Letter => (215.9, 279.4),
        }
    }

    pub(super) fn name(self) -> &'static str {
        match self {
            Self::A4 => "A4",
            Self::Letter => "Letter",
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Format {
    pub paper: Paper,
    /// The side of a board's square in millimetres, within [`Format::SQUARES`].
    pub square: u8,
}

impl Format {
    pub const SQUARES: std::ops::RangeInclusive<u8> = 20..=80;

    pub(super) fn square(self) -> f32 {
        self.square.into()
    }

    /// A card's side: whole millimetres, with room for fingers between neighbours.
    pub(super) fn card(self) -> f32 {
        (self.square() * 0.85).round()
    }
}

/// Writes what a page holds at its top, clear of its number.
pub(super) fn name(page: &mut Drawing, caption: SheetCaption, language: Language) {
    let name = &language.say(caption);
    let style = Style::new(Font::Regular, 3.0, GREY).fitting(name, page.width - 8.0 * MARGIN);
    page.text(
        name,
        point(page.width / 2.0, MARGIN + 2.5),
        Anchor::Middle,
        style,
    );
}

/// Writes a page's number in its top right corner.
pub(super) fn number(page: &mut Drawing, number: usize, pages: usize, language: Language) {
    let text = language.say(SheetCaption::Page {
        page: number,
        pages,
    });
    let style = Style::new(Font::Regular, 2.6, GREY);
    page.text(
        &text,
        point(page.width - MARGIN - style.width(&text), MARGIN + 2.5),
        Anchor::Start,
        style,
    );
}
