//! The board's shape, folded into masks.

use super::word::Word;
use crate::model::{Board, Offset, Square, Squares};

/// Moves every square of a set by the same number of places, and drops those that leave the board.
#[derive(Clone, Copy)]
pub(super) struct Shift<W> {
    /// What it adds to a square's index, modulo 256.
    pub delta: u8,
    pub rotation: u32,
    /// The squares that it can land on.
    pub landing: W,
}

impl<W: Word> Shift<W> {
    /// An offset as shifts: one on a plain board, and more where it crosses an edge that wraps.
    pub fn pieces(board: &Board, offset: Offset) -> Vec<Self> {
        let mut pieces: Vec<(i32, Squares)> = Vec::new();
        for (from, to) in board
            .squares
            .into_iter()
            .filter_map(|from| Some((from, board.step(from, offset)?)))
        {
            let delta = i32::from(to.0) - i32::from(from.0);
            match pieces.iter_mut().find(|piece| piece.0 == delta) {
                Some(piece) => piece.1.insert(to),
                None if delta != 0 => pieces.push((delta, to.into())),
                None => {}
            }
        }
        let shift = |(delta, landing): (i32, Squares)| Self {
            delta: delta as u8,
            rotation: delta.rem_euclid(W::BITS as i32) as u32,
            landing: W::of(landing),
        };
        pieces.into_iter().map(shift).collect()
    }

    #[inline(always)]
    pub fn apply(&self, set: W) -> W {
        set.rotate(self.rotation) & self.landing
    }
}

/// One set for each of [`Offset::AXES`]. Working on all four at once lets the compiler use vectors.
pub(super) type Quad<W> = [W; 4];

#[inline(always)]
pub(super) fn merged<W: Word>(sets: Quad<W>) -> W {
    sets[0] | sets[1] | sets[2] | sets[3]
}

/// For each square, the lowest squares of the lines of some length that pass through it.
pub(super) type Windows<W> = Box<[Quad<W>; 256]>;

/// The ranks, files and diagonals of a board that does not wrap. Of the eight directions, 0 to 3
/// lead along the axes to higher squares, and 4 to 7 lead back.
pub(super) struct Lines<W> {
    /// The shifts for 1, 2, 4 and 8 steps. They are wide so that four of them fill a vector.
    leaps: [Quad<u64>; 4],
    /// Some line has more than nine squares.
    pub is_long: bool,
    /// Where a step up or down each axis can land.
    pub landing: [Quad<W>; 2],
    /// For each square and direction, the squares beyond it, as far as an edge or a hole.
    rays: Box<[[W; 8]; 256]>,
    threes: Windows<W>,
}

impl<W: Word> Lines<W> {
    pub fn offset(direction: usize) -> Offset {
        if direction < 4 {
            Offset::AXES[direction]
        } else {
            -Offset::AXES[direction - 4]
        }
    }

    pub fn new(board: &Board) -> Self {
        let flat = Board {
            wraps_files: false,
            wraps_ranks: false,
            ..board.clone()
        };
        let mut rays = Box::new([[W::NONE; 8]; 256]);
        for from in flat.squares {
            let ray = |direction| {
                std::iter::successors(Some(from), |&at| flat.step(at, Self::offset(direction)))
                    .skip(1)
                    .collect()
            };
            rays[from.index()] = std::array::from_fn(|direction| W::of(ray(direction)));
        }
        Self {
            leaps: [1, 2, 4, 8].map(|steps| {
                Offset::AXES.map(|axis| {
                    ((axis.y * board.width as i32 + axis.x) * steps) as u64 % u64::from(W::BITS)
                })
            }),
            is_long: board.width.max(board.height) > 9,
            landing: [0, 4].map(|first| {
                quad!(|axis| W::of(flat.shift(flat.squares, Self::offset(first + axis))))
            }),
            rays,
            threes: Self::windows(&flat, 3),
        }
    }

    /// Two to the power `round` steps up each axis, or down it, with no regard for edges.
    #[inline(always)]
    pub fn slip<const DOWN: bool>(&self, sets: Quad<W>, round: usize) -> Quad<W> {
        let by = &self.leaps[round];
        quad!(|axis| match (DOWN, round) {
            (false, ..2) => sets[axis].nudge_up(by[axis] as u32),
            (true, ..2) => sets[axis].nudge_down(by[axis] as u32),
            (false, _) => sets[axis].up(by[axis] as u32),
            (true, _) => sets[axis].down(by[axis] as u32),
        })
    }

    /// How far apart two neighbours on each axis are.
    #[inline(always)]
    pub fn strides(&self) -> Quad<u64> {
        self.leaps[0]
    }

    /// One step up each axis, or down it.
    #[inline(always)]
    pub fn step<const DOWN: bool>(&self, sets: Quad<W>) -> Quad<W> {
        let slipped = self.slip::<DOWN>(sets, 0);
        quad!(|axis| slipped[axis] & self.landing[usize::from(DOWN)][axis])
    }

    #[inline(always)]
    pub fn ray(&self, from: u8, direction: usize) -> W {
        self.rays[usize::from(from)][direction % 8]
    }

    /// The first square of `stops` in a direction, which must have one.
    #[inline(always)]
    pub fn first_along(&self, from: u8, direction: usize, stops: W) -> u8 {
        let ahead = self.ray(from, direction) & stops;
        std::hint::select_unpredictable(direction < 4, ahead.lowest(), ahead.highest())
    }

    /// Both ends and all between, of a line whose first end is the lower.
    #[inline(always)]
    pub fn span(&self, from: u8, to: u8) -> W {
        let between = quad!(|axis| self.ray(from, axis) & self.ray(to, axis + 4));
        merged(between) | W::bit(from) | W::bit(to)
    }

    /// The lowest squares of the lines of three through a square.
    #[inline(always)]
    pub fn threes(&self, square: u8) -> Quad<W> {
        self.threes[usize::from(square)]
    }

    pub fn windows(board: &Board, length: usize) -> Windows<W> {
        let mut windows = Box::new([[W::NONE; 4]; 256]);
        for square in board.squares {
            windows[square.index()] = quad!(|axis| {
                let back = std::iter::successors(Some(square), |&at: &Square| {
                    board.step(at, -Offset::AXES[axis])
                });
                W::of(back.take(length).collect())
            });
        }
        windows
    }
}
