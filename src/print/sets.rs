//! The ready-made sets of cards and the marks on their backs, as `assets/sets.json` lists them.

use std::sync::LazyLock;

use serde::Deserialize;

use crate::model::{Board, Seat};

#[derive(Deserialize)]
pub(super) struct Catalogue {
    pub credit: String,
    /// The numbers that have a dot on the back, in any deck.
    pub dotted: Vec<u16>,
    pub dot_means: String,
    pub cross_means: String,
    pub sets: Vec<Set>,
}

pub(super) static CATALOGUE: LazyLock<Catalogue> = LazyLock::new(|| {
    serde_json::from_str(include_str!("../../assets/sets.json")).expect("the built-in list of sets is well formed")
});

/// Cards and a board that serve several games.
#[derive(Deserialize)]
pub(crate) struct Set {
    pub name: String,
    pub title: String,
    files: usize,
    ranks: usize,
    first: usize,
    /// One for each seat.
    decks: Vec<Vec<u16>>,
    /// The numbers of each deck that have a cross on the back.
    #[serde(default)]
    crossed: Vec<Vec<u16>>,
}

fn lists(decks: &[Vec<u16>], owner: Option<Seat>, number: u16) -> bool {
    owner.and_then(|seat| decks.get(seat.index())).is_some_and(|deck| deck.contains(&number))
}

impl Set {
    pub fn all() -> &'static [Self] {
        &CATALOGUE.sets
    }

    pub(super) fn board(&self) -> Board {
        Board::new(self.files, self.ranks, self.first)
    }

    pub(super) fn cards(&self) -> impl Iterator<Item = (Option<Seat>, u16)> {
        let owned = Seat::all(self.decks.len()).zip(&self.decks);
        owned.flat_map(|(seat, deck)| deck.iter().map(move |&number| (Some(seat), number)))
    }

    pub(super) fn holds(&self, owner: Option<Seat>, number: u16) -> bool {
        lists(&self.decks, owner, number)
    }

    pub(super) fn crosses(&self, owner: Option<Seat>, number: u16) -> bool {
        lists(&self.crossed, owner, number)
    }
}
