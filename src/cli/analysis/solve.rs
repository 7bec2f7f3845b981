//! `opennum solve`.

use std::path::PathBuf;
use std::time::Duration;

use super::destination::show;
use super::messages::{StudyNote, progress_bar};
use super::options::{Threads, seconds};
use super::pool::Pool;
use crate::analysis::{Quantity, Survey, report, solve};
use crate::bots::Budget;
use crate::cli::game_args::SetupArgs;
use crate::cli::interrupt;
use crate::cli::output::words;
use crate::cli::saves;
use crate::cli::usage;
use crate::cli::usage::Help;
use crate::clock;
use crate::diagnostic::Result;
use crate::session::Save;

const MOST_DEALS: u64 = 100_000;

#[derive(clap::Args)]
#[group(skip)]
pub(in crate::cli) struct Args {
    #[arg(help = words(Help::Game))]
    game: String,
    #[arg(long, value_name = "N", default_value = "10", value_parser = seconds, help = words(Help::Seconds))]
    seconds: Duration,
    #[arg(long, value_name = "N", value_parser = usage::within::<u64>(1..=MOST_DEALS), help = words(Help::Deals))]
    deals: Option<u64>,
    #[arg(long, value_name = "FILE", conflicts_with = "deals", help = words(Help::SaveSolution))]
    save: Option<PathBuf>,
    #[arg(long, help = words(Help::Json))]
    json: bool,
    #[command(flatten)]
    threads: Threads,
    #[command(flatten)]
    setup: SetupArgs,
}

impl Args {
    pub fn run(self) -> Result<()> {
        let game = self.setup.game(&self.game)?;
        let layout = self.setup.layout(&game)?;
        let first_seed = self.setup.seed();
        let stop = interrupt::flag();
        let time = self.seconds;
        let solve_deal = |seed: u64| {
            let start = match &layout {
                Some(layout) => game.start_from(layout.clone(), seed)?,
                None => game.start(seed)?,
            };
            solve(
                &game,
                &start,
                seed,
                &mut Budget::time(time, clock::now, stop),
            )
        };
        if let Some(deals) = self.deals {
            let bar = progress_bar(deals, Quantity::deals);
            let solve_next =
                |place| solve_deal(first_seed.wrapping_add(place)).inspect(|_| bar.inc(1));
            let survey = Survey::run(deals, solve_next, &self.threads.pool()?, stop);
            bar.finish_and_clear();
            return show(&survey?, self.json, report::text::survey);
        }
        let solution = Pool::new(Some(1))?.install(|| solve_deal(first_seed))?;
        let keep = |path: &PathBuf| {
            if solution.moves.is_empty() {
                return Ok(StudyNote::NoMovesToSave);
            }
            saves::write(
                &Save::of(&game, first_seed, layout.as_ref(), &solution.moves)?,
                path,
            )?;
            Ok(StudyNote::Wrote {
                file: path.display().to_string(),
            })
        };
        // The save is first, since the program ends if nobody reads what it prints.
        let kept: Option<Result<StudyNote>> = self.save.as_ref().map(keep);
        show(&solution, self.json, report::text::solution)?;
        kept.map_or(Ok(()), |note| note.map(StudyNote::tell))
    }
}
