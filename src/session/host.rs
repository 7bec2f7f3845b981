//! All that a session asks of the world outside it.

use std::sync::atomic::AtomicBool;
use std::time::Duration;

use super::{Block, Save, Table};
use crate::diagnostic::Result;
use crate::files::Files;
use crate::words::Language;

/// Paths are as the user typed them.
pub(crate) trait Host {
    fn show(&self, block: Block);
    /// Whether people look at a screen, which [`Block::Wipe`] can clear.
    fn has_screen(&self) -> bool {
        false
    }
    /// Whether it asks for each move of a seated bot, so that it can show one before the next.
    fn paces_bots(&self) -> bool {
        false
    }
    /// Whether it has an editor, which shows a script's warnings in place.
    fn has_editor(&self) -> bool {
        false
    }
    fn clock(&self) -> Option<fn() -> Duration> {
        crate::clock::SYSTEM
    }
    /// The language of the files that are written for the user.
    fn language(&self) -> Language;
    fn scripts(&self) -> &dyn Files;
    /// The seed of a deal for which the user gave none.
    fn fresh_seed(&self) -> u64;
    /// Raised to make bots stop thinking.
    fn stop(&self) -> &AtomicBool;
    fn read_save(&self, path: &str) -> Result<Save>;
    fn write(&self, path: &str, document: Document) -> Result<()>;
    /// How the file at `from` would name the file at `path`.
    fn path_from(&self, from: &str, path: &str) -> Result<String>;
    /// Called after every change of the game, so that it can be resumed.
    fn keep(&self, table: &Table, change: Change);
    /// The games kept earlier that nobody is playing now, latest first.
    fn kept(&self) -> Result<Vec<Kept>>;
    /// Makes the next game that begins carry on in the place of a kept one.
    fn take_over(&self, kept: &Kept);
}

/// Something to write. Its kind decides which files it may replace.
pub(crate) enum Document<'a> {
    /// Replaces only a save.
    Save(&'a Save),
    /// Replaces only a picture.
    Picture(&'a str),
    /// A script or a scenario. It replaces only what this session wrote, if that is unchanged.
    Source(&'a str),
}

#[derive(Clone, Copy)]
pub(crate) enum Change {
    /// Another game took the table.
    Begun,
    /// The rules or the bots changed.
    Revised,
    /// The first `kept` steps are as they were.
    Moved { kept: usize },
}

pub(crate) struct Kept {
    /// The host's name for it.
    pub name: String,
    pub save: Result<Save>,
}
