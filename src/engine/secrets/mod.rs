//! Guesses at what a player cannot see.

#[cfg(test)]
mod tests;

use super::moves::Numeral;
use super::state::Held;
use super::{Game, Move, State};
use crate::model::{Chance, Seat, Square};
use crate::rules::UNLAID;
use crate::rules::ir::NO_NUMBER;

impl Game {
    /// A state that `viewer` cannot tell from this one: the unseen cards are dealt anew, and chance
    /// is seeded anew. The viewer is taken to know which cards came into the game, but not where
    /// each is now, nor which of them have left unseen, nor which numbers a player chose for new
    /// ones.
    pub(crate) fn guess(&self, state: &State, viewer: Seat, chance: &mut Chance) -> State {
        self.guess_keeping(state, viewer, 0, chance)
    }

    /// The same for a bot, which also knows the cards that it saw earlier and could follow since.
    pub(crate) fn guess_from_memory(
        &self,
        state: &State,
        viewer: Seat,
        chance: &mut Chance,
    ) -> State {
        self.guess_keeping(state, viewer, viewer.bit(), chance)
    }

    /// The cards that the seats of `recalling` recall stay as they are.
    fn guess_keeping(
        &self,
        state: &State,
        viewer: Seat,
        recalling: u16,
        chance: &mut Chance,
    ) -> State {
        let mut guess = state.clone();
        guess.chance = Chance::new(chance.next());
        self.deal_unseen_cards_anew(&mut guess, viewer, recalling, chance);
        self.forget_secret_past(&mut guess, viewer);
        if self.rules().timing.seals {
            self.guess_sealed_moves(&mut guess, viewer, chance);
        }
        guess
    }

    /// Draws a move for each other seat that has sealed one. If the viewer is about to choose, it
    /// does so for the later seats too, so that no guess has them answer the viewer's move.
    fn guess_sealed_moves(&self, guess: &mut State, viewer: Seat, chance: &mut Chance) {
        let rules = self.rules();
        let flow = guess.flow;
        let offers = rules.phases[usize::from(flow.phase)].choice.offers();
        let Some(phase) = offers
            .into_iter()
            .find_map(|offer| rules.offers[offer].at_once)
        else {
            return;
        };
        let have_sealed = Seat::bits(guess.memory.sealed.iter().map(|&(seat, _)| seat));
        let seats = if flow.to_move == viewer {
            flow.playing_bits()
        } else {
            have_sealed
        };
        guess.memory.sealed.retain(|&(seat, _)| seat == viewer);
        guess.flow.phase = phase as u16;
        for seat in Seat::among(seats & !viewer.bit()) {
            guess.flow.to_move = seat;
            let moves = self.moves(guess).unwrap_or_default();
            if !moves.is_empty() && moves != [Move::FORCED_PASS] {
                guess
                    .memory
                    .sealed
                    .push((seat, moves[chance.below(moves.len())]));
            }
        }
        guess.flow = flow;
    }

    fn deal_unseen_cards_anew(
        &self,
        guess: &mut State,
        viewer: Seat,
        recalling: u16,
        chance: &mut Chance,
    ) {
        let rules = self.rules();
        let secrecy = self.secrecy();
        let State {
            layout,
            piles,
            memory,
            ..
        } = guess;
        let is_unseen = |held: &Held| !held.is_seen(rules, Some(viewer));
        let is_unlaid = |held: &Held| rules.piles()[usize::from(held.pile.pile)].name == UNLAID;
        let has_unseen_piles = piles.iter().any(|held| is_unseen(held) && !is_unlaid(held));
        if piles.iter().any(is_unseen) {
            // How the piles lie among one another could tell which card was taken from one.
            piles.sort_by_key(|held| (held.pile.pile, held.pile.seat));
        }
        // A card's back shows its owner, but a card in a pile has none.
        let suit = |owner| {
            if secrecy.owners_keep_cards && !has_unseen_piles {
                owner
            } else {
                None
            }
        };
        let mut face_down = layout.unseen_by(viewer);
        for &(square, seats) in &memory.recalled.0 {
            if seats & recalling != 0 {
                face_down.remove(square);
            }
        }
        let suits: Vec<_> = face_down
            .into_iter()
            .map(|square| suit(layout.owner(square)))
            .collect();
        let on_board = layout.numbers.iter_mut().zip((0..=u8::MAX).map(Square));
        let on_board = on_board
            .filter(|&(_, square)| face_down.contains(square))
            .map(|(number, _)| number);
        let in_piles = piles
            .iter_mut()
            .filter(|held| is_unseen(held) && held.recalled_by.0 & recalling == 0);
        let gone = memory
            .gone_unseen
            .iter_mut()
            .filter(|gone| gone.seen_by & viewer.bit() == 0 && gone.recalled_by.0 & recalling == 0);
        let mut unseen: Vec<(Option<Seat>, &mut u16)> = suits.into_iter().zip(on_board).collect();
        unseen.extend(in_piles.map(|held| (suit(Some(held.pile.seat)), &mut held.number)));
        unseen.extend(gone.map(|gone| (suit(gone.owner), &mut gone.number)));
        unseen.sort_by_key(|(suit, _)| *suit);
        let choosable = &secrecy.choices.new_cards;
        for cards in unseen.chunk_by_mut(|a, b| a.0 == b.0) {
            let mut numbers: Vec<u16> = cards.iter().map(|(_, number)| **number).collect();
            numbers.retain(|number| choosable.binary_search(number).is_err());
            numbers.sort_unstable();
            numbers.resize_with(cards.len(), || choosable[chance.below(choosable.len())]);
            chance.shuffle(&mut numbers);
            cards
                .iter_mut()
                .zip(numbers)
                .for_each(|((_, old), new)| **old = new);
        }
    }

    fn forget_secret_past(&self, guess: &mut State, viewer: Seat) {
        let choices = &self.secrecy().choices;
        let is_own_move = guess.last_mover() == viewer;
        guess
            .memory
            .removed
            .iter_mut()
            .filter(|(_, card)| card.seen_by(Some(viewer)).number.is_none())
            .for_each(|(_, card)| card.number = 0);
        if let Some(last) = &mut guess.memory.last_move {
            let is_chosen = !is_own_move && last.rule.is_some_and(|rule| choices.afterwards[rule]);
            let blank = |card: Numeral, is_secret| {
                if is_secret {
                    Numeral {
                        number: NO_NUMBER,
                        ..card
                    }
                } else {
                    card
                }
            };
            let is_unseen = |card: Numeral| card.secret && card.watchers & viewer.bit() == 0;
            last.card = blank(last.card, is_unseen(last.card) || is_chosen);
            last.target_card = blank(last.target_card, is_unseen(last.target_card));
        }
        for (named, is_secret) in guess.flow.named.iter_mut().zip(choices.named) {
            named.take_if(|_| is_secret && !is_own_move);
        }
    }
}
