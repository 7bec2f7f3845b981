//! Looks names up. A short definition is written out in place, and a longer one becomes a term that
//! is explained once.

use std::rc::Rc;

use super::{Act, Local, Passage, Reader, Role, Scope, Tally, Term, Tested, Uses};
use crate::diagnostic::{Message, Span};
use crate::prose::messages::{
    Amount, Clause, Gloss, Going, Joint, Listing, Single, Tail, Way, Who,
};
use crate::prose::model::{
    Claim, List, Many, Noun, Number, Sort, Spot, Things, Told, Trail, Travel, Type, Value, Ways,
    name,
};
use crate::prose::page::Rule;
use crate::rules::{COLLECTED, Denoted, InForce, ROLLED};
use crate::syntax::tree::{Arithmetic, Body, Expr, Form, Name, Space};
use crate::syntax::vocabulary;

/// The weight of the heaviest definition that is written out in place.
const SHORT: usize = 10;

/// A definition means something else with other kinds of argument, or in another kind of rule.
pub(super) type Key = (String, Vec<(u8, bool)>, Act, Option<Tested>);

/// What a use of a term needs to know of it.
#[derive(Clone, Copy)]
pub(super) struct Shape {
    pub r#type: Type,
    pub sort: Sort,
    pub names_a_player: bool,
    pub leaves_library: bool,
}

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
            Denoted::Die => Value::Number(Number::plain(Amount::Rolled {
                name: (written != ROLLED).then(|| name(written)),
            })),
            Denoted::Hook(hook) => self.hook(hook, arguments),
            Denoted::Word => match (
                vocabulary::Function::spelt(written),
                vocabulary::Noun::spelt(written),
            ) {
                (Some(function), _) if !arguments.is_empty() => self.function(function, arguments),
                (_, Some(noun)) => self.noun(noun),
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
        let name = name(found.name);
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
                        name,
                        player: for_each_player.then(|| self.player()),
                    }
                    .into(),
                ));
            }
            Body::Counter {
                for_each_player, ..
            } => {
                return Value::Number(Number::plain(Amount::Counter {
                    name,
                    player: for_each_player.then(|| self.player()),
                }));
            }
            _ => {}
        }
        let given: Vec<Value> = arguments
            .iter()
            .map(|argument| self.read(argument))
            .collect();
        if self.tally.is_too_long {
            return Value::Nothing;
        }
        let index = self.term(found, &given);
        self.tally.uses.terms.push(index);
        let Term { role, shape, .. } = self.terms[index];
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
                used(
                    found,
                    shape,
                    given.into_iter().map(Value::told).collect(),
                    player,
                )
            }
        }
    }

    /// Reads a definition by itself, with letters for its arguments, unless that has been done.
    fn term(&mut self, found: InForce<'a>, given: &[Value]) -> usize {
        let kinds = given.iter().map(|value| {
            (
                value.natural() as u8,
                value.clone().squares().sort() == Sort::Card,
            )
        });
        let key = (
            found.name.to_owned(),
            kinds.collect(),
            self.act,
            self.scope.tested,
        );
        if let Some(&index) = self.known_terms.get(&key) {
            return index;
        }
        let outer = std::mem::take(&mut self.tally);
        let binders = std::mem::take(&mut self.binders);
        let scope = Scope {
            locals: Vec::new(),
            tested: self.scope.tested,
            is_borrowed: true,
        };
        let (role, mut shape, told) = self.within(scope, |reader| {
            reader.asking(Who::You, |reader| reader.explain(found, given))
        });
        self.binders = binders;
        let tally = std::mem::replace(&mut self.tally, outer);
        shape.names_a_player = tally.names_a_player;
        shape.leaves_library = tally.leaves_library;
        let passage = if role == Role::InPlace {
            Passage {
                told,
                uses: Uses::default(),
            }
        } else {
            tally.passage(found.name, told)
        };
        let rule = Rule {
            space: Space::Value,
            name: found.name.to_owned(),
            span: found.definition.span.clone(),
        };
        self.terms.push(Term {
            rule,
            description: found.definition.description.as_ref(),
            role,
            passage,
            shape,
        });
        self.known_terms.insert(key, self.terms.len() - 1);
        self.terms.len() - 1
    }

    fn explain(&mut self, found: InForce<'a>, given: &[Value]) -> (Role, Shape, Vec<Told>) {
        let mut shape = Shape {
            r#type: Type::Combinations,
            sort: Sort::Match,
            names_a_player: false,
            leaves_library: false,
        };
        let (parameters, body) = match &found.definition.body {
            Body::Value {
                parameters, value, ..
            } => (parameters, value),
            Body::Pattern(pattern) => {
                shape.sort = match (found.name, &pattern.form) {
                    ("same", _) if found.is_library => Sort::Same,
                    ("rising", _) if found.is_library => Sort::Rising,
                    (_, Form::Line { .. }) => Sort::Line,
                    (_, Form::Shape { .. }) => Sort::Shape,
                };
                let term = used(found, shape, Vec::new(), None)
                    .combinations()
                    .told(Many::One);
                return (Role::Pattern, shape, self.pattern(term, pattern));
            }
            _ => return (Role::InPlace, shape, Vec::new()),
        };
        let is_beats = found.name == "beats" && matches!(given, [Value::Spot(_), Value::Spot(_)]);
        let letters: Vec<Value> = match is_beats {
            true => [Single::First, Single::Second]
                .map(|card| Value::Spot(Spot::card(card)))
                .into(),
            false => given
                .iter()
                .enumerate()
                .map(|(at, value)| lettered(at, value))
                .collect(),
        };
        let local = |(parameter, letter): (&Name, &Value)| {
            (parameter.text.clone(), Local::Value(letter.clone().into()))
        };
        self.scope.locals = parameters.iter().zip(&letters).map(local).collect();
        let value = self.read(body);
        shape.r#type = value.natural();
        shape.sort = match value.clone().members().sort() {
            _ if found.name == "combination" && value.has_combinations() => Sort::Combination,
            Sort::Same | Sort::Rising | Sort::Combination => Sort::Match,
            sort => sort,
        };
        // A distance that the definition gives to a travel could not be told of a letter.
        let has_travel = given
            .iter()
            .any(|argument| argument.natural() == Type::Travel);
        let role = if has_travel {
            Role::InPlace
        } else {
            role(found, &value, shape, &self.tally, is_beats)
        };
        let letters: Vec<Message> = letters.into_iter().map(Value::told).collect();
        let term = Joint::Applied {
            name: name(found.name),
            arguments: letters.clone(),
            player: None,
        }
        .into();
        let told = match (role, shape.r#type) {
            (Role::InPlace, _) | (_, Type::Travel | Type::Directions) => {
                return (role, shape, Vec::new());
            }
            (Role::Beats, _) => value.claim().ending(|claim| Gloss::Beats { claim }),
            (Role::Stalled, _) => value.claim().ending(|claim| Gloss::Stalled { claim }),
            (_, Type::Condition) => value
                .claim()
                .ending(|claim| Gloss::Condition { term, claim }),
            (_, Type::Open | Type::Spot | Type::Number) => Told::new(Gloss::Number {
                term,
                number: value.number().told(),
            }),
            (_, Type::Numbers) => Told::new(Gloss::Means {
                term,
                meaning: value.list().told(),
            }),
            (_, Type::Squares | Type::Combinations) => {
                let term = used(found, shape, letters, None).members().told(Many::One);
                Told::new(Gloss::Means {
                    term,
                    meaning: value.members().told(Many::One),
                })
            }
        };
        (role, shape, vec![told])
    }
}

