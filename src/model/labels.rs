//! Names for numbers: the kinds and suits of a game's cards.

use super::card::CardFault;
use super::{Card, Offset, Seat};
use crate::diagnostic::Translated;

/// A card's number is its suit, counted from 1, times this, and its value.
pub(crate) const SUIT_SIZE: i64 = 100;

/// What a number stands for, which decides how it is shown.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) enum Sense {
    #[default]
    Number,
    Card,
    /// What is left of a card without its suit. It is shown as a card.
    Value,
    Suit,
    /// See [`Offset::code`](super::Offset::code).
    Direction,
    /// A square's index, or -1 for none.
    Square,
}

impl Sense {
    pub fn as_shown(self) -> Self {
        if self == Self::Value {
            Self::Card
        } else {
            self
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Label {
    /// In the script and in moves.
    pub name: String,
    /// On a card.
    pub sign: String,
    /// In a sentence.
    pub called: Translated,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Labels {
    pub kinds: Vec<(i64, Label)>,
    pub suits: Vec<Label>,
}

impl Labels {
    pub fn kind(&self, number: i64) -> Option<&Label> {
        let kind = self.kinds.iter().find(|(own, _)| *own == number);
        kind.map(|(_, label)| label)
    }

    pub fn suit(&self, suit: i64) -> Option<&Label> {
        self.suits.get(usize::try_from(suit).ok()?.checked_sub(1)?)
    }

    /// A card's value and suit. One that is a kind by itself, as a joker may be, has no suit.
    pub fn split(&self, number: i64) -> (i64, Option<&Label>) {
        match self.suit(number / SUIT_SIZE) {
            Some(suit) if self.kind(number).is_none() => (number % SUIT_SIZE, Some(suit)),
            _ => (number, None),
        }
    }

    /// What a card shows: `7`, `P`, `10♥`, `Q♠`.
    pub fn sign(&self, number: i64) -> String {
        let (value, suit) = self.split(number);
        let value = self
            .kind(value)
            .map_or_else(|| value.to_string(), |kind| kind.sign.clone());
        value + suit.map_or("", |suit| &suit.sign)
    }

    /// How a move names a card: `7`, `queen`, `Q♠`.
    pub fn word(&self, number: i64) -> String {
        self.kind(number)
            .map_or_else(|| self.sign(number), |kind| kind.name.clone())
    }

    /// The card that has this sign, or is the kind of this name.
    pub fn number(&self, text: &str) -> Option<i64> {
        let value = |text: &str| {
            let mut kinds = self.kinds.iter();
            let kind = kinds.find(|(_, kind)| kind.sign == text || kind.name == text);
            kind.map(|&(number, _)| number).or_else(|| {
                let is_number = text.bytes().all(|byte| byte.is_ascii_digit());
                text.parse().ok().filter(|_| is_number)
            })
        };
        let in_suit = |(suit, label): (i64, &Label)| {
            let value = value(text.strip_suffix(&label.sign)?)?;
            (value < SUIT_SIZE).then_some(suit * SUIT_SIZE + value)
        };
        value(text).or_else(|| (1..).zip(&self.suits).find_map(in_suit))
    }

    /// How a move names a number: `7`, `queen`, `hearts`, `north`.
    pub fn word_for(&self, sense: Sense, number: i64) -> String {
        let word = match sense {
            Sense::Card | Sense::Value => Some(self.word(number)),
            Sense::Suit => self.suit(number).map(|suit| suit.name.clone()),
            Sense::Direction => Some(Offset::from_code(number).name()),
            Sense::Number | Sense::Square => None,
        };
        word.unwrap_or_else(|| number.to_string())
    }

    /// The number that a move names by a word, a sign or its digits.
    pub fn number_for(&self, sense: Sense, word: &str) -> Option<i64> {
        word.parse().ok().or_else(|| match sense {
            Sense::Card | Sense::Value => self.number(word),
            Sense::Suit => {
                let mut suits = (1..).zip(&self.suits);
                Some(
                    suits
                        .find(|(_, suit)| suit.name == word || suit.sign == word)?
                        .0,
                )
            }
            Sense::Direction => {
                let is_named = |&code: &i64| self.word_for(sense, code) == word;
                (0..=Offset::LAST_CODE).find(is_named)
            }
            Sense::Number | Sense::Square => None,
        })
    }

    /// Reads a card that has its sign in the place of its number: `RP`, `BQ♠?`, `10♥`.
    pub fn parse_card(&self, text: &str) -> Result<Card, CardFault> {
        Card::parse(text).or_else(|fault| {
            let (face, back) = text.split_at(text.find('?').unwrap_or(text.len()));
            let has_owner = face.chars().next().and_then(Seat::from_letter).is_some();
            let read = |at: usize| Some((&face[..at], self.number(&face[at..])?));
            let (owner, number) = (has_owner.then(|| read(1)).flatten())
                .or_else(|| read(0))
                .ok_or(fault.clone())?;
            Card::parse(&format!("{owner}{number}{back}")).map_err(|_| fault)
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn labels() -> Labels {
        let label = |name: &str, sign: &str| Label {
            name: name.into(),
            sign: sign.into(),
            called: Translated::default(),
        };
        Labels {
            kinds: vec![(13, label("king", "K")), (250, label("joker", "*"))],
            suits: vec![label("spades", "♠"), label("hearts", "♥")],
        }
    }

    #[test]
    fn every_sign_reads_back_as_its_number() {
        let labels = labels();
        assert_eq!(
            [7, 13, 113, 210, 250, 305].map(|number| labels.sign(number)),
            ["7", "K", "K♠", "10♥", "*", "305"]
        );
        for number in 0..400 {
            assert_eq!(labels.number(&labels.sign(number)), Some(number));
            assert_eq!(labels.number(&labels.word(number)), Some(number));
        }
    }

    #[test]
    fn a_sign_that_is_a_colours_letter_needs_no_owner() {
        let read = |text| labels().parse_card(text).map(|card| card.to_string()).ok();
        assert_eq!(read("K♥").as_deref(), Some("213"));
        assert_eq!(read("KK♥?R").as_deref(), Some("K213?R"));
        assert_eq!(read("RQ"), None);
    }
}
