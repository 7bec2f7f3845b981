//! Fills the lanes with candidate moves.

use std::ops::ControlFlow::{Break, Continue};

use super::{LANES, Machine};
use crate::engine::fast::cpu::Cpu;
use crate::engine::fast::geometry::{Lines, Quad};
use crate::engine::fast::program::*;
use crate::engine::fast::word::Word;
use crate::rules::ir::Choice;

/// The squares that slides can cross, for strides of one, two, four and eight squares.
struct Passage<W, const DOWN: bool>([Quad<W>; 4]);

impl<W: Word, const DOWN: bool> Passage<W, DOWN> {
    #[inline(always)]
    fn new(lines: &Lines<W>, empty: W) -> Self {
        let mut open = [quad!(|axis| empty & lines.landing[usize::from(DOWN)][axis]); 4];
        for round in 1..4 {
            let farther = lines.slip::<DOWN>(open[round - 1], round - 1);
            open[round] = quad!(|axis| open[round - 1][axis] & farther[axis]);
        }
        Self(open)
    }

    /// Where cards can slide to, the first card in their way included. Edges are not yet masked
    /// off.
    #[inline(always)]
    fn reach(&self, lines: &Lines<W>, cards: W) -> Quad<W> {
        let mut filled = [cards; 4];
        for round in 0..3 {
            filled = self.fill(lines, filled, round);
        }
        if lines.is_long {
            filled = self.fill(lines, filled, 3);
        }
        lines.slip::<DOWN>(filled, 0)
    }

    #[inline(always)]
    fn fill(&self, lines: &Lines<W>, filled: Quad<W>, round: usize) -> Quad<W> {
        let farther = lines.slip::<DOWN>(filled, round);
        quad!(|axis| filled[axis] | (farther[axis] & self.0[round][axis]))
    }
}

impl<W: Word, C: Cpu> Machine<W, C> {
    #[inline(always)]
    pub(super) fn push(&mut self, squares: W, tag: Tag) {
        if self.lane_count >= LANES {
            return self.is_outgrown = true;
        }
        self.lanes[self.lane_count] = squares;
        self.tags[self.lane_count] = tag;
        self.lane_count += 1;
    }

    /// Adds the lanes of some sources to those that there are.
    #[inline(always)]
    pub(super) fn gather(&mut self, program: &Program<W>, sources: &[Source<W>]) {
        for source in sources {
            match source {
                Source::Block(block) => self.run(program, block),
                Source::Steps(steps) => {
                    let first = self.lane_count;
                    if first + steps.len() > LANES {
                        return self.is_outgrown = true;
                    }
                    for (index, step) in steps.iter().enumerate() {
                        let lane = (first + index) % LANES;
                        self.lanes[lane] =
                            step.shift.apply(self.get(step.cards)) & self.get(step.landing);
                        self.tags[lane] = step.tag;
                    }
                    self.lane_count = first + steps.len();
                }
                Source::Hops(hops) => {
                    let first = self.lane_count;
                    if first + hops.len() > LANES {
                        return self.is_outgrown = true;
                    }
                    for (index, HopLane { step, over }) in hops.iter().enumerate() {
                        let passed = step.shift.apply(self.get(step.cards)) & self.get(*over);
                        self.lanes[(first + index) % LANES] =
                            step.shift.apply(passed) & self.get(step.landing);
                        self.tags[(first + index) % LANES] = step.tag;
                    }
                    self.lane_count = first + hops.len();
                }
                Source::Squares { a, b, tag } => self.push(self.get(*a) & self.get(*b), *tag),
                Source::Single(tag) => self.push(W::bit(0), *tag),
                Source::Slides {
                    cards,
                    landing,
                    masks,
                    hot,
                    tag,
                } => apart!({
                    self.slide::<false>(
                        &program.lines,
                        [*cards, *landing],
                        masks[0],
                        hot.as_ref(),
                        *tag,
                    );
                    self.slide::<true>(
                        &program.lines,
                        [*cards, *landing],
                        masks[1],
                        hot.as_ref(),
                        *tag,
                    );
                }),
                Source::First(options) => _ = apart!(self.gather_first(program, options)),
                _ => apart!(self.gather_long(program, source)),
            }
        }
    }

    #[inline(always)]
    pub(super) fn gather_first(
        &mut self,
        program: &Program<W>,
        options: &[Box<[Source<W>]>],
    ) -> bool {
        let first = self.lane_count;
        for sources in options {
            self.lane_count = first;
            self.gather(program, sources);
            if self.has_legal(program, first) {
                return true;
            }
        }
        false
    }

    #[inline(always)]
    pub(super) fn gather_apart(&mut self, program: &Program<W>, sources: &[Source<W>]) {
        apart!(self.gather(program, sources));
    }

