//! Scripts made to exhaust time, memory or the stack. Each runs with 1 GB of memory, a 2 MB stack
//! and 64 threads.

use std::fs;
use std::process::Command;

const HEADER: &str = "game \"Mine\" extends game12\n";

/// Runs `opennum ARGUMENTS` beside some files, and gives its status and messages.
fn run(arguments: &str, files: &[(String, String)]) -> (Option<i32>, String) {
    let folder = tempfile::tempdir().unwrap();
    files
        .iter()
        .for_each(|(name, text)| fs::write(folder.path().join(name), text).unwrap());
    let line = format!("ulimit -v 1000000 2>/dev/null; ulimit -s 2048; exec \"$0\" {arguments}");
    let mut command = Command::new("sh");
    // As on a machine of 32 cores, where glibc would allow this many heaps.
    command
        .env("RAYON_NUM_THREADS", "64")
        .env("GLIBC_TUNABLES", "glibc.malloc.arena_test=256");
    command
        .args(["-c", &line, env!("CARGO_BIN_EXE_opennum")])
        .current_dir(folder.path())
        .env_remove("CLICOLOR_FORCE");
    let output = command.output().unwrap();
    let messages = String::from_utf8(output.stderr).unwrap();
    assert!(
        messages.len() < 60_000,
        "{} bytes of messages",
        messages.len()
    );
    (output.status.code(), messages)
}

fn check(rules: &str) -> (Option<i32>, String) {
    run(
        "check mine.game",
        &[("mine.game".to_owned(), format!("{HEADER}{rules}\n"))],
    )
}

fn numbered(count: usize, line: impl Fn(usize) -> String) -> String {
    (0..count).map(line).collect()
}

fn nested(open: &str, inside: &str, close: &str, depth: usize) -> String {
    [open.repeat(depth), inside.to_owned(), close.repeat(depth)].concat()
}

fn scoring(points: &str) -> String {
    format!("after turn bonus {{ score {points} }}\n")
}

/// `v0` is `first`, and each later definition uses the one before it twice.
fn doubling(first: &str, operator: &str, steps: usize) -> String {
    format!("let v0 = {first}\n")
        + &*numbered(steps, |n| {
            format!("let v{} = v{n} {operator} v{n}\n", n + 1)
        })
}

fn variants(count: usize) -> String {
    numbered(count, |n| {
        format!("variant v{n} {{ change turn_limit = {} }}\n", n + 1)
    })
}

const OPEN_BOARD: &str =
    "change board 16 x 16  change deal army { each player fills own ranks 1..4 with 0 }\n";

macro_rules! cases {
    ($status:literal, $run:ident: $($name:ident: $rules:expr => $message:expr;)*) => {$(
        #[test]
        fn $name() {
            let (status, messages) = $run(&$rules);
            assert!(status == Some($status) && messages.contains($message), "{status:?}: {messages}");
        }
    )*};
}

mod refused {
    use super::*;

    const NESTING: &str = "too many levels of nesting";
    const PARTS: &str = "too many parts in the rules";
    const WORK: &str = "too many units of work";
    const MORE: &str = "the limit is 20 messages at a time";

