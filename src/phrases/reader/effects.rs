//! Tells effects as orders to the player.

use super::binders::words;
use super::labels::whole_card;
use super::laying::{Order, seen};
use super::stores::square;
use super::{Act, Reader, Tested};
use crate::diagnostic::Message;
use crate::model::Sense;
use crate::phrases::messages::{Aside, Deed, Listing, Supplied, Who};
use crate::phrases::model::{Claim, List, Many, Number, Things, Told, Value, size};
use crate::rules::COLLECTED;
use crate::syntax::tree::{Actors, Effect, EffectKind, Expr, ExprKind, Infix, Name};

impl<'a> Reader<'a> {
    pub(super) fn effects(&mut self, effects: &'a [Effect]) -> Vec<Told> {
        effects
            .iter()
            .flat_map(|effect| self.effect(effect))
            .collect()
    }

    pub(super) fn phase(
        &mut self,
        effects: &'a [Effect],
        frame: impl FnOnce(Option<Message>) -> Deed,
    ) -> Vec<Told> {
        around(self.effects(effects), frame)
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
                        card: self.card_numbered(number),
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
                let new = match self.testing(Tested::Renumbered, |reader| reader.read(number)) {
                    model @ Value::Spot(_) if self.is_suited(&model) => self.unknown(
                        Sense::Card,
                        Supplied::Like {
                            card: whole_card(model),
                        },
                    ),
                    new => new.number(),
                };
                let new = match (new.constant(), self.naming(Sense::Card)) {
                    (Some(number), Some(naming)) if naming.has_name_for(number) => {
                        naming.number(number)
                    }
                    _ => new,
                };
                self.cards(cards, Many::Every)
                    .map(|cards| match new.naming() {
                        Some(_) => Deed::Replace {
                            cards,
                            card: new.card(),
                        },
                        None => Deed::Renumber {
                            cards,
                            number: new.told(),
                        },
                    })
            }
            EffectKind::Call(name, arguments) => self.routine(name, arguments),
            EffectKind::Arrange(placing) => Some(self.arrange(placing)),
            EffectKind::While(condition, body) => {
                let claim = self.read(condition).claim().told();
                return around(self.block(body), |deed| Deed::While { claim, deed });
            }
            EffectKind::Show(cards, to) => self.show(cards, *to),
            EffectKind::DealAgain => {
                let is_next_game = self.act == Act::AfterGame;
                self.note(if is_next_game {
                    Aside::NextGame
                } else {
                    Aside::Redeal
                });
                Some(Deed::DealAgain { is_next_game })
            }
            EffectKind::Flip {
                cards,
                down,
                seen_by,
            } => self.cards(cards, Many::Every).map(|cards| Deed::Flip {
                cards,
                down: *down,
                seen: seen(*seen_by, false),
            }),
            EffectKind::Swap(one, other) => Some(Deed::Swap {
                one: square(self.read(one)),
                other: square(self.read(other)),
            }),
            EffectKind::Send(card, to) => {
                let to = square(self.read(to));
                self.cards(card, Many::Only)
                    .map(|card| Deed::Send { card, to })
            }
            EffectKind::Put(placing) => self.place(placing, Order::AsListed),
            EffectKind::ShuffleOver(placing) => self.place(placing, Order::Shuffled),
            EffectKind::Scatter(placing) => self.place(placing, Order::Scattered),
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
                card: self.card_numbered(number),
                from: self.pile(from),
                to: self.pile(to),
            }),
            EffectKind::Roll(faces, die) => Some(self.roll(faces, die.as_ref())),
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
            EffectKind::Set { counter, value } => Some(self.set(counter, value)),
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
                counter: self.counter_changed(counter).number().told(),
                number: self.read(value).number().enclosed(),
                subtract: *subtract,
            }),
            EffectKind::Again if self.act == Act::AfterGame => Some(Deed::OpenNextGame),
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

    pub(super) fn block(&mut self, effects: &'a [Effect]) -> Vec<Told> {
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
            Some("If" | "EachPlayer" | "EachOther" | "While" | "ForEach" | "Times") => {
                vec![Told::list(Deed::If { claim, deed: None }, then)]
            }
            _ => around(then, |deed| Deed::If { claim, deed }),
        };
        let is_chain = |rest: &[Told]| rest.iter().all(|told| told.text.variant() == "Otherwise");
        match otherwise.split_first() {
            Some((first, rest)) if first.text.variant() == "If" && is_chain(rest) => {
                told.push(Told::framed(vec![first.clone()], |deed| Deed::Otherwise {
                    deed,
                }));
                told.extend_from_slice(rest);
            }
            _ => told.extend(around(otherwise, |deed| Deed::Otherwise { deed })),
        }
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
            Actors::EachEnemy | Actors::EachAlly => Deed::EachOther {
                partners: actors == Actors::EachAlly,
                deed,
            },
            Actors::Seat(seat) => Deed::Colour { seat, deed },
        })
    }

    /// `None` if there can be none, so that there is nothing to tell.
    pub(super) fn cards(&mut self, expr: &'a Expr, how: Many) -> Option<Message> {
        let mut cards = self.read(expr).squares().cards();
        if expr.span.text() == "cards" {
            cards = cards.on_the_board();
        }
        (!matches!(cards, Things::Nothing)).then(|| cards.ordered(how))
    }

    pub(super) fn is_pile(&mut self, expr: &'a Expr) -> bool {
        matches!(self.read(expr), Value::List(List::Pile(_)))
    }

    pub(super) fn pile(&mut self, expr: &'a Expr) -> Message {
        self.pile_changed(expr).pile()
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
