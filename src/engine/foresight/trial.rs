//! Tries moves on guesses, within a bound on work, and keeps what comes of them in all.

use std::cmp::Reverse;
use std::collections::VecDeque;

use super::deeds::{self, Deed, Gravity, gravity};
use super::guesses::Guesses;
use crate::engine::eval::{Context, Eval};
use crate::engine::play::{Narrator, Play};
use crate::engine::{Game, Move, Report, State};
use crate::limits::{FORESEEN_STEPS, PROSPECTS, WORK};
use crate::model::Seat;

/// The work of copying a state and reporting on it, which the evaluator does not count.
const OVERHEAD: u64 = 200;

/// One or more steps of a turn, and what they are sure to do.
pub(crate) struct Prospect {
    pub seat: Seat,
    pub steps: Vec<String>,
    pub deeds: Vec<Deed>,
    pub(super) moves: Vec<Move>,
}

impl Prospect {
    pub(super) fn gravity(&self) -> Gravity {
        gravity(&self.deeds)
    }

    pub(super) fn rank(&self) -> Reverse<(Gravity, u64)> {
        let size = self
            .deeds
            .iter()
            .map(Deed::size)
            .fold(0, u64::saturating_add);
        Reverse((self.gravity(), size))
    }
}

/// Plays on copies. A fault only leaves a move untold, since the real game may never meet it.
pub(super) struct Trial<'a> {
    pub game: &'a Game,
    pub allowance: u64,
    pub is_cut_short: bool,
}

impl<'a> Trial<'a> {
    pub fn new(game: &'a Game) -> Self {
        Self {
            game,
            allowance: WORK,
            is_cut_short: false,
        }
    }

    fn run<T>(&mut self, state: &State, work: impl FnOnce(&mut Context) -> T) -> Option<T> {
        let mut context = Context::tracing();
        let value = (self.allowance > 0).then(|| work(&mut context));
        let spent = context.work + OVERHEAD + state.piles.len() as u64;
        self.allowance = self.allowance.saturating_sub(spent);
        let value = value.filter(|_| context.fault.is_none());
        self.is_cut_short |= value.is_none();
        value
    }

    fn legal(&mut self, state: &State) -> Option<Vec<Move>> {
        let rules = self.game.rules();
        self.run(state, |context| {
            let mut moves = Vec::new();
            Eval::new(rules, state, context).legal_moves(&mut moves);
            moves
        })
    }

    pub fn play(&mut self, state: &State, mv: Move) -> Option<(State, Report)> {
        let rules = self.game.rules();
        // What a sealed move comes to turns on the others' choices.
        if mv
            .offer()
            .is_some_and(|offer| rules.offers[offer].at_once.is_some())
        {
            return None;
        }
        self.run(state, |context| {
            let mut next = state.clone();
            let mut narrator = Narrator::default();
            let mut play = Play::new(rules, &mut next, context);
            play.narrator = Some(&mut narrator);
            play.play(mv);
            let report = narrator.finish(rules, state, &next);
            (next, report)
        })
    }

    /// The state at the start of a turn of `seat`.
    pub fn hand_to(&mut self, state: &State, seat: Seat) -> Option<State> {
        let rules = self.game.rules();
        self.run(state, |context| {
            let mut next = state.clone();
            if state.to_move() != seat || state.is_over() {
                Play::new(rules, &mut next, context).give_turn_to(seat);
            }
            next
        })
    }

    pub fn prospect(
        &self,
        state: &State,
        earlier: &[(String, Move)],
        mv: Move,
        deeds: Vec<Deed>,
    ) -> Prospect {
        let last = (self.game.move_text(state, mv), mv);
        let (steps, moves) = earlier.iter().cloned().chain([last]).unzip();
        Prospect {
            seat: state.to_move(),
            steps,
            deeds,
            moves,
        }
    }

    /// The ways to begin a turn whose last step gains something, the shortest first.
    pub fn gains_of_turn(&mut self, start: &State) -> Vec<Prospect> {
        // Half of the work is kept for confirming what is found.
        let reserve = self.allowance / 2;
        self.allowance -= reserve;
        let mut found = Vec::new();
        let mut waiting = VecDeque::from([(start.clone(), Vec::new(), Vec::new())]);
        while let Some((state, earlier, mut reports)) = waiting.pop_front() {
            let so_far = deeds::of(self.game.rules(), &reports, start, &state);
            for mv in self.legal(&state).unwrap_or_default() {
                let Some((after, report)) = self.play(&state, mv) else {
                    continue;
                };
                reports.push(report);
                let deeds = deeds::of(self.game.rules(), &reports, start, &after);
                if gravity(&deeds) > Gravity::Nothing && deeds != so_far {
                    found.push(self.prospect(&state, &earlier, mv, deeds));
                }
                if after.in_mid_turn() && reports.len() < FORESEEN_STEPS {
                    let steps = [&earlier[..], &[(self.game.move_text(&state, mv), mv)]].concat();
                    self.allowance = self.allowance.saturating_sub(5 * OVERHEAD);
                    waiting.push_back((after, steps, reports.clone()));
                } else {
                    self.is_cut_short |= after.in_mid_turn();
                }
                reports.pop();
            }
        }
        self.allowance += reserve;
        found
    }

    /// What some steps do, if they are legal. `first_moves` keeps the legal moves of `start` for
    /// the next time.
    pub fn replay(
        &mut self,
        start: &State,
        moves: &[Move],
        first_moves: &mut Option<Vec<Move>>,
    ) -> Option<Vec<Deed>> {
        if first_moves.is_none() {
            *first_moves = self.legal(start);
        }
        let (first, later) = moves.split_first()?;
        first_moves.as_ref().filter(|legal| legal.contains(first))?;
        let (mut state, report) = self.play(start, *first)?;
        let mut reports = vec![report];
        for mv in later {
            if !state.in_mid_turn() || !self.legal(&state)?.contains(mv) {
                return None;
            }
            let (after, report) = self.play(&state, *mv)?;
            state = after;
            reports.push(report);
        }
        Some(deeds::of(self.game.rules(), &reports, start, &state))
    }

    /// Cuts what was found under the first guess down to what holds under all. It stops once there
    /// is too much to tell.
    pub fn confirmed(
        &mut self,
        guesses: &Guesses,
        mut found: Vec<Prospect>,
        matters: impl Fn(&[Deed]) -> bool,
    ) -> Vec<Prospect> {
        found.sort_by_key(Prospect::rank);
        let blank = guesses.blank.iter().map(|state| (state, true));
        let others = blank.chain(guesses.deals[1..].iter().map(|state| (state, false)));
        let mut others: Vec<_> = others
            .map(|(state, is_blank)| (state, is_blank, None))
            .collect();
        let confirm = |mut prospect: Prospect| {
            for (state, is_blank, first_moves) in &mut others {
                if !matters(&prospect.deeds) {
                    return None;
                }
                let there = self.replay(state, &prospect.moves, first_moves)?;
                // With blank cards a game can end that would not with real ones.
                prospect
                    .deeds
                    .retain(|deed| there.contains(deed) || *is_blank && deed.is_result());
            }
            matters(&prospect.deeds).then_some(prospect)
        };
        found
            .into_iter()
            .filter_map(confirm)
            .take(PROSPECTS + 1)
            .collect()
    }
}
