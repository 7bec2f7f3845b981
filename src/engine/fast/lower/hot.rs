//! For `it would form`: the squares where a card might, found without looking at each move.

use super::Lowering;
use crate::engine::fast::geometry::{EVERY_DIRECTION, offsets_of};
use crate::engine::fast::program::*;
use crate::engine::fast::terms::Term;
use crate::rules::ir::{Cond, CondKind, Domain};

#[derive(Clone, Copy)]
pub(super) struct Hot {
    /// The condition that the squares stand for. They may hold more than it allows, never less.
    pub condition: Term,
    /// What must be done before the squares are read.
    pub prelude: Term,
    pub squares: Term,
    /// With this, each card can be held to the squares that suit its own values.
    pub run: Option<u32>,
    /// For a new card, the squares are just those where a match is formed.
    pub is_exact: bool,
    /// The cards that can be in a match, if for their slides the squares are exact.
    pub exact_slides: Option<Term>,
}

impl Lowering<'_> {
    /// `movers` is `None` for a new card.
    pub(super) fn hot(&mut self, condition: &Cond, movers: Option<Term>) -> Option<Hot> {
        let CondKind::Afterwards(inner) = &condition.kind else {
            return None;
        };
        let CondKind::Any(domain) = &inner.kind else {
            return None;
        };
        let Domain::Combinations(combos) = &**domain else {
            return None;
        };
        let lowered = self.condition(condition);
        self.scope.it = Term::TO;
        let [kinds] = &self.kinds(combos)[..] else {
            return None;
        };
        let is_steady = |this: &Self, set: Term| {
            this.graph.is_local(set, true) && this.graph[set].bounds.holds_only_cards()
        };
        if let Some(bracket) = self.bracket(kinds) {
            let fits =
                bracket.square == Term::TO && bracket.sets.iter().all(|&set| is_steady(self, set));
            return fits.then(|| Hot {
                condition: lowered,
                prelude: Term::NO_EFFECT,
                squares: self
                    .graph
                    .op_with(Code::Openings, bracket.stretches, &bracket.sets),
                run: None,
                is_exact: movers.is_none() && bracket.holding.is_empty(),
                exact_slides: None,
            });
        }
        if !kinds.holding.contains(&self.graph.bit(Term::TO)) {
            return None;
        }
        let (usable, run, is_own_run) = match self.runs(kinds, true).as_deref() {
            Some(&[(usable, run)]) => (usable, run, true),
            _ => self
                .widest_run(kinds)
                .map(|(usable, run)| (usable, run, false))?,
        };
        let Run {
            fewest, reading, ..
        } = self.graph.runs[run as usize];
        if !is_steady(self, usable) {
            return None;
        }
        if fewest < 3 {
            let around = self
                .graph
                .fan(&offsets_of(EVERY_DIRECTION).collect::<Vec<_>>());
            return Some(Hot {
                condition: lowered,
                prelude: Term::NO_EFFECT,
                squares: self.graph.op_with(Code::Spread, around, &[usable]),
                run: None,
                is_exact: false,
                exact_slides: None,
            });
        }
        let heat = 2 * run + u32::from(movers.is_none());
        let is_exact = is_own_run
            && fewest == 3
            && kinds.holding.len() == 1
            && self.graph.is_local(usable, false);
        Some(Hot {
            condition: lowered,
            prelude: self
                .graph
                .op_with(Code::Heat, heat, &[usable, movers.unwrap_or(Term::BOARD)]),
            squares: self.graph.held(HOT),
            run: Some(run).filter(|_| reading.is_some() || movers.is_some()),
            is_exact: false,
            exact_slides: is_exact.then_some(usable),
        })
    }
}
