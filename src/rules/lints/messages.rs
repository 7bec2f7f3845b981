//! What the warnings can say.

use crate::diagnostic::messages;

messages! {
    /// Something that no rule uses.
    pub(crate) enum Unused {
        Definition { name: String },
        UseOrTakeOut,
        MeantChange { rule: String },
        Change { name: String },
        UseOrTakeChangeOut,
        Hook { name: String },
        CallIt { name: String },
        Counter { name: String },
        AddToIt { name: String },
        Pile { name: String },
        FillIt { name: String },
        Score { name: String },
        GivePoints,
        DoesNothing { name: String },
        FillOrTakeOut,
    }

    /// A rule that can never act.
    pub(crate) enum Dead {
        NeverOffered { name: String },
        AddToTurn,
        ItTooEarly { name: String },
        WriteCard,
        ItBeforeTurn,
        WriteLastCard,
        ItInDeal,
        NeverLegal { name: String },
        NoDistance { nearest: i64, farthest: i64 },
        PastTheEdge,
        NoDirection,
        NoSquares,
        NoNumbers,
        NeverTrue,
        MendOrTakeOut,
        NeverReached { name: String },
        AlwaysLegal,
        ElseNeedsNone,
        NeverEnds { name: String },
        TriedFirst { name: String },
        PutFirst { name: String, other: String },
    }

    /// Descriptions that were written for other rules.
    pub(crate) enum Outdated {
        Descriptions { topics: Vec<String> },
        DescribeIt { topic: String },
    }

    /// A rule that acts, but hardly as it was meant to.
    pub(crate) enum Doubt {
        Reveals { name: String },
        SpeakOfOpen,
        Endless,
        AddLimitAndStall,
        SetLimit,
        NoCardThere,
        FileAndRank,
        MirroredAndTurned,
        Mirrored,
        UseCompass,
    }
}
