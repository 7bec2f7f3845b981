//! What a hook can do with numbers, lists and texts. None of Rhai's own packages is used, as they
//! pay no fuel.

use std::collections::BTreeSet;
use std::ops::{Range, RangeInclusive};

use rhai::{Array, Dynamic, EvalAltResult, ImmutableString, Map};

use super::failure::{raised, type_of};
use super::limits::TEXT_BYTES;
use super::messages::{HookFailure, HookType};
use super::meter::{self, Fallible, Stop};
use super::sandbox::Sandbox;
use super::views::{CardView, Cards, Square};

pub(super) fn offer(sandbox: &mut Sandbox) {
    sandbox.function("+", |number: i64| number);
    sandbox.function("abs", |number: i64| {
        number.checked_abs().ok_or_else(overflow)
    });
    sandbox.function("min", |a: i64, b: i64| a.min(b));
    sandbox.function("max", |a: i64, b: i64| a.max(b));
    sandbox.function("contains", |range: Range<i64>, number: i64| {
        range.contains(&number)
    });
    sandbox.function("contains", |range: RangeInclusive<i64>, number: i64| {
        range.contains(&number)
    });
    sandbox.function("contains", |map: Map, key: ImmutableString| {
        map.contains_key(key.as_str())
    });
    sandbox.function("to_string", |value: Dynamic| joined(&[value], ""));
    sandbox.function("+", |text: ImmutableString, value: Dynamic| {
        joined(&[text.into(), value], "")
    });
    sandbox.function("+", |value: Dynamic, text: ImmutableString| {
        joined(&[value, text.into()], "")
    });
    sandbox
        .engine
        .register_iterator::<Range<i64>>()
        .register_iterator::<RangeInclusive<i64>>();
    offer_lists(sandbox);
}

// Lists are taken by value: after a call on `&mut`, Rhai tries to write the list back to the
// property it came from.
fn offer_lists(sandbox: &mut Sandbox) {
    sandbox.engine.register_iterator::<Array>();
    sandbox.property("len", |list: &Array| (list.len() as i64).into());
    sandbox.function("len", |list: Array| list.len() as i64);
    sandbox.function("sum", |list: Array| fold(&list, "sum", 0, i64::checked_add));
    sandbox.function("product", |list: Array| {
        fold(&list, "product", 1, i64::checked_mul)
    });
    sandbox.function("min", |list: Array| {
        numbers(&list, "min")?
            .into_iter()
            .min()
            .ok_or_else(|| empty("min"))
    });
    sandbox.function("max", |list: Array| {
        numbers(&list, "max")?
            .into_iter()
            .max()
            .ok_or_else(|| empty("max"))
    });
    sandbox.function("count", |list: Array, wanted: Dynamic| {
        count(&list, &wanted)
    });
    sandbox.function("contains", |list: Array, wanted: Dynamic| {
        count(&list, &wanted).map(|count| count > 0)
    });
    sandbox.function("==", |a: Array, b: Array| same_lists(&a, &b));
    sandbox.function("!=", |a: Array, b: Array| !same_lists(&a, &b));
    sandbox.function("+", |a: Array, b: Array| {
        paid(a.into_iter().chain(b).collect())
    });
    sandbox.function("push", |list: &mut Array, item: Dynamic| list.push(item));
    sandbox.function("reversed", |list: Array| {
        paid(list.into_iter().rev().collect())
    });
    sandbox.function("sorted", sorted);
    sandbox.function("distinct", distinct);
    sandbox.function("join", |list: Array, separator: ImmutableString| {
        joined(&list, &separator)
    });
}

fn overflow() -> Box<EvalAltResult> {
    raised(HookFailure::Overflow)
}

fn empty(helper: &str) -> Box<EvalAltResult> {
    raised(HookFailure::EmptyList {
        helper: helper.into(),
    })
}

fn paid(list: Array) -> Fallible<Array> {
    meter::pay_for_list(&list).map(|()| list)
}

fn number(item: &Dynamic, helper: &str) -> Fallible<i64> {
    item.as_int().map_err(|_| {
        raised(HookFailure::NeedsNumbers {
            helper: helper.into(),
            found: type_of(item),
        })
    })
}

fn numbers(list: &[Dynamic], helper: &str) -> Fallible<Vec<i64>> {
    list.iter().map(|item| number(item, helper)).collect()
}

