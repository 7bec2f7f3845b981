//! Matches patterns along ranks, files and diagonals.

use std::convert::identity;

use super::{HEATS, Machine};
use crate::engine::fast::fitted::Fitted;
use crate::engine::fast::geometry::{Lines, Quad, merged};
use crate::engine::fast::program::*;
use crate::engine::fast::word::Word;
use crate::limits::BOARD_SIDE;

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

impl<W: Word> Machine<W> {
    #[inline(always)]
    pub(super) fn has_streak(
        &self,
        program: &Fitted<W>,
        squares: W,
        streak: u32,
        through: i64,
    ) -> bool {
        let Streak {
            length,
            is_anchored,
        } = program.streaks[streak as usize];
        if is_anchored && !(through >= 0 && squares.has(through as u8)) {
            return false;
        }
        let near = match &program.windows[streak as usize] {
            Some(windows) => windows[usize::from(through as u8)],
            None if is_anchored => {
                return program.lines.longest_through(through as u8, squares) >= length;
            }
            None => [squares; 4],
        };
        merged(both(line_starts(&program.lines, squares, length), near)).any()
    }

    #[inline(always)]
    pub(super) fn streak(&self, program: &Fitted<W>, op: &Op) -> bool {
        self.has_streak(
            program,
            self.get(op.args[0]),
            op.extra,
            self.number(op.args[1]),
        )
    }

    #[inline(always)]
    fn holds_both(&self, holding: [Reg; 2], squares: W) -> bool {
        (self.get(holding[0]) & squares).any() & (self.get(holding[1]) & squares).any()
    }

    /// The squares of the brackets from a square. Each lies within the longest in its direction.
    #[inline(always)]
    pub(super) fn bracket(&self, program: &Fitted<W>, op: &Op) -> W {
        let (lines, site) = (&program.lines, &program.sites[op.extra as usize]);
        let Ok(it) = u8::try_from(self.number(site.args[0])) else {
            return W::NONE;
        };
        let stretches = || {
            program.stretches[site.extra as usize]
                .iter()
                .copied()
                .zip(&site.args[3..])
        };
        let from = [W::bit(it); 4];
        let ends = [
            self.stretch::<false>(lines, from, stretches()),
            self.stretch::<true>(lines, from, stretches()),
        ];
        let holding = [site.args[1], site.args[2]];
        let mut all = W::NONE;
        for (direction, &ends) in ends.as_flattened().iter().enumerate() {
            let last = if direction < 4 {
                ends.highest()
            } else {
                ends.lowest()
            };
            let line = (lines.ray(it, direction) & !lines.ray(last, direction)) | W::bit(it);
            all = all | line.only_if(ends.any() & self.holds_both(holding, line));
        }
        all
    }

    /// A bit for each value that a run reads from a square.
    #[inline(always)]
    fn values_at(&self, run: &Run, square: u8) -> u16 {
        let face = self.face(self.state.layout.numbers[usize::from(square)]);
        run.reading
            .map_or(1, |reading| face.values[reading % READINGS])
    }

    #[inline(always)]
    pub(super) fn hot_for(&self, run: &Run, square: i64) -> W {
        let mut values = self.values_at(run, square as u8);
        let mut hot = W::NONE;
        while values != 0 {
            hot = hot | self.hot[values.trailing_zeros() as usize % VALUES];
            values &= values - 1;
        }
        hot
    }

