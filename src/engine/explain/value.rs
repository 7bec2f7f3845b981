//! Evaluates an expression that is typed at the prompt.

use super::{face_label, reading};
use crate::diagnostic::{Result, counted};
use crate::engine::eval::{Context, Eval};
use crate::engine::moves::Numeral;
use crate::engine::{Game, State};
use crate::hooks::Value;
use crate::model::Squares;
use crate::rules::Query;
use crate::rules::ir::{CondKind, Domain};

#[derive(Default)]
pub(crate) struct Evaluated {
    pub text: String,
    pub squares: Option<Squares>,
    pub truth: Option<bool>,
}

impl Game {
    /// Evaluates for the player to move. Unless `see_all`, that player's secrets have no number.
    pub(crate) fn evaluate(&self, state: &State, expression: &str, see_all: bool) -> Result<Evaluated> {
        let query = self.rules().query(expression)?;
        let mut context = Context::tracing();
        context.trace.iter_mut().for_each(|trace| trace.wants_words = true);
        let blind = (!see_all).then_some(state.flow.to_move);
        let mut value = Eval { blind, ..Eval::new(self.rules(), state, &mut context) }.query(&query);
        if context.peeked && !see_all {
            value.text += " (cards that you may not see count as having no number, -1)";
        }
        context.settle().map(|()| value)
    }
}

impl Eval<'_> {
    fn query(&mut self, query: &Query) -> Evaluated {
        let (board, layout) = (&self.rules.setup.board, &self.state.layout);
        let plain = |text: String| Evaluated { text, ..Evaluated::default() };
        let marked = |text: String, squares| Evaluated { text, squares: Some(squares), truth: None };
        let headed = |count: usize, noun, members: String| {
            counted(count, noun) + if count == 0 { "" } else { ": " } + members.as_str()
        };
        match query {
            Query::Number(number) => plain(self.number(number).to_string()),
            Query::Condition(condition) => {
                let truth = self.holds(condition);
                let peeked = self.context.peeked;
                let is_telling = !matches!(
                    condition.kind,
                    CondKind::Const(_) | CondKind::Flag(_) | CondKind::Some(_) | CondKind::Everyone(_)
                );
                let reason = self.in_words(condition).filter(|_| is_telling).map(|words| format!(": {words}"));
                self.context.peeked |= peeked;
                Evaluated { truth: Some(truth), ..plain(format!("{truth}{}", reason.unwrap_or_default())) }
            }
            Query::Hook(call) => {
                let value = self.hook(call);
                let reason =
                    self.context.trace.as_mut().and_then(|trace| trace.reasons.pop()).map(|words| format!(": {words}"));
                match value {
                    Some(Value::Truth(truth)) => {
                        Evaluated { truth: Some(truth), ..plain(format!("{truth}{}", reason.unwrap_or_default())) }
                    }
                    Some(Value::Number(number)) => plain(format!("{number}{}", reason.unwrap_or_default())),
                    None => Evaluated::default(),
                }
            }
            Query::Card(spot) => match self.spot(spot) {
                Some(square) => marked(
                    format!("{} on {}", face_label(Numeral::on(layout, Some(square))), board.name(square)),
                    square.into(),
                ),
                None => plain("nothing".to_owned()),
            },
            Query::Several(Domain::Numbers(list)) => {
                let numbers: Vec<String> = self.list(list).iter().map(i64::to_string).collect();
                plain(headed(numbers.len(), "number", numbers.join(", ")))
            }
            Query::Several(Domain::Squares(set)) => {
                let squares = self.set(set);
                marked(headed(squares.len(), "square", board.names(squares).join(" ")), squares)
            }
            Query::Several(Domain::Combinations(combos)) => {
                let found = self.combinations(combos);
                let readings: Vec<String> = found.iter().map(|each| reading(self.rules, layout, each)).collect();
                marked(
                    headed(found.len(), "combination", readings.join("; ")),
                    found.iter().fold(Squares::NONE, |all, each| all | each.squares()),
                )
            }
        }
    }
}