    cases! { 1, check:
        a_large_file: "#".repeat(1_100_000) => "1 MB";
        deep_brackets: scoring(&nested("(", "1", ")", 400_000)) => NESTING;
        brackets_just_too_deep: scoring(&nested("(", "1", ")", 150)) => NESTING;
        open_brackets: scoring(&"count(".repeat(100_000)) => NESTING;
        deep_blocks: format!("after turn bonus {{ {} }}", nested("if true { ", "score 1", " }", 50_000)) => NESTING;
        deep_actors: format!("after turn bonus {{ {} score 1 }}", "red ".repeat(200_000)) => NESTING;
        deep_turn: format!("turn {}", nested("repeat (", "step", ")", 50_000)) => NESTING;
        deep_hook_braces: format!("rhai {}", nested("{", "", "}", 400_000)) => NESTING;
        deep_hook_comments: format!("rhai {{ {} }}", "/* ".repeat(300_000)) => NESTING;
        long_sum: scoring(&vec!["1"; 100_000].join("+")) => NESTING;
        long_prefixes: scoring(&nested("-", "1", "", 100_000)) => NESTING;
        long_choice: scoring(&nested("if true then 1 else ", "1", "", 40_000)) => NESTING;
        backtracking: scoring(&nested("groups of ", "cards", "", 60)) => "expected `by`";
        long_name: format!("let {} = 1", "x".repeat(900_000)) => "too many letters in a name";
        many_parameters: format!("let f({}x) = 1", numbered(90_000, |n| format!("x{n}, "))) => "too many values in the brackets";
        long_line_with_a_mistake: format!("let x = {} ?", "turn_number, ".repeat(70_000)) => "found `?`";
        long_text_in_a_message: format!("rhai \"{}\"", "x".repeat(900_000)) => "4096";
        many_syntax_errors: "let x = ?\n".repeat(90_000) => MORE;
        many_unknown_changes: numbered(45_000, |n| format!("change value{n} = 1\n")) => MORE;
        many_unknown_names: numbered(30_000, |n| format!("let value{n} = valeu{n}\n")) => MORE;
        long_chain_of_definitions: numbered(40_000, |n| format!("let v{n} = v{}\n", n + 1)) => NESTING;
        doubling_numbers: doubling("score", "+", 60) => PARTS;
        doubling_lists: doubling("1, 2", ",", 60) + "change scoring = numbered v60" => PARTS;
        doubling_squares: doubling("own half on far ranks 1..8 on own (a1..h8)", "except", 60) => PARTS;
        doubling_directions: doubling("(all, (1, 2), (1, 3), (2, 3)) every way", "except", 60) => PARTS;
        doubling_ranges: doubling("0..9999", "on", 60) => PARTS;
        doubling_arguments: format!("let twice(n) = n + n\n{}", scoring(&nested("twice(", "score", ")", 40))) => PARTS;
        doubling_counters: doubling("1", "*", 15) + &*numbered(1_000, |n| format!("counter count{n} = v15\n")) => PARTS;
        copied_blockers: doubling("score", "+", 13)
            + &*format!("change reach = hop ({}ahead) over (cards where v13 > 0)", "if to_move then ahead else back, ".repeat(900)) => PARTS;
        copied_distances: doubling("score", "+", 13)
            + &*format!("change reach = ({}king) exactly v13", "queen, ".repeat(900)) => PARTS;
        long_list: format!("change scoring = numbered ({}0)", "1,".repeat(210_000)) => PARTS;
        huge_range: "change scoring = numbered 0..9000000000000000000" => "too many numbers in a list";
        huge_range_in_play: scoring("count(0..(turn_number * 1000000000000))") => "too many numbers in a list";
        many_variants: variants(101) => "too many variants";
        large_variants: doubling("score", "+", 15) + &*scoring("v15") + &*variants(90) => "too many parts in all the variants";
        large_broken_variants: doubling("score", "+", 15) + &*scoring("v15 + oops") + &*variants(90) => "too many parts in all the variants";
        slow_deals: "deal slow { red scores sum a in 1..1200: sum b in 1..1200: a + b }\n".to_owned() + &*variants(90) => WORK;
        many_moves: numbered(1_001, |n| format!("move wait{n} {{ }}\n")) => "too many `move` rules";
        many_hook_blocks: "rhai{}\n".repeat(140_000) => "too many `rhai` blocks";
        many_dice: format!("before turn dice {{ {} }}", numbered(1_001, |n| format!("roll 1..6 as die{n} "))) => "too many counters and dice";
        many_named_choices: format!("turn {}step", numbered(9, |n| format!("step as choice{n} then "))) => "too many named choices";
        long_step: "change reach = step (1, 17)" => "too many squares in one step";
        long_pattern: format!("pattern row {{ line of {}cards }}", "cards, ".repeat(64)) => "too many parts in a pattern";
        repeats_of_repeats: "turn repeat 1000 times (repeat 1000 times step)" => "too many moves named in a turn";
        repeats_with_a_long_exit: format!("turn repeat 1000 times step until ({}step)", "step or ".repeat(8_000)) => PARTS;
        huge_repeat: "turn repeat 5000 times step" => "too many steps in a turn";
        many_legal_moves: format!("{OPEN_BOARD}move add {{ put one of 0..9999 on empty }}") => "too many moves in a position";
        many_cards_in_piles: "pile stock  after turn flood { shuffle 0..9999 into stock }" => "too many cards in piles";
        nested_sums: scoring("sum a in 0..9999: sum b in 0..9999: sum c in 0..9999: 1") => WORK;
        nested_loops: format!("after turn slow {{ {} }}", nested("for each n in 0..9999 { ", "score 0", " }", 4)) => WORK;
        nested_enemies: format!("players 12\n{}", scoring(&nested("enemy (1 + ", "score", ")", 30))) => WORK;
        nested_looks_ahead: numbered(999, |n| format!("counter count{n}\n"))
            + "move slow { if some a in 0..9999: some b in 0..9999: afterwards(score > 0) }" => WORK;
        long_chains: format!("{OPEN_BOARD}change reach = {}queen", "chain ".repeat(20)) => WORK;
        many_readings: format!("{OPEN_BOARD}pattern row {{ line of 1 or more cards  read 0..9999 }}\n{}", scoring("count(row)")) => WORK;
        many_divisions_of_a_line: format!(
            "{OPEN_BOARD}pattern row {{ line of {}a1..a2 }}\n{}", "0 or more board, ".repeat(60), scoring("count(row)")
        ) => WORK;
        many_hook_calls: scoring("sum a in 0..9999: sum b in 0..9999: slow(a, b)") + "rhai { fn slow(a, b) { a + b } }" => WORK;
        growing_number: "counter size = 2  after turn grow { set size to size * size }" => "a number grows too large";
    }

