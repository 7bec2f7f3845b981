//! `opennum test`.

mod coverage;
mod snapshot;

use std::collections::HashSet;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::Duration;

use anstyle::{AnsiColor, Style};

use crate::cli::game_args::AccessArgs;
use crate::cli::messages::{Storage, Testing};
use crate::cli::output;
use crate::cli::output::words;
use crate::cli::usage::Help;
use crate::diagnostic::{Diagnostic, Error, Result, Source, printable};
use crate::files::{Disk, read_text_within};
use crate::session::{Save, Surroundings};
use crate::snapshot::{Transcript, is_snapshot, transcript};
use coverage::Survey;

const SCENARIO_SECONDS: u64 = 60;
const GOOD: Style = AnsiColor::Green.on_default();
const BAD: Style = AnsiColor::Red.on_default();

#[derive(clap::Args)]
pub(in crate::cli) struct Args {
    #[arg(default_value = ".", value_name = "PATH", help = words(Help::Paths))]
    paths: Vec<PathBuf>,
    #[arg(long, help = words(Help::Update))]
    update: bool,
    #[arg(long, help = words(Help::Coverage))]
    coverage: bool,
    #[command(flatten)]
    access: AccessArgs,
}

/// A file that was found, and the tree outside which it may read nothing.
struct Found {
    path: PathBuf,
    tree: PathBuf,
}

impl Found {
    fn folder(&self) -> &Path {
        folder_of(&self.path)
    }

    fn disk(&self, access: &AccessArgs) -> Result<Disk> {
        access.widen(Disk::new(self.folder()).confined().allowing(&self.tree))
    }
}

fn folder_of(path: &Path) -> &Path {
    path.parent()
        .filter(|folder| !folder.as_os_str().is_empty())
        .unwrap_or(Path::new("."))
}

fn shown(path: &Path) -> String {
    printable(&path.strip_prefix(".").unwrap_or(path).to_string_lossy())
}

impl Args {
    pub fn run(self) -> Result<ExitCode> {
        let mut scenarios = Vec::new();
        for path in &self.paths {
            if path.is_dir() {
                warn_of_orphans(path)?;
            }
            scenarios.extend(scenarios_at(path)?);
        }
        let mut failed = 0;
        let mut survey = Survey::default();
        for scenario in &scenarios {
            let outcome = transcribe(scenario, &self.access).and_then(|transcript| {
                if self.coverage {
                    survey.add(scenario, transcript.coverage, &self.access);
                }
                match transcript.failures.is_empty() {
                    true => snapshot::compare(
                        &scenario.path.with_extension("snap"),
                        &transcript.text,
                        self.update,
                    ),
                    false => Err(Error {
                        diagnostics: transcript.failures,
                    }),
                }
            });
            let (style, word) = match outcome {
                Ok(snapshot::Outcome::Same) => (GOOD, Testing::Passed),
                Ok(snapshot::Outcome::Written) => (GOOD, Testing::Updated),
                Ok(snapshot::Outcome::Differs(_)) | Err(_) => (BAD, Testing::Failed),
            };
            failed += usize::from(style == BAD);
            output::say(&format!(
                "{style}{}{style:#} {}",
                output::words(word),
                shown(&scenario.path)
            ));
            match outcome {
                Ok(snapshot::Outcome::Differs(diff)) => output::say(&diff),
                Err(error) => output::note(&(output::language().error(&error, true) + "\n")),
                Ok(_) => {}
            }
        }
        if self.coverage {
            for folder in self.paths.iter().filter(|path| path.is_dir()) {
                find(folder, "game")?
                    .iter()
                    .for_each(|script| survey.add_script(script, &self.access));
            }
            survey.report();
        }
        output::tell(Testing::Total {
            passed: scenarios.len() - failed,
            failed,
        });
        Ok(super::status(failed == 0))
    }
}

/// A script's or a snapshot's path stands for the scenario beside it.
fn scenarios_at(path: &Path) -> Result<Vec<Found>> {
    let beside = path.with_extension("play");
    let found = match path.extension() {
        _ if path.is_dir() => find(path, "play")?,
        _ if !path.exists() => return Err(Error::new(Testing::NoPath { path: shown(path) })),
        Some(ending) if ending.eq_ignore_ascii_case("play") => {
            vec![Found {
                path: path.into(),
                tree: folder_of(path).into(),
            }]
        }
        Some(ending) if (ending == "game" || ending == "snap") && beside.is_file() => {
            scenarios_at(&beside)?
        }
        _ => Vec::new(),
    };
    if found.is_empty() {
        let error = Diagnostic::error(Testing::NoScenario {
            path: path.display().to_string(),
        });
        return Err(error.hint(Testing::WhatIsScenario).into());
    }
    Ok(found)
}

