//! Runs the checker for the sake of its types. It goes on past every fault, and marks where the
//! fault lies.

use super::senses::learn_senses;
use super::value::{self, Typed, Value};
use super::{Checked, Checker, declarations, whole};
use crate::diagnostic::{Diagnostic, Result};
use crate::rules::binder::bind;
use crate::rules::layers::typed_changes;
use crate::rules::resolved::{Resolved, Type, Use};
use crate::rules::survey::Survey;
use crate::rules::trust::prefer_fresh_translations;
use crate::rules::variants::Stack;
use crate::rules::{Recipe, Scripts, Setup};
use crate::syntax::tree::Expr;

impl Survey {
    /// Adds the parts that it went through to `effort`. It fails only at a limit.
    pub fn new(scripts: &Scripts, recipe: &Recipe, effort: &mut usize) -> Result<Self> {
        let stack =
            Stack::new(scripts, &recipe.variants).unwrap_or_else(|_| Stack::unapplied(scripts));
        let (book, _) = bind(scripts, &stack, &typed_changes(recipe).unwrap_or_default());
        let setup = whole::lay_table(&book, scripts, recipe).unwrap_or_else(|_| Setup::roomy());
        let (mut names, _) = declarations::gather(book, scripts, &setup, effort)?;
        prefer_fresh_translations(&mut names);
        learn_senses(&mut names, &setup);
        let mut checker = Checker {
            types: Some(Box::default()),
            ..Checker::new(&names, &setup)
        };
        checker.attempt(Checker::holes);
        checker.every_rule();
        *effort += checker.parts;
        let types = *checker.types.unwrap_or_default();
        Ok(Self {
            resolved: Resolved::new(&names),
            types,
            names,
        })
    }
}

impl Checker<'_> {
    /// Notes what an expression came to. A faulty one then fits anywhere.
    #[inline(never)]
    pub(super) fn surveyed(&mut self, expr: &Expr, value: Checked<Value>) -> Checked<Value> {
        let typed = match value {
            Ok(value) => Typed::new(value, &expr.span),
            Err(error) if error.past_limit => return Err(error),
            Err(error) => {
                self.mark(&error);
                return Ok(Value::Unknown);
            }
        };
        if let (Some(types), Some(r#type)) = (&mut self.types, type_of(&typed)) {
            types.note(
                expr,
                Use {
                    at: self.writing.last().map(|(_, at)| at.clone()),
                    r#type,
                },
            );
        }
        Ok(typed.value)
    }

    pub(super) fn mark(&mut self, fault: &Diagnostic) {
        if let (Some(types), Some(span)) = (&mut self.types, fault.place()) {
            types.note_fault(span);
        }
    }
}

fn type_of(typed: &Typed) -> Option<Type> {
    Some(match (typed.natural(), &typed.value) {
        (_, Value::Pile(_)) => Type::Pile,
        (_, Value::Stored(..)) => Type::Counter,
        (_, Value::Hook(_)) => Type::NumberOrCondition,
        (_, Value::Combination(_)) => Type::Combination,
        (value::Type::Condition, _) | (_, Value::Placed(_)) => Type::Condition,
        (value::Type::Open, _) => Type::Nothing,
        (value::Type::Spot, _) => Type::Card,
        (value::Type::Number, _) => Type::Number,
        (value::Type::Numbers, _) => Type::Numbers,
        (value::Type::Combinations, _) => Type::Combinations,
        (value::Type::Squares, _) => Type::Squares,
        (value::Type::Directions, _) => Type::Directions,
        (value::Type::Travel, _) => Type::Travel,
        (value::Type::Unknown, _) => return None,
    })
}
