//! What an expression turns out to be.
//!
//! A card stands for its number or its square, a pile for its numbers, and so on, so the type of
//! an expression is settled by the place where it is used.

use crate::diagnostic::Span;
use crate::model::Sense;
use crate::rules::ir::*;

#[derive(Clone)]
pub(super) enum Value {
    Num(Num),
    Cond(Cond),
    Set(Set),
    Spot(Spot),
    /// `card on far rank`: a set of at most one square, which also serves as a condition.
    Placed(Set),
    /// `b1 on empty`: the same, but `or` joins it as squares, and it is shown as squares.
    Located(Set),
    List(List),
    /// `hearts in my hand`: a condition, which also serves as the cards that make it true.
    Such(List),
    Ways(Ways),
    Travel(Travel),
    Combos(Combos),
    Combination(Slot),
    Pile(PileRef),
    Stored(Store, Whose),
    Hook(HookCall),
    Several(Vec<Typed>),
    Label(Box<Labelled>),
    /// Squares in the order of a track, by their indices.
    Trail(List),
    Nothing,
    /// The parameter of a definition that nothing calls, or a faulty part that a survey goes past.
    /// It fits anywhere.
    Unknown,
}

/// A kind or a suit: a number, which also stands for the cards that have it.
#[derive(Clone)]
pub(super) struct Labelled {
    pub number: Num,
    pub aspect: Aspect,
    pub cards: Set,
    /// For a kind that is called like a travel.
    pub travel: Option<Travel>,
}

/// What of a card's number is held against a kind or a suit.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Aspect {
    Whole,
    Value,
    Suit,
}

/// Directions, which may depend on a condition.
#[derive(Clone)]
pub(super) enum Ways {
    Fixed(Directions),
    If(Box<If<Ways>>),
    Either(Vec<Ways>),
    /// One direction: its code, and the same as a choice among those that it may be.
    Coded(Num, Box<Ways>),
}

impl Ways {
    pub fn branches(&self) -> usize {
        match self {
            Self::Fixed(_) => 1,
            Self::Coded(_, ways) => ways.branches(),
            Self::If(choice) => choice.then.branches() + choice.otherwise.branches(),
            Self::Either(ways) => ways.iter().map(Self::branches).sum(),
        }
    }

    pub fn travel(self, along: &impl Fn(Directions) -> Travel) -> Travel {
        match self {
            Self::Fixed(directions) => along(directions),
            Self::Coded(_, ways) => ways.travel(along),
            Self::Either(ways) => {
                Travel::Either(ways.into_iter().map(|each| each.travel(along)).collect())
            }
            Self::If(choice) => {
                let If {
                    condition,
                    then,
                    otherwise,
                } = *choice;
                Travel::If(
                    If {
                        condition,
                        then: then.travel(along),
                        otherwise: otherwise.travel(along),
                    }
                    .into(),
                )
            }
        }
    }
}

#[derive(Clone)]
pub(super) struct Typed {
    pub value: Value,
    pub span: Span,
    pub sense: Sense,
    /// It is one or more whole cards, in a script with suits.
    pub is_suited: bool,
    /// If this names something that was changed after the rule was written: what it was changed to.
    pub changed_to: Option<Span>,
}

/// The type that a value has if nothing asks for another.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Type {
    // Where two values must agree, the later type prevails.
    Open,
    Spot,
    Number,
    Numbers,
    Combinations,
    Squares,
    Directions,
    Travel,
    Condition,
    Unknown,
}

impl Typed {
    pub fn new(value: Value, span: &Span) -> Self {
        Self {
            value,
            span: span.clone(),
            sense: Sense::Number,
            is_suited: false,
            changed_to: None,
        }
    }

    pub fn natural(&self) -> Type {
        match &self.value {
            Value::Nothing | Value::Hook(_) => Type::Open,
            Value::Spot(_) => Type::Spot,
            Value::Num(_) | Value::Stored(..) | Value::Label(_) => Type::Number,
            Value::List(_) | Value::Pile(_) => Type::Numbers,
            Value::Combos(_) | Value::Combination(_) => Type::Combinations,
            Value::Set(_) | Value::Placed(_) | Value::Located(_) | Value::Trail(_) => Type::Squares,
            Value::Ways(_) => Type::Directions,
            Value::Travel(_) => Type::Travel,
            Value::Cond(_) | Value::Such(_) => Type::Condition,
            Value::Unknown => Type::Unknown,
            Value::Several(parts) => {
                match parts.iter().map(Self::natural).max().unwrap_or(Type::Open) {
                    Type::Spot => Type::Squares,
                    Type::Number | Type::Open => Type::Numbers,
                    other => other,
                }
            }
        }
    }

    /// How many separate lines some directions or a way to travel come to.
    pub fn branches(&self) -> usize {
        fn of_travel(travel: &Travel) -> usize {
            match travel {
                Travel::If(choice) => of_travel(&choice.then) + of_travel(&choice.otherwise),
                Travel::Either(ways) => ways.iter().map(of_travel).sum(),
                Travel::ForSome(each) => of_travel(&each.body),
                _ => 1,
            }
        }
        match &self.value {
            Value::Ways(ways) => ways.branches(),
            Value::Travel(travel) => of_travel(travel),
            Value::Label(label) => label.travel.as_ref().map_or(1, of_travel),
            Value::Several(parts) => parts.iter().map(Self::branches).sum(),
            _ => 1,
        }
    }

    /// Whether it is one or more kinds or suits, of all of which `test` holds.
    pub fn is_labels_that(&self, test: &impl Fn(&Labelled) -> bool) -> bool {
        match &self.value {
            Value::Label(label) => test(label),
            Value::Several(parts) => {
                !parts.is_empty() && parts.iter().all(|part| part.is_labels_that(test))
            }
            _ => false,
        }
    }

    pub fn is_labels(&self) -> bool {
        self.is_labels_that(&|_| true)
    }

    pub fn is_also_travel(&self) -> bool {
        self.is_labels_that(&|label| label.travel.is_some())
    }

    /// Whether it says that one square is among others, or that any of several is.
    pub fn is_placement(&self) -> bool {
        match &self.value {
            Value::Placed(_) | Value::Located(_) => true,
            Value::Several(parts) => !parts.is_empty() && parts.iter().all(Self::is_placement),
            _ => false,
        }
    }
}
