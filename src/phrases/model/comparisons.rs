//! Conditions on numbers.

use super::claims::{Claim, both};
use super::lists::List;
use super::noun::Many;
use super::numbers::Number;
use super::things::Things;
use super::told::phrases;
use crate::diagnostic::Message;
use crate::limits::PLAYERS;
use crate::model::Seat;
use crate::phrases::messages::{Clause, Joint, Quantity, Relation};
use crate::rules::NEVER;
use crate::syntax::tree::{Arithmetic, Comparison};

/// More names than this are told as a list.
const FEW: usize = 4;

impl Claim {
    pub fn related(subject: &Number, relation: impl Fn(bool) -> Relation) -> Self {
        let clause = |subject: &Message, not| Clause::Is {
            subject: subject.clone(),
            relation: relation(not).into(),
        };
        let told = subject.told();
        Self::new(|not| clause(&told, not)).amended(|atom| {
            if let Number::Own(property) = subject {
                atom.whose = Some(both(|not| clause(property, not)));
            }
            if matches!(subject, Number::Tested) {
                let relations = both(&relation);
                atom.relation = (!phrases(&relations[0]).contains(&&told)).then_some(relations);
            }
        })
    }

    pub fn comparing(comparison: Comparison, left: Number, right: Number) -> Self {
        Self::compared(comparison, &left, &right)
            .amended(|atom| atom.written = Some((comparison, [left, right]).into()))
    }

    /// What is true, with the numbers that its two sides come to. Nothing if it has plainer words.
    pub fn measured(&self, [value, wanted]: [i64; 2]) -> Option<Message> {
        let Self::Atom(atom) = self else { return None };
        let (comparison, [left, right]) = atom.written.as_deref()?;
        let is_equality = matches!(comparison, Comparison::Equal | Comparison::Unequal);
        if matches!(left, Number::QuietTurns(_) | Number::Repetitions)
            || is_equality
                && right
                    .constant()
                    .is_some_and(|number| Self::equal_to(left, number).is_some())
        {
            return None;
        }
        let is_named = left.naming().or(right.naming()).is_some();
        if is_equality && right.is_literal() && !left.is_literal() && !is_named {
            return Some(
                Clause::Comes {
                    subject: left.told(),
                    value,
                    instead_of: (value != wanted).then_some(wanted),
                }
                .into(),
            );
        }
        let told = |side: &Number, value| match side.told() {
            // Which of two kinds is the greater shows only in their numbers.
            kind if !is_equality && kind.id() == "Title-Kind" => {
                Number::Plain(kind).with_value(value)
            }
            _ => side.being(value),
        };
        let told = Self::compared(*comparison, &told(left, value), &told(right, wanted));
        told.denied_if(!comparison.holds(value, wanted)).stated()
    }

    /// "You have fewer than 3 cards".
    fn counted(comparison: Comparison, things: &Things, count: i64) -> Option<Self> {
        let Things::Noun(mut noun) = things.clone() else {
            return None;
        };
        let player = noun.owner.take();
        let rest = Things::Noun(noun).on_the_board();
        let general = Self::related(&Number::Count(things.clone()), |not| Relation::Equal {
            other: Number::Const(count).told(),
            not,
        });
        Some(Self::new(|not| {
            let quantity = match comparison {
                Comparison::Less => Quantity::Fewer { count, not },
                Comparison::Greater => Quantity::More { count, not },
                _ if not => return general.inside(true),
                _ => Quantity::Exactly { count },
            };
            Message::from(Clause::Counts {
                player: player.clone(),
                quantity: quantity.into(),
                count,
                things: rest.told(if count == 1 { Many::Single } else { Many::Some }),
                all: rest.told(Many::Some),
            })
        }))
    }

