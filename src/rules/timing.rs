//! What the rules need to know of the past, and the `after turn` rules of the turn that they close.

use super::Rules;
use super::ir::{EffectKind, Fact, Flag, Store};
use super::reads::Read;
use super::relevance::Relevance;
use super::walk::Node;
use super::writes::Write;

/// Facts about the turn and the `after turn` rules.
#[derive(Clone, Copy, Default)]
pub(crate) struct Timing {
    /// They ask something that the end of a turn changes.
    pub asks_about_turn: bool,
    /// They ask whether the round is over, and can also say `again`.
    pub may_prolong_round: bool,
    /// Some moves are chosen at once.
    pub seals: bool,
    /// All are, so that a turn is a whole round.
    pub is_all_at_once: bool,
}

pub(crate) fn asks_round_over(read: Read<'_>) -> bool {
    matches!(read, Read::Flag(Flag::RoundOver))
}

fn changes_with_turn(read: Read<'_>) -> bool {
    matches!(
        read,
        Read::Flag(_) | Read::Fact(Fact::QuietTurns | Fact::Repetitions)
    )
}

impl Rules {
    /// Whether the `after game` rules change a store, which then lasts for the whole match.
    pub fn is_kept_between_games(&self, kept: Store) -> bool {
        fn writes(node: Node<'_>, kept: Store) -> bool {
            let is_kept =
                |write: &Write<'_>| matches!(*write, Write::Store { store, .. } if store == kept);
            match node.effect() {
                None | Some(EffectKind::DealAgain(_)) => false,
                Some(_) => {
                    node.writes().iter().any(is_kept)
                        || node.children().into_iter().any(|child| writes(child, kept))
                }
            }
        }
        self.after_game
            .iter()
            .any(|effect| writes(Node::Effect(effect), kept))
    }

    /// Works out what the engine must keep track of for these rules.
    pub(super) fn note_what_play_needs(&mut self) {
        self.looks_back = self.reads_in_play(|read| matches!(read, Read::Removed | Read::LastMove));
        self.timing = Timing::of(self);
        let counts_repetitions =
            self.reads_in_play(|read| matches!(read, Read::Fact(Fact::Repetitions)));
        self.relevance = counts_repetitions.then(|| Relevance::of(self));
    }
}

impl Timing {
    fn of(rules: &Rules) -> Self {
        let after_turn = || rules.after_turn.iter().map(Node::Effect);
        let asks_can =
            after_turn().any(|node| node.reads_any(|read| matches!(read, Read::Legality)));
        let asks = |test: fn(Read<'_>) -> bool| {
            after_turn().any(|node| node.reads_any(test))
                || asks_can && rules.legality().any(|node| node.reads_any(test))
        };
        let says_again =
            after_turn().any(|node| node.writes_any(|write| matches!(write, Write::NextPlayer)));
        let arranging = rules
            .arranging
            .as_ref()
            .map_or(0, |arranging| arranging.piles.len());
        let at_once = rules
            .offers
            .iter()
            .filter(|offer| offer.at_once.is_some())
            .count();
        Self {
            seals: at_once > 0,
            is_all_at_once: at_once > 0 && at_once + arranging == rules.offers.len(),
            asks_about_turn: asks(changes_with_turn),
            may_prolong_round: says_again && asks(asks_round_over),
        }
    }
}
