//! Runs a scenario, and holds it to its snapshot as `opennum test` does.

use std::path::Path;
use std::sync::atomic::AtomicBool;

use serde::Serialize;

use super::host::{Desk, Written};
use crate::diagnostic::{Error, Result, Source};
use crate::files::decode;
use crate::session::Surroundings;
use crate::snapshot::{HEADER, Hunk, agree, facts, hunks, transcript};

#[derive(Serialize)]
#[serde(tag = "result", rename_all = "camelCase")]
pub(super) enum Tested {
    Passed,
    /// A command or a claim failed.
    Failed {
        text: String,
    },
    /// It has no snapshot yet. Storing `snapshot` accepts it, here and below.
    New {
        snapshot: Written,
    },
    Differs {
        snapshot: Written,
        hunks: Vec<Hunk>,
    },
}

pub(super) fn run(name: &str, desk: &Desk) -> Result<Tested> {
    let language = desk.language.get();
    let shelf = desk.shelf.borrow();
    let source = Source::new(name, shelf.read(name)?);
    let folder = Path::new(name).parent().unwrap_or(Path::new(""));
    let surroundings = Surroundings {
        scripts: &shelf.beside(&source),
        read_save: &|save| desk.save_called(&folder.join(save).to_string_lossy()),
        stop: &AtomicBool::new(false),
    };
    let found = transcript(&source, surroundings, language);
    if !found.failures.is_empty() {
        let diagnostics = found.failures;
        let text = language.error(&Error { diagnostics }, false);
        return Ok(Tested::Failed { text });
    }
    let snapshot = Written {
        name: Path::new(name)
            .with_extension("snap")
            .to_string_lossy()
            .into(),
        text: format!("{HEADER}{}", found.text),
    };
    let Some(old) = shelf.get(&snapshot.name).map(facts) else {
        return Ok(Tested::New { snapshot });
    };
    let new = facts(&decode(found.text.as_bytes(), name)?);
    Ok(match agree(&old, &new) {
        true => Tested::Passed,
        false => Tested::Differs {
            hunks: hunks(&old, &new),
            snapshot,
        },
    })
}
