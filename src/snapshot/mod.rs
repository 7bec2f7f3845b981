//! Snapshots of scenarios. They are held to the facts of the game, and never to our wording.

mod facts;
mod first_format;
mod transcript;

pub(crate) use self::transcript::{Transcript, transcript};

/// It lets insta read a snapshot too.
pub(crate) const HEADER: &str =
    "---\ndescription: What the scenario of the same name prints. Written by opennum test --update.\n---\n";

/// What begins a line of wording. No fact begins so.
const REMARK: char = '#';

/// Whether a file was written by `opennum test`.
pub(crate) fn is_snapshot(text: &str) -> bool {
    text.lines().take(5).any(|line| line.contains("Written by opennum test"))
}

/// The lines of a snapshot or a transcript that are compared.
pub(crate) fn facts(snapshot: &str) -> Vec<String> {
    let lines = without_header(snapshot).lines().map(str::trim_end).filter(|line| !line.is_empty());
    let lines: Vec<&str> = lines.collect();
    let is_remark = |line: &str| line.trim_start().starts_with(REMARK);
    if lines.first().is_some_and(|line| is_remark(line)) {
        lines.into_iter().filter(|line| !is_remark(line)).map(str::to_owned).collect()
    } else {
        first_format::facts(&lines)
    }
}

/// Editors change the spaces and line ends, and the marks of the last move only help the eye.
pub(crate) fn agree(one: &[String], other: &[String]) -> bool {
    fn words(lines: &[String]) -> impl Iterator<Item = &str> {
        let is_gap = |c: char| c.is_whitespace() || "[]()".contains(c);
        lines.iter().flat_map(move |line| line.split(is_gap)).filter(|word| !word.is_empty())
    }
    words(one).eq(words(other))
}

/// Whether a snapshot has the transcript's very words, remarks included.
pub(crate) fn is_current(snapshot: &str, transcript: &str) -> bool {
    without_header(snapshot).split_whitespace().eq(transcript.split_whitespace())
}

fn without_header(snapshot: &str) -> &str {
    let mut lines = snapshot.trim_start().split_inclusive('\n');
    let is_rule = |line: &str| line.trim() == "---";
    if !lines.next().is_some_and(is_rule) || !lines.any(is_rule) {
        return snapshot;
    }
    &snapshot[snapshot.len() - lines.map(str::len).sum::<usize>()..]
}
