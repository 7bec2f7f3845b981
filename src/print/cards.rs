//! The face and the back of a card.

use super::drawing::{Anchor, Drawing, Pen, Point, Shape, Style};
use super::font::Font;
use super::palette::{INK, Livery, RED_SUIT};
use crate::model::{Labels, Seat};
use crate::words::Language;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct PrintedCard {
    pub owner: Option<Seat>,
    /// `None` leaves room to write one.
    pub number: Option<u16>,
    pub dot: bool,
    pub cross: bool,
    /// How many enemy cards it can take. It goes on the face only.
    pub strength: Option<usize>,
}

impl PrintedCard {
    pub fn plain(owner: Option<Seat>, number: Option<u16>) -> Self {
        Self {
            owner,
            number,
            dot: false,
            cross: false,
            strength: None,
        }
    }
}

/// The owner's letter is for black-and-white printers and for colours that are hard to tell apart.
pub(super) fn circle(sheet: &mut Drawing, centre: Point, radius: f32, owner: Option<Seat>) {
    let livery = Livery::of(owner);
    sheet.outlined(
        Shape::Circle(centre, radius),
        livery.fill,
        Pen::solid(livery.ink, 0.2),
    );
    if let Some(seat) = owner {
        sheet.label(
            &seat.letter().to_string(),
            centre,
            Style::new(Font::Bold, radius * 1.2, livery.on_fill),
        );
    }
}

/// What a game's cards are called.
#[derive(Clone, Copy)]
pub(super) struct Lettering<'a> {
    pub labels: &'a Labels,
    pub language: Language,
}

impl Lettering<'_> {
    /// The name of a card's kind, with its number unless a suit shows that it has a rank.
    fn caption(self, number: i64) -> Option<String> {
        let (value, suit) = self.labels.split(number);
        self.labels.kind(value)?;
        let name = self.language.say(self.labels.card(value));
        Some(if suit.is_some() {
            name
        } else {
            format!("{name} · {value}")
        })
    }
}

pub(super) fn face(
    sheet: &mut Drawing,
    centre: Point,
    side: f32,
    card: PrintedCard,
    lettering: Lettering,
) {
    circle(sheet, centre, side * 0.105, card.owner);
    let Some(number) = card.number.map(i64::from) else {
        return;
    };
    let caption = lettering.caption(number);
    let number = lettering.labels.sign(number);
    let room = if card.strength.is_some() { 0.6 } else { 0.84 };
    let (size, apart) = if caption.is_some() {
        (0.24, 0.235)
    } else {
        (0.31, 0.255)
    };
    let is_of_red_suit = card.owner.is_none() && number.ends_with(['♥', '♦']);
    let ink = if is_of_red_suit {
        RED_SUIT
    } else {
        Livery::of(card.owner).ink
    };
    let style = Style::new(Font::Bold, side * size, ink).fitting(&number, side * room);
    if let Some(caption) = caption {
        let small = Style::new(Font::Regular, side * 0.085, ink).fitting(&caption, side * room);
        sheet.text(
            &caption,
            centre.moved(0.0, -side * 0.44),
            Anchor::MiddleUpsideDown,
            small,
        );
        sheet.text(
            &caption,
            centre.moved(0.0, side * 0.44),
            Anchor::Middle,
            small,
        );
    }
    if let Some(strength) = card.strength.map(|strength| strength.to_string()) {
        let small = Style::new(Font::Regular, side * 0.1, INK).fitting(&strength, side * 0.13);
        for (way, upside_down) in [(-side, true), (side, false)] {
            sheet.table_label(
                &strength,
                centre.moved(way * 0.38, way * 0.38),
                small,
                upside_down,
            );
        }
    }
    sheet.table_label(&number, centre.moved(0.0, -side * apart), style, true);
    sheet.table_label(&number, centre.moved(0.0, side * apart), style, false);
}

pub(super) fn back(sheet: &mut Drawing, centre: Point, side: f32, card: PrintedCard) {
    let livery = Livery::of(card.owner);
    sheet.outlined(
        Shape::diamond(centre, side * 0.34),
        livery.fill,
        Pen::solid(livery.ink, 0.2),
    );
    if let Some(letter) = card.owner.map(|seat| seat.letter().to_string()) {
        let style = Style::new(Font::Bold, side * 0.14, livery.on_fill);
        sheet.table_label(&letter, centre.moved(0.0, -side * 0.17), style, true);
        sheet.table_label(&letter, centre.moved(0.0, side * 0.17), style, false);
    }
    let apart = if card.dot && card.cross {
        side * 0.1
    } else {
        0.0
    };
    if card.dot {
        sheet.fill(
            Shape::Circle(centre.moved(-apart, 0.0), side * 0.055),
            livery.on_fill,
        );
    }
    if card.cross {
        sheet.cross(
            centre.moved(apart, 0.0),
            side * 0.055,
            Pen::solid(livery.on_fill, side * 0.03),
        );
    }
}

#[cfg(test)]
mod tests {
    use super::super::drawing::{Item, point};
    use super::*;

    fn card(number: u16) -> PrintedCard {
        PrintedCard::plain(Some(Seat(0)), Some(number))
    }

    fn face(sheet: &mut Drawing, centre: Point, side: f32, card: PrintedCard) {
        let lettering = Lettering {
            labels: &Labels::default(),
            language: Language::ENGLISH,
        };
        super::face(sheet, centre, side, card, lettering);
    }

    #[test]
    fn each_owner_has_a_letter_on_both_sides_and_a_strength_is_on_the_face_only() {
        let mut letters = std::collections::BTreeSet::new();
        for seat in Seat::all(crate::limits::PLAYERS) {
            let card = PrintedCard {
                owner: Some(seat),
                strength: Some(17),
                ..card(5)
            };
            let [faces, backs] = [face, back].map(|draw| {
                let mut sheet = Drawing::new(34.0, 34.0);
                draw(&mut sheet, point(17.0, 17.0), 34.0, card);
                sheet.texts().map(|text| text.0).collect::<String>()
            });
            let letter = seat.letter();
            assert_eq!(faces, format!("{letter}171755"));
            assert_eq!(backs, format!("{letter}{letter}"));
            assert!(letters.insert(letter));
        }
    }

    #[test]
    fn a_face_reads_from_both_sides_and_underlines_six_and_nine() {
        for (number, underlines) in [(6, 2), (9, 2), (86, 2), (9999, 2), (8, 0), (10, 0)] {
            let mut sheet = Drawing::new(34.0, 34.0);
            face(&mut sheet, point(17.0, 17.0), 34.0, card(number));
            let ways: Vec<Anchor> = sheet
                .texts()
                .filter(|text| text.0 == number.to_string())
                .map(|text| text.2)
                .collect();
            assert_eq!(ways, [Anchor::MiddleUpsideDown, Anchor::Middle]);
            let lines = sheet
                .items
                .iter()
                .filter(|item| matches!(item, Item::Stroke(Shape::Line(..), _)));
            assert_eq!(lines.count(), underlines, "{number}");
        }
    }
}
