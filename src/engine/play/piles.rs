//! The effects that change piles.

use smallvec::SmallVec;

use super::Play;
use super::events::Event;
use super::faults::EffectFault;
use super::report::Disclosure;
use crate::diagnostic::{Diagnostic, Span};
use crate::engine::eval::Numbers;
use crate::engine::state::{Aside, Gone, Held, Place};
use crate::limits::{LIST, NUMBERS_TOLD};
use crate::model::Named;
use crate::rules::ir::*;

type Cards = SmallVec<[Held; 16]>;

impl Play<'_> {
    pub fn hold(&mut self, held: Held) {
        if self.state.piles.len() == LIST {
            return self
                .context
                .fail(Diagnostic::limit(EffectFault::CardsInPiles, LIST));
        }
        self.state.piles.push(held);
    }

    /// Takes the top card of a pile, or the topmost one with a given number.
    pub(super) fn take_from(&mut self, place: Place, number: Option<i64>) -> Option<Held> {
        let piles = &mut self.state.piles;
        let index = piles.iter().rposition(|held| {
            held.pile == place && number.is_none_or(|number| number == i64::from(held.number))
        });
        self.context
            .spend(1 + (piles.len() - index.unwrap_or(0)) / 16);
        let held = piles.remove(index?);
        Some(self.as_last_seen(held))
    }

    pub(super) fn shuffle_pile(&mut self, place: Place) {
        let piles = &mut self.state.piles[..];
        let mut places = SmallVec::<[usize; 64]>::new();
        for (index, held) in piles.iter_mut().enumerate() {
            if held.pile == place {
                (held.watchers, held.recalled_by) = (0, Aside(0));
                places.push(index);
            }
        }
        self.context.spend(piles.len());
        let places = &places[..];
        (self.state.chance).shuffle_by(places.len(), |a, b| piles.swap(places[a], places[b]));
    }

    pub(super) fn stock(&mut self, supply: &Supply, into: PileRef, shuffled: bool, span: &Span) {
        let pile = self.eval().place(into);
        match supply {
            Supply::Same(number) => {
                let number = self.eval().number(number);
                self.add_new(supply, Numbers::from_slice(&[number]), pile, shuffled, span);
            }
            Supply::List(list) => {
                let numbers = self.eval().list(list);
                self.add_new(supply, numbers, pile, shuffled, span);
            }
            Supply::Pile(from) => {
                let from = self.eval().place(*from);
                let moved: Cards = self
                    .state
                    .piles
                    .extract_if(.., |held| held.pile == from)
                    .collect();
                self.context.spend(self.state.piles.len() / 8 + moved.len());
                if from != pile {
                    self.tell_transfer(&moved, from, pile, shuffled);
                }
                moved
                    .into_iter()
                    .for_each(|held| self.hold(self.as_last_seen(held).moved_to(pile)));
            }
        }
        if shuffled {
            self.shuffle_pile(pile);
            self.tell(0, |play| Event::Shuffled {
                seat: play.seat,
                pile: play.pile_name(pile),
            });
        }
    }

    fn add_new(
        &mut self,
        supply: &Supply,
        numbers: Numbers,
        pile: Place,
        shuffled: bool,
        span: &Span,
    ) {
        let before = self.state.piles.len();
        for number in numbers {
            if let Some(number) = self.eval().card_number(number, span) {
                self.hold(Held {
                    pile,
                    number,
                    unseen: false,
                    watchers: 0,
                    recalled_by: Aside(0),
                });
            }
        }
        let count = self.state.piles.len() - before;
        if self.narrator.is_some() && count > 0 {
            let numbers = self.numbers_told(&self.state.piles[before..], pile, shuffled);
            self.disclose(Disclosure::Shown, |chosen| {
                !numbers.is_empty() && chosen.is_all_of(supply)
            });
            self.tell(numbers.len(), |play| Event::Added {
                seat: play.seat,
                pile: play.pile_name(pile),
                count,
                numbers,
            });
        }
    }

    pub(super) fn discard(&mut self, number: &Num, from: PileRef) {
        let wanted = self.eval().number(number);
        let from = self.eval().place(from);
        let Some(mut held) = self.take_from(from, Some(wanted)) else {
            return;
        };
        self.note_choice(&mut held, 0);
        let shown = held.is_seen(self.rules, None).then_some(held.number);
        if shown.is_none() {
            self.remember_gone(Gone {
                number: held.number,
                owner: None,
                seen_by: held.seers(self.rules),
                recalled_by: held.recalled_by,
            });
        }
        self.disclose(Disclosure::Shown, |chosen| {
            shown.is_some() && chosen.is(number)
        });
        self.tell(1, |play| Event::Discarded {
            seat: play.seat,
            pile: play.pile_name(from),
            number: shown.map(|number| play.rules.labels.card(number)),
        });
    }

    pub(super) fn draw(&mut self, count: &Num, from: PileRef, into: PileRef, refill: bool) {
        let count = self.eval().number(count);
        let from = self.eval().place(from);
        let into = self.eval().place(into);
        let missing = count.saturating_sub(if refill {
            self.state.pile(into).count() as i64
        } else {
            0
        });
        self.context.spend(self.state.piles.len() / 8);
        let cards: Cards = (0..missing)
            .map_while(|_| self.take_from(from, None))
            .collect();
        self.tell_transfer(&cards, from, into, false);
        cards
            .into_iter()
            .for_each(|held| self.hold(held.moved_to(into)));
    }

    pub(super) fn give(&mut self, number: &Num, from: PileRef, to: PileRef) {
        let wanted = self.eval().number(number);
        let from = self.eval().place(from);
        let to = self.eval().place(to);
        let Some(mut held) = self.take_from(from, Some(wanted)) else {
            return;
        };
        if self.is_watched {
            let seen_arriving = held.moved_to(to).seers(self.rules);
            self.note_choice(&mut held, seen_arriving);
        }
        let is_public = self.is_seen_going(held, to);
        self.disclose(Disclosure::Shown, |chosen| is_public && chosen.is(number));
        self.tell_transfer(&[held], from, to, false);
        self.hold(held.moved_to(to));
    }

    fn is_seen_going(&self, held: Held, to: Place) -> bool {
        held.is_seen(self.rules, None) || held.moved_to(to).is_seen(self.rules, None)
    }

    /// The numbers of cards that go into a pile, if everyone sees them all and they are not too
    /// many.
    /// If a shuffle follows, nobody sees in what order the cards lay.
    fn numbers_told(&self, cards: &[Held], to: Place, shuffled: bool) -> Vec<Named> {
        let are_told =
            cards.len() <= NUMBERS_TOLD && cards.iter().all(|&held| self.is_seen_going(held, to));
        let mut numbers: Vec<u16> = cards
            .iter()
            .filter(|_| are_told)
            .map(|held| held.number)
            .collect();
        if shuffled {
            numbers.sort_unstable();
        }
        let named = |number| self.rules.labels.card(number);
        numbers.into_iter().map(named).collect()
    }

    fn tell_transfer(&mut self, cards: &[Held], from: Place, to: Place, shuffled: bool) {
        if self.narrator.is_none() || cards.is_empty() {
            return;
        }
        let numbers = self.numbers_told(cards, to, shuffled);
        self.tell(numbers.len(), |play| Event::Transferred {
            seat: play.seat,
            from: play.pile_name(from),
            to: play.pile_name(to),
            count: cards.len(),
            numbers,
        });
    }
}