fn role(found: InForce<'_>, value: &Value, shape: Shape, tally: &Tally, is_beats: bool) -> Role {
    let is_condition = shape.r#type == Type::Condition;
    let has_parameters =
        matches!(&found.definition.body, Body::Value { parameters, .. } if !parameters.is_empty());
    // A later `up to` or `over` changes a travel's lines, and `top of` a pile is a card as well as
    // a number.
    let must_stay_whole = matches!(
        value,
        Value::Placed(..) | Value::Combination(_) | Value::List(List::Pile(_) | List::Top(_))
    ) || matches!(
        shape.r#type,
        Type::Open | Type::Spot | Type::Directions | Type::Travel
    ) || matches!(value, Value::Several(parts) if parts.len() == 2 && parts.iter().all(|part| part.natural() == Type::Number));
    match found.name {
        _ if tally.is_too_long || tally.looks_outside => Role::InPlace,
        _ if is_beats && is_condition => Role::Beats,
        "stalled" if is_condition && !has_parameters && !tally.names_a_player => Role::Stalled,
        _ if shape.sort == Sort::Combination => Role::Pattern,
        _ if found.is_library || must_stay_whole || is_constant(value) => Role::InPlace,
        // Written out, its own `where` could seem to test what an argument speaks of.
        _ if has_parameters && tally.has_where => Role::Named,
        _ if tally.weight <= SHORT || found.definition.body.keyword() == "deck" => Role::InPlace,
        _ => Role::Named,
    }
}

