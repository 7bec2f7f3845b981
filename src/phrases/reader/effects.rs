//! Tells effects as orders to the player.

use super::binders::words;
use super::{Act, Reader, Tested};
use crate::diagnostic::Message;
use crate::phrases::messages::{Aside, Deed, Listing, Single, Supplied, Who};
use crate::phrases::model::{Claim, List, Many, Number, Things, Told, Value, name, size};
use crate::rules::COLLECTED;
use crate::syntax::tree::{
    Actors, Effect, EffectKind, Expr, ExprKind, Infix, Name, Placing, Prefix, Whose,
};

impl<'a> Reader<'a> {
    pub(super) fn effects(&mut self, effects: &'a [Effect]) -> Vec<Told> {
        effects
            .iter()
            .flat_map(|effect| self.effect(effect))
            .collect()
    }

    pub(super) fn phase(&mut self, effects: &'a [Effect], is_before: bool) -> Vec<Told> {
        around(self.effects(effects), |deed| {
            if is_before {
                Deed::Before { deed }
            } else {
                Deed::After { deed }
            }
        })
    }

    fn effect(&mut self, effect: &'a Effect) -> Vec<Told> {
        if !self.spend(1) {
            return Vec::new();
        }
        let deed = match &effect.kind {
            EffectKind::Figure(rows) => return self.figure(rows),
            EffectKind::If(condition, then, otherwise) => {
                return self.branch(condition, then, otherwise);
            }
            EffectKind::ForEach(name, domain, body) => return self.for_each(name, domain, body),
            EffectKind::As(actors, effects) => return self.acting(*actors, effects),
            EffectKind::Remove(cards) => match &cards.kind {
                ExprKind::Infix(Infix::From, number, pile) if self.is_pile(pile) => {
                    Some(Deed::Discard {
                        card: self.read(number).number().card(),
                        pile: self.pile(pile),
                    })
                }
                _ => self.cards(cards, Many::Every).map(|cards| Deed::Remove {
                    long: size(&cards) > 8,
                    cards,
                }),
            },
            EffectKind::Collect { cards, into } => {
                let pile = match into {
                    Some(into) => self.pile(into),
                    None => self.name(COLLECTED, &effect.span).pile(),
                };
                let is_usual = pile
                    == Listing::Collected {
                        player: Who::You.into(),
                    }
                    .into();
                if is_usual {
                    self.note(Aside::Collected);
                }
                self.cards(cards, Many::Every).map(|cards| Deed::Collect {
                    cards,
                    pile: (!is_usual).then_some(pile),
                })
            }
            EffectKind::Convert(cards) => self
                .cards(cards, Many::Every)
                .map(|cards| Deed::Convert { cards }),
            EffectKind::Disown(cards) => self
                .cards(cards, Many::Every)
                .map(|cards| Deed::Disown { cards }),
            EffectKind::Renumber(cards, number) => {
                let number = self.testing(Tested::Renumbered, |reader| {
                    reader.read(number).number().told()
                });
                self.cards(cards, Many::Every)
                    .map(|cards| Deed::Renumber { cards, number })
            }
            // NEW PIECE
            EffectKind::Call(..)
            | EffectKind::Arrange(_)
            | EffectKind::While(..)
            | EffectKind::Show(..)
            | EffectKind::DealAgain => None,
            // NEW PIECE
            EffectKind::Flip { cards, down, .. } => self
                .cards(cards, Many::Every)
                .map(|cards| Deed::Flip { cards, down: *down }),
            EffectKind::Swap(one, other) => Some(Deed::Swap {
                one: self.square(one),
                other: self.square(other),
            }),
            EffectKind::Send(card, to) => {
                let to = self.square(to);
                self.cards(card, Many::Only)
                    .map(|card| Deed::Send { card, to })
            }
            EffectKind::Put(placing) => {
                self.place(placing, Many::All, |cards, manner, squares| Deed::Lay {
                    cards,
                    manner,
                    squares,
                })
            }
            EffectKind::ShuffleOver(placing) => {
                self.place(placing, Many::All, |cards, manner, squares| Deed::Deal {
                    cards,
                    manner,
                    squares,
                })
            }
            EffectKind::Scatter(placing) => {
                self.place(placing, Many::Some, |cards, manner, squares| {
                    Deed::Scatter {
                        cards,
                        manner,
                        squares,
                    }
                })
            }
            EffectKind::Shuffle {
                cards,
                into: Some(into),
            } => Some(self.stock(cards, into, true)),
            EffectKind::Shuffle { cards, into: None } if self.is_pile(cards) => {
                Some(Deed::Shuffle {
                    pile: self.pile(cards),
                })
            }
            EffectKind::Shuffle { cards, into: None } => self
                .cards(cards, Many::All)
                .map(|cards| Deed::Mix { cards }),
            EffectKind::Draw {
                count,
                from,
                into,
                refill,
            } => {
                let cards = Message::from(match self.read(count).number() {
                    Number::Const(count) => Supplied::Count { count },
                    number => Supplied::AsMany {
                        number: number.enclosed(),
                    },
                });
                let from = self.pile(from);
                let into = self.pile(into);
                Some(if *refill {
                    Deed::Refill { cards, from, into }
                } else {
                    Deed::Draw { cards, from, into }
                })
            }
            EffectKind::Give { number, from, to } => Some(Deed::Give {
                card: self.read(number).number().card(),
                from: self.pile(from),
                to: self.pile(to),
            }),
            EffectKind::Roll(faces, die) => Some(Deed::Roll {
                faces: self.read(faces).list().told(),
                name: die.as_ref().map(|die| name(&die.text)),
            }),
            EffectKind::Score(points) => {
                self.note(Aside::Points);
                Some(match self.read(points).number() {
                    Number::Const(points @ 0..) => Deed::Score { points },
                    Number::Count(things @ Things::Noun(_)) => Deed::ScoreEach {
                        thing: things.told(Many::Every),
                    },
                    Number::Sum {
                        members,
                        each: number,
                    } => Deed::ForEach {
                        members,
                        deed: Some(Deed::ScoreAs { number }.into()),
                    },
                    number => Deed::ScoreAs {
                        number: number.told(),
                    },
                })
            }
            EffectKind::Set { counter, value } => Some(Deed::Set {
                counter: self.counter_changed(counter),
                number: self.read(value).number().told(),
            }),
            EffectKind::Add {
                counter,
                value,
                subtract: false,
            } if self.is_pile(counter) => Some(self.stock(value, counter, false)),
            EffectKind::Add {
                counter,
                value,
                subtract,
            } => Some(Deed::Add {
                counter: self.counter_changed(counter),
                number: self.read(value).number().enclosed(),
                subtract: *subtract,
            }),
            EffectKind::Again => Some(Deed::Again),
            EffectKind::FinishTurn => Some(Deed::Finish),
        };
        deed.map(Told::new).into_iter().collect()
    }

