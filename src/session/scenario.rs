//! Runs a file of commands with nothing that could differ between machines.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use super::commands::command_named;
use super::messages::{Advice, Refusal};
use super::names::CommandName;
use super::typed::first_word;
use super::{Block, Change, Coverage, Document, Host, Joiner, Kept, Mode, Save, Session, Table};
use crate::diagnostic::{Diagnostic, Error, Result, Source, Span};
use crate::files::Files;
use crate::words::Language;

/// The seed of every deal for which a scenario gives none.
const SEED: u64 = 1;

/// All that a scenario can reach.
#[derive(Clone, Copy)]
pub(crate) struct Surroundings<'a> {
    pub scripts: &'a dyn Files,
    pub read_save: &'a dyn Fn(&str) -> Result<Save>,
    /// Raised to end the scenario early.
    pub stop: &'a AtomicBool,
}

/// Returns the failures and what was reached. A failed `expect` lets the scenario go on; any other
/// failure ends it.
pub(crate) fn run_scenario(
    source: &Arc<Source>,
    surroundings: Surroundings,
    show: &dyn Fn(Block),
) -> (Vec<Diagnostic>, Coverage) {
    let mut session = Session::new(Sealed { surroundings, show }, Mode::Scenario);
    let mut failures = Vec::new();
    let mut joiner = Joiner::default();
    let mut offset = 0;
    let mut span = Span::new(source, 0..0);
    for line in source.text.split('\n') {
        if !joiner.is_waiting() {
            let start = offset + line.len() - line.trim_start().len();
            span.range = start..start + line.trim().len();
        }
        offset += line.len() + 1;
        let (outcome, goes_on) = match joiner.push(line) {
            Ok(Some(entry)) if !entry.is_empty() => {
                show(Block::Command(entry.clone()));
                let is_claim = command_named(first_word(&entry).0)
                    .is_some_and(|it| it.name == CommandName::Expect);
                (session.run(&entry), is_claim)
            }
            other => (other.map(drop), false),
        };
        if let Err(error) = outcome {
            failures.extend(blamed(error, &span));
            if !goes_on || failures.len() >= FAILURES {
                return (failures, session.coverage);
            }
        }
        if session.is_finished() || surroundings.stop.load(Ordering::Relaxed) {
            return (failures, session.coverage);
        }
    }
    if let Err(error) = joiner.finish() {
        failures.extend(blamed(error, &span));
    } else if session.table.is_none() && failures.is_empty() {
        let idle = Diagnostic::error(Refusal::TestsNothing {
            scenario: source.name.clone(),
        });
        failures.push(idle.hint(Advice::BeginWithNew));
    }
    (failures, session.coverage)
}

/// After this many failed expectations, more would only repeat the cause.
const FAILURES: usize = 20;

/// Points each message at the scenario's line, after any place that it already names.
fn blamed(error: Error, line: &Span) -> impl Iterator<Item = Diagnostic> {
    error
        .diagnostics
        .into_iter()
        .enumerate()
        .map(|(index, it)| if index == 0 { it.at(line) } else { it })
}

struct Sealed<'a> {
    surroundings: Surroundings<'a>,
    show: &'a dyn Fn(Block),
}

fn writes_nothing() -> Error {
    Error::new(Refusal::ScenarioWrites)
}

impl Host for Sealed<'_> {
    fn show(&self, block: Block) {
        (self.show)(block);
    }

    fn language(&self) -> Language {
        Language::ENGLISH
    }

    fn scripts(&self) -> &dyn Files {
        self.surroundings.scripts
    }

    fn fresh_seed(&self) -> u64 {
        SEED
    }

    fn stop(&self) -> &AtomicBool {
        self.surroundings.stop
    }

    fn read_save(&self, path: &str) -> Result<Save> {
        (self.surroundings.read_save)(path)
    }

    fn write(&self, _: &str, _: Document) -> Result<()> {
        Err(writes_nothing())
    }

    fn path_from(&self, _: &str, _: &str) -> Result<String> {
        Err(writes_nothing())
    }

    fn keep(&self, _: &Table, _: Change) {}

    fn kept(&self) -> Result<Vec<Kept>> {
        Err(Error::new(Refusal::ScenarioResumes))
    }

    fn take_over(&self, _: &Kept) {}
}
