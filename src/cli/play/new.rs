//! `opennum new`.

use std::path::{Path, PathBuf};

use super::console::{left_alone, path_from};
use crate::cli::game_args::SetupArgs;
use crate::cli::messages::Storage;
use crate::cli::output;
use crate::cli::output::words;
use crate::cli::usage::Help;
use crate::diagnostic::{Error, Result};
use crate::engine::{Game, Recipe};
use crate::files::write_atomically;
use crate::session::{Start, is_built_in, shell_word, starter};

#[derive(clap::Args)]
pub(in crate::cli) struct Args {
    #[arg(help = words(Help::NewFile))]
    file: PathBuf,
    #[arg(long, value_name = "GAME", help = words(Help::From))]
    from: Option<String>,
    #[command(flatten)]
    setup: SetupArgs,
}

impl Args {
    pub fn run(self) -> Result<()> {
        let name = self
            .file
            .to_str()
            .filter(|name| !name.contains(['{', '}', '"']) && !name.contains(" #"));
        let name = name.filter(|name| self.file.file_name().is_some() && !name.ends_with('/'));
        let name = name.ok_or_else(|| {
            Error::new(Storage::BadScriptName {
                name: self.file.display().to_string(),
            })
        })?;
        let name = if name.ends_with(".game") {
            name.to_owned()
        } else {
            format!("{name}.game")
        };
        let script = Path::new(&name);
        let scenario = Path::new(&name).with_extension("play");
        if let Some(taken) = [script, &scenario]
            .into_iter()
            .find(|path| path.symlink_metadata().is_ok())
        {
            return Err(left_alone(taken));
        }
        let parent = self
            .from
            .as_deref()
            .map(|from| self.parent(from, script))
            .transpose()?;
        let start = Start {
            parent: parent.as_ref(),
            seed: self.setup.given_seed(),
            board: self.setup.given_board(),
        };
        let written = starter(&name, &start, output::file_language())?;
        if let Some(folder) = script.parent() {
            let failed = |error: std::io::Error| {
                Error::new(Storage::CannotMakeFolder {
                    folder: folder.display().to_string(),
                    cause: error.into(),
                })
            };
            std::fs::create_dir_all(folder).map_err(failed)?;
        }
        write_atomically(script, written.script.as_bytes())?;
        write_atomically(&scenario, written.scenario.as_bytes())
            .inspect_err(|_| _ = std::fs::remove_file(script))?;
        let [script, scenario] =
            [script, &scenario].map(|path| shell_word(&path.to_string_lossy()));
        output::tell(Storage::Started { script, scenario });
        Ok(())
    }

    /// The game to build on, and its recipe as the new script must write it.
    fn parent(&self, from: &str, script: &Path) -> Result<(Recipe, Game)> {
        let game = self.setup.game(from)?;
        let mut recipe = game.recipe().clone();
        if !is_built_in(&recipe.script) {
            recipe.script = path_from(script, &crate::files::expand_home(&recipe.script))?;
        }
        Ok((recipe, game))
    }
}
