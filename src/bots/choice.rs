//! Which search each bot uses, and for how long.

use std::sync::atomic::AtomicBool;
use std::time::Duration;

use super::budget::Budget;
use super::faults::BotFault;
use super::thinker::{Thinker, View};
use super::tree::Leaves;
use super::{Bot, alpha_beta, solitaire, tree};
use crate::diagnostic::{Diagnostic, Error, Result};
use crate::engine::{Move, State};
use crate::model::Chance;

const NORMAL_STEPS: u64 = 3_000;
const HARD_TIME: Duration = Duration::from_secs(1);
const GREEDY_GUESSES: usize = 4;
const CAREFUL_CHOICES: usize = 24;
/// Where luck plays a part, the estimate is taken after this turn and the next.
const TURNS_AHEAD: u32 = 2;

impl Thinker {
    /// `moves` are the legal moves of `state`, in any order.
    pub fn choose(
        &mut self,
        bot: Bot,
        state: &State,
        moves: &mut [Move],
        seed: u64,
        stop: &AtomicBool,
    ) -> Result<Move> {
        let timed = |time| match self.clock {
            Some(now) => Ok(Budget::time(time, now, stop)),
            None => Err(Diagnostic::error(BotFault::NoClock {
                name: bot.to_string(),
            })
            .hint(BotFault::UseUntimed)),
        };
        let mut budget = match bot {
            Bot::Random | Bot::Greedy | Bot::Easy => Budget::steps(u64::MAX, stop),
            Bot::Mcts { playouts } => Budget::steps(playouts.into(), stop),
            Bot::Normal => Budget::steps(NORMAL_STEPS, stop),
            Bot::Best { milliseconds } => timed(Duration::from_millis(milliseconds.into()))?,
            Bot::Hard => timed(HARD_TIME)?,
        };
        self.chance = Chance::new(seed);
        moves.sort_unstable();
        if moves.is_empty() {
            return Err(Error::new(BotFault::GameOver));
        }
        if bot == Bot::Random || moves.len() == 1 {
            return Ok(moves[self.chance.below(moves.len())]);
        }
        let view = self.view(state, moves.to_vec())?;
        match bot {
            Bot::Greedy | Bot::Easy => self.greedy(&view, &mut budget),
            // Even a seat that sees all may have a partner who does not.
            _ if self.game.teams().are_joint() && (!view.is_certain || self.game.has_secrets()) => {
                tree::search(self, &view, Leaves::Jointly, &mut budget)
            }
            Bot::Mcts { .. } => tree::search(self, &view, Leaves::PlayedOut, &mut budget),
            _ => self.strongest(&view, &mut budget),
        }
    }

    /// A greedy move of a partner in a search, by what that partner can see.
    pub(super) fn careful_choice(&mut self, state: &State) -> Result<Move> {
        let mut moves = Vec::new();
        self.sorted_moves(state, &mut moves)?;
        self.chance.shuffle(&mut moves);
        moves.truncate(CAREFUL_CHOICES);
        if let [only] = moves[..] {
            return Ok(only);
        }
        let seat = state.to_move();
        let view = View {
            seat,
            guess: state.clone(),
            moves,
            is_certain: false,
        };
        self.greedy(&view, &mut Budget::steps(u64::MAX, &AtomicBool::new(false)))
    }

    /// The move after which the position looks best, with no thought for the reply.
    fn greedy(&mut self, view: &View, budget: &mut Budget) -> Result<Move> {
        let mut sums = vec![(0_i64, 0_i64); view.moves.len()];
        let mut guess = view.guess.clone();
        let mut next = view.guess.clone();
        let mut legal = Vec::new();
        for _ in 0..if view.is_certain { 1 } else { GREEDY_GUESSES } {
            self.guess_again(view, &mut guess);
            self.sorted_moves(&guess, &mut legal)?;
            for (mv, (sum, count)) in view.moves.iter().zip(&mut sums) {
                if legal.binary_search(mv).is_ok() && budget.allows_step() {
                    next.clone_from(&guess);
                    self.runner.play(&mut next, *mv)?;
                    *sum += i64::from(self.value(&next, view.seat, 0));
                    *count += 1;
                }
            }
        }
        let best = sums
            .iter()
            .zip(&view.moves)
            .max_by_key(|((sum, count), _)| sum.checked_div(*count));
        Ok(best.map_or(view.moves[0], |(_, &mv)| mv))
    }

    fn strongest(&mut self, view: &View, budget: &mut Budget) -> Result<Move> {
        if view.is_certain && self.game.players() == 1 {
            let line = solitaire::explore(self, &view.guess, budget)?.into_line();
            return Ok(line.first().copied().unwrap_or(view.moves[0]));
        }
        match (self.progress.is_telling(), view.is_certain) {
            (true, true) => alpha_beta::search(self, view, budget),
            (true, false) => tree::search(
                self,
                view,
                Leaves::AtTurn(view.guess.turns_played() + TURNS_AHEAD),
                budget,
            ),
            (false, _) => tree::search(self, view, Leaves::PlayedOut, budget),
        }
    }
}
