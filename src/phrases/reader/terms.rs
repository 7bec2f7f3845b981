//! Decides which definitions become terms, and explains each once.

use super::{Act, Detail, Local, Passage, Reader, Role, Rule, Scope, Tally, Term, Tested, Uses};
use crate::diagnostic::{Message, ToValue};
use crate::model::Sense;
use crate::phrases::messages::{
    Amount, Aside, Gloss, Going, Joint, Listing, Single, Tail, Way, Who,
};
use crate::phrases::model::{
    Claim, Label, List, Many, Noun, Number, Sort, Spot, Things, Told, Trail, Travel, Type, Value,
    Ways, inside, numbered,
};
use crate::rules::{COLLECTED, InForce};
use crate::syntax::tree::{Body, Form, Name, Space};

/// The weight of the heaviest definition that is written out in place.
pub(super) const SHORT: usize = 10;

/// A definition means something else with other kinds of argument, or in another kind of rule.
#[derive(Default, PartialEq, Eq, Hash)]
pub(super) struct Key {
    name: String,
    is_effect: bool,
    /// The type of each argument, and what it stands for.
    arguments: Vec<(u8, bool, Option<Sense>)>,
    act: Act,
    tested: Option<Tested>,
    wants_travel: bool,
}

impl Key {
    pub fn of_hook(name: &str) -> Self {
        Self {
            name: name.to_owned(),
            ..Self::default()
        }
    }
}

/// What a use of a term needs to know of it.
#[derive(Clone, Copy)]
pub(super) struct Shape {
    pub r#type: Type,
    pub sort: Sort,
    pub is_suit: bool,
    pub names_a_player: bool,
    pub leaves_library: bool,
}

