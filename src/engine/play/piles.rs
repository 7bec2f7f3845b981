//! The effects that change piles.

use smallvec::SmallVec;

use super::Play;
use crate::diagnostic::{Diagnostic, Span, counted, listed};
use crate::engine::eval::Numbers;
use crate::engine::state::{Held, Place};
use crate::limits::LIST;
use crate::rules::ir::*;

type Cards = SmallVec<[Held; 16]>;

impl Play<'_> {
    pub fn hold(&mut self, held: Held) {
        if self.state.piles.len() == LIST {
            return self.context.fail(Diagnostic::limit("cards in piles", LIST));
        }
        self.state.piles.push(held);
    }

    /// Takes the top card of a pile, or the topmost one with a given number.
    pub(super) fn take_from(&mut self, place: Place, number: Option<i64>) -> Option<Held> {
        let piles = &mut self.state.piles;
        let index = piles
            .iter()
            .rposition(|held| held.pile == place && number.is_none_or(|number| number == i64::from(held.number)));
        self.context.spend(1 + (piles.len() - index.unwrap_or(0)) / 16);
        Some(piles.remove(index?))
    }

    pub(super) fn shuffle_pile(&mut self, place: Place) {
        let mut cards: Cards = self.state.pile(place).copied().collect();
        self.context.spend(self.state.piles.len());
        self.state.chance.shuffle(&mut cards);
        self.state.piles.iter_mut().filter(|held| held.pile == place).zip(cards).for_each(|(old, new)| *old = new);
    }

    pub(super) fn stock(&mut self, supply: &Supply, into: PileRef, shuffled: bool, span: &Span) {
        let pile = self.eval().place(into);
        let numbers = match supply {
            Supply::Same(number) => Numbers::from_slice(&[self.eval().number(number)]),
            Supply::List(list) => self.eval().list(list),
            Supply::Pile(from) => {
                let from = self.eval().place(*from);
                let moved: Cards = self.state.piles.extract_if(.., |held| held.pile == from).collect();
                self.context.spend(self.state.piles.len() / 8 + moved.len());
                moved.into_iter().for_each(|held| self.hold(Held { pile, ..held }));
                Numbers::new()
            }
        };
        for number in numbers {
            if let Some(number) = self.eval().card_number(number, span) {
                self.hold(Held { pile, number, unseen: false });
            }
        }
        if shuffled {
            self.shuffle_pile(pile);
        }
        self.tell(|play| format!("{} is {}", play.pile_name(pile), if shuffled { "shuffled" } else { "added to" }));
    }

    pub(super) fn discard(&mut self, number: &Num, from: PileRef) {
        let (number, from) = (self.eval().number(number), self.eval().place(from));
        if let Some(held) = self.take_from(from, Some(number)) {
            self.tell(|play| {
                let card = if held.is_seen(play.rules, None) { number.to_string() } else { "a card".to_owned() };
                format!("{card} is removed from {}", play.pile_name(from))
            });
        }
    }

    pub(super) fn draw(&mut self, count: &Num, from: PileRef, into: PileRef, refill: bool) {
        let (count, from, into) = (self.eval().number(count), self.eval().place(from), self.eval().place(into));
        let missing = count.saturating_sub(if refill { self.state.pile(into).count() as i64 } else { 0 });
        self.context.spend(self.state.piles.len() / 8);
        let cards = (0..missing).map_while(|_| self.take_from(from, None)).collect();
        self.transfer(cards, from, into);
    }

    pub(super) fn give(&mut self, number: &Num, from: PileRef, to: PileRef) {
        let (number, from, to) = (self.eval().number(number), self.eval().place(from), self.eval().place(to));
        let cards = self.take_from(from, Some(number)).into_iter().collect();
        self.transfer(cards, from, to);
    }

    fn transfer(&mut self, cards: Cards, from: Place, to: Place) {
        if cards.is_empty() {
            return;
        }
        self.tell(|play| {
            let is_public =
                |held: &Held| held.is_seen(play.rules, None) || Held { pile: to, ..*held }.is_seen(play.rules, None);
            let what = match cards.iter().all(is_public) {
                true => listed(cards.iter().map(|held| held.number), "and"),
                false => counted(cards.len(), "card"),
            };
            let verb = if cards.len() == 1 { "goes" } else { "go" };
            format!("{what} {verb} from {} to {}", play.pile_name(from), play.pile_name(to))
        });
        cards.into_iter().for_each(|held| self.hold(Held { pile: to, ..held }));
    }

    fn pile_name(&self, place: Place) -> String {
        match &self.rules.piles()[usize::from(place.pile)] {
            Pile { for_each_player: true, name, .. } => format!("{}'s {name}", place.seat),
            Pile { name, .. } => format!("the {name}"),
        }
    }
}
