//! Players' places at the table, and how a game ends for each.

use std::fmt;

use super::Offset;
use crate::diagnostic::{ToValue, Value};
use crate::limits::PLAYERS;

const COLOURS: [(&str, char); PLAYERS] = [
    ("red", 'R'),
    ("blue", 'B'),
    ("green", 'G'),
    ("yellow", 'Y'),
    ("orange", 'O'),
    ("purple", 'P'),
    ("cyan", 'C'),
    ("magenta", 'M'),
    ("teal", 'T'),
    ("lime", 'L'),
    ("white", 'W'),
    ("black", 'K'),
];

/// A player's place in the order of play. It prints as its colour: red, blue, green and so on.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Seat(pub(crate) u8);

impl Seat {
    /// The seat's place, counted from 0.
    pub fn index(self) -> usize {
        self.0.into()
    }

    pub(crate) fn all(players: usize) -> impl Iterator<Item = Self> + Clone {
        (0..players as u8).map(Self)
    }

    /// The seat as a set of seats, which has a bit for each.
    pub(crate) fn bit(self) -> u16 {
        1 << self.0
    }

    pub(crate) fn bits(seats: impl Iterator<Item = Self>) -> u16 {
        seats.fold(0, |bits, seat| bits | seat.bit())
    }

    pub(crate) fn among(mut bits: u16) -> impl Iterator<Item = Self> + Clone {
        std::iter::from_fn(move || {
            let first = (bits != 0).then(|| Self(bits.trailing_zeros() as u8))?;
            bits &= bits - 1;
            Some(first)
        })
    }

    pub(crate) fn colour(self) -> &'static str {
        COLOURS[self.index()].0
    }

    /// The letter that marks the seat's cards in a board's text.
    pub(crate) fn letter(self) -> char {
        COLOURS[self.index()].1
    }

    pub(crate) fn from_letter(letter: char) -> Option<Self> {
        Self::all(PLAYERS).find(|seat| seat.letter() == letter)
    }

    pub(crate) fn from_colour(colour: &str) -> Option<Self> {
        Self::all(PLAYERS).find(|seat| seat.colour() == colour)
    }
}

impl fmt::Display for Seat {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.colour())
    }
}

impl ToValue for Seat {
    fn to_value(&self) -> Value {
        Value::Seat(self.0)
    }
}

/// The edge of the board at which a player sits.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Side {
    South,
    West,
    North,
    East,
}

impl Side {
    /// Turns "to my right and ahead of me" into files and ranks.
    pub fn turn(self, Offset { x, y }: Offset) -> Offset {
        match self {
            Self::South => Offset::new(x, y),
            Self::West => Offset::new(y, -x),
            Self::North => Offset::new(-x, -y),
            Self::East => Offset::new(-y, x),
        }
    }
}

/// How a game ended for one player. It prints as `win`, `draw` or `loss`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Outcome {
    /// The player alone, or their team, did best.
    Win,
    /// The player shares the best result.
    Draw,
    /// Another player did better, or a lone player failed.
    Loss,
}

impl fmt::Display for Outcome {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Win => "win",
            Self::Draw => "draw",
            Self::Loss => "loss",
        })
    }
}
