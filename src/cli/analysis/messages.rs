//! What these commands say besides their reports, and how they say it.

use std::time::Duration;

use indicatif::{FormattedDuration, ProgressBar, ProgressFinish, ProgressState, ProgressStyle};

use crate::analysis::{Highlight, Numeral, Quantity, Stage, whole};
use crate::cli::output::{self, language};
use crate::diagnostic::{Error, Message, messages, printable};
use crate::files::FileTrouble;
use crate::model::Count;

messages! {
    pub(super) enum StudyFault {
        /// There are at least two bots.
        BotsAndSeats { bots: usize, players: Count },
        NothingToCompare,
        TwoToOutput,
        TwoToOneFile { file: String },
        BadSeconds,
        OtherKindOfFile { file: String, extension: String },
        NameAnother { extension: String },
        NoFolder { file: String, folder: String },
        CannotWrite { file: String, cause: FileTrouble },
        CannotWriteOutput { cause: FileTrouble },
        CannotMakeFolder { folder: String, cause: FileTrouble },
        /// `cause` is in the system's own words.
        CannotStartThreads { cause: String },
        FewerThreads,
    }

    pub(super) enum StudyNote {
        Seed { seed: u64 },
        Wrote { file: String },
        Kept { file: String, reasons: Vec<Highlight> },
        LeftOut { game: String, cause: Message },
        NewTimedGame,
        /// `place` is a file and a line.
        SlowLine { place: String, code: String, percent: u64 },
        NoMovesToSave,
        /// `time_left` is in hours, minutes and seconds, as on a clock.
        Progress { done: Numeral, total: Quantity, time_left: String },
        /// `score` is that of the first side.
        Stage { stage: Stage, games: Quantity, score: Option<Numeral> },
        SecondsLeft { seconds: u64 },
    }
}

impl StudyFault {
    /// Ends the program with clap's status, for wrong usage that clap cannot see.
    pub fn refuse_usage(self) -> ! {
        output::report(&Error::new(self));
        std::process::exit(2)
    }
}

impl StudyNote {
    pub fn tell(self) {
        output::note(&printable(&language().say(self)));
    }
}

pub(super) fn progress_bar(total: u64, unit: fn(u64) -> Quantity) -> ProgressBar {
    bar(total, move |state| StudyNote::Progress {
        done: whole(state.pos()),
        total: unit(total),
        time_left: FormattedDuration(state.eta()).to_string(),
    })
}

/// Its position is in milliseconds.
pub(super) fn time_bar(time: Duration) -> ProgressBar {
    let total = time.as_millis().try_into().unwrap_or(u64::MAX);
    bar(total, move |state| StudyNote::SecondsLeft {
        seconds: total.saturating_sub(state.pos()).div_ceil(1_000),
    })
}

/// Drawn on standard error, and only if that is a terminal.
fn bar(
    total: u64,
    note: impl Fn(&ProgressState) -> StudyNote + Clone + Send + Sync + 'static,
) -> ProgressBar {
    let status = move |state: &ProgressState, out: &mut dyn std::fmt::Write| {
        _ = out.write_str(&language().say(note(state)));
    };
    let style = ProgressStyle::with_template("{msg} {wide_bar} {status}")
        .unwrap_or_else(|_| ProgressStyle::default_bar());
    ProgressBar::new(total)
        .with_style(style.with_key("status", status))
        .with_finish(ProgressFinish::AndClear)
}
