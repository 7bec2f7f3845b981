//! The rules as one graph of terms, in which whatever is written twice is one term.
//!
//! A term is simplified as it is made, and knows what it depends on. So it can be worked out ahead,
//! hoisted out of a loop, looked up in a table, or done for a whole set of squares at once.

mod bounds;
mod facts;
mod groups;
mod loops;
mod numbers;
mod reaches;
mod sets;
mod supposed;
mod wholesale;

use std::collections::HashMap;
use std::hash::BuildHasherDefault;
use std::ops::Index;
use std::sync::Arc;

use smallvec::SmallVec;

pub(super) use self::bounds::Bounds;
pub(super) use self::facts::cost_of;
pub(super) use self::sets::Factors;
use super::geometry::{Route, Shift};
use super::program::*;
use crate::engine::mixer::Mixer;
use crate::model::{Board, Offset, Squares};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) struct Term(u32);

impl Term {
    pub const YES: Self = Self(0);
    pub const NO: Self = Self(1);
    /// No square, and no number.
    pub const ABSENT: Self = Self(2);
    pub const ZERO: Self = Self(3);
    pub const NOWHERE: Self = Self(4);
    pub const BOARD: Self = Self(5);
    pub const NO_NUMBERS: Self = Self(6);
    pub const NO_EFFECT: Self = Self(7);
    pub const FROM: Self = Self(8);
    pub const TO: Self = Self(9);
    pub const NUMBER: Self = Self(10);
    pub const FACE: Self = Self(11);
    pub const EMPTY: Self = Self(12);
    pub const OCCUPIED: Self = Self(13);
}

/// Variables below this are registers of the move under way. The rest go by the depth of a loop.
pub(super) const FIRST_BOUND: Reg = FACE + 1;
pub(super) const VARS: Reg = 64;

pub(super) type Map<K, V> = HashMap<K, V, BuildHasherDefault<Mixer>>;
pub(super) type Terms = SmallVec<[Term; 4]>;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Sort {
    Truth,
    Number,
    /// A number that is sure to be a square of the board.
    Square,
    Set,
    List,
    Combinations,
    Effect,
}

/// A form that binds variables has them as its first operands, and then as many bodies.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) enum Form {
    Number(i64),
    Truth(bool),
    Fixed(Squares),
    Numbers(Arc<[i64]>),
    Var(Reg, Sort),
    /// One of the sets that the machine keeps up to date.
    Held(Reg),
    /// The cards of whose numbers a condition on [`Term::FACE`] holds.
    Plane(Term),
    Not,
    Both,
    Either,
    If,
    /// (variable, body, value)
    Let,
    /// (variable, body, domain)
    Loop(Fold),
    /// All that a step from a set leads to, again and again: (variable, step, seed, where it may
    /// rest).
    Grow,
    /// A value in the state that an effect would leave: (effect, value).
    Suppose,
    Sequence,
    /// (condition, effect)
    While,
    /// The lanes of the first operand that makes a legal move.
    First,
    Op(Code, u32),
}

/// What a loop makes of its body's values.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Fold {
    Some,
    Sum,
    Keep,
    Union,
    /// A list of numbers.
    Map,
    Do,
}

impl Form {
    /// How many variables it binds.
    pub fn binds(&self) -> usize {
        match self {
            Self::Let | Self::Loop(_) | Self::Grow | Self::Op(Code::Groups, _) => 1,
            Self::Op(Code::Search, _) => 3,
            _ => 0,
        }
    }
}

pub(super) struct Node {
    pub form: Form,
    pub args: Terms,
    pub sort: Sort,
    /// A bit for each variable that is free in it, and for each that it binds.
    pub vars: u64,
    pub binds: u64,
    /// The [`part`]s of the state that it reads, and those that it leaves changed.
    pub reads: u64,
    pub writes: u64,
    /// Some of it is evaluated in another state than the rest.
    pub shifts: bool,
    /// About how many instructions it takes.
    pub cost: u32,
    /// The few numbers from which its value follows, if it looks at nothing else.
    pub inputs: Option<Terms>,
    pub bounds: Bounds,
    /// Where it was first written: an index into [`Program::spans`].
    pub line: u32,
}

/// The terms of one game, and the program whose tables they point into.
pub(super) struct Graph {
    nodes: Vec<Node>,
    known: Map<(Form, Terms), Term>,
    planes: usize,
    pub board: Board,
    pub program: Program,
    /// Those of the program's tables that hold terms until they are emitted. A question comes with
    /// what it reads.
    pub questions: Vec<(Term, u64)>,
    pub checks: Vec<Check<Term>>,
    pub runs: Vec<Run<Term>>,
    pub grammars: Vec<Grammar<Term>>,
    pub reaches: Vec<Term>,
    pub steps: Vec<Vec<(Shift<Squares>, Tag)>>,
    routes: Vec<Vec<Offset>>,
    pub line: u32,
    /// Terms that have been asked for, new or not.
    pub effort: usize,
}

