//! Reasons in plain words, derived from the rules so that they serve any script.

mod conditions;
mod obstacles;
mod result;
#[cfg(test)]
mod tests;
mod value;
mod why;

use super::moves::Numeral;
use crate::diagnostic::Span;
use crate::model::{Combination, Layout};
use crate::rules::Rules;
use crate::rules::ir::{Ending, NO_NUMBER};

pub(super) fn face_label(face: Numeral) -> String {
    match face {
        Numeral { secret: true, .. } => "a face-down card".to_owned(),
        Numeral { number: NO_NUMBER, .. } => "nothing".to_owned(),
        Numeral { number, .. } => number.to_string(),
    }
}

/// "31, 20, 33 read 1-2-3".
pub(super) fn reading(rules: &Rules, layout: &Layout, combination: &Combination) -> String {
    let members = &combination.members;
    let faces = || members.iter().map(|member| Numeral::on(layout, Some(member.square)));
    let is_read = faces().zip(members).any(|(face, member)| !face.secret && face.number != member.value);
    let are_alike =
        faces().all(|face| face.secret || face.number == NO_NUMBER) || faces().all(|face| Some(face) == faces().next());
    let is_digits =
        combination.pattern.is_some_and(|pattern| rules.patterns.get(pattern).is_some_and(|pattern| pattern.reads));
    let cards: Vec<String> = match are_alike && !is_digits {
        true => members.iter().map(|member| rules.setup.board.name(member.square)).collect(),
        false => faces().map(face_label).collect(),
    };
    let values: Vec<String> = members.iter().map(|member| member.value.to_string()).collect();
    match combination.pattern.and_then(|pattern| rules.patterns.get(pattern)) {
        _ if is_read || is_digits => format!("{} read {}", cards.join(", "), values.join("-")),
        Some(pattern) => format!("{} form `{}`", cards.join(", "), pattern.name),
        None => format!("the group on {}", conditions::some_of(rules.setup.board.names(combination.squares()))),
    }
}

/// The close of a sentence that tells of an ending: its description and where it stands.
pub(super) fn cited(ending: &Ending) -> String {
    let description = ending.description.as_ref().map(|words| format!(" {}", words.original)).unwrap_or_default();
    format!(".{description} (end {}, {})", ending.name, ending.span.place())
}

/// A piece of a script, set in a sentence.
fn quote(span: &Span) -> String {
    format!("`{}`", span.excerpt())
}

/// Like [`quote`], but without the brackets around the piece and the first of `openings` that it begins with.
fn quote_after(span: &Span, openings: &[&str]) -> Option<String> {
    let text = span.excerpt();
    let bare = text.strip_prefix('(').map_or(&*text, |rest| rest.strip_suffix(')').unwrap_or(rest));
    let opening =
        |words: &&str| bare.split_at_checked(words.len()).filter(|(head, _)| head.eq_ignore_ascii_case(words));
    openings.iter().find_map(opening).map(|(_, rest)| format!("`{rest}`"))
}
