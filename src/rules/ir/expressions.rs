//! The parts of the rules that have a value.

use std::sync::Arc;

use super::{Arithmetic, Comparison, Formula, Whose};
use crate::diagnostic::{Span, Translated};
use crate::model::{Offset, Square, Squares};

/// Where the evaluator keeps the thing that a `where`, `some` or `for each` has come to.
pub(crate) type Slot = usize;

/// The number of a card that is absent, or that may not be seen.
pub(crate) const NO_NUMBER: i64 = -1;

/// One square, or none.
#[derive(Clone, Debug)]
pub(crate) enum Spot {
    It,
    LastCard,
    /// The card of the move in hand, wherever it is by now.
    Card,
    Origin,
    Target,
    /// A choice that the turn named with `as`.
    Named(usize),
    Bound(Slot),
    /// The square of a set that has exactly one.
    Only(Box<Set>),
    /// The square with this index, if there is one.
    Indexed(Box<Num>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Coordinate {
    File,
    Rank,
    OwnFile,
    OwnRank,
    /// The square's index, which is what a marker holds.
    Index,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Fact {
    QuietTurns,
    TurnNumber,
    Repetitions,
    PlayersLeft,
    Seat,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Flag {
    AllPassed,
    RoundOver,
    ToMove,
    JustMoved,
    /// Of the game that has just ended.
    Won,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Reduce {
    Count,
    Total,
    Highest,
    Lowest,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Store {
    Score,
    Counter(usize),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct PileRef {
    pub pile: usize,
    pub whose: Whose,
}

#[derive(Clone, Debug)]
pub(crate) struct If<T> {
    pub condition: Cond,
    pub then: T,
    pub otherwise: T,
}

#[derive(Clone, Debug)]
pub(crate) enum Domain {
    Numbers(List),
    Squares(Set),
    Combinations(Combos),
}

/// Something to evaluate for each member of a domain, which is bound to `slot` meanwhile.
#[derive(Clone, Debug)]
pub(crate) struct Each<D, T> {
    pub slot: Slot,
    pub domain: D,
    pub body: T,
    /// The body hands the bound number to a hook, which must never learn a secret.
    pub feeds_hook: bool,
}

impl<D, T> Each<D, T> {
    pub fn new(slot: Slot, domain: D, body: T) -> Self {
        Self {
            slot,
            domain,
            body,
            feeds_hook: false,
        }
    }
}

#[derive(Clone, Debug)]
pub(crate) enum Num {
    Const(i64),
    Bound(Slot),
    /// A number that the turn named with `as`.
    Named(usize),
    /// The number on the card there.
    At(Spot),
    Coordinate(Coordinate, Spot),
    Fact(Fact),
    Stored(Store),
    /// As another seat would evaluate it; for the enemies, their sum.
    For(Whose, Box<Num>),
    Count(Box<Set>),
    Matches(Box<Combos>),
    Reduce(Reduce, Box<List>),
    Arithmetic(Arithmetic, Box<[Num; 2]>, Span),
    Formula(Formula, Box<[Num; 2]>, Span),
    If(Box<If<Num>>),
    Sum(Box<Each<Domain, Num>>),
    Hook(Box<HookCall>),
}

#[derive(Clone, Debug)]
pub(crate) struct Cond {
    pub kind: CondKind,
    pub span: Span,
    pub phrasing: Option<Phrasing>,
}

/// How a condition was written, where that helps to explain it. It has no bearing on its truth.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Phrasing {
    /// With `any` or `no`.
    Any,
    WouldForm,
}

impl Cond {
    pub fn phrased(self, phrasing: Phrasing) -> Self {
        Self {
            phrasing: Some(phrasing),
            ..self
        }
    }
}

#[derive(Clone, Debug)]
pub(crate) enum CondKind {
    Const(bool),
    Flag(Flag),
    Not(Box<Cond>),
    And(Box<[Cond; 2]>),
    Or(Box<[Cond; 2]>),
    If(Box<If<Cond>>),
    Compare(Comparison, Box<[Num; 2]>),
    Among(Box<Num>, Box<List>),
    Any(Box<Domain>),
    Some(Box<Each<Domain, Cond>>),
    /// True of every player still in the game.
    Everyone(Box<Cond>),
    /// The player has a legal move of this rule or, given none, any way to start a turn but
    /// passing.
    Can(Option<usize>),
    /// True once the card of the move in hand has moved, before the move's effects.
    Afterwards(Box<Cond>),
    /// True once the move in hand and its effects are done and, with `ends_turn`, the
    /// `after turn` rules too.
    Finally {
        condition: Box<Cond>,
        ends_turn: bool,
    },
    Saying(Box<Saying>),
    Hook(Box<HookCall>),
}

/// A condition with the words that explain it.
#[derive(Clone, Debug)]
pub(crate) struct Saying {
    pub condition: Cond,
    pub yes: Translated<Vec<Piece>>,
    pub no: Translated<Vec<Piece>>,
}

#[derive(Clone, Debug)]
pub(crate) enum Piece {
    Text(String),
    Number(Num),
}

#[derive(Clone, Debug)]
pub(crate) enum Set {
    Fixed(Squares),
    /// A fixed set for each seat.
    Seated(Arc<[Squares]>),
    Cards,
    Empty,
    Open,
    Hidden,
    Owned(Whose),
    Spot(Spot),
    Hopped,
    And(Box<[Set; 2]>),
    Or(Box<[Set; 2]>),
    Except(Box<[Set; 2]>),
    If(Box<If<Set>>),
    Filter(Box<Each<Set, Cond>>),
    Reach(Box<Travel>, Box<Set>),
    Members(Box<Combos>),
    /// The squares with these indices.
    Indexed(Box<List>),
}

#[derive(Clone, Debug)]
pub(crate) enum List {
    Const(Arc<[i64]>),
    One(Num),
    Range(Box<[Num; 2]>, Span),
    Digits(Num),
    Numbers(Set),
    /// What was read from the cards of each combination.
    Values(Combos),
    Pile(PileRef),
    Top(PileRef),
    /// The cards that have left the board in this turn.
    Removed,
    Join(Vec<List>, Span),
    Distinct(Box<List>),
    Filter(Box<Each<List, Cond>>),
    BySeat(Vec<List>),
    For(Whose, Box<List>),
    If(Box<If<List>>),
    /// The indices of the squares that a track leads to from each of some, in order. A track that
    /// wraps may bring a square twice.
    Trail(Box<Along>, Box<Set>),
}

/// The directions of each seat, in files and ranks.
pub(crate) type Directions = Arc<[Vec<Offset>]>;

#[derive(Clone, Debug)]
pub(crate) enum Travel {
    Line(Box<Line>),
    Hop(Directions, Set),
    /// One or more legs, each but the last ending on an empty square.
    Chain(Box<Travel>),
    Anywhere,
    Either(Vec<Travel>),
    If(Box<If<Travel>>),
    Along(Box<Along>),
    /// Any of the travels that the body comes to for some numbers.
    ForSome(Box<Each<List, Travel>>),
}

/// Over anything, for any number of steps from `nearest` to `farthest`. Fewer than none go back.
#[derive(Clone, Debug)]
pub(crate) struct Along {
    pub track: Arc<Track>,
    pub nearest: Num,
    /// `None` for exactly `nearest`.
    pub farthest: Option<Num>,
    /// Squares that are not counted and not reached. A way may still begin on one.
    pub skips: Option<Set>,
}

#[derive(Debug)]
pub(crate) struct Track {
    /// For each seat, its squares in order, none of them twice.
    pub routes: Vec<Vec<Square>>,
    pub wraps: bool,
}

/// Straight on, for any number of steps from `nearest` to `farthest`.
#[derive(Clone, Debug)]
pub(crate) struct Line {
    pub directions: Directions,
    pub nearest: Num,
    pub farthest: Num,
    /// The squares that may be crossed on the way. `None` is a leap over anything.
    pub crosses: Option<Set>,
}

#[derive(Clone, Debug)]
pub(crate) enum Combos {
    Pattern(Arc<Pattern>),
    Either(Vec<Combos>),
    Holding(Box<Combos>, Box<Set>),
    Filter(Box<Each<Combos, Cond>>),
    Groups(Box<Set>, Box<Travel>),
    If(Box<If<Combos>>),
    /// Of those on the same squares, the first for which the body is highest.
    Best(Box<Each<Combos, Num>>),
    Picked,
    Bound(Slot),
}

#[derive(Debug)]
pub(crate) struct Pattern {
    /// An index into [`Rules::patterns`](super::Rules::patterns).
    pub id: usize,
    pub form: Form,
    /// `read` finds a card's square here; `each` finds the previous value here and the next one
    /// slot further; `filter` finds the whole match here.
    pub slot: Slot,
    pub read: Option<List>,
    pub each: Option<Cond>,
    pub filter: Option<Cond>,
}

#[derive(Debug)]
pub(crate) enum Form {
    Line {
        parts: Vec<Part>,
        along: Directions,
    },
    /// For each seat, every way in which the shape may lie.
    Shape {
        layouts: Vec<Vec<Vec<Offset>>>,
        of: Set,
    },
}

#[derive(Debug)]
pub(crate) struct Part {
    pub fewest: usize,
    pub most: usize,
    pub squares: Set,
}

#[derive(Clone, Debug)]
pub(crate) struct HookCall {
    pub hook: usize,
    pub arguments: Vec<Argument>,
    pub span: Span,
}

#[derive(Clone, Debug)]
pub(crate) enum Argument {
    Number(Num),
    Truth(Cond),
    Several(Domain),
    Combination(Slot),
    Move,
    Game,
}
