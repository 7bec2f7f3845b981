//! Follows the manual's pages as a reader would.
//!
//! A block marked `file=NAME` is written to that file, and one marked `append=NAME` is added to it.
//! In a `console` block, `$` begins a command, a prompt begins what is typed to it, and `...`
//! stands for lines left out.

use std::fs::{self, File};
use std::path::Path;

use super::Desk;

fn follow(page: &str) {
    let text = fs::read_to_string(
        Path::new(env!("CARGO_MANIFEST_DIR"))
            .join("docs")
            .join(page),
    )
    .unwrap();
    let desk = Desk::new();
    let mut commands = 0;
    for block in text.replace("\r\n", "\n").split("```").skip(1).step_by(2) {
        let (marks, body) = block.split_once('\n').unwrap();
        match marks.rsplit(' ').next().unwrap().split_once('=') {
            Some(("file", name)) => desk.write(name, body),
            Some(("append", name)) => desk.write(name, desk.read(name) + body),
            _ if marks == "console" => {
                for exchange in format!("\n{body}").split("\n$ opennum").skip(1) {
                    run(&desk, exchange);
                    commands += 1;
                }
            }
            _ => {}
        }
    }
    assert!(commands > 0);
}

fn run(desk: &Desk, exchange: &str) {
    let (arguments, rest) = exchange.split_once('\n').unwrap_or((exchange, ""));
    let mut typed = String::new();
    let mut expected = Vec::new();
    for line in rest.lines().filter(|line| !line.is_empty()) {
        match ["red> ", "blue> ", "красные> ", "синие> ", "opennum> "]
            .iter()
            .find_map(|prompt| line.strip_prefix(prompt))
        {
            Some(command) => typed += &format!("{command}\n"),
            None if line.starts_with("{\"cmd\"") => typed += &format!("{line}\n"),
            None => expected.push(line),
        }
    }
    desk.write(".typed", typed);
    let screen = File::create(desk.path(".screen")).unwrap();
    let mut command = desk.command(&arguments.split_whitespace().collect::<Vec<_>>());
    command
        .stdin(File::open(desk.path(".typed")).unwrap())
        .stdout(screen.try_clone().unwrap())
        .stderr(screen);
    command.status().unwrap();
    let screen = desk.read(".screen");
    let printed: Vec<&str> = screen.lines().filter(|line| !line.is_empty()).collect();
    assert!(
        fits(&expected, &printed),
        "opennum{exchange}\n--- but it printed:\n{screen}"
    );
}

fn fits(expected: &[&str], printed: &[&str]) -> bool {
    match expected.split_first() {
        None => printed.is_empty(),
        Some((&"...", rest)) => (0..=printed.len()).any(|skipped| fits(rest, &printed[skipped..])),
        Some((line, rest)) => printed.first() == Some(line) && fits(rest, &printed[1..]),
    }
}

#[test]
fn the_readme_is_true() {
    follow("../README.md");
}

#[test]
fn the_tutorial_is_true() {
    follow("tutorial.md");
    follow("tutorial.ru.md");
}

#[test]
fn the_reference_pages_are_true() {
    ["repl.md", "testing.md", "protocol.md"]
        .into_iter()
        .for_each(follow);
}

#[test]
fn every_command_has_its_place_in_the_manual() {
    let desk = Desk::new();
    let repl = desk.run_with(&[], "help\n");
    let program = desk.run(&["--help"]);
    for (help, page, before) in [
        (
            repl.out.split_once("Playing").unwrap().1,
            include_str!("../../docs/repl.md"),
            "| `",
        ),
        (
            program.out.split_once("Commands:").unwrap().1,
            include_str!("../../docs/commands.md"),
            "`opennum ",
        ),
    ] {
        let names = help
            .lines()
            .filter_map(|line| line.strip_prefix("  ")?.split(' ').next());
        for name in names.filter(|name| name.starts_with(char::is_alphabetic)) {
            assert!(page.contains(&format!("{before}{name}")), "{name}");
        }
    }
}
