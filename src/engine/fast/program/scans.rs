//! Patterns that are matched by laying paths over the board and reading the cards on them.

use super::{Block, Stretch};

/// Wherever a pattern may lie. A match is the first squares of a path.
pub(in crate::engine::fast) struct Paths {
    /// No match is shorter, and neither is any path.
    pub fewest: usize,
    /// A given square must be the first of a match.
    pub start_at_anchor: bool,
    pub all: Vec<Vec<u8>>,
}

#[derive(Clone, Copy, PartialEq)]
pub(in crate::engine::fast) struct Scan {
    pub paths: u32,
    pub grammar: u32,
    /// Only the matches that hold a given square are wanted.
    pub is_anchored: bool,
    /// One match will do.
    pub is_for_any: bool,
}

/// Which rows of cards are matches. With several parts, a card counts only by the parts that it suits.
#[derive(Clone, PartialEq)]
pub(in crate::engine::fast) struct Grammar<B = Block> {
    /// A part that cannot outgrow a path has no greatest length.
    pub parts: Vec<Stretch>,
    /// A row may be read from either end.
    pub is_two_way: bool,
    pub readers: Vec<Reader<B>>,
}

/// A pattern's clauses, as far as they go by the cards' numbers alone.
#[derive(Clone, PartialEq)]
pub(in crate::engine::fast) struct Reader<B = Block> {
    /// The values of the number in `FACE`.
    pub read: Option<B>,
    /// Whether the value in `FACE` may follow the one in `NUMBER`.
    pub each: Option<B>,
    /// The `where`, with the total in `NUMBER`, the length in `FACE` and the values in `READ`.
    pub filter: Option<B>,
    pub keeps: Keeps,
    /// No row with a greater total can grow into a match.
    pub most_total: i64,
}

/// What a filter has to be told of a row. Rows that agree in it need not be told apart.
#[derive(Clone, Copy, Default, PartialEq)]
pub(in crate::engine::fast) struct Keeps {
    pub total: bool,
    pub length: bool,
    /// The lowest and the highest value.
    pub extremes: bool,
    pub values: bool,
}
