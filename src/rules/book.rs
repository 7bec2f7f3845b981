//! Lays the library, the scripts, their variants and typed changes over one another.

use std::collections::HashMap;
use std::sync::Arc;

use super::scripts::{LIBRARY, LIBRARY_NAME, Scripts};
use super::variants::{Stack, Variant};
use super::{Recipe, vocabulary};
use crate::diagnostic::{Diagnostic, Error, Result, Source, Span, Translated, first_few};
use crate::limits::MESSAGES;
use crate::syntax::tree::{Body, Definition, Item, Name, Space};
use crate::syntax::{parse_script, tokens};

/// The definitions in force.
#[derive(Default)]
pub(super) struct Book {
    pub about: Option<Translated>,
    pub entries: Vec<Entry>,
    pub hook_blocks: Vec<Span>,
    pub variants: Vec<Variant>,
    pub warnings: Vec<Diagnostic>,
    index: HashMap<(Space, String), usize>,
}

pub(super) struct Entry {
    pub definition: Arc<Definition>,
    /// The word that the name was first defined with, which `change` need not repeat.
    pub keyword: &'static str,
    /// How many layers lay below when the name was first defined.
    pub layer: usize,
    /// The layer that last changed it.
    pub changed_in: Option<usize>,
    dropped: bool,
}

impl Entry {
    pub fn is_library(&self) -> bool {
        self.definition.span.source.name == LIBRARY_NAME
    }
}

/// Whose items are being applied.
#[derive(Clone, Copy, PartialEq)]
enum Author {
    Script,
    Variant(usize),
    Prompt,
}

/// A variant's word on a name, which another may contradict.
struct Claim {
    variant: usize,
    tokens: String,
    span: Span,
}

struct Binder<'a> {
    book: Book,
    stack: Stack<'a>,
    claims: HashMap<(Space, String), Vec<Claim>>,
    /// The pairs that have been reported to clash.
    clashes: Vec<(usize, Author)>,
    layer: usize,
    errors: Vec<Diagnostic>,
}

impl Book {
    pub fn new(scripts: &Scripts, recipe: &Recipe) -> Result<Self> {
        let stack = Stack::new(scripts, &recipe.variants)?;
        let book = Self { variants: stack.describe(), ..Self::default() };
        let mut binder =
            Binder { book, stack, claims: HashMap::new(), clashes: Vec::new(), layer: 0, errors: Vec::new() };
        binder.book.warnings.extend(scripts.empty_variants().map(|name| {
            let warning = Diagnostic::warning(format!("the variant `{}` changes nothing", name.text)).at(&name.span);
            warning.hint("say between its braces how it differs, such as `change turn_limit = 50`")
        }));
        binder.apply(&LIBRARY.as_ref().map_err(Error::clone)?.items, Author::Script);
        for (level, script) in scripts.chain.iter().enumerate() {
            binder.apply(&script.items, Author::Script);
            for index in binder.stack.order.clone() {
                let (declared_in, variant) = binder.stack.all[index];
                if declared_in == level {
                    binder.apply(&variant.items, Author::Variant(index));
                }
            }
        }
        for text in &recipe.changes {
            let typed = parse_script(&Source::new("prompt", text))?;
            let needs_a_file = typed.items.iter().any(|item| matches!(item, Item::HookFile(_)));
            if needs_a_file || typed.header.is_some() || !typed.variants.is_empty() {
                return Err(Error::new(
                    "a `game` line, a variant or a hook file belongs in a script, not at the prompt",
                ));
            }
            binder.apply(&typed.items, Author::Prompt);
        }
        if binder.errors.is_empty() { Ok(binder.book) } else { Err(Error { diagnostics: first_few(binder.errors) }) }
    }

    pub fn find(&self, space: Space, name: &str) -> Option<usize> {
        self.index.get(&(space, name.to_owned())).copied()
    }

    /// The entries in force with their indices, in reading order.
    pub fn all(&self) -> impl Iterator<Item = (usize, &Entry)> {
        self.entries.iter().enumerate().filter(|(_, entry)| !entry.dropped)
    }

    pub fn of(&self, space: Space) -> impl Iterator<Item = &Entry> {
        self.all().map(|(_, entry)| entry).filter(move |entry| entry.definition.body.space() == space)
    }

    pub fn names(&self, space: Space) -> impl Iterator<Item = &str> {
        self.of(space).map(|entry| entry.definition.name.text.as_str())
    }
}

/// How a script would refer to a name, as in "move step".
fn phrase(space: Space, name: &str) -> String {
    match space {
        Space::Board | Space::Players | Space::Turn | Space::Value => name.to_owned(),
        Space::Deal => format!("deal {name}"),
        Space::Move => format!("move {name}"),
        Space::BeforeTurn => format!("before turn {name}"),
        Space::AfterTurn => format!("after turn {name}"),
        Space::End => format!("end {name}"),
    }
}

type Applied = std::result::Result<(), Diagnostic>;

