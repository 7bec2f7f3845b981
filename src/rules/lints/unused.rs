//! Definitions and hooks that no rule uses, and counters, piles and scores that are read but never
//! changed.

use std::collections::{BTreeSet, HashSet};

use super::idle::{Idle, Way};
use super::messages::Unused;
use crate::diagnostic::{Diagnostic, Span};
use crate::rules::ir::*;
use crate::rules::walk::Node;
use crate::rules::writes::Write;
use crate::rules::{COLLECTED, Rules};
use crate::syntax::tree::{Body, Space};

/// What the effects of a game ever write to.
#[derive(Default)]
struct Written {
    score: bool,
    counters: HashSet<usize>,
    piles: HashSet<usize>,
}

impl Written {
    fn of(rules: &Rules) -> Self {
        let mut written = Self::default();
        let mut note = |node: Node<'_>| {
            for write in node.writes() {
                match write {
                    Write::Store {
                        store: Store::Score,
                        ..
                    } => written.score = true,
                    Write::Store {
                        store: Store::Counter(counter),
                        ..
                    } => _ = written.counters.insert(counter),
                    Write::Stocks {
                        supply: Supply::List(List::Const(numbers)),
                        ..
                    } if numbers.is_empty() => {}
                    Write::Removes(Some(into))
                    | Write::Stocks { into, .. }
                    | Write::Transfers { into, .. } => {
                        written.piles.insert(into.pile);
                    }
                    _ => {}
                }
            }
            false
        };
        rules.in_deal(&mut note);
        rules.in_play(&mut note);
        written
    }
}

pub(super) fn note(rules: &Rules, idle: &mut Idle) {
    let book = &rules.names.book;
    let mut note = |way, span: &Span, is_busy: bool, words: &dyn Fn() -> (Unused, Unused)| {
        let warning = || {
            let (title, hint) = words();
            Diagnostic::warning(title).at(span).hint(hint)
        };
        idle.note(way, span, (!is_busy).then_some(warning));
    };
    for (index, entry) in book.all().filter(|(_, entry)| {
        matches!(entry.space(), Space::Value | Space::Effect) && !entry.is_library()
    }) {
        let name = || entry.definition.name.text.clone();
        note(
            Way::Unused,
            &entry.definition.name.span,
            rules.used[index],
            &|| {
                if entry.is_changed() {
                    (Unused::Change { name: name() }, Unused::UseOrTakeChangeOut)
                } else if book.aliases.is_taken(Space::Value, &entry.name) {
                    (
                        Unused::Definition { name: name() },
                        Unused::MeantChange { rule: name() },
                    )
                } else {
                    (Unused::Definition { name: name() }, Unused::UseOrTakeOut)
                }
            },
        );
    }
    for (index, entry) in book.entries.iter().enumerate() {
        // To take out what a variant changes or drops would break that variant.
        let first = &book.acts[entry.first].name;
        let words = || {
            (
                Unused::DoesNothing {
                    name: first.text.clone(),
                },
                Unused::FillOrTakeOut,
            )
        };
        match &entry.definition.body {
            Body::Deal(effects)
            | Body::BeforeTurn(effects)
            | Body::AfterTurn(effects)
            | Body::AfterGame(effects) => {
                note(
                    Way::Empty,
                    &first.span,
                    entry.is_changed() || !effects.is_empty(),
                    &words,
                );
            }
            _ if entry.is_changed() && rules.used[index] => {
                note(Way::Unused, &first.span, true, &words)
            }
            _ => {}
        }
    }
    let called = rules.hooks_called();
    for (index, hook) in rules.hooks().signatures().iter().enumerate() {
        let words = || {
            (
                Unused::Hook {
                    name: hook.name.clone(),
                },
                Unused::CallIt {
                    name: hook.name.clone(),
                },
            )
        };
        note(
            Way::Unused,
            &hook.span,
            hook.called_by_hook || called.contains(&index),
            &words,
        );
    }
    let written = Written::of(rules);
    let in_use = |space, name: &str| {
        let index = book
            .find(space, name)
            .filter(|&index| space != Space::Value || rules.used[index])?;
        Some(&book.entries[index].definition.name.span)
    };
    for (index, Counter { name, .. }) in rules.counters().iter().enumerate() {
        if let Some(span) = in_use(Space::Value, name) {
            let words = || {
                (
                    Unused::Counter { name: name.clone() },
                    Unused::AddToIt { name: name.clone() },
                )
            };
            note(
                Way::Unwritten,
                span,
                written.counters.contains(&index),
                &words,
            );
        }
    }
    for (index, Pile { name, .. }) in rules
        .piles()
        .iter()
        .enumerate()
        .filter(|(_, pile)| pile.name != COLLECTED)
    {
        if let Some(span) = in_use(Space::Value, name) {
            let words = || {
                (
                    Unused::Pile { name: name.clone() },
                    Unused::FillIt { name: name.clone() },
                )
            };
            note(Way::Unwritten, span, written.piles.contains(&index), &words);
        }
    }
    let mut is_score = |node: Node<'_>| matches!(node, Node::Num(Num::Stored(Store::Score)));
    for ending in &rules.endings {
        if ending
            .parts()
            .into_iter()
            .any(|part| part.any(&mut is_score))
            && let Some(span) = in_use(Space::End, &ending.name)
        {
            note(Way::Unscored, span, written.score, &|| {
                (
                    Unused::Score {
                        name: ending.name.clone(),
                    },
                    Unused::GivePoints,
                )
            });
        }
    }
}

impl Rules {
    pub fn hooks_called(&self) -> BTreeSet<usize> {
        let mut called = BTreeSet::new();
        let mut note = |node: Node<'_>| {
            called.extend(node.hook_call().map(|call| call.hook));
            false
        };
        self.in_deal(&mut note);
        self.in_play(&mut note);
        called
    }
}
