//! A game as its players may see it.

use super::messages::{Label, Status};
use super::table::Step;
use super::{Beside, Block, BoardView, Table};
use crate::diagnostic::{Result, ToValue};
use crate::engine::{Game, Move, Report, State};
use crate::model::{Board, Count, Face, Seat, Squares};

/// More moves than this are not listed in a line.
const FEW_MOVES: usize = 6;

pub(super) fn heading(table: &Table) -> Block {
    let recipe = table.game().recipe();
    let label = Label::Game {
        title: table.game().title().clone(),
        recipe: recipe.to_string(),
        players: recipe.players.map(|count| Count::Players { count }),
        changes: (!recipe.changes.is_empty()).then(|| {
            Label::Changes {
                count: recipe.changes.len(),
            }
            .into()
        }),
        is_set_up: table.given().is_some(),
        seed: table.seed(),
    };
    Block::Heading(label.to_value())
}

pub(super) fn step(table: &Table, index: usize, step: &Step, report: Option<&Report>) -> Block {
    let events = report
        .map(|report| report.events.clone())
        .unwrap_or_default();
    Block::Step {
        number: index + 1,
        seat: step.seat,
        played: step.shown(table.game().board()),
        events,
    }
}

/// The board, with the move that led to it marked.
fn board(game: &Game, state: &State, last_move: Option<(Move, &Report)>) -> BoardView {
    let faces = game.view(state, None).faces;
    let mut view = BoardView {
        board: game.board().clone(),
        faces,
        arrival: None,
        touched: Squares::NONE,
        marked: Squares::NONE,
    };
    if let Some((mv, report)) = last_move {
        view.arrival = mv.to();
        view.touched = report.touched
            | report
                .combinations
                .iter()
                .flatten()
                .copied()
                .chain(mv.from())
                .collect();
    }
    view
}

pub(super) fn marked_board(table: &Table, marked: Squares) -> Block {
    Block::Board(Box::new(BoardView {
        marked,
        ..board(table.game(), table.state(), None)
    }))
}

/// The board's text form, less its face-down numbers.
pub(super) fn board_text(board: &Board, faces: &[Option<Face>]) -> String {
    let cell = |face: &Option<Face>| face.map_or_else(|| ".".to_owned(), |face| face.to_string());
    let ranks = faces
        .chunks(board.width)
        .rev()
        .map(|rank| rank.iter().map(cell).collect::<Vec<_>>().join(" "));
    ranks.collect::<Vec<_>>().join(" / ")
}

/// The board, what lies beside it, and whose turn it is.
pub(super) fn position(table: &Table) -> Vec<Block> {
    let mut blocks = vec![Block::Board(
        board(table.game(), table.state(), table.last_move()).into(),
    )];
    blocks.extend(
        Some(beside_board(table))
            .filter(|rows| !rows.is_empty())
            .map(Block::Beside),
    );
    blocks.extend(status(table));
    blocks
}

/// Scores, counters and piles. A hand is open only to a person whose turn it is.
pub(super) fn beside_board(table: &Table) -> Vec<Beside> {
    let game = table.game();
    let state = table.state();
    let viewer =
        Some(state.to_move()).filter(|seat| table.bots[seat.index()].is_none() && !state.is_over());
    let mut view = game.view(state, viewer);
    // A hand is easier to read in order. The order of an open pile may be part of the game.
    for (pile, _) in view
        .piles
        .iter_mut()
        .zip(game.piles(state, None))
        .filter(|(_, public)| public.cards.is_none())
    {
        pile.cards
            .iter_mut()
            .for_each(|cards| cards.sort_unstable());
    }
    // A dozen players would otherwise start with a dozen empty rows.
    let piles = view
        .piles
        .into_iter()
        .filter(|pile| pile.size > 0 || pile.owner.is_none());
    let scores = game
        .keeps_score()
        .then(|| Beside::Scores(state.scores().to_vec()));
    scores
        .into_iter()
        .chain(view.counters.into_iter().map(Beside::Counter))
        .chain(piles.map(Beside::Pile))
        .collect()
}

/// "red 3, blue 0".
pub(crate) fn for_each_seat<T: ToValue>(values: &[T]) -> Vec<Label> {
    let pairs = Seat::all(values.len()).zip(values);
    pairs
        .map(|(seat, value)| Label::SeatValue {
            seat,
            value: value.to_value(),
        })
        .collect()
}

pub(super) fn result(table: &Table) -> Option<Block> {
    Some(Block::Result(
        table.game().conclusion(table.state())?.into(),
    ))
}

fn status(table: &Table) -> Vec<Block> {
    if let Some(result) = result(table) {
        return vec![result];
    }
    let seat = table.state().to_move();
    if let Some(bot) = table.bot_to_move() {
        return vec![Block::Turn(
            seat,
            Status::BotToMove {
                bot: bot.to_string(),
            },
        )];
    }
    match table.legal() {
        Ok(legal) => vec![Block::Turn(seat, what_next(table, legal))],
        Err(error) => vec![Block::Turn(seat, Status::ToMove), Block::Trouble(error)],
    }
}

fn what_next(table: &Table, legal: Vec<(String, Move)>) -> Status {
    match legal[..] {
        [(_, only)] if table.game().is_forced_pass(only) => Status::MustPass,
        _ if !table.state().in_mid_turn() => Status::ToMove,
        _ if legal.len() > FEW_MOVES => Status::GoesOnWithMany { count: legal.len() },
        _ => Status::GoesOn {
            moves: legal.into_iter().map(|(text, _)| text).collect(),
        },
    }
}

/// Shows a whole game from its deal, with the board after every step if `every_board`.
pub(crate) fn replay(table: &Table, every_board: bool, mut show: impl FnMut(Block)) -> Result<()> {
    show(heading(table));
    if !table.steps().is_empty() {
        show(Block::Board(
            board(table.game(), table.start(), None).into(),
        ));
    }
    table.retell(0, |index, played, report, after| {
        show(step(table, index, played, report));
        if every_board && index + 1 < table.steps().len() {
            show(Block::Board(
                board(table.game(), after, played.mv.zip(report)).into(),
            ));
        }
    })?;
    position(table).into_iter().for_each(show);
    Ok(())
}
