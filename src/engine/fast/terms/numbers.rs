//! Simplifies truths, numbers and lists.

use super::{Fold, Form, Graph, Sort, Term};
use crate::engine::fast::program::Code;
use crate::limits::{CARD_NUMBER, LIST};
use crate::model::{Square, digits};
use crate::rules::ir::{Arithmetic, NO_NUMBER, Reduce};

impl Graph {
    pub fn not(&mut self, truth: Term) -> Term {
        match self[truth].form {
            Form::Truth(truth) => self.truth(!truth),
            Form::Not => self[truth].args[0],
            _ => self.intern(Form::Not, &[truth]),
        }
    }

    pub fn both(&mut self, a: Term, b: Term) -> Term {
        match (a, b) {
            (Term::NO, _) | (_, Term::NO) => Term::NO,
            (Term::YES, other) | (other, Term::YES) => other,
            _ if a == b => a,
            _ => self.intern(Form::Both, &[a, b]),
        }
    }

    pub fn either(&mut self, a: Term, b: Term) -> Term {
        match (a, b) {
            (Term::YES, _) | (_, Term::YES) => Term::YES,
            (Term::NO, other) | (other, Term::NO) => other,
            _ if a == b => a,
            _ => self.intern(Form::Either, &[a, b]),
        }
    }

    pub fn all_of(&mut self, truths: &[Term]) -> Term {
        (truths.iter()).fold(Term::YES, |all, &truth| self.both(all, truth))
    }

    /// The conditions that must all hold for one to hold.
    pub fn conjuncts(&mut self, truth: Term) -> Vec<Term> {
        let mut all = Vec::new();
        for part in self.parts(truth, &Form::Both) {
            match self.opened(part) {
                (Form::Not, denied) if self[denied[0]].form == Form::Either => {
                    for option in self.parts(denied[0], &Form::Either) {
                        let denial = self.not(option);
                        all.extend(self.conjuncts(denial));
                    }
                }
                _ => all.extend(Some(part).filter(|&part| part != Term::YES)),
            }
        }
        all
    }

    pub fn choose(&mut self, condition: Term, then: Term, otherwise: Term) -> Term {
        match (condition, then, otherwise) {
            (Term::YES, ..) => then,
            (Term::NO, ..) => otherwise,
            _ if then == otherwise => then,
            _ if self[condition].form == Form::Not => {
                self.choose(self[condition].args[0], otherwise, then)
            }
            // These lead nowhere from no square anyway.
            (_, _, Term::NOWHERE)
                if let Some((_, [Term::ABSENT, square])) = self.as_op(condition, Code::Less)
                    && matches!(
                        self[then].form,
                        Form::Op(Code::Bit | Code::Step | Code::Sight, _)
                    )
                    && self[then].args[0] == square =>
            {
                then
            }
            (_, Term::YES, _) => self.either(condition, otherwise),
            (_, _, Term::NO) => self.both(condition, then),
            _ => self.intern(Form::If, &[condition, then, otherwise]),
        }
    }

    pub fn equal(&mut self, a: Term, b: Term) -> Term {
        self.op(Code::Equal, &[a, b])
    }

    pub fn less(&mut self, a: Term, b: Term) -> Term {
        self.op(Code::Less, &[a, b])
    }

    pub fn at_most(&mut self, a: Term, b: Term) -> Term {
        let greater = self.less(b, a);
        self.not(greater)
    }

    /// Whether there is such a square, or such a card's number.
    pub fn exists(&mut self, number: Term) -> Term {
        self.less(Term::ABSENT, number)
    }

    /// A term of any sort that leaves the move to the plain evaluator if a condition holds.
    pub fn unless(&mut self, is_faulty: Term, value: Term) -> Term {
        let trap = self.raw(Code::Trap, &[]);
        let trapped = self.raw(Code::Equal, &[trap, Term::ABSENT]);
        let faulted = self.both(is_faulty, trapped);
        match faulted {
            Term::NO => value,
            _ => self.intern(Form::If, &[faulted, value, value]),
        }
    }

