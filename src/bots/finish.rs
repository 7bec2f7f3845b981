//! The outcomes of all seats in four bytes.

use crate::engine::State;
use crate::model::{Outcome, Seat, Teams};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Finish {
    winners: u16,
    drawers: u16,
}

impl Finish {
    /// `None` while the game goes on.
    #[inline]
    pub fn of(state: &State) -> Option<Self> {
        let mut finish = Self {
            winners: 0,
            drawers: 0,
        };
        for (index, &outcome) in state.outcomes()?.iter().enumerate() {
            finish.winners |= u16::from(outcome == Outcome::Win) << index;
            finish.drawers |= u16::from(outcome == Outcome::Draw) << index;
        }
        Some(finish)
    }

    pub fn winners(self) -> impl Iterator<Item = Seat> {
        Seat::among(self.winners)
    }

    /// Of a team, the first.
    pub fn winner(self) -> Option<Seat> {
        (self.winners != 0).then(|| Seat(self.winners.trailing_zeros() as u8))
    }

    pub fn is_draw(self) -> bool {
        self.winners == 0 && self.drawers != 0
    }

    pub fn outcome(self, seat: Seat) -> Outcome {
        match (self.winners >> seat.0 & 1, self.drawers >> seat.0 & 1) {
            (1, _) => Outcome::Win,
            (_, 1) => Outcome::Draw,
            _ => Outcome::Loss,
        }
    }

    /// 1 for a win, 0 for a loss, and an equal part for each team that draws.
    pub fn reward(self, seat: Seat, teams: &Teams) -> f32 {
        match self.outcome(seat) {
            Outcome::Win => 1.0,
            Outcome::Draw => 1.0 / teams.among(self.drawers).count().max(2) as f32,
            Outcome::Loss => 0.0,
        }
    }
}
