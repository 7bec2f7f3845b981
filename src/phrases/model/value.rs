//! Any expression's meaning. It is taken as the type that its place wants, in the way that the
//! checker takes it.
//! The checker has accepted the rules, so a value that does not fit is one that was too long to
//! read.

use super::claims::Claim;
use super::lists::List;
use super::names::{Aspect, Label};
use super::noun::{Many, Noun, Sort, Trail};
use super::numbers::Number;
use super::things::{Spot, Things};
use super::travel::Travel;
use super::ways::Ways;
use crate::diagnostic::Message;
use crate::phrases::messages::{Amount, Clause, Listing, Tail, Way};

#[derive(Clone)]
pub(in crate::phrases) enum Value {
    Nothing,
    /// A hook's answer, by the hook's name and arguments.
    Hook(Message),
    Spot(Spot),
    Number(Number),
    Label(Box<Label>),
    List(List),
    Combinations(Things),
    /// A single one, whose members are its squares.
    Combination(Message),
    Squares(Things),
    /// `card on far rank`, which is some squares and also a condition.
    Placed(Things, Claim),
    /// `hearts in my hand`, which is a condition and also those cards.
    Such(Things),
    Ways(Ways),
    Travel(Travel),
    Claim(Claim),
    Several(Vec<Value>),
}

/// Where two values must agree, the later type prevails.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(in crate::phrases) enum Type {
    Open,
    Spot,
    Number,
    Numbers,
    Combinations,
    Squares,
    Directions,
    Travel,
    Condition,
}

impl Value {
    pub fn natural(&self) -> Type {
        match self {
            Self::Nothing | Self::Hook(_) => Type::Open,
            Self::Spot(_) => Type::Spot,
            Self::Number(_) | Self::Label(_) => Type::Number,
            Self::List(_) => Type::Numbers,
            Self::Combinations(_) | Self::Combination(_) => Type::Combinations,
            Self::Squares(_) | Self::Placed(..) => Type::Squares,
            Self::Ways(_) => Type::Directions,
            Self::Travel(_) => Type::Travel,
            Self::Claim(_) | Self::Such(_) => Type::Condition,
            Self::Several(parts) => {
                match parts.iter().map(Self::natural).max().unwrap_or(Type::Open) {
                    Type::Spot => Type::Squares,
                    Type::Number | Type::Open => Type::Numbers,
                    other => other,
                }
            }
        }
    }

    /// If it is one or more kinds, or one or more suits.
    pub fn aspect(&self) -> Option<Aspect> {
        match self {
            Self::Label(label) => Some(label.aspect),
            Self::Several(parts) => {
                let aspects: Vec<_> = parts.iter().map(Self::aspect).collect::<Option<_>>()?;
                let first = *aspects.first()?;
                let is_shared = aspects.iter().all(|&aspect| aspect == first);
                Some(if is_shared { first } else { Aspect::Whole })
            }
            _ => None,
        }
    }

    /// Kinds and suits become the cards that have them, and so does a test for such cards.
    pub fn located(self) -> Self {
        match self {
            Self::Such(cards) => Self::List(List::Held(cards)),
            _ if self.aspect().is_some() => Self::Squares(self.squares()),
            _ => self,
        }
    }

    pub fn number(self) -> Number {
        match self {
            Self::Number(number) => number,
            Self::Label(label) => label.number,
            Self::Spot(Spot {
                number: Some(number),
                ..
            }) => *number,
            Self::Spot(spot) => Number::plain(Amount::OnCard {
                card: spot.bearer(),
            }),
            Self::Hook(term) => Number::plain(Amount::Term { term }),
            Self::List(list) => list.single().unwrap_or(Number::Const(0)),
            _ => Number::Const(0),
        }
    }

    pub fn claim(self) -> Claim {
        match self {
            Self::Claim(claim) | Self::Placed(_, claim) => claim,
            Self::Such(cards) => Claim::any(cards),
            Self::Hook(term) => Claim::new(|not| Clause::Term {
                term: term.clone(),
                not,
            }),
            Self::Several(parts) => Claim::group(false, parts.into_iter().map(Self::claim)),
            other => Claim::any(other.squares()),
        }
    }

    pub fn squares(self) -> Things {
        let members = |combination: Message| {
            Noun::default()
                .with(Trail::loose(|_| Tail::In {
                    combination: combination.clone(),
                }))
                .into()
        };
        match self {
            Self::Squares(things) | Self::Placed(things, _) => things,
            Self::Spot(spot) => Things::One(spot),
            Self::Label(label) => label.cards,
            Self::Combinations(Things::Nothing) => Things::Nothing,
            Self::Combinations(things) => members(things.inside(Many::One)),
            Self::Combination(combination) => Noun::default()
                .with(Trail::new(Tail::In { combination }))
                .into(),
            Self::Several(parts) => Things::either(parts.into_iter().map(Self::squares)),
            _ => Things::Nothing,
        }
    }

