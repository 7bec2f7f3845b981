//! The ready-made sets of cards and the marks on their backs, as `assets/sets.json` lists them.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use serde::{Deserialize, Deserializer};

use crate::diagnostic::Translated;
use crate::model::{Board, Seat};
use crate::words::Language;

#[derive(Deserialize)]
pub(super) struct Catalogue {
    #[serde(deserialize_with = "by_language")]
    pub credit: Translated,
    /// The numbers that have a dot on the back, in any deck.
    pub dotted: Vec<u16>,
    #[serde(deserialize_with = "by_language")]
    pub dot_means: Translated,
    #[serde(deserialize_with = "by_language")]
    pub cross_means: Translated,
    pub sets: Vec<Set>,
}

pub(super) static CATALOGUE: LazyLock<Catalogue> = LazyLock::new(|| {
    serde_json::from_str(include_str!("../../assets/sets.json"))
        .expect("the built-in list of sets is well formed")
});

/// Cards and a board that serve several games.
#[derive(Deserialize)]
pub(crate) struct Set {
    pub name: String,
    #[serde(deserialize_with = "by_language")]
    pub title: Translated,
    files: usize,
    ranks: usize,
    first: usize,
    /// One for each seat.
    decks: Vec<Vec<u16>>,
    /// The numbers of each deck that have a cross on the back.
    #[serde(default)]
    crossed: Vec<Vec<u16>>,
}

/// Reads an object with a text under each language's code.
fn by_language<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Translated, D::Error> {
    let mut texts = BTreeMap::<String, String>::deserialize(deserializer)?;
    let english = Language::ENGLISH.code();
    let original = texts
        .remove(english)
        .ok_or_else(|| serde::de::Error::missing_field(english))?;
    Ok(Translated {
        original,
        translations: texts.into_iter().collect(),
    })
}

fn lists(decks: &[Vec<u16>], owner: Option<Seat>, number: u16) -> bool {
    owner
        .and_then(|seat| decks.get(seat.index()))
        .is_some_and(|deck| deck.contains(&number))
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_text_is_in_every_language() {
        let notes = [
            &CATALOGUE.credit,
            &CATALOGUE.dot_means,
            &CATALOGUE.cross_means,
        ];
        for text in Set::all().iter().map(|set| &set.title).chain(notes) {
            for language in Language::all().filter(|&language| language != Language::ENGLISH) {
                assert_ne!(language.pick(text), text.original, "{}", language.code());
            }
        }
    }
}
