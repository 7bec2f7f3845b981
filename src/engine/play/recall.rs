//! Notes which seats saw a card before it went out of their sight, for as long as they can follow it.
//! Only bots go by this, so it is done only in a real game.

use super::Play;
use crate::engine::State;
use crate::engine::state::{Aside, Held};
use crate::model::{Card, Square};
use crate::rules::ir::{Action, Arrival, Landing};

impl State {
    /// A bit for each seat that recalls the face-down card on a square.
    pub(in crate::engine) fn recalling(&self, square: Square) -> u16 {
        let found = self.memory.recalled.0.iter().find(|(at, _)| *at == square);
        found.map_or(0, |&(_, seats)| seats)
    }

    /// A card without whereabouts has left the board, or been mixed with others.
    pub(super) fn follow_recalled(&mut self, whereabouts: impl Fn(Square) -> Option<Square>) {
        let follow = |(at, _): &mut (Square, u16)| whereabouts(*at).map(|to| *at = to).is_some();
        self.memory.recalled.0.retain_mut(follow);
    }
}

impl Play<'_> {
    /// Nothing of a deal is seen.
    fn is_in_sight(&self) -> bool {
        self.is_watched && !self.dealing
    }

    /// The seats that know the card of a square, beyond those that it is shown to.
    pub(super) fn knowing(&self, square: Square, card: Card) -> u16 {
        match card.face_down {
            _ if !self.is_in_sight() => 0,
            true => self.state.recalling(square),
            false => u16::MAX,
        }
    }

    /// From now on, just these seats recall the card on the square.
    pub(super) fn recall(&mut self, square: Square, seats: u16) {
        let is_kept = seats != 0 && self.is_in_sight();
        let recalled = &mut self.state.memory.recalled.0;
        recalled.retain(|&(at, _)| at != square);
        recalled.extend(is_kept.then_some((square, seats)));
    }

    /// Comes just before the action. `knowing` are the seats that know a card that it lays.
    pub(super) fn note_action(&mut self, action: &Action, knowing: u16) {
        let (origin, target) = (self.underway.origin, self.underway.target);
        match (action, target) {
            (Action::Go { landing, .. }, _) => {
                let displaced = match landing {
                    Landing::On(Arrival::Attacking, _) => return,
                    Landing::On(Arrival::Swapping, _) => origin,
                    _ => None,
                };
                self.state.follow_recalled(|at| match Some(at) {
                    at if at == origin => target,
                    at if at == target => displaced,
                    at => at,
                });
            }
            (Action::Put { facing, .. }, Some(at)) if facing.down => self.recall(at, knowing),
            (Action::Flip { down: true, .. }, Some(at))
                if self.state.layout.face_down.contains(at) => {}
            (Action::Flip { down: true, .. }, Some(at)) => self.recall(at, u16::MAX),
            (Action::Put { .. } | Action::Flip { .. }, Some(at)) => self.recall(at, 0),
            _ => {}
        }
    }

    /// A card that is leaving its pile is recalled by all who saw it there.
    pub(super) fn as_last_seen(&self, mut held: Held) -> Held {
        if self.is_in_sight() {
            held.recalled_by.0 |= held.seers(self.rules);
        }
        held
    }

    /// A card has been taken from its pile by its number. Those who see neither the pile nor, as
    /// `seen_by` do, where it goes cannot tell which it was, so they lose track of all. The rest
    /// cannot tell it from its twins.
    pub(super) fn note_choice(&mut self, taken: &mut Held, seen_by: u16) {
        if !self.is_watched {
            return;
        }
        let unmarked = Held {
            watchers: 0,
            ..*taken
        };
        let knowing = seen_by | unmarked.seers(self.rules);
        taken.recalled_by = Aside(if self.dealing { 0 } else { knowing });
        for held in (self.state.piles.iter_mut()).filter(|held| held.pile == taken.pile) {
            held.recalled_by.0 &= if held.number == taken.number {
                0
            } else {
                knowing
            };
        }
    }
}