    pub fn spot(self) -> Spot {
        match self.squares() {
            Things::One(spot) => spot,
            things => Spot {
                is_card: things.sort() == Sort::Card,
                ..Spot::square(things.enclosed(Many::Only))
            },
        }
    }

    pub fn list(self) -> List {
        match self {
            Self::List(list) => list,
            Self::Such(cards) => List::Held(cards),
            Self::Nothing => List::Const(Vec::new()),
            Self::Squares(things) | Self::Placed(things, _) => List::plain(Listing::On {
                cards: things.cards().lying().inside(Many::Some),
            }),
            Self::Combinations(things) => List::plain(Listing::ReadFrom {
                combinations: things.inside(Many::Some),
            }),
            Self::Combination(combinations) => List::plain(Listing::ReadFrom { combinations }),
            Self::Several(parts) => List::joined(parts.into_iter().map(Self::list).collect()),
            other => match other.number() {
                number if let Some(known) = number.constant() => {
                    List::known(vec![known], number.naming())
                }
                number => List::One(number),
            },
        }
    }

    pub fn combinations(self) -> Things {
        match self {
            Self::Combinations(things) => things,
            Self::Combination(one) => Noun::of(Sort::Match)
                .with(Trail::new(Tail::Namely {
                    things: one,
                    many: false,
                }))
                .into(),
            Self::Several(parts) => Things::either(parts.into_iter().map(Self::combinations)),
            _ => Things::Nothing,
        }
    }

    /// What there is to count or to go through, unless it is numbers.
    pub fn members(self) -> Things {
        if self.has_combinations() {
            self.combinations()
        } else {
            self.squares()
        }
    }

    pub fn has_combinations(&self) -> bool {
        match self {
            // `picked` is told as one, but is a list that holds one.
            Self::Combination(one) => one.variant() == "ChosenCombination",
            _ => self.natural() == Type::Combinations,
        }
    }

    pub fn travel(self) -> Travel {
        match self {
            Self::Travel(travel) => travel,
            Self::Label(label) if let Some(travel) = label.travel.clone() => travel,
            Self::Several(parts) => Travel::either(parts.into_iter().map(Self::travel)),
            _ => Travel::Either(Vec::new()),
        }
    }

    pub fn ways(self) -> Ways {
        match self {
            Self::Ways(ways) => ways,
            Self::Several(parts) if parts.iter().all(|part| part.natural() == Type::Number) => {
                let numbers: Vec<Number> = parts.into_iter().map(Self::number).collect();
                match numbers[..] {
                    [Number::Const(x), Number::Const(y)] => {
                        Ways::Fixed([(x as i32, y as i32)].into())
                    }
                    _ => Ways::Worded(
                        Way::Computed {
                            numbers: numbers.iter().map(Number::enclosed).collect(),
                        }
                        .into(),
                    ),
                }
            }
            Self::Several(parts) => Ways::either(parts.into_iter().map(Self::ways)),
            _ => Ways::either([]),
        }
    }

    pub fn pile(self) -> Message {
        match self.list() {
            List::Pile(pile) => pile,
            other => other.told(),
        }
    }

    /// Standing by itself, in the words of its own type.
    pub fn phrase(self, how: Many) -> Message {
        match self.natural() {
            _ if matches!(self, Self::Placed(..)) => self.claim().told(),
            Type::Condition => self.claim().told(),
            Type::Travel => self.travel().told(),
            Type::Directions => self.ways().told(),
            Type::Numbers => self.list().told(),
            Type::Squares | Type::Combinations if !matches!(self, Self::Combination(_)) => {
                self.members().told(how)
            }
            _ => self.told(),
        }
    }

    /// As a noun, whatever its type.
    pub fn told(self) -> Message {
        match self {
            Self::Spot(spot) => spot.bearer(),
            Self::Combination(one) => one,
            Self::Nothing => Things::Nothing.told(Many::Some),
            _ => match self.natural() {
                Type::Open | Type::Spot | Type::Number => self.number().enclosed(),
                Type::Numbers => self.list().enclosed(),
                Type::Combinations | Type::Squares => self.members().enclosed(Many::Some),
                Type::Directions => Way::AsValue {
                    way: self.ways().told(),
                }
                .into(),
                Type::Travel => Way::AsValue {
                    way: self.travel().told(),
                }
                .into(),
                Type::Condition => Amount::Truth {
                    claim: self.claim().enclosed(),
                }
                .into(),
            },
        }
    }
}
