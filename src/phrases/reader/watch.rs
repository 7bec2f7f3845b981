//! Looks out for some parts of a rule while it is read, and says what is known of the move in hand.

use super::{Act, Reader};
use crate::diagnostic::Message;
use crate::model::Sense;
use crate::phrases::messages::{Amount, Single, Who};
use crate::phrases::model::{Many, Naming, Number, Sort, Spot, Type, Value};
use crate::phrases::{Link, Occasion, Origin, Witness};
use crate::syntax::tree::Expr;
use crate::syntax::vocabulary::Noun;

/// Which definitions are written out in place, beside the short ones.
#[derive(Clone, Copy, PartialEq)]
pub(in crate::phrases) enum Detail {
    Terms,
    Conditions,
    Whole,
}

pub(in crate::phrases) struct Watch {
    path: Vec<Link>,
    occasion: Occasion,
    /// Known numbers are worked out, so that a choice which turns on them is made.
    folds: bool,
    /// How many links the reader is inside.
    passed: usize,
    /// For the binder that is about to be read.
    witness: Option<Witness>,
    found: Vec<Vec<Value>>,
}

impl Watch {
    pub fn new(path: &[Link], occasion: Occasion, folds: bool) -> Self {
        Self {
            path: path.to_vec(),
            occasion,
            folds,
            passed: 0,
            witness: None,
            found: vec![Vec::new(); path.len()],
        }
    }

    fn number(&self, number: Option<i64>, naming: Option<Naming>) -> Option<Number> {
        number.map(|number| match (self.folds, naming) {
            // A card with a suit counts now by its value and now as a whole.
            (true, Some(naming)) if naming.labels.split(number).1.is_none() => {
                naming.number(number)
            }
            (_, Some(naming)) => naming.in_hand(number),
            (true, None) => Number::Const(number),
            (false, None) => Number::plain(Amount::Exactly { number }),
        })
    }

    fn note(&mut self, link: usize, value: &Value) {
        let said = |value: &Value| match value.natural() {
            Type::Condition | Type::Open => value.clone().claim().told(),
            _ => value.clone().told(),
        };
        let found = &mut self.found[link];
        if found.len() < 2 && found.first().is_none_or(|first| said(first) != said(value)) {
            found.push(value.clone());
        }
    }
}

impl<'a> Reader<'a> {
    /// The different meanings found for each link, and how many parts were read.
    pub(in crate::phrases) fn watching(
        mut self,
        origin: Origin<'a>,
        watch: Watch,
        detail: Detail,
    ) -> (Vec<Vec<Value>>, usize) {
        self.who = (watch.occasion.seat).map_or(Who::You, |seat| Who::Colour { seat });
        self.watch = Some(watch);
        self.detail = detail;
        match origin {
            Origin::Typed(expr) => _ = self.read(expr),
            Origin::Rule(span) => {
                let rule = self.rules.texts.iter().find(|rule| {
                    rule.source.source.name == span.source.name
                        && rule.source.range.contains(&span.range.start)
                });
                rule.into_iter().for_each(|rule| _ = self.rule(rule));
            }
        }
        let found = self.watch.map(|watch| watch.found);
        (found.unwrap_or_default(), self.page_parts)
    }

    /// A definition's value, as the first rule that uses it reads it.
    pub fn meaning(mut self, value: &Expr) -> Option<Message> {
        let link = Link {
            span: value.span.clone(),
            holds: true,
            witness: None,
        };
        self.detail = Detail::Conditions;
        self.watch = Some(Watch::new(&[link], Occasion::default(), false));
        let found = self.rules.texts.iter().find_map(|rule| {
            self.rule(rule);
            self.watch.as_mut()?.found[0].drain(..).next()
        })?;
        Some(found.phrase(Many::Some))
    }

    pub(super) fn watched(&mut self, expr: &Expr, read: impl FnOnce(&mut Self) -> Value) -> Value {
        let entered = self.watch.as_mut().and_then(|watch| {
            let ahead = &watch.path[watch.passed..];
            let link = watch.passed + ahead.iter().position(|link| link.span == expr.span)?;
            let is_last = link + 1 == watch.path.len();
            watch.witness = watch.path[link].witness.clone().filter(|_| !is_last);
            Some((link, std::mem::replace(&mut watch.passed, link + 1)))
        });
        let value = match read(self) {
            Value::Label(label)
                if entered.is_some()
                    && self.wants_travel
                    && let Some(travel) = label.travel.clone() =>
            {
                Value::Travel(travel)
            }
            value => value,
        };
        if let (Some((link, passed)), Some(watch)) = (entered, &mut self.watch) {
            watch.passed = passed;
            if !self.tally.is_too_long {
                watch.note(link, &value);
            }
        }
        value
    }

    pub(super) fn take_witness(&mut self) -> Option<Witness> {
        self.watch.as_mut()?.witness.take()
    }

    /// The meaning of a word of the move, with what is known of it.
    pub(super) fn as_known(&self, noun: Noun, value: Value) -> Value {
        let Some(watch) = &self.watch else {
            return value;
        };
        let known = &watch.occasion;
        let (square, number) = match noun {
            Noun::Card => (&None, known.card),
            Noun::Origin => (&known.origin, None),
            Noun::Picked if self.act == Act::PickNumber(Sense::Direction) => return value,
            Noun::Picked if let Act::PickNumber(sense) = self.act => {
                return (watch.number(known.card, self.naming(sense))).map_or(value, Value::Number);
            }
            Noun::Target | Noun::Picked => (&known.target, known.target_card),
            _ => return value,
        };
        let Value::Spot(mut spot) = value else {
            return value;
        };
        if let Some(name) = square.clone() {
            spot.phrase = Single::Square { name }.into();
        }
        spot.number = watch.number(number, self.naming(Sense::Card)).map(Box::new);
        Value::Spot(spot)
    }
}

impl Witness {
    pub(super) fn member(self, sort: Sort) -> Value {
        match self {
            Self::Number(number) => Value::Number(Number::plain(Amount::Exactly { number })),
            Self::Square(name) => {
                let square = Single::Square { name }.into();
                Value::Spot(match sort {
                    Sort::Card => Spot::card(Single::CardOn { square }),
                    _ => Spot::square(square),
                })
            }
            Self::Combination => Value::Combination(
                Single::That {
                    noun: sort.head(false),
                }
                .into(),
            ),
        }
    }
}
