//! What these commands say besides their reports, and how they say it.

use indicatif::{FormattedDuration, ProgressBar, ProgressFinish, ProgressState, ProgressStyle};

use crate::analysis::{Highlight, Numeral, Quantity, whole};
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

/// Drawn on standard error, and only if that is a terminal.
pub(super) fn progress_bar(total: u64, unit: fn(u64) -> Quantity) -> ProgressBar {
    let status = move |state: &ProgressState, out: &mut dyn std::fmt::Write| {
        let time_left = FormattedDuration(state.eta()).to_string();
        let note = StudyNote::Progress {
            done: whole(state.pos()),
            total: unit(total),
            time_left,
        };
        _ = out.write_str(&language().say(note));
    };
    let style = ProgressStyle::with_template("{msg} {wide_bar} {status}")
        .unwrap_or_else(|_| ProgressStyle::default_bar());
    ProgressBar::new(total)
        .with_style(style.with_key("status", status))
        .with_finish(ProgressFinish::AndClear)
}
