//! Standard output and standard error. Colour is dropped for pipes and under `NO_COLOR`.

use std::io::{ErrorKind, Write};

use crate::diagnostic::Error;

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
    note(&error.render(true));
}
