//! Whose words a page uses.

use crate::diagnostic::Translated;
use crate::words::Language;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Voice {
    /// An author's description takes the place of generated prose if it can be trusted and the
    /// reader can read it.
    Author,
    Generated,
}

/// The text for this language, unless the script has it only in another alphabet.
pub(super) fn readable(text: &Translated, language: Language) -> Option<&str> {
    let is_translated = text
        .translations
        .iter()
        .any(|(code, _)| code == language.code());
    Some(language.pick(text))
        .filter(|words| !words.trim().is_empty() && (is_translated || language.can_read(words)))
}
