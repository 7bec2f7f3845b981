//! Looks names up, and writes definitions out where they are used.

use super::value::{Typed, Value};
use super::{Checked, Checker, Local};
use crate::diagnostic::{Diagnostic, Span, counted};
use crate::limits::NESTING;
use crate::rules::ir::*;
use crate::rules::scripts::LIBRARY_NAME;
use crate::rules::vocabulary;
use crate::syntax::mixed_alphabets;
use crate::syntax::tree::{Body, Expr, ExprKind, Name, Space};

impl Checker<'_> {
    pub(super) fn name(&mut self, name: &str, span: &Span) -> Checked<Value> {
        if let Some(local) = self.scope.locals.iter().rev().find(|local| local.name == name).cloned() {
            self.grow(local.parts, local.height, span)?;
            return Ok(local.value);
        }
        if let Some(index) = self.names.book.find(Space::Value, name) {
            return self.write_out(index, Vec::new(), span);
        }
        if let Some(index) = self.names.choices.iter().position(|(choice, _)| choice == name) {
            let is_number = self.names.choices[index].1;
            return Ok(if is_number { Value::Num(Num::Named(index)) } else { Value::Spot(Spot::Named(index)) });
        }
        if let Some(die) = self.names.counter(name) {
            return Ok(Value::Stored(Store::Counter(die), Whose::Mine));
        }
        if let Some(hook) = self.hook(name) {
            return self.hook_call(hook, &[], span);
        }
        self.noun(name, span)?.ok_or_else(|| self.unknown(name, span))
    }

    pub(super) fn is_known(&self, name: &str) -> bool {
        let names = self.names;
        names.book.find(Space::Value, name).is_some()
            || self.scope.locals.iter().any(|local| local.name == name)
            || names.choices.iter().any(|(choice, _)| choice == name)
            || names.counter(name).or(self.hook(name)).is_some()
            || vocabulary::is_built_in(name)
    }

    fn known_names(&self) -> impl Iterator<Item = &str> {
        let names = self.names;
        let own = self.scope.locals.iter().map(|local| local.name.as_str()).chain(names.book.names(Space::Value));
        own.chain(names.choices.iter().map(|(name, _)| name.as_str()))
            .chain(names.counters.iter().map(|counter| counter.name.as_str()))
            .chain(names.hooks.signatures().iter().map(|hook| hook.name.as_str()))
            .chain(vocabulary::NOUNS.split(' ').chain(vocabulary::FUNCTIONS.split(' ')))
    }

    fn unknown(&self, name: &str, span: &Span) -> Diagnostic {
        let error = Diagnostic::error(format!("nothing is called `{name}`")).at(span);
        let lower = name.to_lowercase();
        if let Some(hint) = mixed_alphabets(name) {
            error.hint(hint)
        } else if self.setup.board.square(&lower).is_some() {
            error.hint(format!("a square is written with a small letter: `{lower}`"))
        } else if self.names.moves.iter().any(|rule| rule == name) {
            error.hint(format!("`{name}` is a move; `can {name}` asks whether it is legal"))
        } else if lower == "half" {
            error.hint("the halves of the board are `own half` and `far half`")
        } else if name == "rolled" {
            error.hint("no rule rolls a die; add one: `before turn dice { roll 1..6 }`")
        } else {
            error.hint(format!("define it with `let {name} = ...`")).suggest(name, self.known_names())
        }
    }

    pub(super) fn call(&mut self, callee: &Name, arguments: &[Expr], span: &Span) -> Checked<Value> {
        if let Some(index) = self.names.book.find(Space::Value, &callee.text) {
            let arguments = arguments.iter().map(|argument| self.argument(argument)).collect::<Checked<_>>()?;
            return self.write_out(index, arguments, span);
        }
        if let Some(hook) = self.hook(&callee.text) {
            return self.hook_call(hook, arguments, span);
        }
        if let Some(value) = self.function(&callee.text, arguments, span)? {
            return Ok(value);
        }
        if self.is_known(&callee.text) {
            return Err(wrong_count(&callee.text, &[], arguments.len(), span));
        }
        let error =
            Diagnostic::error(format!("there is no definition or hook called `{}`", callee.text)).at(&callee.span);
        let hint = format!("define it with `let {0}(...) = ...`, or as `fn {0}` in a `rhai {{ }}` block", callee.text);
        Err(error.hint(mixed_alphabets(&callee.text).unwrap_or(hint.into())).suggest(&callee.text, self.known_names()))
    }

    /// Checks an argument and measures it, since it is copied wherever its parameter is named.
    fn argument(&mut self, argument: &Expr) -> Checked<Local> {
        let (parts, deepest) = (self.parts, std::mem::replace(&mut self.deepest, self.depth));
        let value = self.expression(argument)?.value;
        let height = std::mem::replace(&mut self.deepest, deepest) - self.depth;
        Ok(Local { name: String::new(), value, parts: self.parts - parts, height })
    }

    pub(super) fn write_out(&mut self, index: usize, mut arguments: Vec<Local>, span: &Span) -> Checked<Value> {
        let definition = &*self.names.book.entries[index].definition;
        let name = &definition.name;
        self.used[index] = true;
        let parameters =
            if let Body::Value { parameters, .. } = &definition.body { parameters.as_slice() } else { &[] };
        if parameters.len() != arguments.len() {
            let names: Vec<&str> = parameters.iter().map(|parameter| parameter.text.as_str()).collect();
            return Err(wrong_count(&name.text, &names, arguments.len(), span));
        }
        if let Some(start) = self.writing.iter().position(|&open| open == index) {
            let circle = self.writing[start..].iter().chain([&index]);
            let names: Vec<&str> =
                circle.map(|&open| self.names.book.entries[open].definition.name.text.as_str()).collect();
            return Err(Diagnostic::error(format!("this definition goes round in a circle: {}", names.join(" → ")))
                .at(span)
                .hint("a definition cannot use itself; `change` replaces the old meaning altogether"));
        }
        for (argument, parameter) in arguments.iter_mut().zip(parameters) {
            argument.name.clone_from(&parameter.text);
        }
        let outer = std::mem::replace(&mut self.scope.locals, arguments);
        self.writing.push(index);
        let value = match &definition.body {
            Body::Value { value, .. } => self.expression(value).map(|typed| typed.value),
            Body::Pattern(pattern) => self.pattern(&name.text, pattern),
            Body::Pile { .. } => self.pile(&name.text, span),
            _ => self.counter(&name.text, span),
        };
        self.writing.pop();
        let arguments = std::mem::replace(&mut self.scope.locals, outer);
        match value.map_err(|error| if *span == name.span { error } else { used_at(error, &name.text, span) })? {
            Value::Cond(condition) => Ok(Value::Cond(named(condition, &name.text, arguments, span))),
            value => Ok(value),
        }
    }

    fn pile(&self, name: &str, span: &Span) -> Checked<Value> {
        let pile =
            self.names.piles.iter().position(|pile| pile.name == name).ok_or_else(|| self.unknown(name, span))?;
        Ok(Value::Pile(PileRef { pile, whose: Whose::Mine }))
    }

    fn counter(&self, name: &str, span: &Span) -> Checked<Value> {
        let too_early = || Diagnostic::error("a counter has no value before the game starts").at(span);
        Ok(Value::Stored(Store::Counter(self.names.counter(name).ok_or_else(too_early)?), Whose::Mine))
    }

    fn hook(&self, name: &str) -> Option<usize> {
        self.names.hooks.find(name)
    }

    fn hook_call(&mut self, hook: usize, arguments: &[Expr], span: &Span) -> Checked<Value> {
        let signature = &self.names.hooks.signatures()[hook];
        if signature.parameters.len() != arguments.len() {
            let names: Vec<&str> = signature.parameters.iter().map(String::as_str).collect();
            return Err(wrong_count(&signature.name, &names, arguments.len(), span).label(&signature.span, "the hook"));
        }
        self.hook_calls += 1;
        let arguments = arguments.iter().map(|argument| self.hook_argument(argument)).collect::<Checked<_>>()?;
        Ok(Value::Hook(HookCall { hook, arguments, span: span.clone() }))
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
            (Type::Number | Type::Spot, _) | (_, Value::Hook(_)) => Argument::Number(typed.number()?),
            _ => Argument::Several(typed.domain()?),
        })
    }

    /// Counts parts that are about to be added to the rules, `height` deep from here.
    pub(super) fn grow(&mut self, parts: usize, height: usize, span: &Span) -> Checked<()> {
        self.parts = self.parts.saturating_add(parts);
        self.deepest = self.deepest.max(self.depth + height);
        if self.parts > crate::limits::RULE_PARTS {
            let what = "parts in the rules, once every definition is written out";
            return Err(Diagnostic::limit(what, crate::limits::RULE_PARTS).at(span));
        }
        if self.depth + height > NESTING {
            return Err(Diagnostic::limit("levels of nesting, once every definition is written out", NESTING).at(span));
        }
        Ok(())
    }
}

