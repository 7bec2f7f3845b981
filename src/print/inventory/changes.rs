//! A reading of the rules for everything that they can do to cards.

use std::collections::BTreeSet;

use crate::rules::Rules;
use crate::rules::ir::{Action, Facing, List, MoveRule, Num, PileRef, Spot, Supply, Whose};
use crate::rules::walk::Node;
use crate::rules::writes::Write;

/// What the rules can do to cards after the deal.
#[derive(Default)]
pub(super) struct Changes {
    /// Numbers that are put on the board from nowhere: for each rule, its choice of them, and
    /// whether they are nobody's.
    pub put: Vec<(BTreeSet<u16>, bool)>,
    /// Numbers that cards on the board are changed to.
    pub renumbered: BTreeSet<u16>,
    /// Some new cards have numbers that are worked out in play.
    pub computes: bool,
    /// Some new cards have known numbers, but how many of them is only seen in play.
    lists: bool,
    pub converts: bool,
    pub disowns: bool,
    /// A card from a pile is laid on the board as a player's, or as nobody's.
    pub lays_owned: bool,
    pub lays_unowned: bool,
    /// Cards pass between piles that are not one player's.
    pub trades: bool,
    collected_into: BTreeSet<usize>,
    taken_from: BTreeSet<usize>,
}

fn constants(number: &Num) -> Option<BTreeSet<u16>> {
    match number {
        Num::Const(number) => Some(u16::try_from(*number).into_iter().collect()),
        Num::If(choice) => Some(&constants(&choice.then)? | &constants(&choice.otherwise)?),
        _ => None,
    }
}

fn listed(list: &List) -> Option<BTreeSet<u16>> {
    match list {
        List::Const(numbers) => Some(
            numbers
                .iter()
                .filter_map(|&number| number.try_into().ok())
                .collect(),
        ),
        List::One(number) => constants(number),
        List::Filter(each) => listed(&each.domain),
        List::Distinct(list) => listed(list),
        _ => None,
    }
}

/// Where a move renumbers a card to the number that it picks among a few, and those numbers.
fn promotions(rule: &MoveRule) -> Vec<(&Num, BTreeSet<u16>)> {
    const FEW: usize = 8;
    let Action::PickNumber(list) = &rule.action else {
        return Vec::new();
    };
    let Some(choices) = listed(&list.value).filter(|choices| choices.len() <= FEW) else {
        return Vec::new();
    };
    let mut found = Vec::new();
    for effect in &rule.effects {
        Node::Effect(effect).any(&mut |node| {
            for write in node.writes() {
                if let Write::Renumbers(picked @ Num::At(Spot::Card)) = write {
                    found.push((picked, choices.clone()));
                }
            }
            false
        });
    }
    found
}

impl Changes {
    pub fn of(rules: &Rules) -> Self {
        let mut changes = Self::default();
        let promotions: Vec<_> = rules.moves.iter().flat_map(promotions).collect();
        for write in rules.writes_in_play() {
            let is_this = |(number, _): &&(&Num, _)| matches!(write, Write::Renumbers(to) if std::ptr::eq(to, *number));
            match promotions.iter().find(is_this) {
                Some((_, choices)) => changes.renumbered.extend(choices),
                None => changes.note(rules, write),
            }
        }
        changes
    }

    fn note(&mut self, rules: &Rules, write: Write<'_>) {
        match write {
            Write::Lays(supply, facing) => self.lay(rules, supply, facing),
            Write::Renumbers(number) => match constants(number) {
                Some(numbers) => self.renumbered.extend(numbers),
                None => self.computes = true,
            },
            Write::Converts => self.converts = true,
            Write::Disowns => self.disowns = true,
            Write::Removes(into) => self.collected_into.extend(into.map(|into| into.pile)),
            Write::Stocks {
                supply: &Supply::Pile(from),
                into,
                ..
            }
            | Write::Transfers { from, into } => {
                if from.pile != into.pile {
                    self.taken_from.insert(from.pile);
                }
                self.trades |= !(is_own(rules, &from) && is_own(rules, &into));
            }
            Write::Stocks {
                supply: Supply::Same(_) | Supply::List(_),
                ..
            }
            | Write::Figure(_) => self.lists = true,
            Write::Moves
            | Write::Flips
            | Write::Shows
            | Write::BreaksQuiet
            | Write::Discards
            | Write::Store { .. }
            | Write::NextPlayer
            | Write::EndOfTurn => {}
        }
    }

    fn lay(&mut self, rules: &Rules, supply: &Supply, facing: Facing) {
        let numbers = match supply {
            Supply::Same(number) => constants(number),
            Supply::List(list) => listed(list),
            Supply::Pile(from) => {
                self.taken_from.insert(from.pile);
                self.trades |= !is_own(rules, from);
                *if facing.for_nobody {
                    &mut self.lays_unowned
                } else {
                    &mut self.lays_owned
                } = true;
                return;
            }
        };
        match numbers {
            Some(numbers) => self.put.push((numbers, facing.for_nobody)),
            None => self.computes = true,
        }
    }

    /// Whether a card that was collected from the board can come back into play.
    pub fn replays(&self) -> bool {
        !self.collected_into.is_disjoint(&self.taken_from)
    }

    pub fn needs_spares(&self) -> bool {
        self.computes
            || self.lists
            || self.converts
            || self.disowns
            || !self.put.is_empty()
            || !self.renumbered.is_empty()
    }
}

fn is_own(rules: &Rules, pile: &PileRef) -> bool {
    rules.piles()[pile.pile].for_each_player && pile.whose == Whose::Mine
}
