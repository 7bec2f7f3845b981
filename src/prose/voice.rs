//! Whose words a page uses.

use super::messages::PageHeading;
use crate::diagnostic::Translated;
use crate::words::Language;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Voice {
    /// An author's description takes the place of generated prose if it can be trusted and the
    /// reader can read it.
    Author,
    Generated,
}

/// Whether most of its letters are the language's own.
pub(super) fn is_in_alphabet(text: &str, language: Language) -> bool {
    let alphabet = language.say(PageHeading::Alphabet);
    let letters = || {
        text.chars()
            .filter(|letter| letter.is_alphabetic())
            .flat_map(char::to_lowercase)
    };
    2 * letters()
        .filter(|&letter| alphabet.contains(letter))
        .count()
        > letters().count()
}

/// The text for this language, unless the script has it only in another alphabet.
pub(super) fn readable(text: &Translated, language: Language) -> Option<&str> {
    let is_translated = text
        .translations
        .iter()
        .any(|(code, _)| code == language.code());
    Some(language.pick(text)).filter(|words| {
        !words.trim().is_empty() && (is_translated || is_in_alphabet(words, language))
    })
}
