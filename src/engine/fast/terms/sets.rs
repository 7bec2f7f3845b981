//! Simplifies sets of squares, and the questions asked of them.

use super::{Fold, Form, Graph, Term, Terms};
use crate::engine::fast::geometry;
use crate::engine::fast::program::Code;
use crate::model::{Square, Squares};

/// A set that costs more than this is not worked out in full to ask about one of its squares.
const DEAR: u32 = 20;

/// A set as what some others share, less what yet others hold.
#[derive(Clone)]
pub(in crate::engine::fast) struct Factors {
    pub mask: Squares,
    pub within: Terms,
    pub without: Terms,
}

impl Graph {
    pub fn factors(&self, set: Term) -> Factors {
        let mut factors = Factors {
            mask: self.board.squares,
            within: Terms::new(),
            without: Terms::new(),
        };
        self.add_factors(&mut factors, set);
        factors
    }

    pub fn add_factors(&self, factors: &mut Factors, set: Term) {
        match (&self[set].form, &self[set].args[..]) {
            (&Form::Fixed(mask), _) => factors.mask &= mask,
            (Form::Op(Code::And, _), &[a, b]) => {
                self.add_factors(factors, a);
                self.add_factors(factors, b);
            }
            (Form::Op(Code::Except, _), &[a, b]) => {
                self.add_factors(factors, a);
                factors.without.push(b);
            }
            _ => factors.within.push(set),
        }
    }

    /// Takes out of some factors those that pass a test, as one set.
    pub fn take(&mut self, factors: &mut Factors, test: impl Fn(&Self, Term) -> bool) -> Term {
        let mut taken = self.factors(Term::BOARD);
        let lists = [
            (&mut factors.within, &mut taken.within),
            (&mut factors.without, &mut taken.without),
        ];
        for (all, taken) in lists {
            (*taken, *all) = all.iter().copied().partition(|&set| test(self, set));
        }
        self.product(taken)
    }

    /// The set that some factors make. Those that vary least come first, so that what they share
    /// can be hoisted.
    pub fn product(&mut self, mut factors: Factors) -> Term {
        for list in [&mut factors.within, &mut factors.without] {
            list.sort_unstable();
            list.dedup();
        }
        let bounds = |graph: &Self, sets: &[Term], left_out: Term| {
            let others = sets.iter().filter(|&&set| set != left_out);
            others.fold(graph[Term::BOARD].bounds, |all, &set| {
                all.and(graph[set].bounds)
            })
        };
        let mut all = bounds(self, &factors.within, Term::BOARD);
        all.squares &= factors.mask;
        if all.is_empty()
            || factors
                .within
                .iter()
                .any(|set| factors.without.contains(set))
        {
            return Term::NOWHERE;
        }
        if bounds(self, &factors.within, Term::OCCUPIED).holds_only_cards() {
            factors.within.retain(|set| *set != Term::OCCUPIED);
        }
        if bounds(self, &factors.within, Term::EMPTY).holds_no_cards() {
            factors.within.retain(|set| *set != Term::EMPTY);
        }
        (factors.without).retain(|set| !all.and(self[*set].bounds).is_empty());
        if let Some(narrowed) = self.narrowed_loop(&factors) {
            return narrowed;
        }

        let mask = self.fixed(factors.mask);
        let within = factors.within.iter().map(|&set| (set, Code::And));
        let mut steps: Vec<_> = within
            .chain(factors.without.iter().map(|&set| (set, Code::Except)))
            .chain((mask != Term::BOARD).then_some((mask, Code::And)))
            .collect();
        steps.sort_by_key(|&(set, code)| (self[set].vars, code == Code::Except));
        let first = steps.iter().position(|&(_, code)| code == Code::And);
        let first = first.map_or(Term::BOARD, |first| steps.remove(first).0);
        (steps.into_iter()).fold(first, |all, (set, code)| self.raw(code, &[all, set]))
    }

    /// The variable, the test and the domain of a set that is found square by square.
    pub fn as_sifting(&self, set: Term) -> Option<[Term; 3]> {
        let is_sifting = self[set].form == Form::Loop(Fold::Keep) && self[set].inputs.is_none();
        self[set].args[..].try_into().ok().filter(|_| is_sifting)
    }

