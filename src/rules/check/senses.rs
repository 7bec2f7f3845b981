//! Works out what a number stands for, so that it can be shown as a card, a suit or a direction.

use super::value::{Aspect, Type, Typed, Value};
use super::{Checked, Checker, Local, Scope, Stage, Tested, directions};
use crate::diagnostic::Span;
use crate::model::Sense;
use crate::rules::Setup;
use crate::rules::ir::*;
use crate::rules::names::{Global, Names};
use crate::rules::written::{each_effect, effects_in};
use crate::syntax::tree::{self, Body, Expr, ExprKind, Infix, Prefix};

const LONGEST_RELAY: usize = 3;

impl Checker<'_> {
    /// `inner` are the senses of the expressions that were checked on the way, in order.
    pub(super) fn sense(&self, expr: &Expr, value: &Value, inner: &[Sense]) -> Sense {
        let first = inner.first().copied().unwrap_or_default();
        let last = inner.last().copied().unwrap_or_default();
        let any = || {
            let mut telling = inner
                .iter()
                .copied()
                .filter(|&sense| sense != Sense::Number);
            let card = inner.contains(&Sense::Card).then_some(Sense::Card);
            card.or(telling.next()).unwrap_or_default()
        };
        match (value, &expr.kind) {
            (Value::Ways(_), _) => Sense::Direction,
            (Value::Label(label), _) if label.aspect == Aspect::Suit => Sense::Suit,
            (Value::Label(label), _) if label.aspect == Aspect::Value => Sense::Value,
            (Value::Label(_) | Value::Spot(_) | Value::Pile(_), _) => Sense::Card,
            (Value::Such(_), _) => Sense::Card,
            (Value::Set(_) | Value::Trail(_) | Value::Placed(_) | Value::Located(_), _) => {
                Sense::Card
            }
            (Value::Cond(_), _) => Sense::Number,
            (Value::Stored(Store::Counter(counter), _), _) => self.names.counters[*counter].sense,
            (_, ExprKind::Name(name)) => self.sense_of_name(name, &expr.span, last),
            (_, ExprKind::Call(callee, _)) => match self.names.denote(&callee.text, &callee.span) {
                Some(Global::Entry(_)) => last,
                Some(Global::Word)
                    if ["highest", "lowest", "distinct"].contains(&&*callee.text) =>
                {
                    any()
                }
                _ => Sense::Number,
            },
            (_, ExprKind::Infix(Infix::Of, left, _)) => {
                match self.names.property(left, |name| self.is_local(name)) {
                    Some("suit") => Sense::Suit,
                    Some("file" | "rank") => Sense::Number,
                    Some("one") => last,
                    Some("value") => Sense::Value,
                    _ => Sense::Card,
                }
            }
            (_, ExprKind::Infix(Infix::Where | Infix::Except | Infix::On, ..)) => first,
            (_, ExprKind::Prefix(Prefix::Whose(_), _)) => first,
            (_, ExprKind::Infix(Infix::Or, ..) | ExprKind::Several(_)) => any(),
            (_, ExprKind::If(_) | ExprKind::BySeat(_)) => any(),
            _ => Sense::Number,
        }
    }

    fn sense_of_name(&self, name: &str, span: &Span, of_definition: Sense) -> Sense {
        if let Some(local) = self.scope.locals.iter().rfind(|local| local.name == name) {
            return local.sense;
        }
        match (self.names.denote(name, span), name) {
            (Some(Global::Word), "suit" | "suits") => Sense::Suit,
            (Some(Global::Word), "value") => Sense::Value,
            (Some(Global::Word), "removed") => Sense::Card,
            (Some(Global::Word), "number") => match self.scope.tested {
                Some(Tested::Number(_, sense)) => sense,
                _ => Sense::Card,
            },
            (Some(Global::Word), "picked") => self.scope.picked_sense,
            (Some(Global::Entry(_) | Global::Choice(_)), _) => of_definition,
            _ => Sense::Number,
        }
    }

    /// A number that the turn named with `as`. It is a direction if its move picks one.
    pub(super) fn named_number(&mut self, choice: usize, picker: usize, span: &Span) -> Value {
        let number = Num::Named(choice);
        let Body::Move(rule) = &self.names.book.entries[picker].definition.body else {
            return Value::Num(number);
        };
        let is_open = self.writing.iter().any(|(open, _)| *open == picker);
        let (tree::Action::Pick { from, .. }, false) = (&rule.action, is_open) else {
            return Value::Num(number);
        };
        let outer = std::mem::replace(&mut self.scope, Scope::new(Stage::Action));
        let types = self.types.take();
        let warnings = self.warnings.len();
        self.writing.push((picker, span.clone()));
        // A fault in there is reported with that move.
        let among = self
            .expression(from)
            .and_then(|from| self.directions_among(from));
        self.writing.pop();
        self.warnings.truncate(warnings);
        self.types = types;
        self.scope = outer;
        match among {
            Ok(Some(among)) => Value::Ways(directions::coded(number, &among, span)),
            _ => Value::Num(number),
        }
    }

    pub(super) fn directions_among(&self, typed: Typed) -> Checked<Option<Directions>> {
        (typed.natural() == Type::Directions)
            .then(|| self.fixed_directions(typed))
            .transpose()
    }

    /// Checks the body of a loop, in which `name` is one member of `domain`.
    pub(super) fn looping<T>(
        &mut self,
        name: &str,
        domain: Typed,
        check: impl FnOnce(&mut Self) -> Checked<T>,
    ) -> Checked<Each<Domain, T>> {
        let sense = domain.sense;
        let member = Num::Bound(self.scope.slots);
        let (domain, member) = match (domain.natural(), &domain.value) {
            (_, Value::Trail(indices)) => (
                Domain::Numbers(indices.clone()),
                Some(Value::Spot(Spot::Indexed(member.into()))),
            ),
            (Type::Directions, _) => {
                let span = domain.span.clone();
                let among = self.fixed_directions(domain)?;
                (
                    Domain::Numbers(directions::codes(&among)),
                    Some(Value::Ways(directions::coded(member, &among, &span))),
                )
            }
            (Type::Numbers, _) => (Domain::Numbers(domain.numbers()?), None),
            _ => (domain.domain()?, None),
        };
        let calls = self.hook_calls;
        let (slot, body) = self.with_member(&domain, Some(name), |checker| {
            if let Some(local) = checker.scope.locals.last_mut() {
                local.sense = sense;
                if let Some(value) = member {
                    *local = Local::measured(name, value);
                }
            }
            check(checker)
        })?;
        Ok(Each {
            slot,
            domain,
            body,
            feeds_hook: self.hook_calls > calls,
        })
    }
}

