//! Reads a row of cards with one look-up for each, in a table that grows as new rows are met.

use smallvec::SmallVec;

use crate::engine::fast::program::*;
use crate::engine::fast::terms::Map;
use crate::rules::ir::NO_NUMBER;

/// One more than a card's number, or 0 for none. With several parts, a bit for each that it suits.
pub(super) type Letter = u16;
/// What is known of the cards so far.
pub(super) type Place = u16;

/// No more cards can make a match.
pub(super) const DEAD: Place = 1;
pub(super) const START: Place = 2;
/// Letters from here on are seldom met, and have no column.
const COLUMNS: usize = 128;
/// Past this, all is forgotten before the next scan.
const MOST_PLACES: usize = 1 << 13;

/// One way of reading the cards so far, with no more than its future goes by.
#[derive(Clone, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
struct Thread {
    reader: usize,
    is_backwards: bool,
    part: usize,
    taken: u32,
    last: Option<i64>,
    total: i64,
    values: SmallVec<[i64; 4]>,
}

/// Runs a reader's clauses.
pub(super) trait Clauses {
    fn read(&mut self, read: Block, number: i64) -> Vec<i64>;
    fn holds(&mut self, clause: Block, number: i64, face: i64, values: &[i64]) -> bool;
    fn has_trapped(&self) -> bool;
}

#[derive(Default)]
pub(super) struct Automaton {
    /// Twice the next place, plus one if the row is now a match; or 0 if that is not known yet.
    rows: Vec<[u16; COLUMNS]>,
    rare: Map<(Place, Letter), u16>,
    threads: Vec<Vec<Thread>>,
    places: Map<Vec<Thread>, Place>,
}

impl Automaton {
    #[inline(always)]
    pub fn prepare(&mut self, grammar: &Grammar) {
        if !(1..MOST_PLACES).contains(&self.rows.len()) {
            self.start_afresh(grammar);
        }
    }

    #[cold]
    fn start_afresh(&mut self, grammar: &Grammar) {
        let mut start = Vec::new();
        for (reader, Reader { each, .. }) in grammar.readers.iter().enumerate() {
            for way in 0..=u8::from(grammar.is_two_way && each.is_some()) {
                start.push(Thread {
                    reader,
                    is_backwards: way == 1,
                    ..Thread::default()
                });
            }
        }
        *self = Self {
            rows: vec![[0; COLUMNS], [2 * DEAD; COLUMNS], [0; COLUMNS]],
            rare: Map::default(),
            threads: vec![Vec::new(), Vec::new(), start],
            places: Map::from_iter([(Vec::new(), DEAD)]),
        };
    }

    /// The next place and whether the row is a match, if that is known.
    #[inline(always)]
    pub fn after(&self, place: Place, letter: Letter) -> Option<(Place, bool)> {
        let entry = match self.rows[usize::from(place)].get(usize::from(letter)) {
            Some(&entry) => entry,
            None => self.after_rare(place, letter),
        };
        (entry != 0).then_some((entry / 2, entry % 2 == 1))
    }

    #[cold]
    fn after_rare(&self, place: Place, letter: Letter) -> u16 {
        self.rare.get(&(place, letter)).copied().unwrap_or(0)
    }

    /// Works out what [`Automaton::after`] does not know. `None` if the machine must trap.
    pub fn learn(
        &mut self,
        grammar: &Grammar,
        (place, letter): (Place, Letter),
        clauses: &mut dyn Clauses,
    ) -> Option<()> {
        let mut next = Vec::new();
        for thread in &self.threads[usize::from(place)] {
            match grammar.parts.len() {
                1 => thread.read(grammar, i64::from(letter) - 1, clauses, &mut next)?,
                _ => thread.share_out(grammar, letter, &mut next),
            }
        }
        let is_match = next.iter().any(|thread| thread.is_match(grammar, clauses));
        next.retain(|thread| {
            thread.part + 1 < grammar.parts.len() || thread.taken < grammar.parts[thread.part].most
        });
        next.sort_unstable();
        next.dedup();
        if clauses.has_trapped() {
            return None;
        }
        let entry = self.place_of(next)?.checked_mul(2)? + u16::from(is_match);
        match self.rows[usize::from(place)].get_mut(usize::from(letter)) {
            Some(known) => *known = entry,
            None => _ = self.rare.insert((place, letter), entry),
        }
        Some(())
    }

    fn place_of(&mut self, threads: Vec<Thread>) -> Option<Place> {
        if let Some(&known) = self.places.get(&threads) {
            return Some(known);
        }
        let place = self.rows.len().try_into().ok()?;
        self.rows.push([0; COLUMNS]);
        self.threads.push(threads.clone());
        self.places.insert(threads, place);
        Some(place)
    }
}

/// One card more in a part. The count stops where it no longer matters.
fn one_more(taken: u32, part: Stretch, is_counted: bool) -> u32 {
    match is_counted || part.most != u32::MAX {
        true => taken + 1,
        false => (taken + 1).min(part.fewest),
    }
}

impl Thread {
    /// Goes on with each reading of a number that may follow.
    fn read(
        &self,
        grammar: &Grammar,
        number: i64,
        clauses: &mut dyn Clauses,
        next: &mut Vec<Self>,
    ) -> Option<()> {
        let Reader {
            read,
            each,
            keeps,
            most_total,
            ..
        } = grammar.readers[self.reader];
        for value in read.map_or_else(|| vec![number], |read| clauses.read(read, number)) {
            if let (Some(each), Some(last)) = (each, self.last) {
                let mut pair = [last, value];
                pair.rotate_left(self.is_backwards.into());
                if !clauses.holds(each, pair[0], pair[1], &[]) {
                    continue;
                }
            }
            let mut thread = self.clone();
            thread.taken = one_more(self.taken, grammar.parts[0], keeps.length);
            thread.last = each.map(|_| value);
            if keeps.total && value != NO_NUMBER {
                thread.total = self.total.checked_add(value)?;
            }
            if (keeps.values || keeps.extremes) && value != NO_NUMBER {
                let index = thread.values.partition_point(|&known| known < value);
                thread.values.insert(index, value);
                if !keeps.values && thread.values.len() == 3 {
                    thread.values.remove(1);
                }
            }
            next.extend(Some(thread).filter(|thread| thread.total <= most_total));
        }
        Some(())
    }

    /// Goes on in each part that the next card may belong to.
    fn share_out(&self, grammar: &Grammar, suits: Letter, next: &mut Vec<Self>) {
        let mut taken = self.taken;
        for (part, &stretch) in grammar.parts.iter().enumerate().skip(self.part) {
            if taken < stretch.most && suits >> part & 1 == 1 {
                next.push(Self {
                    part,
                    taken: one_more(taken, stretch, false),
                    ..self.clone()
                });
            }
            if std::mem::take(&mut taken) < stretch.fewest {
                break;
            }
        }
    }

    fn is_match(&self, grammar: &Grammar, clauses: &mut dyn Clauses) -> bool {
        let passes = |filter| clauses.holds(filter, self.total, self.taken.into(), &self.values);
        self.taken >= grammar.parts[self.part].fewest
            && (grammar.parts[self.part + 1..].iter()).all(|part| part.fewest == 0)
            && grammar.readers[self.reader].filter.is_none_or(passes)
    }
}
