//! Questions about a game as a whole: how many lines it has, whether it is fair, whether it can be won.

mod comparison;
mod perft;
pub(crate) mod report;
mod simulation;
mod solve;
mod statistics;
mod strength;

pub(crate) use comparison::Comparison;
pub(crate) use perft::perft_by_move;
pub(crate) use simulation::{Plan, Row, Simulation, Summary, Watcher};
pub(crate) use solve::{Answer, Solution, Survey, solve};
pub(crate) use strength::Strength;

use crate::diagnostic::{Error, Result};
use crate::engine::{Game, Move, State};

/// Room for the plain evaluator's recursion under a deep search. Only what is touched is taken.
const STACK_BYTES: usize = 64 << 20;

/// `threads` of 0 is one for each core.
pub(crate) fn thread_pool(threads: usize) -> Result<rayon::ThreadPool> {
    let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).stack_size(STACK_BYTES).build();
    pool.map_err(|error| Error::new(format!("cannot start the threads: {error}")))
}

/// The texts of moves that follow one another from `start`, and the state that they lead to.
fn spell(game: &Game, start: &State, line: &[Move]) -> Result<(Vec<String>, State)> {
    let (mut runner, mut state, mut texts) = (game.runner(), start.clone(), Vec::new());
    for &mv in line {
        texts.push(game.move_text(&state, mv));
        runner.play(&mut state, mv)?;
    }
    Ok((texts, state))
}

/// 1000 as "1,000".
fn thousands(number: u64) -> String {
    let digits = number.to_string();
    let mut text = String::new();
    for (index, digit) in digits.chars().enumerate() {
        if index > 0 && (digits.len() - index).is_multiple_of(3) {
            text.push(',');
        }
        text.push(digit);
    }
    text
}

/// "1 game", "1,000 games".
fn many(number: u64, noun: &str) -> String {
    crate::diagnostic::counted(thousands(number), noun)
}
