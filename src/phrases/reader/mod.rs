//! Reads the rules as they were written, following the checker, and tells each in messages.
//!
//! Every `match` on the syntax tree is exhaustive, so a new construct does not compile until it has
//! words.

mod arithmetic;
mod binders;
mod definitions;
mod effects;
mod endings;
mod expressions;
mod hooks;
mod labels;
mod laying;
mod moves;
mod nouns;
mod operators;
mod owners;
mod patterns;
mod prefixes;
mod routines;
mod stores;
mod table;
mod terms;
mod tracks;
mod turn;
mod watch;

use std::collections::HashMap;
use std::rc::Rc;

pub(crate) use self::moves::captures;
pub(super) use self::watch::{Detail, Watch};
use super::messages::{Aside, Deed, Gloss, Who};
use super::model::{Told, Value, name};
use crate::diagnostic::{Message, Span, Translated};
use crate::hooks::Signature;
use crate::model::{Labels, Seat, Sense};
use crate::rules::{RuleText, Rules};
use crate::syntax::tree::{Body, Expr, Space, Steps};

/// The most parts that are read for one rule or term, and for a whole page. Past either, a rule is
/// called too long.
const RULE_PARTS: usize = 1_500;
const PAGE_PARTS: usize = 40_000;
const DEPTH: usize = 100;

pub(crate) struct Reader<'a> {
    rules: &'a Rules,
    labels: Rc<Labels>,
    scope: Scope<'a>,
    /// Whom the rule is being read for.
    who: Who,
    /// The colour that "you" is known to be.
    actor: Option<Seat>,
    act: Act,
    tally: Tally,
    page_parts: usize,
    /// How many binders are open, which gives the next its letter.
    binders: usize,
    depth: usize,
    pub terms: Vec<Term<'a>>,
    known_terms: HashMap<terms::Key, usize>,
    detail: Detail,
    /// A distance or an `over` is about to change the travel that is being read.
    needs_lines: bool,
    /// A kind that is called like a travel stands for that travel.
    wants_travel: bool,
    watch: Option<Watch>,
}

/// A rule or definition in force.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Rule {
    pub space: Space,
    pub name: String,
    pub span: Span,
}

/// A rule, told.
pub(crate) struct Passage {
    pub told: Vec<Told>,
    pub uses: Uses,
}

/// What a passage leaves to be told elsewhere.
#[derive(Clone, Default)]
pub(crate) struct Uses {
    /// Indices into [`Reader::terms`].
    pub terms: Vec<usize>,
    pub asides: Vec<Aside>,
    pub moves: Vec<usize>,
}

/// A definition or a hook that some rule uses.
pub(crate) struct Term<'a> {
    pub rule: Rule,
    pub description: Option<&'a Translated>,
    pub role: Role,
    /// What a description of it is headed with.
    pub label: Message,
    /// A hook has no passage: its comment tells it.
    pub hook: Option<&'a Signature>,
    /// Its explanation, which is empty if it is written out in place.
    pub passage: Passage,
    shape: terms::Shape,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Role {
    InPlace,
    Named,
    Pattern,
    Beats,
    Stalled,
}

/// What has been met in the rule or definition in hand.
#[derive(Default)]
struct Tally {
    uses: Uses,
    parts: usize,
    is_too_long: bool,
    /// How much there is to say, with a library name or a term counting as one word.
    weight: usize,
    names_a_player: bool,
    /// It speaks of the thing that a `where` outside it tests.
    looks_outside: bool,
    has_where: bool,
    /// It rests on something that the library does not have as it is.
    leaves_library: bool,
}

#[derive(Clone, Default)]
struct Scope<'a> {
    locals: Vec<(String, Local<'a>)>,
    tested: Option<Tested>,
    /// The `where` that `tested` belongs to is outside the definition in hand.
    is_borrowed: bool,
}

#[derive(Clone)]
enum Local<'a> {
    Value(Rc<Value>),
    /// It is read where it is used, for whichever player is asked there.
    Argument(&'a Expr, Rc<Scope<'a>>),
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Tested {
    Number,
    /// The card that a `renumber` has come to.
    Renumbered,
    Square,
    Combination,
}

/// Where in the rules the reader is, which decides what `card`, `target` and `picked` are called.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
enum Act {
    #[default]
    Other,
    /// In a deal's sentence that names no player.
    Ownerless,
    Go,
    Capture,
    Attack,
    Swap,
    Put,
    PickSquare,
    /// A square that is sure to hold a card.
    PickCard,
    PickNumber(Sense),
    PickCombination,
    AfterGame,
}

