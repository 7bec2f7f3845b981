//! Builds the sentences that change the table.

use super::expressions::{self, maybe_nth, nth};
use super::messages::{SyntaxAdvice, SyntaxFault};
use super::node::Node;
use super::tree::{Actors, Cell, Effect, EffectKind, FigureRow, Onlookers, Placing, SeenBy, Whose};
use super::vocabulary::EffectWord;
use super::{Built, Rule, is_a};
use crate::diagnostic::Diagnostic;
use crate::model::{Card, Seat};

/// The effects among a node's children, with those of its blocks.
pub(super) fn build(node: &Node) -> Built<Vec<Effect>> {
    let mut effects = Vec::new();
    for child in &node.children {
        effects.extend(part(child)?);
    }
    Ok(effects)
}

fn part(node: &Node) -> Built<Vec<Effect>> {
    if node.rule == Rule::block {
        return build(node);
    }
    Ok(kind(node)?
        .map(|kind| Effect {
            kind,
            span: node.span.clone(),
        })
        .into_iter()
        .collect())
}

pub(super) fn faces_down(node: &Node) -> bool {
    node.find(Rule::facing)
        .is_some_and(|facing| facing.has(Rule::k_down))
}

/// Who sees a pile, or the cards that a sentence lays face down.
pub(super) fn seen_by(node: &Node) -> SeenBy {
    let sight = node.find(Rule::facing).unwrap_or(node).find(Rule::sight);
    match sight
        .and_then(|sight| sight.after(Rule::k_by))
        .map(|who| who.rule)
    {
        Some(Rule::k_owner) => SeenBy::Owner,
        Some(Rule::k_team) => SeenBy::Team,
        Some(Rule::k_others) => SeenBy::Others,
        Some(Rule::k_everyone) => SeenBy::Everyone,
        _ => SeenBy::Nobody,
    }
}

fn onlookers(node: &Node) -> Built<Onlookers> {
    Ok(match node.after(Rule::k_to).map(|who| who.rule) {
        Some(Rule::k_me) => Onlookers::Players(Whose::Mine),
        Some(Rule::k_enemy) => Onlookers::Players(Whose::Enemy),
        Some(Rule::k_ally) => Onlookers::Players(Whose::Ally),
        Some(Rule::k_team) => Onlookers::Players(Whose::Team),
        Some(Rule::k_owner) => Onlookers::Owner,
        Some(Rule::k_everyone) => Onlookers::Everyone,
        _ => Onlookers::Players(Whose::Seat(seat(node)?)),
    })
}

pub(super) fn placing(node: &Node) -> Built<Placing> {
    let first = nth(node, 0)?;
    let second = nth(node, 1)?;
    let (cards, squares) = if node.rule == Rule::filling {
        (second, first)
    } else {
        (first, second)
    };
    Ok(Placing {
        cards,
        squares,
        down: faces_down(node),
        seen_by: seen_by(node),
        for_nobody: node.has(Rule::for_nobody),
    })
}

pub(super) fn seat(node: &Node) -> Built<Seat> {
    Seat::from_colour(&node.get(Rule::colour)?.text().to_lowercase())
        .ok_or_else(|| node.incomplete())
}

fn kind(node: &Node) -> Built<Option<EffectKind>> {
    let at = |index| nth(node, index);
    Ok(Some(match node.rule {
        Rule::figure => {
            EffectKind::Figure(node.children.iter().map(figure_row).collect::<Built<_>>()?)
        }
        Rule::branch => {
            let otherwise = node
                .after(Rule::k_else)
                .map(part)
                .transpose()?
                .unwrap_or_default();
            EffectKind::If(at(0)?, build(node.get(Rule::block)?)?, otherwise)
        }
        Rule::each_loop => EffectKind::ForEach(node.get(Rule::name)?.name(), at(0)?, build(node)?),
        Rule::as_player if node.has(Rule::k_player) => {
            EffectKind::As(Actors::EachPlayer, build(node)?)
        }
        Rule::as_player if node.has(Rule::k_enemy) => {
            EffectKind::As(Actors::EachEnemy, build(node)?)
        }
        Rule::as_player if node.has(Rule::k_ally) => EffectKind::As(Actors::EachAlly, build(node)?),
        Rule::while_loop => EffectKind::While(at(0)?, build(node)?),
        Rule::redealing => EffectKind::DealAgain,
        Rule::calling => {
            EffectKind::Call(node.get(Rule::effect_name)?.name(), expressions::all(node)?)
        }
        Rule::as_player => EffectKind::As(Actors::Seat(seat(node)?), build(node)?),
        _ => match node
            .rule
            .keyword()
            .or(node.opening())
            .and_then(EffectWord::spelt)
        {
            Some(verb) => sentence(verb, node)?,
            None => return Ok(None),
        },
    }))
}

