//! A game as its players may see it.

use super::table::Step;
use super::{Block, BoardView, Face, Table};
use crate::diagnostic::{counted, listed};
use crate::engine::{Game, Move, PileView, State};
use crate::model::{Seat, Square, Squares};

/// Which game this is, and what it takes to deal it again.
pub(super) fn heading(table: &Table) -> Block {
    let (game, recipe) = (table.game(), table.game().recipe());
    let mut facts = vec![recipe.to_string()];
    facts.extend(recipe.players.map(|players| counted(players, "player")));
    facts.extend((!recipe.changes.is_empty()).then(|| counted(recipe.changes.len(), "change")));
    facts.extend(table.given().map(|_| "set position".to_owned()));
    facts.push(format!("seed {}", table.seed()));
    Block::Heading(format!("{} ({})", game.title().original.as_str(), facts.join(", ")))
}

pub(super) fn step(index: usize, step: &Step) -> Block {
    let lines = step
        .played
        .as_ref()
        .map(|(_, report)| report.events.iter().map(|event| crate::words::Language::ENGLISH.say(event)).collect())
        .unwrap_or_default();
    Block::Step { number: index + 1, seat: step.seat, text: step.shown.clone(), lines }
}

/// The board after so many steps, with the last of them marked.
fn board_after(table: &Table, steps: usize) -> BoardView {
    let (board, layout) = (table.game().board().clone(), &table.state_after(steps).layout);
    let faces = (0..board.area()).map(|index| layout.card(Square(index as u8)).map(Face::from)).collect();
    let mut view = BoardView { board, faces, arrival: None, touched: Squares::NONE, marked: Squares::NONE };
    if let Some((mv, report)) = table.steps()[..steps].last().and_then(|step| step.played.as_ref()) {
        view.arrival = mv.to();
        view.touched = report.touched | report.combinations.iter().flatten().copied().chain(mv.from()).collect();
    }
    view
}

pub(super) fn marked_board(table: &Table, marked: Squares) -> Block {
    let plain = board_after(table, table.steps().len());
    Block::Board(Box::new(BoardView { arrival: None, touched: Squares::NONE, marked, ..plain }))
}

/// The board, what lies beside it, and whose turn it is.
pub(super) fn position(table: &Table) -> Vec<Block> {
    let mut blocks = vec![Block::Board(Box::new(board_after(table, table.steps().len())))];
    blocks.extend(Some(beside_board(table)).filter(|rows| !rows.is_empty()).map(Block::Rows));
    blocks.extend(status(table));
    blocks
}

/// Scores, counters and piles. A hand is open only to a person whose turn it is.
pub(super) fn beside_board(table: &Table) -> Vec<(String, String)> {
    let (game, state) = (table.game(), table.state());
    let label =
        |name: &str, owner: Option<Seat>| owner.map_or_else(|| name.to_owned(), |seat| format!("{seat}'s {name}"));
    let mut rows = Vec::new();
    if game.keeps_score() {
        rows.push(("score".to_owned(), for_each_seat(state.scores())));
    }
    rows.extend(
        game.counters(state).iter().map(|counter| (label(&counter.name, counter.owner), counter.value.to_string())),
    );
    let viewer = Some(state.to_move()).filter(|seat| table.bots[seat.index()].is_none() && !state.is_over());
    let mut piles = game.piles(state, viewer);
    // A hand is easier to read in order. The order of an open pile may be part of the game.
    for (pile, _) in piles.iter_mut().zip(game.piles(state, None)).filter(|(_, public)| public.cards.is_none()) {
        pile.cards.iter_mut().for_each(|cards| cards.sort_unstable());
    }
    // A dozen players would otherwise start with a dozen empty rows.
    let piles = piles.into_iter().filter(|pile| pile.size > 0 || pile.owner.is_none());
    rows.extend(piles.map(|pile| (label(&pile.name, pile.owner), contents(&pile))));
    rows
}

/// "red 3, blue 0".
pub(super) fn for_each_seat<T: ToString>(values: &[T]) -> String {
    let pairs = Seat::all(values.len()).zip(values).map(|(seat, value)| format!("{seat} {}", value.to_string()));
    pairs.collect::<Vec<_>>().join(", ")
}

fn contents(pile: &PileView) -> String {
    match &pile.cards {
        _ if pile.size == 0 => "empty".to_owned(),
        Some(cards) => cards.iter().map(u16::to_string).collect::<Vec<_>>().join(" "),
        None => counted(pile.size, "card"),
    }
}

fn status(table: &Table) -> Vec<Block> {
    let (game, state) = (table.game(), table.state());
    if let Some(result) = game.conclusion(state).map(|result| crate::words::Language::ENGLISH.say(result)) {
        return vec![Block::Result(result)];
    }
    let seat = state.to_move();
    if let Some(bot) = table.bot_to_move() {
        return vec![Block::Turn(seat, format!("({bot}) to move"))];
    }
    match table.legal() {
        Ok(legal) => vec![Block::Turn(seat, what_next(game, state, &legal))],
        Err(error) => vec![Block::Turn(seat, "to move".to_owned()), Block::Trouble(error)],
    }
}

fn what_next(game: &Game, state: &State, legal: &[(String, Move)]) -> String {
    match legal {
        [(text, only)] if game.is_forced_pass(*only) => format!("has no legal move and must pass: type `{text}`"),
        _ if !state.in_mid_turn() => "to move".to_owned(),
        _ if legal.len() > 6 => format!("goes on, with {} moves to choose from: see `moves`", legal.len()),
        _ => format!("goes on: {}", listed(legal.iter().map(|(text, _)| text), "or")),
    }
}

/// Shows a whole game from its deal, with the board after every step if `every_board`.
pub(crate) fn replay(table: &Table, every_board: bool, mut show: impl FnMut(Block)) {
    show(heading(table));
    for (index, played) in table.steps().iter().enumerate() {
        if every_board || index == 0 {
            show(Block::Board(Box::new(board_after(table, index))));
        }
        show(step(index, played));
    }
    position(table).into_iter().for_each(show);
}
