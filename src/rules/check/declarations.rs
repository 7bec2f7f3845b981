//! Gathers what a script declares, before any rule that may use it is checked.

use super::effects::ROLLED;
use super::{Checked, Checker};
use crate::diagnostic::{Diagnostic, Result};
use crate::hooks::Hooks;
use crate::limits::{NAMED_CHOICES, RULES_OF_A_KIND};
use crate::rules::book::Book;
use crate::rules::ir::{Counter, Pile, SeenBy};
use crate::rules::{Setup, vocabulary};
use crate::syntax::tree::{Action, Body, Effect, EffectKind, Name, Space, Steps, Verdict};

/// Everything that a name in an expression can refer to.
pub(in crate::rules) struct Names {
    pub book: Book,
    pub hooks: Hooks,
    pub piles: Vec<Pile>,
    pub counters: Vec<Counter>,
    pub moves: Vec<String>,
    /// The turn's named choices, each with whether it is a number rather than a square.
    pub choices: Vec<(String, bool)>,
}

impl Names {
    pub(super) fn new(book: Book, setup: &Setup, effort: &mut usize) -> Result<Self> {
        let hooks = Hooks::compile(&book.hook_blocks)?;
        let moves = book.names(Space::Move).map(str::to_owned).collect();
        let mut names = Self { book, hooks, piles: Vec::new(), counters: Vec::new(), moves, choices: Vec::new() };
        let definitions: Vec<_> = names.book.all().map(|(_, entry)| std::sync::Arc::clone(&entry.definition)).collect();
        for kind in ["move", "end", "pattern", "pile", "counter"] {
            if let Some(extra) = definitions.iter().filter(|each| each.body.keyword() == kind).nth(RULES_OF_A_KIND) {
                return Err(Diagnostic::limit(format!("`{kind}` rules"), RULES_OF_A_KIND).at(&extra.name.span).into());
            }
        }
        for hook in names.hooks.signatures() {
            names.refuse_if_defined(&Name { text: hook.name.clone(), span: hook.span.clone() })?;
        }
        for definition in &definitions {
            let name = definition.name.text.clone();
            match definition.body {
                Body::Pile { for_each_player: false, seen_by: SeenBy::Owner } => {
                    let error = Diagnostic::error("a shared pile has no owner to see it").at(&definition.span);
                    return Err(error.hint("add `for each player`").into());
                }
                Body::Pile { for_each_player, seen_by } => names.piles.push(Pile { name, for_each_player, seen_by }),
                _ => {}
            }
        }
        let mut checker = Checker::new(&names, setup);
        let counters = checker.counters();
        *effort += checker.parts;
        names.counters = counters?;
        for definition in &definitions {
            match &definition.body {
                Body::Turn(steps) => names.add_choices(steps)?,
                Body::Move(rule) => names.add_dice(&rule.effects)?,
                Body::Deal(effects) | Body::BeforeTurn(effects) | Body::AfterTurn(effects) => {
                    names.add_dice(effects)?
                }
                Body::End { verdict: Verdict::Eliminate(effects), .. } => names.add_dice(effects)?,
                _ => {}
            }
        }
        Ok(names)
    }

    pub(super) fn counter(&self, name: &str) -> Option<usize> {
        self.counters.iter().position(|counter| counter.name == name)
    }

    fn refuse_if_defined(&self, name: &Name) -> Checked<()> {
        if vocabulary::is_built_in(&name.text) {
            return Err(vocabulary::taken(name));
        }
        let Some(index) = self.book.find(Space::Value, &name.text) else { return Ok(()) };
        Err(Diagnostic::error(format!("`{}` is already defined", name.text))
            .at(&name.span)
            .label(&self.book.entries[index].definition.name.span, "defined here")
            .hint("choose another name"))
    }

    fn add_dice(&mut self, effects: &[Effect]) -> Checked<()> {
        for effect in effects {
            match &effect.kind {
                EffectKind::If(_, then, otherwise) => self.add_dice(then).and_then(|()| self.add_dice(otherwise))?,
                EffectKind::ForEach(_, _, inner) | EffectKind::As(_, inner) => self.add_dice(inner)?,
                EffectKind::Roll(_, name) => {
                    let name =
                        name.clone().unwrap_or_else(|| Name { text: ROLLED.to_owned(), span: effect.span.clone() });
                    if self.counter(&name.text).is_none() {
                        self.refuse_if_defined(&name)?;
                        if self.counters.len() == RULES_OF_A_KIND {
                            return Err(Diagnostic::limit("counters and dice", RULES_OF_A_KIND).at(&name.span));
                        }
                        self.counters.push(Counter { name: name.text, start: 0, for_each_player: false });
                    }
                }
                _ => {}
            }
        }
        Ok(())
    }

    fn add_choices(&mut self, steps: &Steps) -> Checked<()> {
        match steps {
            Steps::Or(inner) | Steps::Else(inner) | Steps::Then(inner) => {
                inner.iter().try_for_each(|steps| self.add_choices(steps))
            }
            Steps::Repeat { body, until, .. } => {
                [body].into_iter().chain(until).try_for_each(|steps| self.add_choices(steps))
            }
            Steps::Offer { called: None, .. } => Ok(()),
            Steps::Offer { name, called: Some(called), .. } => {
                self.refuse_if_defined(called)?;
                let rule =
                    self.book.find(Space::Move, &name.text).map(|index| &self.book.entries[index].definition.body);
                let is_number =
                    matches!(rule, Some(Body::Move(rule)) if matches!(rule.action, Action::Pick { one_of: true, .. }));
                match self.choices.iter().find(|(known, _)| *known == called.text) {
                    Some(&(_, was_number)) if was_number == is_number => Ok(()),
                    Some(_) => Err(Diagnostic::error(format!("`{}` names both a number and a square", called.text))
                        .at(&called.span)),
                    None if self.choices.len() == NAMED_CHOICES => {
                        Err(Diagnostic::limit("named choices", NAMED_CHOICES).at(&called.span))
                    }
                    None => {
                        self.choices.push((called.text.clone(), is_number));
                        Ok(())
                    }
                }
            }
        }
    }
}

impl Checker<'_> {
    pub(super) fn counters(&mut self) -> Checked<Vec<Counter>> {
        let mut counters = Vec::new();
        for (_, entry) in self.names.book.all() {
            if let Body::Counter { start, for_each_player } = &entry.definition.body {
                let start = start.as_ref().map_or(Ok(0), |start| self.expression(start)?.constant())?;
                counters.push(Counter {
                    name: entry.definition.name.text.clone(),
                    start,
                    for_each_player: *for_each_player,
                });
            }
        }
        Ok(counters)
    }
}
