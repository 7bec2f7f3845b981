//! Tells a move: its action, its conditions, then its effects.

use super::{Act, Reader};
use crate::diagnostic::Message;
use crate::phrases::messages::{Aside, Deed, Supplied, TurnStep};
use crate::phrases::model::{Claim, List, Many, Told, Type};

use crate::rules::ir;
use crate::syntax::tree::{Action, Expr, Landing, Move};

impl<'a> Reader<'a> {
    pub(super) fn move_rule(&mut self, rule: &'a Move) -> Vec<Told> {
        let action = self.action(&rule.action);
        let conditions: Vec<Claim> = rule
            .conditions
            .iter()
            .map(|condition| self.read(condition).claim())
            .collect();
        let claim = Some(Claim::group(true, conditions));
        let claim = claim.filter(|claim| !matches!(claim, Claim::Const(true)));
        let mut effects = self.effects(&rule.effects);
        if action == Deed::Idle && !effects.is_empty() {
            return match claim {
                Some(claim) => vec![
                    claim.ending(|claim| Deed::Open { claim }),
                    Told::framed(effects, |deed| Deed::IfSo { deed }),
                ],
                None => vec![Told::framed(effects, |deed| {
                    deed.unwrap_or(Deed::DoThis.into())
                })],
            };
        }
        let provided = claim.map(|claim| claim.ending(|claim| Deed::Provided { claim }));
        let later = match effects.len() {
            0 | 1 => effects
                .pop()
                .map(|only| Told::list(Deed::Then { deed: only.text }, only.items)),
            _ => Some(Told::list(Deed::ThenThese, effects)),
        };
        [Some(Told::new(action)), provided, later]
            .into_iter()
            .flatten()
            .collect()
    }

    /// With the number that it goes by for one who cannot read its name.
    pub fn move_name(&self, rule: usize) -> TurnStep {
        // Captures are told after the other moves.
        let order = |rule: usize| {
            let action = &self.rules.moves[rule].action;
            (
                matches!(
                    action,
                    ir::Action::Go {
                        landing: ir::Landing::On(ir::Arrival::Capturing, _),
                        ..
                    }
                ),
                rule,
            )
        };
        let number = (0..self.rules.moves.len())
            .filter(|&other| order(other) <= order(rule))
            .count();
        TurnStep::Named {
            name: self.rules.moves[rule].name.clone(),
            number,
        }
    }

    pub(super) fn mention_move(&mut self, rule: usize) -> Message {
        self.tally.uses.moves.push(rule);
        self.move_name(rule).into()
    }

    fn action(&mut self, action: &'a Action) -> Deed {
        match action {
            Action::Pass => Deed::Pass,
            Action::Nothing => Deed::Idle,
            Action::Go {
                cards,
                travel,
                landing,
            } => self.going(cards, travel, landing),
            Action::Put { placing, one_of } => {
                self.act = Act::Put;
                self.note(Aside::Laid);
                let cards = match self.read(&placing.cards).list() {
                    List::Pile(pile) if *one_of => Supplied::Any { pile }.into(),
                    list if *one_of => Supplied::OneOf {
                        numbers: list.enclosed(),
                    }
                    .into(),
                    list => list.cards(),
                };
                let squares = self
                    .read(&placing.squares)
                    .squares()
                    .empty()
                    .told(Many::One);
                Deed::Put {
                    cards,
                    manner: self.manner(placing),
                    squares,
                }
            }
            // NEW PIECE
            Action::Flip { cards, down, .. } => Deed::Flip {
                cards: self.read(cards).squares().cards().ordered(Many::One),
                down: *down,
            },
            Action::Pick { from, one_of: _ } => {
                let from = self.read(from);
                let (act, deed) = match from.natural() {
                    Type::Numbers => (
                        Act::PickNumber,
                        match from.list() {
                            List::Pile(pile) => Deed::PickCard { pile },
                            list => Deed::PickNumber {
                                numbers: list.told(),
                            },
                        },
                    ),
                    Type::Combinations => (
                        Act::PickCombination,
                        Deed::PickCombination {
                            thing: from.combinations().told(Many::One),
                        },
                    ),
                    _ => (
                        Act::PickSquare,
                        Deed::Pick {
                            thing: from.squares().ordered(Many::One),
                        },
                    ),
                };
                self.act = act;
                deed
            }
        }
    }

    fn going(&mut self, cards: &'a Expr, travel: &'a Expr, landing: &'a Landing) -> Deed {
        self.act = match landing {
            Landing::To(_) | Landing::Off { .. } => Act::Go,
            // NEW PIECE
            Landing::Capturing(_) | Landing::Attacking(_) => Act::Capture,
            Landing::Swapping(_) => Act::Swap,
        };
        let card = self.read(cards).squares().cards().set_off(Many::One);
        let travel = self.read(travel).travel().told();
        match landing {
            Landing::To(squares) => {
                let to = self.read(squares).squares().empty().told(Many::One);
                if travel.variant() == "Anywhere" {
                    Deed::Carry { card, to }
                } else {
                    Deed::Go { card, travel, to }
                }
            }
            // NEW PIECE
            Landing::Capturing(other) | Landing::Attacking(other) => Deed::Capture {
                card,
                travel,
                other: self.read(other).squares().cards().ordered(Many::One),
            },
            Landing::Swapping(other) => Deed::Exchange {
                card,
                travel,
                other: self.read(other).squares().cards().ordered(Many::One),
            },
            Landing::Off { any_edge } => Deed::Leave {
                card,
                travel,
                any: *any_edge,
            },
        }
    }
}
