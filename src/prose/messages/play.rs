//! Moves, turns, effects and endings.

use crate::diagnostic::{Message, messages};
use crate::model::Seat;

messages! {
    /// What a player is told to do.
    pub(in crate::prose) enum Deed {
        Go { card: Message, travel: Message, to: Message },
        Carry { card: Message, to: Message },
        Capture { card: Message, travel: Message, other: Message },
        Exchange { card: Message, travel: Message, other: Message },
        Leave { card: Message, travel: Message, any: bool },
        Put { cards: Message, manner: Option<Message>, squares: Message },
        Lay { cards: Message, manner: Option<Message>, squares: Message },
        Deal { cards: Message, manner: Option<Message>, squares: Message },
        Scatter { cards: Message, manner: Option<Message>, squares: Message },
        Drop { cards: Message, manner: Option<Message>, square: Message },
        Flip { cards: Message, down: bool },
        Pick { thing: Message },
        PickNumber { numbers: Message },
        PickCombination { thing: Message },
        Pass,
        Idle,
        Provided { claim: Message },
        Then { deed: Message },
        Simply { deed: Option<Message> },
        ThenThese,
        Remove { cards: Message },
        Collect { cards: Message, pile: Message },
        Convert { cards: Message },
        Disown { cards: Message },
        Renumber { cards: Message, number: Message },
        Swap { one: Message, other: Message },
        Send { card: Message, to: Message },
        Mix { cards: Message },
        Shuffle { pile: Message },
        Stock { cards: Message, pile: Message, shuffled: bool },
        Discard { card: Message, pile: Message },
        Give { card: Message, from: Message, to: Message },
        Draw { cards: Message, from: Message, into: Message },
        Refill { cards: Message, from: Message, into: Message },
        Roll { faces: Message, name: Option<Message> },
        Score { points: i64 },
        ScoreEach { thing: Message },
        ScoreAs { number: Message },
        Set { counter: Message, number: Message },
        Add { counter: Message, number: Message, subtract: bool },
        Again,
        Finish,
        If { claim: Message, deed: Option<Message> },
        Otherwise { deed: Option<Message> },
        ForEach { members: Message, deed: Option<Message> },
        EachPlayer { deed: Option<Message> },
        EachEnemy { deed: Option<Message> },
        Colour { seat: Seat, deed: Option<Message> },
        Before { deed: Option<Message> },
        After { deed: Option<Message> },
        Figure,
        Row { seat: Option<Seat>, down: bool, numbers: Vec<u16>, from: String, to: String },
        Spread { seat: Option<Seat>, down: bool, cards: Vec<Message> },
        Laid { number: u16, square: String },
    }

    /// Cards that are laid or drawn.
    pub(in crate::prose) enum Supplied {
        Numbered { number: Message },
        Valued { number: Message },
        Written { runs: Message },
        ForEach { numbers: Message },
        OneOf { numbers: Message },
        Top { pile: Message },
        Any { pile: Message },
        Whole { pile: Message },
        Count { count: i64 },
        AsMany { number: Message },
        Manner { down: bool, nobodys: bool },
    }

    /// The steps of a turn.
    pub(in crate::prose) enum TurnStep {
        Named { name: Message },
        Numbered { number: usize },
        Pass,
        Offer { name: Message, by: Option<Message>, called: Option<Message> },
        Make { moves: Vec<Message> },
        Prefer { first: Vec<Message>, second: Vec<Message> },
        Either,
        FirstPossible,
        InOrder,
        Repeat { times: Option<Message>, deed: Option<Message> },
        Until { deed: Option<Message> },
        Turn { deed: Message },
        AnyMove { captures: bool },
    }

    /// How a game ends.
    pub(in crate::prose) enum Finish {
        Win { claim: Message },
        Lose { claim: Message },
        Draw { claim: Message },
        Out { claim: Message },
        Ends { claim: Message },
        Leaving { deed: Option<Message> },
        Winner { measure: Message },
        Tie { measure: Message },
        Aim { measure: Message },
        Avoid { claim: Message, alone: bool },
        NoWinner,
        Points { highest: bool },
        Most { highest: bool, things: Message },
        Measure { highest: bool, number: Message },
    }
}
