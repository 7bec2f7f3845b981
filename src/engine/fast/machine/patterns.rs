//! Matches patterns along ranks, files and diagonals.

use std::convert::identity;

use super::Machine;
use crate::engine::fast::cpu::Cpu;
use crate::engine::fast::geometry::{Lines, Quad, merged};
use crate::engine::fast::program::*;
use crate::engine::fast::word::Word;

#[inline(always)]
fn both<W: Word>(a: Quad<W>, b: Quad<W>) -> Quad<W> {
    quad!(|axis| a[axis] & b[axis])
}

#[inline(always)]
fn either<W: Word>(a: Quad<W>, b: Quad<W>) -> Quad<W> {
    quad!(|axis| a[axis] | b[axis])
}

/// The lowest squares of all the lines of `length` squares in a set.
#[inline(always)]
fn line_starts<W: Word>(lines: &Lines<W>, squares: W, length: u32) -> Quad<W> {
    let longer = identity(
        #[inline(always)]
        |starts| both(starts, lines.step::<true>(starts)),
    );
    let mut starts = [squares; 4];
    // The usual lengths are spared the loop.
    match length {
        3 => starts = longer(longer(starts)),
        4 => starts = longer(longer(longer(starts))),
        _ => {
            for _ in 1..length {
                starts = longer(starts)
            }
        }
    }
    starts
}

/// What is known of one value while the hot squares are being found.
#[derive(Clone, Copy)]
pub(super) struct Heat<W> {
    /// The squares with a card of this value two and one below them, and one and two above.
    near: [Quad<W>; 4],
    /// The squares where this value would be the lowest, the middle and the highest card of a
    /// triple.
    places: [Quad<W>; 3],
}

impl<W: Word> Heat<W> {
    pub const NONE: Self = Self {
        near: [[W::NONE; 4]; 4],
        places: [[W::NONE; 4]; 3],
    };

    #[inline(always)]
    fn by_axis(&self) -> Quad<W> {
        either(either(self.places[0], self.places[1]), self.places[2])
    }

    /// The hot squares for a card that slides there along each axis. It leaves only empty squares
    /// behind it, so on its own axis only the cards ahead count.
    #[inline(always)]
    pub fn for_slides<const DOWN: bool>(&self) -> Quad<W> {
        let all = self.by_axis();
        let ahead = self.places[if DOWN { 2 } else { 0 }];
        quad!(|axis| ahead[axis] | all[axis ^ 1] | all[axis ^ 2] | all[axis ^ 3])
    }
}

impl<W: Word, C: Cpu> Machine<W, C> {
    #[inline(always)]
    pub(super) fn has_streak(&self, lines: &Lines<W>, squares: W, streak: &Streak<W>) -> bool {
        let near = match (&streak.windows, self.state.flow.it) {
            (None, _) => [squares; 4],
            (Some(windows), Some(it)) if squares.has(it.0) => windows[it.index()],
            _ => return false,
        };
        merged(both(line_starts(lines, squares, streak.length), near)).any()
    }

    #[inline(always)]
    fn holds_all(&self, holding: &[Reg], squares: W) -> bool {
        holding.iter().all(|&reg| (self.get(reg) & squares).any())
    }

    /// The squares of the matches through `it`.
    #[inline(always)]
    pub(super) fn formed(&self, lines: &Lines<W>, matcher: &Matcher) -> W {
        let Some(it) = self.state.flow.it else {
            return W::NONE;
        };
        match &matcher.shape {
            Shape::Run(run) => self.runs_through(lines, run, &matcher.holding, it.0),
            Shape::Bracket(stretches) => {
                let from = [W::bit(it.0); 4];
                let ends = [
                    self.stretch::<false>(lines, from, stretches.iter()),
                    self.stretch::<true>(lines, from, stretches.iter()),
                ];
                let mut all = W::NONE;
                for (direction, &ends) in ends.as_flattened().iter().enumerate() {
                    let last = if direction < 4 {
                        ends.highest()
                    } else {
                        ends.lowest()
                    };
                    let line =
                        (lines.ray(it.0, direction) & !lines.ray(last, direction)) | W::bit(it.0);
                    all = all | line.only_if(ends.any() & self.holds_all(&matcher.holding, line));
                }
                all
            }
        }
    }

