//! Reading a file without waiting for ever or filling the memory.

use std::fs::{self, OpenOptions};
use std::io::{self, ErrorKind, Read};
use std::path::Path;

use super::{MEGABYTE, OTHER_FILE_MEGABYTES, text, too_large};
use crate::diagnostic::{Diagnostic, Error, Source};

/// Reads and [decodes](super::decode) a scenario, a snapshot, a board or a save.
pub(crate) fn read_text(path: &Path) -> Result<String, Error> {
    Ok(read(path, &path.display().to_string(), OTHER_FILE_MEGABYTES)?.text)
}

pub(super) fn read(path: &Path, name: &str, megabytes: usize) -> Result<Source, Diagnostic> {
    let most = megabytes * MEGABYTE;
    let bytes = read_bytes(path, most + 1).map_err(|error| match error.kind() {
        ErrorKind::NotFound | ErrorKind::NotADirectory => Diagnostic::error(format!("there is no file `{name}`")),
        _ => Diagnostic::error(format!("cannot read `{name}`: {}", cause(&error))),
    })?;
    if bytes.len() > most {
        return Err(too_large(name, megabytes));
    }
    text::decoded(&bytes, name)
}

fn read_bytes(path: &Path, most: usize) -> io::Result<Vec<u8>> {
    // Asked before opening, which alone can disturb a device, and again after, in case the file was swapped.
    require_regular(&fs::metadata(path)?)?;
    let mut options = OpenOptions::new();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::custom_flags(&mut options, libc::O_NONBLOCK);
    let file = options.read(true).open(path)?;
    require_regular(&file.metadata()?)?;
    let mut bytes = Vec::new();
    file.take(most as u64).read_to_end(&mut bytes)?;
    Ok(bytes)
}

pub(super) fn require_regular(metadata: &fs::Metadata) -> io::Result<()> {
    match metadata.file_type() {
        kind if kind.is_file() => Ok(()),
        kind if kind.is_dir() => Err(ErrorKind::IsADirectory.into()),
        kind if kind.is_symlink() => Err(io::Error::other("it is a symbolic link; name the file itself")),
        _ => Err(io::Error::other("it is a pipe or a device, not an ordinary file")),
    }
}

/// Why reading or writing failed, in plain words.
pub(super) fn cause(error: &io::Error) -> String {
    match error.kind() {
        ErrorKind::NotFound | ErrorKind::NotADirectory => "its folder does not exist",
        ErrorKind::PermissionDenied => "you do not have permission",
        ErrorKind::IsADirectory => "it is a folder",
        ErrorKind::StorageFull | ErrorKind::QuotaExceeded => "the disk is full",
        ErrorKind::ReadOnlyFilesystem => "the disk is read-only",
        ErrorKind::FileTooLarge => "the system does not allow a file so large",
        ErrorKind::InvalidFilename | ErrorKind::InvalidInput => "a file cannot have that name",
        _ => return error.to_string().split(" (os error").next().unwrap_or_default().to_lowercase(),
    }
    .into()
}
