//! Compiles ways to travel.

use super::Compiler;
use super::analysis::{Input, NO_INPUT, calls_hook, depends_only_on, is_local, reads_underway};
use super::patterns::Hot;
use super::sets::Term;
use crate::engine::eval::Eval;
use crate::engine::fast::geometry::{Lines, Shift};
use crate::engine::fast::program::*;
use crate::engine::fast::word::Word;
use crate::engine::moves::{Numeral, Underway};
use crate::model::{Offset, Squares};
use crate::rules::ir::{Cond, Directions, Line, Num, Set, Spot, Travel};
use crate::rules::walk::Node;

/// A leap of more distances than this is not spelt out as lanes.
const MOST_DISTANCES: i64 = 16;

/// Where a move may land, and what its lanes are tagged with.
pub(super) struct Goal<'h> {
    pub landing: Term,
    pub hot: Option<&'h Hot>,
    pub tag: Tag,
}

impl<'a, W: Word> Compiler<'a, W> {
    fn pieces(&self, offset: Offset) -> Vec<Shift<W>> {
        Shift::pieces(&self.rules.setup.board, offset)
    }

    /// The offsets of a leap over known distances.
    fn leaps(&self, line: &Line) -> Option<Vec<Offset>> {
        let (&Num::Const(nearest), &Num::Const(farthest @ ..=MOST_DISTANCES)) =
            (&line.nearest, &line.farthest)
        else {
            return None;
        };
        let at = |distance| {
            line.directions[self.seat.index()]
                .iter()
                .map(move |&direction| direction * distance as i32)
        };
        (line.crosses.is_none() || farthest <= 1)
            .then(|| (nearest.max(1)..=farthest).flat_map(at).collect())
    }

