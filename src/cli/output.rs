//! Standard output and standard error. Colour is dropped for pipes and under `NO_COLOR`.

use std::io::{ErrorKind, Write};
use std::sync::OnceLock;

use crate::diagnostic::Error;
use crate::words::Language;

static LANGUAGE: OnceLock<Language> = OnceLock::new();

/// The language of what this run shows to people.
pub(super) fn language() -> Language {
    LANGUAGE.get().copied().unwrap_or_default()
}

pub(super) fn set_language(language: Language) {
    _ = LANGUAGE.set(language);
}

/// Writes a line of results. If the reader has gone away, the program ends quietly.
pub(super) fn say(text: &str) {
    let mut out = anstream::stdout().lock();
    match writeln!(out, "{text}").and_then(|()| out.flush()) {
        Ok(()) => {}
        Err(error) if error.kind() == ErrorKind::BrokenPipe => std::process::exit(0),
        Err(error) => {
            note(&format!("error: cannot write the output: {error}"));
            std::process::exit(1);
        }
    }
}

/// Whether colour written to standard output will be shown.
pub(super) fn has_colour() -> bool {
    anstream::AutoStream::choice(&std::io::stdout()) != anstream::ColorChoice::Never
}

/// Writes a line to standard error. A failure to do so has nowhere to be reported.
pub(super) fn note(text: &str) {
    let _ = writeln!(anstream::stderr().lock(), "{text}");
}

pub(super) fn report(error: &Error) {
    note(&language().error(error, true));
}
