//! Emits branches, loops and effects, and hoists out of a loop what does not change in it.

use super::{Emitter, Label};
use crate::engine::fast::program::*;
use crate::engine::fast::terms::{Fold, Form, Map, Sort, Term};

/// A value that costs more than this is not worked out until it is wanted.
const CHEAP: u32 = 8;

impl Emitter<'_> {
    /// Whether a term is a truth that is best found by jumping.
    pub(super) fn is_jumpy(&self, term: Term) -> bool {
        self.graph[term].sort == Sort::Truth
            && match self.graph[term].form {
                Form::Op(code, _) => code.is_branch(),
                Form::Not | Form::Both | Form::Either | Form::If | Form::Let | Form::Loop(_) => {
                    true
                }
                _ => false,
            }
    }

    /// Jumps if a truth is as wanted.
    pub(super) fn branch(&mut self, term: Term, wanted: bool, label: &mut Label) {
        match self.graph.as_truth(term) {
            _ if self.is_full() => {}
            Some(truth) if truth == wanted => self.jump(Code::Jump, 0, &[], label),
            Some(_) => {}
            None if self.is_jumpy(term)
                && self.known.find(term).is_none()
                && self.memo_inputs(term).is_none() =>
            {
                self.on_line_of(term, |this| this.branch_on_form(term, wanted, label));
            }
            None => {
                let truth = self.value(term);
                self.jump(Code::Equal, (!wanted).into(), &[truth, ZERO], label);
            }
        }
    }

    pub(super) fn branch_on_form(&mut self, term: Term, wanted: bool, label: &mut Label) {
        let node = &self.graph[term];
        let mut past = Label::default();
        match (&node.form, &node.args[..]) {
            (Form::Not, &[denied]) => self.branch(denied, !wanted, label),
            (Form::Both | Form::Either, &[a, b]) => {
                let decisive = node.form == Form::Either;
                self.branch(
                    a,
                    decisive,
                    if decisive == wanted {
                        &mut *label
                    } else {
                        &mut past
                    },
                );
                self.branch(b, wanted, label);
            }
            (Form::If, &[condition, a, b]) => {
                self.either(condition, [a, b], |this, term| {
                    this.branch(term, wanted, label)
                });
            }
            (Form::Let, &[var, body, value]) => {
                self.with_value(var, value, |this| this.branch(body, wanted, label))
            }
            (Form::Loop(_), &[var, body, domain]) => {
                let found = if wanted { &mut *label } else { &mut past };
                self.each([var, body, domain], |this, _| {
                    this.branch(body, true, found)
                });
                if !wanted {
                    self.jump(Code::Jump, 0, &[], label);
                }
            }
            (&Form::Op(code, _), args) => {
                let operands = self.values(args);
                self.jump(code, wanted.into(), &operands, label);
            }
            _ => unreachable!("only a jumpy term is branched on"),
        }
        self.place(past);
    }

    pub(super) fn either(
        &mut self,
        condition: Term,
        [a, b]: [Term; 2],
        mut emit: impl FnMut(&mut Self, Term),
    ) {
        let mut otherwise = Label::default();
        let mut past = Label::default();
        self.branch(condition, false, &mut otherwise);
        emit(self, a);
        if b != Term::NO_EFFECT {
            self.jump(Code::Jump, 0, &[], &mut past);
        }
        self.place(otherwise);
        let since = self.known.now();
        emit(self, b);
        self.known.forget_since(since);
        self.place(past);
    }

    pub(super) fn effect(&mut self, term: Term) {
        let node = &self.graph[term];
        self.on_line_of(term, |this| match (&node.form, &node.args[..]) {
            _ if this.is_full() => {}
            (Form::Sequence, steps) => steps.iter().for_each(|&step| this.effect(step)),
            (Form::If, &[condition, a, b]) => this.either(condition, [a, b], Self::effect),
            (Form::Let, &[var, body, value]) => {
                this.with_value(var, value, |this| this.effect(body))
            }
            (Form::Loop(_), &[var, body, domain]) => {
                this.each([var, body, domain], |this, _| this.effect(body))
            }
            (Form::While, &[condition, body]) => this.repeat(condition, body),
            (Form::First, options) => this.first(options),
            (&Form::Op(code, extra), args) => {
                this.op(code, extra, 0, args, 0);
                this.known.change(node.writes);
            }
            _ => unreachable!("only an effect is run"),
        });
    }

    fn repeat(&mut self, condition: Term, body: Term) {
        self.known.change(self.graph[body].writes);
        let top = self.here();
        let mut past = Label::default();
        self.branch(condition, false, &mut past);
        self.effect(body);
        self.push(Code::Repeat, 0, &[], top);
        self.place(past);
    }

    fn first(&mut self, options: &[Term]) {
        let mark = self.fresh(Sort::Number);
        let mut past = Label::default();
        self.push(Code::Mark, mark, &[], 0);
        for (index, &option) in options.iter().enumerate() {
            self.effect(option);
            if index + 1 < options.len() {
                self.jump(Code::Settle, 0, &[mark], &mut past);
            }
        }
        self.place(past);
    }

    pub(super) fn binding<T>(
        &mut self,
        vars: &[Term],
        regs: &[Reg],
        emit: impl FnOnce(&mut Self) -> T,
    ) -> T {
        let outer = self.vars;
        let mut bound = 0;
        for (&var, &reg) in vars.iter().zip(regs) {
            bound |= self.graph[var].vars;
            self.vars[self.graph[var].vars.trailing_zeros() as usize] = reg;
        }
        let since = self.known.bind(bound);
        let emitted = emit(self);
        self.known.unbind(bound, since);
        self.vars = outer;
        emitted
    }

    pub(super) fn with_value(&mut self, var: Term, value: Term, emit: impl FnOnce(&mut Self)) {
        let mut reg = self.value(value);
        // The machine's own sets change under an effect.
        if matches!(self.graph[value].form, Form::Held(_) | Form::Plane(_)) {
            reg = self.fresh(Sort::Set);
            self.assign(value, reg);
        }
        self.binding(&[var], &[reg], emit);
    }

    /// A loop whose body is emitted given the register of its variable.
    fn each(&mut self, [var, body, domain]: [Term; 3], emit: impl FnOnce(&mut Self, Reg)) {
        if let Some((fan, [set])) = self.graph.as_op(domain, Code::Grouped) {
            let left = self.fresh(Sort::Set);
            self.assign(set, left);
            return self.round([var, body], Code::NextGroup, [fan as Reg, left], emit);
        }
        let members = self.value(domain);
        let (next, cursor_sort, start) = match self.graph[domain].sort {
            Sort::Set => (Code::NextSquare, Sort::Set, members),
            Sort::List => (Code::NextNumber, Sort::Number, ZERO),
            _ => (Code::NextCombination, Sort::Number, ZERO),
        };
        let cursor = self.fresh(cursor_sort);
        self.copy(cursor_sort, cursor, start);
        self.round([var, body], next, [members, cursor], emit);
    }

    fn round(
        &mut self,
        [var, body]: [Term; 2],
        next: Code,
        operands: [Reg; 2],
        emit: impl FnOnce(&mut Self, Reg),
    ) {
        self.known.change(self.graph[body].writes);
        self.hoist(body, self.graph[var].vars);
        let reg = self.fresh(self.graph[var].sort);
        let mut test = Label::default();
        self.jump(Code::Jump, 0, &[], &mut test);
        let top = self.here();
        self.binding(&[var], &[reg], |this| emit(this, reg));
        self.place(test);
        self.push(next, reg, &operands, top);
    }

    pub(super) fn fold(&mut self, fold: Fold, parts: [Term; 3], to: Reg) {
        let [_, body, domain] = parts;
        let sort = if fold == Fold::Keep {
            self.graph[domain].sort
        } else {
            Sort::Effect
        };
        let add = match (fold, sort) {
            (Fold::Sum, _) => Code::Add,
            (Fold::Union, _) => Code::Or,
            (_, Sort::Set) => Code::Insert,
            (_, Sort::Combinations) => Code::Append,
            _ => Code::Push,
        };
        match add {
            Code::Add => self.assign(Term::ZERO, to),
            Code::Or | Code::Insert => self.assign(Term::NOWHERE, to),
            Code::Push => self.assign(Term::NO_NUMBERS, to),
            _ => self.push(Code::NoCombinations, to, &[], 0),
        }
        self.each(parts, |this, var| {
            let mut past = Label::default();
            let more = match fold {
                Fold::Keep => {
                    this.branch(body, false, &mut past);
                    var
                }
                _ => this.value(body),
            };
            this.push(add, to, &[more, to], 0);
            this.place(past);
        });
    }

    pub(super) fn grow(&mut self, [var, step, seed, rests]: [Term; 4], to: Reg) {
        let left = self.fresh(Sort::Set);
        self.assign(seed, to);
        self.assign(rests, left);
        self.round([var, step], Code::NextFront, [to, left], |this, _| {
            let more = this.value(step);
            this.push(Code::Or, to, &[more, to], 0);
        });
    }

    /// Sees to it that what stays the same while a body is run again and again is found only once.
    pub(super) fn hoist(&mut self, body: Term, vars: u64) {
        for term in self.invariants(body, vars) {
            let node = &self.graph[term];
            if node.cost <= CHEAP {
                self.value(term);
            } else {
                let stamp = self.fresh(Sort::Number);
                let reg = self.fresh(node.sort);
                self.copy(Sort::Number, stamp, ZERO);
                self.known.learn(term, node, reg, Some([stamp, ONE]));
            }
        }
    }

    /// What goes by the origin is kept too, until a candidate has another.
    pub(super) fn keep_for_position(&mut self, guard: Term) {
        for (origin, epoch) in [(1 << FROM, EPOCH), (0, ORIGIN_EPOCH)] {
            for term in self.invariants(guard, origin | 1 << TO | 1 << NUMBER) {
                let node = &self.graph[term];
                if node.cost > CHEAP && term != guard {
                    let stamp = self.fresh(Sort::Number);
                    let reg = self.fresh(node.sort);
                    self.known.learn(term, node, reg, Some([stamp, epoch]));
                }
            }
        }
    }

    /// The largest parts of a body that go by none of some variables and by nothing that it changes.
    fn invariants(&self, body: Term, vars: u64) -> Vec<Term> {
        let mut found = Vec::new();
        let mut seen = Map::default();
        let mut pending = vec![(body, vars, self.graph[body].writes)];
        while let Some(visit @ (term, mut vars, mut changed)) = pending.pop() {
            let node = &self.graph[term];
            let is_leaf = node.cost == 0 && node.args.is_empty();
            if is_leaf || seen.insert(visit, ()).is_some() || found.contains(&term) {
                continue;
            }
            let needs_no_register = self.is_jumpy(term) && node.cost <= CHEAP
                || matches!(node.form, Form::Op(Code::Grouped, _));
            if node.sort != Sort::Effect
                && node.vars & vars == 0
                && node.reads & changed == 0
                && !needs_no_register
            {
                found.extend(
                    Some(term).filter(|&term| self.known.find(term).is_none() && found.len() < 100),
                );
                continue;
            }
            if node.form == Form::Suppose {
                changed |= self.graph[node.args[0]].writes;
            }
            let (bound, operands) = node.args.split_at(node.form.binds());
            vars = bound
                .iter()
                .fold(vars, |all, &var| all | self.graph[var].vars);
            pending.extend(
                operands
                    .iter()
                    .rev()
                    .map(|&operand| (operand, vars, changed)),
            );
        }
        found
    }
}
