//! The place where parsing stopped, and the words around it.

use std::sync::Arc;

use super::expected::Expected;
use crate::diagnostic::{Source, Span, closest, without_comment};
use crate::syntax::{Rule, is_a};

pub(super) struct Stop {
    pub expected: Expected,
    /// The word or sign at which parsing stopped, and the one before it.
    pub found: Span,
    pub previous: Span,
}

impl Stop {
    /// Parsing began at `start`, and at `at` wanted one of `rules`.
    pub fn new(rules: &[Rule], source: &Arc<Source>, start: usize, at: usize) -> Self {
        Self {
            expected: Expected::from(rules),
            found: token_at(source, at),
            previous: token_before(source, start, at),
        }
    }

    /// The text from what was found on.
    pub fn rest(&self) -> &str {
        &self.found.source.text[self.found.range.start..]
    }

    /// What follows on the line, and all after it.
    pub fn after(&self) -> &str {
        self.found.source.text[self.found.range.end..].trim_start_matches([' ', '\t'])
    }

    pub fn starts_line(&self) -> bool {
        self.found.source.text[..self.found.range.start]
            .trim_end_matches([' ', '\t'])
            .ends_with('\n')
    }

    /// Whether the text has ended, or gone on to another rule.
    pub fn is_past_the_item(&self) -> bool {
        self.found.text().is_empty()
            || self.starts_line() && is_a(Rule::item_word, self.found.text())
    }

    /// An acceptable word that is spelt much like the one found.
    pub fn near_word(&self) -> Option<&str> {
        closest(self.found.text(), self.expected.candidates())
    }
}

pub(super) fn is_word_character(c: char) -> bool {
    c.is_alphanumeric() || c == '_' || unicode_normalization::char::is_combining_mark(c)
}

pub(super) fn token_at(source: &Arc<Source>, at: usize) -> Span {
    let rest = &source.text[at..];
    if rest.trim().is_empty() {
        let end = source.text.trim_end().len();
        return Span::new(source, end..end);
    }
    let word: usize = rest
        .chars()
        .take_while(|&c| is_word_character(c))
        .take(40)
        .map(char::len_utf8)
        .sum();
    Span::new(
        source,
        at..if word > 0 {
            at + word
        } else {
            source.text.ceil_char_boundary(at + 1)
        },
    )
}

/// The last word or sign before `end`, comments aside. It is empty if there is none from `start`
/// on.
fn token_before(source: &Arc<Source>, start: usize, mut end: usize) -> Span {
    for line in source.text[start..end].split_inclusive('\n').rev() {
        end -= line.len();
        let code = without_comment(line).trim_end();
        if let Some(last) = code.chars().next_back() {
            let word: usize = code
                .chars()
                .rev()
                .take_while(|&c| is_word_character(c))
                .take(40)
                .map(char::len_utf8)
                .sum();
            return Span::new(
                source,
                end + code.len() - word.max(last.len_utf8())..end + code.len(),
            );
        }
    }
    Span::new(source, start..start)
}
