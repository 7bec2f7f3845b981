//! The commands that study a game rather than play it.

mod compare;
mod destination;
mod matches;
mod simulate;
mod solve;

use std::process::ExitCode;

use clap::builder::RangedU64ValueParser;
use clap::error::ErrorKind;
use indicatif::{ProgressBar, ProgressStyle};
use serde::Serialize;

use super::game_args::SetupArgs;
use super::output::{note, say};
use crate::analysis::{Strength, perft_by_move, report, thread_pool};
use crate::diagnostic::{Error, Result, printable};
use crate::engine::Game;

const MOST_THREADS: u64 = 1_024;
const DEEPEST_PERFT: u64 = 1_000;

#[derive(clap::Subcommand)]
pub(super) enum Command {
    /// Play bots against each other, and say whether the game is fair
    Simulate(simulate::Args),
    /// Simulate several rule sets, and say which differences are more than noise
    Compare(compare::Args),
    /// Search for a solitaire's solution, or for a forced win
    Solve(solve::Args),
    /// Show how many enemy cards each card can take
    Strength(StrengthArgs),
    /// Count the sequences of moves of a given length
    Perft(PerftArgs),
}

#[derive(clap::Args)]
pub(super) struct StrengthArgs {
    /// A built-in game or a script's path, with any variants: game12+big
    game: String,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    setup: SetupArgs,
}

#[derive(clap::Args)]
pub(super) struct PerftArgs {
    /// A built-in game or a script's path, with any variants: game12+queen
    game: String,
    /// The number of moves in a sequence
    #[arg(value_parser = between(0, DEEPEST_PERFT))]
    depth: usize,
    /// First list the count after each legal move
    #[arg(long)]
    divide: bool,
    #[command(flatten)]
    threads: Threads,
    #[command(flatten)]
    setup: SetupArgs,
}

#[derive(clap::Args)]
struct Threads {
    /// How many threads to use [default: one for each core]
    #[arg(long, value_name = "N", value_parser = between(1, MOST_THREADS))]
    threads: Option<usize>,
}

impl Threads {
    /// 0 stands for one for each core.
    fn count(&self) -> usize {
        self.threads.unwrap_or(0)
    }
}

impl Command {
    pub fn run(self) -> Result<ExitCode> {
        match self {
            Self::Simulate(args) => return args.run(),
            Self::Compare(args) => args.run()?,
            Self::Solve(args) => args.run()?,
            Self::Strength(args) => args.run()?,
            Self::Perft(args) => args.run()?,
        }
        Ok(ExitCode::SUCCESS)
    }
}

impl StrengthArgs {
    fn run(self) -> Result<()> {
        let game = self.setup.game(&self.game)?;
        let strength = Strength::new(&game, &self.setup.start(&game)?)?;
        say(&if self.json { json(&strength)? } else { report::text::strength(&strength) });
        Ok(())
    }
}

impl PerftArgs {
    fn run(self) -> Result<()> {
        let game = self.setup.game(&self.game)?;
        let start = self.setup.start(&game)?;
        note_seed(&game, &self.setup)?;
        let counts = thread_pool(self.threads.count())?.install(|| perft_by_move(&game, &start, self.depth))?;
        for (text, count) in counts.iter().filter(|_| self.divide) {
            say(&format!("{}: {count}", printable(text)));
        }
        let total: u64 = if self.depth == 0 { 1 } else { counts.iter().map(|(_, count)| count).sum() };
        say(&total.to_string());
        Ok(())
    }
}

/// Names the seed if the result depends on it.
fn note_seed(game: &Game, setup: &SetupArgs) -> Result<()> {
    if game.has_chance() || game.deals_by_chance() && setup.layout(game)?.is_none() {
        note(&format!("seed {}", setup.seed()));
    }
    Ok(())
}

fn between(least: u64, most: u64) -> RangedU64ValueParser<usize> {
    RangedU64ValueParser::new().range(least..=most)
}

/// Ends the program as clap does, for wrong usage that shows only once the game is loaded.
fn refuse_usage(message: &str) -> ! {
    clap::Error::raw(ErrorKind::ArgumentConflict, format!("{}\n", printable(message))).exit()
}

fn json(value: &impl Serialize) -> Result<String> {
    let text = serde_json::to_string(value).map_err(|error| Error::new(format!("cannot write JSON: {error}")))?;
    Ok(printable(&text))
}

/// Drawn on standard error, and only if that is a terminal.
fn progress_bar(total: u64, unit: &str) -> ProgressBar {
    let template = format!("{{msg}} {{wide_bar}} {{human_pos}}/{{human_len}} {unit}, {{eta}} left; Ctrl-C stops");
    let style = ProgressStyle::with_template(&template).unwrap_or_else(|_| ProgressStyle::default_bar());
    ProgressBar::new(total).with_style(style).with_finish(indicatif::ProgressFinish::AndClear)
}