    /// What an endless slide crosses, on a board that does not wrap.
    fn endless<'t>(&self, line: &'t Line) -> Option<&'t Set> {
        let is_endless = matches!(
            (&line.nearest, &line.farthest),
            (Num::Const(..=1), Num::Const(MOST_DISTANCES..))
        );
        line.crosses.as_ref().filter(|crosses| {
            is_endless && !self.rules.setup.board.wraps() && !reads_underway(Node::Set(crosses))
        })
    }

    /// Travel as a set: where it leads from the squares in a register.
    pub(super) fn reach(&mut self, travel: &Travel, from: Reg) -> Option<Term> {
        let mut reached = Vec::new();
        match travel {
            Travel::Either(ways) => {
                return ways.iter().try_fold(self.term(NONE), |all, way| {
                    self.reach(way, from).map(|more| self.or(all, more))
                });
            }
            Travel::Line(line) if let Some(offsets) = self.leaps(line) => {
                for shift in offsets
                    .into_iter()
                    .flat_map(|offset| self.pieces(offset))
                    .collect::<Vec<_>>()
                {
                    reached.push(self.emit(|to| Op::Shift(to, from, shift)));
                }
            }
            Travel::Line(line) => {
                let crosses = self.set_reg(self.endless(line)?);
                for shift in line.directions[self.seat.index()]
                    .iter()
                    .flat_map(|&offset| self.pieces(offset))
                    .collect::<Vec<_>>()
                {
                    reached.push(self.emit(|to| Op::Slide(to, from, crosses, shift)));
                }
            }
            _ => return None,
        }
        Some(
            reached
                .into_iter()
                .fold(self.term(NONE), |all, reg| self.or(all, self.term(reg))),
        )
    }

    /// The cards of which a condition on `card` holds.
    fn cards_where(&mut self, condition: &Cond) -> Option<Term> {
        let node = Node::Cond(condition);
        if !reads_underway(node) {
            let board = self.rules.setup.board.squares;
            let gate = crate::rules::ir::If {
                condition: condition.clone(),
                then: Set::Fixed(board),
                otherwise: Set::Fixed(Squares::NONE),
            };
            return Some(self.set(&Set::If(gate.into())));
        }
        if depends_only_on(
            node,
            Input::Places(&|spot| matches!(spot, Spot::Card | Spot::Origin)),
        ) {
            let board = self.rules.setup.board.squares;
            let holds_at = |eval: &mut Eval<'_>, at| {
                Eval {
                    underway: Underway {
                        origin: Some(at),
                        at: Some(at),
                        ..Underway::default()
                    },
                    ..eval.fork()
                }
                .holds(condition)
            };
            return self
                .evaluate(|eval| board.filter(|at| holds_at(eval, at)))
                .map(|squares| self.fixed(squares));
        }
        if !depends_only_on(node, Input::Numbers(&|spot| matches!(spot, Spot::Card)))
            || self.has_hidden && calls_hook(node)
        {
            return None;
        }
        let numbers = std::array::from_fn(|number| {
            let underway = Underway {
                card: Numeral::open(number as i64),
                ..Underway::default()
            };
            self.of_number(0, Some(number), |eval| {
                Eval {
                    underway,
                    ..eval.fork()
                }
                .holds(condition)
            }) == Some(true)
        });
        self.plane(numbers).map(|plane| self.term(plane))
    }

    /// Splits a travel into its plain ways, each with the cards that may take it.
    pub(super) fn ways(&mut self, travel: &Travel, cards: Term) -> Option<Vec<(Travel, Term)>> {
        let choice = match travel {
            Travel::Either(ways) => {
                return Some(
                    ways.iter()
                        .map(|way| self.ways(way, cards.clone()))
                        .collect::<Option<Vec<_>>>()?
                        .concat(),
                );
            }
            Travel::If(choice) => choice,
            _ => {
                return (!reads_underway(Node::Travel(travel)))
                    .then(|| vec![(travel.clone(), cards)]);
            }
        };
        let chosen = self.cards_where(&choice.condition)?;
        let (common, then, otherwise) = factor(&choice.then, &choice.otherwise);
        let mut ways = self.ways(&common, cards.clone())?;
        if !leads_nowhere(&then) {
            ways.extend(self.ways(&then, cards.clone().and(chosen.clone()))?);
        }
        if !leads_nowhere(&otherwise) {
            let others = self.except(cards, chosen);
            ways.extend(self.ways(&otherwise, others)?);
        }
        Some(ways)
    }

    /// The lanes of one plain way.
    pub(super) fn lanes(
        &mut self,
        way: &Travel,
        cards: Term,
        goal: &Goal<'_>,
    ) -> Option<Vec<Source<W>>> {
        let seat = self.seat.index();
        let tag = goal.tag;
        let by_value = goal.hot.and_then(|hot| hot.by_value.clone());
        if let Travel::Line(line) = way
            && let Some(offsets) = self.leaps(line)
        {
            let (cards, starts) = self.split(cards);
            let (landing, ends) = self.split(goal.landing.clone());
            let lane = |shift: Shift<W>| StepLane {
                cards,
                landing,
                shift: Shift {
                    landing: shift.apply(W::of(starts)) & W::of(ends),
                    ..shift
                },
                tag: Tag {
                    role: Role::Shifted,
                    detail: shift.delta,
                    ..tag
                },
            };
            let lanes = offsets
                .into_iter()
                .flat_map(|offset| self.pieces(offset))
                .map(lane)
                .filter(|lane| lane.shift.landing.any());
            return Some(vec![Source::Steps(lanes.collect())]);
        }
        let cards = self.reg(cards);
        let landing = self.reg(goal.landing.clone());
        let each_card = |legs| Source::Cards {
            cards,
            landing,
            legs,
            hot: by_value.clone().map(|(_, values)| values),
            tag: Tag {
                role: Role::From,
                ..tag
            },
        };
        let (directions, crosses, nearest, farthest) = match way {
            Travel::Anywhere => return Some(vec![each_card(None)]),
            Travel::Chain(leg) => return Some(vec![each_card(Some(self.legs(leg)?.into()))]),
            _ if self.rules.setup.board.wraps() => return None,
            Travel::Hop(directions, over) => {
                let over = self.set_reg(over);
                let tag = |shift: Shift<W>| Tag {
                    role: Role::Shifted,
                    detail: shift.delta.wrapping_mul(2),
                    ..tag
                };
                let hop = |shift| HopLane {
                    step: StepLane {
                        cards,
                        landing,
                        shift,
                        tag: tag(shift),
                    },
                    over,
                };
                return Some(vec![Source::Hops(
                    directions[seat]
                        .iter()
                        .flat_map(|&direction| self.pieces(direction))
                        .map(hop)
                        .collect(),
                )]);
            }
            Travel::Line(line) => {
                let (&Num::Const(nearest), &Num::Const(farthest)) = (&line.nearest, &line.farthest)
                else {
                    return None;
                };
                let directions = &line.directions[seat];
                let units: Vec<usize> = (0..8)
                    .filter(|&unit| directions.contains(&Lines::<W>::offset(unit)))
                    .collect();
                if matches!(self.endless(line), Some(Set::Empty)) && units.len() == directions.len()
                {
                    let masks = [0, 1].map(|half| {
                        quad!(|axis| self.lines.landing[half][axis]
                            .only_if(units.contains(&(4 * half + axis))))
                    });
                    let hot = by_value.map(|(readings, _)| readings);
                    let (cards, tag) = match goal.hot.and_then(|hot| hot.exact_slides) {
                        Some(usable) => (
                            self.reg(self.term(cards).and(self.term(usable))),
                            Tag {
                                unsure: false,
                                ..tag
                            },
                        ),
                        None => (cards, tag),
                    };
                    return Some(vec![Source::Slides {
                        cards,
                        landing,
                        masks: masks.into(),
                        hot,
                        tag: Tag {
                            role: Role::Slid,
                            ..tag
                        },
                    }]);
                }
                (
                    directions,
                    line.crosses.as_ref()?,
                    nearest.clamp(0, 99) as u32,
                    farthest.clamp(0, 99) as u32,
                )
            }
            _ => return None,
        };
        let crosses = self.set_reg(crosses);
        let ray = |shift| Source::Ray {
            cards,
            crosses,
            landing,
            shift,
            nearest,
            farthest,
            tag: Tag {
                role: Role::Shifted,
                ..tag
            },
        };
        Some(
            directions
                .iter()
                .flat_map(|&direction| self.pieces(direction))
                .map(ray)
                .collect(),
        )
    }

    fn legs(&mut self, travel: &Travel) -> Option<Vec<Leg<W>>> {
        let mut over_empty = W::NONE;
        let (offsets, over) = match travel {
            Travel::Either(ways) => {
                return ways.iter().try_fold(Vec::new(), |all, way| {
                    Some(all.into_iter().chain(self.legs(way)?).collect())
                });
            }
            Travel::Line(line) => (self.leaps(line)?, None),
            Travel::Hop(directions, over) if !self.rules.setup.board.wraps() && is_local(over) => {
                over_empty = W::of(self.evaluate(|eval| eval.set(over))?);
                (
                    directions[self.seat.index()].clone(),
                    Some(self.set_reg(over)),
                )
            }
            _ => return None,
        };
        Some(
            offsets
                .into_iter()
                .flat_map(|offset| self.pieces(offset))
                .map(|shift| Leg {
                    shift,
                    over,
                    over_empty,
                })
                .collect(),
        )
    }

    /// The squares from which one plain way leads off the board.
    pub(super) fn exits(&mut self, way: &Travel, any_edge: bool) -> Option<Term> {
        let board = self.rules.setup.board.squares;
        let edge = |compiler: &mut Self, way: &Travel| {
            let leaves = |eval: &mut Eval<'_>, from| {
                Some(eval.travel(way, from)).is_some_and(|reach| {
                    if any_edge {
                        reach.any_edge
                    } else {
                        reach.far_edge
                    }
                })
            };
            compiler
                .evaluate(|eval| board.filter(|from| leaves(eval, from)))
                .map(|squares| compiler.fixed(squares))
        };
        if depends_only_on(Node::Travel(way), NO_INPUT) {
            return edge(self, way);
        }
        let Travel::Line(line) = way else { return None };
        let crosses = self.set_reg(self.endless(line)?);
        let mut exits = self.term(NONE);
        for &direction in &line.directions[self.seat.index()] {
            let directions = line.directions.iter().map(|_| vec![direction]).collect();
            let last = edge(
                self,
                &Travel::Line(
                    Line {
                        directions,
                        nearest: Num::Const(1),
                        farthest: Num::Const(1),
                        crosses: None,
                    }
                    .into(),
                ),
            )?;
            if let (Some(&back), false) = (self.pieces(-direction).first(), last.mask.is_empty()) {
                let clear = self.reg(last.clone().and(self.term(crosses)));
                let behind = self.emit(|to| Op::Slide(to, clear, crosses, back));
                exits = self.or(exits, self.term(behind));
            }
            exits = self.or(exits, last);
        }
        Some(exits)
    }
}

