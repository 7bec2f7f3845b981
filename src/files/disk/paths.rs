//! Paths as users write them, and where they really lead.

use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};
use std::{fs, io};

use crate::files::text::same_letters;

/// `~/x` as a shell would read it. It is for what the user types, never for what a file says.
pub(crate) fn expand_home(path: impl AsRef<Path>) -> PathBuf {
    let path = path.as_ref();
    let in_home = path
        .strip_prefix("~")
        .ok()
        .and_then(|rest| Some(dirs::home_dir()?.join(rest)));
    in_home.unwrap_or_else(|| path.into())
}

/// The path as the disk spells it: macOS hands on `й` as `и` and a mark, where a keyboard gives one
/// letter.
pub(super) fn as_stored(path: &Path) -> PathBuf {
    let mut stored = PathBuf::new();
    for part in path {
        let is_as_written = part.is_ascii() || stored.join(part).symlink_metadata().is_ok();
        let respelled = if is_as_written {
            None
        } else {
            namesake(&stored, part)
        };
        stored.push(respelled.as_deref().unwrap_or(part));
    }
    stored
}

fn namesake(folder: &Path, name: &OsStr) -> Option<OsString> {
    let name = name.to_str()?;
    let others = fs::read_dir(Path::new(".").join(folder))
        .ok()?
        .flatten()
        .map(|entry| entry.file_name());
    others
        .filter(|other| {
            other
                .to_str()
                .is_some_and(|other| same_letters(other, name))
        })
        .min()
}

/// The absolute path, with links followed for as far as it exists.
pub(super) fn real(path: &Path) -> PathBuf {
    let path = Path::new(".").join(as_stored(path));
    let through = |start: &Path| {
        let mut real = fs::canonicalize(start).ok()?;
        real.extend(path.strip_prefix(start).ok()?);
        Some(real)
    };
    path.ancestors().find_map(through).unwrap_or(path)
}

/// Whether links go round in a circle. Stable Rust has no `ErrorKind` for it.
pub(super) fn is_circle(error: &io::Error) -> bool {
    #[cfg(unix)]
    const CODE: i32 = libc::ELOOP;
    /// Windows' `ERROR_CANT_RESOLVE_FILENAME`.
    #[cfg(not(unix))]
    const CODE: i32 = 1921;
    error.raw_os_error() == Some(CODE)
}

pub(super) fn is_rule_file(path: &Path) -> bool {
    path.extension()
        .is_some_and(|own| own.eq_ignore_ascii_case("game") || own.eq_ignore_ascii_case("rhai"))
}
