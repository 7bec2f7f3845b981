//! Squares and sets of them.

use super::Lowering;
use crate::engine::fast::program::{Code, HIDDEN, OWNED, Reg};
use crate::engine::fast::terms::{Fold, Term};
use crate::model::Seat;
use crate::rules::ir::{Set, Spot};

impl Lowering<'_> {
    pub(super) fn spot(&mut self, spot: &Spot) -> Term {
        match spot {
            Spot::It => self.scope.it,
            Spot::LastCard => self.graph.op(Code::LastCard, &[]),
            Spot::Card => self.scope.hand.at,
            Spot::Origin => self.scope.hand.origin,
            Spot::Target => self.scope.hand.target,
            Spot::Named(choice) => self.graph.op_with(Code::Named, *choice as u32, &[]),
            Spot::Bound(slot) => self.slot(*slot),
            Spot::Only(set) => {
                let set = self.set(set);
                self.graph.op(Code::Only, &[set])
            }
            Spot::Indexed(index) => {
                let index = self.number(index);
                self.graph.op(Code::OnBoard, &[index])
            }
        }
    }

    /// Those of some cards that have not left their squares.
    pub(super) fn standing(&mut self, cards: Term) -> Term {
        let vacated = self.graph.bit(self.scope.vacated.unwrap_or(Term::ABSENT));
        self.graph.except(cards, vacated)
    }

    pub(super) fn open_cards(&mut self) -> Term {
        let hidden = self.graph.held(HIDDEN);
        self.graph.except(Term::OCCUPIED, hidden)
    }

    pub(super) fn set(&mut self, set: &Set) -> Term {
        if self.gives_up() {
            return Term::NOWHERE;
        }
        match set {
            Set::Fixed(squares) => self.graph.fixed(*squares),
            Set::Seated(squares) => self.graph.fixed(squares[self.scope.seat.index()]),
            Set::Cards => self.standing(Term::OCCUPIED),
            Set::Empty => {
                let vacated = self.graph.bit(self.scope.vacated.unwrap_or(Term::ABSENT));
                self.graph.or(Term::EMPTY, vacated)
            }
            Set::Open => {
                let open = self.open_cards();
                self.standing(open)
            }
            Set::Hidden => {
                let hidden = self.graph.held(HIDDEN);
                self.standing(hidden)
            }
            Set::Owned(whose) => {
                let setup = &self.rules.setup;
                let owners = setup.seats_of(*whose, self.scope.seat) & setup.teams.everyone();
                let owned = Seat::among(owners).fold(Term::NOWHERE, |all, seat| {
                    let more = self.graph.held(OWNED + Reg::from(seat.0));
                    self.graph.or(all, more)
                });
                self.standing(owned)
            }
            Set::Spot(spot) => {
                let square = self.spot(spot);
                self.graph.bit(square)
            }
            Set::Hopped => self.graph.bit(self.scope.hand.hopped),
            Set::And(pair) => self.joined(Code::And, pair),
            Set::Or(pair) => self.joined(Code::Or, pair),
            Set::Except(pair) => self.joined(Code::Except, pair),
            Set::If(choice) => self.branch(choice, Self::set),
            Set::Filter(each) => {
                let domain = self.set(&each.domain);
                self.looped(Fold::Keep, each, domain, Self::condition)
            }
            Set::Reach(travel, from) => {
                let from = self.set(from);
                self.over(Fold::Union, from, |this, from| this.travel(travel, from))
            }
            Set::Members(combos) => self.members(combos, false),
            Set::Indexed(indices) => {
                let indices = self.list(indices);
                self.over(Fold::Union, indices, |this, index| {
                    let square = this.graph.op(Code::OnBoard, &[index]);
                    this.graph.bit(square)
                })
            }
        }
    }

    fn joined(&mut self, code: Code, pair: &[Set; 2]) -> Term {
        let pair = pair.each_ref().map(|set| self.set(set));
        self.graph.op(code, &pair)
    }

    /// The cards on some squares.
    pub(super) fn cards(&mut self, set: &Set) -> Term {
        let set = self.set(set);
        self.graph.and(set, Term::OCCUPIED)
    }
}
