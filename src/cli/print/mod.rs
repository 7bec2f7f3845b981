use std::process::ExitCode;

use crate::diagnostic::Result;

#[derive(clap::Subcommand)]
pub(super) enum Command {}

impl Command {
    pub fn run(self) -> Result<ExitCode> {
        match self {}
    }
}
