//! Reading that cannot leave a folder's tree. cap-std holds it there, even if a link changes
//! meanwhile.

use std::fs::File;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use cap_std::fs::{Dir, OpenOptions};

use super::faults::{DiskFault, FileTrouble};
use super::paths;
use super::read::{OTHER_FILE_MEGABYTES, read};
use crate::diagnostic::Error;

/// Reads a scenario or a save in the folder being tested. A path that leads out of `tree`, by a
/// link or otherwise, and one that leads nowhere are refused alike.
pub(crate) fn read_text_within(tree: &Path, path: &Path) -> Result<String, Error> {
    let name = path.strip_prefix(".").unwrap_or(path).display().to_string();
    let found = Inside::find(&paths::real(tree), &paths::real(path));
    match found.as_ref().map(Inside::open) {
        None | Some(Err(FileTrouble::NoFolder)) => {
            Err(Error::new(DiskFault::NotInTestedFolder { file: name }))
        }
        Some(opened) => Ok(read(opened, &name, OTHER_FILE_MEGABYTES)?.text),
    }
}

/// A place in a tree, where there may or may not be a file.
pub(super) struct Inside {
    tree: Dir,
    path: PathBuf,
}

impl Inside {
    /// Both paths are [real](paths::real), because cap-std follows no absolute link, even to a file
    /// of the tree.
    ///
    /// The answer is the same whether or not an outside file exists, so a refusal gives nothing
    /// away.
    pub fn find(tree: &Path, real: &Path) -> Option<Self> {
        let path = Path::new(".").join(real.strip_prefix(tree).ok()?);
        let tree = Dir::open_ambient_dir(tree, cap_std::ambient_authority()).ok()?;
        let leads_out = tree
            .metadata(&path)
            .is_err_and(|error| is_escape(&error) || paths::is_circle(&error));
        (!leads_out).then_some(Self { tree, path })
    }

    pub fn open(&self) -> Result<File, FileTrouble> {
        // Asked before opening, which alone can disturb a device.
        let metadata = self.tree.metadata(&self.path)?;
        if !metadata.is_file() {
            return Err(if metadata.is_dir() {
                FileTrouble::Folder
            } else {
                FileTrouble::Device
            });
        }
        let mut options = OpenOptions::new();
        #[cfg(unix)]
        cap_std::fs::OpenOptionsExt::custom_flags(&mut options, libc::O_NONBLOCK);
        Ok(self
            .tree
            .open_with(&self.path, options.read(true))?
            .into_std())
    }
}

/// cap-std's own refusal, as against the system's.
fn is_escape(error: &io::Error) -> bool {
    error.kind() == ErrorKind::PermissionDenied && error.raw_os_error().is_none()
}