    pub(super) fn simpler_number(&mut self, code: Code, extra: u32, args: &[Term]) -> Option<Term> {
        use Code::*;
        match (code, args) {
            (Equal | Less, &[a, b]) => self.simpler_comparison(code, a, b),
            (Add | Subtract | Multiply | Divide | Modulo | Max | Min, &[a, b]) => {
                self.simpler_arithmetic(code, a, b)
            }
            (Valid, &[number]) => {
                let is_valid = |number| (NO_NUMBER..=CARD_NUMBER.into()).contains(&number);
                self.as_number(number)
                    .is_some_and(is_valid)
                    .then_some(number)
            }
            (Lookup, &[square]) => {
                let index = usize::try_from(self.as_number(square)? + 1).ok()?;
                Some(self.number(*self.program.tables[extra as usize].get(index)?))
            }
            (Formula, &[a, b]) => {
                let formula = self.program.formulas[extra as usize];
                Some(self.number(formula.apply(self.as_number(a)?, self.as_number(b)?)?))
            }
            (OnBoard, &[number]) if self[number].sort == Sort::Square => Some(number),
            (OnBoard, &[number]) => {
                let square = u8::try_from(self.as_number(number)?).map(Square);
                let is_there = square.is_ok_and(|square| self.board.squares.contains(square));
                Some(if is_there { number } else { Term::ABSENT })
            }
            (At, &[Term::ABSENT]) => Some(Term::ABSENT),
            // An empty square has no number, just as no square has none.
            (At, &[square]) => {
                let (_, [set]) = self.as_op(square, Only)?;
                let (square, rest) = self.as_single(set)?;
                (rest == Term::OCCUPIED).then(|| self.op(At, &[square]))
            }
            (Among, &[number, list]) => self.simpler_among(number, list),
            (Length, &[list]) => self.simpler_reduction(code, Reduce::Count, list),
            (Total, &[list]) => self.simpler_reduction(code, Reduce::Total, list),
            (Highest, &[list]) => self.simpler_reduction(code, Reduce::Highest, list),
            (Lowest, &[list]) => self.simpler_reduction(code, Reduce::Lowest, list),
            (Join, &[Term::NO_NUMBERS, list] | &[list, Term::NO_NUMBERS]) => Some(list),
            _ => {
                let numbers = self.constant_list(code, args)?;
                (numbers.len() <= LIST).then(|| self.numbers(&numbers))
            }
        }
    }

    fn constant_list(&self, code: Code, args: &[Term]) -> Option<Vec<i64>> {
        Some(match (code, args) {
            (Code::One, &[number]) => vec![self.as_number(number)?],
            (Code::Digits, &[number]) => digits(self.as_number(number)?).to_vec(),
            (Code::Range, &[first, last]) => {
                let range = self.as_number(first)?..=self.as_number(last)?;
                range.take(LIST + 1).collect()
            }
            (Code::Join, &[a, b]) => [self.as_numbers(a)?, self.as_numbers(b)?].concat(),
            (Code::Distinct | Code::Choosable, &[list]) => {
                let mut numbers = self.as_numbers(list)?.to_vec();
                numbers.sort_unstable();
                numbers.dedup();
                let are_cards =
                    (numbers.iter()).all(|number| (0..=CARD_NUMBER.into()).contains(number));
                (code == Code::Distinct || are_cards).then_some(numbers)?
            }
            _ => return None,
        })
    }

    fn simpler_comparison(&mut self, code: Code, a: Term, b: Term) -> Option<Term> {
        let holds = |a: i64, b: i64| if code == Code::Equal { a == b } else { a < b };
        let (other, holds_of): (_, &dyn Fn(i64) -> bool) =
            match (self.as_number(a), self.as_number(b)) {
                (Some(a), Some(b)) => return Some(self.truth(holds(a, b))),
                (Some(_), None) if code == Code::Equal => return Some(self.equal(b, a)),
                (Some(a), None) => (b, &move |b| holds(a, b)),
                (None, Some(b)) => (a, &move |a| holds(a, b)),
                (None, None) if a == b => return Some(self.truth(code == Code::Equal)),
                (None, None) => return None,
            };
        let is_steady_from = |first: i64| (first..=256).all(|n| holds_of(n) == holds_of(first));
        let (form, args) = self.opened(other);
        match (form, &args[..]) {
            (Form::Var(_, Sort::Square), _) if is_steady_from(0) => Some(self.truth(holds_of(0))),
            // Such as `count(X) == 0`, which says no more than `no X`.
            (Form::Op(Code::Count, _), &[set]) if is_steady_from(1) => {
                let any = self.any(set);
                let none = self.not(any);
                Some(match (holds_of(0), holds_of(1)) {
                    (false, true) => any,
                    (true, false) => none,
                    (always, _) => self.truth(always),
                })
            }
            _ => None,
        }
    }