fn is_constant(value: &Value) -> bool {
    match value {
        Value::Nothing
        | Value::Number(Number::Const(_))
        | Value::List(List::Const(_))
        | Value::Ways(Ways::Fixed(_))
        | Value::Claim(Claim::Const(_)) => true,
        Value::Several(parts) => parts.iter().all(is_constant),
        _ => false,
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

/// A stand-in for an argument: "A", or "the direction A".
fn lettered(at: usize, given: &Value) -> Value {
    let letter = ('A'..='W')
        .nth(at)
        .map_or_else(|| format!("A{at}"), String::from);
    let name: Message = Joint::Bare {
        text: letter.clone(),
    }
    .into();
    let called = |sort| {
        Things::from(Noun::of(sort).with(Trail::new(Tail::Among {
            things: Listing::Set { name: name.clone() }.into(),
        })))
    };
    let one = |sort: Sort| Single::Lettered {
        noun: sort.head(false),
        letter: letter.clone(),
    };
    match given.natural() {
        Type::Spot => Value::Spot(Spot::square(name)),
        Type::Open => Value::Hook(name),
        Type::Number => Value::Number(Number::plain(Amount::Lettered { letter })),
        Type::Numbers if matches!(given, Value::List(List::Pile(_))) => {
            Value::List(List::Pile(Listing::Pile { name, player: None }.into()))
        }
        Type::Numbers => Value::List(List::plain(Listing::Term { term: name })),
        Type::Combinations if !given.has_combinations() => {
            Value::Combination(one(Sort::Match).into())
        }
        Type::Combinations => Value::Combinations(called(Sort::Match)),
        Type::Squares => Value::Squares(called(given.clone().squares().sort())),
        Type::Directions => Value::Ways(Ways::Worded(Way::Lettered { letter }.into())),
        Type::Travel => Value::Travel(Travel::Worded(Going::Term { term: name }.into())),
        Type::Condition => Value::Claim(Value::Hook(name).claim()),
    }
}

/// A use of a term.
fn used(
    found: InForce<'_>,
    shape: Shape,
    arguments: Vec<Message>,
    player: Option<Message>,
) -> Value {
    let name = name(found.name);
    let term = Joint::Applied {
        name: name.clone(),
        arguments: arguments.clone(),
        player: player.clone(),
    }
    .into();
    let things = || {
        let has_own_word = matches!(shape.sort, Sort::Combination | Sort::Same | Sort::Rising);
        let noun = Noun {
            name: (!has_own_word).then_some(name),
            ..Noun::of(shape.sort)
        };
        Things::from(if arguments.is_empty() && player.is_none() {
            noun
        } else {
            noun.with(Trail::new(Tail::For { arguments, player }))
        })
    };
    match shape.r#type {
        Type::Open | Type::Spot | Type::Number => Value::Number(Value::Hook(term).number()),
        Type::Numbers => Value::List(List::plain(Listing::Term { term })),
        Type::Combinations => Value::Combinations(things()),
        Type::Squares => Value::Squares(things()),
        Type::Directions | Type::Travel => {
            Value::Travel(Travel::Worded(Going::Term { term }.into()))
        }
        Type::Condition => Value::Claim(Value::Hook(term).claim()),
    }
}
