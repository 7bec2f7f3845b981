//! Combinations: in full, or only their squares where no more is asked.

use smallvec::SmallVec;

use super::Lowering;
use super::scans::Yield;
use crate::engine::fast::geometry::Route;
use crate::engine::fast::program::*;
use crate::engine::fast::terms::{Fold, Sort, Term, Terms};
use crate::model::{Board, Offset, Squares};
use crate::rules::ir::{self, Combos, Pattern, Set, Travel};
use crate::rules::reads::Read;
use crate::rules::walk::Node;

/// Some kinds of combination, and the sets that a match of any of them must meet.
pub(super) struct Kinds<'c> {
    pub kinds: Vec<&'c Combos>,
    pub holding: Terms,
}

impl Lowering<'_> {
    /// The longest matches.
    pub(super) fn combinations(&mut self, combos: &Combos) -> Term {
        self.sifted_search(combos, [Term::BOARD; 2], Wanted::Longest)
    }

    /// A search among the squares that a quicker way has left, if there is one.
    pub(super) fn sifted_search(
        &mut self,
        combos: &Combos,
        [near, within]: [Term; 2],
        wanted: Wanted,
    ) -> Term {
        let Some(members) = self.quick_members(combos, near) else {
            return self.search(combos, [near, within], wanted);
        };
        let within = self.graph.and(within, members);
        let found = self.search(combos, [near, within], wanted);
        let any = self.graph.any(members);
        let none = self.graph.op(Code::NoCombinations, &[]);
        self.graph.choose(any, found, none)
    }

    /// Matches that miss the set `near` may be left out. All are known to lie `within` another.
    pub(super) fn search(
        &mut self,
        combos: &Combos,
        [near, within]: [Term; 2],
        wanted: Wanted,
    ) -> Term {
        let none = self.graph.op(Code::NoCombinations, &[]);
        if self.gives_up() {
            return none;
        }
        let whole = if wanted == Wanted::Squares {
            Wanted::Longest
        } else {
            wanted
        };
        match combos {
            Combos::Pattern(pattern) => self.pattern(pattern, [near, within], wanted),
            Combos::Either(kinds) => kinds.iter().fold(none, |all, kind| {
                let more = self.search(kind, [near, within], wanted);
                if all == none {
                    more
                } else {
                    self.graph.op(Code::Either, &[all, more])
                }
            }),
            Combos::Holding(combos, set) => {
                let set = self.set(set);
                let near = self.nearer(near, set);
                let found = self.search(combos, [near, within], wanted);
                self.graph.op(Code::Holding, &[found, set])
            }
            Combos::Filter(each) => {
                let found = self.sifted_search(&each.domain, [near, within], whole);
                self.looped(Fold::Keep, each, found, Self::condition)
            }
            Combos::Best(each) => {
                let found = self.sifted_search(&each.domain, [near, within], whole);
                let worths = self.looped(Fold::Map, each, found, Self::number);
                self.graph.op(Code::Best, &[found, worths])
            }
            Combos::Groups(set, travel) => {
                let set = self.set(set);
                let [front, step] = self.neighbours(travel);
                let fan = self
                    .graph
                    .as_op(step, Code::Spread)
                    .filter(|&(_, from)| from == [front]);
                self.graph.op_with(
                    Code::Groups,
                    fan.map_or(0, |(fan, _)| 1 + fan),
                    &[front, step, set],
                )
            }
            Combos::If(choice) => self.branch(choice, |this, combos| {
                this.search(combos, [near, within], wanted)
            }),
            Combos::Picked => self.scope.hand.picked,
            Combos::Bound(slot) => self.slot(*slot),
        }
    }

    fn nearer(&self, near: Term, other: Term) -> Term {
        let is_better = near == Term::BOARD || self.graph.is_single(other);
        if is_better { other } else { near }
    }

    /// A variable for some squares, and where a travel leads from them.
    fn neighbours(&mut self, travel: &Travel) -> [Term; 2] {
        self.scoped(|this| {
            let front = this.var(Sort::Set);
            [
                front,
                this.over(Fold::Union, front, |this, from| this.travel(travel, from)),
            ]
        })
    }

    /// The squares that one part of a pattern may take.
    pub(super) fn usable(&mut self, pattern: &Pattern, squares: &Set) -> Term {
        let squares = self.set(squares);
        let is_read = pattern.read.is_some() || pattern.each.is_some();
        let readable = if is_read {
            self.open_cards()
        } else {
            Term::BOARD
        };
        self.graph.and(squares, readable)
    }

    /// The variables for a card's square, for the previous value and for the next; and a pattern's
    /// `read` and `each` in those terms.
    pub(super) fn reading_of(&mut self, pattern: &Pattern) -> ([Term; 3], [Term; 2]) {
        let square = self.var(Sort::Square);
        let next = self.graph.var(self.scope.next_var - 1, Sort::Number);
        let previous = self.var(Sort::Number);
        let read = self.scoped(|this| {
            this.scope.slots.push((pattern.slot, square));
            this.scope.open_square = Some(square);
            (pattern.read.as_ref()).map_or(Term::NO_NUMBERS, |read| this.list(read))
        });
        let each = self.scoped(|this| {
            this.scope
                .slots
                .extend([(pattern.slot, previous), (pattern.slot + 1, next)]);
            (pattern.each.as_ref()).map_or(Term::YES, |each| this.condition(each))
        });
        ([square, previous, next], [read, each])
    }

    fn pattern(&mut self, pattern: &Pattern, [near, within]: [Term; 2], wanted: Wanted) -> Term {
        let sets = match &pattern.form {
            ir::Form::Line { parts, .. } => parts.iter().map(|part| &part.squares).collect(),
            ir::Form::Shape { of, .. } => vec![of],
        };
        let usable = |set| {
            let usable = self.usable(pattern, set);
            self.graph.and(usable, within)
        };
        let sets: Terms = sets.into_iter().map(usable).collect();
        let sought = Sought {
            outline: self.outline(pattern),
            reads: pattern.read.is_some(),
            wanted,
        };
        let sought = entry(&mut self.graph.program.patterns, sought);
        self.scoped(|this| {
            let ([square, previous, _], [read, each]) = this.reading_of(pattern);
            let found = this.var(Sort::Combinations);
            this.scope.slots.push((pattern.slot, found));
            let filter =
                (pattern.filter.as_ref()).map_or(Term::YES, |filter| this.condition(filter));
            let operands = [
                &[square, previous, found, read, each, filter, near],
                &sets[..],
            ]
            .concat();
            this.graph.op_with(Code::Search, sought, &operands)
        })
    }

    fn outline(&mut self, pattern: &Pattern) -> u32 {
        let seat = self.scope.seat.index();
        // Only `each` and hooks can tell in what order the same cards were read.
        let calls_hook = |filter| Node::Cond(filter).reads_any(|read| matches!(read, Read::Hook));
        let ignores_order = pattern.each.is_none() && !pattern.filter.iter().any(calls_hook);
        let key = match &pattern.form {
            ir::Form::Line { parts, along } => {
                let mut directions: Vec<Offset> = Vec::new();
                for &direction in &along[seat] {
                    if !(ignores_order && parts.len() == 1 && directions.contains(&-direction)) {
                        directions.push(direction);
                    }
                }
                (parts.iter().map(stretch).collect(), vec![directions])
            }
            ir::Form::Shape { layouts, .. } => (Vec::new(), layouts[seat].clone()),
        };
        let index = entry(&mut self.outlines, key);
        if index as usize == self.graph.program.outlines.len() {
            let board = &self.graph.board;
            let (parts, offsets) = &self.outlines[index as usize];
            let both_ways =
                |&offset: &Offset| [offset, -offset].map(|offset| Route::new(board, offset));
            self.graph.effort += offsets.concat().len() * board.area() / 8;
            self.graph.program.outlines.push(match pattern.form {
                ir::Form::Line { .. } => Outline::Line {
                    parts: parts.clone(),
                    along: offsets[0].iter().map(both_ways).collect(),
                },
                ir::Form::Shape { .. } => placed(board, offsets),
            });
        }
        index
    }

    /// The alternatives that some combinations come to, sorted by what they must hold.
    pub(super) fn kinds<'c>(&mut self, combos: &'c Combos) -> Vec<Kinds<'c>> {
        let mut all: Vec<Kinds<'c>> = Vec::new();
        let mut pending = vec![(combos, Terms::new())];
        while let Some((combos, mut holding)) = pending.pop() {
            match combos {
                Combos::Either(kinds) => {
                    pending.extend(kinds.iter().rev().map(|kind| (kind, holding.clone())))
                }
                Combos::Holding(inner, set) => {
                    holding.insert(0, self.set(set));
                    pending.push((inner, holding));
                }
                _ => match all.iter_mut().find(|known| known.holding == holding) {
                    Some(known) => known.kinds.push(combos),
                    None => all.push(Kinds {
                        kinds: vec![combos],
                        holding,
                    }),
                },
            }
        }
        all
    }

    /// The alternatives of those combinations that meet a set.
    fn kinds_near<'c>(&mut self, combos: &'c Combos, near: Term) -> Vec<Kinds<'c>> {
        let mut all = self.kinds(combos);
        for Kinds { holding, .. } in &mut all {
            if near != Term::BOARD && !holding.contains(&near) {
                holding.push(near);
            }
        }
        all
    }

    /// At least the squares of the combinations that meet a set, if those can be found without them.
    fn quick_members(&mut self, combos: &Combos, near: Term) -> Option<Term> {
        let kinds = self.kinds_near(combos, near);
        kinds.iter().try_fold(Term::NOWHERE, |all, kinds| {
            let more = (self.members_in_line(kinds, false))
                .or_else(|| Some(self.scan(kinds, Yield::Members)?.0))?;
            Some(self.graph.or(all, more))
        })
    }

    /// Every match, long or short, that meets a set. Their readings may be left out.
    pub(super) fn parts(&mut self, combos: &Combos, near: Term) -> Term {
        let kinds = self.kinds_near(combos, near);
        let sweep = |kinds| {
            self.scan(kinds, Yield::Matches)
                .filter(|&(_, is_exact)| is_exact)
        };
        let sweeps: Option<Vec<_>> = kinds.iter().map(sweep).collect();
        let sweeps = sweeps.into_iter().flatten().map(|(found, _)| found);
        (sweeps.reduce(|all, more| self.graph.op(Code::Either, &[all, more])))
            .unwrap_or_else(|| self.sifted_search(combos, [near, Term::BOARD], Wanted::Parts))
    }

    /// The squares of some combinations. With `is_for_any`, some will do if there are any.
    pub(super) fn members(&mut self, combos: &Combos, is_for_any: bool) -> Term {
        let kinds = self.kinds(combos);
        kinds.iter().fold(Term::NOWHERE, |all, kinds| {
            let more = self.members_of(kinds, is_for_any);
            self.graph.or(all, more)
        })
    }

    fn members_of(&mut self, kinds: &Kinds<'_>, is_for_any: bool) -> Term {
        if let Some(members) = self.members_in_line(kinds, is_for_any) {
            return members;
        }
        let wanted = if is_for_any {
            Yield::Any
        } else {
            Yield::Members
        };
        if let Some((members, true)) = self.scan(kinds, wanted) {
            return members;
        }
        let alone = |kind| Kinds {
            kinds: vec![kind],
            holding: kinds.holding.clone(),
        };
        match kinds.kinds[..] {
            [Combos::Picked] if kinds.holding.is_empty() => self.scope.hand.picked_squares,
            [Combos::If(choice)] if kinds.holding.is_empty() => {
                self.branch(choice, |this, combos| this.members(combos, is_for_any))
            }
            [only] => {
                let near =
                    (kinds.holding.iter()).fold(Term::BOARD, |near, &set| self.nearer(near, set));
                let mut found = self.sifted_search(only, [near, Term::BOARD], Wanted::Squares);
                for &set in &kinds.holding {
                    if set != near || !matches!(only, Combos::Pattern(_)) {
                        found = self.graph.op(Code::Holding, &[found, set]);
                    }
                }
                self.graph.op(Code::Members, &[found])
            }
            _ => kinds.kinds.iter().fold(Term::NOWHERE, |all, kind| {
                let more = self.members_of(&alone(kind), is_for_any);
                self.graph.or(all, more)
            }),
        }
    }

    pub(super) fn any_match(&mut self, combos: &Combos) -> Term {
        self.kinds(combos).iter().fold(Term::NO, |any, kinds| {
            let more = self.streak(kinds).unwrap_or_else(|| {
                let members = self.members_of(kinds, true);
                self.graph.any(members)
            });
            self.graph.either(any, more)
        })
    }

    /// The combinations that the move in the registers picks, and their squares.
    pub(super) fn picked(&mut self, combos: &Combos) -> (Term, Term) {
        let first = self.graph.bit(Term::FROM);
        let pick = |this: &mut Self, found| {
            (this.graph).op(Code::Picked, &[found, Term::FROM, Term::TO, Term::NUMBER])
        };
        let found = self.sifted_search(combos, [first, Term::BOARD], Wanted::Parts);
        let picked = pick(self, found);
        let is_straight = (self.kinds(combos).iter().flat_map(|kinds| &kinds.kinds))
            .all(|kind| self.straight_parts(kind).is_some());
        let squares = match is_straight {
            true => self.graph.op(Code::Span, &[Term::FROM, Term::TO]),
            false => {
                let found = self.parts(combos, first);
                let picked = pick(self, found);
                self.graph.op(Code::Members, &[picked])
            }
        };
        (picked, squares)
    }
}

