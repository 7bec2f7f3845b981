//! Plays random moves, one after another.

use std::hint::select_unpredictable;

use super::Machine;
use crate::engine::fast::cpu::Cpu;
use crate::engine::fast::program::*;
use crate::engine::fast::word::Word;
use crate::engine::{Move, Tally};
use crate::model::{Chance, Square};
use crate::rules::Rules;

/// What a playout works with.
pub(in crate::engine::fast) struct Playout<'a, W> {
    pub program: &'a Program<W>,
    pub rules: &'a Rules,
    pub chance: &'a mut Chance,
    pub tally: &'a mut Tally,
}

impl<W: Word, C: Cpu> Machine<W, C> {
    /// Plays until the game is over, `most` moves are made, or the plain evaluator is needed.
    #[inline(always)]
    pub fn playout(&mut self, mut playout: Playout<'_, W>, most: u32) -> u32 {
        let mut left = most;
        while left > 0 && self.goes_on() {
            // Wider words do not fit the processor's registers, so they would gain nothing.
            if const { W::BITS == 64 } {
                left = match playout.program.sprint_lanes {
                    0 => left,
                    1 => apart!(self.sprint::<1>(&mut playout, left)),
                    2..=5 => apart!(self.sprint::<5>(&mut playout, left)),
                    6..=8 => apart!(self.sprint::<8>(&mut playout, left)),
                    _ => apart!(self.sprint::<SPRINT_LANES>(&mut playout, left)),
                };
            }
            if left > 0 && self.goes_on() {
                left -= u32::from(self.random_move(&mut playout));
            }
        }
        playout.tally.moves += u64::from(most - left);
        most - left
    }

    #[inline(always)]
    fn goes_on(&self) -> bool {
        self.state.flow.finish.is_none() && self.context.fault.is_none() && !self.is_outgrown
    }

    /// False if the position turns out to need the plain evaluator.
    #[inline(always)]
    fn random_move(&mut self, playout: &mut Playout<'_, W>) -> bool {
        self.context.work = 0;
        self.prepare(playout.program);
        if self.is_outgrown {
            return false;
        }
        let mv = self.random_legal(playout.program, playout.chance);
        let counted_as = self.play(playout.program, playout.rules, mv);
        playout.tally.by_rule[counted_as] += 1;
        playout.tally.landings[mv.to.unwrap_or_default().index()] += u64::from(mv.to.is_some());
        true
    }

    /// Plays whole turns of at most `N` lanes until one needs a pass. Returns the moves still to
    /// make.
    ///
    /// It draws just as [`Machine::random_legal`] does, but with the lanes in local variables.
    #[inline(always)]
    fn sprint<const N: usize>(&mut self, playout: &mut Playout<'_, W>, mut left: u32) -> u32 {
        let program = playout.program;
        let rules = playout.rules;
        let mut chance = playout.chance.clone();
        let by_rule = &mut playout.tally.by_rule[..];
        let landings = &mut playout.tally.landings;
        'turns: while left > 0 {
            let seat = &program.seats[self.state.flow.to_move.index()];
            let Some(sprint) = &seat.sprint else { break };
            self.context.work = 0;
            self.has_lanes = false;
            if sprint.has_block
                && let Source::Block(block) = &seat.phases[0][0]
            {
                self.run(program, block);
            }
            for mix in sprint.mixes.0.iter().take(sprint.mixes.1) {
                let a = mix.shift.apply(self.get(mix.a));
                let b = self.get(mix.b) ^ mix.inverts;
                self.set(mix.to, (a & b) | ((a | b) & mix.joins));
            }
            let mut lanes = [W::NONE; N];
            for (lane, step) in lanes.iter_mut().zip(&sprint.lanes) {
                *lane = step.shift.apply(self.get(step.cards)) & self.get(step.landing);
            }
            let (offer, to) = loop {
                let mut starts = [0; N];
                let mut total = 0;
                for (start, lane) in starts.iter_mut().zip(&lanes) {
                    *start = total;
                    total += lane.count();
                }
                if total == 0 {
                    break 'turns;
                }
                let index = chance.below(total as usize) as u32;
                let mut lane = 0;
                for (later, &start) in starts.iter().enumerate().skip(1) {
                    lane = select_unpredictable(start <= index, later, lane);
                }
                let tag = sprint.lanes[lane].tag;
                let to = lanes[lane].nth::<C>(index - starts[lane]);
                let from = (sprint.act == Act::Go).then_some(Square(to.wrapping_sub(tag.detail)));
                let mv = Move {
                    offer: tag.offer,
                    from,
                    to: Some(Square(to)),
                    number: 0,
                };
                self.asked = self.state.flow.to_move;
                if self.is_legal(program, tag, mv) {
                    match sprint.act {
                        Act::Put {
                            number,
                            owner,
                            down,
                        } => self.put(program, to, number, owner, down),
                        _ => self.go(to.wrapping_sub(tag.detail), to),
                    }
                    if sprint.has_deeds {
                        self.mv = mv;
                        self.deeds(program, &seat.offers[usize::from(tag.offer)].deeds, &[]);
                    }
                    break (tag.offer, to);
                }
                lanes[lane] = lanes[lane] ^ W::bit(to);
            };
            self.after_turn(program, rules, seat, false);
            let goes_on = self.end_turn(program, rules, false);
            by_rule[seat.offers[usize::from(offer)].tally] += 1;
            landings[usize::from(to)] += 1;
            left -= 1;
            if !goes_on || self.context.fault.is_some() || self.is_outgrown {
                break;
            }
        }
        *playout.chance = chance;
        left
    }
}
