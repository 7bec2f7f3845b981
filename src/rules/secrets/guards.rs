//! What a condition proves about which cards are face up.

use crate::rules::ir::*;

#[derive(Clone, Copy)]
pub(super) enum Guard<'a> {
    /// Some square of the set has no face-down card.
    SomeOpen(&'a Set),
    AllOpen(&'a Set),
    NothingHidden,
}

/// Whether a set can never hold a face-down card.
pub(super) fn is_open(set: &Set) -> bool {
    match set {
        Set::Open | Set::Empty => true,
        Set::And(pair) => pair.iter().any(is_open),
        Set::Or(pair) => pair.iter().all(is_open),
        Set::Except(pair) => is_open(&pair[0]) || matches!(pair[1], Set::Hidden),
        Set::If(choice) => is_open(&choice.then) && is_open(&choice.otherwise),
        Set::Filter(filter) => {
            is_open(&filter.domain) || {
                let mut guards = Vec::new();
                gather(&filter.body, true, &mut guards);
                guards
                    .iter()
                    .any(|guard| guard.covers_spot(&Spot::Bound(filter.slot)))
            }
        }
        _ => false,
    }
}

/// Whether a set can hold only the cards of the player asked.
pub(super) fn is_mine(set: &Set) -> bool {
    match set {
        Set::Owned(whose) => *whose == Whose::Mine,
        Set::And(pair) => pair.iter().any(is_mine),
        Set::Or(pair) => pair.iter().all(is_mine),
        Set::Except(pair) => is_mine(&pair[0]),
        Set::Filter(filter) => is_mine(&filter.domain),
        _ => false,
    }
}

/// The sets that each hold all of this one.
fn factors(set: &Set) -> Vec<&Set> {
    match set {
        Set::And(pair) => pair.iter().flat_map(factors).chain([set]).collect(),
        Set::Except(pair) => [factors(&pair[0]), vec![set]].concat(),
        _ => vec![set],
    }
}

/// Adds what is known once `condition` has turned out to be `truth`.
pub(super) fn gather<'a>(condition: &'a Cond, truth: bool, guards: &mut Vec<Guard<'a>>) {
    match (&condition.kind, truth) {
        (CondKind::Not(inner), _) => gather(inner, !truth, guards),
        (CondKind::Saying(saying), _) => gather(&saying.condition, truth, guards),
        (CondKind::And(pair), true) | (CondKind::Or(pair), false) => {
            pair.iter().for_each(|each| gather(each, truth, guards));
        }
        (CondKind::Any(domain), _) => match (&**domain, truth) {
            (Domain::Squares(set), true) if is_open(set) => {
                guards.extend(factors(set).into_iter().map(Guard::SomeOpen))
            }
            (Domain::Squares(Set::Hidden), false) => guards.push(Guard::NothingHidden),
            (Domain::Squares(Set::And(pair)), false) => {
                if let [set, Set::Hidden] | [Set::Hidden, set] = &**pair {
                    guards.push(Guard::AllOpen(set));
                }
            }
            _ => {}
        },
        _ => {}
    }
}

impl Guard<'_> {
    pub fn covers_spot(self, spot: &Spot) -> bool {
        match self {
            Self::NothingHidden => true,
            Self::SomeOpen(Set::Spot(known)) | Self::AllOpen(Set::Spot(known))
                if same_spot(known, spot) =>
            {
                true
            }
            // A set stands for a card only if it has one square.
            Self::SomeOpen(known) => matches!(spot, Spot::Only(set) if same_set(known, set)),
            Self::AllOpen(_) => matches!(spot, Spot::Only(set) if self.covers_set(set)),
        }
    }

    pub fn covers_set(self, set: &Set) -> bool {
        factors(set).into_iter().any(|factor| match (self, factor) {
            (Self::NothingHidden, _) => true,
            (Self::AllOpen(known), _) if same_set(known, factor) => true,
            (_, Set::Spot(spot)) => self.covers_spot(spot),
            _ => false,
        })
    }
}

fn same_spot(a: &Spot, b: &Spot) -> bool {
    match (a, b) {
        (Spot::Named(a), Spot::Named(b)) | (Spot::Bound(a), Spot::Bound(b)) => a == b,
        (Spot::Only(a), Spot::Only(b)) => same_set(a, b),
        (Spot::It, Spot::It)
        | (Spot::LastCard, Spot::LastCard)
        | (Spot::Card, Spot::Card)
        | (Spot::Origin, Spot::Origin)
        | (Spot::Target, Spot::Target) => true,
        _ => false,
    }
}

/// False where it cannot tell.
fn same_set(a: &Set, b: &Set) -> bool {
    match (a, b) {
        (Set::Fixed(a), Set::Fixed(b)) => a == b,
        (Set::Seated(a), Set::Seated(b)) => a == b,
        (Set::Owned(a), Set::Owned(b)) => a == b,
        (Set::Spot(a), Set::Spot(b)) => same_spot(a, b),
        (Set::Cards, Set::Cards) | (Set::Empty, Set::Empty) | (Set::Hopped, Set::Hopped) => true,
        (Set::And(a), Set::And(b))
        | (Set::Or(a), Set::Or(b))
        | (Set::Except(a), Set::Except(b)) => same_set(&a[0], &b[0]) && same_set(&a[1], &b[1]),
        (Set::Reach(way, from), Set::Reach(other_way, other)) => {
            same_travel(way, other_way) && same_set(from, other)
        }
        _ => false,
    }
}

fn same_travel(a: &Travel, b: &Travel) -> bool {
    let (Travel::Line(a), Travel::Line(b)) = (a, b) else {
        return false;
    };
    let same_number = |a: &Num, b: &Num| matches!((a, b), (Num::Const(a), Num::Const(b)) if a == b);
    let same_crossing = match (&a.crosses, &b.crosses) {
        (Some(a), Some(b)) => same_set(a, b),
        (a, b) => a.is_none() && b.is_none(),
    };
    a.directions == b.directions
        && same_number(&a.nearest, &b.nearest)
        && same_number(&a.farthest, &b.farthest)
        && same_crossing
}
