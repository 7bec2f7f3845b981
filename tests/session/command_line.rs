use std::io::Write;
use std::process::Stdio;

use super::{DUEL, Desk};

#[test]
fn with_no_command_it_says_what_to_type() {
    Desk::new()
        .run_with(&[], "new game12\n")
        .says("new GAME")
        .prints("red to move");
}

#[test]
fn wrong_usage_has_status_2() {
    let desk = Desk::new();
    for arguments in [
        &["play"][..],
        &["fly"],
        &["play", "game12", "--seed", "x"],
        &["play", "game12", "--bot", "easy"],
        &["play", "game12", "--bot", "2=clever"],
        &["play", "game12", "--bot", "3=easy"],
    ] {
        let ran = desk.run(arguments);
        assert_eq!((ran.status, ran.out.as_str()), (2, ""), "{arguments:?}");
    }
}

#[test]
fn a_faulty_script_or_board_has_status_1() {
    let desk = Desk::with_duel();
    desk.write("bad.game", DUEL.replace("= king", "= kong"));
    desk.run(&["play", "gam12"]).fails("did you mean `game12`?");
    desk.run(&["play", "duel.game", "--board", ". ."])
        .fails("the board has 3 ranks");
    desk.run(&["check", "duel.game", "--board", ". ."])
        .fails("the board has 3 ranks");
    desk.run(&["check", "bad.game", "duel.game"])
        .fails("bad.game:3")
        .prints("duel.game: ok");
}

#[test]
fn list_shows_games_with_their_variants() {
    let ran = Desk::new().run(&["list"]);
    ran.says("game20").prints("+notation-signed");
    let rulebook = ran.out.split("Examples").next().unwrap();
    assert_eq!(
        rulebook
            .lines()
            .filter(|line| line.trim_start().starts_with('+'))
            .count(),
        31
    );
}

#[test]
fn completions_name_the_commands() {
    for shell in ["bash", "zsh", "fish", "powershell", "elvish"] {
        Desk::new().run(&["completions", shell]).says("replay");
    }
}

#[test]
fn a_starter_passes_check_and_test_as_it_is() {
    let desk = Desk::with_duel();
    for (file, from) in [
        ("first", None),
        ("мои игры/чёт+нечет.game", None),
        ("queen.game", Some("game12+big+queen")),
        ("turning.game", Some("game19+points")),
        ("child.game", Some("duel.game+far")),
        ("deep/copy.game", Some("duel.game+far")),
    ] {
        let arguments: Vec<&str> = ["new", file]
            .into_iter()
            .chain(from.into_iter().flat_map(|from| ["--from", from]))
            .collect();
        desk.run(&arguments).says("wrote");
        let stem = file.trim_end_matches(".game");
        assert!(
            desk.run(&["check", &format!("{stem}.game")])
                .says(": ok")
                .out
                .ends_with(": ok\n")
        );
        desk.run(&["test", &format!("{stem}.play"), "--update"])
            .says("1 passed, 0 failed");
    }
    desk.run(&["test"]).says("6 passed, 0 failed");
}

#[test]
fn a_starter_replaces_nothing() {
    let desk = Desk::new();
    desk.write("mine.play", "precious");
    desk.run(&["new", "mine.game"]).fails("already exists");
    assert_eq!(desk.read("mine.play"), "precious");
    assert!(!desk.path("mine.game").exists());
}

#[test]
fn a_closed_pipe_ends_the_program_quietly() {
    let desk = Desk::new();
    for (arguments, line) in [
        (&["play", "game12"][..], "board\n"),
        (&["engine"], "{}\n"),
        (&["list"], ""),
    ] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let mut child = desk
            .command(arguments)
            .stdin(Stdio::piped())
            .stdout(writer)
            .stderr(Stdio::piped())
            .spawn()
            .unwrap();
        _ = child
            .stdin
            .take()
            .unwrap()
            .write_all(line.repeat(2_000).as_bytes());
        let output = child.wait_with_output().unwrap();
        assert_eq!(
            (output.status.code(), output.stderr),
            (Some(0), Vec::new()),
            "{arguments:?}"
        );
    }
}

#[test]
fn a_pipe_gets_no_prompt_no_colour_and_no_autosave() {
    let desk = Desk::new();
    let output = assert_cmd::Command::from_std(desk.command(&["play", "game12"]))
        .env("TERM", "dumb")
        .write_stdin("e2-e3\n")
        .unwrap();
    assert!(!output.stdout.iter().any(|byte| b">\x1b".contains(byte)));
    assert!(!desk.path(".home").exists());
}
