//! Looks names up, and writes definitions out where they are used.

use super::messages::{Excess, Naming};
use super::value::{Aspect, Typed, Value};
use super::{Checked, Checker, Local};
use crate::diagnostic::{Diagnostic, Span};
use crate::limits::NESTING;
use crate::model::Sense;
use crate::rules::ir::*;
use crate::rules::names::Global;
use crate::rules::release::LIBRARY_NAME;
use crate::syntax::tree::{Body, Definition, Expr, ExprKind, Name};

impl Checker<'_> {
    pub(super) fn name(&mut self, name: &str, span: &Span) -> Checked<Value> {
        if let Some(local) = self
            .scope
            .locals
            .iter()
            .rev()
            .find(|local| local.name == name)
            .cloned()
        {
            self.grow(local.parts, local.height, span)?;
            return Ok(local.value);
        }
        match self.names.denote(name, span) {
            Some(Global::Entry(index)) => self.write_out(index, Vec::new(), span),
            Some(Global::Choice(index)) if let Some(picker) = self.names.choices[index].1 => {
                Ok(self.named_number(index, picker, span))
            }
            Some(Global::Suit(suit)) => self.labelled(suit as i64 + 1, Aspect::Suit, None, span),
            Some(Global::Choice(index)) => Ok(Value::Spot(Spot::Named(index))),
            Some(Global::Die(die)) => self.counter(&self.names.dice[die].name.text, span),
            Some(Global::Hook(hook)) => self.hook_call(hook, &[], span),
            Some(Global::Word) | None => self
                .noun(name, span)?
                .ok_or_else(|| self.unknown(name, span)),
        }
    }

    pub(super) fn is_local(&self, name: &str) -> bool {
        self.scope.locals.iter().any(|local| local.name == name)
    }

    pub(super) fn call(
        &mut self,
        callee: &Name,
        arguments: &[Expr],
        span: &Span,
    ) -> Checked<Value> {
        let takes_nothing = || wrong_count(&callee.text, &[], arguments.len(), span);
        match self.names.denote(&callee.text, &callee.span) {
            Some(Global::Entry(index)) => {
                let arguments = arguments
                    .iter()
                    .map(|argument| self.argument(argument))
                    .collect::<Checked<_>>()?;
                self.write_out(index, arguments, span)
            }
            Some(Global::Hook(hook)) => self.hook_call(hook, arguments, span),
            Some(Global::Word) => self
                .function(&callee.text, arguments, span)?
                .ok_or_else(takes_nothing),
            None if !self.is_local(&callee.text) => Err(self.unknown_call(callee)),
            Some(Global::Choice(_) | Global::Die(_) | Global::Suit(_)) | None => {
                Err(takes_nothing())
            }
        }
    }

    /// Checks an argument and measures it, since it is copied wherever its parameter is named.
    pub(super) fn argument(&mut self, argument: &Expr) -> Checked<Local> {
        let parts = self.parts;
        let deepest = std::mem::replace(&mut self.deepest, self.depth);
        let Typed { value, sense, .. } = self.expression(argument)?;
        let height = std::mem::replace(&mut self.deepest, deepest) - self.depth;
        Ok(Local {
            name: String::new(),
            value,
            sense,
            parts: self.parts - parts,
            height,
        })
    }

    pub(super) fn write_out(
        &mut self,
        index: usize,
        mut arguments: Vec<Local>,
        span: &Span,
    ) -> Checked<Value> {
        let entry = &self.names.book.entries[index];
        let definition = &*entry.definition;
        let name = &definition.name;
        self.used[index] = true;
        let parameters = parameters(definition);
        if parameters.len() != arguments.len() {
            return Err(self.wrong_brackets(index, arguments.len(), span));
        }
        self.refuse_circle(index, span)?;
        for (argument, parameter) in arguments.iter_mut().zip(parameters) {
            argument.name.clone_from(&parameter.text);
        }
        let outer = std::mem::replace(&mut self.scope.locals, arguments);
        self.writing.push((index, span.clone()));
        let value = match &definition.body {
            Body::Value { value, .. } => self.expression(value).map(|typed| typed.value),
            Body::Pattern(pattern) => self.pattern(&entry.name, pattern),
            Body::Kind { number, .. } => self.kind(index, number, span),
            Body::Track { route, .. } => self.track_squares(route),
            Body::Pile { .. } => self.pile(&entry.name, span),
            _ => self.counter(&entry.name, span),
        };
        self.writing.pop();
        self.scope.locals = outer;
        value.map_err(|error| {
            if *span == name.span {
                error
            } else {
                self.used_at(error, &name.text, span)
            }
        })
    }

    pub(super) fn refuse_circle(&self, entry: usize, span: &Span) -> Checked<()> {
        let Some(start) = self.writing.iter().position(|(open, _)| *open == entry) else {
            return Ok(());
        };
        let circle = self.writing[start..].iter().map(|(open, _)| *open);
        let names = circle
            .chain([entry])
            .map(|open| self.names.book.entries[open].name.clone())
            .collect();
        Err(Diagnostic::error(Naming::Circle { names })
            .at(span)
            .hint(Naming::NoRecursion))
    }

    fn pile(&self, name: &str, span: &Span) -> Checked<Value> {
        let pile = self
            .names
            .piles
            .iter()
            .position(|pile| pile.name == name)
            .ok_or_else(|| self.unknown(name, span))?;
        Ok(Value::Pile(PileRef {
            pile,
            whose: Whose::Mine,
        }))
    }

    fn counter(&self, name: &str, span: &Span) -> Checked<Value> {
        let too_early = || Diagnostic::error(Naming::CounterTooEarly).at(span);
        let counter = self.names.counter(name).ok_or_else(too_early)?;
        let store = Store::Counter(counter);
        Ok(match self.names.counters[counter].sense {
            Sense::Square => Value::Spot(Spot::Indexed(Num::Stored(store).into())),
            _ => Value::Stored(store, Whose::Mine),
        })
    }

    /// If the brackets were changed after this use was written, the change is the thing to mend.
    #[cold]
    fn wrong_brackets(&self, index: usize, given: usize, span: &Span) -> Diagnostic {
        let book = &self.names.book;
        let entry = &book.entries[index];
        fn names(definition: &Definition) -> Vec<&str> {
            parameters(definition)
                .iter()
                .map(|parameter| parameter.text.as_str())
                .collect()
        }
        let name = &entry.definition.name;
        let error = wrong_count(&name.text, &names(&entry.definition), given, span);
        let before = book.acts[entry.first]
            .definition
            .as_deref()
            .map(names)
            .filter(|before| before.len() == given);
        match before.filter(|_| book.is_after(entry.last, span)) {
            Some(before) => Diagnostic::error(error.title)
                .at(&name.span)
                .label(span, Naming::UsedHere)
                .hint(Naming::KeepBrackets {
                    form: form(&name.text, &before),
                }),
            None => error,
        }
    }

    /// Adds the place of use to a fault inside a definition. A fault in the library is the
    /// caller's.
    #[cold]
    pub(super) fn used_at(&self, mut error: Diagnostic, name: &str, span: &Span) -> Diagnostic {
        let in_library = |span: &Span| span.source.name == LIBRARY_NAME;
        let book = &self.names.book;
        let is_first_in_later_file = || {
            let is_below = |(at, _): &(Span, _)| {
                at.source.name != span.source.name
                    && book.act_at(span).is_some_and(|act| book.is_after(act, at))
            };
            error.labels.iter().all(is_below)
        };
        let Some(first) = error.place() else {
            return error;
        };
        let name = name.to_owned();
        if in_library(first) {
            error.labels = vec![(span.clone(), Some(Naming::InThisUse { name }.into()))];
            error.hint = None;
        } else if !in_library(span)
            && !error.past_limit
            && (error.labels.len() == 1 && first != span || is_first_in_later_file())
        {
            error = error.label(span, Naming::NameUsedHere { name });
        }
        error
    }

    fn hook_call(&mut self, hook: usize, arguments: &[Expr], span: &Span) -> Checked<Value> {
        let signature = &self.names.book.hooks.signatures()[hook];
        if signature.parameters.len() != arguments.len() {
            let names: Vec<&str> = signature.parameters.iter().map(String::as_str).collect();
            return Err(wrong_count(&signature.name, &names, arguments.len(), span)
                .label(&signature.span, Naming::TheHook));
        }
        self.hook_calls += 1;
        let arguments = arguments
            .iter()
            .map(|argument| self.hook_argument(argument))
            .collect::<Checked<_>>()?;
        Ok(Value::Hook(HookCall {
            hook,
            arguments,
            span: span.clone(),
        }))
    }

    fn hook_argument(&mut self, argument: &Expr) -> Checked<Argument> {
        use super::value::Type;
        match &argument.kind {
            ExprKind::Name(word) if word == "game" => return Ok(Argument::Game),
            ExprKind::Name(word) if word == "move" => return Ok(Argument::Move),
            _ => {}
        }
        let typed = self.expression(argument)?;
        Ok(match (typed.natural(), &typed.value) {
            (_, Value::Combination(slot)) => Argument::Combination(*slot),
            (Type::Condition, _) => Argument::Truth(typed.condition()?),
            (Type::Number | Type::Spot, _) | (_, Value::Hook(_)) => {
                Argument::Number(typed.number()?)
            }
            _ => Argument::Several(typed.domain()?),
        })
    }

    /// Counts parts that are about to be added to the rules, `height` deep from here.
    pub(super) fn grow(&mut self, parts: usize, height: usize, span: &Span) -> Checked<()> {
        self.parts = self.parts.saturating_add(parts);
        self.deepest = self.deepest.max(self.depth + height);
        if self.parts > crate::limits::RULE_PARTS {
            return Err(Diagnostic::limit(Excess::Parts, crate::limits::RULE_PARTS).at(span));
        }
        if self.depth + height > NESTING {
            return Err(Diagnostic::limit(Excess::Nesting, NESTING).at(span));
        }
        Ok(())
    }
}

fn parameters(definition: &Definition) -> &[Name] {
    if let Body::Value { parameters, .. } = &definition.body {
        parameters
    } else {
        &[]
    }
}

fn form(name: &str, parameters: &[&str]) -> String {
    if parameters.is_empty() {
        name.to_owned()
    } else {
        format!("{name}({})", parameters.join(", "))
    }
}

pub(super) fn wrong_count(
    name: &str,
    parameters: &[&str],
    given: usize,
    span: &Span,
) -> Diagnostic {
    let title = Naming::WrongCount {
        name: name.to_owned(),
        wanted: parameters.len(),
        given,
    };
    Diagnostic::error(title).at(span).hint(Naming::WriteAs {
        form: form(name, parameters),
    })
}
