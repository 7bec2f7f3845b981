//! Looks names up. A short definition is written out in place, and a longer one becomes a term that
//! is explained once.

use std::rc::Rc;

use super::terms::{Shape, is_constant};
use super::{Detail, Local, Reader, Role, Scope, Term};
use crate::diagnostic::{Message, Span};
use crate::phrases::messages::{Amount, Clause, Listing, Single, Who};
use crate::phrases::model::{Claim, List, Number, Spot, Type, Value, name};
use crate::rules::{COLLECTED, Denoted, InForce, ROLLED};
use crate::syntax::tree::{Arithmetic, Body, Expr, Name};
use crate::syntax::vocabulary;

impl<'a> Reader<'a> {
    pub(super) fn name(&mut self, name: &str, span: &Span) -> Value {
        match self
            .scope
            .locals
            .iter()
            .rev()
            .find(|(local, _)| local == name)
            .map(|(_, local)| local.clone())
        {
            Some(Local::Value(value)) => Value::clone(&value),
            Some(Local::Argument(expr, scope)) => {
                self.within(Scope::clone(&scope), |reader| reader.read(expr))
            }
            None => self.call(name, span, &[]),
        }
    }

    pub(super) fn call(&mut self, written: &str, span: &Span, arguments: &'a [Expr]) -> Value {
        match self.rules.denoted(written, span) {
            Denoted::Definition(found) => self.definition(found, arguments),
            Denoted::Choice { is_number: true } => Value::Number(Number::plain(Amount::Marked {
                name: name(written),
            })),
            Denoted::Choice { is_number: false } => Value::Spot(Spot::square(Single::Marked {
                name: name(written),
            })),
            // NEW PIECE
            Denoted::Suit(suit) => Value::Number(Number::Const(suit)),
            Denoted::Die => Value::Number(Number::plain(Amount::Rolled {
                name: (written != ROLLED).then(|| name(written)),
            })),
            Denoted::Hook(hook) => self.hook(hook, arguments),
            Denoted::Word => match (
                vocabulary::Function::spelt(written),
                vocabulary::Noun::spelt(written),
            ) {
                (Some(function), _) if !arguments.is_empty() => self.function(function, arguments),
                (_, Some(noun)) => {
                    let value = self.noun(noun);
                    self.as_known(noun, value)
                }
                _ => Value::Number(Number::plain(if written == "game" {
                    Amount::Game
                } else {
                    Amount::Move
                })),
            },
        }
    }

    fn definition(&mut self, found: InForce<'a>, arguments: &'a [Expr]) -> Value {
        self.tally.leaves_library |= !found.is_library;
        match found.definition.body {
            Body::Pile {
                for_each_player: true,
                ..
            } if found.name == COLLECTED => {
                return Value::List(List::Pile(
                    Listing::Collected {
                        player: self.player(),
                    }
                    .into(),
                ));
            }
            Body::Pile {
                for_each_player, ..
            } => {
                return Value::List(List::Pile(
                    Listing::Pile {
                        name: self.declared_name(found.name),
                        written: found.name.to_owned(),
                        player: for_each_player.then(|| self.player()),
                    }
                    .into(),
                ));
            }
            Body::Counter {
                for_each_player, ..
            } => {
                return Value::Number(Number::plain(Amount::Counter {
                    name: self.declared_name(found.name),
                    player: for_each_player.then(|| self.player()),
                }));
            }
            _ => {}
        }
        let mut given: Vec<Value> = arguments
            .iter()
            .map(|argument| self.read(argument))
            .collect();
        if self.tally.is_too_long {
            return Value::Nothing;
        }
        let mut index = self.term(found, &given);
        // A card that stands only for its number needs no explanation of its own.
        if self.terms[index].takes_only_numbers(&given) {
            for value in given
                .iter_mut()
                .filter(|value| matches!(value, Value::Spot(_)))
            {
                *value = Value::Number(value.clone().number());
            }
            index = self.term(found, &given);
        }
        let Term {
            mut role, shape, ..
        } = self.terms[index];
        if role != Role::InPlace && self.writes_out(role, shape.r#type) {
            role = Role::InPlace;
        } else {
            self.tally.uses.terms.push(index);
        }
        self.tally.leaves_library |= shape.leaves_library;
        match (role, &found.definition.body) {
            (Role::InPlace, _) if let Some(number) = idiom(found, shape, &given) => {
                Value::Number(number)
            }
            (
                Role::InPlace,
                Body::Value {
                    parameters, value, ..
                },
            ) => {
                let weight = self.tally.weight;
                let caller = Rc::new(self.scope.clone());
                let local = |(parameter, argument): (&Name, _)| {
                    (
                        parameter.text.clone(),
                        Local::Argument(argument, caller.clone()),
                    )
                };
                let scope = Scope {
                    locals: parameters.iter().zip(arguments).map(local).collect(),
                    ..*caller
                };
                let value = self.within(scope, |reader| reader.read(value));
                if found.is_library || is_constant(&value) {
                    self.tally.weight = weight;
                }
                value
            }
            (Role::Beats, _) => {
                let cards: Vec<Message> =
                    given.into_iter().map(|card| card.spot().bearer()).collect();
                Value::Claim(Claim::new(|not| Clause::Beats {
                    card: cards[0].clone(),
                    other: cards[1].clone(),
                    not,
                }))
            }
            (Role::Stalled, _) => Value::Claim(Claim::new(|not| Clause::Stalled { not })),
            _ => {
                let player = shape
                    .names_a_player
                    .then(|| self.player())
                    .filter(|_| self.who != Who::You);
                let arguments = given.into_iter().map(Value::told).collect();
                shape.used(self.term_name(found.name), arguments, player)
            }
        }
    }

    /// Whether a definition that is otherwise a term must be written out here.
    fn writes_out(&self, role: Role, r#type: Type) -> bool {
        match r#type {
            _ if role == Role::Pattern => false,
            Type::Travel | Type::Directions if self.needs_lines => true,
            Type::Condition => self.detail != Detail::Terms,
            _ => self.detail == Detail::Whole,
        }
    }
}

/// The library's definitions that have plain words, as long as nothing in them is changed.
fn idiom(found: InForce<'_>, shape: Shape, given: &[Value]) -> Option<Number> {
    Some(match (found.name, given) {
        _ if !found.is_library || shape.leaves_library => return None,
        ("abs", [number]) => match number.clone().number() {
            Number::Const(number) => Number::Const(number.saturating_abs()),
            Number::Worked(Arithmetic::Subtract, both) => Number::loose(Amount::Gap {
                left: both[0].enclosed(),
                right: both[1].enclosed(),
            }),
            number => Number::loose(Amount::Unsigned {
                number: number.enclosed(),
            }),
        },
        ("distance", [from, to]) => Number::plain(Amount::Distance {
            from: from.clone().spot().phrase,
            to: to.clone().spot().phrase,
        }),
        _ => return None,
    })
}
