//! What `judge` and `tune` share: a time to spend, and a bar that shows it going.

use std::time::Duration;

use super::messages::{StudyNote, time_bar};
use super::options::Threads;
use crate::analysis::{Bench, Progress, Quantity, Terms, range};
use crate::cli::game_args::SetupArgs;
use crate::cli::interrupt;
use crate::cli::output::{language, words};
use crate::cli::usage::Help;
use crate::clock;
use crate::diagnostic::Result;
use crate::engine::Game;

#[derive(clap::Args)]
pub(super) struct TimedArgs {
    #[arg(long, help = words(Help::Json))]
    pub json: bool,
    #[command(flatten)]
    threads: Threads,
    #[command(flatten)]
    pub setup: SetupArgs,
}

impl TimedArgs {
    pub fn study<T: Send>(
        &self,
        game: &Game,
        time: Duration,
        study: impl FnOnce(&mut Bench) -> Result<T> + Send,
    ) -> Result<T> {
        let terms = Terms {
            time,
            seed: self.setup.seed(),
            layout: self.setup.layout(game)?,
            now: clock::now,
            stop: interrupt::flag(),
        };
        let pool = self.threads.pool()?;
        let bar = time_bar(time);
        let mut watch = |progress: &Progress| {
            if bar.is_hidden() {
                return;
            }
            bar.set_position(progress.spent.as_millis() as u64);
            bar.set_message(language().say(StudyNote::Stage {
                stage: progress.stage.clone(),
                games: Quantity::games(progress.games),
                score: progress.scores.first().map(range),
            }));
        };
        let found = pool.install(|| study(&mut Bench::new(terms, &pool, &mut watch)));
        bar.finish_and_clear();
        found
    }
}