pub(super) fn stretch(part: &ir::Part) -> Stretch {
    let [fewest, most] = [part.fewest, part.most].map(|count| count.min(1_000) as u32);
    Stretch { fewest, most }
}

/// Wherever a shape may lie, in the order in which the plain evaluator finds it there.
pub(super) fn placements(
    board: &Board,
    layouts: &[Vec<Offset>],
) -> impl Iterator<Item = (Squares, SmallVec<[u8; 8]>)> {
    let at = |cells: &[Offset], first| {
        let (mut set, mut squares) = (Squares::NONE, SmallVec::new());
        for cell in cells {
            let square =
                board.step(first, Offset::new(cell.x - cells[0].x, cell.y - cells[0].y))?;
            set.insert(square);
            squares.push(square.0);
        }
        // On a small board that wraps, a shape can meet itself.
        (set.len() == squares.len()).then_some((set, squares))
    };
    (layouts.iter()).flat_map(move |cells| {
        board
            .squares
            .into_iter()
            .filter_map(move |first| at(cells, first))
    })
}

fn placed(board: &Board, layouts: &[Vec<Offset>]) -> Outline {
    let placements: Vec<_> = placements(board, layouts).collect();
    let mut through = vec![Vec::new(); 256];
    for (index, (set, _)) in (0..).zip(&placements) {
        set.into_iter()
            .for_each(|square| through[square.index()].push(index));
    }
    Outline::Shape {
        placements,
        through,
    }
}
