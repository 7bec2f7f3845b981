//! The order in which a game's texts apply: the library, each script and its variants, then what
//! was typed.

use std::collections::{BTreeSet, HashMap};
use std::sync::Arc;

use super::messages::Reading;
use super::recipe::Recipe;
use super::release::shipped_as;
use super::scripts::Scripts;
use super::variants::Stack;
use crate::diagnostic::{Error, Result, Source};
use crate::syntax::parse_script;
use crate::syntax::tree::{Item, Script, Space};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Author {
    Library,
    Script,
    /// An index into the game's variants.
    Variant(usize),
    Prompt,
}

/// One text that is laid over those before it.
#[derive(Clone, Debug)]
pub(crate) struct Layer {
    pub author: Author,
    pub source: Arc<Source>,
    /// Counts the files from the library, which is 0. A script and its variants share one.
    pub level: usize,
}

impl Layer {
    /// Whether it comes with the program, so that its user cannot edit it.
    pub fn is_shipped(&self) -> bool {
        shipped_as(&self.source).is_some()
    }
}

pub(super) fn typed_changes(recipe: &Recipe) -> Result<Vec<Script>> {
    let parse = |text: &String| {
        let typed = parse_script(&Source::new("prompt", text))?;
        let needs_a_file = typed
            .items
            .iter()
            .any(|item| matches!(item, Item::HookFile(_)));
        if needs_a_file || typed.header.is_some() || !typed.variants.is_empty() {
            return Err(Error::new(Reading::NotAtThePrompt));
        }
        Ok(typed)
    };
    recipe.changes.iter().map(parse).collect()
}

pub(super) fn in_order<'a>(
    scripts: &'a Scripts,
    stack: &Stack<'a>,
    typed: &'a [Script],
) -> Vec<(Layer, &'a [Item])> {
    let layer = |author, script: &Script, level| Layer {
        author,
        source: Arc::clone(&script.source),
        level,
    };
    let mut layers = vec![(
        layer(Author::Library, &scripts.library, 0),
        scripts.library.items.as_slice(),
    )];
    for (at, script) in scripts.chain.iter().enumerate() {
        layers.push((layer(Author::Script, script, 1 + at), &script.items));
        for &index in stack
            .order
            .iter()
            .filter(|&&index| stack.all[index].0 == at)
        {
            layers.push((
                layer(Author::Variant(index), script, 1 + at),
                &stack.all[index].1.items,
            ));
        }
    }
    let top = 1 + scripts.chain.len();
    layers.extend(
        typed
            .iter()
            .map(|script| (layer(Author::Prompt, script, top), script.items.as_slice())),
    );
    layers
}

/// The variants that are on whenever a layer is.
pub(super) fn known_variants(layer: &Layer, stack: &Stack<'_>) -> BTreeSet<usize> {
    let required = stack.required.iter();
    let asked_for = required.filter(|(_, (script, _))| *script < layer.level);
    let mut known: BTreeSet<usize> = asked_for.map(|(&variant, _)| variant).collect();
    match layer.author {
        Author::Variant(own) => known.extend(stack.included[own].iter().chain([&own])),
        Author::Prompt => known.extend(&stack.order),
        Author::Library | Author::Script => {}
    }
    known
}

/// The values that a script or any of its variants changes, each with the lowest level that does.
pub(super) fn varied(scripts: &Scripts) -> HashMap<String, usize> {
    let mut varied = HashMap::new();
    for (at, script) in scripts.chain.iter().enumerate() {
        for item in script.all_items() {
            if let Item::Change(changed) = item
                && changed.body.space() == Space::Value
            {
                varied.entry(changed.name.text.clone()).or_insert(1 + at);
            }
        }
    }
    varied
}
