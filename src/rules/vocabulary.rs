//! The names that the language itself gives a meaning to.

use crate::diagnostic::{Diagnostic, messages};
use crate::syntax::tree::Name;
use crate::syntax::vocabulary::{Function, Noun, words};

messages! {
    enum TakenName {
        IsAWord { name: String },
        ChooseAnother,
    }
}

pub(super) fn names<'a>() -> impl Iterator<Item = &'a str> {
    words()
        .filter(|word| word.is_a_name())
        .map(|word| word.spelling)
}

pub(super) fn is_built_in(name: &str) -> bool {
    Noun::spelt(name).is_some() || Function::spelt(name).is_some()
}

/// Whether it came after the first release, and so gives way to a script's own name.
pub(super) fn is_later_word(name: &str) -> bool {
    is_built_in(name) && !words().any(|word| word.is_taken() && word.spelling == name)
}

pub(super) fn taken(name: &Name) -> Diagnostic {
    Diagnostic::error(TakenName::IsAWord {
        name: name.text.clone(),
    })
    .at(&name.span)
    .hint(TakenName::ChooseAnother)
}
