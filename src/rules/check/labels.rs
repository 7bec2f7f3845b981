//! Kinds and suits: names for the numbers on cards.

use super::messages::{BadValue, Excess, Misplaced, Typing};
use super::value::{Aspect, Labelled, Typed, Value};
use super::{Checked, Checker, Scope, Stage, bad_card_number, build};
use crate::diagnostic::{Diagnostic, Span, Translated};
use crate::limits::{CARD_NUMBER, LIST, SIGN};
use crate::model::{Label, Labels, SUIT_SIZE};
use crate::rules::ir::*;
use crate::syntax::tree::{Body, Expr, Look, Name};

impl Checker<'_> {
    /// Checks every kind and suit, and keeps how they appear.
    pub(super) fn gather_labels(&mut self) {
        let mut labels = Labels::default();
        self.scope = Scope::new(Stage::Ending);
        let definitions = || {
            self.names
                .book
                .all()
                .map(|(index, entry)| (index, &*entry.definition))
        };
        let looks = definitions().flat_map(|(_, definition)| match &definition.body {
            Body::Kind { look, .. } => vec![look],
            Body::Suits(suits) => suits.iter().map(|(_, look)| look).collect(),
            _ => Vec::new(),
        });
        let given: Vec<&str> = looks
            .filter_map(|look| Some(&*look.sign.as_ref()?.text))
            .collect();
        for (index, definition) in definitions().collect::<Vec<_>>() {
            match &definition.body {
                Body::Kind { number, look } => {
                    let kind = self.attempt(|checker| {
                        let value = checker.kind_number(index, number)?;
                        if let Some(other) = labels.kind(value) {
                            let other = other.name.clone();
                            let title = BadValue::KindTwice {
                                number: value,
                                other,
                            };
                            return Err(Diagnostic::error(title).at(&number.span));
                        }
                        let others: Vec<_> = labels.kinds.iter().map(|(_, kind)| kind).collect();
                        Ok((value, label(&definition.name, look, &others, &given)?))
                    });
                    labels.kinds.extend(kind);
                }
                Body::Suits(suits) => {
                    for (name, look) in suits {
                        let others: Vec<_> = labels.suits.iter().collect();
                        let suit = self.attempt(|_| label(name, look, &others, &given));
                        labels.suits.extend(suit);
                    }
                }
                _ => {}
            }
        }
        self.labels = labels;
    }

    fn kind_number(&mut self, entry: usize, number: &Expr) -> Checked<i64> {
        self.writing.push((entry, number.span.clone()));
        let value = self.expression(number).and_then(Typed::constant);
        self.writing.pop();
        match value? {
            value if (0..=CARD_NUMBER.into()).contains(&value) => Ok(value),
            value => Err(bad_card_number(value, &number.span)),
        }
    }

    pub(super) fn kind(&mut self, entry: usize, number: &Expr, span: &Span) -> Checked<Value> {
        let number = self.expression(number)?.constant()?;
        let travel = match self.names.namesake(entry) {
            Some(travel) if self.writing.iter().all(|(open, _)| *open != travel) => {
                let value = self.write_out(travel, Vec::new(), span)?;
                Typed::new(value, span).travel().ok()
            }
            _ => None,
        };
        let aspect = if number < SUIT_SIZE && !self.names.suits.is_empty() {
            Aspect::Value
        } else {
            Aspect::Whole
        };
        self.labelled(number, aspect, travel, span)
    }

    pub(super) fn labelled(
        &self,
        number: i64,
        aspect: Aspect,
        travel: Option<Travel>,
        span: &Span,
    ) -> Checked<Value> {
        let slot = self.scope.slots;
        let tested = aspect.of(Num::At(Spot::Bound(slot)), span)?;
        let body = build::among(tested, List::Const([number].into()), span);
        Ok(Value::Label(Box::new(Labelled {
            number: Num::Const(number),
            aspect,
            cards: Set::Filter(Each::new(slot, Set::Cards, body).into()),
            travel,
        })))
    }

    pub(super) fn need_suits(&self, word: &str, span: &Span) -> Checked<()> {
        if !self.names.suits.is_empty() {
            return Ok(());
        }
        let error = Diagnostic::error(Misplaced::NoMeaning { word: word.into() });
        Err(error.at(span).hint(Misplaced::NeedsSuits))
    }

    /// `queen of spades`, `2..14 of each suit`.
    pub(super) fn cards_of(&mut self, values: Typed, suits: Typed, span: &Span) -> Checked<Value> {
        let spans = [values.span.clone(), suits.span.clone()];
        let suit_count = self.names.suits.len() as i64;
        let singles = |list: List| match list {
            List::Const(numbers) => Ok(numbers.iter().copied().map(Num::Const).collect()),
            List::One(number) => Ok(vec![number]),
            _ => Err(Diagnostic::error(Typing::NumberNotConstant).at(span)),
        };
        let values: Vec<Num> = singles(values.numbers()?)?;
        let suits: Vec<Num> = singles(suits.numbers()?)?;
        if values.len() * suits.len() > LIST {
            return Err(build::too_long(span));
        }
        let mut cards = Vec::new();
        for suit in &suits {
            if let &Num::Const(number) = suit
                && !(1..=suit_count).contains(&number)
            {
                return Err(Diagnostic::error(BadValue::NotASuit { number }).at(&spans[1]));
            }
            for value in &values {
                if let &Num::Const(number) = value
                    && !(0..SUIT_SIZE).contains(&number)
                {
                    let most = SUIT_SIZE - 1;
                    return Err(
                        Diagnostic::error(BadValue::SuitValue { number, most }).at(&spans[0])
                    );
                }
                let size = Num::Const(SUIT_SIZE);
                let base = build::arithmetic(Arithmetic::Multiply, suit.clone(), size, span)?;
                cards.push(build::arithmetic(
                    Arithmetic::Add,
                    base,
                    value.clone(),
                    span,
                )?);
            }
        }
        if let [card] = &cards[..] {
            return Ok(Value::Num(card.clone()));
        }
        let list = |card| match card {
            Num::Const(number) => List::Const([number].into()),
            card => List::One(card),
        };
        build::join(cards.into_iter().map(list).collect(), span).map(Value::List)
    }
}

