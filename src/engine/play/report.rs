//! Gathers the events of one move, within bounds.

use std::collections::BTreeSet;

use super::events::Event;
use crate::engine::State;
use crate::engine::eval::{Chosen, Sighting, Trace};
use crate::engine::explain::Reading;
use crate::limits::{CAUSES, EVENT_DETAILS, EVENTS};
use crate::model::{Combination, Seat, Square, Squares};
use crate::rules::Rules;

/// What happened in a move.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Report {
    pub events: Vec<Event>,
    /// The combinations that the move formed or acted on.
    pub combinations: Vec<Vec<Square>>,
    /// The squares that changed.
    pub touched: Squares,
    /// The patterns that matched and the hooks that were called, in deciding legality too.
    /// They can depend on secrets, so they are for coverage and not for players.
    pub patterns: BTreeSet<usize>,
    pub hooks: BTreeSet<usize>,
    /// The other seats still do not know the number that the move's text names.
    pub hides_number: bool,
    /// The move was chosen in secret. The others learn of it only from the events that reveal it.
    pub is_sealed: bool,
}

/// What led to an event.
#[derive(Default)]
pub(super) struct Causes {
    pub combinations: Vec<Reading>,
    pub reasons: Vec<String>,
}

/// How much the other seats know of the number that a move names.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Disclosure {
    #[default]
    NeverSecret,
    Secret,
    Shown,
}

#[derive(Default)]
pub(in crate::engine) struct Narrator {
    pub(super) report: Report,
    told: Vec<Combination>,
    /// The combinations that made the move legal. They are told last if no effect has told them.
    pub(super) required: Vec<Sighting>,
    details: usize,
    left_out: usize,
    /// Whom the last `again` named, and how many events came before it.
    pub(super) again: Option<(Seat, usize)>,
    /// The ways in which the rules speak of the number that the move names.
    pub(super) chosen: Vec<Chosen>,
    pub(super) disclosure: Disclosure,
    /// A secret number is bound, so that any cause may depend on it.
    pub(super) holds_secret: bool,
}

impl Narrator {
    pub(super) fn is_full(&self) -> bool {
        self.report.events.len() >= EVENTS || self.details >= EVENT_DETAILS
    }

    /// Whether an event of so many cards is still told. If not, it is counted.
    pub(super) fn admits(&mut self, cards: usize) -> bool {
        let is_full = self.is_full();
        self.left_out += usize::from(is_full);
        self.details += if is_full { 0 } else { cards };
        !is_full
    }

    pub(super) fn insert(&mut self, at: usize, event: Event) {
        self.report.events.insert(at, event);
        if let Some((_, later)) = self.again.as_mut().filter(|(_, later)| *later >= at) {
            *later += 1;
        }
    }

    /// Takes the hooks' reasons from a trace, and the combinations that lie on any of `near`.
    pub(super) fn causes(&mut self, rules: &Rules, trace: &mut Trace, near: Squares) -> Causes {
        let sightings = trace
            .combinations
            .extract_if(.., |each| each.combination.squares().meets(near));
        let combinations = self.introduce(rules, sightings.collect());
        let reasons = std::mem::take(&mut trace.reasons);
        self.details += reasons
            .iter()
            .map(|reason| reason.chars().count().div_ceil(10))
            .sum::<usize>();
        self.left_out += std::mem::take(&mut trace.reasons_left_out);
        Causes {
            combinations,
            reasons,
        }
    }

    /// The readings of those combinations that have not been told yet.
    fn introduce(&mut self, rules: &Rules, sightings: Vec<Sighting>) -> Vec<Reading> {
        let mut readings = Vec::new();
        for sighting in sightings {
            if self.told.contains(&sighting.combination) {
                continue;
            }
            if readings.len() == CAUSES {
                self.left_out += 1;
                continue;
            }
            readings.push(Reading::of(rules, &sighting));
            self.details += sighting.faces.len();
            self.report.combinations.push(
                sighting
                    .combination
                    .members
                    .iter()
                    .map(|member| member.square)
                    .collect(),
            );
            self.told.push(sighting.combination);
        }
        readings
    }

    pub fn finish(mut self, rules: &Rules, before: &State, after: &State) -> Report {
        self.tell_who_plays_next(before, after);
        let required = std::mem::take(&mut self.required);
        let combinations = self.introduce(rules, required);
        let mut report = self.report;
        if !combinations.is_empty() {
            report
                .events
                .insert(report.events.len().min(1), Event::Formed { combinations });
        }
        report.hides_number = self.disclosure == Disclosure::Secret;
        if let (true, Some(Event::Played { number, .. })) =
            (report.hides_number, report.events.first_mut())
        {
            *number = None;
        }
        report
            .events
            .extend((self.left_out > 0).then_some(Event::More {
                count: self.left_out,
            }));
        report
    }

    /// Only a turn's last `again` counts, and only if the game goes on. So it is told once it has
    /// had effect.
    fn tell_who_plays_next(&mut self, before: &State, after: &State) {
        let seat = after.to_move();
        let from_earlier_step = before
            .flow
            .again
            .map(|seat| (seat, self.report.events.len().min(1)));
        let Some((named, at)) = self.again.or(from_earlier_step) else {
            return;
        };
        if named == seat && !after.in_mid_turn() && !after.is_over() {
            self.report.events.insert(
                at,
                Event::PlaysNext {
                    seat,
                    again: seat == before.to_move(),
                },
            );
        }
    }
}
