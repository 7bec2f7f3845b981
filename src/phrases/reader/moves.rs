//! Tells a move: its action, its conditions, then its effects.

use super::laying::seen;
use super::{Act, Reader};
use crate::diagnostic::{Message, ToValue};
use crate::model::{SUIT_SIZE, Sense};
use crate::phrases::messages::{Amount, Aside, Deed, Single, Supplied, TurnStep};
use crate::phrases::model::{Claim, List, Many, Sort, Told, Type};

use crate::syntax::tree::{Action, Body, EffectKind, Expr, Landing, Move};

impl<'a> Reader<'a> {
    /// `sense` is what a number that the player chooses stands for.
    pub(super) fn move_rule(&mut self, rule: &'a Move, sense: Sense) -> Vec<Told> {
        let action = self.action(&rule.action, sense);
        let conditions: Vec<Claim> = rule
            .conditions
            .iter()
            .map(|condition| self.read(condition).claim())
            .collect();
        let claim = Some(Claim::group(true, conditions));
        let claim = claim.filter(|claim| !matches!(claim, Claim::Const(true)));
        let mut effects = self.effects(&rule.effects);
        let kept = kept_number(&effects).map(|card| Told::new(Deed::KeptNumber { card }));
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
        [Some(Told::new(action)), provided, kept, later]
            .into_iter()
            .flatten()
            .collect()
    }

    /// With the number that it goes by for one who cannot read its name.
    pub fn move_name(&self, rule: usize) -> TurnStep {
        // Captures are told after the other moves.
        let moves = self
            .rules
            .texts
            .iter()
            .filter_map(|text| match &text.definition.body {
                Body::Move(written) => Some(captures(written)),
                _ => None,
            });
        let order: Vec<(bool, usize)> = moves.zip(0..).collect();
        let number = order
            .iter()
            .filter(|&other| Some(other) <= order.get(rule))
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

    fn action(&mut self, action: &'a Action, sense: Sense) -> Deed {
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
                let cards = self.read(&placing.cards).list();
                let cards = match self.as_cards(cards) {
                    List::Held(cards) if *one_of => cards.taken().set_off(Many::One),
                    List::Pile(pile) if *one_of => Supplied::Any { pile }.into(),
                    list @ List::Named(..) if *one_of => {
                        Supplied::AnyNamed { cards: list.told() }.into()
                    }
                    list if *one_of => Supplied::OneOf {
                        numbers: list.enclosed(),
                    }
                    .into(),
                    list => list.cards(),
                };
                let squares = self.read(&placing.squares).squares().landing();
                Deed::Put {
                    cards,
                    manner: self.manner(placing),
                    squares,
                }
            }
            Action::Flip {
                cards,
                down,
                seen_by,
            } => Deed::Flip {
                seen: seen(*seen_by, false),
                cards: self.read(cards).squares().cards().ordered(Many::One),
                down: *down,
            },
            Action::Pick { from, one_of } => {
                let from = self.read(from);
                let from = if *one_of && from.aspect().is_some() {
                    from
                } else {
                    from.located()
                };
                let is_value = !self.labels.suits.is_empty()
                    && sense == Sense::Card
                    && (from.clone().list().constant())
                        .is_some_and(|all| all.iter().all(|&each| each < SUIT_SIZE));
                let sense = if is_value { Sense::Value } else { sense };
                let (act, deed) = match from.natural() {
                    Type::Directions => (
                        Act::PickNumber(Sense::Direction),
                        Deed::PickDirection {
                            ways: from.ways().told(),
                        },
                    ),
                    Type::Numbers => (
                        Act::PickNumber(sense),
                        match from.list() {
                            List::Pile(pile) => Deed::PickCard { pile },
                            List::Held(cards) => Deed::Pick {
                                thing: cards.ordered(Many::One),
                            },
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
                        match from.clone().squares().sort() {
                            Sort::Card => Act::PickCard,
                            _ => Act::PickSquare,
                        },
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
            Landing::Capturing(_) => Act::Capture,
            Landing::Attacking(_) => Act::Attack,
            Landing::Swapping(_) => Act::Swap,
        };
        let card = self.read(cards).squares().cards().set_off(Many::One);
        let travel = self.travel(travel).told();
        match landing {
            Landing::To(squares) => {
                let to = self.read(squares).squares().landing();
                if travel.variant() == "Anywhere" {
                    Deed::Carry { card, to }
                } else {
                    Deed::Go { card, travel, to }
                }
            }
            Landing::Attacking(other) => Deed::Attack {
                card,
                travel,
                other: self.read(other).squares().cards().ordered(Many::One),
            },
            Landing::Capturing(other) => Deed::Capture {
                card,
                travel,
                other: self.read(other).squares().cards().ordered(Many::One),
            },
            Landing::Swapping(other) => Deed::Exchange {
                card,
                travel,
                other: self.read(other).squares().cards().ordered(Many::One),
            },
            Landing::Off { any_edge } => {
                if self.tally.uses.asides.contains(&Aside::Along) {
                    self.note(Aside::OffTrack);
                }
                Deed::Leave {
                    card,
                    travel,
                    any: *any_edge,
                }
            }
        }
    }
}

/// Whether a move is told under "Capturing".
pub(crate) fn captures(rule: &Move) -> bool {
    let takes_hopped = rule.effects.iter().any(
        |effect| matches!(&effect.kind, EffectKind::Remove(cards) if cards.span.text() == "hopped"),
    );
    takes_hopped
        || matches!(
            rule.action,
            Action::Go {
                landing: Landing::Capturing(_) | Landing::Attacking(_),
                ..
            }
        )
}

/// The move's own card, if the effects read its number after they have changed it: they still get
/// the old one.
fn kept_number(effects: &[Told]) -> Option<Message> {
    let cards = [Single::Chosen, Single::Moving, Single::New].map(Message::from);
    cards.into_iter().find(|card| {
        let changes = |told: &&Told| {
            let is_of_card = |deed: &&Message| deed.fields().contains(&("cards", card.to_value()));
            (told.phrases().into_iter().filter(is_of_card)).any(|deed| deed.variant() == "Renumber")
        };
        let number = Message::from(Amount::OnCard { card: card.clone() });
        let mut later = effects.iter().skip_while(|told| !changes(told)).skip(1);
        later.any(|told| told.phrases().contains(&&number))
    })
}
