//! Where two snapshots differ.

use serde::Serialize;
use similar::{ChangeTag, DiffOp, DiffTag, TextDiff};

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
    #[cfg_attr(not(feature = "cli"), allow(unused_mut))]
    let mut method = TextDiff::configure();
    #[cfg(feature = "cli")]
    method.timeout(std::time::Duration::from_secs(1));
    let diff = method.diff_slices(&old, &new);
    let hunk = |group: Vec<DiffOp>| {
        let first_change = group.iter().find(|op| op.tag() != DiffTag::Equal);
        let before = &new[..first_change.map_or(0, |op| op.new_range().start)];
        let command = before.iter().rev().find_map(|line| line.strip_prefix("> "));
        let lines = group
            .iter()
            .flat_map(|op| diff.iter_changes(op))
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
    diff.grouped_ops(2).into_iter().map(hunk).collect()
}
