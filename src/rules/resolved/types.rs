//! The types that the checker found for the expressions of a script.

use std::collections::{HashMap, HashSet};

use serde::Serialize;

use crate::diagnostic::Span;
use crate::rules::written::{Place, place};
use crate::syntax::tree::{Expr, ExprKind, Name};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Type {
    Number,
    Numbers,
    /// One card or square.
    Card,
    Squares,
    Combination,
    Combinations,
    Directions,
    Travel,
    Condition,
    Pile,
    Counter,
    /// A hook's answer.
    NumberOrCondition,
    Nothing,
}

/// A definition is checked anew wherever it is used, so an expression in it has a type for each
/// use.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub(crate) struct Use {
    /// Where the definition was used. `None` in a rule, which is checked once.
    pub at: Option<Span>,
    pub r#type: Type,
}

#[derive(Default)]
pub(crate) struct Types {
    uses: HashMap<Key, Vec<Use>>,
    faults: HashSet<Place>,
}

/// A name, or a call, is known by that name and its place, since the names in a `saying` share one
/// place.
type Key = (Place, Option<String>);

fn key(expr: &Expr) -> Key {
    match &expr.kind {
        ExprKind::Name(name) => (place(&expr.span), Some(name.clone())),
        ExprKind::Call(callee, _) => (place(&callee.span), Some(callee.text.clone())),
        _ => (place(&expr.span), None),
    }
}

impl Types {
    pub fn note(&mut self, expr: &Expr, found: Use) {
        let uses = self.uses.entry(key(expr)).or_default();
        if uses.last() != Some(&found) {
            uses.push(found);
        }
    }

    pub fn note_fault(&mut self, span: &Span) {
        self.faults.insert(place(span));
    }

    /// There are none if it is faulty, or if all depends on a parameter that no rule gives.
    pub fn of_expression(&self, expr: &Expr) -> &[Use] {
        self.uses.get(&key(expr)).map_or(&[], Vec::as_slice)
    }

    /// For the name in a call, the types of the call.
    pub fn of_name(&self, name: &Name) -> &[Use] {
        self.uses
            .get(&(place(&name.span), Some(name.text.clone())))
            .map_or(&[], Vec::as_slice)
    }

    pub fn is_faulty(&self, span: &Span) -> bool {
        self.faults.contains(&place(span))
    }
}
