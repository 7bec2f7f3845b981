//! Checks the words that stand before a value: `my`, `own`, `no`, `step` and the rest.

use super::messages::{BadValue, Misplaced};
use std::ops::RangeInclusive;

use super::value::{Type, Typed, Value, Ways};
use super::{Checked, Checker, Stage, build};
use crate::diagnostic::{Diagnostic, Span};
use crate::limits::{BOARD_SIDE, PLAYERS};
use crate::model::{Seat, Square, Squares};
use crate::rules::ir::*;
use crate::rules::walk::Node;
use crate::syntax::tree::{Expr, ExprKind, Infix, Prefix, Space};

impl Checker<'_> {
    pub(super) fn prefix(&mut self, word: Prefix, operand: &Expr, span: &Span) -> Checked<Value> {
        if matches!(
            word,
            Prefix::Own | Prefix::Far | Prefix::Whose(Whose::Mine | Whose::Enemy)
        ) && self.scope.ownerless
        {
            return Err(Diagnostic::error(Misplaced::NoPlayerNamed)
                .at(span)
                .hint(Misplaced::NameAPlayer));
        }
        match word {
            Prefix::Own | Prefix::Far => self.seen_from_seat(word == Prefix::Far, operand, span),
            Prefix::Whose(Whose::Seat(_)) => {
                let ownerless = std::mem::replace(&mut self.scope.ownerless, false);
                let typed = self.expression(operand);
                self.scope.ownerless = ownerless;
                self.apply_prefix(word, typed?, span)
            }
            _ => {
                let typed = self.expression(operand)?;
                match (word, &operand.kind) {
                    (Prefix::No | Prefix::Any, _) => self.warn_of_long_where(operand, &typed),
                    (Prefix::Whose(whose), ExprKind::Prefix(Prefix::Ranks, _)) => {
                        self.warnings.push(owned_ranks(whose, operand, span));
                    }
                    _ => {}
                }
                self.apply_prefix(word, typed, span)
            }
        }
    }

    fn apply_prefix(&mut self, word: Prefix, typed: Typed, span: &Span) -> Checked<Value> {
        if typed.natural() == Type::Unknown {
            return Ok(Value::Unknown);
        }
        let any =
            |domain: Domain| build::cond(CondKind::Any(domain.into()), span).phrased(Phrasing::Any);
        let slot = self.scope.slots;
        let number = || Num::At(Spot::Bound(slot));
        Ok(match word {
            Prefix::Not => Value::Cond(build::not(typed.condition()?, span)),
            Prefix::Any => Value::Cond(any(typed.domain()?)),
            Prefix::No => Value::Cond(build::not(any(typed.domain()?), span)),
            Prefix::Whose(whose) => self.belonging(whose, typed, span)?,
            Prefix::Open => Value::Set(build::and(typed.squares()?, Set::Open)),
            Prefix::Hidden => Value::Set(build::and(typed.squares()?, Set::Hidden)),
            Prefix::Numbered => {
                let body = build::among(number(), typed.numbers()?, span);
                Value::Set(Set::Filter(Each::new(slot, Set::Cards, body).into()))
            }
            Prefix::Showing => {
                let operand = typed.span.clone();
                let digits = typed.numbers()?;
                if matches!(&digits, List::Const(digits) if digits.iter().any(|digit| !(0..10).contains(digit)))
                    && !self.is_tried_out()
                {
                    let error = Diagnostic::error(BadValue::NotDigits).at(&operand);
                    return Err(error.hint(BadValue::WholeNumber {
                        code: operand.excerpt(),
                    }));
                }
                let body = build::among(Num::Bound(slot + 1), digits, span);
                let shows = Each::new(slot + 1, Domain::Numbers(List::Digits(number())), body);
                let body = build::cond(CondKind::Some(shows.into()), span);
                Value::Set(Set::Filter(Each::new(slot, Set::Open, body).into()))
            }
            Prefix::Ranks => Value::Set(self.lines(Coordinate::Rank, typed, span)?),
            Prefix::Files => Value::Set(self.lines(Coordinate::File, typed, span)?),
            Prefix::Step => Value::Travel(self.ways(typed)?.travel(&build::step)),
            Prefix::Slide => Value::Travel(self.ways(typed)?.travel(&|directions| {
                let farthest = Num::Const((BOARD_SIDE * BOARD_SIDE) as i64);
                Travel::Line(
                    Line {
                        directions,
                        nearest: Num::Const(1),
                        farthest,
                        crosses: Some(Set::Empty),
                    }
                    .into(),
                )
            })),
            Prefix::Chain => Value::Travel(Travel::Chain(typed.travel()?.into())),
            Prefix::Minus => Value::Num(build::arithmetic(
                Arithmetic::Subtract,
                Num::Const(0),
                typed.number()?,
                span,
            )?),
            Prefix::EveryWay => {
                let directions = self.fixed_directions(typed)?;
                let turned = directions.iter().map(|offsets| {
                    offsets
                        .iter()
                        .flat_map(|offset| offset.every_way())
                        .collect()
                });
                Value::Ways(Ways::Fixed(build::directions(turned.collect())))
            }
            Prefix::WouldForm if matches!(self.scope.stage, Stage::Condition | Stage::Unused) => {
                let formed =
                    Combos::Holding(typed.combinations()?.into(), Set::Spot(Spot::It).into());
                let afterwards = build::cond(
                    CondKind::Afterwards(any(Domain::Combinations(formed)).into()),
                    span,
                );
                Value::Cond(afterwards.phrased(Phrasing::WouldForm))
            }
            Prefix::WouldForm | Prefix::Own | Prefix::Far => {
                return Err(self.only_in_condition("would form", span));
            }
        })
    }

    fn belonging(&self, whose: Whose, typed: Typed, span: &Span) -> Checked<Value> {
        if let Whose::Seat(seat) = whose
            && seat.index() >= self.setup.player_range.1
            && self.scope.stage != Stage::Deal
        {
            return Err(self.misfit(
                Diagnostic::error(BadValue::NotPlaying { seat }).at(span),
                Space::Players,
            ));
        }
        let shared = |name: &str| {
            Diagnostic::error(BadValue::Shared {
                name: name.to_owned(),
            })
            .at(span)
            .hint(BadValue::LeaveOwnerOut)
        };
        Ok(match (typed.natural(), &typed.value) {
            (_, &Value::Pile(PileRef { pile, .. })) => match &self.names.piles[pile] {
                Pile {
                    for_each_player: false,
                    name,
                    ..
                } => return Err(shared(name)),
                _ => Value::Pile(PileRef { pile, whose }),
            },
            (_, &Value::Stored(Store::Counter(counter), _))
                if !self.names.counters[counter].for_each_player =>
            {
                return Err(shared(&self.names.counters[counter].name));
            }
            (_, &Value::Stored(store, _)) => Value::Stored(store, whose),
            (Type::Number, _) | (_, Value::Hook(_)) => {
                Value::Num(Num::For(whose, typed.number()?.into()))
            }
            (Type::Numbers, _) => Value::List(List::For(whose, typed.numbers()?.into())),
            _ => Value::Set(build::and(Set::Owned(whose), typed.squares()?)),
        })
    }

    fn for_each_seat(&self, belongs: impl Fn(Seat, Square) -> bool) -> Set {
        let mut by_side: [Option<Squares>; 4] = [None; 4];
        let squares = |seat: Seat| {
            let of_seat = || {
                self.setup
                    .board
                    .squares
                    .filter(|square| belongs(seat, square))
            };
            *by_side[self.setup.sides[seat.index()] as usize].get_or_insert_with(of_seat)
        };
        Set::Seated(Seat::all(PLAYERS).map(squares).collect())
    }

    /// `own ...` or `far ...`.
    fn seen_from_seat(&mut self, far: bool, operand: &Expr, span: &Span) -> Checked<Value> {
        let setup = self.setup;
        // Ranks from the player's own edge or from the far one, counted from 0.
        let rank = |seat, square| match setup.own_xy(seat, square).1 {
            rank if far => setup.depth(seat) - 1 - rank,
            rank => rank,
        };
        match &operand.kind {
            ExprKind::Name(name) if name == "half" => {
                return Ok(Value::Set(self.for_each_seat(|seat, square| {
                    rank(seat, square) < setup.depth(seat) / 2
                })));
            }
            ExprKind::Name(name) if name == "rank" && far => {
                return Ok(Value::Set(
                    self.for_each_seat(|seat, square| rank(seat, square) == 0),
                ));
            }
            ExprKind::Prefix(Prefix::Ranks, ranks) if !far => {
                return self
                    .expression(ranks)
                    .and_then(|ranks| self.lines(Coordinate::OwnRank, ranks, span))
                    .map(Value::Set);
            }
            ExprKind::Prefix(Prefix::Ranks, ranks) => {
                if let List::Const(ranks) = self.expression(ranks)?.numbers()? {
                    let deepest = setup
                        .seats()
                        .map(|seat| i64::from(setup.depth(seat)))
                        .max()
                        .unwrap_or_default();
                    let ranks = self.existing(&ranks, 1..=deepest, false, span)?;
                    let wanted = |seat, square| ranks >> (1 + rank(seat, square)) & 1 == 1;
                    return Ok(Value::Set(self.for_each_seat(wanted)));
                }
            }
            ExprKind::Prefix(Prefix::Files, files) if !far => {
                return self
                    .expression(files)
                    .and_then(|files| self.lines(Coordinate::OwnFile, files, span))
                    .map(Value::Set);
            }
            _ => {}
        }
        let typed = self.expression(operand)?;
        let fixed = match typed.value {
            Value::Unknown => return Ok(Value::Unknown),
            Value::Num(Num::Coordinate(coordinate, spot)) if !far => {
                let own = if coordinate == Coordinate::File {
                    Coordinate::OwnFile
                } else {
                    Coordinate::OwnRank
                };
                return Ok(Value::Num(Num::Coordinate(own, spot)));
            }
            _ => typed.squares().ok(),
        };
        let Some(Set::Fixed(fixed)) = fixed else {
            let word = if far { "far" } else { "own" }.to_owned();
            let error = Diagnostic::error(BadValue::NotFixed { word: word.clone() });
            return Err(error.at(span).hint(BadValue::FixedSuchAs { word }));
        };
        let whole =
            crate::model::Board::new(setup.board.width, setup.board.height, setup.board.first);
        let as_printed = |seat, square| whole.at(setup.own_xy(seat, square).0, rank(seat, square));
        Ok(Value::Set(self.for_each_seat(|seat, square| {
            as_printed(seat, square).is_some_and(|at| fixed.contains(at))
        })))
    }

    /// The squares whose file or rank is one of some numbers.
    fn lines(&self, coordinate: Coordinate, typed: Typed, span: &Span) -> Checked<Set> {
        let setup = self.setup;
        let slot = self.scope.slots;
        let numbers = match typed.numbers()? {
            List::Const(numbers) => numbers,
            numbers => {
                let body = build::among(
                    Num::Coordinate(coordinate, Spot::Bound(slot)),
                    numbers,
                    span,
                );
                return Ok(Set::Filter(
                    Each::new(slot, Set::Fixed(setup.board.squares), body).into(),
                ));
            }
        };
        let corners = [Square(0), Square((setup.board.area() - 1) as u8)];
        let ends = || {
            setup
                .seats()
                .flat_map(|seat| corners.map(|corner| setup.coordinate(coordinate, seat, corner)))
        };
        let is_file = matches!(coordinate, Coordinate::File | Coordinate::OwnFile);
        let lines = self.existing(
            &numbers,
            ends().min().unwrap_or(0)..=ends().max().unwrap_or(0),
            is_file,
            span,
        )?;
        let wanted = |seat, square| lines >> setup.coordinate(coordinate, seat, square) & 1 == 1;
        let fixed: Squares = setup
            .board
            .squares
            .filter(|square| wanted(Seat::default(), square));
        Ok(
            if matches!(coordinate, Coordinate::File | Coordinate::Rank) {
                Set::Fixed(fixed)
            } else {
                self.for_each_seat(wanted)
            },
        )
    }

    /// A bit for each of some files or ranks, all of which must be on the board.
    fn existing(
        &self,
        numbers: &[i64],
        range: RangeInclusive<i64>,
        is_file: bool,
        span: &Span,
    ) -> Checked<u32> {
        if let Some(&number) = numbers
            .iter()
            .find(|number| !range.contains(number))
            .filter(|_| !self.is_tried_out())
        {
            let error = Diagnostic::error(BadValue::NoLine { is_file, number }).at(span);
            let hint = BadValue::Lines {
                is_file,
                first: *range.start(),
                last: *range.end(),
            };
            return Err(self.misfit(error.hint(hint), Space::Board));
        }
        Ok(numbers
            .iter()
            .filter(|number| range.contains(number))
            .fold(0, |bits, number| bits | 1 << number))
    }

    /// In `no cards where number > 5 or stalled`, the `or` belongs to the `where`, which is seldom
    /// meant.
    fn warn_of_long_where(&mut self, operand: &Expr, typed: &Typed) {
        let ExprKind::Infix(Infix::Where, _, condition) = &operand.kind else {
            return;
        };
        let ExprKind::Infix(Infix::Or | Infix::And, left, right) = &condition.kind else {
            return;
        };
        let Value::Set(Set::Filter(filter)) = &typed.value else {
            return;
        };
        let (CondKind::Or(pair) | CondKind::And(pair)) = &filter.body.kind else {
            return;
        };
        let unbracketed = left.span.range.start == condition.span.range.start
            && right.span.range.end == operand.span.range.end;
        if unbracketed && !Node::Cond(&pair[1]).mentions(filter.slot) {
            let warning = Diagnostic::warning(BadValue::LongWhere);
            self.warnings
                .push(warning.at(&right.span).hint(BadValue::BracketWhere));
        }
    }
}

/// `my ranks 1..2` is well formed, but its author almost surely means `own ranks 1..2`.
fn owned_ranks(whose: Whose, ranks: &Expr, span: &Span) -> Diagnostic {
    let (owner, side) = if whose == Whose::Mine {
        ("my", "own")
    } else {
        ("enemy", "far")
    };
    Diagnostic::warning(BadValue::OwnedRanks {
        code: span.excerpt(),
    })
    .at(span)
    .hint(BadValue::OwnRanks {
        side: side.to_owned(),
        owner: owner.to_owned(),
        ranks: ranks.span.excerpt(),
    })
}
