//! Errors and warnings in words, with the text at fault quoted.

use std::sync::Arc;

use annotate_snippets::{AnnotationKind, Group, Level, Renderer, Snippet};

use super::Language;
use crate::diagnostic::{
    Diagnostic, Error, General, Message, Severity, Source, abridged, printable, quotable,
};

impl Language {
    /// The message with its source quoted. It holds no control characters but its own colours.
    pub fn diagnostic(self, diagnostic: &Diagnostic, colour: bool) -> String {
        let safe = |message: &Message| abridged(&self.say(message));
        let level = match diagnostic.severity {
            Severity::Error => Level::ERROR.with_name(self.say(General::Error)),
            Severity::Warning => Level::WARNING.with_name(self.say(General::Warning)),
        };
        let mut group = Group::with_title(level.primary_title(safe(&diagnostic.title)));
        let mut sources: Vec<&Arc<Source>> = Vec::new();
        for (span, _) in &diagnostic.labels {
            if !sources.contains(&&span.source) {
                sources.push(&span.source);
            }
        }
        for source in sources {
            let mut snippet = Snippet::source(quotable(&source.text)).path(printable(&source.name));
            let labels = diagnostic.labels.iter().enumerate();
            for (index, (span, text)) in labels.filter(|(_, label)| label.0.source == *source) {
                let kind = if index == 0 {
                    AnnotationKind::Primary
                } else {
                    AnnotationKind::Context
                };
                snippet = snippet
                    .annotation(kind.span(span.range.clone()).label(text.as_ref().map(safe)));
            }
            group = group.element(snippet);
        }
        let hint = Level::HELP.with_name(self.say(General::Hint));
        let renderer = if colour {
            Renderer::styled()
        } else {
            Renderer::plain()
        };
        match diagnostic.hint.as_ref().map(safe) {
            // With no source quoted, there is no margin for the hint to hang from.
            Some(words) if diagnostic.labels.is_empty() => {
                [group, Group::with_title(hint.secondary_title(words))]
                    .map(|it| renderer.render(&[it]))
                    .join("\n")
            }
            Some(words) => renderer.render(&[group.element(hint.message(words))]),
            None => renderer.render(&[group]),
        }
    }

    pub fn error(self, error: &Error, colour: bool) -> String {
        error
            .diagnostics
            .iter()
            .map(|each| self.diagnostic(each, colour))
            .collect::<Vec<_>>()
            .join("\n\n")
    }

    /// The first message of an error, with its place and hint but no quotation.
    pub fn brief(self, error: &Error) -> String {
        abridged(&self.say(error.brief()))
    }
}

#[cfg(any(test, fuzzing))]
impl std::fmt::Display for Error {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(&Language::ENGLISH.error(self, false))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::diagnostic::Span;

    #[test]
    fn control_characters_never_reach_the_terminal() {
        let source = Source::new("a\u{1b}.game", "let \u{1b}[2J\u{9b}\u{202e} = x");
        let naming = |name: &str| General::DidYouMean {
            name: name.to_owned(),
        };
        let fault =
            Diagnostic::error(naming("\u{7}")).label(&Span::new(&source, 4..13), naming("\u{1b}"));
        let shown = Language::ENGLISH.diagnostic(&fault, false);
        assert_eq!(shown, printable(&shown));
    }
}
