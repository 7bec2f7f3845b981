//! Messages that point into a user's text.

use std::fmt;
use std::ops::Range;
use std::sync::Arc;

use annotate_snippets::{AnnotationKind, Group, Level, Renderer, Snippet};

use crate::limits::{MESSAGES, NAME};

/// A text that a user wrote, under the name that messages call it by.
#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Source {
    pub name: String,
    pub text: String,
}

impl Source {
    pub fn new(name: impl Into<String>, text: impl Into<String>) -> Arc<Self> {
        Arc::new(Self { name: name.into(), text: text.into() })
    }
}

/// A stretch of a [`Source`].
#[derive(Clone)]
pub(crate) struct Span {
    pub source: Arc<Source>,
    pub range: Range<usize>,
}

impl Span {
    pub fn new(source: &Arc<Source>, range: Range<usize>) -> Self {
        Self { source: Arc::clone(source), range }
    }

    pub fn text(&self) -> &str {
        &self.source.text[self.range.clone()]
    }

    /// The text with every run of white space made one space, for quoting inside a sentence.
    pub fn one_line(&self) -> String {
        self.text().split_whitespace().collect::<Vec<_>>().join(" ")
    }

    /// The code on one line, without its comments and cut short if it is long, for quoting inside a sentence.
    pub fn excerpt(&self) -> String {
        const LONGEST: usize = 100;
        let head = &self.text()[..self.text().floor_char_boundary(20 * LONGEST)];
        let words = head.lines().flat_map(|line| without_comment(line).split_whitespace());
        let mut text = words.collect::<Vec<_>>().join(" ");
        let end = text.char_indices().nth(LONGEST).map(|(at, _)| at);
        if let Some(end) = end.or((head.len() < self.range.len()).then_some(text.len())) {
            text.replace_range(end.., " ...");
        }
        text
    }

    /// From the start of this span to the end of a later one.
    pub fn to(&self, later: &Self) -> Self {
        Self::new(&self.source, self.range.start..later.range.end)
    }

    /// `file:line`.
    pub fn place(&self) -> String {
        let line = 1 + self.source.text[..self.range.start].matches('\n').count();
        format!("{}:{line}", self.source.name)
    }
}

impl PartialEq for Span {
    fn eq(&self, other: &Self) -> bool {
        self.range == other.range && self.source.name == other.source.name
    }
}

impl fmt::Debug for Span {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}@{:?}", self.source.name, self.range)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Severity {
    Error,
    Warning,
}

/// One thing that is wrong, where it is, and how to mend it.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Diagnostic {
    pub severity: Severity,
    pub title: String,
    /// The first label is the place at fault; the others give context.
    pub labels: Vec<(Span, String)>,
    pub hint: Option<String>,
    /// Set when a limit of `docs/limits.md` was passed.
    pub past_limit: bool,
}

impl Diagnostic {
    pub fn error(title: impl Into<String>) -> Self {
        Self { severity: Severity::Error, title: title.into(), labels: Vec::new(), hint: None, past_limit: false }
    }

    pub fn warning(title: impl Into<String>) -> Self {
        Self { severity: Severity::Warning, ..Self::error(title) }
    }

    /// A refusal that names the limit: `what` is a plural, such as "moves in a position".
    pub fn limit(what: &str, most: impl fmt::Display) -> Self {
        Self { past_limit: true, ..Self::error(format!("too many {what}: the limit is {most}")) }
    }

    pub fn at(self, span: &Span) -> Self {
        self.label(span, "")
    }

    pub fn label(mut self, span: &Span, text: impl Into<String>) -> Self {
        self.labels.push((span.clone(), text.into()));
        self
    }

    pub fn hint(mut self, text: impl Into<String>) -> Self {
        self.hint = Some(text.into());
        self
    }

    /// Adds "did you mean" if one of `known` is close to `written`.
    pub fn suggest<'a>(self, written: &str, known: impl IntoIterator<Item = &'a str>) -> Self {
        match closest(written, known) {
            Some(name) => self.hint(format!("did you mean `{name}`?")),
            None => self,
        }
    }

    /// Whether this says the same thing about the same place.
    pub fn repeats(&self, other: &Self) -> bool {
        self.title == other.title && self.labels.first().map(|(at, _)| at) == other.labels.first().map(|(at, _)| at)
    }

    /// The message with its source quoted. It holds no control characters but its own colours.
    pub fn render(&self, colour: bool) -> String {
        let level = if self.severity == Severity::Error { Level::ERROR } else { Level::WARNING };
        let mut group = Group::with_title(level.primary_title(abridged(&self.title)));
        let mut sources: Vec<&Arc<Source>> = Vec::new();
        for (span, _) in &self.labels {
            if !sources.contains(&&span.source) {
                sources.push(&span.source);
            }
        }
        for source in sources {
            let mut snippet = Snippet::source(quotable(&source.text)).path(printable(&source.name));
            for (index, (span, text)) in self.labels.iter().enumerate().filter(|(_, label)| label.0.source == *source) {
                let kind = if index == 0 { AnnotationKind::Primary } else { AnnotationKind::Context };
                let text = (!text.is_empty()).then(|| abridged(text));
                snippet = snippet.annotation(kind.span(span.range.clone()).label(text));
            }
            group = group.element(snippet);
        }
        let hint = Level::HELP.with_name("hint");
        let groups = match self.hint.as_deref().map(abridged) {
            // With no source quoted, there is no margin for the hint to hang from.
            Some(words) if self.labels.is_empty() => vec![group, Group::with_title(hint.secondary_title(words))],
            Some(words) => vec![group.element(hint.message(words))],
            None => vec![group],
        };
        if colour { Renderer::styled() } else { Renderer::plain() }.render(&groups)
    }
}

