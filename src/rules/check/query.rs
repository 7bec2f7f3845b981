//! Checks an expression that is typed at the prompt.

use super::Checker;
use super::messages::Typing;
use super::value::{Type, Value};
use crate::diagnostic::{Diagnostic, Result, Source};
use crate::model::Sense;
use crate::rules::Rules;
use crate::rules::ir::{Cond, Domain, Num, Spot};
use crate::syntax::parse_expression;

pub(crate) enum Query {
    Number(Num),
    Condition(Cond),
    Card(Spot),
    Several(Domain),
    /// A hook's answer may be a number or a condition.
    Hook(crate::rules::ir::HookCall),
}

impl Rules {
    pub fn query(&self, text: &str) -> Result<Query> {
        self.query_with_sense(text).map(|(query, _)| query)
    }

    /// Also tells what the numbers of the answer stand for.
    pub fn query_with_sense(&self, text: &str) -> Result<(Query, Sense)> {
        let expr = parse_expression(&Source::new("prompt", text))?;
        let mut checker = Checker {
            patterns: self.patterns.clone(),
            ..Checker::new(&self.names, &self.setup)
        };
        let typed = checker.expression(&expr)?;
        let sense = typed.sense.as_shown();
        let query = match (typed.natural(), typed.value.clone()) {
            (_, Value::Hook(call)) => Query::Hook(call),
            // A marker or a step along a track is a square, whether or not a card lies there.
            (_, Value::Spot(Spot::Indexed(_))) => Query::Several(typed.domain()?),
            (_, Value::Spot(spot)) => Query::Card(spot),
            (Type::Condition, _) | (_, Value::Placed(_)) => Query::Condition(typed.condition()?),
            (Type::Number, _) => Query::Number(typed.number()?),
            (Type::Directions | Type::Travel, _) => {
                return Err(Diagnostic::error(Typing::NoValueAlone)
                    .at(&expr.span)
                    .hint(Typing::AskWhereItLeads)
                    .into());
            }
            _ => Query::Several(typed.domain()?),
        };
        Ok((query, sense))
    }
}
