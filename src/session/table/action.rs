//! What a player can do to a game.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::diagnostic::{Error, Result};
use crate::engine::{Game, Move, Report, State};
use crate::model::Seat;
use crate::session::messages::{Played, Refusal};
use crate::session::typed;

/// It prints as the command that does it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(
    untagged,
    deny_unknown_fields,
    expecting = "a move is neither a text nor `resign`, `agree`, `place` or `remove`"
)]
pub(in crate::session) enum Action {
    Move(String),
    /// The seat counts from 1.
    Resign {
        resign: usize,
    },
    /// All agree a draw, which this seat has offered.
    Agree {
        agree: usize,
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
            Self::Agree { .. } => f.write_str("agree"),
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
    pub secret: Secret,
}

/// What the other seats do not know of a step.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(in crate::session) enum Secret {
    #[default]
    Nothing,
    /// The number that the move names.
    Number,
    /// The whole move. `waits`: somebody has yet to choose after it.
    Sealed { waits: bool },
}

impl Secret {
    pub fn of(report: &Report, after: &State) -> Self {
        match (report.is_sealed, report.hides_number) {
            (true, _) => Self::Sealed {
                waits: !after.have_sealed().is_empty(),
            },
            (_, true) => Self::Number,
            _ => Self::Nothing,
        }
    }

    /// The most that a move of this game can hide.
    pub fn at_most(game: &Game) -> Self {
        match (game.rules().timing.seals, game.has_secrets()) {
            (true, _) => Self::Sealed { waits: true },
            (_, true) => Self::Number,
            _ => Self::Nothing,
        }
    }
}

impl Step {
    pub fn is_secret(&self) -> bool {
        self.secret != Secret::Nothing
    }

    /// The step as every player may see it.
    pub fn shown(&self, game: &Game) -> Played {
        let board = game.board();
        match &self.action {
            Action::Move(_) if matches!(self.secret, Secret::Sealed { .. }) => Played::Sealed,
            Action::Move(text) if self.is_secret() => {
                let mut words: Vec<&str> = text.split(' ').collect();
                let is_place = |word: &str| word.split('-').all(typed::is_like_square);
                match &mut words[..] {
                    [_, place] if is_place(place) && !typed::is_digits(place) => {}
                    [_, number, ..] => *number = "?",
                    _ => {}
                }
                Played::Move {
                    text: words.join(" "),
                }
            }
            Action::Move(text) => Played::Move { text: text.clone() },
            Action::Resign { .. } => Played::Resign,
            Action::Agree { .. } => Played::Agree,
            Action::Place { place } => {
                let placed = typed::placements(game, place).unwrap_or_default();
                let cards = placed.into_iter().map(|(card, at)| {
                    format!("{} {}", game.labels().face(card.into()), board.name(at))
                });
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
            Action::Agree { .. } => game.agree_draw(&mut after)?,
            Action::Place { place } => {
                typed::placements(game, place)?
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
