//! A fault in a base game or in the library is laid to the user's own line.

use super::*;

#[test]
fn a_line_that_breaks_the_base_is_the_place_at_fault() {
    let cases = [
        ("change beats(a, b) = a + b", "Mismatch", "a + b"),
        ("change larger(a, b) = a + b", "Mismatch", "a + b"),
        ("change beats(a) = a > 1", "WrongCount", "beats"),
        ("change larger(a) = a > 1", "WrongCount", "larger"),
        ("change king = 3", "Mismatch", "change king = 3"),
        ("change turn_limit = cards", "Mismatch", "cards"),
        (
            "change pattern same { line of 30 cards }\nend e { win when any formed }",
            "LineLength",
            "30",
        ),
        ("drop reach", "Dropped", "reach"),
        ("drop king", "Dropped", "king"),
        ("drop shares_digit", "Dropped", "shares_digit"),
        ("change board 6 x 6", "FigureWidth", "change board 6 x 6"),
        (
            "change board 8 x 8 without a1",
            "OnAHole",
            "change board 8 x 8 without a1",
        ),
        (
            "turn step or capture",
            "NeverOffered",
            "turn step or capture",
        ),
        (
            "change scoring = numbered 99",
            "OverAtOnce",
            "change scoring = numbered 99",
        ),
        (
            "change turn_limit = never",
            "Endless",
            "change turn_limit = never",
        ),
        ("change reach = queen\ndrop end stall", "Endless", "stall"),
        (
            "drop end stall\ndrop end zero_taken",
            "NoEnding",
            "zero_taken",
        ),
    ];
    for (lines, kind, place) in cases {
        assert_told(
            &format!("{EXTENSION}let spare = 1\nafter turn tip {{ score spare * seat }}\n{lines}"),
            &[(kind, place)],
        );
    }
}

#[test]
fn a_misuse_is_not_laid_to_the_change_that_the_base_made() {
    assert_told(
        &format!("{EXTENSION}end mine {{ win when turn_limit }}"),
        &[("Mismatch", "turn_limit")],
    );
}

const BASE: &str = "game \"B\"\nboard 4 x 4\ndeck pack = 1..4\nbefore turn dice { roll 1..6 }\n\
    deal d { each player shuffles pack over own rank 1 }\nmove walk { my cards go king to empty except d3 do score rolled }\n\
    end e { draw when turn_number > 9 or cannot walk }";

#[test]
fn a_users_own_base_is_treated_alike() {
    let told = |line: &str, base| {
        told_of(&[
            (
                "mine.game",
                &format!("game \"M\" extends \"base.game\"\n{line}"),
            ),
            ("base.game", base),
        ])
    };
    for (line, place) in [
        ("change pack = 1..5", "change pack = 1..5"),
        ("change board 5 x 4", "change board 5 x 4"),
        ("change board 3 x 4", "change board 3 x 4"),
        ("drop before turn dice", "dice"),
        ("move hop_on { pass }\ndrop move walk", "walk"),
    ] {
        assert_eq!(
            told(line, BASE)
                .iter()
                .map(|(_, place)| place)
                .collect::<Vec<_>>(),
            [place],
            "{line}"
        );
    }
}

#[test]
fn a_slip_in_the_base_stays_there() {
    let base = BASE.replace("king", "knig");
    let files = Folder(&[
        (
            "mine.game",
            "game \"M\" extends \"base.game\"\nchange board 4 x 5",
        ),
        ("base.game", &base),
    ]);
    let found = crate::inspection::check(&Recipe::parse("mine.game"), &files);
    assert_eq!(
        found
            .iter()
            .map(|fault| fault.place().unwrap().text())
            .collect::<Vec<_>>(),
        ["knig"]
    );
}

#[test]
fn loading_blames_a_deal_as_checking_does() {
    let files = Folder(&[
        (
            "mine.game",
            "game \"M\" extends \"base.game\"\nchange pack = 1..5",
        ),
        ("base.game", BASE),
    ]);
    let fault = Game::build(&Recipe::parse("mine.game"), &files)
        .err()
        .unwrap()
        .diagnostics
        .remove(0);
    let files: Vec<&str> = fault
        .labels
        .iter()
        .map(|(span, _)| span.source.name.as_str())
        .collect();
    assert_eq!(files, ["mine.game", "base.game"]);
}

#[test]
fn a_variant_that_is_asked_for_in_vain_is_told_of() {
    let base = format!(
        "{TABLE}{SHORT}let pay = 1\nmove work {{ do score pay }}\nvariant rich {{ change pay = 3 }}\nvariant poor {{ change pay = 0 }}"
    );
    let told = |mine: &str, child: &str| {
        told_of(&[
            ("mine.game", mine),
            ("child.game", child),
            ("base.game", &base),
        ])
    };
    let overridden = [("Overridden", "rich".to_owned())];
    let child = "game \"C\" extends \"base.game\"\nchange pay = 2";
    assert_eq!(
        told("game \"M\" extends \"child.game\" with rich", child),
        overridden
    );
    assert_eq!(
        told("game \"M\" extends \"base.game\" with rich, poor", ""),
        overridden
    );
    assert_eq!(
        told(
            "game \"M\" extends \"base.game\" with rich\nchange pay = 2",
            ""
        ),
        []
    );
    assert_eq!(
        told(
            "game \"M\" extends \"child.game\" with rich",
            &child.replace("\"\nchange", "\" with rich\nchange")
        ),
        []
    );
}