/// Past this effort, loops are no longer worked out ahead.
const FOLDING_EFFORT: usize = 150_000;

impl Index<Term> for Graph {
    type Output = Node;

    fn index(&self, term: Term) -> &Node {
        &self.nodes[term.0 as usize]
    }
}

impl Graph {
    pub fn new(board: Board, program: Program) -> Self {
        let forms = [
            Form::Truth(true),
            Form::Truth(false),
            Form::Number(-1),
            Form::Number(0),
            Form::Fixed(Squares::NONE),
            Form::Fixed(board.squares),
            Form::Numbers(Arc::new([])),
            Form::Sequence,
            Form::Var(FROM, Sort::Square),
            Form::Var(TO, Sort::Square),
            Form::Var(NUMBER, Sort::Number),
            Form::Var(FACE, Sort::Number),
            Form::Held(EMPTY),
            Form::Held(OCCUPIED),
        ];
        let mut graph = Self {
            nodes: Vec::new(),
            known: Map::default(),
            planes: 0,
            board,
            program,
            questions: Vec::new(),
            checks: vec![Check {
                guard: Term::YES,
                is_shared: false,
            }],
            runs: Vec::new(),
            grammars: Vec::new(),
            reaches: Vec::new(),
            steps: Vec::new(),
            routes: Vec::new(),
            line: 0,
            effort: 0,
        };
        for form in forms {
            graph.intern(form, &[]);
        }
        graph
    }

    /// The term as it stands, with nothing simplified.
    fn intern(&mut self, form: Form, args: &[Term]) -> Term {
        self.effort += 1;
        let key = (form, Terms::from_slice(args));
        if let Some(&term) = self.known.get(&key) {
            return term;
        }
        self.planes += usize::from(matches!(key.0, Form::Plane(_)));
        let node = self.describe(key.0.clone(), args);
        let term = Term(added(&mut self.nodes, node));
        self.known.insert(key, term);
        term
    }

    fn raw(&mut self, code: Code, args: &[Term]) -> Term {
        self.intern(Form::Op(code, 0), args)
    }

    pub fn make(&mut self, form: Form, args: &[Term]) -> Term {
        let simpler = match (&form, args) {
            (Form::Not, &[a]) => Some(self.not(a)),
            (Form::Both, &[a, b]) => Some(self.both(a, b)),
            (Form::Either, &[a, b]) => Some(self.either(a, b)),
            (Form::If, &[condition, a, b]) => Some(self.choose(condition, a, b)),
            (Form::Let, &[var, body, value]) => Some(self.bind(var, value, body)),
            (&Form::Loop(fold), &[var, body, domain]) => Some(self.each(fold, var, domain, body)),
            (Form::Grow, &[var, step, seed, rests]) => self.simpler_growth(var, step, seed, rests),
            (Form::Suppose, &[effect, value]) => Some(value)
                .filter(|&value| self[value].reads & self[effect].writes == 0)
                .or_else(|| self.foreseen(effect, value)),
            (Form::Sequence, _) => Some(self.sequence(args)),
            (Form::While, &[Term::NO, _]) => Some(Term::NO_EFFECT),
            (&Form::Op(code, extra), _) => self
                .simpler_number(code, extra, args)
                .or_else(|| self.simpler_set(code, extra, args))
                .or_else(|| self.simpler_combinations(code, args)),
            _ => None,
        };
        simpler.unwrap_or_else(|| self.intern(form, args))
    }

    pub fn op(&mut self, code: Code, args: &[Term]) -> Term {
        self.make(Form::Op(code, 0), args)
    }

    pub fn op_with(&mut self, code: Code, extra: u32, args: &[Term]) -> Term {
        self.make(Form::Op(code, extra), args)
    }

    pub fn number(&mut self, number: i64) -> Term {
        self.intern(Form::Number(number), &[])
    }

    pub fn truth(&self, truth: bool) -> Term {
        if truth { Term::YES } else { Term::NO }
    }

    pub fn fixed(&mut self, squares: Squares) -> Term {
        self.intern(Form::Fixed(squares & self.board.squares), &[])
    }

    pub fn numbers(&mut self, numbers: &[i64]) -> Term {
        self.intern(Form::Numbers(numbers.into()), &[])
    }

    pub fn var(&mut self, var: Reg, sort: Sort) -> Term {
        self.intern(Form::Var(var.min(VARS - 1), sort), &[])
    }

    pub fn held(&mut self, reg: Reg) -> Term {
        match reg {
            HIDDEN if !self.program.has_hidden => Term::NOWHERE,
            _ => self.intern(Form::Held(reg), &[]),
        }
    }

