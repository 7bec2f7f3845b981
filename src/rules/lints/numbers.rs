//! A square that is taken for a number, though it never has a card.

use super::messages::Doubt;
use super::nothing::has_no_card;
use crate::diagnostic::{Diagnostic, Span};
use crate::rules::ir::*;
use crate::rules::sites::Clause;
use crate::rules::walk::Node;
use crate::rules::writes::Write;
use crate::rules::{Rules, Setup};

/// The squares that are known to have no card.
struct Vacant<'a> {
    setup: &'a Setup,
    origin: bool,
    target: bool,
    slots: Vec<Slot>,
}

pub(super) fn without_a_card(rules: &Rules) -> Vec<Diagnostic> {
    let setup = &rules.setup;
    let none = || Vacant {
        setup,
        origin: false,
        target: false,
        slots: Vec::new(),
    };
    let mut found: Vec<&Span> = rules
        .clauses()
        .filter_map(|clause| none().first_read(clause))
        .collect();
    for rule in &rules.moves {
        let (origin, target) = match &rule.action {
            Action::Go {
                landing: Landing::On(arrival, _),
                ..
            } => (*arrival != Arrival::Swapping, *arrival == Arrival::To),
            Action::Go { .. } => (true, false),
            Action::Put { .. } => (false, true),
            Action::PickSquare(squares) => (false, has_no_card(&squares.value, setup)),
            _ => (false, false),
        };
        found.extend(
            rule.legality_clauses()
                .filter_map(|clause| Vacant { target, ..none() }.first_read(clause)),
        );
        let mut vacant = Vacant {
            origin,
            target,
            ..none()
        };
        for clause in Clause::effects(&rule.effects) {
            let fills = |write| matches!(write, Write::Lays(..) | Write::Moves);
            vacant.origin &= !clause.node.writes_any(fills);
            found.extend(vacant.first_read(clause));
        }
    }
    found
        .into_iter()
        .map(|span| {
            Diagnostic::warning(Doubt::NoCardThere)
                .at(span)
                .hint(Doubt::FileAndRank)
        })
        .collect()
}

impl Vacant<'_> {
    fn first_read<'r>(&mut self, clause: Clause<'r>) -> Option<&'r Span> {
        let squares = |slot, domain: &'r Domain| {
            if let Domain::Squares(set) = domain {
                Some((slot, set))
            } else {
                None
            }
        };
        let bound = match clause.node {
            Node::Num(Num::At(spot)) if self.has(spot) => return Some(clause.span),
            // Once the move is made, a card may lie there.
            Node::Cond(Cond {
                kind: CondKind::Afterwards(_),
                ..
            }) => return None,
            Node::Set(Set::Filter(each)) => Some((each.slot, &each.domain)),
            Node::Num(Num::Sum(each)) => squares(each.slot, &each.domain),
            Node::Cond(Cond {
                kind: CondKind::Some(each),
                ..
            }) => squares(each.slot, &each.domain),
            _ => None,
        };
        // A set that is always empty reads nothing. The domain itself may use the same slot for
        // something else.
        let is_vacant =
            |set| has_no_card(set, self.setup) && !super::nothing::has_no_square(set, self.setup);
        let Some((slot, _)) = bound.filter(|&(_, set)| is_vacant(set)) else {
            return clause.children().find_map(|child| self.first_read(child));
        };
        let mut children = clause.children();
        let in_domain = children.next().and_then(|domain| self.first_read(domain));
        self.slots.push(slot);
        let found = in_domain.or_else(|| children.find_map(|body| self.first_read(body)));
        self.slots.pop();
        found
    }

    fn has(&self, spot: &Spot) -> bool {
        match spot {
            Spot::Origin => self.origin,
            Spot::Target => self.target,
            Spot::Bound(slot) => self.slots.contains(slot),
            _ => false,
        }
    }
}
