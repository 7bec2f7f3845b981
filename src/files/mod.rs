//! Finding, reading and writing files. A script reaches other files only through [`Files`].

mod built_in;
mod bundle;
mod disk;
mod paths;
mod read;
#[cfg(test)]
mod tests;
mod text;
mod write;

use std::sync::Arc;

pub(crate) use built_in::built_ins;
pub(crate) use bundle::Bundle;
pub(crate) use disk::Disk;
pub(crate) use read::read_text;
pub(crate) use text::decode;
pub(crate) use write::write_atomically;

use crate::diagnostic::{Diagnostic, Source};

/// The size of a script or a hook file.
const RULE_FILE_MEGABYTES: usize = 1;
/// The size of any other file that is read, such as a save, which holds many rule files.
const OTHER_FILE_MEGABYTES: usize = 32;
const MEGABYTE: usize = 1 << 20;

/// Where scripts and hook files come from.
pub(crate) trait Files {
    /// Opens a built-in name or a path, as written by the user (`from` is `None`) or inside the script `from`.
    ///
    /// The name of the source is the file's identity. It is `NAME.game` for a built-in and otherwise the tidied path,
    /// which starts with `./` if it could be taken for a built-in. The caller adds a label to the diagnostic.
    fn open(&self, reference: &str, from: Option<&Source>) -> Result<Arc<Source>, Diagnostic>;
}

fn too_large(name: &str, megabytes: usize) -> Diagnostic {
    Diagnostic::limit(format!("bytes in the file `{name}`"), format!("{megabytes} MB"))
}
