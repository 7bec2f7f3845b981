//! Cards of a suit among plain numbers.
//!
//! Such a card is one number that holds both suit and value. It stays whole where a card is meant,
//! and counts by its value wherever an amount is.

use super::value::{Aspect, Typed, Value};
use super::{Checked, Checker, build};
use crate::diagnostic::Span;
use crate::model::{SUIT_SIZE, Sense};
use crate::rules::ir::*;

impl Aspect {
    pub fn of(self, card: Num, span: &Span) -> Checked<Num> {
        let size = Num::Const(SUIT_SIZE);
        match self {
            Self::Whole => Ok(card),
            Self::Value => build::formula(Formula::Remainder, card, size, span),
            Self::Suit => build::arithmetic(Arithmetic::Divide, card, size, span),
        }
    }
}

impl Typed {
    /// What of `self` to hold against `other`: its suit against suits, all of it against cards, and
    /// its value against anything else.
    pub fn aspect_against(&self, other: &Self) -> Aspect {
        let names_a_card = matches!(other.value, Value::Num(Num::Const(SUIT_SIZE..)));
        match other.sense {
            _ if !self.is_suited || names_a_card => Aspect::Whole,
            Sense::Card => Aspect::Whole,
            Sense::Suit => Aspect::Suit,
            _ => Aspect::Value,
        }
    }

    pub fn aspect_as_amount(&self) -> Aspect {
        if self.is_suited {
            Aspect::Value
        } else {
            Aspect::Whole
        }
    }

    /// A number to reckon with.
    pub fn amount(self) -> Checked<Num> {
        let (aspect, span) = (self.aspect_as_amount(), self.span.clone());
        aspect.of(self.number()?, &span)
    }
}

impl Checker<'_> {
    pub(super) fn has_suits(&self) -> bool {
        !self.names.suits.is_empty()
    }

    pub(super) fn value_of(&self, card: Num, span: &Span) -> Checked<Num> {
        if self.has_suits() {
            Aspect::Value.of(card, span)
        } else {
            Ok(card)
        }
    }

    /// The total of some cards' values, or the card whose value is highest or lowest.
    pub(super) fn reduce(&mut self, how: Reduce, given: Typed, parts: usize) -> Checked<Num> {
        if !given.is_suited {
            return Ok(build::reduced(how, given.numbers()?));
        }
        let span = &given.span.clone();
        let cards = given.numbers()?;
        let slot = self.scope.slots;
        let value = |slot| Aspect::Value.of(Num::Bound(slot), span);
        let better = match how {
            Reduce::Count => return Ok(build::reduced(how, cards)),
            Reduce::Total => {
                let each = Each::new(slot, Domain::Numbers(cards), value(slot)?);
                return Ok(Num::Sum(each.into()));
            }
            Reduce::Highest => Comparison::Greater,
            Reduce::Lowest => Comparison::Less,
        };
        self.grow(parts, 3, span)?;
        let is_better = CondKind::Compare(better, [value(slot + 1)?, value(slot)?].into());
        let others = Each::new(
            slot + 1,
            Domain::Numbers(cards.clone()),
            build::cond(is_better, span),
        );
        let is_best = build::not(build::cond(CondKind::Some(others.into()), span), span);
        Ok(build::reduced(
            how,
            List::Filter(Each::new(slot, cards, is_best).into()),
        ))
    }

    /// `queen in my hand`: those of the cards that have the value or the suit.
    pub(super) fn such_cards(
        &self,
        sought: Typed,
        cards: Typed,
        span: &Span,
    ) -> Checked<Each<List, Cond>> {
        let aspect = cards.aspect_against(&sought);
        let sought = sought.number()?;
        let slot = self.scope.slots;
        let pair = [aspect.of(Num::Bound(slot), span)?, sought];
        let body = build::cond(CondKind::Compare(Comparison::Equal, pair.into()), span);
        Ok(Each::new(slot, cards.numbers()?, body))
    }

    /// A card that is given a plain number or a kind stays in its suit.
    pub(super) fn renumbered(&self, slot: Slot, new: Typed) -> Checked<Num> {
        let keeps_suit = self.has_suits() && new.sense != Sense::Card;
        let span = &new.span.clone();
        let number = new.number()?;
        if !keeps_suit {
            return Ok(number);
        }
        let suit = Aspect::Suit.of(Num::At(Spot::Bound(slot)), span)?;
        let base = build::arithmetic(Arithmetic::Multiply, suit, Num::Const(SUIT_SIZE), span)?;
        build::arithmetic(Arithmetic::Add, base, number, span)
    }
}
