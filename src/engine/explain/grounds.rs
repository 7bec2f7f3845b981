//! The facts that settle a condition.

use super::things::{Few, Reading};
use crate::diagnostic::{Span, Translated, Value, messages};
use crate::model::{Count, Seat};

messages! {
    /// `code` is a piece of the script, and `place` is where the whole condition stands.
    pub(crate) enum Ground {
        /// There is no more to say than the condition itself.
        Quoted { code: String, holds: bool, place: Span },
        Named { name: String, values: Vec<i64>, holds: bool, place: Span },
        Saying { text: Translated, holds: bool, place: Span },
        Compared { comparison: Comparing, place: Span },
        /// The numbers need the condition beside them to be understood.
        ComparedIn { code: String, comparison: Comparing, place: Span },
        Amounts { code: String, value: i64, wanted: i64, holds: bool, place: Span },
        Among { number: i64, numbers: Few, holds: bool, place: Span },
        AmongNone { code: String, number: i64, place: Span },
        Any { code: String, members: Members, place: Span },
        None { code: String, place: Span },
        /// `member` is a square, a number or a combination.
        Witness { member: Value, because: Vec<Ground>, place: Span },
        WouldForm { members: Members, place: Span },
        WouldNotForm { code: String, place: Span },
        Afterwards { because: Vec<Ground>, place: Span },
        Possible { rule: String, holds: bool, place: Span },
        CanMove { seat: Seat, holds: bool, place: Span },
        HookSays { code: String, holds: bool, place: Span },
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
