//! A script as it is written. Nothing here has been checked.

mod expression;

use std::sync::Arc;

pub(crate) use self::expression::{
    Arithmetic, Comparison, Expr, ExprKind, Fold, Infix, Name, Prefix, Whose,
};
use super::Rule;
use crate::diagnostic::{Source, Span, Translated};
use crate::model::{Card, Seat, Side};

#[derive(Debug)]
pub(crate) struct Script {
    pub source: Arc<Source>,
    pub header: Option<Header>,
    pub items: Vec<Item>,
    pub variants: Vec<Variant>,
    pub(super) coinages: Vec<Coinage>,
}

/// A place where a script makes up a name.
#[derive(Debug)]
pub(super) struct Coinage {
    /// The kind of rule, for those that have names of their own. Values and hooks share theirs.
    pub among: Option<Rule>,
    pub name: Span,
}

impl Script {
    pub(super) fn empty(source: &Arc<Source>) -> Self {
        Self {
            source: Arc::clone(source),
            header: None,
            items: Vec::new(),
            variants: Vec::new(),
            coinages: Vec::new(),
        }
    }

    /// Its own items, then those of its variants.
    pub fn all_items(&self) -> impl Iterator<Item = &Item> {
        self.items
            .iter()
            .chain(self.variants.iter().flat_map(|variant| &variant.items))
    }

    pub fn all_items_mut(&mut self) -> impl Iterator<Item = &mut Item> {
        self.items.iter_mut().chain(
            self.variants
                .iter_mut()
                .flat_map(|variant| &mut variant.items),
        )
    }
}

#[derive(Debug)]
pub(crate) struct Header {
    pub title: Translated<Name>,
    pub extends: Option<Name>,
    pub includes: Vec<Name>,
}

#[derive(Debug)]
pub(crate) struct Variant {
    pub name: Name,
    pub description: Option<Translated>,
    pub includes: Vec<Name>,
    pub items: Vec<Item>,
}

#[derive(Debug)]
pub(crate) enum Item {
    About(Translated),
    Define(Arc<Definition>),
    Change(Arc<Definition>),
    Drop(Space, Name),
    Describe(Describing),
    InlineHooks(Span),
    HookFile(Name),
}

/// New words for something that is already there.
#[derive(Debug)]
pub(crate) struct Describing {
    pub topic: Topic,
    pub wording: Wording,
}

#[derive(Debug)]
pub(crate) enum Topic {
    Title,
    About,
    Variant(Name),
    Rule(Space, Name),
}

#[derive(Debug)]
pub(crate) enum Wording {
    /// `None` for `""`, which leaves the rule to generated prose.
    New(Option<Translated>),
    /// Each with its language's code. The other languages stay.
    Translations(Vec<(String, String)>),
    AsBefore,
}

/// Names in different spaces never clash.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Space {
    Board,
    Players,
    Value,
    Deal,
    Turn,
    Move,
    BeforeTurn,
    AfterTurn,
    End,
}

#[derive(Clone, Debug)]
pub(crate) struct Definition {
    /// For the board, the players and the turn, the keyword.
    pub name: Name,
    pub description: Option<Translated>,
    pub body: Body,
    pub span: Span,
    /// What follows the name, without the description.
    pub content: Span,
    /// False of `change reach = queen`, which leaves out the `let`.
    pub has_keyword: bool,
}

#[derive(Clone, Debug)]
pub(crate) enum Body {
    Board(Board),
    Players(Players),
    Value {
        parameters: Vec<Name>,
        value: Expr,
        is_deck: bool,
    },
    Pattern(Box<Pattern>),
    Counter {
        start: Option<Expr>,
        for_each_player: bool,
    },
    Pile {
        for_each_player: bool,
        seen_by: SeenBy,
    },
    Deal(Vec<Effect>),
    Turn(Steps),
    Move(Box<Move>),
    BeforeTurn(Vec<Effect>),
    AfterTurn(Vec<Effect>),
    End {
        when: Expr,
        verdict: Verdict,
    },
}

impl Body {
    pub fn space(&self) -> Space {
        match self {
            Self::Board(_) => Space::Board,
            Self::Players(_) => Space::Players,
            Self::Value { .. } | Self::Pattern(_) | Self::Counter { .. } | Self::Pile { .. } => {
                Space::Value
            }
            Self::Deal(_) => Space::Deal,
            Self::Turn(_) => Space::Turn,
            Self::Move(_) => Space::Move,
            Self::BeforeTurn(_) => Space::BeforeTurn,
            Self::AfterTurn(_) => Space::AfterTurn,
            Self::End { .. } => Space::End,
        }
    }

    /// The word that such a definition opens with.
    pub fn keyword(&self) -> &'static str {
        match self {
            Self::Board(_) => "board",
            Self::Players(_) => "players",
            Self::Value { is_deck: true, .. } => "deck",
            Self::Value { .. } => "let",
            Self::Pattern(_) => "pattern",
            Self::Counter { .. } => "counter",
            Self::Pile { .. } => "pile",
            Self::Deal(_) => "deal",
            Self::Turn(_) => "turn",
            Self::Move(_) => "move",
            Self::BeforeTurn(_) => "before",
            Self::AfterTurn(_) => "after",
            Self::End { .. } => "end",
        }
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Board {
    pub width: i64,
    pub height: i64,
    pub first: i64,
    pub holes: Option<Expr>,
    pub wraps_files: bool,
    pub wraps_ranks: bool,
}

#[derive(Clone, Debug)]
pub(crate) struct Players {
    pub fewest: i64,
    pub most: i64,
    pub usually: i64,
    pub sides: Vec<Side>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum SeenBy {
    Nobody,
    Owner,
    Everyone,
}

#[derive(Clone, Debug)]
pub(crate) struct Pattern {
    pub form: Form,
    pub read: Option<Expr>,
    pub each: Option<Expr>,
    pub filter: Option<Expr>,
}

#[derive(Clone, Debug)]
pub(crate) enum Form {
    Line {
        parts: Vec<Part>,
        along: Option<Expr>,
    },
    Shape {
        cells: Vec<Expr>,
        every_way: bool,
        of: Expr,
    },
}

#[derive(Clone, Debug)]
pub(crate) struct Part {
    /// `None` for a single square.
    pub fewest: Option<Expr>,
    pub most: Option<Expr>,
    pub or_more: bool,
    pub squares: Expr,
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
    Off { any_edge: bool },
}

/// Cards and the squares that they are laid on.
#[derive(Clone, Debug)]
pub(crate) struct Placing {
    pub cards: Expr,
    pub squares: Expr,
    pub down: bool,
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
    Seat(Seat),
}

#[derive(Clone, Debug)]
pub(crate) enum FigureRow {
    Cells(Vec<Option<Card>>, Span),
    /// `...`: as many empty ranks as it takes.
    Gap(Span),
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
    },
    Swap(Expr, Expr),
    Send(Expr, Expr),
    Put(Placing),
    ShuffleOver(Placing),
    Scatter(Placing),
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
}
