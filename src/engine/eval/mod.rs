//! The plain evaluator: it follows the checked rules to the letter.
//!
//! It narrates moves, gives `why` its values, reports faults, and is the oracle that the fast path
//! is tested against. Evaluation never returns an error; the first fault is kept in the
//! [`Context`], after which every loop winds down.

mod choices;
mod conditions;
mod hooks;
mod knowledge;
mod legal;
mod numbers;
mod patterns;
mod sets;
mod trace;
mod tracks;
mod travel;

use smallvec::SmallVec;

pub(super) use self::choices::{Chosen, SecretChoices};
pub(super) use self::hooks::WORK_OF_FUEL;
#[cfg(test)]
pub(super) use self::knowledge::Withheld;
pub(super) use self::legal::text_key;
pub(super) use self::numbers::counter_index;
pub(super) use self::patterns::Combinations;
pub(super) use self::trace::{Audience, Sighting, Trace};
use super::State;
use super::moves::Underway;
use crate::diagnostic::{Diagnostic, Result, Span, messages};
use crate::limits::WORK;
use crate::model::{Combination, Seat, Square};
use crate::rules::Rules;
use crate::rules::ir::{Domain, If, Slot, Whose};

messages! {
    pub(crate) enum WorkFault {
        Units,
        LookForLoops,
    }
}

pub(super) type Numbers = SmallVec<[i64; 8]>;

/// Scratch space and running totals, reused from one evaluation to the next.
#[derive(Default)]
pub(super) struct Context {
    /// Bound numbers and squares, by slot.
    numbers: Vec<i64>,
    combinations: Vec<Combination>,
    pub work: u64,
    pattern_depth: usize,
    /// The `after turn` rules are being run only to see what comes of a move.
    pub is_rehearsing_turn: bool,
    pub fault: Option<Diagnostic>,
    /// Set whenever a number is asked for that the seat which is looking may not see.
    pub peeked: bool,
    /// Set whenever a number is obtained that some seat may not see.
    pub glanced: bool,
    pub trace: Option<Trace>,
    secret_choices: Option<Box<SecretChoices>>,
}

impl Context {
    pub fn tracing() -> Self {
        Self {
            trace: Some(Trace::default()),
            ..Self::default()
        }
    }

    pub fn fail(&mut self, fault: Diagnostic) {
        self.fault.get_or_insert(fault);
    }

    /// Points a fault that has no place yet at the rule that was running.
    pub fn blame(&mut self, span: &Span) {
        if let Some(fault) = &mut self.fault
            && fault.labels.is_empty()
        {
            fault.labels.push((span.clone(), None));
        }
    }

    /// Ends a request: gives its fault, if any, and starts the count of work afresh.
    #[inline]
    pub fn settle(&mut self) -> Result<()> {
        self.work = 0;
        self.fault.take().map_or(Ok(()), |fault| Err(fault.into()))
    }

    /// False once there is a fault.
    #[inline]
    pub fn spend(&mut self, work: usize) -> bool {
        self.work += work as u64;
        if self.work > WORK && self.fault.is_none() {
            self.run_out();
        }
        self.fault.is_none()
    }

    #[cold]
    fn run_out(&mut self) {
        let fault = Diagnostic::limit(WorkFault::Units, WORK);
        self.fail(fault.hint(WorkFault::LookForLoops));
    }

    /// A state to try a move on.
    pub fn copy_of(&mut self, state: &State) -> State {
        let copied = state.piles.len() + state.counters.len() + state.memory.positions.unshared();
        self.spend(20 + copied / 8);
        state.clone()
    }

    /// Binds a slot and returns what it held, which the caller must put back.
    pub fn bind(&mut self, slot: Slot, value: i64) -> i64 {
        if self.numbers.len() <= slot {
            self.numbers.resize(slot + 8, 0);
        }
        std::mem::replace(&mut self.numbers[slot], value)
    }

    fn bind_combination(&mut self, slot: Slot, combination: Combination) -> Combination {
        if self.combinations.len() <= slot {
            self.combinations.resize(slot + 1, Combination::default());
        }
        std::mem::replace(&mut self.combinations[slot], combination)
    }

    /// Binds a member of a domain and returns what undoes that.
    pub fn bind_member(&mut self, slot: Slot, member: Bound) -> Bound {
        match member {
            Bound::Number(number) => Bound::Number(self.bind(slot, number)),
            Bound::Combination(combination) => {
                Bound::Combination(self.bind_combination(slot, combination))
            }
        }
    }
}

/// A member of a domain. A square goes by its index.
pub(super) enum Bound {
    Number(i64),
    Combination(Combination),
}

pub(super) struct Eval<'a> {
    pub rules: &'a Rules,
    pub state: &'a State,
    pub context: &'a mut Context,
    /// The player asked.
    pub seat: Seat,
    pub it: Option<Square>,
    pub underway: Underway,
    pub picked: &'a [Combination],
    /// The square that a chain's card has left, which counts as empty for its later legs.
    pub vacated: Option<Square>,
    /// Whatever this seat may not see reads as having no number.
    pub blind: Option<Seat>,
    /// What is read goes to a hook, which sees no face-down card, whoever else does.
    pub for_hook: bool,
}

impl<'a> Eval<'a> {
    /// Evaluates for the player to move.
    pub fn new(rules: &'a Rules, state: &'a State, context: &'a mut Context) -> Self {
        Self {
            rules,
            state,
            context,
            seat: state.flow.to_move,
            it: state.flow.it,
            underway: Underway::default(),
            picked: &[],
            vacated: None,
            blind: None,
            for_hook: false,
        }
    }

    /// A copy to change and use for a while.
    pub fn fork(&mut self) -> Eval<'_> {
        Eval {
            context: self.context,
            ..*self
        }
    }

    pub fn asking(&mut self, seat: Seat) -> Eval<'_> {
        Eval {
            seat,
            ..self.fork()
        }
    }

    /// The seats that `my`, `enemy`, `ally`, `team` or a colour stands for.
    pub fn seats(&self, whose: Whose) -> impl Iterator<Item = Seat> + use<> {
        let seats = self.rules.setup.seats_of(whose, self.seat);
        Seat::among(match whose {
            Whose::Enemy => seats & self.state.flow.playing_bits(),
            // What a partner has won still counts once they are out.
            _ => seats,
        })
    }

    pub fn branch<'r, T>(&mut self, choice: &'r If<T>) -> &'r T {
        if self.holds(&choice.condition) {
            &choice.then
        } else {
            &choice.otherwise
        }
    }

    fn with<T>(&mut self, slot: Slot, member: Bound, evaluate: impl FnOnce(&mut Self) -> T) -> T {
        let outer = self.context.bind_member(slot, member);
        let value = evaluate(self);
        self.context.bind_member(slot, outer);
        value
    }

    /// The members of a domain, worked out before any is bound.
    pub fn members(&mut self, domain: &Domain) -> impl Iterator<Item = Bound> + use<> {
        let (numbers, combinations) = match domain {
            Domain::Numbers(list) => (self.list(list), Combinations::new()),
            Domain::Squares(set) => (
                self.set(set)
                    .into_iter()
                    .map(|square| square.0.into())
                    .collect(),
                Combinations::new(),
            ),
            Domain::Combinations(combos) => (Numbers::new(), self.combinations(combos)),
        };
        numbers
            .into_iter()
            .map(Bound::Number)
            .chain(combinations.into_iter().map(Bound::Combination))
    }
}
