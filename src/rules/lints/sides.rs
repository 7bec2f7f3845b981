//! Two players who face each other share their files but not their left and right, which a lopsided
//! game must mind.

use std::collections::BTreeSet;

use super::messages::Doubt;
use crate::diagnostic::Diagnostic;
use crate::model::{Offset, Side, Squares};
use crate::rules::Rules;
use crate::rules::ir::*;
use crate::rules::walk::Node;

pub(super) fn mirrored_and_turned(rules: &Rules) -> Option<Diagnostic> {
    let sides = &rules.setup.sides[..rules.setup.players];
    let near = sides.iter().position(|&side| side == Side::South)?;
    let far = sides.iter().position(|&side| side == Side::North)?;
    if sides
        .iter()
        .any(|side| matches!(side, Side::West | Side::East))
    {
        return None;
    }
    // The directions that lead one way for the near player and the other way for the far one.
    let turned = |node: Node<'_>| -> Vec<Offset> {
        let directions = match node {
            Node::Travel(Travel::Line(line)) => &line.directions,
            Node::Travel(Travel::Hop(directions, _)) => directions,
            _ => return Vec::new(),
        };
        directions[near]
            .iter()
            .copied()
            .filter(|&offset| directions[far].contains(&-offset))
            .collect()
    };
    let mut all = BTreeSet::new();
    rules.in_play(|node| {
        all.extend(turned(node));
        false
    });
    let is_one_sided = |offset: &Offset| !all.contains(&Offset::new(-offset.x, offset.y));
    let direction = rules
        .clauses()
        .find_map(|clause| clause.find(&mut |node| turned(node).iter().any(is_one_sided)))?;

    let board = &rules.setup.board;
    let is_lopsided = |squares: Squares| {
        let mut twins = squares
            .into_iter()
            .map(|square| board.xy(square))
            .map(|(x, y)| board.at(board.width as i32 - 1 - x, y));
        twins.any(|twin| twin.is_some_and(|twin| !squares.contains(twin)))
    };
    let mut is_mirrored = |node: Node<'_>| match node {
        Node::Set(Set::Seated(squares)) => is_lopsided(squares[far]),
        _ => matches!(node, Node::Num(Num::Coordinate(Coordinate::OwnFile, _))),
    };
    let squares = rules
        .clauses()
        .find_map(|clause| clause.find(&mut is_mirrored))?;
    Some(
        Diagnostic::warning(Doubt::MirroredAndTurned)
            .at(direction)
            .label(squares, Doubt::Mirrored)
            .hint(Doubt::UseCompass),
    )
}
