//! The checker: resolves names, checks types, and is the only maker of [`Rules`].

mod arranging;
mod build;
mod conversions;
mod declarations;
mod directions;
mod effects;
mod expressions;
mod figures;
mod labels;
mod messages;
mod moves;
mod names;
mod nouns;
mod operators;
mod patterns;
mod prefixes;
mod query;
mod regions;
mod routines;
mod senses;
mod stores;
mod suited;
mod survey;
mod tracks;
mod turn;
mod unknown;
mod value;
mod whole;

pub(crate) use self::build::overflow;

pub(crate) use self::effects::bad_card_number;
pub(crate) use self::nouns::NEVER;
pub(crate) use self::query::Query;
pub(crate) use self::turn::too_many_steps;
use self::value::Value;
use super::blame::on_the_table;
use super::ir::{Directions, Effect, MoveRule, Slot};
use super::names::Names;
use super::resolved::Types;
use super::{PatternName, Setup};
use crate::diagnostic::{Diagnostic, Span};
use crate::limits::MESSAGES;
use crate::model::{Labels, Sense};
use crate::syntax::tree::Space;

type Checked<T> = std::result::Result<T, Diagnostic>;

struct Checker<'a> {
    names: &'a Names,
    setup: &'a Setup,
    scope: Scope,
    /// The definitions that are being written out, outermost first, each with where it is used.
    writing: Vec<(usize, Span)>,
    parts: usize,
    depth: usize,
    deepest: usize,
    used: Vec<bool>,
    hook_calls: usize,
    patterns: Vec<PatternName>,
    labels: Labels,
    deal: std::sync::Arc<Vec<Effect>>,
    /// A move for each `arrange` that has been met.
    arrangements: Vec<MoveRule>,
    /// Those of the expressions checked so far, but for any inside a finished one.
    senses: Vec<Sense>,
    /// For each counter, what all the numbers that it is given stand for.
    counter_senses: Vec<Option<Sense>>,
    errors: Vec<Diagnostic>,
    warnings: Vec<Diagnostic>,
    /// Kept only in a survey.
    types: Option<Box<Types>>,
}

/// What can be spoken of at a place in the rules.
struct Scope {
    stage: Stage,
    locals: Vec<Local>,
    /// The next free slot.
    slots: Slot,
    tested: Option<Tested>,
    /// The slot of `previous`; `next` is in the one after.
    neighbours: Option<Slot>,
    known: Known,
    /// In a deal's sentence that names no player.
    ownerless: bool,
    /// What the number that the move picks stands for.
    picked_sense: Sense,
    /// The directions from which it picks one.
    picked_ways: Option<Directions>,
    /// Where a condition of the move looks past its effects.
    rehearsal: Option<Span>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Stage {
    Deal,
    BeforeTurn,
    Action,
    Condition,
    Effect,
    AfterTurn,
    Ending,
    AfterGame,
    Query,
    /// In a definition that no rule uses, where any noun might have had a meaning.
    Unused,
}

/// A parameter or a bound name, with the size of what it stands for.
#[derive(Clone)]
struct Local {
    name: String,
    value: Value,
    sense: Sense,
    parts: usize,
    height: usize,
}

/// The subject of the nearest `where`.
#[derive(Clone, Copy)]
enum Tested {
    Number(Slot, Sense),
    Square(Slot),
    Combination(Slot),
}

/// What is settled so far about the move in hand.
#[derive(Clone, Copy, Default)]
struct Known {
    card: bool,
    origin: bool,
    target: bool,
    hopped: bool,
    picked: Option<Picked>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Picked {
    Square,
    Number,
    Combination,
}

impl Local {
    fn simple(name: &str, value: Value) -> Self {
        Self {
            name: name.to_owned(),
            value,
            sense: Sense::Number,
            parts: 1,
            height: 1,
        }
    }
}

impl Scope {
    fn new(stage: Stage) -> Self {
        let known = Known::default();
        let ownerless = stage == Stage::Deal;
        Self {
            stage,
            locals: Vec::new(),
            slots: 0,
            tested: None,
            neighbours: None,
            known,
            ownerless,
            picked_sense: Sense::Number,
            picked_ways: None,
            rehearsal: None,
        }
    }
}

impl<'a> Checker<'a> {
    fn new(names: &'a Names, setup: &'a Setup) -> Self {
        Self {
            names,
            setup,
            scope: Scope::new(Stage::Query),
            writing: Vec::new(),
            parts: 0,
            depth: 0,
            deepest: 0,
            used: vec![false; names.book.entries.len()],
            hook_calls: 0,
            patterns: Vec::new(),
            labels: Labels::default(),
            deal: Default::default(),
            arrangements: Vec::new(),
            senses: Vec::new(),
            counter_senses: vec![None; names.counters.len()],
            errors: Vec::new(),
            warnings: Vec::new(),
            types: None,
        }
    }

    /// Runs one check and notes its fault, so that the next can still be reported.
    fn attempt<T>(&mut self, check: impl FnOnce(&mut Self) -> Checked<T>) -> Option<T> {
        if self.errors.len() > MESSAGES || self.errors.iter().any(|error| error.past_limit) {
            return None;
        }
        let error = match check(self) {
            Ok(checked) => return Some(checked),
            Err(error) => error,
        };
        self.mark(&error);
        // A survey goes on to the end, however many faults there are.
        let is_enough = self.types.is_some() && !self.errors.is_empty() && !error.past_limit;
        if !is_enough && !self.errors.iter().any(|known| known.repeats(&error)) {
            self.errors.push(error);
        }
        None
    }

    /// Lays a fault to the line that changed the board or the players, if that came after the
    /// faulty rule.
    fn misfit(&self, fault: Diagnostic, space: Space) -> Diagnostic {
        on_the_table(&self.names.book, fault, space)
    }

    /// Whether a definition is being tried at the prompt, where it must take whatever values play
    /// could give it.
    fn is_tried_out(&self) -> bool {
        self.scope.stage == Stage::Query
            && !self.writing.is_empty()
            && !self.scope.locals.is_empty()
    }
}
