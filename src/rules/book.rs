//! The definitions in force, and the lines that made them so.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::sync::Arc;

use super::aliases::Aliases;
use super::descriptions::Description;
use super::layers::{Author, Layer};
use super::release::LIBRARY_NAME;
use super::variants::Variant;
use super::written::{Place, contains, place};
use crate::diagnostic::{Diagnostic, Span, Translated};
use crate::hooks::Hooks;
use crate::syntax::tree::{Definition, Name, Space};

#[derive(Default)]
pub(super) struct Book {
    pub title: Option<Translated>,
    pub about: Description,
    pub entries: Vec<Entry>,
    pub hooks: Hooks,
    pub variants: Vec<Variant>,
    pub warnings: Vec<Diagnostic>,
    pub layers: Vec<Layer>,
    /// For each layer, the variants that are on whenever it is, so that its author knew of them.
    pub known_variants: Vec<BTreeSet<usize>>,
    /// The values that some script or variant changes, whether it is on or not, each with the
    /// lowest level that does.
    pub varied: HashMap<String, usize>,
    pub aliases: Aliases,
    /// Every definition, change and drop that was applied, in order.
    pub acts: Vec<Act>,
    acts_by_place: BTreeMap<Place, usize>,
    index: HashMap<(Space, String), usize>,
}

pub(super) struct Entry {
    /// As it is written, unless it came later and a script has taken that name.
    pub name: String,
    pub definition: Arc<Definition>,
    /// The word that the name was first defined with, which `change` need not repeat.
    pub keyword: &'static str,
    /// The act that first defined it.
    pub first: usize,
    /// The act that gave it its present body, or dropped it.
    pub last: usize,
    pub is_dropped: bool,
    pub words: Description,
}

pub(super) struct Act {
    pub entry: usize,
    pub layer: usize,
    pub name: Name,
    /// `None` for a drop.
    pub definition: Option<Arc<Definition>>,
}

impl Entry {
    pub fn rule_text(&self) -> super::RuleText {
        super::RuleText {
            kind: self.keyword,
            name: self.name.clone(),
            description: self.definition.description.clone(),
            source: self.definition.span.clone(),
            definition: self.definition.clone(),
        }
    }

    pub fn is_library(&self) -> bool {
        self.definition.span.source.name == LIBRARY_NAME
    }

    pub fn is_changed(&self) -> bool {
        self.first != self.last
    }

    pub fn space(&self) -> Space {
        self.definition.body.space()
    }
}

impl Act {
    pub fn span(&self) -> &Span {
        self.definition
            .as_ref()
            .map_or(&self.name.span, |definition| &definition.span)
    }

    /// Where to point at it: without its description, and only at its opening words if it takes
    /// several lines.
    pub fn headline(&self) -> Span {
        let Some(definition) = &self.definition else {
            return self.name.span.clone();
        };
        let whole = definition.span.to(&definition.content);
        if whole.text().contains('\n') {
            definition.span.to(&self.name.span)
        } else {
            whole
        }
    }
}

impl Book {
    pub fn find(&self, space: Space, name: &str) -> Option<usize> {
        self.index.get(&(space, name.to_owned())).copied()
    }

    /// The name that the book has for one that a script writes.
    pub fn key<'a>(&'a self, space: Space, name: &'a Name) -> &'a str {
        self.aliases
            .get(space, &name.text, &name.span)
            .unwrap_or(&name.text)
    }

    /// The entries in force with their indices, in reading order.
    pub fn all(&self) -> impl DoubleEndedIterator<Item = (usize, &Entry)> {
        self.entries
            .iter()
            .enumerate()
            .filter(|(_, entry)| !entry.is_dropped)
    }

    pub fn of(&self, space: Space) -> impl Iterator<Item = &Entry> {
        self.all()
            .map(|(_, entry)| entry)
            .filter(move |entry| entry.space() == space)
    }

