//! The only source of randomness. A seed means the same on every platform and in every release.

use rand_core::Rng;
use rand_pcg::Pcg64Mcg;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Chance(Pcg64Mcg);

/// The SplitMix64 finaliser, which sends neighbouring seeds far apart.
#[inline]
fn scramble(seed: u64) -> u64 {
    let mut z = seed.wrapping_add(0x9e37_79b9_7f4a_7c15);
    z = (z ^ z >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    z = (z ^ z >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    z ^ z >> 31
}

impl Chance {
    #[inline]
    pub fn new(seed: u64) -> Self {
        let high = scramble(seed);
        Self(Pcg64Mcg::new(
            u128::from(high) << 64 | u128::from(scramble(high)),
        ))
    }

    /// One of many independent generators that follow from one seed.
    #[inline]
    pub fn stream(seed: u64, index: u64) -> Self {
        Self::new(scramble(seed) ^ scramble(!index))
    }

    #[inline(always)]
    pub fn next(&mut self) -> u64 {
        self.0.next_u64()
    }

    /// An exactly uniform number from 0 to `bound - 1`, by Lemire's multiply-and-reject.
    #[inline(always)]
    pub fn below(&mut self, bound: usize) -> usize {
        let bound = bound as u64;
        loop {
            let wide = u128::from(self.next()) * u128::from(bound);
            if wide as u64 >= bound || wide as u64 >= bound.wrapping_neg() % bound {
                return (wide >> 64) as usize;
            }
        }
    }

    #[inline]
    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        self.shuffle_by(items.len(), |a, b| items.swap(a, b));
    }

    /// The same, for so many items that need not lie side by side.
    #[inline]
    pub fn shuffle_by(&mut self, count: usize, mut swap: impl FnMut(usize, usize)) {
        for last in (1..count).rev() {
            swap(last, self.below(last + 1));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    // Saved games and snapshots rest on these. They come from a separate implementation of the same
    // algorithms.
    #[test]
    fn a_seed_means_the_same_in_every_release() {
        let mut chance = Chance::new(0);
        assert_eq!(
            [(); 3].map(|()| chance.next()),
            [0xcf34c2b60a7c196d, 0x99e74ace89815b94, 0xbd8623db7be9ab0e]
        );
        assert_eq!(Chance::new(u64::MAX).next(), 0x8de7562190200028);
        assert_eq!(Chance::stream(7, 3).next(), 0xf48848cdc7680f22);
        let mut chance = Chance::new(1);
        assert_eq!(
            [(); 10].map(|()| chance.below(6)),
            [3, 2, 0, 2, 2, 4, 3, 2, 1, 5]
        );
        let mut cards = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9];
        Chance::new(7).shuffle(&mut cards);
        assert_eq!(cards, [8, 9, 2, 4, 3, 7, 5, 1, 6, 0]);
    }
}
