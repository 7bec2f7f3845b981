//! Writing a file so that it is never seen half written.

use std::fs;
use std::io::Write;
use std::path::Path;

use super::faults::{DiskFault, FileTrouble};
use super::read::require_regular;
use crate::diagnostic::Error;

/// Afterwards `path` holds either all of `bytes` or what it held before, even if the program is killed.
///
/// A symbolic link is refused, since one among a stranger's files could point at anything of the user's.
pub(crate) fn write_atomically(path: &Path, bytes: &[u8]) -> Result<(), Error> {
    replace(path, bytes).map_err(|cause| {
        let cause = if cause == FileTrouble::NoPermission { FileTrouble::ReadOnly } else { cause };
        Error::new(DiskFault::CannotWrite { file: path.display().to_string(), cause })
    })
}

fn replace(path: &Path, bytes: &[u8]) -> Result<(), FileTrouble> {
    let old = fs::symlink_metadata(path).ok();
    if let Some(old) = &old {
        require_regular(old)?;
        if old.permissions().readonly() {
            return Err(FileTrouble::ReadOnly);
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
    draft.persist(path).map_err(|failure| failure.error)?;
    Ok(())
}
