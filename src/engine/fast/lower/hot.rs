//! For `it would form`: the squares where a card might, found without looking at each move.

use super::Lowering;
use super::combos::Kinds;
use crate::engine::fast::geometry::{EVERY_DIRECTION, offsets_of};
use crate::engine::fast::program::*;
use crate::engine::fast::terms::Term;
use crate::rules::ir::{Combos, Cond, CondKind, Domain};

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
    /// No other card can move into a match.
    pub fit_movers: Term,
    /// For the slides of those cards, the squares are exact.
    pub has_exact_slides: bool,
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
        if let Some(bracket) = self.bracket(kinds) {
            let fits =
                bracket.square == Term::TO && bracket.sets.iter().all(|&set| self.is_steady(set));
            return fits.then(|| Hot {
                condition: lowered,
                prelude: Term::NO_EFFECT,
                squares: self
                    .graph
                    .op_with(Code::Openings, bracket.stretches, &bracket.sets),
                run: None,
                is_exact: movers.is_none() && bracket.holding.is_empty(),
                fit_movers: Term::BOARD,
                has_exact_slides: false,
            });
        }
        if !kinds.holding.contains(&self.graph.bit(Term::TO)) {
            return None;
        }
        let (usable, run, is_own_run) = match self.runs(kinds, true).as_deref() {
            Some(&[(usable, run)]) => (usable, run, true),
            _ => match self.widest_run(kinds) {
                Some((usable, run)) if self.is_steady(usable) => (usable, run, false),
                _ => return self.hot_gaps(kinds, lowered),
            },
        };
        let Run {
            fewest, reading, ..
        } = self.graph.runs[run as usize];
        if !self.is_steady(usable) {
            return None;
        }
        let fit_movers = match self.graph.is_local(usable, false) {
            true => usable,
            false => Term::BOARD,
        };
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
                fit_movers,
                has_exact_slides: false,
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
            fit_movers,
            has_exact_slides: is_exact,
        })
    }

    /// Whether a move adds no square to a set but its target.
    fn is_steady(&self, set: Term) -> bool {
        self.graph.is_local(set, true) && self.graph[set].bounds.holds_only_cards()
    }

    /// For patterns of any form: the squares beside which enough cards lie.
    fn hot_gaps(&mut self, kinds: &Kinds<'_>, condition: Term) -> Option<Hot> {
        let new_card = self.graph.bit(Term::TO);
        let mut squares = Term::NOWHERE;
        for kind in &kinds.kinds {
            let Combos::Pattern(pattern) = kind else {
                return None;
            };
            let [gaps, usable] = self.gaps(pattern, new_card)?;
            squares = self
                .is_steady(usable)
                .then(|| self.graph.or(squares, gaps))?;
        }
        Some(Hot {
            condition,
            prelude: Term::NO_EFFECT,
            squares,
            run: None,
            is_exact: false,
            fit_movers: Term::BOARD,
            has_exact_slides: false,
        })
    }
}
