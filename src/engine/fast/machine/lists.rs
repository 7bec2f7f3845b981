//! Lists of numbers, and the piles that they are read from.

use super::Machine;
use crate::engine::fast::fitted::Fitted;
use crate::engine::fast::program::*;
use crate::engine::fast::word::Word;
use crate::engine::state::{Held, Place};
use crate::limits::{CARD_NUMBER, LIST};
use crate::model::{Seat, digits};
use crate::rules::ir::{NO_NUMBER, Reduce};

/// A bit for each number, if all are from 0 to 63. That sorts them sooner than comparing does.
#[inline(always)]
fn small_numbers(numbers: &[i64]) -> Option<u64> {
    let (mut bits, mut all) = (0, 0);
    for &number in numbers {
        bits |= u64::bit(number as u8);
        all |= number;
    }
    (0..64).contains(&all).then_some(bits)
}

impl<W: Word> Machine<W> {
    #[inline(always)]
    pub(super) fn list(&self, reg: Reg) -> &[i64] {
        &self.lists[usize::from(reg)]
    }

    /// The number that an instruction makes of a list or a pile.
    #[inline(never)]
    pub(super) fn of_list(&mut self, program: &Fitted<W>, op: &Op) -> i64 {
        let how = match op.code {
            Code::Among => {
                self.work += self.list(op.args[1]).len() as u64 / 8;
                return self
                    .list(op.args[1])
                    .contains(&self.number(op.args[0]))
                    .into();
            }
            Code::PileSize | Code::Top => {
                let is_there = self.in_pile(program, op.extra);
                let mut cards = self.state.piles.iter().filter(|held| is_there(held));
                return match op.code {
                    Code::Top => cards
                        .next_back()
                        .map_or(NO_NUMBER, |held| held.number.into()),
                    _ => cards.count() as i64,
                };
            }
            Code::Total => Reduce::Total,
            Code::Highest => Reduce::Highest,
            _ => Reduce::Lowest,
        };
        self.work += self.list(op.args[0]).len() as u64 / 8;
        how.apply(self.list(op.args[0])).unwrap_or_else(|| {
            self.trap();
            0
        })
    }

    #[inline(never)]
    pub(super) fn make_list(&mut self, program: &Fitted<W>, op: &Op) {
        if op.code == Code::Push {
            let number = self.number(op.args[0]);
            return self.lists[usize::from(op.to)].push(number);
        }
        let mut list = std::mem::take(&mut self.lists[usize::from(op.to)]);
        list.clear();
        self.fill_list(program, op, &mut list);
        if list.len() > LIST {
            self.trap();
        }
        if !self.spend(list.len() / 4) {
            list.clear();
        }
        self.lists[usize::from(op.to)] = list;
    }

    fn fill_list(&mut self, program: &Fitted<W>, op: &Op, list: &mut Vec<i64>) {
        let [a, b, ..] = op.args;
        match op.code {
            Code::One => list.push(self.number(a)),
            Code::Join => {
                list.extend_from_slice(self.list(a));
                list.extend_from_slice(self.list(b));
            }
            Code::Range => list.extend((self.number(a)..=self.number(b)).take(LIST + 1)),
            Code::Digits => list.extend_from_slice(&digits(self.number(a))),
            Code::NumbersOn => {
                let numbers = &self.state.layout.numbers;
                list.extend(
                    self.get(a)
                        .each()
                        .map(|square| i64::from(numbers[usize::from(square)])),
                );
            }
            Code::Trail => self.trail(program, op, list),
            Code::Values => {
                let values = self.found(a).values();
                list.extend(values.filter(|&value| op.extra == 0 || value != NO_NUMBER));
            }
            Code::Pile => {
                let is_there = self.in_pile(program, op.extra);
                let cards = self.state.piles.iter().filter(|held| is_there(held));
                cards.for_each(|held| list.push(held.number.into()));
            }
            Code::Seen => self.seen(program, program.views[op.extra as usize], list),
            Code::CopyList => list.extend(self.list(a)),
            _ if let Some(small) = small_numbers(self.list(a)) => {
                small.each().for_each(|number| list.push(number.into()));
            }
            _ => {
                list.extend(self.list(a));
                list.sort_unstable();
                list.dedup();
                if op.code == Code::Choosable {
                    list.retain(|number| *number != NO_NUMBER);
                    if list
                        .iter()
                        .any(|number| !(0..=CARD_NUMBER.into()).contains(number))
                    {
                        self.trap();
                    }
                }
            }
        }
    }

    fn seen(&mut self, program: &Fitted<W>, view: View, list: &mut Vec<i64>) {
        let viewer = match view.viewer {
            Viewer::Rules => None,
            Viewer::Mover => Some(self.state.flow.to_move),
            Viewer::Seat(seat) => Some(seat),
        };
        let shown = |number: u16, is_secret| if is_secret { NO_NUMBER } else { number.into() };
        let Some(pile) = view.pile else {
            let removed = self.state.memory.removed.iter();
            return list.extend(
                removed.map(|(_, card)| shown(card.number, card.face_down && viewer.is_some())),
            );
        };
        let is_there = self.in_pile(program, pile);
        let read = |held: &Held| {
            shown(
                held.number,
                viewer.is_some() && !held.is_seen(&self.rules, viewer),
            )
        };
        let mut cards = self.state.piles.iter().filter(|held| is_there(held));
        match view.is_top {
            true => list.extend(cards.next_back().map(read)),
            false => list.extend(cards.map(read)),
        }
    }

    /// A bit for each seat whose pile is meant.
    #[inline(always)]
    fn keepers(&mut self, pile: &PileUse) -> u16 {
        pile.keepers.unwrap_or_else(|| {
            let eval = self.eval(pile.seat);
            match pile.is_one {
                true => eval.place(pile.pile).seat.bit(),
                false => Seat::bits(eval.seats(pile.pile.whose)),
            }
        })
    }

    /// Tells whether a card is in a pile, and counts the work of asking that of them all.
    fn in_pile(&mut self, program: &Fitted<W>, pile: u32) -> impl Fn(&Held) -> bool + use<W> {
        let pile = &program.piles[pile as usize];
        let (index, keepers) = (pile.pile.pile as u16, self.keepers(pile));
        self.work += self.state.piles.len() as u64 / 8;
        move |held| (held.pile.pile == index) & (keepers >> (held.pile.seat.0 % 16) & 1 == 1)
    }

    /// The one pile that a card is taken from or added to.
    pub(super) fn place(&mut self, program: &Fitted<W>, pile: u32) -> Place {
        let pile = &program.piles[pile as usize];
        Place {
            pile: pile.pile.pile as u16,
            seat: Seat(self.keepers(pile).trailing_zeros() as u8),
        }
    }
}
