//! A set of squares in the narrowest word that the board fits.

use std::ops::{BitAnd, BitOr, BitXor, Not};

use super::cpu::Cpu;
use super::machine::Zeroed;
use super::spokes::{Limbs, Spokes};
use crate::model::{Square, Squares};

pub(super) trait Word:
    Copy
    + Eq
    + Send
    + Sync
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
    + BitXor<Output = Self>
    + Not<Output = Self>
    + Zeroed
    + 'static
{
    type Spokes: Spokes<Self>;

    const BITS: u32;
    const NONE: Self;

    fn of(squares: Squares) -> Self;
    fn squares(self) -> Squares;
    fn bit(square: u8) -> Self;
    /// Shifts are by less than [`Word::BITS`].
    fn up(self, by: u32) -> Self;
    fn down(self, by: u32) -> Self;
    /// By any distance, modulo the width.
    fn rotate(self, by: u32) -> Self;
    fn count(self) -> u32;
    /// These four need a set that has such a square.
    fn lowest(self) -> u8;
    fn highest(self) -> u8;
    fn without_lowest(self) -> Self;
    fn nth<C: Cpu>(self, n: u32) -> u8;

    /// Shifts by less than 64, which cost a wide word much less.
    #[inline(always)]
    fn nudge_up(self, by: u32) -> Self {
        self.up(by)
    }

    #[inline(always)]
    fn nudge_down(self, by: u32) -> Self {
        self.down(by)
    }

    #[inline(always)]
    fn any(self) -> bool {
        self != Self::NONE
    }

    #[inline(always)]
    fn has(self, square: u8) -> bool {
        (self & Self::bit(square)).any()
    }

    /// The same set for each axis.
    #[inline(always)]
    fn spokes(self) -> Self::Spokes {
        Spokes::of([self; 4])
    }

    /// The set of one square, or for -1 of none.
    #[inline(always)]
    fn of_square(square: i64) -> Self {
        Self::bit(square as u8).only_if(square >= 0)
    }

    /// The set itself, or nothing, without a branch.
    #[inline(always)]
    fn only_if(self, keep: bool) -> Self {
        std::hint::select_unpredictable(keep, self, Self::NONE)
    }

    /// Its squares, lowest first.
    #[inline(always)]
    fn each(mut self) -> impl Iterator<Item = u8> {
        std::iter::from_fn(
            #[inline(always)]
            move || self.pop(),
        )
    }

    /// Takes the lowest square out of the set.
    #[inline(always)]
    fn pop(&mut self) -> Option<u8> {
        if !self.any() {
            return None;
        }
        let square = self.lowest();
        *self = self.without_lowest();
        Some(square)
    }
}

macro_rules! native_word {
    () => {
        const BITS: u32 = Self::BITS;
        const NONE: Self = 0;

        #[inline(always)]
        fn bit(square: u8) -> Self {
            Self::wrapping_shl(1, square.into())
        }

        #[inline(always)]
        fn up(self, by: u32) -> Self {
            self.wrapping_shl(by)
        }

        #[inline(always)]
        fn down(self, by: u32) -> Self {
            self.wrapping_shr(by)
        }

        #[inline(always)]
        fn rotate(self, by: u32) -> Self {
            self.rotate_left(by)
        }

        #[inline(always)]
        fn count(self) -> u32 {
            self.count_ones()
        }

        #[inline(always)]
        fn lowest(self) -> u8 {
            self.trailing_zeros() as u8
        }

        #[inline(always)]
        fn highest(self) -> u8 {
            (Self::BITS - 1).wrapping_sub(self.leading_zeros()) as u8
        }

        #[inline(always)]
        fn without_lowest(self) -> Self {
            self & self.wrapping_sub(1)
        }
    };
}

impl Word for u64 {
    type Spokes = Limbs<1>;

    native_word!();

    #[inline(always)]
    fn of(squares: Squares) -> Self {
        squares.0[0]
    }

    #[inline(always)]
    fn squares(self) -> Squares {
        Squares([self, 0, 0, 0])
    }

    #[inline(always)]
    fn nth<C: Cpu>(self, n: u32) -> u8 {
        C::nth_bit(self, n)
    }
}

impl Word for u128 {
    type Spokes = Limbs<2>;

    native_word!();

    #[inline(always)]
    fn nudge_up(self, by: u32) -> Self {
        let low = self as u64;
        let high = (self >> 64) as u64;
        Self::from(high.up(by) | (low >> 1).down(!by)) << 64 | Self::from(low.up(by))
    }

