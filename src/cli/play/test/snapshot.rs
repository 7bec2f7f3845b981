//! The file that holds a scenario's approved transcript. Its header lets insta read it too.

use std::path::Path;
use std::time::Duration;

use anstyle::Style;
use similar::{ChangeTag, TextDiff};

use super::{BAD, GOOD, shown};
use crate::diagnostic::{Diagnostic, Error, Result, printable};
use crate::files::{decode, read_text, write_atomically};

const HEADER: &str =
    "---\ndescription: What the scenario of the same name prints. Written by opennum test --update.\n---\n";

pub(super) enum Outcome {
    Same,
    Written,
    Differs(String),
}

pub(super) fn compare(path: &Path, transcript: &str, update: bool) -> Result<Outcome> {
    if path.is_symlink() {
        return Err(Error::new(format!("the snapshot `{}` is a symbolic link", shown(path))));
    }
    let (old, new) = (path.exists().then(|| read_text(path)), decode(transcript.as_bytes(), "the transcript")?);
    match old {
        Some(Ok(old)) if words(without_header(&old)).eq(words(&new)) => Ok(Outcome::Same),
        _ if update => write_atomically(path, format!("{HEADER}{transcript}").as_bytes()).map(|()| Outcome::Written),
        Some(old) => Ok(Outcome::Differs(diff(without_header(&old?), &new, &shown(path)))),
        None => {
            let hint = "`opennum test --update` writes it; read it before you rely on it";
            Err(Diagnostic::error(format!("the snapshot `{}` is missing", shown(path))).hint(hint).into())
        }
    }
}

fn without_header(snapshot: &str) -> &str {
    let mut lines = snapshot.trim_start().split_inclusive('\n');
    let is_rule = |line: &str| line.trim() == "---";
    if !lines.next().is_some_and(is_rule) || !lines.any(is_rule) {
        return snapshot;
    }
    &snapshot[snapshot.len() - lines.map(str::len).sum::<usize>()..]
}

/// The words of each line that has any. Editors change the spaces between them.
fn words(text: &str) -> impl Iterator<Item = Vec<&str>> {
    text.lines().map(|line| line.split_whitespace().collect::<Vec<_>>()).filter(|words| !words.is_empty())
}

fn diff(old: &str, new: &str, name: &str) -> String {
    let [old, new] = [old, new].map(|text| text.trim().lines().map(str::trim_end).collect::<Vec<_>>());
    let diff = TextDiff::configure().timeout(Duration::from_secs(1)).diff_slices(&old, &new);
    let mut lines = vec![format!("{BAD}- {name}{BAD:#}"), format!("{GOOD}+ what it prints now{GOOD:#}")];
    for group in diff.grouped_ops(2) {
        // The command is the place to look at, and a board may have pushed it out of the context.
        let first_change =
            group.iter().find(|op| op.tag() != similar::DiffTag::Equal).map_or(0, |op| op.new_range().start);
        let command = new[..first_change].iter().rev().find_map(|line| line.strip_prefix("> "));
        let bold = Style::new().bold();
        lines.push(format!("{bold}@ after `{}`{bold:#}", printable(command.unwrap_or("the start"))));
        for change in group.iter().flat_map(|op| diff.iter_changes(op)) {
            let (sign, style) = match change.tag() {
                ChangeTag::Delete => ('-', BAD),
                ChangeTag::Insert => ('+', GOOD),
                ChangeTag::Equal => (' ', Style::new()),
            };
            lines.push(format!("{style}{}{style:#}", format!("{sign} {}", printable(change.value())).trim_end()));
        }
    }
    lines.push("If the change is meant, `opennum test --update` accepts it.\n".to_owned());
    lines.join("\n")
}
