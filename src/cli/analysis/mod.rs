//! The commands that study a game rather than play it.

mod compare;
mod destination;
mod judge;
mod matches;
mod messages;
mod notable;
mod options;
mod pool;
mod rows;
mod simulate;
mod solve;
mod timed;
mod tune;

use std::process::ExitCode;

use self::destination::show;
use self::messages::StudyNote;
use self::options::{Threads, between};
use super::game_args::SetupArgs;
use super::output::say;
use crate::analysis::{Strength, perft_by_move, report};
use crate::cli::output::words;
use crate::cli::usage::Help;
use crate::diagnostic::{Result, printable};
use crate::engine::Game;

const DEEPEST_PERFT: u64 = 1_000;

#[derive(clap::Subcommand)]
pub(super) enum Command {
    #[command(about = words(Help::Judge))]
    Judge(judge::Args),
    #[command(about = words(Help::Tune))]
    Tune(tune::Args),
    #[command(about = words(Help::Simulate))]
    Simulate(simulate::Args),
    #[command(about = words(Help::Compare))]
    Compare(compare::Args),
    #[command(about = words(Help::Solve))]
    Solve(solve::Args),
    #[command(about = words(Help::Strength))]
    Strength(StrengthArgs),
    #[command(about = words(Help::Perft))]
    Perft(PerftArgs),
}

#[derive(clap::Args)]
pub(super) struct StrengthArgs {
    #[arg(help = words(Help::Game))]
    game: String,
    #[arg(long, help = words(Help::Json))]
    json: bool,
    #[command(flatten)]
    setup: SetupArgs,
}

#[derive(clap::Args)]
pub(super) struct PerftArgs {
    #[arg(help = words(Help::Game))]
    game: String,
    #[arg(value_parser = between(0, DEEPEST_PERFT), help = words(Help::Depth))]
    depth: usize,
    #[arg(long, help = words(Help::Divide))]
    divide: bool,
    #[command(flatten)]
    threads: Threads,
    #[command(flatten)]
    setup: SetupArgs,
}

impl Command {
    pub fn run(self) -> Result<ExitCode> {
        match self {
            Self::Simulate(args) => return args.run(),
            Self::Judge(args) => args.run()?,
            Self::Tune(args) => args.run()?,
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
        show(&strength, self.json, report::text::strength)
    }
}

impl PerftArgs {
    fn run(self) -> Result<()> {
        let game = self.setup.game(&self.game)?;
        let start = self.setup.start(&game)?;
        note_seed(&game, &self.setup)?;
        let pool = self.threads.pool()?;
        let counts = pool.install(|| perft_by_move(&game, &start, self.depth, &pool))?;
        for (text, count) in counts.iter().filter(|_| self.divide) {
            say(&format!("{}: {count}", printable(text)));
        }
        let total: u64 = if self.depth == 0 {
            1
        } else {
            counts.iter().map(|(_, count)| count).sum()
        };
        say(&total.to_string());
        Ok(())
    }
}

/// Names the seed if the result depends on it.
fn note_seed(game: &Game, setup: &SetupArgs) -> Result<()> {
    if game.has_chance() || game.deals_by_chance() && setup.layout(game)?.is_none() {
        StudyNote::Seed { seed: setup.seed() }.tell();
    }
    Ok(())
}
