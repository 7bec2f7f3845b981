//! Sentences and lists, before they are put into words.

use crate::diagnostic::{Message, ToValue, Value};
use crate::phrases::messages::{Joint, Region};

/// A sentence without its capital and full stop, or the opening of a list.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Told {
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

    /// At the end of a sentence. A row of "if"s becomes a list.
    pub(in crate::phrases) fn choice<M: Into<Message>>(
        mut phrase: Message,
        sentence: impl FnOnce(Option<Message>) -> M,
    ) -> Self {
        let mut cases = Vec::new();
        phrase = inside(&phrase, "Bracketed").unwrap_or(phrase);
        while let (
            "Depending",
            [
                (_, Value::Message(condition)),
                (_, Value::Message(then)),
                (_, Value::Message(otherwise)),
            ],
        ) = (phrase.variant(), phrase.fields())
        {
            cases.push(Self::new(Joint::Case {
                condition: Some(condition.clone()),
                first: cases.is_empty(),
                then: then.clone(),
            }));
            phrase = otherwise.clone();
        }
        if cases.is_empty() {
            return Self::new(sentence(Some(phrase)));
        }
        cases.push(Self::new(Joint::Case {
            condition: None,
            first: false,
            then: phrase,
        }));
        Self::list(sentence(None), cases)
    }

    pub(in crate::phrases) fn phrases(&self) -> Vec<&Message> {
        let inner = self.items.iter().flat_map(Self::phrases);
        phrases(&self.text).into_iter().chain(inner).collect()
    }

    pub fn has_figure(&self) -> bool {
        self.is_figure || self.items.iter().any(Self::has_figure)
    }
}

/// An author's name as words.
pub(crate) fn name(written: &str) -> Message {
    numbered(written, None)
}

/// The same, with a number for one who cannot read it.
pub(crate) fn numbered(written: &str, number: Option<usize>) -> Message {
    Joint::Name {
        name: written.to_owned(),
        number,
    }
    .into()
}

/// A phrase and all the phrases in it.
pub(crate) fn phrases(phrase: &Message) -> Vec<&Message> {
    let mut found = vec![phrase];
    let mut pending: Vec<&Value> = phrase.fields().iter().map(|(_, value)| value).collect();
    while let Some(value) = pending.pop() {
        match value {
            Value::Message(inner) => {
                found.push(inner);
                pending.extend(inner.fields().iter().map(|(_, value)| value));
            }
            Value::List(values) => pending.extend(values),
            _ => {}
        }
    }
    found
}

pub(crate) fn size(phrase: &Message) -> usize {
    phrases(phrase).len()
}

/// A clause that opens with "that player", said of `who` instead.
pub(crate) fn said_of(clause: &Message, who: &Message) -> Option<Message> {
    if clause.id() == "Who-That" {
        return Some(who.clone());
    }
    let mut fields = clause.fields().to_vec();
    let (_, opening) =
        (fields.iter_mut()).find(|(field, _)| matches!(*field, "player" | "subject" | "pile"))?;
    let Value::Message(inner) = opening else {
        return None;
    };
    *inner = said_of(inner, who)?;
    Some(Message::new(clause.id(), fields))
}

pub(crate) fn bracketed(inner: Message) -> Message {
    if inner.variant() == "Bracketed" {
        inner
    } else {
        Joint::Bracketed { inner }.into()
    }
}

/// "(A if ...; otherwise B)". A row of such choices has one pair of brackets.
pub(crate) fn depending(condition: &Message, [then, otherwise]: [Message; 2]) -> Message {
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

/// Places that are all seen from one side say so once, at the end.
pub(super) fn seen_together(places: Vec<Message>) -> Vec<Message> {
    let taken_apart = |seen: &Message| match seen.fields() {
        [
            (_, Value::Message(place)),
            (_, Value::Message(player)),
            (_, far),
            _,
        ] if seen.variant() == "Seen" => {
            Some((place.clone(), (player.clone(), *far == true.to_value())))
        }
        _ => None,
    };
    let (mut bare, sides): (Vec<_>, Vec<_>) = places.iter().map_while(taken_apart).unzip();
    match (&sides[..], bare.pop()) {
        ([side @ (player, far), others @ ..], Some(place))
            if sides.len() == places.len() && others.iter().all(|other| other == side) =>
        {
            let last = Region::Seen {
                place,
                player: player.clone(),
                far: *far,
                all: !others.is_empty(),
            };
            bare.into_iter().chain([last.into()]).collect()
        }
        _ => places,
    }
}

/// The phrase that another holds, if that is of a given variant.
pub(crate) fn inside(phrase: &Message, variant: &str) -> Option<Message> {
    match phrase.fields() {
        [(_, Value::Message(inner))] if phrase.variant() == variant => Some(inner.clone()),
        _ => None,
    }
}
