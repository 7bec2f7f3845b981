//! Which brackets and braces are open where parsing stopped, and whether the text goes on to close
//! them.

use std::sync::Arc;

use pest::Parser as _;

use super::stop::is_word_character;
use crate::diagnostic::{Source, Span};
use crate::syntax::{Grammar, Rule};

pub(super) struct Brackets {
    pub innermost: Option<Span>,
    pub innermost_is_closed: bool,
    /// Just after the partner of the outermost.
    pub all_closed_at: Option<usize>,
}

impl Brackets {
    /// Those opened from `start` on and not closed before `stop`.
    pub fn open_at(source: &Arc<Source>, start: usize, stop: usize) -> Self {
        let mut marks = marks(&source.text, start).peekable();
        let mut open = Vec::new();
        while let Some((at, mark)) = marks.next_if(|&(at, _)| at < stop) {
            if matches!(mark, '{' | '(') {
                open.push((at, mark))
            } else {
                _ = open.pop()
            }
        }
        let innermost = open.last().map(|&(at, _)| Span::new(source, at..at + 1));
        let mut brackets = Self {
            innermost,
            innermost_is_closed: false,
            all_closed_at: None,
        };
        let depth = open.len();
        while let Some(&(_, last)) = open.last()
            && let Some((at, mark)) = marks.next()
        {
            match (last, mark) {
                (_, '{' | '(') => open.push((at, mark)),
                ('{', '}') | ('(', ')') => _ = open.pop(),
                _ => break,
            }
            brackets.innermost_is_closed |= open.len() < depth;
            brackets.all_closed_at = open.is_empty().then_some(at + 1);
        }
        brackets
    }
}

/// Each bracket and brace that is not in a comment, a text or a hook.
fn marks(text: &str, mut at: usize) -> impl Iterator<Item = (usize, char)> {
    let mut hooks_are_sound = true;
    std::iter::from_fn(move || {
        loop {
            let rest = &text[at..];
            let first = rest.chars().next()?;
            let start = at;
            at += match first {
                '#' => rest.find('\n').unwrap_or(rest.len()),
                '"' => quoted_length(rest, "\""),
                '«' => quoted_length(rest, "»"),
                '“' | '„' => quoted_length(rest, "”“"),
                _ if is_word_character(first) => {
                    let word = rest.find(|c| !is_word_character(c)).unwrap_or(rest.len());
                    if hooks_are_sound && rest[..word].eq_ignore_ascii_case("rhai") {
                        // Trying again after a block that is never closed would take quadratic
                        // time.
                        let hooks =
                            Grammar::parse(Rule::rhai, rest).map(|hooks| hooks.as_str().len());
                        hooks_are_sound = hooks.is_ok();
                        hooks.unwrap_or(word)
                    } else {
                        word
                    }
                }
                _ => first.len_utf8(),
            };
            if "{}()".contains(first) {
                return Some((start, first));
            }
        }
    })
}

/// A quote that is never closed ends with its line.
fn quoted_length(rest: &str, closers: &str) -> usize {
    let closes =
        |&(at, c): &(usize, char)| c == '\n' || closers.contains(c) && !rest[..at].ends_with('\\');
    rest.char_indices()
        .skip(1)
        .find(closes)
        .map_or(rest.len(), |(at, c)| at + c.len_utf8())
}
