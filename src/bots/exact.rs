//! Plays small games, and the ends of large ones, to the last move.

use super::Budget;
use super::prover::{Goal, Proof, Prover};
use super::thinker::{Thinker, View};
use crate::diagnostic::Result;
use crate::engine::{Move, State};

/// One part in so many of the budget goes to finding out whether the rest will do.
const TRIAL_PARTS: u64 = 5;

/// The moves that force the best result, the other sides being in league: one for a win, and
/// otherwise all. `None` if that takes too long to find out. The view must be certain.
pub(super) fn best_moves(
    thinker: &mut Thinker,
    view: &View,
    budget: &mut Budget,
) -> Result<Option<Vec<Move>>> {
    let trial = budget.work_in_all() / TRIAL_PARTS;
    let mut winning = Prover::new(thinker, Goal::WinOf(view.seat));
    let mut losing = Prover::new(thinker, Goal::LossOf(view.seat));
    let mut next = Box::new(view.guess.clone());
    let mut after = |prover: &mut Prover, mv: Move| {
        State::clone_from(&mut next, &view.guess);
        thinker.runner.play(&mut next, mv)?;
        prover.search_whole(thinker, &next, trial, budget)
    };
    for &mv in &view.moves {
        match after(&mut winning, mv)? {
            Proof::Within(_) => return Ok(Some(vec![mv])),
            Proof::Never => {}
            Proof::NotWithin(_) => return Ok(None),
        }
    }
    let mut drawing = Vec::new();
    for &mv in view.moves.iter().filter(|_| winning.met_draw) {
        match after(&mut losing, mv)? {
            Proof::Within(_) => {}
            Proof::Never => drawing.push(mv),
            Proof::NotWithin(_) => return Ok(None),
        }
    }
    Ok(Some(match drawing.is_empty() {
        true => view.moves.clone(),
        false => drawing,
    }))
}
