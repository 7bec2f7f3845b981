//! What to play. Each game follows from the plan and its own index, never from the games before it.

use crate::analysis::conclusion::Entrant;
use crate::bots::{Bot, Now};
use crate::model::{Chance, Layout, Seat};

#[derive(Clone)]
pub(crate) struct Plan {
    pub games: u64,
    /// One for each seat.
    pub bots: Vec<Bot>,
    /// Each deal is played once for each seat, and the bots move up a seat each time.
    pub swap: bool,
    pub seed: u64,
    /// A game that has not ended after so many moves is cut off.
    pub most_moves: u32,
    /// A position to start from, in place of the deal.
    pub layout: Option<Layout>,
    /// For timed bots.
    pub clock: Option<Now>,
}

impl Plan {
    pub(super) fn games_of_a_deal(&self) -> usize {
        if self.swap { self.bots.len() } else { 1 }
    }

    /// How many seats the bots have moved up in this game.
    pub(super) fn rotation(&self, index: u64) -> usize {
        if self.swap {
            (index % self.bots.len() as u64) as usize
        } else {
            0
        }
    }

    /// The place in `bots` of the one that has this seat in this game.
    pub(super) fn entrant(&self, index: u64, seat: Seat) -> usize {
        (seat.index() + self.bots.len() - self.rotation(index)) % self.bots.len()
    }

    /// How a report names the bot at this place in `bots`.
    pub(super) fn label(&self, place: usize) -> Entrant {
        let bot = self.bots[place];
        match self.bots.iter().filter(|&&other| other == bot).count() {
            1 => Entrant::Named {
                name: bot.to_string(),
            },
            _ => Entrant::Numbered {
                name: bot.to_string(),
                place: place + 1,
            },
        }
    }

    /// What `--seed` gives this game's deal. It has 48 bits, which JavaScript and spreadsheets keep
    /// whole.
    pub fn deal_seed(&self, index: u64) -> u64 {
        let deal = if self.swap {
            index / self.bots.len() as u64
        } else {
            index
        };
        Chance::stream(self.seed, 2 * deal).next() >> 16
    }

    /// The source of the bots' choices in this game.
    pub(super) fn chance(&self, index: u64) -> Chance {
        Chance::stream(self.seed, 2 * index + 1)
    }

    pub(super) fn is_all_random(&self) -> bool {
        self.bots.iter().all(|&bot| bot == Bot::Random)
    }

    pub(super) fn has_one_kind_of_bot(&self) -> bool {
        self.bots.iter().all(|&bot| bot == self.bots[0])
    }
}
