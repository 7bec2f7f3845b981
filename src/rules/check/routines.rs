//! Writes a named effect out where it is called.

use super::messages::Naming;
use super::names::wrong_count;
use super::value::Value;
use super::{Checked, Checker, Local};
use crate::diagnostic::{Diagnostic, Span};
use crate::rules::ir::*;
use crate::syntax::tree::{Body, Expr, Name, Space};
use crate::syntax::vocabulary::{Kind, words};

impl Checker<'_> {
    pub(super) fn call_effect(
        &mut self,
        name: &Name,
        arguments: &[Expr],
        span: &Span,
    ) -> Checked<Vec<Effect>> {
        let entry = self
            .names
            .effect_entry(name)
            .ok_or_else(|| self.unknown_effect(name))?;
        let arguments = arguments
            .iter()
            .map(|argument| self.argument(argument))
            .collect::<Checked<_>>()?;
        self.write_out_effect(entry, arguments, span)
    }

    pub(super) fn write_out_effect(
        &mut self,
        entry: usize,
        mut arguments: Vec<Local>,
        span: &Span,
    ) -> Checked<Vec<Effect>> {
        let definition = &*self.names.book.entries[entry].definition;
        let Body::Effect {
            parameters,
            effects,
        } = &definition.body
        else {
            return Ok(Vec::new());
        };
        self.used[entry] = true;
        if parameters.len() != arguments.len() {
            let names: Vec<&str> = parameters.iter().map(|name| name.text.as_str()).collect();
            return Err(wrong_count(
                &definition.name.text,
                &names,
                arguments.len(),
                span,
            ));
        }
        self.refuse_circle(entry, span)?;
        self.grow(1, 1, span)?;
        // A number is worked out once, since the effects may change what it is made of.
        let first_slot = self.scope.slots;
        let mut numbers = Vec::new();
        for (argument, parameter) in arguments.iter_mut().zip(parameters) {
            argument.name.clone_from(&parameter.text);
            if let Value::Num(number) = &mut argument.value
                && !matches!(number, Num::Const(_))
            {
                numbers.push(std::mem::replace(
                    number,
                    Num::Bound(first_slot + numbers.len()),
                ));
            }
        }
        let errors = self.errors.len();
        let calls = self.hook_calls;
        let outer = std::mem::replace(&mut self.scope.locals, arguments);
        self.scope.slots += numbers.len();
        self.writing.push((entry, span.clone()));
        self.depth += 1 + numbers.len();
        let mut effects = self.effects(effects);
        self.depth -= 1 + numbers.len();
        self.writing.pop();
        self.scope.slots = first_slot;
        self.scope.locals = outer;
        if *span != definition.name.span {
            for error in self.errors.split_off(errors) {
                self.errors
                    .push(self.used_at(error, &definition.name.text, span));
            }
        }
        for (index, number) in numbers.into_iter().enumerate().rev() {
            let each = Each {
                slot: first_slot + index,
                domain: Domain::Numbers(List::One(number)),
                body: effects,
                feeds_hook: self.hook_calls > calls,
            };
            effects = vec![Effect {
                kind: EffectKind::ForEach(each),
                span: span.clone(),
            }];
        }
        Ok(effects)
    }

    fn unknown_effect(&self, Name { text: name, span }: &Name) -> Diagnostic {
        self.taken_away(Space::Effect, name, span)
            .unwrap_or_else(|| {
                let verbs = words().filter(|word| word.kind == Kind::EffectWord);
                let known = self
                    .names
                    .book
                    .names(Space::Effect)
                    .chain(verbs.map(|verb| verb.spelling));
                let error =
                    Diagnostic::error(Naming::UnknownEffect { name: name.clone() }).at(span);
                match crate::syntax::advice_on_name(name) {
                    Some(hint) => error.hint(hint),
                    None => error
                        .hint(Naming::DefineEffect { name: name.clone() })
                        .suggest(name, known),
                }
            })
    }
}
