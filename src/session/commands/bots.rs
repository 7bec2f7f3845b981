//! Commands that call on bots.

use std::sync::atomic::Ordering;

use super::number;
use crate::bots::Bot;
use crate::diagnostic::{Diagnostic, Error, Result, counted};
use crate::engine::Move;
use crate::model::{Chance, Seat};
use crate::session::limits::BOT_MOVES;
use crate::session::typed::{self, first_word};
use crate::session::{Block, Change, Session};

/// The bot that answers when none is named.
const USUAL: &str = "normal";

pub(super) fn bot(session: &mut Session, text: &str) -> Result<()> {
    let players = session.table()?.game().players();
    let (seat, bot) = match text.split_once('=').unwrap_or_else(|| first_word(text)) {
        ("", "") => {
            let bots = session.table()?.bots;
            let row = |seat: Seat| (format!("{} {seat}", seat.index() + 1), player(bots[seat.index()]));
            session.host.show(Block::Rows(Seat::all(players).map(row).collect()));
            return Ok(());
        }
        (_, "") => return Err(Diagnostic::error("write `bot SEAT BOT`").hint("for example, `bot 2 easy`").into()),
        (seat, name) => match name.trim().to_lowercase().as_str() {
            "off" | "none" | "human" => (typed::seat(seat.trim(), players)?, None),
            name => (typed::seat(seat.trim(), players)?, Some(session.bot_named(name)?)),
        },
    };
    session.table_mut()?.bots[seat.index()] = bot;
    session.host.keep(session.table()?, Change::Revised);
    session.say(format!("{seat} is played by {}", player(bot)));
    if session.table()?.bot_to_move().is_some() { let_bots_reply(session) } else { Ok(()) }
}

fn player(bot: Option<Bot>) -> String {
    bot.map_or_else(|| "a person".to_owned(), |bot| format!("the bot {bot}"))
}

pub(super) fn hint(session: &mut Session, name: &str) -> Result<()> {
    let table = session.table_as_mover()?;
    table.ensure_playing()?;
    let bot = session.bot_named(if name.is_empty() { USUAL } else { name })?;
    session.say(match think(session, bot)? {
        Some(mv) => format!("{bot} would play {}", table.game().move_text(table.state(), mv)),
        None => "stopped".to_owned(),
    });
    Ok(())
}

pub(super) fn auto(session: &mut Session, text: &str) -> Result<()> {
    session.table()?.ensure_playing()?;
    let (mut named, mut count) = (None, None);
    for word in text.split_whitespace() {
        match word.starts_with(|c: char| c.is_ascii_digit() || c == '-') {
            true if count.is_none() => count = Some(number::<usize>(word, "the number of moves")?),
            false if named.is_none() => named = Some(session.bot_named(word)?),
            _ => return Err(Error::new("write `auto [BOT] [N]`")),
        }
    }
    if count.is_some_and(|count| count > BOT_MOVES) {
        return Err(Diagnostic::limit("moves by bots in a row", BOT_MOVES).into());
    }
    let (usual, count) = (session.bot_named(USUAL)?, count.unwrap_or(usize::MAX));
    run(session, |seated, made| if made < count { named.or(seated).or(Some(usual)) } else { seated })
}

/// Lets the seated bots move until it is a person's turn, and shows the position.
pub(in crate::session) fn let_bots_reply(session: &mut Session) -> Result<()> {
    run(session, |seated, _| seated)
}

/// `mover` is given the bot in the seat to move and the number of moves made so far.
fn run(session: &mut Session, mover: impl Fn(Option<Bot>, usize) -> Option<Bot>) -> Result<()> {
    let mut moves = || {
        for made in 0.. {
            let table = session.table()?;
            let Some(bot) = mover(table.bot_to_move(), made).filter(|_| !table.state().is_over()) else { break };
            if made == BOT_MOVES {
                session.say(format!("stopped: bots make at most {} in a row", counted(BOT_MOVES, "move")));
                break;
            }
            let kept = table.steps().len();
            let Some(mv) = think(session, bot)? else {
                session.say("stopped: `auto 1` lets a bot make the next move");
                break;
            };
            session.table_mut()?.play(mv)?;
            session.announce(kept);
        }
        Ok(())
    };
    let outcome = moves();
    session.show_position()?;
    outcome
}

/// `None` if it was told to stop.
fn think(session: &Session, bot: Bot) -> Result<Option<Move>> {
    let (table, stop) = (session.table()?, session.host.stop());
    let seed = Chance::stream(table.seed(), u64::MAX - table.steps().len() as u64).next();
    let chosen = bot.choose(table.game(), table.state(), seed, stop, crate::clock::SYSTEM);
    if stop.load(Ordering::Relaxed) { Ok(None) } else { chosen.map(Some) }
}