    /// The sources that are too long to repeat wherever lanes are gathered.
    #[inline(always)]
    fn gather_long(&mut self, program: &Program<W>, source: &Source<W>) {
        let lines = &program.lines;
        match *source {
            Source::Ray {
                cards,
                crosses,
                landing,
                ref shift,
                nearest,
                farthest,
                tag,
            } => {
                let mut front = self.get(cards);
                for distance in 1..=farthest {
                    front = shift.apply(front);
                    if distance >= nearest {
                        self.push(
                            front & self.get(landing),
                            Tag {
                                detail: shift.delta.wrapping_mul(distance as u8),
                                ..tag
                            },
                        );
                    }
                    front = front & self.get(crosses);
                    if distance >= nearest && !front.any() {
                        break;
                    }
                }
            }
            Source::Cards {
                cards,
                landing,
                ref legs,
                ref hot,
                tag,
            } => {
                let mut cards = self.get(cards).only_if(self.get(landing).any());
                while let Some(from) = cards.pop() {
                    let mut targets = self.get(landing) & !W::bit(from);
                    if let Some(values_of) = hot {
                        targets = targets
                            & self.hot_for(
                                values_of[usize::from(
                                    self.state.layout.numbers[usize::from(from)],
                                ) % NUMBERS],
                            );
                    }
                    if let Some(legs) = legs {
                        targets = targets & self.chain(legs, from);
                    }
                    self.push(
                        targets,
                        Tag {
                            detail: from,
                            ..tag
                        },
                    );
                }
            }
            Source::Lines {
                ref run,
                ref holding,
                tag,
            } => apart!(self.line_lanes(lines, run, holding, tag)),
            Source::Listed(tag) => self.list(tag),
            _ => {}
        }
    }

    #[inline(always)]
    fn slide<const DOWN: bool>(
        &mut self,
        lines: &Lines<W>,
        [cards, landing]: [Reg; 2],
        masks: Quad<W>,
        hot: Option<&Readings>,
        tag: Tag,
    ) {
        let (passage, cards) = (
            Passage::<W, DOWN>::new(lines, self.get(EMPTY)),
            self.get(cards),
        );
        let reach = match hot {
            None => passage.reach(lines, cards),
            Some(readings) => {
                let mut all = [W::NONE; 4];
                for value in 0..self.hot_values {
                    let reach = passage.reach(lines, cards & self.get(readings[value % VALUES]));
                    let hot = self.heat[value % VALUES].for_slides::<DOWN>();
                    all = quad!(|axis| all[axis] | (reach[axis] & hot[axis]));
                }
                all
            }
        };
        let first = self.lane_count;
        let landing = self.get(landing);
        if first > LANES - 4 {
            return self.is_outgrown = true;
        }
        self.lanes[first..first + 4]
            .copy_from_slice(&quad!(|axis| reach[axis] & masks[axis] & landing));
        self.tags[first..first + 4].copy_from_slice(&quad!(|axis| Tag {
            detail: axis as u8 + if DOWN { 0 } else { 4 },
            ..tag
        }));
        self.lane_count = first + 4;
    }

    #[inline(always)]
    fn hot_for(&self, mut values: u16) -> W {
        let mut hot = W::NONE;
        while values != 0 {
            hot = hot | self.hot[values.trailing_zeros() as usize % VALUES];
            values &= values - 1;
        }
        hot
    }

    #[inline(always)]
    fn chain(&self, legs: &[Leg<W>], from: u8) -> W {
        let start = W::bit(from);
        let mut front = start;
        let mut reached = W::NONE;
        while front.any() {
            let mut next = W::NONE;
            for leg in legs {
                let hopped = |over| {
                    leg.shift.apply(front) & (self.get(over) & !start | leg.over_empty & start)
                };
                next = next | leg.shift.apply(leg.over.map_or(front, hopped));
            }
            front = next & !reached & self.get(EMPTY);
            reached = reached | next;
        }
        reached
    }

    /// Has the plain evaluator list an offer's moves, and packs them into lanes.
    #[inline(never)]
    fn list(&mut self, tag: Tag) {
        let mut moves = std::mem::take(&mut self.listed);
        moves.clear();
        let listing = self.plainly(self.asked, |eval| {
            eval.choice(&Choice::Offer(tag.offer.into()), &mut |mv| {
                moves.push(mv);
                if moves.len() > 16 * LANES {
                    Break(())
                } else {
                    Continue(())
                }
            })
        });
        self.is_outgrown |= listing.is_break();
        for same in
            moves.chunk_by(|a, b| a.to.is_some() && (a.from, a.number) == (b.from, b.number))
        {
            let (role, detail) = match (same[0].from, same[0].to) {
                (Some(from), Some(_)) => (Role::From, from.0),
                (Some(_), None) => (Role::Origin, 0),
                (None, Some(_)) => (Role::Target, 0),
                (None, None) => (Role::Bare, 0),
            };
            let squares = same.iter().fold(W::NONE, |all, mv| {
                all | W::bit(mv.to.or(mv.from).unwrap_or_default().0)
            });
            self.push(
                squares,
                Tag {
                    role,
                    detail,
                    number: same[0].number,
                    ..tag
                },
            );
        }
        self.listed = moves;
    }
}
