//! Squares and sets of them.

use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, Sub, SubAssign};

/// A square, counted along the ranks from the bottom left. Its [`Board`](super::Board) names it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Square(pub u8);

impl Square {
    pub fn index(self) -> usize {
        self.0.into()
    }
}

/// A set of squares, one bit each.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Squares(pub [u64; 4]);

impl Squares {
    pub const NONE: Self = Self([0; 4]);

    #[inline]
    pub fn contains(&self, square: Square) -> bool {
        self.0[square.index() / 64] >> (square.0 % 64) & 1 == 1
    }

    #[inline]
    pub fn insert(&mut self, square: Square) {
        self.0[square.index() / 64] |= 1 << (square.0 % 64);
    }

    #[inline]
    pub fn remove(&mut self, square: Square) {
        self.0[square.index() / 64] &= !(1 << (square.0 % 64));
    }

    #[inline]
    pub fn is_empty(&self) -> bool {
        self.0[0] | self.0[1] | self.0[2] | self.0[3] == 0
    }

    #[inline]
    pub fn len(&self) -> usize {
        self.0.iter().map(|word| word.count_ones() as usize).sum()
    }

    #[inline]
    pub fn meets(self, other: Self) -> bool {
        !(self & other).is_empty()
    }

    #[inline]
    pub fn first(self) -> Option<Square> {
        self.into_iter().next()
    }

    pub fn filter(self, mut keep: impl FnMut(Square) -> bool) -> Self {
        self.into_iter().filter(|&square| keep(square)).collect()
    }
}

/// The squares of a set, lowest first.
pub(crate) struct Iter {
    words: [u64; 4],
    at: usize,
}

impl Iterator for Iter {
    type Item = Square;

    #[inline]
    fn next(&mut self) -> Option<Square> {
        while let Some(word) = self.words.get_mut(self.at) {
            if *word != 0 {
                let bit = word.trailing_zeros() as usize;
                *word &= *word - 1;
                return Some(Square((self.at * 64 + bit) as u8));
            }
            self.at += 1;
        }
        None
    }
}

impl IntoIterator for Squares {
    type Item = Square;
    type IntoIter = Iter;

    #[inline]
    fn into_iter(self) -> Iter {
        Iter {
            words: self.0,
            at: 0,
        }
    }
}

impl FromIterator<Square> for Squares {
    fn from_iter<I: IntoIterator<Item = Square>>(squares: I) -> Self {
        let mut set = Self::NONE;
        squares.into_iter().for_each(|square| set.insert(square));
        set
    }
}

impl From<Square> for Squares {
    fn from(square: Square) -> Self {
        Self::from_iter([square])
    }
}

macro_rules! set_operation {
    ($trait:ident $method:ident, $assign_trait:ident $assign:ident, $words:expr) => {
        impl $trait for Squares {
            type Output = Self;

            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                let words: fn(u64, u64) -> u64 = $words;
                Self(std::array::from_fn(|index| {
                    words(self.0[index], other.0[index])
                }))
            }
        }

        impl $assign_trait for Squares {
            #[inline(always)]
            fn $assign(&mut self, other: Self) {
                *self = self.$method(other);
            }
        }
    };
}

set_operation!(BitAnd bitand, BitAndAssign bitand_assign, |a, b| a & b);
set_operation!(BitOr bitor, BitOrAssign bitor_assign, |a, b| a | b);
set_operation!(Sub sub, SubAssign sub_assign, |a, b| a & !b);
