//! The shape of a board and the names of its squares.

use std::ops::{Mul, Neg};

use super::{Square, Squares};
use crate::diagnostic::{Message, messages};

messages! {
    enum Extent {
        Corners { first: String, last: String },
    }
}

/// The most files or ranks in one step.
const REACH: i32 = crate::limits::BOARD_SIDE as i32;

/// So many files to the right and so many ranks up.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Offset {
    pub x: i32,
    pub y: i32,
}

impl Offset {
    pub const LAST_CODE: i64 = (2 * REACH as i64 + 1).pow(2) - 1;

    /// One direction of each rank, file and diagonal. Each leads to a higher square.
    pub const AXES: [Self; 4] = [
        Self::new(1, 0),
        Self::new(0, 1),
        Self::new(1, 1),
        Self::new(-1, 1),
    ];

    pub const fn new(x: i32, y: i32) -> Self {
        Self { x, y }
    }

    /// The number by which a move names a direction.
    pub fn code(self) -> i64 {
        i64::from((self.y + REACH) * (2 * REACH + 1) + self.x + REACH)
    }

    pub fn from_code(code: i64) -> Self {
        let code = code as i32;
        Self::new(
            code % (2 * REACH + 1) - REACH,
            code / (2 * REACH + 1) - REACH,
        )
    }

    /// How a move names it: `north`, `south_west`, or for a leap `2north_1east`.
    pub fn name(self) -> String {
        let is_leap = self.x.abs().max(self.y.abs()) > 1;
        let part = |steps: i32, [less, more]: [&str; 2]| {
            let way = if steps < 0 { less } else { more };
            match steps.abs() {
                0 => None,
                steps if is_leap => Some(format!("{steps}{way}")),
                _ => Some(way.to_owned()),
            }
        };
        let parts = [
            part(self.y, ["south", "north"]),
            part(self.x, ["west", "east"]),
        ];
        parts.into_iter().flatten().collect::<Vec<_>>().join("_")
    }

    /// This offset under each of the square's eight symmetries.
    pub fn every_way(self) -> [Self; 8] {
        let Self { x, y } = self;
        [
            (x, y),
            (y, -x),
            (-x, -y),
            (-y, x),
            (-x, y),
            (y, x),
            (x, -y),
            (-y, -x),
        ]
        .map(|(x, y)| Self::new(x, y))
    }
}

impl Neg for Offset {
    type Output = Self;

    fn neg(self) -> Self {
        self * -1
    }
}

impl Mul<i32> for Offset {
    type Output = Self;

