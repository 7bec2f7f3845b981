//! Players for any script. They search on guesses ([`Game::guess`]), so none sees what its seat cannot.

mod alpha_beta;
mod budget;
mod finish;
#[cfg(test)]
pub(crate) mod fixtures;
mod solitaire;
mod thinker;
mod tree;

use std::fmt;
use std::str::FromStr;
use std::sync::atomic::AtomicBool;

pub(crate) use budget::Budget;
pub(crate) use finish::Finish;
pub(crate) use solitaire::{Exploration, explore};
pub(crate) use thinker::Thinker;

use crate::diagnostic::{Diagnostic, Result, closest};
use crate::engine::{Game, Move, State};

const MOST_PLAYOUTS: u32 = 100_000_000;
const MOST_MILLISECONDS: u32 = 3_600_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Bot {
    Random,
    Greedy,
    Mcts { playouts: u32 },
    Best { milliseconds: u32 },
    Easy,
    Normal,
    Hard,
}

impl Bot {
    /// Whether it thinks by the clock, so that the same seed may give another move.
    pub fn is_timed(self) -> bool {
        matches!(self, Self::Best { .. } | Self::Hard)
    }

    /// A legal move for the seat to move. Once `stop` is set, it is the best found so far.
    pub fn choose(self, game: &Game, state: &State, seed: u64, stop: &AtomicBool) -> Result<Move> {
        let (mut thinker, mut moves) = (Thinker::new(game), Vec::new());
        thinker.runner.moves(state, &mut moves)?;
        thinker.choose(self, state, &mut moves, seed, stop)
    }
}

impl FromStr for Bot {
    type Err = Diagnostic;

    fn from_str(text: &str) -> std::result::Result<Self, Diagnostic> {
        let lower = text.trim().to_lowercase();
        let (name, amount) = lower.split_once(':').map_or((&*lower, None), |(name, amount)| (name, Some(amount)));
        let count = |what: &str, most: u32, example: u32| match amount.and_then(|amount| amount.parse::<u128>().ok()) {
            Some(count) if count > most.into() => Err(Diagnostic::limit(what, most)),
            Some(count @ 1..) => Ok(count as u32),
            _ => Err(Diagnostic::error(format!("`{name}` needs a number of {what}, 1 or more"))
                .hint(format!("write it as in `{name}:{example}`"))),
        };
        let bot = match name {
            "mcts" => return Ok(Self::Mcts { playouts: count("playouts a move", MOST_PLAYOUTS, 1000)? }),
            "best" => return Ok(Self::Best { milliseconds: count("milliseconds a move", MOST_MILLISECONDS, 200)? }),
            "random" => Self::Random,
            "greedy" => Self::Greedy,
            "easy" => Self::Easy,
            "normal" => Self::Normal,
            "hard" => Self::Hard,
            _ => {
                let known = "the bots are easy, normal, hard, random, greedy, mcts:N and best:N";
                let near = closest(name, ["easy", "normal", "hard", "random", "greedy", "mcts", "best"]);
                let hint = near.map_or(known.to_owned(), |near| format!("did you mean `{near}`? {known}"));
                return Err(Diagnostic::error(format!("there is no bot called `{text}`")).hint(hint));
            }
        };
        match amount {
            None => Ok(bot),
            Some(_) => Err(Diagnostic::error(format!("`{name}` takes no number")).hint(format!("write just `{name}`"))),
        }
    }
}

impl fmt::Display for Bot {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Random => f.write_str("random"),
            Self::Greedy => f.write_str("greedy"),
            Self::Mcts { playouts } => write!(f, "mcts:{playouts}"),
            Self::Best { milliseconds } => write!(f, "best:{milliseconds}"),
            Self::Easy => f.write_str("easy"),
            Self::Normal => f.write_str("normal"),
            Self::Hard => f.write_str("hard"),
        }
    }
}

#[cfg(test)]
mod tests;
