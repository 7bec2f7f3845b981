//! The Rhai sandbox, and the only user of `rhai`.
//!
//! A hook is a pure function: the same arguments give the same answer for the same fuel, on any
//! thread.

mod cache;
mod check;
mod equipment;
mod failure;
mod faults;
mod helpers;
mod limits;
mod load;
mod messages;
mod meter;
mod outline;
mod sandbox;
mod syntax_error;
#[cfg(test)]
mod tests;
mod tree;
mod views;
mod worker;

use std::sync::Arc;

use unicode_normalization::UnicodeNormalization;

pub(crate) use views::{Argument, CardView, GameView, MoveView};

use crate::diagnostic::{Diagnostic, Error, Span};

/// The parts of an answer that gives a reason.
const ANSWER_KEYS: [&str; 2] = ["points", "reason"];

/// The hooks of one game. Each thread that calls them keeps its own engine, syntax trees and cache
/// of answers.
#[derive(Clone, Debug, Default)]
pub(crate) struct Hooks {
    program: Arc<Program>,
}

/// Checked hooks as text, since Rhai's syntax trees cannot cross threads.
#[derive(Debug, Default)]
struct Program {
    signatures: Vec<Signature>,
    /// The whole text of each hook.
    definitions: Vec<Span>,
    /// The fuel that one step of Rhai costs.
    step_cost: u64,
    /// Whether Rhai is given the names in Unicode's normal form.
    is_normalised: bool,
}

impl Program {
    fn index_of(&self, name: &str) -> Option<usize> {
        self.signatures
            .iter()
            .position(|signature| signature.name == name)
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Signature {
    pub name: String,
    pub parameters: Vec<String>,
    /// The name in `fn name(`.
    pub span: Span,
    /// Whether a hook other than this one calls it.
    pub called_by_hook: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Answer {
    pub value: Value,
    /// One line, safe to print.
    pub reason: Option<String>,
    /// What the call costs, even if a cache answered it. A unit is about one step of Rhai.
    pub fuel: u64,
    pub look: Look,
}

/// How much of its cards a hook had in hand. Its answer holds for any that are alike in that.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Look {
    #[default]
    Places,
    Digits,
    /// Their numbers or owners too.
    WholeCards,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Value {
    Number(i64),
    Truth(bool),
}

impl Hooks {
    /// Each span is Rhai text: the inside of a `rhai { }` block, or a whole hook file.
    pub fn compile(blocks: &[Span]) -> Result<Self, Error> {
        if blocks.is_empty() {
            return Ok(Self::default());
        }
        let (program, functions) = sandbox::on_large_stack(|| load::load(blocks))?;
        let program = Arc::new(program);
        worker::adopt(&program, functions);
        Ok(Self { program })
    }

    pub fn signatures(&self) -> &[Signature] {
        &self.program.signatures
    }

    /// The hook with a name as a script's tree holds it: in Unicode's normal form, or else as
    /// written.
    pub fn find(&self, name: &str) -> Option<usize> {
        let in_normal_form = || {
            self.signatures()
                .iter()
                .position(|hook| hook.name.nfc().eq(name.chars()))
        };
        self.program.index_of(name).or_else(in_normal_form)
    }

    /// Whether a fault points into one of these hooks.
    #[cfg(any(test, fuzzing))]
    pub fn are_blamed_by(&self, fault: &Diagnostic) -> bool {
        let holds = |hook: &Span, place: &Span| {
            hook.source == place.source && hook.range.contains(&place.range.start)
        };
        fault.labels.iter().any(|(place, _)| {
            self.program
                .definitions
                .iter()
                .any(|hook| holds(hook, place))
        })
    }

    /// `hook` indexes [`Self::signatures`]. An error points into the script.
    pub fn call(&self, hook: usize, arguments: &[Argument]) -> Result<Answer, Diagnostic> {
        worker::call(&self.program, hook, arguments)
    }
}
