//! The candidate moves of cards that go somewhere: for all cards at once, or else card by card.

use super::Lowering;
use super::hot::Hot;
use super::lanes::{Batch, Spread};
use crate::engine::fast::geometry::Shift;
use crate::engine::fast::program::*;
use crate::engine::fast::terms::{Fold, Form, Term};
use crate::rules::ir::{Action, Arrival, Landing};

/// With more lanes of steps than this, a lane for each card is quicker.
const MOST_STEPS: usize = 32;
/// A reach that costs no more than this is worked out for every card, sooner than tested for a few.
const CHEAP_REACH: u32 = 8;

impl Lowering<'_> {
    pub(super) fn goes(&mut self, rule: usize, mut batch: Batch) -> Vec<Batch> {
        let Action::Go {
            travel, landing, ..
        } = &self.rules.moves[rule].action
        else {
            return Vec::new();
        };
        self.take_up(Term::FROM);
        let (arrival, squares) = match landing {
            Landing::On(arrival, squares) => (*arrival, &squares.value),
            Landing::Off { any_edge } => {
                let leaves = self.leaves(&travel.value, Term::FROM, *any_edge);
                batch.tests.insert(0, leaves);
                batch.landing = self.narrowed(batch.cards, Term::FROM, &mut batch.tests, &[]);
                batch.role = Role::Origin;
                return vec![batch];
            }
        };
        let reach = self.travel(&travel.value, Term::FROM);
        let squares = self.set(squares);
        let room = if arrival == Arrival::To {
            Term::EMPTY
        } else {
            Term::OCCUPIED
        };
        let squares = self.graph.and(squares, room);
        let squares = self.narrowed(squares, Term::TO, &mut batch.tests, &[]);
        let targets = self.graph.and(reach, squares);
        let (landing, reach) = self.graph.split(targets, Term::FROM);
        batch.landing = landing;
        batch.cards = (self.chain_starters(reach, &batch)).unwrap_or(batch.cards);
        let moves_one_card = matches!(arrival, Arrival::To | Arrival::Capturing);
        let hot = (moves_one_card && !self.calls(&[batch.cards, targets]))
            .then(|| self.heated(rule, Some(batch.cards), &mut batch))
            .flatten();
        let mut batches = Vec::new();
        let is_wholesale = self
            .wholesale(reach, batch.clone(), hot, &mut batches)
            .is_some()
            && batches.len() <= MOST_STEPS;
        let is_loose = batches
            .iter()
            .any(|each| each.tests.len() > batch.tests.len());
        if is_wholesale && !(is_loose && self.tabled(reach).is_some_and(|(_, is_exact)| is_exact)) {
            return batches;
        }
        if let Some((table, is_exact)) = self.tabled(reach) {
            if !is_exact {
                batch.tests.insert(0, self.graph.has(reach, Term::TO));
            }
            let table = entry(&mut self.graph.reaches, table);
            (batch.spread, batch.role) = (
                Spread::Table(table, hot.and_then(|hot| hot.run)),
                Role::From,
            );
            return vec![batch];
        }
        let mut factors = self.graph.factors(reach);
        if self.graph.are_disjoint(batch.cards, landing) {
            let start = self.graph.bit(Term::FROM);
            factors.without.retain(|set| *set != start);
        }
        if let Some(run) = hot.and_then(|hot| hot.run) {
            factors
                .within
                .push(self.graph.op_with(Code::HotFor, run, &[Term::FROM]));
        }
        (batch.spread, batch.role) = (Spread::Cards(self.graph.product(factors)), Role::From);
        vec![batch]
    }

    /// The cards that have a first leg, if the reach is a chain. Few do.
    fn chain_starters(&mut self, reach: Term, batch: &Batch) -> Option<Term> {
        let graph = &mut self.graph;
        let within = graph.factors(reach).within;
        let (_, [first, rests, _]) =
            (within.iter()).find_map(|&set| graph.as_op(set, Code::Chain))?;
        let (rests, _) = graph.split(rests, Term::FROM);
        let ends = graph.or(batch.landing, rests);
        let has_leg = graph.op(Code::Meets, &[first, ends]);
        graph.passing(Term::FROM, batch.cards, has_leg)
    }

    /// What holds a reach and goes by the card's square and number alone, and whether it holds no more.
    fn tabled(&mut self, reach: Term) -> Option<(Term, bool)> {
        let graph = &mut self.graph;
        if graph[reach].shifts || graph[reach].vars & !graph[Term::FROM].vars != 0 {
            return None;
        }
        let number = graph.op(Code::At, &[Term::FROM]);
        let by_face = graph.replaced(reach, number, Term::FACE);
        let table = graph.enclosing(by_face)?;
        (table == by_face || graph[reach].cost > CHEAP_REACH).then_some((table, table == by_face))
    }

    /// Adds the batches that hold all cards' ways to `reach` at once, if there are such.
    fn wholesale(
        &mut self,
        reach: Term,
        mut batch: Batch,
        hot: Option<Hot>,
        all: &mut Vec<Batch>,
    ) -> Option<()> {
        let (free, reach) = self.graph.split(reach, Term::FROM);
        batch.landing = self.graph.and(batch.landing, free);
        if batch.landing == Term::NOWHERE || batch.cards == Term::NOWHERE {
            return Some(());
        }
        let (form, args) = self.graph.opened(reach);
        match (form, &args[..]) {
            _ if all.len() > MOST_STEPS || self.gives_up() => return None,
            (Form::Op(Code::Step, fan), &[Term::FROM]) => self.steps(fan, None, &batch, all)?,
            (Form::Op(Code::Hop, fan), &[start, over])
                if start == self.graph.bit(Term::FROM)
                    && !self.graph.mentions(over, Term::FROM) =>
            {
                match self.graph.board.wraps() {
                    true => self.hops_round_edges(fan, over, &batch, all)?,
                    false => self.steps(fan, Some(over), &batch, all)?,
                }
            }
            (Form::Op(Code::Sight, directions), &[Term::FROM, Term::EMPTY]) => {
                if let Some(hot) = hot.filter(|hot| hot.has_exact_slides) {
                    batch.tests.retain(|&test| test != hot.condition);
                }
                batch.spread = Spread::Slides(directions, hot.and_then(|hot| hot.run));
                batch.role = Role::Slid;
                all.push(batch);
            }
            (Form::Op(Code::Walk, routes), &[Term::FROM, nearest, farthest, Term::EMPTY])
                if self.graph.as_number(nearest)? <= 1
                    && self.graph.as_number(farthest)? >= self.graph.board.area() as i64
                    && self.graph.offsets_of_routes(routes).len() <= MOST_STEPS =>
            {
                if !self.graph.are_disjoint(batch.cards, batch.landing) {
                    let has_come_round = self.graph.equal(Term::FROM, Term::TO);
                    batch.tests.insert(0, self.graph.not(has_come_round));
                }
                (batch.spread, batch.role) = (Spread::Glides(routes), Role::Glided);
                all.push(batch);
            }
            (Form::Op(Code::Or, _), &[a, b]) => {
                self.wholesale(a, batch.clone(), hot, all)?;
                self.wholesale(b, batch, hot, all)?;
            }
            (Form::If, &[condition, a, b]) => {
                let chosen = self.graph.passing(Term::FROM, batch.cards, condition)?;
                let others = self.graph.except(batch.cards, chosen);
                self.wholesale(
                    a,
                    Batch {
                        cards: chosen,
                        ..batch.clone()
                    },
                    hot,
                    all,
                )?;
                self.wholesale(
                    b,
                    Batch {
                        cards: others,
                        ..batch
                    },
                    hot,
                    all,
                )?;
            }
            (Form::Loop(Fold::Keep), &[var, test, domain]) => {
                batch.tests.insert(0, self.graph.bind(var, Term::TO, test));
                self.wholesale(domain, batch, hot, all)?;
            }
            (Form::Op(Code::And | Code::Except, _), _) => self.loosely(reach, &batch, hot, all)?,
            _ => return None,
        }
        Some(())
    }

    /// Makes lanes of one factor of `reach`, and leaves the others to the guard.
    fn loosely(
        &mut self,
        reach: Term,
        batch: &Batch,
        hot: Option<Hot>,
        all: &mut Vec<Batch>,
    ) -> Option<()> {
        let factors = self.graph.factors(reach);
        // Too few of a slide's squares are at just one distance, if a table can tell which.
        for &set in &factors.within {
            if let Some((_, [_, nearest, farthest])) = self.graph.as_op(set, Code::Ring)
                && nearest == farthest
                && self.tabled(set).is_some()
            {
                return None;
            }
        }
        (0..factors.within.len()).find_map(|index| {
            let mut rest = factors.clone();
            let wide = rest.within.remove(index);
            let rest = self.graph.product(rest);
            let mut batch = batch.clone();
            // No lane leads a card back to its own square.
            let start = self.graph.bit(Term::FROM);
            if rest != self.graph.except(Term::BOARD, start) {
                batch.tests.insert(0, self.graph.has(rest, Term::TO));
            }
            let mut tried = all.clone();
            self.wholesale(wide, batch, hot, &mut tried)?;
            (tried.len() <= MOST_STEPS).then(|| *all = tried)
        })
    }

    /// A hop's two steps may cross an edge differently, so it is one leap by the cards that can make it.
    fn hops_round_edges(
        &mut self,
        fan: u32,
        over: Term,
        batch: &Batch,
        all: &mut Vec<Batch>,
    ) -> Option<()> {
        for offset in self.graph.offsets(fan).to_vec() {
            let [back, leap] = [-offset, offset * 2].map(|offset| self.graph.fan(&[offset]));
            let beside = self.graph.op_with(Code::Spread, back, &[over]);
            let batch = Batch {
                cards: self.graph.and(batch.cards, beside),
                ..batch.clone()
            };
            self.steps(leap, None, &batch, all)?;
        }
        Some(())
    }

    fn steps(
        &mut self,
        fan: u32,
        over: Option<Term>,
        batch: &Batch,
        all: &mut Vec<Batch>,
    ) -> Option<()> {
        let offsets = self.graph.offsets(fan).to_vec();
        if offsets.len() > MOST_STEPS {
            return None;
        }
        for offset in offsets {
            for shift in Shift::pieces(&self.graph.board, offset) {
                let spread = Spread::Step(shift, over);
                let is_alike = |known: &&mut Batch| {
                    (known.spread, known.landing, &known.tests)
                        == (spread, batch.landing, &batch.tests)
                };
                match all.iter_mut().find(is_alike) {
                    Some(known) => known.cards = self.graph.or(known.cards, batch.cards),
                    None => all.push(Batch {
                        spread,
                        role: Role::Shifted,
                        ..batch.clone()
                    }),
                }
            }
        }
        Some(())
    }
}
