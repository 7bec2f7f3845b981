//! Something is idle only if it is so under every variant, since one may be what puts it to work.

use std::collections::HashSet;

use crate::diagnostic::{Diagnostic, Span};
use crate::rules::written::{Place, place};

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Way {
    Unused,
    Empty,
    Unwritten,
    Unscored,
    Impossible,
}

#[derive(Default)]
pub(super) struct Idle {
    warnings: Vec<((Way, Place), Diagnostic)>,
    met: HashSet<(Way, Place)>,
    busy: HashSet<(Way, Place)>,
}

impl Idle {
    /// `warning` is there if the thing named at `span` is idle in this way under the rules in hand.
    pub fn note(&mut self, way: Way, span: &Span, warning: Option<impl FnOnce() -> Diagnostic>) {
        let key = (way, place(span));
        match warning {
            None => _ = self.busy.insert(key),
            Some(warning) if self.met.insert(key) => self.warnings.push((key, warning())),
            Some(_) => {}
        }
    }

    pub fn finish(self) -> impl Iterator<Item = Diagnostic> {
        self.warnings
            .into_iter()
            .filter(move |(key, _)| !self.busy.contains(key))
            .map(|(_, warning)| warning)
    }
}
