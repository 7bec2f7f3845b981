//! Commands that call on bots.

use std::cell::Cell;
use std::sync::atomic::Ordering;

use super::number;
use crate::bots::{Bot, is_hopeless};
use crate::diagnostic::{Diagnostic, Result};
use crate::engine::Move;
use crate::model::{Chance, Count, Seat};
use crate::session::limits::{BOT_MOVES, SessionLimit};
use crate::session::messages::{Advice, Label, Numbered, Refusal, Reply};
use crate::session::names::{Arguments, CommandName, Keyword, Usage, is_called};
use crate::session::table::Action;
use crate::session::typed::{self, first_word};
use crate::session::{Block, Change, Session, Table, row};

/// The bot that answers when none is named.
const USUAL: &str = "normal";

pub(super) fn bot(session: &mut Session, text: &str) -> Result<()> {
    let players = session.table()?.game().players();
    let (seat, bot) = match text.split_once('=').unwrap_or_else(|| first_word(text)) {
        ("", "") => {
            let bots = session.table()?.bots;
            let seated = |seat: Seat| {
                row(
                    Label::NumberedSeat {
                        number: seat.index() + 1,
                        seat,
                    },
                    player(bots[seat.index()]),
                )
            };
            session
                .host
                .show(Block::Rows(Seat::all(players).map(seated).collect()));
            return Ok(());
        }
        (_, "") => {
            return Err(misuse(CommandName::Bot, Arguments::AnySeatAndBot)
                .hint(Advice::BotExample)
                .into());
        }
        (seat, name) => match name.trim().to_lowercase().as_str() {
            name if ["none", "human"].contains(&name) || is_called(name, Keyword::Off) => {
                (typed::seat(seat.trim(), players)?, None)
            }
            name => (
                typed::seat(seat.trim(), players)?,
                Some(session.bot_named(name)?),
            ),
        },
    };
    session.table_mut()?.bots[seat.index()] = bot;
    session.host.keep(session.table()?, Change::Revised);
    session.say(Reply::PlayedBy {
        seat,
        player: player(bot),
    });
    if session.table()?.bot_to_move().is_some() {
        let_bots_reply(session)
    } else {
        Ok(())
    }
}

fn player(bot: Option<Bot>) -> Label {
    bot.map_or(Label::Person, |bot| Label::Bot {
        bot: bot.to_string(),
    })
}

fn misuse(name: CommandName, arguments: Arguments) -> Diagnostic {
    Diagnostic::error(Refusal::Usage {
        usage: Usage::Of {
            name,
            arguments: Some(arguments),
        },
    })
}

pub(super) fn hint(session: &mut Session, name: &str) -> Result<()> {
    let table = session.table_as_mover()?;
    table.ensure_playing()?;
    let bot = session.bot_named(if name.is_empty() { USUAL } else { name })?;
    let Some(mv) = think(session, bot)? else {
        session.say(Reply::Stopped);
        return Ok(());
    };
    session.host.show(Block::Hint {
        bot: bot.to_string(),
        text: table.game().move_text(table.state(), mv),
    });
    for merit in table
        .game()
        .merits(table.state(), mv, matches!(bot, Bot::Random))
    {
        session.say(merit);
    }
    Ok(())
}

pub(super) fn auto(session: &mut Session, text: &str) -> Result<()> {
    session.table()?.ensure_playing()?;
    let mut named = None;
    let mut count = None;
    for word in text.split_whitespace() {
        match word.starts_with(|c: char| c.is_ascii_digit() || c == '-') {
            true if count.is_none() => count = Some(number::<usize>(word, Numbered::Moves)?),
            false if named.is_none() => named = Some(session.bot_named(word)?),
            _ => return Err(misuse(CommandName::Auto, Arguments::AnyBotAndCount).into()),
        }
    }
    if count.is_some_and(|count| count > BOT_MOVES) {
        return Err(Diagnostic::limit(SessionLimit::BotMoves, BOT_MOVES).into());
    }
    let usual = session.bot_named(USUAL)?;
    let count = count.unwrap_or(usize::MAX);
    run(session, |table, made| {
        let seated = table.bot_to_move();
        if made < count {
            named.or(seated).or(Some(usual))
        } else {
            seated
        }
    })
}

/// Lays out at random the cards that the seat to move has yet to arrange, or else everyone's.
pub(super) fn scatter(session: &mut Session, whose: &str) -> Result<()> {
    let is_for_all = is_called(whose, Keyword::All);
    if !is_for_all && !whose.is_empty() {
        return Err(misuse(CommandName::Scatter, Arguments::AnyAll).into());
    }
    let table = session.table()?;
    if !table.is_arranging() {
        return Err(Diagnostic::error(Refusal::NothingToArrange).into());
    }
    let seat = table.state().to_move();
    let is_done = Cell::new(false);
    run(session, |table, _| {
        // The bots' replies may lead to another deal, which is the person's to lay out.
        is_done.set(is_done.get() || !table.is_arranging());
        let is_asked = !is_done.get() && (is_for_all || table.state().to_move() == seat);
        is_asked.then_some(Bot::Random).or(table.bot_to_move())
    })
}

/// Lets the seated bots move until it is a person's turn, and shows the position.
pub(in crate::session) fn let_bots_reply(session: &mut Session) -> Result<()> {
    let waits = session.host.paces_bots();
    run(session, |table, _| table.bot_to_move().filter(|_| !waits))
}

/// `mover` is given the table and the number of moves made so far.
pub(in crate::session) fn run(
    session: &mut Session,
    mover: impl Fn(&Table, usize) -> Option<Bot>,
) -> Result<()> {
    let mut moves = || {
        for made in 0.. {
            let table = session.table()?;
            let Some(bot) = mover(table, made).filter(|_| !table.state().is_over()) else {
                break;
            };
            if made == BOT_MOVES {
                session.say(Reply::BotsPause {
                    most: Count::Moves { count: BOT_MOVES },
                });
                break;
            }
            let kept = table.steps().len();
            if gives_up(session, bot)? {
                let resign = table.state().to_move().index() + 1;
                session.table_mut()?.apply(Action::Resign { resign })?;
                session.announce(kept)?;
                continue;
            }
            let Some(mv) = think(session, bot)? else {
                session.say(Reply::BotsStopped);
                break;
            };
            session.table_mut()?.play(mv)?;
            session.announce(kept)?;
        }
        Ok(())
    };
    let outcome = moves();
    session.show_position()?;
    outcome
}

/// A seated bot spares a person the end of a game that it cannot save, and that no person on its
/// side would lose with it.
fn gives_up(session: &Session, bot: Bot) -> Result<bool> {
    let table = session.table()?;
    let (game, state) = (table.game(), table.state());
    let people = Seat::bits(table.people().filter(|&seat| state.is_playing(seat)));
    Ok(bot != Bot::Random
        && people != 0
        && people & game.teams().of(state.to_move()) == 0
        && !state.in_mid_turn()
        && !game.rules().timing.seals
        && is_hopeless(game, state, table.seed(), session.host.stop()))
}

/// `None` if it was told to stop.
fn think(session: &Session, bot: Bot) -> Result<Option<Move>> {
    let table = session.table()?;
    let stop = session.host.stop();
    let seed = Chance::stream(table.seed(), u64::MAX - table.steps().len() as u64).next();
    let chosen = bot.choose(
        table.game(),
        table.state(),
        seed,
        stop,
        session.host.clock(),
    );
    if stop.load(Ordering::Relaxed) {
        Ok(None)
    } else {
        chosen.map(Some)
    }
}
