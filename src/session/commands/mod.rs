//! Decides what a line is: a move, a definition or a command.

mod bots;
mod documents;
mod expect;
mod foreseeing;
mod help;
mod looking;
mod playing;
mod starting;
mod workbench;

pub(super) use bots::let_bots_reply;
#[cfg(any(feature = "page", test))]
pub(super) use bots::run as run_bots;
pub(super) use help::{COMMANDS, command_named};
pub(super) use workbench::show_warnings;

use self::help::{NAMES, Takes};
use super::messages::{Advice, Refusal, Slip};
use super::names::{CommandName as Name, plain};
use super::typed::{first_word, number, shortened};
use super::typed_moves::{Typed, read_move};
use super::{Session, Table, is_built_in};
use crate::diagnostic::{Diagnostic, Error, Result};
use crate::syntax::{lacks_verb, starts_definition};

pub(super) fn run(session: &mut Session, entry: &str) -> Result<()> {
    let (word, rest) = first_word(entry);
    // A script's own name wins over a command that came after the first release, even while that
    // move is illegal.
    let is_a_move = |table: &Table| {
        let names = table.game().move_names();
        names.iter().any(|name| plain(name) == plain(word))
    };
    let command = command_named(word).filter(|command| {
        !matches!(
            command.name,
            Name::Threats | Name::Combinations | Name::Scatter | Name::Agree
        ) || !session.table.as_ref().is_some_and(is_a_move)
    });
    let reads_anew = command.is_some_and(|command| {
        matches!(
            command.name,
            Name::Reload | Name::Quit | Name::Load | Name::Resume
        )
    });
    let is_cut_back = !reads_anew && workbench::reload_if_changed(session);
    let was_covered = session.take_keyboard();
    if entry.is_empty() {
        return if was_covered {
            session.show_position()
        } else {
            Ok(())
        };
    }
    let is_definition = !rest.is_empty() && starts_definition(entry);
    let is_move = session
        .table
        .as_ref()
        .is_some_and(|table| is_move(table, entry, command.is_some() || is_definition));
    if is_cut_back && (is_move || command.is_some_and(|command| command.name == Name::Play)) {
        return Err(Error::new(Refusal::PositionChanged {
            entry: entry.to_owned(),
        }));
    }
    match command {
        _ if is_move => playing::play(session, entry),
        _ if is_definition => workbench::amend(session, entry),
        Some(command) if matches!(command.takes, Takes::Nothing) && !rest.is_empty() => {
            Err(Error::new(Refusal::TakesNothing {
                command: command.name.clone(),
            }))
        }
        Some(command) if matches!(command.takes, Takes::Required(_)) && rest.is_empty() => {
            Err(Diagnostic::error(Refusal::Usage {
                usage: command.usage(),
            })
            .hint(&command.summary)
            .into())
        }
        Some(command) => (command.run)(session, rest),
        None => Err(unknown(session, entry)),
    }
}

#[cfg(any(feature = "page", test))]
pub(super) fn run_named(session: &mut Session, name: &str, argument: &str) -> Result<()> {
    let command = command_named(name).ok_or_else(|| unknown(session, name))?;
    (command.run)(session, argument)
}

/// A legal move wins over a command of the same name, so that a new command can never break a
/// script.
fn is_move(table: &Table, entry: &str, is_also_command: bool) -> bool {
    match read_move(table, entry) {
        // A card that shares a command's name must follow its move's name.
        Ok(Some(Typed::Legal(text, _))) if is_also_command && !table.game().labels().is_empty() => {
            plain(first_word(&text).0) == plain(first_word(entry).0)
        }
        Ok(Some(Typed::Legal(..))) => true,
        Ok(None) => false,
        Ok(Some(Typed::Illegal(_))) | Err(_) => !is_also_command,
    }
}

fn unknown(session: &Session, entry: &str) -> Error {
    let word = first_word(entry).0;
    let moves = session
        .table
        .as_ref()
        .map(|table| table.game().move_names())
        .unwrap_or_default();
    let names = NAMES
        .iter()
        .map(|(name, _)| name.as_str())
        .chain(["pass", "change"])
        .chain(moves.iter().copied());
    let script = word.split('+').next().unwrap_or(word);
    let error = Diagnostic::error(Refusal::Unknown {
        entry: shortened(entry),
    });
    let error = if is_built_in(script) || script.ends_with(".game") {
        error.hint(Advice::NewStarts {
            game: word.to_owned(),
        })
    } else if session.table.is_none() {
        error.hint(Advice::NewOrHelp).suggest(word, names)
    } else if lacks_verb(entry) {
        error
            .hint(Advice::AddChange {
                entry: shortened(entry),
            })
            .suggest(word, ["change", "let"])
    } else if moves.contains(&word) || word.contains(|c: char| c.is_ascii_digit()) {
        error.hint(Advice::ListMoves)
    } else {
        error.hint(Advice::HelpOrMoves).suggest(word, names)
    };
    error.into()
}

/// A move for a command that takes one.
fn move_argument(table: &Table, text: &str) -> Result<Typed> {
    let unreadable = || {
        Diagnostic::error(Slip::NotLikeMove {
            text: shortened(text),
        })
    };
    read_move(table, text)?.ok_or_else(|| unreadable().hint(Advice::ListMoves).into())
}

/// The parts of a list that has commas or line breaks between them, and perhaps braces round it.
fn items(text: &str) -> impl Iterator<Item = &str> {
    let inner = text
        .strip_prefix('{')
        .and_then(|inner| inner.strip_suffix('}'))
        .unwrap_or(text);
    inner
        .split([',', '\n'])
        .map(str::trim)
        .filter(|item| !item.is_empty())
}
