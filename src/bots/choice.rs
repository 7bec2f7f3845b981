//! Which search each bot uses, and for how long.

use std::sync::atomic::AtomicBool;
use std::time::Duration;

use super::budget::Budget;
use super::faults::BotFault;
use super::fitted::Scales;
use super::school::Lesson;
use super::thinker::{Thinker, View};
use super::tree::Leaves;
use super::{Bot, LEVELS, alpha_beta, exact, solitaire, tree};
use crate::diagnostic::{Diagnostic, Error, Result};
use crate::engine::{Move, State};
use crate::model::Chance;

pub(crate) const NORMAL_WORK: u64 = 30_000_000;
/// For each level: its work a move, and how many moves in a hundred it makes without thinking.
const LEVEL_EFFORTS: [(u64, usize); LEVELS] = [
    (50_000, 65),
    (100_000, 50),
    (200_000, 35),
    (400_000, 22),
    (1_000_000, 12),
    (3_000_000, 5),
    (12_000_000, 1),
    (60_000_000, 0),
];
/// The work that a bot may spend on seeing a win at once, and as much on a loss, beyond its own.
const GLANCE_WORK: u64 = 15_000_000;
/// One part in so many of a move's effort may go to solving the game outright.
const SOLVING_PARTS: u32 = 4;
const HARD_TIME: Duration = Duration::from_secs(1);
const GREEDY_GUESSES: usize = 4;
const CAREFUL_CHOICES: usize = 24;
/// Where luck plays a part, the estimate is taken after this turn and the next.
const TURNS_AHEAD: u32 = 2;
/// A search is worth the name from so many playouts or positions, and two for each move.
const FEWEST_STEPS: usize = 64;
/// The cost of such a search is measured after so many random moves.
const SAMPLED_AFTER: [u32; 6] = [0, 1, 4, 9, 16, 25];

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
            // The work varies, or every search would stop at one depth, which may suit one side.
            Bot::Part(parts) => {
                let hundredths = 50 + Chance::new(!seed).below(101) as u64;
                Budget::work(NORMAL_WORK / u64::from(parts) * hundredths / 100, stop)
            }
            Bot::Random | Bot::Greedy | Bot::Easy => Budget::steps(u64::MAX, stop),
            Bot::Mcts { playouts } => Budget::steps(playouts.into(), stop),
            Bot::Normal => Budget::work(NORMAL_WORK, stop),
            Bot::Level(level) => Budget::work(LEVEL_EFFORTS[usize::from(level) - 1].0, stop),
            Bot::Best { milliseconds } => timed(Duration::from_millis(milliseconds.into()))?,
            Bot::Hard => timed(HARD_TIME)?,
        };
        self.begin(seed);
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
            Bot::Mcts { .. } if self.has_partner_in_the_dark(&view) => {
                tree::search(self, &view, Leaves::Jointly, &mut budget)
            }
            Bot::Mcts { .. } => tree::search(self, &view, Leaves::PlayedOut, &mut budget),
            Bot::Level(level) => {
                let is_careless = self.chance.below(100) < LEVEL_EFFORTS[usize::from(level) - 1].1;
                self.watchful(view, is_careless, &mut budget)
            }
            _ => self.watchful(view, false, &mut budget),
        }
    }

    /// The work that a move of this game takes, if it is to be thought about at all.
    pub fn least_work(&mut self, start: &State, stop: &AtomicBool) -> Result<u64> {
        let mut costs = Vec::new();
        let mut moves = Vec::new();
        for made in SAMPLED_AFTER {
            self.begin(made.into());
            let mut state = start.clone();
            self.play_out(&mut state, made, &mut Budget::work(NORMAL_WORK, stop))?;
            self.sorted_moves(&state, &mut moves)?;
            if moves.len() > 1 && !state.is_over() {
                let steps = FEWEST_STEPS.max(2 * moves.len()) as u64;
                let view = self.view(&state, moves.clone())?;
                let before = self.work();
                self.strongest(
                    &view,
                    &mut Budget::work(NORMAL_WORK, stop).within_steps(steps),
                )?;
                costs.push(self.work() - before);
            }
        }
        Ok(costs.iter().sum::<u64>() / costs.len().max(1) as u64)
    }

    /// Even a seat that sees all may have a partner who does not.
    fn has_partner_in_the_dark(&self, view: &View) -> bool {
        self.game.teams().are_joint() && (!view.is_certain || self.has_secrets)
    }

    fn watchful(&mut self, view: View, is_careless: bool, budget: &mut Budget) -> Result<Move> {
        if let Some(mv) = self.winning_move(&view, &mut budget.part(2).extra(GLANCE_WORK))? {
            return Ok(mv);
        }
        let mv = match is_careless {
            true => view.moves[0],
            false => self.strongest(&view, budget)?,
        };
        self.safe_move(&view, mv, &mut budget.extra(GLANCE_WORK))
    }

    /// A greedy move of a partner in a search, by what that partner can see.
    pub(super) fn careful_choice(&mut self, state: &State, budget: &Budget) -> Result<Move> {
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
        self.greedy(&view, &mut budget.extra(GLANCE_WORK))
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
                if legal.binary_search(mv).is_ok() && self.may_step(budget) {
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
        if self.has_partner_in_the_dark(view) {
            return tree::search(self, view, Leaves::Jointly, budget);
        }
        if view.is_certain && self.game.players() == 1 {
            let line = solitaire::explore(self, &view.guess, budget)?.into_line();
            return Ok(line.first().copied().unwrap_or(view.moves[0]));
        }
        let mut lesson = self.lesson(budget);
        lesson.trusts_estimate &= budget.work_in_all() <= lesson.plays_out_from;
        budget.allows_more(self.work());
        let solved = match view.is_certain {
            true => exact::best_moves(self, view, &mut budget.part(SOLVING_PARTS))?,
            false => None,
        };
        // Among moves that are alike against the best play, the search finds the one that asks most.
        let moves = solved.unwrap_or_else(|| view.moves.clone());
        if let [only] = moves[..] {
            return Ok(only);
        }
        let view = &View {
            moves,
            guess: view.guess.clone(),
            ..*view
        };
        self.search(view, &lesson, budget)
    }

    /// In the way that the lesson teaches.
    pub(super) fn search(
        &mut self,
        view: &View,
        lesson: &Lesson,
        budget: &mut Budget,
    ) -> Result<Move> {
        self.scales = (lesson.weights.as_ref().filter(|_| view.is_certain)).map(Scales::new);
        let leaves = match (lesson.trusts_estimate, view.is_certain) {
            (true, true) => return alpha_beta::search(self, view, budget),
            (true, false) => Leaves::AtTurn(view.guess.turns_played() + TURNS_AHEAD),
            (false, true) if lesson.credits_squares => Leaves::PlayedOutBySquare,
            (false, _) => Leaves::PlayedOut,
        };
        tree::search(self, view, leaves, budget)
    }
}
