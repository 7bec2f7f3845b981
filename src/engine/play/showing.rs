//! Lets some players see cards that stay hidden from the rest.

use super::Play;
use super::events::Event;
use super::report::Disclosure;
use crate::engine::state::{Held, Place};
use crate::limits::NUMBERS_TOLD;
use crate::model::{Card, Seat};
use crate::rules::ir::{Onlookers, Set, Shown, Whose};

impl Play<'_> {
    pub(super) fn show(&mut self, shown: &Shown, to: Onlookers) {
        let (pile, most, number) = match shown {
            Shown::Cards(cards) => return self.show_cards(cards, to),
            Shown::Pile(pile) => (*pile, usize::MAX, None),
            Shown::Top(pile) => (*pile, 1, None),
            Shown::Held(number, pile) => (*pile, 1, Some(number)),
        };
        let wanted = number.map(|number| self.eval().number(number));
        let is_wanted = |held: &Held| wanted.is_none_or(|wanted| wanted == i64::from(held.number));
        let seats = match pile.whose {
            Whose::Mine | Whose::Seat(_) => self.eval().place(pile).seat.bit(),
            several => Seat::bits(self.eval().seats(several)),
        };
        for seat in Seat::among(seats) {
            let place = Place {
                pile: pile.pile as u16,
                seat,
            };
            if self.show_held(place, to, most, is_wanted) {
                self.disclose(Disclosure::Shown, |chosen| {
                    number.is_some_and(|number| chosen.is(number))
                });
            }
        }
    }

    fn onlookers(&self, to: Onlookers, owner: Option<Seat>) -> u16 {
        let setup = &self.rules.setup;
        setup.teams.everyone()
            & match to {
                Onlookers::Players(whose) => setup.seats_of(whose, self.seat),
                Onlookers::Owner => owner.map_or(0, Seat::bit),
                Onlookers::Everyone => u16::MAX,
            }
    }

    fn show_cards(&mut self, cards: &Set, to: Onlookers) {
        let cards = self.cards(cards) & self.state.layout.face_down;
        let mut all = 0;
        for square in cards {
            let onlookers = self.onlookers(to, self.state.layout.owner(square));
            all |= onlookers;
            self.change(square.into(), |card| Card {
                watchers: card.watchers | onlookers,
                ..card
            });
        }
        if all != 0 {
            self.touch(cards);
            self.tell(cards.len(), |play| Event::Shown {
                seat: play.seat,
                cards: play.group(cards).cards,
                to: Seat::among(all).collect(),
            });
        }
    }

    /// Shows the topmost of the wanted cards. True if everyone now sees them.
    fn show_held(
        &mut self,
        place: Place,
        to: Onlookers,
        most: usize,
        is_wanted: impl Fn(&Held) -> bool,
    ) -> bool {
        let rules = self.rules;
        let has_owner = rules.piles()[usize::from(place.pile)].for_each_player;
        let onlookers = self.onlookers(to, has_owner.then_some(place.seat));
        self.context.spend(self.state.piles.len() / 8);
        let cards = self.state.piles.iter_mut().rev();
        let mut shown = Vec::new();
        for held in cards
            .filter(|held| held.pile == place && is_wanted(held))
            .take(most)
        {
            held.watchers |= onlookers;
            shown.push(*held);
        }
        if shown.is_empty() || onlookers == 0 {
            return false;
        }
        let is_public = shown.iter().all(|held| held.is_seen(rules, None));
        let are_told = is_public && shown.len() <= NUMBERS_TOLD;
        self.tell(shown.len().min(NUMBERS_TOLD), |play| Event::ShownFromPile {
            seat: play.seat,
            pile: play.pile_name(place),
            count: shown.len(),
            numbers: shown
                .iter()
                .rev()
                .filter(|_| are_told)
                .map(|held| rules.labels.card(held.number))
                .collect(),
            to: Seat::among(onlookers).collect(),
        });
        is_public
    }
}
