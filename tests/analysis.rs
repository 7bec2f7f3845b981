//! The commands that study a game, run as a user runs them.

mod fairness;
mod judging;
mod outputs;
mod russian;
mod teams;

use std::fs;
use std::process::Output;

use assert_cmd::Command;
use serde_json::Value;
use tempfile::TempDir;

const RANDOM_PLAY: &str =
    "this is random play, which misses what takes skill: try --bots normal next";

/// A folder to work in, which also stands in for the home folder.
struct Desk(TempDir);

impl Desk {
    fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    fn with(self, name: &str, text: &str) -> Self {
        fs::write(self.0.path().join(name), text).unwrap();
        self
    }

    fn read(&self, name: &str) -> String {
        fs::read_to_string(self.0.path().join(name)).unwrap()
    }

    fn run(&self, line: &str, input: &str) -> Output {
        let mut command = Command::new(env!("CARGO_BIN_EXE_opennum"));
        command
            .current_dir(self.0.path())
            .env("HOME", self.0.path())
            .args(line.split_whitespace());
        command.write_stdin(input).output().unwrap()
    }

    fn typed(&self, line: &str, input: &str) -> String {
        let output = self.run(line, input);
        assert!(
            output.status.success(),
            "{line}: {}",
            String::from_utf8_lossy(&output.stderr)
        );
        String::from_utf8(output.stdout).unwrap()
    }

    fn text(&self, line: &str) -> String {
        self.typed(line, "")
    }

    fn json(&self, line: &str) -> Value {
        serde_json::from_str(&self.text(&format!("{line} --json"))).unwrap()
    }

    #[track_caller]
    fn refuses(&self, line: &str, status: i32, words: &str) {
        let output = self.run(line, "");
        let message = String::from_utf8_lossy(&output.stderr);
        assert!(
            output.status.code() == Some(status) && message.contains(words),
            "{line}: {:?} {message}",
            output.status
        );
    }
}

#[test]
fn perft_prints_the_count_alone_on_the_last_line() {
    let desk = Desk::new();
    assert_eq!(
        [0, 1, 3].map(|depth| desk.text(&format!("perft breakthrough {depth}"))),
        ["1\n", "22\n", "11132\n"]
    );
    let divided = desk.text("perft breakthrough 2 --divide");
    assert!(
        divided.starts_with("a2-a3: 22\na2-b3: 22\n") && divided.ends_with("\n484\n"),
        "{divided}"
    );
}

#[test]
fn simulate_reports_in_words() {
    insta::assert_snapshot!(
        Desk::new().text("simulate game16 --games 60 --bots greedy,random --swap --seed 1")
    );
}

#[test]
fn json_and_csv_tell_of_the_same_games() {
    let desk = Desk::new();
    let summary = desk.json("simulate game19 --players 3 --games 30 --seed 2 --csv games.csv");
    let table = desk.read("games.csv");
    assert_eq!(
        table,
        desk.text("simulate game19 --players 3 --games 30 --seed 2 --threads 1 --csv")
    );
    let rows: Vec<Vec<&str>> = table
        .lines()
        .skip(1)
        .map(|row| row.split(',').collect())
        .collect();
    assert!(table.starts_with(
        "game,number,seed,result,ending,turn_limit,moves,turns,red_bot,red_outcome,red_score,"
    ));
    let count = |result: &str| rows.iter().filter(|row| row[3] == result).count();
    assert_eq!(summary["games"], rows.len());
    assert_eq!(
        summary["wins"],
        serde_json::json!(["red", "blue", "green"].map(count))
    );
    assert_eq!(summary["draws"], count("draw"));
    assert_eq!(
        summary["moves"],
        rows.iter()
            .map(|row| row[6].parse::<u64>().unwrap())
            .sum::<u64>()
    );
}

#[test]
fn a_strangers_words_stay_words() {
    let desk = Desk::new().with(
        "=sum.game",
        r#"game "<script>alert(1)</script> & Ёж" extends game13"#,
    );
    let table = desk.text("simulate =sum.game --games 5 --csv --html page.html");
    assert!(
        table
            .lines()
            .skip(1)
            .all(|row| row.starts_with("'=sum.game,")),
        "{table}"
    );
    let page = desk.read("page.html");
    assert!(page.contains("<h1>&lt;script&gt;alert(1)&lt;/script&gt; &amp; Ёж</h1>"));
    assert!(
        ["<script", "href=", "src=", "url("]
            .iter()
            .all(|outside| !page.contains(outside))
    );
    assert_eq!(page.matches("class=\"square\"").count(), 64);
}

#[test]
fn a_report_never_replaces_another_kind_of_file() {
    let script = r#"game "Mine" extends game13"#;
    let desk = Desk::new().with("mine.game", script);
    desk.refuses(
        "compare game13 game16 --csv mine.game",
        1,
        "is not a .csv file",
    );
    desk.refuses(
        "simulate game13 --html nowhere/page.html",
        1,
        "there is no folder `nowhere`",
    );
    assert_eq!(desk.read("mine.game"), script);
}

