//! Tells an author which descriptions a line of theirs has put out of use.

use super::messages::Outdated;
use crate::diagnostic::{Diagnostic, Span};
use crate::limits::MESSAGES;
use crate::rules::Rules;
use crate::rules::layers::Author;

#[derive(Default)]
pub(super) struct Outdatings(Vec<Line>);

struct Line {
    span: Span,
    is_shipped: bool,
    /// What follows `describe` for each description, the line's own first.
    topics: Vec<String>,
}

impl Outdatings {
    pub fn note(&mut self, rules: &Rules) {
        let book = &rules.names.book;
        for stale in rules.stale() {
            let act = &book.acts[stale.cause];
            let layer = &book.layers[act.layer];
            if layer.author == Author::Prompt {
                continue;
            }
            let span = act.headline();
            let line = match self.0.iter().position(|line| line.span == span) {
                Some(known) => &mut self.0[known],
                None if self.0.len() > MESSAGES => continue,
                None => self.0.push_mut(Line {
                    span,
                    is_shipped: layer.is_shipped(),
                    topics: Vec::new(),
                }),
            };
            let topic = stale.topic(book);
            if line.topics.len() < MESSAGES && !line.topics.contains(&topic) {
                let is_own = stale.entry == Some(act.entry);
                line.topics
                    .insert(if is_own { 0 } else { line.topics.len() }, topic);
            }
        }
    }

    /// A line of a built-in game is told of only if that game is the `file` that is being checked.
    pub fn finish(self, file: &str) -> impl Iterator<Item = Diagnostic> {
        let is_shown = move |line: &Line| !line.is_shipped || line.span.source.name == file;
        self.0.into_iter().filter(is_shown).map(|line| {
            let topic = line.topics[0].clone();
            Diagnostic::warning(Outdated::Descriptions {
                topics: line.topics,
            })
            .at(&line.span)
            .hint(Outdated::DescribeIt { topic })
        })
    }
}