    fn for_each(&mut self, name: &Name, domain: &'a Expr, body: &'a [Effect]) -> Vec<Told> {
        let says = |wanted: &[&str]| {
            body.iter()
                .flat_map(|effect| words(&effect.span))
                .any(|word| wanted.contains(&word))
        };
        let domain = self.read(domain);
        if let Value::List(List::Const(numbers)) = &domain
            && !says(&[name.span.text(), &name.text])
        {
            let times = numbers.len();
            return around(self.block(body), |deed| Deed::Times { times, deed });
        }
        let is_simple = !says(&["each", "where", "some", "every", "sum"]);
        let (members, body) = self.bound(&name.text, domain, is_simple, None, |reader| {
            reader.block(body)
        });
        around(body, |deed| Deed::ForEach {
            members: members.told(true),
            deed,
        })
    }

    fn block(&mut self, effects: &'a [Effect]) -> Vec<Told> {
        self.depth += 1;
        let told = self.effects(effects);
        self.depth -= 1;
        told
    }

    fn branch(
        &mut self,
        condition: &'a Expr,
        then: &'a [Effect],
        otherwise: &'a [Effect],
    ) -> Vec<Told> {
        let claim = self.read(condition).claim();
        if let Claim::Const(truth) = claim {
            return self.block(if truth { then } else { otherwise });
        }
        let mut branches = [self.block(then), self.block(otherwise)];
        let is_turned = branches[0].is_empty();
        if is_turned {
            branches.reverse();
        }
        let claim = claim.denied_if(is_turned).told();
        let [then, otherwise] = branches;
        // An "otherwise" after two "if"s in one sentence could belong to either.
        let mut told = match then.first().map(|first| first.text.variant()) {
            Some("If" | "EachPlayer" | "EachEnemy" | "ForEach" | "Times") => {
                vec![Told::list(Deed::If { claim, deed: None }, then)]
            }
            _ => around(then, |deed| Deed::If { claim, deed }),
        };
        told.extend(around(otherwise, |deed| Deed::Otherwise { deed }));
        told
    }