#[test]
fn wrong_usage_has_status_2() {
    let desk = Desk::new();
    desk.refuses(
        "simulate game13 --bots random,random,random",
        2,
        "3 bots, but the game has 2 players",
    );
    desk.refuses("simulate game13 --bots gready", 2, "did you mean `greedy`?");
    desk.refuses("simulate game13 --games 0", 2, "--games");
    desk.refuses("simulate game13 --json --csv", 2, "only one of");
    desk.refuses("simulate game13 --open 3", 2, "--seed");
    desk.refuses("compare game13", 2, "nothing to compare with");
    desk.refuses("solve game13 --seconds 0", 2, "above 0");
}

#[test]
fn notable_games_reopen() {
    let desk = Desk::new();
    let summary = desk.json("simulate game13 --games 20 --seed 3 --save kept");
    let is_blue_win = |game: &&Value| {
        game["reasons"]
            .as_array()
            .unwrap()
            .contains(&"first blue win".into())
    };
    let number = &summary["notable"]
        .as_array()
        .unwrap()
        .iter()
        .find(is_blue_win)
        .unwrap()["number"];
    assert!(
        desk.text(&format!("replay kept/seed3-game{number}.json"))
            .contains("blue wins")
    );
    assert!(
        desk.typed(
            &format!("simulate game13 --seed 3 --open {number}"),
            "history\n"
        )
        .contains("blue wins")
    );
}

#[test]
fn a_failing_hook_names_its_game() {
    let script = r#"game "Brittle" extends game19  change worth = brittle(turn_number)
        rhai { fn brittle(turn) { 10 / (40 - turn) } }"#;
    let desk = Desk::new().with("brittle.game", script);
    desk.refuses("simulate brittle.game --seed 1", 1, "--seed 1 --open 1");
}

#[test]
fn compare_marks_what_is_more_than_noise() {
    insta::assert_snapshot!(
        Desk::new().text("compare game16 --all-variants --games 100 --bots greedy --seed 1")
    );
}

#[test]
fn a_game_does_not_differ_from_itself() {
    let verdict = &Desk::new().json("compare game13 game13 --games 50")["verdict"];
    assert_eq!(
        *verdict,
        format!("no difference is more than noise in 50 games each; {RANDOM_PLAY}")
    );
}

#[test]
fn a_sweep_tries_each_value() {
    let desk = Desk::new();
    let comparison = desk.json("compare game12 --sweep turn_limit=2,4 --games 30 --seed 1");
    let sets = comparison["rule_sets"].as_array().unwrap();
    assert_eq!(
        sets.iter().map(|set| &set["game"]).collect::<Vec<_>>(),
        ["game12, turn_limit = 2", "game12, turn_limit = 4"]
    );
    assert_eq!(sets[0]["moves"], 60);
    assert_eq!(
        comparison["verdict"],
        format!("game12, turn_limit = 4 differs by more than noise; {RANDOM_PLAY}")
    );
    desk.refuses("compare game12 --sweep turn_limt=2,4", 1, "turn_limit");
}

#[test]
fn a_solution_replays_in_the_repl() {
    let desk = Desk::new();
    let solution = desk.text("solve game18+solitaire --seed 1 --seconds 600 --save solved.json");
    let (answer, moves) = solution.split_once('\n').unwrap();
    assert!(answer.starts_with("solved in "), "{answer}");
    assert!(
        desk.typed("play game18+solitaire --seed 1", moves)
            .contains("red wins")
    );
    assert!(desk.text("replay solved.json").contains("red wins"));
}

#[test]
fn strength_gives_the_rulebooks_figures() {
    let desk = Desk::new();
    let [big, small] =
        ["big", "big-on-small"].map(|variant| desk.json(&format!("strength game12+{variant}")));
    assert_eq!(
        [&big, &small].map(|game| [0, 1].map(|seat| &game["seats"][seat]["total"])),
        [[251, 254], [157, 158]]
    );
    let cards = big["seats"][1]["cards"].as_array().unwrap();
    assert_eq!(
        cards.iter().find(|card| card["number"] == 21).unwrap()["strength"],
        16
    );
    insta::assert_snapshot!(desk.text("strength game12+big-on-small"));
}

#[test]
fn strength_follows_the_scripts_own_rule() {
    let desk = Desk::new().with(
        "even.game",
        r#"game "Even" extends game12  change beats(a, b) = (a + b) mod 2 == 0"#,
    );
    assert_eq!(desk.json("strength even.game")["seats"][0]["total"], 16 * 8);
    assert_eq!(desk.json("strength draughts")["seats"][0]["total"], 12 * 12);
    desk.refuses("strength game15", 1, "no move of game15 captures a card");
}
