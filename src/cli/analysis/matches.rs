//! What `simulate` and `compare` share: their options, the progress bar and the outputs.

use std::io::Write;
use std::path::PathBuf;
use std::sync::atomic::Ordering;

use clap::value_parser;
use indicatif::ProgressBar;
use serde::Serialize;

use super::destination::Destination;
use super::{Threads, json, progress_bar, refuse_usage};
use crate::analysis::report::Rows;
use crate::analysis::{Plan, Row, Simulation, Summary, Watcher};
use crate::bots::Bot;
use crate::cli::game_args::SetupArgs;
use crate::cli::interrupt;
use crate::cli::output::say;
use crate::diagnostic::{Error, Result, counted, printable};
use crate::engine::Game;

pub(super) const MOST_GAMES: u64 = 1_000_000_000_000;
const MOST_MOVES: i64 = 1_000_000;

#[derive(clap::Args)]
pub(super) struct MatchArgs {
    /// How many games to play
    #[arg(long, value_name = "N", default_value_t = 1000, value_parser = value_parser!(u64).range(1..=MOST_GAMES))]
    games: u64,
    /// A bot for each seat, or one for all: random, greedy, mcts:N, best:N, easy, normal, hard
    #[arg(long, value_name = "BOT,BOT", default_value = "random", value_delimiter = ',', value_parser = bot)]
    bots: Vec<Bot>,
    /// Play each deal once for each seat, with the bots moving round the table
    #[arg(long)]
    swap: bool,
    /// Cut a game off after so many moves
    #[arg(long, value_name = "N", default_value_t = 10_000, value_parser = value_parser!(u32).range(1..=MOST_MOVES))]
    max_moves: u32,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
    /// Write a row for each game, to FILE or else to standard output
    #[arg(long, value_name = "FILE", num_args = 0..=1, default_missing_value = "-")]
    csv: Option<PathBuf>,
    /// Write a page with charts, to FILE or else to standard output
    #[arg(long, value_name = "FILE", num_args = 0..=1, default_missing_value = "-")]
    html: Option<PathBuf>,
    #[command(flatten)]
    threads: Threads,
    #[command(flatten)]
    pub setup: SetupArgs,
}

fn bot(text: &str) -> std::result::Result<Bot, String> {
    text.parse().map_err(|diagnostic| Error::from(diagnostic).brief().to_string())
}

pub(super) struct Outputs {
    json: bool,
    csv: Option<Destination>,
    html: Option<Destination>,
}

impl MatchArgs {
    /// Ends the program unless the bots fill a table of so many seats.
    pub fn expect_seats(&self, seats: usize) {
        if self.bots.len() != 1 && self.bots.len() != seats {
            let (bots, players) = (counted(self.bots.len(), "bot"), counted(seats, "player"));
            refuse_usage(&format!(
                "--bots names {bots}, but the game has {players}: name one for each, or one for all"
            ));
        }
    }

    /// A game with fewer seats than there are bots takes the first of them.
    pub fn simulation(&self, game: Game) -> Result<Simulation> {
        let bots = self.bots.iter().copied().cycle().take(game.players()).collect();
        let (seed, layout) = (self.setup.seed(), self.setup.layout(&game)?);
        Simulation::new(
            game,
            Plan { games: self.games, bots, swap: self.swap, seed, most_moves: self.max_moves, layout },
        )
    }

    pub fn outputs(&self) -> Result<Outputs> {
        let csv = self.csv.as_ref().map(|path| Destination::new(path, "csv")).transpose()?;
        let html = self.html.as_ref().map(|path| Destination::new(path, "html")).transpose()?;
        if usize::from(self.json) + csv.iter().chain(&html).filter(|place| place.is_output()).count() > 1 {
            refuse_usage("only one of --json, --csv and --html can go to standard output: give --csv or --html a FILE");
        }
        Ok(Outputs { json: self.json, csv, html })
    }

    /// Plays one simulation after another. After Ctrl-C, the one under way is the last.
    pub fn play(&self, simulations: &[Simulation], outputs: &Outputs) -> Result<Vec<Summary>> {
        let seats = simulations.iter().map(|simulation| simulation.game().players()).max().unwrap_or(0);
        let open = |place: &Destination| -> Result<_> {
            Ok((Rows::new(place.open()?, seats).map_err(|error| place.failure(&error))?, place.clone()))
        };
        let rows = outputs.csv.as_ref().map(open).transpose()?;
        let bar = progress_bar(self.games * simulations.len() as u64, "games");
        let (mut progress, mut summaries) = (Progress { bar, rows, game: String::new() }, Vec::new());
        let stop = interrupt::flag();
        for simulation in simulations {
            progress.game = simulation.name();
            progress.bar.set_message(printable(&progress.game));
            summaries.push(simulation.run(self.threads.count(), stop, &mut progress)?);
            if stop.load(Ordering::Relaxed) {
                break;
            }
        }
        progress.bar.finish_and_clear();
        if let Some((rows, place)) = &mut progress.rows {
            rows.flush().map_err(|error| place.failure(&error))?;
            place.announce();
        }
        Ok(summaries)
    }
}

impl Outputs {
    /// The text is printed unless something else has taken standard output.
    pub fn write<T: Serialize>(&self, results: &T, text: fn(&T) -> String, page: fn(&T) -> String) -> Result<()> {
        if self.json {
            say(&json(results)?);
        } else if !self.csv.iter().chain(&self.html).any(Destination::is_output) {
            say(&text(results));
        }
        self.html.as_ref().map_or(Ok(()), |place| place.write(&page(results)))
    }
}

struct Progress {
    bar: ProgressBar,
    rows: Option<(Rows<Box<dyn Write + Send>>, Destination)>,
    game: String,
}

impl Watcher for Progress {
    fn advance(&mut self, games: u64) {
        self.bar.inc(games);
    }

    fn wants_rows(&self) -> bool {
        self.rows.is_some()
    }

    fn row(&mut self, row: &Row) -> Result<()> {
        let Some((rows, place)) = &mut self.rows else { return Ok(()) };
        rows.write(&self.game, row).map_err(|error| place.failure(&error))
    }
}
