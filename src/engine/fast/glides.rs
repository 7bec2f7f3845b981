//! Slides by any offsets and across any edges, four directions at a time.

use super::geometry::{Quad, Rotation, Route, Shift};
use super::program::{Glides, Tag};
use super::word::Word;
use crate::model::{Board, Offset};

pub(super) struct Glide<W> {
    /// For one step, two, four and so on, until no line is longer.
    pub strides: Vec<Stride<W>>,
    pub tags: Quad<Tag>,
}

/// The same number of steps in four directions: a rotation for each way of crossing the edges.
pub(super) struct Stride<W>(Vec<Rotation<W>>);

impl<W: Word> Glide<W> {
    pub fn all(board: &Board, glides: &Glides) -> Vec<Self> {
        let glide = |ways: &[(Offset, u8)]| {
            let lengths = ways.iter().map(|&(offset, _)| longest(board, offset));
            let rounds = lengths.max().unwrap_or(0).next_power_of_two().ilog2();
            Self {
                strides: (0..rounds.max(1))
                    .map(|round| Stride::new(board, ways, 1 << round))
                    .collect(),
                tags: quad!(|lane| Tag {
                    detail: ways.get(lane).map_or(0, |&(_, back)| back),
                    ..glides.tag
                }),
            }
        };
        glides.ways.chunks(4).map(glide).collect()
    }
}

/// The most steps by an offset that lead to no square twice.
fn longest(board: &Board, offset: Offset) -> usize {
    let route = Route::new(board, offset);
    let steps = |from: u8| {
        let squares = std::iter::successors(route.after(from), |&at| route.after(at));
        squares.take_while(|&at| at != from).count()
    };
    let starts = board.squares.into_iter();
    starts.map(|from| steps(from.0)).max().unwrap_or(0)
}

impl<W: Word> Stride<W> {
    fn new(board: &Board, ways: &[(Offset, u8)], steps: i32) -> Self {
        let pieces = |&(offset, _): &(Offset, u8)| Shift::pieces(board, offset * steps);
        let pieces: Vec<_> = ways.iter().map(pieces).collect();
        let rotation = |index| {
            Rotation::new(quad!(|lane| pieces
                .get(lane)
                .and_then(|all| all.get(index))))
        };
        Self(
            (0..pieces.iter().map(Vec::len).max().unwrap_or(0))
                .map(rotation)
                .collect(),
        )
    }

    #[inline(always)]
    pub fn apply(&self, sets: Quad<W>) -> Quad<W> {
        let mut all = [W::NONE; 4];
        for rotation in &self.0 {
            let reached = rotation.apply(sets);
            all = quad!(|lane| all[lane] | reached[lane]);
        }
        all
    }
}
