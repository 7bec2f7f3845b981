//! Explains each term once, in its author's words if they can be trusted.

use std::collections::HashSet;

use super::comments::comment;
use super::outline::Outline;
use super::setting::paragraphs;
use super::voice::{Voice, readable};
use crate::diagnostic::{Message, Translated};
use crate::phrases::messages::{Gloss, Joint};
use crate::phrases::{Role, Rule, Told, Uses};
use crate::syntax::tree::Space;

impl<'a> Outline<'a> {
    fn trusted(
        &self,
        description: Option<&'a Translated>,
        space: Space,
        name: &str,
    ) -> Option<&'a str> {
        readable(
            description.filter(|_| self.voice == Voice::Author)?,
            self.language,
        )
        .filter(|_| !self.rules.is_stale(space, name))
    }

    /// A description may leave things to those of the definitions that it rests on, so it needs
    /// them all.
    pub(super) fn description(
        &self,
        own: Option<&'a Translated>,
        rule: &Rule,
        uses: &Uses,
    ) -> Option<&'a str> {
        let description = self.trusted(own, rule.space, &rule.name)?;
        let mut seen = HashSet::new();
        let mut pending = uses.terms.clone();
        while let Some(index) = pending.pop() {
            let term = &self.reader.terms[index];
            if seen.insert(index) && term.role != Role::Stalled {
                if term.role == Role::InPlace && term.description.is_some() {
                    self.trusted(term.description, Space::Value, &term.rule.name)?;
                }
                pending.extend(&term.passage.uses.terms);
            }
        }
        Some(description)
    }

    pub(super) fn explain(&mut self, uses: &Uses, is_generated: bool) {
        for aside in uses.asides.iter().filter(|_| is_generated) {
            if !self.asides.contains(aside) {
                self.asides.push(aside.clone());
            }
        }
        self.terms(uses, is_generated, false);
    }

    /// Tells the terms that a passage uses, or else the definitions that it writes out in place.
    pub(super) fn terms(&mut self, uses: &Uses, is_generated: bool, in_place: bool) {
        for &index in &uses.terms {
            if (self.reader.terms[index].role == Role::InPlace) == in_place
                && self.settled.insert((index, is_generated))
            {
                self.term(index, is_generated);
            }
        }
    }

    /// `is_needed` if generated prose has used it. Under a description, only what the author may
    /// take for known is generated: a pattern, `beats`, a stall, or a term whose own description
    /// cannot be shown.
    fn term(&mut self, index: usize, is_needed: bool) {
        let term = &self.reader.terms[index];
        let role = term.role;
        let uses = term.passage.uses.clone();
        let description = self.description(term.description, &term.rule, &uses);
        let is_taken_for_known = match role {
            Role::InPlace => false,
            Role::Named | Role::Beats => term.description.is_some(),
            Role::Pattern | Role::Stalled => true,
        };
        let is_generated = description.is_none() && (is_needed || is_taken_for_known);
        // A description in the script's own language leaves the name to its label.
        let is_named = matches!(role, Role::Pattern | Role::Named)
            && term.rule.name != "combination"
            && (is_needed || role == Role::Pattern && self.language.can_read(&term.rule.name));
        let told = match description {
            Some(words) if is_named => vec![labelled(term.label.clone(), words)],
            Some(words) => vec![Told::quoted(words)],
            None if is_generated && let Some(hook) = term.hook => {
                let name = term.label.clone();
                vec![Told::new(match comment(hook, self.language) {
                    Some(comment) => Gloss::Hook { name, comment },
                    None => Gloss::SilentHook { name },
                })]
            }
            None if is_generated => term.passage.told.clone(),
            None => Vec::new(),
        };
        let found = paragraphs(&told, Some(&term.rule), self.language);
        if self.explained.insert(
            found
                .iter()
                .map(|paragraph| paragraph.text.clone())
                .collect(),
        ) {
            if role == Role::Stalled {
                self.stalls.extend(found)
            } else {
                self.add(found)
            }
        }
        if !is_generated {
            self.terms(&uses, false, true);
        }
        self.explain(&uses, is_generated);
    }
}

pub(super) fn labelled(label: Message, description: &str) -> Told {
    Told::new(Joint::Labelled {
        label,
        text: Told::quoted(description).text,
    })
}
