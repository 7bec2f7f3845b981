//! Takes a value as the type that its place wants.

use std::sync::Arc;

use super::messages::{Excess, Naming, Sort, Typing};
use super::value::{Type, Typed, Value};
use super::{Checked, build};
use crate::diagnostic::Diagnostic;
use crate::limits::BOARD_SIDE;
use crate::model::{Offset, Squares};
use crate::rules::ir::*;

impl Typed {
    pub fn mismatch(&self, wanted: Sort) -> Diagnostic {
        let found = match (self.natural(), &self.value) {
            (_, Value::Pile(_)) => Sort::Pile,
            (_, Value::Hook(_)) => Sort::Hook,
            (Type::Spot, _) => Sort::Card,
            (Type::Number, _) => Sort::Number,
            (Type::Numbers, _) => Sort::List,
            (Type::Combinations, _) => Sort::Combinations,
            (Type::Squares, _) => Sort::Squares,
            (Type::Directions, _) => Sort::Directions,
            (Type::Travel, _) => Sort::Travel,
            (Type::Condition, _) => Sort::Condition,
            (Type::Open | Type::Unknown, _) => Sort::Nothing,
        };
        let error = Diagnostic::error(Typing::Mismatch { wanted, found });
        match &self.changed_to {
            Some(change) => error.at(change).label(&self.span, Naming::UsedHere),
            None => error.at(&self.span),
        }
    }

    fn quoted(&self) -> String {
        let text = self.changed_to.as_ref().unwrap_or(&self.span).excerpt();
        if text.chars().count() > 40 {
            "...".to_owned()
        } else {
            text
        }
    }

    pub fn number(self) -> Checked<Num> {
        Ok(match self.value {
            Value::Num(number) => number,
            Value::Label(label) => label.number,
            Value::Spot(spot) => Num::At(spot),
            Value::Stored(store, Whose::Mine) => Num::Stored(store),
            Value::Stored(store, whose) => Num::For(whose, Num::Stored(store).into()),
            Value::Hook(call) => Num::Hook(call.into()),
            Value::List(top @ List::Top(_)) => Num::Reduce(Reduce::Highest, top.into()),
            Value::Unknown => Num::Const(1),
            _ => {
                let error = self.mismatch(Sort::Number);
                let code = self.quoted();
                return Err(match self.natural() {
                    _ if matches!(self.value, Value::Set(Set::Fixed(squares)) if squares.len() == 1)
                        || matches!(self.value, Value::Set(Set::Hopped)) =>
                    {
                        error.hint(Typing::NumberOf { code })
                    }
                    Type::Squares | Type::Numbers | Type::Combinations => {
                        error.hint(Typing::CountOrTotal { code })
                    }
                    Type::Condition => error.hint(Typing::OneOrZero { code }),
                    _ => error,
                });
            }
        })
    }

    /// A number that is known before the game starts.
    pub fn constant(self) -> Checked<i64> {
        let span = self.span.clone();
        match self.number()? {
            Num::Const(number) => Ok(number),
            _ => Err(Diagnostic::error(Typing::NumberNotConstant).at(&span)),
        }
    }

    pub fn condition(self) -> Checked<Cond> {
        let kind = match self.value {
            Value::Cond(condition) => return Ok(condition),
            Value::Placed(set) | Value::Located(set) => CondKind::Any(Domain::Squares(set).into()),
            Value::Several(_) if self.is_placement() => {
                CondKind::Any(Domain::Squares(self.clone().squares()?).into())
            }
            Value::Such(cards) => CondKind::Any(Domain::Numbers(cards).into()),
            Value::Hook(call) => CondKind::Hook(call.into()),
            Value::Unknown => CondKind::Const(true),
            _ => {
                let error = self.mismatch(Sort::Condition);
                let code = self.quoted();
                return Err(match self.natural() {
                    Type::Squares | Type::Numbers | Type::Combinations => {
                        error.hint(Typing::AnyOrNo { code })
                    }
                    Type::Number | Type::Spot => error.hint(Typing::Compare { code }),
                    _ => error,
                });
            }
        };
        Ok(Cond {
            kind,
            span: self.span,
            phrasing: None,
        })
    }

    pub fn squares(self) -> Checked<Set> {
        let is_numbers = self.natural() == Type::Numbers && !self.is_labels();
        Ok(match self.value {
            Value::Set(set) | Value::Placed(set) | Value::Located(set) => set,
            Value::Spot(spot) => Set::Spot(spot),
            Value::Label(label) => label.cards,
            Value::Trail(indices) => Set::Indexed(indices.into()),
            Value::Combos(combos) => Set::Members(combos.into()),
            Value::Combination(slot) => Set::Members(Combos::Bound(slot).into()),
            Value::Nothing => Set::Fixed(Squares::NONE),
            Value::Unknown => Set::Cards,
            Value::Several(parts) if !is_numbers => build::union(
                parts
                    .into_iter()
                    .map(Self::squares)
                    .collect::<Checked<_>>()?,
            ),
            _ => {
                let error = self.mismatch(Sort::Squares);
                let code = self.quoted();
                return Err(match self.natural() {
                    _ if matches!(self.value, Value::Pile(_) | Value::List(List::Top(_))) => {
                        error.hint(Typing::InAPile)
                    }
                    Type::Number | Type::Numbers => error.hint(Typing::Numbered { code }),
                    Type::Travel => error.hint(Typing::From { code }),
                    _ => error,
                });
            }
        })
    }