fn directions_of(travel: &mut Travel) -> Option<&mut Directions> {
    match travel {
        Travel::Line(line) => Some(&mut line.directions),
        Travel::Hop(directions, _) => Some(directions),
        _ => None,
    }
}

fn leads_nowhere(travel: &Travel) -> bool {
    directions_of(&mut travel.clone())
        .is_some_and(|directions| directions.iter().all(Vec::is_empty))
}

/// What two travels have in common, if they differ only in direction, and what is left of each.
fn factor(a: &Travel, b: &Travel) -> (Travel, Travel, Travel) {
    let mut bare_a = a.clone();
    let mut bare_b = b.clone();
    let of_a = directions_of(&mut bare_a).map(std::mem::take);
    let of_b = directions_of(&mut bare_b).map(std::mem::take);
    let (Some(of_a), Some(of_b), true) =
        (of_a, of_b, format!("{bare_a:?}") == format!("{bare_b:?}"))
    else {
        return (Travel::Either(Vec::new()), a.clone(), b.clone());
    };
    let along = |own: &Directions, other: &Directions, shared: bool| {
        let mut travel = bare_a.clone();
        let keep = |(own, other): (&Vec<Offset>, &Vec<Offset>)| {
            own.iter()
                .copied()
                .filter(|offset| other.contains(offset) == shared)
                .collect()
        };
        directions_of(&mut travel)
            .into_iter()
            .for_each(|directions| *directions = own.iter().zip(&**other).map(keep).collect());
        travel
    };
    (
        along(&of_a, &of_b, true),
        along(&of_a, &of_b, false),
        along(&of_b, &of_a, false),
    )
}
