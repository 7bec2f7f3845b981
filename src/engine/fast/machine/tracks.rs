//! Steps along a track.

use smallvec::SmallVec;

use super::Machine;
use crate::engine::fast::fitted::Fitted;
use crate::engine::fast::program::{Op, Track};
use crate::engine::fast::word::Word;
use crate::limits::LIST;

/// The places on a track that some steps lead to, which may lie past its ends.
struct Way<'p> {
    track: &'p Track,
    /// The route without the squares that are skipped, if any are.
    shorter: Option<SmallVec<[u8; 64]>>,
    first: i64,
    last: i64,
}

impl Way<'_> {
    fn route(&self) -> &[u8] {
        self.shorter.as_deref().unwrap_or(&self.track.route)
    }

    fn squares(&self, most: usize, mut visit: impl FnMut(u8)) {
        let route = self.route();
        let length = route.len() as i64;
        let (first, last) = match self.track.wraps && length > 0 {
            true => (self.first, self.last),
            false => (self.first.max(0), self.last.min(length - 1)),
        };
        let mut place = if (0..length).contains(&first) {
            first
        } else {
            first.rem_euclid(length.max(1))
        };
        for _ in (first..=last).take(most) {
            visit(route[place as usize]);
            place = if place + 1 == length { 0 } else { place + 1 };
        }
    }
}

impl<W: Word> Machine<W> {
    #[inline(always)]
    fn way<'p>(&mut self, program: &'p Fitted<W>, op: &Op, from: i64) -> Option<Way<'p>> {
        let track = &program.tracks[op.extra as usize];
        let (nearest, farthest) = (self.number(op.args[1]), self.number(op.args[2]));
        let mut start = *track
            .places
            .get(from as usize)
            .filter(|place| **place >= 0)?;
        let skipped = self.get(op.args[3]);
        let shorter = skipped.any().then(|| {
            let is_kept = |square: &u8| !skipped.has(*square);
            start = track.route[..start as usize]
                .iter()
                .copied()
                .filter(is_kept)
                .count() as i64;
            track.route.iter().copied().filter(is_kept).collect()
        });
        self.work += track.route.len() as u64 / 4;
        // From a skipped square, the first step leads to the one that has taken its place.
        let is_gap = skipped.has(from as u8);
        let first = start.saturating_add(nearest - i64::from(is_gap && nearest > 0));
        let last = start.saturating_add(farthest - i64::from(is_gap && farthest >= 0));
        (first <= last).then_some(Way {
            track,
            shorter,
            first,
            last,
        })
    }

    pub(super) fn along(&mut self, program: &Fitted<W>, op: &Op) -> W {
        let from = self.number(op.args[0]);
        let mut reached = W::NONE;
        if let Some(way) = self.way(program, op, from) {
            way.squares(way.route().len(), |square| {
                reached = reached | W::bit(square)
            });
        }
        reached & !W::of_square(from)
    }

    pub(super) fn overrun(&mut self, program: &Fitted<W>, op: &Op) -> i64 {
        match self.way(program, op, self.number(op.args[0])) {
            Some(way) if way.last >= way.route().len() as i64 => 2,
            way => way.is_some_and(|way| way.first < 0).into(),
        }
    }

    pub(super) fn trail(&mut self, program: &Fitted<W>, op: &Op, list: &mut Vec<i64>) {
        for from in self.get(op.args[0]).each() {
            if let Some(way) = self.way(program, op, from.into()) {
                way.squares(LIST + 1 - list.len(), |square| list.push(square.into()));
            }
        }
    }
}
