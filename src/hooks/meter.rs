//! The fuel of the call that this thread is running.
//!
//! Rhai counts a step the same whether it adds two numbers or copies a huge list, and some of its
//! assignments skip its size limits. So a value is measured whenever a variable is read or a helper
//! makes one, and is paid for by its size.

use std::cell::Cell;

use rhai::{Dynamic, EvalAltResult, Map, Position};

use super::Look;
use super::limits::{DATA_DEPTH, FUEL, ITEMS, Limit};

pub(super) type Fallible<T> = Result<T, Box<EvalAltResult>>;

/// A unit of weight is about 16 bytes, the size of a number in a list.
const WEIGHT_PER_FUEL: usize = 4;
/// The weight of anything with an allocation of its own.
const BOX_WEIGHT: usize = 8;
/// Even a small map takes a whole node of a B-tree.
const MAP_WEIGHT: usize = 40;
/// Searching a text is slow for its size, so it weighs more than its memory.
const TEXT_BYTES_PER_WEIGHT: usize = 2;
/// Stack that must be left at every step: enough for whatever Rhai does between two.
const STACK_MARGIN: usize = 128 << 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Stop {
    Past(Limit),
    LowOnStack,
}

#[derive(Clone, Copy)]
pub(super) struct Reading {
    pub fuel: u64,
    /// Kept here as well as raised, because Rhai swallows errors in places, such as inside `${}`.
    pub stop: Option<Stop>,
    pub look: Look,
}

thread_local! {
    static FUEL_USED: Cell<u64> = const { Cell::new(0) };
    static STEP_COST: Cell<u64> = const { Cell::new(1) };
    static STOP: Cell<Option<Stop>> = const { Cell::new(None) };
    static LOOK: Cell<Look> = const { Cell::new(Look::Places) };
}

pub(super) fn start(step_cost: u64) {
    FUEL_USED.set(0);
    STEP_COST.set(step_cost);
    STOP.set(None);
    LOOK.set(Look::Places);
}

pub(super) fn read() -> Reading {
    Reading {
        fuel: FUEL_USED.get(),
        stop: STOP.get(),
        look: LOOK.get(),
    }
}

pub(super) fn note(look: Look) {
    LOOK.set(LOOK.get().max(look));
}

#[cold]
pub(super) fn halt<T>(stop: Stop) -> Fallible<T> {
    STOP.set(STOP.get().or(Some(stop)));
    Err(EvalAltResult::ErrorTerminated(Dynamic::UNIT, Position::NONE).into())
}

pub(super) fn step() -> Fallible<()> {
    // WebAssembly knows how much stack is left only on a stack of our own.
    if stacker::remaining_stack().is_none_or(|left| left < STACK_MARGIN) {
        return halt(Stop::LowOnStack);
    }
    spend(STEP_COST.get())
}

pub(super) fn spend(fuel: u64) -> Fallible<()> {
    let used = FUEL_USED.get() + fuel;
    FUEL_USED.set(used);
    if used > FUEL.most as u64 || STOP.get().is_some() {
        halt(Stop::Past(FUEL))
    } else {
        Ok(())
    }
}

/// Pays for a copy of `value`, and refuses one that is too large.
pub(super) fn pay_for(value: &Dynamic) -> Fallible<()> {
    if value.is_int() || value.is_variant() {
        return Ok(());
    }
    let mut size = Size::default();
    size.add(value, 0)?;
    size.pay()
}

pub(super) fn pay_for_list(items: &[Dynamic]) -> Fallible<()> {
    let mut size = Size::default();
    size.add_items(items.iter(), 0)?;
    size.pay()
}

#[derive(Default)]
struct Size {
    items: usize,
    weight: usize,
}

impl Size {
    fn add(&mut self, value: &Dynamic, depth: usize) -> Fallible<()> {
        if let Ok(list) = value.as_array_ref() {
            self.weight += BOX_WEIGHT;
            self.add_items(list.iter(), depth)?;
        } else if let Some(map) = value.read_lock::<Map>() {
            self.weight += MAP_WEIGHT + map.keys().map(|key| BOX_WEIGHT + key.len()).sum::<usize>();
            self.add_items(map.values(), depth)?;
        } else if let Ok(text) = value.as_immutable_string_ref() {
            self.weight += BOX_WEIGHT + text.len() / TEXT_BYTES_PER_WEIGHT;
        } else if !value.is_bool() && !value.is_unit() {
            self.weight += BOX_WEIGHT;
        }
        Ok(())
    }

    fn add_items<'a>(
        &mut self,
        items: impl ExactSizeIterator<Item = &'a Dynamic>,
        depth: usize,
    ) -> Fallible<()> {
        self.items += items.len();
        self.weight += items.len();
        if self.items > ITEMS.most {
            return halt(Stop::Past(ITEMS));
        }
        if depth == DATA_DEPTH.most {
            return halt(Stop::Past(DATA_DEPTH));
        }
        items
            .filter(|item| !item.is_int())
            .try_for_each(|item| self.add(item, depth + 1))
    }

    fn pay(&self) -> Fallible<()> {
        spend((self.weight / WEIGHT_PER_FUEL) as u64)
    }
}
