//! Scripts of the first release, under a later one whose library, words and built-in game have
//! their names.

use super::*;
use crate::diagnostic::Result;
use crate::rules::Scripts;

const LATER_LIBRARY: &str = "let bonus = 100\nlet doubled = 2 * bonus\nlet n = 7";

/// `game12` as it may one day be. Of its names, `reach`, `army`, `step`, `stall` and `queen` were
/// released.
const LATER_GAME: &str = "game \"Later\"\nboard 4 x 4\nlet reach = king\nlet wage = 10\ncounter fuel = 20\npile bin\n\
    deal army { each player puts 1 on own a1 }\ndeal extra { roll 30 as luck  add 1 to bin }\n\
    move step { my cards go reach to empty }\nmove rest { if false }\nturn step as spot or rest\n\
    after turn pay { if not can rest { score wage + fuel + luck + count(bin) + doubled + file of spot * 0 } }\n\
    end stall { draw when turn_number > 9 }\nend rich { win when score > 100000 }\n\
    variant lavish { change wage = 1000 }\nvariant queen with lavish { change reach = queen }";

/// What red earns from the later game's own rule: 10 + 20 + 30 + 1 + 200.
const PAY: i64 = 261;

fn build(recipe: &Recipe, lines: &str, is_later_word: fn(&str) -> bool) -> Result<Game> {
    let files = Folder(&[
        ("mine.game", &format!("{EXTENSION}{lines}")),
        ("game12.game", LATER_GAME),
    ]);
    let scripts = Scripts::read("mine.game", &files)?.in_release(LATER_LIBRARY, is_later_word);
    Game::undealt(&scripts, recipe, &mut 0)
}

fn first_score(game: &Game) -> i64 {
    let mut state = game.start(0).unwrap();
    let step = game.find_move(&state, "a1-a2").unwrap().unwrap();
    game.runner().play(&mut state, step).unwrap();
    state.scores()[0]
}

fn score(lines: &str) -> i64 {
    first_score(
        &build(&Recipe::parse("mine.game"), lines, |_| false)
            .unwrap_or_else(|error| panic!("{error}")),
    )
}

#[test]
fn every_kind_of_own_name_wins_over_every_kind_of_later_one() {
    let ways = [
        "let NAME = 5\nafter turn mine { score NAME }",
        "let NAME(a) = a\nafter turn mine { score NAME(5) }",
        "deck NAME = 2, 3\nafter turn mine { score total(NAME) }",
        "pattern NAME { line of 2 cards }\nafter turn mine { score 5 + count(NAME) }",
        "counter NAME = 4\nafter turn mine { add 1 to NAME  score NAME }",
        "pile NAME\nafter turn mine { add 1..5 to NAME  score count(NAME) }",
        "after turn mine { roll 5 as NAME  score NAME }",
        "let twice(NAME) = NAME + NAME\nafter turn mine { score twice(2) + 1 }",
        "after turn mine { score sum NAME in (2, 3): NAME }",
        "after turn mine { for each NAME in (2, 3) { score NAME } }",
        "after turn mine { score total(NAME in 1..5 where NAME > 4) }",
        "rhai { fn NAME(a) { a } }\nafter turn mine { score NAME(5) }",
    ];
    for name in [
        "bonus", "doubled", "n", "wage", "fuel", "bin", "luck", "spot",
    ] {
        for way in ways {
            assert_eq!(score(&way.replace("NAME", name)), PAY + 5, "{name}: {way}");
        }
    }
}

#[test]
fn rules_and_variants_keep_their_own_names() {
    let lines = "deal extra { red score 1 }\nafter turn pay { score 4 }\nmove rest { do score 9 }\n\
        end rich { lose when can rest and turn_number > 5 }\nvariant lavish { after turn tip { score 7 } }";
    assert_eq!(score(lines), PAY + 5);
    let with = |variant: &str| {
        build(
            &Recipe::parse(&format!("mine.game+{variant}")),
            lines,
            |_| false,
        )
        .unwrap()
    };
    assert_eq!(first_score(&with("lavish")), PAY + 12);
    assert_eq!(first_score(&with("queen")), PAY + 5 + 990);
    assert_eq!(
        with("lavish").ending_names(),
        ["rich", "stall", "game12.rich"]
    );
    assert_eq!(with("lavish").move_names(), ["step", "game12.rest", "rest"]);
}

#[test]
fn a_turn_line_of_its_own_takes_the_place_of_a_later_one() {
    let game = build(
        &Recipe::parse("mine.game"),
        "turn step as spot or pass",
        |_| false,
    )
    .unwrap();
    assert!(first_moves(&game).contains(&"pass".to_owned()));
    assert_eq!(first_score(&game), PAY);
}

#[test]
fn a_script_that_does_not_define_a_later_name_can_use_change_and_drop_it() {
    assert_eq!(
        score("after turn mine { score bonus + wage + luck }"),
        PAY + 140
    );
    assert_eq!(score("change bonus = 1\nchange wage = 0"), PAY - 198 - 10);
    assert_eq!(score("drop after turn pay\nafter turn pay { score 3 }"), 3);
    assert_eq!(
        score("let wage = 1\nchange wage = 2\nafter turn mine { score wage }"),
        PAY + 2
    );
}

#[test]
fn a_name_typed_at_the_prompt_wins_too() {
    let changes = ["let bonus = 5", "after turn mine { score bonus }"]
        .map(String::from)
        .into();
    assert_eq!(
        first_score(
            &build(
                &Recipe {
                    changes,
                    ..Recipe::parse("mine.game")
                },
                "",
                |_| false
            )
            .unwrap()
        ),
        PAY + 5
    );
}

#[test]
fn a_later_word_gives_way_but_still_serves_the_library() {
    let is_later: fn(&str) -> bool = |word| ["highest", "seat"].contains(&word);
    for own in [
        "let highest(a, b) = 3\nlet seat = 2",
        "rhai { fn highest(a, b) { 3 } }\ncounter seat = 2",
    ] {
        let lines =
            format!("{own}\nafter turn mine {{ score highest(8, 9) + seat + abs(0 - 40) }}");
        assert_eq!(
            first_score(&build(&Recipe::parse("mine.game"), &lines, is_later).unwrap()),
            PAY + 45
        );
        assert!(build(&Recipe::parse("mine.game"), &lines, |_| false).is_err());
    }
}

#[test]
fn a_released_name_is_still_refused() {
    let cases = [
        ("let reach = 1", "AlreadyDefined"),
        ("let beats = 1", "InLibrary"),
        ("move step { pass }", "AlreadyDefined"),
        ("variant queen { }", "Twice"),
        ("let bonus = 1\nlet bonus = 2", "AlreadyDefined"),
        ("change wage = 1\nlet wage = 2", "AlreadyDefined"),
    ];
    for (lines, kind) in cases {
        let error = build(&Recipe::parse("mine.game"), lines, |_| false)
            .err()
            .unwrap();
        assert_eq!(error.diagnostics[0].title.variant(), kind, "{lines}");
    }
}

#[test]
fn the_copy_of_a_built_in_game_in_a_save_keeps_its_names() {
    let scripts = Scripts::read("game12", &Bundle::default()).unwrap();
    let later = scripts.in_release("let reach = 3\nlet scoring = reach + 1", |_| false);
    let game = Game::undealt(&later, &Recipe::parse("game12"), &mut 0).unwrap();
    assert_eq!(first_moves(&game), first_moves(&super::game(EXTENSION)));
}
