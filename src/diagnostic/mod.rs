//! What is wrong and where, as data. `words` puts it into a language.

mod message;
mod printable;
mod source;
mod translated;

pub(crate) use self::message::{Decimal, Message, ToValue, Value, messages};
pub(crate) use self::printable::{abridged, printable, quotable};
pub(crate) use self::source::{Source, Span, without_comment};
pub(crate) use self::translated::Translated;

use crate::limits::{MESSAGES, NAME};

messages! {
    /// What any kind of fault may say.
    pub(crate) enum General {
        /// `what` names things in the plural, such as "moves in a position".
        TooMany { what: Message, most: Value },
        MoreToMend { most: usize },
        DidYouMean { name: String },
        /// A fault inside a sentence.
        Brief { title: Message, place: Option<Span>, hint: Option<Message> },
        Error,
        Warning,
        Hint,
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
    pub title: Message,
    /// The first label is the place at fault; the others give context.
    pub labels: Vec<(Span, Option<Message>)>,
    pub hint: Option<Message>,
    /// Set when a limit of `docs/limits.md` was passed.
    pub past_limit: bool,
}

impl Diagnostic {
    pub fn error(title: impl Into<Message>) -> Self {
        Self {
            severity: Severity::Error,
            title: title.into(),
            labels: Vec::new(),
            hint: None,
            past_limit: false,
        }
    }

    pub fn warning(title: impl Into<Message>) -> Self {
        Self {
            severity: Severity::Warning,
            ..Self::error(title)
        }
    }

    /// A refusal that names the limit.
    pub fn limit(what: impl Into<Message>, most: impl ToValue) -> Self {
        Self {
            past_limit: true,
            ..Self::error(General::TooMany {
                what: what.into(),
                most: most.to_value(),
            })
        }
    }

    pub fn at(mut self, span: &Span) -> Self {
        self.labels.push((span.clone(), None));
        self
    }

    pub fn label(mut self, span: &Span, text: impl Into<Message>) -> Self {
        self.labels.push((span.clone(), Some(text.into())));
        self
    }

    pub fn hint(mut self, text: impl Into<Message>) -> Self {
        self.hint = Some(text.into());
        self
    }

    /// Adds "did you mean" if one of `known` is close to `written`.
    pub fn suggest<'a>(self, written: &str, known: impl IntoIterator<Item = &'a str>) -> Self {
        match closest(written, known) {
            Some(name) => self.hint(General::DidYouMean {
                name: name.to_owned(),
            }),
            None => self,
        }
    }

    pub fn place(&self) -> Option<&Span> {
        self.labels.first().map(|(span, _)| span)
    }

    /// Whether this says the same thing about the same place.
    pub fn repeats(&self, other: &Self) -> bool {
        self.title == other.title && self.place() == other.place()
    }

    /// The title, place and hint, for setting inside another message.
    pub fn brief(&self) -> Message {
        General::Brief {
            title: self.title.clone(),
            place: self.place().cloned(),
            hint: self.hint.clone(),
        }
        .into()
    }
}

/// Why a script, a move or a file was refused. It holds at least one diagnostic.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Error {
    pub diagnostics: Vec<Diagnostic>,
}

pub(crate) type Result<T> = std::result::Result<T, Error>;

impl Error {
    pub fn new(title: impl Into<Message>) -> Self {
        Diagnostic::error(title).into()
    }

    /// The first diagnostic, for setting inside another message.
    pub fn brief(&self) -> Message {
        self.diagnostics
            .first()
            .map_or_else(|| General::Error.into(), Diagnostic::brief)
    }
}

/// Keeps the first [`MESSAGES`], and says so if there were more.
pub(crate) fn first_few(mut found: Vec<Diagnostic>) -> Vec<Diagnostic> {
    if found.len() > MESSAGES {
        let is_error = found[MESSAGES..]
            .iter()
            .any(|more| more.severity == Severity::Error);
        let title = General::MoreToMend { most: MESSAGES };
        found.truncate(MESSAGES);
        found.push(if is_error {
            Diagnostic::error(title)
        } else {
            Diagnostic::warning(title)
        });
    }
    found
}

impl From<Diagnostic> for Error {
    fn from(diagnostic: Diagnostic) -> Self {
        Self {
            diagnostics: vec![diagnostic],
        }
    }
}

/// The known word that `written` is most likely a slip for.
pub(crate) fn closest<'a>(
    written: &str,
    known: impl IntoIterator<Item = &'a str>,
) -> Option<&'a str> {
    let lower = written.to_lowercase();
    let length = lower.chars().count();
    let allowed = (length / 3).clamp(1, 3);
    known
        .into_iter()
        .filter(|name| {
            *name != written && length <= NAME && name.chars().count().abs_diff(length) <= allowed
        })
        .map(|name| (strsim::osa_distance(&lower, &name.to_lowercase()), name))
        .filter(|&(distance, _)| distance <= allowed && distance < length)
        .min()
        .map(|(_, name)| name)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_near_words_are_suggested() {
        assert_eq!(closest("quen", ["king", "queen"]), Some("queen"));
        assert_eq!(closest("Queen", ["king", "queen"]), Some("queen"));
        assert_eq!(closest("bishop", ["king", "queen"]), None);
        assert_eq!(closest("x", ["y"]), None);
    }
}
