//! Moves that all the players choose at once: each is sealed until the last is chosen.

use super::Play;
use super::events::Event;
use super::report::Disclosure;
use crate::engine::eval::Combinations;
use crate::engine::moves::Move;
use crate::engine::notation::legal_text;
use crate::model::{Layout, Seat, Squares};
use crate::rules::Rules;
use crate::rules::ir::{Action, Supply};

/// A sealed move with all that was true of it when it was chosen.
struct Opened {
    seat: Seat,
    mv: Move,
    picked: Combinations,
    /// Empty unless the move is narrated.
    text: String,
    /// The squares of the card that it moves, lays or turns.
    squares: Squares,
}

impl Rules {
    /// The phase in which the others choose, if all the moves of this one are chosen at once.
    pub(in crate::engine) fn wholly_at_once(&self, phase: usize) -> Option<usize> {
        let offers = self
            .timing
            .seals
            .then(|| self.phases[phase].choice.offers())?;
        let mut phases = offers.into_iter().map(|offer| self.offers[offer].at_once);
        let first = phases.next()?;
        first.filter(|_| phases.all(|other| other == first))
    }
}

impl Play<'_> {
    /// The phase in which the others choose, if this move is to be sealed.
    pub(super) fn phase_at_once(&self, mv: Move) -> Option<usize> {
        match mv.offer() {
            Some(offer) => self.rules.offers[offer].at_once,
            None => self.rules.wholly_at_once(self.state.flow.phase.into()),
        }
    }

    /// Whether the phase is played although the player whose turn it is has no move in it.
    pub(super) fn others_choose_in(&mut self, phase: usize) -> bool {
        self.rules.wholly_at_once(phase).is_some_and(|phase| {
            (self.state.flow.playing()).any(|seat| self.has_moves_in(seat, phase))
        })
    }

    pub(super) fn has_moves_in(&mut self, seat: Seat, phase: usize) -> bool {
        let choice = &self.rules.phases[phase].choice;
        let to_move = std::mem::replace(&mut self.state.flow.to_move, seat);
        let has_moves = self.eval().asking(seat).has_moves(choice);
        self.state.flow.to_move = to_move;
        has_moves
    }

    pub(super) fn hand_to(&mut self, seat: Seat) {
        self.state.flow.to_move = seat;
        self.seat = seat;
    }

    pub(super) fn seal(&mut self, mv: Move, phase: usize) {
        let offers = &self.rules.offers;
        let flow = &mut self.state.flow;
        let seat = flow.to_move;
        let leader = *flow.leader.get_or_insert(seat);
        flow.phase = phase as u16;
        flow.steps += 1;
        let later = flow
            .round_from(leader)
            .skip_while(move |&other| other != seat)
            .skip(1);
        // A bot's guess at the position has the later seats' moves in it already.
        let sealed = &mut self.state.memory.sealed;
        sealed.retain(|(_, mv)| {
            mv.offer()
                .is_some_and(|offer| offers[offer].at_once == Some(phase))
        });
        if mv == Move::FORCED_PASS {
            self.tell_pass(true);
        } else {
            sealed.push((seat, mv));
            self.tell(0, |_| Event::Sealed { seat });
            self.narrator
                .iter_mut()
                .for_each(|narrator| narrator.report.is_sealed = true);
        }
        for next in later {
            let has_chosen = self
                .state
                .memory
                .sealed
                .iter()
                .any(|&(seat, _)| seat == next);
            if !has_chosen && self.has_moves_in(next, phase) {
                return self.hand_to(next);
            }
        }
        self.state.flow.leader = None;
        self.make_sealed_moves(leader);
        self.hand_to(leader);
        self.go_on(self.rules.phases[phase].otherwise, mv);
    }

    /// Puts the sealed moves back into their players' hands.
    pub(super) fn unseal(&mut self) {
        self.state.memory.sealed.clear();
        if let Some(leader) = self.state.flow.leader.take() {
            self.hand_to(leader);
        }
    }

    fn make_sealed_moves(&mut self, leader: Seat) {
        let mut sealed = std::mem::take(&mut self.state.memory.sealed);
        sealed.sort_by_key(|&(seat, _)| (seat < leader, seat));
        let opened: Vec<_> = sealed
            .into_iter()
            .map(|(seat, mv)| self.open(seat, mv))
            .collect();
        let before = self.state.layout.clone();
        let mut of_leader = (None, None);
        for each in &opened {
            if self.state.flow.redealt {
                break;
            }
            self.hand_to(each.seat);
            let clashes =
                |other: &Opened| other.seat != each.seat && other.squares.meets(each.squares);
            let lapses = opened.iter().any(clashes) || !self.is_still_possible(each, &before);
            self.reveal(each, lapses);
            if each.seat == leader {
                of_leader = (self.state.flow.it, self.state.memory.last_move);
            }
        }
        if !self.state.flow.redealt {
            let (it, last_move) = of_leader;
            self.state.flow.it = it.filter(|&square| self.state.layout.occupied.contains(square));
            self.state.memory.last_move = last_move;
        }
    }

    fn open(&mut self, seat: Seat, mv: Move) -> Opened {
        self.hand_to(seat);
        let action = mv
            .rule(self.rules)
            .map(|rule| &self.rules.moves[rule].action);
        let handles_a_card = matches!(
            action,
            Some(Action::Go { .. } | Action::Put { .. } | Action::Flip { .. })
        );
        let text = self
            .narrator
            .is_some()
            .then(|| legal_text(self.rules, self.state, mv));
        Opened {
            seat,
            mv,
            picked: self.picked_by(mv),
            text: text.unwrap_or_default(),
            squares: mv
                .from
                .into_iter()
                .chain(mv.to)
                .filter(|_| handles_a_card)
                .collect(),
        }
    }

    /// Whether the moves before it have left its squares and its card alone.
    fn is_still_possible(&mut self, opened: &Opened, before: &Layout) -> bool {
        let action = opened
            .mv
            .rule(self.rules)
            .map(|rule| &self.rules.moves[rule].action);
        if let Some(Action::Put { supply, chosen, .. }) = action
            && let Supply::Pile(pile) = supply.value
        {
            let place = self.eval().place(pile);
            let mut cards = self.state.pile(place);
            if !cards.any(|held| !chosen || held.number as i16 == opened.mv.number) {
                return false;
            }
        }
        (opened.squares.into_iter())
            .all(|square| before.card(square) == self.state.layout.card(square))
    }

    fn reveal(&mut self, opened: &Opened, lapses: bool) {
        let Opened { seat, mv, .. } = *opened;
        let told = self
            .narrator
            .as_ref()
            .map_or(0, |narrator| narrator.report.events.len());
        if lapses {
            // The number of a card that was never laid stays its owner's secret.
            self.disclose_all(Disclosure::Secret);
            self.state.flow.acted = true;
        } else {
            self.make(mv, opened.picked.clone());
        }
        let rule = mv.rule(self.rules).map(|rule| &self.rules.moves[rule]);
        let (Some(narrator), Some(rule)) = (&mut self.narrator, rule) else {
            return;
        };
        let names_a_number = matches!(
            rule.action,
            Action::PickNumber(_) | Action::Put { chosen: true, .. }
        );
        let is_secret = names_a_number && narrator.disclosure == Disclosure::Secret;
        let text = if is_secret {
            format!("{} ?", rule.name)
        } else {
            opened.text.clone()
        };
        let event = Event::Revealed {
            seat,
            choice: text,
            lapses,
        };
        // It says more than the event of a move that touches no square.
        match narrator.report.events.get_mut(told) {
            Some(played @ Event::Played { .. }) => *played = event,
            _ => narrator.insert(told, event),
        }
        narrator.chosen.clear();
        self.disclose_all(Disclosure::NeverSecret);
    }
}
