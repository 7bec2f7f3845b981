//! What the prompt and a pipe both do with a line.

use crate::cli::output;
use crate::diagnostic::Result;
use crate::session::{Joiner, Session};

pub(super) fn obey(session: &mut Session, joiner: &mut Joiner, line: &str) -> Result<()> {
    joiner
        .push(line)?
        .map_or(Ok(()), |entry| session.run(&entry))
}

/// Shows a failure, and returns whether there was none.
pub(super) fn reported(outcome: Result<()>) -> bool {
    outcome.inspect_err(output::report).is_ok()
}
