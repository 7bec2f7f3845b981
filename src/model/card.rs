//! A numbered card.

use std::fmt;

use smallvec::SmallVec;

use super::Seat;
use super::named::Key;
use crate::diagnostic::messages;
use crate::limits::CARD_NUMBER;

messages! {
    pub(crate) enum CardFault {
        NotACard { text: String },
        TooLarge { text: String, most: u16 },
        WhichCard { text: String, cards: Vec<String> },
        NotInThisGame { text: String, key: Vec<Key> },
    }
}

/// A card on the board. It prints as in a board's text, face-down number included: `B15`, `7?`, or
/// `B7?B` if it is face down and blue sees it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Card {
    /// The number on its face.
    pub number: u16,
    /// `None` for a card that belongs to nobody.
    pub owner: Option<Seat>,
    /// Whether its number is hidden from every player but its watchers.
    pub face_down: bool,
    /// A bit for each seat that sees it although it is face down.
    pub watchers: u16,
}

impl Card {
    /// Reads the form that a card prints in.
    pub fn parse(text: &str) -> Result<Self, CardFault> {
        let owner = text.chars().next().and_then(Seat::from_letter);
        let rest = &text[usize::from(owner.is_some())..];
        let (number, watchers) = rest.split_once('?').unwrap_or((rest, ""));
        let watchers: Option<Vec<Seat>> = watchers.chars().map(Seat::from_letter).collect();
        let is_number = !number.is_empty() && number.bytes().all(|byte| byte.is_ascii_digit());
        let Some(watchers) = watchers.filter(|_| is_number) else {
            return Err(CardFault::NotACard {
                text: text.to_owned(),
            });
        };
        match number.parse() {
            Ok(number @ 0..=CARD_NUMBER) => Ok(Self {
                number,
                owner,
                face_down: rest.contains('?'),
                watchers: Seat::bits(watchers.into_iter()),
            }),
            _ => Err(CardFault::TooLarge {
                text: text.to_owned(),
                most: CARD_NUMBER,
            }),
        }
    }

    /// The card as a seat sees it or, without one, as all do.
    pub fn seen_by(self, viewer: Option<Seat>) -> Face {
        let is_watching = viewer.is_some_and(|seat| self.watchers & seat.bit() != 0);
        Face {
            owner: self.owner,
            number: (is_watching || !self.face_down).then_some(self.number),
        }
    }
}

impl fmt::Display for Card {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let owner = self
            .owner
            .map(|seat| seat.letter().to_string())
            .unwrap_or_default();
        let watchers: String = Seat::among(self.watchers).map(Seat::letter).collect();
        f.pad(&format!(
            "{owner}{}{}{watchers}",
            self.number,
            if self.face_down { "?" } else { "" }
        ))
    }
}

/// A card as the players see it. It prints as `R12`, or as `R?` when it is face down.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Face {
    pub owner: Option<Seat>,
    pub number: Option<u16>,
}

impl From<Card> for Face {
    fn from(card: Card) -> Self {
        card.seen_by(None)
    }
}

impl fmt::Display for Face {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let owner = self
            .owner
            .map(|seat| seat.letter().to_string())
            .unwrap_or_default();
        let number = self
            .number
            .map_or_else(|| "?".to_owned(), |number| number.to_string());
        f.pad(&format!("{owner}{number}"))
    }
}

/// The different digits of a number, in the order written. A negative number has none.
pub(crate) fn digits(number: i64) -> SmallVec<[i64; 8]> {
    match number {
        ..0 => SmallVec::new(),
        0..10 => SmallVec::from_buf_and_len([number; 8], 1),
        _ => {
            let mut found = digits(number / 10);
            if !found.contains(&(number % 10)) {
                found.push(number % 10);
            }
            found
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_number_has_no_leading_zero_and_no_digit_twice() {
        assert_eq!(
            [0, 5, 11, 30, -1].map(|n| digits(n).to_vec()),
            [vec![0], vec![5], vec![1], vec![3, 0], vec![]]
        );
    }
}
