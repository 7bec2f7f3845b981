//! Why a bot cannot be named, or cannot move.

use crate::diagnostic::messages;

messages! {
    pub(crate) enum BotFault {
        Unknown { name: String },
        Choices { near: Option<String> },
        NeedsNumber { name: String, unit: BotEffort },
        WriteLike { name: String, example: u32 },
        TakesNoNumber { name: String },
        WriteJust { name: String },
        NoSuchLevel { most: usize },
        GameOver,
        NoClock { name: String },
        UseUntimed,
    }

    /// What the number after a bot's name counts.
    pub(crate) enum BotEffort {
        Playouts,
        Milliseconds,
    }
}
