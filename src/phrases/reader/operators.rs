//! The operators that stand between two values.

use std::collections::HashSet;

use super::Reader;
use crate::limits::LIST;
use crate::phrases::messages::{Amount, Aside, Going, Listing, Region, Tail};
use crate::phrases::model::{
    Claim, List, Many, Noun, Number, Sort, Things, Trail, Travel, Type, Value,
};
use crate::syntax::tree::{Expr, ExprKind, Infix};

impl<'a> Reader<'a> {
    pub(super) fn infix(&mut self, operator: Infix, left: &'a Expr, right: &'a Expr) -> Value {
        let mut both = || [self.read(left), self.read(right)];
        match operator {
            // NEW PIECE
            Infix::Along => Value::Nothing,
            Infix::Where => self.filter(left, right),
            Infix::Or => either(both()),
            Infix::And => Value::Claim(Claim::group(true, both().map(Value::claim))),
            Infix::Compare(comparison) => {
                let [left, right] = both().map(Value::number);
                Value::Claim(Claim::comparing(comparison, left, right))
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
                [Number::Const(from), Number::Const(to)]
                    if to.saturating_sub(from) <= LIST as i64 =>
                {
                    List::Const((from..=to).collect())
                }
                [from, to] => List::plain(Listing::Between {
                    from: from.enclosed(),
                    to: to.enclosed(),
                }),
            }),
            Infix::Except => except(both()),
            Infix::On => within(both()),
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
                let [travel, from] = both();
                let travel = travel.travel();
                if travel.is_kings() {
                    self.note(Aside::NextTo);
                }
                reached(&travel, &from.squares())
            }
            Infix::Of => self.of(left, right),
            Infix::Groups => {
                let [things, travel] = both();
                self.note(Aside::Groups);
                let tail = Tail::Joined {
                    things: things.squares().enclosed(Many::Some),
                    link: travel.travel().link(),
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

    fn limited(&mut self, operator: Infix, travel: &'a Expr, operand: &'a Expr) -> Value {
        let outer = std::mem::replace(&mut self.needs_lines, true);
        let mut travel = self.read(travel).travel();
        self.needs_lines = outer;
        // The operand is told for each line, so it is paid for as often.
        for line in travel.lines() {
            let operand = self.read(operand);
            match operator {
                Infix::Over | Infix::BlockedBy => line.cross(operator, &operand.squares()),
                _ => line.limit(operator, operand.number()),
            }
        }
        Value::Travel(travel)
    }

    fn of(&mut self, left: &'a Expr, right: &'a Expr) -> Value {
        let subject = self.read(right);
        let word = if let ExprKind::Name(word) = &left.kind {
            word.as_str()
        } else {
            ""
        };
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
            "numbers" => Value::List(subject.list()),
            "top" => Value::List(List::Top(subject.pile())),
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
    Value::Squares(Noun::default().with(trail).into())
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

fn keeping(list: List, others: List, keep: bool) -> List {
    if let (Some(list), Some(others)) = (list.constant(), others.constant()) {
        let others: HashSet<&i64> = others.iter().collect();
        return List::Const(
            list.iter()
                .copied()
                .filter(|number| others.contains(number) == keep)
                .collect(),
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
        Type::Number | Type::Numbers => Value::List(keeping(all.list(), others.list(), false)),
        Type::Directions => Value::Ways(all.ways().except(others.ways())),
        _ => Value::Squares(all.squares().except(others.squares())),
    }
}

fn within([some, others]: [Value; 2]) -> Value {
    match (some.natural(), others.natural()) {
        (Type::Number, _) | (Type::Spot | Type::Open, Type::Numbers) => {
            Value::Claim(Claim::among(&some.number(), &others.list()))
        }
        (Type::Numbers, _) => Value::List(keeping(some.list(), others.list(), true)),
        _ => match (some.squares(), others.squares()) {
            (Things::One(spot), others) => {
                let claim = Claim::placed(&spot, &others);
                Value::Placed(Things::One(spot).and(others), claim)
            }
            (some, others) => Value::Squares(some.and(others)),
        },
    }
}
