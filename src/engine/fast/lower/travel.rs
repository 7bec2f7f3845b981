//! Where a card can get to from a square, and whether that is off the board.

use super::Lowering;
use crate::engine::fast::geometry::directions_of;
use crate::engine::fast::program::{self, Code, entry};
use crate::engine::fast::terms::{Fold, Form, Sort, Term};
use crate::limits::BOARD_SIDE;
use crate::model::{Board, Offset, Square, Squares};
use crate::rules::ir::{Along, Line, Travel};

/// No line that does not wrap has more steps than this.
const LONGEST: i64 = BOARD_SIDE as i64 - 1;

/// A line whose parts have been lowered.
#[derive(Clone, Copy)]
struct Straight<'t> {
    offsets: &'t [Offset],
    nearest: Term,
    farthest: Term,
    crosses: Option<Term>,
}

impl Lowering<'_> {
    pub(super) fn travel(&mut self, travel: &Travel, from: Term) -> Term {
        if self.gives_up() {
            return Term::NOWHERE;
        }
        match travel {
            Travel::Line(line) => {
                let line = self.straight(line);
                self.line(line, from)
            }
            Travel::Hop(directions, over) => {
                let over = self.set(over);
                self.hop(&directions[self.scope.seat.index()], from, over)
            }
            Travel::Chain(leg) => {
                let (reached, _) = self.chain(leg, from);
                self.away_from(from, reached)
            }
            Travel::Anywhere => self.away_from(from, Term::BOARD),
            Travel::Either(ways) => ways.iter().fold(Term::NOWHERE, |all, way| {
                let more = self.travel(way, from);
                self.graph.or(all, more)
            }),
            Travel::If(choice) => self.branch(choice, |this, way| this.travel(way, from)),
            Travel::Along(along) => self.along(Code::Along, along, from),
            Travel::ForSome(each) => {
                let numbers = self.list(&each.domain);
                self.looped(Fold::Union, each, numbers, |this, way| {
                    this.travel(way, from)
                })
            }
        }
    }

    fn away_from(&mut self, from: Term, squares: Term) -> Term {
        let start = self.graph.bit(from);
        self.graph.except(squares, start)
    }

    fn straight<'t>(&mut self, line: &'t Line) -> Straight<'t> {
        Straight {
            offsets: &line.directions[self.scope.seat.index()],
            nearest: self.number(&line.nearest),
            farthest: self.number(&line.farthest),
            crosses: line.crosses.as_ref().map(|set| self.set(set)),
        }
    }

    fn step(&mut self, offsets: &[Offset], distances: [i64; 2], from: Term) -> Term {
        let at = |distance| offsets.iter().map(move |&offset| offset * distance as i32);
        let offsets: Vec<_> = (distances[0].max(1)..=distances[1]).flat_map(at).collect();
        let fan = self.graph.fan(&offsets);
        self.graph.op_with(Code::Step, fan, &[from])
    }

    fn hop(&mut self, offsets: &[Offset], from: Term, over: Term) -> Term {
        let fan = self.graph.fan(offsets);
        let start = self.graph.bit(from);
        let reached = self.graph.op_with(Code::Hop, fan, &[start, over]);
        match self.graph.board.wraps() {
            true => self.away_from(from, reached),
            false => reached,
        }
    }

    fn line(&mut self, line: Straight<'_>, from: Term) -> Term {
        let Straight {
            offsets,
            nearest,
            farthest,
            crosses,
        } = line;
        let wraps = self.graph.board.wraps();
        let nearest_known = self.graph.as_number(nearest);
        let farthest_known = self.graph.as_number(farthest);
        let farthest_known =
            farthest_known.map(|known| if wraps { known } else { known.min(LONGEST) });
        match (nearest_known, farthest_known, crosses) {
            (Some(near), Some(far @ ..=LONGEST), None) | (Some(near), Some(far @ ..=1), _) => {
                return self.step(offsets, [near, far], from);
            }
            (Some(near @ ..=2), Some(2), Some(crosses)) if !wraps => {
                let steps = self.step(offsets, [near, 1], from);
                let hops = self.hop(offsets, from, crosses);
                return self.graph.or(steps, hops);
            }
            _ => {}
        }
        let Some(directions) = directions_of(offsets).filter(|_| !wraps) else {
            let routes = self.graph.routes(offsets);
            let code = if crosses.is_some() {
                Code::Walk
            } else {
                Code::Leap
            };
            let operands: Vec<_> = [from, nearest, farthest]
                .into_iter()
                .chain(crosses)
                .collect();
            return self.graph.op_with(code, routes, &operands);
        };
        let rays = match crosses {
            Some(crosses) => self
                .graph
                .op_with(Code::Sight, directions, &[from, crosses]),
            None => self.step(offsets, [1, LONGEST], from),
        };
        if matches!((nearest_known, farthest_known), (Some(..=1), Some(LONGEST))) {
            return rays;
        }
        let ring = self.graph.op(Code::Ring, &[from, nearest, farthest]);
        self.graph.and(rays, ring)
    }

    /// Where the legs lead, and where one may start from another.
    fn chain(&mut self, leg: &Travel, from: Term) -> (Term, Term) {
        let first = self.travel(leg, from);
        self.scoped(|this| {
            this.scope.vacated.get_or_insert(from);
            let closed = this.standing(Term::OCCUPIED);
            let rests = match this.scope.vacated == Some(from) {
                true => Term::EMPTY,
                false => this.graph.except(Term::BOARD, closed),
            };
            let rests = this.away_from(from, rests);
            let front = this.var(Sort::Set);
            let step = this.over(Fold::Union, front, |this, start| this.travel(leg, start));
            (
                this.graph.make(Form::Grow, &[front, step, first, rests]),
                rests,
            )
        })
    }

    /// One of the instructions that step along the seat's track.
    pub(super) fn along(&mut self, code: Code, along: &Along, from: Term) -> Term {
        let route = &along.track.routes[self.scope.seat.index()];
        let mut places = vec![-1; 256];
        (0..)
            .zip(route)
            .for_each(|(place, square)| places[square.index()] = place);
        let track = program::Track {
            route: route.iter().map(|square| square.0).collect(),
            places,
            wraps: along.track.wraps,
        };
        let nearest = self.number(&along.nearest);
        let farthest = (along.farthest.as_ref()).map_or(nearest, |steps| self.number(steps));
        let skips = (along.skips.as_ref()).map_or(Term::NOWHERE, |skips| self.set(skips));
        let track = entry(&mut self.graph.program.tracks, track);
        self.graph
            .op_with(code, track, &[from, nearest, farthest, skips])
    }

    /// Whether a travel leads off the far edge, or off any.
    pub(super) fn leaves(&mut self, travel: &Travel, from: Term, any_edge: bool) -> Term {
        if self.gives_up() {
            return Term::NO;
        }
        match travel {
            Travel::Line(line) => {
                let line = self.straight(line);
                let is_possible = self.graph.at_most(line.nearest, line.farthest);
                let leaves = line.offsets.iter().fold(Term::NO, |any, &offset| {
                    let leaves = self.line_leaves(line, offset, from, any_edge);
                    self.graph.either(any, leaves)
                });
                self.graph.both(is_possible, leaves)
            }
            Travel::Hop(directions, over) => {
                let over = self.set(over);
                let directions = directions[self.scope.seat.index()].iter();
                directions.fold(Term::NO, |any, &offset| {
                    let brink = self.brink(offset, 1, any_edge);
                    let over = self.graph.and(over, brink);
                    let middle = self.step(&[offset], [1, 1], from);
                    let leaves = self.graph.op(Code::Meets, &[middle, over]);
                    self.graph.either(any, leaves)
                })
            }
            Travel::Chain(leg) => {
                let at_once = self.leaves(leg, from, any_edge);
                let (reached, rests) = self.chain(leg, from);
                let starts = self.graph.and(reached, rests);
                let later = self.over(Fold::Some, starts, |this, start| {
                    this.scope.vacated.get_or_insert(from);
                    this.leaves(leg, start, any_edge)
                });
                self.graph.either(at_once, later)
            }
            Travel::Anywhere => Term::NO,
            Travel::Either(ways) => ways.iter().fold(Term::NO, |any, way| {
                let leaves = self.leaves(way, from, any_edge);
                self.graph.either(any, leaves)
            }),
            Travel::If(choice) => self.branch(choice, |this, way| this.leaves(way, from, any_edge)),
            Travel::Along(along) if along.track.wraps => Term::NO,
            Travel::Along(along) => {
                let edge = self.along(Code::Overrun, along, from);
                let least = self.graph.number(if any_edge { 1 } else { 2 });
                self.graph.at_most(least, edge)
            }
            Travel::ForSome(each) => {
                let numbers = self.list(&each.domain);
                self.looped(Fold::Some, each, numbers, |this, way| {
                    this.leaves(way, from, any_edge)
                })
            }
        }
    }

    /// After how many steps an offset leads off the wanted edge, if it ever does.
    fn steps_to_leave(&self, from: Square, offset: Offset, any_edge: bool) -> Option<i64> {
        let setup = &self.rules.setup;
        let Board { width, height, .. } = setup.board;
        let place = |steps| (steps, setup.board.reach(from, offset * steps as i32));
        let is_inside = |(x, y)| (0..width as i32).contains(&x) && (0..height as i32).contains(&y);
        let (steps, place) = (1..=LONGEST + 1)
            .map(place)
            .find(|&(_, place)| !is_inside(place))?;
        (any_edge || setup.is_past_far_edge(self.scope.seat, place)).then_some(steps)
    }

    /// The squares from which at most so many steps lead off the wanted edge.
    fn brink(&mut self, offset: Offset, most: i64, any_edge: bool) -> Term {
        let is_near =
            |from| (self.steps_to_leave(from, offset, any_edge)).is_some_and(|steps| steps <= most);
        let squares: Squares = self.graph.board.squares.filter(is_near);
        self.graph.fixed(squares)
    }

    fn line_leaves(
        &mut self,
        line: Straight<'_>,
        offset: Offset,
        from: Term,
        any_edge: bool,
    ) -> Term {
        let most = self.graph.as_number(line.farthest);
        let near = self.brink(offset, most.unwrap_or(i64::MAX), any_edge);
        let mut leaves = self.graph.has(near, from);
        if most.is_none() {
            let steps = |index| self.steps_to_leave(Square(index as u8), offset, any_edge);
            let steps: Vec<_> = (0..self.graph.board.area()).map(steps).collect();
            let needed = self
                .graph
                .by_square(from, 0, |at| steps[at.index()].unwrap_or(0));
            let is_enough = self.graph.at_most(needed, line.farthest);
            leaves = self.graph.both(leaves, is_enough);
        }
        let Some(crosses) = line.crosses.filter(|_| most.is_none_or(|most| most > 1)) else {
            return leaves;
        };
        let endless = Straight {
            offsets: &[offset],
            nearest: Term::ZERO,
            farthest: self.graph.number(LONGEST),
            crosses: Some(crosses),
        };
        let way = self.line(endless, from);
        let last = self.brink(offset, 1, any_edge);
        let open = self.graph.and(last, crosses);
        let is_clear = self.graph.op(Code::Meets, &[way, open]);
        let is_last = self.graph.has(last, from);
        let is_clear = self.graph.either(is_last, is_clear);
        self.graph.both(leaves, is_clear)
    }

    /// The square that a single hop passes over on its way.
    pub(super) fn hopped(&mut self, travel: &Travel, ends: [Term; 2], is_sure: bool) -> Term {
        match travel {
            Travel::Hop(..) if is_sure && ends[1] != Term::ABSENT && !self.graph.board.wraps() => {
                self.graph.op(Code::Midpoint, &ends)
            }
            Travel::Hop(directions, over) => {
                let over = self.set(over);
                let routes = self.graph.routes(&directions[self.scope.seat.index()]);
                self.graph
                    .op_with(Code::Hopped, routes, &[ends[0], ends[1], over])
            }
            Travel::Either(ways) => ways.iter().rev().fold(Term::ABSENT, |later, way| {
                let hopped = self.hopped(way, ends, false);
                let has_hopped = self.graph.exists(hopped);
                self.graph.choose(has_hopped, hopped, later)
            }),
            Travel::If(choice) => self.branch(choice, |this, way| this.hopped(way, ends, is_sure)),
            Travel::Line(_)
            | Travel::Chain(_)
            | Travel::Anywhere
            | Travel::Along(_)
            | Travel::ForSome(_) => Term::ABSENT,
        }
    }
}
