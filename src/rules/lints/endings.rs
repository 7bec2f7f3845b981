//! Endings that never decide: one that is never true, or that is true only when an earlier one is
//! too.

use super::idle::{Idle, Way};
use super::messages::Dead;
use super::nothing::truth;
use crate::diagnostic::Diagnostic;
use crate::rules::Rules;
use crate::rules::blame::{Blame, Cause};
use crate::rules::ir::{Comparison, Verdict};
use crate::rules::names::Global;
use crate::rules::resolved::{Meaning, Resolved};
use crate::rules::written::operands;
use crate::syntax::tree::{Body, Expr, ExprKind, Infix};

/// The steps that comparing all the endings of a game may take.
const EFFORT: usize = 20_000;

pub(super) fn note_unreachable(rules: &Rules, blame: &Blame<'_>, idle: &mut Idle) {
    let mut logic = Logic {
        resolved: blame.resolved,
        effort: EFFORT,
    };
    let mut earlier: Vec<(&String, &Expr)> = Vec::new();
    for (ending, entry) in rules
        .endings
        .iter()
        .zip(rules.names.book.endings_in_order())
    {
        let Body::End { when, .. } = &entry.definition.body else {
            continue;
        };
        let name = &ending.name;
        let never = Diagnostic::warning(Dead::NeverEnds { name: name.clone() });
        let warning = match truth(&ending.when, &rules.setup) {
            Some(false) => Some(
                never
                    .label(&when.span, Dead::NeverTrue)
                    .hint(Dead::MendOrTakeOut),
            ),
            _ => earlier
                .iter()
                .find(|(_, sooner)| logic.implies(when, sooner))
                .map(|(other, sooner)| {
                    let warning = never.at(&when.span).label(
                        &sooner.span,
                        Dead::TriedFirst {
                            name: (*other).clone(),
                        },
                    );
                    warning.hint(Dead::PutFirst {
                        name: name.clone(),
                        other: (*other).clone(),
                    })
                }),
        };
        let warning = warning.map(|warning| || blame.shift(warning, Cause::NamesOnly));
        idle.note(Way::Impossible, &entry.definition.name.span, warning);
        // After an elimination the others play on.
        if !matches!(ending.verdict, Verdict::Eliminate(_)) {
            earlier.push((name, when));
        }
    }
}

struct Logic<'a> {
    resolved: &'a Resolved,
    effort: usize,
}

impl<'a> Logic<'a> {
    /// What a condition comes to without its `saying`, and with a plain name replaced by its
    /// definition.
    fn unfolded(&self, expr: &'a Expr) -> &'a Expr {
        match (&expr.kind, self.resolved.meaning(expr)) {
            (ExprKind::Saying { condition, .. }, _) => self.unfolded(condition),
            (ExprKind::Name(_), Some(&Meaning::Global(Global::Entry(entry)))) => {
                match self
                    .resolved
                    .get(entry)
                    .map(|defined| &defined.written.body)
                {
                    Some(Body::Value { value, .. }) => self.unfolded(value),
                    _ => expr,
                }
            }
            _ => expr,
        }
    }

    fn spend(&mut self) -> bool {
        self.effort = self.effort.saturating_sub(1);
        self.effort > 0
    }

    /// Whether `b` is sure to hold of a player of whom `a` does. False where it cannot tell.
    fn implies(&mut self, a: &'a Expr, b: &'a Expr) -> bool {
        use ExprKind::{Infix as Joined, Name};
        if !self.spend() {
            return false;
        }
        let a = self.unfolded(a);
        let b = self.unfolded(b);
        self.same(a, b)
            || match (&a.kind, &b.kind) {
                (_, Name(word)) if word == "true" => true,
                (Joined(Infix::Or, left, right), _) => {
                    self.implies(left, b) && self.implies(right, b)
                }
                (_, Joined(Infix::And, left, right)) => {
                    self.implies(a, left) && self.implies(a, right)
                }
                (
                    Joined(Infix::Compare(how), number, bound),
                    Joined(Infix::Compare(other_how), other, other_bound),
                ) => {
                    let ranges = self
                        .range(*how, bound)
                        .zip(self.range(*other_how, other_bound));
                    ranges.is_some_and(|(a, b)| b.0 <= a.0 && a.1 <= b.1)
                        && self.same(number, other)
                }
                _ => {
                    matches!(&a.kind, Joined(Infix::And, left, right) if self.implies(left, b) || self.implies(right, b))
                        || matches!(&b.kind, Joined(Infix::Or, left, right) if self.implies(a, left) || self.implies(a, right))
                }
            }
    }

    /// The least and the greatest number that compare so with a bound.
    fn range(&self, comparison: Comparison, bound: &'a Expr) -> Option<(i64, i64)> {
        let ExprKind::Number(bound) = self.unfolded(bound).kind else {
            return None;
        };
        match comparison {
            Comparison::Equal => Some((bound, bound)),
            Comparison::Less => Some((i64::MIN, bound.saturating_sub(1))),
            Comparison::AtMost => Some((i64::MIN, bound)),
            Comparison::Greater => Some((bound.saturating_add(1), i64::MAX)),
            Comparison::AtLeast => Some((bound, i64::MAX)),
            Comparison::Unequal => None,
        }
    }

    fn same(&mut self, a: &'a Expr, b: &'a Expr) -> bool {
        use ExprKind::*;
        let a = self.unfolded(a);
        let b = self.unfolded(b);
        let meanings = [a, b].map(|expr| self.resolved.meaning(expr));
        let means_the_same = matches!(
            meanings,
            [Some(Meaning::Binder(_)), Some(Meaning::Binder(_))]
        ) || meanings[0] == meanings[1];
        let is_alike = match (&a.kind, &b.kind) {
            (Number(a), Number(b)) => a == b,
            (Square, Square) => a.span.text() == b.span.text(),
            (Name(a), Name(b)) => a == b,
            (Call(a, _), Call(b, _)) => a.text == b.text,
            (
                Can { name: a, negated },
                Can {
                    name: b,
                    negated: other,
                },
            ) => a.text == b.text && negated == other,
            (Prefix(a, _), Prefix(b, _)) => a == b,
            (Infix(a, ..), Infix(b, ..)) => a == b,
            (
                Over { fold, name, .. },
                Over {
                    fold: other_fold,
                    name: other,
                    ..
                },
            ) => fold == other_fold && name.text == other.text,
            (Several(_), Several(_)) | (If(_), If(_)) => true,
            _ => false,
        };
        let [a, b] = [a, b].map(operands);
        self.spend()
            && is_alike
            && means_the_same
            && a.len() == b.len()
            && a.into_iter().zip(b).all(|(a, b)| self.same(a, b))
    }
}