    pub fn names(&self, space: Space) -> impl Iterator<Item = &str> {
        self.of(space).map(|entry| entry.name.as_str())
    }

    /// Sorts endings into the order in which they are tried: a layer's new ones go before the old
    /// ones.
    pub fn precedence(&self, entry: &Entry) -> Reverse<usize> {
        Reverse(self.acts[entry.first].layer)
    }

    pub fn endings_in_order(&self) -> Vec<&Entry> {
        let mut endings: Vec<&Entry> = self.of(Space::End).collect();
        endings.sort_by_key(|entry| self.precedence(entry));
        endings
    }

    /// The act in whose text `span` lies.
    pub fn act_at(&self, span: &Span) -> Option<usize> {
        let (source, start, _) = place(span);
        let (_, &act) = self
            .acts_by_place
            .range(..=(source, start, usize::MAX))
            .next_back()?;
        contains(self.acts[act].span(), span).then_some(act)
    }

    /// Whether `act` was applied after the rule in which `span` lies.
    pub fn is_after(&self, act: usize, span: &Span) -> bool {
        self.act_at(span).is_some_and(|rule| act > rule)
    }

    /// Whether the author of the layer `viewer` had `layer` before their eyes. A variant that only
    /// the player has turned on is unknown to every script and to every other variant.
    pub fn sees(&self, viewer: usize, layer: usize) -> bool {
        layer <= viewer
            && match self.layers[layer].author {
                Author::Variant(variant) => self.known_variants[viewer].contains(&variant),
                Author::Library | Author::Script | Author::Prompt => true,
            }
    }

    /// The words for an entry, or with `None` for the whole game.
    pub fn description(&self, entry: Option<usize>) -> &Description {
        entry.map_or(&self.about, |entry| &self.entries[entry].words)
    }

    pub fn revise(&mut self, entry: Option<usize>, revise: impl FnOnce(&mut Description)) {
        let Some(entry) = entry.map(|entry| &mut self.entries[entry]) else {
            return revise(&mut self.about);
        };
        revise(&mut entry.words);
        if entry.definition.description != entry.words.text {
            Arc::make_mut(&mut entry.definition).description = entry.words.text.clone();
        }
    }

    pub fn add(&mut self, name: String, definition: &Arc<Definition>, layer: usize) {
        let entry = self.entries.len();
        let act = self.record(Act {
            entry,
            layer,
            name: definition.name.clone(),
            definition: Some(definition.clone()),
        });
        self.index
            .insert((definition.body.space(), name.clone()), entry);
        let mut words = Description::default();
        if definition.description.is_some() {
            words.write(definition.description.clone(), layer);
        }
        self.entries.push(Entry {
            name,
            definition: Arc::clone(definition),
            keyword: definition.body.keyword(),
            first: act,
            last: act,
            is_dropped: false,
            words,
        });
    }

    pub fn replace(&mut self, entry: usize, definition: &Arc<Definition>, layer: usize) {
        let act = self.record(Act {
            entry,
            layer,
            name: definition.name.clone(),
            definition: Some(definition.clone()),
        });
        let entry = &mut self.entries[entry];
        if (entry.keyword, definition.body.keyword()) != ("deck", "let") {
            entry.keyword = definition.body.keyword();
        }
        if definition.description.is_some() {
            entry.words.write(definition.description.clone(), layer);
        }
        entry.definition = Arc::clone(definition);
        entry.last = act;
    }

    pub fn remove(&mut self, entry: usize, name: &Name, layer: usize) {
        let act = self.record(Act {
            entry,
            layer,
            name: name.clone(),
            definition: None,
        });
        let entry = &mut self.entries[entry];
        self.index.remove(&(entry.space(), entry.name.clone()));
        entry.is_dropped = true;
        entry.last = act;
    }

    fn record(&mut self, act: Act) -> usize {
        self.acts_by_place
            .insert(place(act.span()), self.acts.len());
        self.acts.push(act);
        self.acts.len() - 1
    }
}
