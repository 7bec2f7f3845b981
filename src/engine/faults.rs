//! What can go wrong in playing by checked rules.

use crate::diagnostic::{Message, messages};
use crate::model::Seat;

messages! {
    pub(crate) enum TurnFault {
        NobodyToDrawWith,
        CannotResign { seat: Seat },
        AbsentOwner { seat: Seat },
        AbsentOwnerHint,
        EndlessRepeatHint,
    }

    /// What there can be too many of.
    pub(crate) enum Overgrown {
        Moves,
        List,
        Patterns,
    }

    pub(crate) enum NotationFault {
        NotAMove { text: String },
        HowMovesLook,
        OffTheBoard { square: String },
        Extent { extent: Message },
    }
}
