//! What each effect and action changes.
//!
//! No match here has a wildcard, so a new effect does not compile until it says what it writes.

use smallvec::{SmallVec, smallvec};

use super::Rules;
use super::ir::*;
use super::walk::Node;
use crate::model::{Card, Square};

/// One change to a game's state.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Write<'a> {
    /// Cards come on to the board, out of their pile if the supply is one.
    Lays(&'a Supply, Facing),
    Figure(&'a [(Square, Card)]),
    /// Cards leave the board, for a pile or for good.
    Removes(Option<PileRef>),
    /// Cards change squares.
    Moves,
    Converts,
    Disowns,
    Renumbers(&'a Num),
    Flips,
    /// Some seats come to see a card that others may not.
    Shows,
    /// Cards go on to a pile in the supply's order, out of their own pile if the supply is one.
    Stocks {
        supply: &'a Supply,
        into: PileRef,
        shuffled: bool,
    },
    /// Single cards go from pile to pile.
    Transfers {
        from: PileRef,
        into: PileRef,
    },
    Discards,
    /// With `replaces`, the old value leaves no trace.
    Store {
        store: Store,
        whose: Whose,
        replaces: bool,
    },
    /// Who takes the next turn.
    NextPlayer,
    /// The turn's remaining steps are skipped.
    EndOfTurn,
    /// The count of quiet turns starts afresh.
    BreaksQuiet,
}

pub(crate) type Writes<'a> = SmallVec<[Write<'a>; 2]>;

impl<'a> Node<'a> {
    /// What this very part changes, leaving aside those inside it.
    pub fn writes(self) -> Writes<'a> {
        match self {
            Self::Effect(effect) => effect_writes(&effect.kind),
            Self::Spot(_)
            | Self::Num(_)
            | Self::Cond(_)
            | Self::Set(_)
            | Self::List(_)
            | Self::Travel(_)
            | Self::Combos(_) => smallvec![],
        }
    }

    /// Whether `test` holds of anything that this part, or one inside it, changes.
    pub fn writes_any(self, mut test: impl FnMut(Write<'a>) -> bool) -> bool {
        self.any(&mut |node| node.writes().into_iter().any(&mut test))
    }
}

fn effect_writes(effect: &EffectKind) -> Writes<'_> {
    use EffectKind::*;
    smallvec![match effect {
        If(_) | ForEach(_) | As(..) | While(..) => return smallvec![],
        DealAgain(_) =>
            return smallvec![
                Write::Removes(None),
                Write::Discards,
                Write::NextPlayer,
                Write::EndOfTurn
            ],
        Show(..) => Write::Shows,
        BreakQuiet => Write::BreaksQuiet,
        Figure(cards) => Write::Figure(cards),
        Remove(_) => Write::Removes(None),
        Collect(_, into) => Write::Removes(Some(*into)),
        Convert(_) => Write::Converts,
        Disown(_) => Write::Disowns,
        Renumber(each) => Write::Renumbers(&each.body),
        Flip { .. } => Write::Flips,
        Swap(..) | Send(..) | Mix(_) => Write::Moves,
        Place { supply, facing, .. } => Write::Lays(supply, *facing),
        Stock {
            supply,
            into,
            shuffled,
        } => Write::Stocks {
            supply,
            into: *into,
            shuffled: *shuffled
        },
        Discard(..) => Write::Discards,
        Draw { from, into, .. } | Give { from, to: into, .. } => Write::Transfers {
            from: *from,
            into: *into
        },
        Roll(_, die) => Write::Store {
            store: super::ir::Store::Counter(*die),
            whose: Whose::Mine,
            replaces: true
        },
        Store {
            store,
            whose,
            adding,
            ..
        } => Write::Store {
            store: *store,
            whose: *whose,
            replaces: !adding
        },
        Again => Write::NextPlayer,
        FinishTurn => Write::EndOfTurn,
    }]
}

impl Action {
    pub fn writes(&self) -> Writes<'_> {
        match self {
            Self::Go { landing, .. } => match landing {
                Landing::On(Arrival::To | Arrival::Swapping, _) => smallvec![Write::Moves],
                Landing::On(Arrival::Capturing, _) => smallvec![Write::Moves, Write::Removes(None)],
                Landing::On(Arrival::Attacking, _) => smallvec![],
                Landing::Off { .. } => smallvec![Write::Removes(None)],
            },
            Self::Put { supply, facing, .. } => smallvec![Write::Lays(&supply.value, *facing)],
            Self::Flip { .. } => smallvec![Write::Flips],
            Self::PickSquare(_)
            | Self::PickNumber(_)
            | Self::PickCombination(_)
            | Self::Pass
            | Self::Nothing => {
                smallvec![]
            }
        }
    }
}

impl Rules {
    /// Whether every card that the deal, the moves and the effects lay or renumber has one number.
    pub(super) fn lays_one_number(&self) -> bool {
        let mut only = None;
        let mut differs = |supply: &Supply| match supply {
            Supply::Same(Num::Const(number)) => only.get_or_insert(*number) != number,
            _ => true,
        };
        let mut lays_another = |write: Write<'_>| match write {
            Write::Lays(supply, _) => differs(supply),
            Write::Renumbers(Num::Const(number)) => differs(&Supply::Same(Num::Const(*number))),
            Write::Renumbers(_) => true,
            Write::Figure(cards) => cards
                .iter()
                .any(|(_, card)| differs(&Supply::Same(Num::Const(card.number.into())))),
            _ => false,
        };
        let in_deal = self
            .deal
            .iter()
            .any(|effect| Node::Effect(effect).writes_any(&mut lays_another));
        !in_deal && !self.writes_in_play().into_iter().any(lays_another) && only.is_some()
    }

    /// Everything that the rules can change after the deal.
    pub fn writes_in_play(&self) -> Vec<Write<'_>> {
        let mut writes: Vec<_> = self
            .moves
            .iter()
            .flat_map(|rule| rule.action.writes())
            .collect();
        self.in_play(|node| {
            writes.extend(node.writes());
            false
        });
        writes
    }
}
