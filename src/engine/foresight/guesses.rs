//! The states that stand in for the real one.

use crate::engine::state::Held;
use crate::engine::{Game, State};
use crate::limits::{CARD_NUMBER, GUESSES};
use crate::model::Chance;

/// A thing is told only if it is so in all of these.
pub(super) struct Guesses {
    /// The unseen cards dealt in different ways, with different dice to come. There is at least
    /// one.
    pub deals: Vec<State>,
    /// Every unseen card has the same number, so that none is named even if counting cards could
    /// tell it.
    pub blank: Option<State>,
}

impl Guesses {
    pub fn new(game: &Game, state: &State) -> Self {
        let viewer = state.to_move();
        let has_chance = game.has_chance();
        let is_unseen = |held: &Held| !held.is_seen(game.rules(), Some(viewer));
        let face_down = state.layout.unseen_by(viewer);
        let has_unseen = !face_down.is_empty() || state.piles.iter().any(is_unseen);
        let mut chance = Chance::new(0);
        let mut deals: Vec<State> = Vec::new();
        for _ in 0..if has_chance || has_unseen { GUESSES } else { 1 } {
            let mut deal = game.guess(state, viewer, &mut chance);
            if !has_chance {
                deal.chance = Chance::new(0);
            }
            if has_chance || !deals.contains(&deal) {
                deals.push(deal);
            }
        }
        let blank = has_unseen.then(|| {
            let mut blank = deals[0].clone();
            for square in face_down {
                blank.layout.numbers[square.index()] = CARD_NUMBER;
            }
            for held in blank.piles.iter_mut().filter(|held| is_unseen(held)) {
                held.number = CARD_NUMBER;
            }
            blank
        });
        Self { deals, blank }
    }

    /// The same guesses, each changed alike. `None` if that fails for any.
    pub fn changed(&self, mut change: impl FnMut(&State) -> Option<State>) -> Option<Self> {
        let blank = match &self.blank {
            Some(blank) => Some(change(blank)?),
            None => None,
        };
        let deals = self.deals.iter().map(change).collect::<Option<_>>()?;
        Some(Self { deals, blank })
    }
}
