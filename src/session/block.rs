//! What a session has to show. It holds no secret, so it can be drawn as it is.

use crate::diagnostic::Error;
use crate::model::{Board, Face, Seat, Square, Squares};

pub(crate) enum Block {
    /// A command, as a transcript repeats it.
    Command(String),
    Heading(String),
    Text(String),
    /// Text that may be broken into lines anew.
    Prose(String),
    /// Words with a comma between them, in as many lines as they need.
    List(Vec<String>),
    /// Names, each with its explanation.
    Rows(Vec<(String, String)>),
    /// A step of the game, numbered from 1, and what came of it.
    Step {
        number: usize,
        seat: Seat,
        text: String,
        lines: Vec<String>,
    },
    Board(Box<BoardView>),
    /// A sentence that begins with the seat to move.
    Turn(Seat, String),
    /// How the game ended.
    Result(String),
    /// Something that went wrong without stopping the command.
    Trouble(Error),
}

pub(crate) struct BoardView {
    pub board: Board,
    /// One entry for each square, holes included.
    pub faces: Vec<Option<Face>>,
    /// Where the last move ended.
    pub arrival: Option<Square>,
    /// The other squares that it changed or made a combination of.
    pub touched: Squares,
    /// The squares that the user asked about.
    pub marked: Squares,
}
