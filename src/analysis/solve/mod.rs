//! Whether the seat to move can win for certain. The names here are the fields of `solve --json`.

mod forced_win;

use std::sync::atomic::{AtomicBool, Ordering};

use serde::Serialize;

pub(super) use self::forced_win::ForcedWin;
use super::camp::Camp;
use super::json;
use super::lines::spell;
use super::statistics::Share;
use super::workers::{Jobs, Workers, go_on_if};
use crate::bots::{Budget, Exploration, Finish, Thinker, explore};
use crate::diagnostic::{Result, messages};
use crate::engine::{Game, Move, State};

messages! {
    pub(crate) enum Answer {
        Solved,
        Impossible,
        Unknown,
    }
}

#[derive(Serialize)]
pub(crate) struct Solution {
    pub game: String,
    #[serde(serialize_with = "json::seed")]
    pub seed: u64,
    #[serde(serialize_with = "json::in_english")]
    pub answer: Answer,
    /// Those whom `moves` lead to a win.
    #[serde(serialize_with = "json::first_seat_if_any")]
    pub winner: Option<Camp>,
    pub moves: Vec<String>,
    pub positions: u64,
    pub seconds: f64,
    /// The search used what no player may know.
    pub sees_all: bool,
    #[serde(skip)]
    pub to_move: Camp,
    #[serde(skip)]
    pub is_solitaire: bool,
}

/// The answers for many deals.
#[derive(Serialize)]
pub(crate) struct Survey {
    pub solved: Share,
    pub impossible: usize,
    pub unknown: usize,
    pub deals: Vec<Solution>,
}

impl Survey {
    /// `solve_deal` is given each place from 0. Once `stop` is set, the deals that were settled are
    /// summed up.
    pub fn run(
        deals: u64,
        solve_deal: impl Fn(u64) -> Result<Solution> + Sync,
        workers: &impl Workers,
        stop: &AtomicBool,
    ) -> Result<Self> {
        let try_deal = |place| {
            let solution = solve_deal(place)?;
            // A search that was cut short says nothing about its deal.
            let is_cut_short = solution.answer == Answer::Unknown && stop.load(Ordering::Relaxed);
            Ok((!is_cut_short).then_some(solution))
        };
        let mut found = Vec::new();
        workers.run(
            Jobs::kept(deals),
            || &try_deal,
            |solution: Result<_>| {
                go_on_if(found.push_mut(solution).is_ok() && !stop.load(Ordering::Relaxed))
            },
        );
        found
            .into_iter()
            .filter_map(Result::transpose)
            .collect::<Result<_>>()
            .map(Self::new)
    }

    fn new(deals: Vec<Solution>) -> Self {
        let count = |answer| deals.iter().filter(|deal| deal.answer == answer).count();
        let solved = Share::new(count(Answer::Solved) as u64, deals.len() as u64);
        Self {
            solved,
            impossible: count(Answer::Impossible),
            unknown: count(Answer::Unknown),
            deals,
        }
    }
}

/// `seed` is the one that `start` was dealt with.
pub(crate) fn solve(
    game: &Game,
    start: &State,
    seed: u64,
    budget: &mut Budget,
) -> Result<Solution> {
    let to_move = start.to_move();
    let is_solitaire = game.players() == 1;
    let (is_settled, line): (bool, Vec<Move>) = if start.is_over() {
        (true, Vec::new())
    } else if is_solitaire {
        match explore(&mut Thinker::new(game, None), start, budget)? {
            Exploration::Won(line) => (true, line),
            Exploration::Exhausted(_) => (true, Vec::new()),
            Exploration::Unfinished(_) => (false, Vec::new()),
        }
    } else {
        forced_win::search(game, start, budget)?.map_or((false, Vec::new()), |line| (true, line))
    };
    // The answer is read from the moves as they replay, not taken on the search's word.
    let (moves, end) = spell(game, start, &line)?;
    let winner = Finish::of(&end).and_then(Finish::winner);
    let camp_of = |seat| Camp::of(game, seat);
    let answer = match is_settled {
        true if winner.map(camp_of) == Some(camp_of(to_move)) => Answer::Solved,
        true => Answer::Impossible,
        false => Answer::Unknown,
    };
    Ok(Solution {
        game: game.recipe().to_string(),
        seed,
        answer,
        winner: winner.map(camp_of),
        moves,
        positions: budget.steps_taken(),
        seconds: budget.time_taken().as_secs_f64(),
        sees_all: game.has_secrets() || game.has_chance(),
        to_move: camp_of(to_move),
        is_solitaire,
    })
}

#[cfg(test)]
mod tests;
