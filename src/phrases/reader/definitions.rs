//! Looks names up. A short definition is written out in place, and a longer one becomes a term that
//! is explained once.

use std::rc::Rc;

use super::arithmetic::idiom;
use super::terms::is_constant;
use super::{Detail, Local, Reader, Role, Scope, Term};
use crate::diagnostic::{Message, Span};
use crate::model::Sense;
use crate::phrases::messages::{Amount, Clause, Listing, Region, Who};
use crate::phrases::model::{Claim, List, Many, Number, Spot, Things, Type, Value};
use crate::rules::{COLLECTED, Denoted, InForce};
use crate::syntax::tree::{Body, Expr, Name};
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
            Denoted::Choice { number } => self.marked(written, number),
            Denoted::Suit(suit) => self.suit(suit),
            Denoted::Die => Value::Number(self.die(written)),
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

    pub(super) fn argument(&mut self, expr: &'a Expr) -> Value {
        match self.read(expr) {
            Value::Squares(Things::One(spot)) => Value::Spot(spot),
            other => other,
        }
    }

    pub(super) fn definition(&mut self, found: InForce<'a>, arguments: &'a [Expr]) -> Value {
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
            } => return self.counter(found.name, for_each_player),
            Body::Kind { .. } => return self.kind(found),
            Body::Track { .. } => {
                let name = self.declared_name(found.name);
                return Value::Squares(Things::Region(Region::Track { name }.into()));
            }
            _ => {}
        }
        let mut given: Vec<Value> = arguments
            .iter()
            .map(|argument| self.argument(argument))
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
        // Nor do some squares that it only sets out from.
        if let [Value::Squares(from)] = &given[..] {
            let is_one =
                matches!(from, Things::Noun(noun) if noun.owner.is_some() && noun.kinds.len() == 1);
            let one = [Value::Spot(Spot::square(from.enclosed(if is_one {
                Many::Only
            } else {
                Many::One
            })))];
            let of_one = self.term(found, &one);
            if self.terms[of_one].only_sets_out_from(&one[0])
                && !self.writes_out(Role::Named, self.terms[of_one].shape.r#type)
            {
                (index, given) = (of_one, one.into());
            }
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
            (Role::InPlace, _)
                if found.is_library
                    && !shape.leaves_library
                    && let Some(value) = idiom(found.name, &given) =>
            {
                value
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
                let name = self.term_name(found.name);
                if shape.is_suit {
                    return Value::Number(
                        self.unknown(Sense::Suit, Amount::NotedSuit { name, player }),
                    );
                }
                shape.used(name, arguments, player)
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
