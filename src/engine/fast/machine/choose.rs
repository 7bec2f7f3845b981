//! Takes legal moves from the lanes.
//!
//! A lane may hold candidates that are not legal. A random move is drawn from all the candidates;
//! if it fails its test it is struck out and another is drawn, which is exactly uniform over the
//! rest.

use super::{LANES, Machine, index_of, one_at_a_time, put_at};
use crate::engine::Move;
use crate::engine::eval::text_key;
use crate::engine::fast::cpu::Cpu;
use crate::engine::fast::fitted::Fitted;
use crate::engine::fast::program::*;
use crate::engine::fast::word::Word;
use crate::limits::MOVES;
use crate::model::{Chance, Square};

/// So many lanes are counted in the processor's registers.
const FEW_LANES: usize = 8;

/// A lane and one of its squares.
#[inline(always)]
pub(super) fn draw<W: Word, C: Cpu, const N: usize>(
    lanes: &[W; N],
    chance: &mut Chance,
) -> Option<(usize, u8)> {
    let mut starts = [0; N];
    let mut total = 0;
    for lane in 0..N {
        starts[lane] = total;
        total += lanes[lane].count();
    }
    if total == 0 {
        return None;
    }
    let index = chance.below(total as usize) as u32;
    let lane = starts[1..]
        .iter()
        .map(|&start| usize::from(start <= index))
        .sum::<usize>()
        % N;
    Some((lane, lanes[lane].nth::<C>(index - starts[lane])))
}

impl<W: Word> Machine<W> {
    /// Fills the lanes for the player to move, unless that has been done.
    #[inline(always)]
    pub(super) fn prepare(&mut self, program: &Fitted<W>) {
        if !self.has_lanes {
            self.gather(
                program,
                self.state.flow.to_move,
                self.state.flow.phase.into(),
            );
        }
    }

