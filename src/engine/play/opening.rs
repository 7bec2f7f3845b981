//! Tells of a move's own action, with which its report opens.

use super::Play;
use super::events::Event;
use super::narrator::Group;
use super::report::{Causes, Disclosure};
use crate::engine::eval::{Chosen, Eval};
use crate::engine::explain::{Ground, Seen};
use crate::engine::moves::{Move, Numeral};
use crate::limits::{SIGHTINGS, TELLING_WORK, WORK};
use crate::model::Combination;
use crate::rules::ir::{Action, Arrival, Landing, Supply};

impl Play<'_> {
    /// Evaluates for the telling alone. Nothing comes of a secret, a fault or too much work.
    fn aside<T>(
        &mut self,
        allowance: &mut u64,
        evaluate: impl FnOnce(&mut Eval<'_>) -> T,
    ) -> Option<T> {
        let work = std::mem::replace(&mut self.context.work, WORK - *allowance);
        let fault = self.context.fault.take();
        let value = self.eval().known(evaluate);
        *allowance = WORK.saturating_sub(std::mem::replace(&mut self.context.work, work));
        self.context.fault = fault;
        value
    }

    /// Tells of the move under way, before it is made.
    pub(super) fn tell_move(&mut self, rule: usize, mv: Move) {
        let Some(narrator) = &mut self.narrator else {
            return;
        };
        // A pattern's values can be read from a secret.
        narrator.holds_secret = self.context.glanced && !self.picked.is_empty();
        self.listen();
        self.touch(mv.from.into_iter().chain(mv.to).collect());
        self.note_chosen_number(rule, mv);
        let underway = self.underway;
        // The move shows this card, so its conditions may be told as if it were open.
        if let Action::Put { facing, .. } = &self.rules.moves[rule].action {
            self.underway.card.secret = facing.down;
        }
        self.note_required(rule, mv);
        let event = self.opening_event(rule, mv);
        self.underway = underway;
        match &self.rules.moves[rule].action {
            Action::Go {
                landing: Landing::On(Arrival::Capturing, _),
                ..
            } => self.note_gone(mv.to.into_iter().collect()),
            Action::Go {
                landing: Landing::Off { .. },
                ..
            } => self.note_gone(mv.from.into_iter().collect()),
            _ => {}
        }
        if let Some(event) = event {
            self.record(event);
        }
    }

    fn note_chosen_number(&mut self, rule: usize, mv: Move) {
        let rules = self.rules;
        let is_read_from_secret = match &rules.moves[rule].action {
            Action::PickNumber(list) => {
                // It took no more work than this to list the move.
                self.aside(&mut { WORK }, |eval| eval.list(&list.value))
                    .is_none()
            }
            Action::Put { chosen: true, .. } => false,
            _ => return,
        };
        let is_secret = is_read_from_secret || self.context.secret_choices(rules).at_first[rule];
        let named = mv.offer().and_then(|offer| rules.offers[offer].called);
        let is_named = matches!(rules.moves[rule].action, Action::PickNumber(_));
        if let Some(narrator) = &mut self.narrator {
            narrator.chosen = [Chosen::Own]
                .into_iter()
                .chain(named.filter(|_| is_named).map(Chosen::Named))
                .collect();
        }
        self.disclose(Disclosure::Secret, |_| is_secret);
    }

    /// Keeps the combinations that the conditions find through the square where the card arrives.
    fn note_required(&mut self, rule: usize, mv: Move) {
        let Some(to) = mv.to.filter(|_| self.underway.at != mv.to) else {
            return;
        };
        let mut allowance = TELLING_WORK;
        for condition in &self.rules.moves[rule].conditions {
            self.listen();
            let is_public = !self.context.glanced
                && self
                    .aside(&mut allowance, |eval| eval.holds(&condition.value))
                    .is_some();
            if let (true, Some(narrator), Some(trace)) =
                (is_public, &mut self.narrator, &mut self.context.trace)
            {
                narrator.required.extend(
                    trace
                        .combinations
                        .drain(..)
                        .filter(|each| each.combination.squares().contains(to)),
                );
                narrator.required.truncate(SIGHTINGS);
            }
        }
    }

    fn grounds_of_capture(&mut self, rule: usize) -> Vec<Ground> {
        self.aside(&mut { TELLING_WORK }, |eval| eval.grounds_of_move(rule))
            .unwrap_or_default()
    }

    fn opening_event(&mut self, index: usize, mv: Move) -> Option<Event> {
        let rules = self.rules;
        let seat = self.seat;
        let name = |square| rules.setup.board.name(square);
        let rule = rules.moves[index].name.clone();
        Some(match (&rules.moves[index].action, mv.from, mv.to) {
            (
                Action::Go {
                    landing: Landing::On(arrival, _),
                    ..
                },
                Some(from),
                Some(to),
            ) => match arrival {
                Arrival::To => self.journey(from, to),
                Arrival::Swapping => self.swap(from, to),
                Arrival::Attacking => Event::Attacked {
                    seat,
                    card: self.seen(from),
                    from: name(from),
                    to: name(to),
                    other: self.seen(to),
                },
                Arrival::Capturing => {
                    let because = self.grounds_of_capture(index);
                    Event::Captured {
                        seat,
                        card: self.seen(from),
                        from: name(from),
                        to: name(to),
                        taken: self.seen(to),
                        because,
                    }
                }
            },
            (Action::Go { .. }, Some(from), _) => Event::Left {
                seat,
                card: self.seen(from),
                from: name(from),
            },
            (Action::Put { supply, facing, .. }, _, Some(to)) => {
                let card = Numeral {
                    secret: facing.down,
                    ..self.underway.card
                };
                let place = if let Supply::Pile(pile) = supply.value {
                    Some(self.eval().place(pile))
                } else {
                    None
                };
                Event::Put {
                    seat,
                    cards: vec![Seen::arriving(
                        rules,
                        to,
                        (!facing.for_nobody).then_some(seat),
                        card,
                    )],
                    alike: rules.cards_are_alike && !facing.down,
                    pile: place.map(|place| self.pile_name(place)),
                    combinations: Vec::new(),
                    reasons: Vec::new(),
                }
            }
            (Action::Flip { down, .. }, _, Some(to)) => {
                self.flipped(to.into(), *down, Causes::default())
            }
            (Action::PickSquare(_), _, Some(to)) => Event::PickedSquare {
                seat,
                rule,
                square: name(to),
            },
            (Action::PickCombination(_), ..) => {
                let squares = self
                    .picked
                    .first()
                    .map(Combination::squares)
                    .unwrap_or_default();
                let Group {
                    cards,
                    numbers,
                    face_down,
                    alike,
                } = self.group(squares);
                Event::PickedCards {
                    seat,
                    rule,
                    cards,
                    numbers,
                    face_down,
                    alike,
                }
            }
            (Action::Pass, ..) => return None,
            (Action::PickNumber(_), ..) => Event::Played {
                seat,
                rule,
                number: Some(rules.named(rules.moves[index].sense, mv.number.into())),
            },
            _ => Event::Played {
                seat,
                rule,
                number: None,
            },
        })
    }
}
