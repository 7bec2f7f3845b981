//! A script as it is written. Nothing here has been checked.

mod expression;
mod play;

use std::sync::Arc;

pub(crate) use self::expression::{
    Arithmetic, Comparison, Expr, ExprKind, Fold, Infix, LATER_PROPERTIES, Name, PROPERTIES,
    Prefix, Whose,
};
pub(crate) use self::play::*;
use super::Rule;
use crate::diagnostic::{Source, Span, Translated};
use crate::model::{Seat, Side};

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

    /// Whether it has a `teams` line, and leaves `team` and `ally` to the language.
    pub(super) fn speaks_of_teams(&self) -> bool {
        let sets_teams = |item: &Item| matches!(item, Item::Define(line) | Item::Change(line) if line.body.space() == Space::Teams);
        let takes_a_word = |coinage: &Coinage| {
            coinage.among.is_none() && ["team", "ally"].contains(&coinage.name.text())
        };
        self.all_items().any(sets_teams) && !self.coinages.iter().any(takes_a_word)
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
    Teams,
    Suits,
    Value,
    Kind,
    Effect,
    Deal,
    Turn,
    Move,
    BeforeTurn,
    AfterTurn,
    AfterGame,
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
    /// `None` for `teams together`.
    Teams(Option<Vec<Vec<Seat>>>),
    Suits(Vec<(Name, Look)>),
    Kind {
        number: Expr,
        look: Look,
    },
    Track {
        route: Expr,
        wraps: bool,
    },
    Effect {
        parameters: Vec<Name>,
        effects: Vec<Effect>,
    },
    Value {
        parameters: Vec<Name>,
        value: Expr,
        is_deck: bool,
    },
    Pattern(Box<Pattern>),
    Counter {
        start: Option<Expr>,
        for_each_player: bool,
        is_shown: bool,
        /// It holds a square.
        is_marker: bool,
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
    AfterGame(Vec<Effect>),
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
            Self::Teams(_) => Space::Teams,
            Self::Suits(_) => Space::Suits,
            Self::Kind { .. } => Space::Kind,
            Self::Effect { .. } => Space::Effect,
            Self::Value { .. }
            | Self::Pattern(_)
            | Self::Counter { .. }
            | Self::Pile { .. }
            | Self::Track { .. } => Space::Value,
            Self::Deal(_) => Space::Deal,
            Self::Turn(_) => Space::Turn,
            Self::Move(_) => Space::Move,
            Self::BeforeTurn(_) => Space::BeforeTurn,
            Self::AfterTurn(_) => Space::AfterTurn,
            Self::AfterGame(_) => Space::AfterGame,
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
            Self::Teams(_) => "teams",
            Self::Suits(_) => "suits",
            Self::Kind { .. } => "kind",
            Self::Track { .. } => "track",
            Self::Effect { .. } => "effect",
            Self::Counter {
                is_marker: true, ..
            } => "marker",
            Self::Counter { .. } => "counter",
            Self::Pile { .. } => "pile",
            Self::Deal(_) => "deal",
            Self::Turn(_) => "turn",
            Self::Move(_) => "move",
            Self::BeforeTurn(_) => "before",
            Self::AfterTurn(_) | Self::AfterGame(_) => "after",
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

/// How a kind or a suit appears.
#[derive(Clone, Debug)]
pub(crate) struct Look {
    /// On a card.
    pub sign: Option<Name>,
    /// In a sentence.
    pub called: Option<Translated<Name>>,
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
