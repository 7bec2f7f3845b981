//! Counts sequences of moves, to check a script against another program.

use super::workers::{Jobs, Workers, go_on_if};
use crate::diagnostic::Result;
use crate::engine::{Game, Move, Runner, State};

/// For each legal move, in the order of their texts: the sequences of exactly `depth` moves that
/// begin with it.
pub(crate) fn perft_by_move(
    game: &Game,
    start: &State,
    depth: usize,
    workers: &impl Workers,
) -> Result<Vec<(String, u64)>> {
    let Some(below) = depth.checked_sub(1) else {
        return Ok(Vec::new());
    };
    let mut moves = Vec::new();
    game.runner().moves(start, &mut moves)?;
    let moves = &moves;
    let equip = || {
        let mut runner = game.runner();
        let mut levels = vec![(start.clone(), Vec::new()); below];
        move |place: u64| {
            let mv = moves[place as usize];
            let mut state = start.clone();
            runner.play(&mut state, mv)?;
            Ok((
                game.move_text(start, mv),
                count(&mut runner, &state, &mut levels)?,
            ))
        }
    };
    let mut counts = Vec::new();
    workers.run(Jobs::kept(moves.len() as u64), equip, |found: Result<_>| {
        go_on_if(counts.push_mut(found).is_ok())
    });
    let mut counts = counts.into_iter().collect::<Result<Vec<_>>>()?;
    counts.sort();
    Ok(counts)
}

/// `levels` holds a spare state and list for each move still to be made.
fn count(runner: &mut Runner, state: &State, levels: &mut [(State, Vec<Move>)]) -> Result<u64> {
    let Some(((next, moves), deeper)) = levels.split_first_mut() else {
        return Ok(1);
    };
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
