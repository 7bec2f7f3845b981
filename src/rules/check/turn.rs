//! Turns the `turn` line into phases: the points at which a player chooses.

use super::messages::{BadRule, Excess};
use super::value::Typed;
use super::{Checked, Checker, Scope, Stage};
use crate::diagnostic::{Diagnostic, Span};
use crate::limits::{RULES_OF_A_KIND, STEPS_IN_A_TURN};
use crate::rules::ir::*;
use crate::rules::names::Global;
use crate::rules::walk::Node;
use crate::syntax::tree::Steps;

/// How many moves may ask about one another through `can`, one inside the next.
const CAN_DEPTH: usize = 4;
/// Mentions of moves in the turn, once `repeat N times` is written out.
const OFFERS: usize = 10 * RULES_OF_A_KIND;

#[derive(Default)]
pub(super) struct Turn {
    pub phases: Vec<Phase>,
    pub offers: Vec<Offer>,
}

impl Turn {
    pub fn add_phase(&mut self, choice: Choice, otherwise: Option<usize>) -> usize {
        self.phases.push(Phase { choice, otherwise });
        self.phases.len() - 1
    }
}

impl Offer {
    /// A move by itself, which ends the turn.
    pub(super) fn of(rule: usize, span: &Span) -> Self {
        Self {
            rule: Some(rule),
            by: None,
            called: None,
            next: None,
            at_once: None,
            span: span.clone(),
        }
    }
}

fn is_one_step(steps: &Steps) -> bool {
    match steps {
        Steps::Offer { called, .. } => called.is_none(),
        Steps::Or(options) | Steps::Else(options) => options.iter().all(is_one_step),
        Steps::Then(_) | Steps::Repeat { .. } | Steps::AtOnce(..) | Steps::Longest(..) => false,
    }
}

fn not_one_step(span: &Span) -> Diagnostic {
    Diagnostic::error(BadRule::OneStepAtOnce)
        .at(span)
        .hint(BadRule::BracketAtOnce)
}

impl Checker<'_> {
    pub(super) fn turn(&mut self, steps: Option<&Steps>, moves: &[MoveRule]) -> Checked<Turn> {
        self.scope = Scope::new(Stage::Action);
        let mut turn = Turn::default();
        turn.add_phase(Choice::Or(Vec::new()), None);
        turn.phases[0].choice = match steps {
            Some(steps) => self.steps(steps, None, moves, &mut turn)?,
            None => {
                let offer = |(rule, each): (usize, &MoveRule)| Offer::of(rule, &each.span);
                turn.offers = moves.iter().enumerate().map(offer).collect();
                Choice::Or((0..moves.len()).map(Choice::Offer).collect())
            }
        };
        Ok(turn)
    }

    /// The first choice of `steps`, after all of which the turn goes on to `next`.
    fn steps(
        &mut self,
        steps: &Steps,
        next: Option<usize>,
        moves: &[MoveRule],
        turn: &mut Turn,
    ) -> Checked<Choice> {
        match steps {
            Steps::Offer { name, by, called } => {
                let is_pass = name.text == "pass" && self.names.move_entry(name).is_none();
                let rule = if is_pass {
                    None
                } else {
                    Some(self.move_named(name)?)
                };
                let by = by
                    .as_ref()
                    .map(|by| self.quoted(by, Typed::squares))
                    .transpose()?;
                let action = rule.map(|rule| &moves[rule].action);
                if let Some(by) = &by
                    && !matches!(
                        action,
                        Some(Action::Go { .. } | Action::Flip { .. } | Action::PickSquare(_))
                    )
                    && self.errors.is_empty()
                {
                    return Err(Diagnostic::error(BadRule::ByWithoutCard {
                        name: name.text.clone(),
                    })
                    .at(&by.span));
                }
                if let (Some(called), None | Some(Action::Pass | Action::PickCombination(_))) =
                    (called, action)
                {
                    return Err(Diagnostic::error(BadRule::NothingToName {
                        name: name.text.clone(),
                    })
                    .at(&called.span));
                }
                if turn.offers.len() == OFFERS {
                    return Err(Diagnostic::limit(Excess::Offers, OFFERS).at(&name.span));
                }
                let called = called.as_ref().and_then(|called| {
                    match self.names.denote(&called.text, &called.span) {
                        Some(Global::Choice(choice)) => Some(choice),
                        _ => None,
                    }
                });
                self.grow(1, 0, &name.span)?;
                turn.offers.push(Offer {
                    rule,
                    by,
                    called,
                    next,
                    at_once: None,
                    span: name.span.clone(),
                });
                Ok(Choice::Offer(turn.offers.len() - 1))
            }
            Steps::Or(options) | Steps::Else(options) => {
                let options = options
                    .iter()
                    .map(|option| self.steps(option, next, moves, turn))
                    .collect::<Checked<_>>()?;
                Ok(if matches!(steps, Steps::Or(_)) {
                    Choice::Or(options)
                } else {
                    Choice::Else(options)
                })
            }
            Steps::AtOnce(step, span) if !is_one_step(step) => Err(not_one_step(span)),
            Steps::AtOnce(step, _) => {
                let first = turn.offers.len();
                let choice = self.steps(step, next, moves, turn)?;
                let phase = turn.add_phase(choice.clone(), next);
                turn.offers[first..]
                    .iter_mut()
                    .for_each(|offer| offer.at_once = Some(phase));
                Ok(choice)
            }
            Steps::Longest(steps, span) => {
                let first_offer = turn.offers.len();
                let first_phase = turn.phases.len();
                let choice = self.steps(steps, next, moves, turn)?;
                if turn.offers[first_offer..]
                    .iter()
                    .any(|offer| offer.at_once.is_some())
                {
                    return Err(not_one_step(span));
                }
                let phases = first_phase..turn.phases.len();
                let longest = |choice: Choice| Choice::Longest(choice.into(), phases.clone());
                self.grow(phases.len(), 0, span)?;
                for phase in &mut turn.phases[first_phase..] {
                    phase.choice = longest(phase.choice.clone());
                }
                Ok(longest(choice))
            }
            Steps::Then(sequence) => {
                let mut next = next;
                for later in sequence[1..].iter().rev() {
                    let choice = self.steps(later, next, moves, turn)?;
                    next = Some(turn.add_phase(choice, next));
                }
                self.steps(&sequence[0], next, moves, turn)
            }
            Steps::Repeat { times, body, until } => {
                let exit = until
                    .as_ref()
                    .map(|until| self.steps(until, next, moves, turn))
                    .transpose()?;
                let exits = exit.as_ref().map(Choice::offers).unwrap_or_default();
                let round = |checker: &mut Self, turn: &mut Turn, then| {
                    if let Some(&first) = exits.first() {
                        checker.grow(exits.len(), 0, &turn.offers[first].span)?;
                    }
                    Ok(Choice::Or(
                        [checker.steps(body, then, moves, turn)?]
                            .into_iter()
                            .chain(exit.clone())
                            .collect(),
                    ))
                };
                let Some(times) = times else {
                    let phase = turn.add_phase(Choice::Or(Vec::new()), next);
                    turn.phases[phase].choice = round(self, turn, Some(phase))?;
                    let offers = turn.phases[phase].choice.offers();
                    self.grow(offers.len(), 0, &turn.offers[offers[0]].span)?;
                    return Ok(turn.phases[phase].choice.clone());
                };
                let count = self.expression(times)?.constant()?;
                if !(1..=i64::from(STEPS_IN_A_TURN)).contains(&count) {
                    let error = if count < 1 {
                        Diagnostic::error(BadRule::NoRepeat)
                    } else {
                        too_many_steps()
                    };
                    return Err(error.at(&times.span));
                }
                let mut then = next;
                for _ in 1..count {
                    let choice = round(self, turn, then)?;
                    then = Some(turn.add_phase(choice, next));
                }
                round(self, turn, then)
            }
        }
    }
}