/// A snapshot without its scenario is a test that has silently stopped being run.
fn warn_of_orphans(tree: &Path) -> Result<()> {
    let tested: HashSet<PathBuf> = find(tree, "play")?
        .iter()
        .map(|found| found.path.with_extension(""))
        .collect();
    for Found { path, tree } in find(tree, "snap")? {
        if !tested.contains(&path.with_extension(""))
            && read_text_within(&tree, &path).is_ok_and(|text| is_snapshot(&text))
        {
            let orphan = Testing::Orphan {
                snapshot: shown(&path),
                scenario: shown(&path.with_extension("play")),
            };
            output::warn(&Diagnostic::warning(orphan).hint(Testing::RestoreOrDelete));
        }
    }
    Ok(())
}

/// The files of a tree that have an ending, in order. It enters no hidden folder, build folder or
/// linked folder.
fn find(tree: &Path, ending: &str) -> Result<Vec<Found>> {
    let mut folders = vec![tree.to_owned()];
    let mut paths = Vec::new();
    while let Some(folder) = folders.pop() {
        let failed = |error: std::io::Error| {
            Error::new(Storage::CannotReadFolder {
                folder: folder.display().to_string(),
                cause: error.into(),
            })
        };
        for entry in fs::read_dir(&folder).map_err(failed)? {
            let entry = entry.map_err(failed)?;
            let path = entry.path();
            if entry.file_name().as_encoded_bytes().starts_with(b".") {
                continue;
            }
            if entry.file_type().map_err(failed)?.is_dir() {
                folders.extend(Some(path).filter(|folder| !folder.join("CACHEDIR.TAG").exists()));
            } else if path
                .extension()
                .is_some_and(|own| own.eq_ignore_ascii_case(ending))
            {
                paths.push(path);
            }
        }
    }
    paths.sort_unstable();
    Ok(paths
        .into_iter()
        .map(|path| Found {
            path,
            tree: tree.into(),
        })
        .collect())
}

fn transcribe(scenario: &Found, access: &AccessArgs) -> Result<Transcript> {
    let source = Source::new(
        shown(&scenario.path),
        read_text_within(&scenario.tree, &scenario.path)?,
    );
    let read_save = |name: &str| {
        if Path::new(name).has_root() || name.starts_with('\\') {
            return Err(Error::new(Testing::RootedSave));
        }
        let path = scenario.folder().join(name);
        Save::parse(
            &read_text_within(&scenario.tree, &path)?,
            &path.to_string_lossy(),
        )
    };
    let disk = scenario.disk(access)?;
    let stop = AtomicBool::new(false);
    let (done, waiting) = mpsc::channel::<()>();
    std::thread::scope(|scope| {
        let stop = &stop;
        let timer = scope.spawn(move || {
            let outlasts = |seconds| {
                waiting.recv_timeout(Duration::from_secs(seconds)) == Err(RecvTimeoutError::Timeout)
            };
            if !outlasts(SCENARIO_SECONDS) {
                return false;
            }
            stop.store(true, Ordering::Relaxed);
            // One long command, such as a list of slow moves, does not look at the flag.
            if outlasts(1) {
                output::report(&too_slow(&scenario.path).into());
                std::process::exit(1);
            }
            true
        });
        let surroundings = Surroundings {
            scripts: &disk,
            read_save: &read_save,
            stop,
        };
        let mut transcript = transcript(&source, surroundings, output::file_language());
        drop(done);
        if timer.join().unwrap_or(true) {
            transcript.failures.push(too_slow(&scenario.path));
        }
        Ok(transcript)
    })
}

fn too_slow(scenario: &Path) -> Diagnostic {
    Diagnostic::limit(
        Testing::Seconds {
            scenario: shown(scenario),
        },
        SCENARIO_SECONDS,
    )
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Insta reads the very snapshots that `opennum test` does.
    #[test]
    fn every_shipped_scenario_matches_its_snapshot() {
        let root = Path::new(env!("CARGO_MANIFEST_DIR"));
        let folders = ["scripts", "examples"].map(|folder| root.join(folder));
        let scenarios: Vec<Found> = folders
            .iter()
            .filter(|it| it.is_dir())
            .flat_map(|it| find(it, "play").unwrap())
            .collect();
        assert!(!scenarios.is_empty());
        for scenario in scenarios {
            let transcript = transcribe(&scenario, &AccessArgs::default()).unwrap();
            assert!(
                transcript.failures.is_empty(),
                "{}",
                Error {
                    diagnostics: transcript.failures
                }
            );
            let name = scenario.path.file_stem().unwrap().to_str().unwrap();
            insta::with_settings!({ snapshot_path => scenario.folder(), prepend_module_to_snapshot => false }, {
                insta::assert_snapshot!(name, transcript.text);
            });
        }
    }
}
