//! Where two snapshots differ.

use serde::Serialize;
use similar::algorithms::{Capture, Compact, Replace, myers};
use similar::{ChangeTag, DiffOp, DiffTag, group_diff_ops};

/// Some changed lines, with two unchanged ones on either side.
#[derive(Serialize)]
pub(crate) struct Hunk {
    /// The last command before them. A board may have pushed it out of the context.
    pub command: Option<String>,
    /// Each after its sign: `-`, `+` or a space.
    pub lines: Vec<(char, String)>,
}

pub(crate) fn hunks(old: &[String], new: &[String]) -> Vec<Hunk> {
    let [old, new] = [old, new].map(|lines| lines.iter().map(String::as_str).collect::<Vec<_>>());
    #[cfg(feature = "cli")]
    #[allow(clippy::disallowed_methods, clippy::disallowed_types)]
    let deadline = Some(std::time::Instant::now() + std::time::Duration::from_secs(1));
    #[cfg(not(feature = "cli"))]
    let deadline = None;
    // `TextDiff` would have every algorithm compiled, which is a tenth of the first build.
    let mut diff = Compact::new(Replace::new(Capture::new()), &old, &new);
    let Ok(()) =
        myers::diff_deadline_raw(&mut diff, &old, 0..old.len(), &new, 0..new.len(), deadline);
    let hunk = |group: Vec<DiffOp>| {
        let first_change = group.iter().find(|op| op.tag() != DiffTag::Equal);
        let before = &new[..first_change.map_or(0, |op| op.new_range().start)];
        let command = before.iter().rev().find_map(|line| line.strip_prefix("> "));
        let lines = group
            .iter()
            .flat_map(|op| op.iter_changes(&old, &new))
            .map(|change| {
                let sign = match change.tag() {
                    ChangeTag::Delete => '-',
                    ChangeTag::Insert => '+',
                    ChangeTag::Equal => ' ',
                };
                (sign, change.value().to_owned())
            });
        Hunk {
            command: command.map(str::to_owned),
            lines: lines.collect(),
        }
    };
    let ops = diff.into_inner().into_inner().into_ops();
    group_diff_ops(ops, 2).into_iter().map(hunk).collect()
}
