//! What every bot needs in order to think.

use super::budget::{Budget, Now};
use super::fitted::{Scales, shares, square_features};
use super::progress::Progress;
use super::prover::is_about_moves;
use crate::diagnostic::Result;
use crate::engine::{Clock, Game, Move, Runner, State, Tally};
use crate::limits::PLAYERS;
use crate::model::{Chance, Outcome, Seat};

/// A win now. A later one is worth one less for each move, so the bot goes straight for it.
pub(super) const WIN: i32 = 1_000_000_000;
/// Estimates stay below this, and results of finished games beyond it.
pub(super) const DECIDED: i32 = WIN / 2;
/// The value of a lead of one card.
const CARD: f32 = 1_000.0;
/// The cards that a fitted estimate of 1 is worth.
const FITTED_UNIT: f32 = 4.0;
/// The work of a step of a search, of a guess, of each card in it, and of sorting one move.
const STEP: u64 = 80;
const GUESS: u64 = 500;
const GUESSED_CARD: u64 = 40;
pub(super) const SORTED_MOVE: u64 = 25;
/// The work of a playout between two looks at the budget.
const STRIDE_WORK: u64 = 100_000;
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
    pub(super) has_chance: bool,
    pub(super) has_secrets: bool,
    pub(super) is_about_moves: bool,
    /// What the rules ask about the past.
    pub(super) past: Clock,
    /// Playouts must count somewhere. Nothing reads this.
    tally: Tally,
    pub(super) clock: Option<Now>,
    /// The work that is not the runner's.
    pub(super) toil: u64,
    /// How many moves of a playout are made between two looks at the budget.
    stride: u32,
    /// The fitted estimate, if it takes the place of the one that is read from the script.
    pub(super) scales: Option<Box<Scales>>,
    pub(super) shares: Vec<Vec<f32>>,
    pub(super) square_features: Vec<[u16; 256]>,
    pub(super) spare_moves: Vec<Move>,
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
            has_chance: game.has_chance(),
            has_secrets: game.has_secrets(),
            is_about_moves: is_about_moves(game.rules()),
            past: game.clock(),
            tally: Tally::new(game.rules()),
            clock,
            toil: 0,
            stride: 1,
            scales: None,
            shares: shares(game),
            square_features: square_features(game),
            spare_moves: Vec::new(),
        }
    }

    /// Forgets all that could make a search depend on the one before.
    pub(super) fn begin(&mut self, seed: u64) {
        self.chance = Chance::new(seed);
        self.stride = 1;
        self.scales = None;
    }

    /// Makes a move of the real game, as against one of a search.
    pub fn play_for_real(&mut self, state: &mut State, mv: Move) -> Result<()> {
        match self.has_secrets {
            true => self.runner.play_remembering(state, mv),
            false => self.runner.play(state, mv),
        }
    }

    pub(super) fn work(&self) -> u64 {
        self.runner.work() + self.toil
    }

    /// Pays for a position or a playout.
    pub(super) fn may_step(&mut self, budget: &mut Budget) -> bool {
        self.toil += STEP;
        budget.allows_step_after(self.work())
    }

    /// Whether two seats are one, or allies.
    pub(super) fn is_with(&self, seat: Seat, other: Seat) -> bool {
        self.game.teams().of(seat) & other.bit() != 0
    }

    pub(super) fn leads(&mut self, state: &State) -> [f32; PLAYERS] {
        let (leads, work) = self.progress.leads_with_work(state);
        self.toil += work;
        leads
    }

    /// How many cards `seat` is ahead, by the fitted estimate if there is one.
    fn lead(&mut self, state: &State, seat: Seat) -> f32 {
        let Some(mut scales) = self.scales.take() else {
            return self.leads(state)[seat.index()];
        };
        let lead = FITTED_UNIT * self.fitted_lead(state, seat, &mut scales);
        self.scales = Some(scales);
        lead
    }

    pub(super) fn guess(&mut self, state: &State, seat: Seat) -> State {
        self.toil += GUESS
            + GUESSED_CARD * (state.cards_in_piles().len() + state.layout.face_down.len()) as u64;
        self.game.guess_from_memory(state, seat, &mut self.chance)
    }

    /// The runner's own order might depend on a secret.
    pub(super) fn sorted_moves(&mut self, state: &State, moves: &mut Vec<Move>) -> Result<()> {
        self.runner.moves(state, moves)?;
        self.toil += SORTED_MOVE * moves.len() as u64;
        moves.sort_unstable();
        Ok(())
    }

    /// The real state goes no further than this.
    pub(super) fn view(&mut self, state: &State, mut moves: Vec<Move>) -> Result<View> {
        let seat = state.to_move();
        let guess = self.game.guess_from_memory(state, seat, &mut self.chance);
        let mut is_certain = !self.has_chance;
        if is_certain && (self.has_secrets || !guess.layout.face_down.is_empty()) {
            let key = guess.key();
            let mut guessed_moves = Vec::new();
            self.sorted_moves(&guess, &mut guessed_moves)?;
            is_certain = guessed_moves == moves
                && (0..GUESSES_TO_BE_SURE).all(|_| {
                    self.game
                        .guess_from_memory(&guess, seat, &mut self.chance)
                        .key()
                        == key
                });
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
            *state = self.guess(&view.guess, view.seat);
        }
    }

    /// Plays at random until the game is over, `most` moves are made or the budget is spent.
    pub(super) fn play_out(
        &mut self,
        state: &mut State,
        most: u32,
        budget: &mut Budget,
    ) -> Result<u32> {
        let mut made = 0;
        while made < most && !state.is_over() && budget.allows_more(self.work()) {
            let before = self.runner.work();
            let stride = self.stride.min(most - made);
            let more = self
                .runner
                .playout(state, &mut self.chance, stride, &mut self.tally)?;
            let each = (self.runner.work() - before) / u64::from(more.max(1));
            self.stride = (STRIDE_WORK / each.max(1))
                .clamp(1, 2 * u64::from(self.stride))
                .min(1 << 16) as u32;
            made += more;
        }
        Ok(made)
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
            None if self.is_in_play(state, seat) => {
                ((self.lead(state, seat) * CARD) as i32).clamp(1 - DECIDED, DECIDED - 1)
            }
            _ => ply as i32 - WIN,
        }
    }

    /// Plays on until so many turns have been played: each begins at random, and is finished
    /// greedily.
    pub(super) fn play_until(
        &mut self,
        state: &mut State,
        turns: u32,
        budget: &mut Budget,
    ) -> Result<()> {
        for _ in 0..LONGEST_CONTINUATION {
            if state.is_over() || state.turns_played() >= turns || budget.is_spent() {
                break;
            } else if state.in_mid_turn() {
                let mv = self.quick_choice(state, budget)?;
                self.runner.play(state, mv)?;
            } else {
                self.play_out(state, 1, budget)?;
            }
        }
        Ok(())
    }

    /// A greedy move, judged on one guess so that it does not foresee the luck of `state`.
    fn quick_choice(&mut self, state: &State, budget: &mut Budget) -> Result<Move> {
        let seat = state.to_move();
        let mut moves = Vec::new();
        let mut guessed_moves = Vec::new();
        self.sorted_moves(state, &mut moves)?;
        let mut best = (i32::MIN, moves[0]);
        if moves.len() > 1 {
            let guess = self.guess(state, seat);
            let mut next = guess.clone();
            self.sorted_moves(&guess, &mut guessed_moves)?;
            self.chance.shuffle(&mut moves);
            for mv in moves
                .into_iter()
                .filter(|mv| guessed_moves.binary_search(mv).is_ok())
                .take(QUICK_CHOICES)
            {
                if !budget.allows_more(self.work()) {
                    break;
                }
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
