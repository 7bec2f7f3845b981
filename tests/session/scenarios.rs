use std::path::Path;

use super::{DUEL, Desk, encodings};

const SCENARIO: &str = "\
# Сценарий
new ./duel.game
expect moves a1: a1-a2, a1-b2
expect illegal a1-a3
position {
  . B7 .
  . R9 .
  . .  .
}
b2-b3
expect b3 R9, b2 empty
expect result red wins
expect ending wiped
expect count(cards) == 1
";

fn approved() -> Desk {
    let desk = Desk::with_duel();
    desk.write("duel.play", SCENARIO);
    desk.run(&["test"]).fails("`duel.snap` is missing");
    desk.run(&["test", "--update"]).says("updated duel.play");
    desk
}

#[test]
fn a_changed_rule_shows_as_a_diff_until_it_is_accepted() {
    let desk = approved();
    desk.write(
        "duel.game",
        format!("# A comment moves every line.\n{DUEL}"),
    );
    desk.run(&["test"]).says("1 passed, 0 failed");
    desk.write("duel.game", DUEL.replace("R1", "R2"));
    let ran = desk.run(&["test"]);
    assert_eq!(
        ran.prints("\n-  1  R9   R1")
            .prints("\n+  1  R9   R2")
            .prints("0 passed, 1 failed")
            .status,
        1
    );
    desk.run(&["test", "--update"]).says("updated");
    desk.run(&["test", "duel.play"]).says("ok");
}

#[test]
fn update_excuses_no_failed_claim() {
    let desk = approved();
    let snapshot = desk.read("duel.snap");
    for (claim, cause) in [
        ("legal a1-a3", "expected a1-a3 to be legal"),
        ("illegal a1-a2", "but it is legal"),
        ("illegal a1-a9", "no square a9"),
        ("illegal flp a1", "not written like a move"),
        ("legal", "not complete"),
        (
            "moves a1: a1-a2, a1-a3",
            "a1-b2 is also legal, and a1-a3 is not among them",
        ),
        ("moves a1: none", "also legal"),
        ("a1 R8", "but it is R9"),
        ("a1 R9?", "but it is R9"),
        ("a2 R9", "but it is empty"),
        ("a1 empty", "but it is R9"),
        ("turn blue", "it is red's turn"),
        ("scores 1 0", "they are red 0, blue 0"),
        ("result draw", "it is red's turn"),
        ("result red", "not a result"),
        ("ending wiped", "it is red's turn"),
        ("ending won", "no ending `won`"),
        ("count(my cards) == 3", "`count(my cards)` is 2"),
        ("count(my cards)", "neither true nor false"),
    ] {
        desk.write("duel.play", format!("new duel.game\nexpect {claim}\n"));
        desk.run(&["test", "--update"])
            .fails(cause)
            .fails("duel.play:2");
    }
    assert_eq!(desk.read("duel.snap"), snapshot);
}

#[test]
fn testing_nothing_is_a_failure() {
    let desk = Desk::with_duel();
    desk.run(&["test"]).fails("no scenario was found");
    desk.run(&["test", "nowhere"]).fails("no file or folder");
    for (text, cause) in [
        ("# nothing\n", "tests nothing"),
        ("new duel.game\nudno\n", "neither a command"),
        ("new duel.game\nposition {\n", "never closed"),
    ] {
        desk.write("duel.play", text);
        desk.run(&["test", "--update"]).fails(cause);
    }
}

#[test]
fn a_transcript_does_not_depend_on_where_it_is_run() {
    let desk = approved();
    for (index, (scenario, snapshot)) in encodings(SCENARIO)
        .into_iter()
        .zip(encodings(&desk.read("duel.snap")))
        .enumerate()
    {
        let folder = format!("мои игры+{index}");
        desk.write(&format!("{folder}/duel.game"), DUEL);
        desk.write(&format!("{folder}/duel.play"), scenario);
        desk.write(&format!("{folder}/duel.snap"), snapshot);
    }
    desk.run(&["test", desk.path("").to_str().unwrap()])
        .says("9 passed, 0 failed");
}

#[test]
fn a_scenario_writes_nothing_and_reads_only_its_tree() {
    let desk = Desk::with_duel();
    desk.play("duel.game", "save outside.json\n").says("saved");
    for (command, cause) in [
        ("save out.json", "cannot write files"),
        ("record out.play", "cannot write files"),
        ("picture out.svg", "cannot write files"),
        (
            "change reach = queen\nexport out.game",
            "cannot write files",
        ),
        ("resume", "cannot resume"),
        (
            "load ../outside.json",
            "not a file in the folder being tested",
        ),
        ("new ../duel.game", "outside the folder"),
        ("bot 2 hard", "thinks by the clock"),
        ("hint best:10", "thinks by the clock"),
    ] {
        desk.write("tree/a.play", format!("new game12\n{command}\n"));
        desk.run(&["test", "tree", "--update"]).fails(cause);
    }
    assert_eq!(std::fs::read_dir(desk.path("tree")).unwrap().count(), 1);
    assert_eq!(std::fs::read_dir(desk.path("")).unwrap().count(), 3);
    desk.write("tree/a.play", "new ../duel.game\n");
    desk.run(&["test", "tree", "--update", "--allow", "."])
        .says("1 passed");
    desk.run(&["test"]).says("1 passed");
}

#[cfg(unix)]
#[test]
fn links_lead_a_scenario_nowhere() {
    let desk = Desk::new();
    desk.write("private.txt", "a secret");
    desk.write("tree/b.play", "new game12\n");
    for link in ["tree/a.play", "tree/b.snap"] {
        std::os::unix::fs::symlink(desk.path("private.txt"), desk.path(link)).unwrap();
    }
    for arguments in [&["test", "tree"][..], &["test", "tree", "--update"]] {
        let ran = desk.run(arguments);
        ran.fails("symbolic link").prints("0 passed, 2 failed");
        assert!(!ran.out.contains("secret") && !ran.err.contains("secret"));
    }
    assert_eq!(desk.read("private.txt"), "a secret");
}

#[test]
fn coverage_lists_what_was_not_reached() {
    let desk = approved();
    desk.write("other.game", "game \"Other\" extends game19 with points\n");
    let ran = desk.run(&["test", "--coverage"]);
    ran.says("duel.game: 2 of 5 reached\n    not reached: move step\n    not reached: ending stall\n    not reached: variant far\n");
    ran.prints("other.game: 0 of")
        .prints("not reached: pattern rising")
        .prints("not reached: hook points");
}

#[test]
fn the_rulebook_is_covered_in_full() {
    let scripts = Path::new(env!("CARGO_MANIFEST_DIR")).join("scripts");
    let ran = Desk::new().run(&["test", scripts.to_str().unwrap(), "--coverage"]);
    assert_eq!(
        ran.says("10 passed, 0 failed")
            .out
            .matches(" reached\n")
            .count(),
        10
    );
    assert!(!ran.out.contains("not reached"), "{}", ran.out);
}

#[test]
fn a_snapshot_without_its_scenario_is_pointed_out() {
    let desk = approved();
    desk.write("other.snap", "somebody else's");
    std::fs::rename(desk.path("duel.play"), desk.path("duel.paly")).unwrap();
    desk.run(&["test"])
        .fails("`duel.snap` has no scenario `duel.play`");
    desk.write("second.play", "new game12\n");
    let ran = desk.run(&["test", "--update"]);
    assert!(
        ran.status == 0 && ran.err.contains("duel.snap") && !ran.err.contains("other.snap"),
        "{ran:?}"
    );
}
