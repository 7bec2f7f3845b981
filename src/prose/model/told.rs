//! Sentences and lists, before they are put into words.

use crate::diagnostic::{Message, Value};
use crate::prose::messages::Joint;

/// A sentence without its capital and full stop, or the opening of a list.
#[derive(Clone, Debug, PartialEq)]
pub(in crate::prose) struct Told {
    pub text: Message,
    pub items: Vec<Told>,
    pub is_figure: bool,
}

impl Told {
    pub fn new(text: impl Into<Message>) -> Self {
        Self::list(text, Vec::new())
    }

    /// Words that are in the reader's language already.
    pub fn quoted(words: &str) -> Self {
        Self::new(Joint::Bare {
            text: words.trim().to_owned(),
        })
    }

    pub fn list(text: impl Into<Message>, items: Vec<Self>) -> Self {
        Self {
            text: text.into(),
            items,
            is_figure: false,
        }
    }

    /// `frame` takes a single sentence into itself, and opens a list of any others.
    pub fn framed<M: Into<Message>>(
        mut inner: Vec<Self>,
        frame: impl FnOnce(Option<Message>) -> M,
    ) -> Self {
        if inner.len() != 1 {
            return Self::list(frame(None), inner);
        }
        let only = inner.remove(0);
        Self::list(frame(Some(only.text)), only.items)
    }

    pub fn has_figure(&self) -> bool {
        self.is_figure || self.items.iter().any(Self::has_figure)
    }
}

/// An author's name as words.
pub(in crate::prose) fn name(written: &str) -> Message {
    let words: Vec<&str> = written.split('_').filter(|word| !word.is_empty()).collect();
    Joint::Name {
        name: words.join(" "),
    }
    .into()
}

pub(in crate::prose) fn bracketed(inner: Message) -> Message {
    if inner.variant() == "Bracketed" {
        inner
    } else {
        Joint::Bracketed { inner }.into()
    }
}

/// "(A if ...; otherwise B)". A row of such choices has one pair of brackets.
pub(in crate::prose) fn depending(condition: &Message, [then, otherwise]: [Message; 2]) -> Message {
    let later = inside(&otherwise, "Bracketed").filter(|inner| inner.variant() == "Depending");
    bracketed(
        Joint::Depending {
            condition: condition.clone(),
            then,
            otherwise: later.unwrap_or(otherwise),
        }
        .into(),
    )
}

/// The phrase that another holds, if that is of a given variant.
pub(in crate::prose) fn inside(phrase: &Message, variant: &str) -> Option<Message> {
    match phrase.fields() {
        [(_, Value::Message(inner))] if phrase.variant() == variant => Some(inner.clone()),
        _ => None,
    }
}
