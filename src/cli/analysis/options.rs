//! Options that several of these commands have, and the readers of their values.

use std::time::Duration;

use clap::builder::RangedU64ValueParser;

use super::messages::StudyFault;
use super::pool::Pool;
use crate::cli::output::{language, words};
use crate::cli::usage::Help;
use crate::diagnostic::Result;

const MOST_THREADS: u64 = 1_024;

#[derive(clap::Args)]
pub(super) struct Threads {
    #[arg(long, value_name = "N", value_parser = between(1, MOST_THREADS), help = words(Help::Threads))]
    threads: Option<usize>,
}

impl Threads {
    pub fn pool(&self) -> Result<Pool> {
        Pool::new(self.threads)
    }
}

pub(super) fn between(least: u64, most: u64) -> RangedU64ValueParser<usize> {
    RangedU64ValueParser::new().range(least..=most)
}

pub(super) fn seconds(text: &str) -> std::result::Result<Duration, String> {
    let time = text
        .parse()
        .ok()
        .and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    time.filter(|time| !time.is_zero())
        .ok_or_else(|| language().say(StudyFault::BadSeconds))
}
