//! The strengths at which a game is tried.

use serde::{Serialize, Serializer};

use crate::analysis::figures::{Numeral, whole};
use crate::analysis::json;
use crate::bots::Bot;
use crate::diagnostic::{ToValue, Value, messages};

messages! {
    enum LevelName {
        Random,
        Greedy,
        Search { work: Numeral },
        Normal,
    }
}

/// Random play, then greedy play, then searches that each do about [`Level::STEP`] times the work of
/// the last.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Level(u8);

impl Level {
    pub const STEP: u32 = 4;
    pub const RANDOM: Self = Self(0);
    pub const GREEDY: Self = Self(1);
    /// Weaker play misses too much for a game to be called fair by it.
    pub const SOUND: Self = Self(3);
    pub const STRONGEST: Self = Self(4);

    pub fn up(self) -> Self {
        Self(self.0 + 1)
    }

    fn work(self) -> u32 {
        Self::STEP.pow(self.0.into())
    }

    pub fn bot(self) -> Bot {
        match self {
            Self::RANDOM => Bot::Random,
            Self::GREEDY => Bot::Greedy,
            Self::STRONGEST => Bot::Normal,
            _ => Bot::Mcts {
                playouts: self.work(),
            },
        }
    }
}

impl ToValue for Level {
    fn to_value(&self) -> Value {
        let name = match *self {
            Self::RANDOM => LevelName::Random,
            Self::GREEDY => LevelName::Greedy,
            Self::STRONGEST => LevelName::Normal,
            _ => LevelName::Search {
                work: whole(self.work().into()),
            },
        };
        name.to_value()
    }
}

impl Serialize for Level {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        json::in_english(self, serializer)
    }
}
