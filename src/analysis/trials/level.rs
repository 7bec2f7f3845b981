//! The strengths at which a game is tried.

use serde::{Serialize, Serializer};

use crate::bots::{Bot, NORMAL_WORK};
use crate::diagnostic::{ToValue, Value, messages};

messages! {
    enum LevelName {
        Random,
        Greedy,
        Hasty,
        Quick,
        Steady,
        Careful,
        Thorough,
        Deep,
    }
}

/// Random play, then greedy play, then searches that each do [`Level::STEP`] times the work of the
/// last, up to that of `normal`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Level(u8);

impl Level {
    pub const STEP: u32 = 4;
    pub const RANDOM: Self = Self(0);
    pub const GREEDY: Self = Self(1);
    pub const WEAKEST_SEARCH: Self = Self(2);
    pub const STRONGEST: Self = Self(7);

    /// The one that comes nearest to so much work, but is not the weakest search.
    pub fn doing(work: u64) -> Self {
        let mut levels = (Self::WEAKEST_SEARCH.up().0..Self::STRONGEST.0).map(Self);
        let found = levels.find(|level| 2 * level.work() >= work);
        found.unwrap_or(Self::STRONGEST)
    }

    pub fn up(self) -> Self {
        Self(self.0 + 1)
    }

    pub fn down(self) -> Self {
        Self(self.0.saturating_sub(1))
    }

    /// Into how many parts the work of `normal` is cut.
    fn parts(self) -> u32 {
        Self::STEP.pow(Self::STRONGEST.0.saturating_sub(self.0).into())
    }

    /// For a move, in about nanoseconds.
    pub fn work(self) -> u64 {
        NORMAL_WORK / u64::from(self.parts())
    }

    pub fn is_search(self) -> bool {
        self >= Self::WEAKEST_SEARCH
    }

    pub fn bot(self) -> Bot {
        match self {
            Self::RANDOM => Bot::Random,
            Self::GREEDY => Bot::Greedy,
            Self::STRONGEST => Bot::Normal,
            _ => Bot::Part(self.parts()),
        }
    }
}

impl ToValue for Level {
    fn to_value(&self) -> Value {
        let name = match self.0 {
            0 => LevelName::Random,
            1 => LevelName::Greedy,
            2 => LevelName::Hasty,
            3 => LevelName::Quick,
            4 => LevelName::Steady,
            5 => LevelName::Careful,
            6 => LevelName::Thorough,
            _ => LevelName::Deep,
        };
        name.to_value()
    }
}

/// As `--bots` takes it.
impl Serialize for Level {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(&self.bot())
    }
}
