//! What was written with an earlier release keeps working.

use std::fs;
use std::path::{Path, PathBuf};

use super::Desk;

fn fixture(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR"))
        .join("tests/release-1")
        .join(name)
}

fn desk_with(folder: &str, prefix: &str) -> Desk {
    let desk = Desk::new();
    for entry in fs::read_dir(fixture(folder)).unwrap().map(Result::unwrap) {
        let name = entry.file_name().into_string().unwrap();
        if name.starts_with(prefix) {
            desk.write(
                &name,
                fs::read_to_string(entry.path())
                    .unwrap()
                    .replace("\r\n", "\n"),
            );
        }
    }
    desk
}

#[test]
fn snapshots_pass_in_every_language() {
    let desk = desk_with("scenarios", "");
    desk.run(&["test"]).says("6 passed, 0 failed");
    desk.run(&["test", "--lang", "ru"])
        .says("прошло: 6, не прошло: 0");
}

/// The release's snapshot of the tour, and then today's in each language.
fn tours() -> [Desk; 3] {
    [None, Some("en"), Some("ru")].map(|language| {
        let desk = desk_with("scenarios", "tour");
        if let Some(language) = language {
            desk.run(&["test", "--update", "--lang", language])
                .says("tour.play");
        }
        desk
    })
}

#[test]
fn a_snapshot_passes_when_only_words_or_spaces_change() {
    for desk in tours() {
        let script = desk
            .read("tour.game")
            .replace("Tour", "Trip")
            .replace("The highest score wins.", "Most (of all).");
        desk.write(
            "tour.game",
            script.replace("if fuel > 0", "if fuel > 0 saying \"there is fuel\"")
                + "let idle = 1\n",
        );
        let lines: Vec<String> = desk
            .read("tour.snap")
            .lines()
            .map(|line| line.trim().replace("  ", "\t"))
            .collect();
        desk.write("tour.snap", lines.join("\r\n").replace("\r\n\r\n", "\r\n"));
        desk.run(&["test"]).says("1 passed");
        desk.run(&["test", "--lang", "ru"]).says("прошло: 1");
    }
}

#[test]
fn a_snapshot_fails_when_the_game_changes() {
    for desk in tours() {
        let script = desk.read("tour.game");
        for (rule, changed) in [
            ("puts 5 on a1", "puts 6 on a1"),
            ("score rolled", "score rolled + 1"),
            ("subtract 1 from", "subtract 2 from"),
            ("100..130", "100..131"),
            ("the highest score,", "the lowest score,"),
            ("the highest score,", "the highest score + 1,"),
            (
                "end done",
                "end first { draw when everyone(no my hand) }\nend done",
            ),
            ("one of 1..9", "one of 1..8"),
            ("where total > 20", "where total > 40"),
        ] {
            assert!(script.contains(rule));
            desk.write("tour.game", script.replace(rule, changed));
            assert_eq!(
                desk.run(&["test"])
                    .prints("FAILED")
                    .prints("@ after")
                    .status,
                1,
                "{changed}"
            );
        }
    }
}

#[test]
fn a_snapshot_fails_when_any_of_its_facts_is_edited() {
    for desk in tours() {
        let snapshot = desk.read("tour.snap");
        for (fact, edited) in [
            ("red has 18 moves", "red has 19 moves"),
            ("burn is not legal", "burn is legal"),
            ("2 numbers: 19, 10", "2 numbers: 19, 11"),
            ("\ntrue", "\nfalse"),
            ("\n19 on a2", "\n19 on a3"),
            ("\n. . B? .", "\n. . B7 ."),
            ("2. red burn", "2. red rest"),
            ("goes on: burn or rest", "goes on: burn"),
            ("\nblue to move", "\ngreen to move"),
            ("wins by resignation", "loses by resignation"),
            ("\na draw", "\nred wins"),
        ] {
            assert!(snapshot.contains(fact), "{fact}");
            desk.write("tour.snap", snapshot.replacen(fact, edited, 1));
            assert_eq!(desk.run(&["test"]).status, 1, "{edited}");
        }
    }
}

#[test]
fn saves_of_format_1_still_open() {
    for name in ["dealt", "hooks", "workbench", "names"] {
        let ran = desk_with("saves", name).run(&["replay", &format!("{name}.json")]);
        insta::assert_snapshot!(format!("format_1_{name}"), ran.says("seed").out);
    }
}

#[test]
fn a_save_with_a_move_that_is_now_illegal_opens_and_keeps_every_move() {
    let desk = desk_with("saves", "corrected");
    let ran = desk.run_with(&[], "load corrected.json\nsave again.json\n");
    ran.prints("2. blue a1-a2").prints("red to move");
    assert!(
        ran.status == 0
            && ran
                .err
                .contains("move 3 of the save, b1-c1, is no longer legal: b1-c1 is not legal")
    );
    let moves = |name| {
        serde_json::from_str::<serde_json::Value>(&desk.read(name)).unwrap()["moves"].clone()
    };
    assert_eq!(moves("again.json"), moves("corrected.json"));
    desk.run_with(
        &[],
        "load again.json\nmove right { my cards go step east to empty }\n",
    )
    .prints("4 moves replayed");
    assert!(
        desk.run(&["replay", "again.json"])
            .prints("2. blue")
            .err
            .contains("warning: move 3")
    );
}

#[test]
fn an_autosave_of_format_1_gives_back_even_its_undone_move() {
    let desk = Desk::new();
    desk.write(
        ".home/autosave/1-1.journal",
        fs::read(fixture("saves/undone.journal")).unwrap(),
    );
    desk.run_with(&[], "resume\nredo\n")
        .says("2. blue a7-a4")
        .prints("3. red d2-d4");
}

#[test]
fn a_move_whose_name_was_kept_in_decomposed_form_still_plays() {
    let desk = desk_with("saves", "decomposed");
    desk.run(&["replay", "decomposed.json"]).says("2. blue");
}