    #[test]
    fn a_long_chain_of_extends() {
        let link = |n: usize| {
            (
                format!("{n}.game"),
                format!("game \"Link\" extends \"{}.game\"", n + 1),
            )
        };
        let (status, messages) = run("check 0.game", &(0..40).map(link).collect::<Vec<_>>());
        assert!(
            status == Some(1) && messages.contains("too many scripts in a chain"),
            "{messages}"
        );
    }

    #[test]
    fn many_large_files() {
        let files = [
            (
                "mine.game".to_owned(),
                HEADER.to_owned() + &*"rhai \"large.rhai\"\n".repeat(900),
            ),
            ("large.rhai".to_owned(), "// padding\n".repeat(90_000)),
        ];
        let (status, messages) = run("check mine.game", &files);
        assert!(
            status == Some(1) && messages.contains("too many bytes in all the files"),
            "{messages}"
        );
    }

    #[test]
    fn an_endless_repeat() {
        let files = [(
            "mine.game".to_owned(),
            format!("{HEADER}turn repeat (step or capture or unmask)"),
        )];
        for arguments in [
            "check mine.game",
            "simulate mine.game --games 1 --bots random --threads 1",
        ] {
            let (status, messages) = run(arguments, &files);
            assert!(
                status == Some(1) && messages.contains("too many steps in a turn"),
                "{arguments}: {messages}"
            );
        }
    }
}

mod accepted {
    use super::*;

    #[test]
    fn every_thread_at_work() {
        for arguments in [
            "simulate game17 --games 256 --bots greedy",
            "perft game12+queen 2",
            "solve game12 --deals 64 --seconds 0.01",
        ] {
            assert_eq!(run(arguments, &[]), (Some(0), String::new()), "{arguments}");
        }
    }

    #[test]
    fn a_forced_win_as_deep_as_the_solver_looks() {
        let script = r#"game "Patience"  board 1 x 1  deal one { put 1 on a1 }
            move wait { }  end late { win when turn_number >= 1990 and seat == 1 }"#;
        let (status, messages) = run(
            "solve mine.game --seconds 600 --save won.json",
            &[("mine.game".to_owned(), script.to_owned())],
        );
        assert_eq!((status, &*messages), (Some(0), "wrote won.json\n"));
    }