pub(crate) fn too_many_steps() -> Diagnostic {
    Diagnostic::limit(Excess::Steps, STEPS_IN_A_TURN)
}

impl Choice {
    pub(crate) fn offers(&self) -> Vec<usize> {
        match self {
            Self::Offer(offer) => vec![*offer],
            Self::Longest(choice, _) => choice.offers(),
            Self::Or(options) | Self::Else(options) => {
                options.iter().flat_map(Self::offers).collect()
            }
        }
    }
}

/// Refuses a move whose legality depends, through `can`, on itself.
pub(super) fn refuse_circles(moves: &[MoveRule], turn: &Turn) -> Checked<()> {
    fn asks(nodes: Vec<Node<'_>>) -> Vec<(Option<usize>, Span)> {
        let mut found = Vec::new();
        for node in nodes {
            node.any(&mut |node| {
                if let Node::Cond(Cond {
                    kind: CondKind::Can(rule),
                    span,
                    ..
                }) = node
                {
                    found.push((*rule, span.clone()));
                }
                false
            });
        }
        found
    }
    // The last entry stands for `can move`, which asks about every way to start a turn.
    let mut edges: Vec<_> = moves.iter().map(|rule| asks(rule.legality())).collect();
    let openers: Vec<&Offer> = turn.phases[0]
        .choice
        .offers()
        .into_iter()
        .map(|offer| &turn.offers[offer])
        .collect();
    let mut any_move = asks(
        openers
            .iter()
            .filter_map(|offer| Some(Node::Set(&offer.by.as_ref()?.value)))
            .collect(),
    );
    let opening_rules = openers
        .iter()
        .filter_map(|offer| offer.rule)
        .filter(|&rule| !matches!(moves[rule].action, Action::Pass));
    let opening_rules: std::collections::BTreeSet<usize> = opening_rules.collect();
    any_move.extend(
        opening_rules
            .into_iter()
            .flat_map(|rule| edges[rule].clone()),
    );
    edges.push(any_move);
    let mut depth = vec![0; edges.len()];
    for _ in 0..=CAN_DEPTH {
        let deeper = |asked: &Vec<(Option<usize>, Span)>| {
            asked
                .iter()
                .map(|(rule, _)| 1 + depth[rule.unwrap_or(moves.len())])
                .max()
        };
        depth = edges
            .iter()
            .map(|asked| deeper(asked).unwrap_or(0))
            .collect();
    }
    match edges
        .iter()
        .flatten()
        .find(|(rule, _)| depth[rule.unwrap_or(moves.len())] >= CAN_DEPTH)
    {
        Some((_, span)) => Err(Diagnostic::error(BadRule::CanCircle)
            .label(span, BadRule::CanDepth { most: CAN_DEPTH })
            .hint(BadRule::WriteElse)),
        None => Ok(()),
    }
}
