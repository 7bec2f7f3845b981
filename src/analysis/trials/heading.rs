//! What was played. The names here are fields of `judge --json` and `tune --json`.

use serde::Serialize;

use super::bench::Bench;
use crate::analysis::camp::Camp;
use crate::analysis::json;
use crate::diagnostic::Translated;
use crate::engine::Game;

#[derive(Serialize)]
pub(crate) struct Heading {
    pub game: String,
    #[serde(serialize_with = "json::as_first_written")]
    pub title: Translated,
    #[serde(serialize_with = "json::seed")]
    pub seed: u64,
    pub seconds: f64,
    pub games: u64,
    pub interrupted: bool,
    pub sides: Vec<Camp>,
}

impl Heading {
    /// Of a run that ends now.
    pub fn new(game: &Game, bench: &Bench) -> Self {
        Self {
            game: game.recipe().to_string(),
            title: game.title().clone(),
            seed: bench.seed(),
            seconds: bench.seconds_spent(),
            games: bench.games,
            interrupted: bench.is_stopped(),
            sides: Camp::all(game),
        }
    }
}
