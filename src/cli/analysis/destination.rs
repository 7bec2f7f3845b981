//! Where a report goes: to a file, or to standard output.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

use serde::Serialize;

use super::messages::{StudyFault, StudyNote};
use crate::cli::output::{language, say};
use crate::diagnostic::{Diagnostic, Error, Result, printable};
use crate::files::{Draft, FileTrouble};
use crate::words::Language;

#[derive(Clone)]
pub(super) enum Destination {
    Output,
    File(PathBuf),
    /// Such as `/dev/null`, or a shell's pipe. It holds nothing that could be lost, and cannot be
    /// replaced.
    Device(PathBuf),
}

impl Destination {
    /// `-` is standard output. A file that exists is replaced only if its name ends in
    /// `.extension`.
    pub fn new(path: &Path, extension: &str) -> Result<Self> {
        if path == Path::new("-") {
            return Ok(Self::Output);
        }
        if path.starts_with("/dev")
            && fs::metadata(path).is_ok_and(|found| !found.is_file() && !found.is_dir())
        {
            return Ok(Self::Device(path.to_owned()));
        }
        let file = path.display().to_string();
        if path.is_file()
            && !path
                .extension()
                .is_some_and(|found| found.eq_ignore_ascii_case(extension))
        {
            let title = StudyFault::OtherKindOfFile {
                file,
                extension: extension.to_owned(),
            };
            return Err(Diagnostic::error(title)
                .hint(StudyFault::NameAnother {
                    extension: extension.to_owned(),
                })
                .into());
        }
        match path
            .parent()
            .filter(|folder| !folder.as_os_str().is_empty() && !folder.is_dir())
        {
            Some(folder) => Err(Error::new(StudyFault::NoFolder {
                file,
                folder: folder.display().to_string(),
            })),
            None => Ok(Self::File(path.to_owned())),
        }
    }

    pub fn is_output(&self) -> bool {
        matches!(self, Self::Output)
    }

    /// The file that both name, however each spells it.
    pub fn shared_with(&self, other: &Self) -> Option<&Path> {
        let (Self::File(own), Self::File(others)) = (self, other) else {
            return None;
        };
        (identity(own)? == identity(others)?).then_some(own)
    }

    /// A file stays as it was until [`Self::finish`].
    pub fn open(&self) -> Result<Sink> {
        Ok(match self {
            Self::Output => Sink::Stream(Box::new(io::stdout())),
            Self::File(path) => Sink::Draft(Draft::new(path)?),
            Self::Device(path) => Sink::Stream(Box::new(
                File::options()
                    .write(true)
                    .open(path)
                    .map_err(|error| self.failure(error))?,
            )),
        })
    }

    pub fn write(&self, text: &str) -> Result<()> {
        let mut sink = self.open()?;
        writeln!(sink, "{text}").map_err(|error| self.failure(error))?;
        self.finish(sink)
    }

    pub fn finish(&self, mut sink: Sink) -> Result<()> {
        sink.flush().map_err(|error| self.failure(error))?;
        if let (Sink::Draft(draft), Self::File(path)) = (sink, self) {
            draft.finish()?;
            StudyNote::Wrote {
                file: path.display().to_string(),
            }
            .tell();
        }
        Ok(())
    }

    /// If the reader has gone away, the program ends quietly instead.
    pub fn failure(&self, error: io::Error) -> Error {
        if error.kind() == ErrorKind::BrokenPipe {
            std::process::exit(0);
        }
        let cause = FileTrouble::from(error);
        Error::new(match self {
            Self::Output => StudyFault::CannotWriteOutput { cause },
            Self::File(path) | Self::Device(path) => StudyFault::CannotWrite {
                file: path.display().to_string(),
                cause,
            },
        })
    }
}

/// A file's real folder, and its name in lower case, since many disks do not tell the cases apart.
fn identity(path: &Path) -> Option<(PathBuf, String)> {
    let folder = Path::new(".").join(path.parent()?);
    Some((
        fs::canonicalize(folder).ok()?,
        path.file_name()?.to_string_lossy().to_lowercase(),
    ))
}

pub(super) enum Sink {
    Stream(Box<dyn Write + Send>),
    Draft(Draft),
}

impl Write for Sink {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        match self {
            Self::Stream(stream) => stream.write(bytes),
            Self::Draft(draft) => draft.file().write(bytes),
        }
    }

    fn flush(&mut self) -> io::Result<()> {
        if let Self::Stream(stream) = self {
            stream.flush()
        } else {
            Ok(())
        }
    }
}

/// Prints results as JSON, or else as the text that `worded` makes of them.
pub(super) fn show<T: Serialize>(
    results: &T,
    as_json: bool,
    worded: fn(&T, Language) -> String,
) -> Result<()> {
    let failure = |error: serde_json::Error| Destination::Output.failure(error.into());
    say(&if as_json {
        printable(&serde_json::to_string(results).map_err(failure)?)
    } else {
        worded(results, language())
    });
    Ok(())
}
