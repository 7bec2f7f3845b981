//! Variants stack in any order, and only those that the rulebook says clash do.

use serde_json::json;

use super::{Engine, Position, Stack};

fn orders(items: &[&'static str]) -> Vec<Vec<&'static str>> {
    let starting_with = |first: usize| {
        let rest = [&items[..first], &items[first + 1..]].concat();
        orders(&rest)
            .into_iter()
            .map(move |order| [vec![items[first]], order].concat())
    };
    if items.is_empty() {
        vec![Vec::new()]
    } else {
        (0..items.len()).flat_map(starting_with).collect()
    }
}

/// The deal and the position after one move.
fn opening(engine: &mut Engine, game: &str) -> [Position; 2] {
    let dealt = engine.deal(game, 3);
    let next = engine.play(&dealt.moves[dealt.moves.len() / 2]);
    [dealt, next]
}

#[test]
fn the_order_of_variants_does_not_matter() {
    let mut engine = Engine::start();
    for stack in Stack::allowed() {
        let expected = opening(&mut engine, &stack.name());
        for variants in orders(&stack.variants).into_iter().skip(1) {
            let name = Stack { variants, ..stack }.name();
            assert_eq!(opening(&mut engine, &name), expected, "{name}");
        }
    }
}

#[test]
fn a_clash_is_refused_with_both_names() {
    let mut engine = Engine::start();
    for stack in Stack::all().filter(|stack| !stack.clashes().is_empty()) {
        for variants in orders(&stack.variants) {
            let name = Stack { variants, ..stack }.name();
            let error = engine
                .try_ask(&json!({ "cmd": "new", "game": name }))
                .expect_err(&name);
            let is_named = |(a, b): &(&str, &str)| {
                error.contains(&format!("`{a}`")) && error.contains(&format!("`{b}`"))
            };
            assert!(
                error.contains("clash") && stack.clashes().iter().any(is_named),
                "{name}: {error}"
            );
        }
    }
}

#[test]
fn naming_an_included_variant_changes_nothing() {
    let mut engine = Engine::start();
    for (short, long) in [
        ("game11+queen", "+digits-only"),
        ("game19+notation-signed", "+points+big"),
    ] {
        assert_eq!(
            opening(&mut engine, short),
            opening(&mut engine, &format!("{short}{long}"))
        );
    }
}
