//! A game as its players may see it.

use super::messages::{Label, Status};
use super::table::Step;
use super::{Beside, Block, BoardView, Table, row};
use crate::diagnostic::{Result, ToValue};
use crate::engine::{Game, Move, Report, State};
use crate::model::{Count, Labels, Seat, Square, Squares};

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

/// The heading, and what a player must know to read the board: the signs and the teams.
pub(super) fn introduce(table: &Table, mut show: impl FnMut(Block)) {
    show(heading(table));
    let key = table.game().labels().key_to_moves();
    let teams = table.game().partnerships();
    let teams = match teams.len() {
        0 => None,
        1 => (table.game().players() > 1).then_some(Label::Together),
        _ => Some(Label::Rivals {
            teams: teams
                .into_iter()
                .map(|seats| Label::Partners { seats })
                .collect(),
        }),
    };
    let signs = (!key.is_empty()).then(|| row(Label::Signs, key));
    let rows: Vec<_> = signs
        .into_iter()
        .chain(teams.map(|teams| row(Label::Teams, teams)))
        .collect();
    if !rows.is_empty() {
        show(Block::Rows(rows));
    }
}

/// Whose private cards the board shows: those of the person to move, or else of the only person.
pub(super) fn onlooker(table: &Table) -> Option<Seat> {
    let only_person = || {
        table
            .people()
            .next()
            .filter(|_| table.people().count() == 1)
    };
    table.viewer().or_else(only_person)
}

pub(super) fn step(table: &Table, index: usize, step: &Step, report: Option<&Report>) -> Block {
    let events = report
        .map(|report| report.events.clone())
        .unwrap_or_default();
    Block::Step {
        number: index + 1,
        seat: step.seat,
        played: step.shown(table.game()),
        events,
    }
}

/// The board, with the move that led to it marked.
fn board(
    game: &Game,
    state: &State,
    viewer: Option<Seat>,
    last_move: Option<(Move, &Report)>,
) -> BoardView {
    let seen = game.view(state, viewer);
    let is_seen =
        |square: Square| seen.faces[square.index()].is_some_and(|face| face.number.is_some());
    let mut view = BoardView {
        board: game.board().clone(),
        labels: game.labels().clone(),
        private: game.concealed(&state.layout).filter(is_seen),
        markers: seen.counters.iter().filter_map(|it| it.square).collect(),
        faces: seen.faces,
        arrival: None,
        touched: Squares::NONE,
        marked: Squares::NONE,
    };
    if let Some((mv, report)) = last_move {
        let mv = Some(mv).filter(|_| !report.is_sealed);
        view.arrival = mv.and_then(Move::to);
        view.touched = report.touched
            | report
                .combinations
                .iter()
                .flatten()
                .copied()
                .chain(mv.and_then(Move::from))
                .collect();
    }
    view
}

pub(super) fn marked_board(table: &Table, marked: Squares) -> Block {
    Block::Board(Box::new(BoardView {
        marked,
        ..board(table.game(), table.state(), onlooker(table), None)
    }))
}

/// The board's text form, less the numbers that the viewer does not see.
pub(super) fn board_text(
    game: &Game,
    state: &State,
    viewer: Option<Seat>,
    labels: &Labels,
) -> String {
    let cell = |index: usize| match state.layout.card(Square(index as u8)) {
        Some(card) => labels.written(card, game.rules().setup.face(card, viewer)),
        None => ".".to_owned(),
    };
    let cells: Vec<String> = (0..game.board().area()).map(cell).collect();
    let ranks = cells.chunks(game.board().width).rev();
    ranks
        .map(|rank| rank.join(" "))
        .collect::<Vec<_>>()
        .join(" / ")
}

/// The board, what lies beside it, and whose turn it is.
pub(super) fn position(table: &Table) -> Vec<Block> {
    let mut blocks = table_as_seen(table, onlooker(table), table.viewer());
    blocks.extend(status(table));
    blocks
}

/// The board and what lies beside it, as everyone sees them.
pub(super) fn open_table(table: &Table) -> Vec<Block> {
    table_as_seen(table, None, None)
}

fn table_as_seen(table: &Table, of_board: Option<Seat>, of_piles: Option<Seat>) -> Vec<Block> {
    let board = board(table.game(), table.state(), of_board, table.last_move());
    let beside = Some(beside_board(table, of_piles)).filter(|rows| !rows.is_empty());
    [Block::Board(board.into())]
        .into_iter()
        .chain(beside.map(Block::Beside))
        .collect()
}

/// Scores, counters and piles.
pub(super) fn beside_board(table: &Table, viewer: Option<Seat>) -> Vec<Beside> {
    let game = table.game();
    let state = table.state();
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
        .chain(piles.map(|pile| {
            let signs = pile
                .seen()
                .into_iter()
                .map(|number| game.labels().sign(number.into()));
            let signs = signs.collect();
            Beside::Pile(pile, signs)
        }))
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
        [(ref example, mv), ..] if table.is_arranging() => Status::Arranges {
            example: example.clone(),
            card: table.game().number_in(mv),
            square: mv.to().map(|to| table.game().board().name(to)),
        },
        [_, ..] if legal.iter().all(|&(_, mv)| table.game().is_sealed(mv)) => Status::Seals,
        _ if !table.state().in_mid_turn() => Status::ToMove,
        _ if legal.len() > FEW_MOVES => Status::GoesOnWithMany { count: legal.len() },
        _ => Status::GoesOn {
            moves: legal.into_iter().map(|(text, _)| text).collect(),
        },
    }
}

/// Shows a whole game from its deal, with the board after every step if `every_board`.
pub(crate) fn replay(table: &Table, every_board: bool, mut show: impl FnMut(Block)) -> Result<()> {
    introduce(table, &mut show);
    if !table.steps().is_empty() {
        show(Block::Board(
            board(table.game(), table.start(), None, None).into(),
        ));
    }
    table.retell(0, |index, played, report, after| {
        show(step(table, index, played, report));
        if every_board && index + 1 < table.steps().len() {
            show(Block::Board(
                board(table.game(), after, None, played.mv.zip(report)).into(),
            ));
        }
    })?;
    position(table).into_iter().for_each(show);
    Ok(())
}
