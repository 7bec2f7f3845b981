//! `opennum judge`.

use std::path::PathBuf;
use std::time::Duration;

use super::matches::Outputs;
use super::options::seconds;
use super::timed::TimedArgs;
use crate::analysis::{judge, report};
use crate::cli::output::words;
use crate::cli::usage::Help;
use crate::diagnostic::Result;

#[derive(clap::Args)]
#[group(skip)]
pub(in crate::cli) struct Args {
    #[arg(help = words(Help::Game))]
    game: String,
    #[arg(long, value_name = "N", default_value = "30", value_parser = seconds, help = words(Help::TimeToSpend))]
    seconds: Duration,
    #[arg(long, value_name = "FILE", num_args = 0..=1, default_missing_value = "-", help = words(Help::Html))]
    html: Option<PathBuf>,
    #[command(flatten)]
    options: TimedArgs,
}

impl Args {
    pub fn run(self) -> Result<()> {
        let game = self.options.setup.game(&self.game)?;
        let outputs = Outputs::new(self.options.json, None, self.html.as_deref())?;
        let found = (self.options).study(&game, self.seconds, |bench| judge(&game, bench))?;
        outputs.write(&found, report::text::judgement, report::html::judgement)
    }
}
