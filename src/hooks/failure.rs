//! Rhai's errors while running, in plain words.

use std::any::type_name;

use rhai::{Dynamic, EvalAltResult, Position};

use super::limits::{CALLS, ITEMS, REASON, TEXT_BYTES, VARIABLES};
use super::outline::token_at;
use super::sandbox::Sandbox;
use super::views::{Cards, Game, Move, Square};
use super::{CardView, Program};
use crate::diagnostic::{Diagnostic, counted, listed};

const FACE_DOWN: &str = "a face-down number or a missing card is `()`; test for it with `== ()`";
const NOTHING: &str = "the empty value `()`";

/// A helper's own complaint, as opposed to what a hook throws.
#[derive(Clone)]
struct Plain(String);

pub(super) fn plain_error(title: String) -> Box<EvalAltResult> {
    EvalAltResult::ErrorRuntime(Dynamic::from(Plain(title)), Position::NONE).into()
}

pub(super) fn kind_of(value: &Dynamic) -> &'static str {
    kind(value.type_name())
}

/// Plain words for Rhai's or Rust's name of a type.
fn kind(name: &str) -> &'static str {
    match name {
        "i64" => "a number",
        "bool" => "a condition",
        "()" => NOTHING,
        "array" => "a list",
        "map" => "a map",
        "char" => "a letter",
        _ if name.starts_with("range") || name.contains("Range") => "a range",
        _ if name.contains("str") && !name.contains("::") || name.contains("String") => "a text",
        _ if name == type_name::<CardView>() => "a card",
        _ if name == type_name::<Cards>() => "a group of cards",
        _ if name == type_name::<Square>() => "a square",
        _ if name == type_name::<Move>() => "the move",
        _ if name == type_name::<Game>() => "the game",
        _ => "a value",
    }
}

pub(super) fn explain(mut error: EvalAltResult, program: &Program, called: usize, sandbox: &Sandbox) -> Diagnostic {
    let mut hook = called;
    while let EvalAltResult::ErrorInFunctionCall(name, .., inner, _) = error {
        hook = program.index_of(&name).unwrap_or(hook);
        error = *inner;
    }
    let mut fault = describe(&error, sandbox);
    if fault.hint.is_none() && fault.title.to_string().contains(NOTHING) {
        fault = fault.hint(FACE_DOWN);
    }
    // Rhai moves a limit's error to the outermost call, so its position says nothing.
    if error.position().is_none() || fault.past_limit {
        return fault.label(&program.signatures[hook].span, "while running this hook");
    }
    let fault = fault.at(&token_at(&program.definitions[hook], error.position()));
    if hook == called { fault } else { fault.label(&program.signatures[called].span, "while running this hook") }
}

fn describe(error: &EvalAltResult, sandbox: &Sandbox) -> Diagnostic {
    use EvalAltResult as Rhai;
    Diagnostic::error(match error {
        Rhai::ErrorStackOverflow(_) => return CALLS.refusal(),
        Rhai::ErrorTooManyVariables(_) => return VARIABLES.refusal(),
        Rhai::ErrorDataTooLarge(what, _) if what.contains("string") => return TEXT_BYTES.refusal(),
        Rhai::ErrorDataTooLarge(..) => return ITEMS.refusal(),
        Rhai::ErrorRuntime(value, _) => return thrown(value),
        Rhai::ErrorDotExpr(message, _) => return wrong_property(message, sandbox),
        Rhai::ErrorFunctionNotFound(signature, _) => return wrong_arguments(signature),
        Rhai::ErrorArithmetic(message, _) => arithmetic(&message.to_lowercase()).into(),
        Rhai::ErrorPropertyNotFound(key, _) => format!("this map has no `{key}`"),
        Rhai::ErrorMismatchDataType(wanted, found, _) | Rhai::ErrorMismatchOutputType(wanted, found, _) => {
            format!("expected {}, found {}", kind(wanted), kind(found))
        }
        Rhai::ErrorArrayBounds(length, index, _) | Rhai::ErrorStringBounds(length, index, _) => {
            let title = format!("there is no item {index} among {}", counted(length, "item"));
            return Diagnostic::error(title).hint("items are numbered from 0");
        }
        Rhai::ErrorIndexingType(types, _) if types.contains('=') => "cards cannot be changed by a hook".into(),
        Rhai::ErrorIndexingType(types, _) => {
            let (owner, index) = types.split_once(" [").unwrap_or((types, ""));
            format!("{} cannot be looked into with {}", kind(owner), kind(index.trim_end_matches(']')))
        }
        Rhai::ErrorBitFieldBounds(..) => "a number is not a list".into(),
        Rhai::ErrorFor(_) => "a `for` loop needs a list, cards or a range such as `0..8`".into(),
        Rhai::ErrorAssignmentToConstant(..) | Rhai::ErrorNonPureMethodCallOnConstant(..) => {
            "a `const` cannot be changed".into()
        }
        _ => "this cannot be worked out".into(),
    })
}

fn thrown(value: &Dynamic) -> Diagnostic {
    if let Some(plain) = value.read_lock::<Plain>() {
        return Diagnostic::error(plain.0.as_str());
    }
    let text = if value.is_string() || value.is_int() { value.to_string() } else { kind_of(value).into() };
    match text.chars().count() {
        _ if value.is_unit() => Diagnostic::error("the hook gave up"),
        length if length > REASON.most => REASON.refusal(),
        _ => Diagnostic::error(format!("the hook gave up: {}", text.replace('\n', " "))),
    }
}

fn arithmetic(message: &str) -> &'static str {
    if message.contains("by zero") {
        "a number is divided by zero"
    } else if message.contains("negative") {
        "a number is raised to a negative power"
    } else {
        "a number has grown too large: a hook's numbers can hold 18 digits"
    }
}

/// `signature` is like `+ (i64, ())`.
fn wrong_arguments(signature: &str) -> Diagnostic {
    let (name, types) = signature.split_once(" (").unwrap_or((signature, ""));
    let types = types.strip_suffix(')').unwrap_or(types);
    let fault = Diagnostic::error(format!("`{name}` cannot be used on {}", listed(types.split(", ").map(kind), "and")));
    match types.starts_with(type_name::<Cards>()) {
        true => fault.hint("take one of its lists first, such as `.numbers` or `.digits`"),
        false => fault,
    }
}

/// `message` quotes the property and then the type.
fn wrong_property(message: &str, sandbox: &Sandbox) -> Diagnostic {
    let mut quoted = message.split('\'').skip(1).step_by(2);
    let (name, owner) = (quoted.next().unwrap_or_default(), kind(quoted.next().unwrap_or_default()));
    if message.contains("setter") {
        return Diagnostic::error(format!("a hook cannot change the `{name}` of {owner}"));
    }
    let fault = Diagnostic::error(format!("{owner} has no `{name}`"));
    let own: Vec<_> = sandbox.properties.iter().filter(|(_, of)| kind(of) == owner).map(|&(name, _)| name).collect();
    if own.is_empty() {
        fault
    } else {
        fault.hint(format!("it has {}", listed(own.iter().map(|name| format!("`{name}`")), "and"))).suggest(name, own)
    }
}
