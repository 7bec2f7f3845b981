//! Runs operations on registers.

use super::Machine;
use crate::engine::fast::cpu::Cpu;
use crate::engine::fast::program::*;
use crate::engine::fast::word::Word;
use crate::model::Square;

impl<W: Word, C: Cpu> Machine<W, C> {
    #[inline(always)]
    pub(super) fn run(&mut self, program: &Program<W>, block: &[Op<W>]) {
        for op in block {
            match *op {
                Op::And(to, a, b) => self.set(to, self.get(a) & self.get(b)),
                Op::Or(to, a, b) => self.set(to, self.get(a) | self.get(b)),
                Op::Except(to, a, b) => self.set(to, self.get(a) & !self.get(b)),
                Op::Shift(to, from, ref shift) => self.set(to, shift.apply(self.get(from))),
                Op::Spot(to, Place::It) => {
                    self.set(to, self.state.flow.it.map_or(W::NONE, |it| W::bit(it.0)))
                }
                Op::Formed(to, ref matcher) => {
                    self.set(to, apart!(self.formed(&program.lines, matcher)))
                }
                _ => apart!(self.run_long(program, op)),
            }
        }
    }

    /// The operations that are too long to repeat wherever a block is run.
    #[inline(always)]
    fn run_long(&mut self, program: &Program<W>, op: &Op<W>) {
        match *op {
            Op::Slide(to, from, crosses, ref shift) => {
                let mut front = self.get(from);
                let mut reached = W::NONE;
                while front.any() {
                    front = shift.apply(front);
                    reached = reached | front;
                    front = front & self.get(crosses);
                }
                self.set(to, reached);
            }
            Op::Spot(to, place) => {
                let one =
                    |square: Option<Square>| square.map_or(W::NONE, |square| W::bit(square.0));
                let ends = self.mv.from.zip(self.mv.to);
                let squares = match place {
                    Place::It => one(self.state.flow.it),
                    Place::From => one(self.mv.from),
                    Place::To => one(self.mv.to),
                    Place::Hopped => one(ends.map(|(from, to)| Square(from.0.midpoint(to.0)))),
                    Place::Picked => {
                        ends.map_or(W::NONE, |(from, to)| program.lines.span(from.0, to.0))
                    }
                };
                self.set(to, squares);
            }
            Op::Hot(ref triples) => apart!(self.find_hot(&program.lines, triples)),
            Op::Openings(to, ref stretches) => {
                self.set(to, apart!(self.openings(&program.lines, stretches)))
            }
            Op::Plain(to, ref set, seat) => {
                let squares = self.plainly(seat, |eval| eval.set(set));
                self.set(to, W::of(squares));
            }
            Op::And(..) | Op::Or(..) | Op::Except(..) | Op::Shift(..) | Op::Formed(..) => {}
        }
    }

    #[inline(always)]
    pub(super) fn meet(&mut self, program: &Program<W>, meeting: &Meeting<W>) -> W {
        self.run(program, &meeting.block);
        self.get(meeting.a) & self.get(meeting.b)
    }
}
