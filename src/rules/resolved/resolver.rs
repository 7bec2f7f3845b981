//! Goes through a definition and looks every name up. It needs no types, so no error stops it.

use super::reference::{Meaning, Reference};
use crate::rules::COLLECTED;
use crate::rules::names::{Global, Names};
use crate::rules::written::{ROLLED, blanks, operands};
use crate::syntax::tree::*;

struct Resolver<'a> {
    names: &'a Names,
    locals: Vec<(String, Meaning)>,
    found: Vec<Reference>,
}

const WORD: Option<Meaning> = Some(Meaning::Global(Global::Word));

pub(super) fn references(names: &Names, definition: &Definition) -> Vec<Reference> {
    let mut resolver = Resolver {
        names,
        locals: Vec::new(),
        found: Vec::new(),
    };
    resolver.body(&definition.body);
    resolver
        .found
        .sort_by_key(|reference| reference.name.span.range.start);
    resolver.found
}

impl Resolver<'_> {
    fn note(&mut self, name: Name, meaning: Option<Meaning>) {
        self.found.push(Reference {
            name,
            meaning,
            is_implied: false,
        });
    }

    fn global(&self, name: &Name) -> Option<Meaning> {
        self.names
            .denote(&name.text, &name.span)
            .map(Meaning::Global)
    }

    fn value(&mut self, name: Name) {
        let local = self
            .locals
            .iter()
            .rev()
            .find(|(local, _)| *local == name.text);
        let meaning = local
            .map(|(_, meaning)| meaning.clone())
            .or_else(|| self.global(&name));
        if let Some(Meaning::Global(Global::Entry(entry))) = meaning
            && let Some(travel) = self.names.namesake(entry)
        {
            self.found.push(Reference {
                name: name.clone(),
                meaning: Some(Meaning::Global(Global::Entry(travel))),
                is_implied: true,
            });
        }
        self.note(name, meaning);
    }

    fn implied(&mut self, name: &str, effect: &Effect) {
        let name = Name {
            text: name.to_owned(),
            span: effect.span.clone(),
        };
        self.found.push(Reference {
            meaning: self.global(&name),
            name,
            is_implied: true,
        });
    }

    /// `word` is what may stand there in place of a move's name.
    fn move_name(&mut self, name: &Name, word: &str) {
        let rule = self
            .names
            .move_entry(name)
            .map(|entry| Meaning::Global(Global::Entry(entry)));
        self.note(name.clone(), rule.or(WORD.filter(|_| name.text == word)));
    }

    fn bind(&mut self, name: &Name, meaning: Meaning) {
        self.note(name.clone(), Some(meaning.clone()));
        self.locals.push((name.text.clone(), meaning));
    }

    fn with_binder(&mut self, name: &Name, inside: impl FnOnce(&mut Self)) {
        self.bind(name, Meaning::Binder(name.span.clone()));
        inside(self);
        self.locals.pop();
    }

    fn all<'e>(&mut self, exprs: impl IntoIterator<Item = &'e Expr>) {
        exprs.into_iter().for_each(|expr| self.expression(expr));
    }

    /// Notes `expr` as a word of the language if it is one of `words`, which in its place mean
    /// nothing else.
    fn word_or_expression(&mut self, expr: &Expr, words: &[&str]) {
        match &expr.kind {
            ExprKind::Name(word) if words.contains(&word.as_str()) => {
                self.note(
                    Name {
                        text: word.clone(),
                        span: expr.span.clone(),
                    },
                    WORD,
                );
            }
            _ => self.expression(expr),
        }
    }

    fn expression(&mut self, expr: &Expr) {
        match &expr.kind {
            ExprKind::Name(name) => self.value(Name {
                text: name.clone(),
                span: expr.span.clone(),
            }),
            ExprKind::Call(callee, arguments) => {
                self.note(callee.clone(), self.global(callee));
                arguments
                    .iter()
                    .for_each(|argument| self.word_or_expression(argument, &["game", "move"]));
            }
            ExprKind::Can { name, .. } => self.move_name(name, "move"),
            ExprKind::Prefix(Prefix::Own | Prefix::Far, operand) => {
                self.word_or_expression(operand, &["half"])
            }
            ExprKind::Infix(Infix::Of, left, right) => {
                let is_local = |name: &str| self.locals.iter().any(|(local, _)| local == name);
                let word = self.names.property(left, is_local);
                self.word_or_expression(left, word.as_slice());
                self.expression(right);
            }
            ExprKind::Infix(Infix::Where, domain, condition) => {
                let is_local = |name: &str| self.locals.iter().any(|(local, _)| local == name);
                match self.names.binder_before_where(domain, condition, is_local) {
                    Some((name, members)) => {
                        self.expression(members);
                        self.with_binder(&name, |resolver| resolver.expression(condition));
                    }
                    None => self.all(operands(expr)),
                }
            }
            ExprKind::Over {
                name, domain, body, ..
            } => {
                self.expression(domain);
                self.with_binder(name, |resolver| resolver.expression(body));
            }
            ExprKind::Saying { condition, .. } => {
                self.expression(condition);
                blanks(expr).into_iter().for_each(|name| self.value(name));
            }
            ExprKind::Number(_)
            | ExprKind::Square
            | ExprKind::NewPosition
            | ExprKind::Several(_)
            | ExprKind::BySeat(_)
            | ExprKind::Prefix(..)
            | ExprKind::Infix(..)
            | ExprKind::If(_) => self.all(operands(expr)),
        }
    }

    fn body(&mut self, body: &Body) {
        match body {
            Body::Players(_) | Body::Teams(_) | Body::Suits(_) | Body::Pile { .. } => {}
            Body::Kind { number: expr, .. } | Body::Track { route: expr, .. } => {
                self.expression(expr)
            }
            Body::Effect {
                parameters,
                effects,
            } => {
                parameters
                    .iter()
                    .for_each(|name| self.bind(name, Meaning::Parameter(name.span.clone())));
                self.effects(effects);
            }
            Body::Board(Board { holes: expr, .. }) | Body::Counter { start: expr, .. } => {
                self.all(expr)
            }
            Body::Value {
                parameters, value, ..
            } => {
                parameters
                    .iter()
                    .for_each(|name| self.bind(name, Meaning::Parameter(name.span.clone())));
                self.expression(value);
            }
            Body::Pattern(pattern) => self.pattern(pattern),
            Body::Deal(effects)
            | Body::BeforeTurn(effects)
            | Body::AfterTurn(effects)
            | Body::AfterGame(effects) => self.effects(effects),
            Body::Turn(steps) => self.steps(steps),
            Body::Move(rule) => {
                self.action(&rule.action);
                self.all(&rule.conditions);
                self.effects(&rule.effects);
            }
            Body::End { when, verdict } => {
                self.expression(when);
                match verdict {
                    Verdict::Win | Verdict::Lose | Verdict::Draw => {}
                    Verdict::Eliminate(effects) => self.effects(effects),
                    Verdict::Ranking(measures) => {
                        self.all(measures.iter().map(|(measure, _)| measure))
                    }
                }
            }
        }
    }

    fn pattern(&mut self, pattern: &Pattern) {
        match &pattern.form {
            Form::Line { parts, along } => {
                self.all(
                    parts.iter().flat_map(|part| {
                        part.fewest.iter().chain(&part.most).chain([&part.squares])
                    }),
                );
                self.all(along);
            }
            Form::Shape { cells, of, .. } => self.all(cells.iter().chain([of])),
        }
        self.all(
            pattern
                .read
                .iter()
                .chain(&pattern.each)
                .chain(&pattern.filter),
        );
    }

    fn action(&mut self, action: &Action) {
        match action {
            Action::Go {
                cards,
                travel,
                landing,
            } => {
                self.all([cards, travel]);
                match landing {
                    Landing::To(squares)
                    | Landing::Capturing(squares)
                    | Landing::Attacking(squares)
                    | Landing::Swapping(squares) => {
                        self.expression(squares);
                    }
                    Landing::Off { .. } => {}
                }
            }
            Action::Put { placing, .. } => self.all([&placing.cards, &placing.squares]),
            Action::Flip { cards: expr, .. } | Action::Pick { from: expr, .. } => {
                self.expression(expr)
            }
            Action::Pass | Action::Nothing => {}
        }
    }

    fn steps(&mut self, steps: &Steps) {
        match steps {
            Steps::Offer { name, by, called } => {
                self.move_name(name, "pass");
                self.all(by);
                called
                    .iter()
                    .for_each(|called| self.note(called.clone(), self.global(called)));
            }
            Steps::Or(inner) | Steps::Else(inner) | Steps::Then(inner) => {
                inner.iter().for_each(|each| self.steps(each))
            }
            Steps::AtOnce(inner, _) | Steps::Longest(inner, _) => self.steps(inner),
            Steps::Repeat { times, body, until } => {
                self.all(times);
                [body]
                    .into_iter()
                    .chain(until)
                    .for_each(|each| self.steps(each));
            }
        }
    }

    fn effects(&mut self, effects: &[Effect]) {
        effects.iter().for_each(|effect| self.effect(effect));
    }

    fn effect(&mut self, effect: &Effect) {
        use EffectKind::*;
        match &effect.kind {
            Figure(_) | Again | FinishTurn | DealAgain => {}
            While(condition, body) => {
                self.expression(condition);
                self.effects(body);
            }
            Call(name, arguments) => {
                let entry = self.names.effect_entry(name);
                let meaning = entry.map(|entry| Meaning::Global(Global::Entry(entry)));
                self.note(name.clone(), meaning);
                self.all(arguments);
            }
            If(condition, then, otherwise) => {
                self.expression(condition);
                self.effects(then);
                self.effects(otherwise);
            }
            ForEach(name, domain, body) => {
                self.expression(domain);
                self.with_binder(name, |resolver| resolver.effects(body));
            }
            As(_, effects) => self.effects(effects),
            Remove(one)
            | Convert(one)
            | Disown(one)
            | Flip { cards: one, .. }
            | Show(one, _)
            | Score(one) => self.expression(one),
            Collect { cards, into: None } => {
                self.expression(cards);
                self.implied(COLLECTED, effect);
            }
            Collect { cards, into } | Shuffle { cards, into } => {
                self.all([cards].into_iter().chain(into))
            }
            Renumber(a, b)
            | Swap(a, b)
            | Send(a, b)
            | Set {
                counter: a,
                value: b,
            }
            | Add {
                counter: a,
                value: b,
                ..
            } => {
                self.all([a, b]);
            }
            Put(placing) | ShuffleOver(placing) | Scatter(placing) | Arrange(placing) => {
                self.all([&placing.cards, &placing.squares])
            }
            Draw {
                count: number,
                from,
                into: to,
                ..
            }
            | Give { number, from, to } => self.all([number, from, to]),
            Roll(faces, name) => {
                self.expression(faces);
                match name {
                    Some(name) => self.note(name.clone(), self.global(name)),
                    None => self.implied(ROLLED, effect),
                }
            }
        }
    }
}