fn wrong_count(name: &str, parameters: &[&str], given: usize, span: &Span) -> Diagnostic {
    let title = match parameters.len() {
        0 => format!("`{name}` takes nothing in brackets"),
        wanted => format!("`{name}` takes {} in brackets, but is given {given}", counted(wanted, "value")),
    };
    let form = if parameters.is_empty() { name.to_owned() } else { format!("{name}({})", parameters.join(", ")) };
    Diagnostic::error(title).at(span).hint(format!("write it as `{form}`"))
}

/// Adds the place of use to a fault inside a definition. A fault in the library is the caller's.
fn used_at(mut error: Diagnostic, name: &str, span: &Span) -> Diagnostic {
    let in_library = |span: &Span| span.source.name == LIBRARY_NAME;
    if error.labels.first().is_some_and(|(first, _)| in_library(first)) {
        error.labels = vec![(span.clone(), Some(format!("in this use of `{name}`").into()))];
        error.hint = None;
    } else if error.labels.len() == 1 && !in_library(span) && error.labels[0].0 != *span && !error.past_limit {
        error = error.label(span, format!("`{name}` is used here"));
    }
    error
}

/// Lets `why` speak of a named condition by its name and values, where its inside would say less.
fn named(condition: Cond, name: &str, arguments: Vec<Local>, span: &Span) -> Cond {
    use CondKind::*;
    if matches!(condition.kind, Const(_) | And(_) | Or(_) | Compare(..) | Among(..) | Saying(_) | If(_) | Hook(_)) {
        return condition;
    }
    let simple = |argument: Local| Typed::new(argument.value, span).number().ok().filter(|_| argument.parts < 8);
    match arguments.into_iter().map(simple).collect::<Option<Vec<Num>>>() {
        Option::Some(arguments) if !arguments.is_empty() && !condition.is_named() => {
            Cond { span: span.clone(), ..condition }.phrased(Phrasing::Named { name: name.to_owned(), arguments })
        }
        _ => condition,
    }
}
