//! Where a card can get to from a square.

use super::{Bound, Eval};
use crate::model::{Offset, Square, Squares};
use crate::rules::ir::{Line, Travel};

/// The squares that a travel ends on, empty or not, and the edges that it crosses.
#[derive(Clone, Copy, Default)]
pub(in crate::engine) struct Reach {
    pub squares: Squares,
    pub far_edge: bool,
    pub any_edge: bool,
}

impl Reach {
    fn add(&mut self, other: Self) {
        self.squares |= other.squares;
        self.far_edge |= other.far_edge;
        self.any_edge |= other.any_edge;
    }
}

impl Eval<'_> {
    pub fn travel(&mut self, travel: &Travel, from: Square) -> Reach {
        let board = &self.rules.setup.board;
        let mut reach = Reach::default();
        if !self.context.spend(2) {
            return reach;
        }
        match travel {
            Travel::Line(line) => reach = self.line(line, from),
            Travel::Hop(directions, over) => {
                let over = self.set(over);
                self.context.spend(directions[self.seat.index()].len());
                for &direction in &directions[self.seat.index()] {
                    if let Some(middle) = board
                        .step(from, direction)
                        .filter(|&middle| over.contains(middle))
                    {
                        let to = self.arrive(middle, direction, &mut reach);
                        reach.squares |= to.into_iter().collect::<Squares>() & board.squares;
                    }
                }
            }
            Travel::Chain(leg) => reach = self.chain(leg, from),
            Travel::Along(along) => reach = self.along(along, from),
            Travel::ForSome(each) => {
                for number in self.list(&each.domain) {
                    let bound = Bound::Number(number);
                    reach.add(self.with(each.slot, bound, |eval| eval.travel(&each.body, from)));
                }
            }
            Travel::Anywhere => reach.squares = board.squares,
            Travel::Either(ways) => ways
                .iter()
                .for_each(|way| reach.add(self.travel(way, from))),
            Travel::If(choice) => {
                let way = self.branch(choice);
                reach = self.travel(way, from);
            }
        }
        reach.squares.remove(from);
        reach
    }

    fn chain(&mut self, leg: &Travel, from: Square) -> Reach {
        let mut reach = self.travel(leg, from);
        // A chain that is a later leg of another starts from an empty square, and its card has left
        // already.
        let mut later = Eval {
            vacated: self.vacated.or(Some(from)),
            ..self.fork()
        };
        let mut closed = later.standing(later.state.layout.occupied) | Squares::from(from);
        while let Some(start) = (reach.squares - closed).first() {
            closed.insert(start);
            reach.add(later.travel(leg, start));
        }
        reach
    }

    /// The next place in the rectangle, hole or not; or else `None`, with the edge noted in
    /// `reach`.
    fn arrive(&self, from: Square, direction: Offset, reach: &mut Reach) -> Option<Square> {
        let table = &self.rules.setup;
        let board = &self.rules.setup.board;
        let (x, y) = board.reach(from, direction);
        if (0..board.width as i32).contains(&x) && (0..board.height as i32).contains(&y) {
            return Some(Square((y * board.width as i32 + x) as u8));
        }
        reach.any_edge = true;
        reach.far_edge |= table.is_past_far_edge(self.seat, (x, y));
        None
    }

    fn line(&mut self, line: &Line, from: Square) -> Reach {
        let nearest = self.number(&line.nearest);
        let farthest = self.number(&line.farthest);
        let crosses = line.crosses.as_ref().map(|set| self.set(set));
        let mut reach = Reach::default();
        if nearest > farthest
            || !self
                .context
                .spend(line.directions[self.seat.index()].len() / 2)
        {
            return reach;
        }
        for &direction in &line.directions[self.seat.index()] {
            let mut at = from;
            for distance in 1..=farthest {
                let Some(next) = self
                    .arrive(at, direction, &mut reach)
                    .filter(|_| self.context.spend(1))
                else {
                    break;
                };
                at = next;
                if distance >= nearest {
                    reach.squares.insert(at);
                }
                if crosses.is_some_and(|crosses| !crosses.contains(at) || at == from) {
                    break;
                }
            }
        }
        reach.squares &= self.rules.setup.board.squares;
        reach
    }

    /// The square that a single hop passes over on its way.
    pub fn hopped(&mut self, travel: &Travel, from: Square, to: Option<Square>) -> Option<Square> {
        let board = &self.rules.setup.board;
        match travel {
            Travel::Hop(directions, over) => {
                let over = self.set(over);
                self.context.spend(directions[self.seat.index()].len() / 2);
                directions[self.seat.index()].iter().find_map(|&direction| {
                    board.step(from, direction).filter(|&middle| {
                        over.contains(middle) && board.step(middle, direction) == to
                    })
                })
            }
            Travel::Either(ways) => ways.iter().find_map(|way| self.hopped(way, from, to)),
            Travel::If(choice) => {
                let way = self.branch(choice);
                self.hopped(way, from, to)
            }
            Travel::Line(_)
            | Travel::Chain(_)
            | Travel::Anywhere
            | Travel::Along(_)
            | Travel::ForSome(_) => None,
        }
    }
}
