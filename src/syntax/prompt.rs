//! What the prompt needs to know about a line of the language.

use std::sync::Arc;

use pest::Parser as _;

use super::tree::{Definition, Describing, Item, Name, Space, Topic};
use super::{Grammar, Rule, parse_script, skip_blank};
use crate::diagnostic::{Source, Span};

/// Whether a line typed at the prompt is meant as an item of the language rather than a command.
pub(crate) fn starts_definition(line: &str) -> bool {
    Grammar::parse(Rule::typed_item, line).is_ok()
}

/// Whether a line such as `reach = queen` is a definition but for its first word.
pub(crate) fn lacks_verb(line: &str) -> bool {
    Grammar::parse(Rule::verbless, line.trim_start()).is_ok()
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Verb {
    Define,
    Change,
    Drop,
    Describe,
}

/// What one item does, and to which rule.
#[derive(Debug)]
pub(crate) struct Subject {
    pub verb: Verb,
    pub space: Space,
    /// For the board, the players and the turn, the keyword.
    pub name: Name,
    /// The word that `definition` opens with, such as `let`. `change reach = queen` has none, nor
    /// has a `drop`.
    pub keyword: Option<&'static str>,
    /// The whole of a definition, or what follows `change`. Of a `drop` or a `describe`, the name.
    pub definition: Span,
}

/// `None` unless the text is exactly one definition, change or drop, or describes one rule.
pub(crate) fn subject(source: &Arc<Source>) -> Option<Subject> {
    let script = parse_script(source)
        .ok()
        .filter(|script| script.header.is_none() && script.variants.is_empty())?;
    let of = |verb, defined: &Definition, definition: Span| Subject {
        verb,
        space: defined.body.space(),
        name: defined.name.clone(),
        keyword: defined.has_keyword.then(|| defined.body.keyword()),
        definition,
    };
    let naming = |verb, space, name: &Name| Subject {
        verb,
        space,
        name: name.clone(),
        keyword: None,
        definition: name.span.clone(),
    };
    match script.items.as_slice() {
        [Item::Define(defined)] => Some(of(Verb::Define, defined, defined.span.clone())),
        [Item::Change(changed)] => Some(of(Verb::Change, changed, after_change(&changed.span))),
        [Item::Drop(space, name)] => Some(naming(Verb::Drop, *space, name)),
        [
            Item::Describe(Describing {
                topic: Topic::Rule(space, name),
                ..
            }),
        ] => Some(naming(Verb::Describe, *space, name)),
        _ => None,
    }
}

fn after_change(item: &Span) -> Span {
    let start = item.range.start + "change".len();
    Span::new(
        &item.source,
        start + skip_blank(&item.source.text[start..])..item.range.end,
    )
}