impl Binder<'_> {
    fn apply(&mut self, items: &[Item], author: Author) {
        for item in items {
            if self.errors.len() > MESSAGES {
                return;
            }
            let applied = match item {
                Item::About(text) => {
                    self.book.about = Some(text.clone());
                    Ok(())
                }
                Item::InlineHooks(block) => {
                    if !self.book.hook_blocks.contains(block) {
                        self.book.hook_blocks.push(block.clone());
                    }
                    Ok(())
                }
                Item::HookFile(_) => Ok(()),
                Item::Define(definition) => self.define(definition, author),
                Item::Change(definition) => self.change(definition, author),
                Item::Drop(space, name) => self.drop(*space, name, author),
            };
            self.errors.extend(applied.err());
        }
        self.layer += 1;
    }

    /// Records what `author` says of a name. True if another variant has said just the same.
    fn claim(
        &mut self,
        space: Space,
        name: &Name,
        tokens: String,
        author: Author,
    ) -> std::result::Result<bool, Diagnostic> {
        let stack = &self.stack;
        let claims = self.claims.entry((space, name.text.clone())).or_default();
        claims.retain(|claim| match author {
            Author::Variant(variant) => claim.variant != variant && !stack.included[variant].contains(&claim.variant),
            Author::Script => true,
            Author::Prompt => false,
        } && !stack.required.contains(&claim.variant));
        if let Some(other) = claims.iter().find(|claim| claim.tokens != tokens) {
            if self.clashes.contains(&(other.variant, author)) {
                return Ok(true);
            }
            self.clashes.push((other.variant, author));
            let (earlier, what) = (stack.name(other.variant), phrase(space, &name.text));
            let title = match author {
                Author::Variant(variant) => format!("the variants `{earlier}` and `{}` clash", stack.name(variant)),
                _ => format!("the variant `{earlier}` clashes with this script"),
            };
            return Err(Diagnostic::error(format!("{title}: each has its own `{what}`"))
                .at(&name.span)
                .label(&other.span, format!("in `{earlier}`"))
                .hint("choose one of them"));
        }
        let repeated = !claims.is_empty();
        if let Author::Variant(variant) = author {
            claims.push(Claim { variant, tokens, span: name.span.clone() });
        }
        Ok(repeated)
    }

    fn define(&mut self, definition: &Arc<Definition>, author: Author) -> Applied {
        let (space, name) = (definition.body.space(), &definition.name);
        if space == Space::Value && vocabulary::is_built_in(&name.text) {
            return Err(vocabulary::taken(name));
        }
        if self.claim(space, name, tokens(&definition.content), author)? {
            return Ok(());
        }
        if let Some(index) = self.book.find(space, &name.text) {
            let (entry, what) = (&self.book.entries[index], phrase(space, &name.text));
            let error = match entry.is_library() {
                true => Diagnostic::error(format!("the standard library already defines `{what}`")).at(&name.span),
                false => Diagnostic::error(format!("`{what}` is already defined"))
                    .at(&name.span)
                    .label(&entry.definition.name.span, "defined here"),
            };
            return Err(error.hint(format!("to replace it, write `change {what} ...`; otherwise choose another name")));
        }
        self.add(definition);
        Ok(())
    }

    fn add(&mut self, definition: &Arc<Definition>) {
        let (keyword, layer) = (definition.body.keyword(), self.layer);
        self.book.index.insert((definition.body.space(), definition.name.text.clone()), self.book.entries.len());
        self.book.entries.push(Entry {
            definition: Arc::clone(definition),
            keyword,
            layer,
            changed_in: None,
            dropped: false,
        });
    }

    fn change(&mut self, definition: &Arc<Definition>, author: Author) -> Applied {
        let (space, name, new) = (definition.body.space(), &definition.name, tokens(&definition.content));
        if self.claim(space, name, new.clone(), author)? {
            return Ok(());
        }
        let Some(index) = self.book.find(space, &name.text) else {
            // A script without these lines still has players and a turn.
            if matches!(space, Space::Players | Space::Turn) {
                self.add(definition);
                return Ok(());
            }
            return Err(self.missing(space, name, "change"));
        };
        let entry = &mut self.book.entries[index];
        let what = phrase(space, &name.text);
        if tokens(&entry.definition.content) == new && definition.description.is_none() {
            let warning = Diagnostic::warning(format!("this change has no effect: `{what}` is already so"));
            self.book.warnings.push(warning.at(&name.span).label(&entry.definition.content, "the same"));
        } else if entry.changed_in == Some(self.layer) {
            let warning = Diagnostic::warning(format!("this change has no effect: `{what}` is changed again below"));
            self.book.warnings.push(warning.at(&entry.definition.name.span).label(&name.span, "only this one counts"));
        }
        if !(entry.keyword == "deck" && matches!(definition.body, Body::Value { .. })) {
            entry.keyword = definition.body.keyword();
        }
        (entry.definition, entry.changed_in) = (Arc::clone(definition), Some(self.layer));
        Ok(())
    }

    fn drop(&mut self, space: Space, name: &Name, author: Author) -> Applied {
        if !self.claim(space, name, String::new(), author)? {
            let index = self.book.index.remove(&(space, name.text.clone()));
            let index = index.ok_or_else(|| self.missing(space, name, "drop"))?;
            self.book.entries[index].dropped = true;
        }
        Ok(())
    }

    fn missing(&self, space: Space, name: &Name, verb: &str) -> Diagnostic {
        if space == Space::Value && vocabulary::is_built_in(&name.text) {
            return vocabulary::taken(name);
        }
        let error = Diagnostic::error(format!("there is no `{}` to {verb}", phrase(space, &name.text))).at(&name.span);
        let elsewhere = self.book.all().map(|(_, entry)| &entry.definition).find(|other| other.name.text == name.text);
        match elsewhere {
            Some(other) => error.hint(format!("did you mean `{verb} {}`?", phrase(other.body.space(), &name.text))),
            None if verb == "change" => error
                .hint("to add something new, define it without `change`")
                .suggest(&name.text, self.book.names(space)),
            None => error.suggest(&name.text, self.book.names(space)),
        }
    }
}
