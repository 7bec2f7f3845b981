//! Decides what a line is: a move, a definition or a command.

mod bots;
mod documents;
mod expect;
mod help;
mod looking;
mod playing;
mod starting;
mod workbench;

pub(super) use bots::let_bots_reply;
pub(super) use help::COMMANDS;
pub(super) use workbench::show_warnings;

use super::typed::{Typed, first_word, read_move};
use super::{Session, Table, is_built_in};
use crate::diagnostic::{Diagnostic, Error, Result, closest};
use crate::engine::starts_definition;

pub(super) struct Command {
    pub name: &'static str,
    /// What follows the name. Empty if nothing may, and in square brackets if it can be left out.
    arguments: &'static str,
    summary: &'static str,
    /// What `help NAME` adds.
    details: &'static str,
    run: fn(&mut Session, &str) -> Result<()>,
}

impl Command {
    fn usage(&self) -> String {
        format!("{} {}", self.name, self.arguments).trim_end().to_owned()
    }
}

fn command_named(word: &str) -> Option<&'static Command> {
    let name = match word.to_lowercase().as_str() {
        "exit" => "quit".to_owned(),
        "?" => "help".to_owned(),
        "list" => "games".to_owned(),
        name => name.to_owned(),
    };
    COMMANDS.iter().find(|command| command.name == name)
}

pub(super) fn run(session: &mut Session, entry: &str) -> Result<()> {
    let (word, rest) = first_word(entry);
    let command = command_named(word);
    let reads_anew = command.is_some_and(|command| ["reload", "quit", "load", "resume"].contains(&command.name));
    let is_cut_back = !reads_anew && workbench::reload_if_changed(session);
    if entry.is_empty() {
        return Ok(());
    }
    let is_definition = !rest.is_empty() && starts_definition(entry);
    let is_move = session.table.as_ref().is_some_and(|table| is_move(table, entry, command.is_some() || is_definition));
    if is_cut_back && (is_move || command.is_some_and(|command| command.name == "play")) {
        return Err(Error::new(format!("`{entry}` was not played, since the position has changed")));
    }
    match command {
        _ if is_move => playing::play(session, entry),
        _ if is_definition => workbench::amend(session, entry),
        Some(command) if command.arguments.is_empty() && !rest.is_empty() => {
            Err(Error::new(format!("`{}` takes nothing after it", command.name)))
        }
        Some(command) if rest.is_empty() && command.arguments.starts_with(char::is_uppercase) => {
            Err(Diagnostic::error(format!("write `{}`", command.usage())).hint(command.summary).into())
        }
        Some(command) => (command.run)(session, rest),
        None => Err(unknown(session, entry)),
    }
}

/// A legal move wins over a command of the same name, so that a new command can never break a script.
fn is_move(table: &Table, entry: &str, is_also_command: bool) -> bool {
    match read_move(table, entry) {
        Ok(Some(Typed::Legal(..))) => true,
        Ok(None) => false,
        Ok(Some(Typed::Illegal(_))) | Err(_) => !is_also_command,
    }
}

fn unknown(session: &Session, entry: &str) -> Error {
    let word = first_word(entry).0;
    let moves = session.table.as_ref().map(|table| table.game().move_names()).unwrap_or_default();
    let names = COMMANDS.iter().map(|command| command.name).chain(["pass", "change"]).chain(moves.iter().copied());
    let script = word.split('+').next().unwrap_or(word);
    let hint = if is_built_in(script) || script.ends_with(".game") {
        format!("`new {word}` starts that game")
    } else if moves.contains(&word) || session.table.is_some() && word.contains(|c: char| c.is_ascii_digit()) {
        "`moves` lists the legal moves".to_owned()
    } else if let Some(near) = closest(word, names) {
        format!("did you mean `{near}`?")
    } else if session.table.is_none() {
        "`new GAME` starts a game, and `help` lists the commands".to_owned()
    } else {
        "`help` lists the commands, and `moves` the legal moves".to_owned()
    };
    Diagnostic::error(format!("`{}` is neither a command nor a move", shortened(entry))).hint(hint).into()
}

fn shortened(text: &str) -> String {
    text.char_indices().nth(60).map_or_else(|| text.to_owned(), |(end, _)| format!("{}...", &text[..end]))
}

/// A move for a command that takes one.
fn move_argument(table: &Table, text: &str) -> Result<Typed> {
    let unreadable = || Diagnostic::error(format!("`{}` is not written like a move of this game", shortened(text)));
    read_move(table, text)?.ok_or_else(|| unreadable().hint("`moves` lists the legal moves").into())
}

/// The parts of a list that has commas or line breaks between them, and perhaps braces round it.
fn items(text: &str) -> impl Iterator<Item = &str> {
    let inner = text.strip_prefix('{').and_then(|inner| inner.strip_suffix('}')).unwrap_or(text);
    inner.split([',', '\n']).map(str::trim).filter(|item| !item.is_empty())
}

fn number<N: std::str::FromStr>(word: &str, what: &str) -> Result<N> {
    word.parse().map_err(|_| Error::new(format!("{what} must be a whole number, not `{}`", shortened(word))))
}
