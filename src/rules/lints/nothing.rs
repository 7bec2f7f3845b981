//! Tells the parts that come to nothing in every position. Where it cannot tell, it says that they
//! may not.

use super::messages::Dead;
use crate::rules::Setup;
use crate::rules::ir::*;

/// What a square may hold.
const EMPTY: u8 = 1;
const OPEN: u8 = 2;
const HIDDEN: u8 = 4;
const CARDS: u8 = OPEN | HIDDEN;

/// A bit for each thing that the squares of a set may hold.
fn contents(set: &Set, setup: &Setup) -> u8 {
    let of = |set| contents(set, setup);
    match set {
        Set::Fixed(squares) if squares.is_empty() => 0,
        Set::Seated(squares)
            if squares[..setup.players]
                .iter()
                .all(|squares| squares.is_empty()) =>
        {
            0
        }
        Set::Empty => EMPTY,
        Set::Open => OPEN,
        Set::Hidden => HIDDEN,
        Set::Cards | Set::Owned(_) => CARDS,
        Set::And(pair) => match &**pair {
            [Set::Owned(Whose::Mine), Set::Owned(Whose::Enemy)]
            | [Set::Owned(Whose::Enemy), Set::Owned(Whose::Mine)] => 0,
            [a, b] => of(a) & of(b),
        },
        Set::Or(pair) => of(&pair[0]) | of(&pair[1]),
        Set::Except(pair)
            if matches!(pair[1], Set::Empty | Set::Open | Set::Hidden | Set::Cards) =>
        {
            of(&pair[0]) & !of(&pair[1])
        }
        Set::Except(pair) => of(&pair[0]),
        Set::Filter(filter) if truth(&filter.body, setup) == Some(false) => 0,
        Set::Filter(filter) => of(&filter.domain),
        _ => EMPTY | CARDS,
    }
}

pub(super) fn has_no_square(set: &Set, setup: &Setup) -> bool {
    contents(set, setup) == 0
}

pub(super) fn has_no_card(set: &Set, setup: &Setup) -> bool {
    contents(set, setup) & CARDS == 0
}

/// What a condition is for every player in every position, if it is always the same.
pub(super) fn truth(condition: &Cond, setup: &Setup) -> Option<bool> {
    match &condition.kind {
        CondKind::Const(truth) => Some(*truth),
        CondKind::Not(inner) => truth(inner, setup).map(|truth| !truth),
        CondKind::Saying(saying) => truth(&saying.condition, setup),
        CondKind::And(pair) | CondKind::Or(pair) => {
            let deciding = matches!(condition.kind, CondKind::Or(_));
            match [truth(&pair[0], setup), truth(&pair[1], setup)] {
                sides if sides.contains(&Some(deciding)) => Some(deciding),
                [a, b] => a.and(b),
            }
        }
        CondKind::Any(domain) => {
            matches!(&**domain, Domain::Squares(set) if has_no_square(set, setup)).then_some(false)
        }
        CondKind::Compare(comparison, pair) => {
            let [Num::Fact(fact), Num::Const(number)] = &**pair else {
                return None;
            };
            let (least, most) = match fact {
                Fact::Seat | Fact::PlayersLeft => (1, setup.players as i64),
                Fact::TurnNumber | Fact::Repetitions => (1, i64::MAX),
                Fact::QuietTurns => (0, i64::MAX),
            };
            let answers = [least, most, (*number).clamp(least, most)]
                .map(|value| comparison.holds(value, *number));
            answers
                .iter()
                .all(|&answer| answer == answers[0])
                .then_some(answers[0])
        }
        _ => None,
    }
}

/// Why a travel leads nowhere. With `may_leave`, it is enough to get off the board.
pub(super) fn leads_nowhere(travel: &Travel, setup: &Setup, may_leave: bool) -> Option<Dead> {
    let board = &setup.board;
    let all_of = |ways: Vec<&Travel>| {
        let reasons: Option<Vec<Dead>> = ways
            .into_iter()
            .map(|way| leads_nowhere(way, setup, may_leave))
            .collect();
        Some(reasons?.into_iter().next().unwrap_or(Dead::NoDirection))
    };
    let (directions, nearest) = match travel {
        Travel::Line(line) => match (&line.nearest, &line.farthest) {
            (&Num::Const(nearest), &Num::Const(farthest)) if nearest.max(1) > farthest => {
                return Some(Dead::NoDistance {
                    nearest: nearest.max(1),
                    farthest,
                });
            }
            (&Num::Const(nearest), _) => (&line.directions, nearest.max(1)),
            _ => (&line.directions, 1),
        },
        Travel::Hop(_, over) if has_no_square(over, setup) => return Some(Dead::NoSquares),
        Travel::Hop(directions, _) => (directions, 2),
        Travel::Along(_) | Travel::ForSome(_) => return None,
        Travel::Chain(leg) => return leads_nowhere(leg, setup, may_leave),
        Travel::Either(ways) => return all_of(ways.iter().collect()),
        Travel::If(choice) => return all_of(vec![&choice.then, &choice.otherwise]),
        Travel::Anywhere => return None,
    };
    let mut offsets = directions[..setup.players].iter().flatten().peekable();
    let overshoots =
        |step: i32, side: usize| nearest.saturating_mul(step.abs().into()) >= side as i64;
    if offsets.peek().is_none() {
        return Some(Dead::NoDirection);
    }
    let leaves = offsets
        .all(|offset| overshoots(offset.x, board.width) || overshoots(offset.y, board.height));
    (leaves && !may_leave && !board.wraps()).then_some(Dead::PastTheEdge)
}
