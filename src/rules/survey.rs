//! A script's resolved rules with their types, and every name in them as an editor would show it.

use std::collections::HashMap;

use serde::Serialize;

use super::names::{Global, Names};
use super::resolved::{Meaning, Reference, Resolved, Type, Types, Use};
use super::written::{Place, place};
use crate::diagnostic::Span;
use crate::syntax::tree::{Body, Name};

pub(crate) struct Survey {
    pub(super) names: Names,
    pub resolved: Resolved,
    pub types: Types,
}

/// A place where a name is defined, changed, dropped or used.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub(crate) struct Mention {
    pub span: Span,
    pub name: String,
    pub kind: Kind,
    /// `None` for a rule, for a faulty name, and for one whose type differs from use to use.
    pub r#type: Option<Type>,
    /// The types of a name whose type does differ.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub uses: Vec<Use>,
    pub is_faulty: bool,
    /// The name in the definition that is in force; for a `change` or a `drop`, in the one that it
    /// replaces.
    pub defined_at: Option<Span>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Kind {
    Value,
    Deck,
    Pattern,
    Counter,
    Pile,
    Die,
    Choice,
    Hook,
    Parameter,
    Binder,
    Word,
    Board,
    Players,
    Deal,
    Turn,
    Move,
    BeforeTurn,
    AfterTurn,
    AfterGame,
    Ending,
    Teams,
    NamedCard,
    Suit,
    Marker,
    Track,
    Effect,
    Unknown,
}

impl Survey {
    pub fn mentions(&self) -> Vec<Mention> {
        let book = &self.names.book;
        let mut mentions = Vec::new();
        let mut replaced = HashMap::new();
        for act in &book.acts {
            let defined_at = replaced
                .insert(act.entry, &act.name.span)
                .unwrap_or(&act.name.span);
            let uses = match act.definition.as_ref().map(|definition| &definition.body) {
                Some(Body::Value { value, .. }) => self.types.of_expression(value),
                _ => &[],
            };
            let mention = self.mention(&act.name, self.kind_of(act.entry), Some(defined_at), uses);
            mentions.push(Mention {
                r#type: mention.r#type.or(self.fixed_type(act.entry)),
                ..mention
            });
        }
        for hook in book.hooks.signatures() {
            let name = Name {
                text: hook.name.clone(),
                span: hook.span.clone(),
            };
            let mention = self.mention(&name, Kind::Hook, Some(&hook.span), &[]);
            mentions.push(Mention {
                r#type: Some(Type::NumberOrCondition),
                ..mention
            });
        }
        for defined in self.resolved.all() {
            let written = || {
                defined
                    .references
                    .iter()
                    .filter(|reference| !reference.is_implied)
            };
            // A parameter or a binder is no expression where it is brought in, so it has the types
            // of a use.
            let mut first_uses: HashMap<Place, &[Use]> = HashMap::new();
            for reference in written() {
                if let Some(Meaning::Parameter(at) | Meaning::Binder(at)) = &reference.meaning
                    && *at != reference.name.span
                {
                    first_uses.entry(place(at)).or_insert(self.uses(reference));
                }
            }
            for reference in written() {
                let (kind, defined_at) = self.describe(reference.meaning.as_ref());
                let uses = first_uses
                    .get(&place(&reference.name.span))
                    .copied()
                    .unwrap_or(self.uses(reference));
                mentions.push(self.mention(&reference.name, kind, defined_at, uses));
            }
        }
        mentions
    }

    fn uses(&self, reference: &Reference) -> &[Use] {
        self.types.of_name(&reference.name)
    }

    fn mention(&self, name: &Name, kind: Kind, defined_at: Option<&Span>, uses: &[Use]) -> Mention {
        let agreed = uses
            .first()
            .map(|first| first.r#type)
            .filter(|&first| uses.iter().all(|each| each.r#type == first));
        Mention {
            span: name.span.clone(),
            name: name.text.clone(),
            kind,
            r#type: agreed,
            uses: if agreed.is_some() {
                Vec::new()
            } else {
                uses.to_vec()
            },
            is_faulty: kind == Kind::Unknown || self.types.is_faulty(&name.span),
            defined_at: defined_at.cloned(),
        }
    }

    fn describe<'a>(&'a self, meaning: Option<&'a Meaning>) -> (Kind, Option<&'a Span>) {
        let names = &self.names;
        match meaning {
            None => (Kind::Unknown, None),
            Some(Meaning::Parameter(at)) => (Kind::Parameter, Some(at)),
            Some(Meaning::Binder(at)) => (Kind::Binder, Some(at)),
            Some(&Meaning::Global(global)) => match global {
                Global::Suit(_) => (Kind::Suit, None),
                Global::Word => (Kind::Word, None),
                Global::Entry(entry) => (
                    self.kind_of(entry),
                    Some(&names.book.entries[entry].definition.name.span),
                ),
                Global::Choice(choice) => (Kind::Choice, Some(&names.choices[choice].0.name.span)),
                Global::Die(die) => (Kind::Die, Some(&names.dice[die].name.span)),
                Global::Hook(hook) => (Kind::Hook, Some(&names.book.hooks.signatures()[hook].span)),
            },
        }
    }

    fn fixed_type(&self, entry: usize) -> Option<Type> {
        match self.kind_of(entry) {
            Kind::Pattern => Some(Type::Combinations),
            Kind::Counter => Some(Type::Counter),
            Kind::Pile => Some(Type::Pile),
            _ => None,
        }
    }

    fn kind_of(&self, entry: usize) -> Kind {
        let entry = &self.names.book.entries[entry];
        match entry.definition.body {
            Body::Value { .. } if entry.keyword == "deck" => Kind::Deck,
            Body::Value { .. } => Kind::Value,
            Body::Pattern(_) => Kind::Pattern,
            Body::Teams(_) => Kind::Teams,
            Body::Kind { .. } => Kind::NamedCard,
            Body::Suits(_) => Kind::Suit,
            Body::Track { .. } => Kind::Track,
            Body::Effect { .. } => Kind::Effect,
            Body::AfterGame(_) => Kind::AfterGame,
            Body::Counter {
                is_marker: true, ..
            } => Kind::Marker,
            Body::Counter { .. } => Kind::Counter,
            Body::Pile { .. } => Kind::Pile,
            Body::Board(_) => Kind::Board,
            Body::Players(_) => Kind::Players,
            Body::Deal(_) => Kind::Deal,
            Body::Turn(_) => Kind::Turn,
            Body::Move(_) => Kind::Move,
            Body::BeforeTurn(_) => Kind::BeforeTurn,
            Body::AfterTurn(_) => Kind::AfterTurn,
            Body::End { .. } => Kind::Ending,
        }
    }
}
