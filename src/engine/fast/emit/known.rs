//! Which values are sure to be in registers at the point being emitted.

use crate::engine::fast::program::Reg;
use crate::engine::fast::terms::{Node, Term};

/// No more are kept track of, so that a long routine takes no quadratic time.
const MOST: usize = 600;

#[derive(Default)]
pub(super) struct Known {
    /// The oldest first.
    values: Vec<Value>,
    learnt: u32,
}

#[derive(Clone, Copy)]
pub(super) struct Value {
    pub reg: Reg,
    /// For a value that is worked out when first wanted: it is there if these two are equal.
    pub stamps: Option<[Reg; 2]>,
    term: Term,
    reads: u64,
    vars: u64,
    when: u32,
    is_stale: bool,
    /// How many times one of its variables has been bound anew.
    shadows: u32,
}

impl Known {
    pub fn now(&self) -> u32 {
        self.learnt
    }

    pub fn find(&self, term: Term) -> Option<Value> {
        let stands = |value: &&Value| value.term == term && !value.is_stale && value.shadows == 0;
        self.values.iter().rev().find(stands).copied()
    }

    pub fn learn(&mut self, term: Term, node: &Node, reg: Reg, stamps: Option<[Reg; 2]>) {
        if self.values.len() < MOST {
            self.values.push(Value {
                reg,
                stamps,
                term,
                reads: node.reads,
                vars: node.vars,
                when: self.learnt,
                is_stale: false,
                shadows: 0,
            });
            self.learnt += 1;
        }
    }

    pub fn forget_since(&mut self, since: u32) {
        while self.values.pop_if(|value| value.when >= since).is_some() {}
    }

    /// Some parts of the state have changed.
    pub fn change(&mut self, parts: u64) {
        for value in &mut self.values {
            value.is_stale |= value.reads & parts != 0;
        }
    }

    /// Which values are stale, for when a change is taken back.
    pub fn staleness(&self) -> Vec<bool> {
        self.values.iter().map(|value| value.is_stale).collect()
    }

    pub fn take_back(&mut self, parts: u64, staleness: Vec<bool>) {
        self.change(parts);
        for (value, was_stale) in self.values.iter_mut().zip(staleness) {
            value.is_stale = was_stale;
        }
    }

    /// Some variables take other values, until [`Known::unbind`] is given what this returns.
    pub fn bind(&mut self, vars: u64) -> u32 {
        for value in &mut self.values {
            value.shadows += u32::from(value.vars & vars != 0);
        }
        self.learnt
    }

    pub fn unbind(&mut self, vars: u64, since: u32) {
        for value in self
            .values
            .iter_mut()
            .filter(|value| value.vars & vars != 0)
        {
            match value.when < since {
                true => value.shadows -= 1,
                false => value.is_stale = true,
            }
        }
    }
}