    #[inline(always)]
    pub(super) fn runs_through(&self, program: &Fitted<W>, op: &Op) -> W {
        let (lines, run) = (&program.lines, &program.runs[op.extra as usize]);
        let Ok(it) = u8::try_from(self.number(op.args[0])) else {
            return W::NONE;
        };
        let usable = self.get(op.args[1]);
        let holding = [op.args[2], op.args[3]];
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
        let mut values = self.values_at(run, it);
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
                            .only_if((line.count() >= run.fewest) & self.holds_both(holding, line));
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
        stretches: impl Iterator<Item = (Stretch, &'s Reg)>,
    ) -> Quad<W> {
        let mut ends = from;
        for (stretch, &squares) in stretches {
            let squares = [self.get(squares); 4];
            for _ in 0..stretch.fewest.min(17) {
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
    pub(super) fn openings(&self, program: &Fitted<W>, op: &Op) -> W {
        let (lines, site) = (&program.lines, &program.sites[op.extra as usize]);
        // Walking in from the far end, the first square counts without a step.
        let stretches = program.stretches[site.extra as usize].iter().copied();
        let mut rest = stretches.zip(&site.args).rev();
        let Some((last, squares)) = rest.next() else {
            return W::NONE;
        };
        let others = Stretch {
            fewest: last.fewest.saturating_sub(1),
            most: last.most.saturating_sub(1),
        };
        let from = [self.get(*squares); 4];
        let inwards = || [(others, squares)].into_iter().chain(rest.clone());
        let above = lines.step::<false>(self.stretch::<false>(lines, from, inwards()));
        let below = lines.step::<true>(self.stretch::<true>(lines, from, inwards()));
        merged(either(above, below))
    }

    /// One more than the highest value that a card on the board can be read as.
    #[inline(always)]
    fn live_values(&self, program: &Fitted<W>, run: usize) -> usize {
        let mut live = program.live_values[run][self.carried / 4].into();
        while live > 0
            && !self
                .get(program.runs[run].readings[(live - 1) % VALUES])
                .any()
        {
            live -= 1;
        }
        live
    }

    /// For each value, finds the squares with two neighbours in line that it would make a triple
    /// with.
    #[inline(always)]
    pub(super) fn find_hot(&mut self, program: &Fitted<W>, op: &Op) {
        let (lines, run) = (&program.lines, &program.runs[op.extra as usize / 2]);
        let live = self.live_values(program, op.extra as usize / 2).min(VALUES);
        let (usable, movers) = (self.get(op.args[0]), self.get(op.args[1]));
        for value in 0..live {
            let cards = [self.get(run.readings[value]) & usable; 4];
            let (above, below) = (lines.step::<true>(cards), lines.step::<false>(cards));
            self.heat[value].near = [
                lines.step::<false>(below),
                below,
                above,
                lines.step::<true>(above),
            ];
        }
        for value in live..std::mem::replace(&mut self.live_heats, live) {
            self.heat[value % HEATS].near = Heat::NONE.near;
        }
        let mut neighbours = program.neighbours[op.extra as usize / 2].chunks(run.orders.len());
        let is_new_card = op.extra % 2 == 1;
        self.hot_values = if is_new_card { VALUES } else { live };
        let mut all = W::NONE;
        for value in 0..self.hot_values {
            let mut places = Heat::NONE.places;
            let in_each_order = neighbours.next().unwrap_or_default();
            if is_new_card || (movers & self.get(run.readings[value])).any() {
                for values in in_each_order {
                    let near =
                        |place: usize| self.heat[usize::from(values[place]) % HEATS].near[place];
                    places = [
                        either(places[0], both(near(2), near(3))),
                        either(places[1], both(near(1), near(2))),
                        either(places[2], both(near(0), near(1))),
                    ];
                }
            }
            self.heat[value].places = places;
            self.hot[value] = merged(self.heat[value].by_axis());
            all = all | self.hot[value];
        }
        self.set(HOT, all);
    }

    /// Adds a lane for each axis and length, with the last squares of the matches of that length.
    #[inline(always)]
    pub(super) fn line_lanes(&mut self, program: &Fitted<W>, op: &Op) {
        let LineLanes { run, tag } = program.line_lanes[op.extra as usize];
        let live = self.live_values(program, run as usize);
        let (lines, run) = (&program.lines, &program.runs[run as usize]);
        let usable = self.get(op.args[0]);
        let first_lane = self.room(4 * BOARD_SIDE);
        for first in 0..live {
            let beside = lines.step::<false>([self.get(run.readings[first]) & usable; 4]);
            for [next, _] in &run.orders {
                // `ahead` are the squares just past the matches so far that began with this value.
                let (mut ahead, mut value) = (beside, first);
                for length in 2.. {
                    value = usize::from(next[value]).min(VALUES);
                    let ends = both(ahead, [self.get(run.readings[value]) & usable; 4]);
                    if !merged(ends).any() {
                        break;
                    }
                    if length >= run.fewest {
                        let lane = first_lane + 4 * (length - run.fewest) as usize;
                        self.add_lines(lines, lane, ends, length, tag);
                    }
                    ahead = lines.step::<false>(ends);
                }
            }
        }
        for &reg in op.args[1..3].iter().filter(|&&reg| reg != BOARD) {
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
                let detail = (stride as u32 * (length - 1)) as u8;
                self.lanes[self.lane_count] = W::NONE;
                self.tags[self.lane_count] = Tag { detail, ..tag };
                self.lane_count += 1;
            }
        }
        for (lane, ends) in self.lanes.iter_mut().skip(first).zip(ends) {
            *lane = *lane | ends;
        }
    }
}
