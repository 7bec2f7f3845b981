//! Finds the name that an unknown one was meant to be.

use super::messages::Binding;
use crate::diagnostic::Diagnostic;

/// Cyrillic letters, and the Latin ones that are printed alike.
const CYRILLIC: &str = "аеёорсухкіјѕАВЕЁКМНОРСТУХІЈЅ";
const LATIN: &str = "aeëopcyxkijsABEËKMHOPCTYXIJS";

fn as_latin(letter: char) -> char {
    CYRILLIC
        .chars()
        .zip(LATIN.chars())
        .find(|&(cyrillic, _)| cyrillic == letter)
        .map_or(letter, |(_, latin)| latin)
}

/// Says which known name differs from `written` only in the alphabet of some letters.
pub(super) fn lookalike<'a>(
    written: &str,
    known: impl IntoIterator<Item = &'a str>,
) -> Option<Binding> {
    let is_alike = |name: &&str| {
        *name != written && name.chars().map(as_latin).eq(written.chars().map(as_latin))
    };
    let known = known.into_iter().find(is_alike)?;
    let (letter, _) = known
        .chars()
        .zip(written.chars())
        .find(|(own, other)| own != other)?;
    Some(Binding::LooksAlike {
        known: known.to_owned(),
        letter,
        is_cyrillic: as_latin(letter) != letter,
    })
}

/// Hints at the name that looks the same or, failing that, at one that is spelt nearly so.
pub(super) fn suggest<'a>(
    fault: Diagnostic,
    written: &str,
    known: impl IntoIterator<Item = &'a str>,
) -> Diagnostic {
    let known: Vec<&str> = known.into_iter().collect();
    match lookalike(written, known.iter().copied()) {
        Some(hint) => fault.hint(hint),
        None => fault.suggest(written, known),
    }
}
