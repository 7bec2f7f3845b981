//! Reads what goes through the members of something: `where`, `some`, `every`, `sum` and `for
//! each`.

use super::{Local, Reader, Scope, Tested};
use crate::diagnostic::{Message, Span};
use crate::model::{Sense, Square};
use crate::phrases::Witness;
use crate::phrases::messages::{Amount, Clause, Listing, Member, Single, Tail, Way};
use crate::phrases::model::{
    Claim, List, Many, Naming, Number, Sort, Spot, TESTED_NUMBER, Things, Trail, Type, Value, Ways,
    inside,
};
use crate::syntax::tree::{Expr, ExprKind, Fold, Infix, Name};

/// Something to go through, with the letter that its members go by if "that card" would not be
/// clear.
pub(super) struct Members {
    domain: Value,
    letter: Option<String>,
    /// If they are cards or suits that have names.
    naming: Option<Naming>,
}

impl Members {
    /// "every card", or "a card".
    pub fn told(&self, every: bool) -> Message {
        let domain = self.domain.clone();
        let members = match domain.natural() {
            Type::Numbers => Member::Number {
                numbers: domain.list().enclosed(),
                every,
            }
            .into(),
            Type::Directions => Member::Direction {
                ways: domain.ways().told(),
                every,
            }
            .into(),
            _ if every => domain.members().inside(Many::Every),
            _ => domain.members().inside(Many::One),
        };
        match self.letter.clone() {
            Some(letter) => Member::Lettered { members, letter }.into(),
            None => members,
        }
    }

    fn member(&self) -> Value {
        let letter = self.letter.clone();
        if self.domain.natural() == Type::Directions {
            let way = letter.map_or(Way::That, |letter| Way::Lettered { letter });
            return Value::Ways(Ways::Worded(way.into()));
        }
        if let Some(naming) = &self.naming {
            let noun = Sort::Card.head(false);
            return Value::Number(match (naming.sense, letter) {
                (Sense::Suit, letter) => naming.unknown(Amount::ThatSuit { letter }),
                (_, Some(letter)) => naming.unknown(Single::Lettered { noun, letter }),
                (_, None) => naming.unknown(Single::That { noun }),
            });
        }
        if self.domain.natural() == Type::Numbers {
            return Value::Number(Number::plain(
                self.letter
                    .clone()
                    .map_or(Amount::That, |letter| Amount::Lettered { letter }),
            ));
        }
        let sort = self.domain.clone().members().sort();
        let noun = sort.head(false);
        let phrase = match self.letter.clone() {
            Some(letter) => Single::Lettered { noun, letter },
            None => Single::That { noun },
        };
        match sort {
            Sort::Card => Value::Spot(Spot::card(phrase)),
            Sort::Square => Value::Spot(Spot::square(phrase)),
            _ => Value::Combination(phrase.into()),
        }
    }
}

impl<'a> Reader<'a> {
    /// Reads a body in which `name` is one of the members of `domain`.
    pub(super) fn bound<T>(
        &mut self,
        name: &str,
        domain: Value,
        is_simple: bool,
        witness: Option<Witness>,
        read: impl FnOnce(&mut Self) -> T,
    ) -> (Members, T) {
        let letter = ["X", "Y", "Z"]
            .get(self.binders)
            .map_or_else(|| format!("X{}", self.binders), |&letter| letter.to_owned());
        let is_clear = is_simple && self.binders == 0 && self.scope.tested.is_none();
        let naming = match domain.clone().list() {
            _ if domain.natural() != Type::Numbers => None,
            list if list.held().is_some() => self.naming(Sense::Card),
            list => list.naming().cloned(),
        };
        let members = Members {
            domain,
            naming,
            letter: (!is_clear).then_some(letter),
        };
        let member = match witness {
            Some(Witness::Number(_)) if members.domain.natural() == Type::Directions => {
                members.member()
            }
            Some(Witness::Number(number)) if let Some(naming) = &members.naming => {
                Value::Number(naming.in_hand(number))
            }
            // The checker goes along a track by the indices of its squares.
            Some(Witness::Number(index)) if members.domain.natural() == Type::Squares => {
                let name = self.rules.setup.board.name(Square(index as u8));
                Witness::Square(name).member(Sort::Square)
            }
            Some(witness) => witness.member(members.domain.clone().members().sort()),
            None => members.member(),
        };
        self.scope
            .locals
            .push((name.to_owned(), Local::Value(member.into())));
        self.binders += 1;
        let body = read(self);
        self.binders -= 1;
        self.scope.locals.pop();
        (members, body)
    }

