//! The rules against the manual, on both evaluators.

mod claims;
mod turn_model;

use std::collections::BTreeSet;

use self::claims::Row;
use super::{Game, Move, Probe, Recipe, Runner, State};
use crate::diagnostic::Result;
use crate::files::Bundle;
use crate::syntax::vocabulary;

const MEANINGS: &str = concat!(
    include_str!("meanings.txt"),
    include_str!("sides.txt"),
    include_str!("pieces.txt"),
    include_str!("sequences.txt"),
);

fn build(script: &str, variants: &str) -> Result<Game> {
    Game::build(
        &Recipe::parse(&format!("test.game{variants}")),
        &Bundle::of("test.game", script),
    )
}

/// Plays a move plainly, and holds the fast path to the same moves and the same result.
fn play_on_both(game: &Game, runner: &mut Runner, state: &mut State, mv: Move) {
    legal_on_both(game, runner, state);
    let mut fast = state.clone();
    runner.play(&mut fast, mv).unwrap();
    Probe::new(game).play(state, mv).unwrap();
    assert!(
        fast == *state,
        "the fast path differs:\n{:?}\n{:?}",
        fast.flow,
        state.flow
    );
}

fn legal_on_both(game: &Game, runner: &mut Runner, state: &State) -> Vec<Move> {
    let plain = game.moves(state).unwrap();
    let mut fast = Vec::new();
    runner.moves(state, &mut fast).unwrap();
    assert_eq!(BTreeSet::from_iter(&fast), BTreeSet::from_iter(&plain));
    assert_eq!(fast.len(), plain.len());
    plain
}

#[test]
fn every_word_means_what_the_manual_says() {
    claims::check(MEANINGS);
}

#[test]
fn every_word_and_library_name_has_a_row_that_uses_it() {
    let rows = claims::rows(MEANINGS);
    let library = include_str!("../../../scripts/library.game")
        .lines()
        .filter_map(|line| {
            let (opener, rest) = line.split_once(' ')?;
            rest.split([' ', '('])
                .next()
                .filter(|_| ["let", "deck", "pattern", "pile"].contains(&opener))
        });
    let wanted: Vec<&str> = vocabulary::words()
        .map(|word| word.spelling)
        .chain(library)
        .collect();
    let is_about = |row: &Row<'_>, word: &str| {
        row.subject.split(", ").any(|subject| subject == word) && row.uses(word)
    };
    // A word with two meanings needs two rows.
    let lacks_a_row = |word: &&&str| {
        rows.iter().filter(|row| is_about(row, word)).count()
            < wanted.iter().filter(|other| other == word).count()
    };
    let missing: Vec<_> = wanted.iter().filter(lacks_a_row).collect();
    assert!(
        missing.is_empty(),
        "add rows to meanings.txt for {missing:?}"
    );
}

#[test]
fn turns_and_rounds_end_as_the_manual_says() {
    claims::check(include_str!("turns.txt"));
}

#[test]
fn a_position_is_what_can_still_affect_play() {
    claims::check(include_str!("positions.txt"));
}

#[test]
fn chains_and_picks_give_the_right_moves() {
    claims::check(include_str!("moves.txt"));
}

#[test]
fn no_two_legal_moves_share_a_text() {
    let forms = [
        "line of 2 or more cards",
        "line of 1..3 cards along straights",
        "shape (0, 0), (2, 0) every way of cards",
        "shape (0, 0), (1, 1) of cards",
    ];
    for size in ["3 x 1", "4 x 1", "1 x 5", "2 x 2", "3 x 3", "4 x 3"] {
        for wrapping in [
            "",
            "wrapping files",
            "wrapping ranks",
            "wrapping files and ranks",
        ] {
            for (form, condition) in forms
                .iter()
                .zip(["", "if count(picked) > 0"].iter().cycle())
            {
                let script = format!(
                    "board {size} {wrapping}  deal d {{ fill board with 1 }}
                     pattern run {{ line of 2 or more cards }}  pattern other {{ {form} }}
                     move take {{ pick run or other  {condition} }}  end e {{ draw when stalled }}"
                );
                let Ok(game) = build(&script, "") else {
                    assert!(!wrapping.is_empty(), "{script}");
                    continue;
                };
                let state = game.start(1).unwrap();
                let moves = legal_on_both(&game, &mut game.runner(), &state);
                let texts: BTreeSet<String> =
                    moves.iter().map(|&mv| game.move_text(&state, mv)).collect();
                assert_eq!(texts.len(), moves.len(), "{script}\n{texts:?}");
            }
        }
    }
}
