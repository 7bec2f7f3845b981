//! Descriptions are used only while they can be trusted, and `describe` renews them.

use super::*;
use crate::files::built_ins;
use crate::syntax::tree::Space;
use crate::words::Language;

const SPACES: [Space; 7] = [
    Space::Value,
    Space::Deal,
    Space::Turn,
    Space::Move,
    Space::BeforeTurn,
    Space::AfterTurn,
    Space::End,
];

fn built(recipe: &str, script: &str, typed: &[&str]) -> Game {
    let recipe = Recipe {
        changes: typed.iter().map(|&line| line.to_owned()).collect(),
        ..Recipe::parse(recipe)
    };
    Game::build(&recipe, &Folder(&[("mine.game", script)])).unwrap()
}

/// The names of the stale rules, and then `about`.
fn stale(game: &Game) -> String {
    let rules = game.rules();
    let names = rules.texts.iter().map(|text| text.name.as_str());
    let mut stale: Vec<&str> = names
        .filter(|name| SPACES.iter().any(|&space| rules.is_stale(space, name)))
        .collect();
    stale.extend(rules.is_about_stale().then_some("about"));
    stale.join(" ")
}

#[track_caller]
fn assert_checked(script: &str, expected: &[(&str, &str)]) {
    let told = all_told_of(&[("mine.game", script)]);
    let told: Vec<_> = told.iter().map(|(kind, at)| (*kind, at.as_str())).collect();
    assert_eq!(told, expected, "{script}");
}

fn words(game: &Game, name: &str) -> [String; 2] {
    let rule = game.rule_texts().iter().find(|rule| rule.name == name);
    let text = rule.unwrap().description.clone().unwrap_or_default();
    ["en", "ru"].map(|code| text.in_language(code).clone())
}

#[test]
fn a_change_outdates_whatever_rests_on_it() {
    for (base, lines, expected) in [
        ("game12", "", ""),
        ("game12", "let idle = 1", ""),
        ("game12", "change beats(a, b) = a < b", "capture about"),
        ("game12", "change larger(a, b) = a < b", "capture about"),
        (
            "game12",
            "change beats(a, b) = a < b \"Less.\"",
            "capture about",
        ),
        (
            "game12",
            "change beats(a, b) = a < b about \"New.\"",
            "capture",
        ),
        ("game12", "change reach = king \"The same.\"", ""),
        ("game12", "change reach = knight \"A leap.\"", ""),
        ("game12", "let l = knight change reach = l \"A leap.\"", ""),
        (
            "game12",
            "change reach = knight",
            "reach step capture unmask about",
        ),
        (
            "game12",
            "change king = knight",
            "reach step capture unmask about",
        ),
        (
            "game12",
            "change move step { my cards go rook to empty }",
            "step about",
        ),
        ("game12", "drop end stall", "about"),
        ("game12", "end quick { win when score > 3 }", "about"),
        ("game11", "change board 16 x 4", "army leave about"),
        ("game14", "change combination = same", "strike about"),
        // Its author never varied the anchors, so other words may lean on which they are.
        (
            "game15",
            "change anchors = numbered 1 \"The 1.\"",
            "glide count about",
        ),
        (
            "truffles",
            "change move reroll \"Free.\" { if acorns > 0  do roll 1..6 }",
            "acorns turn about",
        ),
    ] {
        let game = game(&format!("game \"T\" extends {base}\n{lines}"));
        assert_eq!(stale(&game), expected, "{base}: {lines}");
    }
}

