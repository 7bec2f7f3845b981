use std::process::ExitCode;

use crate::diagnostic::Result;

#[derive(clap::Subcommand)]
pub(super) enum Command {}

impl Command {
    pub fn run(self) -> Result<ExitCode> {
        match self {}
    }
}

pub(super) fn open_repl() -> Result<ExitCode> {
    Err(crate::diagnostic::Error::new("this build has no REPL"))
}
