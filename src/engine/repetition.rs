//! Tells one position from another, as `repetitions` does.

use std::hash::{Hash, Hasher};

use smallvec::{SmallVec, smallvec};

use super::State;
use super::flow::Flow;
use super::mixer::{Mixer, scrambled};
use crate::limits::PLAYERS;
use crate::model::Layout;
use crate::rules::relevance::{OfPile, Relevance};

/// The board's share of a key. The shares are added, so that an edit can exchange this one.
pub(super) fn board_key(layout: &Layout, players: u8) -> u64 {
    let sets = layout.owned[..players.into()]
        .iter()
        .chain([&layout.face_down]);
    // A sum, since its terms can be worked out side by side.
    let mut key = 0_u64;
    for (index, set) in sets.enumerate() {
        for (limb, word) in set.0.into_iter().enumerate().filter(|&(_, word)| word != 0) {
            key = key.wrapping_add(scrambled(word ^ Mixer::of(4 * index + limb)));
        }
    }
    for square in layout.occupied {
        let card = u64::from(square.0) << 16 | u64::from(layout.numbers[square.index()]);
        key = key.wrapping_add(scrambled(card));
    }
    key
}

impl State {
    /// The key of the position from which `flow` starts a turn. It leaves out who is still in,
    /// since the positions are forgotten whenever that changes.
    pub(super) fn position_key(&self, flow: &Flow, relevance: &Relevance) -> u64 {
        let mut hasher = Mixer::default();
        (
            flow.to_move,
            flow.opener,
            flow.last_card.filter(|_| relevance.last_card),
        )
            .hash(&mut hasher);
        let counters = relevance
            .counters
            .iter()
            .flat_map(|index| &self.counters[index * PLAYERS..][..flow.players.into()]);
        self.scores()
            .iter()
            .chain(counters)
            .for_each(|&value| hasher.write_u64(value as u64));
        hasher.write_u64(self.piles_key(&relevance.piles));
        hasher
            .finish()
            .wrapping_add(board_key(&self.layout, flow.players))
    }

    fn piles_key(&self, relevance: &[OfPile]) -> u64 {
        if self.piles.is_empty() {
            return 0;
        }
        let mut heights: SmallVec<[u16; 16 * PLAYERS]> = smallvec![0; relevance.len() * PLAYERS];
        self.piles.iter().fold(0, |sum, held| {
            let pile = usize::from(held.pile.pile);
            let place = pile * PLAYERS + held.pile.seat.index();
            match relevance[pile] {
                OfPile::Nothing => return sum,
                OfPile::Cards => {}
                OfPile::Order => heights[place] += 1,
            }
            let card = u64::from(held.number) << 1 | u64::from(held.unseen);
            sum.wrapping_add(scrambled(
                (place as u64) << 40 | u64::from(heights[place]) << 20 | card,
            ))
        })
    }
}
