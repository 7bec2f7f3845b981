//! Fills the lanes with candidate moves.

use super::{LANES, Machine, one_at_a_time};
use crate::engine::fast::fitted::Fitted;
use crate::engine::fast::geometry::{Passage, Quad};
use crate::engine::fast::program::*;
use crate::engine::fast::word::Word;
use crate::model::Seat;

impl<W: Word> Machine<W> {
    /// Fills the lanes with a seat's candidates in a phase.
    #[inline(always)]
    pub(super) fn gather(&mut self, program: &Fitted<W>, seat: Seat, phase: usize) {
        (self.lane_count, self.sure_end) = (0, 0);
        self.new_epoch();
        self.run(program, program.seats[seat.index()].phases[phase]);
    }

    /// Runs a question's lanes above those that there are.
    #[inline(never)]
    pub(super) fn can(&mut self, program: &Fitted<W>, question: Routine) -> bool {
        let (lanes, sure_end) = (self.lane_count, self.sure_end);
        let outer = [FROM, TO, NUMBER, EPOCH].map(|reg| (reg, self.number(reg)));
        self.new_epoch();
        if self.spend(4) {
            self.run(program, question);
        }
        outer
            .into_iter()
            .for_each(|(reg, number)| self.put(reg, number));
        self.sure_end = sure_end;
        std::mem::replace(&mut self.lane_count, lanes) > lanes
    }

    /// Where the next so many lanes go. If there is no room, they overwrite the first.
    #[inline(always)]
    pub(super) fn room(&mut self, count: usize) -> usize {
        if self.lane_count + count > LANES {
            self.trap();
            self.lane_count = 0;
        }
        self.lane_count
    }

    /// An empty lane is left out.
    #[inline(always)]
    pub(super) fn push(&mut self, squares: W, tag: Tag) {
        let lane = self.room(1) % LANES;
        self.lanes[lane] = squares;
        self.tags[lane] = tag;
        self.lane_count = lane + usize::from(squares.any());
    }

    #[inline(always)]
    pub(super) fn step_lanes<const HOPS: bool>(&mut self, steps: &[StepLane<W>], are_sure: bool) {
        let first = self.room(steps.len());
        let mut all = W::NONE;
        for (index, step) in steps.iter().enumerate() {
            one_at_a_time();
            let mut reached = step.shift.apply(self.get(step.cards));
            if HOPS {
                reached = step.shift.apply(reached & self.get(step.over));
            }
            reached = reached & self.get(step.landing);
            all = all | reached;
            self.lanes[(first + index) % LANES] = reached;
            self.tags[(first + index) % LANES] = step.tag;
        }
        if all.any() {
            self.lane_count = (first + steps.len()).min(LANES);
            self.sure_end = if are_sure {
                self.lane_count
            } else {
                self.sure_end
            };
        }
    }

    #[inline(always)]
    pub(super) fn slides(&mut self, program: &Fitted<W>, op: &Op) {
        let slides = &program.slides[op.extra as usize];
        let [up, down] = program.lines.landing_in(slides.directions.into());
        self.slide::<false>(program, op, slides, up);
        self.slide::<true>(program, op, slides, down);
    }

    #[inline(always)]
    fn slide<const DOWN: bool>(
        &mut self,
        program: &Fitted<W>,
        op: &Op,
        slides: &Slides,
        masks: Quad<W>,
    ) {
        let lines = &program.lines;
        let passage = Passage::<W, DOWN>::new(lines, self.get(EMPTY));
        let (cards, landing) = (self.get(op.args[0]), self.get(op.args[1]));
        let reach = match slides.hot {
            None => passage.reach(lines, cards),
            Some(run) => {
                let readings = &program.runs[run as usize].readings;
                let mut all = [W::NONE; 4];
                for value in 0..self.hot_values {
                    one_at_a_time();
                    let reach = passage.reach(lines, cards & self.get(readings[value % VALUES]));
                    let hot = self.heat[value % VALUES].for_slides::<DOWN>();
                    all = quad!(|axis| all[axis] | (reach[axis] & hot[axis]));
                }
                all
            }
        };
        let first = self.room(4).min(LANES - 4);
        self.lanes[first..first + 4]
            .copy_from_slice(&quad!(|axis| reach[axis] & masks[axis] & landing));
        self.tags[first..first + 4].copy_from_slice(&quad!(|axis| Tag {
            detail: axis as u8 + if DOWN { 0 } else { 4 },
            ..slides.tag
        }));
        self.lane_count = first + 4;
    }

    /// A lane for every 64 numbers.
    pub(super) fn number_lanes(&mut self, program: &Fitted<W>, op: &Op) {
        let numbers = std::mem::take(&mut self.lists[usize::from(op.args[0])]);
        for near in numbers.chunk_by(|a, b| a / 64 == b / 64) {
            let bits = near
                .iter()
                .fold(W::NONE, |all, number| all | W::bit((number % 64) as u8));
            let number = (near[0] / 64 * 64) as i16;
            self.push(
                bits,
                Tag {
                    number,
                    ..program.tags[op.extra as usize]
                },
            );
        }
        self.lists[usize::from(op.args[0])] = numbers;
    }
}
