//! The part of a board that a diagram shows.

use std::ops::Range;

use crate::model::{Board, Square, Squares};

/// Fewer files or ranks than this do not look like a board.
const NARROWEST: usize = 3;

/// Files and ranks are counted from 0.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Window {
    pub files: Range<usize>,
    pub ranks: Range<usize>,
}

impl Window {
    pub fn whole(board: &Board) -> Self {
        Self {
            files: 0..board.width,
            ranks: 0..board.height,
        }
    }

    /// These squares, and so many more on each side as far as the board goes.
    pub fn around(board: &Board, squares: Squares, margin: usize) -> Self {
        let places = || squares.into_iter().map(|square| board.xy(square));
        Self {
            files: span(places().map(|(x, _)| x).collect(), margin, board.width),
            ranks: span(places().map(|(_, y)| y).collect(), margin, board.height),
        }
    }

    pub fn area(&self) -> usize {
        self.files.len() * self.ranks.len()
    }

    /// Holes included.
    pub fn squares(&self, board: &Board) -> Squares {
        let rank = |y| (self.files.clone()).map(move |x| Square((y * board.width + x) as u8));
        self.ranks.clone().flat_map(rank).collect()
    }
}

fn span(lines: Vec<i32>, margin: usize, size: usize) -> Range<usize> {
    let first = lines.iter().min().map_or(0, |&line| line as usize);
    let last = lines.iter().max().map_or(0, |&line| line as usize);
    let start = first.saturating_sub(margin);
    let length = (last + 1 + margin).min(size) - start;
    let wanted = length.max(NARROWEST).min(size);
    let start = start
        .saturating_sub((wanted - length) / 2)
        .min(size - wanted);
    start..start + wanted
}
