//! Lays the library, the scripts, their variants and typed changes over one another.

use std::collections::{HashMap, HashSet};
use std::sync::Arc;

use super::aliases::Aliases;
use super::book::Book;
use super::descriptions::reworded;
use super::layers::{self, Author};
use super::lookalikes::suggest;
use super::messages::{Binding, Stacking};
use super::scripts::Scripts;
use super::variants::Stack;
use super::vocabulary;
use super::written::phrase;
use crate::diagnostic::{Diagnostic, General, Span};
use crate::hooks::Hooks;
use crate::limits::MESSAGES;
use crate::syntax::tree::{
    Body, Definition, Describing, Item, Name, Script, Space, Topic, Wording,
};
use crate::syntax::{Verb, adds_a_translation, tokens};

/// A variant's word on a name, which another may contradict.
struct Claim {
    variant: usize,
    tokens: String,
    span: Span,
}

struct Binder<'a> {
    book: Book,
    scripts: &'a Scripts,
    stack: &'a Stack<'a>,
    claims: HashMap<(Space, String), Vec<Claim>>,
    /// The pairs that have been reported to clash.
    clashes: Vec<(usize, Author)>,
    layer: usize,
}

type Applied<T = ()> = Result<T, Diagnostic>;

/// The book, with every faulty item left out, and the first few faults.
pub(super) fn bind(
    scripts: &Scripts,
    stack: &Stack<'_>,
    typed: &[Script],
) -> (Book, Vec<Diagnostic>) {
    let layers = layers::in_order(scripts, stack, typed);
    let mut seen = HashSet::new();
    let blocks = layers
        .iter()
        .flat_map(|(_, items)| *items)
        .filter_map(|item| match item {
            Item::InlineHooks(block) if seen.insert((&block.source.name, &block.range)) => {
                Some(block.clone())
            }
            _ => None,
        });
    let mut book = Book::default();
    let hook_faults = Hooks::compile(&blocks.collect::<Vec<_>>())
        .map(|hooks| book.hooks = hooks)
        .err();
    book.aliases = Aliases::new(&layers, &book.hooks, scripts.is_later_word);
    book.variants = stack.describe();
    book.varied = layers::varied(scripts);
    book.warnings.extend(scripts.empty_variants().map(|name| {
        Diagnostic::warning(Stacking::Empty {
            name: name.text.clone(),
        })
        .at(&name.span)
        .hint(Stacking::FillIt)
    }));
    let mut binder = Binder {
        book,
        scripts,
        stack,
        claims: HashMap::new(),
        clashes: Vec::new(),
        layer: 0,
    };
    let mut faults = Vec::new();
    for (layer, items) in layers {
        binder.layer = binder.book.layers.len();
        let header = (layer.author == Author::Script)
            .then(|| scripts.chain[layer.level - 1].header.as_ref());
        if let Some(header) = header.flatten() {
            binder.book.title = Some(header.title.map(|title| title.text.clone()));
        }
        binder
            .book
            .known_variants
            .push(layers::known_variants(&layer, stack));
        binder.book.layers.push(layer);
        // A `describe` may stand above the rule that it is for.
        let describes = |item: &&Item| matches!(item, Item::Describe(_));
        let rules = items.iter().filter(|item| !describes(item));
        for item in rules.chain(items.iter().filter(describes)) {
            if faults.len() <= MESSAGES {
                faults.extend(binder.apply(item).err());
            }
        }
    }
    let faults = crate::diagnostic::first_few(faults);
    (
        binder.book,
        hook_faults
            .filter(|_| faults.is_empty())
            .map_or(faults, |error| error.diagnostics),
    )
}

