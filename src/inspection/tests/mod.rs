mod blame;
mod descriptions;
mod growth;
mod outline;
mod secrets;
mod spelling;
mod values;
mod warnings;

use std::sync::Arc;

use crate::diagnostic::{Diagnostic, Source};
use crate::engine::Game;
use crate::files::{Bundle, Files};
use crate::rules::Recipe;

/// Files by name, and the built-in games. One that is named like a built-in game stands in for it.
struct Folder<'a>(&'a [(&'a str, &'a str)]);

impl Files for Folder<'_> {
    fn open(&self, reference: &str, from: Option<&Source>) -> Result<Arc<Source>, Diagnostic> {
        match self
            .0
            .iter()
            .find(|(name, _)| [reference, &format!("{reference}.game")].contains(name))
        {
            Some((name, text)) => Ok(Source::new(*name, *text)),
            None => Bundle::default().open(reference, from),
        }
    }
}

/// A small game without moves or endings.
const TABLE: &str = "game \"T\"\nboard 4 x 4\ndeal d { each player puts 1 on own a1 }\n";
const WALK: &str = "move walk { my cards go king to empty }\n";
const SHORT: &str = "end late { draw when turn_number > 30 }\n";
const EXTENSION: &str = "game \"T\" extends game12\n";

/// Each message's kind, and the text of the place that it points at, which must be in the first
/// file.
fn all_told_of(files: &[(&str, &str)]) -> Vec<(&'static str, String)> {
    let found = super::check(&Recipe::parse(files[0].0), &Folder(files));
    let tell = |fault: &Diagnostic| {
        let place = fault.place().unwrap();
        assert_eq!(place.source.name, files[0].0, "{fault:?}");
        (fault.title.variant(), place.one_line())
    };
    found.iter().map(tell).collect()
}

/// Nearly any change to a built-in game outdates a description, which has tests of its own.
fn told_of(files: &[(&str, &str)]) -> Vec<(&'static str, String)> {
    let mut told = all_told_of(files);
    told.retain(|(kind, _)| *kind != "Descriptions");
    told
}

#[track_caller]
fn assert_told(script: &str, expected: &[(&str, &str)]) {
    let told = told_of(&[("mine.game", script)]);
    assert_eq!(
        told.iter()
            .map(|(kind, text)| (*kind, text.as_str()))
            .collect::<Vec<_>>(),
        expected,
        "{script}"
    );
}

fn game(script: &str) -> Game {
    Game::build(
        &Recipe::parse("mine.game"),
        &Folder(&[("mine.game", script)]),
    )
    .unwrap()
}

fn first_moves(game: &Game) -> Vec<String> {
    let state = game.start(0).unwrap();
    game.moves(&state)
        .unwrap()
        .into_iter()
        .map(|mv| game.move_text(&state, mv))
        .collect()
}
