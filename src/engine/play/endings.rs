//! Asks, after each turn, whether the game is over.

use smallvec::SmallVec;

use super::Play;
use crate::model::Seat;
use crate::rules::ir::{Num, Verdict};

impl Play<'_> {
    pub fn ask_endings(&mut self) {
        let mut index = 0;
        // A round ends once, so its end must not put out one player after another by the same rule.
        let mut has_seen_round_end: SmallVec<[usize; 4]> = SmallVec::new();
        while let Some(ending) = self.rules.endings.get(index) {
            let round_over = self.state.flow.round_over;
            self.state.flow.round_over &= !has_seen_round_end.contains(&index);
            let met = self.seats_that_meet(index);
            self.state.flow.round_over = round_over;
            if met != 0 {
                has_seen_round_end.extend(round_over.then_some(index));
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

    fn seats_that_meet(&mut self, ending: usize) -> u16 {
        let when = &self.rules.endings[ending].when;
        Seat::bits((self.state.flow.playing()).filter(|&seat| self.eval().asking(seat).holds(when)))
    }

    /// Applies one ending, if its condition is true of anybody.
    pub(super) fn try_ending(&mut self, index: usize) -> bool {
        let met = self.seats_that_meet(index);
        if met != 0 {
            self.apply_ending(index, met);
        }
        self.context.blame(&self.rules.endings[index].span);
        met != 0
    }

    /// `met` has a bit for each seat of which the ending's condition is true.
    pub fn apply_ending(&mut self, index: usize, met: u16) {
        let ending = Some(index);
        let playing = self.state.flow.playing_bits();
        let teams = &self.rules.setup.teams;
        match &self.rules.endings[index].verdict {
            Verdict::Win => self.state.flow.conclude_for(teams, ending, met, false),
            Verdict::Lose => {
                self.state
                    .flow
                    .conclude_without(teams, ending, teams.with_allies(met))
            }
            Verdict::Draw => self.state.flow.conclude_for(teams, ending, playing, true),
            Verdict::Ranking(measures) => {
                let best = measures.iter().fold(playing, |tied, (measure, highest)| {
                    self.best_by(measure, *highest, tied)
                });
                self.state.flow.conclude_for(teams, ending, best, false);
            }
            Verdict::Eliminate(effects) => {
                for seat in self
                    .state
                    .flow
                    .playing()
                    .filter(|seat| met >> seat.0 & 1 == 1)
                {
                    self.seat = seat;
                    self.tell_elimination(index);
                    self.effects(effects);
                }
                if self.put_out(ending, met) {
                    self.go_on_without();
                }
            }
        }
    }

    fn best_by(&mut self, measure: &Num, highest: bool, tied: u16) -> u16 {
        let mut best = i128::MIN;
        let mut leaders = 0;
        for seat in self
            .state
            .flow
            .playing()
            .filter(|seat| tied >> seat.0 & 1 == 1)
        {
            let value =
                i128::from(self.eval().asking(seat).number(measure)) * if highest { 1 } else { -1 };
            if value > best {
                best = value;
                leaders = 0;
            }
            leaders |= u16::from(value == best) << seat.0;
        }
        leaders
    }

    /// Takes seats out of the game. False if that ends it, as nobody is left to play against.
    fn put_out(&mut self, ending: Option<usize>, seats: u16) -> bool {
        let flow = &mut self.state.flow;
        let teams = &self.rules.setup.teams;
        if teams.among(flow.playing_bits() & !seats).count() <= usize::from(teams.are_rivals()) {
            flow.conclude_without(teams, ending, seats);
            return false;
        }
        flow.out |= seats;
        true
    }

    /// Finds who is next, now that somebody has left between two turns. True if that ends the
    /// round.
    fn go_on_without(&mut self) -> bool {
        let ends_round = self.state.flow.close_ranks();
        if ends_round {
            self.end_round_late();
        }
        if self.state.flow.card_left {
            self.state.flow.quiet_turns = 0;
        }
        // No position with more players can come again.
        self.state.memory.positions.clear();
        self.remember_position();
        ends_round
    }

    /// A player resigns for the whole team.
    pub fn resign(&mut self, seat: Seat) {
        let had_all_passed = self.state.flow.all_passed();
        let team = self.rules.setup.teams.of(seat);
        self.unseal();
        if !self.put_out(None, team) {
            return;
        }
        self.state.flow.resigned |= team;
        if self.state.is_arranging(self.rules) {
            return self.go_on_arranging(self.state.flow.to_move);
        }
        if self.state.is_playing(self.state.flow.to_move) {
            let positions = &mut self.state.memory.positions;
            if let Some(key) = positions.pop() {
                positions.clear();
                positions.push(key);
            }
            return;
        }
        // The turn is not counted, so the rules see the game as it stands after the one before.
        self.state.flow.abandon_turn();
        self.state.flow.turn_number -= 1;
        self.state.memory.removed.clear();
        if self.go_on_without() || self.state.flow.all_passed() && !had_all_passed {
            self.ask_endings();
        }
        self.next_turn();
    }
}
