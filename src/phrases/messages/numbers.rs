//! Numbers, lists of them, and piles.

use crate::diagnostic::{Message, messages};

messages! {
    /// A number.
    pub(crate) enum Amount {
        Exactly { number: i64 },
        Being { number: Message, value: i64 },
        Never,
        OnCard { card: Message },
        Line { files: bool, square: Message },
        Counted { number: Message, player: Message },
        Own { property: Message },
        Points { player: Message },
        Counter { name: Message, player: Option<Message> },
        Rolled { name: Option<Message> },
        Marked { name: Message },
        Chosen,
        That,
        Lettered { letter: String },
        Previous,
        Next,
        Players,
        PlayersLeft,
        Seat { player: Message },
        Turn,
        QuietTurns,
        Repetitions,
        Count { things: Message },
        Size { pile: Message },
        Length { numbers: Message },
        Total { numbers: Message },
        Extreme { highest: bool, numbers: Message },
        Top { pile: Message },
        Plus { left: Message, right: Message },
        Minus { left: Message, right: Message },
        Negative { number: Message },
        Times { left: Message, right: Message },
        Divided { left: Message, right: Message },
        Remainder { left: Message, right: Message },
        LastDigit { number: Message },
        Old,
        Unsigned { number: Message },
        Gap { left: Message, right: Message },
        Distance { from: Message, to: Message },
        Sum { members: Message, number: Message },
        OverOpponents { number: Message },
        Term { term: Message },
        Game,
        Move,
        Truth { claim: Message },
    }

    /// A number of the thing that is being tested.
    pub(crate) enum Property {
        Number,
        Line { files: bool },
        Total,
        Length,
    }

    /// A stretch of a list that is written out.
    pub(crate) enum Run {
        Span { from: i64, to: i64 },
        Repeated { numbers: Message, times: i64 },
        Over { numbers: Message, times: i64 },
    }

    /// Several numbers.
    pub(crate) enum Listing {
        Written { runs: Message },
        Empty,
        Between { from: Message, to: Message },
        Digits { number: Message },
        OwnDigits,
        Read,
        On { cards: Message },
        ReadFrom { combinations: Message },
        In { pile: Message },
        Removed,
        Distinct { numbers: Message },
        Except { numbers: Message, others: Message },
        Within { numbers: Message, others: Message },
        Where { numbers: Message, claim: Message, letter: String },
        That { numbers: Message, relation: Message },
        ByColour { player: Message, lists: Vec<Message> },
        Term { term: Message },
        Set { name: Message },
        Pile { name: Message, written: String, player: Option<Message> },
        Collected { player: Message },
    }

    /// What a rule goes through, one at a time.
    pub(crate) enum Member {
        Number { numbers: Message, every: bool },
        Lettered { members: Message, letter: String },
    }
}
