//! Matches patterns along ranks, files and diagonals.

use std::convert::identity;

use super::Machine;
use crate::engine::fast::fitted::Fitted;
use crate::engine::fast::geometry::Lines;
use crate::engine::fast::program::*;
use crate::engine::fast::spokes::Spokes;
use crate::engine::fast::word::Word;

/// The lowest squares of all the lines of `length` squares in a set.
#[inline(always)]
fn line_starts<W: Word>(lines: &Lines<W>, squares: W, length: u32) -> W::Spokes {
    let longer = identity(
        #[inline(always)]
        |starts| starts & lines.step::<true>(starts),
    );
    let mut starts = squares.spokes();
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
            None if W::BITS > 64 && is_anchored => {
                return program.lines.longest_through(through as u8, squares) >= length;
            }
            None => squares.spokes(),
        };
        (line_starts(&program.lines, squares, length) & near).any()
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
        let stretches = &program.stretches[site.extra as usize];
        let stretch = |index: usize| (stretches[index], site.args[3 + index]);
        let from = W::bit(it).spokes();
        let ends = [
            self.stretch::<false>(lines, from, stretches.len(), stretch)
                .sets(),
            self.stretch::<true>(lines, from, stretches.len(), stretch)
                .sets(),
        ];
        let holding = [site.args[1], site.args[2]];
        let mut all = W::NONE;
        for direction in 0..8 {
            let ends = ends[direction / 4][direction % 4];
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

    /// A bit for each value that a run reads from the number of a card on the board.
    #[inline(always)]
    pub(super) fn values_of(&self, run: &Run, number: u16) -> u16 {
        let face = self.face(number);
        run.reading
            .map_or(1, |reading| face.values[reading % READINGS])
    }

    /// Only the squares around the given one are looked up in the planes, so its card need not be
    /// there yet.
    #[inline(always)]
    pub(super) fn runs_through(&self, program: &Fitted<W>, op: &Op) -> W {
        let (lines, run) = (&program.lines, &program.runs[op.extra as usize]);
        let Ok(it) = u8::try_from(self.number(op.args[0])) else {
            return W::NONE;
        };
        let usable = self.get(op.args[1]);
        // On a sparse board there are seldom even enough cards in line, whatever their values.
        if !usable.has(it)
            || run.fewest >= 3 && !(line_starts(lines, usable, 3) & lines.threes(it)).any()
        {
            return W::NONE;
        }
        let (number, other) = match op.code {
            Code::RunsWith => (self.number(op.args[3]) as u16, BOARD),
            _ => (self.state.layout.numbers[usize::from(it)], op.args[3]),
        };
        let holding = [op.args[2], other];
        let start = W::bit(it).spokes();
        let mut all = W::NONE;
        let mut values = self.values_of(run, number);
        while values != 0 {
            let value = values.trailing_zeros() as usize % VALUES;
            values &= values - 1;
            for order in &run.orders {
                let mut next = value;
                let mut previous = value;
                let mut grow = identity(
                    #[inline(always)]
                    |above: W::Spokes, below: W::Spokes| {
                        next = usize::from(order[0][next]).min(VALUES);
                        previous = usize::from(order[1][previous]).min(VALUES);
                        let higher = (self.get(run.readings[next]) & usable).spokes();
                        let lower = (self.get(run.readings[previous]) & usable).spokes();
                        (
                            lines.step::<false>(above) & higher,
                            lines.step::<true>(below) & lower,
                        )
                    },
                );
                let near = grow(start, start);
                let (mut above, mut below) = grow(near.0, near.1);
                // Seldom is there a third card, and it is cheaper to look for one than to branch
                // earlier.
                let around = lines.two_down(near.0) & near.1;
                if run.fewest >= 3 && !(above | below | around).any() {
                    continue;
                }
                let mut line = start | near.0 | near.1;
                while (above | below).any() {
                    line = line | above | below;
                    (above, below) = grow(above, below);
                }
                for line in line.sets() {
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
    fn stretch<const DOWN: bool>(
        &self,
        lines: &Lines<W>,
        from: W::Spokes,
        count: usize,
        stretch: impl Fn(usize) -> (Stretch, Reg),
    ) -> W::Spokes {
        let mut ends = from;
        for index in 0..count {
            let (stretch, squares) = stretch(index);
            let squares = self.get(squares).spokes();
            for _ in 0..stretch.fewest.min(17) {
                ends = lines.step::<DOWN>(ends) & squares;
            }
            let mut front = ends;
            for _ in stretch.fewest..stretch.most {
                front = lines.step::<DOWN>(front) & squares;
                if !front.any() {
                    break;
                }
                ends = ends | front;
            }
        }
        ends
    }

    /// The squares from which the stretches follow in some direction.
    #[inline(always)]
    pub(super) fn openings(&self, program: &Fitted<W>, op: &Op) -> W {
        let (lines, site) = (&program.lines, &program.sites[op.extra as usize]);
        let stretches = &program.stretches[site.extra as usize];
        let Some(last) = stretches.len().checked_sub(1) else {
            return W::NONE;
        };
        // Walking in from the far end, the first square counts without a step.
        let inwards = identity(
            #[inline(always)]
            |index: usize| {
                let (Stretch { fewest, most }, taken) =
                    (stretches[last - index], u32::from(index == 0));
                let [fewest, most] = each!([fewest, most], |count| count.saturating_sub(taken));
                (Stretch { fewest, most }, site.args[last - index])
            },
        );
        let from = self.get(site.args[last]).spokes();
        let above = lines.step::<false>(self.stretch::<false>(lines, from, last + 1, inwards));
        let below = lines.step::<true>(self.stretch::<true>(lines, from, last + 1, inwards));
        (above | below).merged()
    }
}
