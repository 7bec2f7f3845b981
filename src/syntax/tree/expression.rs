//! Names and expressions as they are written.

use crate::diagnostic::{Span, Translated};
use crate::model::Seat;

#[derive(Clone, Debug)]
pub(crate) struct Name {
    /// A name is in Unicode's normal form, whichever the source has.
    pub text: String,
    pub span: Span,
}

#[derive(Clone, Debug)]
pub(crate) struct Expr {
    pub kind: ExprKind,
    pub span: Span,
}

#[derive(Clone, Debug)]
pub(crate) enum ExprKind {
    Number(i64),
    Name(String),
    Square,
    Call(Name, Vec<Expr>),
    /// Values with commas between them.
    Several(Vec<Expr>),
    /// A deck with a list for each colour.
    BySeat(Vec<(Seat, Expr)>),
    Prefix(Prefix, Box<Expr>),
    Infix(Infix, Box<Expr>, Box<Expr>),
    If(Box<[Expr; 3]>),
    Over {
        fold: Fold,
        name: Name,
        domain: Box<Expr>,
        body: Box<Expr>,
    },
    Saying {
        condition: Box<Expr>,
        yes: Translated<Name>,
        no: Option<Translated<Name>>,
    },
    Can {
        name: Name,
        negated: bool,
    },
    /// `the position is new`.
    NewPosition,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Fold {
    Some,
    Every,
    Sum,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Whose {
    Mine,
    Enemy,
    /// The other members of the player's team.
    Ally,
    /// The player and their allies.
    Team,
    Seat(Seat),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Prefix {
    Not,
    No,
    Any,
    Whose(Whose),
    Own,
    Far,
    Open,
    Hidden,
    Showing,
    Numbered,
    Ranks,
    Files,
    Step,
    Slide,
    Chain,
    Minus,
    EveryWay,
    WouldForm,
    /// The `next 4` of `next 4 along loop`.
    Next,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Comparison {
    Equal,
    Unequal,
    Less,
    AtMost,
    Greater,
    AtLeast,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Arithmetic {
    Add,
    Subtract,
    Multiply,
    Divide,
    Modulo,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Infix {
    Or,
    And,
    Compare(Comparison),
    Arithmetic(Arithmetic),
    Where,
    Except,
    /// `on` and `in` mean the same.
    On,
    Holding,
    Through,
    From,
    Over,
    BlockedBy,
    Exactly,
    UpTo,
    AtLeast,
    Range,
    Of,
    /// `hop A over B`.
    Hop,
    /// `groups of A by B`.
    Groups,
    Along,
}

/// The words that stand before `of` for a property of what follows.
pub(crate) const PROPERTIES: [&str; 5] = ["file", "rank", "number", "numbers", "top"];
/// The same, where the script has no such name of its own.
pub(crate) const LATER_PROPERTIES: [&str; 3] = ["suit", "value", "one"];
