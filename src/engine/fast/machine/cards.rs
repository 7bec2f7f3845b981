//! Moves, lays and removes cards in the registers.

use super::{FACES, Face, Machine, square_at};
use crate::engine::fast::fitted::Fitted;
use crate::engine::fast::program::*;
use crate::engine::fast::word::Word;
use crate::engine::state::Held;
use crate::limits::LIST;
use crate::model::{Card, Seat, Square};

const KNOWN: u64 = 1 << 63;

/// A set of cards, once the card on one square has gone to another.
#[inline(always)]
pub(super) fn carried<W: Word>(set: W, origin: W, target: W) -> W {
    (set & !target) ^ (origin | target).only_if((set & origin).any())
}

impl<W: Word> Machine<W> {
    /// Changes every set that cards carry, four at a time.
    #[inline(always)]
    fn each_carried(&mut self, change: impl Fn(W) -> W) {
        let (first, rest) = self.sets[usize::from(OCCUPIED)..HELD].split_at_mut(4);
        first.iter_mut().for_each(|set| *set = change(*set));
        for four in rest.chunks_exact_mut(4).take(self.carried / 4 - 2) {
            super::one_at_a_time();
            four.iter_mut().for_each(|set| *set = change(*set));
        }
    }

    /// Takes a card to another square, in place of any card there.
    #[inline(always)]
    pub(super) fn carry(&mut self, from: u8, to: u8) {
        let origin = W::bit(from);
        let target = W::bit(to);
        self.each_carried(
            #[inline(always)]
            |set| carried(set, origin, target),
        );
        self.set(EMPTY, (self.get(EMPTY) | origin) & !target);
        let layout = &mut self.state.layout;
        layout.numbers[usize::from(to)] = layout.numbers[usize::from(from)];
        if layout.is_watched() {
            layout.watchers.swap(from.into(), to.into());
        }
    }

    /// Exchanges what two squares hold.
    #[inline(always)]
    fn swap(&mut self, a: u8, b: u8) {
        let pair = W::bit(a) | W::bit(b);
        self.each_carried(
            #[inline(always)]
            |set| set ^ pair.only_if((set & pair).any() & (set & pair != pair)),
        );
        self.set(EMPTY, self.get(BOARD) & !self.get(OCCUPIED));
        let layout = &mut self.state.layout;
        layout.numbers.swap(a.into(), b.into());
        if layout.is_watched() {
            layout.watchers.swap(a.into(), b.into());
        }
    }

    #[inline(always)]
    pub(super) fn lay(&mut self, program: &Fitted<W>, at: u8, number: u16, back: Back) {
        let square = W::bit(at);
        self.set(EMPTY, self.get(EMPTY) & !square);
        self.add(OCCUPIED, square);
        if let Some(owner) = back.owner {
            self.add(OWNED + Reg::from(owner.0), square);
        }
        if back.down {
            self.add(HIDDEN, square);
            self.state.layout.watch(Square(at), back.watchers);
        }
        if !program.planes.is_empty() {
            self.enter_planes(program, square, number);
        }
        self.state.layout.numbers[usize::from(at)] = number;
    }

