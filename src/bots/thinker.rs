//! What every bot needs in order to think.

use super::budget::Now;
use super::progress::Progress;
use crate::diagnostic::Result;
use crate::engine::{Game, Move, Runner, State, Tally};
use crate::model::{Chance, Outcome, Seat};

/// A win now. A later one is worth one less for each move, so the bot goes straight for it.
pub(super) const WIN: i32 = 1_000_000_000;
/// Estimates stay below this, and results of finished games beyond it.
pub(super) const DECIDED: i32 = WIN / 2;
/// The value of a lead of one card.
const CARD: f32 = 1_000.0;
/// If so many guesses agree, nothing of substance is hidden: a lone face-down card, say.
const GUESSES_TO_BE_SURE: usize = 24;
/// The steps that [`Thinker::play_until`] plays at most, and the moves that are weighed at each.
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
    pub(super) clock: Option<Now>,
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
        Self {
            game: game.clone(),
            runner,
            progress,
            chance: Chance::new(0),
            tally: Tally::new(game.rules()),
            clock,
        }
    }

    /// The runner's own order might depend on a secret.
    pub(super) fn sorted_moves(&mut self, state: &State, moves: &mut Vec<Move>) -> Result<()> {
        self.runner.moves(state, moves)?;
        moves.sort_unstable();
        Ok(())
    }

    /// The real state goes no further than this.
    pub(super) fn view(&mut self, state: &State, mut moves: Vec<Move>) -> Result<View> {
        let seat = state.to_move();
        let guess = self.game.guess(state, seat, &mut self.chance);
        let mut is_certain = !self.game.has_chance();
        if is_certain && (self.game.has_secrets() || !guess.layout.face_down.is_empty()) {
            let key = guess.key();
            let mut guessed_moves = Vec::new();
            self.sorted_moves(&guess, &mut guessed_moves)?;
            is_certain = guessed_moves == moves
                && (0..GUESSES_TO_BE_SURE)
                    .all(|_| self.game.guess(&guess, seat, &mut self.chance).key() == key);
        }
        self.chance.shuffle(&mut moves);
        Ok(View {
            seat,
            guess,
            moves,
            is_certain,
        })
    }

    pub(super) fn guess_again(&mut self, view: &View, state: &mut State) {
        if view.is_certain {
            state.clone_from(&view.guess);
        } else {
            *state = self.game.guess(&view.guess, view.seat, &mut self.chance);
        }
    }

    pub(super) fn play_out(&mut self, state: &mut State, most: u32) -> Result<u32> {
        self.runner
            .playout(state, &mut self.chance, most, &mut self.tally)
    }

    /// Whether the seat or one of its allies is still in the game.
    pub(super) fn is_in_play(&self, state: &State, seat: Seat) -> bool {
        Seat::among(self.game.teams().of(seat)).any(|member| state.is_playing(member))
    }

    /// What a position is worth to `seat`, so many moves from now.
    pub(super) fn value(&mut self, state: &State, seat: Seat, ply: usize) -> i32 {
        match state.outcomes().map(|outcomes| outcomes[seat.index()]) {
            Some(Outcome::Win) => WIN - ply as i32,
            Some(Outcome::Draw) => 0,
            None if self.is_in_play(state, seat) => ((self.progress.leads(state)[seat.index()]
                * CARD) as i32)
                .clamp(1 - DECIDED, DECIDED - 1),
            _ => ply as i32 - WIN,
        }
    }

    /// Plays on until so many turns have been played: each begins at random, and is finished
    /// greedily.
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
            for mv in moves
                .into_iter()
                .filter(|mv| guessed_moves.binary_search(mv).is_ok())
                .take(QUICK_CHOICES)
            {
                next.clone_from(&guess);
                self.runner.play(&mut next, mv)?;
                let value = self.value(&next, seat, 0);
                if value > best.0 {
                    best = (value, mv);
                }
            }
        }
        Ok(best.1)
    }
}
