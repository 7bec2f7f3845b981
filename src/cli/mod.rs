//! The command line: the only place that touches the terminal and the clock.

mod analysis;
mod game_args;
mod interrupt;
mod messages;
mod output;
mod play;
mod print;
mod saves;
mod usage;

use std::process::ExitCode;

use clap::{FromArgMatches, Parser, Subcommand};

use crate::cli::output::words;
use crate::cli::usage::Help;
use crate::diagnostic::Result;

#[derive(Parser)]
#[command(name = "opennum", version, about = words(Help::Program))]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[arg(long, global = true, value_name = "CODE", value_parser = usage::languages(), help = words(Help::Language))]
    lang: Option<String>,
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
    crate::stack::with_room(|| {
        let arguments: Vec<_> = std::env::args_os().collect();
        usage::asked_language(&arguments)
            .into_iter()
            .for_each(output::choose_language);
        let matches = usage::command::<Cli>().try_get_matches_from(arguments);
        match matches.and_then(|matches| Cli::from_arg_matches(&matches)) {
            Ok(cli) => run(cli).unwrap_or_else(|error| {
                output::report(&error);
                ExitCode::FAILURE
            }),
            Err(error) => usage::explain(&error),
        }
    })
}