impl<'a> Reader<'a> {
    /// Reads a definition by itself, with letters for its arguments, unless that has been done.
    pub(super) fn term(&mut self, found: InForce<'a>, given: &[Value]) -> usize {
        let kinds = given.iter().map(|value| {
            (
                value.natural() as u8,
                value.clone().squares().sort() == Sort::Card,
                value.clone().number().naming().map(|naming| naming.sense),
            )
        });
        let space = found.definition.body.space();
        let key = Key {
            name: found.name.to_owned(),
            is_effect: space == Space::Effect,
            arguments: kinds.collect(),
            act: self.act,
            tested: self.scope.tested,
            wants_travel: self.wants_travel,
        };
        if let Some(&index) = self.known_terms.get(&key) {
            return index;
        }
        let outer = std::mem::take(&mut self.tally);
        let binders = std::mem::take(&mut self.binders);
        let watch = self.watch.take();
        let actor = self.actor.take();
        let needs_lines = std::mem::take(&mut self.needs_lines);
        let scope = Scope {
            locals: Vec::new(),
            tested: self.scope.tested,
            is_borrowed: true,
        };
        let (role, mut shape, told) = self.within(scope, |reader| {
            reader.asking(Who::You, |reader| reader.explain(found, given))
        });
        self.binders = binders;
        self.watch = watch;
        self.actor = actor;
        self.needs_lines = needs_lines;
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
            space,
            name: found.name.to_owned(),
            span: found.definition.span.clone(),
        };
        let name = self.term_name(found.name);
        let label = match shape.r#type {
            Type::Squares | Type::Combinations => shape
                .used(name, Vec::new(), None)
                .members()
                .told(Many::Single),
            _ => name,
        };
        self.terms.push(Term {
            rule,
            label,
            hook: None,
            description: found.definition.description.as_ref(),
            role,
            passage,
            shape,
        });
        self.known_terms.insert(key, self.terms.len() - 1);
        self.terms.len() - 1
    }

    /// A term's name, with the number that it goes by for one who cannot read it.
    pub(super) fn term_name(&self, written: &str) -> Message {
        let declared =
            self.rules.texts.iter().any(|rule| {
                rule.name == written && matches!(rule.definition.body, Body::Pattern(_))
            });
        if declared {
            return self.declared_name(written);
        }
        let mut earlier: Vec<&str> = (self.terms.iter())
            .take_while(|term| term.rule.name != written || term.role != Role::Named)
            .filter(|term| term.role == Role::Named)
            .map(|term| term.rule.name.as_str())
            .collect();
        earlier.sort_unstable();
        earlier.dedup();
        // Only a whole page has met the terms in their order.
        numbered(
            written,
            (self.detail == Detail::Terms).then_some(earlier.len() + 1),
        )
    }

    /// The name of a pattern, pile or counter, with its place among those of its kind.
    pub fn declared_name(&self, written: &str) -> Message {
        let values = || {
            (self.rules.texts.iter()).filter(|rule| {
                rule.definition.body.space() == Space::Value && rule.name != COLLECTED
            })
        };
        let number = values().find(|rule| rule.name == written).and_then(|own| {
            values()
                .filter(|rule| rule.kind == own.kind)
                .position(|rule| rule.name == written)
        });
        numbered(written, number.map(|index| index + 1))
    }

    fn explain(&mut self, found: InForce<'a>, given: &[Value]) -> (Role, Shape, Vec<Told>) {
        let mut shape = Shape {
            r#type: Type::Combinations,
            sort: Sort::Match,
            ..Shape::OPEN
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
                let term = shape
                    .used(self.term_name(found.name), Vec::new(), None)
                    .combinations()
                    .told(Many::One);
                return (Role::Pattern, shape, self.pattern(term, pattern));
            }
            Body::Effect {
                parameters,
                effects,
            } => {
                return self.explain_routine(found, parameters, effects, given);
            }
            _ => return (Role::InPlace, shape, Vec::new()),
        };
        let is_beats = found.name == "beats" && matches!(given, [Value::Spot(_), Value::Spot(_)]);
        let letters: Vec<Value> = match is_beats {
            true => [Single::First, Single::Second]
                .map(|card| Value::Spot(Spot::card(card)))
                .into(),
            false => given.iter().enumerate().map(lettered).collect(),
        };
        let local = |(parameter, letter): (&Name, &Value)| {
            (parameter.text.clone(), Local::Value(letter.clone().into()))
        };
        self.scope.locals = parameters.iter().zip(&letters).map(local).collect();
        let value = match self.read(body) {
            Value::Label(label)
                if self.wants_travel
                    && let Some(travel) = label.travel.clone() =>
            {
                Value::Travel(travel)
            }
            value => value,
        };
        shape.r#type = value.natural();
        shape.is_suit =
            given.is_empty() && matches!(&value, Value::Number(number) if number.is_suit());
        shape.sort = match value.clone().members().sort() {
            _ if found.name == "combination" && value.has_combinations() => Sort::Combination,
            Sort::Same | Sort::Rising | Sort::Combination => Sort::Match,
            sort => sort,
        };
        // A distance that the definition gives to a travel could not be told of a letter, nor could
        // all that a kind stands for.
        let has_travel = given
            .iter()
            .any(|argument| argument.natural() == Type::Travel || argument.aspect().is_some());
        let role = if has_travel {
            Role::InPlace
        } else {
            role(found, &value, shape, &self.tally, is_beats)
        };
        let letters: Vec<Message> = letters.into_iter().map(Value::told).collect();
        let name = self.term_name(found.name);
        let term = Joint::Applied {
            name: name.clone(),
            arguments: letters.clone(),
            player: None,
        }
        .into();
        let told = match (role, shape.r#type) {
            (Role::InPlace, _) => return (role, shape, Vec::new()),
            (_, Type::Directions) => {
                let ways = value.ways();
                if ways.is_one_sided() {
                    self.note(Aside::Forward);
                }
                Told::choice(ways.told(), |way| Gloss::Direction { term, way })
            }
            (_, Type::Travel) => {
                let travel = value.travel();
                let any = matches!(travel, Travel::Either(_));
                travel.explained(|way| Gloss::Travel { term, way, any })
            }
            (Role::Beats, _) => value.claim().ending(|claim| Gloss::Beats { claim }),
            (Role::Stalled, _) => value.claim().ending(|claim| Gloss::Stalled { claim }),
            (_, Type::Condition) => value
                .claim()
                .ending(|claim| Gloss::Condition { term, claim }),
            (_, Type::Spot) => Told::new(Gloss::Means {
                term: Single::Marked { name: term }.into(),
                meaning: value.spot().phrase,
            }),
            _ if shape.is_suit => Told::choice(value.number().told(), |meaning| Gloss::Suit {
                term,
                meaning,
            }),
            (_, Type::Open | Type::Number) => Told::choice(value.number().told(), |number| {
                Gloss::Number { term, number }
            }),
            (_, Type::Numbers) => Told::new(Gloss::Means {
                term,
                meaning: value.list().told(),
            }),
            (_, Type::Squares | Type::Combinations) => {
                let term = shape.used(name, letters, None).members().told(Many::One);
                Told::new(Gloss::Means {
                    term,
                    meaning: value.members().told(Many::One),
                })
            }
        };
        (role, shape, vec![told])
    }
}

