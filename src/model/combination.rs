//! Cards that match a pattern, with the value read from each.

use smallvec::SmallVec;

use super::{Square, Squares};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Member {
    pub square: Square,
    /// What the pattern read from the card, or else its number. -1 if there is nothing to read.
    pub value: i64,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Combination {
    /// In the order of reading.
    pub members: SmallVec<[Member; 6]>,
    /// The index of the pattern that matched. A connected group has none.
    pub pattern: Option<usize>,
}

impl Combination {
    pub fn squares(&self) -> Squares {
        self.members.iter().map(|member| member.square).collect()
    }

    /// Whether every card of `other` is here too, read the same way.
    pub fn includes(&self, other: &Self) -> bool {
        other
            .members
            .iter()
            .all(|member| self.members.contains(member))
    }
}
