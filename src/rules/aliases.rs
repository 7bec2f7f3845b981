//! A script's own name wins over any that came after the first release.
//!
//! The later thing is not replaced. It gets a qualified name, such as `library.prime`, and that is
//! what its old name means in the files that come with the program.

use std::collections::{HashMap, HashSet};
use std::sync::Arc;

use super::layers::Layer;
use super::release::{had_name, qualified, shipped_as};
use super::written::{ROLLED, coined, contains};
use crate::diagnostic::{Source, Span};
use crate::hooks::Hooks;
use crate::syntax::tree::{Item, Space};

#[derive(Default)]
pub(super) struct Aliases(HashMap<(Space, String), Vec<Alias>>);

struct Alias {
    name: String,
    /// The files in which the name has its later meaning.
    sources: Vec<Arc<Source>>,
}

enum Deed {
    Coins,
    /// Coins a name that cannot give way: all the hooks of a game are compiled together.
    Keeps,
    Amends,
}

impl Aliases {
    pub fn new(
        layers: &[(Layer, &[Item])],
        hooks: &Hooks,
        is_later_word: fn(&str) -> bool,
    ) -> Self {
        let mut aliases = Self::default();
        // The later names that are still free to take, each with its game and that game's level.
        let mut free: HashMap<(Space, String), (&str, usize)> = HashMap::new();
        let mut words_taken = HashSet::new();
        for (layer, items) in layers {
            let game = shipped_as(&layer.source);
            for (deed, space, name) in items.iter().flat_map(|item| deeds(item, hooks)) {
                let key = (space, name);
                if let Deed::Amends = deed {
                    // A script that changes or drops a name knows of it.
                    if game.is_none() {
                        free.remove(&key);
                    }
                    continue;
                }
                let is_word = space == Space::Value
                    && is_later_word(&key.1)
                    && words_taken.insert(key.1.clone());
                let holder = free
                    .get(&key)
                    .copied()
                    .filter(|&(_, level)| level < layer.level);
                if let Some((holder, level)) = holder.or(is_word.then_some(("language", 0))) {
                    let below = layers.iter().map(|(below, _)| below);
                    let below = below.filter(|below| {
                        (level..layer.level).contains(&below.level) && below.is_shipped()
                    });
                    let sources = below.map(|below| Arc::clone(&below.source)).collect();
                    aliases.0.entry(key.clone()).or_default().push(Alias {
                        name: qualified(holder, &key.1),
                        sources,
                    });
                    free.remove(&key);
                }
                if let Some(game) = game
                    .filter(|game| matches!(deed, Deed::Coins) && !had_name(game, space, &key.1))
                {
                    free.insert(key, (game, layer.level));
                }
            }
        }
        aliases
    }

    /// The qualified name that `name` stands for at `span`, if a script has taken the plain one.
    pub fn get(&self, space: Space, name: &str, span: &Span) -> Option<&str> {
        if self.0.is_empty() {
            return None;
        }
        let applies = |alias: &&Alias| {
            alias
                .sources
                .iter()
                .any(|source| Arc::ptr_eq(source, &span.source))
        };
        self.0
            .get(&(space, name.to_owned()))?
            .iter()
            .find(applies)
            .map(|alias| alias.name.as_str())
    }

    /// Whether a script has taken this name from something later.
    pub fn is_taken(&self, space: Space, name: &str) -> bool {
        self.0.contains_key(&(space, name.to_owned()))
    }
}

/// What an item does to which names.
fn deeds(item: &Item, hooks: &Hooks) -> Vec<(Deed, Space, String)> {
    match item {
        Item::Define(definition) | Item::Change(definition) => {
            let deed = if matches!(item, Item::Define(_)) {
                Deed::Coins
            } else {
                Deed::Amends
            };
            // Every rule that rolls without `as` means the same die.
            let inner = coined(&definition.body)
                .into_iter()
                .filter(|coined| coined.name.text != ROLLED);
            let inner = inner.map(|coined| (Deed::Coins, Space::Value, coined.name.text));
            [(deed, definition.body.space(), definition.name.text.clone())]
                .into_iter()
                .chain(inner)
                .collect()
        }
        Item::Drop(space, name) => vec![(Deed::Amends, *space, name.text.clone())],

        Item::InlineHooks(block) => {
            let own = hooks
                .signatures()
                .iter()
                .filter(|hook| contains(block, &hook.span));
            let is_shipped = shipped_as(&block.source).is_some();
            let deed = |name: &String| {
                (
                    if is_shipped { Deed::Keeps } else { Deed::Coins },
                    Space::Value,
                    name.clone(),
                )
            };
            own.map(|hook| deed(&hook.name)).collect()
        }
        Item::About(_) | Item::Describe(_) | Item::HookFile(_) => Vec::new(),
    }
}
