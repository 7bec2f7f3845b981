//! Finding, reading and writing files. A script reaches other files only through [`Files`].
//!
//! Nothing outside `disk` touches the machine.

mod built_in;
mod bundle;
#[cfg(feature = "cli")]
#[allow(clippy::disallowed_methods, clippy::disallowed_types)]
mod disk;
mod faults;
mod names;
#[cfg(any(feature = "page", test))]
mod shelf;
mod text;

use std::sync::Arc;

pub(crate) use built_in::built_ins;
pub(crate) use bundle::Bundle;
#[cfg(feature = "cli")]
pub(crate) use disk::{
    Disk, Draft, FileTrouble, expand_home, read_text, read_text_within, write_atomically,
};
#[cfg(any(feature = "page", test))]
pub(crate) use shelf::Shelf;
pub(crate) use text::decode;

use crate::diagnostic::{Diagnostic, Source};

/// The size of a script or a hook file.
const RULE_FILE_MEGABYTES: usize = 1;
const MEGABYTE: usize = 1 << 20;

/// Where scripts and hook files come from.
pub(crate) trait Files {
    /// Opens a built-in name or a path, as written by the user (`from` is `None`) or inside the
    /// script `from`.
    ///
    /// The name of the source is the file's identity. It is `NAME.game` for a built-in and
    /// otherwise the tidied path, which starts with `./` if it could be taken for a built-in. The
    /// caller adds a label to the diagnostic.
    fn open(&self, reference: &str, from: Option<&Source>) -> Result<Arc<Source>, Diagnostic>;
}
