//! Why a move is legal or not.

use super::grounds::Ground;
use super::things::{Few, Seen};
use crate::diagnostic::{Message, Span, messages};
use crate::model::{Named, Seat};

messages! {
    /// `rule` is a move's name, and `place` the part of the rule that decides.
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

        /// A square will not do for its `part` in the move. `allowed` has what would, under each rule.
        Unfit { rule: String, part: Part, misfit: Misfit, allowed: Vec<Message>, place: Span },
        NotInSupply { rule: String, number: Option<Named>, numbers: Option<Message>, place: Span },
        /// `reversed`: the squares were written in the wrong order.
        GapInCombination { rule: String, wanted: Option<Message>, square: String, reversed: bool, place: Span },
        NoCombination { rule: String, wanted: Option<Message>, cards: Few, reversed: bool, place: Span },

        NothingToHop { rule: String, misfit: Misfit, place: Span },
        Blocked { rule: String, from: String, to: String, squares: Few, place: Span },
        HoleInTheWay { rule: String, from: String, to: String, square: String, place: Span },
        /// Without `to`, the way leads off the board: off `any_edge`, or else the far one.
        NoWay { rule: String, gaits: Vec<Gait>, from: String, to: Option<String>, any_edge: bool, place: Span },

        Refused { rule: String, attempt: Attempt, because: Vec<Ground>, place: Span },
        /// Only a number that the player may not see stands in the way.
        Secret { rule: String, attempt: Attempt, place: Span },

        PassWithMoves { seat: Seat, moves: Few, place: Span },
        NotNow { rules: Vec<String>, moves: Few, place: Span },
        OnlyFrom { squares: Option<Few>, place: Span },
        PassShutOut { rules: Vec<String>, moves: Few, place: Span },
        Compulsory { rules: Vec<MoveName>, moves: Few, place: Span },
        /// With `moves`, the turn can go on for more steps.
        NotLongest { moves: Few, place: Span },
        StillArranging { moves: Few, place: Span },
        AlreadyArranged { place: Span },
        NoneToArrange { number: Named, place: Span },
    }

    /// What a square is for in a move.
    pub(crate) enum Part {
        Moved,
        Landing,
        Taken,
        Attacked,
        Swapped,
        Laid,
        Turned,
        Picked,
    }

    pub(crate) enum Gait {
        Goes { travel: Message, part: Part },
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
        Attack { card: Seen, other: Seen },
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
    /// Takes in a later rule's reason if both are about one thing, which needs saying only once.
    pub(super) fn absorbs(&mut self, later: &Self) -> bool {
        match (self, later) {
            (Self::NoWay { gaits, .. }, Self::NoWay { gaits: more, .. }) => {
                for gait @ Gait::Goes { travel, .. } in more {
                    if !gaits
                        .iter()
                        .any(|Gait::Goes { travel: known, .. }| known == travel)
                    {
                        gaits.push(gait.clone());
                    }
                }
                true
            }
            (
                Self::Unfit {
                    part,
                    misfit,
                    allowed,
                    ..
                },
                Self::Unfit {
                    part: same,
                    misfit: other,
                    allowed: more,
                    ..
                },
            ) if part == same => {
                // "Only" is true of all the rules together, so their words go together or not at all.
                if more.is_empty() {
                    allowed.clear();
                }
                let is_told = !allowed.is_empty();
                for things in more.iter().filter(|_| is_told) {
                    if !allowed.contains(things) {
                        allowed.push(things.clone());
                    }
                }
                if misfit.is_obvious() && !other.is_obvious() {
                    *misfit = other.clone();
                }
                true
            }
            (Self::NothingToHop { misfit, .. }, Self::NothingToHop { misfit: other, .. }) => {
                misfit == other
            }
            (Self::Blocked { .. }, Self::Blocked { .. })
            | (Self::HoleInTheWay { .. }, Self::HoleInTheWay { .. }) => true,
            (earlier, later) => earlier == later,
        }
    }

    /// A step to an empty square is hardly an attempt to capture or to change places.
    pub(super) fn meets_no_card(&self) -> bool {
        matches!(
            self,
            Self::Unfit {
                part: Part::Taken | Part::Attacked | Part::Swapped,
                misfit: Misfit::Empty { .. },
                ..
            }
        )
    }

    /// Leaves out what a rule allows, where the fault speaks for itself.
    pub(super) fn trim(&mut self) {
        if let Self::Unfit {
            misfit, allowed, ..
        } = self
            && misfit.is_obvious()
        {
            allowed.clear();
        }
    }
}

impl Misfit {
    fn is_obvious(&self) -> bool {
        matches!(
            self,
            Self::Empty { .. } | Self::Taken { .. } | Self::Owned { .. }
        )
    }
}
