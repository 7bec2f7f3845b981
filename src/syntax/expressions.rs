//! Gives a flat row of operators and operands its shape, by the grips of its operators.

use std::iter::Peekable;
use std::slice;

use super::messages::{SyntaxAdvice, SyntaxFault};
use super::node::{Node, too_deep};
use super::operators::{self, Grip};
use super::tree::{Expr, ExprKind, Fold, Infix, LATER_PROPERTIES, PROPERTIES, Prefix};
use super::{Built, Rule};
use crate::diagnostic::{Diagnostic, Span};
use crate::limits::NESTING;

fn is_expression(node: &&Node) -> bool {
    use Rule::*;
    matches!(
        node.rule,
        list | expression
            | lone_operand
            | before_on
            | before_over
            | before_from
            | before_where
            | before_along
            | route
    )
}

/// The `index`-th expression among a node's children.
pub(super) fn nth(node: &Node, index: usize) -> Built<Expr> {
    maybe_nth(node, index)?.ok_or_else(|| node.incomplete())
}

pub(super) fn maybe_nth(node: &Node, index: usize) -> Built<Option<Expr>> {
    node.children
        .iter()
        .filter(is_expression)
        .nth(index)
        .map(build)
        .transpose()
}

pub(super) fn all(node: &Node) -> Built<Vec<Expr>> {
    node.children
        .iter()
        .filter(is_expression)
        .map(build)
        .collect()
}

pub(super) fn build(node: &Node) -> Built<Expr> {
    Ok(measured(node, 0)?.0)
}

/// An expression and the height of its tree, which is bounded so that no later stage runs out of
/// stack.
type Measured = (Expr, usize);

fn join(kind: ExprKind, span: Span, tallest_child: usize) -> Built<Measured> {
    if tallest_child >= NESTING {
        Err(too_deep(&span))
    } else {
        Ok((Expr { kind, span }, tallest_child + 1))
    }
}

fn each<'a>(nodes: impl Iterator<Item = &'a Node>, depth: usize) -> Built<(Vec<Expr>, usize)> {
    let parts: Vec<Measured> = nodes
        .map(|node| measured(node, depth + 1))
        .collect::<Built<_>>()?;
    let tallest = parts.iter().map(|part| part.1).max().unwrap_or(0);
    Ok((parts.into_iter().map(|part| part.0).collect(), tallest))
}

fn measured(node: &Node, depth: usize) -> Built<Measured> {
    let span = node.span.clone();
    match node.rule {
        Rule::number => join(ExprKind::Number(node.number()?), span, 0),
        Rule::square => join(ExprKind::Square, span, 0),
        Rule::name | Rule::noun => join(ExprKind::Name(node.name().text), span, 0),
        Rule::k_game | Rule::k_move => join(ExprKind::Name(node.text().to_lowercase()), span, 0),
        Rule::each_suit => join(ExprKind::Name("suits".to_owned()), span, 0),
        Rule::fresh => join(ExprKind::NewPosition, span, 0),
        Rule::ability => join(
            ExprKind::Can {
                name: node.get(Rule::word)?.name(),
                negated: node.has(Rule::k_cannot),
            },
            span,
            0,
        ),
        Rule::list | Rule::route | Rule::bracketed => {
            let (mut parts, tallest) = each(node.all(Rule::expression), depth)?;
            match parts.pop() {
                Some(only) if parts.is_empty() => Ok((
                    Expr {
                        span: lone_span(&only, span),
                        ..only
                    },
                    tallest,
                )),
                last => join(
                    ExprKind::Several(parts.into_iter().chain(last).collect()),
                    span,
                    tallest,
                ),
            }
        }
        Rule::call => {
            let is_argument = |child: &&Node| {
                matches!(child.rule, Rule::expression | Rule::k_game | Rule::k_move)
            };
            let (arguments, tallest) = each(node.children.iter().filter(is_argument), depth)?;
            join(
                ExprKind::Call(node.get(Rule::callee)?.name(), arguments),
                span,
                tallest,
            )
        }
        _ => Row {
            nodes: node.children.iter().peekable(),
            whole: node,
        }
        .expression(Grip::Whole, depth),
    }
}

/// Brackets belong to what they hold, so that quotations stay balanced. A square is known by its
/// bare text.
fn lone_span(inner: &Expr, with_brackets: Span) -> Span {
    if matches!(inner.kind, ExprKind::Square) {
        inner.span.clone()
    } else {
        with_brackets
    }
}

/// `0-15` would quietly be the number -15.
fn refuse_hyphenated_range(left: &Expr, right: &Expr, span: &Span) -> Built<()> {
    match (&left.kind, &right.kind) {
        (&ExprKind::Number(from), &ExprKind::Number(to))
            if from < to && span.text() == format!("{from}-{to}") =>
        {
            Err(Diagnostic::error(SyntaxFault::HyphenatedRange { from, to })
                .at(span)
                .hint(SyntaxAdvice::RangeOrMinus { from, to }))
        }
        _ => Ok(()),
    }
}

