//! Directions: fixed, or chosen in play and kept as a code.

use super::messages::{BadValue, Sort, Typing};
use super::value::{Type, Typed, Value, Ways};
use super::{Checked, Checker, build};
use crate::diagnostic::{Diagnostic, Span};
use crate::limits::PLAYERS;
use crate::model::{Offset, Sense};
use crate::rules::ir::*;

impl Checker<'_> {
    pub(super) fn ways(&self, typed: Typed) -> Checked<Ways> {
        let none = || Ways::Fixed(vec![Vec::new(); PLAYERS].into());
        match typed.value {
            Value::Ways(ways) => Ok(ways),
            Value::Nothing | Value::Unknown => Ok(none()),
            Value::Stored(..) if typed.sense == Sense::Direction => {
                let span = typed.span.clone();
                let all = [Offset::AXES, Offset::AXES.map(|axis| -axis)].concat();
                Ok(coded(typed.number()?, &[all], &span))
            }
            Value::Several(ref parts)
                if typed.sense != Sense::Direction
                    && parts.iter().all(|part| part.natural() == Type::Number) =>
            {
                let span = typed.span.clone();
                match typed.offset()? {
                    Offset { x: 0, y: 0 } => Err(Diagnostic::error(BadValue::Nowhere)
                        .at(&span)
                        .hint(BadValue::PairSays)),
                    offset => Ok(Ways::Fixed(
                        self.setup
                            .sides
                            .iter()
                            .map(|side| vec![side.turn(offset)])
                            .collect(),
                    )),
                }
            }
            Value::Several(parts) => {
                let parts: Vec<Ways> = parts
                    .into_iter()
                    .map(|part| self.ways(part))
                    .collect::<Checked<_>>()?;
                let mut fixed = vec![Vec::new(); PLAYERS];
                let mut others = Vec::new();
                for part in parts {
                    match part {
                        Ways::Fixed(more) => fixed
                            .iter_mut()
                            .zip(&*more)
                            .for_each(|(all, more)| all.extend(more)),
                        other => others.push(other),
                    }
                }
                let fixed = Ways::Fixed(build::directions(fixed));
                Ok(if others.is_empty() {
                    fixed
                } else {
                    Ways::Either([vec![fixed], others].concat())
                })
            }
            _ => Err(typed.mismatch(Sort::Directions).hint(Typing::Directions)),
        }
    }

    pub(super) fn fixed_directions(&self, typed: Typed) -> Checked<Directions> {
        let span = typed.span.clone();
        match self.ways(typed)? {
            Ways::Fixed(directions) => Ok(directions),
            _ => Err(Diagnostic::error(Typing::DirectionsNotConstant).at(&span)),
        }
    }
}

/// The one of some directions that has a code.
pub(super) fn coded(code: Num, among: &[Vec<Offset>], span: &Span) -> Ways {
    let fixed = |offsets: Vec<Offset>| Ways::Fixed(vec![offsets; PLAYERS].into());
    let mut offsets = among.concat();
    offsets.sort();
    offsets.dedup();
    let if_chosen = |offset: Offset| {
        let pair = Box::new([code.clone(), Num::Const(offset.code())]);
        Ways::If(Box::new(If {
            condition: build::cond(CondKind::Compare(Comparison::Equal, pair), span),
            then: fixed(vec![offset]),
            otherwise: fixed(Vec::new()),
        }))
    };
    let ways = Ways::Either(offsets.into_iter().map(if_chosen).collect());
    Ways::Coded(code, ways.into())
}

pub(super) fn codes(directions: &Directions) -> List {
    let of_seat = |offsets: &Vec<Offset>| {
        let mut codes: Vec<i64> = offsets.iter().map(|offset| offset.code()).collect();
        codes.sort_unstable();
        List::Const(codes.into())
    };
    if directions.iter().all(|offsets| *offsets == directions[0]) {
        of_seat(&directions[0])
    } else {
        List::BySeat(directions.iter().map(of_seat).collect())
    }
}

impl Typed {
    /// The code of a single direction.
    pub fn code(self) -> Checked<Num> {
        match &self.value {
            Value::Ways(Ways::Coded(code, _)) => Ok(code.clone()),
            Value::Ways(Ways::Fixed(directions)) if directions[0].len() == 1 => {
                Ok(build::reduced(Reduce::Highest, codes(directions)))
            }
            Value::Stored(..) if self.sense == Sense::Direction => self.number(),
            Value::Unknown => self.number(),
            _ => Err(Diagnostic::error(Typing::OneDirection).at(&self.span)),
        }
    }
}
