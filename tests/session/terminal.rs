//! The REPL on a real pseudo-terminal.

use std::fs;
use std::process::Command;
use std::time::Duration;

use rexpect::process::Signal;
use rexpect::session::{PtySession, spawn_command};

use super::{DUEL, Desk};

struct Terminal(PtySession);

impl Terminal {
    fn start(mut command: Command) -> Self {
        command.env("NO_COLOR", "1");
        let mut terminal = Self(spawn_command(command, Some(60_000)).unwrap());
        terminal.prompt();
        terminal
    }

    fn open(desk: &Desk, arguments: &[&str]) -> Self {
        Self::start(desk.command(arguments))
    }

    /// Waits until the line editor is reading, and returns what was printed before.
    #[track_caller]
    fn prompt(&mut self) -> String {
        let printed = self.0.exp_string("\u{1b}[?2004h").unwrap();
        self.0.exp_regex(r"(>|\.\.\.) ").unwrap();
        printed
    }

    fn press(&mut self, keys: &str) {
        self.0.send(keys).unwrap();
        self.0.flush().unwrap();
    }

    #[track_caller]
    fn enter(&mut self, keys: &str, answer: &str) -> String {
        self.press(&format!("{keys}\r"));
        let printed = self.prompt();
        assert!(
            printed.contains(answer),
            "no `{answer}` after `{keys}` in:\n{printed}"
        );
        printed
    }

    fn kill(mut self) {
        self.0.process_mut().kill(Signal::SIGKILL).unwrap();
    }
}

#[test]
fn the_board_is_coloured_unless_that_is_turned_off() {
    let desk = Desk::new();
    let mut coloured = spawn_command(desk.command(&["play", "game12"]), Some(60_000)).unwrap();
    assert!(
        coloured
            .exp_string("to move")
            .unwrap()
            .contains("\u{1b}[48;5;")
    );
    assert!(
        !Terminal::open(&desk, &["play", "game12"])
            .enter("board", "R14")
            .contains("\u{1b}[48;5;")
    );
}

#[test]
fn tab_completes_commands_games_variants_files_and_moves() {
    let desk = Desk::with_duel();
    let mut terminal = Terminal::open(&desk, &[]);
    terminal.enter("ne\t game2\t+sol\t", "game20+solitaire");
    terminal.enter("new du\t+f\t", "duel.game+far");
    terminal.enter("a1-c\t", "1. red a1-c3");
    terminal.press("\u{4}");
    terminal.0.exp_eof().unwrap();
}

#[test]
fn lines_typed_ahead_are_all_obeyed() {
    let desk = Desk::new();
    let mut terminal = Terminal::open(&desk, &["play", "game12"]);
    terminal.press("e2-e3\re7-e6\rd2-d3\r");
    assert!(
        terminal
            .0
            .exp_string("3. red d2-d3")
            .unwrap()
            .contains("2. blue e7-e6")
    );
}

#[test]
fn history_is_kept_between_runs() {
    let desk = Desk::new();
    let mut first = Terminal::open(&desk, &["play", "game12"]);
    first.enter("e2-e3", "1. red e2-e3");
    first.kill();
    Terminal::open(&desk, &["play", "game12"]).enter("\u{1b}[A", "1. red e2-e3");
}

#[test]
fn ctrl_c_stops_the_thinking_and_keeps_the_game() {
    let desk = Desk::new();
    let mut terminal = Terminal::open(&desk, &["play", "game12", "--bot", "2=best:600000"]);
    terminal.press("e2-e3\r");
    terminal.0.exp_string("1. red e2-e3").unwrap();
    terminal.press("\u{3}");
    assert!(terminal.prompt().contains("stopped"));
    terminal.enter("auto random 1", "2. blue");
}

