//! Snapshots of scenarios. They are held to the facts of the game, and never to our wording.

#[cfg(any(feature = "cli", feature = "page"))]
mod difference;
mod facts;
mod first_format;
mod transcript;

use unicode_normalization::UnicodeNormalization;

#[cfg(any(feature = "cli", feature = "page"))]
pub(crate) use self::difference::{Hunk, hunks};
pub(crate) use self::transcript::{Transcript, transcript};

/// It lets insta read a snapshot too.
pub(crate) const HEADER: &str = "---\ndescription: What the scenario of the same name prints. Written by opennum test --update.\n---\n";

/// What begins a line of wording. No fact begins so.
const REMARK: char = '#';

/// Whether a file was written by `opennum test`.
pub(crate) fn is_snapshot(text: &str) -> bool {
    text.lines()
        .take(5)
        .any(|line| line.contains("Written by opennum test"))
}

/// The lines of a snapshot or a transcript that are compared.
pub(crate) fn facts(snapshot: &str) -> Vec<String> {
    let lines = without_header(snapshot)
        .lines()
        .map(str::trim_end)
        .filter(|line| !line.is_empty());
    let lines: Vec<&str> = lines.collect();
    let is_remark = |line: &str| line.trim_start().starts_with(REMARK);
    if lines.first().is_some_and(|line| is_remark(line)) {
        lines
            .into_iter()
            .filter(|line| !is_remark(line))
            .map(str::to_owned)
            .collect()
    } else {
        first_format::facts(&lines)
    }
}

/// Editors change the spaces and line ends, and the marks of the last move only help the eye.
/// A move is the same whether or not its number is kept secret.
pub(crate) fn agree(one: &[String], other: &[String]) -> bool {
    let [one, other] = [one, other].map(words);
    let is_masked = |mask: &Word, number: &Word| {
        mask.in_step && mask.text == "?" && number.text.parse::<u16>().is_ok()
    };
    one.len() == other.len()
        && one
            .iter()
            .zip(&other)
            .all(|(a, b)| a.text.nfc().eq(b.text.nfc()) || is_masked(a, b) || is_masked(b, a))
}

struct Word<'a> {
    text: &'a str,
    in_step: bool,
}

fn words(lines: &[String]) -> Vec<Word<'_>> {
    let mut words = Vec::new();
    for line in lines {
        let in_step = first_format::is_step(line);
        let texts = line
            .split(|c: char| c.is_whitespace() || "[]()".contains(c))
            .filter(|text| !text.is_empty());
        words.extend(texts.map(|text| Word { text, in_step }));
    }
    words
}

/// Whether a snapshot has the transcript's very words, remarks included.
pub(crate) fn is_current(snapshot: &str, transcript: &str) -> bool {
    without_header(snapshot)
        .split_whitespace()
        .eq(transcript.split_whitespace())
}

fn without_header(snapshot: &str) -> &str {
    let mut lines = snapshot.trim_start().split_inclusive('\n');
    let is_rule = |line: &str| line.trim() == "---";
    if !lines.next().is_some_and(is_rule) || !lines.any(is_rule) {
        return snapshot;
    }
    &snapshot[snapshot.len() - lines.map(str::len).sum::<usize>()..]
}
