//! An author's words for a rule, and the layers that stand by them.

use crate::diagnostic::Translated;
use crate::syntax::tree::Wording;

/// The latest words for a rule or for the game. They outlast a `change` that brings none, so that
/// `as before` works.
#[derive(Clone, Default)]
pub(super) struct Description {
    pub text: Option<Translated>,
    /// The layer that wrote the text, then those that said `as before`.
    pub backers: Vec<usize>,
    /// The translations that were added to it since, each with its layer.
    pub added: Vec<(usize, (String, String))>,
    /// The first layer that gave any words, these or earlier ones.
    pub first_told: Option<usize>,
}

impl Description {
    pub fn write(&mut self, text: Option<Translated>, layer: usize) {
        self.first_told = self.first_told.or(text.is_some().then_some(layer));
        self.text = text;
        self.backers = vec![layer];
        self.added.clear();
    }

    pub fn reword(&mut self, wording: &Wording, layer: usize) {
        match wording {
            Wording::New(text) => self.write(text.clone(), layer),
            Wording::AsBefore => self.backers.push(layer),
            Wording::Translations(given) if self.text.is_none() => {
                self.write(reworded(None, wording), layer);
                self.added = given.iter().map(|each| (layer, each.clone())).collect();
            }
            Wording::Translations(given) => {
                self.text = reworded(self.text.take(), wording);
                self.added
                    .extend(given.iter().map(|each| (layer, each.clone())));
            }
        }
    }

    /// Keeps only the translations that were added last, as if their layer had written the whole.
    pub fn keep_last_added(&mut self) {
        let Some(&(last, _)) = self.added.last() else {
            return;
        };
        let given = self.added.iter().filter(|(layer, _)| *layer == last);
        let wording = Wording::Translations(given.map(|(_, each)| each.clone()).collect());
        self.write(reworded(None, &wording), last);
    }
}

/// Where there was no text, the first translation serves every language.
pub(super) fn reworded(old: Option<Translated>, wording: &Wording) -> Option<Translated> {
    match wording {
        Wording::New(text) => text.clone(),
        Wording::AsBefore => old,
        Wording::Translations(given) => {
            let first = || Some(Translated::untranslated(given.first()?.1.clone()));
            let mut text = old.or_else(first)?;
            for (code, words) in given {
                text.translations.retain(|(known, _)| known != code);
                text.translations.push((code.clone(), words.clone()));
            }
            Some(text)
        }
    }
}
