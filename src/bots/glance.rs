//! What even a weak player sees: a win at once, and a loss at once.

use super::thinker::{Thinker, View};
use super::{Budget, Finish};
use crate::diagnostic::Result;
use crate::engine::{Move, State};
use crate::model::{Outcome, Seat};

/// With something hidden, what happens in so many guesses is taken to be sure.
const GUESSES: usize = 8;
/// How many steps of a turn are followed.
const STEPS: u32 = 3;

impl Thinker {
    pub(super) fn winning_move(
        &mut self,
        view: &View,
        budget: &mut Budget,
    ) -> Result<Option<Move>> {
        for &mv in &view.moves {
            let wins = |_: &mut Self, next: &State, _: &mut Budget| Ok(has_won(next, view.seat));
            if self.always(view, mv, budget, wins)? {
                return Ok(Some(mv));
            }
        }
        Ok(None)
    }

    /// `mv`, unless it loses at once and another move does not.
    pub(super) fn safe_move(&mut self, view: &View, mv: Move, budget: &mut Budget) -> Result<Move> {
        for &tried in [mv].iter().chain(&view.moves) {
            let loses = |thinker: &mut Self, next: &State, budget: &mut Budget| {
                thinker.is_lost_at_once(next, view.seat, STEPS, budget)
            };
            if !self.always(view, tried, budget, loses)? {
                return Ok(if budget.is_spent() { mv } else { tried });
            }
        }
        Ok(mv)
    }

    /// Whether something holds after a move, in every guess. False once the budget is spent.
    fn always(
        &mut self,
        view: &View,
        mv: Move,
        budget: &mut Budget,
        holds: impl Fn(&mut Self, &State, &mut Budget) -> Result<bool>,
    ) -> Result<bool> {
        let mut next = view.guess.clone();
        let mut legal = Vec::new();
        for guess in 0..if view.is_certain { 1 } else { GUESSES } {
            if guess > 0 {
                self.guess_again(view, &mut next);
            }
            if !self.may_step(budget) {
                return Ok(false);
            }
            if !view.is_certain {
                self.runner.moves(&next, &mut legal)?;
                if !legal.contains(&mv) {
                    return Ok(false);
                }
            }
            self.runner.play(&mut next, mv)?;
            if !holds(self, &next, budget)? {
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// Whether `seat` has lost, or an enemy who is to move can win in this turn.
    fn is_lost_at_once(
        &mut self,
        state: &State,
        seat: Seat,
        steps: u32,
        budget: &mut Budget,
    ) -> Result<bool> {
        if let Some(finish) = Finish::of(state) {
            return Ok(finish.outcome(seat) == Outcome::Loss);
        }
        let enemy = state.to_move();
        if steps == 0 || self.is_with(seat, enemy) {
            return Ok(false);
        }
        let mut replies = Vec::new();
        let mut next = state.clone();
        self.sorted_moves(state, &mut replies)?;
        for reply in replies {
            if !self.may_step(budget) {
                break;
            }
            next.clone_from(state);
            self.runner.play(&mut next, reply)?;
            let goes_on = next.in_mid_turn() && !next.is_over();
            if has_won(&next, enemy)
                || goes_on && self.is_lost_at_once(&next, seat, steps - 1, budget)?
            {
                return Ok(true);
            }
        }
        Ok(false)
    }
}

fn has_won(state: &State, seat: Seat) -> bool {
    Finish::of(state).is_some_and(|finish| finish.outcome(seat) == Outcome::Win)
}
