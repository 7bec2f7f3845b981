//! The fast path: the rules compiled to instructions on numbers and on sets of squares.
//!
//! [`lower`] turns the rules into [`terms`], which simplify as they are made; [`emit`] turns those
//! into a [`program`]; and the [`machine`] runs that. It must always agree with the plain evaluator.

/// Calls a method of the machine as a function of its own, with the instructions of the processor
/// `C`. Its arguments stay in registers.
macro_rules! apart {
    ($machine:expr, $program:expr, $more:expr, $method:ident $(::<$($generic:tt),*>)?) => {
        C::call(
            $machine,
            $program,
            $more,
            #[inline(always)]
            |machine, program, more| machine.$method$(::<$($generic),*>)?(program, more),
        )
    };
}

/// A value for each axis, written out so that the compiler can make a vector of them.
macro_rules! quad {
    (|$axis:ident| $value:expr) => {
        quad!($axis, $value, 0, 1, 2, 3)
    };
    ($axis:ident, $value:expr, $($index:literal),*) => {
        [$({
            let $axis: usize = $index;
            $value
        }),*]
    };
}

/// Like an array's `map`, but written out. Those of the library's generic functions that are not marked
/// `#[inline]` may be compiled apart from the machine, and `zip` and `copy_from_slice` are such too.
macro_rules! each {
    ([$($item:expr),*], |$name:pat_param| $value:expr) => {
        [$({
            let $name = $item;
            $value
        }),*]
    };
}

mod cpu;
mod emit;
mod fitted;
mod geometry;
mod glides;
mod lower;
mod machine;
mod paths;
mod program;
mod spokes;
mod terms;
#[cfg(test)]
mod tests;
mod word;

use std::marker::PhantomData;
use std::sync::Arc;

use self::cpu::{Cpu, ForCpu};
use self::fitted::Fitted;
use self::machine::{Machine, Playout};
use self::word::{U256, Word};
use super::{Move, State, Tally};
use crate::diagnostic::Span;
use crate::model::Chance;
use crate::rules::Rules;
use crate::stack::with_room;

/// A program for whichever word the board needs.
pub(super) trait Compiled: Send + Sync {
    fn driver(self: Arc<Self>, rules: &Arc<Rules>) -> Box<dyn Driver>;

    /// A driver that uses no special instructions.
    #[cfg(test)]
    fn portable_driver(self: Arc<Self>, rules: &Arc<Rules>) -> Box<dyn Driver>;
}

/// Where the rules may have a fault, a driver leaves it to the plain evaluator to say so.
pub(super) trait Driver: Send {
    /// These two answer false, and leave the state alone, if the plain evaluator is needed.
    fn moves(&mut self, state: &State, moves: &mut Vec<Move>) -> bool;
    fn play(&mut self, state: &mut State, mv: Move) -> bool;

    /// Says how many moves it made. It stops early where the plain evaluator is needed, perhaps with
    /// a candidate drawn already, which must be played if it is legal.
    fn playout(
        &mut self,
        state: &mut State,
        chance: &mut Chance,
        most: u32,
        tally: &mut Tally,
    ) -> (u32, Option<Move>);

    /// The work that instructions have taken so far.
    fn worked(&self) -> u64;

    /// The work that has gone into parts of the script, if the program counts it.
    fn profile(&self) -> Vec<(Span, u64)>;
}

/// `None` if the rules are too large to be worth compiling.
pub(super) fn compile(rules: &Rules, is_profiled: bool) -> Option<Arc<dyn Compiled>> {
    let program = with_room(|| emit::emit(lower::lower(rules)?, is_profiled))?;
    Some(match rules.setup.board.area() {
        ..=64 => Arc::new(Fitted::<u64>::new(program, rules)),
        65..=128 => Arc::new(Fitted::<u128>::new(program, rules)),
        _ => Arc::new(Fitted::<U256>::new(program, rules)),
    })
}

impl<W: Word> Compiled for Fitted<W> {
    fn driver(self: Arc<Self>, rules: &Arc<Rules>) -> Box<dyn Driver> {
        cpu::with_best((self, rules))
    }

    #[cfg(test)]
    fn portable_driver(self: Arc<Self>, rules: &Arc<Rules>) -> Box<dyn Driver> {
        (self, rules).with::<cpu::Portable>()
    }
}

impl<W: Word> ForCpu for (Arc<Fitted<W>>, &Arc<Rules>) {
    type Output = Box<dyn Driver>;

    fn with<C: Cpu>(self) -> Box<dyn Driver> {
        let (program, rules) = self;
        Box::new(Running::<W, C> {
            machine: Machine::new::<C>(rules, &program),
            program,
            cpu: PhantomData,
        })
    }
}

struct Running<W: Word, C> {
    program: Arc<Fitted<W>>,
    machine: Box<Machine<W>>,
    cpu: PhantomData<C>,
}

impl<W: Word, C: Cpu> Running<W, C> {
    #[inline(never)]
    fn enter(&mut self, state: &State) {
        apart!(&mut *self.machine, &*self.program, state, enter);
    }

    /// False if the machine has trapped.
    #[inline(never)]
    fn leave(&mut self, state: &mut State) -> bool {
        let is_sound = !self.machine.has_trapped();
        if is_sound {
            apart!(&mut *self.machine, &*self.program, state, leave);
        }
        is_sound
    }

    /// Returns how many moves were made in full.
    #[inline(never)]
    fn play_from(
        &mut self,
        state: &State,
        chance: &mut Chance,
        most: u32,
        tally: &mut Tally,
    ) -> u32 {
        self.enter(state);
        let mut playout = Playout {
            chance,
            tally,
            left: most,
        };
        apart!(
            &mut *self.machine,
            &*self.program,
            &mut playout,
            playout::<C>
        );
        most - playout.left
    }
}

impl<W: Word, C: Cpu> Driver for Running<W, C> {
    fn moves(&mut self, state: &State, moves: &mut Vec<Move>) -> bool {
        moves.clear();
        if state.is_over() {
            return true;
        }
        self.enter(state);
        apart!(&mut *self.machine, &*self.program, moves, list_legal);
        !self.machine.has_trapped()
    }

    fn play(&mut self, state: &mut State, mv: Move) -> bool {
        self.enter(state);
        apart!(&mut *self.machine, &*self.program, mv, play);
        self.leave(state)
    }

    fn playout(
        &mut self,
        state: &mut State,
        chance: &mut Chance,
        most: u32,
        tally: &mut Tally,
    ) -> (u32, Option<Move>) {
        let first_chance = chance.clone();
        let mut made = self.play_from(state, chance, most, tally);
        let drawn = self.machine.drawn;
        // Keeping each position would cost more than playing up to the one before a trap again.
        while !self.leave(state) && made > 0 {
            made = self.play_from(state, &mut first_chance.clone(), made, &mut tally.clone());
        }
        tally.moves += u64::from(made);
        (made, drawn)
    }

    fn worked(&self) -> u64 {
        self.machine.worked()
    }

    fn profile(&self) -> Vec<(Span, u64)> {
        let spans = self.program.spans.iter().cloned();
        spans.zip(self.machine.profile.iter().copied()).collect()
    }
}
