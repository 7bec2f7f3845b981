//! Guesses at what a player cannot see.

use super::{Game, State};
use crate::model::{Chance, Seat};

impl Game {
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