    fn acting(&mut self, actors: Actors, effects: &'a [Effect]) -> Vec<Told> {
        let act = self.act;
        if act == Act::Ownerless {
            self.act = Act::Other;
        }
        let actor = self.actor;
        self.actor = if let Actors::Seat(seat) = actors {
            Some(seat)
        } else {
            None
        };
        let told = self.block(effects);
        self.actor = actor;
        self.act = act;
        around(told, |deed| match actors {
            Actors::EachPlayer => Deed::EachPlayer { deed },
            // NEW PIECE
            Actors::EachEnemy | Actors::EachAlly => Deed::EachEnemy { deed },
            Actors::Seat(seat) => Deed::Colour { seat, deed },
        })
    }

    /// `None` if there can be none, so that there is nothing to tell.
    fn cards(&mut self, expr: &'a Expr, how: Many) -> Option<Message> {
        let cards = self.read(expr).squares().cards();
        (!matches!(cards, Things::Nothing)).then(|| cards.ordered(how))
    }

    fn square(&mut self, expr: &'a Expr) -> Message {
        let spot = self.read(expr).spot();
        if spot.is_card {
            Single::SquareOf { card: spot.phrase }.into()
        } else {
            spot.phrase
        }
    }

    fn is_pile(&mut self, expr: &'a Expr) -> bool {
        matches!(self.read(expr), Value::List(List::Pile(_)))
    }

    /// In an effect, an enemy's pile is the next player's.
    fn pile(&mut self, expr: &'a Expr) -> Message {
        self.changed(expr, Who::Next).pile()
    }

    fn counter_changed(&mut self, expr: &'a Expr) -> Message {
        self.changed(expr, Who::EachOpponent).number().told()
    }

    fn changed(&mut self, expr: &'a Expr, among_several: Who) -> Value {
        match &expr.kind {
            ExprKind::Prefix(Prefix::Whose(Whose::Enemy), own) if self.has_several_opponents() => {
                self.asking(among_several, |reader| reader.read(own))
            }
            _ => self.read(expr),
        }
    }

    fn stock(&mut self, cards: &'a Expr, into: &'a Expr, shuffled: bool) -> Deed {
        Deed::Stock {
            cards: self.changed(cards, Who::Next).list().cards(),
            pile: self.pile(into),
            is_hand: words(&into.span).last() == Some("hand"),
            shuffled,
        }
    }

    pub(super) fn manner(&self, placing: &Placing) -> Option<Message> {
        let nobodys = placing.for_nobody || self.act == Act::Ownerless;
        (placing.down || nobodys).then(|| {
            Supplied::Manner {
                down: placing.down,
                nobodys,
            }
            .into()
        })
    }

    fn place(
        &mut self,
        placing: &'a Placing,
        how: Many,
        deed: impl FnOnce(Message, Option<Message>, Message) -> Deed,
    ) -> Option<Deed> {
        let list = self.changed(&placing.cards, Who::Next).list();
        let squares = self.read(&placing.squares).squares();
        let manner = self.manner(placing);
        let cards = list.cards();
        let is_single = list.single().is_some();
        Some(match squares {
            Things::Nothing => return None,
            _ if how == Many::Some && is_single => Deed::Drop {
                cards,
                manner,
                square: squares.empty().told(Many::One),
            },
            _ if how == Many::Some => deed(cards, manner, squares.empty().told(how)),
            _ if is_single => Deed::Put {
                cards,
                manner,
                squares: squares.told(Many::Every),
            },
            _ => deed(cards, manner, squares.told(how)),
        })
    }
}

/// Nothing, if there is nothing inside.
fn around(inner: Vec<Told>, frame: impl FnOnce(Option<Message>) -> Deed) -> Vec<Told> {
    if inner.is_empty() {
        inner
    } else {
        vec![Told::framed(inner, frame)]
    }
}