impl Binder<'_> {
    fn apply(&mut self, item: &Item) -> Applied {
        match item {
            Item::About(text) => self.book.about.write(Some(text.clone()), self.layer),
            Item::Describe(describing) => self.describe(describing)?,
            Item::InlineHooks(_) | Item::HookFile(_) => {}
            Item::Define(definition) | Item::Change(definition) if self.gives_way(definition) => {}
            Item::Define(definition) => self.define(definition)?,
            Item::Change(definition) => self.change(definition)?,
            Item::Drop(space, name) => self.drop(self.space_of(*space, name), name)?,
        }
        Ok(())
    }

    /// `teams` and `suits` are those lines, unless the script has a value of that name.
    fn space_of(&self, space: Space, name: &Name) -> Space {
        match name.text.as_str() {
            _ if space != Space::Value || self.book.find(space, &name.text).is_some() => space,
            "teams" => Space::Teams,
            "suits" => Space::Suits,
            _ => space,
        }
    }

    /// A game has one turn and one `players` line, so a later one cannot stay beside a script's
    /// own.
    fn gives_way(&self, definition: &Definition) -> bool {
        let space = definition.body.space();
        matches!(space, Space::Board | Space::Players | Space::Turn)
            && self.book.key(space, &definition.name) != definition.name.text
    }

    /// Records what this layer says of a name. True if another variant has said just the same.
    fn claim(&mut self, space: Space, name: &Name, tokens: String) -> Applied<bool> {
        let stack = self.stack;
        let author = self.book.layers[self.layer].author;
        let rule = phrase(space, &name.text);
        let key = (space, self.book.key(space, name).to_owned());
        let mut claims = self.claims.remove(&key).unwrap_or_default();
        claims.retain(|claim| match author {
            Author::Variant(variant) => {
                claim.variant != variant && !stack.included[variant].contains(&claim.variant)
            }
            Author::Library | Author::Script => true,
            Author::Prompt => false,
        });
        for overridden in claims.extract_if(.., |claim| stack.required.contains_key(&claim.variant))
        {
            if overridden.tokens != tokens {
                self.warn_of_override(&overridden, name, &rule);
            }
        }
        let claims = self.claims.entry(key).or_insert(claims);
        if let Some(other) = claims.iter().find(|claim| claim.tokens != tokens) {
            if self.clashes.contains(&(other.variant, author)) {
                return Ok(true);
            }
            self.clashes.push((other.variant, author));
            let first = stack.name(other.variant).to_owned();
            let label = Stacking::In {
                variant: first.clone(),
            };
            let title = match author {
                Author::Variant(second) => Stacking::Clash {
                    first,
                    second: stack.name(second).to_owned(),
                    rule,
                },
                _ => Stacking::ClashWithScript {
                    variant: first,
                    rule,
                },
            };
            return Err(Diagnostic::error(title)
                .at(&name.span)
                .label(&other.span, label)
                .hint(Stacking::ChooseOne));
        }
        let repeated = !claims.is_empty();
        if let Author::Variant(variant) = author {
            claims.push(Claim {
                variant,
                tokens,
                span: name.span.clone(),
            });
        }
        Ok(repeated)
    }

    /// A script may override a variant that it asks for. But one that asks later does not get what
    /// it asked for.
    fn warn_of_override(&mut self, claim: &Claim, name: &Name, rule: &str) {
        let (asked_by, asked_at) = self.stack.required[&claim.variant];
        let layer = &self.book.layers[self.layer];
        let is_surprise = match layer.author {
            Author::Variant(other) => self
                .stack
                .required
                .get(&other)
                .is_some_and(|&(script, _)| script <= asked_by),
            _ => layer.level <= asked_by,
        };
        if is_surprise && self.book.warnings.len() <= MESSAGES {
            let variant = self.stack.name(claim.variant).to_owned();
            let warning = Diagnostic::warning(Stacking::Overridden {
                variant: variant.clone(),
                rule: rule.to_owned(),
            })
            .at(asked_at)
            .label(&claim.span, Stacking::In { variant })
            .label(&name.span, Binding::OnlyThisCounts);
            self.book.warnings.push(warning.hint(Stacking::SayItHere {
                rule: rule.to_owned(),
            }));
        }
    }

    fn define(&mut self, definition: &Arc<Definition>) -> Applied {
        let space = definition.body.space();
        let name = &definition.name;
        if matches!(space, Space::Value | Space::Kind) && self.scripts.is_reserved(&name.text) {
            return Err(vocabulary::taken(name));
        }
        if self.claim(space, name, tokens(&definition.content))? {
            return Ok(());
        }
        let key = self.book.key(space, name).to_owned();
        let Some(index) = self.book.find(space, &key) else {
            self.book.add(key, definition, self.layer);
            return Ok(());
        };
        let entry = &self.book.entries[index];
        let rule = phrase(space, &name.text);
        let error = match entry.is_library() {
            true => Diagnostic::error(Binding::InLibrary { rule: rule.clone() }).at(&name.span),
            false => Diagnostic::error(Binding::AlreadyDefined { rule: rule.clone() })
                .at(&name.span)
                .label(&entry.definition.name.span, Binding::DefinedHere),
        };
        let rule = match definition.body {
            Body::Pattern(_) | Body::Counter { .. } | Body::Pile { .. } | Body::Track { .. } => {
                format!("{} {rule}", definition.body.keyword())
            }
            _ => rule,
        };
        Err(error.hint(Binding::ChangeOrRename { rule }))
    }

    fn change(&mut self, definition: &Arc<Definition>) -> Applied {
        let space = definition.body.space();
        let name = &definition.name;
        let new = tokens(&definition.content);
        if self.claim(space, name, new.clone())? {
            return Ok(());
        }
        let Some(index) = self.book.find(space, self.book.key(space, name)) else {
            // A script without these lines still has players and a turn.
            if matches!(space, Space::Players | Space::Teams | Space::Turn) {
                self.book.add(name.text.clone(), definition, self.layer);
                return Ok(());
            }
            return Err(self.missing(space, name, Verb::Change));
        };
        let entry = &self.book.entries[index];
        let old = &entry.definition;
        let rule = phrase(space, &name.text);
        let has_new_words = definition.description.is_some()
            || adds_a_translation(&old.content, &definition.content);
        if tokens(&old.content) == new && !has_new_words {
            let warning = Diagnostic::warning(Binding::AlreadySo { rule }).at(&name.span);
            self.book
                .warnings
                .push(warning.label(&old.content, Binding::TheSame));
        } else if entry.is_changed() && self.book.acts[entry.last].layer == self.layer {
            let warning = Diagnostic::warning(Binding::ChangedAgain { rule }).at(&old.name.span);
            self.book
                .warnings
                .push(warning.label(&name.span, Binding::OnlyThisCounts));
        }
        self.book.replace(index, definition, self.layer);
        Ok(())
    }

    fn drop(&mut self, space: Space, name: &Name) -> Applied {
        if !self.claim(space, name, String::new())? {
            let index = self.book.find(space, self.book.key(space, name));
            self.book.remove(
                index.ok_or_else(|| self.missing(space, name, Verb::Drop))?,
                name,
                self.layer,
            );
        }
        Ok(())
    }

    fn describe(&mut self, Describing { topic, wording }: &Describing) -> Applied {
        let entry = match topic {
            Topic::Title => {
                self.book.title = reworded(self.book.title.take(), wording);
                return Ok(());
            }
            Topic::Variant(name) => {
                let words = &mut self.book.variants[self.stack.find_written(name)?].description;
                *words = reworded(words.take(), wording);
                return Ok(());
            }
            Topic::About => None,
            Topic::Rule(space, name) => {
                let space = self.space_of(*space, name);
                let entry = self.book.find(space, self.book.key(space, name));
                Some(entry.ok_or_else(|| self.missing(space, name, Verb::Describe))?)
            }
        };
        // A variant that this layer does not know of may have brought other words than those that
        // it means.
        let writer = self.book.description(entry).backers.first();
        if matches!(wording, Wording::New(_))
            || writer.is_none_or(|&writer| self.book.sees(self.layer, writer))
        {
            self.book
                .revise(entry, |words| words.reword(wording, self.layer));
        }
        Ok(())
    }

    fn missing(&self, space: Space, name: &Name, verb: Verb) -> Diagnostic {
        if space == Space::Value && vocabulary::is_built_in(&name.text) {
            return vocabulary::taken(name);
        }
        let rule = phrase(space, &name.text);
        let (verb, error) = match verb {
            Verb::Define | Verb::Change => (
                "change",
                Diagnostic::error(Binding::NothingToChange { rule }).hint(Binding::DefineInstead),
            ),
            Verb::Describe => (
                "describe",
                Diagnostic::error(Binding::NothingToDescribe { rule }),
            ),
            Verb::Drop => ("drop", Diagnostic::error(Binding::NothingToDrop { rule })),
        };
        let error = error.at(&name.span);
        match self.book.all().find(|(_, other)| other.name == name.text) {
            Some((_, other)) => error.hint(General::DidYouMean {
                name: format!("{verb} {}", phrase(other.space(), &name.text)),
            }),
            None => suggest(error, &name.text, self.book.names(space)),
        }
    }
}
