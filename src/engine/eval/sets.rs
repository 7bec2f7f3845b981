//! Squares and sets of them.

use super::{Bound, Eval};
use crate::model::{Seat, Square, Squares};
use crate::rules::ir::*;

impl Eval<'_> {
    pub fn spot(&mut self, spot: &Spot) -> Option<Square> {
        let flow = &self.state.flow;
        match spot {
            Spot::It => self.it,
            Spot::LastCard => flow
                .last_card
                .filter(|&square| self.state.layout.occupied.contains(square)),
            Spot::Card => self.underway.at,
            Spot::Origin => self.underway.origin,
            Spot::Target => self.underway.target,
            Spot::Named(choice) => flow.named[*choice].map(|index| Square(index as u8)),
            Spot::Bound(slot) => Some(Square(self.context.numbers[*slot] as u8)),
            Spot::Only(set) => Some(self.set(set)).filter(|set| set.len() == 1)?.first(),
            Spot::Indexed(index) => {
                let index = self.number(index);
                self.indexed(index)
            }
        }
    }

    fn indexed(&self, index: i64) -> Option<Square> {
        let square = Square(index.try_into().ok()?);
        Some(square).filter(|&square| self.rules.setup.board.squares.contains(square))
    }

    /// Those of some cards that have not left their squares.
    #[inline(always)]
    pub(super) fn standing(&self, cards: Squares) -> Squares {
        self.vacated
            .map_or(cards, |square| cards - Squares::from(square))
    }

    pub fn set(&mut self, set: &Set) -> Squares {
        if !self.context.spend(1) {
            return Squares::NONE;
        }
        let layout = &self.state.layout;
        match set {
            Set::Fixed(squares) => *squares & self.rules.setup.board.squares,
            Set::Seated(squares) => squares[self.seat.index()],
            Set::Cards => self.standing(layout.occupied),
            Set::Empty => self.rules.setup.board.squares - self.standing(layout.occupied),
            Set::Open => self.standing(layout.occupied - layout.face_down),
            Set::Hidden => self.standing(layout.face_down),
            Set::Owned(Whose::Mine) => self.standing(layout.owned[self.seat.index()]),
            Set::Owned(Whose::Seat(seat)) => self.standing(layout.owned[seat.index()]),
            // The cards of a player who is out of the game are still in everybody's way.
            Set::Owned(whose) => {
                let owners = Seat::among(self.rules.setup.seats_of(*whose, self.seat));
                self.standing(
                    owners.fold(Squares::NONE, |all, seat| all | layout.owned[seat.index()]),
                )
            }
            Set::Indexed(indices) => {
                let indices = self.list(indices).into_iter();
                indices.filter_map(|index| self.indexed(index)).collect()
            }
            Set::Spot(spot) => self.spot(spot).into_iter().collect(),
            Set::Hopped => self.underway.hopped.into_iter().collect(),
            Set::And(pair) => self.set(&pair[0]) & self.set(&pair[1]),
            Set::Or(pair) => self.set(&pair[0]) | self.set(&pair[1]),
            Set::Except(pair) => self.set(&pair[0]) - self.set(&pair[1]),
            Set::If(choice) => {
                let set = self.branch(choice);
                self.set(set)
            }
            Set::Filter(each) => self.set(&each.domain).filter(|square| {
                self.with(each.slot, Bound::Number(square.0.into()), |eval| {
                    eval.holds(&each.body)
                })
            }),
            Set::Reach(travel, from) => {
                self.set(from).into_iter().fold(Squares::NONE, |all, from| {
                    all | self.travel(travel, from).squares
                })
            }
            Set::Members(combos) => self.squares_of(combos),
        }
    }

    #[inline(never)]
    fn squares_of(&mut self, combos: &Combos) -> Squares {
        self.combinations(combos)
            .iter()
            .fold(Squares::NONE, |all, combination| {
                all | combination.squares()
            })
    }
}
