//! Turns what is said of each square in turn into operations on whole sets.

use super::{Fold, Form, Graph, Term};
use crate::engine::fast::geometry::opposite;
use crate::engine::fast::program::Code;
use crate::model::Squares;

/// A test on the square alone that costs more than this is tabulated in play, not ahead of it.
const TRIED_AHEAD: u32 = 60;

impl Graph {
    /// The squares of a domain that pass a test, if they can be found without a loop.
    pub fn passing(&mut self, var: Term, domain: Term, test: Term) -> Option<Term> {
        if !self.mentions(test, var) {
            return Some(self.choose(test, domain, Term::NOWHERE));
        }
        if self[test].shifts || !self.may_fold() && self[test].cost > 8 {
            return None;
        }
        let (form, args) = self.opened(test);
        if form != Form::Not
            && let Some(table) = self.tabulated(var, domain, test)
        {
            return Some(self.and(domain, table));
        }
        match (form, &args[..]) {
            (Form::Not, &[denied]) => {
                let failing = self.passing(var, domain, denied)?;
                Some(self.except(domain, failing))
            }
            (Form::Both, &[a, b]) => {
                let first = self.passing(var, domain, a)?;
                self.passing(var, first, b)
            }
            (Form::Either, &[a, b]) => {
                let a = self.passing(var, domain, a)?;
                let b = self.passing(var, domain, b)?;
                Some(self.or(a, b))
            }
            (Form::If, &[condition, a, b]) => {
                self.by_cases(var, domain, condition, [a, b], Self::passing)
            }
            (Form::Op(Code::Has, _), &[set, square]) if !self.mentions(set, var) => {
                let bit = self.bit(square);
                self.meeting(var, domain, bit, set)
            }
            (Form::Op(Code::Has, _), &[set, square]) if !self.mentions(square, var) => {
                let bit = self.bit(square);
                self.meeting(var, domain, set, bit)
            }
            (Form::Op(Code::Meets, _), &[a, b]) => {
                let shared = self.and(a, b);
                self.meeting(var, domain, shared, Term::BOARD)
            }
            (Form::Loop(Fold::Some), &[inner, body, over])
                if !self.mentions(over, var) && !self.mentions(inner, var) =>
            {
                let passing = self.passing(var, Term::BOARD, body)?;
                let union = self.each(Fold::Union, inner, over, passing);
                Some(self.and(domain, union))
            }
            _ => None,
        }
    }

    /// Joins what `whole` makes of two values, each for the squares of which it is the case.
    fn by_cases(
        &mut self,
        var: Term,
        domain: Term,
        condition: Term,
        [then, otherwise]: [Term; 2],
        mut whole: impl FnMut(&mut Self, Term, Term, Term) -> Option<Term>,
    ) -> Option<Term> {
        if !self.mentions(condition, var) {
            let then = whole(self, var, domain, then)?;
            let otherwise = whole(self, var, domain, otherwise)?;
            return Some(self.choose(condition, then, otherwise));
        }
        let chosen = self.passing(var, domain, condition)?;
        let others = self.except(domain, chosen);
        let then = whole(self, var, chosen, then)?;
        let otherwise = whole(self, var, others, otherwise)?;
        Some(self.or(then, otherwise))
    }

    /// A test that goes by the number on the square, as a plane; or one that goes by the square's
    /// place and a few other numbers, as a table.
    fn tabulated(&mut self, var: Term, domain: Term, test: Term) -> Option<Term> {
        let inputs = self[test].inputs.clone()?;
        let number = self.op(Code::At, &[var]);
        if inputs[..] == [number] {
            let of_face = self.replaced(test, number, Term::FACE);
            let plane = self.plane(of_face)?;
            if self[domain].bounds.holds_only_cards() {
                return Some(plane);
            }
            let of_none = self.replaced(test, number, Term::ABSENT);
            let empty = self.choose(of_none, Term::EMPTY, Term::NOWHERE);
            return Some(self.or(plane, empty));
        }
        if inputs[..] == [var] && self[test].cost <= TRIED_AHEAD && self.may_fold() {
            let squares = self.board.squares.into_iter();
            let known = squares.map(|square| {
                let index = self.number(square.0.into());
                let passes = self.replaced(test, var, index);
                Some(Some(square).filter(|_| passes == Term::YES))
                    .filter(|_| self.as_truth(passes).is_some())
            });
            if let Some(passing) = known.collect::<Option<Vec<_>>>() {
                return Some(self.fixed(passing.into_iter().flatten().collect::<Squares>()));
            }
        }
        if let Some((_, [a, b])) = self.as_op(test, Code::Equal)
            && let other = if a == var { b } else { a }
            && (a == var || b == var)
            && self[other].sort == super::Sort::Square
        {
            return Some(self.bit(other));
        }
        let table = self.intern(Form::Loop(Fold::Keep), &[var, test, Term::BOARD]);
        self[table].inputs.is_some().then_some(table)
    }

