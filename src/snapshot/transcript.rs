//! What a scenario prints.

use std::cell::RefCell;
use std::collections::HashSet;
use std::sync::Arc;
use std::sync::atomic::Ordering;

use super::{REMARK, facts};
use crate::diagnostic::{Diagnostic, Source};
use crate::render;
use crate::session::{
    Block, Coverage, Draft, SessionLimit, Surroundings, TRANSCRIPT_BYTES, run_scenario,
};
use crate::words::Language;

pub(crate) struct Transcript {
    pub text: String,
    pub failures: Vec<Diagnostic>,
    pub coverage: Coverage,
}

/// Runs a scenario. The result depends only on its text and on the files that it reads; only
/// remarks depend on `language`.
pub(crate) fn transcript(
    scenario: &Arc<Source>,
    surroundings: Surroundings,
    language: Language,
) -> Transcript {
    let text = RefCell::new(format!("{REMARK} {}\n", language.say(Draft::Snapshot)));
    let show = |block| {
        let mut text = text.borrow_mut();
        if text.len() > TRANSCRIPT_BYTES {
            surroundings.stop.store(true, Ordering::Relaxed);
        } else {
            *text += &lines(&block, language);
        }
    };
    let (mut failures, coverage) = run_scenario(scenario, surroundings, &show);
    let text = text.into_inner();
    if text.len() > TRANSCRIPT_BYTES {
        failures.push(Diagnostic::limit(
            SessionLimit::TranscriptBytes,
            TRANSCRIPT_BYTES,
        ));
    }
    Transcript {
        text,
        failures,
        coverage,
    }
}

/// A block's facts and then, as remarks, those lines of its wording that say anything else.
fn lines(block: &Block, language: Language) -> String {
    let facts = facts::of(block)
        .map(|facts| facts + "\n")
        .unwrap_or_default();
    let stated: HashSet<&str> = facts.lines().collect();
    let wording = render::block(block, language, false);
    let remarks = wording.lines().filter(|line| !stated.contains(line));
    let remarks: String = remarks
        .map(|line| format!("{REMARK} {line}").trim_end().to_owned() + "\n")
        .collect();
    without_current_folder(&without_line_numbers(&format!("{facts}{remarks}")))
}

/// `mine.game:14` becomes `mine.game`, so that adding a comment to a script changes no snapshot.
fn without_line_numbers(text: &str) -> String {
    let mut parts = text.split(':');
    let mut kept = parts.next().unwrap_or_default().to_owned();
    for part in parts {
        let rest = part.trim_start_matches(|c: char| c.is_ascii_digit());
        if rest.len() < part.len()
            && [".game", ".rhai"]
                .iter()
                .any(|ending| kept.ends_with(ending))
        {
            kept += rest;
        } else {
            kept.extend([":", part]);
        }
    }
    kept
}

/// A file that shares a built-in's name is cited as `./name.game`. A new built-in must change no
/// snapshot.
fn without_current_folder(text: &str) -> String {
    text.replace("(./", "(").replace(", ./", ", ")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_lines_of_rule_files_are_dropped() {
        assert_eq!(
            without_line_numbers("mcts:9 (a.game:14, b.rhai:2) a.game: 3"),
            "mcts:9 (a.game, b.rhai) a.game: 3"
        );
    }
}