impl Term<'_> {
    /// Whether its one argument is nothing but the place that ways lead from.
    pub(super) fn only_sets_out_from(&self, given: &Value) -> bool {
        let letter = lettered((0, given)).told().to_value();
        let said = self.passage.told.iter().flat_map(Told::phrases);
        let fields =
            said.flat_map(|phrase| phrase.fields().iter().map(move |field| (phrase, field)));
        let mut uses = fields.filter(|(_, (_, value))| *value == letter).peekable();
        self.role == Role::Named
            && uses.peek().is_some()
            && uses.all(|(phrase, _)| {
                matches!(phrase.id(), "Tail-Step" | "Tail-Beside" | "Tail-Reached")
            })
    }

    /// Whether some of `given` are cards, and its explanation reads nothing of them but their numbers.
    pub(super) fn takes_only_numbers(&self, given: &[Value]) -> bool {
        let said: Vec<&Message> = self.passage.told.iter().flat_map(Told::phrases).collect();
        let count = |wanted: Message| said.iter().filter(|&&phrase| *phrase == wanted).count();
        let mut cards = given
            .iter()
            .enumerate()
            .filter(|(_, value)| matches!(value, Value::Spot(_)))
            .peekable();
        self.role == Role::Named
            && cards.peek().is_some()
            && cards.all(|(at, value)| {
                let letter = lettered((at, value));
                // It stands once more, in the heading.
                count(letter.clone().told()) == 1 + count(letter.number().told())
            })
    }
}

fn role(found: InForce<'_>, value: &Value, shape: Shape, tally: &Tally, is_beats: bool) -> Role {
    let is_condition = shape.r#type == Type::Condition;
    let has_parameters =
        matches!(&found.definition.body, Body::Value { parameters, .. } if !parameters.is_empty());
    // Leaps are counted in their own words, and `top of` a pile is a card as well as a number.
    let must_stay_whole = matches!(
        value,
        Value::Placed(..)
            | Value::Such(_)
            | Value::Combination(_)
            | Value::List(List::Pile(_) | List::Top(_) | List::Held(_))
    ) || shape.r#type == Type::Open
        || matches!(value, Value::Spot(spot) if spot.phrase.variant() != "Along")
        || value.aspect().is_some()
        || shape.r#type == Type::Directions && value.clone().ways().has_leap()
        || matches!(value, Value::Several(parts) if parts.len() == 2 && parts.iter().all(|part| part.natural() == Type::Number));
    match found.name {
        _ if tally.is_too_long || tally.looks_outside => Role::InPlace,
        _ if is_beats && is_condition => Role::Beats,
        "stalled" if is_condition && !has_parameters && !tally.names_a_player => Role::Stalled,
        _ if shape.sort == Sort::Combination => Role::Pattern,
        _ if found.is_library || must_stay_whole || is_constant(value) => Role::InPlace,

        // Written out, its own `where` could seem to test what an argument speaks of.
        _ if has_parameters && tally.has_where => Role::Named,
        _ if shape.r#type == Type::Spot || is_choice(value) => Role::Named,
        _ if tally.weight <= SHORT || found.definition.body.keyword() == "deck" => Role::InPlace,
        _ => Role::Named,
    }
}