    #[inline(always)]
    fn clear(&mut self, squares: W) {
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
    pub(super) fn face(&self, number: u16) -> &Face {
        &self.faces[usize::from(number) % FACES]
    }

    #[inline(always)]
    pub(super) fn enter_planes(&mut self, program: &Fitted<W>, squares: W, number: u16) {
        if self.face(number).planes == 0 {
            self.learn(program, number);
        }
        let mut planes = self.face(number).planes & !KNOWN;
        let end = usize::from(program.first_plane) + (u64::BITS - planes.leading_zeros()) as usize;
        self.carried = self.carried.max(end.next_multiple_of(4));
        while planes != 0 {
            self.add(
                program.first_plane + planes.trailing_zeros() as Reg,
                squares,
            );
            planes &= planes - 1;
        }
    }

    /// Finds the planes of a number that no card has had before.
    #[cold]
    #[inline(never)]
    fn learn(&mut self, program: &Fitted<W>, number: u16) {
        self.begin_learning();
        self.put(FACE, number.into());
        let mut face = Face {
            planes: KNOWN,
            values: [0; READINGS],
        };
        for (plane, &routine) in program.planes.iter().enumerate() {
            face.planes |= u64::from(self.holds(program, routine)) << plane;
        }
        for run in &program.runs {
            let Some(reading) = run.reading else { continue };
            for (value, &reg) in run.readings[..VALUES].iter().enumerate() {
                let plane = reg.checked_sub(program.first_plane);
                let is_read = plane.map_or(reg == OCCUPIED, |plane| face.planes >> plane & 1 == 1);
                face.values[reading] |= u16::from(is_read) << value;
            }
        }
        if !self.holds(program, program.vetting) {
            self.trap();
        }
        self.end_learning();
        if !self.has_trapped() {
            self.faces[usize::from(number) % FACES] = face;
        }
    }

    pub(super) fn card(&self, program: &Fitted<W>, square: u8) -> Option<Card> {
        let layout = &self.state.layout;
        let face_down = self.get(HIDDEN).has(square);
        let owner = (OWNED..program.first_plane).position(|reg| self.get(reg).has(square));
        self.get(OCCUPIED).has(square).then(|| Card {
            number: layout.numbers[usize::from(square)],
            owner: owner.map(|seat| Seat(seat as u8)),
            face_down,
            watchers: layout
                .watchers
                .get(usize::from(square))
                .copied()
                .filter(|_| face_down)
                .unwrap_or(0),
        })
    }

    /// `owner` is 0 for nobody, or else one more than a seat.
    #[inline(always)]
    pub(super) fn convert(&mut self, program: &Fitted<W>, cards: W, owner: u32) {
        (OWNED..program.first_plane).for_each(|reg| self.set(reg, self.get(reg) & !cards));
        if owner != 0 {
            self.add(OWNED + owner as Reg - 1, cards);
        }
    }

    #[inline(always)]
    pub(super) fn renumber(&mut self, program: &Fitted<W>, cards: W, number: i64) {
        let Ok(number) = u16::try_from(self.valid(number)) else {
            return;
        };
        if !program.planes.is_empty() {
            (program.first_plane..self.carried as Reg)
                .for_each(|reg| self.set(reg, self.get(reg) & !cards));
            self.enter_planes(program, cards, number);
        }
        cards
            .each()
            .for_each(|square| self.state.layout.numbers[usize::from(square)] = number);
    }

    pub(super) fn turn_over(&mut self, cards: W) {
        self.set(HIDDEN, self.get(HIDDEN) ^ cards);
        if self.state.layout.is_watched() {
            cards
                .each()
                .for_each(|square| self.state.layout.watch(Square(square), 0));
        }
    }

    /// `into` is 0, or one more than a pile.
    #[inline(always)]
    pub(super) fn remove(&mut self, program: &Fitted<W>, cards: W, into: u32) {
        if into != 0 {
            self.collect(program, cards, into - 1);
        }
        self.note_departure(program, cards);
        self.clear(cards);
        self.state.flow.it = self.state.flow.it.filter(|it| !cards.has(it.0));
        self.whereabouts = self.whereabouts.filter(|at| !cards.has(at.0));
    }

    #[inline(always)]
    fn note_departure(&mut self, program: &Fitted<W>, cards: W) {
        self.state.flow.card_left |= cards.any();
        if program.has_chores && self.rules.looks_back {
            self.remember_removed(program, cards);
        }
    }

    #[inline(never)]
    fn remember_removed(&mut self, program: &Fitted<W>, cards: W) {
        for square in cards.each() {
            let card = self.card(program, square);
            self.state
                .memory
                .removed
                .extend(card.map(|card| (Square(square), card)));
        }
    }

    #[inline(never)]
    fn collect(&mut self, program: &Fitted<W>, cards: W, pile: u32) {
        let pile = self.place(program, pile);
        for square in cards.each() {
            let card = self.card(program, square);
            self.state.piles.extend(card.map(|card| Held {
                pile,
                number: card.number,
                unseen: card.face_down,
                watchers: card.watchers,
                recalled_by: Default::default(),
            }));
        }
        if self.state.piles.len() > LIST {
            self.trap();
        }
    }

    /// Swaps what two squares hold or, without `both_ways`, sends a card to an empty square.
    #[inline(always)]
    pub(super) fn exchange(&mut self, a: i64, b: i64, both_ways: bool) {
        let (Some(a), Some(b)) = (square_at(a), square_at(b)) else {
            return;
        };
        let occupied = self.get(OCCUPIED);
        if !(occupied.has(a.0) || occupied.has(b.0)) || !both_ways && occupied.has(b.0) {
            return;
        }
        self.swap(a.0, b.0);
        let follow = |at: Square| {
            if at == a {
                b
            } else if at == b {
                a
            } else {
                at
            }
        };
        self.state.flow.it = self.state.flow.it.map(follow);
        self.whereabouts = self.whereabouts.map(follow);
    }

    /// The instructions that most games use to change the board.
    #[inline(always)]
    pub(super) fn change_cards(&mut self, program: &Fitted<W>, op: &Op) {
        let cards = self.get(op.args[0]) & self.get(op.args[1]);
        let numbers = [
            self.number(op.args[0]),
            self.number(op.args[1]),
            self.number(op.args[2]),
        ];
        match op.code {
            Code::Remove => self.remove(program, cards, op.extra),
            Code::Renumber => self.renumber(program, cards, numbers[2]),
            Code::Own => self.convert(program, cards, op.extra),
            Code::Exchange => self.exchange(numbers[0], numbers[1], op.extra == 1),
            _ => self.act_on(
                program,
                program.acts[op.extra as usize / 2],
                numbers,
                op.extra % 2 == 1,
            ),
        }
    }

    /// Carries out a move's action, given its origin, its target and the number of a new card. If it
    /// `is_supposed`, no more than the board changes.
    #[inline(always)]
    pub(super) fn act_on(
        &mut self,
        program: &Fitted<W>,
        act: Act,
        [from, to, number]: [i64; 3],
        is_supposed: bool,
    ) {
        let (origin, target) = (from as u8, to as u8);
        self.state.flow.it = match act {
            Act::Go => {
                if !is_supposed {
                    self.note_departure(program, W::bit(target) & !self.get(EMPTY));
                }
                self.carry(origin, target);
                Some(Square(target))
            }
            Act::Put(back) if number >= 0 => {
                self.lay(program, target, number as u16, back);
                Some(Square(target))
            }
            Act::Nothing => return,
            _ => self.act_otherwise(program, act, [origin, target], is_supposed),
        };
    }

    /// Returns where the card is.
    #[inline(never)]
    fn act_otherwise(
        &mut self,
        program: &Fitted<W>,
        act: Act,
        [origin, target]: [u8; 2],
        is_supposed: bool,
    ) -> Option<Square> {
        match act {
            Act::Swap => self.swap(origin, target),
            Act::Flip => self.turn_over(W::bit(target)),
            Act::Attack => return Some(Square(origin)),
            Act::Leave => {
                self.note_departure(program, W::bit(origin).only_if(!is_supposed));
                self.clear(W::bit(origin));
                return None;
            }
            Act::Go | Act::Put(_) | Act::Nothing => return None,
        }
        Some(Square(target))
    }
}
