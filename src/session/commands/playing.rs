//! Commands that add to a game's history or take from it.

use super::{items, let_bots_reply, move_argument, number, starting};
use crate::bots::would_draw;
use crate::diagnostic::{Error, Result};
use crate::model::{Count, Seat};
use crate::session::messages::{Numbered, Refusal, Reply};
use crate::session::names::{Keyword, is_called};
use crate::session::table::Action;
use crate::session::typed;
use crate::session::typed_moves::Typed;
use crate::session::{Change, Session, Table};

pub(super) fn play_command(session: &mut Session, text: &str) -> Result<()> {
    // On the command line `play` starts a game, so people type that here too.
    if starting::names_a_game(text) {
        starting::new(session, text)
    } else {
        play(session, text)
    }
}

pub(super) fn play(session: &mut Session, moves: &str) -> Result<()> {
    let kept = session.table_as_mover()?.steps().len();
    session.table_mut()?.play_list(moves)?;
    session.announce(kept)?;
    let_bots_reply(session)
}

impl Table {
    /// Plays moves as people type them, with commas between them. If one fails, none is played.
    pub fn play_list(&mut self, moves: &str) -> Result<()> {
        if items(moves).nth(1).is_none() {
            return play_one(self, items(moves).next().unwrap_or(moves));
        }
        self.all_or_nothing(|table| {
            items(moves).zip(1..).try_for_each(|(text, number)| {
                play_one(table, text).map_err(|mut error| {
                    if let Some(first) = error.diagnostics.first_mut() {
                        first.title = Refusal::InList {
                            number,
                            why: first.title.clone(),
                        }
                        .into();
                    }
                    error
                })
            })
        })
    }
}

fn play_one(table: &mut Table, text: &str) -> Result<()> {
    table.ensure_playing()?;
    match move_argument(table, text)? {
        Typed::Legal(_, mv) => table.play(mv),
        Typed::Illegal(text) => Err(table.refusal(&text)),
    }
}

fn apply(session: &mut Session, action: Action) -> Result<()> {
    let kept = session.table()?.steps().len();
    session.table_mut()?.apply(action)?;
    session.announce(kept)?;
    Ok(())
}

/// The seat of whoever is typing.
fn speaker(table: &Table) -> Seat {
    let state = table.state();
    let mut seats = [state.to_move()].into_iter().chain(state.playing());
    let is_person = |seat: &Seat| table.bots[seat.index()].is_none() && state.is_playing(*seat);
    seats.find(is_person).unwrap_or(state.to_move())
}

/// People at one keyboard have agreed by typing it. Bots are asked.
pub(super) fn agree(session: &mut Session, _: &str) -> Result<()> {
    let table = session.table()?;
    table.ensure_playing()?;
    let (game, state) = (table.game(), table.state());
    let offerer = speaker(table);
    for seat in state
        .playing()
        .filter(|seat| game.teams().enemies(offerer) & seat.bit() != 0)
    {
        if table.bots[seat.index()].is_some()
            && !would_draw(game, state, seat, session.host.stop())?
        {
            session.say(Reply::DrawDeclined { seat });
            return Ok(());
        }
    }
    let agree = offerer.index() + 1;
    apply(session, Action::Agree { agree })?;
    session.show_position()
}

pub(super) fn resign(session: &mut Session, seat: &str) -> Result<()> {
    let table = session.table()?;
    let seat = match seat {
        "" => speaker(table),
        named => typed::seat(named, table.game().players())?,
    };
    apply(
        session,
        Action::Resign {
            resign: seat.index() + 1,
        },
    )?;
    let_bots_reply(session)
}

pub(super) fn place(session: &mut Session, text: &str) -> Result<()> {
    let game = session.table()?.game();
    let board = game.board();
    let exact = typed::placements(game, text)?
        .into_iter()
        .map(|(card, at)| format!("{card} {}", board.name(at)));
    apply(
        session,
        Action::Place {
            place: nonempty(exact.collect())?,
        },
    )?;
    session.show_position()
}

pub(super) fn remove(session: &mut Session, text: &str) -> Result<()> {
    let board = session.table()?.game().board();
    let exact = typed::squares(board, text)?
        .into_iter()
        .map(|square| board.name(square));
    apply(
        session,
        Action::Remove {
            remove: nonempty(exact.collect())?,
        },
    )?;
    session.show_position()
}

fn nonempty(parts: Vec<String>) -> Result<String> {
    if parts.is_empty() {
        Err(Error::new(Refusal::NoSquareNamed))
    } else {
        Ok(parts.join(", "))
    }
}

/// How many moves `undo` or `redo` was asked for. `None` is one, with the bots' replies.
fn how_many(text: &str) -> Result<Option<usize>> {
    match text.to_lowercase().as_str() {
        "" => Ok(None),
        word if is_called(word, Keyword::All) => Ok(Some(usize::MAX)),
        "0" => Err(Error::new(Refusal::NoMovesAsked)),
        count => number(count, Numbered::Moves).map(Some),
    }
}

pub(super) fn undo(session: &mut Session, count: &str) -> Result<()> {
    let table = session.table_mut()?;
    let by_person = table
        .steps()
        .iter()
        .rev()
        .position(|step| table.bots[step.seat.index()].is_none());
    let count = how_many(count)?
        .unwrap_or(by_person.unwrap_or(0) + 1)
        .min(table.steps().len());
    let kept = table.steps().len() - count;
    let told = match &table.steps()[kept..] {
        steps if count <= 4 => Reply::TookBack {
            steps: steps.iter().map(|step| step.shown(table.game())).collect(),
        },
        _ => Reply::TookBackMany {
            moves: Count::Moves { count },
        },
    };
    table.undo(count)?;
    session.host.keep(session.table()?, Change::Moved { kept });
    session.show_position_after(Some(told))
}

pub(super) fn redo(session: &mut Session, count: &str) -> Result<()> {
    let count = how_many(count)?;
    let table = session.table_mut()?;
    let kept = table.steps().len();
    if !table.redo()? {
        return Err(Error::new(Refusal::NothingToRedo));
    }
    let wants_more = |table: &Table| {
        count.map_or(table.bot_to_move().is_some(), |count| {
            table.steps().len() - kept < count
        })
    };
    let mut outcome = Ok(true);
    while outcome == Ok(true) && wants_more(table) {
        outcome = table.redo();
    }
    session.announce(kept)?;
    session.show_position()?;
    outcome.map(drop)
}
