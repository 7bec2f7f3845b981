//! `opennum test`.

mod coverage;
mod snapshot;

use std::fs;
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::Duration;

use anstyle::{AnsiColor, Style};

use crate::cli::game_args::AccessArgs;
use crate::cli::output;
use crate::diagnostic::{Diagnostic, Error, Result, Source, printable};
use crate::files::{Disk, read_text};
use crate::render::{self, Transcript};
use crate::session::{SCENARIO_SECONDS, Save, Surroundings};
use coverage::Survey;

const GOOD: Style = AnsiColor::Green.on_default();
const BAD: Style = AnsiColor::Red.on_default();

#[derive(clap::Args)]
pub(in crate::cli) struct Args {
    /// Scenarios, or folders to search for them
    #[arg(default_value = ".", value_name = "PATH")]
    paths: Vec<PathBuf>,
    /// Rewrite the snapshots of scenarios whose expectations hold
    #[arg(long)]
    update: bool,
    /// List the moves, endings, patterns, hooks and variants that no scenario reached
    #[arg(long)]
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
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

fn shown(path: &Path) -> String {
    printable(&path.strip_prefix(".").unwrap_or(path).to_string_lossy())
}

impl Args {
    pub fn run(self) -> Result<ExitCode> {
        let mut scenarios = Vec::new();
        for path in &self.paths {
            scenarios.extend(scenarios_at(path)?);
        }
        let (mut failed, mut survey) = (0, Survey::default());
        for scenario in &scenarios {
            let outcome = transcribe(scenario, &self.access).and_then(|transcript| {
                if self.coverage {
                    survey.add(scenario, transcript.coverage, &self.access);
                }
                match transcript.failures.is_empty() {
                    true => snapshot::compare(&scenario.path.with_extension("snap"), &transcript.text, self.update),
                    false => Err(Error { diagnostics: transcript.failures }),
                }
            });
            let (style, word) = match outcome {
                Ok(snapshot::Outcome::Same) => (GOOD, "ok"),
                Ok(snapshot::Outcome::Written) => (GOOD, "updated"),
                Ok(snapshot::Outcome::Differs(_)) | Err(_) => (BAD, "FAILED"),
            };
            failed += usize::from(style == BAD);
            output::say(&format!("{style}{word:7}{style:#} {}", shown(&scenario.path)));
            match outcome {
                Ok(snapshot::Outcome::Differs(diff)) => output::say(&diff),
                Err(error) => output::note(&(output::language().error(&error, true) + "\n")),
                Ok(_) => {}
            }
        }
        if self.coverage {
            for folder in self.paths.iter().filter(|path| path.is_dir()) {
                find(folder, "game")?.iter().for_each(|script| survey.add_script(script, &self.access));
            }
            survey.report();
        }
        output::say(&format!("{} passed, {failed} failed", scenarios.len() - failed));
        Ok(super::status(failed == 0))
    }
}

/// A script's or a snapshot's path stands for the scenario beside it.
fn scenarios_at(path: &Path) -> Result<Vec<Found>> {
    let beside = path.with_extension("play");
    let found = match path.extension() {
        _ if path.is_dir() => find(path, "play")?,
        _ if !path.exists() => return Err(Error::new(format!("there is no file or folder `{}`", shown(path)))),
        Some(ending) if ending.eq_ignore_ascii_case("play") => {
            vec![Found { path: path.into(), tree: folder_of(path).into() }]
        }
        Some(ending) if (ending == "game" || ending == "snap") && beside.is_file() => scenarios_at(&beside)?,
        _ => Vec::new(),
    };
    if found.is_empty() {
        let hint = "a scenario's name ends in `.play`; `opennum new FILE` writes a first one";
        return Err(Diagnostic::error(format!("no scenario was found at `{}`", path.display())).hint(hint).into());
    }
    Ok(found)
}

/// The files of a tree that have an ending, in order. It enters no hidden folder, build folder or linked folder.
fn find(tree: &Path, ending: &str) -> Result<Vec<Found>> {
    let (mut folders, mut paths) = (vec![tree.to_owned()], Vec::new());
    while let Some(folder) = folders.pop() {
        let failed = |error| Error::new(format!("cannot read the folder `{}`: {error}", folder.display()));
        for entry in fs::read_dir(&folder).map_err(failed)? {
            let entry = entry.map_err(failed)?;
            let path = entry.path();
            if entry.file_name().as_encoded_bytes().starts_with(b".") {
                continue;
            }
            if entry.file_type().map_err(failed)?.is_dir() {
                folders.extend(Some(path).filter(|folder| !folder.join("CACHEDIR.TAG").exists()));
            } else if path.extension().is_some_and(|own| own.eq_ignore_ascii_case(ending)) {
                paths.push(path);
            }
        }
    }
    paths.sort_unstable();
    Ok(paths.into_iter().map(|path| Found { path, tree: tree.into() }).collect())
}

/// Refuses a path that leads out of the tree, by a link or otherwise. One that leads nowhere is refused alike.
fn inside(tree: &Path, path: &Path) -> Result<()> {
    let is_inside =
        fs::canonicalize(path).is_ok_and(|real| fs::canonicalize(tree).is_ok_and(|tree| real.starts_with(tree)));
    if is_inside {
        Ok(())
    } else {
        Err(Error::new(format!("`{}` is not a file in the folder being tested", shown(path))))
    }
}

fn transcribe(scenario: &Found, access: &AccessArgs) -> Result<Transcript> {
    inside(&scenario.tree, &scenario.path)?;
    let source = Source::new(shown(&scenario.path), read_text(&scenario.path)?);
    let read_save = |name: &str| {
        if Path::new(name).has_root() || name.starts_with('\\') {
            return Err(Error::new("a scenario names a saved game by a path from its own folder"));
        }
        let path = scenario.folder().join(name);
        inside(&scenario.tree, &path).and_then(|()| Save::read(&path))
    };
    let (disk, stop) = (scenario.disk(access)?, AtomicBool::new(false));
    let (done, waiting) = mpsc::channel::<()>();
    std::thread::scope(|scope| {
        let stop = &stop;
        let timer = scope.spawn(move || {
            let outlasts =
                |seconds| waiting.recv_timeout(Duration::from_secs(seconds)) == Err(RecvTimeoutError::Timeout);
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
        let mut transcript = render::transcript(&source, Surroundings { scripts: &disk, read_save: &read_save, stop });
        drop(done);
        if timer.join().unwrap_or(true) {
            transcript.failures.push(too_slow(&scenario.path));
        }
        Ok(transcript)
    })
}

fn too_slow(scenario: &Path) -> Diagnostic {
    Diagnostic::limit(format!("seconds in the scenario `{}`", shown(scenario)), SCENARIO_SECONDS)
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Insta reads the very snapshots that `opennum test` does.
    #[test]
    fn every_shipped_scenario_matches_its_snapshot() {
        let root = Path::new(env!("CARGO_MANIFEST_DIR"));
        let folders = ["scripts", "examples"].map(|folder| root.join(folder));
        let scenarios: Vec<Found> =
            folders.iter().filter(|it| it.is_dir()).flat_map(|it| find(it, "play").unwrap()).collect();
        assert!(!scenarios.is_empty());
        for scenario in scenarios {
            let transcript = transcribe(&scenario, &AccessArgs::default()).unwrap();
            assert!(transcript.failures.is_empty(), "{}", Error { diagnostics: transcript.failures });
            let name = scenario.path.file_stem().unwrap().to_str().unwrap();
            insta::with_settings!({ snapshot_path => scenario.folder(), prepend_module_to_snapshot => false }, {
                insta::assert_snapshot!(name, transcript.text);
            });
        }
    }
}
