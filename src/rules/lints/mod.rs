//! Warnings: rules that are well formed but are unlikely to do what their author wants.

mod endings;
mod endless;
mod idle;
mod messages;
mod moves;
mod nothing;
mod numbers;
mod outdated;
mod sides;
mod unused;

use self::idle::Idle;
use self::outdated::Outdatings;
use super::Rules;
use super::blame::{Blame, Cause};
use super::resolved::Resolved;
use crate::diagnostic::Diagnostic;
use crate::limits::MESSAGES;

/// Gathers warnings over a script's variants.
#[derive(Default)]
pub(crate) struct Review {
    warnings: Vec<Diagnostic>,
    idle: Idle,
    outdated: Outdatings,
}

impl Review {
    pub fn add(&mut self, rules: &Rules) {
        let resolved = Resolved::new(&rules.names);
        let blame = Blame {
            names: &rules.names,
            resolved: &resolved,
        };
        self.outdated.note(rules);
        unused::note(rules, &mut self.idle);
        moves::note_impossible(rules, &blame, &mut self.idle);
        endings::note_unreachable(rules, &blame, &mut self.idle);
        let shifted = |warnings: Vec<Diagnostic>, cause| {
            warnings
                .into_iter()
                .take(MESSAGES + 1)
                .map(|warning| blame.shift(warning, cause))
                .collect::<Vec<_>>()
        };
        let found = [
            rules.warnings.clone(),
            shifted(moves::out_of_turn(rules), Cause::Turn),
            shifted(moves::revealing(rules), Cause::Names),
            shifted(numbers::without_a_card(rules), Cause::Names),
            shifted(
                sides::mirrored_and_turned(rules).into_iter().collect(),
                Cause::Names,
            ),
            shifted(
                endless::to_and_fro(rules, &resolved).into_iter().collect(),
                Cause::Endings,
            ),
        ];
        for warning in found.into_iter().flatten() {
            if self.warnings.len() <= MESSAGES
                && !self.warnings.iter().any(|known| known.repeats(&warning))
            {
                self.warnings.push(warning);
            }
        }
    }

    /// The warnings, with the idle rules of the file called `file` and of hook files.
    pub fn finish(self, file: &str, with_idle: bool) -> Vec<Diagnostic> {
        let is_shown = |warning: &Diagnostic| {
            let source = warning.place().map(|span| &span.source.name);
            with_idle && source.is_some_and(|source| source == file || !source.ends_with(".game"))
        };
        self.idle
            .finish()
            .filter(is_shown)
            .take(MESSAGES + 1)
            .chain(self.warnings)
            .chain(self.outdated.finish(file).filter(|_| with_idle))
            .collect()
    }
}
