//! Turns what is asked of each connected group into flood fills.

use super::{Fold, Form, Graph, Map, Sort, Term};
use crate::engine::fast::program::{Code, Handed, entry};

impl Graph {
    /// The fan and the operands of some groups, if a neighbour's neighbour is the card itself.
    fn as_groups(&mut self, found: Term) -> Option<(u32, [Term; 3])> {
        let (extra, operands) = self.as_op(found, Code::Groups)?;
        let fan = extra.checked_sub(1)?;
        (self.reversed(fan) == fan).then_some((fan, operands))
    }

    pub(super) fn simpler_combinations(&mut self, code: Code, args: &[Term]) -> Option<Term> {
        Some(match (code, args) {
            (Code::Holding, &[found, _])
                if self[found].form == Form::Op(Code::NoCombinations, 0) =>
            {
                found
            }
            (Code::Members, &[found]) => match self.as_op(found, Code::Groups) {
                Some((_, [_, _, set])) => set,
                None if self[found].form == Form::Loop(Fold::Keep) => {
                    let [var, test, groups] = self[found].args[..].try_into().ok()?;
                    let members = self.op(Code::Members, &[var]);
                    let kept = self.choose(test, members, Term::NOWHERE);
                    self.over_squares_of_groups(Fold::Union, var, groups, kept)?
                }
                None => self
                    .as_op::<0>(found, Code::NoCombinations)
                    .map(|_| Term::NOWHERE)?,
            },
            (Code::Matches, &[found]) => {
                let (extra, [front, _, set]) = self.as_op(found, Code::Groups)?;
                let grouped = self.op_with(Code::Grouped, extra.checked_sub(1)?, &[set]);
                let one = self.number(1);
                self.each(Fold::Sum, front, grouped, one)
            }
            (Code::Holding, &[found, goal]) => {
                let (fan, [front, step, set]) = self.as_groups(found)?;
                let flooded = self.flood(fan, goal, set);
                self.op_with(Code::Groups, 1 + fan, &[front, step, flooded])
            }
            _ => return None,
        })
    }

    /// The groups of a set that meet a goal.
    fn flood(&mut self, fan: u32, goal: Term, set: Term) -> Term {
        let seed = self.and(goal, set);
        self.op_with(Code::Flood, fan, &[seed, set])
    }

    /// Leaves out of a loop the groups that a flood shows to fail its test.
    pub(super) fn simpler_over_groups(
        &mut self,
        fold: Fold,
        var: Term,
        domain: Term,
        test: Term,
    ) -> Option<Term> {
        let (fan, [front, step, all]) = self
            .as_groups(domain)
            .filter(|_| matches!(fold, Fold::Some | Fold::Keep))?;
        let members = self.op(Code::Members, &[var]);
        let mut set = all;
        let mut rest = self.conjuncts(test);
        rest.retain(|&part| {
            let is_denied = self[part].form == Form::Not;
            let meets = if is_denied { self[part].args[0] } else { part };
            let goal = self.as_op(meets, Code::Meets).and_then(|(_, [a, b])| {
                let shared = self.and(a, b);
                self.reaching([var, members], shared, Term::BOARD)
            });
            if let Some(goal) = goal {
                let flooded = self.flood(fan, goal, set);
                set = if is_denied {
                    self.except(set, flooded)
                } else {
                    flooded
                };
            }
            goal.is_none()
        });
        let groups =
            (set != all).then(|| self.op_with(Code::Groups, 1 + fan, &[front, step, set]))?;
        Some(match (self.all_of(&rest), fold) {
            (Term::YES, Fold::Some) => self.any(set),
            (Term::YES, _) => groups,
            (rest, _) => (self.over_squares_of_groups(fold, var, groups, rest))
                .unwrap_or_else(|| self.intern(Form::Loop(fold), &[var, rest, groups])),
        })
    }

    /// A loop that asks for nothing but each group's squares need not list their cards.
    pub(super) fn over_squares_of_groups(
        &mut self,
        fold: Fold,
        var: Term,
        domain: Term,
        body: Term,
    ) -> Option<Term> {
        let (extra, [_, _, set]) = self
            .as_op(domain, Code::Groups)
            .filter(|_| fold != Fold::Keep)?;
        let fan = extra.checked_sub(1)?;
        let members = self.op(Code::Members, &[var]);
        let Form::Var(reg, _) = self[var].form else {
            return None;
        };
        let group = self.var(reg, Sort::Set);
        let mut restated = Map::from_iter([(members, group)]);
        let mut seen = Map::default();
        let mut pending = vec![body];
        while let Some(term) = pending.pop() {
            if term == var {
                return None;
            }
            if term == members || !self.mentions(term, var) || seen.insert(term, ()).is_some() {
                continue;
            }
            match self.hook_on_group(term, var, group) {
                Some(call) => _ = restated.insert(term, call),
                None => pending.extend(&self[term].args),
            }
        }
        let body = self.rebuilt(body, self[var].vars, &mut restated);
        let grouped = self.op_with(Code::Grouped, fan, &[set]);
        Some(self.each(fold, group, grouped, body))
    }

    /// A call that is handed a group, and nothing else of it, as one that is handed its squares.
    fn hook_on_group(&mut self, term: Term, var: Term, group: Term) -> Option<Term> {
        let (Form::Op(Code::Hook, call), mut args) = self.opened(term) else {
            return None;
        };
        let mut call = self.program.calls[call as usize].clone();
        for (handed, arg) in call.arguments.iter_mut().zip(&mut args) {
            match handed {
                Handed::Combination if *arg == var => (*handed, *arg) = (Handed::Group, group),
                Handed::Move(_) | Handed::Game => return None,
                _ if self.mentions(*arg, var) => return None,
                _ => {}
            }
        }
        let call = entry(&mut self.program.calls, call);
        Some(self.op_with(Code::Hook, call, &args))
    }

    /// The squares of which a group must hold one, for a set made from its members to meet a goal.
    fn reaching(&mut self, [var, members]: [Term; 2], set: Term, goal: Term) -> Option<Term> {
        if set == members {
            return Some(goal);
        }
        if let Some((fan, [from])) = self.as_op(set, Code::Spread) {
            let back = self.reversed(fan);
            let goal = self.op_with(Code::Spread, back, &[goal]);
            return self.reaching([var, members], from, goal);
        }
        let (free, varying) = self
            .sole_varying_factor(set, var)
            .filter(|&(_, varying)| varying != set)?;
        let goal = self.and(goal, free);
        self.reaching([var, members], varying, goal)
    }
}
