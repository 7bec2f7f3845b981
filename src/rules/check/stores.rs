//! Checks `set`, `add` and `subtract`, on scores, counters and markers.

use super::messages::{BadValue, Sort, Typing};
use super::value::{Typed, Value};
use super::{Checked, Checker, build};
use crate::diagnostic::Diagnostic;
use crate::model::Sense;
use crate::rules::ir::*;
use crate::syntax::tree::{Expr, ExprKind, Prefix};

/// The counter that holds a marker's square.
pub(super) fn marker(value: &Value) -> Option<Store> {
    match value {
        Value::Spot(Spot::Indexed(index)) if let Num::Stored(store) = **index => Some(store),
        _ => None,
    }
}

impl Checker<'_> {
    /// `subtract` is `None` for `set`.
    pub(super) fn store(
        &mut self,
        counter: &Expr,
        value: &Expr,
        subtract: Option<bool>,
    ) -> Checked<EffectKind> {
        let typed = self.expression(counter)?;
        let given = self.expression(value)?;
        let (store, whose, sense) = match (&typed.value, &counter.kind) {
            (&Value::Stored(store, whose), _) => (store, whose, typed.sense),
            (Value::Num(Num::Fact(Fact::QuietTurns)), _) => {
                return match (given.number()?, subtract) {
                    (Num::Const(0), None) => Ok(EffectKind::BreakQuiet),
                    _ => Err(Diagnostic::error(BadValue::QuietToZero).at(&value.span)),
                };
            }
            (_, &ExprKind::Prefix(Prefix::Whose(whose), ref name))
                if let Some(store) = marker(&self.expression(name)?.value) =>
            {
                (store, whose, Sense::Square)
            }
            (value, _) if let Some(store) = marker(value) => (store, Whose::Mine, Sense::Square),
            (Value::Unknown, _) => (Store::Score, Whose::Mine, Sense::Number),
            _ => return Err(typed.mismatch(Sort::Counter).hint(Typing::DeclareCounter)),
        };
        let for_each_player = match store {
            Store::Counter(index) => self.names.counters[index].for_each_player,
            Store::Score => true,
        };
        self.owner_needed(whose, for_each_player, &counter.span)?;
        if let Store::Counter(index) = store {
            self.note_sense(index, &given, subtract.is_some());
        }
        let number = match (sense, subtract) {
            (Sense::Square, None) => {
                let spot = given
                    .spot()
                    .map_err(|error| error.hint(Typing::SetMarker))?;
                Num::Coordinate(Coordinate::Index, spot)
            }
            (Sense::Square, _) => {
                return Err(typed.mismatch(Sort::Counter).hint(Typing::SetMarker));
            }
            (Sense::Direction, None) if matches!(given.value, Value::Nothing) => Num::Const(0),
            (Sense::Direction, None) => given.code()?,
            (Sense::Direction, _) => {
                return Err(Diagnostic::error(Typing::OneDirection).at(&value.span));
            }
            (_, Some(true)) => build::arithmetic(
                Arithmetic::Subtract,
                Num::Const(0),
                given.amount()?,
                &value.span,
            )?,
            (Sense::Card, None) => given.number()?,
            _ => given.amount()?,
        };
        Ok(EffectKind::Store {
            store,
            whose,
            value: number,
            adding: subtract.is_some(),
        })
    }

    /// A counter is shown as a card or a suit only if it is never given anything else, but 0 or -1.
    pub(super) fn note_sense(&mut self, counter: usize, given: &Typed, is_added: bool) {
        if matches!(given.value, Value::Num(Num::Const(-1 | 0))) && given.sense == Sense::Number {
            return;
        }
        let known = &mut self.counter_senses[counter];
        let agrees = !is_added && known.is_none_or(|sense| sense == given.sense);
        *known = Some(if agrees { given.sense } else { Sense::Number });
    }

    /// `enemy home`: that player's marker, or the squares of all of theirs.
    pub(super) fn markers(&self, whose: Whose, store: Store) -> Value {
        let is_one = |seat| self.setup.seats_of(whose, seat).count_ones() == 1;
        let indices = List::For(whose, List::One(Num::Stored(store)).into());
        let squares = Set::Indexed(indices.into());
        if self.setup.seats().all(is_one) {
            Value::Spot(Spot::Only(squares.into()))
        } else {
            Value::Set(squares)
        }
    }
}
