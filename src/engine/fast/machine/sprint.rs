//! Plays turns that are one simple move from so few lanes that they need never leave the processor.
//!
//! The moves are drawn just as [`Machine::random_legal`] draws them.

use std::hint::select_unpredictable;

use super::choose::draw;
use super::{Machine, Playout};
use crate::engine::Move;
use crate::engine::fast::cpu::Cpu;
use crate::engine::fast::fitted::Fitted;
use crate::engine::fast::program::*;
use crate::engine::fast::word::Word;
use crate::model::{Seat, Square};

impl<W> Sprint<W> {
    #[inline(always)]
    fn move_to(&self, tag: Tag, to: u8) -> Move {
        Move {
            offer: tag.offer,
            from: (self.act == Act::Go).then_some(Square(to.wrapping_sub(tag.detail))),
            to: Some(Square(to)),
            number: 0,
        }
    }
}

impl<W: Word> Machine<W> {
    #[inline(always)]
    fn mix(&mut self, sprint: &Sprint<W>) {
        for mix in &sprint.mixes {
            let a = mix.shift.apply(self.get(mix.a));
            let b = self.get(mix.b) ^ mix.inverts;
            self.set(mix.to, (a & b) | ((a | b) & mix.joins));
        }
    }

    #[inline(always)]
    fn sprint_lanes<const N: usize>(&mut self, sprint: &Sprint<W>) -> [W; N] {
        self.mix(sprint);
        let mut lanes = [W::NONE; N];
        for (index, lanes) in lanes.as_chunks_mut().0.iter_mut().enumerate() {
            let four = &sprint.fours[index];
            let reached = four.rotation.apply([self.get(four.cards[0]); 4]);
            let landing = self.get(four.landing);
            *lanes = quad!(|lane| reached[lane] & landing);
        }
        lanes
    }

    #[inline(always)]
    fn dash_lanes<const N: usize>(&mut self, sprint: &Sprint<W>) -> [W; N] {
        self.mix(sprint);
        let mut lanes = [W::NONE; N];
        for (index, lane) in lanes.iter_mut().enumerate() {
            let step = &sprint.lanes[index];
            *lane = step.shift.apply(self.get(step.cards)) & self.get(step.landing);
        }
        lanes
    }

    /// True if that takes a card.
    #[inline(always)]
    fn sprint_to(&mut self, program: &Fitted<W>, sprint: &Sprint<W>, tag: Tag, to: u8) -> bool {
        let captures = !self.get(EMPTY).has(to);
        match sprint.act {
            Act::Put(back) => self.lay(program, to, sprint.number, back),
            _ => self.carry(to.wrapping_sub(tag.detail), to),
        }
        captures
    }

    /// Plays whole turns of at most `N` lanes until one needs a pass.
    #[inline(always)]
    pub(super) fn sprint<C: Cpu, const N: usize>(
        &mut self,
        program: &Fitted<W>,
        playout: &mut Playout<'_>,
    ) {
        let mut chance = playout.chance.clone();
        let by_rule = &mut playout.tally.by_rule[..];
        self.has_lanes = false;
        'turns: while playout.left > 0 {
            let seat = &program.seats[self.state.flow.to_move.index()];
            let sprint = &program.sprints[self.state.flow.to_move.index()];
            self.begin_move();
            self.run(program, sprint.prelude);
            if self.has_trapped() {
                break;
            }
            let mut lanes = self.sprint_lanes::<N>(sprint);
            // They are counted sooner from memory than picked out of their vectors.
            std::hint::black_box(&mut lanes);
            let mut is_first_test = true;
            let (mv, tag, to) = loop {
                let Some((lane, to)) = draw::<W, C, N>(&lanes, &mut chance) else {
                    // Drawing again would make a playout depend on where it was resumed.
                    (self.lane_count, self.sure_end, self.has_lanes) = (0, 0, true);
                    break 'turns;
                };
                let tag = sprint.fours[lane / 4 % FOURS].tags[lane % 4];
                let mv = sprint.move_to(tag, to);
                if tag.check != 0 && std::mem::take(&mut is_first_test) {
                    self.new_epoch();
                }
                if tag.check == 0 || self.passes(program, tag.check, mv) {
                    break (mv, tag, to);
                }
                lanes[lane] = lanes[lane] ^ W::bit(to);
            };
            self.state.flow.card_left |= self.sprint_to(program, sprint, tag, to);
            self.state.flow.it = mv.to;
            let offer = &seat.offers[usize::from(mv.offer)];
            if sprint.has_effects {
                self.take_in_hand(mv);
                self.run(program, offer.effects);
            }
            self.after_turn(program, seat, false);
            self.state.flow.end_turn(false);
            let goes_on = self.close_turn(program, false);
            if self.has_trapped() {
                self.drawn = Some(mv);
                break;
            }
            by_rule[offer.tally] += 1;
            playout.tally.landings[usize::from(to)] += 1;
            playout.left -= 1;
            if !goes_on {
                break;
            }
        }
        *playout.chance = chance;
    }

    /// A sprint with no routine to run and nobody out. Only its last turn is closed in full: the
    /// others leave nothing behind but their count.
    #[inline(always)]
    pub(super) fn dash<C: Cpu, const N: usize>(
        &mut self,
        program: &Fitted<W>,
        playout: &mut Playout<'_>,
    ) {
        let mut chance = playout.chance.clone();
        let by_rule = &mut playout.tally.by_rule[..];
        let mut seat = self.state.flow.to_move.index();
        let mut quiet_turns = self.state.flow.quiet_turns;
        self.begin_move();
        let mut made = 0;
        let mut last = (0, 0, 0);
        while made < playout.left {
            let sprint = &program.sprints[seat];
            let Some((lane, to)) = draw::<W, C, N>(&self.dash_lanes(sprint), &mut chance) else {
                break;
            };
            let tag = sprint.lanes[lane].tag;
            let captures = self.sprint_to(program, sprint, tag, to);
            quiet_turns = select_unpredictable(captures, 0, quiet_turns.wrapping_add(1));
            by_rule[sprint.tallies[lane]] += 1;
            playout.tally.landings[usize::from(to)] += 1;
            made += 1;
            last = (seat, to, lane);
            seat = if seat + 1 == program.sprints.len() {
                0
            } else {
                seat + 1
            };
            if self.is_watched_for(program, quiet_turns, to.into()) | self.has_trapped() {
                break;
            }
        }
        *playout.chance = chance;
        if made == 0 {
            return;
        }
        let flow = &mut self.state.flow;
        (flow.to_move, flow.it) = (Seat(last.0 as u8), Some(Square(last.1)));
        flow.turn_number = flow.turn_number.saturating_add(made - 1);
        flow.card_left = quiet_turns == 0;
        flow.end_turn(false);
        flow.quiet_turns = quiet_turns;
        self.has_lanes = false;
        self.close_dash(program);
        playout.left -= made;
        if self.has_trapped() {
            // The last move is left to the plain evaluator, and counted there.
            let (sprint, to) = (&program.sprints[last.0], last.1);
            playout.left += 1;
            playout.tally.by_rule[sprint.tallies[last.2]] -= 1;
            playout.tally.landings[usize::from(to)] -= 1;
            self.drawn = Some(sprint.move_to(sprint.lanes[last.2].tag, to));
        }
    }

    #[inline(never)]
    fn close_dash(&mut self, program: &Fitted<W>) {
        self.close_turn(program, false);
    }
}
