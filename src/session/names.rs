//! The names of the commands in every language, and what `help` says of them.

use unicode_normalization::UnicodeNormalization;

use crate::diagnostic::{ToValue, messages};
use crate::words::Language;

messages! {
    /// What is typed to give a command. Every language's names work at every prompt, and none may
    /// change.
    pub(crate) enum CommandName {
        Play,
        Moves,
        Why,
        Threats,
        Combinations,
        Board,
        Undo,
        Redo,
        History,
        Score,
        Scatter,
        Resign,
        Agree,
        New,
        Games,
        Variants,
        Rules,
        Save,
        Load,
        Resume,
        Bot,
        Hint,
        Auto,
        Eval,
        Position,
        Place,
        Remove,
        Reload,
        Export,
        Expect,
        Record,
        Picture,
        Help,
        Quit,
    }

    /// The other words that can be typed in any language.
    pub(crate) enum Keyword {
        Pass,
        All,
        List,
        Off,
        Generated,
        Arrange,
    }

    /// What follows a command's name. Those whose names begin with `Any` may be left out.
    pub(crate) enum Arguments {
        Moves,
        AnySquare,
        Move,
        AnyAll,
        AnyCount,
        AnySeat,
        AnyGame,
        AnyName,
        File,
        AnyKept,
        AnySeatAndBot,
        AnyBot,
        AnyBotAndCount,
        Expression,
        AnyBoard,
        CardAndSquare,
        Square,
        Claim,
        AnyCommand,
    }

    /// How a command is written.
    pub(crate) enum Usage {
        Of { name: CommandName, arguments: Option<Arguments> },
    }

    /// What a command does, in a line.
    pub(crate) enum Summary {
        Play,
        Moves,
        Why,
        Threats,
        Combinations,
        Board,
        Undo,
        Redo,
        History,
        Score,
        Scatter,
        Resign,
        Agree,
        New,
        Games,
        Variants,
        Rules,
        Save,
        Load,
        Resume,
        Bot,
        Hint,
        Auto,
        Eval,
        Position,
        Place,
        Remove,
        Reload,
        Export,
        Expect,
        Record,
        Picture,
        Help,
        Quit,
    }

    /// What `help NAME` adds.
    pub(crate) enum Details {
        Play,
        Board,
        New,
        Bot,
        Auto,
        Eval,
        Position,
        Expect,
    }

    /// The headings and the last line of `help`.
    pub(crate) enum HelpPart {
        Playing,
        Games,
        Opponents,
        Inventing,
        Other,
        InScripts,
        Footer,
    }
}

/// A word as it is compared. Many people write `е` for `ё`.
pub(super) fn plain(word: &str) -> String {
    word.nfc()
        .collect::<String>()
        .to_lowercase()
        .replace('ё', "е")
}

/// Whether a typed word is this name in any language.
pub(super) fn is_called(word: &str, name: impl ToValue) -> bool {
    let word = plain(word);
    Language::all().any(|language| plain(&language.say(&name)) == word)
}
