//! A set of squares for each of the four axes, laid out so that a wide word fills vectors too.

use std::ops::{BitAnd, BitOr};

use super::geometry::Quad;
use super::word::{U256, Word};
use crate::model::Squares;

pub(super) trait Spokes<W>:
    Copy + Send + Sync + BitAnd<Output = Self> + BitOr<Output = Self>
{
    const NONE: Self;

    fn of(sets: Quad<W>) -> Self;
    fn sets(self) -> Quad<W>;
    /// Each axis by its own distance, which is less than 64.
    fn up(self, by: &Quad<u64>) -> Self;
    fn down(self, by: &Quad<u64>) -> Self;
    /// For each axis, the squares that the other three have.
    fn others(self) -> Self;
    /// The squares that any axis has.
    fn merged(self) -> W;
    fn any(self) -> bool;
}

/// For every 64 squares, the four axes side by side.
#[derive(Clone, Copy)]
#[repr(align(32))]
pub(super) struct Limbs<const N: usize>([Quad<u64>; N]);

/// Writes out the work for each limb and axis, so that the compiler can make vectors of it.
macro_rules! limbs {
    ($word:ty, $count:literal: $($limb:literal)*) => {
        impl BitAnd for Limbs<$count> {
            type Output = Self;

            #[inline(always)]
            fn bitand(self, other: Self) -> Self {
                Self([$(quad!(|axis| self.0[$limb][axis] & other.0[$limb][axis])),*])
            }
        }

        impl BitOr for Limbs<$count> {
            type Output = Self;

            #[inline(always)]
            fn bitor(self, other: Self) -> Self {
                Self([$(quad!(|axis| self.0[$limb][axis] | other.0[$limb][axis])),*])
            }
        }

        impl Spokes<$word> for Limbs<$count> {
            const NONE: Self = Self([[0; 4]; $count]);

            #[inline(always)]
            fn of(sets: Quad<$word>) -> Self {
                Self([$(quad!(|axis| sets[axis].squares().0[$limb])),*])
            }

            #[inline(always)]
            fn sets(self) -> Quad<$word> {
                quad!(|axis| {
                    let mut squares = Squares::NONE;
                    $(squares.0[$limb] = self.0[$limb][axis];)*
                    Word::of(squares)
                })
            }

            #[inline(always)]
            fn up(self, by: &Quad<u64>) -> Self {
                Self([$(quad!(|axis| {
                    let (by, below) = (by[axis] as u32, self.limb($limb, -1)[axis]);
                    self.0[$limb][axis].up(by) | (below >> 1).down(!by)
                })),*])
            }

            #[inline(always)]
            fn down(self, by: &Quad<u64>) -> Self {
                Self([$(quad!(|axis| {
                    let (by, above) = (by[axis] as u32, self.limb($limb, 1)[axis]);
                    self.0[$limb][axis].down(by) | (above << 1).up(!by)
                })),*])
            }

            #[inline(always)]
            fn others(self) -> Self {
                let pairs = Self([$(quad!(|axis| self.0[$limb][axis] | self.0[$limb][axis ^ 1])),*]);
                Self([$(quad!(|axis| self.0[$limb][axis ^ 1] | pairs.0[$limb][axis ^ 2])),*])
            }

            #[inline(always)]
            fn merged(self) -> $word {
                let mut squares = Squares::NONE;
                $(squares.0[$limb] = super::geometry::merged(self.0[$limb]);)*
                Word::of(squares)
            }

            #[inline(always)]
            fn any(self) -> bool {
                super::geometry::merged(quad!(|axis| $(self.0[$limb][axis])|*)) != 0
            }
        }
    };
}

limbs!(u64, 1: 0);
limbs!(u128, 2: 0 1);
limbs!(U256, 4: 0 1 2 3);

impl<const N: usize> Limbs<N> {
    /// A neighbouring limb, or nothing past either end.
    #[inline(always)]
    fn limb(&self, index: usize, offset: isize) -> Quad<u64> {
        match self.0.get(index.wrapping_add_signed(offset)) {
            Some(&limb) => limb,
            None => [0; 4],
        }
    }
}