/// A word at either end of a range may be meant for the whole of it, as in `2..14 of spades`,
/// `one of 1..3` and `own a1..g1`. Held tightly, none of them would make a number.
fn range(left: Expr, right: Expr) -> ExprKind {
    let between = |from: Expr, to: Expr| {
        Box::new(Expr {
            span: from.span.to(&to.span),
            kind: ExprKind::Infix(Infix::Range, from.into(), to.into()),
        })
    };
    let is_one_of = |expr: &Expr, words: &[&str]| matches!(&expr.kind, ExprKind::Name(word) if words.contains(&word.as_str()));
    let is_square = |expr: &Expr| matches!(expr.kind, ExprKind::Square);
    match (left.kind.clone(), right.kind.clone()) {
        (ExprKind::Infix(Infix::Of, word, from), _) if is_one_of(&word, &["one"]) => {
            ExprKind::Infix(Infix::Of, word, between(*from, right))
        }
        (_, ExprKind::Infix(Infix::Of, to, suits))
            if !is_one_of(&to, &PROPERTIES) && !is_one_of(&to, &LATER_PROPERTIES) =>
        {
            ExprKind::Infix(Infix::Of, between(left, *to), suits)
        }
        (ExprKind::Prefix(side @ (Prefix::Own | Prefix::Far), from), _)
            if is_square(&from) && is_square(&right) =>
        {
            ExprKind::Prefix(side, between(*from, right))
        }
        _ => ExprKind::Infix(Infix::Range, left.into(), right.into()),
    }
}

struct Row<'a> {
    nodes: Peekable<slice::Iter<'a, Node>>,
    whole: &'a Node,
}

impl Row<'_> {
    /// Reads operators for as long as they hold tighter than `until`.
    fn expression(&mut self, until: Grip, depth: usize) -> Built<Measured> {
        let (mut left, mut height) = self.operand(depth)?;
        while let Some(&node) = self.nodes.peek() {
            let span = left.span.to(&node.span);
            (left, height) = match (node.rule, operators::infix(node)) {
                (Rule::every_way, _) => {
                    self.nodes.next();
                    join(
                        ExprKind::Prefix(Prefix::EveryWay, left.into()),
                        span,
                        height,
                    )?
                }
                (Rule::saying, _) if until < Grip::Saying => {
                    self.nodes.next();
                    let yes = node.get(Rule::phrase)?.phrase_with_names()?;
                    let no = node
                        .after(Rule::k_otherwise)
                        .map(Node::phrase_with_names)
                        .transpose()?;
                    join(
                        ExprKind::Saying {
                            condition: left.into(),
                            yes,
                            no,
                        },
                        span,
                        height,
                    )?
                }
                (Rule::infix, Some((operator, grip))) if until < grip => {
                    self.nodes.next();
                    let (right, right_height) =
                        self.expression(grip.of_right_operand(), depth + 1)?;
                    let span = left.span.to(&right.span);
                    refuse_hyphenated_range(&left, &right, &span)?;
                    let kind = match operator {
                        Infix::Range => range(left, right),
                        _ => ExprKind::Infix(operator, left.into(), right.into()),
                    };
                    join(kind, span, height.max(right_height))?
                }
                _ => break,
            };
        }
        Ok((left, height))
    }

    fn operand(&mut self, depth: usize) -> Built<Measured> {
        let node = self.nodes.next().ok_or_else(|| self.whole.incomplete())?;
        if depth > NESTING {
            return Err(too_deep(&node.span));
        }
        let word = match node.rule {
            Rule::would_form => Some((Prefix::WouldForm, Grip::Compare)),
            Rule::prefix_word | Rule::coordinate | Rule::colour | Rule::minus => {
                operators::prefix(node)
            }
            Rule::choice | Rule::binder | Rule::hop | Rule::groups => None,
            _ => return measured(node, depth + 1),
        };
        let until = match (word, node.rule) {
            (Some((_, until)), _) => until,
            (_, Rule::hop | Rule::groups) => Grip::Distance,
            _ => Grip::Saying,
        };
        let (mut inner, inner_height) = each(node.children.iter().filter(is_expression), depth)?;
        let (last, last_height) = self.expression(until, depth + 1)?;
        let span = node.span.to(&last.span);
        let mut next_inner = || inner.pop().ok_or_else(|| node.incomplete());
        let kind = match (word, node.rule) {
            (Some((word, _)), _) => ExprKind::Prefix(word, last.into()),
            (_, Rule::hop) => ExprKind::Infix(Infix::Hop, next_inner()?.into(), last.into()),
            (_, Rule::groups) => ExprKind::Infix(Infix::Groups, next_inner()?.into(), last.into()),
            (_, Rule::choice) => {
                let then = next_inner()?;
                ExprKind::If(Box::new([next_inner()?, then, last]))
            }
            _ => {
                let fold = match node.children[0].rule {
                    Rule::k_some => Fold::Some,
                    Rule::k_every => Fold::Every,
                    _ => Fold::Sum,
                };
                let name = node.get(Rule::name)?.name();
                ExprKind::Over {
                    fold,
                    name,
                    domain: next_inner()?.into(),
                    body: last.into(),
                }
            }
        };
        join(kind, span, inner_height.max(last_height))
    }
}
