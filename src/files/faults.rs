//! What can be wrong with a file's contents, wherever it came from.

use crate::diagnostic::{Diagnostic, messages};

messages! {
    pub(super) enum ContentFault {
        NotText { file: String, format: ForeignFormat },
        Binary { file: String },
        Damaged { file: String, line: usize, encoding: String },
        SaveAsUtf8,
        NotKept { reference: String },
        BytesInFile { file: String },
        Megabytes { count: usize },
    }

    pub(super) enum ForeignFormat {
        Zip,
        Document,
        RichText,
        Pdf,
        Picture,
        Utf32,
    }
}

pub(super) fn too_large(name: &str, megabytes: usize) -> Diagnostic {
    Diagnostic::limit(
        ContentFault::BytesInFile { file: name.into() },
        ContentFault::Megabytes { count: megabytes },
    )
}
