//! Keeps every interactive game in a file of its own, locked for as long as it is being played.

use std::fs::{self, File};
use std::io::Write;
use std::path::{Path, PathBuf};
use std::time::{SystemTime, UNIX_EPOCH};

use crate::cli::messages::Storage;
use crate::cli::output;
use crate::diagnostic::{Diagnostic, Error, Result};
use crate::files::{read_text, write_atomically};
use crate::session::{Change, Kept, Save, Table};

/// Older games are deleted.
const GAMES_KEPT: usize = 50;
const ENDING: &str = "journal";

/// The folder of the history and the autosaves.
pub(super) fn home() -> Option<PathBuf> {
    let named = std::env::var_os("OPENNUM_HOME").filter(|folder| !folder.is_empty());
    named
        .map(PathBuf::from)
        .or_else(|| Some(dirs::data_local_dir()?.join("opennum")))
}

fn folder() -> Option<PathBuf> {
    Some(home()?.join("autosave"))
}

#[derive(Default)]
pub(super) struct Autosave {
    enabled: bool,
    /// The current game's file, once it has one.
    path: Option<PathBuf>,
    /// That file, while it is known to be up to date.
    journal: Option<File>,
    /// The file of a game that is about to be resumed.
    inherited: Option<PathBuf>,
    /// The table's count of branches when it was last kept.
    branches: usize,
    /// The file holds the game under earlier rules, because the present ones refuse some of its
    /// moves.
    is_behind: bool,
    /// A failure has been reported, and nothing has been saved since.
    failing: bool,
}

impl Autosave {
    pub fn new(enabled: bool) -> Self {
        Self {
            enabled,
            ..Self::default()
        }
    }

    pub fn take_over(&mut self, kept: &Kept) {
        self.inherited = Some(kept.name.clone().into());
    }

    /// A failure is reported once, and the next move tries again.
    pub fn keep(&mut self, table: &Table, change: Change) {
        match change {
            Change::Begun => self.switch_to_file(table),
            Change::Revised if table.stranded() > 0 && self.journal.is_some() => {
                self.is_behind = true;
                return;
            }
            Change::Revised => self.is_behind = false,
            // The moves that play has turned away from stay in the old file, as a game of their
            // own.
            Change::Moved { .. } if self.is_behind || table.branches() != self.branches => {
                self.switch_to_file(table)
            }
            Change::Moved { .. } => {}
        }
        // Merely opening a game must not hide the one that `resume` would bring back.
        if !self.enabled || self.path.is_none() && table.is_unplayed() {
            return;
        }
        let is_appended =
            matches!(change, Change::Moved { kept } if self.append(table, kept).is_some());
        let outcome = if is_appended {
            Ok(())
        } else {
            self.rewrite(table)
        };
        if let Some(error) = outcome.as_ref().err().filter(|_| !self.failing) {
            output::warn(
                &Diagnostic::warning(Storage::Unsaved { why: error.brief() })
                    .hint(Storage::SaveElsewhere),
            );
        }
        self.failing = outcome.is_err();
    }

    /// Goes on in the file of a resumed game, or else in a new one.
    fn switch_to_file(&mut self, table: &Table) {
        self.path = self.inherited.take();
        self.journal = None;
        self.branches = table.branches();
        self.is_behind = false;
    }

    fn append(&mut self, table: &Table, kept: usize) -> Option<()> {
        self.journal
            .as_mut()?
            .write_all(table.journal_entry(kept).ok()?.as_bytes())
            .ok()
    }

    fn rewrite(&mut self, table: &Table) -> Result<()> {
        // Windows cannot replace a file that is open.
        self.journal = None;
        let folder = folder().ok_or_else(|| Error::new(Storage::NoHome))?;
        let failed = |error: std::io::Error| {
            Error::new(Storage::CannotWriteIn {
                folder: folder.display().to_string(),
                cause: error.into(),
            })
        };
        fs::create_dir_all(&folder).map_err(failed)?;
        let is_new = self.path.is_none();
        let path = self.path.get_or_insert_with(|| {
            let now = SystemTime::now()
                .duration_since(UNIX_EPOCH)
                .unwrap_or_default();
            folder.join(format!(
                "{}-{}.{ENDING}",
                now.as_nanos(),
                std::process::id()
            ))
        });
        write_atomically(path, table.journal_head()?.as_bytes())?;
        // Windows locks only a file that is open for reading too.
        let journal = File::options()
            .read(true)
            .append(true)
            .open(path)
            .map_err(failed)?;
        // A file system without locks only means that `resume` may offer a game that is still being
        // played.
        _ = journal.lock();
        self.journal = Some(journal);
        if is_new {
            idle_files()
                .iter()
                .skip(GAMES_KEPT - 1)
                .for_each(|old| _ = fs::remove_file(old));
        }
        Ok(())
    }

    pub fn kept() -> Vec<Kept> {
        let read = |path: PathBuf| {
            let name = path.to_string_lossy().into_owned();
            Kept {
                save: read_text(&path).and_then(|text| Save::from_journal(&text, &name)),
                name,
            }
        };
        idle_files().into_iter().map(read).collect()
    }
}

/// The files of games that nobody is playing, latest first.
fn idle_files() -> Vec<PathBuf> {
    let entries = folder()
        .and_then(|folder| fs::read_dir(folder).ok())
        .into_iter()
        .flatten()
        .flatten();
    let mut files: Vec<_> = entries
        .filter_map(|entry| {
            Some((
                entry
                    .metadata()
                    .ok()
                    .filter(|it| it.is_file())?
                    .modified()
                    .ok()?,
                entry.path(),
            ))
        })
        .filter(|(_, path)| {
            path.extension().is_some_and(|ending| ending == ENDING) && !is_in_use(path)
        })
        .collect();
    files.sort_unstable();
    files.into_iter().rev().map(|(_, path)| path).collect()
}

fn is_in_use(path: &Path) -> bool {
    File::open(path)
        .is_ok_and(|file| matches!(file.try_lock_shared(), Err(fs::TryLockError::WouldBlock)))
}
