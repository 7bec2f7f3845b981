//! The command line: the only place that touches the terminal and the clock.

mod analysis;
mod game_args;
mod interrupt;
mod output;
mod play;
mod print;

use std::process::ExitCode;

use clap::{Parser, Subcommand};

use crate::diagnostic::Result;

/// Invent, play and test board games with numbered cards.
#[derive(Parser)]
#[command(name = "opennum", version)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    #[command(flatten)]
    Play(play::Command),
    #[command(flatten)]
    Analysis(analysis::Command),
    #[command(flatten)]
    Print(print::Command),
}

fn run(cli: Cli) -> Result<ExitCode> {
    match cli.command {
        None => play::open_repl(),
        Some(Command::Play(command)) => command.run(),
        Some(Command::Analysis(command)) => command.run(),
        Some(Command::Print(command)) => command.run(),
    }
}

/// Runs the `opennum` program on this process's arguments.
pub fn main() -> ExitCode {
    output::set_language(std::env::var("OPENNUM_LANG").ok().and_then(|code| code.parse().ok()).unwrap_or_default());
    run(Cli::parse()).unwrap_or_else(|error| {
        output::report(&error);
        ExitCode::FAILURE
    })
}
