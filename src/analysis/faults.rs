//! Why an analysis could not be made.

use crate::diagnostic::messages;

messages! {
    pub(crate) enum AnalysisFault {
        StoppedGame { number: u64, game: String },
        StoppedDeal { game: String, seed: u64 },
        OpenToSee { seed: u64, number: u64 },
        CannotRetrace { number: u64 },
        NoCaptures { game: String },
        WhatStrengthCounts,
        NoFaceUpCards { game: String },
        GiveBoard,
        BadSweep,
        NothingToTune { name: String, devices: Vec<String> },
        RuleSetsInComparison,
    }
}
