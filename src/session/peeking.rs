//! Keeps a rule that is typed in mid-game from being used to look at the cards.

use super::Table;
use super::table::{Secret, Step};
use crate::diagnostic::Span;
use crate::engine::{PileView, State};
use crate::model::Seat;
use crate::rules::Rules;
use crate::rules::ir::Supply;
use crate::rules::walk::Node;
use crate::rules::writes::Write;

/// Whether `new`, which is `old` replayed under changed rules, could show a secret of it.
pub(super) fn would_peek(old: &Table, new: &Table) -> bool {
    if old.state().is_over() || !old.game().has_secrets() {
        return false;
    }
    // Any change could tell something of a sealed move, if only by making it illegal.
    let waits = |step: &Step| step.secret == Secret::Sealed { waits: true };
    if old
        .steps()
        .last()
        .into_iter()
        .chain(old.ahead().last())
        .any(waits)
    {
        return true;
    }
    let [known, risks] = [old, new].map(|table| risky_places(table.game().rules()));
    let is_known = |risk: &Span| {
        known
            .iter()
            .any(|span| span == risk && span.text() == risk.text())
    };
    let is_same_board = old.game().board() == new.game().board();
    let lays_open = |before: &State, after: &State| {
        let open = after.layout.occupied - after.layout.face_down;
        let shows_more = |seat: Seat| {
            let watched = after.layout.face_down - after.layout.unseen_by(seat);
            is_same_board && before.layout.unseen_by(seat).meets(watched)
        };
        let opens_a_pile = |viewer| {
            let (before, after) = (
                old.game().piles(before, viewer),
                new.game().piles(after, viewer),
            );
            let unseen = |pile: &PileView| pile.size - pile.seen().len();
            let is_opened = |pile: &PileView| {
                let mut same = after
                    .iter()
                    .filter(|it| (&it.name, it.owner) == (&pile.name, pile.owner));
                same.any(|it| unseen(it) < unseen(pile) && it.seen().len() > pile.seen().len())
            };
            before.iter().any(is_opened)
        };
        is_same_board && before.layout.face_down.meets(open)
            || unseen_in_piles(new, after) < unseen_in_piles(old, before)
            || Seat::all(old.game().players())
                .any(|seat| shows_more(seat) || opens_a_pile(Some(seat)))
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

/// Where the rules read a secret number, or turn, show or fetch a card unasked.
fn risky_places(rules: &Rules) -> Vec<Span> {
    let mut places = rules.secret_reads();
    let may_reveal = |write: &Write| {
        matches!(write, Write::Flips | Write::Shows | Write::Transfers { .. })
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
