//! Matches a run all over the board at once.

use super::{Machine, one_at_a_time};
use crate::engine::fast::fitted::Fitted;
use crate::engine::fast::program::*;
use crate::engine::fast::spokes::Spokes;
use crate::engine::fast::word::Word;

/// Lines that go on in one order and have come to one value.
#[derive(Clone, Copy)]
pub(super) struct Row<W: Word> {
    ends: W::Spokes,
    order: u16,
    value: u8,
}

impl<W: Word> Row<W> {
    /// Room for all the lines of any run, while they grow.
    pub fn room(program: &Program) -> Vec<Self> {
        let orders = program.runs.iter().map(|run| run.orders.len()).max();
        let none = Self {
            ends: W::Spokes::NONE,
            order: 0,
            value: 0,
        };
        vec![none; VALUES * orders.unwrap_or(0)]
    }
}

impl<W: Word> Machine<W> {
    #[inline(always)]
    pub(super) fn triples(&mut self, program: &Fitted<W>, op: &Op) -> W {
        let (lines, run) = (&program.lines, op.extra as usize);
        let live = self.sort_by_value(program, run, self.get(op.args[0]));
        let (heat, orders) = (&self.heat, program.runs[run].orders.len());
        let mut middles = W::Spokes::NONE;
        for value in 0..live {
            for values in &program.neighbours[run][value * orders..][..orders] {
                one_at_a_time();
                let between = heat.near(values, 1) & heat.near(values, 2);
                middles = middles | (heat.cards(value) & between);
            }
        }
        (middles | lines.step::<false>(middles) | lines.step::<true>(middles)).merged()
    }

    /// Adds a lane for each axis and length, with the last squares of the matches of that length.
    #[inline(always)]
    pub(super) fn line_lanes(&mut self, program: &Fitted<W>, op: &Op) {
        let LineLanes { run, tag } = program.line_lanes[op.extra as usize];
        let live = self.sort_by_value(program, run as usize, self.get(op.args[0]));
        let neighbours = &program.neighbours[run as usize];
        let (lines, run) = (&program.lines, &program.runs[run as usize]);
        let mut length = run.fewest.min(3);
        // Lines that have ended are dropped without a branch.
        let (mut count, mut all) = (0, W::Spokes::NONE);
        let (heat, rows, orders) = (&self.heat, &mut self.rows[..], run.orders.len());
        for value in 0..live {
            let cards = heat.cards(value);
            for order in 0..orders {
                let values = &neighbours[value * orders + order];
                let mut ends = cards & heat.near(values, 1);
                if length == 3 {
                    ends = ends & heat.near(values, 0);
                }
                let (order, value) = (order as u16, value as u8);
                rows[count] = Row { ends, order, value };
                count += usize::from(ends.any());
                all = all | ends;
            }
        }
        // A line holds a square of a set if its last square lies less than its length above one.
        let mut near = each!([op.args[1], op.args[2]], |reg| self.get(reg).spokes());
        let mut reached = 1;
        while count > 0 {
            while reached < length {
                near = each!([near[0], near[1]], |near| near | lines.step::<false>(near));
                reached += 1;
            }
            if length >= run.fewest {
                let tags = quad!(|axis| Tag {
                    detail: (lines.strides()[axis] as u32 * (length - 1)) as u8,
                    ..tag
                });
                self.push_four((all & near[0] & near[1]).sets(), tags);
            }
            (length, all) = (length + 1, W::Spokes::NONE);
            let (heat, rows) = (&self.heat, &mut self.rows[..count]);
            for index in 0..std::mem::take(&mut count) {
                let Row { ends, order, value } = rows[index];
                let value = run.orders[usize::from(order)][0][usize::from(value)];
                let ends = lines.step::<false>(ends) & heat.cards(value.into());
                rows[count] = Row { ends, order, value };
                count += usize::from(ends.any());
                all = all | ends;
            }
        }
    }
}