impl Local {
    fn measured(name: &str, value: Value) -> Self {
        let parts = match &value {
            Value::Ways(ways) => 4 * ways.branches(),
            _ => 2,
        };
        Self {
            parts,
            ..Self::simple(name, value)
        }
    }
}

impl Names {
    /// Gives the counters the senses of what they are set to. True if that changes any.
    pub(super) fn take_senses(&mut self, senses: Vec<Option<Sense>>) -> bool {
        let mut has_changed = false;
        for (counter, sense) in self.counters.iter_mut().zip(senses) {
            if let Some(sense) = sense
                && !matches!(counter.sense, Sense::Square | Sense::Direction)
            {
                has_changed |= std::mem::replace(&mut counter.sense, sense) != sense;
            }
        }
        has_changed
    }
}

/// Where it bears on a rule's meaning whether a counter holds a card or a direction, finds that out
/// by going through the rules beforehand.
pub(super) fn learn_senses(names: &mut Names, setup: &Setup) {
    if names.counters.is_empty() || names.suits.is_empty() && !may_keep_a_direction(names) {
        return;
    }
    // One counter may be set from another.
    for _ in 0..LONGEST_RELAY {
        let mut checker = Checker::new(names, setup);
        checker.every_rule();
        let senses = checker.counter_senses;
        if !names.take_senses(senses) {
            break;
        }
    }
}

fn is_marker(names: &Names, counter: &Expr) -> bool {
    match &counter.kind {
        ExprKind::Prefix(Prefix::Whose(_), counter) => is_marker(names, counter),
        ExprKind::Name(name) => {
            (names.counter(name)).is_some_and(|index| names.counters[index].sense == Sense::Square)
        }
        _ => false,
    }
}

/// Whether a counter is set to something like `north` or `picked`.
fn may_keep_a_direction(names: &Names) -> bool {
    let mut found = false;
    for (_, entry) in names.book.all() {
        each_effect(effects_in(&entry.definition.body), &mut |effect| {
            if let tree::EffectKind::Set { counter, value } = &effect.kind {
                found |= !matches!(value.kind, ExprKind::Number(_) | ExprKind::Infix(..))
                    && !is_marker(names, counter);
            }
        });
    }
    found
}
