//! Remembered answers: those that go by a few numbers and by nothing else.

use crate::engine::fast::program::Reg;

/// A newer answer takes the place of an older one whose key has the same hash.
pub(super) struct Memo<T, const BITS: u32 = 13>(Vec<(u64, T)>);

impl<T, const BITS: u32> Default for Memo<T, BITS> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

/// Never 0. `None` if a number is too large to be part of a key.
#[inline(always)]
pub(super) fn key([a, b, c]: [i64; 3], question: Reg) -> Option<u64> {
    let [a, b, c] = each!([a, b, c], |number| number.wrapping_add(1 << 10) as u64);
    ((a | b | c) < 1 << 15).then(|| 1 << 63 | u64::from(question) << 45 | a << 30 | b << 15 | c)
}

#[inline(always)]
fn place<const BITS: u32>(key: u64) -> usize {
    (key.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> (64 - BITS)) as usize
}

impl<T: Copy, const BITS: u32> Memo<T, BITS> {
    #[inline(always)]
    pub fn recall(&self, key: u64) -> Option<T> {
        let &(known, answer) = self.0.get(place::<BITS>(key))?;
        (known == key).then_some(answer)
    }

    #[inline(never)]
    pub fn keep(&mut self, key: u64, answer: T) {
        self.0.resize(1 << BITS, (0, answer));
        self.0[place::<BITS>(key)] = (key, answer);
    }
}
