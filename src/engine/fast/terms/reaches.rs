//! How far a card might get, whatever the position.

use super::{Factors, Fold, Form, Graph, Term};
use crate::engine::fast::program::Code;

impl Graph {
    /// Whether a term is the same in every position.
    pub fn is_timeless(&self, term: Term) -> bool {
        self[term].reads == 0 && !self[term].shifts
    }

    /// A set that holds another in every position. `None` if no more can be said than the board.
    pub fn enclosing(&mut self, set: Term) -> Option<Term> {
        if self.is_timeless(set) {
            return Some(set);
        }
        let (form, args) = self.opened(set);
        Some(match (form, &args[..]) {
            _ if !self.may_fold() => return None,
            (Form::Op(Code::And | Code::Except, _), _) => {
                let mut factors = self.factors(set);
                factors.without.retain(|set| self.is_timeless(*set));
                let within = factors.within.iter();
                let within: super::Terms = within.filter_map(|&set| self.enclosing(set)).collect();
                if within.is_empty() {
                    return None;
                }
                self.product(Factors { within, ..factors })
            }
            (Form::If, &[condition, a, b]) if self.is_timeless(condition) => {
                let [a, b] = [self.enclosing(a)?, self.enclosing(b)?];
                self.choose(condition, a, b)
            }
            (Form::Op(Code::Or, _), &[a, b]) | (Form::If, &[_, a, b]) => {
                let [a, b] = [self.enclosing(a)?, self.enclosing(b)?];
                self.or(a, b)
            }
            (Form::Loop(Fold::Keep), &[_, _, domain]) => self.enclosing(domain)?,
            (Form::Loop(Fold::Union), &[var, body, domain]) if self.is_timeless(domain) => {
                let body = self.enclosing(body)?;
                self.each(Fold::Union, var, domain, body)
            }
            // The last operand is what may be crossed.
            (form @ Form::Op(Code::Sight | Code::Walk | Code::Hop, _), [given @ .., _])
                if given.iter().all(|&term| self.is_timeless(term)) =>
            {
                self.make(form, &[given, &[Term::BOARD]].concat())
            }
            (form @ Form::Op(Code::Chain, _), &[seed, ..]) => {
                let seed = self.enclosing(seed)?;
                self.make(form, &[seed, Term::BOARD, Term::BOARD])
            }
            _ => return None,
        })
    }
}
