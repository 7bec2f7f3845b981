//! Moves, lays and removes cards in the registers.

use super::Machine;
use crate::engine::fast::cpu::Cpu;
use crate::engine::fast::program::*;
use crate::engine::fast::word::Word;
use crate::model::{Seat, Square};

impl<W: Word, C: Cpu> Machine<W, C> {
    /// Changes every set that cards carry, four at a time.
    #[inline(always)]
    fn each_carried(&mut self, change: impl Fn(W) -> W) {
        let (first, rest) =
            self.regs[usize::from(OCCUPIED)..usize::from(TEMPORARY)].split_at_mut(4);
        first.iter_mut().for_each(|reg| *reg = change(*reg));
        for four in rest.chunks_exact_mut(4).take(self.carried / 4 - 2) {
            four.iter_mut().for_each(|reg| *reg = change(*reg));
        }
    }

    /// Takes a card to another square, in place of any card there.
    #[inline(always)]
    pub(super) fn carry(&mut self, from: u8, to: u8) {
        let origin = W::bit(from);
        let target = W::bit(to);
        self.each_carried(
            #[inline(always)]
            |set| (set & !target) ^ (origin | target).only_if((set & origin).any()),
        );
        self.set(EMPTY, (self.get(EMPTY) | origin) & !target);
        let numbers = &mut self.state.layout.numbers;
        numbers[usize::from(to)] = numbers[usize::from(from)];
    }

    #[inline(always)]
    pub(super) fn go(&mut self, from: u8, to: u8) {
        self.state.flow.card_left |= !self.get(EMPTY).has(to);
        self.state.flow.it = Some(Square(to));
        self.carry(from, to);
    }

    #[inline(always)]
    pub(super) fn put(
        &mut self,
        program: &Program<W>,
        to: u8,
        number: u8,
        owner: Option<Seat>,
        down: bool,
    ) {
        let square = W::bit(to);
        self.set(EMPTY, self.get(EMPTY) ^ square);
        self.add(OCCUPIED, square);
        if let Some(owner) = owner {
            self.add(OWNED + owner.0, square);
        }
        if down {
            self.add(HIDDEN, square);
        }
        if program.reads_numbers {
            self.enter_planes(program, square, number.into());
        }
        self.state.flow.it = Some(Square(to));
        self.state.layout.numbers[usize::from(to)] = number.into();
    }

    #[inline(always)]
    pub(super) fn clear(&mut self, squares: W) {
        self.each_carried(
            #[inline(always)]
            |set| set & !squares,
        );
        self.set(EMPTY, self.get(EMPTY) | squares);
    }

    #[inline(always)]
    fn add(&mut self, reg: Reg, squares: W) {
        self.set(reg, self.get(reg) | squares);
    }

    #[inline(always)]
    pub(super) fn enter_planes(&mut self, program: &Program<W>, squares: W, number: u16) {
        let Some(&Some(mut planes)) = program.planes_of.get(usize::from(number)) else {
            return self.is_outgrown = true;
        };
        let end = usize::from(program.first_plane) + (u32::BITS - planes.leading_zeros()) as usize;
        self.carried = self.carried.max(end.next_multiple_of(4));
        while planes != 0 {
            self.add(
                program.first_plane + planes.trailing_zeros() as Reg,
                squares,
            );
            planes &= planes - 1;
        }
    }

    #[inline(always)]
    pub(super) fn convert(&mut self, program: &Program<W>, cards: W, owner: Seat) {
        (OWNED..program.first_plane).for_each(|reg| self.set(reg, self.get(reg) & !cards));
        self.add(OWNED + owner.0, cards);
    }

    #[inline(always)]
    pub(super) fn renumber(&mut self, program: &Program<W>, mut cards: W, number: u8) {
        (program.first_plane..self.carried as Reg)
            .for_each(|reg| self.set(reg, self.get(reg) & !cards));
        self.enter_planes(program, cards, number.into());
        while let Some(square) = cards.pop() {
            self.state.layout.numbers[usize::from(square)] = number.into();
        }
    }

    /// Carries out the action of the move under way.
    #[inline(always)]
    pub(super) fn act(&mut self, program: &Program<W>, act: Act) {
        let from = self.mv.from.unwrap_or_default().0;
        let to = self.mv.to.unwrap_or_default().0;
        match act {
            Act::Go => self.go(from, to),
            Act::Leave => {
                self.state.flow.card_left = true;
                self.clear(W::bit(from));
            }
            Act::Put {
                number,
                owner,
                down,
            } => self.put(program, to, number, owner, down),
            Act::Flip => self.set(HIDDEN, self.get(HIDDEN) ^ W::bit(to)),
            Act::Pass => {}
            Act::Nothing | Act::Plain => return,
        }
        self.state.flow.it = self.mv.to;
    }
}
