//! Checks expressions that bind a name, choose between values or carry words.

use super::messages::{BadValue, Misplaced, Naming};
use super::value::{Labelled, Type, Typed, Value, Ways};
use super::{Checked, Checker, Local, Stage, Tested, build};
use crate::diagnostic::{Diagnostic, Span, Translated};
use crate::limits::PLAYERS;
use crate::model::{Sense, Square};
use crate::rules::ir::*;
use crate::rules::names::Global;
use crate::rules::written::{first_blank, mentions};
use crate::syntax::tree::{Body, Expr, ExprKind, Fold, Infix, Name, Prefix, Space};

impl Checker<'_> {
    pub(super) fn expression(&mut self, expr: &Expr) -> Checked<Typed> {
        self.grow(1, 1, &expr.span)?;
        self.depth += 1;
        let first_inner = self.senses.len();
        let value = self.value(expr);
        self.depth -= 1;
        let value = if self.types.is_some() {
            self.surveyed(expr, value)?
        } else {
            value?
        };
        // Some values take far longer to work out than others.
        let weight = match &value {
            Value::List(List::Const(numbers)) => numbers.len() / 32,
            Value::Ways(Ways::Fixed(directions)) => 2 + directions[0].len(),
            Value::Ways(ways @ Ways::Coded(..)) => 4 * ways.branches(),
            Value::Set(Set::Seated(_)) => 16,
            Value::Set(Set::Fixed(_)) => 1,
            _ => 0,
        };
        self.grow(weight, 0, &expr.span)?;
        let sense = self.sense(expr, &value, &self.senses[first_inner..]);
        self.senses.truncate(first_inner);
        self.senses.push(sense);
        Ok(Typed {
            value,
            span: expr.span.clone(),
            sense,
            is_suited: sense == Sense::Card && self.has_suits(),
            changed_to: self.changed_to(expr),
        })
    }

    /// If a rule no longer makes sense once a name in it is changed, the change is the thing to
    /// mend.
    fn changed_to(&self, expr: &Expr) -> Option<Span> {
        let name = match &expr.kind {
            ExprKind::Prefix(Prefix::Whose(_), operand) => return self.changed_to(operand),
            ExprKind::Name(name) if !self.is_local(name) => name,
            ExprKind::Call(callee, _) => &callee.text,
            _ => return None,
        };
        let book = &self.names.book;
        let Global::Entry(index) = self.names.denote(name, &expr.span)? else {
            return None;
        };
        let entry = &book.entries[index];
        let Body::Value { value, .. } = &entry.definition.body else {
            return None;
        };
        let is_users = || !book.layers[book.acts[entry.last].layer].is_shipped();
        (entry.is_changed() && is_users() && book.is_after(entry.last, &expr.span))
            .then(|| value.span.clone())
    }

    fn value(&mut self, expr: &Expr) -> Checked<Value> {
        let span = &expr.span;
        match &expr.kind {
            ExprKind::Number(number) => Ok(Value::Num(Num::Const(*number))),
            ExprKind::Name(name) => self.name(name, span),
            ExprKind::Square => Ok(Value::Set(Set::Fixed(self.square(span)?.into()))),
            ExprKind::Call(callee, arguments) => self.call(callee, arguments, span),
            ExprKind::Several(parts) => parts
                .iter()
                .map(|part| self.expression(part))
                .collect::<Checked<_>>()
                .map(Value::Several),
            ExprKind::BySeat(lists) => self.by_seat(lists, span),
            ExprKind::Prefix(word, operand) => self.prefix(*word, operand, span),
            ExprKind::Infix(Infix::Where, domain, condition) => self.filter(domain, condition),
            ExprKind::Infix(Infix::Along, steps, track) => self.along(steps, track),
            ExprKind::NewPosition => self.new_position(span),
            ExprKind::Infix(operator, left, right) => self.infix(*operator, left, right, span),
            ExprKind::If(parts) => self.choice(parts),
            ExprKind::Over {
                fold,
                name,
                domain,
                body,
            } => self.fold(*fold, name, domain, body, span),
            ExprKind::Saying { condition, yes, no } => {
                self.saying(condition, yes, no.as_ref(), span)
            }
            ExprKind::Can { name, negated } => self.can(name, *negated, span),
        }
    }

    pub(super) fn square(&self, span: &Span) -> Checked<Square> {
        let board = &self.setup.board;
        let name = span.text();
        let whole = || crate::model::Board::new(board.width, board.height, board.first);
        board.square(name).ok_or_else(|| {
            let square = name.to_owned();
            let error = match whole().square(name) {
                Some(_) => Diagnostic::error(BadValue::Hole { square }),
                None => Diagnostic::error(BadValue::OffBoard { square }).hint(BadValue::Extent {
                    extent: board.extent(),
                }),
            };
            self.misfit(error.at(span), Space::Board)
        })
    }

    fn by_seat(&mut self, lists: &[(crate::model::Seat, Expr)], span: &Span) -> Checked<Value> {
        let mut by_seat = vec![None; PLAYERS];
        for (seat, list) in lists {
            if by_seat[seat.index()]
                .replace(self.expression(list)?.numbers()?)
                .is_some()
            {
                return Err(Diagnostic::error(BadValue::SeatTwice { seat: *seat }).at(&list.span));
            }
        }
        if self.scope.ownerless {
            return build::join(by_seat.into_iter().flatten().collect(), span).map(Value::List);
        }
        if let Some(seat) = self
            .setup
            .seats()
            .find(|seat| by_seat[seat.index()].is_none())
        {
            let error = Diagnostic::error(BadValue::NoCardsFor { seat }).at(span);
            return Err(self.misfit(
                error.hint(BadValue::AddSeatLine {
                    colour: seat.to_string(),
                }),
                Space::Players,
            ));
        }
        Ok(Value::List(List::BySeat(
            by_seat
                .into_iter()
                .map(|list| list.unwrap_or(List::Const([].into())))
                .collect(),
        )))
    }

    /// Runs `check` with a fresh slot for one member of `domain`, which goes by `name` if given,
    /// and is otherwise the subject of `number`, `file`, `total` and the like.
    pub(super) fn with_member<T>(
        &mut self,
        domain: &Domain,
        name: Option<&str>,
        check: impl FnOnce(&mut Self) -> Checked<T>,
    ) -> Checked<(Slot, T)> {
        let slot = self.scope.slots;
        let tested = self.scope.tested;
        let locals = self.scope.locals.len();
        let (subject, value) = match domain {
            Domain::Numbers(_) => (
                Tested::Number(slot, Sense::Number),
                Value::Num(Num::Bound(slot)),
            ),
            Domain::Squares(_) => (Tested::Square(slot), Value::Spot(Spot::Bound(slot))),
            Domain::Combinations(_) => (Tested::Combination(slot), Value::Combination(slot)),
        };
        match name {
            Some(name) => self.scope.locals.push(Local::simple(name, value)),
            None => self.scope.tested = Some(subject),
        }
        self.scope.slots += 1;
        let checked = check(self);
        self.scope.slots = slot;
        self.scope.tested = tested;
        self.scope.locals.truncate(locals);
        Ok((slot, checked?))
    }

    fn filter(&mut self, domain: &Expr, condition: &Expr) -> Checked<Value> {
        let Some((name, members)) = self
            .names
            .binder_before_where(domain, condition, |name| self.is_local(name))
        else {
            return self.filter_by(None, domain, condition);
        };
        self.grow(condition.span.range.len() / 64, 0, &condition.span)?;
        let value = self.filter_by(Some(&name.text), members, condition);
        if mentions(condition, &|other| other == name.text) {
            return value;
        }
        // A name that is brought in and never used is more likely a slip for another.
        let value = value.map_err(|error| {
            if error.past_limit {
                error
            } else {
                self.unknown(&name.text, &name.span)
            }
        })?;
        let warning = Diagnostic::warning(Naming::UnusedBinder {
            name: name.text.clone(),
        })
        .at(&name.span);
        self.warnings
            .push(warning.hint(Naming::UseOrLeaveOut { name: name.text }));
        Ok(value)
    }

    fn filter_by(&mut self, name: Option<&str>, domain: &Expr, condition: &Expr) -> Checked<Value> {
        let typed = self.expression(domain)?;
        let is_unknown = typed.natural() == Type::Unknown;
        let sense = typed.sense;
        let domain = typed.domain()?;
        let calls = self.hook_calls;
        let (slot, body) = self.with_member(&domain, name, |checker| {
            match (
                name,
                checker.scope.locals.last_mut(),
                &mut checker.scope.tested,
            ) {
                (Some(_), Some(member), _) => member.sense = sense,
                (None, _, Some(Tested::Number(_, tested))) => *tested = sense,
                _ => {}
            }
            checker.expression(condition)?.condition()
        })?;
        Ok(match domain {
            _ if is_unknown => Value::Unknown,
            Domain::Numbers(domain) => Value::List(List::Filter(
                Each {
                    slot,
                    domain,
                    body,
                    feeds_hook: self.hook_calls > calls,
                }
                .into(),
            )),
            Domain::Squares(domain) => {
                Value::Set(Set::Filter(Each::new(slot, domain, body).into()))
            }
            Domain::Combinations(domain) => {
                Value::Combos(Combos::Filter(Each::new(slot, domain, body).into()))
            }
        })
    }

    fn fold(
        &mut self,
        fold: Fold,
        name: &Name,
        domain: &Expr,
        body: &Expr,
        span: &Span,
    ) -> Checked<Value> {
        let domain = self.expression(domain)?;
        if domain.natural() == Type::Unknown {
            self.scope
                .locals
                .push(Local::simple(&name.text, Value::Unknown));
            let checked = self.expression(body);
            self.scope.locals.pop();
            return checked.map(|_| Value::Unknown);
        }
        let Each {
            slot,
            domain,
            body,
            feeds_hook,
        } = self.looping(&name.text, domain, |checker| checker.expression(body))?;
        let some = |domain, body| {
            build::cond(
                CondKind::Some(
                    Each {
                        slot,
                        domain,
                        body,
                        feeds_hook,
                    }
                    .into(),
                ),
                span,
            )
        };
        Ok(match fold {
            Fold::Some => Value::Cond(some(domain, body.condition()?)),
            Fold::Every => Value::Cond(build::not(
                some(domain, build::not(body.condition()?, span)),
                span,
            )),
            Fold::Sum => Value::Num(Num::Sum(
                Each {
                    slot,
                    domain,
                    body: body.amount()?,
                    feeds_hook,
                }
                .into(),
            )),
        })
    }

    fn choice(&mut self, [condition, then, otherwise]: &[Expr; 3]) -> Checked<Value> {
        let condition = self.expression(condition)?.condition()?;
        let a = self.expression(then)?;
        let b = self.expression(otherwise)?;
        fn both<T>(
            condition: Cond,
            a: Typed,
            b: Typed,
            take: impl Fn(Typed) -> Checked<T>,
        ) -> Checked<Box<If<T>>> {
            Ok(Box::new(If {
                condition,
                then: take(a)?,
                otherwise: take(b)?,
            }))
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
            _ if let (Value::Label(first), Value::Label(second)) = (&a.value, &b.value)
                && first.aspect == second.aspect =>
            {
                let travel = both(condition.clone(), a.clone(), b.clone(), Typed::travel);
                let cards = both(condition.clone(), a.clone(), b.clone(), Typed::squares)?;
                Value::Label(Box::new(Labelled {
                    aspect: first.aspect,
                    travel: travel.ok().map(Travel::If),
                    cards: Set::If(cards),
                    number: Num::If(both(condition, a, b, Typed::number)?),
                }))
            }
            _ if a.is_also_travel() && b.is_also_travel() => {
                Value::Travel(Travel::If(both(condition, a, b, Typed::travel)?))
            }
            (Type::Spot, _) => Value::Spot(Spot::Only(
                Set::If(both(condition, a, b, Typed::squares)?).into(),
            )),
            (Type::Open | Type::Number, _) => {
                Value::Num(Num::If(both(condition, a, b, Typed::number)?))
            }
            (Type::Numbers, _) => Value::List(List::If(both(condition, a, b, Typed::numbers)?)),
            (Type::Combinations, _) => {
                Value::Combos(Combos::If(both(condition, a, b, Typed::combinations)?))
            }
            (Type::Squares, _) => Value::Set(Set::If(both(condition, a, b, Typed::squares)?)),
            (Type::Directions, _) => {
                Value::Ways(Ways::If(both(condition, a, b, |typed| self.ways(typed))?))
            }
            (Type::Travel, _) => Value::Travel(Travel::If(both(condition, a, b, Typed::travel)?)),
            (Type::Condition, _) => {
                let span = condition.span.clone();
                Value::Cond(build::cond(
                    CondKind::If(both(condition, a, b, Typed::condition)?),
                    &span,
                ))
            }
        })
    }

    fn saying(
        &mut self,
        condition: &Expr,
        yes: &Translated<Name>,
        no: Option<&Translated<Name>>,
        span: &Span,
    ) -> Checked<Value> {
        let condition = self.expression(condition)?.condition()?;
        let no = no
            .map(|no| no.try_map(|no| self.words(no)))
            .transpose()?
            .unwrap_or_default();
        Ok(Value::Cond(build::cond(
            CondKind::Saying(
                Saying {
                    condition,
                    yes: yes.try_map(|yes| self.words(yes))?,
                    no,
                }
                .into(),
            ),
            span,
        )))
    }

    /// Text in which `{name}` stands for a number.
    fn words(&mut self, text: &Name) -> Checked<Vec<Piece>> {
        let mut pieces = Vec::new();
        let mut rest = text.text.as_str();
        self.grow(rest.len() / 64, 0, &text.span)?;
        while let Some((before, name, after)) = first_blank(rest) {
            let number = self.expression(&Expr {
                kind: ExprKind::Name(name.to_owned()),
                span: text.span.clone(),
            })?;
            pieces.extend([
                Piece::Text(before.to_owned()),
                Piece::Number(number.amount()?),
            ]);
            rest = after;
        }
        pieces.push(Piece::Text(rest.to_owned()));
        Ok(pieces)
    }

    fn new_position(&mut self, span: &Span) -> Checked<Value> {
        let once = Box::new([Num::Fact(Fact::Repetitions), Num::Const(1)]);
        let is_new = build::cond(CondKind::Compare(Comparison::Equal, once), span);
        match self.scope.stage {
            Stage::Condition => Ok(self.finally(is_new, true, span)),
            Stage::AfterTurn | Stage::Ending | Stage::Query | Stage::Unused => {
                Ok(Value::Cond(is_new))
            }
            _ => {
                let error = Diagnostic::error(Misplaced::NoMeaning {
                    word: span.excerpt(),
                });
                Err(error.at(span).hint(Misplaced::NewPositionWhere))
            }
        }
    }

    pub(super) fn finally(&mut self, condition: Cond, ends_turn: bool, span: &Span) -> Value {
        self.scope.rehearsal = Some(span.clone());
        let condition = condition.into();
        Value::Cond(build::cond(
            CondKind::Finally {
                condition,
                ends_turn,
            },
            span,
        ))
    }

    fn can(&mut self, name: &Name, negated: bool, span: &Span) -> Checked<Value> {
        if self.scope.stage == Stage::Deal {
            return Err(Diagnostic::error(Misplaced::CanInDeal).at(span));
        }
        let rule = if name.text == "move" {
            None
        } else {
            Some(self.move_named(name)?)
        };
        let can = build::cond(CondKind::Can(rule), span);
        Ok(Value::Cond(if negated {
            build::not(can, span)
        } else {
            can
        }))
    }

    pub(super) fn move_named(&self, name: &Name) -> Checked<usize> {
        self.names
            .move_entry(name)
            .and_then(|entry| self.names.moves.binary_search(&entry).ok())
            .ok_or_else(|| self.unknown_move(name))
    }
}
