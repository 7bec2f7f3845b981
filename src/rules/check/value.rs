//! What an expression turns out to be.
//!
//! A card stands for its number or its square, a pile for its numbers, and so on, so the type of
//! an expression is settled by the place where it is used.

use crate::diagnostic::Span;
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
    Ways(Ways),
    Travel(Travel),
    Combos(Combos),
    Combination(Slot),
    Pile(PileRef),
    Stored(Store, Whose),
    Hook(HookCall),
    Several(Vec<Typed>),
    Nothing,
    /// The parameter of a definition that nothing calls, or a faulty part that a survey goes past.
    /// It fits anywhere.
    Unknown,
}

/// Directions, which may depend on a condition.
#[derive(Clone)]
pub(super) enum Ways {
    Fixed(Directions),
    If(Box<If<Ways>>),
    Either(Vec<Ways>),
}

impl Ways {
    pub fn travel(self, along: &impl Fn(Directions) -> Travel) -> Travel {
        match self {
            Self::Fixed(directions) => along(directions),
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
            changed_to: None,
        }
    }

    pub fn natural(&self) -> Type {
        match &self.value {
            Value::Nothing | Value::Hook(_) => Type::Open,
            Value::Spot(_) => Type::Spot,
            Value::Num(_) | Value::Stored(..) => Type::Number,
            Value::List(_) | Value::Pile(_) => Type::Numbers,
            Value::Combos(_) | Value::Combination(_) => Type::Combinations,
            Value::Set(_) | Value::Placed(_) | Value::Located(_) => Type::Squares,
            Value::Ways(_) => Type::Directions,
            Value::Travel(_) => Type::Travel,
            Value::Cond(_) => Type::Condition,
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
        fn of_ways(ways: &Ways) -> usize {
            match ways {
                Ways::Fixed(_) => 1,
                Ways::If(choice) => of_ways(&choice.then) + of_ways(&choice.otherwise),
                Ways::Either(ways) => ways.iter().map(of_ways).sum(),
            }
        }
        fn of_travel(travel: &Travel) -> usize {
            match travel {
                Travel::If(choice) => of_travel(&choice.then) + of_travel(&choice.otherwise),
                Travel::Either(ways) => ways.iter().map(of_travel).sum(),
                _ => 1,
            }
        }
        match &self.value {
            Value::Ways(ways) => of_ways(ways),
            Value::Travel(travel) => of_travel(travel),
            Value::Several(parts) => parts.iter().map(Self::branches).sum(),
            _ => 1,
        }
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
