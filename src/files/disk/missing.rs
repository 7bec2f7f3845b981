//! What to say when a game or a rule file is not there.

use std::fs;
use std::path::Path;

use unicode_normalization::UnicodeNormalization;

use super::faults::{DiskFault, DiskHint};
use super::paths;
use crate::diagnostic::{Diagnostic, General, closest};
use crate::files::built_in;

/// Files of a folder that are looked at for a "did you mean".
const NEIGHBOURS: usize = 2_000;

/// The hint is in the terms of `reference`, so that it can be typed in its place.
pub(super) fn missing(name: &str, reference: &str, real: &Path) -> Diagnostic {
    let (folder, file) = reference.split_at(reference.rfind(['/', '\\']).map_or(0, |at| at + 1));
    let file = &file.nfc().collect::<String>();
    let is_bare = Path::new(file).extension().is_none();
    let refusal = Diagnostic::error(match is_bare {
        true => DiskFault::NoGame {
            reference: reference.into(),
        },
        false => DiskFault::NoFile { file: name.into() },
    });
    let neighbours = real.parent().map(rule_files_in).unwrap_or_default();
    let neighbours = || neighbours.iter().map(String::as_str);
    let stem = file.strip_suffix(".game").unwrap_or(file);
    let with_ending = |ending| neighbours().find(|near| near.strip_suffix(ending) == Some(file));
    let near_file =
        || closest(file, neighbours()).or_else(|| closest(&format!("{file}.game"), neighbours()));

    if let Some(near) = with_ending(".game").or_else(|| with_ending(".rhai")) {
        refusal.hint(DiskHint::AddEnding {
            reference: format!("{folder}{near}"),
        })
    } else if with_ending(".txt").is_some() {
        refusal.hint(DiskHint::DropTxt { file: name.into() })
    } else if stem != file && built_in::names().any(|known| known == stem) {
        refusal.hint(DiskHint::DropEnding { name: stem.into() })
    } else if let Some(near) = closest(stem, built_in::names()).filter(|_| is_bare) {
        refusal.hint(General::DidYouMean { name: near.into() })
    } else if let Some(near) = near_file() {
        refusal.hint(General::DidYouMean {
            name: format!("{folder}{near}"),
        })
    } else if is_bare {
        refusal.hint(DiskHint::SeeList)
    } else {
        refusal
    }
}

/// The names of rule files, also of those that an editor saved with `.txt` added.
fn rule_files_in(folder: &Path) -> Vec<String> {
    let entries = fs::read_dir(folder)
        .into_iter()
        .flatten()
        .flatten()
        .take(NEIGHBOURS);
    entries
        .filter_map(|entry| Some(entry.file_name().to_str()?.nfc().collect::<String>()))
        .filter(|name| paths::is_rule_file(Path::new(name.strip_suffix(".txt").unwrap_or(name))))
        .collect()
}
