//! Checks expressions that bind a name, choose between values or carry words.

use super::value::{Type, Typed, Value, Ways};
use super::{Checked, Checker, Local, Stage, Tested, build};
use crate::diagnostic::{Diagnostic, Span};
use crate::limits::PLAYERS;
use crate::model::Square;
use crate::rules::ir::*;
use crate::syntax::tree::{Body, Expr, ExprKind, Fold, Infix, Name, Prefix, Space};

impl Checker<'_> {
    pub(super) fn expression(&mut self, expr: &Expr) -> Checked<Typed> {
        self.grow(1, 1, &expr.span)?;
        self.depth += 1;
        let value = self.value(expr);
        self.depth -= 1;
        let value = value?;
        // Some values take far longer to work out than others.
        let weight = match &value {
            Value::List(List::Const(numbers)) => numbers.len() / 32,
            Value::Ways(Ways::Fixed(directions)) => 2 + directions[0].len(),
            Value::Set(Set::Seated(_)) => 16,
            Value::Set(Set::Fixed(_)) => 1,
            _ => 0,
        };
        self.grow(weight, 0, &expr.span)?;
        Ok(Typed { value, span: expr.span.clone(), changed_to: self.changed_to(expr) })
    }

    /// If a rule no longer makes sense once a name in it is changed, the change is the thing to mend.
    fn changed_to(&self, expr: &Expr) -> Option<Span> {
        let name = match &expr.kind {
            ExprKind::Prefix(Prefix::Whose(_), operand) => return self.changed_to(operand),
            ExprKind::Name(name) if self.scope.locals.iter().all(|local| local.name != *name) => name,
            _ => return None,
        };
        let entry = &self.names.book.entries[self.names.book.find(Space::Value, name)?];
        let Body::Value { value, .. } = &entry.definition.body else { return None };
        let is_later =
            value.span.source.name != expr.span.source.name || value.span.range.start > expr.span.range.start;
        (entry.changed_in.is_some() && is_later).then(|| value.span.clone())
    }

    fn value(&mut self, expr: &Expr) -> Checked<Value> {
        let span = &expr.span;
        match &expr.kind {
            ExprKind::Number(number) => Ok(Value::Num(Num::Const(*number))),
            ExprKind::Name(name) => self.name(name, span),
            ExprKind::Square => Ok(Value::Set(Set::Fixed(self.square(span)?.into()))),
            ExprKind::Call(callee, arguments) => self.call(callee, arguments, span),
            ExprKind::Several(parts) => {
                parts.iter().map(|part| self.expression(part)).collect::<Checked<_>>().map(Value::Several)
            }
            ExprKind::BySeat(lists) => self.by_seat(lists, span),
            ExprKind::Prefix(word, operand) => self.prefix(*word, operand, span),
            ExprKind::Infix(Infix::Where, domain, condition) => self.filter(domain, condition),
            ExprKind::Infix(operator, left, right) => self.infix(*operator, left, right, span),
            ExprKind::If(parts) => self.choice(parts),
            ExprKind::Over { fold, name, domain, body } => self.fold(*fold, name, domain, body, span),
            ExprKind::Saying { condition, yes, no } => self.saying(condition, yes, no.as_ref(), span),
            ExprKind::Can { name, negated } => self.can(name, *negated, span),
        }
    }

    pub(super) fn square(&self, span: &Span) -> Checked<Square> {
        let (board, name) = (&self.setup.board, span.text());
        let whole = || crate::model::Board::new(board.width, board.height, board.first);
        board.square(name).ok_or_else(|| match whole().square(name) {
            Some(_) => Diagnostic::error(format!("{name} is a hole in the board")).at(span),
            None => Diagnostic::error(format!("{name} is not on the board"))
                .at(span)
                .hint(format!("its squares are {}", board.extent())),
        })
    }

    fn by_seat(&mut self, lists: &[(crate::model::Seat, Expr)], span: &Span) -> Checked<Value> {
        let mut by_seat = vec![None; PLAYERS];
        for (seat, list) in lists {
            if by_seat[seat.index()].replace(self.expression(list)?.numbers()?).is_some() {
                return Err(Diagnostic::error(format!("this deck lists {seat}'s cards twice")).at(&list.span));
            }
        }
        if self.scope.ownerless {
            return build::join(by_seat.into_iter().flatten().collect(), span).map(Value::List);
        }
        if let Some(seat) = self.setup.seats().find(|seat| by_seat[seat.index()].is_none()) {
            let error = Diagnostic::error(format!("this deck has no cards for {seat}")).at(span);
            return Err(error.hint(format!("add a line such as `{seat}: 0..15`")));
        }
        Ok(Value::List(List::BySeat(by_seat.into_iter().map(|list| list.unwrap_or(List::Const([].into()))).collect())))
    }

    /// Runs `check` with a fresh slot for one member of `domain`, which goes by `name` if given, and
    /// is otherwise the subject of `number`, `file`, `total` and the like.
    pub(super) fn with_member<T>(
        &mut self,
        domain: &Domain,
        name: Option<&str>,
        check: impl FnOnce(&mut Self) -> Checked<T>,
    ) -> Checked<(Slot, T)> {
        let (slot, tested, locals) = (self.scope.slots, self.scope.tested, self.scope.locals.len());
        let (subject, value) = match domain {
            Domain::Numbers(_) => (Tested::Number(slot), Value::Num(Num::Bound(slot))),
            Domain::Squares(_) => (Tested::Square(slot), Value::Spot(Spot::Bound(slot))),
            Domain::Combinations(_) => (Tested::Combination(slot), Value::Combination(slot)),
        };
        match name {
            Some(name) => self.scope.locals.push(Local::simple(name, value)),
            None => self.scope.tested = Some(subject),
        }
        self.scope.slots += 1;
        let checked = check(self);
        (self.scope.slots, self.scope.tested) = (slot, tested);
        self.scope.locals.truncate(locals);
        Ok((slot, checked?))
    }

    fn filter(&mut self, domain: &Expr, condition: &Expr) -> Checked<Value> {
        // `n in 0..9 where n > 4` gives the tested thing a name of its own.
        let (name, domain) = match &domain.kind {
            ExprKind::Infix(Infix::On, left, right) => match &left.kind {
                ExprKind::Name(name) if !self.is_known(name) && condition.span.text().contains(name) => {
                    self.grow(condition.span.range.len() / 64, 0, &condition.span)?;
                    (Some(name.as_str()), &**right)
                }
                _ => (None, domain),
            },
            _ => (None, domain),
        };
        let typed = self.expression(domain)?;
        let is_unknown = typed.natural() == Type::Unknown;
        let domain = typed.domain()?;
        let calls = self.hook_calls;
        let (slot, body) = self.with_member(&domain, name, |checker| checker.expression(condition)?.condition())?;
        Ok(match domain {
            _ if is_unknown => Value::Unknown,
            Domain::Numbers(domain) => {
                Value::List(List::Filter(Each { slot, domain, body, feeds_hook: self.hook_calls > calls }.into()))
            }
            Domain::Squares(domain) => Value::Set(Set::Filter(Each::new(slot, domain, body).into())),
            Domain::Combinations(domain) => Value::Combos(Combos::Filter(Each::new(slot, domain, body).into())),
        })
    }

    fn fold(&mut self, fold: Fold, name: &Name, domain: &Expr, body: &Expr, span: &Span) -> Checked<Value> {
        let domain = self.expression(domain)?;
        if domain.natural() == Type::Unknown {
            self.scope.locals.push(Local::simple(&name.text, Value::Unknown));
            let checked = self.expression(body);
            self.scope.locals.pop();
            return checked.map(|_| Value::Unknown);
        }
        let domain = domain.domain()?;
        let calls = self.hook_calls;
        let (slot, body) = self.with_member(&domain, Some(&name.text), |checker| checker.expression(body))?;
        let feeds_hook = self.hook_calls > calls;
        let some = |domain, body| build::cond(CondKind::Some(Each { slot, domain, body, feeds_hook }.into()), span);
        Ok(match fold {
            Fold::Some => Value::Cond(some(domain, body.condition()?)),
            Fold::Every => Value::Cond(build::not(some(domain, build::not(body.condition()?, span)), span)),
            Fold::Sum => Value::Num(Num::Sum(Each { slot, domain, body: body.number()?, feeds_hook }.into())),
        })
    }

    fn choice(&mut self, [condition, then, otherwise]: &[Expr; 3]) -> Checked<Value> {
        let condition = self.expression(condition)?.condition()?;
        let (a, b) = (self.expression(then)?, self.expression(otherwise)?);
        fn both<T>(condition: Cond, a: Typed, b: Typed, take: impl Fn(Typed) -> Checked<T>) -> Checked<Box<If<T>>> {
            Ok(Box::new(If { condition, then: take(a)?, otherwise: take(b)? }))
        }
        Ok(match (a.natural().max(b.natural()), &condition.kind) {
            (Type::Unknown, _) => Value::Unknown,
            (_, CondKind::Const(truth)) => {
                if *truth {
                    a.value
                } else {
                    b.value
                }
            }
            (Type::Spot, _) => Value::Spot(Spot::Only(Set::If(both(condition, a, b, Typed::squares)?).into())),
            (Type::Open | Type::Number, _) => Value::Num(Num::If(both(condition, a, b, Typed::number)?)),
            (Type::Numbers, _) => Value::List(List::If(both(condition, a, b, Typed::numbers)?)),
            (Type::Combinations, _) => Value::Combos(Combos::If(both(condition, a, b, Typed::combinations)?)),
            (Type::Squares, _) => Value::Set(Set::If(both(condition, a, b, Typed::squares)?)),
            (Type::Directions, _) => Value::Ways(Ways::If(both(condition, a, b, |typed| self.ways(typed))?)),
            (Type::Travel, _) => Value::Travel(Travel::If(both(condition, a, b, Typed::travel)?)),
            (Type::Condition, _) => {
                let span = condition.span.clone();
                Value::Cond(build::cond(CondKind::If(both(condition, a, b, Typed::condition)?), &span))
            }
        })
    }

    fn saying(
        &mut self,
        condition: &Expr,
        yes: &crate::diagnostic::Translated<Name>,
        no: Option<&crate::diagnostic::Translated<Name>>,
        span: &Span,
    ) -> Checked<Value> {
        let condition = self.expression(condition)?.condition()?;
        let no = no.map(|no| no.try_map(|no| self.words(no))).transpose()?.unwrap_or_default();
        Ok(Value::Cond(build::cond(
            CondKind::Saying(Saying { condition, yes: yes.try_map(|yes| self.words(yes))?, no }.into()),
            span,
        )))
    }

    /// Text in which `{name}` stands for a number.
    fn words(&mut self, text: &Name) -> Checked<Vec<Piece>> {
        let (mut pieces, mut rest) = (Vec::new(), text.text.as_str());
        self.grow(rest.len() / 64, 0, &text.span)?;
        while let Some((before, (name, after))) = rest.split_once('{').and_then(|(a, b)| Some((a, b.split_once('}')?)))
        {
            let number =
                self.expression(&Expr { kind: ExprKind::Name(name.trim().to_owned()), span: text.span.clone() })?;
            pieces.extend([Piece::Text(before.to_owned()), Piece::Number(number.number()?)]);
            rest = after;
        }
        pieces.push(Piece::Text(rest.to_owned()));
        Ok(pieces)
    }

    fn can(&mut self, name: &Name, negated: bool, span: &Span) -> Checked<Value> {
        if self.scope.stage == Stage::Deal {
            return Err(Diagnostic::error("nobody can move before the cards are dealt").at(span));
        }
        let rule = if name.text == "move" { None } else { Some(self.move_named(name)?) };
        let can = build::cond(CondKind::Can(rule), span);
        Ok(Value::Cond(if negated { build::not(can, span) } else { can }))
    }

    pub(super) fn move_named(&self, name: &Name) -> Checked<usize> {
        self.names.moves.iter().position(|rule| *rule == name.text).ok_or_else(|| {
            let error = Diagnostic::error(format!("there is no move called `{}`", name.text)).at(&name.span);
            error.suggest(&name.text, self.names.moves.iter().map(String::as_str))
        })
    }
}
