//! `opennum picture`.

use std::path::PathBuf;

use super::notices::PrintNotice;
use super::{USUAL_SEED, check_name};
use crate::cli::game_args::SetupArgs;
use crate::cli::output;
use crate::cli::output::words;
use crate::cli::saves;
use crate::cli::usage::Help;
use crate::diagnostic::{Result, printable};
use crate::files::write_atomically;
use crate::print::picture;
use crate::session::Table;

#[derive(clap::Args)]
pub(in crate::cli) struct Args {
    #[arg(required_unless_present = "saved", help = words(Help::Game))]
    game: Option<String>,
    #[arg(long, value_name = "FILE", conflicts_with_all = ["game", "seed", "players", "board", "allow"], help = words(Help::Saved))]
    saved: Option<PathBuf>,
    #[arg(long, value_name = "MOVES", help = words(Help::Moves))]
    moves: Option<String>,
    #[arg(long, value_name = "FILE.svg", value_hint = clap::ValueHint::FilePath, help = words(Help::Out))]
    out: PathBuf,
    #[command(flatten)]
    setup: SetupArgs,
}

impl Args {
    pub fn run(self) -> Result<()> {
        check_name(&self.out, "svg")?;
        let mut table = match &self.saved {
            Some(path) => saves::open(path)?,
            None => {
                let game = self.setup.game(self.game.as_deref().unwrap_or_default())?;
                let given = self.setup.layout(&game)?;
                Table::new(game, self.setup.given_seed().unwrap_or(USUAL_SEED), given)?
            }
        };
        if let Some(moves) = &self.moves {
            table.play_list(moves)?;
        }
        let language = output::file_language();
        let svg = picture(table.game(), table.state(), table.last_move(), language);
        write_atomically(&self.out, svg.as_bytes())?;
        output::say(&language.say(PrintNotice::WrotePicture {
            file: printable(&self.out.to_string_lossy()),
        }));
        Ok(())
    }
}
