//! Commands that change nothing.

use super::move_argument;
use crate::diagnostic::{Diagnostic, Result, counted, listed};
use crate::engine::{Game, Move, Recipe, RuleText};
use crate::model::{Seat, Square};
use crate::session::typed::{self, Typed, unquoted};
use crate::session::{Block, Session, Table, catalogue, variant_rows, view};

pub(super) fn board(session: &mut Session, _: &str) -> Result<()> {
    session.host.show(view::heading(session.table()?));
    session.show_position()
}

/// The moves of the card on a square or, if it has none that lead away, the other moves that name the square.
pub(super) fn moves_of(table: &Table, square: Square) -> Result<Vec<(String, Move)>> {
    let (mut away, mut onto): (Vec<_>, Vec<_>) =
        table.legal()?.into_iter().partition(|(_, mv)| mv.from() == Some(square));
    let is_occupied = table.state().layout.occupied.contains(square);
    // A move that lands on a card is not a move of that card, unless it has a name: `flip e4`, `take a1-c1`.
    onto.retain(|(text, mv)| mv.to() == Some(square) && (!is_occupied || text.contains(' ')));
    away.append(&mut onto);
    Ok(away)
}

pub(super) fn moves(session: &mut Session, square: &str) -> Result<()> {
    let table = session.table_as_mover()?;
    table.ensure_playing()?;
    let board = table.game().board();
    let square = (!square.is_empty()).then(|| typed::square(board, square)).transpose()?;
    let moves = square.map_or_else(|| table.legal(), |square| moves_of(table, square))?;
    let place = square.map(|square| format!(" for {}", board.name(square))).unwrap_or_default();
    let seat = table.state().to_move();
    if moves.is_empty() {
        session.say(format!("{seat} has no move{place}"));
        return Ok(());
    }
    if square.is_some() {
        session.host.show(view::marked_board(table, moves.iter().filter_map(|(_, mv)| mv.to()).collect()));
    }
    session.say(format!("{seat} has {}{place}:", counted(moves.len(), "move")));
    session.host.show(Block::List(moves.into_iter().map(|(text, _)| text).collect()));
    Ok(())
}

pub(super) fn why(session: &mut Session, text: &str) -> Result<()> {
    let table = session.table_as_mover()?;
    table.ensure_playing()?;
    let text = text.strip_prefix("not ").unwrap_or(text);
    let (Typed::Legal(text, _) | Typed::Illegal(text)) = move_argument(table, text)?;
    session.say(table.explanation(&text)?);
    Ok(())
}

pub(super) fn history(session: &mut Session, _: &str) -> Result<()> {
    let table = session.table()?;
    session.host.show(view::heading(table));
    table.steps().iter().enumerate().for_each(|(index, step)| session.host.show(view::step(index, step)));
    match table.game().conclusion(table.state()).map(|result| crate::words::Language::ENGLISH.say(result)) {
        Some(result) => session.host.show(Block::Result(result)),
        None if table.is_unplayed() => session.say("no move has been made"),
        None => {}
    }
    Ok(())
}

pub(super) fn score(session: &mut Session, _: &str) -> Result<()> {
    let table = session.table()?;
    let (game, state) = (table.game(), table.state());
    let mut rows = view::beside_board(table);
    let cards: Vec<usize> = Seat::all(game.players()).map(|seat| state.layout.owned[seat.index()].len()).collect();
    let mut on_board = view::for_each_seat(&cards);
    match state.layout.occupied.len() - cards.iter().sum::<usize>() {
        0 => {}
        all if all == state.layout.occupied.len() => on_board = all.to_string(),
        unowned => on_board += &format!(", nobody {unowned}"),
    }
    rows.push(("cards on the board".to_owned(), on_board));
    rows.push(("turns played".to_owned(), state.turns_played().to_string()));
    session.host.show(Block::Rows(rows));
    game.conclusion(state)
        .map(|result| crate::words::Language::ENGLISH.say(result))
        .into_iter()
        .for_each(|result| session.host.show(Block::Result(result)));
    Ok(())
}

pub(super) fn games(session: &mut Session, _: &str) -> Result<()> {
    catalogue(session.host.scripts(), false)?.into_iter().for_each(|block| session.host.show(block));
    session.say("`new GAME` starts one, and `variants GAME` lists its variants.");
    Ok(())
}

pub(super) fn variants(session: &mut Session, name: &str) -> Result<()> {
    let game = match name {
        "" => session.table()?.game().clone(),
        name => Game::build(&Recipe::parse(unquoted(name)), session.host.scripts())?,
    };
    match game.variants().first() {
        None => session.say(format!("{} has no variants", game.recipe().script)),
        Some(first) => {
            session.host.show(Block::Rows(variant_rows(&game)));
            session.say(format!("To play one: new {}+{}", game.recipe().script, first.name));
        }
    }
    Ok(())
}

pub(super) fn rules(session: &mut Session, name: &str) -> Result<()> {
    let game = session.table()?.game();
    if !name.is_empty() {
        return one_rule(session, game, name);
    }
    session.host.show(Block::Heading(game.title().original.clone()));
    game.about().into_iter().for_each(|about| session.host.show(Block::Prose(about.original.clone())));
    let chosen: Vec<&str> = game.variants().iter().filter(|it| it.chosen).map(|it| it.name.as_str()).collect();
    if !chosen.is_empty() {
        session.say(format!("With {}.", listed(chosen, "and")));
    }
    let mut rules: Vec<&RuleText> = game.rule_texts().iter().collect();
    rules.sort_by_key(|rule| !["board", "players"].contains(&rule.kind));
    session.host.show(Block::Rows(rules.into_iter().map(|rule| (label(rule), told(rule))).collect()));
    if let Some(footnote) = RuleText::footnote(game.rule_texts()) {
        session.say(footnote.to_string());
    }
    Ok(())
}

/// A rule's description or, failing that, its own words.
fn told(rule: &RuleText) -> String {
    rule.description.clone().map(|text| text.original).unwrap_or_else(|| {
        let lines = rule.source.text().lines().map(|line| line.split_once(" #").map_or(line, |(code, _)| code));
        let source = lines.collect::<Vec<_>>().join("\n");
        let heads = ["change", rule.kind].into_iter().chain(["turn"].into_iter().filter(|_| rule.kind != "turn"));
        let body =
            heads.fold(source.as_str(), |it, word| it.strip_prefix(&format!("{word} ")).unwrap_or(it).trim_start());
        body.strip_prefix(rule.name.as_str()).unwrap_or(body).to_owned()
    })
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
        return Err(Diagnostic::error(format!("this game has no rule `{name}`")).suggest(name, names).into());
    }
    for rule in named {
        session.host.show(Block::Heading(rule.source.place()));
        session.say(rule.source.text());
    }
    Ok(())
}