/// Without a sign of its own, it takes the first letters of its name that are not `given` to another.
fn label(name: &Name, look: &Look, others: &[&Label], given: &[&str]) -> Checked<Label> {
    let is_taken = |sign: &str| others.iter().any(|other| other.sign == sign);
    let sign = match &look.sign {
        Some(sign) => sign.clone(),
        None => {
            let initials = |length: usize| -> String {
                let mut letters = name.text.chars();
                let capital = letters.next().into_iter().flat_map(char::to_uppercase);
                capital.chain(letters).take(length).collect()
            };
            let is_free = |sign: &String| !is_taken(sign) && !given.contains(&sign.as_str());
            Name {
                text: (1..SIGN)
                    .map(initials)
                    .find(is_free)
                    .unwrap_or(initials(SIGN)),
                span: name.span.clone(),
            }
        }
    };
    if sign.text.chars().count() > SIGN {
        return Err(Diagnostic::limit(Excess::SignLength, SIGN).at(&sign.span));
    }
    let is_unfit = |c: char| c.is_whitespace() || c.is_control() || ".,?/-#(){}\"".contains(c);
    let text = sign.text;
    if text.chars().next().is_none_or(|c| c.is_ascii_digit()) || text.contains(is_unfit) {
        let error = Diagnostic::error(BadValue::BadSign { sign: text });
        return Err(error.at(&sign.span).hint(BadValue::SignSuchAs));
    }
    if is_taken(&text) {
        let error = Diagnostic::error(BadValue::SignTwice { sign: text });
        return Err(error.at(&sign.span).hint(BadValue::GiveSign));
    }
    let plain = || Translated::untranslated(name.text.replace('_', " "));
    let called = look
        .called
        .as_ref()
        .map(|called| called.map(|words| words.text.clone()));
    Ok(Label {
        name: name.text.clone(),
        sign: text,
        called: called.unwrap_or_else(plain),
    })
}
