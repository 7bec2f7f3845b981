//! Numbers, lists of them, and piles.

use crate::diagnostic::{Message, Translated, messages};

messages! {
    /// A number.
    pub(crate) enum Amount {
        Exactly { number: i64 },
        Being { number: Message, value: Message },
        Never,
        OnCard { card: Message },
        ValueOf { card: Message },
        SuitOf { card: Message },
        InSuit { value: Message, suit: Message },
        /// A suit that a counter, a die, a choice or a definition stands for.
        NotedSuit { name: Message, player: Option<Message> },
        ChosenSuit,
        ThatSuit { letter: Option<String> },
        AnyOf { numbers: Message },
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
        QuietTurns { ruled: bool },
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
        DigitSum { number: Message },
        Reversed { number: Message },
        Squared { number: Message },
        Root { number: Message },
        Power { base: Message, exponent: Message },
        Logarithm { base: Message, number: Message },
        Common { divisor: bool, left: Message, right: Message },
        Old,
        Unsigned { number: Message },
        Gap { left: Message, right: Message },
        Distance { from: Message, to: Message },
        Sum { members: Message, number: Message },
        /// Several players' counters of this name, or else their scores.
        Joint { players: Message, name: Option<Message> },
        OverPlayers { players: Message, number: Message },
        Term { term: Message },
        Game,
        Move,
        Truth { claim: Message },
    }

    /// A number by its name.
    pub(crate) enum Title {
        Kind { name: Translated },
        /// A kind or a suit, as a word in a list.
        Word { name: Translated },
        Suited { value: i64, name: Option<Translated>, suit: Translated },
        Suit { name: Translated },
        NoSuit,
        Sign { sign: String },
    }

    /// A number of the thing that is being tested.
    pub(crate) enum Property {
        Number,
        Value,
        Suit,
        Kind,
        Line { files: bool },
        Total,
        Length,
    }

    /// A stretch of a list that is written out.
    pub(crate) enum Run {
        Span { from: i64, to: i64 },
        Repeated { numbers: Message, times: i64 },
        Over { numbers: Message, times: i64 },
        /// Without a suit, of each.
        OfSuit { values: Message, suit: Option<Translated> },
    }

    /// Several numbers.
    pub(crate) enum Listing {
        Written { runs: Message },
        Cards { runs: Message },
        /// Without names, all of them.
        Suits { names: Vec<Message> },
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
        Direction { ways: Message, every: bool },
        Lettered { members: Message, letter: String },
    }
}
