//! Where a report goes: to a file, or to standard output.

use std::fs::File;
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

use crate::cli::output::{note, say};
use crate::diagnostic::{Diagnostic, Error, Result, printable};
use crate::files::write_atomically;

#[derive(Clone)]
pub(super) enum Destination {
    Output,
    File(PathBuf),
}

impl Destination {
    /// `-` is standard output. A file that exists is replaced only if its name ends in `.extension`.
    pub fn new(path: &Path, extension: &str) -> Result<Self> {
        if path == Path::new("-") {
            return Ok(Self::Output);
        }
        let name = path.display();
        if path.is_file() && !path.extension().is_some_and(|found| found.eq_ignore_ascii_case(extension)) {
            let title = format!("`{name}` exists and is not a .{extension} file, so it was left as it is");
            return Err(Diagnostic::error(title)
                .hint(format!("name another file: --{extension} report.{extension}"))
                .into());
        }
        // Found out now, so that no long simulation is lost for it.
        if path.is_dir() {
            return Err(Error::new(format!("cannot write `{name}`: it is a folder")));
        }
        match path.parent().filter(|folder| !folder.as_os_str().is_empty() && !folder.is_dir()) {
            Some(folder) => {
                Err(Error::new(format!("cannot write `{name}`: there is no folder `{}`", folder.display())))
            }
            None => Ok(Self::File(path.to_owned())),
        }
    }

    pub fn is_output(&self) -> bool {
        matches!(self, Self::Output)
    }

    pub fn write(&self, text: &str) -> Result<()> {
        match self {
            Self::Output => say(text),
            Self::File(path) => write_atomically(path, format!("{text}\n").as_bytes())?,
        }
        self.announce();
        Ok(())
    }

    /// For what is written bit by bit.
    pub fn open(&self) -> Result<Box<dyn Write + Send>> {
        Ok(match self {
            Self::Output => Box::new(io::stdout()),
            Self::File(path) => Box::new(File::create(path).map_err(|error| self.failure(&error))?),
        })
    }

    pub fn announce(&self) {
        if let Self::File(path) = self {
            note(&printable(&format!("wrote {}", path.display())));
        }
    }

    /// If the reader has gone away, the program ends quietly instead.
    pub fn failure(&self, error: &io::Error) -> Error {
        match self {
            _ if error.kind() == ErrorKind::BrokenPipe => std::process::exit(0),
            Self::Output => Error::new(format!("cannot write the output: {error}")),
            Self::File(path) => Error::new(format!("cannot write `{}`: {error}", path.display())),
        }
    }
}