    /// Also plays, since that compiles the rules a second way.
    fn check_and_play(rules: &str) -> (Option<i32>, String) {
        let (status, messages) = run(
            "perft mine.game 1",
            &[("mine.game".to_owned(), format!("{HEADER}{rules}\n"))],
        );
        if status == Some(0) {
            check(rules)
        } else {
            (status, messages)
        }
    }

    cases! { 0, check_and_play:
        many_unused_definitions: numbered(20_000, |n| format!("let value{n} = {n}\n")) => "the limit is 20 messages";
        many_rules: numbered(10_000, |n| format!("after turn bonus{n} {{ score {n} }}\n")) => "";
        many_moves_never_offered: doubling("score", "+", 14) + &*scoring("v14")
            + &*numbered(990, |n| format!("move wait{n} {{ }}\n")) + "turn step or capture or unmask" => "never offers";
        long_comments_in_a_rule: format!("move wait {{ if score {}< 1 }}", "# padding\n".repeat(90_000)) => "";
        deepest_numbers: numbered(95, |n| format!("let v{n} = v{} + 1\n", n + 1)) + "let v95 = seat\n" + &*scoring("v0") => "";
        deepest_conditions: numbered(4, |n| {
            let last = if n == 3 { "to_move".to_owned() } else { format!("can wait{}", n + 1) };
            format!("move wait{n} {{ if {}{last} }}\n", "some n in (1, 1) except 2: ".repeat(190))
        }) => "";
        deepest_blocks: format!("after turn bonus {{ {} }}", nested("for each n in it { ", &format!("score {}", ["score"; 190].join("*")), " }", 95)) => "";
        large_condition: doubling("card > target", "or", 13) + "change beats(a, b) = v13" => "";
        slow_condition: "change beats(a, b) = (sum n in 0..9999: n * a) > b".to_owned()
            + "  deal high { renumber cards except scoring to number * 500 + rank }" => "";
        many_directions: format!("{OPEN_BOARD}change reach = slide ({}all) every way", numbered(256, |n| format!("({}, {}), ", 1 + n / 16, 1 + n % 16))) => "";
        longest_line: "change board 16 x 15 wrapping files and ranks\nchange deal army { each player puts 0 on own a1 }\n".to_owned()
            + "pattern ring { line of 240 board along (1, 1) }  end soon { draw when any ring through a1 and turn_number > 1 }" => "";
    }
}

mod long_games {
    use super::*;

    /// Plays 100,000 moves, and saves, loads and undoes them, in 200 MB.
    fn play_to_the_limit(rules: &str) {
        let script = format!("board 2 x 1  deal d {{ put 1 on a1 }}  move wait {{ }}  {rules}");
        let typed = "auto random 10000\n".repeat(10)
            + "save a.json\nload a.json\nundo 60000\nredo\nundo all\n";
        let folder = tempfile::tempdir().unwrap();
        fs::write(folder.path().join("a.game"), script).unwrap();
        let mut command = assert_cmd::Command::new("sh");
        command.args([
            "-c",
            "ulimit -v 200000 2>/dev/null; exec \"$0\" play a.game",
            env!("CARGO_BIN_EXE_opennum"),
        ]);
        let output = command
            .current_dir(folder.path())
            .write_stdin(typed)
            .output()
            .unwrap();
        assert!(
            output.status.success(),
            "{}",
            String::from_utf8_lossy(&output.stderr)
        );
        let shown = String::from_utf8(output.stdout).unwrap();
        assert!(
            [
                "saved 100000 moves",
                "40001. red wait",
                "took back 40001 moves"
            ]
            .iter()
            .all(|line| shown.contains(line))
        );
    }

    #[test]
    fn with_repetitions_and_the_largest_pile() {
        play_to_the_limit(
            "pile stock  deal full { add 1..9999 to stock }  end e { draw when repetitions > 100000 }",
        );
    }
}
