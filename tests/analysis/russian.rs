//! People read the reports in their own language, and programs read the same in any.

use assert_cmd::Command;

use super::Desk;

impl Desk {
    pub(super) fn in_russian(&self, line: &str) -> String {
        let mut command = Command::new(env!("CARGO_BIN_EXE_opennum"));
        command
            .current_dir(self.0.path())
            .env("OPENNUM_LANG", "ru")
            .args(line.split_whitespace());
        String::from_utf8(command.assert().success().get_output().stdout.clone()).unwrap()
    }
}

const PAIR: &str = r#"game "Pair" ru "Пара"  board 2 x 2  deal bare { }
    pattern two { line of 2 my cards }
    move put { put 1 on empty }
    end two { win when any two through it }"#;

#[test]
fn reports_are_in_russian() {
    let desk = Desk::new().with("pair.game", PAIR);
    let commands = [
        "simulate pair.game --games 1021",
        "simulate pair.game --games 42 --bots greedy,random --swap",
        "compare game12 --sweep turn_limit=2,4 --games 31",
        "solve pair.game",
    ];
    let reports = commands.map(|command| desk.in_russian(&format!("{command} --seed 1")));
    insta::assert_snapshot!(reports.join("\n"));
}

#[test]
fn a_page_names_its_language() {
    let desk = Desk::new().with("pair.game", PAIR);
    let command = "simulate pair.game --games 5 --seed 1 --html";
    let page = desk.in_russian(command);
    for part in [
        r#"<html lang="ru">"#,
        "<h1>Пара</h1>",
        ">100,0%<",
        "width:100.00%",
        ": 5 партий</title>",
    ] {
        assert!(page.contains(part), "{part}");
    }
    assert!(desk.text(command).contains(r#"<html lang="en">"#));
}

#[test]
fn json_and_csv_are_the_same_in_any_language() {
    let desk = Desk::new().with("pair.game", PAIR);
    let commands = [
        "simulate pair.game --games 9 --json",
        "simulate pair.game --games 9 --csv",
        "compare game12 --sweep turn_limit=2,4 --games 9 --json",
        "strength game12 --json",
    ];
    for command in commands.map(|command| format!("{command} --seed 1")) {
        assert_eq!(desk.in_russian(&command), desk.text(&command));
    }
    assert!(
        desk.in_russian("solve pair.game --json")
            .contains(r#""answer":"solved""#)
    );
}
