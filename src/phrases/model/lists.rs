//! Lists of numbers, and piles.

use super::names::Naming;
use super::noun::{Many, Noun, Sort, Trail};
use super::numbers::Number;
use super::things::Things;
use super::told::bracketed;
use crate::diagnostic::Message;
use crate::phrases::messages::{Amount, Joint, Listing, Run, Supplied, Tail};

#[derive(Clone)]
pub(in crate::phrases) enum List {
    Const(Vec<i64>),
    /// Cards or suits, in a game that has names for them.
    Named(Vec<i64>, Naming),
    One(Number),
    /// Of this number.
    Digits(Message),
    Pile(Message),
    /// Some of the cards of a pile.
    Held(Things),
    Top(Message),
    /// A few numbers, each with its own phrase.
    Few(Vec<Message>),
    Plain(Message),
    /// It takes brackets where more words follow.
    Loose(Message),
}

impl List {
    pub fn plain(listing: impl Into<Message>) -> Self {
        Self::Plain(listing.into())
    }

    pub fn loose(listing: impl Into<Message>) -> Self {
        Self::Loose(listing.into())
    }

    pub fn joined(mut parts: Vec<Self>) -> Self {
        if parts.len() == 1 {
            return parts.remove(0);
        }
        if let Some(known) = parts.iter().map(Self::constant).collect::<Option<Vec<_>>>() {
            return Self::known(known.concat(), parts.iter().find_map(Self::naming));
        }
        let phrase = |part: &Self| {
            part.single()
                .map_or_else(|| part.enclosed(), |number| number.enclosed())
        };
        let phrases = parts.iter().map(phrase).collect();
        if parts.iter().all(|part| part.single().is_some()) {
            Self::Few(phrases)
        } else {
            Self::loose(Joint::And { parts: phrases })
        }
    }

    pub fn constant(&self) -> Option<&[i64]> {
        match self {
            Self::Const(numbers) | Self::Named(numbers, _) => Some(numbers),
            _ => None,
        }
    }

    pub fn known(numbers: Vec<i64>, naming: Option<&Naming>) -> Self {
        match naming.filter(|naming| numbers.iter().any(|&number| naming.has_name_for(number))) {
            Some(naming) => Self::Named(numbers, naming.clone()),
            None => Self::Const(numbers),
        }
    }

    pub fn naming(&self) -> Option<&Naming> {
        match self {
            Self::Named(_, naming) => Some(naming),
            _ => None,
        }
    }

    /// Its cards, if they are in a pile.
    pub fn held(&self) -> Option<Things> {
        match self {
            Self::Held(cards) => Some(cards.clone()),
            Self::Pile(pile) => {
                let held = Trail::new(Tail::Held { pile: pile.clone() });
                Some(Noun::of(Sort::Card).with(held).into())
            }
            _ => None,
        }
    }

    pub fn single(&self) -> Option<Number> {
        match self {
            Self::Const(numbers) if numbers.len() == 1 => Some(Number::Const(numbers[0])),
            Self::Named(numbers, naming) if numbers.len() == 1 => Some(naming.number(numbers[0])),
            Self::One(number) => Some(number.clone()),
            Self::Top(pile) => Some(Number::plain(Amount::Top { pile: pile.clone() })),
            _ => None,
        }
    }

    pub fn told(&self) -> Message {
        match self {
            Self::Const(numbers) if numbers.is_empty() => Listing::Empty.into(),
            Self::Const(numbers) => Listing::Written {
                runs: Self::all_of(numbers),
            }
            .into(),
            Self::Named(numbers, naming) => naming.listed(numbers).into(),
            Self::Held(cards) => Listing::On {
                cards: cards.inside(Many::Some),
            }
            .into(),
            Self::One(number) => number.told(),
            Self::Digits(number) => Listing::Digits {
                number: number.clone(),
            }
            .into(),
            Self::Pile(pile) => Listing::In { pile: pile.clone() }.into(),
            Self::Top(pile) => Amount::Top { pile: pile.clone() }.into(),
            Self::Few(parts) => Joint::And {
                parts: parts.clone(),
            }
            .into(),
            Self::Plain(phrase) | Self::Loose(phrase) => phrase.clone(),
        }
    }

    pub fn enclosed(&self) -> Message {
        if matches!(self, Self::Loose(_) | Self::Held(_)) {
            bracketed(self.told())
        } else {
            self.told()
        }
    }

    /// As cards to lay or to add to a pile.
    pub fn cards(&self) -> Message {
        Message::from(match (self, self.single()) {
            (Self::Top(pile), _) => Supplied::Top { pile: pile.clone() },
            (Self::Pile(pile), _) => Supplied::Whole { pile: pile.clone() },
            (_, Some(number)) => return number.card(),
            (Self::Named(..), _) => return self.told(),
            (Self::Const(numbers), _) if !numbers.is_empty() => Supplied::Written {
                runs: Self::all_of(numbers),
            },
            _ => Supplied::ForEach {
                numbers: self.told(),
            },
        })
    }

    /// "0 to 3, 7 and 9".
    pub fn all_of(numbers: &[i64]) -> Message {
        let repeats = |&length: &usize| {
            numbers.len().is_multiple_of(length)
                && numbers
                    .chunks(length)
                    .all(|chunk| chunk == &numbers[..length])
        };
        match (2..=numbers.len() / 2)
            .find(repeats)
            .filter(|_| numbers[0] != numbers[1])
        {
            Some(length) => {
                let times = (numbers.len() / length) as i64;
                Run::Over {
                    numbers: Joint::And {
                        parts: runs(&numbers[..length]),
                    }
                    .into(),
                    times,
                }
                .into()
            }
            None => Joint::And {
                parts: runs(numbers),
            }
            .into(),
        }
    }

    /// "0 to 3, 7 or 9".
    pub fn one_of(numbers: &[i64]) -> Message {
        Joint::Or {
            parts: runs(numbers),
        }
        .into()
    }
}

pub(super) fn runs(mut numbers: &[i64]) -> Vec<Message> {
    let mut runs = Vec::new();
    while let Some(&number) = numbers.first() {
        let length = |step| {
            1 + numbers
                .windows(2)
                .take_while(|pair| pair[0].checked_add(step) == Some(pair[1]))
                .count()
        };
        let single = Amount::Exactly { number }.into();
        // A number that comes again starts a run of its own.
        let rising = length(1);
        let rising = rising - usize::from(numbers.get(rising) == numbers.get(rising - 1));
        let (run, length) = match (length(0), rising) {
            (same @ 2.., _) => (
                Run::Repeated {
                    numbers: single,
                    times: same as i64,
                }
                .into(),
                same,
            ),
            (_, rising @ 3..) => (
                Run::Span {
                    from: number,
                    to: numbers[rising - 1],
                }
                .into(),
                rising,
            ),
            _ => (single, 1),
        };
        runs.push(run);
        numbers = &numbers[length..];
    }
    runs
}
