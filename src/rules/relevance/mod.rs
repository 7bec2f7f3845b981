//! What can still affect play at the start of a turn, and so belongs to a position.
//!
//! A thing matters if some way through the turns to come reads it before it is replaced.

mod usage;

use self::usage::{Marks, Survey, Thing, Usage};
use super::Rules;
use super::ir::{Action, Choice};
use super::walk::Node;
use super::writes::Write;

pub(crate) struct Relevance {
    /// The indices of the counters and dice that matter.
    pub counters: Vec<usize>,
    pub piles: Vec<OfPile>,
    pub last_card: bool,
}

/// What matters of a pile.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum OfPile {
    Nothing,
    Cards,
    Order,
}

impl Relevance {
    pub fn of(rules: &Rules) -> Self {
        let survey = Survey::new(rules);
        let needed = needed_at_start(rules, &survey);
        let matters = |thing| needed.has(survey.index(thing));
        let of_pile = |pile| match (matters(Thing::Order(pile)), matters(Thing::Cards(pile))) {
            (true, _) => OfPile::Order,
            (false, true) => OfPile::Cards,
            (false, false) => OfPile::Nothing,
        };
        Self {
            counters: (0..rules.counters().len())
                .filter(|&counter| matters(Thing::Counter(counter)))
                .collect(),
            piles: (0..rules.piles().len()).map(of_pile).collect(),
            last_card: matters(Thing::LastCard),
        }
    }
}

/// Works backwards through the turn, again and again, until nothing more is found to be needed.
fn needed_at_start(rules: &Rules, survey: &Survey<'_>) -> Marks {
    let before_turn = survey.effects(&rules.before_turn);
    let after_turn = survey.effects(&rules.after_turn);
    let endings = survey.reading(rules.endings.iter().flat_map(|ending| ending.parts()));
    let moves: Vec<Usage> = rules.moves.iter().map(|rule| survey.rule(rule)).collect();
    let finishes =
        |effect| Node::Effect(effect).writes_any(|write| matches!(write, Write::EndOfTurn));
    let may_finish: Vec<bool> = rules
        .moves
        .iter()
        .map(|rule| rule.effects.iter().any(finishes))
        .collect();
    let by = survey.reading(
        rules
            .offers
            .iter()
            .flat_map(|offer| &offer.by)
            .map(|by| Node::Set(&by.value)),
    );

    let mut at_start = survey.nothing();
    let mut at_phase = vec![survey.nothing(); rules.phases.len()];
    loop {
        let mut between_turns = at_start.clone();
        between_turns.add(&endings);
        between_turns.spread();
        between_turns.forget(survey.index(Thing::LastCard));
        let at_end = after_turn.before(&between_turns);
        let mut has_grown = false;
        // But for the first, a phase mostly leads to those listed before it.
        for (index, phase) in rules
            .phases
            .iter()
            .enumerate()
            .cycle()
            .skip(1)
            .take(rules.phases.len())
        {
            let at = |phase: Option<usize>| phase.map_or(&at_end, |phase| &at_phase[phase]);
            let mut needed = if always_offers(rules, &phase.choice) {
                survey.nothing()
            } else {
                at(phase.otherwise).clone()
            };
            for offer in phase
                .choice
                .offers()
                .into_iter()
                .map(|offer| &rules.offers[offer])
            {
                if offer.by.is_some() {
                    needed.add(&by);
                }
                let Some(rule) = offer.rule else {
                    needed.add(at(offer.next));
                    continue;
                };
                needed.add(&moves[rule].before(at(offer.next)));
                if may_finish[rule] {
                    needed.add(&moves[rule].before(&at_end));
                }
            }
            has_grown |= at_phase[index].add(&needed);
        }
        has_grown |= at_start.add(&before_turn.before(&at_phase[0]));
        if !has_grown {
            return at_start;
        }
    }
}

/// Whether a choice has a legal move in every position.
fn always_offers(rules: &Rules, choice: &Choice) -> bool {
    choice.offers().into_iter().any(|offer| {
        rules.offers[offer]
            .rule
            .map(|rule| &rules.moves[rule])
            .is_none_or(|rule| {
                rule.conditions.is_empty() && matches!(rule.action, Action::Pass | Action::Nothing)
            })
    })
}
