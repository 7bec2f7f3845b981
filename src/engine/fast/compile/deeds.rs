//! Compiles what a move does.

use super::{Compiler, Stage};
use crate::engine::fast::program::*;
use crate::engine::fast::word::Word;
use crate::rules::ir::*;
use crate::rules::walk::Node;
use crate::rules::writes::Write;

impl<W: Word> Compiler<'_, W> {
    pub(super) fn act(&self, rule: usize) -> Act {
        match &self.rules.moves[rule].action {
            Action::Go {
                landing: Landing::On(Arrival::To | Arrival::Capturing, _),
                ..
            } => Act::Go,
            Action::Go {
                landing: Landing::Off { .. },
                ..
            } => Act::Leave,
            Action::Put { supply, facing, .. }
                if let Supply::Same(Num::Const(number @ 0..256)) = supply.value =>
            {
                Act::Put {
                    number: number as u8,
                    owner: (!facing.for_nobody).then_some(self.seat),
                    down: facing.down,
                }
            }
            Action::Flip { .. } if self.has_hidden => Act::Flip,
            Action::PickSquare(_)
            | Action::PickNumber(_)
            | Action::PickCombination(_)
            | Action::Nothing => Act::Nothing,
            Action::Pass => Act::Pass,
            Action::Go { .. } | Action::Put { .. } | Action::Flip { .. } => Act::Plain,
        }
    }

    pub(super) fn offer(&mut self, index: usize) -> OfferProgram<W> {
        let rules = self.rules;
        let offer = &self.rules.offers[index];
        let tally = offer.rule.unwrap_or(rules.moves.len());
        let Some(rule) = offer.rule else {
            return OfferProgram {
                guard: Guard::default(),
                act: Act::Pass,
                deeds: Box::default(),
                needs_underway: false,
                is_simple: false,
                tally,
            };
        };
        let guard = self.guard(rule);
        self.stage = Stage::After(rule);
        self.needs_underway = false;
        self.needs_picked = false;
        let deeds = self.deeds(&rules.moves[rule].effects);
        // A plain deed may lay a card that the machine has no table for, and then the rest are
        // plain too.
        let may_outgrow = deeds.iter().any(|deed| {
            matches!(
                deed,
                Deed::Plain {
                    moves_cards: true,
                    ..
                }
            )
        });
        let needs_underway = self.needs_underway || may_outgrow;
        // `picked` is known here only as a straight line between the move's two squares.
        let picks_plainly = match &rules.moves[rule].action {
            Action::PickCombination(combos) => {
                self.needs_picked || may_outgrow || self.wanted(&combos.value).is_none()
            }
            _ => false,
        };
        let act = if picks_plainly {
            Act::Plain
        } else {
            self.act(rule)
        };
        if let Act::Put { number, .. } = act {
            self.laid.push(number);
        }
        let is_simple = !needs_underway
            && offer.called.is_none()
            && offer.next.is_none()
            && deeds.iter().all(|deed| !matches!(deed, Deed::Plain { .. }));
        OfferProgram {
            guard,
            act,
            deeds,
            needs_underway,
            is_simple: is_simple && !matches!(act, Act::Plain | Act::Pass),
            tally,
        }
    }

    pub(super) fn guard(&mut self, rule: usize) -> Guard {
        let outer = (
            std::mem::replace(&mut self.stage, Stage::Before(rule)),
            std::mem::take(&mut self.needs_underway),
        );
        let conditions = self.rules.moves[rule].conditions.iter().rev();
        let test = conditions.fold(Test::YES, |rest, condition| {
            self.test(&condition.value, rest, Test::NO)
        });
        self.stage = outer.0;
        Guard {
            test,
            rule,
            needs_underway: std::mem::replace(&mut self.needs_underway, outer.1),
        }
    }

    pub(super) fn deeds(&mut self, effects: &[Effect]) -> Box<[Deed<W>]> {
        effects.iter().map(|effect| self.deed(effect)).collect()
    }

    fn deed(&mut self, effect: &Effect) -> Deed<W> {
        let mut cards =
            |set: &Set| self.meeting(|compiler| compiler.set(set).and(compiler.term(OCCUPIED)));
        match &effect.kind {
            EffectKind::Remove(set) => Deed::Remove(cards(set), None),
            EffectKind::Collect(set, pile) => Deed::Remove(cards(set), Some(*pile)),
            EffectKind::Convert(set) => Deed::Convert(cards(set)),
            EffectKind::Renumber(Each {
                domain,
                body: Num::Const(number @ 0..256),
                ..
            }) => {
                let cards = cards(domain);
                self.laid.push(*number as u8);
                Deed::Renumber(cards, *number as u8)
            }
            EffectKind::Store {
                store: Store::Score,
                whose: Whose::Mine,
                value,
                adding: true,
            } => Deed::Score(self.amount(value)),
            _ => {
                self.leave_plain(Node::Effect(effect));
                Deed::Plain {
                    moves_cards: Node::Effect(effect).writes_any(Write::changes_board),
                }
            }
        }
    }
}
