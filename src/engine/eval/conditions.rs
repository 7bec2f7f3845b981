//! Conditions.

use super::Eval;
use crate::engine::moves::act;
use crate::rules::ir::*;

impl Eval<'_> {
    pub fn holds(&mut self, condition: &Cond) -> bool {
        if !self.context.spend(1) {
            return false;
        }
        match &condition.kind {
            CondKind::Const(truth) => *truth,
            CondKind::Flag(flag) if self.state.flow.closing.is_some() => {
                self.state.flow.as_told().flag(*flag, self.seat)
            }
            CondKind::Flag(flag) => self.state.flow.flag(*flag, self.seat),
            CondKind::Not(inner) => !self.holds(inner),
            CondKind::And(pair) => self.holds(&pair[0]) && self.holds(&pair[1]),
            CondKind::Or(pair) => self.holds(&pair[0]) || self.holds(&pair[1]),
            CondKind::If(choice) => {
                let condition = self.branch(choice);
                self.holds(condition)
            }
            CondKind::Compare(comparison, pair) => {
                comparison.holds(self.number(&pair[0]), self.number(&pair[1]))
            }
            CondKind::Among(number, list) => {
                let number = self.number(number);
                match &**list {
                    List::Const(numbers) => {
                        self.context.spend(numbers.len() / 8) && numbers.contains(&number)
                    }
                    list => self.list(list).contains(&number),
                }
            }
            CondKind::Any(domain) => self.any(domain),
            CondKind::Some(each) => self.some(each),
            CondKind::Everyone(inner) => self
                .state
                .flow
                .playing()
                .all(|seat| self.asking(seat).holds(inner)),
            CondKind::Can(rule) => self.can(*rule),
            CondKind::Afterwards(inner) => self.afterwards(|after| after.holds(inner)),
            CondKind::Finally {
                condition,
                ends_turn,
            } => self.finally(*ends_turn, |after| after.holds(condition)),
            CondKind::Saying(saying) => self.holds(&saying.condition),
            CondKind::Hook(call) => self.hook_truth(call),
        }
    }

    #[inline(never)]
    fn any(&mut self, domain: &Domain) -> bool {
        match domain {
            Domain::Numbers(List::Pile(pile)) => self.held(*pile).next().is_some(),
            Domain::Numbers(list) => !self.list(list).is_empty(),
            Domain::Squares(set) => !self.set(set).is_empty(),
            Domain::Combinations(combos) => !self.combinations(combos).is_empty(),
        }
    }

    #[inline(never)]
    fn some(&mut self, each: &Each<Domain, Cond>) -> bool {
        self.for_body_of(each)
            .members(&each.domain)
            .any(|member| self.with(each.slot, member, |eval| eval.holds(&each.body)))
    }

    /// The evaluator for a loop's domain. If a hook will be handed the members, secrets are left
    /// out.
    pub fn for_body_of<D, T>(&mut self, each: &Each<D, T>) -> Eval<'_> {
        Eval {
            blind: if each.feeds_hook {
                self.blind.or(Some(self.seat))
            } else {
                self.blind
            },
            for_hook: self.for_hook || each.feeds_hook,
            ..self.fork()
        }
    }

    /// Evaluates on the position in which the move under way has been made, but for its effects.
    #[inline(never)]
    pub fn afterwards<T>(&mut self, evaluate: impl FnOnce(&mut Eval<'_>) -> T) -> T {
        let mut state = self.context.copy_of(self.state);
        let mut underway = self.underway;
        if let Some(rule) = underway.rule {
            act(
                &self.rules.setup,
                &self.rules.moves[rule].action,
                &mut state.layout,
                &mut underway,
                self.seat,
            );
            self.note_early_sight(&mut state.layout, &mut underway);
        }
        // The move is made now, so that a second look ahead finds nothing more to do.
        underway.rule = None;
        let it = underway
            .at
            .or(self.it.filter(|_| underway.origin.is_none()));
        evaluate(&mut Eval {
            state: &state,
            underway,
            it,
            ..self.fork()
        })
    }
}
