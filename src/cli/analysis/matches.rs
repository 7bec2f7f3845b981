//! What `simulate` and `compare` share: their options, the progress bar and the outputs.

use std::path::{Path, PathBuf};
use std::sync::atomic::Ordering;

use indicatif::ProgressBar;
use serde::Serialize;

use super::destination::{Destination, Sink, show};
use super::messages::{StudyFault, progress_bar};
use super::options::Threads;
use super::rows::Rows;
use crate::analysis::{Camp, Plan, Quantity, Row, Simulation, Summary, Watcher};
use crate::bots::Bot;
use crate::cli::game_args::SetupArgs;
use crate::cli::interrupt;
use crate::cli::output::language;
use crate::cli::output::words;
use crate::cli::usage;
use crate::cli::usage::Help;
use crate::clock;
use crate::diagnostic::{Diagnostic, Result, printable};
use crate::engine::Game;
use crate::model::Count;
use crate::model::Seat;
use crate::words::Language;

pub(super) const MOST_GAMES: u64 = 1_000_000_000_000;
const MOST_MOVES: u32 = 1_000_000;

#[derive(clap::Args)]
pub(super) struct MatchArgs {
    #[arg(long, value_name = "N", default_value_t = 1000, value_parser = usage::within::<u64>(1..=MOST_GAMES), help = words(Help::Games))]
    games: u64,
    #[arg(long, value_name = "BOT,BOT", default_value = "random", value_delimiter = ',', value_parser = bot, help = words(Help::Bots))]
    bots: Vec<Bot>,
    #[arg(long, help = words(Help::Swap))]
    swap: bool,
    #[arg(long, value_name = "N", default_value_t = 10_000, value_parser = usage::within::<u32>(1..=MOST_MOVES), help = words(Help::MaxMoves))]
    max_moves: u32,
    #[arg(long, help = words(Help::Json))]
    json: bool,
    #[arg(long, value_name = "FILE", num_args = 0..=1, default_missing_value = "-", help = words(Help::Csv))]
    csv: Option<PathBuf>,
    #[arg(long, value_name = "FILE", num_args = 0..=1, default_missing_value = "-", help = words(Help::Html))]
    html: Option<PathBuf>,
    #[command(flatten)]
    threads: Threads,
    #[command(flatten)]
    pub setup: SetupArgs,
}

fn bot(text: &str) -> std::result::Result<Bot, String> {
    text.parse()
        .map_err(|refusal: Diagnostic| language().brief(&refusal.into()))
}

pub(super) struct Outputs {
    json: bool,
    csv: Option<Destination>,
    html: Option<Destination>,
}

impl MatchArgs {
    /// Ends the program unless the bots fill the largest table, or are one for each of its teams.
    pub fn expect_seats(&self, games: &[Game]) {
        let Some(game) = games.iter().max_by_key(|game| game.players()) else {
            return;
        };
        if ![1, game.players(), Camp::all(game).len()].contains(&self.bots.len()) {
            StudyFault::BotsAndSeats {
                bots: self.bots.len(),
                players: Count::Players {
                    count: game.players(),
                },
            }
            .refuse_usage();
        }
    }

    /// A game with fewer seats than there are bots takes the first of them.
    fn seated_bots(&self, game: &Game) -> Vec<Bot> {
        let camps = Camp::all(game);
        let place = |seat: Seat| {
            let camp = camps.iter().position(|&camp| camp == Camp::of(game, seat));
            camp.filter(|_| camps.len() == self.bots.len())
                .unwrap_or(seat.index())
        };
        Seat::all(game.players())
            .map(|seat| self.bots[place(seat) % self.bots.len()])
            .collect()
    }

    pub fn simulation(&self, game: Game) -> Result<Simulation> {
        let plan = Plan {
            games: self.games,
            bots: self.seated_bots(&game),
            swap: self.swap,
            seed: self.setup.seed(),
            most_moves: self.max_moves,
            layout: self.setup.layout(&game)?,
            clock: clock::SYSTEM,
        };
        Simulation::new(game, plan, interrupt::flag())
    }

    pub fn outputs(&self) -> Result<Outputs> {
        Outputs::new(self.json, self.csv.as_deref(), self.html.as_deref())
    }

    /// Plays one simulation after another. After Ctrl-C, the one under way is the last.
    pub fn play(&self, simulations: &[Simulation], outputs: &Outputs) -> Result<Vec<Summary>> {
        let seats = simulations
            .iter()
            .map(|simulation| simulation.game().players())
            .max()
            .unwrap_or(0);
        let open = |place: &Destination| -> Result<_> {
            Ok((
                Rows::new(place.open()?, seats).map_err(|error| place.failure(error))?,
                place.clone(),
            ))
        };
        let pool = self.threads.pool()?;
        let rows = outputs.csv.as_ref().map(open).transpose()?;
        let bar = progress_bar(self.games * simulations.len() as u64, Quantity::games);
        let mut progress = Progress {
            bar,
            rows,
            game: String::new(),
        };
        let mut summaries = Vec::new();
        let stop = interrupt::flag();
        for simulation in simulations {
            progress.game = simulation.name();
            progress.bar.set_message(printable(&progress.game));
            summaries.push(simulation.run(&pool, stop, &mut progress)?);
            if stop.load(Ordering::Relaxed) {
                break;
            }
        }
        progress.bar.finish_and_clear();
        if let Some((rows, place)) = progress.rows {
            place.finish(rows.into_inner().map_err(|error| place.failure(error))?)?;
        }
        Ok(summaries)
    }
}

impl Outputs {
    pub fn new(json: bool, csv: Option<&Path>, html: Option<&Path>) -> Result<Self> {
        let csv = csv.map(|path| Destination::new(path, "csv")).transpose()?;
        let html = html
            .map(|path| Destination::new(path, "html"))
            .transpose()?;
        if usize::from(json)
            + csv
                .iter()
                .chain(&html)
                .filter(|place| place.is_output())
                .count()
            > 1
        {
            StudyFault::TwoToOutput.refuse_usage();
        }
        if let Some(file) = csv
            .as_ref()
            .zip(html.as_ref())
            .and_then(|(csv, html)| csv.shared_with(html))
        {
            StudyFault::TwoToOneFile {
                file: file.display().to_string(),
            }
            .refuse_usage();
        }
        // Tried now, so that no long run is lost for a page that cannot be written.
        if let Some(page @ Destination::File(_)) = &html {
            page.open()?;
        }
        Ok(Self { json, csv, html })
    }

    /// The text is printed unless something else has taken standard output.
    pub fn write<T: Serialize>(
        &self,
        results: &T,
        text: fn(&T, Language) -> String,
        page: fn(&T, Language) -> String,
    ) -> Result<()> {
        // The page is first, since the program ends if nobody reads what it prints.
        let written = self.html.as_ref().map_or(Ok(()), |place| {
            place.write(&page(results, crate::cli::output::file_language()))
        });
        if !self
            .csv
            .iter()
            .chain(&self.html)
            .any(Destination::is_output)
        {
            show(results, self.json, text)?;
        }
        written
    }
}

struct Progress {
    bar: ProgressBar,
    rows: Option<(Rows<Sink>, Destination)>,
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
        let Some((rows, place)) = &mut self.rows else {
            return Ok(());
        };
        rows.write(&self.game, row)
            .map_err(|error| place.failure(error))
    }
}
