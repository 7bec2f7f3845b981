//! Tells the steps of a turn.

use super::Reader;
use crate::diagnostic::Message;
use crate::model::Sense;
use crate::phrases::messages::{Aside, TurnStep};
use crate::phrases::model::{Many, Told, name};
use crate::rules::Denoted;
use crate::rules::ir::Action;
use crate::syntax::tree::{Name, Steps};

impl<'a> Reader<'a> {
    pub(super) fn turn(&mut self, steps: &'a Steps) -> Vec<Told> {
        let told = self.steps(steps);
        vec![Told::list(TurnStep::Turn { deed: told.text }, told.items)]
    }

    fn steps(&mut self, steps: &'a Steps) -> Told {
        if matches!(steps, Steps::Offer { name, .. } if self.rules.move_named(name).is_none()) {
            return Told::new(TurnStep::JustPass);
        }
        if let Some(moves) = self.offers(steps) {
            return Told::new(TurnStep::Make { moves });
        }
        let mut listed = |opening: TurnStep, all: &'a [Steps]| {
            Told::list(opening, all.iter().map(|each| self.steps(each)).collect())
        };
        match steps {
            Steps::AtOnce(step, _) => {
                let sealed = self
                    .rules
                    .offers
                    .iter()
                    .filter(|offer| offer.at_once.is_some());
                let clashes = sealed.filter_map(|offer| offer.rule).any(|rule| {
                    matches!(
                        self.rules.moves[rule].action,
                        Action::Go { .. } | Action::Put { .. } | Action::Flip { .. }
                    )
                });
                self.note(Aside::AtOnce { clashes });
                let Told {
                    text: deed, items, ..
                } = self.steps(step);
                Told::list(TurnStep::AtOnce { deed }, items)
            }
            Steps::Longest(steps, _) => {
                let items = vec![self.steps(steps)];
                Told::list(TurnStep::Longest, items)
            }
            Steps::Offer { .. } => listed(TurnStep::Either, &[]),
            Steps::Or(options) => {
                let runs = options.chunk_by(|one, other| is_flat(one) && is_flat(other));
                let told = runs.map(|run| match run {
                    [only] => self.steps(only),
                    _ => Told::new(TurnStep::Make {
                        moves: run
                            .iter()
                            .filter_map(|each| self.offers(each))
                            .flatten()
                            .collect(),
                    }),
                });
                Told::list(TurnStep::Either, told.collect())
            }
            Steps::Then(sequence) => match listed(TurnStep::InOrder, sequence) {
                Told { items, .. }
                    if items.len() <= 3
                        && items.iter().all(|step| {
                            step.items.is_empty() && step.text.variant() != "AtOnce"
                        }) =>
                {
                    let mut steps = items.into_iter().map(|step| step.text);
                    let first = steps.next();
                    let later = steps.map(|deed| TurnStep::Later { deed }.into()).collect();
                    Told::new(TurnStep::Sequence { first, later })
                }
                list => list,
            },
            Steps::Else(options) => match &options[..] {
                [first @ Steps::Offer { .. }, second] if is_flat(second) => {
                    Told::new(TurnStep::Prefer {
                        first: self.offers(first).unwrap_or_default(),
                        second: self.steps(second).text,
                    })
                }
                _ => listed(TurnStep::FirstPossible, options),
            },
            Steps::Repeat { times, body, until } => {
                let times = times
                    .as_ref()
                    .map(|times| self.read(times).number().enclosed());
                let mut items = vec![self.steps(body)];
                match until {
                    None if is_flat(body) => {
                        Told::framed(items, |deed| TurnStep::Repeat { times, deed })
                    }
                    None => Told::list(TurnStep::Repeat { times, deed: None }, items),
                    Some(until) if times.is_none() && is_flat(body) && is_flat(until) => {
                        Told::new(TurnStep::AtWill {
                            deed: items.remove(0).text,
                            last: self.steps(until).text,
                        })
                    }
                    Some(until) => {
                        items.push(Told::framed(vec![self.steps(until)], |deed| {
                            TurnStep::Until { deed }
                        }));
                        Told::list(TurnStep::Repeat { times, deed: None }, items)
                    }
                }
            }
        }
    }

    fn thing_called(&self, name: &Name) -> &'static str {
        match self.rules.denoted(&name.text, &name.span) {
            Denoted::Choice {
                number: Some(sense),
            } => match sense {
                Sense::Direction => "direction",
                Sense::Suit => "suit",
                _ if self.naming(sense).is_some() => "card",
                _ => "number",
            },
            _ => "square",
        }
    }

    /// The moves of a step that is one plain choice among them.
    fn offers(&mut self, steps: &'a Steps) -> Option<Vec<Message>> {
        match steps {
            Steps::Offer {
                name: offered,
                by,
                called,
            } => {
                let rule = self.rules.move_named(offered).filter(|_| self.spend(1));
                let offer = TurnStep::Offer {
                    name: rule
                        .map_or_else(|| TurnStep::Pass.into(), |rule| self.mention_move(rule)),
                    by: by
                        .as_ref()
                        .map(|by| self.read(by).squares().cards().told(Many::One)),
                    choice: called
                        .as_ref()
                        .map_or("", |called| self.thing_called(called))
                        .to_owned(),
                    called: called.as_ref().map(|called| name(&called.text)),
                };
                Some(vec![offer.into()])
            }
            Steps::Or(options) if is_flat(steps) => Some(
                options
                    .iter()
                    .filter_map(|option| self.offers(option))
                    .flatten()
                    .collect(),
            ),
            Steps::Or(_)
            | Steps::Else(_)
            | Steps::Then(_)
            | Steps::Repeat { .. }
            | Steps::AtOnce(..)
            | Steps::Longest(..) => None,
        }
    }
}

fn is_flat(steps: &Steps) -> bool {
    matches!(steps, Steps::Offer { .. })
        || matches!(steps, Steps::Or(options) if options.iter().all(is_flat))
}
