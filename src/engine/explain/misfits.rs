//! Finds what is wrong with a square, or with the way to it.

use super::reasons::{Gait, Misfit, Part, Reason};
use super::things::{Few, Seen};
use crate::engine::eval::{Bound, Eval};
use crate::model::{Board, Offset, Square};
use crate::rules::ir::*;

impl From<Arrival> for Part {
    fn from(arrival: Arrival) -> Self {
        match arrival {
            Arrival::To => Self::Landing,
            Arrival::Capturing => Self::Taken,
            Arrival::Attacking => Self::Attacked,
            Arrival::Swapping => Self::Swapped,
        }
    }
}

impl Eval<'_> {
    /// `None` if only a secret can tell. A secret about another square does not count.
    pub(super) fn is_among(&mut self, set: &Set, square: Square) -> Option<bool> {
        let not = |truth: Option<bool>| truth.map(|truth| !truth);
        let both = |a: Option<bool>, b: Option<bool>| {
            if a == Some(false) || b == Some(false) {
                Some(false)
            } else {
                a.and(b)
            }
        };
        match set {
            Set::And(pair) => both(
                self.is_among(&pair[0], square),
                self.is_among(&pair[1], square),
            ),
            Set::Or(pair) => not(both(
                not(self.is_among(&pair[0], square)),
                not(self.is_among(&pair[1], square)),
            )),
            Set::Except(pair) => both(
                self.is_among(&pair[0], square),
                not(self.is_among(&pair[1], square)),
            ),
            Set::Filter(each) => {
                let in_domain = self.is_among(&each.domain, square);
                if in_domain == Some(false) {
                    return in_domain;
                }
                let outer = self
                    .context
                    .bind_member(each.slot, Bound::Number(square.0.into()));
                let passes = self.known(|eval| eval.holds(&each.body));
                self.context.bind_member(each.slot, outer);
                both(in_domain, passes)
            }
            Set::If(choice) => {
                let set = self.known(|eval| eval.branch(choice))?;
                self.is_among(set, square)
            }
            _ => self.known(|eval| eval.set(set).contains(square)),
        }
    }

    /// Why a square is not in `set`, or is not of the `kind` that the action needs.
    pub(super) fn misfit(&mut self, set: &Set, kind: Option<&Set>, square: Square) -> Misfit {
        let plain = kind
            .and_then(|kind| self.plain_misfit(kind, square))
            .or_else(|| self.plain_misfit(set, square));
        plain.unwrap_or_else(|| Misfit::NotAmong {
            card: Seen::on(self.rules, &self.state.layout, square),
        })
    }

    /// A reason that anyone can see on the board. It never depends on a number.
    fn plain_misfit(&mut self, set: &Set, at: Square) -> Option<Misfit> {
        match set {
            Set::And(pair) => pair.iter().find_map(|set| self.plain_misfit(set, at)),
            Set::Except(pair) => self.plain_misfit(&pair[0], at),
            Set::Filter(filter) => self.plain_misfit(&filter.domain, at),
            Set::Cards | Set::Empty | Set::Open | Set::Hidden | Set::Owned(_)
                if !self.set(set).contains(at) =>
            {
                let square = self.rules.setup.board.name(at);
                Some(match (self.state.layout.card(at), set) {
                    (None, _) => Misfit::Empty { square },
                    (Some(_), Set::Empty) => Misfit::Taken {
                        card: Seen::on(self.rules, &self.state.layout, at),
                    },
                    (Some(card), Set::Owned(_)) => Misfit::Owned {
                        square,
                        owner: card.owner,
                    },
                    (Some(card), _) => Misfit::Facing {
                        square,
                        face_down: card.face_down,
                    },
                })
            }
            _ => None,
        }
    }

    /// Why a travel does not lead from one square to another, or off the board.
    pub(super) fn no_way(
        &mut self,
        rule: &str,
        travel: &Quoted<Travel>,
        landing: &Landing,
        start: Square,
        goal: Option<Square>,
    ) -> Reason {
        let board = &self.rules.setup.board;
        let rule = rule.to_owned();
        let place = travel.span.clone();
        let from = board.name(start);
        let out_of_reach = |eval: &mut Self| {
            let (part, any_edge) = match *landing {
                Landing::On(arrival, _) => (Part::from(arrival), false),
                Landing::Off { any_edge } => (Part::Landing, any_edge),
            };
            let gait = eval.part(&place).map(|travel| Gait::Goes { travel, part });
            Reason::NoWay {
                rule: rule.clone(),
                gaits: gait.into_iter().collect(),
                from: from.clone(),
                to: goal.map(|goal| board.name(goal)),
                any_edge,
                place: place.clone(),
            }
        };
        let Some(goal) = goal else {
            return out_of_reach(self);
        };
        let to = board.name(goal);
        if let Some(misfit) = self
            .known(|eval| eval.nothing_to_hop(&travel.value, start, goal))
            .flatten()
        {
            return Reason::NothingToHop {
                rule,
                misfit,
                place,
            };
        }
        if let Some(hole) = self
            .known(|eval| eval.hole_in_the_way(&travel.value, start, goal))
            .flatten()
        {
            return Reason::HoleInTheWay {
                rule,
                from,
                to,
                square: board.name(hole),
                place,
            };
        }
        let between =
            board.line(start, goal).unwrap_or_default() - [start, goal].into_iter().collect();
        let mut cleared = self.state.clone();
        between
            .into_iter()
            .for_each(|square| _ = cleared.layout.take(square));
        let reach = Eval {
            state: &cleared,
            ..self.fork()
        }
        .known(|eval| eval.travel(&travel.value, start));
        if reach.is_some_and(|reach| reach.squares.contains(goal)) {
            let squares = Few::of(board.names(between & self.state.layout.occupied));
            return Reason::Blocked {
                rule,
                from,
                to,
                squares,
                place,
            };
        }
        out_of_reach(self)
    }

    /// The first answer of `ask` for any single line or hop that a travel is made of.
    fn find_in_legs<T>(
        &mut self,
        travel: &Travel,
        ask: &impl Fn(&mut Self, &Travel) -> Option<T>,
    ) -> Option<T> {
        match travel {
            Travel::Chain(leg) => self.find_in_legs(leg, ask),
            Travel::Either(ways) => ways.iter().find_map(|way| self.find_in_legs(way, ask)),
            Travel::If(choice) => {
                let way = self.branch(choice);
                self.find_in_legs(way, ask)
            }
            Travel::ForSome(each) => self.list(&each.domain).into_iter().find_map(|number| {
                let outer = self.context.bind_member(each.slot, Bound::Number(number));
                let found = self.find_in_legs(&each.body, ask);
                self.context.bind_member(each.slot, outer);
                found
            }),
            Travel::Line(_) | Travel::Hop(..) | Travel::Anywhere | Travel::Along(_) => {
                ask(self, travel)
            }
        }
    }

    /// What is wrong with the middle square, if a single hop would otherwise lead from one square
    /// to the other.
    fn nothing_to_hop(&mut self, travel: &Travel, from: Square, to: Square) -> Option<Misfit> {
        let board = &self.rules.setup.board;
        self.find_in_legs(travel, &|eval, leg| {
            let Travel::Hop(directions, over) = leg else {
                return None;
            };
            let middle = |&way: &Offset| {
                board
                    .step(from, way)
                    .filter(|&middle| board.step(middle, way) == Some(to))
            };
            eval.plain_misfit(over, directions[eval.seat.index()].iter().find_map(middle)?)
        })
    }

    /// The first hole on a slide or a hop that would otherwise lead from one square to the other.
    fn hole_in_the_way(&mut self, travel: &Travel, from: Square, to: Square) -> Option<Square> {
        let board = &self.rules.setup.board;
        let whole = Board {
            squares: Board::new(board.width, board.height, board.first).squares,
            ..board.clone()
        };
        self.find_in_legs(travel, &|eval, leg| {
            let (directions, distances) = match leg {
                Travel::Line(line) if line.crosses.is_some() => (
                    &line.directions,
                    eval.number(&line.nearest)..=eval.number(&line.farthest),
                ),
                Travel::Hop(directions, _) => (directions, 2..=2),
                _ => return None,
            };
            directions[eval.seat.index()].iter().find_map(|&way| {
                let path = || {
                    std::iter::successors(Some(from), |&at| whole.step(at, way)).take(whole.area())
                };
                let distance = path()
                    .position(|at| at == to)
                    .filter(|&steps| distances.contains(&(steps as i64)))?;
                path()
                    .take(distance)
                    .find(|&at| !board.squares.contains(at))
            })
        })
    }
}
