//! What kinds of secret a game has.

use super::eval::SecretChoices;
use crate::rules::ir::{EffectKind, SeenBy};
use crate::rules::walk::Node;
use crate::rules::{Rules, UNLAID};

/// What a game's rules keep from its players, worked out once.
pub(super) struct Secrecy {
    pub choices: SecretChoices,
    /// A face-down card is one of those that its owner was dealt.
    pub owners_keep_cards: bool,
}

impl Secrecy {
    pub fn of(rules: &Rules) -> Self {
        let changes_owner = |node: Node<'_>| {
            matches!(
                node.effect(),
                Some(EffectKind::Convert(_) | EffectKind::Disown(_))
            )
        };
        let are_piles_open = rules
            .piles()
            .iter()
            .all(|pile| pile.seen_by == SeenBy::Everyone || pile.name == UNLAID);
        let owners_keep_cards =
            are_piles_open && !rules.in_play(changes_owner) && !rules.in_deal(changes_owner);
        Self {
            choices: SecretChoices::of(rules),
            owners_keep_cards,
        }
    }
}
