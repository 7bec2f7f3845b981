//! Writing a file so that it is never seen half written.

use std::fs;
use std::io::{self, ErrorKind, Write};
use std::path::Path;

use super::read::{cause, require_regular};
use crate::diagnostic::{Error, Result};

/// Afterwards `path` holds either all of `bytes` or what it held before, even if the program is killed.
///
/// A symbolic link is refused, since one among a stranger's files could point at anything of the user's.
pub(crate) fn write_atomically(path: &Path, bytes: &[u8]) -> Result<()> {
    replace(path, bytes).map_err(|error| {
        let cause = match error.kind() {
            ErrorKind::PermissionDenied => "the file or its folder is read-only".into(),
            _ => cause(&error),
        };
        Error::new(format!("cannot write `{}`: {cause}", path.display()))
    })
}

fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let old = fs::symlink_metadata(path).ok();
    if let Some(old) = &old {
        require_regular(old)?;
        if old.permissions().readonly() {
            return Err(ErrorKind::PermissionDenied.into());
        }
    }
    let folder = path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
    let mut builder = tempfile::Builder::new();
    // A new file gets what the umask leaves, like any other; the default would be private.
    #[cfg(unix)]
    builder.permissions(std::os::unix::fs::PermissionsExt::from_mode(0o666));
    let mut draft = builder.prefix(".opennum-").suffix(".tmp").tempfile_in(folder)?;
    if let Some(old) = old {
        // Some file systems have no permissions, which is no reason to lose the contents.
        draft.as_file().set_permissions(old.permissions()).ok();
    }
    draft.as_file_mut().write_all(bytes)?;
    draft.as_file().sync_data()?;
    draft.persist(path)?;
    Ok(())
}
