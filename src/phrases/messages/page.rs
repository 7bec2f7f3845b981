//! The frame of the page, the table, and the explanations of terms.

use crate::diagnostic::{Message, Translated, messages};
use crate::model::Seat;

messages! {
    /// The sections of the page.
    pub(crate) enum PageHeading {
        Goal,
        SettingUp,
        Turn,
        Capturing,
        End,
        FinePrint,
    }

    /// What the game is played with.
    pub(crate) enum Furniture {
        Variants { names: Vec<Message> },
        Alone,
        Players { count: usize, seats: Vec<Seat> },
        Range { fewest: usize, most: usize },
        Seating { seats: Vec<Message> },
        SameSide { side: usize },
        Sits { seat: Seat, side: usize },
        Board { files: usize, ranks: usize, last: char, first: usize, top: usize },
        Holes { squares: Vec<String>, several: bool },
        Wraps { files: bool },
        Pile { name: Message, written: String, each: bool },
        /// `by` is the word after `seen by`.
        Seen { by: String },
        Teams { teams: Vec<Message>, loners: Vec<Seat> },
        Team { seats: Vec<Seat> },
        Together,
        Suits { suits: Vec<Message> },
        Suit { name: Translated, sign: String },
        Kinds { kinds: Vec<Message>, suited: bool },
        Kind { name: Translated, sign: String, number: i64 },
        Track { name: Message, route: Option<Message> },
        Circuit,
        Marker { name: Message, each: bool },
        KeptSuit { name: Message, each: bool, start: Option<Message> },
        KeptWay { name: Message, each: bool, start: Option<Message> },
        Counter { name: Message, written: String, each: bool, start: Message },
        EmptyBoard,
        NoBoard,
    }

    /// The explanation of a term.
    pub(crate) enum Gloss {
        Number { term: Message, number: Option<Message> },
        Means { term: Message, meaning: Message },
        Suit { term: Message, meaning: Option<Message> },
        Routine { term: Message, deed: Option<Message> },
        Condition { term: Message, claim: Message },
        Direction { term: Message, way: Option<Message> },
        Travel { term: Message, way: Option<Message>, any: bool },
        Beats { claim: Message },
        Stalled { claim: Message },
        Line { term: Message, parts: Vec<Message>, several: bool, ways: Option<Message> },
        Exactly { count: i64, things: Message, owned: bool },
        AsMany { number: Message, things: Message },
        OrMore { count: Message, things: Message, owned: bool },
        Between { fewest: Message, most: Message, things: Message, owned: bool },
        Block { term: Message, things: Message, across: i64, along: i64, turned: bool },
        Shape { term: Message, things: Message, cells: Vec<Message>, turned: bool },
        Start,
        Offset { across: i64, along: i64, right: bool, ahead: bool },
        Cell { across: Message, along: Message },
        ReadDigit,
        Read { numbers: Message },
        ReadOne { number: Message },
        AllEqual,
        Rises { by: i64 },
        Neighbours { claim: Message },
        Whole { claim: Message },
        Hook { name: Message, comment: String },
        SilentHook { name: Message },
        TooLong { name: Message },
    }

    /// Fine print. Most of it is told only if a rule needs it.
    pub(crate) enum Aside {
        ForcedPass,
        Endings { several: bool },
        Ties { teams: bool },
        LastLeft { sides: String },
        AtOnce { clashes: bool },
        Along,
        OffTrack,
        NewCards,
        Quiet,
        ByValue,
        Redeal,
        NextGame,
        Forward,
        Mirrored { turned: bool },
        MiddleRank,
        Shades,
        FileNumbers { first: usize },
        JustPlayed,
        Laid,
        TurnNumber,
        Round,
        Position,
        FullLength,
        Readings,
        Groups,
        NextTo,
        Collected,
        Points,
        Dagger,
    }
}