/// Why a script, a move or a file was refused.
///
/// It prints as one or more messages in plain words, each quoting the text at fault.
#[derive(Clone, Debug, PartialEq)]
pub struct Error {
    pub(crate) diagnostics: Vec<Diagnostic>,
}

pub(crate) type Result<T> = std::result::Result<T, Error>;

impl Error {
    pub(crate) fn new(title: impl Into<String>) -> Self {
        Diagnostic::error(title).into()
    }

    pub(crate) fn render(&self, colour: bool) -> String {
        self.diagnostics.iter().map(|diagnostic| diagnostic.render(colour)).collect::<Vec<_>>().join("\n\n")
    }

    /// The first message on one line, with its place and hint.
    pub(crate) fn brief(&self) -> String {
        let Some(first) = self.diagnostics.first() else { return String::new() };
        let place = first.labels.first().map(|(span, _)| format!(" ({})", span.place())).unwrap_or_default();
        let hint = first.hint.as_ref().map(|hint| format!("; {hint}")).unwrap_or_default();
        format!("{}{}{}", abridged(&first.title), printable(&place), abridged(&hint))
    }
}

/// Keeps the first [`MESSAGES`], and says so if there were more.
pub(crate) fn first_few(mut found: Vec<Diagnostic>) -> Vec<Diagnostic> {
    if found.len() > MESSAGES {
        let is_error = found[MESSAGES..].iter().any(|more| more.severity == Severity::Error);
        let title = format!("there is more to mend, but the limit is {MESSAGES} messages at a time");
        found.truncate(MESSAGES);
        found.push(if is_error { Diagnostic::error(title) } else { Diagnostic::warning(title) });
    }
    found
}

impl From<Diagnostic> for Error {
    fn from(diagnostic: Diagnostic) -> Self {
        Self { diagnostics: vec![diagnostic] }
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.render(false))
    }
}

impl std::error::Error for Error {}

/// The known word that `written` is most likely a slip for.
pub(crate) fn closest<'a>(written: &str, known: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let lower = written.to_lowercase();
    let length = lower.chars().count();
    let allowed = (length / 3).clamp(1, 3);
    known
        .into_iter()
        .filter(|name| *name != written && length <= NAME && name.chars().count().abs_diff(length) <= allowed)
        .map(|name| (strsim::osa_distance(&lower, &name.to_lowercase()), name))
        .filter(|&(distance, _)| distance <= allowed && distance < length)
        .min()
        .map(|(_, name)| name)
}

/// A line of a script up to its first `#` outside quotes.
pub(crate) fn without_comment(line: &str) -> &str {
    let mut closers = "";
    for (at, c) in line.char_indices() {
        match (closers, c) {
            ("", '#') => return &line[..at],
            ("", '"') => closers = "\"",
            ("", '«') => closers = "»",
            ("", '“' | '„') => closers = "”“",
            _ if closers.contains(c) && !line[..at].ends_with('\\') => closers = "",
            _ => {}
        }
    }
    line
}

/// Characters that a terminal obeys, or that reorder the text around them.
fn is_steering(c: char) -> bool {
    c.is_control() && c != '\n' || matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// A user's text made safe to show: line breaks stay, and other control characters become `�`.
pub(crate) fn printable(text: &str) -> String {
    text.replace('\t', " ").replace(is_steering, "\u{fffd}")
}

/// Like [`printable`], but a text that quotes something huge loses its middle.
fn abridged(text: &str) -> String {
    const END_BYTES: usize = 1_000;
    if text.len() <= 3 * END_BYTES {
        return printable(text);
    }
    let (head, tail) = (text.floor_char_boundary(END_BYTES), text.ceil_char_boundary(text.len() - END_BYTES));
    printable(&format!("{} ... {}", &text[..head], &text[tail..]))
}

/// Like [`printable`], but every byte keeps its offset so that spans still fit.
fn quotable(text: &str) -> String {
    let mut safe = String::with_capacity(text.len());
    for c in text.chars() {
        match c {
            c if is_steering(c) && c != '\t' => safe.push(['?', '¿', '\u{fffd}'][c.len_utf8() - 1]),
            c => safe.push(c),
        }
    }
    safe
}

/// "a", "a and b", "a, b and c", with `last` in place of "and".
pub(crate) fn listed<T: fmt::Display>(items: impl IntoIterator<Item = T>, last: &str) -> String {
    let mut words: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    let final_word = words.pop().unwrap_or_default();
    if words.is_empty() { final_word } else { format!("{} {last} {final_word}", words.join(", ")) }
}

/// "1 card", "2 cards".
pub(crate) fn counted<N: fmt::Display>(count: N, noun: &str) -> String {
    let count = count.to_string();
    format!("{count} {noun}{}", if count == "1" { "" } else { "s" })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn control_characters_never_reach_the_terminal() {
        let source = Source::new("a\u{1b}.game", "let \u{1b}[2J\u{9b}\u{202e} = x");
        let shown = Diagnostic::error("bad \u{7}").label(&Span::new(&source, 4..13), "\u{1b}").render(false);
        assert!(!shown.contains(is_steering), "{shown:?}");
    }

    #[test]
    fn only_near_words_are_suggested() {
        assert_eq!(closest("quen", ["king", "queen"]), Some("queen"));
        assert_eq!(closest("Queen", ["king", "queen"]), Some("queen"));
        assert_eq!(closest("bishop", ["king", "queen"]), None);
        assert_eq!(closest("x", ["y"]), None);
    }
}
