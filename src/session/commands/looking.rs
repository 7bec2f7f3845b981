//! Commands that change nothing.

use super::foreseeing::tell_prospects;
use super::move_argument;
use crate::diagnostic::{Diagnostic, Result, ToValue};
use crate::engine::{Game, Move, Recipe, RuleText};
use crate::model::{Seat, Square};
use crate::prose::Voice;
use crate::session::messages::{Refusal, Reply};
use crate::session::names::{Keyword, is_called};
use crate::session::typed::{self, unquoted};
use crate::session::typed_moves::Typed;
use crate::session::{Beside, Block, Session, Table, catalogue, variant_rows, view};

pub(super) fn board(session: &mut Session, _: &str) -> Result<()> {
    view::introduce(session.table()?, |block| session.host.show(block));
    session.show_position()
}

/// The moves of the card on a square or, if it has none that lead away, the other moves that name
/// the square.
pub(super) fn moves_of(table: &Table, square: Square) -> Result<Vec<(String, Move)>> {
    let (mut away, mut onto): (Vec<_>, Vec<_>) = table
        .legal()?
        .into_iter()
        .partition(|(_, mv)| mv.from() == Some(square));
    let is_occupied = table.state().layout.occupied.contains(square);
    // A move that lands on a card is not a move of that card, unless it has a name: `flip e4`,
    // `take a1-c1`.
    onto.retain(|(text, mv)| mv.to() == Some(square) && (!is_occupied || text.contains(' ')));
    away.append(&mut onto);
    Ok(away)
}

pub(super) fn moves(session: &mut Session, square: &str) -> Result<()> {
    let table = session.table_as_mover()?;
    table.ensure_playing()?;
    let board = table.game().board();
    let square = (!square.is_empty())
        .then(|| typed::square(board, square))
        .transpose()?;
    let moves = square.map_or_else(|| table.legal(), |square| moves_of(table, square))?;
    if square.is_some() && !moves.is_empty() {
        session.host.show(view::marked_board(
            table,
            moves.iter().filter_map(|(_, mv)| mv.to()).collect(),
        ));
    }
    let (texts, moves): (Vec<_>, Vec<_>) = moves.into_iter().unzip();
    session.host.show(Block::Moves {
        seat: table.state().to_move(),
        square: square.map(|square| board.name(square)),
        moves: texts,
    });
    tell_prospects(session, table, &moves);
    Ok(())
}

pub(super) fn why(session: &mut Session, text: &str) -> Result<()> {
    let table = session.table_as_mover()?;
    table.ensure_playing()?;
    let text = text.strip_prefix("not ").unwrap_or(text);
    let (Typed::Legal(text, _) | Typed::Illegal(text)) = move_argument(table, text)?;
    session.host.show(Block::Legality {
        legality: table.game().why(table.state(), &text)?,
        text,
    });
    Ok(())
}

pub(super) fn history(session: &mut Session, _: &str) -> Result<()> {
    let table = session.table()?;
    session.host.show(view::heading(table));
    table.retell(0, |index, step, report, _| {
        session.host.show(view::step(table, index, step, report))
    })?;
    match view::result(table) {
        Some(result) => session.host.show(result),
        None if table.steps().is_empty() => session.say(Reply::Unplayed),
        None => {}
    }
    Ok(())
}

pub(super) fn score(session: &mut Session, _: &str) -> Result<()> {
    let table = session.table()?;
    let layout = &table.state().layout;
    let mut rows = view::beside_board(table, table.viewer());
    let owned: Vec<usize> = Seat::all(table.game().players())
        .map(|seat| layout.owned[seat.index()].len())
        .collect();
    rows.push(Beside::CardsOnBoard {
        unowned: layout.occupied.len() - owned.iter().sum::<usize>(),
        owned,
    });
    rows.push(Beside::TurnsPlayed(table.state().turns_played()));
    session.host.show(Block::Beside(rows));
    view::result(table)
        .into_iter()
        .for_each(|result| session.host.show(result));
    Ok(())
}

pub(super) fn games(session: &mut Session, _: &str) -> Result<()> {
    catalogue(session.host.scripts(), false)?
        .into_iter()
        .for_each(|block| session.host.show(block));
    session.say(Reply::AfterGames);
    Ok(())
}

pub(super) fn variants(session: &mut Session, name: &str) -> Result<()> {
    let game = match name {
        "" => session.table()?.game().clone(),
        name => Game::build(&Recipe::parse(unquoted(name)), session.host.scripts())?,
    };
    match game.variants().first() {
        None => session.say(Reply::NoVariants {
            script: game.recipe().script.clone(),
        }),
        Some(first) => {
            session.host.show(Block::Rows(variant_rows(&game, "")));
            session.say(Reply::PlayVariant {
                script: game.recipe().script.clone(),
                variant: first.name.clone(),
            });
        }
    }
    Ok(())
}

pub(super) fn rules(session: &mut Session, name: &str) -> Result<()> {
    let game = session.table()?.game();
    let has_rule = || game.rule_texts().iter().any(|rule| rule.name == name);
    let voice = match name {
        "" => Voice::Author,
        _ if is_called(name, Keyword::Generated) && !has_rule() => Voice::Generated,
        _ => return one_rule(session, game, name),
    };
    session.host.show(Block::Rules(game.clone(), voice));
    Ok(())
}

fn label(rule: &RuleText) -> String {
    if rule.name.is_empty() || rule.name == rule.kind {
        rule.kind.to_owned()
    } else {
        format!("{} {}", rule.kind, rule.name)
    }
}

fn one_rule(session: &Session, game: &Game, name: &str) -> Result<()> {
    let is_named = |rule: &&RuleText| rule.name == name || rule.kind == name || label(rule) == name;
    let named: Vec<&RuleText> = game.rule_texts().iter().filter(is_named).collect();
    if named.is_empty() {
        let names = game.rule_texts().iter().map(|rule| rule.name.as_str());
        return Err(Diagnostic::error(Refusal::NoRule {
            name: name.to_owned(),
        })
        .suggest(name, names)
        .into());
    }
    for rule in named {
        session.host.show(Block::Heading(rule.source.to_value()));
        session
            .host
            .show(Block::Rule(game.clone(), rule.source.clone()));
        session.say(rule.source.text());
    }
    Ok(())
}
