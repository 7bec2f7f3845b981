//! Notes each reading of a secret, so that nothing is told which depends on one.
//!
//! Up to its first secret an evaluation runs alike in all the positions that a seat cannot tell
//! apart.
//! So whether it met a secret is itself no secret, and neither is anything that it found before.

use super::choices::SecretChoices;
use super::{Audience, Context, Eval, Trace};
use crate::diagnostic::{Diagnostic, messages};
use crate::engine::moves::{Numeral, Underway};
use crate::engine::state::{Held, State};
use crate::model::{Layout, Seat};
use crate::rules::ir::NO_NUMBER;

messages! {
    pub(crate) enum Withheld {
        Fault,
        WhereToSeeIt,
    }
}

impl Context {
    pub fn telling(audience: Audience) -> Self {
        Self {
            trace: Some(Trace {
                audience: Some(audience),
                ..Trace::default()
            }),
            ..Self::default()
        }
    }

    pub fn audience(&self) -> Option<Audience> {
        self.trace.as_ref()?.audience
    }

    /// Where to note the causes of an effect, if they are wanted and no secret has led to them.
    pub fn listener(&mut self) -> Option<&mut Trace> {
        self.trace
            .as_mut()
            .filter(|trace| trace.is_listening && !self.glanced)
    }

    /// Fails with a fault that may quote a value. If all will read it, a secret value is left out.
    #[cold]
    pub fn fail_quoting(&mut self, fault: Diagnostic) {
        if self.glanced && self.audience() == Some(Audience::Everyone) {
            return self.fail(
                Diagnostic {
                    title: Withheld::Fault.into(),
                    ..fault
                }
                .hint(Withheld::WhereToSeeIt),
            );
        }
        self.fail(fault);
    }
}

impl State {
    /// Who made the step that was played last.
    pub(in crate::engine) fn last_mover(&self) -> Seat {
        if self.in_mid_turn() {
            self.flow.leader.unwrap_or(self.flow.to_move)
        } else {
            self.flow.mover.unwrap_or(self.flow.to_move)
        }
    }
}

impl Eval<'_> {
    pub(super) fn read(&mut self, face: Numeral) -> i64 {
        if face.secret {
            let viewer = self.blind.unwrap_or(self.state.flow.to_move);
            if face.watchers & viewer.bit() != 0 && !self.for_hook {
                self.context.glanced |= face.watchers != self.rules.setup.teams.everyone();
                return face.number;
            }
            self.context.peeked = true;
            if self.blind.is_some() {
                return NO_NUMBER;
            }
            self.context.glanced = true;
        }
        face.number
    }

    pub(super) fn read_held(&mut self, held: &Held) -> i64 {
        let face = self.held_face(held);
        self.context.glanced |= !face.secret && !held.is_seen(self.rules, None);
        self.read(face)
    }

    /// Looking ahead to a move that shows a card is a look at that card. A seat that asks gets it
    /// face down.
    pub(super) fn note_early_sight(&mut self, layout: &mut Layout, made: &mut Underway) {
        if !self.underway.card.secret || made.card.secret {
            return;
        }
        self.context.glanced = true;
        let viewer = self.blind.unwrap_or(self.state.flow.to_move);
        if self.underway.card.watchers & viewer.bit() != 0 {
            return;
        }
        self.context.peeked = true;
        if let (Some(Audience::Seat(_)), Some(square)) = (self.context.audience(), made.at) {
            layout.face_down.insert(square);
            made.card.secret = true;
            made.target_card = self.underway.target_card;
        }
    }

    /// The number of the move under way: its `card`, or what it `picked`.
    pub(super) fn read_own_card(&mut self) -> i64 {
        if let Some(trace) = &self.context.trace {
            self.context.glanced |= trace.card_is_private && !self.underway.card.secret;
        }
        self.read(self.underway.card)
    }

    /// A number that the turn named with `as`.
    pub(super) fn read_named(&mut self, choice: usize) -> i64 {
        let Some(number) = self.state.flow.named[choice] else {
            return NO_NUMBER;
        };
        self.read_chosen(number.into(), self.state.last_mover(), |secret| {
            secret.named[choice]
        })
    }

    /// Whether a position has stood before can turn on cards that the seat which asks does not see.
    pub(super) fn read_repetitions(&mut self, count: i64) -> i64 {
        let Some(Audience::Seat(viewer)) = self.context.audience() else {
            return count;
        };
        let secret = !self.state.layout.unseen_by(viewer).is_empty()
            || self
                .state
                .piles
                .iter()
                .any(|held| !held.is_seen(self.rules, Some(viewer)));
        self.read(Numeral {
            number: count,
            secret: secret && self.rules.relevance.is_some(),
            watchers: 0,
        })
    }

    /// A number that `chooser` named in an earlier step.
    pub(super) fn read_chosen(
        &mut self,
        number: i64,
        chooser: Seat,
        is_secret: impl Fn(&SecretChoices) -> bool,
    ) -> i64 {
        let Some(audience) = self.context.audience() else {
            return number;
        };
        if !is_secret(self.context.secret_choices(self.rules)) {
            return number;
        }
        if matches!(audience, Audience::Seat(viewer) if viewer != chooser) {
            self.context.peeked = true;
            return NO_NUMBER;
        }
        self.context.glanced = true;
        number
    }

    /// What `evaluate` gives, unless that depends on something which the audience may not know.
    pub fn known<T>(&mut self, evaluate: impl FnOnce(&mut Eval<'_>) -> T) -> Option<T> {
        if self.context.fault.is_some() {
            return None;
        }
        let audience = self.context.audience();
        let has_peeked = std::mem::take(&mut self.context.peeked);
        let has_glanced = std::mem::take(&mut self.context.glanced);
        let blind = match audience {
            Some(Audience::Seat(viewer)) => Some(viewer),
            Some(Audience::Everyone) => Some(self.state.flow.to_move),
            None => None,
        };
        let value = evaluate(&mut Eval {
            blind,
            ..self.fork()
        });
        let context = &mut *self.context;
        let is_secret = context.peeked || context.glanced && audience == Some(Audience::Everyone);
        if is_secret {
            // It may have come of a blank in the place of a number.
            context.fault = None;
        }
        context.peeked = has_peeked;
        context.glanced = has_glanced;
        (!is_secret && context.fault.is_none()).then_some(value)
    }
}