    fn mul(self, times: i32) -> Self {
        Self::new(self.x * times, self.y * times)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Board {
    pub width: usize,
    pub height: usize,
    /// The number printed on the first file and the first rank: 0 or 1.
    pub first: usize,
    /// The rectangle without its holes.
    pub squares: Squares,
    /// The last file is next to the first.
    pub wraps_files: bool,
    /// The last rank is next to the first.
    pub wraps_ranks: bool,
}

impl Board {
    pub fn new(width: usize, height: usize, first: usize) -> Self {
        let squares = (0..width * height)
            .map(|index| Square(index as u8))
            .collect();
        Self {
            width,
            height,
            first,
            squares,
            wraps_files: false,
            wraps_ranks: false,
        }
    }

    /// The size of the rectangle, holes included.
    pub fn area(&self) -> usize {
        self.width * self.height
    }

    pub fn wraps(&self) -> bool {
        self.wraps_files || self.wraps_ranks
    }

    /// File and rank, both counted from 0.
    pub fn xy(&self, square: Square) -> (i32, i32) {
        let width = self.width as u8;
        ((square.0 % width).into(), (square.0 / width).into())
    }

    /// The square at a file and a rank counted from 0, unless that is off the board or a hole.
    pub fn at(&self, x: i32, y: i32) -> Option<Square> {
        let inside = (0..self.width as i32).contains(&x) && (0..self.height as i32).contains(&y);
        inside
            .then(|| Square((y * self.width as i32 + x) as u8))
            .filter(|&square| self.squares.contains(square))
    }

    /// Where an offset leads once it has gone round any wrapping edge. It may be off the board.
    pub fn reach(&self, square: Square, by: Offset) -> (i32, i32) {
        let (x, y) = self.xy(square);
        let wrap = |at: i32, size: usize, wraps: bool| {
            if wraps {
                at.rem_euclid(size as i32)
            } else {
                at
            }
        };
        (
            wrap(x + by.x, self.width, self.wraps_files),
            wrap(y + by.y, self.height, self.wraps_ranks),
        )
    }

    pub fn step(&self, square: Square, by: Offset) -> Option<Square> {
        let (x, y) = self.reach(square, by);
        self.at(x, y)
    }

    pub fn shift(&self, squares: Squares, by: Offset) -> Squares {
        squares
            .into_iter()
            .filter_map(|square| self.step(square, by))
            .collect()
    }

    /// The squares from one to another, both included, if they share a rank, file or diagonal.
    pub fn line(&self, from: Square, to: Square) -> Option<Squares> {
        let (x, y) = self.xy(from);
        let (to_x, to_y) = self.xy(to);
        let by = Offset::new((to_x - x).signum(), (to_y - y).signum());
        let length = (to_x - x).abs().max((to_y - y).abs());
        let is_straight = (x + by.x * length, y + by.y * length) == (to_x, to_y);
        (0..=length)
            .map(|step| {
                self.at(x + by.x * step, y + by.y * step)
                    .filter(|_| is_straight)
            })
            .collect()
    }

    pub fn names(&self, squares: Squares) -> Vec<String> {
        squares
            .into_iter()
            .map(|square| self.name(square))
            .collect()
    }

    /// The printed number of a square's file.
    pub fn file(&self, square: Square) -> i64 {
        i64::from(self.xy(square).0) + self.first as i64
    }

    /// The printed number of a square's rank.
    pub fn rank(&self, square: Square) -> i64 {
        i64::from(self.xy(square).1) + self.first as i64
    }

    pub fn is_dark(&self, square: Square) -> bool {
        let (x, y) = self.xy(square);
        (x + y) % 2 == 0
    }

    /// The letter of a file counted from 0.
    pub fn file_letter(x: usize) -> char {
        char::from(b'a' + x as u8)
    }

    pub fn name(&self, square: Square) -> String {
        format!(
            "{}{}",
            Self::file_letter(self.xy(square).0 as usize),
            self.rank(square)
        )
    }

    /// The square with exactly this name, such as `e2`.
    pub fn square(&self, name: &str) -> Option<Square> {
        let (&letter, rank) = name.as_bytes().split_first()?;
        let rank: u8 = std::str::from_utf8(rank).ok()?.parse().ok()?;
        let square = self.at(
            i32::from(letter) - i32::from(b'a'),
            i32::from(rank) - self.first as i32,
        )?;
        (self.name(square) == name).then_some(square)
    }

    /// "a1 to h8", for messages.
    pub fn extent(&self) -> Message {
        Extent::Corners {
            first: self.name(Square(0)),
            last: self.name(Square((self.area() - 1) as u8)),
        }
        .into()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn ranks_are_named_by_their_printed_number() {
        let big = Board::new(10, 10, 0);
        assert_eq!(
            big.extent(),
            Extent::Corners {
                first: "a0".into(),
                last: "j9".into()
            }
            .into()
        );
        assert_eq!(big.square("j9"), Some(Square(99)));
        assert_eq!(Board::new(8, 8, 1).square("a0"), None);
        assert_eq!(Board::new(16, 16, 1).square("p16"), Some(Square(255)));
    }

    #[test]
    fn only_a_wrapping_edge_can_be_crossed() {
        let board = Board {
            wraps_files: true,
            ..Board::new(4, 4, 1)
        };
        assert_eq!(board.step(Square(3), Offset::new(1, 0)), Some(Square(0)));
        assert_eq!(board.step(Square(3), Offset::new(0, -1)), None);
    }
}
