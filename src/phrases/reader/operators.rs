//! The operators that stand between two values.

use std::collections::HashSet;

use super::Reader;
use super::labels::whole_card;
use super::tracks::reached_along;
use crate::limits::LIST;
use crate::model::Sense;
use crate::phrases::messages::{Amount, Aside, Clause, Going, Listing, Region, Tail};
use crate::phrases::model::{
    Aspect, Claim, List, Many, Noun, Number, Sort, Things, Trail, Travel, Type, Value, Ways,
};
use crate::syntax::tree::{Comparison, Expr, ExprKind, Infix};

impl<'a> Reader<'a> {
    pub(super) fn infix(&mut self, operator: Infix, left: &'a Expr, right: &'a Expr) -> Value {
        let mut both = || [self.read(left), self.read(right)];
        match operator {
            Infix::Along => self.along(left, right),
            Infix::Where => self.filter(left, right),
            Infix::Or => either(both()),
            Infix::And => Value::Claim(Claim::group(true, both().map(Value::claim))),
            Infix::Compare(comparison) => {
                let both = both();
                Value::Claim(self.compared(comparison, both))
            }
            Infix::Arithmetic(operator) => {
                let [left, right] = both().map(Value::number);
                Value::Number(Number::worked(operator, left, right))
            }
            Infix::Range
                if matches!(
                    (&left.kind, &right.kind),
                    (ExprKind::Square, ExprKind::Square)
                ) =>
            {
                let [from, to] = [left, right].map(|corner| corner.span.text().to_owned());
                let upright = from.get(..1) == to.get(..1);
                let region = match upright || from.get(1..) == to.get(1..) {
                    true => Region::Row { from, to, upright },
                    false => Region::Rectangle { from, to },
                };
                Value::Squares(Things::Region(region.into()))
            }
            Infix::Range => Value::List(match both().map(Value::number) {
                [first, last]
                    if let (Some(from), Some(to)) = (first.constant(), last.constant())
                        && to.saturating_sub(from) <= LIST as i64 =>
                {
                    List::known((from..=to).collect(), first.naming().or(last.naming()))
                }
                [from, to] => List::plain(Listing::Between {
                    from: from.enclosed(),
                    to: to.enclosed(),
                }),
            }),
            Infix::Except => except(both()),
            Infix::On => {
                let both = both();
                let is_labelled = self.is_labelled(&both[0], &both[1]);
                let special = is_labelled
                    .map(Value::Claim)
                    .or_else(|| self.such_cards(&both[0], &both[1]));
                special.unwrap_or_else(|| within(both))
            }
            Infix::Holding | Infix::Through => {
                let [combinations, squares] = both();
                let squares = squares.squares();
                let things = squares.inside(Many::One);
                Value::Combinations(combinations.combinations().with(Trail::loose(|many| {
                    Tail::Holding {
                        things: things.clone(),
                        many,
                    }
                })))
            }
            Infix::From => {
                let travel = self.travel(left);
                let from = self.read(right).squares();
                if travel.is_kings() {
                    self.note(Aside::NextTo);
                }
                reached_along(&travel, &from).unwrap_or_else(|| reached(&travel, &from))
            }
            Infix::Of => self.of(left, right),
            Infix::Groups => {
                let things = self.read(left);
                self.note(Aside::Groups);
                let tail = Tail::Joined {
                    things: things.squares().enclosed(Many::Some),
                    link: self.travel(right).link(),
                };
                Value::Combinations(Noun::of(Sort::Group).with(Trail::new(tail)).into())
            }
            Infix::Hop => {
                let ways = self.ways(left).told();
                let over = self.read(right).squares().enclosed(Many::One);
                Value::Travel(Travel::Worded(Going::Hop { ways, over }.into()))
            }
            Infix::Over | Infix::BlockedBy | Infix::Exactly | Infix::UpTo | Infix::AtLeast => {
                self.limited(operator, left, right)
            }
        }
    }

    fn compared(&mut self, comparison: Comparison, [left, right]: [Value; 2]) -> Claim {
        if matches!(comparison, Comparison::Equal | Comparison::Unequal) {
            let equal = match left.natural() {
                _ if self.is_suited(&left)
                    && self.is_suited(&right)
                    && !is_tested(&left)
                    && !is_tested(&right) =>
                {
                    let [left, right] = [&left, &right].map(|card| whole_card(card.clone()));
                    Some(Claim::new(|not| Clause::SameCard {
                        left: left.clone(),
                        right: right.clone(),
                        not,
                    }))
                }
                Type::Directions => Some(same_way(left.clone(), right.clone())),
                _ => (self.is_labelled(&left, &right)).or_else(|| self.is_labelled(&right, &left)),
            };
            if let Some(equal) = equal {
                return equal.denied_if(comparison == Comparison::Unequal);
            }
        }
        let first = self.against(left.clone(), &right);
        Claim::comparing(comparison, first, self.against(right, &left))
    }

    fn limited(&mut self, operator: Infix, travel: &'a Expr, operand: &'a Expr) -> Value {
        let outer = std::mem::replace(&mut self.needs_lines, true);
        let mut travel = self.travel(travel);
        self.needs_lines = outer;
        // The operand is told for each line, so it is paid for as often.
        for line in travel.lines() {
            let operand = self.read(operand);
            match operator {
                Infix::Over | Infix::BlockedBy => line.cross(operator, &operand.squares()),
                Infix::Exactly if operand.natural() == Type::Numbers => {
                    let list = operand.list();
                    let any = || {
                        Number::plain(Amount::AnyOf {
                            numbers: list.enclosed(),
                        })
                    };
                    line.limit(operator, list.single().unwrap_or_else(any));
                }
                _ => line.limit(operator, operand.number()),
            }
        }
        Value::Travel(travel)
    }

