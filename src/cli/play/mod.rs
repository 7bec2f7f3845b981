//! The commands for playing games and for writing and testing scripts.

mod autosave;
mod check;
mod console;
mod editor;
mod input;
mod new;
mod repl;
mod test;

use std::path::PathBuf;
use std::process::ExitCode;

use clap::CommandFactory;

use super::game_args::{AccessArgs, SetupArgs, fresh_seed};
use super::output;
use crate::diagnostic::Result;
use crate::render;
use crate::session::{Block, Protocol, Save, catalogue, replay, variant_rows};
pub(super) use repl::{open_repl, open_save};

#[derive(clap::Subcommand)]
pub(super) enum Command {
    /// Play a game, or read its commands from a pipe
    Play(repl::Args),
    /// List the built-in games and their variants
    List {
        /// List only this game's variants
        game: Option<String>,
        #[command(flatten)]
        setup: SetupArgs,
    },
    /// Write a starter script and a scenario for it
    New(new::Args),
    /// Report the errors and warnings of scripts
    Check(check::Args),
    /// Run scenarios and compare them with their snapshots
    Test(test::Args),
    /// Show a saved game move by move
    Replay {
        /// The saved game
        file: PathBuf,
        /// Show the board after every move
        #[arg(long)]
        boards: bool,
    },
    /// Answer JSON requests on standard input, one to a line
    Engine(AccessArgs),
    /// Print a script that makes a shell complete these commands
    Completions {
        /// The shell
        shell: clap_complete::Shell,
    },
}

impl Command {
    pub fn run(self) -> Result<ExitCode> {
        match self {
            Self::Play(args) => return args.run(),
            Self::Check(args) => return args.run(),
            Self::Test(args) => return args.run(),
            Self::New(args) => args.run()?,
            Self::List { game, setup } => list(game.as_deref(), &setup)?,
            Self::Replay { file, boards } => replay(&Save::read(&file)?.table()?, boards, |block| show(&block)),
            Self::Engine(access) => engine(&access)?,
            Self::Completions { shell } => completions(shell),
        }
        Ok(ExitCode::SUCCESS)
    }
}

fn show(block: &Block) {
    match block {
        Block::Trouble(error) => output::report(error),
        _ => output::say(&render::block(block, output::has_colour())),
    }
}

fn status(succeeded: bool) -> ExitCode {
    if succeeded { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}

fn list(game: Option<&str>, setup: &SetupArgs) -> Result<()> {
    let Some(name) = game else {
        catalogue(&setup.access.disk()?, true)?.iter().for_each(show);
        return Ok(());
    };
    let game = setup.game(name)?;
    let mut rows = vec![(game.recipe().script.clone(), game.title().original.clone())];
    rows.extend(variant_rows(&game).into_iter().map(|(name, text)| (format!("  {name}"), text)));
    show(&Block::Rows(rows));
    Ok(())
}

fn engine(access: &AccessArgs) -> Result<()> {
    let (disk, mut protocol) = (access.disk()?, Protocol::default());
    for line in input::Lines::new(std::io::stdin().lock()) {
        let reply = line.map(|line| protocol.answer(&line, &disk, fresh_seed()));
        output::say(&reply.unwrap_or_else(|error| Protocol::refusal(&error)));
    }
    Ok(())
}

fn completions(shell: clap_complete::Shell) {
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut super::Cli::command(), "opennum", &mut script);
    output::say(String::from_utf8_lossy(&script).trim_end());
}