    /// The cards of whose numbers a condition on [`Term::FACE`] holds. `None` if there are too many
    /// planes.
    pub fn plane(&mut self, condition: Term) -> Option<Term> {
        let key = (Form::Plane(condition), Terms::new());
        match self.as_truth(condition) {
            Some(true) => Some(Term::OCCUPIED),
            Some(false) => Some(Term::NOWHERE),
            None => (self.planes < PLANES || self.known.contains_key(&key))
                .then(|| self.intern(key.0, &[])),
        }
    }

    pub fn sequence(&mut self, effects: &[Term]) -> Term {
        let parts = |&effect: &Term| self.steps_of(effect);
        match effects.iter().flat_map(parts).collect::<Terms>()[..] {
            [only] => only,
            ref effects => self.intern(Form::Sequence, effects),
        }
    }

    pub fn steps_of(&self, effect: Term) -> Vec<Term> {
        self.parts(effect, &Form::Sequence)
    }

    pub fn suppose(&mut self, effect: Term, value: Term) -> Term {
        self.make(Form::Suppose, &[effect, value])
    }

    pub fn cue(&mut self, cue: Cue, number: Term) -> Term {
        let cue = entry(&mut self.program.cues, cue);
        self.op_with(Code::Cue, cue, &[number])
    }

    pub fn fan(&mut self, offsets: &[Offset]) -> u32 {
        let mut offsets = offsets.to_vec();
        offsets.sort();
        offsets.dedup();
        entry(&mut self.program.fans, offsets)
    }

    pub fn offsets(&self, fan: u32) -> &[Offset] {
        &self.program.fans[fan as usize]
    }

    pub fn reversed(&mut self, fan: u32) -> u32 {
        let offsets: Vec<_> = self.offsets(fan).iter().map(|&offset| -offset).collect();
        self.fan(&offsets)
    }

    pub fn routes(&mut self, offsets: &[Offset]) -> u32 {
        let index = entry(&mut self.routes, offsets.to_vec());
        if index as usize == self.program.routes.len() {
            let routes = offsets
                .iter()
                .map(|&offset| Route::new(&self.board, offset));
            self.program.routes.push(routes.collect());
        }
        index
    }

    pub fn offsets_of_routes(&self, routes: u32) -> &[Offset] {
        &self.routes[routes as usize]
    }

    /// A number that goes by the square alone.
    pub fn by_square(
        &mut self,
        square: Term,
        absent: i64,
        value: impl Fn(crate::model::Square) -> i64,
    ) -> Term {
        let squares = (0..self.board.area()).map(|index| value(crate::model::Square(index as u8)));
        let values = [absent].into_iter().chain(squares).collect();
        let table = entry(&mut self.program.tables, values);
        self.op_with(Code::Lookup, table, &[square])
    }

    pub fn as_number(&self, term: Term) -> Option<i64> {
        match self[term].form {
            Form::Number(number) => Some(number),
            _ => None,
        }
    }

    pub fn as_truth(&self, term: Term) -> Option<bool> {
        match self[term].form {
            Form::Truth(truth) => Some(truth),
            _ => None,
        }
    }

    pub fn as_fixed(&self, term: Term) -> Option<Squares> {
        match self[term].form {
            Form::Fixed(squares) => Some(squares),
            _ => None,
        }
    }

    pub fn as_numbers(&self, term: Term) -> Option<Arc<[i64]>> {
        match &self[term].form {
            Form::Numbers(numbers) => Some(Arc::clone(numbers)),
            _ => None,
        }
    }

    /// The `extra` and the operands of a term, if it is an instruction of this kind.
    pub fn as_op<const N: usize>(&self, term: Term, wanted: Code) -> Option<(u32, [Term; N])> {
        match self[term].form {
            Form::Op(code, extra) if code == wanted => {
                Some((extra, self[term].args[..].try_into().ok()?))
            }
            _ => None,
        }
    }

    /// The form and the operands of a term, to match on while new terms are made.
    pub fn opened(&self, term: Term) -> (Form, Terms) {
        (self[term].form.clone(), self[term].args.clone())
    }

    pub fn mentions(&self, term: Term, var: Term) -> bool {
        self[term].vars & self[var].vars != 0
    }

    /// The operands of a chain of terms of one form.
    pub fn parts(&self, term: Term, joint: &Form) -> Vec<Term> {
        let mut parts = Vec::new();
        let mut pending = vec![term];
        while let Some(term) = pending.pop() {
            match self[term].form == *joint {
                true => pending.extend(self[term].args.iter().rev()),
                false => parts.push(term),
            }
        }
        parts
    }

    fn may_fold(&self) -> bool {
        self.effort < FOLDING_EFFORT
    }
}
