//! Runs a [`Program`] on a state whose sets of squares are held in registers.
//!
//! The registers are the truth while the machine runs. They are written back to the state before
//! the plain evaluator is called, and read again if that may have moved a card.

mod cards;
mod choose;
mod lanes;
mod patterns;
mod play;
mod playout;
mod questions;
mod sets;

use std::marker::PhantomData;

use self::patterns::Heat;
pub(super) use self::playout::Playout;
use super::cpu::Cpu;
use super::program::*;
use super::word::Word;
use crate::engine::eval::{Context, Eval};
use crate::engine::moves::Underway;
use crate::engine::{Move, State};
use crate::model::Seat;
use crate::rules::Rules;
use std::sync::Arc;

/// A position with more lanes than this is left to the plain evaluator.
const LANES: usize = 1024;

#[repr(C, align(64))]
pub(super) struct Machine<W, C> {
    regs: [W; 256],
    /// For each value, the squares where a card read that way would complete a pattern.
    hot: [W; VALUES],
    heat: [Heat<W>; VALUES],
    lanes: [W; LANES],
    tags: [Tag; LANES],
    /// The number of candidates before each lane.
    starts: [u32; LANES],
    lane_count: usize,
    /// How many of `hot` are up to date.
    hot_values: usize,
    /// The player whose moves are in the newest lanes.
    asked: Seat,
    /// The lanes are those of the position as it stands.
    has_lanes: bool,
    /// The position has outgrown the machine: it has too many lanes, or a number without a table.
    pub is_outgrown: bool,
    /// Registers from [`OCCUPIED`] up to this one may hold cards. It is a multiple of four.
    carried: usize,
    /// The move being tested or made.
    mv: Move,
    /// Kept only for the plain evaluator, when it will need it.
    underway: Underway,
    finishing: bool,
    /// For each remembered condition and pair: 0 if not yet asked, else 1 for no and 2 for yes.
    memos: Vec<u8>,
    listed: Vec<Move>,
    state: State,
    pub context: Context,
    rules: Arc<Rules>,
    cpu: PhantomData<C>,
}

impl<W: Word, C: Cpu> Machine<W, C> {
    pub fn new(rules: &Arc<Rules>, program: &Program<W>) -> Box<Self> {
        let mut machine = Box::new(Self {
            regs: [W::NONE; 256],
            hot: [W::NONE; VALUES],
            lanes: [W::NONE; LANES],
            tags: [Tag::default(); LANES],
            starts: [0; LANES],
            heat: [Heat::NONE; VALUES],
            lane_count: 0,
            hot_values: 0,
            asked: Seat::default(),
            has_lanes: false,
            is_outgrown: false,
            carried: 0,
            mv: Move::FORCED_PASS,
            underway: Underway::default(),
            finishing: false,
            memos: vec![0; program.memos << 16],
            listed: Vec::new(),
            state: State::new(rules, 0),
            context: Context::default(),
            rules: Arc::clone(rules),
            cpu: PhantomData,
        });
        machine.set(BOARD, W::of(rules.setup.board.squares));
        program
            .constants
            .iter()
            .for_each(|&(reg, squares)| machine.set(reg, squares));
        machine
    }

    #[inline(always)]
    fn get(&self, reg: Reg) -> W {
        self.regs[usize::from(reg)]
    }

    #[inline(always)]
    fn set(&mut self, reg: Reg, squares: W) {
        self.regs[usize::from(reg)] = squares;
    }

    #[inline(always)]
    pub fn enter(&mut self, program: &Program<W>, state: &State) {
        Self::copy(&mut self.state, state);
        self.load(program);
    }

    #[inline(always)]
    pub fn leave(&mut self, state: &mut State) {
        self.store();
        Self::copy(state, &self.state);
    }

    /// Copies only the squares and seats that this game has.
    #[inline(always)]
    fn copy(state: &mut State, source: &State) {
        let to = &mut state.layout;
        let from = &source.layout;
        let squares = ..W::BITS as usize;
        to.occupied = from.occupied;
        to.face_down = from.face_down;
        to.numbers[squares].copy_from_slice(&from.numbers[squares]);
        to.owned[..2].copy_from_slice(&from.owned[..2]);
        if source.flow.players > 2 {
            to.owned = from.owned;
        }
        state.copy_all_but_layout(source);
    }

    /// Reads the state's cards into the registers.
    #[inline(always)]
    fn load(&mut self, program: &Program<W>) {
        let layout = &self.state.layout;
        let occupied = W::of(layout.occupied);
        let hidden = W::of(layout.face_down);
        self.regs[usize::from(OCCUPIED)..self.carried.max(usize::from(OCCUPIED))].fill(W::NONE);
        for seat in 0..usize::from(program.first_plane - OWNED) {
            self.regs[usize::from(OWNED) + seat] = W::of(layout.owned[seat]);
        }
        self.set(OCCUPIED, occupied);
        self.set(HIDDEN, hidden);
        self.set(EMPTY, self.get(BOARD) & !occupied);
        self.carried = usize::from(program.first_plane).next_multiple_of(4);
        self.has_lanes = false;
        self.is_outgrown = hidden.any() && !program.has_hidden;
        let mut cards = occupied.only_if(program.reads_numbers);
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
    fn store(&mut self) {
        let layout = &mut self.state.layout;
        layout.occupied = self.regs[usize::from(OCCUPIED)].squares();
        layout.face_down = self.regs[usize::from(HIDDEN)].squares();
        for (owned, reg) in layout
            .owned
            .iter_mut()
            .zip(&self.regs[usize::from(OWNED)..])
            .take(self.state.flow.players.into())
        {
            *owned = reg.squares();
        }
    }

    /// Hands a part to the plain evaluator.
    #[inline(never)]
    fn plainly<T>(&mut self, seat: Seat, evaluate: impl FnOnce(&mut Eval<'_>) -> T) -> T {
        self.store();
        evaluate(&mut Eval {
            seat,
            underway: self.underway,
            ..Eval::new(&self.rules, &self.state, &mut self.context)
        })
    }

    fn take_in_hand(&mut self, seat: Seat, rule: usize) {
        let mv = self.mv;
        self.underway = self.plainly(seat, |eval| {
            eval.take_in_hand(rule, mv);
            eval.underway
        });
    }
}
