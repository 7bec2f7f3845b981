//! The program as a player and an inventor meet it.

mod command_line;
mod commands;
mod manual;
mod protocol;
mod released;
mod russian;
mod saves;
mod scenarios;
mod secrets;
#[cfg(unix)]
mod terminal;
mod workbench;

use std::fs;
use std::path::PathBuf;
use std::process::Command;

use tempfile::TempDir;

/// A game small enough to reason about: king steps on 3 x 3, and the larger card captures.
const DUEL: &str = "\
game \"Duel\"
board 3 x 3
let reach = king
deal army {
  . B7 .
  . .  .
  R9 R1 .
}
move step { my cards go reach to empty }
move capture { my cards go reach capturing enemy cards  if card > target }
end wiped { lose when no my cards }
end stall { draw when stalled }
change turn_limit = 50
variant far { change reach = queen }
";

/// An empty folder to work in, with a home of its own.
struct Desk(TempDir);

#[derive(Debug)]
struct Ran {
    status: i32,
    out: String,
    err: String,
}

impl Desk {
    fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    fn with_duel() -> Self {
        let desk = Self::new();
        desk.write("duel.game", DUEL);
        desk
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), contents).unwrap();
    }

    fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    fn command(&self, arguments: &[&str]) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_opennum"));
        command
            .args(arguments)
            .current_dir(self.0.path())
            .env("OPENNUM_HOME", self.path(".home"));
        command
            .env_remove("OPENNUM_LANG")
            .env("LANGUAGE", "en")
            .env("LC_ALL", "C.UTF-8");
        command
            .env_remove("CLICOLOR_FORCE")
            .env_remove("CLICOLOR")
            .env_remove("NO_COLOR")
            .env("TERM", "xterm");
        command
    }

    fn run_with(&self, arguments: &[&str], input: impl Into<Vec<u8>>) -> Ran {
        let output = assert_cmd::Command::from_std(self.command(arguments))
            .write_stdin(input)
            .output()
            .unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Ran {
            status: output.status.code().unwrap(),
            out: text(output.stdout),
            err: text(output.stderr),
        }
    }

    fn run(&self, arguments: &[&str]) -> Ran {
        self.run_with(arguments, "")
    }

    fn play(&self, game: &str, input: &str) -> Ran {
        self.run_with(&["play", game, "--seed", "1"], input)
    }
}

impl Ran {
    /// It succeeded without complaint, and printed this among other things.
    #[track_caller]
    fn says(&self, text: &str) -> &Self {
        assert!(
            self.status == 0 && self.err.is_empty(),
            "status {}\n{}{}",
            self.status,
            self.out,
            self.err
        );
        self.prints(text)
    }

    #[track_caller]
    fn prints(&self, text: &str) -> &Self {
        assert!(
            self.out.contains(text),
            "no `{text}` in:\n{}{}",
            self.out,
            self.err
        );
        self
    }

    #[track_caller]
    fn fails(&self, cause: &str) -> &Self {
        assert!(
            self.status == 1 && self.err.contains(cause),
            "status {}, no `{cause}` in:\n{}",
            self.status,
            self.err
        );
        self
    }

    fn last_line(&self) -> &str {
        self.out.lines().last().unwrap_or_default()
    }
}

/// A text as editors may save it.
fn encodings(text: &str) -> Vec<Vec<u8>> {
    let marked = format!("\u{feff}{text}");
    vec![
        marked.clone().into(),
        text.replace('\n', "\r\n").into(),
        marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        marked
            .replace('\n', "\r\n")
            .encode_utf16()
            .flat_map(u16::to_be_bytes)
            .collect(),
        text.replace("\n  ", "\n\t").into(),
        text.replace(' ', "\u{a0}").into(),
        text.replace('\n', "  \n").into(),
        text.trim_end().into(),
    ]
}
