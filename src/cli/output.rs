//! Standard output and standard error. Colour is dropped for pipes and under `NO_COLOR`.

use std::io::{ErrorKind, IsTerminal, Write};
use std::sync::OnceLock;

use super::messages::Prompt;
use crate::diagnostic::{Diagnostic, Error, ToValue, printable};
use crate::words::Language;

/// The language that the user asked for, if any.
static CHOSEN: OnceLock<Language> = OnceLock::new();

pub(super) fn choose_language(language: Language) {
    _ = CHOSEN.set(language);
}

/// The language of what this run shows. Unless one was chosen, only a terminal follows the
/// system's.
pub(super) fn language() -> Language {
    static SYSTEM: OnceLock<Option<Language>> = OnceLock::new();
    let system = || {
        std::io::stdout()
            .is_terminal()
            .then(sys_locale::get_locale)??
            .parse()
            .ok()
    };
    CHOSEN
        .get()
        .copied()
        .or_else(|| *SYSTEM.get_or_init(system))
        .unwrap_or_default()
}

/// The language of the files that this run writes, which must not depend on the machine.
pub(super) fn file_language() -> Language {
    CHOSEN.get().copied().unwrap_or_default()
}

/// A message in words that are safe to show.
pub(super) fn words(message: impl ToValue) -> String {
    printable(&language().say(message))
}

pub(super) fn tell(message: impl ToValue) {
    say(&words(message));
}

pub(super) fn warn(warning: &Diagnostic) {
    note(&language().diagnostic(warning, true));
}

/// Writes a line of results. If the reader has gone away, the program ends quietly.
pub(super) fn say(text: &str) {
    let mut out = anstream::stdout().lock();
    match writeln!(out, "{text}").and_then(|()| out.flush()) {
        Ok(()) => {}
        Err(error) if error.kind() == ErrorKind::BrokenPipe => std::process::exit(0),
        Err(error) => {
            report(&Error::new(Prompt::NoOutput {
                cause: error.into(),
            }));
            std::process::exit(1);
        }
    }
}

/// Clears the terminal's screen. It is no colour, so `NO_COLOR` does not hold it back.
pub(super) fn wipe() {
    let mut out = anstream::AutoStream::always(std::io::stdout());
    _ = write!(out, "\x1b[H\x1b[2J").and_then(|()| out.flush());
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
