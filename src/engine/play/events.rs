//! What can happen in a move. `docs/protocol.md` lists it for programs.

use crate::diagnostic::{Span, Translated, messages};
use crate::engine::explain::{Conclusion, Ground, PileName, Reading, Seen};
use crate::model::{Named, Seat};

messages! {
    /// Every seat may read all of an event. `seat` is the player who acts, and cards are as they
    /// were before the event, unless it lays them or turns them up.
    ///
    /// `combinations` and `reasons` are what caused it: the combinations that have not been told
    /// yet, and the words of hooks. `numbers` and `face_down` sum up `cards`, and `alike` says that
    /// in this game numbers tell nothing.
    pub(crate) enum Event {
        Moved { seat: Seat, card: Seen, from: String, to: String },
        Captured { seat: Seat, card: Seen, from: String, to: String, taken: Seen, because: Vec<Ground> },
        Swapped { seat: Seat, card: Seen, from: String, to: String, other: Seen },
        Attacked { seat: Seat, card: Seen, from: String, to: String, other: Seen },
        Left { seat: Seat, card: Seen, from: String },
        Put {
            seat: Seat, cards: Vec<Seen>, alike: bool, pile: Option<PileName>,
            combinations: Vec<Reading>, reasons: Vec<String>,
        },
        Flipped { seat: Seat, cards: Vec<Seen>, down: bool, combinations: Vec<Reading>, reasons: Vec<String> },
        PickedSquare { seat: Seat, rule: String, square: String },
        PickedCards { seat: Seat, rule: String, cards: Vec<Seen>, numbers: Vec<Named>, face_down: usize, alike: bool },
        /// A move that touches no square. `number` is what it picks, unless that is a secret.
        Played { seat: Seat, rule: String, number: Option<Named> },
        Passed { seat: Seat, forced: bool },
        /// The player has chosen a move, which waits for the others'.
        Sealed { seat: Seat },
        /// `choice` is the sealed move as it is written, with `?` for a number that stays secret.
        Revealed { seat: Seat, choice: String, lapses: bool },
        /// The combinations that made the move legal, if they caused no other event.
        Formed { combinations: Vec<Reading> },

        /// One owner's cards are out of the game.
        Removed {
            seat: Seat, owner: Option<Seat>, cards: Vec<Seen>, numbers: Vec<Named>, face_down: usize, alike: bool,
            in_combination: bool, combinations: Vec<Reading>, reasons: Vec<String>,
        },
        Collected {
            seat: Seat, pile: PileName, cards: Vec<Seen>, numbers: Vec<Named>, face_down: usize, alike: bool,
            combinations: Vec<Reading>, reasons: Vec<String>,
        },
        Converted {
            seat: Seat, owner: Option<Seat>, cards: Vec<Seen>, numbers: Vec<Named>, face_down: usize, alike: bool,
            combinations: Vec<Reading>, reasons: Vec<String>,
        },
        Renumbered { seat: Seat, card: Seen, number: Named, combinations: Vec<Reading>, reasons: Vec<String> },
        /// `cards` are as they lie afterwards.
        Mixed { seat: Seat, cards: Vec<Seen>, combinations: Vec<Reading>, reasons: Vec<String> },
        /// `cards` are as everyone sees them afterwards.
        Shown { seat: Seat, cards: Vec<Seen>, to: Vec<Seat> },

        /// `numbers` is empty if they are secret, or too many to list.
        Transferred { seat: Seat, from: PileName, to: PileName, count: usize, numbers: Vec<Named> },
        Added { seat: Seat, pile: PileName, count: usize, numbers: Vec<Named> },
        Discarded { seat: Seat, pile: PileName, number: Option<Named> },
        ShownFromPile { seat: Seat, pile: PileName, count: usize, numbers: Vec<Named>, to: Vec<Seat> },
        Shuffled { seat: Seat, pile: PileName },

        Rolled { seat: Seat, die: String, value: Named },
        /// `seat` is the player whose score it is.
        Scored { seat: Seat, amount: i64, total: i64, combinations: Vec<Reading>, reasons: Vec<String> },
        Lost { seat: Seat, amount: u64, total: i64, combinations: Vec<Reading>, reasons: Vec<String> },
        ScoreSet { seat: Seat, total: i64, combinations: Vec<Reading>, reasons: Vec<String> },
        CounterSet {
            counter: String, seat: Option<Seat>, before: i64, value: Named,
            combinations: Vec<Reading>, reasons: Vec<String>,
        },

        /// The next turn is out of order. `again`: it is that of the player who has just moved.
        PlaysNext { seat: Seat, again: bool },
        Eliminated { seat: Seat, ending: String, description: Option<Translated>, place: Span },
        /// One game of a match is over.
        GameEnded { result: Conclusion },
        DealtAgain,
        /// So many events, combinations and reasons were past the bounds of a report.
        More { count: usize },
    }

    /// Pieces of wording that the entries of several events refer to.
    #[allow(dead_code, reason = "only the catalogues use them")]
    enum EventPart {
        Cards { cards: Vec<Seen>, numbers: Vec<Named>, face_down: usize, alike: bool },
        Causes { combinations: Vec<Reading> },
        Reasons { reasons: Vec<String> },
    }
}
