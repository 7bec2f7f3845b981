//! The fast path against its oracle, the plain evaluator.

mod allocations;
mod constructs;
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

/// The benchmarks' scripts, which are written as users write.
const CLUMSY: [&str; 7] = [
    include_str!("../../../../benches/slow/2048.game"),
    include_str!("../../../../benches/slow/go.game"),
    include_str!("../../../../benches/slow/hex.game"),
    include_str!("../../../../benches/slow/lay-by-notation.game"),
    include_str!("../../../../benches/slow/lines-of-action.game"),
    include_str!("../../../../benches/slow/rows-of-21.game"),
    include_str!("../../../../benches/slow/two-distances.game"),
];

/// Every shipped script, alone and with each of its variants, and those of the benchmarks.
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
        .chain(CLUMSY.map(|text| script(text).unwrap()))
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
/// must then arrive where its single steps did. `None` if the rules pass a limit on the way;
/// otherwise, whether the fast path did without the plain evaluator.
fn agree(game: &Game, seed: u64, most: u32, name: &str) -> Option<bool> {
    let mut runner = runner(game, seed % 2 == 1);
    let mut tally = Tally::new(game.rules());
    let start = game.start(seed).ok()?;
    let mut state = start.clone();
    let mut chance = Chance::new(seed);
    let mut listed = Vec::new();
    runner.deal(&mut state, seed).unwrap();
    assert_eq!(state, start, "{name}");
    for step in 0..most {
        let mut expected = game.moves(&state).ok()?;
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
        let (after, mut next) = (plainly(mv)?, state.clone());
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
        runner.playout(&mut random, &mut chance, 1, &mut one).ok()?;
        let is_drawn =
            |mv: &&crate::engine::Move| mv.to().is_none_or(|to| one.landings[to.index()] == 1);
        let mut outcomes = expected.iter().filter(is_drawn).map(|&mv| plainly(mv));
        if !outcomes
            .clone()
            .any(|after| after.as_ref() == Some(&random))
        {
            // The fast path need not work out a faulty value that nothing goes by.
            assert!(
                outcomes.any(|after| after.is_none()),
                "a random move in {}",
                at()
            );
            return None;
        }
        state = random;
    }
    let mut whole = start;
    runner
        .playout(&mut whole, &mut Chance::new(seed), most, &mut tally)
        .unwrap();
    assert!(whole == state, "a whole playout of {name}\nseed {seed}");
    Some(runner.plain_requests == 0)
}

#[test]
fn shipped_scripts_play_alike_on_both_paths() {
    for game in shipped() {
        let name = game.recipe().to_string();
        for seed in 0..2 {
            assert_eq!(agree(&game, seed, 150, &name), Some(true), "{name}");
        }
    }
}

#[test]
fn the_benchmarks_variants_play_alike_on_both_paths() {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/benches/variants");
    for file in std::fs::read_dir(folder).unwrap() {
        let text = std::fs::read_to_string(file.unwrap().path()).unwrap();
        let game = script(&text).unwrap();
        assert_eq!(agree(&game, 0, 30, &text), Some(true), "{text}");
    }
}

#[test]
fn generated_scripts_play_alike_on_both_paths() {
    let scripts =
        std::env::var("OPENNUM_GENERATED_SCRIPTS").map_or(600, |count| count.parse().unwrap());
    let inventor = inventor::Inventor::new(inventor::PHRASES);
    let mut unseen = constructs::all();
    let mut played = 0;
    let mut left_to_plain = Vec::new();
    for seed in 0..scripts {
        let text = inventor.invent(seed);
        let Ok(game) = script(&text) else { continue };
        if let Some(is_all_fast) = agree(&game, seed, 25, &text) {
            played += 1;
            constructs::strike_out(&mut unseen, game.rules());
            left_to_plain.extend((!is_all_fast).then_some(text));
        }
    }
    assert!(
        played > scripts / 2,
        "only {played} of {scripts} generated scripts could be played"
    );
    assert!(unseen.is_empty(), "no generated script has {unseen:?}");
    assert!(
        left_to_plain.len() as u64 <= played / 100,
        "{}",
        left_to_plain.join("\n\n")
    );
}

#[test]
fn the_count_of_work_does_not_go_by_what_a_runner_remembers() {
    for name in ["game12", "game19+points", "times-table", "chess"] {
        let game = built_in(name);
        let mut runner = game.runner();
        let mut work = |moves| {
            let before = runner.work();
            let (mut state, mut tally) = (game.start(1).unwrap(), Tally::new(game.rules()));
            runner
                .playout(&mut state, &mut Chance::new(1), moves, &mut tally)
                .unwrap();
            runner.work() - before
        };
        let first = work(30);
        assert_eq!(work(30), first, "{name}");
        assert!(work(3) < first / 3, "{name}");
    }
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
