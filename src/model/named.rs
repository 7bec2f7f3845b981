//! Numbers as people are told them: by the name of their kind, suit, direction or square.

use serde::ser::SerializeMap;
use serde::{Serialize, Serializer};

use super::{Board, Card, Face, Label, Labels, Offset, Seat, Sense, Square};
use crate::diagnostic::{ToValue, Translated, Value, messages};

const NONE: &str = "none";

messages! {
    enum Naming {
        Kind { called: Translated },
        Sign { sign: String },
        Suit { called: Translated, sign: String },
        Direction { name: String },
        /// Where a marker lies, if anywhere.
        Square { name: Option<String> },
        /// A suit or a direction that has not been named yet.
        Unset,
    }

    /// A line of the key to the signs on cards.
    pub(crate) enum Key {
        /// `number` is a kind's.
        Sign { sign: String, called: Translated, number: Option<i64> },
        /// For a language in which a kind is not called what moves call it.
        InMoves { key: Box<Key>, name: String },
    }
}

/// A number and, if it stands for something, what that is called.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Named {
    pub number: i64,
    /// With the word that a move would use, which is the same in every language.
    name: Option<Box<(String, Naming)>>,
}

impl Named {
    pub fn plain(number: impl Into<i64>) -> Self {
        Self {
            number: number.into(),
            name: None,
        }
    }

    fn new(number: i64, label: String, naming: Naming) -> Self {
        Self {
            number,
            name: Some((label, naming).into()),
        }
    }

    /// What a marker holds.
    pub fn square(board: &Board, index: i64) -> Self {
        let name = u8::try_from(index).ok().map(|at| board.name(Square(at)));
        let label = name.as_deref().unwrap_or(NONE).to_owned();
        Self::new(index, label, Naming::Square { name })
    }

    pub fn label(&self) -> Option<&str> {
        self.name.as_ref().map(|name| name.0.as_str())
    }
}

/// It prints as its label, or else in digits.
impl std::fmt::Display for Named {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match self.label() {
            Some(label) => f.pad(label),
            None => self.number.fmt(f),
        }
    }
}

impl ToValue for Named {
    fn to_value(&self) -> Value {
        match self.name.as_deref() {
            Some((label, naming)) => Value::Named {
                number: self.number,
                label: label.as_str().into(),
                words: naming.into(),
            },
            None => self.number.to_value(),
        }
    }
}

impl Serialize for Named {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut fields = serializer.serialize_map(None)?;
        fields.serialize_entry("value", &self.number)?;
        if let Some(label) = self.label() {
            fields.serialize_entry("label", label)?;
        }
        fields.end()
    }
}

impl Labels {
    pub fn is_empty(&self) -> bool {
        self.kinds.is_empty() && self.suits.is_empty()
    }

    pub fn card(&self, number: impl Into<i64>) -> Named {
        let number = number.into();
        let naming = match (self.kind(number), self.split(number)) {
            (Some(Label { called, .. }), _) => Naming::Kind {
                called: called.clone(),
            },
            (None, (_, Some(_))) => Naming::Sign {
                sign: self.sign(number),
            },
            (None, (_, None)) => return Named::plain(number),
        };
        Named::new(number, self.word(number), naming)
    }

    /// A square takes a board to name it: see [`Named::square`].
    pub fn named(&self, sense: Sense, number: i64) -> Named {
        let label = self.word_for(sense, number);
        match (sense, self.suit(number)) {
            (Sense::Number | Sense::Square, _) => Named::plain(number),
            (Sense::Card | Sense::Value, _) => self.card(number),
            (Sense::Suit, Some(Label { called, sign, .. })) => {
                let (called, sign) = (called.clone(), sign.clone());
                Named::new(number, label, Naming::Suit { called, sign })
            }
            (Sense::Direction, _)
                if (1..=Offset::LAST_CODE).contains(&number) && !label.is_empty() =>
            {
                Named::new(number, label.clone(), Naming::Direction { name: label })
            }
            (Sense::Suit | Sense::Direction, _) => {
                Named::new(number, NONE.to_owned(), Naming::Unset)
            }
        }
    }

    /// A card as a board shows it: `RP`, `BQ♠`, or `B?` if its number is not seen.
    pub fn face(&self, face: Face) -> String {
        match face.number {
            Some(number) => {
                let owner = face.owner.map(|seat| seat.letter());
                owner.into_iter().collect::<String>() + self.sign(number.into()).as_str()
            }
            None => face.to_string(),
        }
    }

    /// A card that is seen as `face`, in a board's text form. One that is face down and yet seen
    /// names those who see it: `RP?R`.
    pub fn written(&self, card: Card, face: Face) -> String {
        let mut text = self.face(face);
        if card.face_down && face.number.is_some() {
            text.push('?');
            text.extend(Seat::among(card.watchers).map(Seat::letter));
        }
        text
    }

    /// The key, with the names that stand in moves.
    pub fn key_to_moves(&self) -> Vec<Key> {
        let mut names = self.kinds.iter().filter(|_| self.suits.is_empty());
        let with_name = |key: Key| match names.next() {
            Some((_, kind)) => Key::InMoves {
                key: key.into(),
                name: kind.name.clone(),
            },
            None => key,
        };
        self.key().into_iter().map(with_name).collect()
    }

    /// What each sign stands for.
    pub fn key(&self) -> Vec<Key> {
        let line = |label: &Label, number| Key::Sign {
            sign: label.sign.clone(),
            called: label.called.clone(),
            number,
        };
        let kinds = self
            .kinds
            .iter()
            .map(|(number, kind)| line(kind, Some(*number)));
        kinds
            .chain(self.suits.iter().map(|suit| line(suit, None)))
            .collect()
    }
}
