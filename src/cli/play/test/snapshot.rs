//! The file that holds a scenario's approved transcript.

use std::path::Path;

use anstyle::Style;

use super::{BAD, GOOD, shown};
use crate::cli::messages::Testing;
use crate::cli::output;
use crate::diagnostic::{Diagnostic, Error, Result, printable};
use crate::files::{decode, read_text, write_atomically};
use crate::snapshot::{HEADER, Hunk, agree, facts, hunks, is_current};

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
    let mut lines = vec![
        format!("{BAD}- {name}{BAD:#}"),
        format!("{GOOD}+ {}{GOOD:#}", output::words(Testing::Now)),
    ];
    for Hunk {
        command,
        lines: changes,
    } in hunks(old, new)
    {
        let bold = Style::new().bold();
        let after = output::words(Testing::After { command });
        lines.push(format!("{bold}@ {after}{bold:#}"));
        for (sign, text) in changes {
            let style = match sign {
                '-' => BAD,
                '+' => GOOD,
                _ => Style::new(),
            };
            let line = format!("{sign} {}", printable(&text));
            lines.push(format!("{style}{}{style:#}", line.trim_end()));
        }
    }
    lines.push(output::words(Testing::UpdateAccepts) + "\n");
    lines.join("\n")
}
