//! Numbers and lists of them.

use super::Lowering;
use crate::engine::eval::counter_index;
use crate::engine::fast::program::{Code, HIDDEN, PileUse, View, Viewer, entry};
use crate::engine::fast::terms::{Fold, Term};
use crate::model::Seat;
use crate::rules::ir::*;

impl Lowering<'_> {
    pub(super) fn number(&mut self, number: &Num) -> Term {
        if self.gives_up() {
            return Term::ZERO;
        }
        let seat = self.scope.seat;
        let hand = &self.scope.hand;
        let is_blind = usize::from(self.scope.blind.is_some());
        match number {
            Num::Const(number) => self.graph.number(*number),
            Num::Bound(slot) => self.slot(*slot),
            Num::Named(choice) => self.graph.op_with(Code::Named, *choice as u32, &[]),
            Num::At(Spot::Card) => hand.card[is_blind],
            Num::At(Spot::Target) => hand.target_card[is_blind],
            Num::At(spot) => {
                let square = self.spot(spot);
                let number = self.number_at(square, is_blind == 1);
                match (spot, self.scope.vacated) {
                    (Spot::Bound(_), Some(vacated)) => {
                        let has_left = self.graph.equal(square, vacated);
                        self.graph.choose(has_left, Term::ABSENT, number)
                    }
                    _ => number,
                }
            }
            Num::Coordinate(Coordinate::Index, spot) => self.spot(spot),
            Num::Coordinate(coordinate, spot) => {
                let square = self.spot(spot);
                let setup = &self.rules.setup;
                (self.graph).by_square(square, NO_NUMBER, |at| {
                    setup.coordinate(*coordinate, seat, at)
                })
            }
            Num::Fact(fact) => self.fact(*fact),
            Num::Stored(store) => self.stored(*store, seat),
            Num::For(whose, number) => {
                let seats = self.seats(*whose).into_iter();
                seats.fold(Term::ZERO, |sum, (seat, counts)| {
                    let more = self.asking(seat, |this| this.number(number));
                    let more = self.graph.choose(counts, more, Term::ZERO);
                    self.graph.op(Code::Add, &[sum, more])
                })
            }
            Num::Count(set) => {
                let set = self.set(set);
                self.graph.op(Code::Count, &[set])
            }
            Num::Matches(combos) => {
                let found = self.combinations(combos);
                self.graph.op(Code::Matches, &[found])
            }
            Num::Reduce(how, list) => self.reduced(*how, list),
            Num::Arithmetic(operator, pair, _) => {
                let code = match operator {
                    Arithmetic::Add => Code::Add,
                    Arithmetic::Subtract => Code::Subtract,
                    Arithmetic::Multiply => Code::Multiply,
                    Arithmetic::Divide => Code::Divide,
                    Arithmetic::Modulo => Code::Modulo,
                };
                let pair = self.pair(pair);
                self.graph.op(code, &pair)
            }
            Num::Formula(formula, pair, _) => {
                let formula = entry(&mut self.graph.program.formulas, *formula);
                let pair = self.pair(pair);
                self.graph.op_with(Code::Formula, formula, &pair)
            }
            Num::If(choice) => self.branch(choice, Self::number),
            Num::Sum(each) => {
                let domain = self.domain_of(each, Self::domain);
                self.looped(Fold::Sum, each, domain, Self::number)
            }
            Num::Hook(call) => self.hook(call, false),
        }
    }

    pub(super) fn pair(&mut self, pair: &[Num; 2]) -> [Term; 2] {
        pair.each_ref().map(|number| self.number(number))
    }

    pub(super) fn number_at(&mut self, square: Term, is_blind: bool) -> Term {
        let number = self.graph.op(Code::At, &[square]);
        let may_be_secret = is_blind && self.scope.open_square != Some(square);
        let hidden = if may_be_secret {
            self.graph.held(HIDDEN)
        } else {
            Term::NOWHERE
        };
        let is_secret = self.graph.has(hidden, square);
        self.graph.choose(is_secret, Term::ABSENT, number)
    }

    fn fact(&mut self, fact: Fact) -> Term {
        let code = match fact {
            Fact::Seat => return self.graph.number(1 + i64::from(self.scope.seat.0)),
            Fact::QuietTurns => Code::QuietTurns,
            Fact::TurnNumber => Code::TurnNumber,
            Fact::Repetitions => Code::Repetitions,
            Fact::PlayersLeft => Code::PlayersLeft,
        };
        self.graph.op(code, &[])
    }

    /// Where a seat's score or counter is kept: the instructions that read and set it, and their
    /// `extra`.
    pub(super) fn storage(&self, store: Store, seat: Seat) -> (Code, Code, u32) {
        match store {
            Store::Score => (Code::Score, Code::SetScore, seat.0.into()),
            Store::Counter(counter) => {
                let index = counter_index(self.rules, counter, seat);
                (Code::Counter, Code::SetCounter, index as u32)
            }
        }
    }

    pub(super) fn stored(&mut self, store: Store, seat: Seat) -> Term {
        let (code, _, index) = self.storage(store, seat);
        self.graph.op_with(code, index, &[])
    }

    fn reduced(&mut self, how: Reduce, list: &List) -> Term {
        let list = match list {
            List::Values(combos) => {
                let found = self.combinations(combos);
                self.graph.op_with(Code::Values, 1, &[found])
            }
            List::Pile(pile) if how == Reduce::Count => {
                let pile = self.pile(*pile, false);
                self.graph.op_with(Code::Pile, pile, &[])
            }
            list => self.list(list),
        };
        let code = match how {
            Reduce::Count => Code::Length,
            Reduce::Total => Code::Total,
            Reduce::Highest => Code::Highest,
            Reduce::Lowest => Code::Lowest,
        };
        self.graph.op(code, &[list])
    }

    pub(super) fn list(&mut self, list: &List) -> Term {
        if self.gives_up() {
            return Term::NO_NUMBERS;
        }
        match list {
            List::Const(numbers) => self.graph.numbers(numbers),
            List::One(number) => {
                let number = self.number(number);
                self.graph.op(Code::One, &[number])
            }
            List::Range(pair, _) => {
                let pair = self.pair(pair);
                self.graph.op(Code::Range, &pair)
            }
            List::Digits(number) => {
                let number = self.number(number);
                self.graph.op(Code::Digits, &[number])
            }
            List::Numbers(set) => {
                let set = self.set(set);
                let cards = self.standing(Term::OCCUPIED);
                let cards = self.graph.and(set, cards);
                if self.scope.blind.is_some() && self.graph.program.has_hidden {
                    return self.over(Fold::Map, cards, |this, square| {
                        this.number_at(square, true)
                    });
                }
                self.graph.op(Code::NumbersOn, &[cards])
            }
            List::Values(combos) => {
                let found = self.combinations(combos);
                self.graph.op(Code::Values, &[found])
            }
            List::Pile(pile) if self.scope.blind.is_none() => {
                let pile = self.pile(*pile, false);
                self.graph.op_with(Code::Pile, pile, &[])
            }
            List::Pile(pile) | List::Top(pile) => {
                let pile = self.pile(*pile, false);
                self.seen(Some(pile), matches!(list, List::Top(_)), Viewer::Rules)
            }
            List::Removed => self.seen(None, false, Viewer::Rules),
            List::Join(lists, _) => lists.iter().fold(Term::NO_NUMBERS, |all, list| {
                let more = self.list(list);
                self.graph.op(Code::Join, &[all, more])
            }),
            List::Distinct(list) => {
                let list = self.list(list);
                self.graph.op(Code::Distinct, &[list])
            }
            List::Filter(each) => {
                let domain = self.domain_of(each, Self::list);
                self.looped(Fold::Keep, each, domain, Self::condition)
            }
            List::BySeat(lists) => self.list(&lists[self.scope.seat.index()]),
            List::For(whose, list) => {
                let seats = self.seats(*whose).into_iter();
                seats.fold(Term::NO_NUMBERS, |all, (seat, counts)| {
                    let more = self.asking(seat, |this| this.list(list));
                    let more = self.graph.choose(counts, more, Term::NO_NUMBERS);
                    self.graph.op(Code::Join, &[all, more])
                })
            }
            List::If(choice) => self.branch(choice, Self::list),
            List::Trail(along, from) => {
                let from = self.set(from);
                self.along(Code::Trail, along, from)
            }
        }
    }

    /// Cards off the board, as the seat that the scope is blind for sees them, or else `viewer`.
    pub(super) fn seen(&mut self, pile: Option<u32>, is_top: bool, viewer: Viewer) -> Term {
        let view = View {
            pile,
            is_top,
            viewer: self.scope.blind.map_or(viewer, Viewer::Seat),
        };
        let view = entry(&mut self.graph.program.views, view);
        self.graph.op_with(Code::Seen, view, &[])
    }

    /// With `is_one`, the pile that a card is taken from or added to.
    pub(super) fn pile(&mut self, pile: PileRef, is_one: bool) -> u32 {
        let seat = self.scope.seat;
        let meant = self.rules.setup.seats_of(pile.whose, seat);
        let is_shared = !self.rules.piles()[pile.pile].for_each_player;
        let keepers = match (pile.whose, is_one) {
            (Whose::Mine | Whose::Seat(_), _) | (_, true) if is_shared => Some(1),
            (Whose::Team, true) => Some(seat.bit()),
            (Whose::Enemy | Whose::Ally, true) => {
                Some(meant).filter(|meant| meant.count_ones() == 1)
            }
            (Whose::Enemy, false) => Some(meant).filter(|_| !self.is_anyone_ever_out()),
            _ => Some(meant),
        };
        // Uses that mean the same cards are one.
        let is_plain = keepers.is_some();
        let pile = PileUse {
            pile: PileRef {
                whose: if is_plain { Whose::Mine } else { pile.whose },
                ..pile
            },
            seat: if is_plain { Seat::default() } else { seat },
            is_one: is_one && !is_plain,
            keepers,
        };
        entry(&mut self.graph.program.piles, pile)
    }
}