fn sentence(verb: EffectWord, node: &Node) -> Built<EffectKind> {
    let at = |index| nth(node, index);
    Ok(match verb {
        EffectWord::Remove => EffectKind::Remove(at(0)?),
        EffectWord::Collect => EffectKind::Collect {
            cards: at(0)?,
            into: maybe_nth(node, 1)?,
        },
        EffectWord::Convert => EffectKind::Convert(at(0)?),
        EffectWord::Disown => EffectKind::Disown(at(0)?),
        EffectWord::Renumber => EffectKind::Renumber(at(0)?, at(1)?),
        EffectWord::Flip => EffectKind::Flip {
            cards: at(0)?,
            down: faces_down(node),
            seen_by: seen_by(node),
        },
        EffectWord::Show => EffectKind::Show(at(0)?, onlookers(node)?),
        EffectWord::Arrange => EffectKind::Arrange(placing(node)?),
        EffectWord::Swap => EffectKind::Swap(at(0)?, at(1)?),
        EffectWord::Send => EffectKind::Send(at(0)?, at(1)?),
        EffectWord::Put if node.has(Rule::one_of) => {
            return Err(Diagnostic::error(SyntaxFault::ChoiceInEffect)
                .at(&node.get(Rule::one_of)?.span)
                .hint(SyntaxAdvice::MoveOfItsOwn));
        }
        EffectWord::Put | EffectWord::Fill => EffectKind::Put(placing(node)?),
        EffectWord::Scatter => EffectKind::Scatter(placing(node)?),
        EffectWord::Shuffle if node.has(Rule::k_over) => EffectKind::ShuffleOver(placing(node)?),
        EffectWord::Shuffle => match node.find(Rule::facing).or(node.find(Rule::for_nobody)) {
            Some(extra) => {
                return Err(Diagnostic::error(SyntaxFault::OnlyOverSquares {
                    words: extra.span.excerpt(),
                })
                .at(&extra.span)
                .hint(SyntaxAdvice::AddOver));
            }
            None => EffectKind::Shuffle {
                cards: at(0)?,
                into: maybe_nth(node, 1)?,
            },
        },
        EffectWord::Draw => EffectKind::Draw {
            count: at(0)?,
            from: at(1)?,
            into: at(2)?,
            refill: false,
        },
        EffectWord::Refill => EffectKind::Draw {
            count: at(1)?,
            from: at(2)?,
            into: at(0)?,
            refill: true,
        },
        EffectWord::Give => EffectKind::Give {
            number: at(0)?,
            from: at(1)?,
            to: at(2)?,
        },
        EffectWord::Roll => EffectKind::Roll(at(0)?, node.find(Rule::name).map(Node::name)),
        EffectWord::Score => EffectKind::Score(at(0)?),
        EffectWord::Set => EffectKind::Set {
            counter: at(0)?,
            value: at(1)?,
        },
        EffectWord::Add | EffectWord::Subtract => EffectKind::Add {
            counter: at(1)?,
            value: at(0)?,
            subtract: node.has(Rule::k_subtract),
        },
        EffectWord::Again => EffectKind::Again,
        EffectWord::Finish => EffectKind::FinishTurn,
    })
}

fn figure_row(row: &Node) -> Built<FigureRow> {
    if row.has(Rule::gap) {
        return Ok(FigureRow::Gap(row.span.clone()));
    }
    let card = |cell: &Node| match cell.text() {
        "." => Ok(None),
        text => match Card::parse(text) {
            Ok(card) => Ok(Some(Cell::Card(card))),
            Err(why) if text.is_ascii() && !text.contains('?') && is_a(Rule::plain_cell, text) => {
                Err(Diagnostic::error(why).at(&cell.span))
            }
            Err(_) => Ok(Some(Cell::Named(cell.span.clone()))),
        },
    };
    Ok(FigureRow::Cells(
        row.children.iter().map(card).collect::<Built<_>>()?,
        row.span.clone(),
    ))
}
