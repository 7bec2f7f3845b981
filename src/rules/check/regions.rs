//! Fixed parts of the board: ranks, files, and squares as each player sees them.

use std::ops::RangeInclusive;

use super::messages::BadValue;
use super::value::{Typed, Value};
use super::{Checked, Checker, build};
use crate::diagnostic::{Diagnostic, Span};
use crate::limits::PLAYERS;
use crate::model::{Seat, Square, Squares};
use crate::rules::ir::*;
use crate::syntax::tree::{Expr, ExprKind, Prefix, Space};

impl Checker<'_> {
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
    pub(super) fn seen_from_seat(
        &mut self,
        far: bool,
        operand: &Expr,
        span: &Span,
    ) -> Checked<Value> {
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
    pub(super) fn lines(&self, coordinate: Coordinate, typed: Typed, span: &Span) -> Checked<Set> {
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
}
