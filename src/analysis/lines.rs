//! Sequences of moves, as text.

use crate::diagnostic::Result;
use crate::engine::{Game, Move, State};

/// The texts of moves that follow one another from `start`, and the state that they lead to.
pub(super) fn spell(game: &Game, start: &State, line: &[Move]) -> Result<(Vec<String>, State)> {
    let mut runner = game.runner();
    let mut state = start.clone();
    let mut texts = Vec::new();
    for &mv in line {
        texts.push(game.move_text(&state, mv));
        runner.play(&mut state, mv)?;
    }
    Ok((texts, state))
}
