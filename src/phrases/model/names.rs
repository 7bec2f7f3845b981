//! Kinds and suits, which are told by name wherever a number stands for one.

use std::rc::Rc;

use super::lists::runs;
use super::numbers::Number;
use super::things::Things;
use super::travel::Travel;
use crate::diagnostic::Message;
use crate::model::{Labels, SUIT_SIZE, Sense};
use crate::phrases::messages::{Amount, Joint, Listing, Run, Title};

/// How the numbers of cards, or of suits, are called in a game that has names for some.
#[derive(Clone)]
pub(in crate::phrases) struct Naming {
    pub labels: Rc<Labels>,
    pub sense: Sense,
}

/// A kind or a suit, which is a number and also the cards that have it.
#[derive(Clone)]
pub(in crate::phrases) struct Label {
    pub number: Number,
    pub aspect: Aspect,
    pub cards: Things,
    /// For a kind that is called like a travel.
    pub travel: Option<Travel>,
}

/// What of a card is held against a kind or a suit.
#[derive(Clone, Copy, PartialEq)]
pub(in crate::phrases) enum Aspect {
    Whole,
    Value,
    Suit,
}

impl Aspect {
    pub fn of(self, card: i64) -> i64 {
        match self {
            Self::Whole => card,
            Self::Value => card % SUIT_SIZE,
            Self::Suit => card.div_euclid(SUIT_SIZE),
        }
    }
}

impl Naming {
    pub fn title(&self, number: i64) -> Message {
        if self.sense == Sense::Suit {
            let suit = self.labels.suit(number).map(|suit| suit.called.clone());
            return suit
                .map_or(Title::NoSuit, |name| Title::Suit { name })
                .into();
        }
        let (value, suit) = self.labels.split(number);
        let name = self.labels.kind(value).map(|kind| kind.called.clone());
        match (name, suit.map(|suit| suit.called.clone())) {
            (name, Some(suit)) => Title::Suited { value, name, suit }.into(),
            (Some(name), None) => Title::Kind { name }.into(),
            (None, None) => Amount::Exactly { number }.into(),
        }
    }

    /// The same, as one of a list.
    pub fn word(&self, number: i64) -> Message {
        let label = match self.sense {
            Sense::Suit => self.labels.suit(number),
            _ => self.labels.kind(number),
        };
        match label.map(|label| label.called.clone()) {
            Some(name) => Title::Word { name }.into(),
            None => self.title(number),
        }
    }

    /// A card of the move in hand, which goes by its sign if it has a suit.
    pub fn in_hand(&self, number: i64) -> Number {
        self.unknown(match self.labels.split(number) {
            (_, Some(_)) if self.sense == Sense::Card => Title::Sign {
                sign: self.labels.sign(number),
            }
            .into(),
            _ => self.title(number),
        })
    }

    pub fn has_name_for(&self, number: i64) -> bool {
        self.title(number).variant() != "Exactly"
    }

    pub fn number(&self, number: i64) -> Number {
        Number::Named {
            phrase: self.title(number),
            naming: self.clone(),
            value: Some(number),
        }
    }

    /// A card or a suit that only play will settle.
    pub fn unknown(&self, phrase: impl Into<Message>) -> Number {
        Number::Named {
            phrase: phrase.into(),
            naming: self.clone(),
            value: None,
        }
    }

    pub(super) fn listed(&self, numbers: &[i64]) -> Listing {
        if self.sense == Sense::Suit {
            let is_all = numbers
                .iter()
                .copied()
                .eq(1..=self.labels.suits.len() as i64);
            let named = numbers.iter().filter(|_| !is_all);
            return Listing::Suits {
                names: named.map(|&suit| self.word(suit)).collect(),
            };
        }
        let suit_of = |&card: &i64| self.labels.split(card).1;
        let by_suit: Vec<_> = (numbers.chunk_by(|one, other| suit_of(one) == suit_of(other)))
            .map(|cards| {
                let values = cards.iter().map(|&card| self.labels.split(card).0);
                (suit_of(&cards[0]), values.collect::<Vec<_>>())
            })
            .collect();
        let mut parts = Vec::new();
        let mut rest = &by_suit[..];
        while let [(suit, values), ..] = rest {
            let each_suit = self.labels.suits.iter().map(|suit| (Some(suit), values));
            let suits = each_suit.len();
            let is_of_each = suits > 1
                && (rest.iter().take(suits))
                    .map(|(suit, values)| (*suit, values))
                    .eq(each_suit);
            match suit {
                Some(suit) => parts.push(Message::from(Run::OfSuit {
                    values: Joint::And {
                        parts: self.values(values),
                    }
                    .into(),
                    suit: (!is_of_each).then(|| suit.called.clone()),
                })),
                None => parts.extend(self.values(values)),
            }
            rest = &rest[if is_of_each { suits } else { 1 }..];
        }
        Listing::Cards {
            runs: Joint::And { parts }.into(),
        }
    }

    /// A run of numbers never goes through a kind.
    fn values(&self, values: &[i64]) -> Vec<Message> {
        let is_kind = |&value: &i64| self.labels.kind(value).is_some();
        let alike = |one: &i64, other: &i64| one == other || !is_kind(one) && !is_kind(other);
        let told = values.chunk_by(alike).flat_map(|values| match values {
            [first, ..] if !is_kind(first) => runs(values),
            &[only] => vec![self.word(only)],
            _ => vec![Message::from(Run::Repeated {
                numbers: self.word(values[0]),
                times: values.len() as i64,
            })],
        });
        told.collect()
    }
}