    pub(super) fn testing<T>(&mut self, tested: Tested, read: impl FnOnce(&mut Self) -> T) -> T {
        self.tally.has_where = true;
        self.within(
            Scope {
                tested: Some(tested),
                is_borrowed: false,
                ..self.scope.clone()
            },
            read,
        )
    }

    pub(super) fn fold(
        &mut self,
        fold: Fold,
        name: &Name,
        domain: &'a Expr,
        body: &'a Expr,
    ) -> Value {
        let witness = self.take_witness();
        let domain = self.read(domain);
        if let (Fold::Some, Value::List(List::Digits(left)), None) = (fold, &domain, &witness)
            && let ExprKind::Infix(Infix::On, member, others) = &body.kind
            && matches!(&member.kind, ExprKind::Name(member) if *member == name.text)
            && !words(&others.span).any(|word| word == member.span.text())
            && let Value::List(List::Digits(right)) = self.read(others)
        {
            let [left, right] = [left, &right]
                .map(|number| inside(number, "OnCard").unwrap_or_else(|| number.clone()));
            return Value::Claim(Claim::new(|not| Clause::ShareDigit {
                left: left.clone(),
                right: right.clone(),
                not,
            }));
        }
        let (members, body) = self.bound(&name.text, domain, is_simple(body), witness, |reader| {
            reader.read(body)
        });
        let quantified = |every: bool, claim: Claim| {
            Value::Claim(Claim::loose(|not| {
                let members = members.told(every != not);
                let claim = claim.inside(not);
                if every == not {
                    Clause::Some { members, claim }
                } else {
                    Clause::Every { members, claim }
                }
            }))
        };
        match fold {
            Fold::Some => quantified(false, body.claim()),
            Fold::Every => quantified(true, body.claim()),
            Fold::Sum => Value::Number(Number::Sum {
                members: members.told(true),
                each: body.number().told(),
            }),
        }
    }

    pub(super) fn filter(&mut self, domain: &'a Expr, condition: &'a Expr) -> Value {
        let is_local = |name: &str| self.is_local(name);
        let binder = self.rules.binder_before_where(domain, condition, is_local);
        let domain = self
            .read(binder.as_ref().map_or(domain, |(_, members)| members))
            .located();
        let held = match &domain {
            Value::List(list) if binder.is_none() => list.held(),
            _ => None,
        };
        let tested = match domain.natural() {
            _ if held.is_some() => Tested::Square,
            Type::Numbers => Tested::Number,
            _ if domain.has_combinations() => Tested::Combination,
            _ => Tested::Square,
        };
        let read = |reader: &mut Self| reader.read(condition).claim();
        let (letter, claim) = match binder {
            Some((name, _)) => {
                let (members, claim) = self.bound(&name.text, domain.clone(), false, None, read);
                (members.letter, claim)
            }
            None => (None, self.testing(tested, read)),
        };
        if let Some(cards) = held {
            return Value::List(List::Held(
                claim.trails().into_iter().fold(cards, Things::with),
            ));
        }
        if tested == Tested::Number {
            if let Some(relation) = claim.relation_of_tested() {
                return Value::List(List::loose(Listing::That {
                    numbers: domain.list().enclosed(),
                    relation,
                }));
            }
            return Value::List(List::loose(Listing::Where {
                numbers: domain.list().enclosed(),
                claim: claim.enclosed(),
                letter: letter.unwrap_or_else(|| TESTED_NUMBER.to_owned()),
            }));
        }
        let mut things = domain.members();
        if let Some(letter) = letter {
            things = things.with(Trail::new(Tail::Lettered { letter }));
        }
        let things = claim.trails().into_iter().fold(things, Things::with);
        if tested == Tested::Square {
            Value::Squares(things)
        } else {
            Value::Combinations(things)
        }
    }
}

pub(super) fn words(span: &Span) -> impl Iterator<Item = &str> {
    span.text()
        .split(|c: char| !c.is_alphanumeric() && c != '_')
}

/// Whether it goes through nothing itself.
fn is_simple(expr: &Expr) -> bool {
    !matches!(
        expr.kind,
        ExprKind::Over { .. } | ExprKind::Infix(Infix::Where, ..)
    ) && crate::rules::operands(expr).into_iter().all(is_simple)
}