    #[inline(always)]
    fn runs_through(&self, lines: &Lines<W>, run: &Run, holding: &[Reg], it: u8) -> W {
        let usable = self.get(run.usable);
        // On a sparse board there are seldom even enough cards in line, whatever their values.
        if !usable.has(it)
            || run.fewest >= 3
                && !merged(both(line_starts(lines, usable, 3), lines.threes(it))).any()
        {
            return W::NONE;
        }
        let start = [W::bit(it); 4];
        let beside = [
            merged(lines.step::<false>(start)) & usable,
            merged(lines.step::<true>(start)) & usable,
        ];
        let mut all = W::NONE;
        let mut values =
            run.values_of[usize::from(self.state.layout.numbers[usize::from(it)]) % NUMBERS];
        while values != 0 {
            let value = values.trailing_zeros() as usize % VALUES;
            values &= values - 1;
            for order in &run.orders {
                // Steps are dear on a wide word, so there it pays to look for a fitting neighbour
                // first.
                let fitting = |way: usize| {
                    beside[way] & self.get(run.readings[usize::from(order[way][value]).min(VALUES)])
                };
                if const { W::BITS > 64 } && !(fitting(0) | fitting(1)).any() {
                    continue;
                }
                let mut next = value;
                let mut previous = value;
                let mut grow = identity(
                    #[inline(always)]
                    |above: Quad<W>, below: Quad<W>| {
                        next = usize::from(order[0][next]).min(VALUES);
                        previous = usize::from(order[1][previous]).min(VALUES);
                        let higher = [self.get(run.readings[next]) & usable; 4];
                        let lower = [self.get(run.readings[previous]) & usable; 4];
                        (
                            both(lines.step::<false>(above), higher),
                            both(lines.step::<true>(below), lower),
                        )
                    },
                );
                let near = grow(start, start);
                let (mut above, mut below) = grow(near.0, near.1);
                // Seldom is there a third card, and it is cheaper to look for one than to branch
                // earlier.
                let around = both(lines.slip::<true>(near.0, 1), near.1);
                if run.fewest >= 3 && !merged(either(either(above, below), around)).any() {
                    continue;
                }
                let mut line = either(start, either(near.0, near.1));
                while merged(either(above, below)).any() {
                    line = either(line, either(above, below));
                    (above, below) = grow(above, below);
                }
                for line in line {
                    all = all
                        | line
                            .only_if((line.count() >= run.fewest) & self.holds_all(holding, line));
                }
            }
        }
        all
    }

