//! The rules in force, told as a rulebook tells them.
//!
//! `reader` goes through the rules as they were written and makes `messages` of them, which belong
//! to no language.
//! `outline` puts those in the order that a player needs, and `setting` has a catalogue word them.

mod messages;
mod model;
mod outline;
mod page;
mod reader;
mod setting;
#[cfg(test)]
mod tests;
mod voice;

use self::model::Told;
pub(crate) use self::page::{Kind, Page, Paragraph};
use self::reader::Reader;
pub(crate) use self::voice::Voice;
use crate::diagnostic::Span;
use crate::engine::Game;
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
    match written.map(|rule| &rule.definition.body) {
        Some(Body::Value { value, .. }) if found.is_empty() => {
            let told = phrase(game, &value.span, language).map(|phrase| Told::quoted(&phrase));
            setting::paragraphs(told.as_slice(), None, language)
        }
        _ => found,
    }
}

/// The set, travel, pattern or condition that is written at `span`. Things are in the plural and
/// the nominative, and are told to the player whom the rule is read for: "your face-up cards", "one
/// square in any direction".
pub(crate) fn phrase(game: &Game, span: &Span, language: Language) -> Option<String> {
    with_room(|| {
        let phrase = Reader::new(game.rules(), language).phrase_at(span)?;
        Some(setting::tidied(&language.say(phrase)))
    })
}
