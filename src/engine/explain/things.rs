//! The things that events and reasons speak of, as every player sees them.

use crate::diagnostic::{ToValue, Value, messages};
use crate::engine::eval::Sighting;
use crate::engine::moves::Numeral;
use crate::model::{Face, Layout, Named, Seat, Square};
use crate::rules::ir::NO_NUMBER;
use crate::rules::{COLLECTED, Rules};

/// More members than this would drown the sentence.
pub(super) const MOST_LISTED: usize = 8;

messages! {
    /// What is on a square.
    pub(crate) enum Seen {
        Open { square: String, owner: Option<Seat>, number: Named },
        FaceDown { square: String, owner: Option<Seat> },
        /// A card of a game in which all have one number, so that it goes by its square.
        Plain { square: String, owner: Option<Seat>, number: Option<u16> },
        Empty { square: String },
    }

    /// A combination. Its cards and values are in the order of reading.
    pub(crate) enum Reading {
        /// The pattern has read a value from each card.
        Read { pattern: String, cards: Vec<Seen>, values: Vec<i64>, alike: bool },
        Matched { pattern: String, cards: Vec<Seen>, values: Vec<i64>, alike: bool },
        Group { cards: Vec<Seen>, squares: Few },
    }

    pub(crate) enum PileName {
        Pile { name: String, seat: Option<Seat> },
        /// The library's pile, for which a language can have a word.
        Collected { name: String, seat: Option<Seat> },
    }

    pub(crate) enum Few {
        /// The start of a list, and how many members are left out.
        List { items: Vec<Value>, more: usize },
    }
}

impl Seen {
    pub(super) fn new(rules: &Rules, square: String, face: Option<Face>) -> Self {
        match face {
            Some(Face {
                owner,
                number: Some(number),
            }) => Self::Open {
                square,
                owner,
                number: rules.labels.card(number),
            },
            Some(Face {
                owner,
                number: None,
            }) => Self::FaceDown { square, owner },
            None => Self::Empty { square },
        }
    }

    /// A card that goes by its number.
    pub(in crate::engine) fn numbered(rules: &Rules, layout: &Layout, square: Square) -> Self {
        Self::new(
            rules,
            rules.setup.board.name(square),
            layout.card(square).map(|card| rules.setup.face(card, None)),
        )
    }

    /// A card that goes by its number, if numbers tell the game's cards apart.
    pub(in crate::engine) fn on(rules: &Rules, layout: &Layout, square: Square) -> Self {
        match layout.card(square).map(|card| rules.setup.face(card, None)) {
            Some(Face { owner, number }) if rules.cards_are_alike => Self::Plain {
                square: rules.setup.board.name(square),
                owner,
                number,
            },
            _ => Self::numbered(rules, layout, square),
        }
    }

    /// A card that is about to be put on a square.
    pub(in crate::engine) fn arriving(
        rules: &Rules,
        square: Square,
        owner: Option<Seat>,
        card: Numeral,
    ) -> Self {
        let square = rules.setup.board.name(square);
        match u16::try_from(card.number).ok().filter(|_| !card.secret) {
            Some(number) if rules.cards_are_alike => Self::Plain {
                square,
                owner,
                number: Some(number),
            },
            number => Self::new(rules, square, Some(Face { owner, number })),
        }
    }
}

impl Reading {
    pub(in crate::engine) fn of(rules: &Rules, Sighting { combination, faces }: &Sighting) -> Self {
        let board = &rules.setup.board;
        let members = || combination.members.iter().zip(faces);
        let cards = members()
            .map(|(member, &face)| Seen::new(rules, board.name(member.square), face))
            .collect();
        let Some(index) = combination.pattern else {
            return Self::Group {
                cards,
                squares: Few::of(board.names(combination.squares())),
            };
        };
        let values = combination
            .members
            .iter()
            .map(|member| member.value)
            .collect();
        // `None` for a face-down card.
        let shown =
            |face: &Option<Face>| face.map_or(Some(NO_NUMBER), |face| face.number.map(i64::from));
        let is_read = members()
            .any(|(member, face)| shown(face).is_some_and(|number| number != member.value));
        let are_alike = faces
            .iter()
            .all(|face| face.and_then(|face| face.number).is_none())
            || faces.iter().all(|face| shown(face) == shown(&faces[0]));
        // A pattern that only an expression at the prompt uses is not among the game's.
        let Some(pattern) = rules.patterns.get(index) else {
            return match is_read {
                true => Self::Read {
                    pattern: String::new(),
                    cards,
                    values,
                    alike: are_alike,
                },
                false => Self::Group {
                    cards,
                    squares: Few::of(board.names(combination.squares())),
                },
            };
        };
        let name = pattern.name.clone();
        if is_read || pattern.reads {
            Self::Read {
                pattern: name,
                cards,
                values,
                alike: are_alike && !pattern.reads,
            }
        } else {
            Self::Matched {
                pattern: name,
                cards,
                values,
                alike: are_alike,
            }
        }
    }
}

impl PileName {
    pub fn new(name: &str, seat: Option<Seat>) -> Self {
        let name = name.to_owned();
        if name == COLLECTED {
            Self::Collected { name, seat }
        } else {
            Self::Pile { name, seat }
        }
    }
}

impl Few {
    pub(super) fn of<T: ToValue>(all: Vec<T>) -> Self {
        Self::told(all, |item| item.to_value())
    }

    /// Spares the work of `tell` for those that are left out.
    pub(super) fn told<T, U: ToValue>(all: Vec<T>, tell: impl Fn(&T) -> U) -> Self {
        let listed = if all.len() > MOST_LISTED {
            MOST_LISTED - 1
        } else {
            all.len()
        };
        Self::List {
            items: all[..listed]
                .iter()
                .map(|item| tell(item).to_value())
                .collect(),
            more: all.len() - listed,
        }
    }
}
