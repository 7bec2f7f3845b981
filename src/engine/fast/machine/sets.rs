//! Sets of squares that take more than a step to find.

use super::{Machine, one_at_a_time};
use crate::engine::fast::fitted::{Fan, Fitted};
use crate::engine::fast::geometry::{Lines, Passage, merged};
use crate::engine::fast::program::*;
use crate::engine::fast::spokes::Spokes;
use crate::engine::fast::word::Word;

#[inline(always)]
pub(super) fn spread<W: Word>(lines: &Lines<W>, fan: &Fan<W>, squares: W) -> W {
    if let Some([up, down]) = &fan.landing {
        let above = lines.slip::<false>([squares; 4], 0);
        let below = lines.slip::<true>([squares; 4], 0);
        return merged(quad!(
            |axis| above[axis] & up[axis] | below[axis] & down[axis]
        ));
    }
    let mut all = W::NONE;
    if squares.count() as usize <= fan.shifts.len() {
        for square in squares.each() {
            all = all | fan.targets[usize::from(square)];
        }
        return all;
    }
    for shift in fan.shifts.iter().flatten() {
        one_at_a_time();
        all = all | shift.apply(squares);
    }
    all
}

#[inline(always)]
fn hop<W: Word>(lines: &Lines<W>, fan: &Fan<W>, squares: W, over: W) -> W {
    if let Some([up, down]) = &fan.landing {
        let above = lines.slip::<false>([squares; 4], 0);
        let below = lines.slip::<true>([squares; 4], 0);
        let above = Spokes::of(quad!(|axis| above[axis] & up[axis] & over));
        let below = Spokes::of(quad!(|axis| below[axis] & down[axis] & over));
        return (lines.step::<false>(above) | lines.step::<true>(below)).merged();
    }
    let mut all = W::NONE;
    for pieces in &fan.shifts {
        let step = |from| {
            pieces
                .iter()
                .fold(W::NONE, |all, shift| all | shift.apply(from))
        };
        all = all | step(step(squares) & over);
    }
    all
}

#[inline(always)]
fn flood<W: Word>(program: &Fitted<W>, fan: usize, seed: W, within: W) -> W {
    let (mut all, mut front) = (seed, seed);
    while front.any() {
        front = spread(&program.lines, &program.fans[fan], front) & within & !all;
        all = all | front;
    }
    all
}

impl<W: Word> Machine<W> {
    #[inline(always)]
    pub(super) fn sight(&self, program: &Fitted<W>, op: &Op) -> W {
        let from = self.number(op.args[0]);
        let seen = program
            .lines
            .sight(from as u8, op.extra, self.get(op.args[1]));
        seen.only_if(from >= 0)
    }

    #[inline(always)]
    pub(super) fn spread(&self, program: &Fitted<W>, op: &Op) -> W {
        spread(
            &program.lines,
            &program.fans[op.extra as usize],
            self.get(op.args[0]),
        )
    }

    #[inline(always)]
    pub(super) fn slide_all(&self, program: &Fitted<W>, op: &Op) -> W {
        let (lines, from, crosses) = (&program.lines, self.get(op.args[0]), self.get(op.args[1]));
        if from.count() <= W::BITS / 64 {
            let mut seen = W::NONE;
            for from in from.each() {
                seen = seen | lines.sight(from, op.extra, crosses);
            }
            return seen;
        }
        let [up, down] = lines.landing_in(op.extra);
        let above = Passage::<W, false>::new(lines, crosses).reach(lines, from);
        let below = Passage::<W, true>::new(lines, crosses).reach(lines, from);
        merged(quad!(
            |axis| above[axis] & up[axis] | below[axis] & down[axis]
        ))
    }

    /// Where cards are only added, a flood goes on from where it stopped the last time.
    #[inline(always)]
    fn flood_on(&mut self, program: &Fitted<W>, op: &Op) -> W {
        let [seed, within, last_seed, last] = quad!(|operand| self.get(op.args[operand]));
        let seed = seed & within;
        let still_stands = !((last_seed & !seed) | (last & !within)).any();
        let start = seed | last.only_if(still_stands);
        let all = flood(program, op.extra as usize, start, within);
        self.set(op.args[2], seed);
        self.set(op.args[3], all);
        self.work += 2 + u64::from((all & !seed).count());
        all
    }

    /// Always true, for the loop to go on.
    #[inline(always)]
    pub(super) fn next_group(&mut self, program: &Fitted<W>, op: &Op) -> bool {
        let left = self.get(op.args[1]);
        let group = flood(program, op.args[0].into(), W::bit(left.lowest()), left);
        self.work += 1 + u64::from(group.count());
        self.set(op.to, group);
        self.set(op.args[1], left & !group);
        true
    }

    /// The other instructions that work on all the squares of a set at once.
    #[inline(always)]
    pub(super) fn swept(&mut self, program: &Fitted<W>, op: &Op) -> W {
        let lines = &program.lines;
        let extra = op.extra as usize;
        let (a, b) = (self.get(op.args[0]), self.get(op.args[1]));
        match op.code {
            Code::Hop => hop(lines, &program.fans[extra], a, b),
            Code::Flood => self.flood_on(program, op),
            Code::Chain => {
                let (mut all, mut left) = (a, b);
                while (all & left).any() {
                    let front = all & left;
                    left = left & !front;
                    all = all | hop(lines, &program.fans[extra], front, self.get(op.args[2]));
                    self.work += 2;
                }
                all
            }
            _ => lines.span(self.number(op.args[0]) as u8, self.number(op.args[1]) as u8),
        }
    }

    /// Where steps lead from a square, one at a time.
    pub(super) fn walked(&mut self, program: &Fitted<W>, op: &Op) -> W {
        let [from, nearest, farthest] = each!([0, 1, 2], |operand| self.number(op.args[operand]));
        let mut reached = W::NONE;
        if from < 0 || nearest > farthest {
            return reached;
        }
        let start = W::bit(from as u8);
        let crosses = if op.code == Code::Walk {
            self.get(op.args[3]) & !start
        } else {
            !W::NONE
        };
        for route in &program.routes[op.extra as usize] {
            let mut at = from as u8;
            for distance in 1..=farthest {
                let Some(next) = route.after(at).filter(|_| self.spend(1)) else {
                    break;
                };
                at = next;
                reached = reached | W::bit(at).only_if(distance >= nearest);
                if !crosses.has(at) {
                    break;
                }
            }
        }
        reached & self.get(BOARD) & !start
    }

    pub(super) fn hopped(&self, program: &Fitted<W>, op: &Op) -> i64 {
        let [from, to] = each!([0, 1], |operand| u8::try_from(
            self.number(op.args[operand])
        )
        .ok());
        let hopped = program.routes[op.extra as usize].iter().find_map(|route| {
            let middle = route
                .after(from?)
                .filter(|&middle| self.get(op.args[2]).has(middle))?;
            (route.after(middle).filter(|&end| self.get(BOARD).has(end)) == to).then_some(middle)
        });
        hopped.map_or(-1, i64::from)
    }
}
