//! What a player can do to a game.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::diagnostic::{Error, Result};
use crate::engine::{Game, Move, Report, State};
use crate::model::{Board, Face, Seat};
use crate::session::messages::{Played, Refusal};
use crate::session::typed;

/// It prints as the command that does it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(
    untagged,
    deny_unknown_fields,
    expecting = "a move is neither a text nor `resign`, `place` or `remove`"
)]
pub(in crate::session) enum Action {
    Move(String),
    /// The seat counts from 1.
    Resign {
        resign: usize,
    },
    Place {
        place: String,
    },
    Remove {
        remove: String,
    },
}

impl fmt::Display for Action {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Move(text) => f.write_str(text),
            Self::Resign { resign } => write!(f, "resign {resign}"),
            Self::Place { place } => write!(f, "place {place}"),
            Self::Remove { remove } => write!(f, "remove {remove}"),
        }
    }
}

/// An action that was taken. It is kept small, since a game may have a great many.
#[derive(Clone)]
pub(in crate::session) struct Step {
    pub action: Action,
    pub seat: Seat,
    pub mv: Option<Move>,
    /// The other seats do not know the number that the move names.
    pub hides_number: bool,
}

impl Step {
    /// The step as every player may see it.
    pub fn shown(&self, board: &Board) -> Played {
        match &self.action {
            Action::Move(text) if self.hides_number => {
                let words = text.split(' ').map(|word| {
                    if word.parse::<i64>().is_ok() {
                        "?"
                    } else {
                        word
                    }
                });
                Played::Move {
                    text: words.collect::<Vec<_>>().join(" "),
                }
            }
            Action::Move(text) => Played::Move { text: text.clone() },
            Action::Resign { .. } => Played::Resign,
            Action::Place { place } => {
                let placed = typed::placements(board, place).unwrap_or_default();
                let cards = placed
                    .into_iter()
                    .map(|(card, at)| format!("{} {}", Face::from(card), board.name(at)));
                Played::Place {
                    cards: cards.collect(),
                }
            }
            Action::Remove { remove } => Played::Remove {
                squares: remove.clone(),
            },
        }
    }

    /// The state after this step, and what a move did.
    pub fn take(&self, game: &Game, state: &State) -> Result<(State, Option<Report>)> {
        let board = game.board();
        let mut after = state.clone();
        match &self.action {
            Action::Move(_) => {
                let report = self.mv.map(|mv| game.narrate(&mut after, mv)).transpose()?;
                return Ok((after, report));
            }
            Action::Resign { .. } => game.resign(&mut after, self.seat)?,
            Action::Place { place } => {
                typed::placements(board, place)?
                    .into_iter()
                    .for_each(|(card, square)| after.layout.put(square, card));
                after = game.rearrange(state, after.layout)?;
            }
            Action::Remove { remove } => {
                for square in typed::squares(board, remove)? {
                    let empty = || {
                        Error::new(Refusal::EmptySquare {
                            square: board.name(square),
                        })
                    };
                    after.layout.take(square).ok_or_else(empty)?;
                }
                after = game.rearrange(state, after.layout)?;
            }
        }
        Ok((after, None))
    }
}
