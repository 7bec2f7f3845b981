//! Those who win or lose together: a team, or a player who has no partner.

use serde::{Serialize, Serializer};

use crate::diagnostic::{ToValue, Value, messages};
use crate::engine::Game;
use crate::model::Seat;

messages! {
    enum CampName {
        Team { seats: Vec<Seat> },
        Everyone,
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Camp {
    members: u16,
    has_rivals: bool,
}

impl Camp {
    pub fn of(game: &Game, seat: Seat) -> Self {
        Self {
            members: game.teams().of(seat),
            has_rivals: game.teams().are_rivals(),
        }
    }

    /// In the order of their first seats.
    pub fn all(game: &Game) -> Vec<Self> {
        let led_by = |seat| Some(Self::of(game, seat)).filter(|camp| camp.first() == seat);
        Seat::all(game.players()).filter_map(led_by).collect()
    }

    pub fn first(self) -> Seat {
        Seat(self.members.trailing_zeros() as u8)
    }

    pub fn seats(self) -> impl Iterator<Item = Seat> {
        Seat::among(self.members)
    }
}

impl ToValue for Camp {
    fn to_value(&self) -> Value {
        match self.members.count_ones() {
            1 => self.first().to_value(),
            _ if self.has_rivals => CampName::Team {
                seats: self.seats().collect(),
            }
            .to_value(),
            _ => CampName::Everyone.to_value(),
        }
    }
}

/// As its seats, counted from 1.
impl Serialize for Camp {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.seats().map(|seat| seat.index() + 1))
    }
}
