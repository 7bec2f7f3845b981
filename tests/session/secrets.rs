//! The secret numbers here have four digits, so they cannot appear by chance.

use super::{Desk, Ran};

const FACE_DOWN: &str = "\
game \"Face down\"
board 3 x 3
deal army { red puts 7771 face down on a1  blue puts 7772 face down on b2  blue puts 5 on c3 }
move step { my cards go king to empty }
end stall { draw when stalled }
change turn_limit = 20
";

const HANDS: &str = "\
game \"Hands\"
board 3 x 3
pile hand for each player, seen by owner
deal hands { red shuffles (5551, 5552, 5553) into my hand  blue shuffles (7771, 7772, 7773) into my hand }
move lay { put one of my hand face down on empty }
end stall { draw when stalled }
";

fn play(script: &str, input: &str) -> (Desk, Ran) {
    let desk = Desk::new();
    desk.write("a.game", script);
    let ran = desk.play("a.game", input);
    assert!(
        !ran.out.contains("777") && !ran.err.contains("777"),
        "{}{}",
        ran.out,
        ran.err
    );
    (desk, ran)
}

#[test]
fn no_command_shows_a_face_down_number() {
    let looks = "board\nposition\nmoves\nscore\nwhy a1-b2\neval cards\neval my cards\nhint\nexpect a1 R1\nexpect b2 B?\n";
    let (desk, ran) = play(
        FACE_DOWN,
        &format!("{looks}a1-a2\nplace R1 c1\nremove b2\nhistory\nrecord a\npicture a\n"),
    );
    ran.fails("but it is R?").prints("drew");
    assert!(!desk.read("a.play").contains("777") && !desk.read("a.svg").contains(">777"));
}

#[test]
fn a_guess_at_a_face_down_number_is_not_confirmed() {
    let desk = Desk::new();
    desk.write("a.game", FACE_DOWN);
    for guess in [
        "expect a1 R777N?",
        "expect any numbered 777N",
        "eval count(numbered 777N)",
    ] {
        let [right, wrong] =
            ["1", "3"].map(|digit| desk.play("a.game", &guess.replace('N', digit)));
        assert_eq!(
            (right.status, right.out),
            (wrong.status, wrong.out),
            "{guess}"
        );
    }
    desk.write(
        "a.play",
        "new a.game\nexpect a1 R7771?\nexpect any numbered 7772\n",
    );
    desk.run(&["test", "--update"]).says("1 passed");
}

#[test]
fn a_bots_hand_is_never_shown() {
    let (_, ran) = play(
        HANDS,
        "bot 2 random\nlay 5551 a1\nhistory\nundo 1\nboard\nmoves\neval my hand\nhint\nexpect moves: none\nredo\n",
    );
    ran.fails("that would show its hand")
        .prints("5552")
        .prints("2. blue lay ? ");
}

#[test]
fn unseen_moves_are_recorded_only_when_the_game_is_over() {
    let (desk, ran) = play(
        HANDS,
        "bot 2 random\nlay 5551 a1\nrecord early\nresign\nrecord late\n",
    );
    ran.fails("played unseen").prints("wrote late.play");
    desk.run(&["test", "--update"]).says("1 passed");
}

#[test]
fn a_hand_and_its_moves_are_in_the_order_of_their_numbers() {
    let desk = Desk::new();
    desk.write("a.game", HANDS.replace("5551, 5552, 5553", "10, 9, 100, 2"));
    desk.play("a.game", "moves a1\n")
        .says("2 9 10 100")
        .prints("lay 2 a1, lay 9 a1, lay 10 a1, lay 100 a1");
}

#[test]
fn a_hand_is_shown_only_on_its_owners_turn() {
    let desk = Desk::new();
    desk.write("a.game", HANDS);
    let ran = desk.play("a.game", "lay 5551 a1\nhistory\n");
    let (before, after) = ran.says("1. red").out.split_once("1. red").unwrap();
    assert!(
        before.contains("5551") && !before.contains("777"),
        "{before}"
    );
    assert!(after.contains("7771") && !after.contains("555"), "{after}");
}

#[test]
fn a_typed_rule_cannot_peek_until_the_game_is_over() {
    let peek = "before turn peek { score number of b2 }\n";
    play(FACE_DOWN, &format!("{peek}a1-a2\n"))
        .1
        .fails("could show a number that is secret");
    play(
        FACE_DOWN,
        "move leap { my open cards go knight to empty  if card > 3 }\n",
    )
    .1
    .says("the rules are changed");
    let desk = Desk::new();
    desk.write("a.game", FACE_DOWN);
    desk.play("a.game", &format!("resign\n{peek}"))
        .prints("the rules are changed");
}
