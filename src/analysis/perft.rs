//! Counts sequences of moves, to check a script against another program.

use rayon::prelude::*;

use crate::diagnostic::Result;
use crate::engine::{Game, Move, Runner, State};

/// For each legal move, in the order of their texts: the sequences of exactly `depth` moves that begin with it.
pub(crate) fn perft_by_move(game: &Game, start: &State, depth: usize) -> Result<Vec<(String, u64)>> {
    let Some(below) = depth.checked_sub(1) else { return Ok(Vec::new()) };
    let mut moves = Vec::new();
    game.runner().moves(start, &mut moves)?;
    let count_after = |&mv: &Move| {
        let (mut runner, mut state) = (game.runner(), start.clone());
        runner.play(&mut state, mv)?;
        let mut levels = vec![(state.clone(), Vec::new()); below];
        Ok((game.move_text(start, mv), count(&mut runner, &state, &mut levels)?))
    };
    let counts: Vec<Result<(String, u64)>> = moves.par_iter().map(count_after).collect();
    let mut counts = counts.into_iter().collect::<Result<Vec<_>>>()?;
    counts.sort();
    Ok(counts)
}

/// `levels` holds a spare state and list for each move still to be made.
fn count(runner: &mut Runner, state: &State, levels: &mut [(State, Vec<Move>)]) -> Result<u64> {
    let Some(((next, moves), deeper)) = levels.split_first_mut() else { return Ok(1) };
    runner.moves(state, moves)?;
    if deeper.is_empty() {
        return Ok(moves.len() as u64);
    }
    let mut total = 0;
    for &mv in moves.iter() {
        next.clone_from(state);
        runner.play(next, mv)?;
        total += count(runner, next, deeper)?;
    }
    Ok(total)
}
