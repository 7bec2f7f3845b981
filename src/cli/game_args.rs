//! The options of every command that takes a game.

use std::hash::{BuildHasher, RandomState};
use std::path::PathBuf;
use std::sync::OnceLock;

use super::messages::Storage;
use crate::cli::output::words;
use crate::cli::usage::Help;
use crate::diagnostic::{Error, Result};
use crate::engine::{Game, Recipe, State};
use crate::files::Disk;
use crate::model::Layout;

#[derive(clap::Args, Default)]
pub(super) struct SetupArgs {
    #[arg(long, value_name = "N", help = words(Help::Seed))]
    seed: Option<u64>,
    #[arg(long, value_name = "N", help = words(Help::Players))]
    players: Option<usize>,
    #[arg(long, value_name = "TEXT", help = words(Help::Board))]
    board: Option<String>,
    #[command(flatten)]
    pub access: AccessArgs,
    #[arg(skip)]
    fresh_seed: OnceLock<u64>,
}

#[derive(clap::Args, Default, Clone)]
pub(super) struct AccessArgs {
    #[arg(long, value_name = "FOLDER", value_hint = clap::ValueHint::DirPath, help = words(Help::Allow))]
    allow: Vec<PathBuf>,
}

impl AccessArgs {
    /// Adds the allowed folders to what `disk` may read.
    pub fn widen(&self, disk: Disk) -> Result<Disk> {
        match self.allow.iter().find(|folder| !folder.is_dir()) {
            Some(folder) => Err(Error::new(Storage::NoFolderToAllow {
                folder: folder.display().to_string(),
            })),
            None => Ok(self.allow.iter().fold(disk, Disk::allowing)),
        }
    }

    pub fn disk(&self) -> Result<Disk> {
        self.widen(Disk::new("."))
    }
}

impl SetupArgs {
    /// The game that `name` stands for: a built-in name or a path, then any `+variant`.
    pub fn game(&self, name: &str) -> Result<Game> {
        self.build(Recipe::parse(name))
    }

    pub fn build(&self, recipe: Recipe) -> Result<Game> {
        Game::build(&self.seated(recipe), &self.access.disk()?)
    }

    /// The recipe with the number of players that was asked for.
    pub fn seated(&self, recipe: Recipe) -> Recipe {
        Recipe {
            players: self.players.or(recipe.players),
            ..recipe
        }
    }

    /// The seed that was given, or else one chosen for this run.
    pub fn seed(&self) -> u64 {
        self.seed
            .unwrap_or_else(|| *self.fresh_seed.get_or_init(fresh_seed))
    }

    pub fn given_seed(&self) -> Option<u64> {
        self.seed
    }

    pub fn given_board(&self) -> Option<&str> {
        self.board.as_deref()
    }

    pub fn layout(&self, game: &Game) -> Result<Option<Layout>> {
        self.board
            .as_ref()
            .map(|text| game.layout(text))
            .transpose()
    }

    pub fn start(&self, game: &Game) -> Result<State> {
        match self.layout(game)? {
            Some(layout) => game.start_from(layout, self.seed()),
            None => game.start(self.seed()),
        }
    }
}

/// An unpredictable seed that is short enough to read out.
pub(super) fn fresh_seed() -> u64 {
    RandomState::new().hash_one(()) % 1_000_000
}
