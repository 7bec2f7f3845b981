//! `opennum picture`, and the manual's figures that it makes.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

use assert_cmd::Command;
use tempfile::TempDir;

fn picture(folder: &Path, arguments: &[&str]) -> assert_cmd::assert::Assert {
    Command::new(env!("CARGO_BIN_EXE_opennum"))
        .current_dir(folder)
        .arg("picture")
        .args(arguments)
        .assert()
}

fn drawn(folder: &Path, arguments: &[&str]) -> String {
    picture(folder, &[arguments, &["--out", "drawn.svg"]].concat()).success();
    fs::read_to_string(folder.join("drawn.svg")).unwrap()
}

fn refusal(folder: &Path, arguments: &[&str]) -> String {
    String::from_utf8(
        picture(folder, arguments)
            .code(1)
            .get_output()
            .stderr
            .clone(),
    )
    .unwrap()
}

/// Each figure is made by the command in a comment beside it. `UPDATE_PICTURES=1` draws them anew.
#[test]
fn the_figures_of_the_manual_are_current() {
    let docs = Path::new(env!("CARGO_MANIFEST_DIR")).join("docs");
    let folder = TempDir::new().unwrap();
    let mut made = BTreeSet::new();
    for page in fs::read_dir(&docs)
        .unwrap()
        .map(|entry| entry.unwrap().path())
        .filter(|path| path.is_file())
    {
        let text = fs::read_to_string(page).unwrap();
        for command in text.lines().filter_map(|line| {
            line.strip_prefix("<!-- opennum picture ")?
                .strip_suffix(" -->")
        }) {
            let (arguments, file) = command.split_once(" --out ").unwrap();
            let quoted_or_not = arguments.split('"').enumerate();
            let words = quoted_or_not.flat_map(|(at, part)| {
                if at % 2 == 1 {
                    vec![part]
                } else {
                    part.split_whitespace().collect()
                }
            });
            let svg = drawn(folder.path(), &words.collect::<Vec<_>>());
            if std::env::var_os("UPDATE_PICTURES").is_some() {
                fs::write(docs.join(file), &svg).unwrap();
            }
            let kept = fs::read_to_string(docs.join(file))
                .unwrap()
                .replace("\r\n", "\n");
            assert!(
                kept == svg,
                "{file} is out of date: run UPDATE_PICTURES=1 cargo test --test main pictures"
            );
            assert!(text.contains(&format!("]({file})")), "{file} is not shown");
            made.insert(docs.join(file));
        }
    }
    let kept: BTreeSet<_> = fs::read_dir(docs.join("pictures"))
        .unwrap()
        .map(|entry| entry.unwrap().path())
        .filter(|path| path.extension().is_some_and(|ending| ending == "svg"))
        .collect();
    assert_eq!(made, kept);
}

#[test]
fn the_manual_names_each_variant_of_the_ten_games() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let manual = fs::read_to_string(root.join("docs/games.md")).unwrap();
    let sections: Vec<&str> = manual.split("\n## Game ").skip(1).collect();
    assert_eq!(sections.len(), 10);
    for section in sections {
        let script =
            fs::read_to_string(root.join(format!("scripts/game{}.game", &section[..2]))).unwrap();
        let declared = script
            .lines()
            .filter_map(|line| line.strip_prefix("variant ")?.split_whitespace().next());
        let described = section
            .lines()
            .filter_map(|line| line.strip_prefix("| `")?.split('`').next());
        assert_eq!(
            described.collect::<BTreeSet<_>>(),
            declared.collect(),
            "Game {}",
            &section[..2]
        );
    }
}

#[test]
fn positions_that_differ_only_in_face_down_numbers_have_the_same_picture() {
    let folder = TempDir::new().unwrap();
    let [first, second] = ["1", "2"].map(|seed| drawn(folder.path(), &["game19", "--seed", seed]));
    assert_eq!(first, second);
    assert_eq!(first.matches("<polygon fill=\"#d4d4d4\"").count(), 64);
}

#[test]
fn the_last_move_and_its_combination_are_marked() {
    let folder = TempDir::new().unwrap();
    let empty = ". . . . . . . . / ".repeat(6);
    let board = format!("B0 . . . . . . B1 / {empty} R0 . . R31 . . B20 B33");
    let before = drawn(folder.path(), &["game15", "--board", &board]);
    let after = drawn(
        folder.path(),
        &["game15", "--board", &board, "--moves", "d1-f1"],
    );
    let marks = |svg: &str| {
        (
            svg.matches("fill=\"#f7e463\"").count(),
            svg.matches("stroke=\"#0a8a3c\"").count(),
        )
    };
    assert_eq!(
        [marks(&before), marks(&after)],
        [(0, 0), (2, 3 + 2)],
        "two squares; three frames and two bars"
    );
    assert!(
        after.contains("1-2-3") && after.contains("Blue to move"),
        "{after}"
    );
}

#[test]
fn a_title_stays_text() {
    let folder = TempDir::new().unwrap();
    fs::write(
        folder.path().join("a.game"),
        "game \"<script>Ёж & co</script>\u{ffff}\" extends game12",
    )
    .unwrap();
    let svg = drawn(folder.path(), &["a.game"]);
    assert!(
        svg.contains("&lt;script&gt;Ёж &amp; co")
            && !svg.contains("<script")
            && !svg.contains('\u{ffff}'),
        "{svg}"
    );
}

