//! The effects that are not run in the interpreter's own loop.

use smallvec::SmallVec;

use super::Machine;
use crate::engine::fast::fitted::Fitted;
use crate::engine::fast::program::*;
use crate::engine::fast::word::Word;
use crate::engine::play::Play;
use crate::model::{Chance, Seat};
use crate::rules::ir::{NO_NUMBER, Order};

impl<W: Word> Machine<W> {
    #[inline(never)]
    pub(super) fn effect(&mut self, program: &Fitted<W>, op: &Op) {
        let [a, b, ..] = op.args;
        let extra = op.extra as usize;
        match op.code {
            Code::Take => {
                let (place, wanted) = (self.place(program, op.extra), self.number(a));
                let piles = &mut self.state.piles;
                let is_wanted = |number: u16| wanted == NO_NUMBER || wanted == i64::from(number);
                let index = piles
                    .iter()
                    .rposition(|held| held.pile == place && is_wanted(held.number));
                index.map(|index| piles.remove(index));
                self.work += piles.len() as u64 / 16;
            }
            Code::SetNamed => {
                self.state.flow.named[extra] =
                    Some(self.number(a) as i16).filter(|named| *named >= 0)
            }
            Code::Flip => {
                let hidden = self.get(HIDDEN);
                self.turn_over(self.get(a) & if extra == 1 { !hidden } else { hidden });
            }
            Code::RenumberEach => {
                for (index, square) in self.get(a).each().enumerate() {
                    let number = self.list(b).get(index).copied().unwrap_or(NO_NUMBER);
                    self.renumber(program, W::bit(square), number);
                }
            }
            Code::Fill => {
                let back = program.layings[extra].back;
                (self.get(a).each())
                    .for_each(|square| self.lay_if_card(program, square, self.number(b), back));
            }
            Code::Place => self.place_cards(program, self.get(a), b, program.layings[extra]),
            Code::Roll => {
                let faces = &self.lists[usize::from(a)];
                let face = (!faces.is_empty()).then(|| faces[self.state.chance.below(faces.len())]);
                self.state.counters[extra] = face.unwrap_or(NO_NUMBER);
            }
            Code::Cue => self.cue(program.cues[extra], self.number(a)),
            Code::Errand => self.run_errand(program, op),
            code => unreachable!("{code:?} is no effect"),
        }
    }

    fn lay_if_card(&mut self, program: &Fitted<W>, square: u8, number: i64, back: Back) {
        if let Ok(number) = u16::try_from(self.valid(number)) {
            self.lay(program, square, number, back);
        }
        self.work += 2;
    }

    #[inline(never)]
    fn place_cards(&mut self, program: &Fitted<W>, squares: W, numbers: Reg, laying: Laying) {
        let mut targets: SmallVec<[u8; 256]> = squares.each().collect();
        let mut numbers: SmallVec<[i64; 32]> = self.list(numbers).iter().copied().collect();
        if laying.order != Order::AsListed {
            self.state.chance.shuffle(&mut numbers);
        }
        if laying.order == Order::Scattered {
            self.state.chance.shuffle(&mut targets);
        }
        self.work += (targets.len() + numbers.len()) as u64;
        for (&square, &number) in targets.iter().zip(&numbers) {
            self.lay_if_card(program, square, number, laying.back);
        }
    }

    /// `foreseen` is a seat, or -1.
    fn cue(&mut self, cue: Cue, foreseen: i64) {
        let flow = &mut self.state.flow;
        let foreseen = u8::try_from(foreseen).ok().map(Seat);
        match cue {
            Cue::Again(seat) => flow.again = Some(seat),
            Cue::FinishTurn => self.finishing = true,
            Cue::BreakQuiet => flow.card_left = true,
            Cue::Stage(seat) => {
                flow.to_move = seat;
                self.state.chance = Chance::new(0);
            }
            Cue::Acted => flow.acted = true,
            Cue::Foresee => flow.closing = Some(false),
            Cue::Close => {
                flow.closing = Some(flow.is_last(flow.to_move) && foreseen != Some(flow.to_move))
            }
            Cue::Closed => {
                let round_over = flow.closing.take() == Some(true);
                flow.again_opens = self.rules.timing.may_prolong_round
                    && round_over
                    && flow.again.is_some()
                    && flow.again != foreseen;
            }
        }
    }

    #[inline(never)]
    fn run_errand(&mut self, program: &Fitted<W>, op: &Op) {
        let errand = &program.errands[op.extra as usize];
        if !self.spend(8) {
            return;
        }
        self.errand.kind = (errand.effect)(Given {
            number: self.number(op.args[0]),
            squares: self.get(op.args[1]).squares(),
            list: self.list(op.args[2]),
        });
        let moves_cards = errand.writes & part::CARDS != 0;
        if moves_cards {
            self.store();
        }
        let mut play = Play::new(&self.rules, &mut self.state, &mut self.context);
        play.seat = errand.seat;
        play.underway.at = self.whereabouts;
        play.effect(&self.errand);
        self.whereabouts = play.underway.at;
        self.finishing |= play.finishing;
        drop(play);
        self.settle();
        if moves_cards {
            // The lanes are the caller's, if this is only supposed.
            let has_lanes = self.has_lanes;
            self.load(program);
            self.has_lanes = has_lanes;
        }
    }
}
