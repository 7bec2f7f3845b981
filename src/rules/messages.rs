//! What can be said of a script's layers and of its table.

use crate::diagnostic::messages;

messages! {
    /// A note under a list of rules.
    pub(crate) enum RuleNote {
        Dagger,
    }
}