impl<'a> Reader<'a> {
    pub fn new(rules: &'a Rules) -> Self {
        Self {
            rules,
            labels: rules.labels.clone().into(),
            scope: Scope::default(),
            who: Who::You,
            actor: None,
            act: Act::Other,
            tally: Tally::default(),
            page_parts: 0,
            binders: 0,
            depth: 0,
            terms: Vec::new(),
            known_terms: HashMap::new(),
            detail: Detail::Terms,
            needs_lines: false,
            wants_travel: false,
            watch: None,
        }
    }

    /// A definition is told where a rule uses it, so it has no passage of its own.
    pub fn rule(&mut self, rule: &'a RuleText) -> Passage {
        let is_at_once =
            |text: &RuleText| matches!(text.definition.body, Body::Turn(Steps::AtOnce(..)));
        let shared = self.rules.texts.iter().any(is_at_once);
        self.passage(&rule.name, |reader| match &rule.definition.body {
            Body::Board(_)
            | Body::Players(_)
            | Body::Value { .. }
            | Body::Pattern(_)
            | Body::Effect { .. } => Vec::new(),
            Body::Counter {
                start,
                for_each_player,
                ..
            } => reader.counter_declared(&rule.name, start.as_ref(), *for_each_player),
            Body::Pile {
                for_each_player,
                seen_by,
            } => reader.pile_declared(&rule.name, *for_each_player, *seen_by),
            Body::Deal(effects) => {
                reader.act = Act::Ownerless;
                reader.effects(effects)
            }
            Body::Teams(_) => reader.teams_declared(),
            Body::Suits(_) => reader.suits_declared(),
            Body::Kind { .. } => reader.kind_declared(&rule.definition.name.text),
            Body::Track { route, wraps } => reader.track_declared(&rule.name, route, *wraps),
            Body::AfterGame(effects) => {
                reader.act = Act::AfterGame;
                reader.phase(effects, |deed| Deed::AfterGame { deed })
            }
            Body::Turn(steps) => reader.turn(steps),
            Body::Move(written) => {
                let mut checked = reader.rules.moves.iter();
                let own = checked.find(|checked| checked.span == rule.source);
                reader.move_rule(written, own.map_or(Sense::Number, |own| own.sense))
            }
            Body::BeforeTurn(effects) => {
                reader.phase(effects, |deed| Deed::Before { shared, deed })
            }
            Body::AfterTurn(effects) => reader.phase(effects, |deed| Deed::After { shared, deed }),
            Body::End { when, verdict } => reader.ending(when, verdict),
        })
    }

    fn passage(&mut self, called: &str, tell: impl FnOnce(&mut Self) -> Vec<Told>) -> Passage {
        self.act = Act::Other;
        let told = tell(self);
        std::mem::take(&mut self.tally).passage(called, told)
    }

    /// False once there is too much to tell.
    fn spend(&mut self, parts: usize) -> bool {
        self.tally.parts += parts;
        self.page_parts += parts;
        self.tally.is_too_long |=
            self.tally.parts > RULE_PARTS || self.page_parts > PAGE_PARTS || self.depth > DEPTH;
        !self.tally.is_too_long
    }

    fn note(&mut self, aside: Aside) {
        if !self.tally.uses.asides.contains(&aside) {
            self.tally.uses.asides.push(aside);
        }
    }

    fn is_local(&self, name: &str) -> bool {
        self.scope.locals.iter().any(|(local, _)| local == name)
    }

    fn player(&mut self) -> Message {
        self.tally.names_a_player = true;
        (&self.who).into()
    }

    fn asking<T>(&mut self, who: Who, read: impl FnOnce(&mut Self) -> T) -> T {
        let outer = std::mem::replace(&mut self.who, who);
        let value = read(self);
        self.who = outer;
        value
    }

    fn within<T>(&mut self, scope: Scope<'a>, read: impl FnOnce(&mut Self) -> T) -> T {
        let outer = std::mem::replace(&mut self.scope, scope);
        let value = read(self);
        self.scope = outer;
        value
    }
}

impl Tally {
    fn passage(self, called: &str, told: Vec<Told>) -> Passage {
        if self.is_too_long {
            return Passage {
                told: vec![Told::new(Gloss::TooLong { name: name(called) })],
                uses: Uses::default(),
            };
        }
        Passage {
            told,
            uses: self.uses,
        }
    }
}
