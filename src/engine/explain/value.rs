//! Evaluates an expression that is typed at the prompt.

use super::grounds::Ground;
use super::things::{Reading, Seen};
use crate::diagnostic::{Message, Result, Source, messages};
use crate::engine::eval::{Audience, Context, Eval};
use crate::engine::{Game, State};
use crate::hooks::{self, Value};
use crate::model::{Count, Named, Sense, Squares};
use crate::phrases::Origin;
use crate::rules::Query;
use crate::rules::ir::{Cond, CondKind, Domain};
use crate::syntax::parse_expression;
use crate::syntax::tree::Expr;

messages! {
    pub(crate) enum Evaluation {
        Number { value: Named, reason: Option<String> },
        Truth { value: bool, because: Vec<Ground> },
        Card { card: Seen },
        Nothing,
        Numbers { numbers: Vec<Named> },
        Cards { count: Count, numbers: Vec<Named> },
        Squares { squares: Vec<String> },
        Combinations { combinations: Vec<Reading> },
        /// A secret was read as having no number.
        Blind { evaluation: Box<Evaluation> },
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Answer {
    Number(Named),
    Truth(bool),
    /// Its number, if that is seen, and the name of its square.
    Card(Option<(Option<Named>, String)>),
    Numbers(Vec<Named>),
    Squares(Vec<String>),
    Combinations(usize),
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Evaluated {
    pub value: Answer,
    pub told: Message,
    /// The squares to mark on the board.
    pub squares: Option<Squares>,
}

impl Game {
    /// Evaluates for the player to move. Unless `see_all`, what that player may not see has no
    /// number.
    pub(crate) fn evaluate(
        &self,
        state: &State,
        expression: &str,
        see_all: bool,
    ) -> Result<Evaluated> {
        let (query, sense) = self.rules().query_with_sense(expression)?;
        let typed = parse_expression(&Source::new("prompt", expression))?;
        let blind = (!see_all).then_some(state.to_move());
        let mut context = blind
            .map(|viewer| Context::telling(Audience::Seat(viewer)))
            .unwrap_or_default();
        let (value, mut told, squares) = Eval {
            blind,
            ..Eval::new(self.rules(), state, &mut context)
        }
        .query(&query, sense, &typed);
        if context.peeked && !see_all {
            told = Evaluation::Blind {
                evaluation: told.into(),
            };
        }
        context.settle().map(|()| Evaluated {
            value,
            told: told.into(),
            squares,
        })
    }
}

impl Eval<'_> {
    fn query(
        &mut self,
        query: &Query,
        sense: Sense,
        typed: &Expr,
    ) -> (Answer, Evaluation, Option<Squares>) {
        let board = &self.rules.setup.board;
        let layout = &self.state.layout;
        let rules = self.rules;
        let number = |value, reason| {
            let value = rules.named(sense, value);
            (
                Answer::Number(value.clone()),
                Evaluation::Number { value, reason },
                None,
            )
        };
        let truth = |value, because| {
            (
                Answer::Truth(value),
                Evaluation::Truth { value, because },
                None,
            )
        };
        match query {
            Query::Number(wanted) => number(self.number(wanted), None),
            Query::Condition(condition) => truth(
                self.holds(condition),
                self.telling_grounds(condition, typed),
            ),
            Query::Hook(call) => match self.ask_hook(call) {
                Some(hooks::Answer {
                    value: Value::Number(value),
                    reason,
                    ..
                }) => number(value, reason),
                Some(hooks::Answer {
                    value: Value::Truth(holds),
                    reason,
                    ..
                }) => {
                    let ground = reason.map(|reason| Ground::HookReason {
                        reason,
                        holds,
                        place: call.span.clone(),
                    });
                    truth(holds, ground.into_iter().collect())
                }
                // The context holds the fault.
                None => number(0, None),
            },
            Query::Card(spot) => match self.spot(spot) {
                Some(square) => {
                    let viewer = Some(self.state.to_move());
                    let face = layout
                        .card(square)
                        .map(|card| rules.setup.face(card, viewer));
                    let named = |number: u16| rules.labels.card(number);
                    let card = face.map(|face| (face.number.map(named), board.name(square)));
                    let told = Evaluation::Card {
                        card: Seen::new(rules, board.name(square), face),
                    };
                    (Answer::Card(card), told, Some(square.into()))
                }
                None => (Answer::Card(None), Evaluation::Nothing, None),
            },
            Query::Several(Domain::Numbers(list)) => {
                let numbers = self.list(list).into_iter();
                let numbers: Vec<_> = numbers.map(|number| rules.named(sense, number)).collect();
                let answer = Answer::Numbers(numbers.clone());
                let count = Count::Cards {
                    count: numbers.len(),
                };
                let told =
                    match sense == Sense::Card && numbers.iter().any(|it| it.label().is_some()) {
                        true => Evaluation::Cards { count, numbers },
                        false => Evaluation::Numbers { numbers },
                    };
                (answer, told, None)
            }
            Query::Several(Domain::Squares(set)) => {
                let marked = self.set(set);
                let squares = board.names(marked);
                (
                    Answer::Squares(squares.clone()),
                    Evaluation::Squares { squares },
                    Some(marked),
                )
            }
            Query::Several(Domain::Combinations(combos)) => {
                let found = self.combinations(combos);
                let combinations = found.iter().map(|each| self.reading(each)).collect();
                let marked = found
                    .iter()
                    .fold(Squares::NONE, |all, each| all | each.squares());
                (
                    Answer::Combinations(found.len()),
                    Evaluation::Combinations { combinations },
                    Some(marked),
                )
            }
        }
    }

    /// Grounds that say more than the condition does itself.
    fn telling_grounds(&mut self, condition: &Cond, typed: &Expr) -> Vec<Ground> {
        use CondKind::{Const, Everyone, Flag, Some};
        if matches!(condition.kind, Const(_) | Flag(_) | Some(_) | Everyone(_)) {
            return Vec::new();
        }
        let grounds =
            self.known(|eval| eval.grounds(Origin::Typed(typed), [(&typed.span, condition)]));
        grounds
            .into_iter()
            .flatten()
            .filter(Ground::says_something)
            .collect()
    }
}
