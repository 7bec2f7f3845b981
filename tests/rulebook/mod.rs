//! The ten games against their rulebook, through the engine protocol.

mod deals;
mod examples;
mod perft;
mod properties;
mod records;
mod stacks;

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, ChildStdout, Command, Stdio};

use serde::Deserialize;
use serde_json::{Value, json};

const GAMES: [(&str, &[&str]); 10] = [
    ("game11", &["digits-only", "queen", "big", "inverse"]),
    (
        "game12",
        &["queen", "big", "big-on-small", "inverse", "shuffled"],
    ),
    ("game13", &["big", "inverse"]),
    ("game14", &["fixed", "royal-captures"]),
    ("game15", &["dark-anchors"]),
    ("game16", &["own-combinations", "advanced", "low-cards"]),
    ("game17", &["fixed", "back-jumps", "two-colours"]),
    ("game18", &["solitaire"]),
    (
        "game19",
        &["points", "big", "notation-bonus", "notation-signed"],
    ),
    ("game20", &["big", "solitaire"]),
];

const CLASHES: [(&str, &str, &str); 7] = [
    ("game11", "big", "inverse"),
    ("game12", "big", "big-on-small"),
    ("game12", "big", "inverse"),
    ("game12", "big-on-small", "inverse"),
    ("game13", "big", "inverse"),
    ("game17", "fixed", "two-colours"),
    ("game19", "notation-bonus", "notation-signed"),
];

/// A game with some of its variants.
#[derive(Clone, Debug)]
struct Stack {
    game: &'static str,
    variants: Vec<&'static str>,
}

impl Stack {
    /// Every set of variants of every game, whether or not it is allowed.
    fn all() -> impl Iterator<Item = Self> {
        GAMES.into_iter().flat_map(|(game, variants)| {
            (0..1 << variants.len()).map(move |bits| {
                let chosen = variants
                    .iter()
                    .enumerate()
                    .filter(|(index, _)| bits >> index & 1 == 1);
                Self {
                    game,
                    variants: chosen.map(|(_, &variant)| variant).collect(),
                }
            })
        })
    }

    fn allowed() -> impl Iterator<Item = Self> {
        Self::all().filter(|stack| stack.clashes().is_empty())
    }

    fn has(&self, variant: &str) -> bool {
        self.variants.contains(&variant)
    }

    fn clashes(&self) -> Vec<(&'static str, &'static str)> {
        let here = CLASHES
            .into_iter()
            .filter(|&(game, a, b)| game == self.game && self.has(a) && self.has(b));
        here.map(|(_, a, b)| (a, b)).collect()
    }

    fn name(&self) -> String {
        [&[self.game][..], &self.variants].concat().join("+")
    }
}

#[derive(Clone, Debug, Deserialize, PartialEq)]
struct Position {
    turn: usize,
    board: String,
    moves: Vec<String>,
    scores: Vec<i64>,
    result: Option<Vec<String>>,
    #[serde(default)]
    piles: Vec<Value>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Card {
    owner: Option<char>,
    number: u32,
    face_down: bool,
}

impl Position {
    fn offers(&self, text: &str) -> bool {
        self.moves.iter().any(|legal| legal == text)
    }

    /// The ranks from the bottom.
    fn ranks(&self) -> Vec<Vec<Option<Card>>> {
        let card = |cell: &str| {
            let number = cell
                .trim_matches(|c: char| !c.is_ascii_digit())
                .parse()
                .ok()?;
            Some(Card {
                owner: cell.chars().next().filter(char::is_ascii_uppercase),
                number,
                face_down: cell.ends_with('?'),
            })
        };
        self.board
            .rsplit('/')
            .map(|rank| rank.split_whitespace().map(card).collect())
            .collect()
    }

    fn cards(&self) -> Vec<Card> {
        self.ranks().into_iter().flatten().flatten().collect()
    }
}

/// One `opennum engine` process.
struct Engine {
    process: Child,
    replies: BufReader<ChildStdout>,
}

impl Engine {
    fn start() -> Self {
        let mut command = Command::new(env!("CARGO_BIN_EXE_opennum"));
        let mut process = command
            .arg("engine")
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()
            .unwrap();
        Self {
            replies: BufReader::new(process.stdout.take().unwrap()),
            process,
        }
    }

    fn try_ask(&mut self, request: &Value) -> Result<Position, String> {
        self.process
            .stdin
            .as_mut()
            .unwrap()
            .write_all(format!("{request}\n").as_bytes())
            .unwrap();
        let mut line = String::new();
        self.replies.read_line(&mut line).unwrap();
        let mut position: Position = serde_json::from_str(&line).map_err(|_| line)?;
        position.moves.sort();
        Ok(position)
    }

    #[track_caller]
    fn ask(&mut self, request: &Value) -> Position {
        self.try_ask(request)
            .unwrap_or_else(|error| panic!("{request}: {error}"))
    }

    fn deal(&mut self, game: &str, seed: u64) -> Position {
        self.ask(&json!({ "cmd": "new", "game": game, "seed": seed }))
    }

    fn set_up(&mut self, game: &str, board: &str) -> Position {
        self.ask(&json!({ "cmd": "new", "game": game, "board": board }))
    }

    fn play(&mut self, text: &str) -> Position {
        self.ask(&json!({ "cmd": "play", "move": text }))
    }

    fn undo(&mut self) -> Position {
        self.ask(&json!({ "cmd": "undo" }))
    }
}

impl Drop for Engine {
    fn drop(&mut self) {
        // Waiting closes its input, which ends it.
        let _ = self.process.wait();
    }
}
