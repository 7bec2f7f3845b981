//! Plays small games, and the ends of large ones, to the last move.

use std::collections::HashMap;

use super::thinker::{Thinker, View};
use super::{Budget, Finish};
use crate::diagnostic::Result;
use crate::engine::{Clock, Move, State};
use crate::model::{Outcome, Seat};

/// A line that is longer than this shows that the game is too large.
const LONGEST_LINE: usize = 160;
const MOST_POSITIONS: usize = 1_000_000;
/// The work of copying a position and looking it up.
const LOOKUP: u64 = 150;
/// After so much work, the search goes on only if it has got half way back from the end of the game.
const TRIAL_WORK: u64 = 80_000;
const TRIAL_PARTS: u64 = 8;

/// What one seat can force, the others being in league. Better comes later.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Forced {
    Loss,
    Draw,
    Win,
}

struct Solver<'a, 'b> {
    thinker: &'a mut Thinker,
    budget: &'a mut Budget<'b>,
    clock: Clock,
    seat: Seat,
    known: HashMap<u64, Forced>,
    /// The thinker's count of work at which the trial ends.
    trial_end: u64,
    /// The greatest depth that was reached, and the least at which a position was solved.
    deepest: usize,
    highest_solved: usize,
}

/// The best that can be forced, and the moves that force it: one for a win, and otherwise all.
/// `None` if that takes too long to find out. The view must be certain.
pub(super) fn solve(
    thinker: &mut Thinker,
    view: &View,
    budget: &mut Budget,
) -> Result<Option<(Forced, Vec<Move>)>> {
    let mut solver = Solver {
        clock: thinker.game.clock(),
        trial_end: thinker.work() + TRIAL_WORK.max(budget.work_in_all() / TRIAL_PARTS),
        deepest: 0,
        highest_solved: LONGEST_LINE,
        thinker,
        budget,
        seat: view.seat,
        known: HashMap::new(),
    };
    let mut best = (Forced::Loss, Vec::new());
    let mut next = Box::new(view.guess.clone());
    for &mv in &view.moves {
        match solver.after(&view.guess, mv, &mut next, 0)? {
            None => return Ok(None),
            Some(Forced::Win) => return Ok(Some((Forced::Win, vec![mv]))),
            Some(forced) if forced > best.0 => best = (forced, vec![mv]),
            Some(forced) => best.1.extend((forced == best.0).then_some(mv)),
        }
    }
    Ok(Some(best))
}

impl Solver<'_, '_> {
    fn after(
        &mut self,
        state: &State,
        mv: Move,
        next: &mut State,
        depth: usize,
    ) -> Result<Option<Forced>> {
        self.thinker.toil += LOOKUP;
        self.deepest = self.deepest.max(depth);
        let is_hopeless =
            self.thinker.work() > self.trial_end && 2 * self.highest_solved > self.deepest;
        let is_too_large =
            depth == LONGEST_LINE || self.known.len() == MOST_POSITIONS || is_hopeless;
        if is_too_large || !self.thinker.may_step(self.budget) {
            return Ok(None);
        }
        next.clone_from(state);
        self.thinker.runner.play(next, mv)?;
        if let Some(finish) = Finish::of(next) {
            return Ok(Some(match finish.outcome(self.seat) {
                Outcome::Win => Forced::Win,
                Outcome::Draw => Forced::Draw,
                Outcome::Loss => Forced::Loss,
            }));
        }
        let key = self.clock.exact_key(next);
        if let Some(&forced) = self.known.get(&key) {
            return Ok(Some(forced));
        }
        let forced = self.best_of_moves(next, depth + 1)?;
        self.highest_solved = self.highest_solved.min(depth);
        self.known.extend(forced.map(|forced| (key, forced)));
        Ok(forced)
    }

    fn best_of_moves(&mut self, state: &State, depth: usize) -> Result<Option<Forced>> {
        let is_ours = self.thinker.is_with(self.seat, state.to_move());
        let (mut best, goal) = match is_ours {
            true => (Forced::Loss, Forced::Win),
            false => (Forced::Win, Forced::Loss),
        };
        let mut moves = Vec::new();
        let mut next = Box::new(state.clone());
        self.thinker.sorted_moves(state, &mut moves)?;
        for mv in moves {
            let Some(forced) = self.after(state, mv, &mut next, depth)? else {
                return Ok(None);
            };
            best = if is_ours {
                best.max(forced)
            } else {
                best.min(forced)
            };
            if best == goal {
                break;
            }
        }
        Ok(Some(best))
    }
}
