//! Builds what a game is played with: the board, the players, suits, decks and patterns.

use super::expressions::{self, maybe_nth, nth};
use super::node::Node;
use super::tree::{Board, Expr, ExprKind, Form, Look, Name, Part, Pattern, Players};
use super::{Built, Rule, effects};
use crate::model::{Seat, Side};

pub(super) fn board(node: &Node) -> Built<Board> {
    let wraps = |edge| {
        node.find(Rule::wrapping)
            .is_some_and(|wrapping| wrapping.has(edge))
    };
    Ok(Board {
        width: node.get(Rule::size)?.number()?,
        height: node
            .after(Rule::times)
            .ok_or_else(|| node.incomplete())?
            .number()?,
        first: node.find(Rule::number).map_or(Ok(1), Node::number)?,
        holes: maybe_nth(node, 0)?,
        wraps_files: wraps(Rule::k_files),
        wraps_ranks: wraps(Rule::k_ranks),
    })
}

pub(super) fn players(node: &Node) -> Built<Players> {
    let fewest = node.get(Rule::number)?.number()?;
    let side = |child: &Node| match child.rule {
        Rule::k_south => Some(Side::South),
        Rule::k_west => Some(Side::West),
        Rule::k_north => Some(Side::North),
        Rule::k_east => Some(Side::East),
        _ => None,
    };
    Ok(Players {
        fewest,
        most: node.after(Rule::dots).map_or(Ok(fewest), Node::number)?,
        usually: node
            .find(Rule::usually)
            .map_or(Ok(fewest), |usually| usually.get(Rule::number)?.number())?,
        sides: node
            .all(Rule::seated)
            .flat_map(|seated| &seated.children)
            .filter_map(side)
            .collect(),
    })
}

pub(super) fn seat_lists(node: &Node) -> Built<Expr> {
    let lists = node
        .all(Rule::seat_list)
        .map(|list| Ok((effects::seat(list)?, nth(list, 0)?)));
    Ok(Expr {
        kind: ExprKind::BySeat(lists.collect::<Built<_>>()?),
        span: node.span.clone(),
    })
}

/// The expression of an optional clause.
fn clause(node: &Node, rule: Rule) -> Built<Option<Expr>> {
    node.find(rule).map(|clause| nth(clause, 0)).transpose()
}

pub(super) fn pattern(node: &Node) -> Built<Pattern> {
    let form = match node.find(Rule::line) {
        Some(line) => Form::Line {
            parts: line.all(Rule::part).map(part).collect::<Built<_>>()?,
            along: clause(line, Rule::along)?,
        },
        None => {
            let shape = node.get(Rule::shape)?;
            let cells = shape
                .all(Rule::bracketed)
                .map(expressions::build)
                .collect::<Built<_>>()?;
            Form::Shape {
                cells,
                every_way: shape.has(Rule::every_way),
                of: nth(shape, 0)?,
            }
        }
    };
    Ok(Pattern {
        form,
        read: clause(node, Rule::reading)?,
        each: clause(node, Rule::each)?,
        filter: clause(node, Rule::filter)?,
    })
}

fn part(node: &Node) -> Built<Part> {
    let count = node.find(Rule::count);
    Ok(Part {
        fewest: count
            .map(|count| expressions::build(&count.children[0]))
            .transpose()?,
        most: count
            .and_then(|count| count.after(Rule::dots))
            .map(expressions::build)
            .transpose()?,
        or_more: count.is_some_and(|count| count.has(Rule::k_more)),
        squares: nth(node, 0)?,
    })
}

pub(super) fn teams(node: &Node) -> Option<Vec<Vec<Seat>>> {
    let members = |team: &Node| {
        team.all(Rule::colour)
            .filter_map(|colour| Seat::from_colour(&colour.text().to_lowercase()))
            .collect()
    };
    (!node.has(Rule::k_together)).then(|| node.all(Rule::side_by_side).map(members).collect())
}

pub(super) fn look(node: &Node) -> Built<Look> {
    let called = node.find(Rule::called);
    Ok(Look {
        sign: node.find(Rule::string).map(Node::name),
        called: called
            .map(|called| called.get(Rule::phrase)?.phrase())
            .transpose()?,
    })
}

pub(super) fn suits(node: &Node) -> Built<Vec<(Name, Look)>> {
    node.all(Rule::suit)
        .map(|suit| Ok((suit.get(Rule::name)?.name(), look(suit)?)))
        .collect()
}
