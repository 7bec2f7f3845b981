//! Evaluates ahead of time whatever depends only on a card's number or on a square's place.

use super::Compiler;
use crate::engine::eval::Eval;
use crate::engine::fast::program::*;
use crate::engine::fast::word::Word;
use crate::model::{Card, Layout};
use crate::rules::ir::Slot;

/// The work that may go into all the tables of one game.
const TABLE_WORK: u64 = 2_000_000;

impl<W: Word> Compiler<'_, W> {
    /// `None` if the rules fail here, which is for the plain evaluator to report if it ever
    /// happens.
    pub(super) fn evaluate<T>(&mut self, evaluate: impl FnOnce(&mut Eval<'_>) -> T) -> Option<T> {
        self.failed |= self.context.work > TABLE_WORK;
        if self.failed {
            return None;
        }
        let value = evaluate(&mut Eval {
            seat: self.seat,
            ..Eval::new(self.rules, &self.scratch, &mut self.context)
        });
        let fault = self.context.fault.take();
        // A hook that ran out of fuel has taken its time without being charged for it.
        self.failed |= fault.as_ref().is_some_and(|fault| fault.past_limit);
        fault.is_none().then_some(value)
    }

    /// Evaluates with `slot` bound to a square that holds a face-up card of this number, or none.
    pub(super) fn of_number<T>(
        &mut self,
        slot: Slot,
        number: Option<usize>,
        evaluate: impl FnOnce(&mut Eval<'_>) -> T,
    ) -> Option<T> {
        let square = self.rules.setup.board.squares.first()?;
        if let Some(number) = number {
            self.scratch.layout.put(
                square,
                Card {
                    number: number as u16,
                    owner: None,
                    face_down: false,
                    watchers: 0,
                },
            );
        }
        self.context.bind(slot, square.0.into());
        let value = self.evaluate(evaluate);
        self.scratch.layout = Layout::default();
        if let (None, Some(number)) = (&value, number) {
            self.unfit[number] = true;
        }
        value
    }

    /// The register that holds the cards with these numbers.
    pub(super) fn plane(&mut self, numbers: [bool; NUMBERS]) -> Option<Reg> {
        let index = self
            .planes
            .iter()
            .position(|known| *known == numbers)
            .unwrap_or(self.planes.len());
        if index == self.planes.len() {
            if index == PLANES {
                return None;
            }
            self.planes.push(numbers);
        }
        Some(self.first_plane() + index as Reg)
    }
}
