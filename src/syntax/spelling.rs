//! Unicode can write `й` as one character or as two. Names are compared in the form with one, NFC.

use std::collections::HashMap;

use unicode_normalization::UnicodeNormalization;

use super::tree::{Item, Script};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Spelling {
    Normal,
    /// For a game with twins: two names of its own that differ only in form, and so must stay two.
    AsWritten,
}

impl Spelling {
    pub fn name(self, written: &str) -> String {
        match self {
            Self::Normal => normal(written),
            Self::AsWritten => written.to_owned(),
        }
    }

    /// The text of a `saying`, in which only what stands in braces is a name.
    pub fn names_in_braces(self, text: &str) -> String {
        let respell = |piece: &str| match piece.split_once('{') {
            Some((before, name)) if name.ends_with('}') => format!("{before}{{{}", self.name(name)),
            _ => piece.to_owned(),
        };
        text.split_inclusive('}').map(respell).collect()
    }
}

/// A name in the form that the tree holds it in.
pub(crate) fn normal(name: &str) -> String {
    name.nfc().collect()
}

pub(super) fn has_twins(scripts: &[Script]) -> bool {
    let coined = scripts
        .iter()
        .flat_map(|script| &script.coinages)
        .map(|coinage| (coinage.among, coinage.name.text()));
    let hooks = scripts
        .iter()
        .flat_map(Script::all_items)
        .flat_map(hook_names)
        .map(|name| (None, name));
    let mut spellings = HashMap::new();
    coined.chain(hooks).any(|(among, written)| {
        *spellings.entry((among, normal(written))).or_insert(written) != written
    })
}

/// Each word after `fn`. One too many, from a comment, costs nothing but the normal form.
fn hook_names(item: &Item) -> impl Iterator<Item = &str> {
    let text = if let Item::InlineHooks(block) = item {
        block.text()
    } else {
        ""
    };
    let words = text.split(|c: char| c.is_whitespace() || c.is_ascii_punctuation() && c != '_');
    let words = words.filter(|word| !word.is_empty());
    words
        .clone()
        .zip(words.skip(1))
        .filter(|&(before, _)| before == "fn")
        .map(|(_, name)| name)
}