    fn simpler_arithmetic(&mut self, code: Code, a: Term, b: Term) -> Option<Term> {
        let value = match (code, self.as_number(a), self.as_number(b)) {
            (Code::Add, Some(0), _) | (Code::Multiply, Some(1), _) => return Some(b),
            (Code::Add | Code::Subtract, _, Some(0))
            | (Code::Multiply | Code::Divide, _, Some(1)) => return Some(a),
            (Code::Add, Some(a), Some(b)) => Arithmetic::Add.apply(a, b)?,
            (Code::Subtract, Some(a), Some(b)) => Arithmetic::Subtract.apply(a, b)?,
            (Code::Multiply, Some(a), Some(b)) => Arithmetic::Multiply.apply(a, b)?,
            (Code::Divide, Some(a), Some(b)) => Arithmetic::Divide.apply(a, b)?,
            (Code::Modulo, Some(a), Some(b)) => Arithmetic::Modulo.apply(a, b)?,
            (Code::Max, Some(a), Some(b)) => a.max(b),
            (Code::Min, Some(a), Some(b)) => a.min(b),
            _ => return None,
        };
        Some(self.number(value))
    }

    fn simpler_among(&mut self, number: Term, list: Term) -> Option<Term> {
        let (form, args) = self.opened(list);
        Some(match (form, &args[..]) {
            (Form::Numbers(numbers), _) => match (self.as_number(number), &numbers[..]) {
                (Some(number), _) => self.truth(numbers.contains(&number)),
                (_, []) => Term::NO,
                (_, &[only]) => {
                    let only = self.number(only);
                    self.equal(number, only)
                }
                (_, &[first, .., last]) if numbers.iter().copied().eq(first..=last) => {
                    let ends = [first, last].map(|end| self.number(end));
                    self.is_between(number, ends)
                }
                _ => return None,
            },
            (Form::Op(Code::One, _), &[only]) => self.equal(number, only),
            (Form::Op(Code::Join, _), &[a, b]) => {
                let [a, b] = [a, b].map(|list| self.op(Code::Among, &[number, list]));
                self.either(a, b)
            }
            (Form::Op(Code::Range, _), &[first, last]) => {
                let span = self.op(Code::Subtract, &[last, first]);
                let most = self.number(LIST as i64 - 1);
                let is_too_long = self.less(most, span);
                let is_between = self.is_between(number, [first, last]);
                self.unless(is_too_long, is_between)
            }
            (Form::Op(Code::NumbersOn, _), &[cards])
                if self.as_number(number).is_some()
                    && let is_wanted = self.equal(Term::FACE, number)
                    && let Some(plane) = self.plane(is_wanted) =>
            {
                self.op(Code::Meets, &[cards, plane])
            }
            (Form::Op(Code::Distinct, _), &[list]) => self.op(Code::Among, &[number, list]),
            (Form::Loop(Fold::Keep), &[var, body, domain]) => {
                let is_there = self.op(Code::Among, &[number, domain]);
                let passes = self.bind(var, number, body);
                self.both(is_there, passes)
            }
            _ => return None,
        })
    }

    fn is_between(&mut self, number: Term, [first, last]: [Term; 2]) -> Term {
        let above = self.at_most(first, number);
        let below = self.at_most(number, last);
        self.both(above, below)
    }

    fn simpler_reduction(&mut self, code: Code, how: Reduce, list: Term) -> Option<Term> {
        let (form, args) = self.opened(list);
        Some(match (form, &args[..], how) {
            (Form::Numbers(numbers), ..) => self.number(how.apply(&numbers)?),
            (Form::Op(Code::One, _), _, Reduce::Count) => self.number(1),
            (Form::Op(Code::One, _), &[only], _) => only,
            (Form::Op(Code::Join, _), &[a, b], _) => {
                let join = match how {
                    Reduce::Count | Reduce::Total => Code::Add,
                    _ if !self.is_never_empty(a) || !self.is_never_empty(b) => return None,
                    Reduce::Highest => Code::Max,
                    Reduce::Lowest => Code::Min,
                };
                let parts = [a, b].map(|list| self.op(code, &[list]));
                self.op(join, &parts)
            }
            (Form::Op(Code::NumbersOn, _), &[cards], Reduce::Count) => {
                self.op(Code::Count, &[cards])
            }
            (Form::Op(Code::NumbersOn, _), &[cards], Reduce::Total) => {
                self.op(Code::TotalOn, &[cards])
            }
            (Form::Op(Code::Pile, pile), _, Reduce::Count) => {
                self.op_with(Code::PileSize, pile, &[])
            }
            (Form::Op(Code::Values, 1), &[found], Reduce::Total) => {
                self.op(Code::TotalRead, &[found])
            }
            (Form::If, &[condition, a, b], _) => {
                let [a, b] = [a, b].map(|list| self.op(code, &[list]));
                self.choose(condition, a, b)
            }
            _ => return None,
        })
    }

    fn is_never_empty(&self, list: Term) -> bool {
        match &self[list].form {
            Form::Numbers(numbers) => !numbers.is_empty(),
            Form::Op(Code::One, _) => true,
            Form::Op(Code::Join, _) => {
                (self[list].args.iter()).any(|&part| self.is_never_empty(part))
            }
            _ => false,
        }
    }
}