#[test]
fn an_illegal_move_is_explained_and_nothing_is_written() {
    let folder = TempDir::new().unwrap();
    let message = refusal(
        folder.path(),
        &["game12", "--moves", "e2-e3,e7-e5", "--out", "a.svg"],
    );
    assert!(
        message.contains("move 2") && message.contains("e7-e5"),
        "{message}"
    );
    assert!(!folder.path().join("a.svg").exists());
}

#[test]
fn a_script_is_not_overwritten_by_a_slip() {
    let folder = TempDir::new().unwrap();
    for name in ["mine.game", "notes"] {
        fs::write(folder.path().join(name), "precious").unwrap();
        assert!(refusal(folder.path(), &["game12", "--out", name]).contains(".svg"));
        assert_eq!(
            fs::read_to_string(folder.path().join(name)).unwrap(),
            "precious"
        );
    }
}

#[test]
fn only_a_card_that_travels_gets_an_arrow() {
    let folder = TempDir::new().unwrap();
    let arrows = |game, mv| {
        drawn(folder.path(), &[game, "--moves", mv])
            .matches("<polygon fill=\"#4d4020\"")
            .count()
    };
    assert_eq!(
        [arrows("game12", "e2-e3"), arrows("game20", "take b3-b6")],
        [1, 0]
    );
}

#[test]
fn the_repl_a_save_and_a_list_of_moves_give_the_same_picture() {
    let folder = TempDir::new().unwrap();
    let mut repl = Command::new(env!("CARGO_BIN_EXE_opennum"));
    repl.current_dir(folder.path())
        .args(["play", "game15", "--seed", "1"]);
    repl.write_stdin("a2-a4\nsave one.json\nb7-e4\npicture repl.svg\n")
        .assert()
        .success();
    let from_repl = fs::read_to_string(folder.path().join("repl.svg")).unwrap();
    assert_eq!(
        drawn(folder.path(), &["game15", "--moves", "A2 A4, b7e4"]),
        from_repl
    );
    assert_eq!(
        drawn(folder.path(), &["--saved", "one.json", "--moves", "b7-e4"]),
        from_repl
    );
}

#[test]
fn hands_are_counted_but_not_shown() {
    let folder = TempDir::new().unwrap();
    let script = "game \"Hands\" extends game12 pile hand for each player, seen by owner
                  deal hands { each player shuffles (7777, 8888) into my hand }";
    fs::write(folder.path().join("a.game"), script).unwrap();
    let svg = drawn(folder.path(), &["a.game"]);
    assert!(
        svg.contains("Red's hand: 2 cards") && !svg.contains("7777") && !svg.contains("8888"),
        "{svg}"
    );
}

#[test]
fn a_picture_speaks_the_language_of_the_run() {
    let folder = TempDir::new().unwrap();
    let mut command = Command::new(env!("CARGO_BIN_EXE_opennum"));
    command
        .current_dir(folder.path())
        .env("OPENNUM_LANG", "ru")
        .args(["picture", "times-table", "--out", "a.svg"]);
    command.assert().success().stdout("записан файл a.svg\n");
    let svg = fs::read_to_string(folder.path().join("a.svg")).unwrap();
    for words in [
        "Таблица умножения",
        "Ход красных",
        "Счёт: у красных 0, у синих 0.",
        "Стопка «рука» у синих: 3 карты.",
    ] {
        assert!(svg.contains(words), "{words}: {svg}");
    }
}

/// Windows does not take the home folder from the environment.
#[cfg(unix)]
#[test]
fn a_game_in_the_home_folder_is_found_with_the_script_that_it_extends() {
    let home = TempDir::new().unwrap();
    fs::write(
        home.path().join("base.game"),
        "game \"Base\" extends game12",
    )
    .unwrap();
    fs::write(
        home.path().join("mine.game"),
        "game \"At home\" extends \"base.game\"",
    )
    .unwrap();
    let folder = TempDir::new().unwrap();
    let mut command = Command::new(env!("CARGO_BIN_EXE_opennum"));
    command.current_dir(folder.path()).env("HOME", home.path());
    command
        .args(["picture", "~/mine.game+queen", "--out", "a.svg"])
        .assert()
        .success();
    assert!(
        fs::read_to_string(folder.path().join("a.svg"))
            .unwrap()
            .contains("At home")
    );
}

#[test]
fn the_last_move_and_the_result_are_told_in_russian() {
    let folder = TempDir::new().unwrap();
    let board = format!(
        "B0 R5 . . . . . . / {} R0 . . . . . . .",
        ". . . . . . . . / ".repeat(6)
    );
    let mut command = Command::new(env!("CARGO_BIN_EXE_opennum"));
    command.current_dir(folder.path()).env("OPENNUM_LANG", "ru");
    command
        .args([
            "picture", "game12", "--board", &board, "--moves", "b8-a8", "--out", "a.svg",
        ])
        .assert()
        .success();
    let svg = fs::read_to_string(folder.path().join("a.svg")).unwrap();
    let words = regex::Regex::new("<[^>]*>|zero_taken|game12.game")
        .unwrap()
        .replace_all(&svg, "");
    assert!(
        words.contains("она больше") && words.contains("зачётную"),
        "{words}"
    );
    assert!(
        !regex::Regex::new("[A-Za-z]{2}").unwrap().is_match(&words),
        "{words}"
    );
}
