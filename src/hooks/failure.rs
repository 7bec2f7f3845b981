//! Rhai's errors while running, as our own messages.
//!
//! Rhai gives some facts only inside its English. They are read out here and nowhere else, from a
//! pinned version.

use std::any::type_name;

use rhai::{Dynamic, EvalAltResult, Position};

use super::limits::{CALLS, ITEMS, REASON, TEXT_BYTES, VARIABLES};
use super::messages::{HookFailure, HookNote, HookType};
use super::outline::token_at;
use super::sandbox::Sandbox;
use super::views::{Cards, Game, Move, Square};
use super::{CardView, Program};
use crate::diagnostic::Diagnostic;

/// A helper's own complaint, as opposed to what a hook throws.
pub(super) fn raised(failure: HookFailure) -> Box<EvalAltResult> {
    EvalAltResult::ErrorRuntime(Dynamic::from(failure), Position::NONE).into()
}

pub(super) fn type_of(value: &Dynamic) -> HookType {
    type_called(value.type_name())
}

/// From Rhai's or Rust's name of a type.
fn type_called(name: &str) -> HookType {
    match name {
        "i64" => HookType::Number,
        "bool" => HookType::Condition,
        "()" => HookType::Nothing,
        "array" => HookType::List,
        "map" => HookType::Map,
        "char" => HookType::Letter,
        _ if name.starts_with("range") || name.contains("Range") => HookType::Range,
        _ if name.contains("str") && !name.contains("::") || name.contains("String") => {
            HookType::Text
        }
        _ if name == type_name::<CardView>() => HookType::Card,
        _ if name == type_name::<Cards>() => HookType::Cards,
        _ if name == type_name::<Square>() => HookType::Square,
        _ if name == type_name::<Move>() => HookType::Move,
        _ if name == type_name::<Game>() => HookType::Game,
        _ => HookType::Other,
    }
}

pub(super) fn explain(
    mut error: EvalAltResult,
    program: &Program,
    called: usize,
    sandbox: &Sandbox,
) -> Diagnostic {
    let mut hook = called;
    while let EvalAltResult::ErrorInFunctionCall(name, .., inner, _) = error {
        hook = program.index_of(&name).unwrap_or(hook);
        error = *inner;
    }
    let fault = match failure(&error) {
        Ok(failure) => with_hint(failure, sandbox),
        Err(refusal) => refusal,
    };
    // Rhai moves a limit's error to the outermost call, so its position says nothing.
    if error.position().is_none() || fault.past_limit {
        return fault.label(&program.signatures[hook].span, HookNote::WhileRunning);
    }
    let fault = fault.at(&token_at(&program.definitions[hook], error.position()));
    if hook == called {
        fault
    } else {
        fault.label(&program.signatures[called].span, HookNote::WhileRunning)
    }
}

/// What went wrong, or else the refusal of a limit.
fn failure(error: &EvalAltResult) -> Result<HookFailure, Diagnostic> {
    use EvalAltResult as Rhai;
    Ok(match error {
        Rhai::ErrorStackOverflow(_) => return Err(CALLS.refusal()),
        Rhai::ErrorTooManyVariables(_) => return Err(VARIABLES.refusal()),
        Rhai::ErrorDataTooLarge(what, _) if what.contains("string") => {
            return Err(TEXT_BYTES.refusal());
        }
        Rhai::ErrorDataTooLarge(..) => return Err(ITEMS.refusal()),
        Rhai::ErrorRuntime(value, _) => thrown(value)?,
        Rhai::ErrorDotExpr(message, _) => wrong_property(message),
        Rhai::ErrorFunctionNotFound(signature, _) => wrong_arguments(signature),
        Rhai::ErrorArithmetic(message, _) if message.contains("by zero") => {
            HookFailure::DividedByZero
        }
        Rhai::ErrorArithmetic(message, _) if message.contains("negative") => {
            HookFailure::NegativePower
        }
        Rhai::ErrorArithmetic(..) => HookFailure::Overflow,
        Rhai::ErrorPropertyNotFound(key, _) => HookFailure::NoSuchKey {
            key: key.to_string(),
        },
        Rhai::ErrorMismatchDataType(wanted, found, _)
        | Rhai::ErrorMismatchOutputType(wanted, found, _) => HookFailure::Mismatch {
            wanted: type_called(wanted),
            found: type_called(found),
        },
        &Rhai::ErrorArrayBounds(length, index, _) | &Rhai::ErrorStringBounds(length, index, _) => {
            HookFailure::NoSuchItem { index, length }
        }
        Rhai::ErrorIndexingType(types, _) if types.contains('=') => HookFailure::CardsChanged,
        Rhai::ErrorIndexingType(types, _) => {
            let (owner, index) = types.split_once(" [").unwrap_or((types, ""));
            HookFailure::NotIndexable {
                owner: type_called(owner),
                index: type_called(index.trim_end_matches(']')),
            }
        }
        Rhai::ErrorBitFieldBounds(..) => HookFailure::NumberIndexed,
        Rhai::ErrorFor(_) => HookFailure::NotIterable,
        Rhai::ErrorAssignmentToConstant(..) | Rhai::ErrorNonPureMethodCallOnConstant(..) => {
            HookFailure::ConstantChanged
        }
        _ => HookFailure::Unworkable,
    })
}

