//! What `print` and `picture` tell the user.

use crate::diagnostic::messages;

messages! {
    pub(super) enum PrintNotice {
        WroteKit { file: String, pages: usize },
        WrotePicture { file: String },
        WrongEnding { file: String, ending: String },
        TryName { file: String },
        /// `more` were left out of `characters`.
        Unprintable { characters: Vec<String>, more: usize },
        Alphabets,
    }
}
