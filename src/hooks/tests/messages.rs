//! What the author of a broken hook is told.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::super::messages::{HookFailure, HookType};
use super::*;
use crate::words::Language;

fn shown<T: std::fmt::Debug>(
    results: impl IntoIterator<Item = Result<T, Error>>,
    language: Language,
) -> String {
    results
        .into_iter()
        .map(|result| language.error(&result.unwrap_err(), false))
        .collect::<Vec<_>>()
        .join("\n\n")
}

#[test]
fn mistakes_found_when_loading() {
    let texts = [
        "fn f(c) { let total = c.digts.summ(); totl + g(1) }\nfn g(a, b) { a +* b }\nfn h(a) { f(a, a) + a.f() }",
        "fn f(c) { c.digits.sum + c.digits() + c.digits.sum(1) + max(1, 2, 3) }",
        "fn f(c) { if true { let a = 1; } a + game.turn + f }",
        "fn f(c) { c.digits.sort() }",
        "fn f(c) { #{ point: 1, reason: \"\" } }",
        "fn f(c) { 1 }\nfn f(a, b) { 2 }",
        "fn count(c) { c.digits.count(3) }",
        "let bonus = 3;",
        "fn f(c) {\n  let a = 1\n  a\n}",
        "fn f(c) { if true { 1 }\nfn g(c) { max(1, 2 }",
        "fn f(c) { #{ points: 1, reason: “why” } }",
        "fn f(c) { 3 – 1 }",
        "fn f(c) { c.lеn }",
        "fn f(c) { lеt a = 1; a }",
        "Fn f(c) { 1 }",
        "fn f(c) { c.len > 1 and c.len < 5 }",
        "fn f(c) { c.len * 1.5 }",
        "fn f(c) { 1 # one\n}",
        "fn f(c) { if c.len = 3 { 1 } }",
        "fn f(c) { c.digits.map(|d| d) }",
        "fn f(c) { print(c) }",
        "fn f(c) { let new = 'red'; }",
        "fn f(c) { c[0].owner == 'red' }",
        "fn f(c) { \"open }",
        "fn f(c) { 99999999999999999999 }",
        "fn f { 1 }",
        "fn f() { 1 } /* open",
    ];
    insta::assert_snapshot!(shown(texts.map(compile), Language::ENGLISH));
    insta::assert_snapshot!(
        "loading_in_russian",
        shown(texts.map(compile), "ru".parse().unwrap())
    );
}

#[test]
fn mistakes_found_when_running() {
    let inner = call(
        "fn f(n) { g(n) }\nfn g(n) {\n  /* ёж */ 1 / n\n}",
        &[Argument::Number(0)],
    );
    let bodies = [
        "game.at(8, 4).number + 1",
        "game.cards.numbers.sum()",
        "game.at(5, 5).number",
        "c.number",
        "c.digits.number",
        "c.sum()",
        "c.digits[3]",
        "c[0][0]",
        "c[0].number = 1",
        "if c.len { 1 } else { 2 }",
        "for a in c.len { }",
        "2 ** 70",
        "[].max()",
        "\"a\" * 2",
        "throw \"too long a line\"",
        "if c.len > 3 { 1 }",
        "c.digits",
        "#{ score: 1 }",
        "#{ points: true }",
        "loop {}",
    ];
    let results: Vec<_> = [inner].into_iter().chain(bodies.map(run)).collect();
    insta::assert_snapshot!(shown(results.clone(), Language::ENGLISH));
    insta::assert_snapshot!("running_in_russian", shown(results, "ru".parse().unwrap()));
}

/// These rest on what Rhai says in English, so they fail if another version says it otherwise.
#[test]
fn failures_that_rhai_tells_apart_only_by_its_wording() {
    let card = HookType::Card;
    for (body, failure) in [
        ("1 / (c.len - 3)", HookFailure::DividedByZero),
        ("1 % (c.len - 3)", HookFailure::DividedByZero),
        ("2 ** -1", HookFailure::NegativePower),
        ("9223372036854775807 + 1", HookFailure::Overflow),
        ("[9223372036854775807, 1].sum()", HookFailure::Overflow),
        (
            "c[0].rank = 1",
            HookFailure::PropertyChanged {
                name: "rank".into(),
                owner: card,
            },
        ),
        (
            "let m = #{ setter: 1 }; c[0].setter",
            HookFailure::NoSuchProperty {
                name: "setter".into(),
                owner: card,
            },
        ),
    ] {
        assert_eq!(
            run(body).unwrap_err().diagnostics[0].title,
            failure.into(),
            "{body}"
        );
    }
}

#[test]
fn what_a_hook_throws_is_only_text() {
    let fault = &run("throw \"the empty value `()`\"")
        .unwrap_err()
        .diagnostics[0];
    assert_eq!(
        fault.title,
        HookFailure::Threw {
            text: "the empty value `()`".into()
        }
        .into()
    );
    assert_eq!(fault.hint, None);
}

const WORDS: &str = "fn let const if else for in loop break return switch => _ c move game a . ?. len digits sum at push ( ) [ ] \
                     { } #{ ` ${ \" ' \\ # /* */ // , ; : = == + += - ! .. 0 1 я “ \n";

proptest! {
    #![proptest_config(ProptestConfig { cases: 2_000, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn any_text_gets_an_answer_or_a_plain_message(
        words in prop::collection::vec(prop::sample::select(WORDS.split(' ').collect::<Vec<_>>()), 0..8),
        gap in prop::sample::select(["", " "].as_slice()),
    ) {
        for fault in run(&words.join(gap)).err().iter().flat_map(|error| &error.diagnostics) {
            let message = Language::ENGLISH.diagnostic(fault, false);
            prop_assert!(!fault.labels.is_empty() && !message.contains("i64") && !message.contains("::views"), "{message}");
        }
    }
}