fn thrown(value: &Dynamic) -> Result<HookFailure, Diagnostic> {
    if let Some(failure) = value.read_lock::<HookFailure>() {
        return Ok(failure.clone());
    }
    Ok(match type_of(value) {
        HookType::Nothing => HookFailure::GaveUp,
        HookType::Text | HookType::Number => match value.to_string() {
            text if text.chars().count() > REASON.most => return Err(REASON.refusal()),
            text => HookFailure::Threw {
                text: text.replace('\n', " "),
            },
        },
        value => HookFailure::ThrewValue { value },
    })
}

/// `signature` is like `+ (i64, ())`.
fn wrong_arguments(signature: &str) -> HookFailure {
    let (name, types) = signature.split_once(" (").unwrap_or((signature, ""));
    let types = types.strip_suffix(')').unwrap_or(types);
    HookFailure::WrongArguments {
        name: name.into(),
        given: types.split(", ").map(type_called).collect(),
    }
}

/// `message` quotes the property and then the type.
fn wrong_property(message: &str) -> HookFailure {
    let mut quoted = message.split('\'').skip(1).step_by(2);
    let name = quoted.next().unwrap_or_default().to_owned();
    let owner = type_called(quoted.next().unwrap_or_default());
    match message
        .replacen(&format!("'{name}'"), "", 1)
        .contains("setter")
    {
        true => HookFailure::PropertyChanged { name, owner },
        false => HookFailure::NoSuchProperty { name, owner },
    }
}

fn with_hint(failure: HookFailure, sandbox: &Sandbox) -> Diagnostic {
    use HookType::Nothing;
    let fault = Diagnostic::error(&failure);
    match failure {
        HookFailure::NoSuchItem { .. } => fault.hint(HookNote::ItemsFromZero),
        HookFailure::WrongArguments { given, .. } if given.first() == Some(&HookType::Cards) => {
            fault.hint(HookNote::TakeAList)
        }
        HookFailure::WrongArguments { given, .. } if given.contains(&Nothing) => {
            fault.hint(HookNote::FaceDown)
        }
        HookFailure::Mismatch { found: Nothing, .. }
        | HookFailure::NeedsNumbers { found: Nothing, .. }
        | HookFailure::NotIndexable { owner: Nothing, .. }
        | HookFailure::NotIndexable { index: Nothing, .. }
        | HookFailure::PropertyChanged { owner: Nothing, .. }
        | HookFailure::NoSuchProperty { owner: Nothing, .. } => fault.hint(HookNote::FaceDown),
        HookFailure::NoSuchProperty { name, owner } => {
            let own = sandbox
                .properties
                .iter()
                .filter(|(_, of)| type_called(of) == owner)
                .map(|&(name, _)| name);
            let names: Vec<String> = own.clone().map(String::from).collect();
            if names.is_empty() {
                fault
            } else {
                fault
                    .hint(HookNote::Properties { names })
                    .suggest(&name, own)
            }
        }
        _ => fault,
    }
}