    fn compared(comparison: Comparison, left: &Number, right: &Number) -> Self {
        use Comparison::*;
        let other = right.told();
        let other = || other.clone();
        match (comparison, left, right) {
            _ if let (Some(left), Some(right)) = (left.constant(), right.constant()) => {
                Self::Const(comparison.holds(left, right))
            }
            (Unequal, ..) => Self::compared(Equal, left, right).denied_if(true),
            (AtLeast, ..) => Self::compared(Less, left, right).denied_if(true),
            (AtMost, ..) => Self::compared(Greater, left, right).denied_if(true),
            (Less, Number::QuietTurns(_), Number::Const(NEVER)) => Self::Const(true),
            (Less, &Number::QuietTurns(ruled), &Number::Const(turns)) => {
                Self::new(|not| Clause::Quiet { turns, ruled, not }).denied_if(true)
            }
            (Less, Number::Repetitions, &Number::Const(times)) => {
                Self::new(|not| Clause::Repeated { times, not }).denied_if(true)
            }
            (_, Number::Count(things), &Number::Const(count))
                if let Some(claim) = Self::counted(comparison, things, count) =>
            {
                claim
            }
            (Less, ..) => Self::related(left, |not| Relation::Less {
                other: other(),
                not,
            }),
            (Greater, ..) => Self::related(left, |not| Relation::Greater {
                other: other(),
                not,
            }),
            (Equal, ..) if left.is_suit() || right.is_suit() => {
                let naming = left.naming().or(right.naming());
                let other = match (right.constant(), naming) {
                    (Some(suit), Some(naming)) => naming.title(suit),
                    _ => other(),
                };
                Self::related(left, |not| Relation::Matches {
                    other: other.clone(),
                    not,
                })
            }
            (Equal, _, &Number::Const(number)) => {
                Self::equal_to(left, number).unwrap_or_else(|| {
                    Self::related(left, |not| Relation::Equal {
                        other: other(),
                        not,
                    })
                })
            }
            (Equal, ..) => Self::related(left, |not| Relation::Same {
                other: other(),
                not,
            }),
        }
    }

    /// The plain ways to say that something has a known value.
    fn equal_to(subject: &Number, value: i64) -> Option<Self> {
        let [whole, by] = match subject {
            Number::Seat(player) if (1..=PLAYERS as i64).contains(&value) => {
                let seat = Seat(value as u8 - 1);
                return Some(Self::new(|not| Clause::Plays {
                    player: player.clone(),
                    seat,
                    not,
                }));
            }
            Number::Worked(Arithmetic::Modulo, both) => &**both,
            _ => return None,
        };
        Some(match (whole, by.constant(), value) {
            (Number::Worked(Arithmetic::Add, both), Some(2), 0 | 1) => {
                let [left, right] = both.each_ref().map(Number::enclosed);
                Self::new(|not| Clause::Parity {
                    left: left.clone(),
                    right: right.clone(),
                    not,
                })
                .denied_if(value == 1)
            }
            (_, Some(2), 0 | 1) => {
                Self::related(whole, |not| Relation::Even { not }).denied_if(value == 1)
            }
            (_, _, 0) => Self::related(whole, |not| Relation::Divisible {
                by: by.enclosed(),
                not,
            }),
            _ => return Self::leaving(subject, &[value]),
        })
    }

    /// "It leaves a remainder of 1 or 2 when divided by 4".
    fn leaving(subject: &Number, remainders: &[i64]) -> Option<Self> {
        let Number::Worked(Arithmetic::Modulo, both) = subject else {
            return None;
        };
        let [whole, by] = &**both;
        (subject.told().variant() == "Remainder").then(|| {
            Self::related(whole, |not| Relation::Leaves {
                by: by.enclosed(),
                remainders: List::one_of(remainders),
                not,
            })
        })
    }

    pub fn among(number: &Number, list: &List) -> Self {
        match (list.single(), list) {
            (Some(only), _) => Self::compared(Comparison::Equal, number, &only),
            (_, List::Const(numbers)) if numbers.is_empty() => Self::Const(false),
            (_, List::Const(numbers)) if let Some(claim) = Self::leaving(number, numbers) => claim,
            (_, List::Const(numbers)) if numbers.len() == 2 => {
                Self::related(number, |not| Relation::Equal {
                    other: List::one_of(numbers),
                    not,
                })
            }
            (_, List::Const(numbers)) => Self::related(number, |not| Relation::OneOf {
                runs: List::all_of(numbers),
                not,
            }),
            (_, List::Named(numbers, naming)) if numbers.len() <= FEW => {
                let parts = numbers.iter().map(|&each| naming.title(each)).collect();
                let other = Message::from(Joint::Or { parts });
                Self::related(number, |not| Relation::Matches {
                    other: other.clone(),
                    not,
                })
            }
            (_, List::Few(parts)) => Self::related(number, |not| Relation::Same {
                other: Joint::Or {
                    parts: parts.clone(),
                }
                .into(),
                not,
            }),
            _ => Self::related(number, |not| Relation::Among {
                numbers: list.enclosed(),
                not,
            }),
        }
    }
}
