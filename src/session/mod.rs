//! A game in progress and the commands that act on it. The REPL, scenarios and the protocol are
//! fronts on this.
//!
//! Nothing here touches the terminal. Files and the clock are reached through [`Host`].

mod block;
mod catalogue;
mod commands;
mod completion;
mod coverage;
mod derived;
#[cfg(any(feature = "page", test))]
mod front;
mod host;
mod journal;
mod limits;
mod lines;
mod messages;
mod names;
mod new_request;
mod peeking;
mod protocol;
mod save;
mod scenario;
mod screen;
mod starter;
mod table;
#[cfg(test)]
mod tests;
mod typed;
mod typed_cards;
mod typed_moves;
mod view;
mod watch;

pub(crate) use block::{Beside, Block, BoardView, row};
pub(crate) use catalogue::{catalogue, is_built_in, variant_rows};
pub(crate) use completion::{Completions, FileKind};
pub(crate) use coverage::{Coverage, ScriptCoverage};
pub(crate) use derived::{ensure_nameable, shell_word, variant};
#[cfg(any(feature = "page", test))]
pub(crate) use front::Moment;
pub(crate) use host::{Change, Document, Host, Kept};
pub(crate) use limits::{LINE_BYTES, SessionLimit, TRANSCRIPT_BYTES, long_line};
pub(crate) use lines::Joiner;
pub(crate) use messages::{Advice, Draft, Label, Played, Reply, Status};
pub(crate) use protocol::Protocol;
pub(crate) use save::Save;
pub(crate) use scenario::{Surroundings, run_scenario};
pub(crate) use starter::{Start, copy_of, starter};
pub(crate) use table::Table;
pub(crate) use typed::seat;
pub(crate) use view::{for_each_seat, replay};

use std::cell::Cell;

use crate::bots::Bot;
use crate::diagnostic::{Diagnostic, Error, Result, ToValue};
use crate::model::Seat;
use messages::Refusal;
use screen::Screen;
use watch::Watch;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Mode {
    /// Somebody is playing, so secrets are kept.
    Live,
    /// A test is running: `expect` sees every card, and nothing may depend on the clock.
    Scenario,
}

pub(crate) struct Session<'a> {
    host: Box<dyn Host + 'a>,
    mode: Mode,
    table: Option<Table>,
    watch: Watch,
    coverage: Coverage,
    screen: Cell<Screen>,
    finished: bool,
}

impl<'a> Session<'a> {
    pub fn new(host: impl Host + 'a, mode: Mode) -> Self {
        let (watch, coverage) = Default::default();
        Self {
            host: Box::new(host),
            mode,
            table: None,
            watch,
            coverage,
            screen: Cell::default(),
            finished: false,
        }
    }

    /// Obeys one command, which may run over several lines. A command that fails changes nothing.
    pub fn run(&mut self, entry: &str) -> Result<()> {
        commands::run(self, entry)
    }

    /// Sits down at a game that was set up on the command line.
    pub fn open(&mut self, table: Table) -> Result<()> {
        self.watch = Watch::of(table.game());
        commands::show_warnings(self, table.game());
        self.begin(table)
    }

    /// Whether `quit` was typed.
    pub fn is_finished(&self) -> bool {
        self.finished
    }

    /// The seat to move, unless no game is being played.
    pub fn to_move(&self) -> Option<Seat> {
        self.table
            .as_ref()
            .map(Table::state)
            .filter(|state| !state.is_over())
            .map(|state| state.to_move())
    }

    fn begin(&mut self, table: Table) -> Result<()> {
        self.coverage.started(table.game());
        view::introduce(&table, |block| self.host.show(block));
        self.screen.set(Screen::default());
        self.host.keep(&table, Change::Begun);
        let bot_starts = table.bot_to_move().is_some();
        self.table = Some(table);
        if bot_starts {
            self.show_position()?;
        }
        commands::let_bots_reply(self)
    }

    fn table(&self) -> Result<&Table> {
        self.table.as_ref().ok_or_else(no_game)
    }

    fn table_mut(&mut self) -> Result<&mut Table> {
        self.table.as_mut().ok_or_else(no_game)
    }

    /// The table, for a command that looks through the eyes of the seat to move.
    fn table_as_mover(&self) -> Result<&Table> {
        let table = self.table()?;
        if self.mode == Mode::Live && table.hides_mover() {
            let refusal = Diagnostic::error(Refusal::BotsHand {
                seat: table.state().to_move(),
            });
            return Err(refusal.hint(Advice::LetBotMove).into());
        }
        Ok(table)
    }

    fn say(&self, text: impl ToValue) {
        self.host.show(Block::Text(text.to_value()));
    }

    /// Tells of the steps that follow the first `kept`, and has the host keep them.
    fn announce(&mut self, kept: usize) -> Result<()> {
        let Some(table) = &self.table else {
            return Ok(());
        };
        self.host.keep(table, Change::Moved { kept });
        table.retell(kept, |index, step, report, after| {
            self.coverage.played(table.game(), step, report, after);
            self.host.show(view::step(table, index, step, report));
        })
    }

    fn bot_named(&self, name: &str) -> Result<Bot> {
        let bot: Bot = name.to_lowercase().parse()?;
        if self.mode == Mode::Scenario && bot.is_timed() {
            return Err(Diagnostic::error(Refusal::TimedBot {
                bot: name.to_owned(),
            })
            .hint(Advice::UntimedBots)
            .into());
        }
        Ok(bot)
    }
}

fn no_game() -> Error {
    Diagnostic::error(Refusal::NoGame)
        .hint(Advice::StartGame)
        .into()
}
