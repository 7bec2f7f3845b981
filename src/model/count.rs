//! Amounts of the things that most messages speak of, which a language can then decline.

use crate::diagnostic::messages;

messages! {
    pub(crate) enum Count {
        Cards { count: usize },
        Squares { count: usize },
        Moves { count: usize },
        Players { count: usize },
        Points { count: u64 },
    }
}
