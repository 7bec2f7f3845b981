//! A game that need never end.

use std::collections::BTreeSet;

use super::messages::Doubt;
use crate::diagnostic::Diagnostic;
use crate::model::Offset;
use crate::rules::ir::*;
use crate::rules::resolved::Resolved;
use crate::rules::walk::Node;
use crate::rules::{NEVER, Rules};
use crate::syntax::tree::Space;

impl Rules {
    /// Whether some ending counts turns or repetitions, up to a number that can be reached.
    pub fn has_clock(&self) -> bool {
        let counts = |node| {
            matches!(
                node,
                Node::Num(Num::Fact(
                    Fact::QuietTurns | Fact::TurnNumber | Fact::Repetitions
                ))
            )
        };
        let mut is_clock = |node| match Node::condition(node) {
            Some(CondKind::Compare(_, pair)) => {
                node.any(&mut { counts })
                    && !pair
                        .iter()
                        .any(|number| matches!(number, Num::Const(NEVER)))
            }
            _ => false,
        };
        self.endings
            .iter()
            .any(|ending| Node::Cond(&ending.when).any(&mut is_clock))
    }
}

/// Warns if cards can shuffle to and fro for ever, with no ending that counts the turns.
pub(super) fn to_and_fro(rules: &Rules, resolved: &Resolved) -> Option<Diagnostic> {
    // What happens in every turn may well be what ends the game, as when a counter runs down.
    let ticks = |effect: &Effect| {
        matches!(
            effect.kind,
            EffectKind::Store {
                value: Num::Const(_),
                ..
            } | EffectKind::Draw { .. }
                | EffectKind::Place { .. }
        )
    };
    if rules.has_clock() || rules.before_turn.iter().chain(&rules.after_turn).any(ticks) {
        return None;
    }
    let whole_turns = rules.phases[0]
        .choice
        .offers()
        .into_iter()
        .map(|offer| &rules.offers[offer])
        .filter(|offer| offer.next.is_none());
    let mut offsets: BTreeSet<Offset> = BTreeSet::new();
    for index in whole_turns
        .filter_map(|offer| offer.rule)
        .collect::<BTreeSet<_>>()
    {
        let rule = &rules.moves[index];
        let Action::Go {
            travel,
            landing: Landing::On(Arrival::To | Arrival::Swapping, _),
            ..
        } = &rule.action
        else {
            continue;
        };
        let is_sure = |effect: &Effect| !matches!(&effect.kind, EffectKind::Remove(set) if Node::Set(set).any(&mut |node| matches!(node, Node::Combos(_))));
        if rule.effects.iter().any(is_sure)
            || !rule.effects.is_empty() && !rule.conditions.is_empty()
        {
            continue;
        }
        let anywhere = Node::Travel(&travel.value).any(&mut |node| {
            match node {
                Node::Travel(Travel::Line(line)) => offsets.extend(&line.directions[0]),
                Node::Travel(Travel::Hop(directions, _)) => offsets.extend(&directions[0]),
                _ => {}
            }
            matches!(node, Node::Travel(Travel::Anywhere))
        });
        // Cards make progress if all their directions lean the same way, and no edge wraps.
        let leans = |toward: Offset| {
            offsets
                .iter()
                .all(|offset| offset.x * toward.x + offset.y * toward.y > 0)
        };
        let mut towards = [Offset::new(0, 1), Offset::new(1, 1), Offset::new(1, 99)]
            .into_iter()
            .flat_map(Offset::every_way);
        if anywhere || rules.setup.board.wraps() || !towards.any(leans) {
            let hint = if ends_when_stalled(rules, resolved) {
                Doubt::SetLimit
            } else {
                Doubt::AddLimitAndStall
            };
            return Some(
                Diagnostic::warning(Doubt::Endless)
                    .at(rules.move_name(index))
                    .hint(hint),
            );
        }
    }
    None
}

/// Whether some ending already heeds `turn_limit`, so that only the limit is lacking.
fn ends_when_stalled(rules: &Rules, resolved: &Resolved) -> bool {
    let book = &rules.names.book;
    let endings = book
        .all()
        .filter(|(_, entry)| entry.space() == Space::End)
        .map(|(index, _)| index);
    book.find(Space::Value, "turn_limit")
        .is_some_and(|limit| resolved.beneath(endings).contains(&limit))
}
