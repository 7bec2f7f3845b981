//! Writing a file so that it is never seen half written.

use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};

use tempfile::NamedTempFile;

use super::faults::{DiskFault, FileTrouble};
use super::read::require_regular;
use crate::diagnostic::Error;

/// Afterwards `path` holds either all of `bytes` or what it held before, even if the program is
/// killed.
///
/// A symbolic link is refused, since one among a stranger's files could point at anything of the
/// user's.
pub(crate) fn write_atomically(path: &Path, bytes: &[u8]) -> Result<(), Error> {
    let mut draft = Draft::new(path)?;
    draft
        .file()
        .write_all(bytes)
        .map_err(|error| cannot_write(path, error.into()))?;
    draft.finish()
}

/// What [`write_atomically`] does, for contents that come bit by bit. If it is dropped, nothing has
/// changed.
pub(crate) struct Draft {
    path: PathBuf,
    file: NamedTempFile,
}

impl Draft {
    pub fn new(path: &Path) -> Result<Self, Error> {
        Ok(Self {
            path: path.to_owned(),
            file: beside(path).map_err(|cause| cannot_write(path, cause))?,
        })
    }

    pub fn file(&mut self) -> &mut fs::File {
        self.file.as_file_mut()
    }

    pub fn finish(self) -> Result<(), Error> {
        let Self { path, file } = self;
        let replaced = file
            .as_file()
            .sync_data()
            .and_then(|()| Ok(file.persist(&path)?));
        replaced
            .map(drop)
            .map_err(|error| cannot_write(&path, error.into()))
    }
}

fn cannot_write(path: &Path, cause: FileTrouble) -> Error {
    let cause = if cause == FileTrouble::NoPermission {
        FileTrouble::ReadOnly
    } else {
        cause
    };
    Error::new(DiskFault::CannotWrite {
        file: path.display().to_string(),
        cause,
    })
}

fn beside(path: &Path) -> Result<NamedTempFile, FileTrouble> {
    let old = fs::symlink_metadata(path).ok();
    if let Some(old) = &old {
        require_regular(old)?;
        if old.permissions().readonly() {
            return Err(FileTrouble::ReadOnly);
        }
    }
    let folder = path
        .parent()
        .filter(|folder| !folder.as_os_str().is_empty())
        .unwrap_or(Path::new("."));
    let mut builder = tempfile::Builder::new();
    // A new file gets what the umask leaves, like any other; the default would be private.
    #[cfg(unix)]
    builder.permissions(std::os::unix::fs::PermissionsExt::from_mode(0o666));
    let draft = builder
        .prefix(".opennum-")
        .suffix(".tmp")
        .tempfile_in(folder)?;
    if let Some(old) = old {
        // Some file systems have no permissions, which is no reason to lose the contents.
        draft.as_file().set_permissions(old.permissions()).ok();
    }
    Ok(draft)
}
