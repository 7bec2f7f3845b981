//! Who plays with whom. A set of seats is a bit for each.

use super::Seat;
use crate::limits::PLAYERS;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Teams {
    /// For each seat, its team. A player without partners is a team of one.
    of: [u16; PLAYERS],
    everyone: u16,
    /// The script has a `teams` line.
    pub are_declared: bool,
}

impl Teams {
    pub fn none(players: usize) -> Self {
        Self {
            of: std::array::from_fn(|seat| 1 << seat),
            everyone: (1 << players) - 1,
            are_declared: false,
        }
    }

    /// Seats that do not play are left out of their teams.
    pub fn new(players: usize, teams: &[Vec<Seat>]) -> Self {
        let mut new = Self::none(players);
        for team in teams {
            let members = Seat::bits(team.iter().copied()) & new.everyone;
            Seat::among(members).for_each(|seat| new.of[seat.index()] = members);
        }
        Self {
            are_declared: true,
            ..new
        }
    }

    pub fn everyone(&self) -> u16 {
        self.everyone
    }

    /// Whether there is more than one team.
    pub fn are_rivals(&self) -> bool {
        self.of[0] != self.everyone
    }

    /// Whether the script has all the players win or lose together.
    pub fn are_joint(&self) -> bool {
        self.are_declared && !self.are_rivals()
    }

    /// The seat and its allies.
    pub fn of(&self, seat: Seat) -> u16 {
        self.of[seat.index()]
    }

    pub fn allies(&self, seat: Seat) -> u16 {
        self.of(seat) & !seat.bit()
    }

    pub fn enemies(&self, seat: Seat) -> u16 {
        self.everyone & !self.of(seat)
    }

    /// Some seats with all their allies.
    pub fn with_allies(&self, seats: u16) -> u16 {
        Seat::among(seats).fold(0, |all, seat| all | self.of(seat))
    }

    /// The teams that have a member among some seats, in the order of their first members.
    pub fn among(&self, seats: u16) -> impl Iterator<Item = u16> {
        Seat::among(self.with_allies(seats))
            .filter(|&seat| self.of(seat).trailing_zeros() == u32::from(seat.0))
            .map(|seat| self.of(seat))
    }
}
