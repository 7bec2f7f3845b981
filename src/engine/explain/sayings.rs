//! Fills in an author's words for a condition.

use crate::diagnostic::Translated;
use crate::engine::eval::Eval;
use crate::limits::SAYING;
use crate::model::Sense;
use crate::rules::ir::{Action, Num, Piece, Spot};

impl Eval<'_> {
    pub(super) fn saying(&mut self, words: &Translated<Vec<Piece>>) -> Translated {
        let original = self.sentence(&words.original, "");
        let translations = (words.translations.iter())
            .map(|(code, pieces)| (code.clone(), self.sentence(pieces, code)));
        Translated {
            original,
            translations: translations.collect(),
        }
    }

    /// An author's words with the numbers filled in, cut short after [`SAYING`] characters.
    fn sentence(&mut self, pieces: &[Piece], language: &str) -> String {
        let mut letters = Vec::new();
        for piece in pieces {
            match piece {
                Piece::Text(text) => letters.extend(text.chars().take(SAYING + 1)),
                Piece::Number(number) => letters.extend(self.spoken(number, language).chars()),
            }
            if letters.len() > SAYING {
                letters.splice(SAYING.., " ...".chars());
                break;
            }
        }
        self.context.spend(letters.len());
        letters.into_iter().collect()
    }

    /// A card goes by its name, if it has one.
    fn spoken(&mut self, number: &Num, language: &str) -> String {
        let rule = self.underway.rule.map(|rule| &self.rules.moves[rule]);
        let sense = match (number, rule) {
            (Num::At(Spot::Card), Some(rule)) if matches!(rule.action, Action::PickNumber(_)) => {
                rule.sense
            }
            (Num::At(_), _) => Sense::Card,
            _ => Sense::Number,
        };
        let number = self.number(number);
        let labels = &self.rules.labels;
        let label = match sense {
            Sense::Card => labels.kind(number),
            Sense::Suit => labels.suit(number),
            _ => None,
        };
        match label.map(|label| label.called.in_language(language)) {
            Some(forms) => forms.split('|').take(1).collect(),
            None => labels.word_for(sense, number),
        }
    }
}
