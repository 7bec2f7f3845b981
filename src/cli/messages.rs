//! What the command line says when playing, checking and testing.

use crate::diagnostic::{Message, messages};
use crate::files::FileTrouble;
use crate::session::Label;

messages! {
    /// What is said around the prompt.
    pub(super) enum Prompt {
        Welcome,
        FirstMove,
        HowToLeave,
        NoTerminal { cause: String },
        NotUtf8,
        NoHistory { path: String },
        NoInput { cause: FileTrouble },
        NoOutput { cause: FileTrouble },
        SeatAndBot,
    }

    /// Trouble with the user's files.
    pub(super) enum Storage {
        Unsaved { why: Message },
        SaveElsewhere,
        NoHome,
        CannotWriteIn { folder: String, cause: FileTrouble },
        CannotMakeFolder { folder: String, cause: FileTrouble },
        CannotReadFolder { folder: String, cause: FileTrouble },
        BadPath { path: String, cause: FileTrouble },
        Exists { path: String },
        NotASave { path: String },
        NoFolderToAllow { folder: String },
        BadScriptName { name: String },
        Started { script: String, scenario: String },
    }

    /// The last line of `opennum check` on a script.
    pub(super) enum Checked {
        Sound { name: String },
        Warned { name: String, warnings: usize },
        Faulty { name: String, errors: usize },
        FaultyAndWarned { name: String, errors: usize, warnings: usize },
    }

    /// What `opennum test` says.
    pub(super) enum Testing {
        Passed,
        Updated,
        Failed,
        Total { passed: usize, failed: usize },
        NoPath { path: String },
        NoScenario { path: String },
        WhatIsScenario,
        Orphan { snapshot: String, scenario: String },
        RestoreOrDelete,
        RootedSave,
        Seconds { scenario: String },
        Link { snapshot: String },
        Missing { snapshot: String },
        UpdateWrites,
        Now,
        After { command: Option<String> },
        UpdateAccepts,
        Coverage,
        Reached { script: String, reached: usize, total: usize },
        Unreached { rule: Label },
    }
}
