//! Saved games on the disk.

use std::path::Path;

use super::messages::Storage;
use super::output;
use crate::diagnostic::{Diagnostic, Result};
use crate::files::{read_text, write_atomically};
use crate::session::{Advice, Save, Table};

pub(super) fn read(path: &Path) -> Result<Save> {
    Save::parse(&read_text(path)?, &path.to_string_lossy())
}

/// The game as far as its rules allow, with a warning if that is not to its end.
pub(super) fn open(path: &Path) -> Result<Table> {
    let (table, warning) = read(path)?.open()?;
    warning.iter().for_each(output::warn);
    Ok(table)
}

/// Replaces nothing but a save.
pub(super) fn write(save: &Save, path: &Path) -> Result<()> {
    if path.is_file()
        && !read_text(path).is_ok_and(|text| text.is_empty() || Save::is_marked(&text))
    {
        let refusal = Diagnostic::error(Storage::NotASave {
            path: path.display().to_string(),
        });
        return Err(refusal.hint(Advice::AnotherName).into());
    }
    write_atomically(path, save.text(true)?.as_bytes())
}
