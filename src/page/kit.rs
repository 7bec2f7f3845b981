//! The print kit.

use serde::{Deserialize, Serialize};

use super::link;
use super::messages::PageFault;
use crate::diagnostic::Result;
use crate::engine::Game;
use crate::print::{Format, Options, Paper, game_kit};
use crate::words::Language;

/// The deal that `opennum print` shows.
const SEED: u64 = 1;

#[derive(Deserialize)]
pub(super) struct KitOptions {
    letter: bool,
    square: u8,
    strength: bool,
}

#[derive(Serialize)]
pub(super) struct Kit {
    bytes: String,
    pages: usize,
    warning: Option<String>,
}

pub(super) fn write(game: &Game, asked: &KitOptions, language: Language) -> Result<Kit> {
    let format = Format {
        paper: if asked.letter {
            Paper::Letter
        } else {
            Paper::A4
        },
        square: (asked.square).clamp(*Format::SQUARES.start(), *Format::SQUARES.end()),
    };
    let options = Options {
        strength: asked.strength,
        ..Options::default()
    };
    let kit = game_kit(game, &game.start(SEED)?, options, format, language)?;
    let characters: Vec<char> = kit.missing.iter().copied().take(12).collect();
    Ok(Kit {
        bytes: link::text(&kit.bytes),
        pages: kit.pages,
        warning: (!characters.is_empty())
            .then(|| language.say(PageFault::Unprintable { characters })),
    })
}