    pub fn spot(self) -> Checked<Spot> {
        match self.value {
            Value::Spot(spot) => Ok(spot),
            _ => Ok(Spot::Only(self.squares()?.into())),
        }
    }

    pub fn numbers(self) -> Checked<List> {
        Ok(match self.value {
            Value::List(list) | Value::Such(list) => list,
            Value::Pile(pile) => List::Pile(pile),
            Value::Trail(indices) => List::Numbers(Set::Indexed(indices.into())),
            Value::Set(set) | Value::Placed(set) | Value::Located(set) => List::Numbers(set),
            Value::Combos(combos) => List::Values(combos),
            Value::Combination(slot) => List::Values(Combos::Bound(slot)),
            Value::Nothing => List::Const(Arc::new([])),
            Value::Several(parts) => build::join(
                parts
                    .into_iter()
                    .map(Self::numbers)
                    .collect::<Checked<_>>()?,
                &self.span,
            )?,
            Value::Cond(_) | Value::Ways(_) | Value::Travel(_) => {
                return Err(self.mismatch(Sort::Numbers));
            }
            _ => match self.number()? {
                Num::Const(number) => List::Const(Arc::new([number])),
                number => List::One(number),
            },
        })
    }

    pub fn combinations(self) -> Checked<Combos> {
        Ok(match self.value {
            Value::Combos(combos) => combos,
            Value::Combination(slot) => Combos::Bound(slot),
            Value::Nothing | Value::Unknown => Combos::Either(Vec::new()),
            Value::Several(parts) => Combos::Either(
                parts
                    .into_iter()
                    .map(Self::combinations)
                    .collect::<Checked<_>>()?,
            ),
            _ => return Err(self.mismatch(Sort::Pattern).hint(Typing::Patterns)),
        })
    }

    pub fn travel(self) -> Checked<Travel> {
        let is_also_travel = self.is_also_travel();
        Ok(match self.value {
            Value::Travel(travel) => travel,
            Value::Label(ref label) if let Some(travel) = &label.travel => travel.clone(),
            Value::Nothing | Value::Unknown => Travel::Either(Vec::new()),
            Value::Several(parts)
                if is_also_travel || parts.iter().any(|part| part.natural() >= Type::Travel) =>
            {
                Travel::Either(
                    parts
                        .into_iter()
                        .map(Self::travel)
                        .collect::<Checked<_>>()?,
                )
            }
            _ => {
                let error = self.mismatch(Sort::Travel);
                let code = self.quoted();
                return Err(error.hint(match self.natural() {
                    Type::Directions | Type::Numbers => Typing::StepOrSlide { code },
                    _ => Typing::Travels,
                }));
            }
        })
    }

    /// Something with members to count or to go through.
    pub fn domain(self) -> Checked<Domain> {
        Ok(match self.natural() {
            _ if self.is_labels() => Domain::Squares(self.squares()?),
            _ if matches!(self.value, Value::Such(_)) => Domain::Numbers(self.numbers()?),
            Type::Numbers => Domain::Numbers(self.numbers()?),
            Type::Combinations if !matches!(self.value, Value::Combination(_)) => {
                Domain::Combinations(self.combinations()?)
            }
            Type::Number => {
                let hint = Typing::Numbered {
                    code: self.quoted(),
                };
                return Err(self.mismatch(Sort::Members).hint(hint));
            }
            Type::Condition | Type::Directions => {
                return Err(self.mismatch(Sort::Members));
            }
            _ => Domain::Squares(self.squares()?),
        })
    }

    pub fn pile(self) -> Checked<PileRef> {
        match self.value {
            Value::Pile(pile) => Ok(pile),
            Value::Unknown => Ok(PileRef {
                pile: 0,
                whose: Whose::Mine,
            }),
            _ => Err(self.mismatch(Sort::Pile).hint(Typing::DeclarePile)),
        }
    }

    /// `(right, ahead)`.
    pub fn offset(self) -> Checked<Offset> {
        let Value::Several(pair) = &self.value else {
            return Err(self.mismatch(Sort::Pair));
        };
        let [x, y] = pair.as_slice() else {
            return Err(self.mismatch(Sort::Pair));
        };
        let x = x.clone().constant()?;
        let y = y.clone().constant()?;
        if x.unsigned_abs().max(y.unsigned_abs()) > BOARD_SIDE as u64 {
            return Err(Diagnostic::limit(Excess::StepLength, BOARD_SIDE).at(&self.span));
        }
        Ok(Offset::new(x as i32, y as i32))
    }
}
