//! Reads an expression of any kind.

use super::{Act, Reader};
use crate::model::Seat;
use crate::phrases::messages::{Aside, Clause, Joint, Listing, Single, Who};
use crate::phrases::model::{
    Claim, Label, List, Number, Spot, Things, Travel, Type, Value, Ways, depending,
};
use crate::syntax::tree::{Expr, ExprKind, Name};

impl<'a> Reader<'a> {
    pub(super) fn read(&mut self, expr: &'a Expr) -> Value {
        if !self.spend(1) {
            return Value::Nothing;
        }
        self.tally.weight += 1;
        self.depth += 1;
        let value = self.watched(expr, |reader| reader.value(expr));
        self.depth -= 1;
        if let Value::List(List::Const(numbers)) = &value {
            self.spend(numbers.len() / 128);
        }
        value
    }

    pub(super) fn travel(&mut self, expr: &'a Expr) -> Travel {
        let outer = std::mem::replace(&mut self.wants_travel, true);
        let travel = self.read(expr).travel();
        self.wants_travel = outer;
        travel
    }

    fn value(&mut self, expr: &'a Expr) -> Value {
        match &expr.kind {
            ExprKind::Number(number) => Value::Number(Number::Const(*number)),
            ExprKind::Name(name) => self.name(name, &expr.span),
            ExprKind::NewPosition => {
                self.note(Aside::Position);
                Value::Claim(Claim::new(|not| Clause::NewPosition { not }))
            }
            ExprKind::Square => Value::Squares(Things::One(Spot::square(Single::Square {
                name: expr.span.text().to_owned(),
            }))),
            ExprKind::Call(callee, arguments) => self.call(&callee.text, &callee.span, arguments),
            ExprKind::Several(parts) => {
                Value::Several(parts.iter().map(|part| self.read(part)).collect())
            }
            ExprKind::BySeat(lists) => Value::List(self.by_seat(lists)),
            ExprKind::Prefix(word, operand) => self.prefix(*word, operand),
            ExprKind::Infix(operator, left, right) => self.infix(*operator, left, right),
            ExprKind::If(parts) => self.choice(parts),
            ExprKind::Over {
                fold,
                name,
                domain,
                body,
            } => self.fold(*fold, name, domain, body),
            // The author's words are for a single case, and the page tells the rule.
            ExprKind::Saying { condition, .. } => Value::Claim(self.read(condition).claim()),
            ExprKind::Can { name, negated } => Value::Claim(self.can(name).denied_if(*negated)),
        }
    }

    fn by_seat(&mut self, lists: &'a [(Seat, Expr)]) -> List {
        let actor = self.actor.filter(|_| self.who == Who::You);
        if let Some((_, own)) = lists.iter().find(|(seat, _)| Some(*seat) == actor) {
            return self.read(own).list();
        }
        let lists: Vec<(Seat, List)> = lists
            .iter()
            .map(|(seat, list)| (*seat, self.read(list).list()))
            .collect();
        if self.act == Act::Ownerless {
            return List::joined(lists.into_iter().map(|(_, list)| list).collect());
        }
        let labelled = |&(seat, ref list): &(Seat, List)| {
            let text = list
                .constant()
                .filter(|numbers| !numbers.is_empty())
                .map_or_else(|| list.told(), List::all_of);
            Joint::Labelled {
                label: Who::Colour { seat }.into(),
                text,
            }
            .into()
        };
        List::plain(Listing::ByColour {
            player: self.player(),
            lists: lists.iter().map(labelled).collect(),
        })
    }

    fn choice(&mut self, [condition, then, otherwise]: &'a [Expr; 3]) -> Value {
        let parts = self.tally.parts;
        let claim = self.read(condition).claim();
        let parts = self.tally.parts - parts;
        if let Claim::Const(truth) = claim {
            return self.read(if truth { then } else { otherwise });
        }
        let both = [self.read(then), self.read(otherwise)];
        let condition = claim.told();
        let number = |both: &[Value; 2]| {
            let numbers = both.clone().map(Value::number);
            let phrase = depending(&condition, numbers.each_ref().map(Number::told));
            match numbers.iter().find_map(Number::naming) {
                Some(naming) => naming.unknown(phrase),
                None => Number::plain(phrase),
            }
        };
        if let [Value::Label(then), Value::Label(otherwise)] = &both
            && then.aspect == otherwise.aspect
        {
            let travels = then.travel.clone().zip(otherwise.travel.clone());
            return Value::Label(Box::new(Label {
                number: number(&both),
                aspect: then.aspect,
                cards: Things::If(condition.clone(), both.clone().map(Value::squares).into()),
                travel: travels.map(|both| Travel::If(condition.clone(), Box::new(both.into()))),
            }));
        }
        match both[0].natural().max(both[1].natural()) {
            Type::Spot => Value::Spot(Spot::square(depending(&condition, both.map(Value::told)))),
            Type::Open | Type::Number => Value::Number(number(&both)),
            Type::Numbers => Value::List(List::plain(depending(
                &condition,
                both.map(|each| each.list().told()),
            ))),
            Type::Combinations => {
                Value::Combinations(Things::If(condition, both.map(Value::combinations).into()))
            }
            Type::Squares => Value::Squares(Things::If(condition, both.map(Value::squares).into())),
            Type::Directions => Value::Ways(Ways::If(condition, both.map(Value::ways).into())),
            Type::Travel => Value::Travel(Travel::If(condition, both.map(Value::travel).into())),
            // The condition is told twice.
            Type::Condition if self.spend(parts) => {
                let [then, otherwise] = both.map(Value::claim);
                let denied = claim.clone().denied_if(true);
                Value::Claim(Claim::group(
                    false,
                    [[claim, then], [denied, otherwise]].map(|case| Claim::group(true, case)),
                ))
            }
            Type::Condition => Value::Nothing,
        }
    }

    fn can(&mut self, name: &Name) -> Claim {
        let player = self.player();
        match self.rules.move_named(name) {
            Some(rule) => {
                let name = self.mention_move(rule);
                Claim::new(|not| Clause::Can {
                    player: player.clone(),
                    name: name.clone(),
                    not,
                })
            }
            None => Claim::new(|not| Clause::CanMove {
                player: player.clone(),
                not,
            })
            .or_of_nobody(|not| Clause::NobodyCanMove { not }),
        }
    }
}
