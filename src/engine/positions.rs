//! The positions that have stood at the start of a turn, for `repetitions`.

use std::sync::Arc;

use super::mixer::scrambled;

/// The most keys that a copy of a state has to copy.
const RECENT: usize = 512;

/// The newest keys are listed. The rest lie in sorted layers, which never change and so are shared
/// between copies.
#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Positions {
    recent: Vec<u64>,
    older: Option<Arc<Layer>>,
    /// How often the newest key stood before.
    echoes: u32,
}

/// Each layer is longer than the one above it, as the bits of a binary count are, so there are few
/// of them.
#[derive(Debug, PartialEq)]
struct Layer {
    sorted: Box<[u64]>,
    /// Of this layer and all below it.
    digest: u64,
    below: Option<Arc<Layer>>,
}

fn digest(keys: &[u64], below: Option<&Layer>) -> u64 {
    keys.iter()
        .fold(below.map_or(0, |layer| layer.digest), |sum, &key| {
            sum.wrapping_add(scrambled(key))
        })
}

impl Positions {
    /// How often the newest position has stood, this time included.
    pub fn repetitions(&self) -> u32 {
        self.echoes + 1
    }

    pub fn count(&self, key: u64) -> u32 {
        let layers = std::iter::successors(self.older.as_deref(), |layer| layer.below.as_deref());
        let in_layer = |layer: &Layer| {
            layer.sorted.partition_point(|&other| other <= key)
                - layer.sorted.partition_point(|&other| other < key)
        };
        (self.recent.iter().filter(|&&other| other == key).count()
            + layers.map(in_layer).sum::<usize>()) as u32
    }

    pub fn push(&mut self, key: u64) {
        self.echoes = self.count(key);
        if self.recent.len() == RECENT {
            self.sink();
        }
        self.recent.push(key);
    }

    /// Takes back the newest key, which must then be replaced by a [`push`](Self::push).
    pub fn pop(&mut self) -> Option<u64> {
        self.recent.pop()
    }

    fn sink(&mut self) {
        let mut keys = self.recent.clone();
        self.recent.clear();
        let mut below = self.older.take();
        while let Some(layer) = below.take_if(|layer| layer.sorted.len() <= keys.len()) {
            keys.extend(&layer.sorted);
            below.clone_from(&layer.below);
        }
        keys.sort_unstable();
        self.older = Some(Arc::new(Layer {
            digest: digest(&keys, below.as_deref()),
            sorted: keys.into(),
            below,
        }));
    }

    pub fn clear(&mut self) {
        self.recent.clear();
        self.older = None;
        self.echoes = 0;
    }

    /// A hash of which positions have stood how often.
    pub fn digest(&self) -> u64 {
        digest(&self.recent, self.older.as_deref())
    }

    /// How many keys a copy copies.
    pub fn unshared(&self) -> usize {
        self.recent.len()
    }

    /// Reuses the buffer, and costs next to nothing in a game that counts no repetitions.
    #[inline(always)]
    pub fn copy_from(&mut self, source: &Self) {
        if !(self.recent.is_empty() && source.recent.is_empty()) {
            self.recent.clone_from(&source.recent);
            self.older.clone_from(&source.older);
            self.echoes = source.echoes;
        }
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeMap;

    use super::*;
    use crate::model::Chance;

    #[test]
    fn a_long_game_is_counted_exactly_and_its_copies_share_their_past() {
        let mut positions = Positions::default();
        let mut tally = BTreeMap::new();
        let mut chance = Chance::new(1);
        let mut checkpoints = Vec::new();
        for turn in 0..20_000 {
            if turn % 7 == 0 {
                positions.push(0);
                positions.pop();
            }
            let key = chance.below(3_000) as u64;
            positions.push(key);
            let times = tally.entry(key).or_insert(0);
            *times += 1;
            assert_eq!(positions.repetitions(), *times);
            if turn % 100 == 0 {
                checkpoints.push((positions.clone(), key, *times));
            }
        }
        let mut layers = BTreeMap::new();
        for (copy, key, times) in &checkpoints {
            assert_eq!(copy.count(*key), *times);
            assert!(copy.unshared() <= RECENT);
            let stack = std::iter::successors(copy.older.as_ref(), |layer| layer.below.as_ref());
            layers.extend(stack.map(|layer| (Arc::as_ptr(layer), layer.sorted.len())));
        }
        assert!(layers.values().sum::<usize>() < 5 * 20_000);
    }
}
