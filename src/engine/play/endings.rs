//! Asks, after each turn, whether the game is over.

use super::Play;
use crate::model::Seat;
use crate::rules::ir::{Num, Verdict};

fn bits(seats: impl Iterator<Item = Seat>) -> u16 {
    seats.fold(0, |bits, seat| bits | 1 << seat.0)
}

impl Play<'_> {
    pub fn ask_endings(&mut self) {
        let mut index = 0;
        while let Some(ending) = self.rules.endings.get(index) {
            let met = bits(self.state.flow.playing().filter(|&seat| self.eval().asking(seat).holds(&ending.when)));
            if met != 0 {
                self.apply_ending(index, met);
            }
            self.context.blame(&ending.span);
            if self.state.is_over() {
                return;
            }
            // With a player gone, an earlier ending may now apply to the next.
            index = if met == 0 { index + 1 } else { 0 };
        }
    }

    /// `met` has a bit for each seat of which the ending's condition is true.
    pub fn apply_ending(&mut self, index: usize, met: u16) {
        let (ending, playing) = (Some(index), self.state.flow.playing_bits());
        match &self.rules.endings[index].verdict {
            Verdict::Win => self.state.flow.conclude(ending, met, false),
            Verdict::Lose => self.state.flow.conclude_against(ending, met),
            Verdict::Draw => self.state.flow.conclude(ending, playing, true),
            Verdict::Ranking(measures) => {
                let best =
                    measures.iter().fold(playing, |tied, (measure, highest)| self.best_by(measure, *highest, tied));
                self.state.flow.conclude(ending, best, false);
            }
            Verdict::Eliminate(effects) => {
                for seat in self.state.flow.playing().filter(|seat| met >> seat.0 & 1 == 1) {
                    self.seat = seat;
                    self.tell_elimination(index);
                    self.effects(effects);
                }
                self.put_out(ending, met);
            }
        }
    }

    fn best_by(&mut self, measure: &Num, highest: bool, tied: u16) -> u16 {
        let (mut best, mut leaders) = (i128::MIN, 0);
        for seat in self.state.flow.playing().filter(|seat| tied >> seat.0 & 1 == 1) {
            let value = i128::from(self.eval().asking(seat).number(measure)) * if highest { 1 } else { -1 };
            if value > best {
                (best, leaders) = (value, 0);
            }
            leaders |= u16::from(value == best) << seat.0;
        }
        leaders
    }

    /// Takes seats out of the game, which ends if fewer than two are left.
    fn put_out(&mut self, ending: Option<usize>, seats: u16) {
        let flow = &mut self.state.flow;
        if (flow.playing_bits() & !seats).count_ones() < 2 {
            return flow.conclude_against(ending, seats);
        }
        flow.out |= seats;
        if !flow.is_playing(flow.to_move) {
            let next = flow.after(flow.to_move);
            flow.round_over |= next < flow.to_move;
            flow.to_move = next;
        }
    }

    pub fn resign(&mut self, seat: Seat) {
        let was_to_move = self.state.flow.to_move == seat;
        self.put_out(None, 1 << seat.0);
        if was_to_move && !self.state.is_over() {
            (self.state.flow.phase, self.state.flow.steps) = (0, 0);
            self.begin_turn();
        }
    }
}
