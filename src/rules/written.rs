//! Questions about a rule as it is written, which need no other rule.

use crate::diagnostic::Span;
use crate::syntax::tree::{Body, Effect, EffectKind, Expr, ExprKind, Name, Space, Steps, Verdict};

/// The name of a die that is rolled without `as`.
pub(crate) const ROLLED: &str = "rolled";

/// How a script would refer to a name, as in "move step".
pub(super) fn phrase(space: Space, name: &str) -> String {
    match space {
        Space::Board
        | Space::Players
        | Space::Teams
        | Space::Suits
        | Space::Turn
        | Space::Value => name.to_owned(),
        Space::Kind => format!("kind {name}"),
        Space::Effect => format!("effect {name}"),
        Space::AfterGame => format!("after game {name}"),
        Space::Deal => format!("deal {name}"),
        Space::Move => format!("move {name}"),
        Space::BeforeTurn => format!("before turn {name}"),
        Space::AfterTurn => format!("after turn {name}"),
        Space::End => format!("end {name}"),
    }
}

/// Tells a place from all others for as long as its source lives. Places sort by source, then by
/// start.
pub(super) type Place = (usize, usize, usize);

pub(super) fn place(span: &Span) -> Place {
    (
        std::sync::Arc::as_ptr(&span.source).addr(),
        span.range.start,
        span.range.end,
    )
}

pub(super) fn contains(outer: &Span, inner: &Span) -> bool {
    place(outer).0 == place(inner).0
        && outer.range.start <= inner.range.start
        && inner.range.end <= outer.range.end
}

/// The expressions directly inside one.
pub(crate) fn operands(expr: &Expr) -> Vec<&Expr> {
    match &expr.kind {
        ExprKind::Number(_)
        | ExprKind::Name(_)
        | ExprKind::Square
        | ExprKind::Can { .. }
        | ExprKind::NewPosition => vec![],
        ExprKind::Call(_, parts) | ExprKind::Several(parts) => parts.iter().collect(),
        ExprKind::BySeat(lists) => lists.iter().map(|(_, list)| list).collect(),
        ExprKind::Prefix(_, operand)
        | ExprKind::Saying {
            condition: operand, ..
        } => vec![operand],
        ExprKind::Infix(_, left, right)
        | ExprKind::Over {
            domain: left,
            body: right,
            ..
        } => vec![left, right],
        ExprKind::If(parts) => parts.iter().collect(),
    }
}

/// Splits the words of a `saying` at their first `{name}`: the words before, the name, and the
/// rest.
pub(super) fn first_blank(words: &str) -> Option<(&str, &str, &str)> {
    let (before, rest) = words.split_once('{')?;
    let (name, after) = rest.split_once('}')?;
    Some((before, name.trim(), after))
}

/// Every `{name}` in the words of a `saying`. Its span is that of all the words.
pub(super) fn blanks(expr: &Expr) -> Vec<Name> {
    let ExprKind::Saying { yes, no, .. } = &expr.kind else {
        return Vec::new();
    };
    let mut names = Vec::new();
    for words in yes.all().chain(no.iter().flat_map(|no| no.all())) {
        let found =
            std::iter::successors(first_blank(&words.text), |(_, _, after)| first_blank(after));
        names.extend(found.map(|(_, name, _)| Name {
            text: name.to_owned(),
            span: words.span.clone(),
        }));
    }
    names
}

/// Whether an expression speaks of a name for which `is_wanted` holds.
pub(super) fn mentions(expr: &Expr, is_wanted: &impl Fn(&str) -> bool) -> bool {
    matches!(&expr.kind, ExprKind::Name(name) if is_wanted(name))
        || blanks(expr).iter().any(|name| is_wanted(&name.text))
        || operands(expr)
            .into_iter()
            .any(|operand| mentions(operand, is_wanted))
}

/// A die that a rule rolls, or a choice that the turn names.
pub(super) struct Coined<'a> {
    pub name: Name,
    /// For a choice, the move that makes it.
    pub chosen_by: Option<&'a Name>,
}

pub(super) fn coined(body: &Body) -> Vec<Coined<'_>> {
    let mut found = Vec::new();
    if let Body::Turn(steps) = body {
        choices(steps, &mut found);
    }
    dice(effects_in(body), &mut found);
    found
}

pub(super) fn effects_in(body: &Body) -> &[Effect] {
    match body {
        Body::Move(rule) => &rule.effects,
        Body::Deal(effects)
        | Body::BeforeTurn(effects)
        | Body::AfterTurn(effects)
        | Body::AfterGame(effects)
        | Body::Effect { effects, .. }
        | Body::End {
            verdict: Verdict::Eliminate(effects),
            ..
        } => effects,
        Body::Turn(_)
        | Body::Board(_)
        | Body::Players(_)
        | Body::Teams(_)
        | Body::Suits(_)
        | Body::Kind { .. }
        | Body::Track { .. }
        | Body::Value { .. }
        | Body::Pattern(_)
        | Body::Counter { .. }
        | Body::Pile { .. }
        | Body::End { .. } => &[],
    }
}

/// Visits some effects and all those inside them, in reading order. It follows no call.
pub(super) fn each_effect<'a>(effects: &'a [Effect], visit: &mut dyn FnMut(&'a Effect)) {
    for effect in effects {
        visit(effect);
        match &effect.kind {
            EffectKind::If(_, then, otherwise) => {
                each_effect(then, visit);
                each_effect(otherwise, visit);
            }
            EffectKind::ForEach(_, _, inner)
            | EffectKind::As(_, inner)
            | EffectKind::While(_, inner) => each_effect(inner, visit),
            _ => {}
        }
    }
}

fn dice(effects: &[Effect], found: &mut Vec<Coined<'_>>) {
    each_effect(effects, &mut |effect| {
        if let EffectKind::Roll(_, name) = &effect.kind {
            let name = name.clone().unwrap_or_else(|| Name {
                text: ROLLED.to_owned(),
                span: effect.span.clone(),
            });
            found.push(Coined {
                name,
                chosen_by: None,
            });
        }
    });
}

fn choices<'a>(steps: &'a Steps, found: &mut Vec<Coined<'a>>) {
    match steps {
        Steps::Or(inner) | Steps::Else(inner) | Steps::Then(inner) => {
            inner.iter().for_each(|steps| choices(steps, found));
        }
        Steps::AtOnce(inner, _) | Steps::Longest(inner, _) => choices(inner, found),
        Steps::Repeat { body, until, .. } => [body]
            .into_iter()
            .chain(until)
            .for_each(|steps| choices(steps, found)),
        Steps::Offer { name, called, .. } => {
            found.extend(called.iter().map(|called| Coined {
                name: called.clone(),
                chosen_by: Some(name),
            }));
        }
    }
}