#[test]
fn an_edited_script_is_reloaded_and_a_broken_one_is_not() {
    let desk = Desk::with_duel();
    let mut terminal = Terminal::open(&desk, &["play", "duel.game+far"]);
    terminal.enter("play b1-c1, b3-c3, a1-a3, c3-b2", "4. blue");
    desk.write("duel.game", DUEL.replace("= queen", "= quen"));
    terminal.enter("history", "the game is as it was");
    assert!(!terminal.enter("history", "4. blue").contains("error"));
    desk.write("duel.game", DUEL.replace("= queen", "= step all"));
    terminal.enter("a1-a2", "move 3, a1-a3, is no longer legal");
    assert!(!terminal.enter("history", "2. blue").contains("3. red"));
    desk.write("duel.game", DUEL);
    terminal.enter("", "4 moves replayed");
}

#[test]
fn a_failed_hook_is_mended_and_play_goes_on() {
    let desk = Desk::new();
    let script = |divisor| {
        format!(
            "{DUEL}after turn pay {{ score share(count(my cards)) }}\nrhai {{ fn share(n) {{ 6 / {divisor} }} }}\n"
        )
    };
    desk.write("duel.game", script("(n - 1)"));
    let mut terminal = Terminal::open(&desk, &["play", "duel.game"]);
    terminal.enter("b1-c1", "red 6");
    terminal.enter("b3-c3", "error");
    desk.write("duel.game", script("n"));
    terminal.enter("reload", "1 move replayed");
    terminal.enter("b3-c3", "red 3, blue 6");
}

#[test]
fn two_sessions_keep_their_own_games() {
    let desk = Desk::new();
    let [mut one, mut other] =
        ["game12", "game12+queen"].map(|game| Terminal::open(&desk, &["play", game]));
    one.enter("e2-e3", "1. red");
    other.enter("a2-a5", "1. red");
    one.enter("play e7-e6, d2-d3", "3. red");
    one.enter("undo", "took back");
    other.enter("h7-h4", "2. blue");
    one.kill();
    let mut third = Terminal::open(&desk, &["play", "game13"]);
    third.enter("resume", "2. blue e7-e6");
    other.kill();
    Terminal::open(&desk, &[]).enter("resume", "2. blue h7-h4");
}

#[test]
fn a_kill_while_saving_loses_no_move_that_was_shown() {
    let desk = Desk::new();
    for delay in 0..8 {
        let mut terminal = Terminal::open(&desk, &["play", "game12", "--seed", &delay.to_string()]);
        terminal.enter("play e2-e3, e7-e6", "2. blue");
        terminal.enter("save game.json", "saved");
        // One paste, so that it is busy appending to the autosave, rewriting it and saving when it
        // dies.
        terminal.press(&format!(
            "\u{1b}[200~{}\u{1b}[201~\r",
            "auto random 1\nbot 1 off\nsave game.json\n".repeat(30)
        ));
        terminal.0.exp_string("3. red").unwrap();
        std::thread::sleep(Duration::from_millis(delay * 3));
        terminal.kill();
        desk.run(&["replay", "game.json"]).says("2. blue e7-e6");
        desk.run_with(&[], "resume\nhistory\n")
            .says(&format!("seed {delay})"))
            .prints("3. red");
    }
}

#[test]
fn a_torn_last_line_of_an_autosave_is_left_out() {
    let desk = Desk::new();
    let mut terminal = Terminal::open(&desk, &["play", "game12"]);
    for step in ["e2-e3", "e7-e6", "d2-d3"] {
        terminal.enter(step, step);
    }
    terminal.kill();
    let path = fs::read_dir(desk.path(".home/autosave"))
        .unwrap()
        .next()
        .unwrap()
        .unwrap()
        .path();
    let journal = fs::read_to_string(&path).unwrap();
    assert!(
        journal.lines().skip(1).all(|line| line.len() < 40),
        "a move adds only itself"
    );
    fs::write(path, &journal[..journal.len() - 5]).unwrap();
    desk.run_with(&[], "resume\n")
        .says("2. blue e7-e6")
        .prints("red to move");
}

#[test]
fn a_home_that_cannot_be_written_gets_one_message() {
    let desk = Desk::new();
    // A file in the folder's place stops even the superuser.
    desk.write(".home", "");
    let mut terminal = Terminal::open(&desk, &["play", "game12"]);
    assert!(
        terminal
            .enter("e2-e3", "1. red e2-e3")
            .contains("this game is not being saved")
    );
    assert!(!terminal.enter("e7-e6", "2. blue e7-e6").contains("warning"));
    fs::remove_file(desk.path(".home")).unwrap();
    terminal.enter("d2-d3", "3. red");
    terminal.kill();
    desk.run_with(&[], "resume\n").says("3. red d2-d3");
}

