//! Takes legal moves from the lanes.
//!
//! A lane may hold candidates that are not legal. A random move is drawn from all the candidates;
//! if it fails its test it is struck out and another is drawn, which is exactly uniform over the
//! rest.

use super::{LANES, Machine};
use crate::engine::Move;
use crate::engine::eval::text_key;
use crate::engine::fast::cpu::Cpu;
use crate::engine::fast::program::*;
use crate::engine::fast::word::Word;
use crate::model::{Chance, Square};

impl<W: Word, C: Cpu> Machine<W, C> {
    #[inline(always)]
    pub(super) fn sources<'p>(&self, program: &'p Program<W>) -> &'p [Source<W>] {
        &program.seats[self.state.flow.to_move.index()].phases[usize::from(self.state.flow.phase)]
    }

    /// Fills the lanes for the player to move, unless that has been done.
    #[inline(always)]
    pub fn prepare(&mut self, program: &Program<W>) {
        if !self.has_lanes {
            self.lane_count = 0;
            self.asked = self.state.flow.to_move;
            self.gather(program, self.sources(program));
            // The step before would have done this, and a playout must not depend on where it was
            // resumed.
            if self.state.flow.phase != 0 {
                apart!(self.has_legal(program, 0));
            }
        }
    }

    #[inline(always)]
    fn move_at(&self, program: &Program<W>, tag: Tag, square: u8) -> Move {
        let (from, to) = match tag.role {
            Role::Shifted => (Some(square.wrapping_sub(tag.detail)), Some(square)),
            Role::Slid => (
                Some(
                    program
                        .lines
                        .first_along(square, tag.detail.into(), self.get(OCCUPIED)),
                ),
                Some(square),
            ),
            Role::From => (Some(tag.detail), Some(square)),
            Role::Target => (None, Some(square)),
            Role::Origin => (Some(square), None),
            Role::Bare => (None, None),
        };
        Move {
            offer: tag.offer,
            from: from.map(Square),
            to: to.map(Square),
            number: tag.number,
        }
    }

    #[inline(always)]
    pub(super) fn is_legal(&mut self, program: &Program<W>, tag: Tag, mv: Move) -> bool {
        if !tag.unsure {
            return true;
        }
        let guard = &program.seats[self.asked.index()].offers[usize::from(tag.offer)].guard;
        self.mv = mv;
        if guard.needs_underway {
            self.take_in_hand(self.asked, guard.rule);
        }
        self.test(program, guard.test)
    }

    /// Whether a lane before this one holds a legal move that is written the same way.
    #[inline(never)]
    fn is_repeat(&mut self, program: &Program<W>, lane: usize, square: u8, mv: Move) -> bool {
        (0..lane).any(|earlier| {
            let tag = self.tags[earlier];
            self.lanes[earlier].has(square) && {
                let other = self.move_at(program, tag, square);
                text_key(&self.rules, other) == text_key(&self.rules, mv)
                    && self.is_legal(program, tag, other)
            }
        })
    }

    #[inline(always)]
    fn counts(&mut self, program: &Program<W>, lane: usize, square: u8, mv: Move) -> bool {
        let tag = self.tags[lane % LANES];
        self.is_legal(program, tag, mv)
            && !(tag.shared && self.is_repeat(program, lane, square, mv))
    }

    /// Whether the lanes from `first` on hold a legal move. Candidates found wanting are struck
    /// out.
    #[inline(always)]
    pub(super) fn has_legal(&mut self, program: &Program<W>, first: usize) -> bool {
        // Looking at every lane costs less than guessing wrongly which is the first to hold a move.
        let mut sure = W::NONE;
        let mut all = W::NONE;
        for lane in (first..self.lane_count).map(|lane| lane % LANES) {
            all = all | self.lanes[lane];
            sure = sure | self.lanes[lane].only_if(!self.tags[lane].unsure);
        }
        sure.any() || all.any() && apart!(self.finds_legal(program, first))
    }

    #[inline(always)]
    fn finds_legal(&mut self, program: &Program<W>, first: usize) -> bool {
        for lane in (first..self.lane_count).map(|lane| lane % LANES) {
            while self.lanes[lane].any() {
                let tag = self.tags[lane];
                let square = self.lanes[lane].lowest();
                if self.is_legal(program, tag, self.move_at(program, tag, square)) {
                    return true;
                }
                self.lanes[lane] = self.lanes[lane] ^ W::bit(square);
            }
        }
        false
    }

    #[inline(always)]
    pub fn list_legal(&mut self, program: &Program<W>, moves: &mut Vec<Move>) {
        for lane in (0..self.lane_count).map(|lane| lane % LANES) {
            let tag = self.tags[lane];
            let mut squares = self.lanes[lane];
            while let Some(square) = squares.pop() {
                let mv = self.move_at(program, tag, square);
                if self.counts(program, lane, square, mv) {
                    moves.push(mv);
                }
            }
        }
        if moves.is_empty() {
            moves.push(Move::FORCED_PASS);
        }
    }

    #[inline(always)]
    pub fn random_legal(&mut self, program: &Program<W>, chance: &mut Chance) -> Move {
        loop {
            let count = self.lane_count.min(LANES);
            let mut total = 0;
            for (start, lane) in self.starts.iter_mut().zip(&self.lanes[..count]) {
                *start = total;
                total += lane.count();
            }
            if total == 0 {
                return Move::FORCED_PASS;
            }
            let index = chance.below(total as usize) as u32;
            // The last lane that starts at or before the index, found by halves and without
            // branches.
            let mut lane = 0;
            let mut width = count;
            while width > 1 {
                let middle = (lane + width / 2) % LANES;
                lane = std::hint::select_unpredictable(self.starts[middle] <= index, middle, lane);
                width -= width / 2;
            }
            let tag = self.tags[lane];
            let square = self.lanes[lane].nth::<C>(index - self.starts[lane]);
            let mv = self.move_at(program, tag, square);
            if !(tag.unsure | tag.shared) || self.counts(program, lane, square, mv) {
                return mv;
            }
            self.lanes[lane] = self.lanes[lane] ^ W::bit(square);
        }
    }
}
