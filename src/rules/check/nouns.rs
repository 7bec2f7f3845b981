//! The meaning of each built-in noun and function.

use super::messages::Misplaced;
use super::value::{Type, Typed, Value, Ways};
use super::{Checked, Checker, Picked, Stage, Tested, build};
use crate::diagnostic::{Diagnostic, Span};
use crate::limits::PLAYERS;
use crate::model::Offset;
use crate::rules::ir::*;
use crate::rules::vocabulary::FUNCTIONS;
use crate::syntax::tree::Expr;

/// More turns than any game will see, with room left to add to it.
pub(crate) const NEVER: i64 = 1_000_000_000_000_000_000;

impl Checker<'_> {
    pub(super) fn noun(&mut self, name: &str, span: &Span) -> Checked<Option<Value>> {
        let board = &self.setup.board;
        let compass = |x, y| Value::Ways(Ways::Fixed(vec![vec![Offset::new(x, y)]; PLAYERS].into()));
        let condition = |kind| Value::Cond(build::cond(kind, span));
        let fact = |fact| Value::Num(Num::Fact(fact));
        Ok(Some(match name {
            "board" => Value::Set(Set::Fixed(board.squares)),
            "dark" => Value::Set(Set::Fixed(board.squares.filter(|square| board.is_dark(square)))),
            "light" => Value::Set(Set::Fixed(board.squares.filter(|square| !board.is_dark(square)))),
            "cards" => Value::Set(Set::Cards),
            "empty" => Value::Set(Set::Empty),
            "nothing" => Value::Nothing,
            "never" => Value::Num(Num::Const(NEVER)),
            "true" | "false" => condition(CondKind::Const(name == "true")),
            "anywhere" => Value::Travel(Travel::Anywhere),
            "north" => compass(0, 1),
            "south" => compass(0, -1),
            "west" => compass(-1, 0),
            "east" => compass(1, 0),
            "it" => Value::Spot(Spot::It),
            "last_card" => Value::Spot(Spot::LastCard),
            "removed" => Value::List(List::Removed),
            "score" => Value::Stored(Store::Score, Whose::Mine),
            "players" => Value::Num(Num::Const(self.setup.players as i64)),
            "players_left" => fact(Fact::PlayersLeft),
            "seat" => fact(Fact::Seat),
            "turn_number" => fact(Fact::TurnNumber),
            "quiet_turns" => fact(Fact::QuietTurns),
            "repetitions" => fact(Fact::Repetitions),
            "all_passed" => condition(CondKind::Flag(Flag::AllPassed)),
            "round_over" => condition(CondKind::Flag(Flag::RoundOver)),
            "to_move" => condition(CondKind::Flag(Flag::ToMove)),
            "just_moved" => condition(CondKind::Flag(Flag::JustMoved)),
            _ => return self.noun_in_context(name, span),
        }))
    }

    /// Nouns that mean something only inside a move, a `where` or a pattern.
    fn noun_in_context(&mut self, name: &str, span: &Span) -> Checked<Option<Value>> {
        let scope = &self.scope;
        let known = scope.known;
        let square = if let Some(Tested::Square(slot)) = scope.tested { Some(Spot::Bound(slot)) } else { None };
        let combination = if let Some(Tested::Combination(slot)) = scope.tested { Some(slot) } else { None };
        let number = match scope.tested {
            Some(Tested::Number(slot)) => Some(Num::Bound(slot)),
            _ => square.clone().map(Num::At),
        };
        let values = || combination.map(|slot| List::Values(Combos::Bound(slot)));
        let word = || name.to_owned();
        let after_where = |example: String, other| Misplaced::AfterWhere { word: word(), example, other };
        let (value, help) = match name {
            "card" if square.is_some() && !known.card => (None, Misplaced::CardNotChosen),
            "card" => (known.card.then_some(Value::Spot(Spot::Card)), Misplaced::Card),
            "origin" => (known.origin.then_some(Value::Spot(Spot::Origin)), Misplaced::Origin),
            "target" => (known.target.then_some(Value::Spot(Spot::Target)), Misplaced::Target),
            "hopped" => (known.hopped.then_some(Value::Set(Set::Hopped)), Misplaced::Hopped),
            "picked" => {
                let picked = known.picked.map(|picked| match picked {
                    Picked::Square => Value::Spot(Spot::Target),
                    Picked::Number => Value::Num(Num::At(Spot::Card)),
                    Picked::Combination => Value::Combos(Combos::Picked),
                });
                (picked, Misplaced::Picked)
            }
            "number" | "file" | "rank" if combination.is_some() => (None, Misplaced::OneCard { word: word() }),
            "number" => (number.map(Value::Num), after_where("my cards where number > 5".into(), None)),
            "digits" => {
                let help = after_where("cards where 3 in digits".into(), Some("digits(card)".into()));
                (number.map(List::Digits).or_else(values).map(Value::List), help)
            }
            "file" | "rank" => {
                let coordinate = if name == "file" { Coordinate::File } else { Coordinate::Rank };
                let help = after_where(format!("empty where {name} > 4"), Some(format!("{name} of it")));
                (square.map(|spot| Value::Num(Num::Coordinate(coordinate, spot))), help)
            }
            "total" | "length" | "these" => {
                let value = combination.zip(values()).map(|(slot, values)| match name {
                    "total" => Value::Num(Num::Reduce(Reduce::Total, values.into())),
                    "length" => Value::Num(Num::Count(Set::Members(Combos::Bound(slot).into()).into())),
                    _ => Value::Combination(slot),
                });
                (value, after_where("combination where total == 21".into(), None))
            }
            "next" | "previous" => {
                let slot = scope.neighbours.map(|previous| previous + usize::from(name == "next"));
                (slot.map(|slot| Value::Num(Num::Bound(slot))), Misplaced::AfterEach { word: word() })
            }
            "game" | "move" => (None, Misplaced::ForHooks { word: word() }),
            _ if FUNCTIONS.split(' ').any(|function| function == name) => {
                (None, Misplaced::NeedsBrackets { word: word() })
            }
            _ => return Ok(None),
        };
        match value {
            Some(value) => Ok(Some(value)),
            None if scope.stage == Stage::Unused => Ok(Some(Value::Unknown)),
            None => Err(Diagnostic::error(Misplaced::NoMeaning { word: word() }).at(span).hint(help)),
        }
    }

    pub(super) fn function(&mut self, name: &str, arguments: &[Expr], span: &Span) -> Checked<Option<Value>> {
        if !FUNCTIONS.split(' ').any(|function| function == name) {
            return Ok(None);
        }
        if name == "afterwards" && !matches!(self.scope.stage, Stage::Condition | Stage::Unused) {
            return Err(self.only_in_condition("afterwards", span));
        }
        let mut parts: Vec<Typed> =
            arguments.iter().map(|argument| self.expression(argument)).collect::<Checked<_>>()?;
        let given = if parts.len() == 1 { parts.remove(0) } else { Typed::new(Value::Several(parts), span) };
        let reduce = |how, given: Typed| Ok::<_, Diagnostic>(Value::Num(reduced(how, given.numbers()?)));
        let condition = |kind| Value::Cond(build::cond(kind, span));
        Ok(Some(match name {
            _ if given.natural() == Type::Unknown => Value::Unknown,
            "count" => Value::Num(match given.domain()? {
                Domain::Squares(Set::Fixed(squares)) => Num::Const(squares.len() as i64),
                Domain::Squares(set) => Num::Count(set.into()),
                Domain::Combinations(combos) => Num::Matches(combos.into()),
                Domain::Numbers(list) => reduced(Reduce::Count, list),
            }),
            "total" => reduce(Reduce::Total, given)?,
            "highest" => reduce(Reduce::Highest, given)?,
            "lowest" => reduce(Reduce::Lowest, given)?,
            "digits" => Value::List(List::Digits(given.number()?)),
            "distinct" => Value::List(List::Distinct(given.numbers()?.into())),
            "direction" => Value::Ways(self.ways(given)?),
            "everyone" => condition(CondKind::Everyone(given.condition()?.into())),
            "someone" => {
                let nobody = CondKind::Everyone(build::not(given.condition()?, span).into());
                Value::Cond(build::not(build::cond(nobody, span), span))
            }
            _ => condition(CondKind::Afterwards(given.condition()?.into())),
        }))
    }

    pub(super) fn only_in_condition(&self, words: &str, span: &Span) -> Diagnostic {
        Diagnostic::error(Misplaced::LooksAhead { words: words.to_owned() }).at(span).hint(Misplaced::OnceMoved)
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
            Self::Total => numbers.iter().try_fold(0_i64, |sum, &number| sum.checked_add(number)),
            Self::Highest => Some(numbers.iter().copied().max().unwrap_or(NO_NUMBER)),
            Self::Lowest => Some(numbers.iter().copied().min().unwrap_or(NO_NUMBER)),
        }
    }
}
