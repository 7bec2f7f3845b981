//! Conditions.

use crate::diagnostic::{Message, messages};
use crate::model::Seat;

messages! {
    /// How one number stands to another. In Russian none depends on the gender of the first.
    pub(crate) enum Relation {
        Equal { other: Message, not: bool },
        Same { other: Message, not: bool },
        /// Of a suit or a kind, which is no quantity.
        Matches { other: Message, not: bool },
        Less { other: Message, not: bool },
        Greater { other: Message, not: bool },
        Even { not: bool },
        Prime { not: bool },
        Square { not: bool },
        PowerOf { base: Message, not: bool },
        Divisible { by: Message, not: bool },
        Leaves { by: Message, remainders: Message, not: bool },
        OneOf { runs: Message, not: bool },
        Among { numbers: Message, not: bool },
    }

    /// How many things there are.
    pub(crate) enum Quantity {
        Fewer { count: i64, not: bool },
        More { count: i64, not: bool },
        Exactly { count: i64 },
    }

    /// Something that is true or false.
    pub(crate) enum Clause {
        Always { not: bool },
        Is { subject: Message, relation: Message },
        Comes { subject: Message, value: i64, instead_of: Option<i64> },
        /// `things` agrees with `count`, and `all` is the plural.
        Counts { player: Option<Message>, quantity: Message, count: i64, things: Message, all: Message },
        Parity { left: Message, right: Message, not: bool },
        ShareDigit { left: Message, right: Message, not: bool },
        Beats { card: Message, other: Message, not: bool },
        Stalled { not: bool },
        /// With `ruled`, a card that leaves is not all that can break the quiet.
        Quiet { turns: i64, ruled: bool, not: bool },
        NewPosition { not: bool },
        Won { player: Message, not: bool },
        SameWay { left: Message, right: Message, not: bool },
        SameCard { left: Message, right: Message, not: bool },
        Repeated { times: i64, not: bool },
        AllPassed { not: bool },
        RoundOver { not: bool },
        ToMove { player: Message, not: bool },
        JustMoved { player: Message, not: bool },
        Plays { player: Message, seat: Seat, not: bool },
        Exists { things: Message, not: bool },
        Has { player: Message, things: Message, not: bool },
        NobodyHas { things: Message, not: bool },
        Stocked { pile: Message, not: bool },
        AnyNumbers { numbers: Message, not: bool },
        Lies { one: Message, tail: Message, not: bool },
        IsA { one: Message, thing: Message, not: bool },
        Holds { square: Message, card: Message, not: bool },
        Can { player: Message, name: Message, not: bool },
        CanMove { player: Message, not: bool },
        NobodyCanMove { not: bool },
        WouldForm { combination: Message, not: bool },
        Afterwards { claim: Message },
        Finally { claim: Message },
        Players { every: bool, left: bool, claim: Message },
        Every { members: Message, claim: Message },
        Some { members: Message, claim: Message },
        Term { term: Message, not: bool },
        All { claims: Vec<Message> },
        Any { claims: Vec<Message> },
        Group { every: bool },
    }
}
