//! What a session has to show. It holds no secret, so it can be drawn as it is.

use super::messages::{Played, Status};
use crate::diagnostic::Span;
use crate::diagnostic::{Error, ToValue, Value};
use crate::engine::Game;
use crate::engine::{Conclusion, CounterView, Evaluated, Event, Legality, PileView};
use crate::model::{Board, Face, Labels, Seat, Square, Squares};
use crate::prose::Voice;

pub(crate) enum Block {
    /// A command, as a transcript repeats it.
    Command(String),
    Heading(Value),
    Text(Value),
    /// Names, each with its explanation.
    Rows(Vec<(Value, Value)>),
    /// Rows under headings, all in the same columns.
    Sections(Vec<(Value, Vec<(Value, Value)>)>),
    /// The page of rules, which is put together for the reader's language.
    Rules(Game, Voice),
    /// What the page says of the rule that is written there.
    Rule(Game, Span),
    /// The legal moves: all, or those of one square.
    Moves {
        seat: Seat,
        square: Option<String>,
        moves: Vec<String>,
    },
    /// A step of the game, numbered from 1, and what came of it.
    Step {
        number: usize,
        seat: Seat,
        played: Played,
        events: Vec<Event>,
    },
    Board(Box<BoardView>),
    /// The board's text form, less its face-down numbers.
    Position(String),
    Beside(Vec<Beside>),
    Turn(Seat, Status),
    Result(Box<Conclusion>),
    Legality {
        text: String,
        legality: Legality,
    },
    Answer(Box<Evaluated>),
    Hint {
        bot: String,
        text: String,
    },
    /// The keyboard passes to another person, who must not see what is on the screen.
    Wipe,
    /// Something that went wrong without stopping the command.
    Trouble(Error),
}

pub(crate) fn row(name: impl ToValue, text: impl ToValue) -> (Value, Value) {
    (name.to_value(), text.to_value())
}

pub(crate) struct BoardView {
    pub board: Board,
    /// One entry for each square, holes included.
    pub faces: Vec<Option<Face>>,
    pub labels: Labels,
    /// The cards that the viewer sees and some other player does not.
    pub private: Squares,
    /// Where markers lie.
    pub markers: Squares,
    /// Where the last move ended.
    pub arrival: Option<Square>,
    /// The other squares that it changed or made a combination of.
    pub touched: Squares,
    /// The squares that the user asked about.
    pub marked: Squares,
}

/// A row under the board.
pub(crate) enum Beside {
    Scores(Vec<i64>),
    Counter(CounterView),
    /// With the signs of the cards that are seen.
    Pile(PileView, Vec<String>),
    CardsOnBoard {
        owned: Vec<usize>,
        unowned: usize,
    },
    TurnsPlayed(u32),
}
