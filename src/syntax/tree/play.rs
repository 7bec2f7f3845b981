//! Moves, turns, endings and effects as they are written.

use super::{Expr, Name, Whose};
use crate::diagnostic::Span;
use crate::model::{Card, Seat};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum SeenBy {
    Nobody,
    Owner,
    /// The owner and their allies.
    Team,
    /// All but the owner.
    Others,
    Everyone,
}

/// To whom a card is shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Onlookers {
    Players(Whose),
    /// Whoever owns that card.
    Owner,
    Everyone,
}

#[derive(Clone, Debug)]
pub(crate) struct Move {
    pub action: Action,
    pub conditions: Vec<Expr>,
    pub effects: Vec<Effect>,
}

#[derive(Clone, Debug)]
pub(crate) enum Action {
    Go {
        cards: Expr,
        travel: Expr,
        landing: Landing,
    },
    Put {
        placing: Placing,
        one_of: bool,
    },
    Flip {
        cards: Expr,
        down: bool,
        seen_by: SeenBy,
    },
    Pick {
        from: Expr,
        one_of: bool,
    },
    Pass,
    Nothing,
}

#[derive(Clone, Debug)]
pub(crate) enum Landing {
    To(Expr),
    Capturing(Expr),
    Swapping(Expr),
    Attacking(Expr),
    Off { any_edge: bool },
}

/// Cards and the squares that they are laid on.
#[derive(Clone, Debug)]
pub(crate) struct Placing {
    pub cards: Expr,
    pub squares: Expr,
    pub down: bool,
    /// Who sees a face-down card.
    pub seen_by: SeenBy,
    pub for_nobody: bool,
}

#[derive(Clone, Debug)]
pub(crate) enum Steps {
    Offer {
        name: Name,
        by: Option<Expr>,
        called: Option<Name>,
    },
    Or(Vec<Steps>),
    Else(Vec<Steps>),
    Then(Vec<Steps>),
    Repeat {
        times: Option<Expr>,
        body: Box<Steps>,
        until: Option<Box<Steps>>,
    },
    /// `everyone at once: ...`
    AtOnce(Box<Steps>, Span),
    /// `the longest ...`
    Longest(Box<Steps>, Span),
}

#[derive(Clone, Debug)]
pub(crate) enum Verdict {
    Win,
    Lose,
    Draw,
    Eliminate(Vec<Effect>),
    /// Numbers to rank the players by, each with whether the highest is best.
    Ranking(Vec<(Expr, bool)>),
}

#[derive(Clone, Debug)]
pub(crate) struct Effect {
    pub kind: EffectKind,
    pub span: Span,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Actors {
    EachPlayer,
    EachEnemy,
    EachAlly,
    Seat(Seat),
}

#[derive(Clone, Debug)]
pub(crate) enum FigureRow {
    Cells(Vec<Option<Cell>>, Span),
    /// `...`: as many empty ranks as it takes.
    Gap(Span),
}

#[derive(Clone, Debug)]
pub(crate) enum Cell {
    Card(Card),
    /// A card that is written by its sign, which only the game's kinds and suits can explain.
    Named(Span),
}

#[derive(Clone, Debug)]
pub(crate) enum EffectKind {
    Figure(Vec<FigureRow>),
    If(Expr, Vec<Effect>, Vec<Effect>),
    ForEach(Name, Expr, Vec<Effect>),
    As(Actors, Vec<Effect>),
    Remove(Expr),
    Collect {
        cards: Expr,
        into: Option<Expr>,
    },
    Convert(Expr),
    Disown(Expr),
    Renumber(Expr, Expr),
    Flip {
        cards: Expr,
        down: bool,
        seen_by: SeenBy,
    },
    Show(Expr, Onlookers),
    Swap(Expr, Expr),
    Send(Expr, Expr),
    Put(Placing),
    ShuffleOver(Placing),
    Scatter(Placing),
    Arrange(Placing),
    Shuffle {
        cards: Expr,
        into: Option<Expr>,
    },
    Draw {
        count: Expr,
        from: Expr,
        into: Expr,
        refill: bool,
    },
    Give {
        number: Expr,
        from: Expr,
        to: Expr,
    },
    Roll(Expr, Option<Name>),
    Score(Expr),
    Set {
        counter: Expr,
        value: Expr,
    },
    Add {
        counter: Expr,
        value: Expr,
        subtract: bool,
    },
    Again,
    FinishTurn,
    While(Expr, Vec<Effect>),
    /// A named effect, with its values.
    Call(Name, Vec<Expr>),
    DealAgain,
}
