//! A hook is a term, which the comment above it tells.

use super::terms::{Key, Shape};
use super::{Passage, Reader, Role, Rule, Term, Uses};
use crate::hooks::Signature;
use crate::phrases::messages::{Joint, Who};
use crate::phrases::model::Value;
use crate::syntax::tree::{Expr, Space};

impl<'a> Reader<'a> {
    pub(super) fn hook(&mut self, hook: &'a Signature, arguments: &'a [Expr]) -> Value {
        let key = Key::of_hook(&hook.name);
        let name = self.term_name(&hook.name);
        let index = *self.known_terms.entry(key).or_insert_with(|| {
            self.terms.push(Term {
                rule: Rule {
                    space: Space::Value,
                    name: hook.name.clone(),
                    span: hook.span.clone(),
                },
                description: None,
                role: Role::Named,
                label: name.clone(),
                hook: Some(hook),
                passage: Passage {
                    told: Vec::new(),
                    uses: Uses::default(),
                },
                shape: Shape::OPEN,
            });
            self.terms.len() - 1
        });
        self.tally.uses.terms.push(index);
        self.tally.leaves_library = true;
        let arguments = arguments
            .iter()
            .map(|argument| self.read(argument).told())
            .collect();
        let player = (self.who != Who::You).then(|| self.player());
        Value::Hook(
            Joint::Applied {
                name,
                arguments,
                player,
            }
            .into(),
        )
    }
}
