//! The pieces of the language that only the plain evaluator runs.

use crate::rules::Rules;
use crate::rules::ir::*;
use crate::rules::walk::Node;

pub(super) fn has_uncompiled_piece(rules: &Rules) -> bool {
    fn is_longest(choice: &Choice) -> bool {
        match choice {
            Choice::Offer(_) => false,
            Choice::Or(options) | Choice::Else(options) => options.iter().any(is_longest),
            Choice::Longest(..) => true,
        }
    }
    let is_declined_move = |rule: &MoveRule| match &rule.action {
        Action::Go { landing, .. } => matches!(landing, Landing::On(Arrival::Attacking, _)),
        Action::Put { facing, .. } => facing.seen_by != SeenBy::Nobody,
        _ => false,
    };
    rules.setup.teams.are_declared
        || rules.timing.seals
        || rules.arranging.is_some()
        || !rules.after_game.is_empty()
        || rules.phases.iter().any(|phase| is_longest(&phase.choice))
        || rules.moves.iter().any(is_declined_move)
        || rules.in_play(is_declined)
        || rules.in_deal(is_declined)
}

fn is_declined(node: Node<'_>) -> bool {
    match node {
        Node::Effect(effect) => match &effect.kind {
            EffectKind::Flip { seen_by, .. } => *seen_by != SeenBy::Nobody,
            EffectKind::Place { facing, .. } => facing.seen_by != SeenBy::Nobody,
            EffectKind::Show(..)
            | EffectKind::DealAgain(_)
            | EffectKind::While(..)
            | EffectKind::BreakQuiet => true,
            _ => false,
        },
        Node::Cond(condition) => matches!(condition.kind, CondKind::Finally { .. }),
        _ => matches!(
            node,
            Node::Travel(Travel::Along(_) | Travel::ForSome(_))
                | Node::List(List::Trail(..))
                | Node::Spot(Spot::Indexed(_))
                | Node::Combos(Combos::Best(_))
        ),
    }
}
