//! `opennum` and `opennum play`: a session on a terminal or a pipe.

use std::io::IsTerminal;
use std::process::ExitCode;

use super::console::Console;
use super::obey::{obey, reported};
use super::{editor, input};
use crate::bots::Bot;
use crate::cli::game_args::{AccessArgs, SetupArgs};
use crate::cli::messages::Prompt;
use crate::cli::output;
use crate::cli::output::words;
use crate::cli::usage::Help;
use crate::diagnostic::{Diagnostic, Result};
use crate::session::{Joiner, Mode, Save, Session, Table, seat};

#[derive(clap::Args)]
pub(in crate::cli) struct Args {
    #[arg(value_hint = clap::ValueHint::FilePath, help = words(Help::Game))]
    game: String,
    #[arg(long, value_name = "SEAT=BOT", value_parser = seat_and_bot, help = words(Help::Bot))]
    bot: Vec<(String, Bot)>,
    #[command(flatten)]
    setup: SetupArgs,
}

fn seat_and_bot(text: &str) -> std::result::Result<(String, Bot), String> {
    let (seat, bot) = text
        .split_once('=')
        .ok_or_else(|| output::words(Prompt::SeatAndBot))?;
    let bot = bot
        .parse()
        .map_err(|refusal: Diagnostic| output::words(refusal.brief()))?;
    Ok((seat.to_owned(), bot))
}

impl Args {
    pub fn run(self) -> Result<ExitCode> {
        let game = self.setup.game(&self.game)?;
        let mut table = Table::new(game.clone(), self.setup.seed(), self.setup.layout(&game)?)?;
        for (name, bot) in &self.bot {
            match seat(name, game.players()) {
                Ok(seat) => table.bots[seat.index()] = Some(*bot),
                Err(error) => {
                    output::report(&error);
                    return Ok(ExitCode::from(2));
                }
            }
        }
        converse(&self.setup.access, |session| {
            session.open(table)?;
            if is_interactive() {
                output::tell(Prompt::FirstMove);
            }
            Ok(())
        })
    }
}

pub(in crate::cli) fn open_repl() -> Result<ExitCode> {
    converse(&AccessArgs::default(), |_| {
        output::tell(Prompt::Welcome);
        Ok(())
    })
}

/// Opens the REPL on a saved game, as `load` would.
pub(in crate::cli) fn open_save(save: Save) -> Result<ExitCode> {
    converse(&AccessArgs::default(), |session| session.open_save(&save))
}

fn is_interactive() -> bool {
    std::io::stdin().is_terminal()
}

fn converse(
    access: &AccessArgs,
    begin: impl FnOnce(&mut Session) -> Result<()>,
) -> Result<ExitCode> {
    let mut session = Session::new(Console::new(access.disk()?, is_interactive()), Mode::Live);
    let mut succeeded = reported(begin(&mut session));
    if is_interactive() {
        editor::converse(session)?;
        return Ok(ExitCode::SUCCESS);
    }
    let mut joiner = Joiner::default();
    for line in input::Lines::new(std::io::stdin().lock()) {
        succeeded &= reported(line.and_then(|line| obey(&mut session, &mut joiner, &line)));
        if session.is_finished() {
            break;
        }
    }
    Ok(super::status(reported(joiner.finish()) && succeeded))
}
