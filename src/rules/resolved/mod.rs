//! The rules as their authors wrote them, with what every name means and what type every expression
//! has.
//!
//! A definition keeps its syntax tree, in which nothing is written out or folded, and the tables
//! here answer for any node of it. It is built only on demand, and also for a script with errors.

mod reference;
mod resolver;
mod types;

use std::collections::{BTreeSet, HashMap};
use std::sync::Arc;

pub(crate) use self::reference::{Meaning, Reference};
pub(crate) use self::types::{Type, Types, Use};
use super::layers::Layer;
use super::names::Names;
use super::written::{Place, place};
use crate::syntax::tree::{Definition, Expr, ExprKind};

pub(crate) struct Resolved {
    /// By entry of the book. One that was dropped is `None`.
    definitions: Vec<Option<Defined>>,
    meanings: HashMap<Place, Meaning>,
}

/// A definition in force.
pub(crate) struct Defined {
    /// Its span, description and body.
    pub written: Arc<Definition>,
    /// The layer that wrote this body.
    pub layer: Layer,
    /// Every name in it, in reading order.
    pub references: Vec<Reference>,
    /// The entries that it names itself. [`Resolved::beneath`] follows them further.
    pub rests_on: BTreeSet<usize>,
}

impl Resolved {
    pub(super) fn new(names: &Names) -> Self {
        let book = &names.book;
        let mut resolved = Self {
            definitions: book.entries.iter().map(|_| None).collect(),
            meanings: HashMap::new(),
        };
        for (index, entry) in book.all() {
            let references = resolver::references(names, &entry.definition);
            let known = references
                .iter()
                .filter_map(|each| Some((place(&each.name.span), each.meaning.clone()?)));
            resolved.meanings.extend(known);
            resolved.definitions[index] = Some(Defined {
                written: Arc::clone(&entry.definition),
                layer: book.layers[book.acts[entry.last].layer].clone(),
                rests_on: references
                    .iter()
                    .filter_map(|reference| reference.entry(names))
                    .collect(),
                references,
            });
        }
        resolved
    }

    pub fn get(&self, entry: usize) -> Option<&Defined> {
        self.definitions[entry].as_ref()
    }

    pub fn all(&self) -> impl Iterator<Item = &Defined> {
        self.definitions.iter().flatten()
    }

    /// What a name, or the name in a call, stands for.
    pub fn meaning(&self, expr: &Expr) -> Option<&Meaning> {
        match &expr.kind {
            ExprKind::Name(_) => self.meanings.get(&place(&expr.span)),
            ExprKind::Call(name, _) | ExprKind::Can { name, .. } => {
                self.meanings.get(&place(&name.span))
            }
            _ => None,
        }
    }

    /// Some entries and all that they rest on, however indirectly, the nearest first.
    pub fn beneath(&self, entries: impl IntoIterator<Item = usize>) -> Vec<usize> {
        let mut seen = BTreeSet::new();
        let mut found: Vec<usize> = entries
            .into_iter()
            .filter(|&entry| seen.insert(entry))
            .collect();
        let mut next = 0;
        while let Some(&entry) = found.get(next) {
            let below = self
                .get(entry)
                .into_iter()
                .flat_map(|defined| &defined.rests_on);
            found.extend(below.filter(|&&entry| seen.insert(entry)));
            next += 1;
        }
        found
    }
}
