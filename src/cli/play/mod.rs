//! The commands for playing games and for writing and testing scripts.

mod autosave;
mod check;
mod console;
mod editor;
mod input;
mod new;
mod obey;
mod repl;
mod test;

use std::path::PathBuf;
use std::process::ExitCode;

pub(super) use self::console::path_from;
use super::game_args::{AccessArgs, SetupArgs, fresh_seed};
use super::{output, saves, usage};
use crate::cli::output::words;
use crate::cli::usage::Help;
use crate::diagnostic::Result;
use crate::prose::Voice;
use crate::render;
use crate::session::{Block, Protocol, catalogue, replay, row, variant_rows};
pub(super) use repl::{open_repl, open_save};

#[derive(clap::Subcommand)]
pub(super) enum Command {
    #[command(about = words(Help::Play))]
    Play(repl::Args),
    #[command(about = words(Help::List))]
    List {
        #[arg(help = words(Help::ListGame))]
        game: Option<String>,
        #[command(flatten)]
        setup: SetupArgs,
    },
    #[command(about = words(Help::Rules))]
    Rules {
        #[arg(value_hint = clap::ValueHint::FilePath, help = words(Help::Game))]
        game: String,
        #[arg(long, help = words(Help::Generated))]
        generated: bool,
        #[command(flatten)]
        setup: SetupArgs,
    },
    #[command(about = words(Help::New))]
    New(new::Args),
    #[command(about = words(Help::Check))]
    Check(check::Args),
    #[command(about = words(Help::Test))]
    Test(test::Args),
    #[command(about = words(Help::Replay))]
    Replay {
        #[arg(help = words(Help::SavedGame))]
        file: PathBuf,
        #[arg(long, help = words(Help::Boards))]
        boards: bool,
    },
    #[command(about = words(Help::Engine))]
    Engine(AccessArgs),
    #[command(about = words(Help::Completions))]
    Completions {
        #[arg(help = words(Help::Shell))]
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
            Self::Rules {
                game,
                generated,
                setup,
            } => {
                let voice = if generated {
                    Voice::Generated
                } else {
                    Voice::Author
                };
                show(&Block::Rules(setup.game(&game)?, voice));
            }
            Self::Replay { file, boards } => {
                replay(&saves::open(&file)?, boards, |block| show(&block))?
            }
            Self::Engine(access) => engine(&access)?,
            Self::Completions { shell } => completions(shell),
        }
        Ok(ExitCode::SUCCESS)
    }
}

fn show(block: &Block) {
    match block {
        Block::Trouble(error) => output::report(error),
        Block::Wipe => output::wipe(),
        _ => output::say(&render::block(
            block,
            output::language(),
            output::has_colour(),
        )),
    }
}

fn status(succeeded: bool) -> ExitCode {
    if succeeded {
        ExitCode::SUCCESS
    } else {
        ExitCode::FAILURE
    }
}

fn list(game: Option<&str>, setup: &SetupArgs) -> Result<()> {
    let Some(name) = game else {
        catalogue(&setup.access.disk()?, true)?
            .iter()
            .for_each(show);
        return Ok(());
    };
    let game = setup.game(name)?;
    let mut rows = vec![row(&game.recipe().script, game.title())];
    rows.extend(variant_rows(&game, "  "));
    show(&Block::Rows(rows));
    Ok(())
}

fn engine(access: &AccessArgs) -> Result<()> {
    let disk = access.disk()?;
    let mut protocol = Protocol::default();
    for line in input::Lines::new(std::io::stdin().lock()) {
        let reply = line.map(|line| protocol.answer(&line, &disk, fresh_seed()));
        output::say(&reply.unwrap_or_else(|error| Protocol::refusal(&error)));
    }
    Ok(())
}

fn completions(shell: clap_complete::Shell) {
    let mut script = Vec::new();
    clap_complete::generate(
        shell,
        &mut usage::command::<super::Cli>(),
        "opennum",
        &mut script,
    );
    output::say(String::from_utf8_lossy(&script).trim_end());
}
