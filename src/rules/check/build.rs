//! Constructors that work out at once whatever is known before the game starts.

use super::Checked;
use super::messages::{BadValue, Excess};
use crate::diagnostic::{Diagnostic, Span};
use crate::limits::{LIST, PLAYERS};
use crate::model::{Offset, Squares};
use crate::rules::ir::*;

/// A set's squares for each seat, if they never change.
pub(super) fn seated(set: &Set) -> Option<Vec<Squares>> {
    match set {
        Set::Fixed(squares) => Some(vec![*squares; PLAYERS]),
        Set::Seated(squares) => Some(squares.to_vec()),
        _ => None,
    }
}

fn combine(
    a: Set,
    b: Set,
    squares: fn(Squares, Squares) -> Squares,
    node: fn(Box<[Set; 2]>) -> Set,
) -> Set {
    match (&a, &b, seated(&a).zip(seated(&b))) {
        (Set::Fixed(a), Set::Fixed(b), _) => Set::Fixed(squares(*a, *b)),
        (_, _, Some((a, b))) => {
            Set::Seated(a.into_iter().zip(b).map(|(a, b)| squares(a, b)).collect())
        }
        _ => node(Box::new([a, b])),
    }
}

pub(super) fn and(a: Set, b: Set) -> Set {
    match (a, b) {
        (cards @ (Set::Owned(_) | Set::Open | Set::Hidden), Set::Cards)
        | (Set::Cards, cards @ (Set::Owned(_) | Set::Open | Set::Hidden)) => cards,
        (a, b) => combine(a, b, |a, b| a & b, Set::And),
    }
}

pub(super) fn except(a: Set, b: Set) -> Set {
    combine(a, b, |a, b| a - b, Set::Except)
}

/// Joins by halves, so that a long list makes a shallow tree.
pub(super) fn union(mut sets: Vec<Set>) -> Set {
    if sets.len() < 2 {
        return sets.pop().unwrap_or(Set::Fixed(Squares::NONE));
    }
    let later = sets.split_off(sets.len() / 2);
    combine(union(sets), union(later), |a, b| a | b, Set::Or)
}

pub(super) fn directions(mut by_seat: Vec<Vec<Offset>>) -> Directions {
    for offsets in &mut by_seat {
        offsets.sort();
        offsets.dedup();
    }
    by_seat.into()
}

pub(super) fn too_long(span: &Span) -> Diagnostic {
    Diagnostic::limit(Excess::Numbers, LIST).at(span)
}

pub(super) fn join(lists: Vec<List>, span: &Span) -> Checked<List> {
    let mut numbers = Vec::new();
    for list in &lists {
        let List::Const(more) = list else {
            return Ok(List::Join(lists, span.clone()));
        };
        numbers.extend(&**more);
        if numbers.len() > LIST {
            return Err(too_long(span));
        }
    }
    Ok(List::Const(numbers.into()))
}

pub(super) fn range(from: Num, to: Num, span: &Span) -> Checked<List> {
    match (from, to) {
        (Num::Const(from), Num::Const(to)) if from > to => Ok(List::Const([].into())),
        (Num::Const(from), Num::Const(to)) if to.abs_diff(from) >= LIST as u64 => {
            Err(too_long(span))
        }
        (Num::Const(from), Num::Const(to)) => Ok(List::Const((from..=to).collect())),
        (from, to) => Ok(List::Range(Box::new([from, to]), span.clone())),
    }
}

pub(super) fn arithmetic(operator: Arithmetic, a: Num, b: Num, span: &Span) -> Checked<Num> {
    match (a, b) {
        (Num::Const(a), Num::Const(b)) => operator
            .apply(a, b)
            .map(Num::Const)
            .ok_or_else(|| overflow(Some(span))),
        (a, b) => Ok(Num::Arithmetic(operator, Box::new([a, b]), span.clone())),
    }
}

pub(crate) fn overflow(span: Option<&Span>) -> Diagnostic {
    let error = Diagnostic::error(BadValue::Overflow { most: i64::MAX });
    Diagnostic {
        past_limit: true,
        ..span.into_iter().fold(error, Diagnostic::at)
    }
}

pub(super) fn cond(kind: CondKind, span: &Span) -> Cond {
    Cond {
        kind,
        span: span.clone(),
        phrasing: None,
    }
}

pub(super) fn not(condition: Cond, span: &Span) -> Cond {
    match condition.kind {
        CondKind::Const(truth) => cond(CondKind::Const(!truth), span),
        _ => cond(CondKind::Not(condition.into()), span),
    }
}

pub(super) fn among(number: Num, list: List, span: &Span) -> Cond {
    cond(CondKind::Among(number.into(), list.into()), span)
}

pub(super) fn step(directions: Directions) -> Travel {
    Travel::Line(
        Line {
            directions,
            nearest: Num::Const(1),
            farthest: Num::Const(1),
            crosses: None,
        }
        .into(),
    )
}

pub(super) fn reduced(how: Reduce, list: List) -> Num {
    match &list {
        List::Const(numbers) => how.apply(numbers).map(Num::Const),
        _ => None,
    }
    .unwrap_or_else(|| Num::Reduce(how, list.into()))
}

pub(super) fn formula(formula: Formula, a: Num, b: Num, span: &Span) -> Checked<Num> {
    match (a, b) {
        (Num::Const(a), Num::Const(b)) => formula
            .apply(a, b)
            .map(Num::Const)
            .ok_or_else(|| overflow(Some(span))),
        (a, b) => Ok(Num::Formula(formula, Box::new([a, b]), span.clone())),
    }
}
