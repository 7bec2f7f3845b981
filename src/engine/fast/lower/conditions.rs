//! Conditions.

use super::{Asked, Lowering, Scope};
use crate::engine::fast::program::{Code, added, flag_code};
use crate::engine::fast::terms::{Fold, Form, Term};
use crate::rules::ir::{Comparison, Cond, CondKind, Domain, Flag};

impl Lowering<'_> {
    pub(super) fn condition(&mut self, condition: &Cond) -> Term {
        if self.gives_up() {
            return Term::NO;
        }
        self.at(&condition.span, |this| this.truth(&condition.kind))
    }

    fn truth(&mut self, kind: &CondKind) -> Term {
        match kind {
            CondKind::Const(truth) => self.graph.truth(*truth),
            CondKind::Flag(flag) => self.flag(*flag),
            CondKind::Not(inner) => {
                let inner = self.condition(inner);
                self.graph.not(inner)
            }
            CondKind::And(pair) => {
                let [a, b] = pair.each_ref().map(|part| self.condition(part));
                self.graph.both(a, b)
            }
            CondKind::Or(pair) => {
                let [a, b] = pair.each_ref().map(|part| self.condition(part));
                self.graph.either(a, b)
            }
            CondKind::If(choice) => self.branch(choice, Self::condition),
            CondKind::Compare(comparison, pair) => {
                let [a, b] = self.pair(pair);
                match comparison {
                    Comparison::Equal => self.graph.equal(a, b),
                    Comparison::Unequal => {
                        let is_equal = self.graph.equal(a, b);
                        self.graph.not(is_equal)
                    }
                    Comparison::Less => self.graph.less(a, b),
                    Comparison::AtMost => self.graph.at_most(a, b),
                    Comparison::Greater => self.graph.less(b, a),
                    Comparison::AtLeast => self.graph.at_most(b, a),
                }
            }
            CondKind::Among(number, list) => {
                let operands = [self.number(number), self.list(list)];
                self.graph.op(Code::Among, &operands)
            }
            CondKind::Any(domain) => self.any(domain),
            CondKind::Some(each) => {
                let domain = self.domain_of(each, Self::domain);
                self.looped(Fold::Some, each, domain, Self::condition)
            }
            CondKind::Everyone(inner) => self.rules.setup.seats().fold(Term::YES, |all, seat| {
                let holds = self.asking(seat, |this| this.condition(inner));
                let playing = self.playing(seat);
                let is_out = self.graph.not(playing);
                let holds = self.graph.either(is_out, holds);
                self.graph.both(all, holds)
            }),
            CondKind::Can(rule) => self.can(*rule),
            CondKind::Afterwards(inner) => self.afterwards(inner),
            CondKind::Finally {
                condition,
                ends_turn,
            } => self.finally(condition, *ends_turn),
            CondKind::Saying(saying) => self.condition(&saying.condition),
            CondKind::Hook(call) => self.hook(call, true),
        }
    }

    pub(super) fn flag(&mut self, flag: Flag) -> Term {
        self.graph
            .op_with(Code::Flag, flag_code(flag, self.scope.seat), &[])
    }

    fn any(&mut self, domain: &Domain) -> Term {
        match domain {
            Domain::Numbers(list) => {
                let list = self.list(list);
                let length = self.graph.op(Code::Length, &[list]);
                self.graph.less(Term::ZERO, length)
            }
            Domain::Squares(set) => {
                let set = self.set(set);
                self.graph.any(set)
            }
            Domain::Combinations(combos) => self.any_match(combos),
        }
    }

    pub(super) fn asked_now(&self, rule: Option<usize>) -> Asked {
        Asked {
            rule,
            seat: self.scope.seat,
            blind: self.scope.blind,
            is_rehearsing_turn: self.scope.is_rehearsing_turn,
        }
    }

    fn can(&mut self, rule: Option<usize>) -> Term {
        let asked = self.asked_now(rule);
        let question = match self.asked.get(&asked) {
            Some(&question) => question,
            None => self.question(asked),
        };
        let can = self.graph.op_with(Code::Can, question, &[]);
        let it = if rule.is_some() {
            self.scope.it
        } else {
            Term::ABSENT
        };
        let pointing = self.pointing_at(it);
        self.graph.suppose(pointing, can)
    }

    /// The effect that makes a square `it`.
    pub(super) fn pointing_at(&mut self, square: Term) -> Term {
        match self.graph.as_op::<0>(square, Code::It) {
            Some(_) => Term::NO_EFFECT,
            None => self.graph.op(Code::SetIt, &[square]),
        }
    }

    fn question(&mut self, asked: Asked) -> u32 {
        let outer_reads = std::mem::take(&mut self.guard_reads);
        let mut options = self.scoped(|this| {
            this.scope = Scope {
                blind: asked.blind,
                is_rehearsing_turn: asked.is_rehearsing_turn,
                ..Scope::new(&mut this.graph, asked.seat)
            };
            this.ways_to_move(asked.rule)
        });
        options.push(Term::NO_EFFECT);
        let lanes = self.graph.make(Form::First, &options);
        let reads = self.graph[lanes].reads | std::mem::replace(&mut self.guard_reads, outer_reads);
        let question = added(&mut self.graph.questions, (lanes, reads));
        self.asked.insert(asked, question);
        question
    }
}
