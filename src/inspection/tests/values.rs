//! What the checker accepts, and what it then means.

use super::*;
use crate::rules::Query;
use crate::words::Language;

#[test]
fn one_square_among_others_is_a_condition() {
    let cases = [
        ("b1 on empty", true),
        ("own a1 on empty", false),
        ("b1 on empty and a1 on my cards", true),
        ("a1 on empty or a4 on empty", false),
        ("a1 on empty or b1 on empty", true),
        ("not a1 on dark", false),
        ("north of a1 on empty", true),
    ];
    for (condition, holds) in cases {
        let moves = first_moves(&game(&format!("{TABLE}{SHORT}move m {{ if {condition} }}")));
        assert_eq!(moves, [if holds { "m" } else { "pass" }], "{condition}");
    }
    let as_squares = game(&format!(
        "{TABLE}{SHORT}move m {{ pick a1 on empty or b1 on empty or c1 on empty }}"
    ));
    assert_eq!(first_moves(&as_squares), ["m b1", "m c1"]);
}

#[test]
fn a_definition_takes_any_value_that_play_could_give_it() {
    let definitions = "let prime(n) = n > 1 and (every d in 2..n-1: n mod d != 0)\nlet share(n) = 6 / n\nlet row(n) = rank n\n";
    let game = game(&format!(
        "{TABLE}{SHORT}{definitions}move m {{ if prime(2) and not prime(9) and share(0) == 0 }}"
    ));
    assert_eq!(first_moves(&game), ["m"]);
    assert!(matches!(
        game.rules().query("prime(2)"),
        Ok(Query::Condition(_))
    ));
    assert!(matches!(
        game.rules().query("count(row(9))"),
        Ok(Query::Number(crate::rules::ir::Num::Const(0)))
    ));
    assert!(game.rules().query("2..1").is_err() && game.rules().query("rank 9").is_err());
}

#[test]
fn a_deal_is_optional() {
    assert_told(
        &format!("board 1 x 1\nmove throw {{ do roll 1..6 }}\n{SHORT}"),
        &[],
    );
    assert_told(
        &format!("game \"T\"\nboard 4 x 4\n{WALK}{SHORT}"),
        &[("NobodyMoves", "\"T\"")],
    );
}

#[test]
fn endings_are_listed_as_they_are_tried() {
    let changes = ["end one { draw when false }", "end two { draw when false }"]
        .map(String::from)
        .into();
    let game = Game::build(
        &Recipe {
            changes,
            ..Recipe::parse("game12")
        },
        &Bundle::default(),
    )
    .unwrap();
    let listed: Vec<&str> = game
        .rule_texts()
        .iter()
        .filter(|rule| rule.kind == "end")
        .map(|rule| rule.name.as_str())
        .collect();
    assert_eq!(listed, ["two", "one", "zero_taken", "stall"]);
    assert_eq!(listed, game.ending_names());
}

#[test]
fn a_variant_is_found_in_either_unicode_form() {
    let script = format!("{EXTENSION}variant мой {{ change reach = queen }}");
    let game = Game::build(
        &Recipe::parse("mine.game+мои\u{306}"),
        &Folder(&[("mine.game", &script)]),
    )
    .unwrap();
    assert!(game.variants().last().unwrap().chosen);
}

#[test]
fn a_name_in_the_other_alphabet_is_pointed_out() {
    let cases = [
        ("change beats(а, b) = a > b", "Cyrillic letter `а`"),
        ("change beats(a, b) = а > b", "Latin letter `a`"),
        (
            "let сор = 1\nafter turn t { score cop }",
            "Cyrillic letter `с`",
        ),
        ("move ход { pass }\nturn xод", "Cyrillic letter `х`"),
        ("change rеach = queen", "Latin letter `e`"),
    ];
    for (lines, hint) in cases {
        let files = Folder(&[("mine.game", &format!("{EXTENSION}{lines}"))]);
        let error = Game::build(&Recipe::parse("mine.game"), &files)
            .err()
            .unwrap();
        let said = Language::ENGLISH.say(&error.diagnostics[0].hint);
        assert!(said.contains(hint), "{lines}: {said}");
    }
}

#[test]
fn a_binder_is_found_in_the_tree_and_not_in_the_text() {
    let told = |set: &str, expected| {
        assert_told(
            &format!("{TABLE}{SHORT}move m {{ pick one of ({set}) }}"),
            expected,
        )
    };
    told("n in 1..3 where n > 1", &[]);
    told("n in 1..3 where number > 1", &[("Unknown", "n")]);
    told("n in 1..3 where turn_number > 0", &[("UnusedBinder", "n")]);
}
