//! Moves that can never be made, or that give a secret away.

use std::collections::HashSet;

use super::idle::{Idle, Way};
use super::messages::{Dead, Doubt};
use super::nothing::{has_no_card, has_no_square, leads_nowhere, truth};
use crate::diagnostic::{Diagnostic, Span};
use crate::rules::blame::{Blame, Cause};
use crate::rules::ir::*;
use crate::rules::sites::Clause;
use crate::rules::walk::Node;
use crate::rules::{Rules, Setup};

impl Rules {
    /// Where a move is named in its definition, or the `arrange` that it comes of.
    pub fn move_name(&self, rule: usize) -> &Span {
        match self.names.moves.get(rule) {
            Some(&entry) => &self.names.book.entries[entry].definition.name.span,
            None => &self.moves[rule].span,
        }
    }
}

/// Notes the moves that no position allows, and those that stand after an `else` which is never
/// taken.
pub(super) fn note_impossible(rules: &Rules, blame: &Blame<'_>, idle: &mut Idle) {
    for (index, rule) in rules.moves.iter().enumerate() {
        let warning = obstacle(rule, &rules.setup).map(|(span, reason)| {
            move || {
                let warning = Diagnostic::warning(Dead::NeverLegal {
                    name: rule.name.clone(),
                })
                .label(span, reason);
                blame.shift(warning.hint(Dead::MendOrTakeOut), Cause::NamesOnly)
            }
        });
        idle.note(Way::Impossible, rules.move_name(index), warning);
    }
    for phase in &rules.phases {
        note_offers(rules, &phase.choice, None, idle);
    }
}

fn obstacle<'a>(rule: &'a MoveRule, setup: &Setup) -> Option<(&'a Span, Dead)> {
    let no_square = |set: &'a Quoted<Set>| {
        has_no_square(&set.value, setup).then_some((&set.span, Dead::NoSquares))
    };
    let no_card = |set: &'a Quoted<Set>| {
        has_no_card(&set.value, setup).then_some((&set.span, Dead::NoSquares))
    };
    let no_number = |list: &List, span| {
        matches!(list, List::Const(all) if all.is_empty()).then_some((span, Dead::NoNumbers))
    };
    let in_action = match &rule.action {
        Action::Go {
            cards,
            travel,
            landing,
        } => {
            let squares = if let Landing::On(_, squares) = landing {
                Some(squares)
            } else {
                None
            };
            let nowhere = || {
                Some((
                    &travel.span,
                    leads_nowhere(&travel.value, setup, squares.is_none())?,
                ))
            };
            no_card(cards)
                .or_else(nowhere)
                .or_else(|| no_square(squares?))
        }
        Action::Put {
            supply:
                Quoted {
                    value: Supply::List(list),
                    span,
                },
            squares,
            ..
        } => no_number(list, span).or_else(|| no_square(squares)),
        Action::Put { squares, .. } | Action::PickSquare(squares) => no_square(squares),
        Action::Flip { cards, .. } => no_card(cards),
        Action::PickNumber(list) => no_number(&list.value, &list.span),
        Action::PickCombination(_) | Action::Pass | Action::Nothing => None,
    };
    let is_false = |condition: &&Quoted<Cond>| truth(&condition.value, setup) == Some(false);
    in_action.or_else(|| {
        Some((
            &rule.conditions.iter().find(is_false)?.span,
            Dead::NeverTrue,
        ))
    })
}

