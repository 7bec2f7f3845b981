//! Simplifies loops, and puts values in the place of variables.

use super::{Fold, Form, Graph, Map, Sort, Term};
use crate::engine::fast::program::Code;

/// A loop over a known domain is written out if that costs no more than this.
const UNROLLED: u32 = 120;

impl Graph {
    /// A term with `new` in the place of `old`, which is a variable or the number on its square.
    pub fn replaced(&mut self, term: Term, old: Term, new: Term) -> Term {
        let mut done = Map::from_iter([(old, new)]);
        self.rebuilt(term, self[old].vars, &mut done)
    }

    pub(super) fn rebuilt(&mut self, term: Term, vars: u64, done: &mut Map<Term, Term>) -> Term {
        if self[term].vars & vars == 0 {
            return term;
        }
        if let Some(&new) = done.get(&term) {
            return new;
        }
        let (form, mut args) = self.opened(term);
        let bound = form.binds();
        let is_shadowed = args[..bound].iter().any(|&var| self[var].vars & vars != 0);
        for arg in &mut args[if is_shadowed { 2 * bound } else { bound }..] {
            *arg = self.rebuilt(*arg, vars, done);
        }
        let new = self.make(form, &args);
        done.insert(term, new);
        new
    }

    /// A body in which a variable stands for a value, as that is now.
    pub fn bind(&mut self, var: Term, value: Term, body: Term) -> Term {
        if !self.mentions(body, var) || var == value {
            return body;
        }
        let is_captured = self[value].vars & self[body].binds != 0;
        let may_change = self[body].shifts && self[value].reads != 0;
        match is_captured || may_change || !self.may_fold() {
            true => self.intern(Form::Let, &[var, body, value]),
            false => self.replaced(body, var, value),
        }
    }

    pub fn each(&mut self, fold: Fold, var: Term, domain: Term, body: Term) -> Term {
        let simpler = match self[domain].sort {
            _ if self[var].sort == Sort::Set => None,
            _ if fold == Fold::Keep && body == Term::YES => Some(domain),
            _ if Some(body) == neutral(fold) => Some(body),
            Sort::Set => self.simpler_over_squares(fold, var, domain, body),
            Sort::List => self.simpler_over_numbers(fold, var, domain, body),
            _ => (self.simpler_over_groups(fold, var, domain, body))
                .or_else(|| self.over_squares_of_groups(fold, var, domain, body)),
        };
        simpler.unwrap_or_else(|| self.intern(Form::Loop(fold), &[var, body, domain]))
    }

    fn simpler_over_squares(
        &mut self,
        fold: Fold,
        var: Term,
        domain: Term,
        body: Term,
    ) -> Option<Term> {
        if fold == Fold::Keep {
            return self.simpler_sifting(var, domain, body);
        }
        let neutral = neutral(fold)?;
        if domain == Term::NOWHERE {
            return Some(neutral);
        }
        if let Some((square, rest)) = self.as_single(domain) {
            let is_there = self.has(rest, square);
            let value = self.bind(var, square, body);
            return Some(self.choose(is_there, value, neutral));
        }
        match fold {
            Fold::Some => {
                let passing = self.each(Fold::Keep, var, domain, body);
                Some(self.any(passing))
            }
            Fold::Union => self.wholesale_union(var, domain, body),
            Fold::Sum if !self.mentions(body, var) => {
                let count = self.op(Code::Count, &[domain]);
                Some(self.op(Code::Multiply, &[count, body]))
            }
            _ => None,
        }
    }

    fn simpler_sifting(&mut self, var: Term, domain: Term, test: Term) -> Option<Term> {
        if domain == Term::NOWHERE {
            return Some(domain);
        }
        if let Some(passing) = self.passing(var, domain, test) {
            return Some(passing);
        }
        // Whatever can be tested for all squares at once leaves fewer to test one by one.
        let mut domain = domain;
        let mut rest = Vec::new();
        for part in self.conjuncts(test) {
            match self.passing(var, domain, part) {
                Some(passing) => domain = passing,
                None => rest.push(part),
            }
        }
        let test = self.all_of(&rest);
        if let Some((square, others)) = self.as_single(domain) {
            let is_there = self.has(others, square);
            let passes = self.bind(var, square, test);
            let passes = self.both(is_there, passes);
            let bit = self.bit(square);
            return Some(self.choose(passes, bit, Term::NOWHERE));
        }
        Some(match test {
            Term::YES => domain,
            _ => self.intern(Form::Loop(Fold::Keep), &[var, test, domain]),
        })
    }

    fn simpler_over_numbers(
        &mut self,
        fold: Fold,
        var: Term,
        domain: Term,
        body: Term,
    ) -> Option<Term> {
        if let Some((_, [only])) = self.as_op(domain, Code::One) {
            return neutral(fold).map(|_| self.bind(var, only, body));
        }
        if let (Fold::Some, Some((_, [a, b]))) = (fold, self.as_op(body, Code::Equal))
            && let other = if a == var { b } else { a }
            && (a == var || b == var)
            && !self.mentions(other, var)
        {
            return Some(self.op(Code::Among, &[other, domain]));
        }
        let numbers = self.as_numbers(domain).filter(|_| self.may_fold())?;
        let is_known = self[body].inputs.as_deref() == Some(&[var]) && self[body].cost < 200;
        let cost = self[body].cost.saturating_mul(numbers.len() as u32);
        if cost > if is_known { 20 * UNROLLED } else { UNROLLED } {
            return None;
        }
        let value_at = |number: &i64| {
            let number = self.number(*number);
            self.bind(var, number, body)
        };
        let values: Vec<Term> = numbers.iter().map(value_at).collect();
        let joint = match fold {
            Fold::Keep => {
                let passes = |value| self.as_truth(value);
                let verdicts: Vec<bool> = values.into_iter().map(passes).collect::<Option<_>>()?;
                let kept = numbers.iter().zip(verdicts).filter(|(_, passes)| *passes);
                return Some(self.numbers(&kept.map(|(&number, _)| number).collect::<Vec<_>>()));
            }
            _ if numbers.len() > 32 => return None,
            Fold::Do => return Some(self.sequence(&values)),
            Fold::Some => Form::Either,
            Fold::Sum => Form::Op(Code::Add, 0),
            Fold::Union => Form::Op(Code::Or, 0),
            Fold::Map => return None,
        };
        let join = |all, value| self.make(joint.clone(), &[all, value]);
        Some(values.into_iter().fold(neutral(fold)?, join))
    }

    pub(super) fn simpler_growth(
        &mut self,
        var: Term,
        step: Term,
        seed: Term,
        rests: Term,
    ) -> Option<Term> {
        if let Some((fan, [front, over])) = self.as_op(step, Code::Hop) {
            return (front == var && !self.mentions(over, var))
                .then(|| self.op_with(Code::Chain, fan, &[seed, rests, over]));
        }
        let (fan, _) = self
            .as_op(step, Code::Spread)
            .filter(|&(_, front)| front == [var])?;
        let rested = self.op_with(Code::Flood, fan, &[seed, rests]);
        let beyond = self.op_with(Code::Spread, fan, &[rested]);
        Some(self.or(seed, beyond))
    }
}

/// What a loop comes to with nothing to go over, if its body's values are joined one by one.
fn neutral(fold: Fold) -> Option<Term> {
    match fold {
        Fold::Some => Some(Term::NO),
        Fold::Sum => Some(Term::ZERO),
        Fold::Union => Some(Term::NOWHERE),
        Fold::Do => Some(Term::NO_EFFECT),
        Fold::Keep | Fold::Map => None,
    }
}