/// A choice reads better as a list of cases than in brackets.
fn is_choice(value: &Value) -> bool {
    match value {
        Value::Number(number) => {
            inside(&number.told(), "Bracketed").is_some_and(|it| it.variant() == "Depending")
        }
        Value::Travel(travel) => matches!(travel, Travel::If(..)),
        _ => false,
    }
}

pub(super) fn is_constant(value: &Value) -> bool {
    match value {
        Value::Nothing
        | Value::List(List::Const(_) | List::Named(..))
        | Value::Ways(Ways::Fixed(_))
        | Value::Claim(Claim::Const(_)) => true,
        Value::Number(_) | Value::Label(_) => value.clone().number().constant().is_some(),
        Value::Several(parts) => parts.iter().all(is_constant),
        _ => false,
    }
}

/// A stand-in for an argument: "A", or "the direction A".
pub(super) fn lettered((at, given): (usize, &Value)) -> Value {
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
        Type::Spot => Value::Spot(Spot::square(one(Sort::Square))),
        Type::Open => Value::Hook(name),
        Type::Number if let Some(naming) = given.clone().number().naming() => {
            let number = match naming.sense {
                Sense::Suit => naming.unknown(Amount::ThatSuit {
                    letter: Some(letter),
                }),
                _ => naming.unknown(one(Sort::Card)),
            };
            match given {
                Value::Label(label) => Value::Label(Box::new(Label {
                    number,
                    aspect: label.aspect,
                    cards: called(Sort::Card),
                    travel: Some(Travel::Worded(Going::Term { term: name.clone() }.into())),
                })),
                _ => Value::Number(number),
            }
        }
        Type::Number => Value::Number(Number::plain(Amount::Lettered { letter })),
        Type::Numbers if matches!(given, Value::List(List::Pile(_))) => Value::List(List::Pile(
            Listing::Pile {
                name,
                written: String::new(),
                player: None,
            }
            .into(),
        )),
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

impl Shape {
    pub const OPEN: Self = Self {
        r#type: Type::Open,
        sort: Sort::Square,
        is_suit: false,
        names_a_player: false,
        leaves_library: true,
    };

    /// A use of a term.
    pub fn used(self, name: Message, arguments: Vec<Message>, player: Option<Message>) -> Value {
        let term = Joint::Applied {
            name: name.clone(),
            arguments: arguments.clone(),
            player: player.clone(),
        }
        .into();
        let things = || {
            let has_own_word = matches!(self.sort, Sort::Combination | Sort::Same | Sort::Rising);
            let noun = Noun {
                name: (!has_own_word).then_some(name),
                ..Noun::of(self.sort)
            };
            Things::from(if arguments.is_empty() && player.is_none() {
                noun
            } else {
                noun.with(Trail::new(Tail::For { arguments, player }))
            })
        };
        match self.r#type {
            Type::Spot => Value::Spot(Spot::square(Single::Marked { name: term })),
            Type::Open | Type::Number => Value::Number(Value::Hook(term).number()),
            Type::Numbers => Value::List(List::plain(Listing::Term { term })),
            Type::Combinations => Value::Combinations(things()),
            Type::Squares => Value::Squares(things()),
            Type::Directions => Value::Ways(Ways::Worded(Way::Term { term }.into())),
            Type::Travel => Value::Travel(Travel::Worded(Going::Term { term }.into())),
            Type::Condition => Value::Claim(Value::Hook(term).claim()),
        }
    }
}
