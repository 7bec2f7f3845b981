//! Arithmetic on whole numbers. Only an overflow has no answer.

use super::{Arithmetic, Comparison, NO_NUMBER, Reduce};

impl Comparison {
    #[inline(always)]
    pub fn holds(self, a: i64, b: i64) -> bool {
        match self {
            Self::Equal => a == b,
            Self::Unequal => a != b,
            Self::Less => a < b,
            Self::AtMost => a <= b,
            Self::Greater => a > b,
            Self::AtLeast => a >= b,
        }
    }
}

impl Arithmetic {
    /// `None` on overflow. Dividing by zero gives 0 and leaves the whole number over, so that no
    /// position can make a checked rule fail.
    #[inline]
    pub fn apply(self, a: i64, b: i64) -> Option<i64> {
        match self {
            Self::Add => a.checked_add(b),
            Self::Subtract => a.checked_sub(b),
            Self::Multiply => a.checked_mul(b),
            Self::Divide if b == 0 => Some(0),
            Self::Modulo if b == 0 => Some(a),
            Self::Divide => a.checked_div_euclid(b),
            Self::Modulo => a.checked_rem_euclid(b),
        }
    }
}

impl Reduce {
    /// `None` on overflow. The highest and the lowest of no numbers are both "no number".
    pub(crate) fn apply(self, numbers: &[i64]) -> Option<i64> {
        match self {
            Self::Count => Some(numbers.len() as i64),
            Self::Total => numbers
                .iter()
                .try_fold(0_i64, |sum, &number| sum.checked_add(number)),
            Self::Highest => Some(numbers.iter().copied().max().unwrap_or(NO_NUMBER)),
            Self::Lowest => Some(numbers.iter().copied().min().unwrap_or(NO_NUMBER)),
        }
    }
}

/// What the library's arithmetic cannot do without a loop. Those of one number ignore the second.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Formula {
    Gcd,
    Power,
    Logarithm,
    Root,
    DigitSum,
    Reversed,
    /// Unlike `mod`, it leaves "no number" as it is.
    Remainder,
}

impl Formula {
    pub fn arity(self) -> usize {
        match self {
            Self::Gcd | Self::Power | Self::Logarithm | Self::Remainder => 2,
            Self::Root | Self::DigitSum | Self::Reversed => 1,
        }
    }

    /// `None` on overflow. A number without a root, a logarithm or digits gives 0, as does a
    /// negative power.
    pub fn apply(self, a: i64, b: i64) -> Option<i64> {
        let mut digits = std::iter::successors(Some(a), |rest| Some(rest / 10))
            .take_while(|&rest| rest > 0)
            .map(|rest| rest % 10);
        match self {
            Self::Gcd => {
                let (mut a, mut b) = (a.unsigned_abs(), b.unsigned_abs());
                while b != 0 {
                    (a, b) = (b, a % b);
                }
                a.try_into().ok()
            }
            Self::Power if b < 0 => Some(0),
            // Past 64 only 0, 1 and -1 have powers, which go by whether the exponent is even.
            Self::Power => a.checked_pow(b.min(64 + b % 2) as u32),
            Self::Logarithm => Some(b.checked_ilog(a).map_or(0, i64::from)),
            Self::Root => Some(a.checked_isqrt().unwrap_or(0)),
            Self::Remainder => a.checked_rem(b),
            Self::DigitSum => Some(digits.sum()),
            Self::Reversed => digits.try_fold(0_i64, |so_far, digit| {
                so_far.checked_mul(10)?.checked_add(digit)
            }),
        }
    }
}
