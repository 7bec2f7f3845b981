//! Makes a move: its action, its effects, and whatever then follows in the turn.

mod arranging;
mod at_once;
mod cards;
mod dealing;
mod effects;
mod endings;
mod events;
mod faults;
#[cfg(test)]
mod narration_tests;
mod narrator;
mod opening;
mod piles;
mod recall;
mod rehearsal;
mod report;
mod showing;
mod turn_end;

pub(crate) use self::events::Event;
pub(super) use self::report::Narrator;
pub(crate) use self::report::Report;
use super::State;
use super::eval::{Combinations, Context, Eval};
use super::faults::TurnFault;
use super::moves::{Move, Underway, act};
use crate::limits::STEPS_IN_A_TURN;
use crate::model::{Card, Seat, Square};
use crate::rules::ir::{Action, Supply};
use crate::rules::{Rules, too_many_steps};

/// Changes a state by the rules. After a fault in the context, the state is of no use.
pub(super) struct Play<'a> {
    pub rules: &'a Rules,
    pub state: &'a mut State,
    pub context: &'a mut Context,
    pub narrator: Option<&'a mut Narrator>,
    /// The move is one of a real game, so what each seat sees is noted for its bot.
    pub is_watched: bool,
    /// The player whose effects are running.
    pub seat: Seat,
    pub underway: Underway,
    pub picked: Combinations,
    dealing: bool,
    /// Only what hangs on `round_over` is being run.
    catching_up: bool,
    /// `finish the turn` has been met.
    pub finishing: bool,
    /// As in [`Eval`], for a rehearsal.
    blind: Option<Seat>,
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
            is_watched: false,
            seat,
            underway,
            picked,
            dealing: false,
            catching_up: false,
            finishing: false,
            blind: None,
        }
    }

    pub fn eval(&mut self) -> Eval<'_> {
        Eval {
            seat: self.seat,
            underway: self.underway,
            picked: &self.picked,
            blind: self.blind,
            ..Eval::new(self.rules, self.state, self.context)
        }
    }

    /// Plays a legal move, and goes on to the point at which somebody has to choose again.
    pub fn play(&mut self, mv: Move) {
        if self.state.is_arranging(self.rules) {
            return self.arrange(mv);
        }
        if let Some(phase) = self.phase_at_once(mv) {
            return self.seal(mv, phase);
        }
        self.state.memory.sealed.clear();
        let next = self.step(mv);
        self.go_on(next, mv);
    }

    /// Makes a move as a step of the turn, and gives the phase that it leads to.
    fn step(&mut self, mv: Move) -> Option<usize> {
        self.state.flow.steps += 1;
        let picked = self.picked_by(mv);
        self.make(mv, picked);
        self.rules.offers[mv.offer()?].next
    }

    fn picked_by(&mut self, mv: Move) -> Combinations {
        mv.rule(self.rules)
            .map(|rule| self.eval().picked_by(rule, mv))
            .unwrap_or_default()
    }

    /// A move's action and its effects.
    fn make(&mut self, mv: Move, picked: Combinations) {
        let rules = self.rules;
        let offer = mv.offer().map(|offer| &rules.offers[offer]);
        let passed = mv.offer().is_none_or(|offer| rules.is_pass(offer));
        if passed {
            self.state.flow.it = None;
            self.tell_pass(offer.is_none());
        }
        if let Some((offer, rule)) = offer.and_then(|offer| Some((offer, offer.rule?))) {
            let mut eval = self.eval();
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
    }

    /// The first phase from `next` on in which somebody has a move.
    fn phase_with_moves(&mut self, next: Option<usize>) -> Option<usize> {
        let phases = &self.rules.phases;
        let next = next.filter(|_| !self.finishing);
        std::iter::successors(next, |&phase| phases[phase].otherwise).find(|&phase| {
            self.eval().has_moves(&phases[phase].choice) || self.others_choose_in(phase)
        })
    }

    /// Goes on from the move `made` to the next choice, in this turn or the next.
    fn go_on(&mut self, next: Option<usize>, made: Move) {
        let Some(phase) = self.phase_with_moves(next) else {
            return self.end_turn(!self.state.flow.acted);
        };
        self.state.flow.phase = phase as u16;
        if self.state.flow.steps >= STEPS_IN_A_TURN {
            self.fail_endless(made);
        }
    }

    fn fail_endless(&mut self, made: Move) {
        self.context
            .fail(too_many_steps().hint(TurnFault::EndlessRepeatHint));
        made.offer()
            .inspect(|&offer| self.context.blame(&self.rules.offers[offer].span));
    }

    fn act(&mut self, rule: usize) {
        let action = &self.rules.moves[rule].action;
        let mut knowing = match action {
            Action::Put { chosen: true, .. } => self.seat.bit(),
            _ => 0,
        };
        if let Action::Put {
            supply,
            chosen,
            facing,
            ..
        } = action
            && let Supply::Pile(pile) = supply.value
        {
            let place = self.eval().place(pile);
            let mut held = self.take_from(place, chosen.then_some(self.underway.card.number));
            if let Some(held) = held.as_mut().filter(|_| *chosen) {
                self.note_choice(held, if facing.down { 0 } else { u16::MAX });
            }
            knowing |= held.map_or(0, |held| held.recalled_by.0);
        }
        if self.is_watched {
            self.note_action(action, knowing);
        }
        if let Some((square, card)) = act(
            &self.rules.setup,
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
