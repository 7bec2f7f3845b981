//! Directions, and the ways in which cards go.

use crate::diagnostic::{Message, messages};

messages! {
    /// Some directions.
    pub(crate) enum Way {
        All,
        Straights,
        Diagonals,
        Forward,
        Slant { ahead: bool },
        Sideways,
        Straight { ahead: bool },
        Side { right: bool },
        Corner { ahead: bool, right: bool },
        North,
        South,
        West,
        East,
        Knight,
        Leaps { long: i64, short: i64 },
        Leap { across: i64, along: i64, right: bool, ahead: bool },
        Computed { numbers: Vec<Message> },
        Turned { ways: Message },
        Except { ways: Message, others: Message },
        Lettered { letter: String },
        Term { term: Message },
        Chosen,
        That,
        Nowhere,
        AsValue { way: Message },
    }

    /// How far a card goes. With `leaps`, it is counted in leaps.
    pub(crate) enum Stretch {
        One,
        Any { leaps: bool },
        Exactly { count: i64, leaps: bool },
        UpTo { count: i64, leaps: bool },
        AtLeast { count: i64, leaps: bool },
        Equal { number: Message, leaps: bool },
        Bounded { least: Option<Message>, most: Option<Message>, leaps: bool },
    }

    /// The squares of a track, in order.
    pub(crate) enum Route {
        Run { from: String, to: String },
        Through { square: Message },
        Along { track: Message },
        ByRanks { squares: Message },
        Then { parts: Vec<Message> },
        ByColour { routes: Vec<Message> },
    }

    /// A way to travel.
    pub(crate) enum Going {
        Step { stretch: Message, ways: Message },
        Line { stretch: Message, ways: Message, crossing: Message },
        OverAnything,
        OverEmpty { others: Vec<Message> },
        Blocked { by: Message, others: Vec<Message> },
        Hop { ways: Message, over: Message },
        Chain { leg: Message },
        Anywhere,
        Along { track: Message, stretch: Message, back: bool },
        Touching { corners: bool },
        Linked { travel: Message },
        Either { ways: Vec<Message> },
        Term { term: Message },
    }
}
