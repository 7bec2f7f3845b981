//! Takes a state in and hands it back, and saves parts of it while something is only supposed.

use super::{Machine, one_at_a_time, put_at};
use crate::engine::State;
use crate::engine::eval::Eval;
use crate::engine::fast::fitted::Fitted;
use crate::engine::fast::program::*;
use crate::engine::fast::word::Word;
use crate::engine::play::Play;
use crate::model::{Layout, Seat, Square};

pub(super) struct Saved<W> {
    sets: [W; HELD],
    carried: usize,
    state: State,
    removed: usize,
    whereabouts: Option<Square>,
    finishing: bool,
}

/// Copies only the squares that a word has.
#[inline(always)]
fn copy_numbers<W: Word>(to: &mut Layout, from: &Layout) {
    let (numbers, given) = (
        to.numbers.as_chunks_mut::<64>().0,
        from.numbers.as_chunks().0,
    );
    numbers[0] = given[0];
    if W::BITS > 64 {
        numbers[1] = given[1];
    }
    if W::BITS > 128 {
        (numbers[2], numbers[3]) = (given[2], given[3]);
    }
    if to.is_watched() || from.is_watched() {
        to.watchers.clone_from(&from.watchers);
    }
}

#[inline(always)]
fn copy<W: Word>(state: &mut State, source: &State) {
    let (to, from) = (&mut state.layout, &source.layout);
    to.occupied = from.occupied;
    to.face_down = from.face_down;
    copy_numbers::<W>(to, from);
    (to.owned[0], to.owned[1]) = (from.owned[0], from.owned[1]);
    if source.flow.players > 2 {
        to.owned = from.owned;
    }
    state.copy_all_but_layout(source);
}

impl<W: Word> Machine<W> {
    #[inline(always)]
    pub fn enter(&mut self, program: &Fitted<W>, state: &State) {
        self.begin_move();
        self.drawn = None;
        copy::<W>(&mut self.state, state);
        self.load(program);
    }

    #[inline(always)]
    pub fn leave(&mut self, _: &Fitted<W>, state: &mut State) {
        self.store();
        copy::<W>(state, &self.state);
    }

    /// Reads the state's cards into the registers.
    #[inline(always)]
    pub(super) fn load(&mut self, program: &Fitted<W>) {
        let layout = &self.state.layout;
        let occupied = W::of(layout.occupied);
        let hidden = W::of(layout.face_down);
        for four in usize::from(OCCUPIED) / 4..self.carried / 4 {
            one_at_a_time();
            put_at(&mut self.sets[..], 4 * four, [W::NONE; 4]);
        }
        for reg in usize::from(OWNED)..program.first_plane.into() {
            one_at_a_time();
            self.sets[reg] = W::of(layout.owned[reg - usize::from(OWNED)]);
        }
        self.set(OCCUPIED, occupied);
        self.set(HIDDEN, hidden);
        self.set(EMPTY, self.get(BOARD) & !occupied);
        self.carried = usize::from(program.first_plane).next_multiple_of(4);
        self.has_lanes = false;
        if hidden.any() && !program.has_hidden {
            self.trap();
        }
        let mut cards = occupied.only_if(!program.planes.is_empty());
        while let Some(square) = cards.pop() {
            self.enter_planes(
                program,
                W::bit(square),
                self.state.layout.numbers[usize::from(square)],
            );
        }
    }

    /// Writes the registers back to the state.
    #[inline(always)]
    pub(super) fn store(&mut self) {
        let layout = &mut self.state.layout;
        layout.occupied = self.sets[usize::from(OCCUPIED)].squares();
        layout.face_down = self.sets[usize::from(HIDDEN)].squares();
        for seat in 0..usize::from(self.state.flow.players) {
            one_at_a_time();
            layout.owned[seat] = self.sets[usize::from(OWNED) + seat].squares();
        }
    }

