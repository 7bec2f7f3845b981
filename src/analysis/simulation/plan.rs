//! What to play. Each game follows from the plan and its own index, never from the games before it.

use crate::analysis::camp::Camp;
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
        if !self.swap {
            return seat.index();
        }
        (seat.index() + self.bots.len() - self.rotation(index)) % self.bots.len()
    }

    /// How a report names the bot at this place in `bots`. Namesakes get numbers, unless they are
    /// partners in every game.
    pub(super) fn label(&self, place: usize, camps: &[Camp]) -> Entrant {
        let name = self.bots[place].to_string();
        let are_partners = |index: u64| {
            let has_namesake = |camp: &&Camp| {
                camp.seats()
                    .any(|seat| self.bots[self.entrant(index, seat)] == self.bots[place])
            };
            camps.iter().filter(has_namesake).count() == 1
        };
        if (0..self.games_of_a_deal() as u64).all(are_partners) {
            Entrant::Named { name }
        } else {
            let place = place + 1;
            Entrant::Numbered { name, place }
        }
    }

    /// The bots of a camp's seats, in a game where they have not moved up.
    pub(super) fn bots_of(&self, camp: Camp) -> String {
        let mut names: Vec<_> = (camp.seats())
            .map(|seat| self.bots[seat.index()].to_string())
            .collect();
        names.dedup();
        names.join("+")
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