#[test]
fn a_full_disk_gets_a_message_and_spoils_no_save() {
    let desk = Desk::new();
    desk.play("game12", "save game.json\n").says("saved");
    let before = desk.read("game.json");
    // A limit on the size of files fails a write half way, as a full disk does.
    let mut shell = Command::new("sh");
    shell.args([
        "-c",
        "trap '' XFSZ; ulimit -f 1; exec \"$0\" play game12",
        env!("CARGO_BIN_EXE_opennum"),
    ]);
    shell
        .current_dir(desk.path(""))
        .env("OPENNUM_HOME", desk.path(".home"))
        .env("TERM", "xterm");
    let mut terminal = Terminal::start(shell);
    terminal.enter("e2-e3", "this game is not being saved");
    terminal.enter("save game.json", "cannot write `game.json`");
    terminal.enter("e7-e6", "2. blue");
    assert_eq!(desk.read("game.json"), before);
}

#[test]
fn an_autosave_outlives_a_bad_edit() {
    // Whether or not play goes on under the bad rules.
    for (afterwards, place) in [("board", "1"), ("b1-a2", "2")] {
        let desk = Desk::with_duel();
        let mut terminal = Terminal::open(&desk, &["play", "duel.game"]);
        terminal.enter("play b1-c1, b3-c3, a1-a2", "3. red");
        desk.write("duel.game", DUEL.replace("= king", "= step diagonals"));
        terminal.enter("", "move 1, b1-c1, is no longer legal");
        terminal.enter(afterwards, "to move");
        terminal.kill();
        desk.write("duel.game", DUEL);
        desk.run_with(&[], format!("resume {place}\n"))
            .says("3. red a1-a2");
    }
}

#[test]
fn undone_moves_survive_a_kill_and_a_new_line_of_play() {
    let desk = Desk::new();
    let mut terminal = Terminal::open(&desk, &["play", "game12"]);
    terminal.enter("play e2-e3, e7-e6, d2-d3, d7-d6, c2-c3", "5. red");
    terminal.enter("undo all", "took back");
    terminal.kill();
    let mut terminal = Terminal::open(&desk, &[]);
    terminal.enter("resume", "5 moves");
    terminal.enter("redo", "1. red e2-e3");
    terminal.enter("undo", "took back");
    terminal.enter("a2-a3", "1. red a2-a3");
    terminal.kill();
    desk.run_with(&[], "resume\n").says("1. red a2-a3");
    desk.run_with(&[], "resume 2\nredo all\n")
        .says("5. red c2-c3");
}

#[test]
fn a_terminal_follows_the_locale_but_files_do_not() {
    let desk = Desk::new();
    let mut command = desk.command(&["play", "game12"]);
    command.env_remove("LANGUAGE").env("LC_ALL", "ru_RU.UTF-8");
    let mut terminal = Terminal::start(command);
    // The terminal's reader takes each byte for a character.
    let bytes = |text: &str| text.bytes().map(char::from).collect::<String>();
    terminal.enter("ход\t e2", &bytes("у красных 3 хода"));
    terminal.enter("picture a", "a.svg");
    assert!(desk.read("a.svg").contains("Capture the zero"));
}

#[test]
fn a_sealed_move_is_wiped_and_cannot_be_recalled() {
    let desk = Desk::new();
    let mut terminal = Terminal::open(&desk, &["play", "goofspiel"]);
    let printed = terminal.enter("bid 13", "blue to choose in secret");
    let (_, screen) = printed.split_once("\u{1b}[2J").unwrap();
    assert!(!screen.contains("bid 13"), "{screen}");
    let recalled = terminal.enter("\u{1b}[Ascore", "turns played");
    assert!(!recalled.contains("bid 13"), "{recalled}");
    terminal.kill();
}
