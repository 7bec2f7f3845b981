//! Keeps a rule that is typed in mid-game from being used to look at the cards.

use super::Table;
use crate::diagnostic::Span;
use crate::engine::State;
use crate::rules::Rules;
use crate::rules::ir::Supply;
use crate::rules::walk::Node;
use crate::rules::writes::Write;

/// Whether `new`, which is `old` replayed under changed rules, could show a secret of it.
pub(super) fn would_peek(old: &Table, new: &Table) -> bool {
    if old.state().is_over() || !old.game().has_secrets() {
        return false;
    }
    let [known, risks] = [old, new].map(|table| risky_places(table.game().rules()));
    let is_known = |risk: &Span| {
        known
            .iter()
            .any(|span| span == risk && span.text() == risk.text())
    };
    let lays_open = |before: &State, after: &State| {
        let open = after.layout.occupied - after.layout.face_down;
        old.game().board() == new.game().board() && before.layout.face_down.meets(open)
            || unseen_in_piles(new, after) < unseen_in_piles(old, before)
    };
    let mut has_opened = lays_open(old.start(), new.start());
    let mut compare = |index: usize, before: &State| {
        has_opened |= index + 1 == new.steps().len() && lays_open(before, new.state());
    };
    let is_compared = old
        .retell(new.steps().len().saturating_sub(1), |index, _, _, state| {
            compare(index, state)
        })
        .is_ok();
    !is_compared || has_opened || risks.len() > known.len() || !risks.iter().all(is_known)
}

/// Where the rules read a secret number, or turn or fetch a card unasked.
fn risky_places(rules: &Rules) -> Vec<Span> {
    let mut places = rules.secret_reads();
    let may_reveal = |write: &Write| {
        matches!(write, Write::Flips | Write::Transfers { .. })
            || matches!(
                write,
                Write::Lays(Supply::Pile(_), _)
                    | Write::Stocks {
                        supply: Supply::Pile(_),
                        ..
                    }
            )
    };
    rules.in_play(|node| {
        if let Node::Effect(effect) = node
            && node.writes().iter().any(may_reveal)
        {
            places.push(effect.span.clone());
        }
        false
    });
    places
}

fn unseen_in_piles(table: &Table, state: &State) -> usize {
    table
        .game()
        .piles(state, None)
        .iter()
        .filter(|pile| pile.cards.is_none())
        .map(|pile| pile.size)
        .sum()
}
