//! `opennum simulate`.

use std::path::PathBuf;
use std::process::ExitCode;
use std::slice;

use super::matches::{MOST_GAMES, MatchArgs};
use super::messages::StudyNote;
use super::notable;
use crate::analysis::{Simulation, report};
use crate::cli::{interrupt, output, play};
use crate::diagnostic::Result;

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
        if let Some(number) = self.open {
            return open(&self.options.simulation(game)?, number);
        }
        let outputs = self.options.outputs()?;
        let simulation = self.options.simulation(game)?;
        let folder = self.save.as_deref();
        folder.map_or(Ok(()), notable::make_folder)?;
        for summary in self.options.play(slice::from_ref(&simulation), &outputs)? {
            // The saves are first, since the program ends if nobody reads what it prints.
            let kept = folder.map_or(Ok(()), |folder| notable::keep_all(&simulation, &summary, folder));
            outputs.write(&summary, report::text::simulation, report::html::simulation)?;
            kept?;
        }
        Ok(ExitCode::SUCCESS)
    }
}

fn open(simulation: &Simulation, number: u64) -> Result<ExitCode> {
    if simulation.plan().bots.iter().any(|bot| bot.is_timed()) {
        StudyNote::NewTimedGame.tell();
    }
    let (moves, failure) = simulation.replay(number - 1, interrupt::flag())?;
    if let Some(error) = failure {
        output::report(&error);
    }
    play::open_save(notable::save_of(simulation, number, &moves)?)
}
