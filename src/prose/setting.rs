//! Puts sentences and lists into words, and into paragraphs.

use super::page::{Kind, Paragraph};
use crate::phrases::messages::Joint;
use crate::phrases::{Rule, Told};
use crate::words::Language;

/// Sentences run on in one paragraph, which a list ends.
pub(super) fn paragraphs(told: &[Told], rule: Option<&Rule>, language: Language) -> Vec<Paragraph> {
    let mut paragraphs = Vec::new();
    for run in told.split_inclusive(|sentence| !sentence.items.is_empty()) {
        let text = run
            .iter()
            .map(|told| sentence(told, language))
            .collect::<Vec<_>>()
            .join(" ");
        paragraphs.push(Paragraph {
            kind: Kind::Plain,
            text,
            rule: rule.cloned(),
        });
        let mut pending: Vec<(usize, &Told)> = run
            .iter()
            .flat_map(|told| &told.items)
            .rev()
            .map(|item| (1, item))
            .collect();
        while let Some((depth, item)) = pending.pop() {
            let kind = if item.is_figure {
                Kind::Figure { depth }
            } else {
                Kind::Item { depth }
            };
            paragraphs.push(Paragraph {
                kind,
                text: sentence(item, language),
                rule: rule.cloned(),
            });
            pending.extend(item.items.iter().rev().map(|inner| (depth + 1, inner)));
        }
    }
    paragraphs
}

fn sentence(told: &Told, language: Language) -> String {
    let mut text = capitalised(&language.say(Joint::Whole {
        inner: told.text.clone(),
    }));
    if !told.items.is_empty() {
        text.truncate(text.trim_end_matches('.').len());
        text.push(':');
    } else if !text.ends_with(['.', '!', '?', '…', '†']) {
        text.push('.');
    }
    text
}

fn capitalised(text: &str) -> String {
    let words = text.trim_start_matches(['“', '«']);
    let mut letters = words.chars();
    let capital = letters.next().into_iter().flat_map(char::to_uppercase);
    let quote = text[..text.len() - words.len()].chars();
    quote.chain(capital).chain(letters).collect()
}
