//! `opennum simulate`.

use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::slice;

use super::matches::{MOST_GAMES, MatchArgs};
use crate::analysis::{Simulation, Summary, report};
use crate::cli::output::{self, note};
use crate::cli::{interrupt, play};
use crate::diagnostic::{Error, Result, printable};
use crate::session::Save;

#[derive(clap::Args)]
#[group(skip)]
pub(in crate::cli) struct Args {
    /// A built-in game or a script's path, with any variants: game12+queen
    game: String,
    /// Keep the notable games in this folder, as saves that the REPL can load
    #[arg(long, value_name = "FOLDER")]
    save: Option<PathBuf>,
    /// Play only the game with this number, and open it in the REPL
    #[arg(long, value_name = "NUMBER", requires = "seed", value_parser = clap::value_parser!(u64).range(1..=MOST_GAMES))]
    open: Option<u64>,
    #[command(flatten)]
    options: MatchArgs,
}

impl Args {
    pub fn run(self) -> Result<ExitCode> {
        let game = self.options.setup.game(&self.game)?;
        self.options.expect_seats(game.players());
        let simulation = self.options.simulation(game)?;
        if let Some(number) = self.open {
            return open(&simulation, number);
        }
        let outputs = self.options.outputs()?;
        if let Some(folder) = &self.save {
            let failure = |error| Error::new(format!("cannot make the folder `{}`: {error}", folder.display()));
            std::fs::create_dir_all(folder).map_err(failure)?;
        }
        for summary in self.options.play(slice::from_ref(&simulation), &outputs)? {
            outputs.write(&summary, report::text::simulation, report::html::simulation)?;
            if let Some(folder) = &self.save {
                keep_notable(&simulation, &summary, folder)?;
            }
        }
        Ok(ExitCode::SUCCESS)
    }
}

fn save(simulation: &Simulation, number: u64, moves: &[String]) -> Result<Save> {
    let plan = simulation.plan();
    Save::of(simulation.game(), plan.deal_seed(number - 1), plan.layout.as_ref(), moves)
}

fn open(simulation: &Simulation, number: u64) -> Result<ExitCode> {
    if simulation.plan().bots.iter().any(|bot| bot.is_timed()) {
        note("A timed bot never plays the same game twice: this is a new game on the same deal.");
    }
    let (moves, failure) = simulation.replay(number - 1, interrupt::flag())?;
    if let Some(error) = failure {
        output::report(&error);
    }
    play::open_save(save(simulation, number, &moves)?)
}

fn keep_notable(simulation: &Simulation, summary: &Summary, folder: &Path) -> Result<()> {
    for game in &summary.notable {
        // The seed is in the name, so that another run's games are not written over.
        let path = folder.join(format!("seed{}-game{}.json", summary.seed, game.number));
        save(simulation, game.number, &simulation.moves_of(game)?)?.write(&path)?;
        note(&printable(&format!("wrote {}: {}", path.display(), game.reasons.join(", "))));
    }
    Ok(())
}
