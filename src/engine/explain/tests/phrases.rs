//! Reasons in the words of the rules page.

use super::{position, why};
use crate::engine::{Game, Recipe};
use crate::files::{Bundle, built_ins};
use crate::model::Chance;
use crate::words::Language;

fn game(rules: &str) -> Game {
    let script = format!(
        "game \"t\"\nboard 4 x 4\ndeal d {{ put 1..2 on a1..b1 }}\n{rules}\nend e {{ draw when stalled }}"
    );
    Game::build(&Recipe::parse("t.game"), &Bundle::of("t.game", &script))
        .unwrap_or_else(|error| panic!("{error}"))
}

fn assert_reason(rules: &str, cards: &str, text: &str, wanted: &str) {
    let game = game(rules);
    let reason = why(Language::ENGLISH, &game, &position(&game, cards), text);
    assert!(reason.contains(wanted), "{reason}");
}

#[test]
fn a_definition_that_is_used_twice_is_told_for_the_use_that_fails() {
    let rules = "let few(some_cards) = count(some_cards) < 2\nmove m { my cards go king to empty if few(my cards) and few(enemy cards) }";
    assert_reason(
        rules,
        "a1=R1 c3=B2 c4=B3",
        "a1-a2",
        "your opponent has at least 2 cards on the board",
    );
    assert_reason(
        rules,
        "a1=R1 c3=R2 c4=B3",
        "a1-a2",
        "you have at least 2 cards on the board",
    );
}

#[test]
fn a_denial_is_told_the_right_way_round() {
    for (condition, wanted) in [
        (
            "no enemy cards",
            "your opponent has a card on the board (c3)",
        ),
        (
            "not (any enemy cards)",
            "your opponent has a card on the board (c3)",
        ),
        ("not (no (cards on rank 4))", "there are no cards on rank 4"),
        (
            "every c in cards: c < 5",
            "the number on the card on c3 (that is, 6) is at least 5",
        ),
        (
            "every c in cards: not (c > 5)",
            "the number on the card on c3 (that is, 6) is greater than 5",
        ),
        (
            "not (some n in 2..3: card mod n == 1)",
            "3 leaves a remainder of 1 when divided by 2",
        ),
        ("someone(score > 0)", "every player's score is at most 0"),
        (
            "target on far half",
            "a2 is not on the far half of the board",
        ),
    ] {
        let rules = format!("move m {{ my cards go king to empty if {condition} }}");
        assert_reason(&rules, "a1=R3 c3=B6", "a1-a2", wanted);
    }
}

#[test]
fn a_travel_that_turns_on_the_card_is_told_for_that_card_unless_it_is_unseen() {
    let rules =
        "move m { my cards go (if card == 2 then step diagonals else step ahead) to empty }";
    assert_reason(rules, "a1=R2", "a1-a2", "it moves one square diagonally (");
    assert_reason(
        rules,
        "a1=R1",
        "a1-b2",
        "it moves one square directly forward (",
    );
    assert_reason(rules, "a1=R2?", "a1-a2", "a number which you may not see");
}

#[test]
fn an_ending_without_a_description_says_what_happened() {
    let game =
        game("move m { my cards go king to empty }\nend home { win when any my cards on rank 4 }");
    let mut state = position(&game, "a3=R1 d1=B2");
    let mv = game.find_move(&state, "a3-a4").unwrap().unwrap();
    game.narrate(&mut state, mv).unwrap();
    let told = Language::ENGLISH.say(game.conclusion(&state).unwrap());
    assert!(
        told.starts_with("red wins: red has a card on rank 4 (a4)."),
        "{told}"
    );
}

#[test]
fn no_reason_in_a_shipped_game_quotes_code() {
    for built_in in built_ins() {
        let game = Game::build(&Recipe::parse(built_in.name), &Bundle::of("t.game", "")).unwrap();
        let squares = game.board().names(game.board().squares);
        let mut chance = Chance::new(1);
        let mut state = game.start(1).unwrap();
        while let moves @ [_, ..] = &game.moves(&state).unwrap()[..]
            && chance.below(12) > 0
        {
            let mv = moves[chance.below(moves.len())];
            let legal = game.move_text(&state, mv);
            let other = &squares[chance.below(squares.len())];
            let stray = mv
                .to()
                .map(|to| legal.replace(&game.board().name(to), other));
            for text in [Some(legal), stray].into_iter().flatten() {
                for language in Language::all() {
                    let reason = why(language, &game, &state, &text);
                    let is_about_typing =
                        reason.contains(&format!("`{}", text.split(' ').next().unwrap()));
                    assert!(
                        is_about_typing || !reason.contains(['`', '_', '=', '{']),
                        "{reason}"
                    );
                    assert!(
                        !reason.contains(",,") && !reason.contains(", ("),
                        "{reason}"
                    );
                }
            }
            game.narrate(&mut state, mv).unwrap();
        }
    }
}