    #[inline(always)]
    fn nudge_down(self, by: u32) -> Self {
        let low = self as u64;
        let high = (self >> 64) as u64;
        Self::from(high.down(by)) << 64 | Self::from(low.down(by) | (high << 1).up(!by))
    }

    #[inline(always)]
    fn of(squares: Squares) -> Self {
        Self::from(squares.0[1]) << 64 | Self::from(squares.0[0])
    }

    #[inline(always)]
    fn squares(self) -> Squares {
        Squares([self as u64, (self >> 64) as u64, 0, 0])
    }

    #[inline(always)]
    fn nth<C: Cpu>(self, n: u32) -> u8 {
        let below = (self as u64).count_ones();
        let (half, n, start) = if n < below {
            (self as u64, n, 0)
        } else {
            ((self >> 64) as u64, n - below, 64)
        };
        start + C::nth_bit(half, n)
    }
}

/// The low half, then the high half.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct U256(u128, u128);

macro_rules! by_halves {
    ($($trait:ident $method:ident),*) => {$(
        impl $trait for U256 {
            type Output = Self;

            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                Self(self.0.$method(other.0), self.1.$method(other.1))
            }
        }
    )*};
}

by_halves!(BitAnd bitand, BitOr bitor, BitXor bitxor);

impl Not for U256 {
    type Output = Self;

    #[inline(always)]
    fn not(self) -> Self {
        Self(!self.0, !self.1)
    }
}

impl Word for U256 {
    type Spokes = Limbs<4>;

    const BITS: u32 = 256;
    const NONE: Self = Self(0, 0);

    #[inline(always)]
    fn of(Squares([a, b, c, d]): Squares) -> Self {
        Self(
            u128::of(Squares([a, b, 0, 0])),
            u128::of(Squares([c, d, 0, 0])),
        )
    }

    #[inline(always)]
    fn squares(self) -> Squares {
        Squares([
            self.0 as u64,
            (self.0 >> 64) as u64,
            self.1 as u64,
            (self.1 >> 64) as u64,
        ])
    }

    #[inline(always)]
    fn bit(square: u8) -> Self {
        Self(
            u128::bit(square).only_if(square < 128),
            u128::bit(square).only_if(square >= 128),
        )
    }

    #[inline(always)]
    fn has(self, square: u8) -> bool {
        self.squares().contains(Square(square))
    }

    #[inline(always)]
    fn nudge_up(self, by: u32) -> Self {
        let carry = ((self.0 >> 65) as u64).down(!by);
        Self(self.0.nudge_up(by), self.1.nudge_up(by) | u128::from(carry))
    }

    #[inline(always)]
    fn nudge_down(self, by: u32) -> Self {
        let carry = ((self.1 as u64) << 1).up(!by);
        Self(
            self.0.nudge_down(by) | u128::from(carry) << 64,
            self.1.nudge_down(by),
        )
    }

    #[inline]
    fn up(self, by: u32) -> Self {
        if by < 128 {
            Self(self.0 << by, self.1 << by | self.0 >> 1 >> (127 - by))
        } else {
            Self(0, self.0.up(by))
        }
    }

    #[inline]
    fn down(self, by: u32) -> Self {
        if by < 128 {
            Self(self.0 >> by | self.1 << 1 << (127 - by), self.1 >> by)
        } else {
            Self(self.1.down(by), 0)
        }
    }

    #[inline]
    fn rotate(self, by: u32) -> Self {
        self.up(by % 256) | self.down(by.wrapping_neg() % 256)
    }

    #[inline(always)]
    fn count(self) -> u32 {
        self.0.count() + self.1.count()
    }

    #[inline(always)]
    fn lowest(self) -> u8 {
        if self.0 != 0 {
            self.0.lowest()
        } else {
            128 | self.1.lowest()
        }
    }

    #[inline(always)]
    fn highest(self) -> u8 {
        if self.1 != 0 {
            128 | self.1.highest()
        } else {
            self.0.highest()
        }
    }

    #[inline(always)]
    fn without_lowest(self) -> Self {
        Self(
            self.0.without_lowest(),
            self.1 & self.1.wrapping_sub((self.0 == 0).into()),
        )
    }

    #[inline(always)]
    fn nth<C: Cpu>(self, n: u32) -> u8 {
        let below = self.0.count();
        if n < below {
            self.0.nth::<C>(n)
        } else {
            128 + self.1.nth::<C>(n - below)
        }
    }
}
