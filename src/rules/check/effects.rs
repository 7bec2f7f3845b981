//! Checks the sentences that change the table.

use super::messages::{BadRule, BadValue, Misplaced, Naming, Sort, Typing};
use super::value::{Type, Typed, Value};
use super::{Checked, Checker, Stage, build};
use crate::diagnostic::{Diagnostic, Span};
use crate::limits::CARD_NUMBER;
use crate::rules::written::ROLLED;

use crate::rules::COLLECTED;
use crate::rules::ir::*;
use crate::syntax::tree::{self, EffectKind as Written, Expr, Placing, Space};

pub(crate) fn bad_card_number(number: i64, span: &Span) -> Diagnostic {
    let title = BadValue::CardNumber {
        number,
        most: CARD_NUMBER,
    };
    Diagnostic {
        past_limit: true,
        ..Diagnostic::error(title).at(span)
    }
}

impl Checker<'_> {
    /// Reports each faulty effect and goes on to the next.
    pub(super) fn effects(&mut self, effects: &[tree::Effect]) -> Vec<Effect> {
        let check = |effect: &tree::Effect| {
            let kind = self.attempt(|checker| checker.effect(&effect.kind, &effect.span))?;
            Some(Effect {
                kind,
                span: effect.span.clone(),
            })
        };
        effects.iter().filter_map(check).collect()
    }

    fn squares_of(&mut self, expr: &Expr) -> Checked<Set> {
        self.expression(expr)?.squares()
    }

    fn number_of(&mut self, expr: &Expr) -> Checked<Num> {
        self.expression(expr)?.number()
    }

    fn pile_of(&mut self, expr: &Expr) -> Checked<PileRef> {
        let pile = self.expression(expr)?.pile()?;
        self.owner_needed(
            pile.whose,
            self.names
                .piles
                .get(pile.pile)
                .is_some_and(|pile| pile.for_each_player),
            &expr.span,
        )?;
        Ok(pile)
    }

    fn owner_needed(&self, whose: Whose, for_each_player: bool, span: &Span) -> Checked<()> {
        if self.scope.ownerless && for_each_player && whose == Whose::Mine {
            let error = Diagnostic::error(Misplaced::NoPlayerNamed).at(span);
            return Err(error.hint(Misplaced::NameAPlayer));
        }
        Ok(())
    }

    fn effect(&mut self, effect: &Written, span: &Span) -> Checked<EffectKind> {
        use EffectKind as Kind;
        self.grow(1, 0, span)?;
        Ok(match effect {
            Written::Figure(rows) => Kind::Figure(self.figure(rows, span)?),
            Written::If(condition, then, otherwise) => Kind::If(If {
                condition: self.expression(condition)?.condition()?,
                then: self.effects(then),
                otherwise: self.effects(otherwise),
            }),
            Written::ForEach(name, domain, body) => {
                let domain = self.expression(domain)?.domain()?;
                let calls = self.hook_calls;
                let (slot, body) = self.with_member(&domain, Some(&name.text), |checker| {
                    Ok(checker.effects(body))
                })?;
                Kind::ForEach(Each {
                    slot,
                    domain,
                    body,
                    feeds_hook: self.hook_calls > calls,
                })
            }
            Written::As(actors, effects) => {
                if let Actors::Seat(seat) = actors
                    && seat.index() >= self.setup.player_range.1
                    && self.scope.stage != Stage::Deal
                {
                    return Err(self.misfit(
                        Diagnostic::error(BadValue::NotPlaying { seat: *seat }).at(span),
                        Space::Players,
                    ));
                }
                self.owner_needed(Whose::Mine, *actors == Actors::EachEnemy, span)?;
                let ownerless = std::mem::replace(&mut self.scope.ownerless, false);
                let effects = self.effects(effects);
                self.scope.ownerless = ownerless;
                Kind::As(*actors, effects)
            }
            Written::Remove(Expr {
                kind: tree::ExprKind::Infix(tree::Infix::From, number, pile),
                ..
            }) if matches!(self.expression(pile)?.value, Value::Pile(_)) => {
                Kind::Discard(self.number_of(number)?, self.pile_of(pile)?)
            }
            Written::Add {
                counter: pile,
                value,
                subtract: false,
            } if matches!(self.expression(pile)?.value, Value::Pile(_)) => {
                let cards = self.expression(value)?;
                self.stock(cards, pile, false)?
            }
            Written::Remove(cards) => Kind::Remove(self.squares_of(cards)?),
            Written::Collect { cards, into } => {
                let usual = Expr {
                    kind: tree::ExprKind::Name(COLLECTED.to_owned()),
                    span: span.clone(),
                };
                Kind::Collect(
                    self.squares_of(cards)?,
                    self.pile_of(into.as_ref().unwrap_or(&usual))?,
                )
            }
            Written::Convert(cards) => {
                self.owner_needed(Whose::Mine, true, span)?;
                Kind::Convert(self.squares_of(cards)?)
            }
            Written::Disown(cards) => Kind::Disown(self.squares_of(cards)?),
            Written::Renumber(cards, number) => {
                let domain = self.squares_of(cards)?;
                let (slot, body) =
                    self.with_member(&Domain::Squares(Set::Cards), None, |checker| {
                        checker.number_of(number)
                    })?;
                card_numbers(&Supply::Same(body.clone()), &number.span)?;
                Kind::Renumber(Each::new(slot, domain, body))
            }
            Written::Flip { cards, down } => Kind::Flip {
                cards: self.squares_of(cards)?,
                down: *down,
            },
            Written::Swap(a, b) => {
                Kind::Swap(self.expression(a)?.spot()?, self.expression(b)?.spot()?)
            }
            Written::Send(a, b) => {
                Kind::Send(self.expression(a)?.spot()?, self.expression(b)?.spot()?)
            }
            Written::Put(placing) => self.place(placing, Order::AsListed, span)?,
            Written::ShuffleOver(placing) => self.place(placing, Order::Shuffled, span)?,
            Written::Scatter(placing) => self.place(placing, Order::Scattered, span)?,
            Written::Shuffle { cards, into } => self.shuffle(cards, into.as_ref())?,
            Written::Draw {
                count,
                from,
                into,
                refill,
            } => Kind::Draw {
                count: self.number_of(count)?,
                from: self.pile_of(from)?,
                into: self.pile_of(into)?,
                refill: *refill,
            },
            Written::Give { number, from, to } => Kind::Give {
                number: self.number_of(number)?,
                from: self.pile_of(from)?,
                to: self.pile_of(to)?,
            },
            Written::Roll(faces, name) => {
                let name = name
                    .as_ref()
                    .map_or(ROLLED, |name| self.names.book.key(Space::Value, name));
                let not_a_die = || {
                    Diagnostic::error(Naming::NotADie {
                        name: name.to_owned(),
                    })
                    .at(span)
                };
                let die = self.names.counter(name).ok_or_else(not_a_die)?;
                Kind::Roll(self.expression(faces)?.numbers()?, die)
            }
            Written::Score(points) => {
                self.owner_needed(Whose::Mine, true, span)?;
                Kind::Store {
                    store: Store::Score,
                    whose: Whose::Mine,
                    value: self.number_of(points)?,
                    adding: true,
                }
            }
            Written::Set { counter, value } => self.store(counter, value, None)?,
            Written::Add {
                counter,
                value,
                subtract,
            } => self.store(counter, value, Some(*subtract))?,
            Written::Again | Written::FinishTurn
                if !matches!(
                    self.scope.stage,
                    Stage::Effect | Stage::AfterTurn | Stage::Unused
                ) =>
            {
                return Err(Diagnostic::error(Misplaced::NoMeaning {
                    word: span.excerpt(),
                })
                .at(span)
                .hint(Misplaced::InDoOrAfter));
            }
            Written::Again => Kind::Again,
            Written::FinishTurn => Kind::FinishTurn,
        })
    }

    fn store(
        &mut self,
        counter: &Expr,
        value: &Expr,
        subtract: Option<bool>,
    ) -> Checked<EffectKind> {
        let typed = self.expression(counter)?;
        let Value::Stored(store, whose) = typed.value else {
            return Err(typed.mismatch(Sort::Counter).hint(Typing::DeclareCounter));
        };
        let for_each_player = if let Store::Counter(index) = store {
            self.names.counters[index].for_each_player
        } else {
            true
        };
        self.owner_needed(whose, for_each_player, &counter.span)?;
        let mut number = self.number_of(value)?;
        if subtract == Some(true) {
            number = build::arithmetic(Arithmetic::Subtract, Num::Const(0), number, &value.span)?;
        }
        Ok(EffectKind::Store {
            store,
            whose,
            value: number,
            adding: subtract.is_some(),
        })
    }

    pub(super) fn supply(&mut self, cards: &Expr) -> Checked<Supply> {
        let typed = self.expression(cards)?;
        self.supply_of(typed)
    }

    fn supply_of(&self, typed: Typed) -> Checked<Supply> {
        let span = typed.span.clone();
        let supply = match (typed.natural(), &typed.value) {
            (_, &Value::Pile(pile) | &Value::List(List::Top(pile))) => {
                self.owner_needed(
                    pile.whose,
                    self.names.piles[pile.pile].for_each_player,
                    &span,
                )?;
                Supply::Pile(pile)
            }
            (Type::Numbers, _) | (_, Value::Nothing) => Supply::List(typed.numbers()?),
            (Type::Squares | Type::Combinations, _) => {
                let hint = Typing::CardsOnBoard;
                return Err(typed.mismatch(Sort::NewCards).hint(hint));
            }
            _ => Supply::Same(typed.number()?),
        };
        card_numbers(&supply, &span)?;
        Ok(supply)
    }

    pub(super) fn facing(&self, placing: &Placing) -> Facing {
        Facing {
            down: placing.down,
            for_nobody: placing.for_nobody || self.scope.ownerless,
        }
    }

    fn place(&mut self, placing: &Placing, order: Order, span: &Span) -> Checked<EffectKind> {
        let supply = match self.supply(&placing.cards)? {
            Supply::Same(number) if order != Order::AsListed => Supply::List(List::One(number)),
            supply => supply,
        };
        if matches!(supply, Supply::List(_))
            && order != Order::Scattered
            && self.scope.stage != Stage::Deal
        {
            return Err(Diagnostic::error(BadRule::ListAfterDeal)
                .at(span)
                .hint(BadRule::Scatter));
        }
        Ok(EffectKind::Place {
            supply,
            squares: self.squares_of(&placing.squares)?,
            order,
            facing: self.facing(placing),
        })
    }

    fn stock(&mut self, cards: Typed, into: &Expr, shuffled: bool) -> Checked<EffectKind> {
        if matches!(cards.value, Value::List(List::Top(_))) {
            let error = Diagnostic::error(BadRule::TopIsDrawn).at(&cards.span);
            return Err(error.hint(BadRule::WriteDraw));
        }
        Ok(EffectKind::Stock {
            supply: self.supply_of(cards)?,
            into: self.pile_of(into)?,
            shuffled,
        })
    }

    fn shuffle(&mut self, cards: &Expr, into: Option<&Expr>) -> Checked<EffectKind> {
        let typed = self.expression(cards)?;
        Ok(match (into, &typed.value) {
            (Some(into), _) => self.stock(typed, into, true)?,
            (None, Value::Pile(_)) => EffectKind::Stock {
                supply: Supply::List(List::Const([].into())),
                into: self.pile_of(cards)?,
                shuffled: true,
            },
            (None, _) if typed.natural() == Type::Numbers => {
                let error = Diagnostic::error(BadRule::ShuffleWhere).at(&typed.span);
                return Err(error.hint(BadRule::OverOrInto));
            }
            (None, _) => EffectKind::Mix(typed.squares()?),
        })
    }
}

fn card_numbers(supply: &Supply, span: &Span) -> Checked<()> {
    let numbers = match supply {
        Supply::Same(Num::Const(number)) => std::slice::from_ref(number),
        Supply::List(List::Const(numbers)) => numbers,
        _ => &[],
    };
    let wrong = numbers
        .iter()
        .find(|number| !(0..=i64::from(CARD_NUMBER)).contains(number));
    wrong.map_or(Ok(()), |&number| Err(bad_card_number(number, span)))
}
