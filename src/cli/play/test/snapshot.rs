//! The file that holds a scenario's approved transcript.

use std::path::Path;
use std::time::Duration;

use anstyle::Style;
use similar::{ChangeTag, TextDiff};

use super::{BAD, GOOD, shown};
use crate::cli::messages::Testing;
use crate::cli::output;
use crate::diagnostic::{Diagnostic, Error, Result, printable};
use crate::files::{decode, read_text, write_atomically};
use crate::snapshot::{HEADER, agree, facts, is_current};

pub(super) enum Outcome {
    Same,
    Written,
    Differs(String),
}

pub(super) fn compare(path: &Path, transcript: &str, update: bool) -> Result<Outcome> {
    if path.is_symlink() {
        return Err(Error::new(Testing::Link {
            snapshot: shown(path),
        }));
    }
    let new = decode(transcript.as_bytes(), &shown(path))?;
    match path.exists().then(|| read_text(path)) {
        Some(Ok(old)) if is_current(&old, &new) => Ok(Outcome::Same),
        _ if update => write_atomically(path, format!("{HEADER}{transcript}").as_bytes())
            .map(|()| Outcome::Written),
        Some(old) => {
            let [old, new] = [&old?, &new].map(|text| facts(text));
            Ok(if agree(&old, &new) {
                Outcome::Same
            } else {
                Outcome::Differs(diff(&old, &new, &shown(path)))
            })
        }
        None => Err(Diagnostic::error(Testing::Missing {
            snapshot: shown(path),
        })
        .hint(Testing::UpdateWrites)
        .into()),
    }
}

fn diff(old: &[String], new: &[String], name: &str) -> String {
    let [old, new] = [old, new].map(|lines| lines.iter().map(String::as_str).collect::<Vec<_>>());
    let diff = TextDiff::configure()
        .timeout(Duration::from_secs(1))
        .diff_slices(&old, &new);
    let mut lines = vec![
        format!("{BAD}- {name}{BAD:#}"),
        format!("{GOOD}+ {}{GOOD:#}", output::words(Testing::Now)),
    ];
    for group in diff.grouped_ops(2) {
        // The command is the place to look at, and a board may have pushed it out of the context.
        let first_change = group
            .iter()
            .find(|op| op.tag() != similar::DiffTag::Equal)
            .map_or(0, |op| op.new_range().start);
        let command = new[..first_change]
            .iter()
            .rev()
            .find_map(|line| line.strip_prefix("> "));
        let bold = Style::new().bold();
        lines.push(format!(
            "{bold}@ {}{bold:#}",
            output::words(Testing::After {
                command: command.map(str::to_owned)
            })
        ));
        for change in group.iter().flat_map(|op| diff.iter_changes(op)) {
            let (sign, style) = match change.tag() {
                ChangeTag::Delete => ('-', BAD),
                ChangeTag::Insert => ('+', GOOD),
                ChangeTag::Equal => (' ', Style::new()),
            };
            lines.push(format!(
                "{style}{}{style:#}",
                format!("{sign} {}", printable(change.value())).trim_end()
            ));
        }
    }
    lines.push(output::words(Testing::UpdateAccepts) + "\n");
    lines.join("\n")
}
