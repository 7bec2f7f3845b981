//! Patterns, as the machine looks for them.

use smallvec::SmallVec;

use super::Reg;
use crate::engine::fast::geometry::Route;
use crate::model::Squares;

/// A run must read values below this.
pub(in crate::engine::fast) const VALUES: usize = 16;
/// Stands for no value, in a table of values.
pub(in crate::engine::fast) const NO_VALUE: u8 = VALUES as u8;

/// Runs read cards in at most so many different ways.
pub(in crate::engine::fast) const READINGS: usize = 4;

/// Any pattern.
#[derive(PartialEq)]
pub(in crate::engine::fast) struct Sought {
    /// An index into the program's outlines.
    pub outline: u32,
    pub reads: bool,
    pub wanted: Wanted,
}

pub(in crate::engine::fast) enum Outline {
    Line {
        parts: Vec<Stretch>,
        /// Each direction, and the way back.
        along: Vec<[Route; 2]>,
    },
    Shape {
        /// Wherever it may lie, its squares in the order of reading.
        placements: Vec<(Squares, SmallVec<[u8; 8]>)>,
        /// For each square, the placements that hold it.
        through: Vec<Vec<u32>>,
    },
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::engine::fast) enum Wanted {
    Longest,
    /// Also the matches inside longer ones.
    Parts,
    /// Only their squares matter, so a match may come twice.
    Squares,
}

/// How many squares one part of a line may take.
#[derive(Clone, Copy, PartialEq)]
pub(in crate::engine::fast) struct Stretch {
    pub fewest: u32,
    pub most: u32,
}

/// A line of cards whose values each determine the next.
#[derive(Clone, PartialEq)]
pub(in crate::engine::fast) struct Run<R = Reg> {
    /// The cards that can be read as each value, with no cards for [`NO_VALUE`].
    pub readings: [R; VALUES + 1],
    /// Which of the [`READINGS`] has each number's values. `None` if every square reads as 0.
    pub reading: Option<usize>,
    pub fewest: u32,
    pub orders: Vec<Order>,
}

/// How values follow one another up an axis: each one's next, then each one's previous.
pub(in crate::engine::fast) type Order = [[u8; VALUES + 1]; 2];
