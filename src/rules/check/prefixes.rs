//! Checks the words that stand before a value: `my`, `own`, `no`, `step` and the rest.

use super::messages::{BadValue, Misplaced};
use super::value::{Type, Typed, Value, Ways};
use super::{Checked, Checker, Stage, build, stores};
use crate::diagnostic::{Diagnostic, Span};
use crate::limits::BOARD_SIDE;
use crate::rules::ir::*;
use crate::rules::walk::Node;
use crate::syntax::tree::{Expr, ExprKind, Infix, Prefix, Space};

impl Checker<'_> {
    pub(super) fn prefix(&mut self, word: Prefix, operand: &Expr, span: &Span) -> Checked<Value> {
        if matches!(
            word,
            Prefix::Own
                | Prefix::Far
                | Prefix::Whose(Whose::Mine | Whose::Enemy | Whose::Ally | Whose::Team)
        ) && self.scope.ownerless
        {
            return Err(Diagnostic::error(Misplaced::NoPlayerNamed)
                .at(span)
                .hint(Misplaced::NameAPlayer));
        }
        match word {
            Prefix::Own | Prefix::Far => self.seen_from_seat(word == Prefix::Far, operand, span),
            Prefix::Whose(Whose::Seat(_)) => {
                let ownerless = std::mem::replace(&mut self.scope.ownerless, false);
                let typed = self.expression(operand);
                self.scope.ownerless = ownerless;
                self.apply_prefix(word, typed?, span)
            }
            _ => {
                let typed = self.expression(operand)?;
                match (word, &operand.kind) {
                    (Prefix::No | Prefix::Any, _) => self.warn_of_long_where(operand, &typed),
                    (
                        Prefix::Whose(whose @ (Whose::Mine | Whose::Enemy | Whose::Seat(_))),
                        ExprKind::Prefix(Prefix::Ranks, _),
                    ) => {
                        self.warnings.push(owned_ranks(whose, operand, span));
                    }
                    _ => {}
                }
                self.apply_prefix(word, typed, span)
            }
        }
    }

    fn apply_prefix(&mut self, word: Prefix, typed: Typed, span: &Span) -> Checked<Value> {
        if typed.natural() == Type::Unknown {
            return Ok(Value::Unknown);
        }
        let any =
            |domain: Domain| build::cond(CondKind::Any(domain.into()), span).phrased(Phrasing::Any);
        let slot = self.scope.slots;
        let number = || Num::At(Spot::Bound(slot));
        Ok(match word {
            Prefix::Not => Value::Cond(build::not(typed.condition()?, span)),
            Prefix::Any => Value::Cond(any(typed.domain()?)),
            Prefix::No => Value::Cond(build::not(any(typed.domain()?), span)),
            Prefix::Whose(whose) => self.belonging(whose, typed, span)?,
            Prefix::Open => Value::Set(build::and(typed.squares()?, Set::Open)),
            Prefix::Hidden => Value::Set(build::and(typed.squares()?, Set::Hidden)),
            Prefix::Next => {
                let error = Diagnostic::error(Misplaced::NoMeaning {
                    word: span.excerpt(),
                });
                return Err(error.at(span).hint(Misplaced::NextAlong));
            }
            Prefix::Numbered if typed.is_labels() => Value::Set(typed.squares()?),
            Prefix::Numbered => {
                let number = if typed.is_suited {
                    number()
                } else {
                    self.value_of(number(), span)?
                };
                let body = build::among(number, typed.numbers()?, span);
                Value::Set(Set::Filter(Each::new(slot, Set::Cards, body).into()))
            }
            Prefix::Showing => {
                let operand = typed.span.clone();
                let digits = typed.numbers()?;
                if matches!(&digits, List::Const(digits) if digits.iter().any(|digit| !(0..10).contains(digit)))
                    && !self.is_tried_out()
                {
                    let error = Diagnostic::error(BadValue::NotDigits).at(&operand);
                    return Err(error.hint(BadValue::WholeNumber {
                        code: operand.excerpt(),
                    }));
                }
                let body = build::among(Num::Bound(slot + 1), digits, span);
                let shows = Each::new(
                    slot + 1,
                    Domain::Numbers(List::Digits(self.value_of(number(), span)?)),
                    body,
                );
                let body = build::cond(CondKind::Some(shows.into()), span);
                Value::Set(Set::Filter(Each::new(slot, Set::Open, body).into()))
            }
            Prefix::Ranks => Value::Set(self.lines(Coordinate::Rank, typed, span)?),
            Prefix::Files => Value::Set(self.lines(Coordinate::File, typed, span)?),
            Prefix::Step => Value::Travel(self.ways(typed)?.travel(&build::step)),
            Prefix::Slide => Value::Travel(self.ways(typed)?.travel(&|directions| {
                let farthest = Num::Const((BOARD_SIDE * BOARD_SIDE) as i64);
                Travel::Line(
                    Line {
                        directions,
                        nearest: Num::Const(1),
                        farthest,
                        crosses: Some(Set::Empty),
                    }
                    .into(),
                )
            })),
            Prefix::Chain => Value::Travel(Travel::Chain(typed.travel()?.into())),
            Prefix::Minus => Value::Num(build::arithmetic(
                Arithmetic::Subtract,
                Num::Const(0),
                typed.amount()?,
                span,
            )?),
            Prefix::EveryWay => {
                let directions = self.fixed_directions(typed)?;
                let turned = directions.iter().map(|offsets| {
                    offsets
                        .iter()
                        .flat_map(|offset| offset.every_way())
                        .collect()
                });
                Value::Ways(Ways::Fixed(build::directions(turned.collect())))
            }
            Prefix::WouldForm if matches!(self.scope.stage, Stage::Condition | Stage::Unused) => {
                let formed =
                    Combos::Holding(typed.combinations()?.into(), Set::Spot(Spot::It).into());
                let afterwards = build::cond(
                    CondKind::Afterwards(any(Domain::Combinations(formed)).into()),
                    span,
                );
                Value::Cond(afterwards.phrased(Phrasing::WouldForm))
            }
            Prefix::WouldForm | Prefix::Own | Prefix::Far => {
                return Err(self.only_in_condition("would form", span));
            }
        })
    }

    pub(super) fn need_teams(&self, word: &str, span: &Span) -> Checked<()> {
        if self.setup.teams.are_declared {
            return Ok(());
        }
        let error = Diagnostic::error(Misplaced::NoMeaning { word: word.into() });
        Err(error.at(span).hint(Misplaced::NeedsTeams))
    }

    /// Refuses a word for players that this game cannot have.
    pub(super) fn refuse_nobody(&self, whose: Whose, span: &Span) -> Checked<()> {
        match whose {
            Whose::Ally => self.need_teams("ally", span),
            Whose::Team => self.need_teams("team", span),
            Whose::Seat(seat)
                if seat.index() >= self.setup.player_range.1 && self.scope.stage != Stage::Deal =>
            {
                let error = Diagnostic::error(BadValue::NotPlaying { seat }).at(span);
                Err(self.misfit(error, Space::Players))
            }
            _ => Ok(()),
        }
    }

    fn belonging(&self, whose: Whose, typed: Typed, span: &Span) -> Checked<Value> {
        self.refuse_nobody(whose, span)?;
        let shared = |name: &str| {
            Diagnostic::error(BadValue::Shared {
                name: name.to_owned(),
            })
            .at(span)
            .hint(BadValue::LeaveOwnerOut)
        };
        Ok(match (typed.natural(), &typed.value) {
            (_, value) if let Some(store @ Store::Counter(index)) = stores::marker(value) => {
                match &self.names.counters[index] {
                    counter if counter.for_each_player => self.markers(whose, store),
                    counter => return Err(shared(&counter.name)),
                }
            }
            _ if typed.is_labels() => Value::Set(build::and(Set::Owned(whose), typed.squares()?)),
            (_, &Value::Pile(PileRef { pile, .. })) => match &self.names.piles[pile] {
                Pile {
                    for_each_player: false,
                    name,
                    ..
                } => return Err(shared(name)),
                _ => Value::Pile(PileRef { pile, whose }),
            },
            (_, &Value::Stored(Store::Counter(counter), _))
                if !self.names.counters[counter].for_each_player =>
            {
                return Err(shared(&self.names.counters[counter].name));
            }
            (_, &Value::Stored(store, _)) => Value::Stored(store, whose),
            (Type::Number, _) | (_, Value::Hook(_)) => {
                Value::Num(Num::For(whose, typed.number()?.into()))
            }
            (Type::Numbers, _) => Value::List(List::For(whose, typed.numbers()?.into())),
            _ => Value::Set(build::and(Set::Owned(whose), typed.squares()?)),
        })
    }

    /// In `no cards where number > 5 or stalled`, the `or` belongs to the `where`, which is seldom
    /// meant.
    fn warn_of_long_where(&mut self, operand: &Expr, typed: &Typed) {
        let ExprKind::Infix(Infix::Where, _, condition) = &operand.kind else {
            return;
        };
        let ExprKind::Infix(Infix::Or | Infix::And, left, right) = &condition.kind else {
            return;
        };
        let Value::Set(Set::Filter(filter)) = &typed.value else {
            return;
        };
        let (CondKind::Or(pair) | CondKind::And(pair)) = &filter.body.kind else {
            return;
        };
        let unbracketed = left.span.range.start == condition.span.range.start
            && right.span.range.end == operand.span.range.end;
        if unbracketed && !Node::Cond(&pair[1]).mentions(filter.slot) {
            let warning = Diagnostic::warning(BadValue::LongWhere);
            self.warnings
                .push(warning.at(&right.span).hint(BadValue::BracketWhere));
        }
    }
}

/// `my ranks 1..2` is well formed, but its author almost surely means `own ranks 1..2`.
fn owned_ranks(whose: Whose, ranks: &Expr, span: &Span) -> Diagnostic {
    let (owner, side) = if whose == Whose::Mine {
        ("my", "own")
    } else {
        ("enemy", "far")
    };
    Diagnostic::warning(BadValue::OwnedRanks {
        code: span.excerpt(),
    })
    .at(span)
    .hint(BadValue::OwnRanks {
        side: side.to_owned(),
        owner: owner.to_owned(),
        ranks: ranks.span.excerpt(),
    })
}
