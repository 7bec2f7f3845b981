use std::fs;

use super::{DUEL, Desk, encodings};

fn desk_with_save() -> Desk {
    let desk = Desk::with_duel();
    desk.play(
        "duel.game+far",
        "let seven = 7\na1-a3\nplace B2? c1\nb3-c3\nsave game.json\n",
    )
    .says("saved 3 moves");
    desk
}

#[test]
fn a_save_outlives_its_script() {
    let desk = desk_with_save();
    desk.write("duel.game", DUEL.replace("queen", "nonsense"));
    desk.run_with(
        &[],
        "load game.json\nundo all\nexpect legal a1-a3\nexpect seven == 7\n",
    )
    .says("until you `reload`");
    fs::remove_file(desk.path("duel.game")).unwrap();
    desk.run_with(&[], "load game.json\nnew\nchange reach = king\n")
        .says("the rules are changed");
    desk.run(&["replay", "game.json"])
        .says("1. red a1-a3")
        .prints("2. blue place B? c1");
}

#[test]
fn a_bad_save_is_refused_with_the_cause() {
    let desk = desk_with_save();
    let save = desk.read("game.json");
    for (text, cause) in [
        (save[..save.len() / 2].to_owned(), "is cut off"),
        (String::new(), "is empty"),
        (save.replace("a1-a3", "a1-a2"), "has been altered"),
        (
            save.replace("card > target", "card < target"),
            "has been altered",
        ),
        (
            save.replace("\"version\": 2", "\"version\": 3"),
            "newer opennum",
        ),
        (save.replace("\"seed\":", "\"seed\""), "is damaged at line"),
        ("{\"a\": 1}".to_owned(), "is not a saved game"),
        (DUEL.to_owned(), "is not a saved game"),
    ] {
        desk.write("bad.json", text);
        desk.run(&["replay", "bad.json"]).fails(cause);
        desk.play("game12", "e2-e3\nload bad.json\nhistory\n")
            .fails(cause)
            .prints("(game12, seed 1)\n1. red e2-e3");
    }
}

#[test]
fn a_save_may_pass_through_any_editor() {
    let desk = desk_with_save();
    let plain = desk.run(&["replay", "game.json"]);
    for bytes in encodings(&desk.read("game.json")) {
        desk.write("мои игры/a+b.json", bytes);
        desk.run(&["replay", "мои игры/a+b.json"]).says(&plain.out);
    }
}

#[test]
fn only_a_save_is_replaced() {
    let desk = desk_with_save();
    desk.play("game12", "save game.json\n")
        .says("saved 0 moves");
    desk.play("game12", "save duel.game\n")
        .fails("not a saved game");
    desk.play("game12", "save no/such/folder.json\ne2-e3\n")
        .fails("cannot write")
        .prints("1. red e2-e3");
    assert_eq!(desk.read("duel.game"), DUEL);
}

#[test]
fn a_save_keeps_its_bots() {
    let desk = Desk::with_duel();
    desk.play("duel.game", "bot blue random\nsave a b.json\n")
        .says("saved");
    desk.run_with(&[], "load \"a b.json\"\nb1-c1\n")
        .says("2. blue");
}

#[test]
fn a_save_keeps_the_moves_that_were_taken_back() {
    let desk = Desk::with_duel();
    desk.play(
        "duel.game",
        "bot 1 random\nb3-c3\nundo all\nsave game.json\n",
    )
    .says("saved 0 moves");
    let ran = desk.run_with(&[], "load game.json\nredo all\n");
    ran.says("`redo all` plays again the 3 moves")
        .prints("2. blue b3-c3")
        .prints("3. red");
}

#[test]
fn a_large_seed_survives_a_program_that_reads_numbers_as_floats() {
    let desk = Desk::new();
    for (seed, written) in [
        ("9007199254740991", "9007199254740991"),
        ("9007199254740993", "\"9007199254740993\""),
    ] {
        desk.run_with(&["play", "game19", "--seed", seed], "save a.json\n")
            .says("saved");
        assert!(
            desk.read("a.json")
                .contains(&format!("\"seed\": {written},"))
        );
        desk.run(&["replay", "a.json"])
            .says(&format!("seed {seed})"));
    }
}
