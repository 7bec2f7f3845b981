//! What each player may know of a position.

use super::state::Place;
use super::{Game, State};
use crate::limits::PLAYERS;
use crate::model::{Chance, Seat};
use crate::rules::COLLECTED;

pub(crate) struct PileView {
    pub name: String,
    pub owner: Option<Seat>,
    pub size: usize,
    /// From the bottom; `None` if the viewer may not see them all.
    pub cards: Option<Vec<u16>>,
}

/// A counter or a die.
pub(crate) struct CounterView {
    pub name: String,
    pub owner: Option<Seat>,
    pub value: i64,
}

impl Game {
    fn owners(&self, for_each_player: bool) -> Vec<Option<Seat>> {
        if for_each_player { self.rules().setup.seats().map(Some).collect() } else { vec![None] }
    }

    /// Every pile that the game uses. Without a viewer, only what everyone sees is shown.
    pub(crate) fn piles(&self, state: &State, viewer: Option<Seat>) -> Vec<PileView> {
        let mut views = Vec::new();
        for (index, pile) in self.rules().piles().iter().enumerate() {
            let is_idle = pile.name == COLLECTED && state.piles.iter().all(|held| usize::from(held.pile.pile) != index);
            for owner in self.owners(pile.for_each_player).into_iter().filter(|_| !is_idle) {
                let cards = || state.pile(Place { pile: index as u16, seat: owner.unwrap_or_default() });
                let seen = cards().map(|held| held.is_seen(self.rules(), viewer).then_some(held.number)).collect();
                views.push(PileView { name: pile.name.clone(), owner, size: cards().count(), cards: seen });
            }
        }
        views
    }

    pub(crate) fn counters(&self, state: &State) -> Vec<CounterView> {
        let views = self.rules().counters().iter().enumerate().flat_map(|(index, counter)| {
            self.owners(counter.for_each_player).into_iter().map(move |owner| CounterView {
                name: counter.name.clone(),
                owner,
                value: state.counters[index * PLAYERS + owner.unwrap_or_default().index()],
            })
        });
        views.collect()
    }

    /// A state that `viewer` cannot tell from this one: the unseen cards are dealt anew, and chance is
    /// seeded anew. The viewer is taken to know which cards are unseen, but not where each lies.
    pub(crate) fn guess(&self, state: &State, viewer: Seat, chance: &mut Chance) -> State {
        let mut guess = state.clone();
        guess.chance = Chance::new(chance.next());
        let State { layout, piles, memory, .. } = &mut guess;
        let has_unseen_piles = piles.iter().any(|held| !held.is_seen(self.rules(), Some(viewer)));
        // A card's back shows its owner, but a card that came out of a pile could be any of that pile's.
        let suit = |square| if has_unseen_piles { None } else { state.layout.owner(square) };
        let on_board = layout.numbers.iter_mut().zip((0..=u8::MAX).map(crate::model::Square));
        let on_board = on_board
            .filter(|&(_, square)| state.layout.face_down.contains(square))
            .map(|(number, square)| (suit(square), number));
        let in_piles = piles
            .iter_mut()
            .filter(|held| !held.is_seen(self.rules(), Some(viewer)))
            .map(|held| (None, &mut held.number));
        let mut unseen: Vec<(Option<Seat>, &mut u16)> = on_board.chain(in_piles).collect();
        unseen.sort_by_key(|(suit, _)| *suit);
        for cards in unseen.chunk_by_mut(|a, b| a.0 == b.0) {
            let mut numbers: Vec<u16> = cards.iter().map(|(_, number)| **number).collect();
            numbers.sort_unstable();
            chance.shuffle(&mut numbers);
            cards.iter_mut().zip(numbers).for_each(|((_, old), new)| **old = new);
        }
        memory.removed.iter_mut().filter(|(_, card)| card.face_down).for_each(|(_, card)| card.number = 0);
        guess
    }
}
