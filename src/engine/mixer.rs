//! A quick hash that, unlike the standard one, is the same in every release and on every target.

use std::hash::{Hash, Hasher};

#[derive(Default)]
pub(super) struct Mixer(u64);

impl Mixer {
    pub fn of(value: impl Hash) -> u64 {
        let mut mixer = Self::default();
        value.hash(&mut mixer);
        mixer.finish()
    }
}

/// Stirs a word so well that sums of the results make a hash of an unordered collection.
#[inline]
pub(super) fn scrambled(word: u64) -> u64 {
    let mut mixer = Mixer(word);
    mixer.write_u64(0);
    mixer.write_u64(word);
    mixer.finish()
}

impl Hasher for Mixer {
    #[inline]
    fn finish(&self) -> u64 {
        self.0
    }

    fn write(&mut self, bytes: &[u8]) {
        for chunk in bytes.chunks(8) {
            self.write_u64(
                chunk
                    .iter()
                    .rev()
                    .fold(0, |word, &byte| word << 8 | u64::from(byte)),
            );
        }
    }

    // Lengths and the tags of enums come this way, in the target's own width.
    #[inline]
    fn write_usize(&mut self, word: usize) {
        self.write_u64(word as u64);
    }

    #[inline]
    fn write_u64(&mut self, word: u64) {
        let wide = u128::from(self.0 ^ word ^ 0x243f_6a88_85a3_08d3) * 0x9e37_79b9_7f4a_7c15;
        self.0 = wide as u64 ^ (wide >> 64) as u64;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_width_of_a_number_makes_no_difference() {
        assert_eq!(Mixer::of(7_u32), Mixer::of(7_u64));
        assert_eq!(Mixer::of(7_usize), Mixer::of(7_u64));
        assert_eq!(Mixer::of(Some(7_u8)), Mixer::of((1_u32, 7_u64)));
    }

    #[test]
    fn different_pairs_of_cards_have_different_sums() {
        let pairs =
            (0..300).flat_map(|a| (0..=a).map(move |b| scrambled(a).wrapping_add(scrambled(b))));
        assert_eq!(
            pairs.collect::<std::collections::BTreeSet<_>>().len(),
            300 * 301 / 2
        );
    }
}
