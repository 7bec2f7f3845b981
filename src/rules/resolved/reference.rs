//! A name in a rule, with what it stands for.

use crate::diagnostic::Span;
use crate::rules::names::{Global, Names};
use crate::syntax::tree::Name;

pub(crate) struct Reference {
    pub name: Name,
    /// `None` if nothing is called so.
    pub meaning: Option<Meaning>,
    /// The rule means it without naming it, as `collect` does its pile.
    pub is_implied: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Meaning {
    Global(Global),
    /// With the place that brings the name in.
    Parameter(Span),
    Binder(Span),
}

impl Reference {
    /// The entry that gives the name its meaning.
    pub(in crate::rules) fn entry(&self, names: &Names) -> Option<usize> {
        match self.meaning.as_ref()? {
            Meaning::Global(Global::Entry(entry)) => Some(*entry),
            Meaning::Global(Global::Choice(choice)) => Some(names.choices[*choice].0.entry),
            Meaning::Global(Global::Die(die)) => Some(names.dice[*die].entry),
            Meaning::Global(Global::Suit(suit)) => Some(names.suits[*suit].entry),
            Meaning::Global(Global::Hook(_) | Global::Word)
            | Meaning::Parameter(_)
            | Meaning::Binder(_) => None,
        }
    }
}
