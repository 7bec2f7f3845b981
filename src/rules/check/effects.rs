//! Checks the sentences that change the table.

use super::messages::{BadRule, BadValue, Misplaced, Naming, Sort, Typing};
use super::value::{Type, Typed, Value};
use super::{Checked, Checker, Stage, build};
use crate::diagnostic::{Diagnostic, Span};
use crate::limits::CARD_NUMBER;
use crate::rules::written::ROLLED;

use crate::rules::COLLECTED;
use crate::rules::ir::*;
use crate::rules::walk::Node;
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
        let mut checked = Vec::new();
        let mut follows_a_bad_call = false;
        for effect in effects {
            let is_call = matches!(effect.kind, Written::Call(..));
            // The words after a misspelt verb read as calls too.
            if !(is_call && follows_a_bad_call) {
                let parts = self.attempt(|checker| checker.effect(&effect.kind, &effect.span));
                follows_a_bad_call = is_call && parts.is_none();
                checked.extend(parts.into_iter().flatten());
            }
        }
        checked
    }

    fn effect(&mut self, effect: &Written, span: &Span) -> Checked<Vec<Effect>> {
        self.grow(1, 0, span)?;
        // The parser bounds the depth of blocks, but not that of blocks inside a call.
        let deeper = usize::from(!self.writing.is_empty());
        self.depth += deeper;
        let effects = self.effects_for(effect, span);
        self.depth -= deeper;
        effects
    }

    fn squares_of(&mut self, expr: &Expr) -> Checked<Set> {
        self.expression(expr)?.squares()
    }

    /// The card that is meant in a pile: of several that have the value or the suit, the last in
    /// the order of the pack.
    fn card_of(&mut self, card: &Expr, pile: &Expr) -> Checked<Num> {
        let sought = self.expression(card)?;
        if !self.has_suits() || sought.is_suited {
            return sought.number();
        }
        let pile = self.expression(pile)?;
        let such = self.such_cards(sought, pile, &card.span)?;
        Ok(build::reduced(Reduce::Highest, List::Filter(such.into())))
    }

    fn amount_of(&mut self, expr: &Expr) -> Checked<Num> {
        self.expression(expr)?.amount()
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

    pub(super) fn owner_needed(
        &self,
        whose: Whose,
        for_each_player: bool,
        span: &Span,
    ) -> Checked<()> {
        if self.scope.ownerless && for_each_player && whose == Whose::Mine {
            let error = Diagnostic::error(Misplaced::NoPlayerNamed).at(span);
            return Err(error.hint(Misplaced::NameAPlayer));
        }
        Ok(())
    }

    fn effects_for(&mut self, effect: &Written, span: &Span) -> Checked<Vec<Effect>> {
        use EffectKind as Kind;
        let at_span = |kind| Effect {
            kind,
            span: span.clone(),
        };
        let kind = match effect {
            Written::Call(name, arguments) => return self.call_effect(name, arguments, span),
            Written::Arrange(placing) => {
                return Ok(self
                    .arrange(placing, span)?
                    .into_iter()
                    .map(at_span)
                    .collect());
            }
            Written::While(condition, body) => {
                Kind::While(self.expression(condition)?.condition()?, self.effects(body))
            }
            Written::Show(cards, to) => self.show(cards, *to, span)?,
            Written::Figure(rows) => Kind::Figure(self.figure(rows, span)?),
            Written::If(condition, then, otherwise) => Kind::If(If {
                condition: self.expression(condition)?.condition()?,
                then: self.effects(then),
                otherwise: self.effects(otherwise),
            }),
            Written::ForEach(name, domain, body) => {
                let domain = self.expression(domain)?;
                Kind::ForEach(
                    self.looping(&name.text, domain, |checker| Ok(checker.effects(body)))?,
                )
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
                if *actors == Actors::EachAlly {
                    self.need_teams("ally", span)?;
                }
                let is_relative = matches!(actors, Actors::EachEnemy | Actors::EachAlly);
                self.owner_needed(Whose::Mine, is_relative, span)?;
                let ownerless = std::mem::replace(&mut self.scope.ownerless, false);
                let effects = self.effects(effects);
                self.scope.ownerless = ownerless;
                Kind::As(*actors, effects)
            }
            Written::Remove(Expr {
                kind: tree::ExprKind::Infix(tree::Infix::From, number, pile),
                ..
            }) if matches!(self.expression(pile)?.value, Value::Pile(_)) => {
                Kind::Discard(self.card_of(number, pile)?, self.pile_of(pile)?)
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
                        let new = checker.expression(number)?;
                        checker.renumbered(checker.scope.slots - 1, new)
                    })?;
                card_numbers(&Supply::Same(body.clone()), &number.span)?;
                Kind::Renumber(Each::new(slot, domain, body))
            }
            Written::Flip {
                cards,
                down,
                seen_by,
            } => Kind::Flip {
                cards: self.squares_of(cards)?,
                down: *down,
                seen_by: self.sight(*seen_by, span)?,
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
                count: self.amount_of(count)?,
                from: self.pile_of(from)?,
                into: self.pile_of(into)?,
                refill: *refill,
            },
            Written::Give { number, from, to } => Kind::Give {
                number: self.card_of(number, from)?,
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
                let faces = self.expression(faces)?;
                self.note_sense(die, &faces, false);
                Kind::Roll(faces.numbers()?, die)
            }
            Written::Score(points) => {
                self.owner_needed(Whose::Mine, true, span)?;
                Kind::Store {
                    store: Store::Score,
                    whose: Whose::Mine,
                    value: self.amount_of(points)?,
                    adding: true,
                }
            }
            Written::Set { counter, value } => self.store(counter, value, None)?,
            Written::Add {
                counter,
                value,
                subtract,
            } => self.store(counter, value, Some(*subtract))?,
            Written::DealAgain
                if !matches!(
                    self.scope.stage,
                    Stage::Effect | Stage::AfterTurn | Stage::AfterGame | Stage::Unused
                ) =>
            {
                let error = Diagnostic::error(Misplaced::NoMeaning {
                    word: span.excerpt(),
                });
                return Err(error.at(span).hint(Misplaced::RedealWhere));
            }
            Written::DealAgain => {
                let mut parts = 0;
                for effect in self.deal.iter() {
                    Node::Effect(effect).any(&mut |_| {
                        parts += 1;
                        false
                    });
                }
                self.grow(parts, 0, span)?;
                Kind::DealAgain(self.deal.clone())
            }
            Written::Again if self.scope.stage == Stage::AfterGame => Kind::Again,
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
        };
        Ok(vec![at_span(kind)])
    }

    pub(super) fn sight(&self, seen_by: SeenBy, span: &Span) -> Checked<SeenBy> {
        if seen_by == SeenBy::Team {
            self.need_teams("team", span)?;
        }
        Ok(seen_by)
    }

    fn show(&mut self, cards: &Expr, to: Onlookers, span: &Span) -> Checked<EffectKind> {
        if let Onlookers::Players(whose) = to {
            self.refuse_nobody(whose, span)?;
            self.owner_needed(Whose::Mine, !matches!(whose, Whose::Seat(_)), span)?;
        }
        let shown = match &cards.kind {
            tree::ExprKind::Infix(tree::Infix::From, number, pile)
                if matches!(self.expression(pile)?.value, Value::Pile(_)) =>
            {
                Shown::Held(self.card_of(number, pile)?, self.pile_of(pile)?)
            }
            _ => match self.expression(cards)? {
                Typed {
                    value: Value::Pile(_),
                    ..
                } => Shown::Pile(self.pile_of(cards)?),
                Typed {
                    value: Value::List(List::Top(pile)),
                    ..
                } => Shown::Top(pile),
                cards => Shown::Cards(cards.squares()?),
            },
        };
        Ok(EffectKind::Show(shown, to))
    }

    pub(super) fn supply(&mut self, cards: &Expr) -> Checked<Supply> {
        let typed = self.expression(cards)?;
        self.supply_of(typed)
    }

    pub(super) fn supply_of(&self, typed: Typed) -> Checked<Supply> {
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
            seen_by: placing.seen_by,
        }
    }

    fn place(&mut self, placing: &Placing, order: Order, span: &Span) -> Checked<EffectKind> {
        let has_a_layer = !matches!(
            self.sight(placing.seen_by, span)?,
            SeenBy::Nobody | SeenBy::Everyone
        );
        self.owner_needed(Whose::Mine, has_a_layer, span)?;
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