    /// Tests only the squares that the other factors leave.
    fn narrowed_loop(&mut self, factors: &Factors) -> Option<Term> {
        let mut within = factors.within.iter();
        let (sifting, [var, test, domain]) =
            within.find_map(|&set| Some((set, self.as_sifting(set)?)))?;
        let mut rest = factors.clone();
        rest.within.retain(|set| *set != sifting);
        let narrower = self.take(&mut rest, |graph, set| {
            let varies_no_more = graph[set].vars & !graph[sifting].vars == 0;
            graph.as_sifting(set).is_none() && (varies_no_more || graph.is_single(set))
        });
        let mask = self.fixed(std::mem::replace(&mut rest.mask, self.board.squares));
        let narrower = self.and(narrower, mask);
        if narrower == Term::BOARD {
            return None;
        }
        let domain = self.and(domain, narrower);
        let sifted = self.each(Fold::Keep, var, domain, test);
        self.add_factors(&mut rest, sifted);
        Some(self.product(rest))
    }

    pub fn and(&mut self, a: Term, b: Term) -> Term {
        match (a, b) {
            (Term::BOARD, other) | (other, Term::BOARD) => other,
            _ => {
                let mut factors = self.factors(a);
                self.add_factors(&mut factors, b);
                self.product(factors)
            }
        }
    }

    pub fn except(&mut self, a: Term, b: Term) -> Term {
        let mut factors = self.factors(a);
        // What both have in common makes no difference.
        let mut less = self.factors(b);
        less.within.retain(|set| !factors.within.contains(set));
        less.without.retain(|set| !factors.without.contains(set));
        let b = self.product(less);
        match (&self[b].form, &self[b].args[..]) {
            (&Form::Fixed(mask), _) => factors.mask -= mask,
            _ if b == Term::EMPTY => factors.within.push(Term::OCCUPIED),
            _ if b == Term::OCCUPIED => factors.within.push(Term::EMPTY),
            (Form::Op(Code::Except, _), &[Term::BOARD, kept]) => {
                self.add_factors(&mut factors, kept)
            }
            _ if let Some([var, test, domain]) = self.as_sifting(b)
                && domain == Term::BOARD =>
            {
                let fails = self.not(test);
                return self.each(Fold::Keep, var, a, fails);
            }
            _ => factors.without.push(b),
        }
        self.product(factors)
    }

    pub fn or(&mut self, a: Term, b: Term) -> Term {
        match (a.min(b), a.max(b)) {
            (Term::NOWHERE, other) => return other,
            (Term::BOARD, _) | (Term::EMPTY, Term::OCCUPIED) => return Term::BOARD,
            _ if a == b => return a,
            _ => {}
        }
        let [mut of_a, mut of_b] = [a, b].map(|set| self.factors(set));
        let mut common = Factors {
            mask: of_a.mask | of_b.mask,
            within: split_off_common(&mut of_a.within, &mut of_b.within),
            without: split_off_common(&mut of_a.without, &mut of_b.without),
        };
        if common.mask != self.board.squares
            || !common.within.is_empty()
            || !common.without.is_empty()
        {
            let rest = [of_a, of_b].map(|factors| {
                let mask = factors.mask | (self.board.squares - common.mask);
                self.product(Factors { mask, ..factors })
            });
            let either = self.plain_or(rest[0], rest[1]);
            self.add_factors(&mut common, either);
            return self.product(common);
        }
        self.plain_or(a, b)
    }

