//! Fills the lanes with candidate moves.

use super::{LANES, Machine, one_at_a_time, put_at};
use crate::engine::fast::fitted::Fitted;
use crate::engine::fast::geometry::{Passage, Quad, merged};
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
        let outer = each!([FROM, TO, NUMBER, EPOCH, ORIGIN_EPOCH], |reg| (
            reg,
            self.number(reg)
        ));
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
        let (sets, lanes, tags) = (&*self.sets, &mut *self.lanes, &mut *self.tags);
        let get = |reg: Reg| sets[usize::from(reg)];
        for (index, step) in steps.iter().enumerate() {
            one_at_a_time();
            let mut reached = step.shift.apply(get(step.cards));
            if HOPS {
                reached = step.shift.apply(reached & get(step.over));
            }
            reached = reached & get(step.landing);
            all = all | reached;
            lanes[(first + index) % LANES] = reached;
            tags[(first + index) % LANES] = step.tag;
        }
        self.keep_lanes(first + steps.len(), all, are_sure);
    }

    #[inline(always)]
    pub(super) fn four_lanes<const HOPS: bool>(&mut self, program: &Fitted<W>, op: &Op) {
        if const { W::BITS > 64 } {
            unreachable!("only a narrow word has fours");
        }
        let fours = &program.fours[op.extra as usize..][..op.args[0].into()];
        let mut end = self.room(4 * fours.len());
        let mut all = [W::NONE; 4];
        for four in fours {
            let mut reached = four
                .rotation
                .apply(quad!(|lane| self.get(four.cards[lane])));
            if HOPS {
                let over = self.get(four.over);
                reached = four.rotation.apply(quad!(|lane| reached[lane] & over));
            }
            let landing = self.get(four.landing);
            reached = quad!(|lane| reached[lane] & landing);
            all = quad!(|lane| all[lane] | reached[lane]);
            put_at(&mut self.lanes[..], end.min(LANES - 4), reached);
            put_at(&mut self.tags[..], end.min(LANES - 4), four.tags);
            end += 4;
        }
        self.keep_lanes(end, merged(all), op.args[1] == 1);
    }

    /// Takes in the lanes up to `end`, unless `all` their squares are none.
    #[inline(always)]
    fn keep_lanes(&mut self, end: usize, all: W, are_sure: bool) {
        if all.any() {
            self.lane_count = end.min(LANES);
            if are_sure {
                self.sure_end = self.lane_count;
            }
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
                let mut values = u64::from(self.heat.wanted);
                while let Some(value) = values.pop() {
                    let value = usize::from(value);
                    let reach = passage.reach(lines, cards & self.get(readings[value % VALUES]));
                    let hot = self.heat.for_slides::<DOWN>(value);
                    all = quad!(|axis| all[axis] | (reach[axis] & hot[axis]));
                }
                all
            }
        };
        self.push_four(
            quad!(|axis| reach[axis] & masks[axis] & landing),
            slides.tags[usize::from(DOWN)],
        );
    }

    #[inline(always)]
    pub(super) fn push_four(&mut self, lanes: Quad<W>, tags: Quad<Tag>) {
        let first = self.room(4).min(LANES - 4);
        put_at(&mut self.lanes[..], first, lanes);
        put_at(&mut self.tags[..], first, tags);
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
