//! Checks the operators that stand between two values.

use super::messages::{BadValue, Sort, Typing};
use super::value::{Aspect, Type, Typed, Value, Ways};
use super::{Checked, Checker, build, tracks};
use crate::diagnostic::{Diagnostic, Span};
use crate::model::{Sense, Square};
use crate::rules::ir::*;
use crate::rules::written::mentions;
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
            (Infix::Of, ..)
                if let Some(word) = self.names.property(left, |name| self.is_local(name)) =>
            {
                let subject = self.expression(right)?;
                Ok(match word {
                    "suit" | "value" => {
                        self.need_suits(word, &left.span)?;
                        let aspect = if word == "suit" {
                            Aspect::Suit
                        } else {
                            Aspect::Value
                        };
                        let card = match subject.natural() {
                            Type::Squares => Num::At(subject.spot()?),
                            _ => subject.number()?,
                        };
                        Value::Num(aspect.of(card, span)?)
                    }
                    "one" => Value::List(subject.numbers()?),
                    "file" => Value::Num(Num::Coordinate(Coordinate::File, subject.spot()?)),
                    "rank" => Value::Num(Num::Coordinate(Coordinate::Rank, subject.spot()?)),
                    "number" => Value::Num(Num::At(subject.spot()?)),
                    "numbers" => Value::List(subject.numbers()?),
                    _ => Value::List(List::Top(subject.pile()?)),
                })
            }
            _ => {
                let first = self.parts;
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
                if operator == Infix::Of && b.natural() == Type::Numbers {
                    self.grow((before - first) * self.names.suits.len(), 0, span)?;
                }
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

    /// An end of a range of squares. It may be a hole.
    pub(super) fn corner(&self, expr: &Expr) -> Checked<Square> {
        let board = &self.setup.board;
        let whole = crate::model::Board::new(board.width, board.height, board.first);
        whole
            .square(expr.span.text())
            .map_or_else(|| self.square(&expr.span), Ok)
    }

    fn rectangle(&self, a: &Expr, b: &Expr) -> Checked<Value> {
        let board = &self.setup.board;
        let a = board.xy(self.corner(a)?);
        let b = board.xy(self.corner(b)?);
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
            Infix::Compare(comparison) => match compared(comparison, a, b, span)? {
                [Num::Const(a), Num::Const(b)] if self.scope.stage != super::Stage::Query => {
                    condition(CondKind::Const(comparison.holds(a, b)))
                }
                pair => condition(CondKind::Compare(comparison, pair.into())),
            },
            Infix::Arithmetic(operator) => {
                Value::Num(build::arithmetic(operator, a.amount()?, b.amount()?, span)?)
            }
            Infix::Range => Value::List(build::range(a.amount()?, b.amount()?, span)?),
            Infix::Except => self.except(a, b, span)?,
            Infix::On => self.within(a, b, span)?,
            Infix::Holding | Infix::Through => Value::Combos(Combos::Holding(
                a.combinations()?.into(),
                b.squares()?.into(),
            )),
            Infix::From => tracks::reached(a.travel()?, b, is_one_square)?,
            Infix::Of
                if matches!(b.natural(), Type::Number | Type::Numbers)
                    && a.sense != Sense::Direction
                    && !matches!(b.value, Value::Pile(_))
                    && (b.sense == Sense::Suit || !self.names.suits.is_empty()) =>
            {
                self.cards_of(a, b, span)?
            }
            Infix::Of if a.natural() == Type::Number && matches!(b.value, Value::Pile(_)) => {
                return Err(Diagnostic::error(Typing::OneAtATime).at(span));
            }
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
            | Infix::Along
            | Infix::Where => Value::Travel(self.limited(operator, a.travel()?, b, span)?),
        })
    }

    fn keeping(&self, list: Typed, others: Typed, keep: bool, span: &Span) -> Checked<Value> {
        let aspect = list.aspect_against(&others);
        let list = list.numbers()?;
        let others = others.numbers()?;
        if let (List::Const(list), List::Const(others), Aspect::Whole) = (&list, &others, aspect) {
            let others: std::collections::HashSet<&i64> = others.iter().collect();
            let kept = list.iter().filter(|number| others.contains(number) == keep);
            return Ok(Value::List(List::Const(kept.copied().collect())));
        }
        let slot = self.scope.slots;
        let among = build::among(aspect.of(Num::Bound(slot), span)?, others, span);
        let body = if keep { among } else { build::not(among, span) };
        Ok(Value::List(List::Filter(
            Each::new(slot, list, body).into(),
        )))
    }

    fn except(&self, a: Typed, b: Typed, span: &Span) -> Checked<Value> {
        Ok(match a.natural() {
            Type::Number | Type::Numbers if !is_cards_among_squares(&a, &b) => {
                self.keeping(a, b, false, span)?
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
            _ if is_cards_among_squares(&a, &b) => {
                Value::Located(build::and(a.squares()?, b.squares()?))
            }
            (Type::Directions, Type::Directions) => {
                let codes = super::directions::codes(&self.fixed_directions(b)?);
                Value::Cond(build::among(a.code()?, codes, span))
            }
            (Type::Number, Type::Numbers | Type::Squares)
                if b.aspect_against(&a) != Aspect::Whole =>
            {
                Value::Such(List::Filter(self.such_cards(a, b, span)?.into()))
            }
            (Type::Spot, _) if b.is_labels() => self.is_among(a, b, span)?,
            (Type::Number, _) | (Type::Spot | Type::Open, Type::Numbers) => {
                self.is_among(a, b, span)?
            }
            (Type::Numbers, _) => self.keeping(a, b, true, span)?,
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

    fn is_among(&self, number: Typed, list: Typed, span: &Span) -> Checked<Value> {
        let number = number.aspect_against(&list).of(number.number()?, span)?;
        Ok(Value::Cond(build::among(number, list.numbers()?, span)))
    }

    /// Gives every straight line of a travel a distance, or something to pass over.
    fn limited(
        &self,
        operator: Infix,
        mut travel: Travel,
        operand: Typed,
        span: &Span,
    ) -> Checked<Travel> {
        let is_a_choice = operand.natural() == Type::Numbers
            && !matches!(operand.value, Value::List(List::Top(_)));
        if operator == Infix::Exactly && is_a_choice {
            let slot = self.scope.slots;
            let distance = Typed {
                value: Value::Num(Num::Bound(slot)),
                ..operand.clone()
            };
            let body = self.limited(operator, travel, distance, span)?;
            return Ok(Travel::ForSome(
                Each::new(slot, operand.numbers()?, body).into(),
            ));
        }
        let board = Set::Fixed(self.setup.board.squares);
        let mut pending = vec![&mut travel];
        while let Some(travel) = pending.pop() {
            let line = match travel {
                Travel::Line(line) => line,
                Travel::Either(ways) => {
                    pending.extend(ways);
                    continue;
                }
                Travel::ForSome(each) => {
                    pending.push(&mut each.body);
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
                    (line.nearest, line.farthest) = (operand.clone().amount()?, operand.amount()?)
                }
                Infix::UpTo => line.farthest = operand.amount()?,
                Infix::AtLeast => {
                    if line.crosses.is_none() && matches!(line.farthest, Num::Const(1)) {
                        line.farthest = Num::Const(self.setup.board.area() as i64);
                    }
                    line.nearest = operand.amount()?;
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

/// `pawn on far rank`: here a kind stands for its cards.
fn is_cards_among_squares(a: &Typed, b: &Typed) -> bool {
    a.is_labels() && matches!(b.natural(), Type::Squares | Type::Spot | Type::Combinations)
}

fn compared(comparison: Comparison, a: Typed, b: Typed, span: &Span) -> Checked<[Num; 2]> {
    let is_equality = matches!(comparison, Comparison::Equal | Comparison::Unequal);
    if is_equality && a.sense == Sense::Direction && b.sense == Sense::Direction {
        return Ok([a.code()?, b.code()?]);
    }
    let mut aspects = [a.aspect_against(&b), b.aspect_against(&a)];
    if !is_equality && a.is_suited && b.is_suited {
        aspects = [Aspect::Value; 2];
    }
    Ok([
        aspects[0].of(a.number()?, span)?,
        aspects[1].of(b.number()?, span)?,
    ])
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
