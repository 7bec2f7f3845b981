//! What a set can hold, in any position.

use super::{Fold, Form, Graph, Term};
use crate::engine::fast::program::*;
use crate::model::Squares;

/// On which squares, and with a bit for each kind of content.
#[derive(Clone, Copy)]
pub(in crate::engine::fast) struct Bounds {
    pub squares: Squares,
    contents: u32,
}

const VACANT: u32 = 1;
/// Nobody's cards and then each seat's have two bits, for face up and face down.
const CARDS: u32 = !VACANT;
const FACE_DOWN: u32 = 0x5555_5554;

impl Bounds {
    pub(super) fn of(graph: &Graph, form: &Form, args: &[Term]) -> Self {
        let any = Self {
            squares: graph.board.squares,
            contents: VACANT | CARDS,
        };
        let holding = |contents| Self { contents, ..any };
        let of = |index: usize| graph[args[index]].bounds;
        match *form {
            Form::Fixed(squares) => Self { squares, ..any },
            Form::Held(reg) => holding(contents_of(reg)),
            Form::Plane(_) => holding(CARDS),
            Form::Op(Code::And, _) => of(0).and(of(1)),
            Form::Op(Code::Or, _) => of(0).or(of(1)),
            Form::Op(Code::Except, _) => match graph[args[1]].form {
                Form::Held(reg) if reg != HOT => of(0).and(holding(!contents_of(reg))),
                _ => of(0),
            },
            Form::Op(Code::Flood, _) => of(1),
            Form::If => of(1).or(of(2)),
            Form::Loop(Fold::Keep) => of(2),
            Form::Loop(Fold::Union) | Form::Let => of(1),
            _ => any,
        }
    }

    pub fn and(self, other: Self) -> Self {
        Self {
            squares: self.squares & other.squares,
            contents: self.contents & other.contents,
        }
    }

    fn or(self, other: Self) -> Self {
        match (self.is_empty(), other.is_empty()) {
            (true, _) => other,
            (_, true) => self,
            _ => Self {
                squares: self.squares | other.squares,
                contents: self.contents | other.contents,
            },
        }
    }

    pub fn is_empty(self) -> bool {
        self.contents == 0 || self.squares.is_empty()
    }

    pub fn holds_only_cards(self) -> bool {
        self.contents & VACANT == 0
    }

    pub fn holds_no_cards(self) -> bool {
        self.contents & CARDS == 0
    }
}

fn contents_of(reg: Reg) -> u32 {
    match reg {
        EMPTY => VACANT,
        OCCUPIED => CARDS,
        HIDDEN => FACE_DOWN,
        OWNED.. => 0b11000 << (2 * (reg - OWNED)),
        _ => VACANT | CARDS,
    }
}

impl Graph {
    /// Whether two sets can never share a square.
    pub fn are_disjoint(&self, a: Term, b: Term) -> bool {
        if self[a].bounds.and(self[b].bounds).is_empty() {
            return true;
        }
        let [of_a, of_b] = [a, b].map(|set| self.factors(set));
        let excludes = |one: &super::Factors, other: &super::Factors| {
            one.within.iter().any(|set| other.without.contains(set))
        };
        let are_apart = |a: Vec<i64>, b: Vec<i64>| !a.iter().any(|number| b.contains(number));
        excludes(&of_a, &of_b)
            || excludes(&of_b, &of_a)
            || (self.numbers_in(a).zip(self.numbers_in(b))).is_some_and(|(a, b)| are_apart(a, b))
    }

    /// The numbers that the cards of a set can have, or that pass a plane's test, if they are few.
    fn numbers_in(&self, term: Term) -> Option<Vec<i64>> {
        match (&self[term].form, &self[term].args[..]) {
            (&Form::Plane(condition), _) => self.numbers_in(condition),
            (Form::Op(Code::Equal, _), &[Term::FACE, number] | &[number, Term::FACE]) => {
                Some(vec![self.as_number(number)?])
            }
            (Form::Op(Code::Among, _), &[Term::FACE, list]) => {
                Some(self.as_numbers(list)?.to_vec())
            }
            (Form::Op(Code::And, _) | Form::Both, &[a, b]) => {
                self.numbers_in(a).or_else(|| self.numbers_in(b))
            }
            (Form::Op(Code::Except, _), &[a, _]) => self.numbers_in(a),
            (Form::Op(Code::Or, _) | Form::Either, &[a, b]) => {
                Some([self.numbers_in(a)?, self.numbers_in(b)?].concat())
            }
            _ => None,
        }
    }

    /// Whether a square's being in a set depends on that square alone, so that no move elsewhere
    /// changes it. Unless `by_place`, it must depend on nothing but the card there.
    pub fn is_local(&self, set: Term, by_place: bool) -> bool {
        match self[set].form {
            Form::Fixed(_) => by_place,
            Form::Held(reg) => reg != HOT,
            Form::Plane(_) => true,
            Form::Op(Code::And | Code::Or | Code::Except, _) => {
                (self[set].args.iter()).all(|&part| self.is_local(part, by_place))
            }
            _ => false,
        }
    }

    /// Where slides lead on an empty board.
    pub fn rays(&self, from: Squares, directions: u32) -> Squares {
        let mut all = Squares::NONE;
        for offset in crate::engine::fast::geometry::offsets_of(directions) {
            let mut front = from;
            while !front.is_empty() {
                front = self.board.shift(front, offset);
                all |= front;
            }
        }
        all
    }
}