    #[inline(always)]
    fn move_at(&self, program: &Fitted<W>, tag: Tag, square: u8) -> Move {
        let (from, to) = match tag.role {
            Role::Shifted => (Some(square.wrapping_sub(tag.detail)), Some(square)),
            Role::Slid => {
                let from = program
                    .lines
                    .first_along(square, tag.detail.into(), self.get(OCCUPIED));
                (Some(from), Some(square))
            }
            Role::Glided => (
                Some(self.glided_from(program, tag.detail, square)),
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
            number: tag.number
                + if tag.role == Role::Bare {
                    square.into()
                } else {
                    0
                },
        }
    }

    /// A candidate whose guard traps passes, so that the search for one ends.
    #[inline(always)]
    pub(super) fn passes(&mut self, program: &Fitted<W>, check: u16, mv: Move) -> bool {
        self.take_in_hand(mv);
        self.put(ORIGIN_EPOCH, (self.number(EPOCH) << 9) + index_of(mv.from));
        self.has_trapped()
            || self.holds(program, program.checks[usize::from(check)].guard)
            || self.has_trapped()
    }

    /// Whether an earlier offer, or an earlier lane of this one, has a legal move that is written the
    /// same way.
    #[inline(never)]
    fn is_repeat(&mut self, program: &Fitted<W>, lane: usize, square: u8, mv: Move) -> bool {
        self.work += self.lane_count as u64 / 4;
        (0..self.lane_count).any(|other| {
            let tag = self.tags[other];
            self.lanes[other].has(square) && (tag.offer, other) < (mv.offer, lane) && {
                let rival = self.move_at(program, tag, square);
                text_key(&self.rules, rival) == text_key(&self.rules, mv)
                    && self.passes(program, tag.check, rival)
                    && !self.has_trapped()
            }
        })
    }

    #[inline(always)]
    fn counts(&mut self, program: &Fitted<W>, lane: usize, square: u8, mv: Move) -> bool {
        let check = self.tags[lane % LANES].check;
        self.passes(program, check, mv)
            && !(program.checks[usize::from(check)].is_shared
                && self.is_repeat(program, lane, square, mv))
    }

    /// Whether the lanes from `first` on hold a legal move. They are left as they are, so that a
    /// playout does not depend on where it was resumed.
    #[inline(always)]
    pub(super) fn has_legal(&mut self, program: &Fitted<W>, first: usize) -> bool {
        if self.sure_end > first {
            return true;
        }
        // Looking at every lane costs less than guessing wrongly which is the first to hold a move.
        let mut sure = W::NONE;
        let mut all = W::NONE;
        for lane in (first..self.lane_count).map(|lane| lane % LANES) {
            one_at_a_time();
            all = all | self.lanes[lane];
            sure = sure | self.lanes[lane].only_if(self.tags[lane].check == 0);
        }
        sure.any() || all.any() && self.finds_legal(program, first)
    }

    #[inline(never)]
    fn finds_legal(&mut self, program: &Fitted<W>, first: usize) -> bool {
        (first..self.lane_count)
            .map(|lane| lane % LANES)
            .any(|lane| {
                let tag = self.tags[lane];
                (self.lanes[lane].each()).any(|square| {
                    self.passes(program, tag.check, self.move_at(program, tag, square))
                })
            })
    }

    /// Adds the legal moves in the lanes to a list. Without `are_distinct`, some may be written alike.
    #[inline(always)]
    pub(super) fn list_lanes(
        &mut self,
        program: &Fitted<W>,
        moves: &mut Vec<Move>,
        are_distinct: bool,
    ) {
        for lane in (0..self.lane_count).map(|lane| lane % LANES) {
            let tag = self.tags[lane];
            for square in self.lanes[lane].each() {
                let mv = self.move_at(program, tag, square);
                let is_legal = tag.check == 0
                    || match are_distinct {
                        true => self.counts(program, lane, square, mv),
                        false => self.passes(program, tag.check, mv),
                    };
                if is_legal {
                    moves.push(mv);
                }
            }
        }
        if moves.len() > MOVES {
            self.trap();
        }
    }

    #[inline(always)]
    pub fn list_legal(&mut self, program: &Fitted<W>, moves: &mut Vec<Move>) {
        self.prepare(program);
        match program.is_longest[usize::from(self.state.flow.phase)] {
            true => self.list_longest(program, moves),
            false => self.list_lanes(program, moves, true),
        }
        if moves.is_empty() {
            moves.push(Move::FORCED_PASS);
        }
    }

    #[inline(always)]
    pub(super) fn random_legal<C: Cpu>(
        &mut self,
        program: &Fitted<W>,
        chance: &mut Chance,
    ) -> Move {
        let count = self.lane_count.min(LANES);
        let is_few = count == 1 || W::BITS == 64 && count <= FEW_LANES;
        let mut total = 0;
        if !is_few {
            let (starts, lanes) = (&mut *self.starts, &*self.lanes);
            for lane in 0..count {
                starts[lane] = total;
                total += lanes[lane].count();
            }
        }
        loop {
            let drawn = match count {
                _ if !is_few => self.draw_from_many::<C>(count, total, chance),
                1 => draw::<W, C, 1>(&[self.lanes[0]], chance),
                _ => {
                    // A guard may have asked for lanes of its own there.
                    put_at(&mut self.lanes[..], count, [W::NONE; FEW_LANES]);
                    draw::<W, C, FEW_LANES>(&self.lanes.as_chunks().0[0], chance)
                }
            };
            let Some((lane, square)) = drawn else {
                return Move::FORCED_PASS;
            };
            let tag = self.tags[lane];
            let mv = self.move_at(program, tag, square);
            if tag.check == 0 || self.counts(program, lane, square, mv) || self.has_trapped() {
                return mv;
            }
            self.lanes[lane] = self.lanes[lane] ^ W::bit(square);
            if !is_few {
                (self.starts[lane + 1..count].iter_mut()).for_each(|start| *start -= 1);
                total -= 1;
            }
        }
    }

    /// Draws just as [`draw`] does.
    #[inline(always)]
    fn draw_from_many<C: Cpu>(
        &self,
        count: usize,
        total: u32,
        chance: &mut Chance,
    ) -> Option<(usize, u8)> {
        if total == 0 {
            return None;
        }
        let index = chance.below(total as usize) as u32;
        // The last lane that starts at or before the index, found by halves and without branches.
        let mut lane = 0;
        let mut width = count;
        while width > 1 {
            let middle = (lane + width / 2) % LANES;
            lane = std::hint::select_unpredictable(self.starts[middle] <= index, middle, lane);
            width -= width / 2;
        }
        Some((lane, self.lanes[lane].nth::<C>(index - self.starts[lane])))
    }
}