    /// For the questions about a state that the plain evaluator's code answers with no rule to
    /// evaluate.
    pub(super) fn eval(&mut self, seat: Seat) -> Eval<'_> {
        Eval {
            seat,
            ..Eval::new(&self.rules, &self.state, &mut self.context)
        }
    }

    /// Lets the code that narrates a move change the state.
    pub(super) fn with_play(&mut self, program: &Fitted<W>, change: &mut dyn FnMut(&mut Play<'_>)) {
        if self.has_trapped() {
            return;
        }
        self.store();
        change(&mut Play::new(
            &self.rules,
            &mut self.state,
            &mut self.context,
        ));
        self.settle();
        self.load(program);
    }

    /// Takes over the work and any fault of the plain evaluator's code.
    pub(super) fn settle(&mut self) {
        self.work += std::mem::take(&mut self.context.work);
        if self.context.fault.is_some() {
            self.context.fault = None;
            self.trap();
        }
    }

    #[inline(always)]
    pub(super) fn save(&mut self, _: &Fitted<W>, parts: u64) {
        if self.depth == self.saved.len() {
            self.deepen();
        }
        let saved = &mut self.saved[self.depth];
        self.depth += 1;
        if parts & part::CARDS != 0 {
            saved.carried = self.carried;
            copy_held(&mut saved.sets, &self.sets[..], self.carried);
        }
        saved.removed = self.state.memory.removed.len();
        saved.whereabouts = self.whereabouts;
        saved.finishing = self.finishing;
        self.work += copy_parts::<W>(&mut saved.state, &self.state, parts);
    }

    #[cold]
    fn deepen(&mut self) {
        self.saved.push(Saved {
            sets: [W::NONE; HELD],
            carried: 0,
            state: self.state.clone(),
            removed: 0,
            whereabouts: None,
            finishing: false,
        });
    }

    #[inline(always)]
    pub(super) fn restore(&mut self, _: &Fitted<W>, parts: u64) {
        self.depth -= 1;
        let saved = &self.saved[self.depth];
        if parts & part::CARDS != 0 {
            copy_held(&mut self.sets[..], &saved.sets, saved.carried);
            if self.carried > saved.carried {
                self.sets[saved.carried..self.carried].fill(W::NONE);
            }
            self.carried = saved.carried;
        }
        self.whereabouts = saved.whereabouts;
        self.finishing = saved.finishing;
        copy_parts::<W>(&mut self.state, &saved.state, parts);
        self.state.memory.removed.truncate(saved.removed);
    }
}

/// Copies the sets that the machine keeps up to date, but for the hot squares.
#[inline(always)]
fn copy_held<W: Word>(to: &mut [W], from: &[W], carried: usize) {
    to[usize::from(EMPTY)] = from[usize::from(EMPTY)];
    let (to, from) = (to.as_chunks_mut::<4>().0, from.as_chunks::<4>().0);
    for four in usize::from(OCCUPIED) / 4..carried / 4 {
        // Without this the loop becomes a call, which costs more than these few words.
        to[four] = *std::hint::black_box(&from[four]);
    }
}

/// Returns about how much work that took.
#[inline(always)]
fn copy_parts<W: Word>(to: &mut State, from: &State, parts: u64) -> u64 {
    to.flow.it = from.flow.it;
    if parts & (part::FLOW | part::TURN) != 0 {
        to.flow = from.flow;
    }
    if parts & part::CARDS != 0 {
        copy_numbers::<W>(&mut to.layout, &from.layout);
    }
    if parts & (part::SCORES | part::COUNTERS | part::PILES | part::CHANCE | part::PAST) == 0 {
        return 4;
    }
    copy_rarer_parts(to, from, parts)
}

#[inline(never)]
fn copy_rarer_parts(to: &mut State, from: &State, parts: u64) -> u64 {
    to.scores = from.scores;
    to.chance = from.chance.clone();
    if parts & part::COUNTERS != 0 {
        to.counters.clone_from(&from.counters);
    }
    if parts & part::PILES != 0 {
        to.piles.clone_from(&from.piles);
    }
    if parts & part::PAST != 0 {
        to.copy_all_but_layout(from);
    }
    8 + (from.counters.len() + from.piles.len() + from.memory.positions.unshared()) as u64 / 16
}
