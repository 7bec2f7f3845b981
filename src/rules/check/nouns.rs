//! The meaning of each built-in noun and function.

use super::messages::Misplaced;
use super::names::wrong_count;
use super::value::{Aspect, Type, Typed, Value, Ways};
use super::{Checked, Checker, Picked, Stage, Tested, build, directions};
use crate::diagnostic::{Diagnostic, Span};
use crate::limits::PLAYERS;
use crate::model::Offset;
use crate::rules::ir::*;
use crate::syntax::tree::Expr;
use crate::syntax::vocabulary::{Function, Noun};

/// More turns than any game will see, with room left to add to it.
pub(crate) const NEVER: i64 = 1_000_000_000_000_000_000;

impl Checker<'_> {
    /// `None` if the language has no such name.
    pub(super) fn noun(&mut self, name: &str, span: &Span) -> Checked<Option<Value>> {
        let word = || name.to_owned();
        let meaning = match Noun::spelt(name) {
            Some(noun) => self.meaning(noun, name, span),
            None if Function::spelt(name).is_some() => {
                Err(Misplaced::NeedsBrackets { word: word() })
            }
            None if matches!(name, "game" | "move") => Err(Misplaced::ForHooks { word: word() }),
            None => return Ok(None),
        };
        match meaning {
            Ok(value) => Ok(Some(value)),
            Err(_) if self.scope.stage == Stage::Unused => Ok(Some(Value::Unknown)),
            Err(help) => Err(Diagnostic::error(Misplaced::NoMeaning { word: word() })
                .at(span)
                .hint(help)),
        }
    }

    /// Some nouns mean something only inside a move, a `where` or a pattern. Elsewhere, the answer
    /// is a hint.
    fn meaning(&self, noun: Noun, name: &str, span: &Span) -> Result<Value, Misplaced> {
        let board = &self.setup.board;
        let compass =
            |x, y| Value::Ways(Ways::Fixed(vec![vec![Offset::new(x, y)]; PLAYERS].into()));
        let condition = |kind| Value::Cond(build::cond(kind, span));
        let fact = |fact| Value::Num(Num::Fact(fact));

        let scope = &self.scope;
        let known = scope.known;
        let square = if let Some(Tested::Square(slot)) = scope.tested {
            Some(Spot::Bound(slot))
        } else {
            None
        };
        let combination = if let Some(Tested::Combination(slot)) = scope.tested {
            Some(slot)
        } else {
            None
        };
        let number = match scope.tested {
            Some(Tested::Number(slot, _)) => Some(Num::Bound(slot)),
            _ => square.clone().map(Num::At),
        };
        let word = || name.to_owned();
        let after_where = |example: &str, other| Misplaced::AfterWhere {
            word: word(),
            example: example.into(),
            other,
        };
        let whole =
            || combination.ok_or_else(|| after_where("combination where total == 21", None));
        let values = |slot| List::Values(Combos::Bound(slot));
        let coordinate = |coordinate| {
            let help = || {
                after_where(
                    &format!("empty where {name} > 4"),
                    Some(format!("{name} of it")),
                )
            };
            square
                .clone()
                .map(|spot| Value::Num(Num::Coordinate(coordinate, spot)))
                .ok_or_else(help)
        };
        let previous = || {
            scope
                .neighbours
                .ok_or_else(|| Misplaced::AfterEach { word: word() })
        };

        Ok(match noun {
            Noun::Board => Value::Set(Set::Fixed(board.squares)),
            Noun::Dark => Value::Set(Set::Fixed(
                board.squares.filter(|square| board.is_dark(square)),
            )),
            Noun::Light => Value::Set(Set::Fixed(
                board.squares.filter(|square| !board.is_dark(square)),
            )),
            Noun::Cards => Value::Set(Set::Cards),
            Noun::Empty => Value::Set(Set::Empty),
            Noun::Nothing => Value::Nothing,
            Noun::Never => Value::Num(Num::Const(NEVER)),
            Noun::True => condition(CondKind::Const(true)),
            Noun::False => condition(CondKind::Const(false)),
            Noun::Anywhere => Value::Travel(Travel::Anywhere),
            Noun::North => compass(0, 1),
            Noun::South => compass(0, -1),
            Noun::West => compass(-1, 0),
            Noun::East => compass(1, 0),
            Noun::It => Value::Spot(Spot::It),
            Noun::LastCard => Value::Spot(Spot::LastCard),
            Noun::Removed => Value::List(List::Removed),
            Noun::Score => Value::Stored(Store::Score, Whose::Mine),
            Noun::Players => Value::Num(Num::Const(self.setup.players as i64)),
            Noun::PlayersLeft => fact(Fact::PlayersLeft),
            Noun::Seat => fact(Fact::Seat),
            Noun::TurnNumber => fact(Fact::TurnNumber),
            Noun::QuietTurns => fact(Fact::QuietTurns),
            Noun::Repetitions => fact(Fact::Repetitions),
            Noun::AllPassed => condition(CondKind::Flag(Flag::AllPassed)),
            Noun::RoundOver => condition(CondKind::Flag(Flag::RoundOver)),
            Noun::ToMove => condition(CondKind::Flag(Flag::ToMove)),
            Noun::JustMoved => condition(CondKind::Flag(Flag::JustMoved)),

            Noun::Won if scope.stage == Stage::AfterGame => condition(CondKind::Flag(Flag::Won)),
            Noun::Won => return Err(Misplaced::InAfterGame),

            Noun::Suit | Noun::Suits | Noun::Value if self.names.suits.is_empty() => {
                return Err(Misplaced::NeedsSuits);
            }
            Noun::Suits => Value::List(List::Const((1..=self.names.suits.len() as i64).collect())),
            Noun::Suit | Noun::Value => {
                let aspect = if noun == Noun::Suit {
                    Aspect::Suit
                } else {
                    Aspect::Value
                };
                let example = format!("my hand where {name} == {name} of it");
                let help = || after_where(&example, Some(format!("{name} of card")));
                Value::Num(
                    number
                        .and_then(|card| aspect.of(card, span).ok())
                        .ok_or_else(help)?,
                )
            }

            Noun::Card if square.is_some() && !known.card => return Err(Misplaced::CardNotChosen),
            Noun::Card => known
                .card
                .then_some(Value::Spot(Spot::Card))
                .ok_or(Misplaced::Card)?,
            Noun::Origin => known
                .origin
                .then_some(Value::Spot(Spot::Origin))
                .ok_or(Misplaced::Origin)?,
            Noun::Target => known
                .target
                .then_some(Value::Spot(Spot::Target))
                .ok_or(Misplaced::Target)?,
            Noun::Hopped => known
                .hopped
                .then_some(Value::Set(Set::Hopped))
                .ok_or(Misplaced::Hopped)?,
            Noun::Picked => match known.picked.ok_or(Misplaced::Picked)? {
                Picked::Square => Value::Spot(Spot::Target),
                Picked::Number if let Some(among) = &scope.picked_ways => {
                    Value::Ways(directions::coded(Num::At(Spot::Card), among, span))
                }
                Picked::Number => Value::Num(Num::At(Spot::Card)),
                Picked::Combination => Value::Combos(Combos::Picked),
            },

            Noun::Number | Noun::File | Noun::Rank if combination.is_some() => {
                return Err(Misplaced::OneCard { word: word() });
            }
            Noun::Number => {
                Value::Num(number.ok_or_else(|| after_where("my cards where number > 5", None))?)
            }
            Noun::File => coordinate(Coordinate::File)?,
            Noun::Rank => coordinate(Coordinate::Rank)?,
            Noun::Digits => {
                let help = || after_where("cards where 3 in digits", Some("digits(card)".into()));
                Value::List(
                    number
                        .and_then(|number| self.value_of(number, span).ok())
                        .map(List::Digits)
                        .or(combination.map(values))
                        .ok_or_else(help)?,
                )
            }
            Noun::Total => Value::Num(Num::Reduce(Reduce::Total, values(whole()?).into())),
            Noun::Length => Value::Num(Num::Count(
                Set::Members(Combos::Bound(whole()?).into()).into(),
            )),
            Noun::These => Value::Combination(whole()?),
            Noun::Previous => Value::Num(Num::Bound(previous()?)),
            Noun::Next => Value::Num(Num::Bound(previous()? + 1)),
        })
    }

    pub(super) fn function(
        &mut self,
        name: &str,
        arguments: &[Expr],
        span: &Span,
    ) -> Checked<Option<Value>> {
        let Some(function) = Function::spelt(name) else {
            return Ok(None);
        };
        if function == Function::BestReadings {
            return self.best_readings(name, arguments, span).map(Some);
        }
        if matches!(function, Function::Afterwards | Function::Finally)
            && !matches!(self.scope.stage, Stage::Condition | Stage::Unused)
        {
            return Err(self.only_in_condition(name, span));
        }
        let earlier_parts = self.parts;
        let mut parts: Vec<Typed> = arguments
            .iter()
            .map(|argument| self.expression(argument))
            .collect::<Checked<_>>()?;
        let given = if parts.len() == 1 {
            parts.remove(0)
        } else {
            let is_suited = parts.iter().any(|part| part.is_suited);
            Typed {
                is_suited,
                ..Typed::new(Value::Several(parts), span)
            }
        };
        let size = self.parts - earlier_parts;
        let formula = |formula: Formula, given: Typed| {
            let (a, b) = match (formula.arity(), arguments.len(), given.value.clone()) {
                (1, 1, _) => (given.amount()?, Num::Const(0)),
                (2, 2, Value::Several(pair)) => {
                    (pair[0].clone().amount()?, pair[1].clone().amount()?)
                }
                (1, given, _) => return Err(wrong_count(name, &["n"], given, span)),
                (_, given, _) => return Err(wrong_count(name, &["a", "b"], given, span)),
            };
            build::formula(formula, a, b, span).map(Value::Num)
        };
        let condition = |kind| Value::Cond(build::cond(kind, span));
        Ok(Some(match function {
            _ if given.natural() == Type::Unknown => Value::Unknown,
            Function::Count => Value::Num(match given.domain()? {
                Domain::Squares(Set::Fixed(squares)) => Num::Const(squares.len() as i64),
                Domain::Squares(set) => Num::Count(set.into()),
                Domain::Combinations(combos) => Num::Matches(combos.into()),
                Domain::Numbers(list) => build::reduced(Reduce::Count, list),
            }),
            Function::Total => Value::Num(self.reduce(Reduce::Total, given, size)?),
            Function::Highest => Value::Num(self.reduce(Reduce::Highest, given, size)?),
            Function::Lowest => Value::Num(self.reduce(Reduce::Lowest, given, size)?),
            Function::Digits => Value::List(List::Digits(given.amount()?)),
            Function::Distinct => Value::List(List::Distinct(given.numbers()?.into())),
            Function::Direction => Value::Ways(self.ways(given)?),
            Function::Everyone => condition(CondKind::Everyone(given.condition()?.into())),
            Function::Someone => {
                let nobody = CondKind::Everyone(build::not(given.condition()?, span).into());
                Value::Cond(build::not(build::cond(nobody, span), span))
            }
            Function::Afterwards => condition(CondKind::Afterwards(given.condition()?.into())),
            Function::Finally => self.finally(given.condition()?, false, span),
            Function::Gcd => formula(Formula::Gcd, given)?,
            Function::Power => formula(Formula::Power, given)?,
            Function::Logarithm => formula(Formula::Logarithm, given)?,
            Function::Root => formula(Formula::Root, given)?,
            Function::DigitSum => formula(Formula::DigitSum, given)?,
            Function::Reversed => formula(Formula::Reversed, given)?,
            Function::BestReadings => return Ok(None),
        }))
    }

    fn best_readings(&mut self, name: &str, arguments: &[Expr], span: &Span) -> Checked<Value> {
        let [combinations, worth] = arguments else {
            return Err(wrong_count(
                name,
                &["formed", "total"],
                arguments.len(),
                span,
            ));
        };
        let domain = self.expression(combinations)?.combinations()?;
        let each_of = Domain::Combinations(Combos::Picked);
        let (slot, body) = self.with_member(&each_of, None, |checker| {
            checker.expression(worth)?.amount()
        })?;
        Ok(Value::Combos(Combos::Best(
            Each::new(slot, domain, body).into(),
        )))
    }

    pub(super) fn only_in_condition(&self, words: &str, span: &Span) -> Diagnostic {
        Diagnostic::error(Misplaced::LooksAhead {
            words: words.to_owned(),
        })
        .at(span)
        .hint(Misplaced::OnceMoved)
    }
}
