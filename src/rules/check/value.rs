//! What an expression turns out to be, and how it is taken where another type is wanted.
//!
//! A card stands for its number or its square, a pile for its numbers, and so on, so the type of
//! an expression is settled by the place where it is used.

use std::sync::Arc;

use super::{Checked, Checker, build};
use crate::diagnostic::{Diagnostic, Span};
use crate::limits::{BOARD_SIDE, PLAYERS};
use crate::model::{Offset, Squares};
use crate::rules::ir::*;

#[derive(Clone)]
pub(super) enum Value {
    Num(Num),
    Cond(Cond),
    Set(Set),
    Spot(Spot),
    /// `card on far rank`: a set of at most one square, which also serves as a condition.
    Placed(Set),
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
    /// The parameter of a definition that nothing calls. It fits anywhere.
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
            Self::Either(ways) => Travel::Either(ways.into_iter().map(|each| each.travel(along)).collect()),
            Self::If(choice) => {
                let If { condition, then, otherwise } = *choice;
                Travel::If(If { condition, then: then.travel(along), otherwise: otherwise.travel(along) }.into())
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
        Self { value, span: span.clone(), changed_to: None }
    }

    pub fn natural(&self) -> Type {
        match &self.value {
            Value::Nothing | Value::Hook(_) => Type::Open,
            Value::Spot(_) => Type::Spot,
            Value::Num(_) | Value::Stored(..) => Type::Number,
            Value::List(_) | Value::Pile(_) => Type::Numbers,
            Value::Combos(_) | Value::Combination(_) => Type::Combinations,
            Value::Set(_) | Value::Placed(_) => Type::Squares,
            Value::Ways(_) => Type::Directions,
            Value::Travel(_) => Type::Travel,
            Value::Cond(_) => Type::Condition,
            Value::Unknown => Type::Unknown,
            Value::Several(parts) => match parts.iter().map(Self::natural).max().unwrap_or(Type::Open) {
                Type::Spot => Type::Squares,
                Type::Number | Type::Open => Type::Numbers,
                other => other,
            },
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

    pub fn mismatch(&self, wanted: &str) -> Diagnostic {
        let found = match (self.natural(), &self.value) {
            (_, Value::Pile(_)) => "a pile",
            (_, Value::Hook(_)) => "a hook, which gives a number or a condition",
            (Type::Spot, _) => "a card",
            (Type::Number, _) => "a number",
            (Type::Numbers, _) => "a list of numbers",
            (Type::Combinations, _) => "combinations",
            (Type::Squares, _) => "squares",
            (Type::Directions, _) => "directions",
            (Type::Travel, _) => "a way to travel",
            (Type::Condition, _) => "a condition",
            (Type::Open | Type::Unknown, _) => "nothing",
        };
        let error = Diagnostic::error(format!("expected {wanted}, but found {found}"));
        match &self.changed_to {
            Some(change) => error.at(change).label(&self.span, "used here"),
            None => error.at(&self.span),
        }
    }

    fn quoted(&self) -> String {
        let text = self.changed_to.as_ref().unwrap_or(&self.span).excerpt();
        if text.chars().count() > 40 { "...".to_owned() } else { text }
    }

    pub fn number(self) -> Checked<Num> {
        Ok(match self.value {
            Value::Num(number) => number,
            Value::Spot(spot) => Num::At(spot),
            Value::Stored(store, Whose::Mine) => Num::Stored(store),
            Value::Stored(store, whose) => Num::For(whose, Num::Stored(store).into()),
            Value::Hook(call) => Num::Hook(call.into()),
            Value::List(top @ List::Top(_)) => Num::Reduce(Reduce::Highest, top.into()),
            Value::Unknown => Num::Const(1),
            _ => {
                let (error, text) = (self.mismatch("a number"), self.quoted());
                return Err(match self.natural() {
                    _ if matches!(self.value, Value::Set(Set::Fixed(squares)) if squares.len() == 1) => {
                        error.hint(format!("`number of {text}` is the number of the card there"))
                    }
                    Type::Squares | Type::Numbers | Type::Combinations => {
                        error.hint(format!("`count({text})` is how many there are, and `total({text})` adds them up"))
                    }
                    Type::Condition => error.hint(format!("write `if {text} then 1 else 0`")),
                    _ => error,
                });
            }
        })
    }

    /// A number that is known before the game starts.
    pub fn constant(self) -> Checked<i64> {
        let span = self.span.clone();
        match self.number()? {
            Num::Const(number) => Ok(number),
            _ => Err(Diagnostic::error("this number must be known before the game starts").at(&span)),
        }
    }

    pub fn condition(self) -> Checked<Cond> {
        let kind = match self.value {
            Value::Cond(condition) => return Ok(condition),
            Value::Placed(set) => CondKind::Any(Domain::Squares(set).into()),
            Value::Hook(call) => CondKind::Hook(call.into()),
            Value::Unknown => CondKind::Const(true),
            _ => {
                let (error, text) = (self.mismatch("a condition"), self.quoted());
                return Err(match self.natural() {
                    Type::Squares | Type::Numbers | Type::Combinations => {
                        error.hint(format!("write `any {text}` or `no {text}`"))
                    }
                    Type::Number | Type::Spot => error.hint(format!("compare it with something: `{text} > 0`")),
                    _ => error,
                });
            }
        };
        Ok(Cond { kind, span: self.span, phrasing: None })
    }

    pub fn squares(self) -> Checked<Set> {
        let is_numbers = self.natural() == Type::Numbers;
        Ok(match self.value {
            Value::Set(set) | Value::Placed(set) => set,
            Value::Spot(spot) => Set::Spot(spot),
            Value::Combos(combos) => Set::Members(combos.into()),
            Value::Combination(slot) => Set::Members(Combos::Bound(slot).into()),
            Value::Nothing => Set::Fixed(Squares::NONE),
            Value::Unknown => Set::Cards,
            Value::Several(parts) if !is_numbers => {
                build::union(parts.into_iter().map(Self::squares).collect::<Checked<_>>()?)
            }
            _ => {
                let (error, text) = (self.mismatch("squares"), self.quoted());
                return Err(match self.natural() {
                    Type::Number | Type::Numbers => {
                        error.hint(format!("`numbered {text}` is the cards with such a number"))
                    }
                    Type::Travel => error.hint(format!("say where it starts: `{text} from it`")),
                    _ => error,
                });
            }
        })
    }

    pub fn spot(self) -> Checked<Spot> {
        match self.value {
            Value::Spot(spot) => Ok(spot),
            _ => Ok(Spot::Only(self.squares()?.into())),
        }
    }

    pub fn numbers(self) -> Checked<List> {
        Ok(match self.value {
            Value::List(list) => list,
            Value::Pile(pile) => List::Pile(pile),
            Value::Set(set) | Value::Placed(set) => List::Numbers(set),
            Value::Combos(combos) => List::Values(combos),
            Value::Combination(slot) => List::Values(Combos::Bound(slot)),
            Value::Nothing => List::Const(Arc::new([])),
            Value::Several(parts) => {
                build::join(parts.into_iter().map(Self::numbers).collect::<Checked<_>>()?, &self.span)?
            }
            Value::Cond(_) | Value::Ways(_) | Value::Travel(_) => return Err(self.mismatch("numbers")),
            _ => match self.number()? {
                Num::Const(number) => List::Const(Arc::new([number])),
                number => List::One(number),
            },
        })
    }

    pub fn combinations(self) -> Checked<Combos> {
        Ok(match self.value {
            Value::Combos(combos) => combos,
            Value::Combination(slot) => Combos::Bound(slot),
            Value::Nothing | Value::Unknown => Combos::Either(Vec::new()),
            Value::Several(parts) => Combos::Either(parts.into_iter().map(Self::combinations).collect::<Checked<_>>()?),
            _ => return Err(self.mismatch("a pattern").hint("such as `combination`, or one that `pattern` defines")),
        })
    }

    pub fn travel(self) -> Checked<Travel> {
        Ok(match self.value {
            Value::Travel(travel) => travel,
            Value::Nothing | Value::Unknown => Travel::Either(Vec::new()),
            Value::Several(parts) if parts.iter().any(|part| part.natural() >= Type::Travel) => {
                Travel::Either(parts.into_iter().map(Self::travel).collect::<Checked<_>>()?)
            }
            _ => {
                let (error, text) = (self.mismatch("a way to travel"), self.quoted());
                return Err(error.hint(match self.natural() {
                    Type::Directions | Type::Numbers => format!("write `step {text}` or `slide {text}`"),
                    _ => "such as `king`, `queen`, `step forward` or `anywhere`".to_owned(),
                }));
            }
        })
    }

    /// Something with members to count or to go through.
    pub fn domain(self) -> Checked<Domain> {
        Ok(match self.natural() {
            Type::Numbers => Domain::Numbers(self.numbers()?),
            Type::Combinations if !matches!(self.value, Value::Combination(_)) => {
                Domain::Combinations(self.combinations()?)
            }
            Type::Number => {
                let hint = format!("`numbered {}` is the cards with such a number", self.quoted());
                return Err(self.mismatch("squares, a list of numbers or combinations").hint(hint));
            }
            Type::Condition | Type::Directions => {
                return Err(self.mismatch("squares, a list of numbers or combinations"));
            }
            _ => Domain::Squares(self.squares()?),
        })
    }

    pub fn pile(self) -> Checked<PileRef> {
        match self.value {
            Value::Pile(pile) => Ok(pile),
            Value::Unknown => Ok(PileRef { pile: 0, whose: Whose::Mine }),
            _ => Err(self.mismatch("a pile").hint("declare one with `pile stock`, or `pile hand for each player`")),
        }
    }

    /// `(right, ahead)`.
    pub fn offset(self) -> Checked<Offset> {
        let Value::Several(pair) = &self.value else { return Err(self.mismatch("a pair such as `(1, 2)`")) };
        let [x, y] = pair.as_slice() else { return Err(self.mismatch("a pair such as `(1, 2)`")) };
        let (x, y) = (x.clone().constant()?, y.clone().constant()?);
        if x.unsigned_abs().max(y.unsigned_abs()) > BOARD_SIDE as u64 {
            return Err(Diagnostic::limit("squares in one step", BOARD_SIDE).at(&self.span));
        }
        Ok(Offset::new(x as i32, y as i32))
    }
}

impl Checker<'_> {
    pub(super) fn ways(&self, typed: Typed) -> Checked<Ways> {
        let none = || Ways::Fixed(vec![Vec::new(); PLAYERS].into());
        match typed.value {
            Value::Ways(ways) => Ok(ways),
            Value::Nothing | Value::Unknown => Ok(none()),
            Value::Several(ref parts) if parts.iter().all(|part| part.natural() == Type::Number) => {
                let span = typed.span.clone();
                match typed.offset()? {
                    Offset { x: 0, y: 0 } => Err(Diagnostic::error("this direction leads nowhere")
                        .at(&span)
                        .hint("a pair says how far to the right and how far ahead, as in `(1, 2)`")),
                    offset => Ok(Ways::Fixed(self.setup.sides.iter().map(|side| vec![side.turn(offset)]).collect())),
                }
            }
            Value::Several(parts) => {
                let parts: Vec<Ways> = parts.into_iter().map(|part| self.ways(part)).collect::<Checked<_>>()?;
                let (mut fixed, mut others) = (vec![Vec::new(); PLAYERS], Vec::new());
                for part in parts {
                    match part {
                        Ways::Fixed(more) => fixed.iter_mut().zip(&*more).for_each(|(all, more)| all.extend(more)),
                        other => others.push(other),
                    }
                }
                let fixed = Ways::Fixed(build::directions(fixed));
                Ok(if others.is_empty() { fixed } else { Ways::Either([vec![fixed], others].concat()) })
            }
            _ => Err(typed.mismatch("directions").hint("such as `ahead`, `diagonals`, `all` or `(1, 2)`")),
        }
    }

    pub(super) fn fixed_directions(&self, typed: Typed) -> Checked<Directions> {
        let span = typed.span.clone();
        match self.ways(typed)? {
            Ways::Fixed(directions) => Ok(directions),
            _ => Err(Diagnostic::error("these directions must be known before the game starts").at(&span)),
        }
    }
}
