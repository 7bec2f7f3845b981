//! What every bot needs in order to think, and the choice of a search for each bot.

use std::sync::atomic::AtomicBool;
use std::time::Duration;

use super::faults::BotFault;
use super::progress::Progress;
use super::tree::Leaves;
use super::{Bot, Budget, Now, alpha_beta, solitaire, tree};
use crate::diagnostic::{Diagnostic, Error, Result};
use crate::engine::{Game, Move, Runner, State, Tally};
use crate::model::{Chance, Seat};

const NORMAL_STEPS: u64 = 3_000;
const HARD_TIME: Duration = Duration::from_secs(1);
/// If so many guesses agree, nothing of substance is hidden: a lone face-down card, say.
const GUESSES_TO_BE_SURE: usize = 24;
const GREEDY_GUESSES: usize = 4;
/// Where luck plays a part, the estimate is taken after this turn and the next.
const TURNS_AHEAD: u32 = 2;
/// The steps that are played to get there, and the moves that are weighed at each.
const LONGEST_CONTINUATION: usize = 24;
const QUICK_CHOICES: usize = 16;

/// One for each thread. It keeps nothing from one move to the next but its buffers.
pub(crate) struct Thinker {
    pub(super) game: Game,
    pub runner: Runner,
    pub(super) progress: Progress,
    pub(super) chance: Chance,
    /// Playouts must count somewhere. Nothing reads this.
    tally: Tally,
    clock: Option<Now>,
}

/// A position as the seat to move knows it.
pub(super) struct View {
    pub seat: Seat,
    /// One of the states that the seat cannot tell apart.
    pub guess: State,
    /// The real legal moves, shuffled so that ties fall by chance.
    pub moves: Vec<Move>,
    /// Nothing is hidden and no chance lies ahead, so `guess` is the real state.
    pub is_certain: bool,
}

impl Thinker {
    pub fn new(game: &Game, clock: Option<Now>) -> Self {
        let runner = game.runner();
        let progress = Progress::new(game);
        Self { game: game.clone(), runner, progress, chance: Chance::new(0), tally: Tally::new(game), clock }
    }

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
            None => Err(Diagnostic::error(BotFault::NoClock { name: bot.to_string() }).hint(BotFault::UseUntimed)),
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
            Bot::Mcts { .. } => tree::search(self, &view, Leaves::PlayedOut, &mut budget),
            _ => self.strongest(&view, &mut budget),
        }
    }

    /// The runner's own order might depend on a secret.
    pub(super) fn sorted_moves(&mut self, state: &State, moves: &mut Vec<Move>) -> Result<()> {
        self.runner.moves(state, moves)?;
        moves.sort_unstable();
        Ok(())
    }

    /// The real state goes no further than this.
    fn view(&mut self, state: &State, mut moves: Vec<Move>) -> Result<View> {
        let seat = state.to_move();
        let guess = self.game.guess(state, seat, &mut self.chance);
        let mut is_certain = !self.game.has_chance();
        if is_certain && (self.game.has_secrets() || !guess.layout.face_down.is_empty()) {
            let key = guess.key();
            let mut guessed_moves = Vec::new();
            self.sorted_moves(&guess, &mut guessed_moves)?;
            is_certain = guessed_moves == moves
                && (0..GUESSES_TO_BE_SURE).all(|_| self.game.guess(&guess, seat, &mut self.chance).key() == key);
        }
        self.chance.shuffle(&mut moves);
        Ok(View { seat, guess, moves, is_certain })
    }

    pub(super) fn guess_again(&mut self, view: &View, state: &mut State) {
        if view.is_certain {
            state.clone_from(&view.guess);
        } else {
            *state = self.game.guess(&view.guess, view.seat, &mut self.chance);
        }
    }

    pub(super) fn play_out(&mut self, state: &mut State, most: u32) -> Result<u32> {
        self.runner.playout(state, &mut self.chance, most, &mut self.tally)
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
                    *sum += i64::from(alpha_beta::value(self, &next, view.seat, 0));
                    *count += 1;
                }
            }
        }
        let best = sums.iter().zip(&view.moves).max_by_key(|((sum, count), _)| sum.checked_div(*count));
        Ok(best.map_or(view.moves[0], |(_, &mv)| mv))
    }

    fn strongest(&mut self, view: &View, budget: &mut Budget) -> Result<Move> {
        if view.is_certain && self.game.players() == 1 {
            let line = solitaire::explore(self, &view.guess, budget)?.into_line();
            return Ok(line.first().copied().unwrap_or(view.moves[0]));
        }
        match (self.progress.is_telling(), view.is_certain) {
            (true, true) => alpha_beta::search(self, view, budget),
            (true, false) => tree::search(self, view, Leaves::AtTurn(view.guess.turns_played() + TURNS_AHEAD), budget),
            (false, _) => tree::search(self, view, Leaves::PlayedOut, budget),
        }
    }

    /// Plays on until so many turns have been played: each begins at random, and is finished greedily.
    pub(super) fn play_until(&mut self, state: &mut State, turns: u32) -> Result<()> {
        for _ in 0..LONGEST_CONTINUATION {
            if state.is_over() || state.turns_played() >= turns {
                break;
            } else if state.in_mid_turn() {
                let mv = self.quick_choice(state)?;
                self.runner.play(state, mv)?;
            } else {
                self.play_out(state, 1)?;
            }
        }
        Ok(())
    }

    /// A greedy move, judged on one guess so that it does not foresee the luck of `state`.
    fn quick_choice(&mut self, state: &State) -> Result<Move> {
        let seat = state.to_move();
        let mut moves = Vec::new();
        let mut guessed_moves = Vec::new();
        self.sorted_moves(state, &mut moves)?;
        let mut best = (i32::MIN, moves[0]);
        if moves.len() > 1 {
            let guess = self.game.guess(state, seat, &mut self.chance);
            let mut next = guess.clone();
            self.sorted_moves(&guess, &mut guessed_moves)?;
            self.chance.shuffle(&mut moves);
            for mv in moves.into_iter().filter(|mv| guessed_moves.binary_search(mv).is_ok()).take(QUICK_CHOICES) {
                next.clone_from(&guess);
                self.runner.play(&mut next, mv)?;
                let value = alpha_beta::value(self, &next, seat, 0);
                if value > best.0 {
                    best = (value, mv);
                }
            }
        }
        Ok(best.1)
    }
}
