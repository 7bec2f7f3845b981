//! The rules in force, told as a rulebook tells them.
//!
//! `outline` puts the passages of [`phrases`](crate::phrases) in the order that a player needs,
//! `terms` adds their explanations, and `setting` has a catalogue word them.

mod comments;
mod outline;
mod page;
mod setting;
mod terms;
#[cfg(test)]
mod tests;
mod voice;

pub(crate) use self::page::{Kind, Page, Paragraph};
pub(crate) use self::voice::Voice;
use crate::diagnostic::Span;
use crate::engine::Game;
use crate::phrases::{Reader, Told};
use crate::stack::with_room;
use crate::syntax::tree::Body;
use crate::words::Language;

pub(crate) fn page(game: &Game, language: Language, voice: Voice) -> Page {
    with_room(|| outline::page(game.rules(), language, voice))
}

/// The generated prose of the rule that is written at `span`. A short definition has none on the
/// page, and gets its phrase.
pub(crate) fn rule(game: &Game, span: &Span, language: Language) -> Vec<Paragraph> {
    let sections = page(game, language, Voice::Generated).sections;
    let all = sections.into_iter().flat_map(|section| section.paragraphs);
    let tells_it = |paragraph: &Paragraph| {
        paragraph
            .rule
            .as_ref()
            .is_some_and(|rule| rule.span == *span)
    };
    let found: Vec<Paragraph> = all.filter(tells_it).collect();
    let written = game.rule_texts().iter().find(|rule| rule.source == *span);
    match written.map(|rule| (rule, &rule.definition.body)) {
        Some((kind, Body::Kind { .. })) => {
            setting::paragraphs(&Reader::new(game.rules()).rule(kind).told, None, language)
        }
        Some((_, Body::Value { value, .. })) if found.is_empty() => {
            let told = with_room(|| Reader::new(game.rules()).meaning(value)).map(Told::new);
            setting::paragraphs(told.as_slice(), None, language)
        }
        _ => found,
    }
}
