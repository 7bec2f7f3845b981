//! Checks a pattern where it is used.

use super::messages::{BadValue, Excess};
use super::value::{Type, Value};
use super::{Checked, Checker, Local};
use crate::diagnostic::Diagnostic;
use crate::limits::{BOARD_SIDE, PLAYERS};
use crate::model::Offset;
use crate::rules::ir::*;
use crate::syntax::tree::{self, Expr, Space};

const LONGEST_LINE: usize = BOARD_SIDE * BOARD_SIDE;
const MOST_PARTS: usize = 64;

impl Checker<'_> {
    pub(super) fn pattern(&mut self, name: &str, pattern: &tree::Pattern) -> Checked<Value> {
        let form = match &pattern.form {
            tree::Form::Line { parts, .. } if parts.len() > MOST_PARTS => {
                return Err(Diagnostic::limit(Excess::PatternParts, MOST_PARTS)
                    .at(&parts[MOST_PARTS].squares.span));
            }
            tree::Form::Shape { cells, .. } if cells.len() > MOST_PARTS => {
                return Err(
                    Diagnostic::limit(Excess::PatternParts, MOST_PARTS).at(&cells[MOST_PARTS].span)
                );
            }
            tree::Form::Line { parts, along } => Form::Line {
                parts: parts
                    .iter()
                    .map(|part| self.part(part))
                    .collect::<Checked<_>>()?,
                along: match along {
                    Some(along) => self
                        .expression(along)
                        .and_then(|along| self.fixed_directions(along))?,
                    None => vec![[Offset::AXES, Offset::AXES.map(|axis| -axis)].concat(); PLAYERS]
                        .into(),
                },
            },
            tree::Form::Shape {
                cells,
                every_way,
                of,
            } => Form::Shape {
                layouts: self.layouts(cells, *every_way)?,
                of: self.expression(of)?.squares()?,
            },
        };
        let slot = self.scope.slots;
        let read = pattern.read.as_ref().map(|read| {
            self.with_member(&Domain::Squares(Set::Cards), None, |checker| {
                checker
                    .scope
                    .locals
                    .push(Local::simple("card", Value::Spot(Spot::Bound(slot))));
                match checker.expression(read)? {
                    read if read.is_suited && read.natural() <= Type::Number => {
                        read.amount().map(List::One)
                    }
                    read => read.numbers(),
                }
            })
        });
        let mut read = read.transpose()?.map(|(_, read)| read);
        let is_read = read.is_some();
        if let Some(test) = pattern.each.as_ref().or(pattern.filter.as_ref())
            && self.has_suits()
        {
            let value = self.value_of(Num::At(Spot::Bound(slot)), &test.span)?;
            read.get_or_insert(List::One(value));
        }
        let each = pattern.each.as_ref().map(|each| {
            let outer = self.scope.neighbours.replace(slot);
            self.scope.slots += 2;
            let each = self.expression(each);
            self.scope.slots = slot;
            self.scope.neighbours = outer;
            each?.condition()
        });
        let each = each.transpose()?;
        let filter = pattern.filter.as_ref().map(|filter| {
            self.with_member(&Domain::Combinations(Combos::Picked), None, |checker| {
                checker.expression(filter)?.condition()
            })
        });
        let filter = filter.transpose()?.map(|(_, filter)| filter);
        let id = self
            .patterns
            .iter()
            .position(|known| known.name == name)
            .unwrap_or_else(|| {
                self.patterns.push(crate::rules::PatternName {
                    name: name.to_owned(),
                    reads: is_read,
                });
                self.patterns.len() - 1
            });
        Ok(Value::Combos(Combos::Pattern(
            Pattern {
                id,
                form,
                slot,
                read,
                each,
                filter,
            }
            .into(),
        )))
    }

    fn part(&mut self, part: &tree::Part) -> Checked<Part> {
        let mut count = |count: &Option<Expr>| {
            let Some(count) = count else { return Ok(None) };
            match self.expression(count)?.constant()? {
                number @ 0.. if number <= LONGEST_LINE as i64 => Ok(Some(number as usize)),
                _ => Err(
                    Diagnostic::error(BadValue::PartLength { most: LONGEST_LINE }).at(&count.span),
                ),
            }
        };
        let fewest = count(&part.fewest)?.unwrap_or(1);
        let most = count(&part.most)?.unwrap_or(if part.or_more { LONGEST_LINE } else { fewest });
        if let Some(count) = &part.fewest {
            let board = &self.setup.board;
            if most < fewest.max(1) || fewest > board.width.max(board.height) && !board.wraps() {
                let error = Diagnostic::error(BadValue::LineLength).at(&count.span);
                let hint = BadValue::LongestLine {
                    most: board.width.max(board.height),
                };
                return Err(self.misfit(error.hint(hint), Space::Board));
            }
        }
        self.grow(4, 0, &part.squares.span)?;
        Ok(Part {
            fewest,
            most,
            squares: self.expression(&part.squares)?.squares()?,
        })
    }

    fn layouts(&mut self, cells: &[Expr], every_way: bool) -> Checked<Vec<Vec<Vec<Offset>>>> {
        let mut offsets = Vec::new();
        for cell in cells {
            let offset = self.expression(cell)?.offset()?;
            if offsets.contains(&offset) {
                return Err(Diagnostic::error(BadValue::ShapeTwice).at(&cell.span));
            }
            self.grow(if every_way { 16 } else { 4 }, 0, &cell.span)?;
            offsets.push(offset);
        }
        let layout = |side: crate::model::Side, way: usize| {
            offsets
                .iter()
                .map(|offset| side.turn(offset.every_way()[way]))
                .collect()
        };
        Ok(self
            .setup
            .sides
            .iter()
            .map(|&side| {
                (0..if every_way { 8 } else { 1 })
                    .map(|way| layout(side, way))
                    .collect()
            })
            .collect())
    }
}
