//! Reading a file without waiting for ever or filling the memory.

use std::fs::{self, File, OpenOptions};
use std::io::Read;
use std::path::Path;

use super::faults::{DiskFault, FileTrouble};
use super::paths;
use crate::diagnostic::{Diagnostic, Error, Source};
use crate::files::faults::too_large;
use crate::files::{MEGABYTE, text};

/// The size of any file but a rule file. A save holds many of those.
pub(super) const OTHER_FILE_MEGABYTES: usize = 32;

/// Reads and [decodes](crate::files::decode) a scenario, a snapshot, a board or a save.
pub(crate) fn read_text(path: &Path) -> Result<String, Error> {
    Ok(read(
        open(&paths::as_stored(path)),
        &path.display().to_string(),
        OTHER_FILE_MEGABYTES,
    )?
    .text)
}

pub(super) fn open(path: &Path) -> Result<File, FileTrouble> {
    // Asked before opening, which alone can disturb a device.
    require_regular(&fs::metadata(path)?)?;
    let mut options = OpenOptions::new();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::custom_flags(&mut options, libc::O_NONBLOCK);
    Ok(options.read(true).open(path)?)
}

pub(super) fn read(
    opened: Result<File, FileTrouble>,
    name: &str,
    megabytes: usize,
) -> Result<Source, Diagnostic> {
    let most = megabytes * MEGABYTE;
    let bytes = opened
        .and_then(|file| first_bytes(file, most + 1))
        .map_err(|cause| match cause {
            FileTrouble::NoFolder => Diagnostic::error(DiskFault::NoFile { file: name.into() }),
            cause => Diagnostic::error(DiskFault::CannotRead {
                file: name.into(),
                cause,
            }),
        })?;
    if bytes.len() > most {
        return Err(too_large(name, megabytes));
    }
    text::decoded(&bytes, name)
}

fn first_bytes(file: File, most: usize) -> Result<Vec<u8>, FileTrouble> {
    // The file may have been swapped while it was being opened.
    require_regular(&file.metadata()?)?;
    let mut bytes = Vec::new();
    file.take(most as u64).read_to_end(&mut bytes)?;
    Ok(bytes)
}

pub(super) fn require_regular(metadata: &fs::Metadata) -> Result<(), FileTrouble> {
    match metadata.file_type() {
        kind if kind.is_file() => Ok(()),
        kind if kind.is_dir() => Err(FileTrouble::Folder),
        kind if kind.is_symlink() => Err(FileTrouble::Link),
        _ => Err(FileTrouble::Device),
    }
}