    /// The squares of a domain for which a set that goes by the square meets a goal that does not.
    fn meeting(&mut self, var: Term, domain: Term, set: Term, goal: Term) -> Option<Term> {
        let (form, args) = self.opened(set);
        let is_free = |graph: &Self, term| !graph.mentions(term, var);
        let found = match (form, &args[..]) {
            _ if is_free(self, set) => {
                let meets = self.op(Code::Meets, &[set, goal]);
                return Some(self.choose(meets, domain, Term::NOWHERE));
            }
            (Form::Op(Code::Bit, _), &[square]) if square == var => goal,
            (Form::Op(Code::Step, fan), &[square]) if square == var => {
                let back = self.reversed(fan);
                self.op_with(Code::Spread, back, &[goal])
            }
            (Form::Op(Code::Sight, directions), &[square, crosses])
                if square == var && is_free(self, crosses) =>
            {
                self.op_with(Code::Slide, opposite(directions), &[goal, crosses])
            }
            (Form::Op(code @ (Code::Spread | Code::Hop), fan), &[from, ref over @ ..])
                if over.iter().all(|&over| is_free(self, over)) =>
            {
                let back = self.reversed(fan);
                let goal = self.op_with(code, back, &[&[goal], over].concat());
                return self.meeting(var, domain, from, goal);
            }
            (Form::Op(Code::Or, _), &[a, b]) => {
                let a = self.meeting(var, domain, a, goal)?;
                let b = self.meeting(var, domain, b, goal)?;
                return Some(self.or(a, b));
            }
            (Form::Op(Code::And | Code::Except, _), _) => {
                let (free, varying) = self.sole_varying_factor(set, var)?;
                let goal = self.and(goal, free);
                return self.meeting(var, domain, varying, goal);
            }
            (Form::If, &[condition, a, b]) => {
                return self.by_cases(var, domain, condition, [a, b], |graph, var, domain, set| {
                    graph.meeting(var, domain, set, goal)
                });
            }
            _ => return None,
        };
        Some(self.and(domain, found))
    }

    /// A set's factors that do not go by a variable, and the rest.
    pub fn split(&mut self, set: Term, var: Term) -> (Term, Term) {
        let mut factors = self.factors(set);
        let varying = self.take(&mut factors, |graph, set| graph.mentions(set, var));
        (self.product(factors), varying)
    }

    pub fn sole_varying_factor(&mut self, set: Term, var: Term) -> Option<(Term, Term)> {
        Some(self.split(set, var)).filter(|&(_, varying)| {
            !matches!(self[varying].form, Form::Op(Code::And | Code::Except, _))
        })
    }

    /// The union of a set that goes by the square, over the squares of a domain. `None` unless some
    /// of it can be found without a loop.
    pub(super) fn wholesale_union(&mut self, var: Term, domain: Term, set: Term) -> Option<Term> {
        let (form, args) = self.opened(set);
        let union =
            |graph: &mut Self, var, domain, set| Some(graph.each(Fold::Union, var, domain, set));
        Some(match (form, &args[..]) {
            _ if !self.mentions(set, var) => {
                let any = self.any(domain);
                self.choose(any, set, Term::NOWHERE)
            }
            (Form::Op(Code::Bit, _), &[square]) if square == var => domain,
            (Form::Op(Code::Step, fan), &[square]) if square == var => {
                self.op_with(Code::Spread, fan, &[domain])
            }
            (Form::Op(Code::Sight, directions), &[square, crosses])
                if square == var && !self.mentions(crosses, var) =>
            {
                self.op_with(Code::Slide, directions, &[domain, crosses])
            }
            (Form::Op(code @ (Code::Spread | Code::Hop), fan), &[from, ref over @ ..])
                if !over.iter().any(|&over| self.mentions(over, var)) =>
            {
                let from = union(self, var, domain, from)?;
                self.op_with(code, fan, &[&[from], over].concat())
            }
            (Form::Op(Code::Or, _), &[a, b]) => {
                let [a, b] = [a, b].map(|set| self.wholesale_union(var, domain, set).ok_or(set));
                a.or(b).ok()?;
                let [a, b] = [a, b].map(|part| {
                    part.unwrap_or_else(|set| {
                        self.intern(Form::Loop(Fold::Union), &[var, set, domain])
                    })
                });
                self.or(a, b)
            }
            (Form::Op(Code::And | Code::Except, _), _) => {
                let (free, varying) = self.sole_varying_factor(set, var)?;
                let all = union(self, var, domain, varying)?;
                self.and(all, free)
            }
            (Form::If, &[condition, a, b]) => {
                self.by_cases(var, domain, condition, [a, b], union)?
            }
            _ => return None,
        })
    }
}
