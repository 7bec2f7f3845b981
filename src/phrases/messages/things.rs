//! Players, cards, squares and combinations.

use crate::diagnostic::{Message, Translated, messages};
use crate::model::Seat;

messages! {
    /// A player. The English genitive is the possessive.
    pub(crate) enum Who {
        You,
        That,
        Opponent,
        Opponents,
        OpponentsOf { player: Message },
        EachOpponent,
        /// The first opponent, or else the first partner, in the order of play.
        Next { teams: bool, partner: bool },
        Partner,
        Partners,
        PartnersOf { player: Message },
        Team,
        TeamOf { player: Message },
        Each { among: Message },
        /// With `left`, only those who are still in the game.
        Every { left: bool },
        Some { left: bool },
        Colour { seat: Seat },
    }

    /// Ways of putting phrases together.
    pub(crate) enum Joint {
        Bare { text: String },
        /// `number` is for one who cannot read the name.
        Name { name: String, number: Option<usize> },
        /// A phrase that is no part of another, so that its commas can be put right.
        Whole { inner: Message },
        Paused { inner: Message },
        Bracketed { inner: Message },
        And { parts: Vec<Message> },
        Or { parts: Vec<Message> },
        Depending { condition: Message, then: Message, otherwise: Message },
        Case { condition: Option<Message>, first: bool, then: Message },
        Applied { name: Message, arguments: Vec<Message>, player: Option<Message> },
        Labelled { label: Message, text: Message },
    }

    /// The noun of a phrase about things. In Russian all but a kind are feminine, so that the same
    /// adjectives fit.
    pub(crate) enum Head {
        Card { many: bool },
        Square { many: bool },
        Combination { many: bool },
        Match { many: bool },
        Line { many: bool },
        Shape { many: bool },
        Group { many: bool },
        Same { many: bool },
        Rising { many: bool },
        Called { noun: Message, name: Message },
        /// With `plain`, no adjective but an owner's, and no clause, has to agree with it.
        Kind { name: Translated, many: bool, plain: bool },
    }

    /// An adjective.
    pub(crate) enum Trait {
        Open { many: bool },
        Hidden { many: bool },
        Empty { many: bool },
        Dark { many: bool },
        Light { many: bool },
    }

    /// Some things, with how many of them are meant. `own` marks the object of an order to their
    /// owner.
    pub(crate) enum Phrase {
        Core { traits: Vec<Message>, noun: Message, owner: Option<Message>, many: bool, own: bool },
        One { core: Message, all: Option<Message>, owner: Option<Message>, tails: Vec<Message> },
        Every { core: Message, all: Option<Message>, owner: Option<Message>, tails: Vec<Message> },
        Only { core: Message, owner: Option<Message>, tails: Vec<Message> },
        Some { core: Message, owner: Option<Message>, tails: Vec<Message> },
        All { core: Message, owner: Option<Message>, tails: Vec<Message> },
        Nothing,
        /// The owner, where a language names one after the noun.
        #[allow(dead_code, reason = "only the catalogues use it")]
        Owned { owner: Option<Message> },
    }

    /// What follows the noun. A comma that comes up against another mark is left out.
    pub(crate) enum Tail {
        On { place: Message },
        OnShade { dark: bool, many: bool },
        Numbered { numbers: Message },
        OfSuit { suit: Translated },
        Like { card: Message },
        Between { from: Message, to: Message },
        Held { pile: Message },
        OutOf { pile: Message },
        Ensuing { count: Message, track: Message, from: Message },
        Best { worth: Message },
        Showing { digits: Message },
        ShowingAmong { numbers: Message },
        Lettered { letter: String },
        Among { things: Message },
        Namely { things: Message, many: bool },
        In { combination: Message },
        Except { things: Message },
        Not { tail: Message, many: bool },
        NotOwned { owner: Message, many: bool },
        NotOn { place: Message },
        Whose { claim: Message, many: bool },
        Where { claim: Message, many: bool },
        Reached { travel: Message, from: Message, many: bool },
        Beside { from: Message },
        Step { ways: Message, from: Message },
        Holding { things: Message, many: bool },
        Joined { things: Message, link: Message },
        For { arguments: Vec<Message>, player: Option<Message> },
        Also { tail: Message },
    }

    /// A part of the board.
    pub(crate) enum Region {
        Board,
        Half { player: Message, far: bool },
        FarRank { player: Message },
        Lines { files: bool, numbers: Message, many: bool },
        LinesAt { files: bool, numbers: Message, many: bool },
        Counted { lines: Message, player: Message, far: bool },
        Rectangle { from: String, to: String },
        Track { name: Message },
        Path { route: Message },
        Skipping { way: Message, squares: Message },
        Row { from: String, to: String, upright: bool },
        /// With `all`, it is the last of several places that are all seen so.
        Seen { place: Message, player: Message, far: bool, all: bool },
    }

    /// One card, square or combination.
    pub(crate) enum Single {
        Square { name: String },
        It,
        Last,
        Moving,
        New,
        Chosen,
        Attacked,
        Attacker,
        AttackedSquare,
        Other,
        Origin,
        Landing,
        LaidOn,
        ChosenSquare,
        ChosenCombination,
        Hopped,
        Marked { name: Message },
        Marker { name: Message, player: Option<Message> },
        Under { marker: Message },
        IfEmpty { square: Message },
        Along { from: Message, travel: Message },
        MarkedCard { name: Message },
        Extreme { highest: bool, cards: Message },
        First,
        Second,
        That { noun: Message },
        Lettered { noun: Message, letter: String },
        SquareOf { card: Message },
        CardOn { square: Message },
    }
}
