//! Rhai text cut up at each `fn`. Rhai stops at its first error, so parsing hooks one by one finds
//! several in a run.

use std::ops::Range;

use rhai::Position;
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use crate::diagnostic::Span;

/// Words, numbers, texts and single symbols, without comments, as ranges of the text.
pub(super) struct Tokens<'a> {
    text: &'a str,
    at: usize,
    /// For each open `{`, whether it is the `${` of a text in backticks.
    braces: Vec<bool>,
}

pub(super) fn tokens(text: &str) -> Tokens<'_> {
    Tokens {
        text,
        at: 0,
        braces: Vec::new(),
    }
}

pub(super) fn is_word_part(c: char) -> bool {
    c.is_alphanumeric() || c == '_' || is_combining_mark(c)
}

impl Iterator for Tokens<'_> {
    type Item = Range<usize>;

    fn next(&mut self) -> Option<Range<usize>> {
        let rest = self.skip_comments();
        let start = self.text.len() - rest.len();
        let length = match rest.chars().next()? {
            '/' if rest.starts_with("/*") => rest.len(),
            '"' | '\'' => quoted_length(rest),
            '#' => raw_text_length(rest),
            '`' => self.backticks_length(rest),
            '}' if self.braces.pop() == Some(true) => self.backticks_length(rest),
            '{' => {
                self.braces.push(false);
                1
            }
            c if is_word_part(c) => rest.find(|c| !is_word_part(c)).unwrap_or(rest.len()),
            c => c.len_utf8(),
        };
        self.at = start + length;
        Some(start..self.at)
    }
}

impl<'a> Tokens<'a> {
    /// A comment that is never closed stays, to be reported.
    fn skip_comments(&self) -> &'a str {
        let mut rest = self.text[self.at..].trim_start();
        loop {
            let length = match rest.get(..2) {
                Some("//") => rest.find('\n').or(Some(rest.len())),
                Some("/*") => comment_length(rest),
                _ => None,
            };
            let Some(length) = length else { return rest };
            rest = rest[length..].trim_start();
        }
    }

    /// Up to the closing backtick or the next `${`.
    fn backticks_length(&mut self, rest: &str) -> usize {
        let bytes = rest.as_bytes();
        let end = (1..bytes.len()).find(|&at| bytes[at] == b'`' || bytes[at - 1..=at] == *b"${");
        if end.is_some_and(|at| bytes[at] == b'{') {
            self.braces.push(true);
        }
        end.map_or(rest.len(), |at| at + 1)
    }
}

/// Block comments nest.
fn comment_length(rest: &str) -> Option<usize> {
    let mut at = 0;
    let mut depth = 0;
    loop {
        match rest.as_bytes().get(at..at + 2)? {
            b"/*" => (at, depth) = (at + 2, depth + 1),
            b"*/" if depth == 1 => return Some(at + 2),
            b"*/" => (at, depth) = (at + 2, depth - 1),
            _ => at += 1,
        }
    }
}

fn quoted_length(rest: &str) -> usize {
    let quote = rest.as_bytes()[0];
    let mut bytes = rest.bytes().enumerate().skip(1);
    while let Some((at, byte)) = bytes.next() {
        match byte {
            b'\\' => drop(bytes.next()),
            b'\n' => return at,
            _ if byte == quote => return at + 1,
            _ => {}
        }
    }
    rest.len()
}

/// `#"like this"#`, or else just the hashes.
fn raw_text_length(rest: &str) -> usize {
    let hashes = rest.len() - rest.trim_start_matches('#').len();
    let Some(inside) = rest[hashes..].strip_prefix('"') else {
        return hashes;
    };
    inside
        .find(&format!("\"{}", &rest[..hashes]))
        .map_or(rest.len(), |at| at + 2 * (hashes + 1))
}

/// Each hook of the block with whatever follows it, and whatever comes before the first.
pub(super) fn pieces(block: &Span) -> impl Iterator<Item = Span> {
    let text = block.text();
    let mut tokens = tokens(text).peekable();
    std::iter::from_fn(move || {
        let mut piece = tokens.next()?;
        while let Some(token) = tokens.next_if(|token| &text[token.clone()] != "fn") {
            piece.end = token.end;
        }
        Some(part(block, piece))
    })
}

/// The text with its names in Unicode's normal form. Spaces keep every token in its column.
pub(super) fn with_normal_names(text: &str) -> String {
    let mut respelt = String::new();
    let mut copied = 0;
    for token in tokens(text).filter(|token| text[token.clone()].starts_with(is_word_part)) {
        let columns = text[token.clone()].chars().count();
        let normal: String = text[token.clone()].nfc().collect();
        respelt.push_str(&format!("{}{normal:columns$}", &text[copied..token.start]));
        copied = token.end;
    }
    respelt + &text[copied..]
}

/// `range` counts from the start of `whole`.
pub(super) fn part(whole: &Span, range: Range<usize>) -> Span {
    Span::new(
        &whole.source,
        whole.range.start + range.start..whole.range.start + range.end,
    )
}

/// The token at Rhai's line and column in `piece`, or the last token if there is none.
pub(super) fn token_at(piece: &Span, position: Position) -> Span {
    let text = piece.text();
    let lines_before = position.line().unwrap_or(1) - 1;
    let line_start: usize = text
        .split_inclusive('\n')
        .take(lines_before)
        .map(str::len)
        .sum();
    let column = text[line_start..]
        .char_indices()
        .nth(position.position().unwrap_or(1) - 1);
    let offset = column.map_or(text.len(), |(at, _)| line_start + at);
    let token = tokens(text)
        .find(|token| token.end > offset)
        .or_else(|| tokens(text).last());
    let mut token = token.unwrap_or(0..0);
    let is_operator = |c: char| "+-*/%=<>!&|^".contains(c);
    if text[token.clone()].starts_with(is_operator) {
        token.end = text[token.start..]
            .find(|c| !is_operator(c))
            .map_or(text.len(), |length| token.start + length);
    }
    part(piece, token)
}

/// The word after `fn`.
pub(super) fn name_of(piece: &Span) -> Option<Span> {
    let mut tokens = tokens(piece.text()).map(|token| part(piece, token));
    tokens
        .next()
        .filter(|first| first.text() == "fn")
        .and_then(|_| tokens.next())
}
