//! The fast path: rules compiled to operations on sets of squares.
//!
//! Any part that has no fast form is handed to the plain evaluator, so every script runs here, and
//! the two must always agree.

/// Runs an expression as a function of its own, with the instructions of the processor `C`.
macro_rules! apart {
    ($work:expr) => {
        C::call(
            #[inline(always)]
            || $work,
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

mod compile;
mod cpu;
mod declined;
mod geometry;
mod machine;
mod program;
#[cfg(test)]
mod tests;
mod word;

use std::sync::Arc;

use self::cpu::{Cpu, ForCpu};
use self::machine::{Machine, Playout};
use self::program::Program;
use self::word::{U256, Word};
use super::{Move, State, Tally};
use crate::diagnostic::Result;
use crate::model::Chance;
use crate::rules::Rules;

/// A program for whichever word the board needs.
pub(super) trait Compiled: Send + Sync {
    fn driver(self: Arc<Self>, rules: &Arc<Rules>) -> Box<dyn Driver>;

    /// A driver that uses no special instructions.
    #[cfg(test)]
    fn portable_driver(self: Arc<Self>, rules: &Arc<Rules>) -> Box<dyn Driver>;
}

/// Each method answers `None`, and changes nothing, if the position needs the plain evaluator.
pub(super) trait Driver: Send {
    fn moves(&mut self, state: &State, moves: &mut Vec<Move>) -> Option<Result<()>>;
    fn play(&mut self, state: &mut State, mv: Move) -> Option<Result<()>>;
    /// Stops early at a position that needs the plain evaluator.
    fn playout(
        &mut self,
        state: &mut State,
        chance: &mut Chance,
        most: u32,
        tally: &mut Tally,
    ) -> Result<u32>;
}

pub(super) fn compile(rules: &Rules) -> Option<Arc<dyn Compiled>> {
    if declined::has_uncompiled_piece(rules) {
        return None;
    }
    Some(match rules.setup.board.area() {
        ..=64 => Arc::new(compile::compile::<u64>(rules)?),
        65..=128 => Arc::new(compile::compile::<u128>(rules)?),
        _ => Arc::new(compile::compile::<U256>(rules)?),
    })
}

impl<W: Word> Compiled for Program<W> {
    fn driver(self: Arc<Self>, rules: &Arc<Rules>) -> Box<dyn Driver> {
        cpu::with_best((self, rules))
    }

    #[cfg(test)]
    fn portable_driver(self: Arc<Self>, rules: &Arc<Rules>) -> Box<dyn Driver> {
        (self, rules).with::<cpu::Portable>()
    }
}

impl<W: Word> ForCpu for (Arc<Program<W>>, &Arc<Rules>) {
    type Output = Box<dyn Driver>;

    fn with<C: Cpu>(self) -> Box<dyn Driver> {
        let (program, rules) = self;
        Box::new(Running {
            machine: Machine::<W, C>::new(rules, &program),
            program,
            rules: Arc::clone(rules),
        })
    }
}

struct Running<W, C> {
    program: Arc<Program<W>>,
    machine: Box<Machine<W, C>>,
    rules: Arc<Rules>,
}

impl<W: Word, C: Cpu> Running<W, C> {
    #[inline(always)]
    fn enter(&mut self, state: &State) -> Option<()> {
        self.machine.enter(&self.program, state);
        (!self.machine.is_outgrown).then_some(())
    }

    #[inline(always)]
    fn leave(&mut self, state: &mut State) -> Result<()> {
        self.machine.leave(state);
        self.machine.context.settle()
    }
}

impl<W: Word, C: Cpu> Driver for Running<W, C> {
    fn moves(&mut self, state: &State, moves: &mut Vec<Move>) -> Option<Result<()>> {
        apart!({
            moves.clear();
            self.enter(state)?;
            if !state.is_over() {
                self.machine.prepare(&self.program);
                self.machine.list_legal(&self.program, moves);
            }
            Some(self.machine.context.settle()).filter(|_| !self.machine.is_outgrown)
        })
    }

    fn play(&mut self, state: &mut State, mv: Move) -> Option<Result<()>> {
        apart!({
            self.enter(state)?;
            self.machine.play(&self.program, &self.rules, mv);
            Some(self.leave(state))
        })
    }

    fn playout(
        &mut self,
        state: &mut State,
        chance: &mut Chance,
        most: u32,
        tally: &mut Tally,
    ) -> Result<u32> {
        apart!({
            if self.enter(state).is_none() {
                return Ok(0);
            }
            let made = self.machine.playout(
                Playout {
                    program: &self.program,
                    rules: &self.rules,
                    chance,
                    tally,
                },
                most,
            );
            self.leave(state).map(|()| made)
        })
    }
}
