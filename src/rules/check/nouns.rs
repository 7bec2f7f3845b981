//! The meaning of each built-in noun and function.

use super::messages::Misplaced;
use super::value::{Type, Typed, Value, Ways};
use super::{Checked, Checker, Picked, Stage, Tested, build};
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
            Some(Tested::Number(slot)) => Some(Num::Bound(slot)),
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
        if function == Function::Afterwards
            && !matches!(self.scope.stage, Stage::Condition | Stage::Unused)
        {
            return Err(self.only_in_condition(name, span));
        }
        let mut parts: Vec<Typed> = arguments
            .iter()
            .map(|argument| self.expression(argument))
            .collect::<Checked<_>>()?;
        let given = if parts.len() == 1 {
            parts.remove(0)
        } else {
            Typed::new(Value::Several(parts), span)
        };
        let reduce =
            |how, given: Typed| Ok::<_, Diagnostic>(Value::Num(reduced(how, given.numbers()?)));
        let condition = |kind| Value::Cond(build::cond(kind, span));
        Ok(Some(match function {
            _ if given.natural() == Type::Unknown => Value::Unknown,
            Function::Count => Value::Num(match given.domain()? {
                Domain::Squares(Set::Fixed(squares)) => Num::Const(squares.len() as i64),
                Domain::Squares(set) => Num::Count(set.into()),
                Domain::Combinations(combos) => Num::Matches(combos.into()),
                Domain::Numbers(list) => reduced(Reduce::Count, list),
            }),
            Function::Total => reduce(Reduce::Total, given)?,
            Function::Highest => reduce(Reduce::Highest, given)?,
            Function::Lowest => reduce(Reduce::Lowest, given)?,
            Function::Digits => Value::List(List::Digits(given.number()?)),
            Function::Distinct => Value::List(List::Distinct(given.numbers()?.into())),
            Function::Direction => Value::Ways(self.ways(given)?),
            Function::Everyone => condition(CondKind::Everyone(given.condition()?.into())),
            Function::Someone => {
                let nobody = CondKind::Everyone(build::not(given.condition()?, span).into());
                Value::Cond(build::not(build::cond(nobody, span), span))
            }
            Function::Afterwards => condition(CondKind::Afterwards(given.condition()?.into())),
        }))
    }

    pub(super) fn only_in_condition(&self, words: &str, span: &Span) -> Diagnostic {
        Diagnostic::error(Misplaced::LooksAhead {
            words: words.to_owned(),
        })
        .at(span)
        .hint(Misplaced::OnceMoved)
    }
}

fn reduced(how: Reduce, list: List) -> Num {
    match &list {
        List::Const(numbers) => how.apply(numbers).map(Num::Const),
        _ => None,
    }
    .unwrap_or_else(|| Num::Reduce(how, list.into()))
}

impl Reduce {
    /// `None` on overflow. The highest and the lowest of no numbers are both "no number".
    pub(crate) fn apply(self, numbers: &[i64]) -> Option<i64> {
        match self {
            Self::Count => Some(numbers.len() as i64),
            Self::Total => numbers
                .iter()
                .try_fold(0_i64, |sum, &number| sum.checked_add(number)),
            Self::Highest => Some(numbers.iter().copied().max().unwrap_or(NO_NUMBER)),
            Self::Lowest => Some(numbers.iter().copied().min().unwrap_or(NO_NUMBER)),
        }
    }
}