fn fold(
    list: &[Dynamic],
    helper: &str,
    start: i64,
    step: fn(i64, i64) -> Option<i64>,
) -> Fallible<i64> {
    list.iter().try_fold(start, |total, item| {
        step(total, number(item, helper)?).ok_or_else(overflow)
    })
}

fn sorted(list: Array) -> Fallible<Array> {
    meter::spend(list.len() as u64)?;
    let mut numbers = numbers(&list, "sorted")?;
    numbers.sort_unstable();
    Ok(numbers.into_iter().map(Dynamic::from_int).collect())
}

fn distinct(list: Array) -> Fallible<Array> {
    meter::spend(2 * list.len() as u64)?;
    let mut numbers = BTreeSet::new();
    let mut kept = Array::new();
    for item in list {
        let is_new = match item.as_int() {
            Ok(number) => numbers.insert(number),
            Err(_) => count(&kept, &item)? == 0,
        };
        if is_new {
            kept.push(item);
        }
    }
    Ok(kept)
}

fn count(list: &[Dynamic], wanted: &Dynamic) -> Fallible<i64> {
    meter::pay_for_list(list)?;
    Ok(list.iter().filter(|item| same(item, wanted)).count() as i64)
}

fn same_lists(a: &[Dynamic], b: &[Dynamic]) -> bool {
    a.len() == b.len() && a.iter().zip(b).all(|(a, b)| same(a, b))
}

fn same(a: &Dynamic, b: &Dynamic) -> bool {
    fn both<T: Clone + PartialEq + 'static>(a: &Dynamic, b: &Dynamic) -> bool {
        a.read_lock::<T>()
            .zip(b.read_lock::<T>())
            .is_some_and(|(a, b)| *a == *b)
    }
    if a.is_int() || b.is_int() {
        return a.as_int() == b.as_int();
    }
    if let (Ok(a), Ok(b)) = (a.as_array_ref(), b.as_array_ref()) {
        return same_lists(&a, &b);
    }
    if let (Ok(a), Ok(b)) = (a.as_map_ref(), b.as_map_ref()) {
        return a.keys().eq(b.keys()) && a.values().zip(b.values()).all(|(a, b)| same(a, b));
    }
    both::<ImmutableString>(a, b)
        || both::<()>(a, b)
        || both::<bool>(a, b)
        || both::<char>(a, b)
        || both::<CardView>(a, b)
        || both::<Square>(a, b)
        || both::<Cards>(a, b)
}

fn joined(items: &[Dynamic], separator: &str) -> Fallible<String> {
    meter::pay_for_list(items)?;
    let mut text = String::new();
    write_all(&mut text, items, separator)?;
    meter::spend(text.len() as u64 / 2)?;
    Ok(text)
}

fn write_all(text: &mut String, items: &[Dynamic], separator: &str) -> Fallible<()> {
    for (index, item) in items.iter().enumerate() {
        text.push_str(if index == 0 { "" } else { separator });
        meter::spend(1)?;
        write(text, item)?;
        if text.len() > TEXT_BYTES.most {
            return meter::halt(Stop::Past(TEXT_BYTES));
        }
    }
    Ok(())
}

/// A value as a reason shows it.
fn write(text: &mut String, value: &Dynamic) -> Fallible<()> {
    if let Ok(list) = value.as_array_ref() {
        text.push('[');
        write_all(text, &list, ", ")?;
        text.push(']');
    } else if let Some(cards) = value.read_lock::<Cards>() {
        write_all(
            text,
            &cards
                .clone()
                .into_iter()
                .map(Dynamic::from)
                .collect::<Array>(),
            ", ",
        )?;
    } else if let Some(card) = value.read_lock::<CardView>() {
        write(text, &card.number.map_or(Dynamic::UNIT, Dynamic::from_int))?;
    } else if value.is_unit() {
        text.push('?');
    } else if value.is_int() || value.is_string() || value.is_bool() || value.is_char() {
        text.push_str(&value.to_string());
    } else {
        text.push_str(placeholder(value));
    }
    Ok(())
}

/// What `to_string` gives for a value with no written form. A hook can compare it, so it is the
/// same in any language.
fn placeholder(value: &Dynamic) -> &'static str {
    match type_of(value) {
        HookType::Map => "a map",
        HookType::Range => "a range",
        HookType::Square => "a square",
        HookType::Move => "the move",
        HookType::Game => "the game",
        _ => "a value",
    }
}
