//! The words of the language. One table feeds the grammar, the checker, the prompt and the editor's
//! colours.

#[cfg(test)]
mod generated;
#[cfg(test)]
#[allow(dead_code, reason = "the build script uses the rest")]
mod rules;
mod table;
#[cfg(test)]
mod tests;
mod word;

use self::table::WORDS;
pub(super) use self::table::{EffectWord, InfixWord, Opener, PrefixWord, Sign};
pub(crate) use self::table::{Function, Noun};
pub(crate) use self::word::{Kind, Word};
use crate::diagnostic::Message;

/// Every meaning of every word and sign, so a spelling may come more than once.
pub(crate) fn words() -> impl Iterator<Item = &'static Word> + Clone {
    WORDS.iter()
}

/// The meanings of a word, in either case and with or without a verb's ending.
pub(crate) fn meanings(written: &str) -> impl Iterator<Item = &'static Word> + use<> {
    let lower = written
        .split_whitespace()
        .collect::<Vec<_>>()
        .join(" ")
        .to_lowercase();
    words().filter(move |word| {
        lower
            .strip_prefix(word.spelling)
            .is_some_and(|rest| ["", word.ending].contains(&rest))
    })
}

pub(super) fn spellings<'a>(kind: Kind) -> impl Iterator<Item = &'a str> {
    words()
        .filter(move |word| word.kind == kind)
        .map(|word| word.spelling)
}

impl Word {
    /// One short line on what it means.
    pub fn help(&self) -> Message {
        Message::new(self.help_id, Vec::new())
    }
}
