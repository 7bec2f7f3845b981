//! The players lay out their own cards, in the middle of the deal.

use std::ops::ControlFlow::Break;

use super::Play;
use super::faults::EffectFault;
use crate::diagnostic::Diagnostic;
use crate::engine::State;
use crate::engine::eval::Combinations;
use crate::engine::moves::Move;
use crate::engine::state::Place;
use crate::model::{Count, Seat};
use crate::rules::Rules;
use crate::rules::ir::{Action, Arranging, Arrival};

impl State {
    pub fn is_arranging(&self, rules: &Rules) -> bool {
        (rules.arranging.as_ref())
            .is_some_and(|arranging| arranging.phase == usize::from(self.flow.phase))
    }
}

impl Play<'_> {
    pub(super) fn refuse_cards_without_room(&mut self, arranging: &Arranging) {
        let moves = &self.rules.moves;
        let laying = &moves[moves.len() - arranging.piles.len()..];
        for (rule, &pile) in laying.iter().zip(&arranging.piles) {
            let Action::Put { squares, .. } = &rule.action else {
                continue;
            };
            for seat in self.state.flow.playing() {
                let cards = self
                    .state
                    .pile(Place {
                        pile: pile as u16,
                        seat,
                    })
                    .count();
                let room = self
                    .eval()
                    .asking(seat)
                    .landing(Arrival::To, &squares.value)
                    .len();
                if cards > room {
                    let title = EffectFault::DealDoesNotFit {
                        cards: Count::Cards { count: cards },
                        squares: Count::Squares { count: room },
                    };
                    self.context.fail(Diagnostic::error(title).at(&rule.span));
                }
            }
        }
    }

    /// The first seat from `from` on that has a card to lay, and a square for it.
    pub(super) fn next_to_arrange(&mut self, from: Seat) -> Option<Seat> {
        let phase = self.rules.arranging.as_ref()?.phase;
        (self.state.flow.round_from(from)).find(|&seat| self.has_moves_in(seat, phase))
    }

    /// False if the deal has left nothing to arrange.
    pub fn begin_arranging(&mut self) -> bool {
        let seat = self.next_to_arrange(self.state.flow.to_move);
        if let (Some(seat), Some(arranging)) = (seat, &self.rules.arranging) {
            self.state.flow.clear_turn();
            self.state.flow.phase = arranging.phase as u16;
            self.hand_to(seat);
        }
        seat.is_some()
    }

    pub(super) fn arrange(&mut self, mv: Move) {
        self.lay_out(mv);
        let flow = &self.state.flow;
        let alternates = self
            .rules
            .arranging
            .as_ref()
            .is_some_and(|arranging| arranging.alternates);
        self.go_on_arranging(if alternates {
            flow.after(flow.to_move)
        } else {
            flow.to_move
        });
    }

    pub fn go_on_arranging(&mut self, from: Seat) {
        if let Some(seat) = self.next_to_arrange(from) {
            return self.hand_to(seat);
        }
        self.finish_deal();
        self.leave_arranging();
        if self.state.flow.redealt {
            self.close_turn();
        } else {
            self.begin_game();
        }
    }

    fn leave_arranging(&mut self) {
        let flow = &mut self.state.flow;
        flow.phase = 0;
        let first = flow.round_from(flow.first).next().unwrap_or(flow.first);
        self.hand_to(first);
    }

    fn lay_out(&mut self, mv: Move) {
        self.make(mv, Combinations::new());
        self.state.flow.acted = false;
        self.state.flow.it = None;
        self.state.memory.last_move = None;
    }

    /// Cards for which the others have left no square stay out of the game.
    pub(super) fn finish_deal(&mut self) {
        let rules = self.rules;
        if let Some(arranging) = &rules.arranging {
            self.state
                .piles
                .retain(|held| !arranging.piles.contains(&held.pile.pile.into()));
            self.deal_by(&rules.deal[arranging.after..]);
        }
    }

    /// Lays every waiting card on the first square that takes it, and finishes the deal.
    pub fn arrange_anyhow(&mut self) {
        let rules = self.rules;
        let (Some(arranging), Some(_)) = (&rules.arranging, self.next_to_arrange(Seat::default()))
        else {
            return;
        };
        while let Some(seat) = self.next_to_arrange(Seat::default()) {
            self.hand_to(seat);
            let mut first = Move::FORCED_PASS;
            let _ = self
                .eval()
                .choice(&rules.phases[arranging.phase].choice, &mut |mv| {
                    first = mv;
                    Break(())
                });
            self.lay_out(first);
        }
        self.finish_deal();
        self.leave_arranging();
    }
}
