//! The world of a live session: the terminal and the user's files.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::io::IsTerminal;
use std::path::{Component, Path, PathBuf};
use std::sync::atomic::AtomicBool;

use super::autosave::Autosave;
use crate::cli::game_args::fresh_seed;
use crate::cli::messages::Storage;
use crate::cli::{interrupt, output, saves};
use crate::diagnostic::{Diagnostic, Error, Result};
use crate::files::{Disk, Files, expand_home, read_text, write_atomically};
use crate::session::{Advice, Block, Change, Document, Host, Kept, Save, Table};
use crate::words::Language;

pub(super) struct Console {
    disk: Disk,
    has_screen: bool,
    stop: &'static AtomicBool,
    autosave: RefCell<Autosave>,
    /// What each script and scenario written here held when it was written.
    written: RefCell<BTreeMap<PathBuf, Vec<u8>>>,
}

impl Console {
    /// On a pipe, nothing is saved unasked and Ctrl-C ends the program as usual.
    pub fn new(disk: Disk, interactive: bool) -> Self {
        static NEVER: AtomicBool = AtomicBool::new(false);
        let stop = if interactive {
            interrupt::flag()
        } else {
            &NEVER
        };
        Self {
            disk,
            has_screen: interactive && std::io::stdout().is_terminal(),
            stop,
            autosave: Autosave::new(interactive).into(),
            written: RefCell::default(),
        }
    }
}

impl Host for Console {
    fn show(&self, block: Block) {
        super::show(&block);
    }

    fn has_screen(&self) -> bool {
        self.has_screen
    }

    fn language(&self) -> Language {
        output::file_language()
    }

    fn scripts(&self) -> &dyn Files {
        &self.disk
    }

    fn fresh_seed(&self) -> u64 {
        fresh_seed()
    }

    fn stop(&self) -> &AtomicBool {
        self.stop
    }

    fn read_save(&self, path: &str) -> Result<Save> {
        saves::read(&expand_home(path))
    }

    fn write(&self, path: &str, document: Document) -> Result<()> {
        let path = expand_home(path);
        match document {
            Document::Save(save) => saves::write(save, &path),
            Document::Picture(svg) => {
                if path.is_file() && !read_text(&path).is_ok_and(|old| old.contains("<svg")) {
                    return Err(left_alone(&path));
                }
                write_atomically(&path, svg.as_bytes())
            }
            Document::Source(text) => {
                let mut written = self.written.borrow_mut();
                let is_ours = written
                    .get(&path)
                    .is_some_and(|ours| std::fs::read(&path).is_ok_and(|old| old == *ours));
                if path.is_file() && !is_ours {
                    return Err(left_alone(&path));
                }
                write_atomically(&path, text.as_bytes())?;
                written.insert(path, text.into());
                Ok(())
            }
        }
    }

    fn path_from(&self, from: &str, path: &str) -> Result<String> {
        path_from(&expand_home(from), &expand_home(path))
    }

    fn keep(&self, table: &Table, change: Change) {
        self.autosave.borrow_mut().keep(table, change);
    }

    fn kept(&self) -> Result<Vec<Kept>> {
        Ok(Autosave::kept())
    }

    fn take_over(&self, kept: &Kept) {
        self.autosave.borrow_mut().take_over(kept);
    }
}

pub(super) fn left_alone(path: &Path) -> Error {
    Diagnostic::error(Storage::Exists {
        path: path.display().to_string(),
    })
    .hint(Advice::AnotherName)
    .into()
}

/// `path` as the file at `from` would write it.
pub(in crate::cli) fn path_from(from: &Path, path: &Path) -> Result<String> {
    let parts = |path: &Path| -> Result<Vec<String>> {
        let whole = std::path::absolute(path).map_err(|error| {
            Error::new(Storage::BadPath {
                path: path.display().to_string(),
                cause: error.into(),
            })
        })?;
        let mut parts = Vec::new();
        for part in whole.components() {
            match part {
                Component::ParentDir => _ = parts.pop(),
                part => parts.push(part.as_os_str().to_string_lossy().into_owned()),
            }
        }
        Ok(parts)
    };
    let mut folder = parts(from)?;
    let target = parts(path)?;
    folder.pop();
    let shared = folder
        .iter()
        .zip(&target)
        .take_while(|(a, b)| a == b)
        .count();
    Ok("../".repeat(folder.len() - shared) + target[shared..].join("/").as_str())
}
