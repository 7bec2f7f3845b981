//! Compiles sets of squares to operations on registers.

use super::analysis::{Input, NO_INPUT, calls_hook, depends_only_on};
use super::{Compiler, Stage};
use crate::engine::fast::program::*;
use crate::engine::fast::word::Word;
use crate::model::{Seat, Squares};
use crate::rules::ir::*;
use crate::rules::walk::Node;

/// What some registers and a fixed mask share. It stays unworked so that masks can be folded.
#[derive(Clone)]
pub(super) struct Term {
    pub regs: Vec<Reg>,
    pub mask: Squares,
}

impl Term {
    pub fn and(mut self, other: Self) -> Self {
        self.regs.extend(other.regs);
        self.regs.sort_unstable();
        self.regs.dedup();
        Self {
            mask: self.mask & other.mask,
            ..self
        }
    }
}

impl<W: Word> Compiler<'_, W> {
    pub(super) fn fixed(&self, mask: Squares) -> Term {
        Term {
            regs: Vec::new(),
            mask: mask & self.rules.setup.board.squares,
        }
    }

    pub(super) fn term(&self, reg: Reg) -> Term {
        match reg {
            NONE => self.fixed(Squares::NONE),
            _ => Term {
                regs: vec![reg],
                mask: self.rules.setup.board.squares,
            },
        }
    }

    /// Two registers whose meeting is the term.
    pub(super) fn pair(&mut self, term: Term) -> (Reg, Reg) {
        if term.mask.is_empty() {
            return (NONE, NONE);
        }
        let mut regs = term.regs;
        // Every other set that cards carry lies within the occupied squares.
        if regs.iter().any(|reg| (HIDDEN..TEMPORARY).contains(reg)) {
            regs.retain(|&reg| reg != OCCUPIED);
        }
        regs.extend(Some(self.constant(term.mask)).filter(|&mask| mask != BOARD));
        let last = regs.pop().unwrap_or(BOARD);
        (
            regs.into_iter()
                .reduce(|a, b| self.emit(|to| Op::And(to, a, b)))
                .unwrap_or(last),
            last,
        )
    }

    pub(super) fn reg(&mut self, term: Term) -> Reg {
        match self.pair(term) {
            (a, b) if a == b => a,
            (a, b) => self.emit(|to| Op::And(to, a, b)),
        }
    }

    /// The term's register and, apart from it, its mask.
    pub(super) fn split(&mut self, term: Term) -> (Reg, Squares) {
        (
            self.reg(Term {
                mask: self.rules.setup.board.squares,
                regs: term.regs,
            }),
            term.mask,
        )
    }

    pub(super) fn set_reg(&mut self, set: &Set) -> Reg {
        let term = self.set(set);
        self.reg(term)
    }

    pub(super) fn meeting(&mut self, compile: impl FnOnce(&mut Self) -> Term) -> Meeting<W> {
        let (block, (a, b)) = self.block(|compiler| {
            let term = compile(compiler);
            compiler.pair(term)
        });
        Meeting { block, a, b }
    }

    pub(super) fn or(&mut self, a: Term, b: Term) -> Term {
        match (a.mask.is_empty(), b.mask.is_empty()) {
            (true, _) => b,
            (_, true) => a,
            _ if a.regs == b.regs => Term {
                mask: a.mask | b.mask,
                ..a
            },
            _ => {
                let a = self.reg(a);
                let b = self.reg(b);
                let either = self.emit(|to| Op::Or(to, a, b));
                self.term(either)
            }
        }
    }

    pub(super) fn except(&mut self, a: Term, b: Term) -> Term {
        if b.regs.is_empty() || b.mask.is_empty() {
            return Term {
                mask: a.mask - b.mask,
                ..a
            };
        }
        if a.regs == b.regs {
            return Term {
                mask: a.mask - b.mask,
                ..a
            };
        }
        if let (&[reg @ (EMPTY | OCCUPIED)], true) =
            (&b.regs[..], b.mask == self.rules.setup.board.squares)
        {
            return a.and(self.term(if reg == EMPTY { OCCUPIED } else { EMPTY }));
        }
        let (a, mask) = self.split(a);
        let b = self.reg(b);
        Term {
            regs: vec![self.emit(|to| Op::Except(to, a, b))],
            mask,
        }
    }

    pub(super) fn open(&mut self) -> Term {
        self.except(
            self.term(OCCUPIED),
            self.term(if self.has_hidden { HIDDEN } else { NONE }),
        )
    }

    fn owned(&self, seat: Seat) -> Term {
        self.term(if seat.index() < self.rules.setup.players {
            OWNED + seat.0
        } else {
            NONE
        })
    }

    pub(super) fn set(&mut self, set: &Set) -> Term {
        let mark = (self.ops.len(), self.temporary);
        self.fast_set(set).unwrap_or_else(|| {
            self.ops.truncate(mark.0);
            self.temporary = mark.1;
            self.leave_plain(Node::Set(set));
            let seat = self.seat;
            let reg = self.emit(|to| Op::Plain(to, set.clone().into(), seat));
            self.term(reg)
        })
    }

    fn fast_set(&mut self, set: &Set) -> Option<Term> {
        if depends_only_on(Node::Set(set), NO_INPUT) {
            return self
                .evaluate(|eval| eval.set(set))
                .map(|squares| self.fixed(squares));
        }
        Some(match set {
            Set::Cards => self.term(OCCUPIED),
            Set::Empty => self.term(EMPTY),
            Set::Open => self.open(),
            Set::Hidden => self.term(if self.has_hidden { HIDDEN } else { NONE }),
            Set::Owned(Whose::Mine) => self.owned(self.seat),
            Set::Owned(Whose::Seat(seat)) => self.owned(*seat),
            Set::Owned(Whose::Enemy) => {
                let me = self.seat;
                self.rules
                    .setup
                    .seats()
                    .filter(|&seat| seat != me)
                    .fold(self.term(NONE), |all, seat| self.or(all, self.owned(seat)))
            }
            Set::Spot(spot) => self.place(self.place_of(spot)?),
            Set::Hopped if self.always_hops() => self.place(Place::Hopped),
            Set::And(pair) => self.set(&pair[0]).and(self.set(&pair[1])),
            Set::Or(pair) | Set::Except(pair) => {
                let a = self.set(&pair[0]);
                let b = self.set(&pair[1]);
                if matches!(set, Set::Or(_)) {
                    self.or(a, b)
                } else {
                    self.except(a, b)
                }
            }
            Set::If(choice) if depends_only_on(Node::Cond(&choice.condition), NO_INPUT) => {
                let set = self.evaluate(|eval| eval.branch(choice))?;
                self.set(set)
            }
            Set::Filter(filter) => self
                .satisfying(filter.slot, &filter.body)?
                .and(self.set(&filter.domain)),
            Set::Reach(travel, from) => {
                let from = self.set_reg(from);
                self.reach(travel, from)?
            }
            Set::Members(combos) if matches!(**combos, Combos::Picked) => self.place(Place::Picked),
            Set::Members(combos) => self.formed(combos)?,
            _ => return None,
        })
    }

    fn place(&mut self, place: Place) -> Term {
        let reg = self.emit(|to| Op::Spot(to, place));
        self.term(reg)
    }

    fn action(&self) -> Option<&Action> {
        let (Stage::Before(rule) | Stage::After(rule)) = self.stage else {
            return None;
        };
        Some(&self.rules.moves[rule].action)
    }

    fn place_of(&self, spot: &Spot) -> Option<Place> {
        Some(match (spot, self.action(), self.stage) {
            (Spot::It, ..) => Place::It,
            (
                Spot::Target,
                Some(
                    Action::Go { .. }
                    | Action::Put { .. }
                    | Action::Flip { .. }
                    | Action::PickSquare(_),
                ),
                _,
            ) => Place::To,
            (Spot::Origin, Some(Action::Go { .. }), _)
            | (Spot::Card, Some(Action::Go { .. }), Stage::Before(_)) => Place::From,
            (
                Spot::Card,
                Some(Action::Go { .. } | Action::Put { .. } | Action::Flip { .. }),
                Stage::After(_),
            ) => Place::It,
            _ => return None,
        })
    }

    /// Whether the hopped square is sure to lie halfway along the move.
    fn always_hops(&self) -> bool {
        fn hops(travel: &Travel) -> bool {
            match travel {
                Travel::Hop(..) => true,
                Travel::Either(ways) => ways.iter().all(hops),
                Travel::If(choice) => hops(&choice.then) && hops(&choice.otherwise),
                _ => false,
            }
        }
        !self.rules.setup.board.wraps()
            && matches!(self.action(), Some(Action::Go { travel, landing: Landing::On(..), .. }) if hops(&travel.value))
    }

    /// The squares of which a condition on `slot` holds.
    pub(super) fn satisfying(&mut self, slot: Slot, condition: &Cond) -> Option<Term> {
        let node = Node::Cond(condition);
        let board = self.rules.setup.board.squares;
        if depends_only_on(node, NO_INPUT) {
            let filter = Set::Filter(Each::new(slot, Set::Fixed(board), condition.clone()).into());
            return self
                .evaluate(|eval| eval.set(&filter))
                .map(|squares| self.fixed(squares));
        }
        let tested = |spot: &Spot| matches!(spot, Spot::Bound(bound) if *bound == slot);
        // A hook is not shown a face-down number, so its answer depends on more than the number.
        if depends_only_on(node, Input::Numbers(&tested)) && !(self.has_hidden && calls_hook(node))
        {
            let if_empty = self.of_number(slot, None, |eval| eval.holds(condition))?;
            let numbers = std::array::from_fn(|number| {
                self.of_number(slot, Some(number), |eval| eval.holds(condition)) == Some(true)
            });
            let plane = self.plane(numbers)?;
            return Some(self.or(
                self.term(plane),
                self.term(if if_empty { EMPTY } else { NONE }),
            ));
        }
        match &condition.kind {
            CondKind::Saying(saying) => self.satisfying(slot, &saying.condition),
            CondKind::Not(inner) => self
                .satisfying(slot, inner)
                .map(|inner| self.except(self.fixed(board), inner)),
            CondKind::And(pair) => Some(
                self.satisfying(slot, &pair[0])?
                    .and(self.satisfying(slot, &pair[1])?),
            ),
            CondKind::Or(pair) => {
                let a = self.satisfying(slot, &pair[0])?;
                let b = self.satisfying(slot, &pair[1])?;
                Some(self.or(a, b))
            }
            CondKind::Any(domain) => match &**domain {
                Domain::Squares(Set::And(pair))
                    if matches!(&pair[0], Set::Spot(spot) if tested(spot))
                        && !Node::Set(&pair[1]).mentions(slot) =>
                {
                    Some(self.set(&pair[1]))
                }
                _ => None,
            },
            _ => None,
        }
    }
}
