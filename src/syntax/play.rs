//! Builds moves, turns and endings.

use super::expressions::{self, maybe_nth, nth};
use super::messages::{SyntaxAdvice, SyntaxFault};
use super::node::Node;
use super::tree::{Action, Effect, Landing, Move, Steps, Verdict};
use super::{Built, Rule, effects};
use crate::diagnostic::Diagnostic;

fn doing(node: &Node) -> Built<Vec<Effect>> {
    node.find(Rule::doing)
        .map_or(Ok(Vec::new()), effects::build)
}

pub(super) fn move_rule(node: &Node) -> Built<Move> {
    let first = node
        .after(Rule::open_brace)
        .ok_or_else(|| node.incomplete())?;
    let one_of = first.has(Rule::one_of);
    let action = match first.rule {
        Rule::k_pass => Action::Pass,
        Rule::placing => Action::Put {
            placing: effects::placing(first)?,
            one_of,
        },
        Rule::flipping => Action::Flip {
            cards: nth(first, 0)?,
            down: effects::faces_down(first),
            seen_by: effects::seen_by(first),
        },
        Rule::picking => Action::Pick {
            from: nth(first, 0)?,
            one_of,
        },
        Rule::going => {
            let landing = match first.find(Rule::leaving) {
                Some(leaving) => Landing::Off {
                    any_edge: leaving.has(Rule::k_any),
                },
                None if first.has(Rule::k_capturing) => Landing::Capturing(nth(first, 2)?),
                None if first.has(Rule::k_swapping) => Landing::Swapping(nth(first, 2)?),
                None if first.has(Rule::k_attacking) => Landing::Attacking(nth(first, 2)?),
                None => Landing::To(nth(first, 2)?),
            };
            Action::Go {
                cards: nth(first, 0)?,
                travel: nth(first, 1)?,
                landing,
            }
        }
        _ => Action::Nothing,
    };
    let conditions = node
        .all(Rule::guard)
        .map(|guard| nth(guard, 0))
        .collect::<Built<_>>()?;
    Ok(Move {
        action,
        conditions,
        effects: doing(node)?,
    })
}

fn is_step(node: &&Node) -> bool {
    matches!(
        node.rule,
        Rule::steps | Rule::repetition | Rule::at_once | Rule::longest | Rule::offer
    )
}

pub(super) fn steps(node: &Node) -> Built<Steps> {
    let mut inner = node
        .children
        .iter()
        .filter(is_step)
        .map(steps)
        .collect::<Built<Vec<_>>>()?
        .into_iter();
    match node.rule {
        Rule::offer => Ok(Steps::Offer {
            name: node.get(Rule::word)?.name(),
            by: maybe_nth(node, 0)?,
            called: node.find(Rule::name).map(Node::name),
        }),
        Rule::at_once | Rule::longest => {
            let body = inner.next().ok_or_else(|| node.incomplete())?.into();
            Ok(match node.rule {
                Rule::at_once => Steps::AtOnce(body, node.span.clone()),
                _ => Steps::Longest(body, node.span.clone()),
            })
        }
        Rule::repetition => Ok(Steps::Repeat {
            times: node
                .has(Rule::k_times)
                .then(|| expressions::build(&node.children[1]))
                .transpose()?,
            body: inner.next().ok_or_else(|| node.incomplete())?.into(),
            until: inner.next().map(Box::new),
        }),
        _ => {
            let mut joins = node
                .children
                .iter()
                .filter(|join| matches!(join.rule, Rule::k_then | Rule::k_else | Rule::k_or));
            let Some(first) = joins.next() else {
                return inner.next().ok_or_else(|| node.incomplete());
            };
            if let Some(other) = joins.find(|join| join.rule != first.rule) {
                return Err(Diagnostic::error(SyntaxFault::MixedJoins {
                    first: first.text().into(),
                    second: other.text().into(),
                })
                .at(&other.span)
                .hint(SyntaxAdvice::AddBrackets {
                    first: first.text().into(),
                    second: other.text().into(),
                }));
            }
            Ok(match first.rule {
                Rule::k_then => Steps::Then(inner.collect()),
                Rule::k_else => Steps::Else(inner.collect()),
                _ => Steps::Or(inner.collect()),
            })
        }
    }
}

pub(super) fn verdict(node: &Node) -> Built<Verdict> {
    Ok(match node.after(Rule::open_brace).map(|first| first.rule) {
        Some(Rule::k_win) => Verdict::Win,
        Some(Rule::k_lose) => Verdict::Lose,
        Some(Rule::k_draw) => Verdict::Draw,
        Some(Rule::k_eliminate) => Verdict::Eliminate(doing(node)?),
        _ => {
            let measures = node
                .all(Rule::ranking)
                .map(|ranking| Ok((nth(ranking, 0)?, ranking.has(Rule::k_highest))));
            Verdict::Ranking(measures.collect::<Built<_>>()?)
        }
    })
}
