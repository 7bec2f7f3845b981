//! The bounds of a session. `docs/limits.md` states each of them.

use crate::diagnostic::{Diagnostic, Error, messages};

/// Bytes in a command or in a request of the protocol.
pub(crate) const LINE_BYTES: usize = 1 << 20;
/// Moves in the history of one game.
pub(super) const GAME_MOVES: usize = 100_000;
/// Moves that bots make in a row before they hand back the prompt.
pub(super) const BOT_MOVES: usize = 10_000;
/// Definitions typed at the prompt during one game.
pub(super) const CHANGES: usize = 1_000;
/// No larger save could be read back.
pub(super) const SAVE_BYTES: usize = 32 << 20;
pub(crate) const TRANSCRIPT_BYTES: usize = 16 << 20;

messages! {
    /// What a session can have too many of.
    pub(crate) enum SessionLimit {
        LineBytes,
        Moves,
        BotMoves,
        Changes,
        SaveBytes,
        TranscriptBytes,
    }
}

pub(crate) fn long_line() -> Error {
    Diagnostic::limit(SessionLimit::LineBytes, LINE_BYTES).into()
}
