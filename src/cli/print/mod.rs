//! The commands that write a game down: as a kit to print, or as a picture.

mod kit;
mod notices;
mod picture;

use std::path::Path;
use std::process::ExitCode;

use self::notices::PrintNotice;
use crate::cli::output::words;
use crate::cli::usage::Help;
use crate::diagnostic::{Diagnostic, Result};

/// With no `--seed`, the same command still writes the same file.
const USUAL_SEED: u64 = 1;

#[derive(clap::Subcommand)]
pub(super) enum Command {
    #[command(about = words(Help::Print))]
    Print(kit::Args),
    #[command(about = words(Help::Picture))]
    Picture(picture::Args),
}

impl Command {
    pub fn run(self) -> Result<ExitCode> {
        match self {
            Self::Print(args) => args.run(),
            Self::Picture(args) => args.run(),
        }
        .map(|()| ExitCode::SUCCESS)
    }
}

/// Keeps a slip of the hand from writing over a script, or from passing one format off as another.
fn check_name(path: &Path, extension: &str) -> Result<()> {
    let fits = match path.extension() {
        Some(given) => given.eq_ignore_ascii_case(extension),
        None => !path
            .metadata()
            .is_ok_and(|file| file.is_file() && file.len() > 0),
    };
    if fits {
        return Ok(());
    }
    let title = PrintNotice::WrongEnding {
        file: path.display().to_string(),
        ending: extension.into(),
    };
    let hint = PrintNotice::TryName {
        file: path.with_extension(extension).display().to_string(),
    };
    Err(Diagnostic::error(title).hint(hint).into())
}
