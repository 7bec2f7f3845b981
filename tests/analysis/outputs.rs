//! What the commands write is whole, and costs the user nothing that was there before.

use std::fs;

use super::Desk;

const BRITTLE: &str = r#"game "Brittle" extends game12
    after turn risk { score brittle(turn_number) }
    rhai { fn brittle(turn) { 10 / (4 - turn) } }"#;

impl Desk {
    fn names_in(&self, folder: &str) -> Vec<String> {
        let entries = fs::read_dir(self.0.path().join(folder)).unwrap();
        let mut names: Vec<String> = entries
            .map(|entry| entry.unwrap().file_name().into_string().unwrap())
            .collect();
        names.sort();
        names
    }
}

#[test]
fn a_failed_run_leaves_the_old_files_and_no_others() {
    let desk = Desk::new()
        .with("brittle.game", BRITTLE)
        .with("old.csv", "rows")
        .with("old.html", "page");
    for command in ["simulate brittle.game", "compare game13 brittle.game"] {
        desk.refuses(
            &format!("{command} --games 3 --csv old.csv --html old.html"),
            1,
            "stopped game 1",
        );
        desk.refuses(
            &format!("{command} --games 3 --csv new.csv"),
            1,
            "stopped game 1",
        );
    }
    assert_eq!(
        [desk.read("old.csv"), desk.read("old.html")],
        ["rows", "page"]
    );
    assert_eq!(desk.names_in("."), ["brittle.game", "old.csv", "old.html"]);
}

/// The script fails as soon as it is played, so any other refusal came before the run.
#[cfg(unix)]
#[test]
fn a_link_is_refused_before_the_run() {
    let desk = Desk::new()
        .with("brittle.game", BRITTLE)
        .with("precious", "mine");
    for kind in ["csv", "html"] {
        for target in ["precious", "absent"] {
            let link = format!("to-{target}.{kind}");
            std::os::unix::fs::symlink(target, desk.0.path().join(&link)).unwrap();
            desk.refuses(
                &format!("simulate brittle.game --{kind} {link}"),
                1,
                "symbolic link",
            );
        }
    }
    assert_eq!(desk.read("precious"), "mine");
    assert!(!desk.0.path().join("absent").exists());
}

#[cfg(unix)]
#[test]
fn rows_can_still_be_sent_to_a_device() {
    assert!(
        Desk::new()
            .text("simulate game13 --games 2 --csv /dev/null")
            .contains("Verdict: ")
    );
}

#[test]
fn two_outputs_cannot_share_a_file_however_it_is_spelt() {
    let desk = Desk::new().with("brittle.game", BRITTLE);
    fs::create_dir(desk.0.path().join("sub")).unwrap();
    let mut spellings = vec!["out", "./out", "sub/../out", "OUT"];
    #[cfg(unix)]
    {
        std::os::unix::fs::symlink(".", desk.0.path().join("here")).unwrap();
        spellings.push("here/out");
    }
    for spelling in spellings.drain(..) {
        desk.refuses(
            &format!("simulate brittle.game --csv out --html {spelling}"),
            2,
            "both name the file",
        );
    }
    desk.refuses(
        "simulate brittle.game --csv kept --save kept",
        1,
        "it is a folder",
    );
    desk.text("simulate game13 --games 2 --csv out --html sub/out");
}

#[test]
fn saves_never_replace_other_games() {
    let desk = Desk::new();
    let keep = |game: &str| desk.text(&format!("simulate {game} --games 1 --seed 1 --save kept"));
    keep("game13");
    let first = desk.read("kept/seed1-game1.json");
    fs::write(desk.0.path().join("kept/seed1-game1-2.json"), "notes").unwrap();
    for game in ["game17", "game13 --bots greedy", "game13", "game17"] {
        keep(game);
    }
    assert_eq!(
        desk.names_in("kept"),
        ["-2", "-3", "-4", ""].map(|suffix| format!("seed1-game1{suffix}.json"))
    );
    assert_eq!(
        [
            desk.read("kept/seed1-game1.json"),
            desk.read("kept/seed1-game1-2.json")
        ],
        [&*first, "notes"]
    );
    assert!(desk.read("kept/seed1-game1-3.json").contains("game17"));
}

#[test]
fn no_seed_is_rounded_by_its_reader() {
    let desk = Desk::new();
    let exact = (1_u64 << 53) - 1;
    assert_eq!(
        desk.json(&format!("simulate game13 --games 1 --seed {exact}"))["seed"],
        exact
    );
    let largest = u64::MAX.to_string();
    let comparison = desk.json(&format!(
        "compare game13 game13 --games 9 --seed {largest} --csv games.csv"
    ));
    assert_eq!(comparison["rule_sets"][1]["seed"], largest);
    // A spreadsheet keeps 15 digits.
    assert!(
        desk.read("games.csv")
            .lines()
            .all(|row| row.split(',').nth(2).unwrap().len() <= 15)
    );
    let survey = desk.json(&format!(
        "solve game13 --deals 2 --seconds 0.001 --seed {exact}"
    ));
    assert_eq!(survey["deals"][0]["seed"], exact);
    assert_eq!(survey["deals"][1]["seed"], (exact + 1).to_string());
}

#[test]
fn threads_leave_no_trace() {
    let desk = Desk::new();
    for command in [
        "simulate game17 --games 200 --json",
        "simulate game17 --games 30 --bots greedy --csv",
        "perft game17 3 --divide",
    ] {
        let [one, many] =
            [1, 7].map(|threads| desk.text(&format!("{command} --seed 1 --threads {threads}")));
        assert_eq!(one, many);
    }
}

/// The first game of the sample would take many minutes. Linux shows when the program has begun to
/// catch the signal.
#[cfg(target_os = "linux")]
#[test]
fn ctrl_c_while_choices_are_sampled_gives_a_report() {
    use std::process::{Command, Stdio};

    let endless = r#"game "Endless"  board 1 x 1  deal one { put 1 on a1 }
        move wait { if (sum n in 0..9999: n * turn_number) > 0 }  end never { draw when no cards }"#;
    let desk = Desk::new().with("endless.game", endless);
    let mut command = Command::new(env!("CARGO_BIN_EXE_opennum"));
    command
        .args(["simulate", "endless.game", "--max-moves", "1000000"])
        .current_dir(desk.0.path());
    let mut child = command.stdout(Stdio::piped()).spawn().unwrap();
    let catches_it = |status: String| {
        let caught = status
            .lines()
            .find_map(|line| line.strip_prefix("SigCgt:"))
            .unwrap();
        u64::from_str_radix(caught.trim(), 16).unwrap() >> (libc::SIGINT - 1) & 1 == 1
    };
    while !catches_it(fs::read_to_string(format!("/proc/{}/status", child.id())).unwrap()) {
        assert_eq!(child.try_wait().unwrap(), None);
        std::thread::yield_now();
    }
    // SAFETY: it takes plain numbers, and the child has not been waited for, so the id is still its
    // own.
    unsafe { libc::kill(child.id() as libc::pid_t, libc::SIGINT) };
    let output = child.wait_with_output().unwrap();
    let report = String::from_utf8(output.stdout).unwrap();
    assert!(
        output.status.success() && report.contains("Stopped after 0 games"),
        "{report}"
    );
}