    fn plain_or(&mut self, a: Term, b: Term) -> Term {
        let (a, b) = (a.min(b), a.max(b));
        let ((form, args), (other_form, other_args)) = (self.opened(a), self.opened(b));
        match (form, other_form) {
            _ if a == Term::BOARD => Term::BOARD,
            _ if a == Term::NOWHERE || a == b => b,
            (Form::Fixed(a), Form::Fixed(b)) => self.fixed(a | b),
            (_, Form::Op(Code::Except, _)) if other_args[..] == [Term::BOARD, a] => Term::BOARD,
            (
                Form::Op(code @ (Code::Step | Code::Spread | Code::Hop), fan),
                Form::Op(other, more),
            ) if code == other && args == other_args => {
                let fan = self.fan(&[self.offsets(fan), self.offsets(more)].concat());
                self.op_with(code, fan, &args)
            }
            (Form::Op(code @ (Code::Sight | Code::Slide), directions), Form::Op(other, more))
                if code == other && args == other_args =>
            {
                self.op_with(code, directions | more, &args)
            }
            _ => self.raw(Code::Or, &[a, b]),
        }
    }

    pub fn bit(&mut self, square: Term) -> Term {
        self.op(Code::Bit, &[square])
    }

    /// Whether a set never has more than one square.
    pub fn is_single(&self, set: Term) -> bool {
        let is_single = |index: usize| self.is_single(self[set].args[index]);
        match self[set].form {
            Form::Fixed(squares) => squares.len() <= 1,
            Form::Op(Code::Bit, _) => true,
            Form::Op(Code::Step, fan) => self.offsets(fan).len() == 1,
            Form::Op(Code::And, _) => is_single(0) || is_single(1),
            Form::Op(Code::Except, _) => is_single(0),
            Form::If => is_single(1) && is_single(2),
            _ => false,
        }
    }

    /// A square, and the other factors of a set that can hold no square but that.
    pub fn as_single(&mut self, set: Term) -> Option<(Term, Term)> {
        let mut factors = self.factors(set);
        let single = match factors.within.iter().position(|&set| self.is_single(set)) {
            Some(index) => factors.within.remove(index),
            None if factors.mask.len() == 1 => {
                self.fixed(std::mem::replace(&mut factors.mask, self.board.squares))
            }
            None => return None,
        };
        Some((self.op(Code::Only, &[single]), self.product(factors)))
    }

    pub fn any(&mut self, set: Term) -> Term {
        if let Some(squares) = self.as_fixed(set) {
            return self.truth(!squares.is_empty());
        }
        if let Some((square, rest)) = self.as_single(set)
            && (self[rest].cost > DEAR || self.as_op::<1>(square, Code::Only).is_none())
        {
            return self.has(rest, square);
        }
        let (form, args) = self.opened(set);
        match (form, &args[..]) {
            _ if let Some([var, test, domain]) = self.as_sifting(set) => {
                self.intern(Form::Loop(Fold::Some), &[var, test, domain])
            }
            (Form::Op(Code::Flood, _), &[seed, within]) => self.op(Code::Meets, &[seed, within]),
            (Form::Op(Code::Or, _), &[a, b]) if self[set].cost > DEAR => {
                let [a, b] = [a, b].map(|set| self.any(set));
                self.either(a, b)
            }
            (Form::If, &[condition, a, b]) => {
                let [a, b] = [a, b].map(|set| self.any(set));
                self.choose(condition, a, b)
            }
            (Form::Op(Code::And, _), pair) => self.raw(Code::Meets, pair),
            _ => self.raw(Code::Meets, &[set, set]),
        }
    }

    pub fn has(&mut self, set: Term, square: Term) -> Term {
        let (form, args) = self.opened(set);
        let is_dear = self[set].cost > DEAR;
        match (form, &args[..]) {
            _ if set == Term::NOWHERE || square == Term::ABSENT => Term::NO,
            (Form::Fixed(squares), _) if let Some(index) = self.as_number(square) => {
                self.truth(squares.contains(Square(index as u8)))
            }
            _ if set == Term::BOARD => self.exists(square),
            (Form::Op(Code::Bit, _), &[other]) => {
                let is_same = self.equal(square, other);
                let exists = self.exists(square);
                self.both(is_same, exists)
            }
            _ if let Some([var, test, domain]) = self.as_sifting(set) => {
                let is_there = self.has(domain, square);
                let passes = self.bind(var, square, test);
                self.both(is_there, passes)
            }
            (Form::Op(code @ (Code::And | Code::Or | Code::Except), _), &[a, b]) if is_dear => {
                let is_second_cheaper = self[b].cost < self[a].cost;
                let mut tests = [a, b].map(|set| self.has(set, square));
                if code == Code::Except {
                    tests[1] = self.not(tests[1]);
                }
                tests.rotate_left(is_second_cheaper.into());
                let joint = if code == Code::Or {
                    Form::Either
                } else {
                    Form::Both
                };
                self.make(joint, &tests)
            }
            (Form::If, &[condition, a, b]) if is_dear => {
                let [a, b] = [a, b].map(|set| self.has(set, square));
                self.choose(condition, a, b)
            }
            _ => self.raw(Code::Has, &[set, square]),
        }
    }

