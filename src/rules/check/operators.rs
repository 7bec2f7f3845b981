//! Checks the operators that stand between two values.

use super::messages::{BadValue, Sort, Typing};
use super::value::{Type, Typed, Value, Ways};
use super::{Checked, Checker, build};
use crate::diagnostic::{Diagnostic, Span};
use crate::rules::ir::*;
use crate::rules::written::{PROPERTIES, mentions};
use crate::syntax::tree::{Expr, ExprKind, Infix};

impl Checker<'_> {
    pub(super) fn infix(
        &mut self,
        operator: Infix,
        left: &Expr,
        right: &Expr,
        span: &Span,
    ) -> Checked<Value> {
        match (operator, &left.kind, &right.kind) {
            (Infix::Range, ExprKind::Square, ExprKind::Square) => self.rectangle(left, right),
            (Infix::Of, ExprKind::Name(word), _) if PROPERTIES.contains(&word.as_str()) => {
                let subject = self.expression(right)?;
                Ok(match word.as_str() {
                    "file" => Value::Num(Num::Coordinate(Coordinate::File, subject.spot()?)),
                    "rank" => Value::Num(Num::Coordinate(Coordinate::Rank, subject.spot()?)),
                    "number" => Value::Num(Num::At(subject.spot()?)),
                    "numbers" => Value::List(subject.numbers()?),
                    _ => Value::List(List::Top(subject.pile()?)),
                })
            }
            _ => {
                let a = self.expression(left)?;
                let before = self.parts;
                let b = self.expression(right)?;
                // The right operand of these is copied into each branch of the left one.
                let copies = match operator {
                    Infix::Exactly => 2 * a.branches(),
                    Infix::Hop | Infix::Over | Infix::BlockedBy | Infix::UpTo | Infix::AtLeast => {
                        a.branches()
                    }
                    _ => 0,
                };
                self.grow(copies.saturating_mul(self.parts - before), 0, span)?;
                self.refuse_slips(operator, [left, right], [&a, &b], span)?;
                self.apply_infix(operator, a, b, span)
            }
        }
    }

    /// An empty range and a division by zero are harmless in play, but a slip unless a parameter
    /// brings them about.
    #[inline(never)]
    fn refuse_slips(
        &self,
        operator: Infix,
        written: [&Expr; 2],
        [a, b]: [&Typed; 2],
        span: &Span,
    ) -> Checked<()> {
        let is_given = |expr| mentions(expr, &|name| self.is_local(name));
        match (operator, &a.value, &b.value) {
            (Infix::Range, &Value::Num(Num::Const(from)), &Value::Num(Num::Const(to)))
                if from > to && !written.into_iter().any(is_given) =>
            {
                Err(Diagnostic::error(BadValue::EmptyRange)
                    .at(span)
                    .hint(BadValue::SmallerFirst { from, to }))
            }
            (
                Infix::Arithmetic(Arithmetic::Divide | Arithmetic::Modulo),
                _,
                Value::Num(Num::Const(0)),
            ) if a.natural() != Type::Unknown && !is_given(written[1]) => {
                Err(Diagnostic::error(BadValue::DivisionByZero).at(span))
            }
            _ => Ok(()),
        }
    }

    fn rectangle(&self, a: &Expr, b: &Expr) -> Checked<Value> {
        let board = &self.setup.board;
        // A corner may be a hole.
        let whole = crate::model::Board::new(board.width, board.height, board.first);
        let corner = |expr: &Expr| {
            whole
                .square(expr.span.text())
                .map_or_else(|| self.square(&expr.span), Ok)
        };
        let a = board.xy(corner(a)?);
        let b = board.xy(corner(b)?);
        let between = |at: i32, a: i32, b: i32| (a.min(b)..=a.max(b)).contains(&at);
        let inside =
            |square| between(board.xy(square).0, a.0, b.0) && between(board.xy(square).1, a.1, b.1);
        Ok(Value::Set(Set::Fixed(board.squares.filter(inside))))
    }

    fn apply_infix(&mut self, operator: Infix, a: Typed, b: Typed, span: &Span) -> Checked<Value> {
        let both = a.natural().max(b.natural());
        let condition = |kind| Value::Cond(build::cond(kind, span));
        let may_be_condition =
            |typed: &Typed| matches!(typed.value, Value::Placed(_) | Value::Hook(_));
        let is_hook = |typed: &Typed| matches!(typed.value, Value::Hook(_));
        Ok(match operator {
            _ if both == Type::Unknown => Value::Unknown,
            Infix::Or
                if a.natural() == Type::Condition
                    && matches!(b.value, Value::Num(Num::Const(_))) =>
            {
                let hint = Typing::EachSideOfOr;
                return Err(b.mismatch(Sort::Condition).hint(hint));
            }
            Infix::Or
                if both == Type::Condition
                    || may_be_condition(&a) && may_be_condition(&b)
                    || is_hook(&a) && b.is_placement()
                    || a.is_placement() && is_hook(&b) =>
            {
                condition(CondKind::Or(Box::new([a.condition()?, b.condition()?])))
            }
            Infix::Or => Value::Several(vec![a, b]),
            Infix::And
                if both == Type::Squares
                    && ![&a, &b]
                        .into_iter()
                        .any(|each| may_be_condition(each) || each.is_placement()) =>
            {
                return Err(Diagnostic::error(Typing::AndOfSquares)
                    .at(span)
                    .hint(Typing::OnOrOr));
            }
            Infix::And => condition(CondKind::And(Box::new([a.condition()?, b.condition()?]))),
            Infix::Compare(_)
                if matches!(
                    &a.value,
                    Value::Cond(Cond {
                        kind: CondKind::Compare(..),
                        ..
                    })
                ) =>
            {
                return Err(Diagnostic::error(Typing::ChainedComparison)
                    .at(span)
                    .hint(Typing::JoinComparisons));
            }
            Infix::Compare(comparison) => match [a.number()?, b.number()?] {
                [Num::Const(a), Num::Const(b)] if self.scope.stage != super::Stage::Query => {
                    condition(CondKind::Const(comparison.holds(a, b)))
                }
                pair => condition(CondKind::Compare(comparison, pair.into())),
            },
            Infix::Arithmetic(operator) => {
                Value::Num(build::arithmetic(operator, a.number()?, b.number()?, span)?)
            }
            Infix::Range => Value::List(build::range(a.number()?, b.number()?, span)?),
            Infix::Except => self.except(a, b, span)?,
            Infix::On => self.within(a, b, span)?,
            Infix::Holding | Infix::Through => Value::Combos(Combos::Holding(
                a.combinations()?.into(),
                b.squares()?.into(),
            )),
            Infix::From => Value::Set(Set::Reach(a.travel()?.into(), b.squares()?.into())),
            Infix::Of => Value::Set(Set::Reach(
                self.ways(a)?.travel(&build::step).into(),
                b.squares()?.into(),
            )),
            Infix::Groups => Value::Combos(Combos::Groups(a.squares()?.into(), b.travel()?.into())),
            Infix::Hop => {
                let ways = self.ways(a)?;
                let over = b.squares()?;
                Value::Travel(ways.travel(&|directions| Travel::Hop(directions, over.clone())))
            }
            Infix::Over
            | Infix::BlockedBy
            | Infix::Exactly
            | Infix::UpTo
            | Infix::AtLeast
            | Infix::Where => Value::Travel(self.limited(operator, a.travel()?, b, span)?),
        })
    }

    fn keeping(&self, list: List, others: List, keep: bool, span: &Span) -> List {
        if let (List::Const(list), List::Const(others)) = (&list, &others) {
            let others: std::collections::HashSet<&i64> = others.iter().collect();
            return List::Const(
                list.iter()
                    .copied()
                    .filter(|number| others.contains(number) == keep)
                    .collect(),
            );
        }
        let slot = self.scope.slots;
        let among = build::among(Num::Bound(slot), others, span);
        List::Filter(
            Each::new(
                slot,
                list,
                if keep { among } else { build::not(among, span) },
            )
            .into(),
        )
    }

    fn except(&self, a: Typed, b: Typed, span: &Span) -> Checked<Value> {
        Ok(match a.natural() {
            Type::Number | Type::Numbers => {
                Value::List(self.keeping(a.numbers()?, b.numbers()?, false, span))
            }
            Type::Directions => {
                let a = self.fixed_directions(a)?;
                let b = self.fixed_directions(b)?;
                let left = a.iter().zip(&*b).map(|(a, b)| {
                    a.iter()
                        .copied()
                        .filter(|offset| b.binary_search(offset).is_err())
                        .collect()
                });
                Value::Ways(Ways::Fixed(left.collect()))
            }
            _ => Value::Set(build::except(a.squares()?, b.squares()?)),
        })
    }

    fn within(&self, a: Typed, b: Typed, span: &Span) -> Checked<Value> {
        Ok(match (a.natural(), b.natural()) {
            (Type::Number, _) | (Type::Spot | Type::Open, Type::Numbers) => {
                Value::Cond(build::among(a.number()?, b.numbers()?, span))
            }
            (Type::Numbers, _) => Value::List(self.keeping(a.numbers()?, b.numbers()?, true, span)),
            (Type::Spot, _) => Value::Placed(build::and(a.squares()?, b.squares()?)),
            _ => {
                let a = a.squares()?;
                let value = if is_one_square(&a) {
                    Value::Located
                } else {
                    Value::Set
                };
                value(build::and(a, b.squares()?))
            }
        })
    }

    /// Gives every straight line of a travel a distance, or something to pass over.
    fn limited(
        &self,
        operator: Infix,
        mut travel: Travel,
        operand: Typed,
        span: &Span,
    ) -> Checked<Travel> {
        let board = Set::Fixed(self.setup.board.squares);
        let mut pending = vec![&mut travel];
        while let Some(travel) = pending.pop() {
            let line = match travel {
                Travel::Line(line) => line,
                Travel::Either(ways) => {
                    pending.extend(ways);
                    continue;
                }
                Travel::If(choice) => {
                    pending.extend([&mut choice.then, &mut choice.otherwise]);
                    continue;
                }
                _ => {
                    let error = Diagnostic::error(BadValue::NoDistance).at(span);
                    return Err(error.hint(BadValue::StraightAfter));
                }
            };
            let operand = operand.clone();
            match operator {
                Infix::Exactly => {
                    (line.nearest, line.farthest) = (operand.clone().number()?, operand.number()?)
                }
                Infix::UpTo => line.farthest = operand.number()?,
                Infix::AtLeast => {
                    if line.crosses.is_none() && matches!(line.farthest, Num::Const(1)) {
                        line.farthest = Num::Const(self.setup.board.area() as i64);
                    }
                    line.nearest = operand.number()?;
                }
                Infix::BlockedBy => {
                    line.crosses = Some(build::except(board.clone(), operand.squares()?))
                }
                _ => {
                    let Some(crosses) = line.crosses.take() else {
                        let error = Diagnostic::error(BadValue::StepLeaps).at(span);
                        return Err(error.hint(BadValue::WriteHop));
                    };
                    line.crosses = Some(build::union(vec![crosses, operand.squares()?]));
                }
            }
        }
        Ok(travel)
    }
}

/// Whether a set can never have more than one square.
fn is_one_square(set: &Set) -> bool {
    match set {
        Set::Fixed(squares) => squares.len() <= 1,
        Set::Seated(by_seat) => by_seat.iter().all(|squares| squares.len() <= 1),
        Set::Spot(_) | Set::Hopped => true,
        Set::And(pair) => pair.iter().any(is_one_square),
        Set::Reach(travel, from) => {
            let is_one_step = |line: &Line| {
                matches!(line.farthest, Num::Const(1))
                    && line.directions.iter().all(|offsets| offsets.len() <= 1)
            };
            matches!(&**travel, Travel::Line(line) if is_one_step(line)) && is_one_square(from)
        }
        _ => false,
    }
}
