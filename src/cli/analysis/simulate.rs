//! `opennum simulate`.

use std::path::PathBuf;
use std::process::ExitCode;
use std::slice;
use std::time::{Duration, Instant};

use super::matches::{MOST_GAMES, MatchArgs};
use super::messages::StudyNote;
use super::notable;
use crate::analysis::{Simulation, report};
use crate::cli::output::words;
use crate::cli::usage;
use crate::cli::usage::Help;
use crate::cli::{interrupt, output, play};
use crate::diagnostic::Result;

#[derive(clap::Args)]
#[group(skip)]
pub(in crate::cli) struct Args {
    #[arg(help = words(Help::Game))]
    game: String,
    #[arg(long, value_name = "FOLDER", help = words(Help::SaveNotable))]
    save: Option<PathBuf>,
    #[arg(long, value_name = "NUMBER", requires = "seed", value_parser = usage::within::<u64>(1..=MOST_GAMES), help = words(Help::Open))]
    open: Option<u64>,
    #[command(flatten)]
    options: MatchArgs,
}

impl Args {
    pub fn run(self) -> Result<ExitCode> {
        let game = self.options.setup.game(&self.game)?;
        self.options.expect_seats(std::slice::from_ref(&game));
        if let Some(number) = self.open {
            return open(&self.options.simulation(game)?, number);
        }
        let outputs = self.options.outputs()?;
        let simulation = self.options.simulation(game)?;
        let folder = self.save.as_deref();
        folder.map_or(Ok(()), notable::make_folder)?;
        let started = Instant::now();
        for summary in self.options.play(slice::from_ref(&simulation), &outputs)? {
            let took = started.elapsed();
            // The saves are first, since the program ends if nobody reads what it prints.
            let kept = folder.map_or(Ok(()), |folder| {
                notable::keep_all(&simulation, &summary, folder)
            });
            outputs.write(&summary, report::text::simulation, report::html::simulation)?;
            tell_slow_line(&simulation, took, summary.moves);
            kept?;
        }
        Ok(ExitCode::SUCCESS)
    }
}

/// A run that was short, or whose moves were quick, is spared the search.
fn tell_slow_line(simulation: &Simulation, took: Duration, moves: u64) {
    if took > Duration::from_millis(500).max(Duration::from_micros(moves))
        && let Some(line) = simulation.game().slow_line()
    {
        let note = StudyNote::SlowLine {
            place: line.span.place(),
            code: line.span.excerpt(),
            percent: line.percent,
        };
        note.tell();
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