    /// Where the stretches can end, if they start one step up or down from the squares of `from`.
    #[inline(always)]
    fn stretch<'s, const DOWN: bool>(
        &self,
        lines: &Lines<W>,
        from: Quad<W>,
        stretches: impl Iterator<Item = &'s Stretch>,
    ) -> Quad<W> {
        let mut ends = from;
        for stretch in stretches {
            let squares = [self.get(stretch.squares); 4];
            for _ in 0..stretch.fewest {
                ends = both(lines.step::<DOWN>(ends), squares);
            }
            let mut front = ends;
            for _ in stretch.fewest..stretch.most {
                front = both(lines.step::<DOWN>(front), squares);
                if !merged(front).any() {
                    break;
                }
                ends = either(ends, front);
            }
        }
        ends
    }

    /// The squares from which the stretches follow in some direction.
    #[inline(always)]
    pub(super) fn openings(&self, lines: &Lines<W>, stretches: &[Stretch]) -> W {
        // Walking in from the far end, the first square counts without a step.
        let Some((last, rest)) = stretches.split_last() else {
            return W::NONE;
        };
        let others = Stretch {
            fewest: last.fewest.saturating_sub(1),
            most: last.most.saturating_sub(1),
            ..*last
        };
        let from = [self.get(last.squares); 4];
        let inwards = || [&others].into_iter().chain(rest.iter().rev());
        let above = lines.step::<false>(self.stretch::<false>(lines, from, inwards()));
        let below = lines.step::<true>(self.stretch::<true>(lines, from, inwards()));
        merged(either(above, below))
    }

    /// One more than the highest value that a card on the board can be read as.
    #[inline(always)]
    pub(super) fn live_values(&self, readings: &Readings) -> usize {
        readings[..VALUES]
            .iter()
            .rposition(|&reg| usize::from(reg) < self.carried && self.get(reg).any())
            .map_or(0, |value| value + 1)
    }

    /// For each value, finds the squares with two neighbours in line that it would make a triple
    /// with.
    #[inline(always)]
    pub(super) fn find_hot(&mut self, lines: &Lines<W>, wanted: &Triples) {
        let live = if wanted.movers.is_some() {
            self.live_values(&wanted.readings)
        } else {
            VALUES
        };
        let usable = self.get(wanted.usable);
        let movers = wanted.movers.map(|reg| self.get(reg));
        let mut needed = [false; VALUES];
        for (value, needed) in needed.iter_mut().enumerate().take(live) {
            let cards = self.get(wanted.readings[value]);
            *needed = movers.is_none_or(|movers| (movers & cards).any());
            let above = lines.step::<true>([cards & usable; 4]);
            let below = lines.step::<false>([cards & usable; 4]);
            self.heat[value] = Heat {
                near: [
                    lines.step::<false>(below),
                    below,
                    above,
                    lines.step::<true>(above),
                ],
                ..Heat::NONE
            };
        }
        for &[a, b, c, _] in wanted
            .triples
            .iter()
            .take_while(|triple| usize::from(triple[3]) < live)
        {
            let a = usize::from(a) % VALUES;
            let b = usize::from(b) % VALUES;
            let c = usize::from(c) % VALUES;
            let heat = &mut self.heat;
            if needed[a] {
                heat[a].places[0] =
                    either(heat[a].places[0], both(heat[b].near[2], heat[c].near[3]));
            }
            if needed[b] {
                heat[b].places[1] =
                    either(heat[b].places[1], both(heat[a].near[1], heat[c].near[2]));
            }
            if needed[c] {
                heat[c].places[2] =
                    either(heat[c].places[2], both(heat[a].near[0], heat[b].near[1]));
            }
        }
        let mut all = W::NONE;
        for value in 0..live {
            self.hot[value] = merged(self.heat[value].by_axis());
            all = all | self.hot[value];
        }
        self.set(HOT, all);
        self.hot_values = live;
    }

    /// Adds a lane for each axis and length, with the last squares of the matches of that length.
    #[inline(always)]
    pub(super) fn line_lanes(&mut self, lines: &Lines<W>, run: &Run, holding: &[Reg], tag: Tag) {
        let live = self.live_values(&run.readings);
        let usable = self.get(run.usable);
        let first_lane = self.lane_count;
        for [next, _] in &run.orders {
            for value in 0..live {
                // `ends` are the last squares of the matches so far that began with this value.
                let mut ends = [self.get(run.readings[value]) & usable; 4];
                let mut value = value;
                let mut length = 1;
                loop {
                    value = usize::from(next[value]).min(VALUES);
                    ends = both(
                        lines.step::<false>(ends),
                        [self.get(run.readings[value]) & usable; 4],
                    );
                    length += 1;
                    if !merged(ends).any() {
                        break;
                    }
                    if length >= run.fewest {
                        self.add_lines(
                            lines,
                            first_lane + 4 * (length - run.fewest) as usize,
                            ends,
                            length,
                            tag,
                        );
                    }
                }
            }
        }
        for &reg in holding {
            // A line holds a square of the set if its last square lies at most `length - 1` above
            // one.
            let mut near = [self.get(reg); 4];
            for _ in 2..run.fewest {
                near = either(near, lines.step::<false>(near));
            }
            for lanes in self.lanes[first_lane..self.lane_count].chunks_exact_mut(4) {
                near = either(near, lines.step::<false>(near));
                lanes
                    .iter_mut()
                    .zip(near)
                    .for_each(|(lane, near)| *lane = *lane & near);
            }
        }
    }

    #[inline(always)]
    fn add_lines(&mut self, lines: &Lines<W>, first: usize, ends: Quad<W>, length: u32, tag: Tag) {
        if first == self.lane_count {
            for stride in lines.strides() {
                self.push(
                    W::NONE,
                    Tag {
                        detail: (stride as u32 * (length - 1)) as u8,
                        ..tag
                    },
                );
            }
        }
        for (lane, ends) in self.lanes.iter_mut().skip(first).zip(ends) {
            *lane = *lane | ends;
        }
    }
}
