//! Follows a rule's action: the card, its way, and where it lands.

use std::ops::ControlFlow::Continue;

use super::obstacles::{Hearing, Stage, Step, stop};
use super::reasons::{Part, Reason};
use super::things::{Few, Seen};
use crate::diagnostic::Span;
use crate::engine::eval::Combinations;
use crate::engine::moves::{Move, Numeral, Underway};
use crate::engine::notation::text;
use crate::model::Square;
use crate::rules::ir::*;

impl Hearing<'_> {
    /// Leaves the move under way, and gives the combination that it picks.
    pub fn action(&mut self) -> Step<Combinations> {
        let rule = self.rule;
        let wish = self.wish;
        let mut mv = Move::plain(0);
        self.eval.underway = Underway {
            rule: Some(self.index),
            ..Underway::default()
        };
        match (&rule.action, wish.squares.as_slice(), wish.number) {
            (
                Action::Go {
                    cards,
                    travel,
                    landing,
                },
                &[from, ref to @ ..],
                _,
            ) => {
                mv = Move {
                    from: Some(from),
                    to: to.first().copied(),
                    ..mv
                };
                self.go(cards, travel, landing, from, mv.to)?;
            }
            (
                Action::Put {
                    supply,
                    chosen,
                    squares,
                    ..
                },
                &[to],
                number,
            ) if *chosen == number.is_some() => {
                mv = self.put(supply, squares, to, number)?;
            }
            (Action::Flip { cards, down }, &[square], None) => {
                mv.to = Some(square);
                let kind = if *down { &Set::Open } else { &Set::Hidden };
                self.require(Stage::Card, cards, Some(kind), square, Part::Turned)?;
            }
            (Action::PickSquare(squares), &[square], None) => {
                mv.to = Some(square);
                self.require(Stage::Card, squares, None, square, Part::Picked)?;
            }
            (Action::PickNumber(list), [], Some(number)) => {
                let is_listed = self
                    .eval
                    .known(|eval| eval.list(&list.value).contains(&number));
                mv.number = self.supplied(number, is_listed, &list.span)?;
            }
            (Action::PickCombination(combos), [_, ..], None) => return self.combination(combos),
            (Action::Pass | Action::Nothing, [], None) => {}
            _ => return self.miswritten(),
        }
        if text(self.eval.rules, Some(self.index), mv, &[]) != wish.text {
            return self.miswritten();
        }
        self.take_in_hand(mv);
        Continue(Combinations::new())
    }

    fn take_in_hand(&mut self, mv: Move) {
        let index = self.index;
        let mut underway = self.eval.underway;
        let is_known = self.eval.known(|eval| {
            eval.take_in_hand(index, mv);
            underway = eval.underway;
        });
        if is_known.is_none() {
            self.note_doubt(&self.rule.span);
            if matches!(self.rule.action, Action::Put { .. }) {
                underway.card = Numeral {
                    number: 0,
                    secret: true,
                    watchers: 0,
                };
            }
        }
        self.eval.underway = underway;
    }

    fn go(
        &mut self,
        cards: &Quoted<Set>,
        travel: &Quoted<Travel>,
        landing: &Landing,
        from: Square,
        to: Option<Square>,
    ) -> Step {
        let layout = &self.eval.state.layout;
        self.require(Stage::Card, cards, Some(&Set::Cards), from, Part::Moved)?;
        self.eval.underway = Underway::holding(self.index, layout, from);
        let arrives = self
            .eval
            .known(|eval| eval.travel(&travel.value, from))
            .map(|reach| match landing {
                Landing::On(..) => to.is_some_and(|to| reach.squares.contains(to)),
                Landing::Off { any_edge: true } => reach.any_edge,
                Landing::Off { any_edge: false } => reach.far_edge,
            });
        if self.fails(arrives, &travel.span) {
            let reason = self.eval.no_way(&self.rule.name, travel, landing, from, to);
            return stop(
                if matches!(reason, Reason::NothingToHop { .. }) {
                    Stage::Landing
                } else {
                    Stage::Travel
                },
                reason,
            );
        }
        let (Landing::On(arrival, squares), Some(to)) = (landing, to) else {
            return Continue(());
        };
        // A step to an empty square is hardly an attempt to capture.
        let is_meant = *arrival == Arrival::To || layout.occupied.contains(to);
        let stage = if is_meant {
            Stage::Landing
        } else {
            Stage::Travel
        };
        let kind = if *arrival == Arrival::To {
            &Set::Empty
        } else {
            &Set::Cards
        };
        self.require(stage, squares, Some(kind), to, Part::from(*arrival))
    }

    fn put(
        &mut self,
        supply: &Quoted<Supply>,
        squares: &Quoted<Set>,
        to: Square,
        number: Option<i64>,
    ) -> Step<Move> {
        let mut mv = Move::plain(0);
        if let Some(number) = number {
            let is_there = self.eval.known(|eval| {
                eval.choosable(&supply.value, &supply.span)
                    .contains(&number)
            });
            mv.number = self.supplied(number, is_there, &supply.span)?;
        }
        self.take_in_hand(mv);
        if self.eval.underway.card.number == NO_NUMBER {
            return self.not_supplied(None, &supply.span);
        }
        self.require(Stage::Landing, squares, Some(&Set::Empty), to, Part::Laid)?;
        Continue(Move { to: Some(to), ..mv })
    }

    fn supplied(&mut self, number: i64, is_there: Option<bool>, place: &Span) -> Step<i16> {
        match i16::try_from(number) {
            Ok(number @ 0..) if !self.fails(is_there, place) => Continue(number),
            _ => self.not_supplied(Some(number), place),
        }
    }

    fn not_supplied<T>(&mut self, number: Option<i64>, place: &Span) -> Step<T> {
        let rules = self.eval.rules;
        let number = number.map(|number| rules.named(self.rule.sense, number));
        if let Some(number) = number.clone().filter(|_| self.index >= rules.own_moves()) {
            let place = place.clone();
            return stop(Stage::Card, Reason::NoneToArrange { number, place });
        }
        stop(
            Stage::Card,
            Reason::NotInSupply {
                rule: self.name(),
                number,
                numbers: self.eval.offer(place),
                place: place.clone(),
            },
        )
    }

    fn combination(&mut self, combos: &Quoted<Combos>) -> Step<Combinations> {
        let rules = self.eval.rules;
        let Some(picks) = self
            .eval
            .known(|eval| eval.picks(&combos.value, Move::plain(0)))
        else {
            // Without the combination, the conditions cannot be asked.
            let reason = Reason::Secret {
                rule: self.name(),
                attempt: self.attempt(),
                place: combos.span.clone(),
            };
            return stop(Stage::Condition, reason);
        };
        let is_wished = |(mv, picked): &(Move, Combinations)| {
            text(rules, Some(self.index), *mv, picked) == self.wish.text
        };
        if let Some((_, picked)) = picks.into_iter().find(is_wished) {
            return Continue(picked);
        }
        let &[first, .., last] = self.wish.squares.as_slice() else {
            return self.miswritten();
        };
        let board = &rules.setup.board;
        let layout = &self.eval.state.layout;
        let squares = board
            .line(first, last)
            .unwrap_or_else(|| self.wish.squares.iter().copied().collect());
        let rule = self.name();
        let place = combos.span.clone();
        let wanted = self.eval.part(&place);
        let reversed = first > last;
        let reason = match (squares - layout.occupied).first() {
            Some(gap) => Reason::GapInCombination {
                rule,
                wanted,
                square: board.name(gap),
                reversed,
                place,
            },
            None => {
                let cards = Few::told(squares.into_iter().collect(), |&square| {
                    Seen::numbered(rules, layout, square)
                });
                Reason::NoCombination {
                    rule,
                    wanted,
                    cards,
                    reversed,
                    place,
                }
            }
        };
        stop(Stage::Card, reason)
    }

    fn miswritten<T>(&self) -> Step<T> {
        let (number, squares) = match self.rule.action {
            Action::Go { .. } => {
                return stop(Stage::Card, Reason::WrittenBySquares { rule: self.name() });
            }
            Action::Put { chosen, .. } => (chosen, 1),
            Action::Flip { .. } | Action::PickSquare(_) => (false, 1),
            Action::PickNumber(_) => (true, 0),
            Action::PickCombination(_) => (false, 2),
            Action::Pass | Action::Nothing => (false, 0),
        };
        stop(
            Stage::Card,
            Reason::WrittenOtherwise {
                rule: self.name(),
                number,
                squares,
                place: self.rule.span.clone(),
            },
        )
    }
}
