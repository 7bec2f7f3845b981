//! What the targets in `fuzz/` run. Each takes any bytes, and panics if a promise is broken.

mod script;
#[cfg(test)]
mod tests;

use std::sync::LazyLock;
use std::sync::atomic::AtomicBool;

pub use self::script::script;
use crate::diagnostic::{Error, General, Result, Source};
use crate::engine::{Game, Recipe};
use crate::files::{Bundle, Files, built_ins, decode};
use crate::model::Layout;
use crate::session::{
    Block, Change, Document, Host, Joiner, Kept, Mode, Protocol, Save, Session, Surroundings, Table,
};
use crate::words::Language;
use crate::{render, snapshot};

/// Commands whose time is the user's to choose.
const THINKERS: [&str; 7] = ["mcts", "best", "auto", "bot", "hint", "solve", "simulate"];

/// The input as a file of it would be read, unless it asks for a bot.
fn text_of(input: &[u8]) -> Option<String> {
    let text = decode(input, "input").map_err(|error| shown(&error)).ok()?;
    let lower = text.to_lowercase();
    (!THINKERS.iter().any(|word| lower.contains(word))).then_some(text)
}

fn assert_harmless(text: &str) {
    assert!(
        !text.contains(|c: char| c.is_control() && c != '\n'),
        "a control character would be shown: {text:?}"
    );
}

fn shown(error: &Error) {
    for language in Language::all() {
        assert_harmless(&language.error(error, false));
        assert_harmless(&language.brief(error));
    }
}

/// A `.play` file gives the same facts every time, in any language.
pub fn scenario(input: &[u8]) {
    let Some(text) = text_of(input) else { return };
    let source = Source::new("input.play", text);
    let stop = AtomicBool::new(false);
    let read_save = |_: &str| Err(Error::new(General::Error));
    let surroundings = Surroundings {
        scripts: &Bundle::default(),
        read_save: &read_save,
        stop: &stop,
    };
    let transcript = snapshot::transcript(&source, surroundings, Language::ENGLISH);
    for language in Language::all() {
        let other = snapshot::transcript(&source, surroundings, language).text;
        assert_harmless(&other);
        assert_eq!(snapshot::facts(&other), snapshot::facts(&transcript.text));
    }
    shown(&Error {
        diagnostics: transcript.failures,
    });
}

/// Lines typed at the prompt. Whatever game they leave can be saved and loaded.
pub fn repl(input: &[u8]) {
    let Some(text) = text_of(input) else { return };
    let mut session = Session::new(Sandbox::default(), Mode::Live);
    let mut joiner = Joiner::default();
    for line in text.lines().chain(["save game.json"]) {
        let obeyed = joiner
            .push(line)
            .and_then(|entry| entry.map_or(Ok(()), |entry| session.run(&entry)));
        obeyed.unwrap_or_else(|error| shown(&error));
    }
}

/// A board's text is read back as it is written, and any board that a game accepts can be played
/// from.
pub fn board(input: &[u8]) {
    static GAMES: LazyLock<Vec<Game>> = LazyLock::new(|| {
        built_ins()
            .iter()
            .map(|it| Game::build(&Recipe::parse(it.name), &Bundle::default()).unwrap())
            .collect()
    });
    let Some((&choice, Ok(text))) = input
        .split_first()
        .map(|(choice, text)| (choice, str::from_utf8(text)))
    else {
        return;
    };
    let game = &GAMES[usize::from(choice) % GAMES.len()];
    let played = Layout::parse(text, game.board()).and_then(|layout| {
        assert_eq!(
            Layout::parse(&layout.text(game.board()), game.board()).as_ref(),
            Ok(&layout)
        );
        game.start_from(layout, 1)
    });
    played.map_or_else(|error| shown(&error), |state| script::play(game, state));
}

/// A save, as it is and as if its checksum had been made to fit.
pub fn save(input: &[u8]) {
    let Ok(text) = decode(input, "input") else {
        return;
    };
    let saves = [
        Save::parse(&text, "input")
            .map_err(|error| shown(&error))
            .ok(),
        serde_json::from_str(&text).ok(),
    ];
    if let Some(Err(error)) = saves.into_iter().flatten().next().map(|save| save.open()) {
        shown(&error);
    }
}

/// Every request gets one line of JSON in reply.
pub fn protocol(input: &[u8]) {
    let mut protocol = Protocol::default();
    for line in String::from_utf8_lossy(input)
        .lines()
        .filter(|line| !line.contains("mcts") && !line.contains("best:"))
    {
        let reply = protocol.answer(line, &Bundle::default(), 1);
        assert!(
            !reply.contains('\n')
                && serde_json::from_str::<serde_json::Value>(&reply)
                    .is_ok_and(|json| json.is_object())
        );
    }
}

/// A host with the built-in games and no files.
#[derive(Default)]
struct Sandbox {
    scripts: Bundle,
    stop: AtomicBool,
}

impl Host for Sandbox {
    fn show(&self, block: Block) {
        Language::all()
            .for_each(|language| assert_harmless(&render::block(&block, language, false)));
    }

    fn language(&self) -> Language {
        Language::ENGLISH
    }

    fn scripts(&self) -> &dyn Files {
        &self.scripts
    }

    fn fresh_seed(&self) -> u64 {
        1
    }

    fn stop(&self) -> &AtomicBool {
        &self.stop
    }

    fn read_save(&self, _: &str) -> Result<Save> {
        Err(Error::new(General::Error))
    }

    fn write(&self, _: &str, document: Document) -> Result<()> {
        if let Document::Save(save) = document {
            save.open()
                .unwrap_or_else(|error| panic!("a save does not load: {error}"));
        }
        Ok(())
    }

    fn path_from(&self, _: &str, path: &str) -> Result<String> {
        Ok(path.to_owned())
    }

    fn keep(&self, _: &Table, _: Change) {}

    fn kept(&self) -> Result<Vec<Kept>> {
        Ok(Vec::new())
    }

    fn take_over(&self, _: &Kept) {}
}
