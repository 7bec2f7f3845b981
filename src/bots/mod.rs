//! Players for any script. They search on guesses ([`Game::guess`]), so none sees what its seat
//! cannot.

mod alpha_beta;
mod budget;
mod choice;
mod exact;
mod faults;
mod finish;
mod fitted;
#[cfg(test)]
pub(crate) mod fixtures;
mod glance;
mod progress;
mod prospects;
mod prover;
mod school;
mod solitaire;
mod thinker;
mod tree;

use std::fmt;
use std::str::FromStr;
use std::sync::atomic::AtomicBool;

pub(crate) use budget::{Budget, Now};
pub(crate) use choice::NORMAL_WORK;
pub(crate) use finish::Finish;
pub(crate) use prospects::{is_hopeless, would_draw};
pub(crate) use prover::{Goal, Proof, Prover};
pub(crate) use school::share_study;
pub(crate) use solitaire::{Exploration, explore};
pub(crate) use thinker::Thinker;

use self::faults::{BotEffort, BotFault};
use crate::diagnostic::{Diagnostic, Result, closest};
use crate::engine::{Game, Move, State};

const LEVELS: usize = 8;
const MOST_PLAYOUTS: u32 = 100_000_000;
const MOST_MILLISECONDS: u32 = 3_600_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Bot {
    Random,
    Greedy,
    Mcts {
        playouts: u32,
    },
    Best {
        milliseconds: u32,
    },
    /// From 1 to [`LEVELS`].
    Level(u8),
    Easy,
    Normal,
    /// As `Normal`, with about one of so many parts of its work.
    Part(u32),
    Hard,
}

impl Bot {
    /// Whether it thinks by the clock, so that the same seed may give another move.
    pub fn is_timed(self) -> bool {
        matches!(self, Self::Best { .. } | Self::Hard)
    }

    /// A legal move for the seat to move. Once `stop` is set, it is the best found so far.
    /// A timed bot is refused if there is no `clock`.
    pub fn choose(
        self,
        game: &Game,
        state: &State,
        seed: u64,
        stop: &AtomicBool,
        clock: Option<Now>,
    ) -> Result<Move> {
        let mut thinker = Thinker::new(game, clock);
        let mut moves = Vec::new();
        thinker.runner.moves(state, &mut moves)?;
        thinker.choose(self, state, &mut moves, seed, stop)
    }
}

impl FromStr for Bot {
    type Err = Diagnostic;

    fn from_str(text: &str) -> std::result::Result<Self, Diagnostic> {
        let lower = text.trim().to_lowercase();
        let parts = lower.strip_prefix("normal/");
        if let Some(parts @ 1..) = parts.and_then(|parts| parts.parse().ok()) {
            return Ok(Self::Part(parts));
        }
        let (name, amount) = lower
            .split_once(':')
            .map_or((&*lower, None), |(name, amount)| (name, Some(amount)));
        let count = |unit: BotEffort, most: u32, example: u32| match amount
            .and_then(|amount| amount.parse::<u128>().ok())
        {
            Some(count) if count > most.into() => Err(Diagnostic::limit(unit, most)),
            Some(count @ 1..) => Ok(count as u32),
            _ => Err(Diagnostic::error(BotFault::NeedsNumber {
                name: name.to_owned(),
                unit,
            })
            .hint(BotFault::WriteLike {
                name: name.to_owned(),
                example,
            })),
        };
        let bot = match name {
            "mcts" => {
                return Ok(Self::Mcts {
                    playouts: count(BotEffort::Playouts, MOST_PLAYOUTS, 1000)?,
                });
            }
            "best" => {
                return Ok(Self::Best {
                    milliseconds: count(BotEffort::Milliseconds, MOST_MILLISECONDS, 200)?,
                });
            }
            "level" => {
                let level = amount.and_then(|amount| amount.parse().ok());
                let level = level.filter(|&level| (1..=LEVELS).contains(&usize::from(level)));
                return level
                    .map(Self::Level)
                    .ok_or_else(|| Diagnostic::error(BotFault::NoSuchLevel { most: LEVELS }));
            }
            "random" => Self::Random,
            "greedy" => Self::Greedy,
            "easy" => Self::Easy,
            "normal" => Self::Normal,
            "hard" => Self::Hard,
            _ => {
                let near = closest(
                    name,
                    [
                        "easy", "normal", "hard", "random", "greedy", "mcts", "best", "level",
                    ],
                );
                let hint = BotFault::Choices {
                    near: near.map(str::to_owned),
                };
                return Err(Diagnostic::error(BotFault::Unknown {
                    name: text.to_owned(),
                })
                .hint(hint));
            }
        };
        match amount {
            None => Ok(bot),
            Some(_) => Err(Diagnostic::error(BotFault::TakesNoNumber {
                name: name.to_owned(),
            })
            .hint(BotFault::WriteJust {
                name: name.to_owned(),
            })),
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
            Self::Level(level) => write!(f, "level:{level}"),
            Self::Easy => f.write_str("easy"),
            Self::Normal => f.write_str("normal"),
            Self::Part(parts) => write!(f, "normal/{parts}"),
            Self::Hard => f.write_str("hard"),
        }
    }
}

#[cfg(test)]
mod memory_tests;
#[cfg(test)]
mod skill_tests;
#[cfg(test)]
mod team_tests;
#[cfg(test)]
mod tests;