/// `blocker` is an offer that keeps the turn from coming here. Returns one of the choice's that is
/// always legal.
fn note_offers<'a>(
    rules: &'a Rules,
    choice: &Choice,
    blocker: Option<&'a Span>,
    idle: &mut Idle,
) -> Option<&'a Span> {
    match choice {
        Choice::Offer(offer) => {
            let Offer { rule, span, .. } = &rules.offers[*offer];
            let rule = rule.map(|rule| &rules.moves[rule]);
            let warning = blocker.map(|blocker| {
                move || {
                    let name = rule.map_or("pass", |rule| &rule.name).to_owned();
                    let warning = Diagnostic::warning(Dead::NeverReached { name }).at(span);
                    warning
                        .label(blocker, Dead::AlwaysLegal)
                        .hint(Dead::ElseNeedsNone)
                }
            });
            // Without a `turn` line, an offer's place is its whole move.
            idle.note(Way::Impossible, span, warning);
            rule.is_none_or(|rule| is_always_legal(rule, &rules.setup))
                .then_some(span)
        }
        Choice::Longest(choice, _) => note_offers(rules, choice, blocker, idle),
        Choice::Or(options) => options.iter().fold(None, |sure, option| {
            sure.or(note_offers(rules, option, blocker, idle))
        }),
        Choice::Else(options) => options.iter().fold(None, |sure, option| {
            sure.or(note_offers(rules, option, blocker.or(sure), idle))
        }),
    }
}

fn is_always_legal(rule: &MoveRule, setup: &Setup) -> bool {
    let has_a_choice = match &rule.action {
        Action::Pass | Action::Nothing => true,
        Action::PickNumber(Quoted {
            value: List::Const(numbers),
            ..
        }) => numbers.iter().any(|&number| number >= 0),
        _ => false,
    };
    has_a_choice
        && rule
            .conditions
            .iter()
            .all(|condition| truth(&condition.value, setup) == Some(true))
}

/// Moves that the turn does not offer, and rules that need `it` at a point of the turn where there
/// is none.
pub(super) fn out_of_turn(rules: &Rules) -> Vec<Diagnostic> {
    let mut asked = HashSet::new();
    rules.in_play(|node| {
        if let Some(CondKind::Can(Some(rule))) = node.condition() {
            asked.insert(*rule);
        }
        false
    });
    let offered: HashSet<usize> = rules.offers.iter().filter_map(|offer| offer.rule).collect();
    let later = rules.phases[1..]
        .iter()
        .flat_map(|phase| phase.choice.offers());
    let later: HashSet<usize> = later.filter_map(|offer| rules.offers[offer].rule).collect();
    let mut warnings = Vec::new();
    for (index, rule) in rules
        .moves
        .iter()
        .enumerate()
        .filter(|(index, _)| !asked.contains(index))
    {
        let warning = |title, hint| {
            Diagnostic::warning(title)
                .at(rules.move_name(index))
                .hint(hint)
        };
        if !offered.contains(&index) {
            warnings.push(warning(
                Dead::NeverOffered {
                    name: rule.name.clone(),
                },
                Dead::AddToTurn,
            ));
        } else if !later.contains(&index) && rule.legality().into_iter().any(needs_it) {
            warnings.push(warning(
                Dead::ItTooEarly {
                    name: rule.name.clone(),
                },
                Dead::WriteCard,
            ));
        }
    }
    for (effects, hint) in [
        (&*rules.deal, Dead::ItInDeal),
        (&rules.before_turn, Dead::WriteLastCard),
    ] {
        let too_early = Clause::effects(effects)
            .filter_map(|clause| clause.find(&mut |node| matches!(node, Node::Spot(Spot::It))));
        warnings.extend(too_early.map(|span| {
            Diagnostic::warning(Dead::ItBeforeTurn)
                .at(span)
                .hint(hint.clone())
        }));
    }
    warnings
}

/// Whether a part speaks of `it`, other than in looking ahead to the move.
fn needs_it(node: Node<'_>) -> bool {
    match node {
        Node::Spot(Spot::It) => true,
        _ if matches!(node.condition(), Some(CondKind::Afterwards(_))) => false,
        _ => node.children().into_iter().any(needs_it),
    }
}

pub(super) fn revealing(rules: &Rules) -> Vec<Diagnostic> {
    let warning = |(rule, read): (&MoveRule, Span)| {
        Diagnostic::warning(Doubt::Reveals {
            name: rule.name.clone(),
        })
        .at(&read)
        .hint(Doubt::SpeakOfOpen)
    };
    rules.revealing_moves().into_iter().map(warning).collect()
}
