//! What all the scenarios of a run reached between them.

use std::collections::BTreeMap;
use std::fs;
use std::path::PathBuf;

use super::{Found, shown};
use crate::cli::game_args::AccessArgs;
use crate::cli::messages::Testing;
use crate::cli::output;
use crate::session::{Coverage, ScriptCoverage, is_built_in};

/// By the script's real path, since scenarios in different folders name it differently.
#[derive(Default)]
pub(super) struct Survey(BTreeMap<PathBuf, (String, ScriptCoverage)>);

impl Survey {
    pub fn add(&mut self, scenario: &Found, coverage: Coverage, access: &AccessArgs) {
        for (script, reached) in coverage.0 {
            self.entry(scenario, &script, access).merge(reached);
        }
    }

    /// Counts a script in even if no scenario names it.
    pub fn add_script(&mut self, script: &Found, access: &AccessArgs) {
        self.entry(
            script,
            &script
                .path
                .file_name()
                .unwrap_or_default()
                .to_string_lossy(),
            access,
        );
    }

    fn entry(&mut self, beside: &Found, script: &str, access: &AccessArgs) -> &mut ScriptCoverage {
        let path = match is_built_in(script) {
            true => PathBuf::from(script),
            false => beside.folder().join(script).components().collect(),
        };
        let entry = self
            .0
            .entry(fs::canonicalize(&path).unwrap_or_else(|_| path.clone()))
            .or_insert_with(|| {
                let mut coverage = ScriptCoverage::default();
                beside
                    .disk(access)
                    .iter()
                    .for_each(|disk| coverage.survey(script, disk));
                (shown(&path), coverage)
            });
        &mut entry.1
    }

    pub fn report(&self) {
        output::tell(Testing::Coverage);
        // A file with no rules of its own to reach is a library.
        for (name, coverage) in self.0.values().filter(|(_, coverage)| coverage.total() > 0) {
            let unreached = coverage.unreached();
            let total = coverage.total();
            let reached = Testing::Reached {
                script: name.clone(),
                reached: total - unreached.len(),
                total,
            };
            output::say(&format!("  {}", output::words(reached)));
            unreached.into_iter().for_each(|rule| {
                output::say(&format!(
                    "    {}",
                    output::words(Testing::Unreached { rule })
                ))
            });
        }
    }
}
