//! A reading of the rules for everything that they can do to cards.

use std::collections::BTreeSet;

use crate::engine::{Game, Move};
use crate::rules::Rules;
use crate::rules::ir::{self, Action, EffectKind, Facing, List, Num, PileRef, Whose};

/// What the rules can do to cards after the deal.
#[derive(Default)]
pub(super) struct Changes {
    /// Numbers that are put on the board from nowhere: for each rule, its choice of them, and whether they are nobody's.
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
        List::Const(numbers) => Some(numbers.iter().filter_map(|&number| number.try_into().ok()).collect()),
        List::One(number) => constants(number),
        List::Filter(each) => listed(&each.domain),
        List::Distinct(list) => listed(list),
        _ => None,
    }
}

impl Changes {
    pub fn of(rules: &Rules) -> Self {
        let mut changes = Self::default();
        for rule in &rules.moves {
            if let Action::Put { supply, facing, .. } = &rule.action {
                changes.lay(rules, &supply.value, *facing);
            }
        }
        rules.in_play(|node| {
            node.effect().into_iter().for_each(|effect| changes.note(rules, effect));
            false
        });
        changes
    }

    fn note(&mut self, rules: &Rules, effect: &EffectKind) {
        match effect {
            EffectKind::Place { supply, facing, .. } => self.lay(rules, supply, *facing),
            EffectKind::Renumber(each) => match constants(&each.body) {
                Some(numbers) => self.renumbered.extend(numbers),
                None => self.computes = true,
            },
            EffectKind::Convert(_) => self.converts = true,
            EffectKind::Disown(_) => self.disowns = true,
            EffectKind::Collect(_, into) => self.collected_into.extend([into.pile]),
            EffectKind::Stock { supply: ir::Supply::Pile(from), into, .. }
            | EffectKind::Draw { from, into, .. }
            | EffectKind::Give { from, to: into, .. } => {
                if from.pile != into.pile {
                    self.taken_from.insert(from.pile);
                }
                self.trades |= !(is_own(rules, from) && is_own(rules, into));
            }
            EffectKind::Stock { .. } | EffectKind::Figure(_) => self.lists = true,
            _ => {}
        }
    }

    fn lay(&mut self, rules: &Rules, supply: &ir::Supply, facing: Facing) {
        let numbers = match supply {
            ir::Supply::Same(number) => constants(number),
            ir::Supply::List(list) => listed(list),
            ir::Supply::Pile(from) => {
                self.taken_from.insert(from.pile);
                self.trades |= !is_own(rules, from);
                *if facing.for_nobody { &mut self.lays_unowned } else { &mut self.lays_owned } = true;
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

impl Game {
    /// Whether a card travels in this move, as against one being laid, turned or pointed at.
    pub(crate) fn carries_a_card(&self, mv: Move) -> bool {
        self.rule_of(mv).is_some_and(|rule| matches!(self.rules().moves[rule].action, Action::Go { .. }))
    }
}

fn is_own(rules: &Rules, pile: &PileRef) -> bool {
    rules.piles()[pile.pile].for_each_player && pile.whose == Whose::Mine
}
