//! What a session has to show. It holds no secret, so it can be drawn as it is.

use std::fmt;

use crate::diagnostic::Error;
use crate::model::{Board, Card, Seat, Square, Squares};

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

/// A card as the players see it. It prints as `R12`, or as `R?` when it is face down.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Face {
    pub owner: Option<Seat>,
    pub number: Option<u16>,
}

impl From<Card> for Face {
    fn from(card: Card) -> Self {
        Self { owner: card.owner, number: (!card.face_down).then_some(card.number) }
    }
}

impl fmt::Display for Face {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let owner = self.owner.map(|seat| seat.letter().to_string()).unwrap_or_default();
        let number = self.number.map_or_else(|| "?".to_owned(), |number| number.to_string());
        f.pad(&format!("{owner}{number}"))
    }
}
