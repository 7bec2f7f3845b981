//! Why a move is legal or not.

use super::grounds::Ground;
use super::things::{Few, Seen};
use crate::diagnostic::{Span, messages};
use crate::model::Seat;

messages! {
    /// `rule` is a move's name, `code` a piece of the script, and `place` the part of the rule that
    /// decides.
    pub(crate) enum Reason {
        Allowed { rule: String, because: Vec<Ground>, place: Span },
        /// The move is written by its rule's name alone.
        AllowedByName { rule: String, because: Vec<Ground>, place: Span },
        /// Several rules are written alike, and a secret decides between them.
        AllowedByOneOf { rules: Vec<String> },
        PassAllowed { place: Span },
        MustPass { seat: Seat, place: Option<Span> },

        GameOver,
        Hole { square: String },
        NoSuchMove { name: String, closest: Option<String> },
        WrittenBySquares { rule: String },
        NoMoveLeavesBoard,
        NoMoveTravels { rules: Vec<String> },
        /// `number` and `squares` say what must follow the name.
        WrittenOtherwise { rule: String, number: bool, squares: u8, place: Span },

        MovesOnly { rule: String, code: String, misfit: Misfit, place: Span },
        GoesOnlyTo { rule: String, code: String, misfit: Misfit, place: Span },
        TakesOnly { rule: String, code: String, misfit: Misfit, place: Span },
        SwapsOnlyWith { rule: String, code: String, misfit: Misfit, place: Span },
        PutsOnlyOn { rule: String, card: Seen, code: String, misfit: Misfit, place: Span },
        TurnsOnly { rule: String, code: String, misfit: Misfit, place: Span },
        PicksOnly { rule: String, code: String, misfit: Misfit, place: Span },
        NotInSupply { rule: String, number: Option<i64>, code: String, place: Span },
        /// `reversed`: the squares were written in the wrong order.
        GapInCombination { rule: String, code: String, square: String, reversed: bool, place: Span },
        NoCombination { rule: String, code: String, cards: Few, reversed: bool, place: Span },

        NothingToHop { rule: String, code: String, misfit: Misfit, place: Span },
        Blocked { rule: String, from: String, to: String, squares: Few, place: Span },
        HoleInTheWay { rule: String, from: String, to: String, square: String, place: Span },
        /// Without `to`, the way leads off the board.
        NoWay { rule: String, code: String, from: String, to: Option<String>, place: Span },

        Refused { rule: String, attempt: Attempt, because: Vec<Ground>, place: Span },
        /// Only a number that the player may not see stands in the way.
        Secret { rule: String, attempt: Attempt, place: Span },

        PassWithMoves { seat: Seat, moves: Few, place: Span },
        NotNow { rules: Vec<String>, moves: Few, place: Span },
        OnlyFrom { squares: Option<Few>, place: Span },
        PassShutOut { rules: Vec<String>, moves: Few, place: Span },
        Compulsory { rules: Vec<MoveName>, moves: Few, place: Span },
    }

    /// Why a square is not among some others.
    pub(crate) enum Misfit {
        Empty { square: String },
        Taken { card: Seen },
        Owned { square: String, owner: Option<Seat> },
        Facing { square: String, face_down: bool },
        NotAmong { card: Seen },
    }

    pub(crate) enum Attempt {
        Take { card: Seen, other: Seen },
        Swap { card: Seen, other: Seen },
        Go { card: Seen, to: String },
        Leave { card: Seen },
        Put { card: Seen },
        Play { text: String },
    }

    pub(crate) enum MoveName {
        /// A language may choose an article by `initial`, the first letter.
        Rule { name: String, initial: Option<char> },
    }
}

impl Reason {
    /// Whether both rest on one fact of the board, though they speak of different rules.
    pub(super) fn has_same_fact(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::NoWay { .. }, Self::NoWay { .. })
            | (Self::Blocked { .. }, Self::Blocked { .. })
            | (Self::HoleInTheWay { .. }, Self::HoleInTheWay { .. }) => true,
            _ => self.misfit().is_some() && self.misfit() == other.misfit(),
        }
    }

    fn misfit(&self) -> Option<&Misfit> {
        match self {
            Self::MovesOnly { misfit, .. }
            | Self::GoesOnlyTo { misfit, .. }
            | Self::TakesOnly { misfit, .. }
            | Self::SwapsOnlyWith { misfit, .. }
            | Self::NothingToHop { misfit, .. } => Some(misfit),
            _ => None,
        }
    }
}
