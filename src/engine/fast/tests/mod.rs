//! The fast path against its oracle, the plain evaluator.

mod allocations;
mod inventor;

use std::collections::BTreeMap;

use crate::engine::eval::Context;
use crate::engine::play::Play;
use crate::engine::{Game, Recipe, Runner, State, Tally};
use crate::files::{Bundle, built_ins};
use crate::model::{Chance, Layout};

fn built_in(name: &str) -> Game {
    Game::build(&Recipe::parse(name), &Bundle::of("none.game", "")).unwrap()
}

fn script(text: &str) -> crate::diagnostic::Result<Game> {
    Game::build(&Recipe::parse("test.game"), &Bundle::of("test.game", text))
}

/// Every shipped script, alone and with each of its variants.
fn shipped() -> Vec<Game> {
    let with_variants = |game: Game| {
        let variants = game
            .variants()
            .iter()
            .map(|variant| built_in(&format!("{}+{}", game.recipe(), variant.name)));
        variants.chain([game.clone()]).collect::<Vec<_>>()
    };
    built_ins()
        .iter()
        .map(|each| built_in(each.name))
        .flat_map(with_variants)
        .collect()
}

fn runner(game: &Game, portable: bool) -> Runner {
    let mut runner = game.runner();
    if portable {
        runner.fast = game
            .compiled()
            .map(|compiled| compiled.portable_driver(game.shared_rules()));
    }
    runner
}

/// Plays one game on both paths and compares the moves and the state at each step. A whole playout
/// must then arrive where its single steps did. False if the rules pass a limit on the way.
fn agree(game: &Game, seed: u64, most: u32, name: &str) -> bool {
    let mut runner = runner(game, seed % 2 == 1);
    let mut tally = Tally::new(game.rules());
    let Ok(start) = game.start(seed) else {
        return false;
    };
    let mut state = start.clone();
    let mut chance = Chance::new(seed);
    let mut listed = Vec::new();
    runner.deal(&mut state, seed).unwrap();
    assert_eq!(state, start, "{name}");
    for step in 0..most {
        let Ok(mut expected) = game.moves(&state) else {
            return false;
        };
        let at = || {
            format!(
                "{name}\nseed {seed}, step {step}: {}",
                state.layout.text(game.board())
            )
        };
        runner.moves(&state, &mut listed).unwrap();
        expected.sort();
        listed.sort();
        assert_eq!(listed, expected, "{}", at());
        if state.is_over() {
            break;
        }
        let plainly = |mv| {
            let mut next = state.clone();
            let mut context = Context::default();
            Play::new(game.rules(), &mut next, &mut context).play(mv);
            context.settle().ok().map(|()| next)
        };
        let mv = expected[step as usize * 7 % expected.len()];
        let (Some(after), mut next) = (plainly(mv), state.clone()) else {
            return false;
        };
        runner.play(&mut next, mv).unwrap();
        assert!(
            next == after,
            "{} in {}\n{:?}\n{:?}",
            game.move_text(&state, mv),
            at(),
            next.flow,
            after.flow
        );

        let mut random = state.clone();
        let mut one = Tally::new(game.rules());
        if runner
            .playout(&mut random, &mut chance, 1, &mut one)
            .is_err()
        {
            return false;
        }
        let is_drawn =
            |mv: &&crate::engine::Move| mv.to().is_none_or(|to| one.landings[to.index()] == 1);
        assert!(
            expected
                .iter()
                .filter(is_drawn)
                .any(|&mv| plainly(mv).as_ref() == Some(&random)),
            "a random move in {}",
            at()
        );
        state = random;
    }
    let mut whole = start;
    runner
        .playout(&mut whole, &mut Chance::new(seed), most, &mut tally)
        .unwrap();
    assert!(whole == state, "a whole playout of {name}\nseed {seed}");
    true
}

#[test]
fn shipped_scripts_play_alike_on_both_paths() {
    for game in shipped() {
        let name = game.recipe().to_string();
        assert!(game.compiled().is_some(), "{name} has no fast form");
        assert!(
            (0..2).all(|seed| agree(&game, seed, 150, &name)),
            "{name} failed"
        );
    }
}

#[test]
fn generated_scripts_play_alike_on_both_paths() {
    let scripts =
        std::env::var("OPENNUM_GENERATED_SCRIPTS").map_or(400, |count| count.parse().unwrap());
    let mut played = 0;
    for seed in 0..scripts {
        let text = inventor::invent(&mut Chance::new(seed));
        played += u64::from(script(&text).is_ok_and(|game| agree(&game, seed, 25, &text)));
    }
    assert!(
        played > scripts * 2 / 3,
        "only {played} of {scripts} generated scripts could be played"
    );
}

/// Pearson's statistic over the first moves of many playouts, in standard deviations above its
/// mean.
fn bias(game: &Game, state: &State) -> f64 {
    let moves = game.moves(state).unwrap();
    let mut runner = game.runner();
    let mut counts = BTreeMap::new();
    for &mv in &moves {
        let mut next = state.clone();
        runner.play(&mut next, mv).unwrap();
        counts.entry(next.key()).or_insert((0.0, 0.0)).0 += 400.0;
    }
    let mut chance = Chance::new(1);
    let mut tally = Tally::new(game.rules());
    for _ in 0..400 * moves.len() {
        let mut next = state.clone();
        runner
            .playout(&mut next, &mut chance, 1, &mut tally)
            .unwrap();
        counts.get_mut(&next.key()).expect("a legal move").1 += 1.0;
    }
    assert!(counts.len() > 3, "too few moves to tell");
    let statistic: f64 = counts
        .values()
        .map(|(expected, seen): &(f64, f64)| (seen - expected).powi(2) / expected)
        .sum();
    let freedom = counts.len() as f64 - 1.0;
    (statistic - freedom) / (2.0 * freedom).sqrt()
}

#[test]
fn random_play_is_uniform_over_the_distinct_moves() {
    for name in [
        "game11+queen",
        "game12+big",
        "game17+back-jumps",
        "game18",
        "game20",
        "reversi",
        "gomoku",
    ] {
        let game = built_in(name);
        let mut state = game.start(3).unwrap();
        let mut tally = Tally::new(game.rules());
        game.runner()
            .playout(&mut state, &mut Chance::new(3), 8, &mut tally)
            .unwrap();
        assert!(bias(&game, &state) < 4.0, "{name}");
    }
}

#[test]
fn a_move_that_several_rules_offer_is_no_likelier_than_another() {
    let game = script(
        "board 5 x 5  deal one { put 1 on c3 }
         move a { my cards go king to empty }
         move b { my cards go (queen, king, step all up to 2) to empty  if file of target != 2 }
         move c { my cards go king off the far edge }
         end stall { draw when stalled }",
    )
    .unwrap();
    let layout = Layout::parse(
        ". . R2 . . / . . . . . / . . R1 . . / . . . . . / B3 . . . .",
        game.board(),
    )
    .unwrap();
    assert!(bias(&game, &game.start_from(layout, 0).unwrap()) < 4.0);
}
