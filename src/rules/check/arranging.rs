//! Turns `arrange` into a pile for the cards, and a move that lays one of them.

use super::messages::Misplaced;
use super::turn::Turn;
use super::value::Type;
use super::{Checked, Checker, Stage, build};
use crate::diagnostic::{Diagnostic, Span};
use crate::model::Sense;
use crate::rules::UNLAID;
use crate::rules::book::Book;
use crate::rules::ir::*;
use crate::rules::written::each_effect;
use crate::syntax::tree::{self, Body, Placing, Space};

/// The name of the move that lays a card.
const ARRANGE: &str = "arrange";

/// A pile for each `arrange`, in reading order.
pub(super) fn piles(book: &Book) -> Vec<Pile> {
    let mut piles = Vec::new();
    for entry in book.of(Space::Deal) {
        let Body::Deal(effects) = &entry.definition.body else {
            continue;
        };
        each_effect(effects, &mut |effect| {
            if let tree::EffectKind::Arrange(placing) = &effect.kind {
                piles.push(Pile {
                    name: UNLAID.to_owned(),
                    for_each_player: true,
                    seen_by: if placing.down {
                        SeenBy::Owner
                    } else {
                        SeenBy::Everyone
                    },
                });
            }
        });
    }
    piles
}

impl Checker<'_> {
    fn unlaid_piles(&self) -> impl Iterator<Item = usize> {
        (0..self.names.piles.len()).filter(|&pile| self.names.piles[pile].name == UNLAID)
    }

    /// The effects that hand the cards to their player.
    pub(super) fn arrange(&mut self, placing: &Placing, span: &Span) -> Checked<Vec<EffectKind>> {
        let is_in_deal =
            self.scope.stage == Stage::Deal && self.scope.slots == 0 && self.writing.is_empty();
        let pile = self.unlaid_piles().nth(self.arrangements.len());
        let Some(pile) = pile.filter(|_| is_in_deal) else {
            let error = Diagnostic::error(Misplaced::NoMeaning {
                word: ARRANGE.into(),
            });
            return Err(error.at(span).hint(Misplaced::InDealItself));
        };
        self.owner_needed(Whose::Mine, true, span)?;
        let into = PileRef {
            pile,
            whose: Whose::Mine,
        };
        let cards = self.expression(&placing.cards)?;
        let effects = if cards.natural() == Type::Squares {
            let cards = cards.squares()?;
            let turning = EffectKind::Flip {
                cards: build::and(cards.clone(), Set::Hidden),
                down: false,
                seen_by: SeenBy::Nobody,
            };
            vec![turning, EffectKind::Collect(cards, into)]
        } else {
            let supply = self.supply_of(cards)?;
            vec![EffectKind::Stock {
                supply,
                into,
                shuffled: false,
            }]
        };
        let squares = self.quoted(&placing.squares, super::value::Typed::squares)?;
        // Whoever lays a card face down knows it.
        let seen_by = match placing.seen_by {
            SeenBy::Nobody => SeenBy::Owner,
            seen_by => seen_by,
        };
        self.arrangements.push(MoveRule {
            name: ARRANGE.to_owned(),
            action: Action::Put {
                supply: Quoted {
                    value: Supply::Pile(into),
                    span: placing.cards.span.clone(),
                },
                chosen: true,
                squares,
                facing: Facing {
                    seen_by,
                    ..self.facing(placing)
                },
            },
            conditions: Vec::new(),
            effects: Vec::new(),
            sense: Sense::Card,
            is_rehearsed: false,
            span: span.clone(),
        });
        Ok(effects)
    }

    /// Adds the moves that lay cards, in a phase that no turn leads to.
    pub(super) fn add_arranging(
        &mut self,
        after: usize,
        moves: &mut Vec<MoveRule>,
        turn: &mut Turn,
    ) -> Option<Arranging> {
        let mut offers = Vec::new();
        for rule in std::mem::take(&mut self.arrangements) {
            offers.push(Choice::Offer(turn.offers.len()));
            turn.offers.push(Offer::of(moves.len(), &rule.span));
            moves.push(rule);
        }
        let piles: Vec<usize> = self.unlaid_piles().collect();
        (!offers.is_empty()).then(|| Arranging {
            after,
            phase: turn.add_phase(Choice::Else(offers), None),
            alternates: piles
                .iter()
                .any(|&pile| self.names.piles[pile].seen_by == SeenBy::Everyone),
            piles,
        })
    }
}
