//! Makes a move: its action, its effects, and whatever then follows in the turn.

mod cards;
mod effects;
mod endings;
mod events;
mod faults;
#[cfg(test)]
mod narration_tests;
mod narrator;
mod opening;
mod piles;
mod report;
mod turn_end;

pub(crate) use self::events::Event;
pub(super) use self::report::Narrator;
pub(crate) use self::report::Report;
use super::State;
use super::eval::{Combinations, Context, Eval};
use super::faults::TurnFault;
use super::moves::{Move, Underway, act};
use crate::diagnostic::Diagnostic;
use crate::limits::STEPS_IN_A_TURN;
use crate::model::{Card, Layout, Seat, Square};
use crate::rules::ir::{Action, Supply};
use crate::rules::{Rules, too_many_steps};

/// Changes a state by the rules. After a fault in the context, the state is of no use.
pub(super) struct Play<'a> {
    pub rules: &'a Rules,
    pub state: &'a mut State,
    pub context: &'a mut Context,
    pub narrator: Option<&'a mut Narrator>,
    /// The player whose effects are running.
    pub seat: Seat,
    pub underway: Underway,
    pub picked: Combinations,
    dealing: bool,
    /// Only what hangs on `round_over` is being run.
    catching_up: bool,
    /// `finish the turn` has been met.
    pub finishing: bool,
}

impl<'a> Play<'a> {
    pub fn new(rules: &'a Rules, state: &'a mut State, context: &'a mut Context) -> Self {
        let seat = state.flow.to_move;
        let underway = Underway::default();
        let picked = Combinations::new();
        Self {
            rules,
            state,
            context,
            narrator: None,
            seat,
            underway,
            picked,
            dealing: false,
            catching_up: false,
            finishing: false,
        }
    }

    pub fn eval(&mut self) -> Eval<'_> {
        Eval {
            seat: self.seat,
            underway: self.underway,
            picked: &self.picked,
            ..Eval::new(self.rules, self.state, self.context)
        }
    }

    /// Runs the deal on an empty table. A given layout then takes the place of the dealt one.
    pub fn deal(&mut self, layout: Option<Layout>) {
        self.dealing = true;
        self.effects(&self.rules.deal);
        self.dealing = false;
        self.state.flow.card_left = false;
        if let Some(layout) = layout {
            self.state.layout = layout;
        }
        self.refuse_absent_owners();
        self.remember_position();
        self.begin_turn();
    }

    pub fn refuse_absent_owners(&mut self) {
        let mut absent = Seat::all(crate::limits::PLAYERS).skip(self.rules.setup.players);
        if let Some(seat) = absent.find(|seat| !self.state.layout.owned[seat.index()].is_empty()) {
            self.context.fail(
                Diagnostic::error(TurnFault::AbsentOwner { seat }).hint(TurnFault::AbsentOwnerHint),
            );
        }
    }

    /// Plays a legal move, and goes on to the point at which somebody has to choose again.
    pub fn play(&mut self, mv: Move) {
        let rules = self.rules;
        let offer = mv.offer().map(|offer| &rules.offers[offer]);
        let passed = mv.offer().is_none_or(|offer| rules.is_pass(offer));
        self.state.flow.steps += 1;
        if passed {
            self.state.flow.it = None;
            self.tell_pass(offer.is_none());
        }
        if let Some((offer, rule)) = offer.and_then(|offer| Some((offer, offer.rule?))) {
            let mut eval = self.eval();
            let picked = eval.picked_by(rule, mv);
            eval.take_in_hand(rule, mv);
            self.underway = eval.underway;
            self.picked = picked;
            self.tell_move(rule, mv);
            self.act(rule);
            if let Some(choice) = offer.called {
                let is_number = matches!(rules.moves[rule].action, Action::PickNumber(_));
                self.state.flow.named[choice] = if is_number {
                    Some(mv.number)
                } else {
                    mv.to.map(|to| to.0.into())
                };
            }
            self.effects(&rules.moves[rule].effects);
        }
        self.state.flow.acted |= !passed;
        if rules.looks_back {
            self.state.memory.last_move = Some(self.underway);
        }
        self.underway = Underway::default();
        self.picked = Combinations::new();
        let mut next = offer
            .and_then(|offer| offer.next)
            .filter(|_| !self.finishing);
        while let Some(phase) = next {
            if self.eval().has_moves(&rules.phases[phase].choice) {
                self.state.flow.phase = phase as u16;
                if self.state.flow.steps >= STEPS_IN_A_TURN {
                    self.context
                        .fail(too_many_steps().hint(TurnFault::EndlessRepeatHint));
                    offer.inspect(|offer| self.context.blame(&offer.span));
                }
                return;
            }
            next = rules.phases[phase].otherwise;
        }
        self.end_turn(!self.state.flow.acted);
    }

    fn act(&mut self, rule: usize) {
        let action = &self.rules.moves[rule].action;
        if let Action::Put { supply, chosen, .. } = action
            && let Supply::Pile(pile) = supply.value
        {
            let place = self.eval().place(pile);
            self.take_from(place, chosen.then_some(self.underway.card.number));
        }
        if let Some((square, card)) = act(
            action,
            &mut self.state.layout,
            &mut self.underway,
            self.seat,
        ) {
            self.note_departure(square, card);
        }
        match action {
            Action::Go { .. } | Action::Put { .. } | Action::Flip { .. } => {
                self.state.flow.it = self.underway.at
            }
            _ => {}
        }
    }

    fn note_departure(&mut self, square: Square, card: Card) {
        self.state.flow.card_left = true;
        if self.rules.looks_back {
            self.state.memory.removed.push((square, card));
        }
    }
}
