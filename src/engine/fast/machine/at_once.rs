//! Moves that all the players choose at once: each is sealed until the last is chosen.

use smallvec::SmallVec;

use super::Machine;
use crate::engine::Move;
use crate::engine::fast::fitted::Fitted;
use crate::engine::fast::word::Word;
use crate::limits::PLAYERS;
use crate::model::{Card, Seat};
use crate::rules::ir::{Action, Supply};

/// A sealed move, with the squares of the card that it handles and what they held when it was chosen.
struct Opened<W> {
    seat: Seat,
    mv: Move,
    squares: W,
    cards: [Option<Card>; 2],
}

fn sort_from(leader: Seat, sealed: &mut [(Seat, Move)]) {
    sealed.sort_by_key(|&(seat, _)| (seat < leader, seat));
}

impl<W: Word> Machine<W> {
    /// Whether the phase is played although the player whose turn it is has no move in it.
    pub(super) fn others_choose_in(&mut self, program: &Fitted<W>, phase: usize) -> bool {
        let do_choose = self.rules.wholly_at_once(phase).is_some_and(|phase| {
            (self.state.flow.playing()).any(|seat| self.has_moves_in(program, seat, phase))
        });
        self.has_lanes = false;
        do_choose
    }

    /// Plays a move if it is one to be sealed.
    pub(super) fn seals(&mut self, program: &Fitted<W>, mv: Move) -> bool {
        let phase = match mv.offer() {
            Some(offer) => self.rules.offers[offer].at_once,
            None => self.rules.wholly_at_once(self.state.flow.phase.into()),
        };
        let Some(phase) = phase else {
            self.state.memory.sealed.clear();
            return false;
        };
        let flow = &mut self.state.flow;
        let seat = flow.to_move;
        let leader = *flow.leader.get_or_insert(seat);
        flow.phase = phase as u16;
        flow.steps += 1;
        let offers = &self.rules.offers;
        let sealed = &mut self.state.memory.sealed;
        sealed.retain(|(_, mv)| {
            mv.offer()
                .is_some_and(|offer| offers[offer].at_once == Some(phase))
        });
        sealed.extend((mv != Move::FORCED_PASS).then_some((seat, mv)));
        for next in flow
            .round_from(leader)
            .skip_while(move |&other| other != seat)
            .skip(1)
        {
            let has_chosen = self
                .state
                .memory
                .sealed
                .iter()
                .any(|&(seat, _)| seat == next);
            if !has_chosen && self.has_moves_in(program, next, phase) {
                self.state.flow.to_move = next;
                return true;
            }
        }
        self.state.flow.leader = None;
        self.finishing = false;
        self.make_sealed_moves(program, leader);
        self.state.flow.to_move = leader;
        self.go_on(program, self.rules.phases[phase].otherwise);
        true
    }

    fn action(&self, mv: Move) -> Option<&Action> {
        mv.rule(&self.rules)
            .map(|rule| &self.rules.moves[rule].action)
    }

    fn open(&self, program: &Fitted<W>, seat: Seat, mv: Move) -> Opened<W> {
        let handles_a_card = matches!(
            self.action(mv),
            Some(Action::Go { .. } | Action::Put { .. } | Action::Flip { .. })
        );
        let ends = each!([mv.from, mv.to], |square| square.filter(|_| handles_a_card));
        Opened {
            seat,
            mv,
            squares: ends
                .iter()
                .flatten()
                .fold(W::NONE, |all, square| all | W::bit(square.0)),
            cards: each!([ends[0], ends[1]], |square| square
                .and_then(|square| self.card(program, square.0))),
        }
    }

    fn make_sealed_moves(&mut self, program: &Fitted<W>, leader: Seat) {
        sort_from(leader, &mut self.state.memory.sealed);
        let sealed = self.state.memory.sealed.iter();
        let opened: SmallVec<[_; PLAYERS]> = sealed
            .map(|&(seat, mv)| self.open(program, seat, mv))
            .collect();
        self.state.memory.sealed.clear();
        // What a move picks is found when it is made, and an earlier one may have changed that.
        if opened
            .iter()
            .skip(1)
            .any(|each| matches!(self.action(each.mv), Some(Action::PickCombination(_))))
        {
            return self.trap();
        }
        let mut of_leader = (None, None);
        for each in &opened {
            self.state.flow.to_move = each.seat;
            let clashes =
                |other: &Opened<W>| other.seat != each.seat && (other.squares & each.squares).any();
            if opened.iter().any(clashes) || !self.is_still_possible(program, each) {
                self.state.flow.acted = true;
            } else {
                self.make(program, each.mv);
            }
            if self.state.flow.redealt {
                return;
            }
            if each.seat == leader {
                of_leader = (self.state.flow.it, self.state.memory.last_move);
            }
        }
        self.state.flow.it = of_leader.0.filter(|it| self.card(program, it.0).is_some());
        self.state.memory.last_move = of_leader.1;
    }

    /// Whether the moves before it have left its squares and its card alone.
    fn is_still_possible(&mut self, program: &Fitted<W>, opened: &Opened<W>) -> bool {
        if let Some(&Action::Put {
            ref supply, chosen, ..
        }) = self.action(opened.mv)
            && let Supply::Pile(pile) = supply.value
        {
            let place = self.eval(opened.seat).place(pile);
            if !self
                .state
                .pile(place)
                .any(|held| !chosen || held.number as i16 == opened.mv.number)
            {
                return false;
            }
        }
        self.open(program, opened.seat, opened.mv).cards == opened.cards
    }
}
