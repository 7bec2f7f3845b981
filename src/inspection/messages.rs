//! What `check` can say beyond what the checker does.

use crate::diagnostic::messages;
use crate::model::Count;

messages! {
    /// What trial games and a look at the files have shown.
    pub(crate) enum Finding {
        PartsOfVariants,
        WorkOfDeals,
        NeverChosen { name: String, other: String },
        EarlierIsPlayed { name: String, other: String },
        NobodyMoves,
        AskWhy,
        GiveOwners,
        AddDeal,
        OverAtOnce { ending: String },
        EndingsAreAsked,
        SecondNeverPlays,
        AgainInsideIf,
        Stuck,
        AddStall,
        WithVariantAndPlayers { variant: String, players: Count },
        WithPlayers { players: Count },
        WithVariant { variant: String },
        WithNoVariant,
        SameMoves,
    }
}
