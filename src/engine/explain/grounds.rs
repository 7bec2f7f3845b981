//! The facts that settle a condition.

use super::things::{Few, Reading};
use crate::diagnostic::{Message, Span, Translated, Value, messages};
use crate::model::{Count, Seat};

messages! {
    /// `place` is where the whole condition stands.
    pub(crate) enum Ground {
        /// What is so, in the words of the rules page. `members` are the things that it finds.
        Stated { fact: Message, members: Option<Members>, holds: bool, place: Span },
        /// The condition is too long to be told, or turns on nothing.
        Untold { holds: bool, place: Span },
        Saying { text: Translated, holds: bool, place: Span },
        Compared { comparison: Comparing, place: Span },
        /// `member` is a square, a number or a combination.
        Witness { member: Value, because: Vec<Ground>, place: Span },
        WouldForm { members: Members, place: Span },
        Afterwards { because: Vec<Ground>, place: Span },
        CanMove { seat: Seat, holds: bool, place: Span },
        HookReason { reason: String, holds: bool, place: Span },
        More { count: usize },
    }

    pub(crate) enum Comparing {
        Equal { left: i64, right: i64 },
        Unequal { left: i64, right: i64 },
        Larger { left: i64, right: i64 },
        NotLarger { left: i64, right: i64 },
        Smaller { left: i64, right: i64 },
        NotSmaller { left: i64, right: i64 },
        AtLeast { left: i64, right: i64 },
        AtMost { left: i64, right: i64 },
    }

    pub(crate) enum Members {
        Cards { count: Count },
        Listed { list: Few },
        Combinations { combinations: Vec<Reading> },
    }
}

impl Ground {
    pub(super) fn says_something(&self) -> bool {
        !matches!(self, Self::Untold { .. })
    }
}
