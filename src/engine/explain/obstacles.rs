//! Follows one rule as far as it allows a wished-for move, and finds what stops it.
//!
//! A test that needs a secret is passed over, so that the reason given is one that the player can
//! check.

use std::ops::ControlFlow::{self, Break, Continue};

use super::reasons::{Attempt, Part, Reason};
use super::things::Seen;
use crate::diagnostic::Span;
use crate::engine::eval::Eval;
use crate::engine::notation::Wish;
use crate::model::Square;
use crate::phrases::Origin;
use crate::rules::ir::*;

/// How far a move gets under a rule. The rule that takes it farthest gives the best reason.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Stage {
    Card,
    Travel,
    Landing,
    Condition,
    Turn,
}

pub(super) struct Obstacle {
    pub stage: Stage,
    pub reason: Reason,
}

/// What a rule says of a move, as far as the player may know.
pub(super) enum Finding {
    Allowed,
    /// The reason to give if the move proves illegal.
    Uncertain(Obstacle),
    Refused(Obstacle),
}

pub(super) type Step<T = ()> = ControlFlow<Box<Obstacle>, T>;

pub(super) fn stop<T>(stage: Stage, reason: Reason) -> Step<T> {
    Break(Obstacle { stage, reason }.into())
}

pub(super) struct Hearing<'a> {
    pub eval: Eval<'a>,
    pub index: usize,
    pub rule: &'a MoveRule,
    pub wish: &'a Wish,
    /// The first part of the rule that needed a secret.
    doubt: Option<Span>,
}

impl Eval<'_> {
    pub(super) fn hear(&mut self, index: usize, wish: &Wish) -> Finding {
        let rule = &self.rules.moves[index];
        let mut hearing = Hearing {
            eval: self.fork(),
            index,
            rule,
            wish,
            doubt: None,
        };
        match (hearing.follow(), hearing.doubt.take()) {
            (Break(obstacle), _) => Finding::Refused(*obstacle),
            (Continue(()), None) => Finding::Allowed,
            (Continue(()), Some(place)) => {
                let reason = Reason::Secret {
                    rule: rule.name.clone(),
                    attempt: hearing.attempt(),
                    place,
                };
                Finding::Uncertain(Obstacle {
                    stage: Stage::Condition,
                    reason,
                })
            }
        }
    }
}

impl Hearing<'_> {
    fn follow(&mut self) -> Step {
        let picked = self.action()?;
        let origin = Origin::Rule(&self.rule.span);
        for condition in &self.rule.conditions {
            let mut eval = Eval {
                picked: &picked,
                ..self.eval.fork()
            };
            match eval.known(|eval| eval.holds(&condition.value)) {
                Some(true) => {}
                Some(false)
                    if let Some(because) = eval.known(|eval| {
                        eval.grounds(origin, [(&condition.span, &condition.value)])
                    }) =>
                {
                    let place = condition.span.clone();
                    let reason = Reason::Refused {
                        rule: self.name(),
                        attempt: self.attempt(),
                        because,
                        place,
                    };
                    return stop(Stage::Condition, reason);
                }
                _ => self.note_doubt(&condition.span),
            }
        }
        Continue(())
    }

    pub fn name(&self) -> String {
        self.rule.name.clone()
    }

    pub fn note_doubt(&mut self, place: &Span) {
        self.doubt.get_or_insert_with(|| place.clone());
    }

    /// Whether a test is known to fail.
    pub fn fails(&mut self, passes: Option<bool>, place: &Span) -> bool {
        if passes.is_none() {
            self.note_doubt(place);
        }
        passes == Some(false)
    }

    /// Stops unless a square is in a rule's set, and is of the `kind` that the action needs.
    pub fn require(
        &mut self,
        stage: Stage,
        set: &Quoted<Set>,
        kind: Option<&Set>,
        square: Square,
        part: Part,
    ) -> Step {
        let is_of_kind = kind.is_none_or(|kind| self.eval.set(kind).contains(square));
        let fits = if is_of_kind {
            self.eval.is_among(&set.value, square)
        } else {
            Some(false)
        };
        if !self.fails(fits, &set.span) {
            return Continue(());
        }
        let misfit = self.eval.misfit(&set.value, kind, square);
        stop(
            stage,
            Reason::Unfit {
                rule: self.name(),
                part,
                misfit,
                allowed: self.eval.part(&set.span).into_iter().collect(),
                place: set.span.clone(),
            },
        )
    }

    pub fn card_to_put(&self, to: Square) -> Seen {
        let is_for_nobody = matches!(
            self.rule.action,
            Action::Put {
                facing: Facing {
                    for_nobody: true,
                    ..
                },
                ..
            }
        );
        Seen::arriving(
            self.eval.rules,
            to,
            (!is_for_nobody).then_some(self.eval.seat),
            self.eval.underway.card,
        )
    }

    pub fn attempt(&self) -> Attempt {
        let rules = self.eval.rules;
        let seen = |square| Seen::on(rules, &self.eval.state.layout, square);
        match (&self.rule.action, self.wish.squares.as_slice()) {
            (
                Action::Go {
                    landing: Landing::On(arrival, _),
                    ..
                },
                &[from, to],
            ) => match arrival {
                Arrival::To => Attempt::Go {
                    card: seen(from),
                    to: rules.setup.board.name(to),
                },
                Arrival::Attacking => Attempt::Attack {
                    card: seen(from),
                    other: seen(to),
                },
                Arrival::Capturing => Attempt::Take {
                    card: seen(from),
                    other: seen(to),
                },
                Arrival::Swapping => Attempt::Swap {
                    card: seen(from),
                    other: seen(to),
                },
            },
            (Action::Go { .. }, &[from]) => Attempt::Leave { card: seen(from) },
            (Action::Put { .. }, &[to]) => Attempt::Put {
                card: self.card_to_put(to),
            },
            _ => Attempt::Play {
                text: self.wish.text.clone(),
            },
        }
    }
}
