//! Numbers, with enough of their shape left to find plain words for what is said about them.

use super::names::Naming;
use super::noun::Many;
use super::things::Things;
use super::told::{bracketed, inside};
use crate::diagnostic::Message;
use crate::model::Sense;
use crate::phrases::messages::{Amount, Supplied};
use crate::rules::NEVER;
use crate::syntax::tree::Arithmetic;

/// The letter of the number that a `where` tests.
pub(in crate::phrases) const TESTED_NUMBER: &str = "N";

#[derive(Clone)]
pub(in crate::phrases) enum Number {
    Const(i64),
    Plain(Message),
    /// A card or a suit, in a game that has names for them.
    Named {
        phrase: Message,
        naming: Naming,
        value: Option<i64>,
    },
    /// It takes brackets inside another number.
    Loose(Message),
    Worked(Arithmetic, Box<[Number; 2]>),
    Count(Things),
    Sum {
        members: Message,
        each: Message,
    },
    /// The number that a `where` tests.
    Tested,
    /// A property of the thing that a `where` tests.
    Own(Message),
    /// Each of these two is some player's.
    Points(Message),
    Seat(Message),
    /// With whether a rule can break the quiet.
    QuietTurns(bool),
    Repetitions,
}

impl Number {
    pub fn plain(amount: impl Into<Message>) -> Self {
        Self::Plain(amount.into())
    }

    pub fn loose(amount: impl Into<Message>) -> Self {
        Self::Loose(amount.into())
    }

    pub fn constant(&self) -> Option<i64> {
        match self {
            Self::Const(number) => Some(*number),
            Self::Named { value, .. } => *value,
            _ => None,
        }
    }

    pub fn naming(&self) -> Option<&Naming> {
        match self {
            Self::Named { naming, .. } => Some(naming),
            _ => None,
        }
    }

    pub fn is_suit(&self) -> bool {
        self.naming()
            .is_some_and(|naming| naming.sense == Sense::Suit)
            || matches!(self, Self::Own(property) if property.variant() == "Suit")
    }

    /// It is told as what it comes to.
    pub fn is_literal(&self) -> bool {
        let told = self.told();
        told.variant() == "Exactly" || told.id().starts_with("Title-")
    }

    pub fn worked(operator: Arithmetic, left: Self, right: Self) -> Self {
        let known = left
            .constant()
            .zip(right.constant())
            .and_then(|(left, right)| operator.apply(left, right));
        known.map_or_else(|| Self::Worked(operator, [left, right].into()), Self::Const)
    }

    pub fn told(&self) -> Message {
        Message::from(match self {
            Self::Plain(phrase) | Self::Loose(phrase) | Self::Named { phrase, .. } => {
                return phrase.clone();
            }
            Self::Const(NEVER) => Amount::Never,
            &Self::Const(number) => Amount::Exactly { number },
            Self::Worked(operator, both) => arithmetic(*operator, both),
            Self::Count(things) => Amount::Count {
                things: things.inside(Many::Some),
            },
            Self::Sum { members, each } => Amount::Sum {
                members: members.clone(),
                number: each.clone(),
            },
            Self::Tested => Amount::Lettered {
                letter: TESTED_NUMBER.to_owned(),
            },
            Self::Own(property) => Amount::Own {
                property: property.clone(),
            },
            Self::Points(player) => Amount::Points {
                player: player.clone(),
            },
            Self::Seat(player) => Amount::Seat {
                player: player.clone(),
            },
            &Self::QuietTurns(ruled) => Amount::QuietTurns { ruled },
            Self::Repetitions => Amount::Repetitions,
        })
    }

    pub fn with_value(&self, number: i64) -> Self {
        Self::plain(Amount::Being {
            number: self.told(),
            value: Amount::Exactly { number }.into(),
        })
    }

    /// With what it comes to, unless that is plain.
    pub fn being(&self, value: i64) -> Self {
        let number = self.told();
        // The sign of a card says its suit.
        let is_plain = self.is_literal()
            || inside(&number, "SuitOf").is_some_and(|card| card.variant() == "Sign");
        match self.naming() {
            Some(naming) if is_plain => naming.unknown(number),
            Some(naming) => naming.unknown(Amount::Being {
                number,
                value: naming.title(value),
            }),
            None if is_plain => Self::Plain(number),
            None => self.with_value(value),
        }
    }

    /// A card with this number.
    pub fn card(&self) -> Message {
        let number = self.enclosed();
        if self.naming().is_some() && number.variant() != "Exactly" {
            return number;
        }
        if self.constant().is_some() {
            Supplied::Numbered { number }
        } else {
            Supplied::Valued { number }
        }
        .into()
    }

    /// As a part of another number.
    pub fn enclosed(&self) -> Message {
        if matches!(self, Self::Loose(_) | Self::Worked(..) | Self::Sum { .. })
            || matches!(self, Self::Count(things @ Things::Noun(_)) if things.is_loose())
        {
            bracketed(self.told())
        } else {
            self.told()
        }
    }
}

fn arithmetic(operator: Arithmetic, [first, second]: &[Number; 2]) -> Amount {
    use Arithmetic::*;
    let is_chain = matches!(
        (operator, first),
        (Add | Subtract, Number::Worked(Add | Subtract, _))
    );
    let left = if is_chain {
        first.told()
    } else {
        first.enclosed()
    };
    let right = second.enclosed();
    match operator {
        Add => Amount::Plus { left, right },
        Subtract if first.constant() == Some(0) => Amount::Negative { number: right },
        Subtract => Amount::Minus { left, right },
        Multiply => Amount::Times { left, right },
        Divide => Amount::Divided { left, right },
        Modulo
            if second.constant() == Some(10)
                && matches!(left.variant(), "OnCard" | "Own" | "Exactly") =>
        {
            Amount::LastDigit { number: left }
        }
        Modulo => Amount::Remainder { left, right },
    }
}
