//! `opennum solve`.

use std::path::PathBuf;
use std::sync::atomic::Ordering;
use std::time::Duration;

use clap::value_parser;
use rayon::prelude::*;

use super::{Threads, json, progress_bar};
use crate::analysis::{Answer, Solution, Survey, report, solve, thread_pool};
use crate::bots::Budget;
use crate::cli::game_args::SetupArgs;
use crate::cli::interrupt;
use crate::cli::output::{note, say};
use crate::diagnostic::{Result, printable};
use crate::session::Save;

const MOST_DEALS: u64 = 100_000;

#[derive(clap::Args)]
#[group(skip)]
pub(in crate::cli) struct Args {
    /// A built-in game or a script's path, with any variants: game18+solitaire
    game: String,
    /// Give up on a deal after so long
    #[arg(long, value_name = "N", default_value = "10", value_parser = seconds)]
    seconds: Duration,
    /// Try so many deals, with seeds counting up from --seed, and report the share solved
    #[arg(long, value_name = "N", value_parser = value_parser!(u64).range(1..=MOST_DEALS))]
    deals: Option<u64>,
    /// Keep the moves that were found as a save that the REPL can load
    #[arg(long, value_name = "FILE", conflicts_with = "deals")]
    save: Option<PathBuf>,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    threads: Threads,
    #[command(flatten)]
    setup: SetupArgs,
}

fn seconds(text: &str) -> std::result::Result<Duration, &'static str> {
    let time = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    time.filter(|time| !time.is_zero()).ok_or("write a number of seconds above 0, such as 30 or 0.5")
}

impl Args {
    pub fn run(self) -> Result<()> {
        let game = self.setup.game(&self.game)?;
        let (layout, first_seed, stop) = (self.setup.layout(&game)?, self.setup.seed(), interrupt::flag());
        let time = self.seconds;
        let solve_deal = |seed: u64| {
            let start = match &layout {
                Some(layout) => game.start_from(layout.clone(), seed)?,
                None => game.start(seed)?,
            };
            solve(&game, &start, seed, &mut Budget::time(time, crate::clock::now, stop))
        };
        let Some(deals) = self.deals else {
            let solution = thread_pool(1)?.install(|| solve_deal(first_seed))?;
            say(&if self.json { json(&solution)? } else { report::text::solution(&solution) });
            match &self.save {
                Some(_) if solution.moves.is_empty() => note("there are no moves to save"),
                Some(path) => {
                    Save::of(&game, first_seed, layout.as_ref(), &solution.moves)?.write(path)?;
                    note(&printable(&format!("wrote {}", path.display())));
                }
                None => {}
            }
            return Ok(());
        };
        let bar = progress_bar(deals, "deals");
        let try_deal = |place: u64| {
            let solution = solve_deal(first_seed.wrapping_add(place));
            bar.inc(1);
            // A search that Ctrl-C cut short says nothing about its deal.
            let is_cut_short = |solution: &Solution| solution.answer == Answer::Unknown && stop.load(Ordering::Relaxed);
            (!solution.as_ref().is_ok_and(is_cut_short)).then_some(solution)
        };
        let places = (0..deals).into_par_iter().filter(|_| !stop.load(Ordering::Relaxed));
        let solutions =
            thread_pool(self.threads.count())?.install(|| places.filter_map(try_deal).collect::<Result<_>>());
        bar.finish_and_clear();
        let survey = Survey::new(solutions?);
        say(&if self.json { json(&survey)? } else { report::text::survey(&survey) });
        Ok(())
    }
}
