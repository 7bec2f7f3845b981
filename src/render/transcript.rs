//! What a scenario prints.

use std::cell::RefCell;
use std::sync::Arc;
use std::sync::atomic::Ordering;

use crate::diagnostic::{Diagnostic, Source};
use crate::session::{Coverage, Surroundings, TRANSCRIPT_BYTES, run_scenario};

pub(crate) struct Transcript {
    pub text: String,
    pub failures: Vec<Diagnostic>,
    pub coverage: Coverage,
}

/// Runs a scenario. The result depends only on its text and on the files that it reads.
pub(crate) fn transcript(scenario: &Arc<Source>, surroundings: Surroundings) -> Transcript {
    let text = RefCell::new(String::new());
    let show = |block| {
        let mut text = text.borrow_mut();
        if text.len() > TRANSCRIPT_BYTES {
            surroundings.stop.store(true, Ordering::Relaxed);
        } else {
            *text += &without_current_folder(&without_line_numbers(&super::block(&block, false)));
            text.push('\n');
        }
    };
    let (mut failures, coverage) = run_scenario(scenario, surroundings, &show);
    let text = text.into_inner();
    if text.len() > TRANSCRIPT_BYTES {
        failures.push(Diagnostic::limit("bytes in a transcript", TRANSCRIPT_BYTES));
    }
    Transcript { text: text.trim_start_matches('\n').to_owned(), failures, coverage }
}

/// `mine.game:14` becomes `mine.game`, so that adding a comment to a script changes no snapshot.
fn without_line_numbers(text: &str) -> String {
    let mut parts = text.split(':');
    let mut kept = parts.next().unwrap_or_default().to_owned();
    for part in parts {
        let rest = part.trim_start_matches(|c: char| c.is_ascii_digit());
        if rest.len() < part.len() && [".game", ".rhai"].iter().any(|ending| kept.ends_with(ending)) {
            kept += rest;
        } else {
            kept.extend([":", part]);
        }
    }
    kept
}

/// A file that shares a built-in's name is cited as `./name.game`. A new built-in must change no snapshot.
fn without_current_folder(text: &str) -> String {
    text.replace("(./", "(").replace(", ./", ", ")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_lines_of_rule_files_are_dropped() {
        assert_eq!(without_line_numbers("mcts:9 (a.game:14, b.rhai:2) a.game: 3"), "mcts:9 (a.game, b.rhai) a.game: 3");
    }
}