#[test]
fn words_that_quote_the_old_number_do_not_lean_on_the_new_description() {
    for (words, expected) in [("Reach 20.", "rich"), ("Reach the goal.", "")] {
        let script = format!(
            "{TABLE}{WALK}let goal = 20 \"It is 20.\"\nend rich \"{words}\" {{ win when score >= goal }}
             variant long {{ change goal = 30 \"It is 30.\" }}"
        );
        assert_eq!(stale(&built("mine.game+long", &script, &[])), expected);
    }
}

#[test]
fn an_author_knows_only_of_the_variants_that_were_asked_for() {
    let script =
        |with| format!("game \"T\" extends game11 {with}\ndescribe move capture \"Mine.\"");
    assert_eq!(
        stale(&built("mine.game+digits-only", &script(""), &[])),
        "capture"
    );
    assert_eq!(stale(&game(&script("with digits-only"))), "");
    // Nor does a translation go with words that its author never saw.
    let script = format!("{EXTENSION}describe reach ru \"Одна клетка.\"");
    assert!(words(&built("mine.game+queen", &script, &[]), "reach")[1].contains("по прямой"));
}

#[test]
fn typed_lines_count_in_their_order() {
    let change = "change beats(a, b) = a < b";
    let describe = "describe move capture \"Less.\"";
    assert_eq!(stale(&built("game12", "", &[change, describe])), "about");
    let game = built("game12", "", &[describe, change]);
    assert_eq!(stale(&game), "capture about");
    assert_eq!(game.rules().stale_typed_topics(), ["move capture"]);
}

#[test]
fn describe_changes_translates_keeps_or_takes_back() {
    let old = words(&game(EXTENSION), "capture");
    let change = "change beats(a, b) = a < b about \"A.\"";
    for (lines, expected) in [
        ("describe move capture \"A\" ru \"Б\"".into(), ["A", "Б"]),
        ("change move capture \"Б\"".into(), ["Б", "Б"]),
        ("describe move capture ru \"Б\"".into(), [&old[0], "Б"]),
        (
            format!("describe move capture ru \"Б\" {change}"),
            ["Б", "Б"],
        ),
        (
            format!("{change} describe move capture as before"),
            [&old[0], &old[1]],
        ),
        (format!("{change} describe move capture \"\""), ["", ""]),
    ] {
        let script = format!("{EXTENSION}{lines}");
        let game = game(&script);
        assert_eq!(words(&game, "capture"), expected, "{lines}");
        assert_eq!(stale(&game), "", "{lines}");
        assert_checked(&script, &[]);
    }
    let game = game(&format!(
        "{EXTENSION}describe game ru \"Т\" describe variant queen \"Q\" describe about de \"Z\""
    ));
    assert_eq!(game.rules().title.all().collect::<Vec<_>>(), ["T", "Т"]);
    assert_eq!(
        game.variants()[0].description.as_ref().unwrap().original,
        "Q"
    );
    assert_eq!(game.rules().about().unwrap().in_language("de"), "Z");
}

#[test]
fn check_points_at_the_changing_line() {
    let line = "change beats(a, b) = a < b";
    assert_checked(&format!("{EXTENSION}{line}"), &[("Descriptions", line)]);
    assert_checked(
        &format!("{EXTENSION}variant v \"V\" {{ {line} }}"),
        &[("Descriptions", line)],
    );
    assert_checked(
        &format!("{EXTENSION}describe move captur \"A\""),
        &[("NothingToDescribe", "captur")],
    );
}

#[test]
fn a_script_may_still_call_things_describe() {
    let script = format!(
        "{TABLE}{SHORT}let describe = king\nmove describe {{ my cards go describe to empty }}
         turn describe\ndescribe describe \"A\"\nvariant v {{ change describe = rook describe describe \"B\" }}"
    );
    assert_eq!(words(&game(&script), "describe")[0], "A");
    assert_eq!(
        words(&built("mine.game+v", &script, &[]), "describe")[0],
        "B"
    );
    let is_item = crate::syntax::starts_definition;
    assert!(is_item("describe move step \"A\"") && is_item("describe about as before"));
    assert!(!is_item("describe") && !is_item("describe e4") && !is_item("describe 5 e4"));
}

#[test]
fn no_shipped_variant_or_starter_has_stale_words() {
    let shipped = built_ins().iter().map(|game| (game.name, ""));
    let starters = Language::all().map(|language| ("mine.game", language.starter()));
    for (name, script) in shipped.chain(starters) {
        for variant in built(name, script, &[]).variants() {
            let recipe = format!("{name}+{}", variant.name);
            assert_eq!(stale(&built(&recipe, script, &[])), "", "{recipe}");
        }
    }
}