    fn of(&mut self, left: &'a Expr, right: &'a Expr) -> Value {
        let subject = self.read(right);
        let word = self
            .rules
            .property(left, |name| self.is_local(name))
            .unwrap_or_default();
        match word {
            "file" | "rank" => {
                if word == "file" {
                    self.note_files();
                }
                Value::Number(Number::plain(Amount::Line {
                    files: word == "file",
                    square: subject.spot().phrase,
                }))
            }
            "number" => Value::Number(Value::Spot(subject.spot()).number()),
            "suit" => Value::Number(self.aspect_of(Aspect::Suit, subject)),
            "value" => Value::Number(self.aspect_of(Aspect::Value, subject)),
            "numbers" | "one" => Value::List(subject.list()),
            "top" => Value::List(List::Top(subject.pile())),
            _ if matches!(subject.natural(), Type::Number | Type::Numbers)
                && let values = self.read(left)
                && values.natural() != Type::Directions
                && !self.labels.suits.is_empty() =>
            {
                self.cards_of(values, subject)
            }
            _ => reached(&self.ways(left).travel(false), &subject.squares()),
        }
    }
}

fn reached(travel: &Travel, from: &Things) -> Value {
    let loose = !matches!(from, Things::One(_));
    let from = from.inside(Many::One);
    let tail = |many| match travel.step() {
        _ if travel.is_kings() => Tail::Beside { from: from.clone() },
        Some(ways) => Tail::Step {
            ways: ways.told(),
            from: from.clone(),
        },
        None => Tail::Reached {
            travel: travel.told(),
            from: from.clone(),
            many,
        },
    };
    let trail = if loose || travel.step().is_none() {
        Trail::loose(tail)
    } else {
        Trail::new(tail(false))
    };
    let is_single = !loose && matches!(travel.step(), Some(Ways::Fixed(steps)) if steps.len() == 1);
    Value::Squares(
        Noun {
            is_single,
            ..Noun::default()
        }
        .with(trail)
        .into(),
    )
}

fn either(both: [Value; 2]) -> Value {
    let is_hook = |value: &Value| matches!(value, Value::Hook(_));
    let is_claim = both.iter().any(|each| each.natural() == Type::Condition)
        || both.iter().all(is_hook)
        || both.iter().any(is_hook) && both.iter().any(|each| each.natural() == Type::Squares);
    match both {
        _ if is_claim => Value::Claim(Claim::group(false, both.map(Value::claim))),
        [Value::Placed(one, first), Value::Placed(other, second)] => Value::Placed(
            Things::either([one, other]),
            Claim::group(false, [first, second]),
        ),
        _ => Value::Several(both.into()),
    }
}

fn is_tested(value: &Value) -> bool {
    matches!(value, Value::Number(Number::Own(_)))
}

fn same_way(one: Value, others: Value) -> Claim {
    let [left, right] = [one, others].map(|side| side.ways().told());
    Claim::new(|not| Clause::SameWay {
        left: left.clone(),
        right: right.clone(),
        not,
    })
}

/// `pawn on far rank`: here a kind stands for its cards.
fn is_cards_among_squares(some: &Value, others: &Value) -> bool {
    some.aspect().is_some()
        && matches!(
            others.natural(),
            Type::Squares | Type::Spot | Type::Combinations
        )
}

fn keeping(all: Value, others: Value, keep: bool) -> List {
    let aspect = others.aspect().filter(|_| all.aspect().is_none());
    let list = all.list();
    if let (Some(cards), Some(_)) = (list.held(), aspect) {
        let others = others.squares();
        return List::Held(if keep {
            others.and(cards)
        } else {
            cards.except(others)
        });
    }
    let others = others.list();
    if let (Some(numbers), Some(others)) = (list.constant(), others.constant()) {
        let are_cards = list
            .naming()
            .is_some_and(|naming| naming.sense == Sense::Card);
        let aspect = aspect.filter(|_| are_cards).unwrap_or(Aspect::Whole);
        let others: HashSet<&i64> = others.iter().collect();
        let is_kept = |number: &i64| others.contains(&aspect.of(*number)) == keep;
        return List::known(
            numbers.iter().copied().filter(is_kept).collect(),
            list.naming(),
        );
    }
    let numbers = list.enclosed();
    let others = others.enclosed();
    List::loose(if keep {
        Listing::Within { numbers, others }
    } else {
        Listing::Except { numbers, others }
    })
}

fn except([all, others]: [Value; 2]) -> Value {
    match all.natural() {
        Type::Number | Type::Numbers if !is_cards_among_squares(&all, &others) => {
            Value::List(keeping(all, others, false))
        }
        Type::Directions => Value::Ways(all.ways().except(others.ways())),
        _ => Value::Squares(all.squares().except(others.squares())),
    }
}

fn within([some, others]: [Value; 2]) -> Value {
    match (some.natural(), others.natural()) {
        _ if is_cards_among_squares(&some, &others) => {
            Value::Squares(some.squares().and(others.squares()))
        }
        (Type::Directions, _) => Value::Claim(same_way(some, others)),
        (Type::Number, _) | (Type::Spot | Type::Open, Type::Numbers) => {
            Value::Claim(Claim::among(&some.number(), &others.list()))
        }
        (Type::Numbers, _) => Value::List(keeping(some, others, true)),
        _ => match (some.squares(), others.squares()) {
            (Things::One(spot), others) => {
                let claim = Claim::placed(&spot, &others);
                Value::Placed(Things::One(spot).and(others), claim)
            }
            (some, others) => Value::Squares(some.and(others)),
        },
    }
}