    pub(super) fn simpler_set(&mut self, code: Code, extra: u32, args: &[Term]) -> Option<Term> {
        use Code::*;
        Some(match (code, args) {
            (And, &[a, b]) => self.and(a, b),
            (Or, &[a, b]) => self.or(a, b),
            (Except, &[a, b]) => self.except(a, b),
            (Has, &[set, square]) => self.has(set, square),
            (Meets, &[a, b]) => {
                let shared = self.and(a, b);
                self.any(shared)
            }
            (
                Bit | Step | Sight | Ring | Leap | Walk | Along | Runs | Bracket,
                &[Term::ABSENT, ..],
            )
            | (Spread | Hop | Slide | Flood | Chain, &[Term::NOWHERE, ..]) => Term::NOWHERE,
            (Sight | Slide, _) if extra == 0 => Term::NOWHERE,
            (Step | Spread | Hop, _) if self.offsets(extra).is_empty() => Term::NOWHERE,
            (Bit, &[square]) => match self.as_op(square, Only) {
                Some((_, [set])) if self.is_single(set) => set,
                _ => self.fixed(Square(self.as_number(square)? as u8).into()),
            },
            (Only, &[set]) => match self.as_op(set, Bit) {
                Some((_, [square])) => square,
                None => {
                    let squares = self.as_fixed(set)?;
                    let only = squares.first().filter(|_| squares.len() == 1);
                    self.number(only.map_or(-1, |square| square.0.into()))
                }
            },
            (Count, &[set]) => self.number(self.as_fixed(set)?.len() as i64),
            (Step, &[square]) => {
                let from = Square(self.as_number(square)? as u8);
                self.fixed(geometry::steps(&self.board, from, self.offsets(extra)))
            }
            (Spread, &[set]) => match self.as_op(set, Bit) {
                Some((_, [square])) => self.op_with(Step, extra, &[square]),
                None => {
                    let steps = |from| geometry::steps(&self.board, from, self.offsets(extra));
                    self.fixed(self.as_fixed(set)?.into_iter().flat_map(steps).collect())
                }
            },
            (Slide, &[set, crosses]) if self.is_single(set) => {
                let square = self.op(Only, &[set]);
                self.op_with(Sight, extra, &[square, crosses])
            }
            (Sight, &[square, Term::BOARD]) if self.board.squares.len() == self.board.area() => {
                let longest = self.board.width.max(self.board.height) as i32;
                let ray = |offset| (1..longest).map(move |steps| offset * steps);
                let fan = self.fan(
                    &geometry::offsets_of(extra)
                        .flat_map(ray)
                        .collect::<Vec<_>>(),
                );
                self.op_with(Step, fan, &[square])
            }
            (Sight, &[square, Term::BOARD]) => {
                let from = Square(self.as_number(square)? as u8);
                self.fixed(self.rays(from.into(), extra))
            }
            (Remove | Own | Flip | Renumber | RenumberEach | Fill, &[Term::NOWHERE, ..])
            | (Exchange, &[Term::ABSENT, _] | &[_, Term::ABSENT]) => Term::NO_EFFECT,
            _ => return None,
        })
    }
}

/// Takes out of two lists what is in both.
fn split_off_common(a: &mut Terms, b: &mut Terms) -> Terms {
    let common: Terms = a.iter().copied().filter(|set| b.contains(set)).collect();
    a.retain(|set| !common.contains(set));
    b.retain(|set| !common.contains(set));
    common
}
