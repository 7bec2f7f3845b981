//! A pattern's `read`, `each` and `where`, as far as they go by the cards' numbers alone.

use super::Lowering;
use crate::engine::fast::program::*;
use crate::engine::fast::terms::{Form, Map, Sort, Term};
use crate::rules::ir::{Pattern, Set};

/// Longer rows seldom come twice, so nothing is gained by remembering their values.
const LONGEST_KEPT: usize = 4;

impl Lowering<'_> {
    /// `None` if `read` or `each` goes by more than numbers. Such a part of `where` is left out.
    pub(super) fn reader(
        &mut self,
        pattern: &Pattern,
        longest: usize,
        usable: &mut Term,
        is_exact: &mut bool,
    ) -> Option<Reader<Term>> {
        let ([square, previous, next], [read, each]) = self.reading_of(pattern);
        let number = self.graph.op(Code::At, &[square]);
        let read = self.restated(read, &[(number, Term::FACE)])?;
        let each = self.restated(each, &[(previous, Term::NUMBER), (next, Term::FACE)])?;
        let found = self.var(Sort::Combinations);
        self.scope.slots.push((pattern.slot, found));
        let filter = (pattern.filter.as_ref()).map_or(Term::YES, |filter| self.condition(filter));

        let graph = &mut self.graph;
        let members = graph.op(Code::Members, &[found]);
        let values = graph.var(READ, Sort::List);
        let told = [
            (graph.op(Code::TotalRead, &[found]), Term::NUMBER),
            (graph.op(Code::Count, &[members]), Term::FACE),
            (graph.op_with(Code::Values, 1, &[found]), values),
            // This is the same only where every square has a value.
            (graph.op(Code::Values, &[found]), values),
        ];
        let open = self.open_cards();
        let has_values =
            pattern.read.is_none() && self.graph.except(*usable, open) == Term::NOWHERE;
        let told = &told[..3 + usize::from(has_values)];
        let mut kept = Term::YES;
        let mut keeps = Keeps::default();
        let mut most_total = i64::MAX;
        for part in self.graph.conjuncts(filter) {
            if let Some(barred) = self.barred(part, members) {
                *usable = self.graph.except(*usable, barred);
                continue;
            }
            let part = self.restated(part, told);
            let needs_all = part.is_some_and(|part| self.needs_all(part, values));
            let Some(part) = part.filter(|_| !needs_all || longest <= LONGEST_KEPT) else {
                *is_exact = false;
                continue;
            };
            keeps.total |= self.graph.mentions(part, Term::NUMBER);
            keeps.length |= self.graph.mentions(part, Term::FACE);
            keeps.extremes |= self.graph.mentions(part, values);
            keeps.values |= needs_all;
            // A card's own number never lowers the total.
            if let (None, Some(most)) = (&pattern.read, self.most_total(part)) {
                most_total = most_total.min(most);
            }
            kept = self.graph.both(kept, part);
        }
        Some(Reader {
            read: pattern.read.as_ref().map(|_| read),
            each: Some(each).filter(|&each| each != Term::YES),
            filter: Some(kept).filter(|&kept| kept != Term::YES),
            keeps,
            most_total,
        })
    }

    /// The squares that one part of a pattern may take, without cards that its `where` rules out.
    pub(super) fn unbarred(&mut self, pattern: &Pattern, squares: &Set) -> Term {
        let usable = self.usable(pattern, squares);
        let mut fewer = usable;
        if pattern.filter.is_some() {
            self.scoped(|this| this.reader(pattern, usize::MAX, &mut fewer, &mut true));
        }
        // Otherwise a move might make more squares usable than its own target.
        if self.graph.is_local(fewer, true) {
            fewer
        } else {
            usable
        }
    }

    /// The squares that no match may hold, if that is all that a condition says.
    fn barred(&mut self, condition: Term, members: Term) -> Option<Term> {
        let (Form::Not, denied) = self.graph.opened(condition) else {
            return None;
        };
        let (_, [a, b]) = self.graph.as_op(denied[0], Code::Meets)?;
        let shared = self.graph.and(a, b);
        let (barred, varying) = self.graph.split(shared, members);
        (varying == members).then_some(barred)
    }

    /// The greatest total that passes a condition, if it says so outright.
    fn most_total(&self, condition: Term) -> Option<i64> {
        let graph = &self.graph;
        let (form, args) = graph.opened(condition);
        match (form, &args[..]) {
            (Form::Op(Code::Equal | Code::Less, _), &[Term::NUMBER, most]) => graph.as_number(most),
            (Form::Not, &[denied]) => match graph.as_op(denied, Code::Less)? {
                (_, [most, Term::NUMBER]) => graph.as_number(most),
                _ => None,
            },
            _ => None,
        }
    }

    /// A term with variables in the places of some others, if it goes by nothing else.
    fn restated(&mut self, mut term: Term, places: &[(Term, Term)]) -> Option<Term> {
        let graph = &mut self.graph;
        let [old, new] = places
            .iter()
            .fold([0, 0], |[all_old, all_new], &(old, new)| {
                [all_old | graph[old].vars, all_new | graph[new].vars]
            });
        if graph[term].vars & !old != 0 || graph[term].shifts {
            return None;
        }
        for &(old, new) in places {
            term = graph.replaced(term, old, new);
        }
        (graph.is_timeless(term) && graph[term].vars & !new == 0).then_some(term)
    }

    /// Whether a condition asks more of a list than its lowest and its highest number.
    fn needs_all(&self, condition: Term, list: Term) -> bool {
        let mut seen = Map::default();
        let mut pending = vec![condition];
        while let Some(term) = pending.pop() {
            let is_extreme = |code| self.graph.as_op(term, code) == Some((0, [list]));
            if term == list {
                return true;
            }
            let is_told = is_extreme(Code::Highest) || is_extreme(Code::Lowest);
            if !is_told && seen.insert(term, ()).is_none() {
                pending.extend(&self.graph[term].args);
            }
        }
        false
    }
}
