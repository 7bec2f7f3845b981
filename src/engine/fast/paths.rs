//! A pattern's paths, laid out so that those which are worth reading can be picked out by masks.

use std::ops::Range;

use super::program::Paths;
use super::word::Word;

pub(super) struct Laid<W> {
    pub fewest: usize,
    /// For each entry, the squares that must be usable for its path to hold a wanted match.
    pub needs: Vec<W>,
    /// For each entry, where its path lies in `squares`.
    spans: Vec<[u32; 2]>,
    squares: Vec<u8>,
    /// First comes an entry for each path. Then each square has `stride` for the paths through it.
    count: usize,
    stride: usize,
}

impl<W: Word> Laid<W> {
    pub fn new(paths: &Paths, area: usize) -> Self {
        let mut through = vec![0_usize; area];
        let anchors = if paths.start_at_anchor { 1 } else { usize::MAX };
        for &square in paths.all.iter().flat_map(|path| path.iter().take(anchors)) {
            through[usize::from(square)] += 1;
        }
        // Lists of one length fill vectors, and the processor need not guess where they end.
        let stride = through.iter().max().unwrap_or(&0).next_multiple_of(4);
        let count = paths.all.len();
        let mut laid = Self {
            fewest: paths.fewest,
            needs: vec![!W::NONE; count + area * stride],
            spans: vec![[0; 2]; count + area * stride],
            squares: paths.all.concat(),
            count,
            stride,
        };
        through.fill(0);
        let mut end = 0;
        for (index, path) in paths.all.iter().enumerate() {
            let span = [end, end + path.len() as u32];
            end = span[1];
            let shortest = path[..paths.fewest].iter();
            let mut need = shortest.fold(W::NONE, |all, &square| all | W::bit(square));
            (laid.needs[index], laid.spans[index]) = (need, span);
            for &square in path.iter().take(anchors) {
                need = need | W::bit(square);
                let entry = laid.through(square).start + through[usize::from(square)];
                (laid.needs[entry], laid.spans[entry]) = (need, span);
                through[usize::from(square)] += 1;
            }
        }
        laid
    }

    #[inline(always)]
    pub fn all(&self) -> Range<usize> {
        0..self.count
    }

    #[inline(always)]
    pub fn through(&self, square: u8) -> Range<usize> {
        let first = self.count + usize::from(square) * self.stride;
        first..first + self.stride
    }

    #[inline(always)]
    pub fn path(&self, entry: usize) -> &[u8] {
        let [start, end] = self.spans[entry];
        &self.squares[start as usize..end as usize]
    }

    /// A bit for each of up to 64 entries, if all that it needs is usable.
    #[inline(always)]
    pub fn open(&self, entries: Range<usize>, usable: W) -> u64 {
        let mut open = 0;
        for (index, &need) in self.needs[entries].iter().enumerate() {
            open |= u64::from(!(need & !usable).any()) << (index % 64);
        }
        open
    }

    /// The squares that would have room for a match if they were usable too.
    #[inline(always)]
    pub fn gaps(&self, usable: W) -> W {
        let mut gaps = W::NONE;
        for &need in &self.needs[self.all()] {
            let lacking = need & !usable;
            gaps = gaps
                | lacking.only_if(!lacking.without_lowest().any())
                | need.only_if(!lacking.any());
        }
        gaps
    }
}
