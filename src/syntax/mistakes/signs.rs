//! What was meant by a sign that the language does not have, or has for something else.

use pest::Parser as _;

use super::stop::Stop;
use crate::syntax::messages::SyntaxAdvice as Advice;
use crate::syntax::{Grammar, Rule, is_a};

pub(super) fn advice(stop: &Stop) -> Option<Advice> {
    if stop.expected.has(Rule::times) {
        return Some(Advice::BoardSize);
    }
    assignment(stop)
        .or_else(|| arithmetic(stop))
        .or_else(|| punctuation(stop))
}

/// `fuel = 3`, `score += 1` and `set fuel = 3`, as other languages have them.
fn assignment(stop: &Stop) -> Option<Advice> {
    let expected = &stop.expected;
    let assigns = |text: &str| {
        ["=", ":=", "+=", "-=", "++", "--"]
            .iter()
            .any(|sign| text.starts_with(sign))
            && !text.starts_with("==")
    };
    let wants_new_value = expected.has(Rule::k_to) && !expected.has(Rule::k_capturing);
    let is_after_score = expected.value() && is_a(Rule::k_score, stop.previous.text());
    if (wants_new_value || is_after_score) && assigns(stop.rest())
        || expected.effect() && is_a(Rule::name, stop.found.text()) && assigns(stop.after())
    {
        return Some(Advice::SetOrAdd);
    }
    let is_for_equals = [":", "is", "be", "to", "as"].contains(&stop.found.text());
    (expected.has(Rule::equals) && is_for_equals).then_some(Advice::DefinitionForm)
}

/// Sums as they are written at school.
fn arithmetic(stop: &Stop) -> Option<Advice> {
    let Stop {
        expected,
        found,
        previous,
    } = stop;
    let is_between_values =
        expected.operator && !stop.starts_line() && is_a(Rule::starts_operand, stop.after());
    let ends_a_factor = previous.text() == ")" || is_a(Rule::number, previous.text());
    let after_digits = found
        .text()
        .trim_start_matches(|c: char| c.is_ascii_digit());
    Some(match found.text() {
        ":" | "\\" if is_between_values => Advice::Divide,
        "÷" | "∶" => Advice::Divide,
        "·" | "⋅" | "∙" | "•" | "∗" => Advice::Multiply,
        "x" | "х" | "X" | "Х" if is_between_values => Advice::Multiply,
        "(" if expected.operator && ends_a_factor => Advice::Multiply,
        "(" if expected.operator && !stop.starts_line() && is_a(Rule::name, previous.text()) => {
            Advice::CallOrMultiply
        }
        "^" => Advice::Power,
        "*" if previous.text() == "*" => Advice::Power,
        word if word.contains(['²', '³', '⁴', '⁵', '⁶', '⁷', '⁸', '⁹']) => {
            Advice::Power
        }
        "√" => Advice::Root,
        "⋮" | "∣" => Advice::Divisibility,
        "|" if expected.value() => Advice::Absolute,
        "|" if is_between_values => Advice::OrOrDivides,
        "%" => Advice::Remainder,
        "∈" => Advice::Write { words: "in".into() },
        word if expected.value() && word != after_digits && is_a(Rule::name, after_digits) => {
            Advice::Multiply
        }
        _ => return None,
    })
}

fn punctuation(stop: &Stop) -> Option<Advice> {
    let expected = &stop.expected;
    let previous = stop.previous.text();
    let rest = stop.rest();
    let goes_on_with_a_digit = rest.chars().nth(1).is_some_and(|c| c.is_ascii_digit());
    Some(match stop.found.text() {
        "-" if expected.has(Rule::equals) || expected.has(Rule::open_brace) => Advice::JoinName,
        "–" | "—" | "−" | "‑" => Advice::TypographicDash,
        "‘" | "’" | "'" | "”" | "»" | "`" => Advice::StraightQuotes,
        "\"" | "“" | "«" | "„" if Grammar::parse(Rule::string, rest).is_err() => {
            Advice::OpenQuote
        }
        "." if expected.operator && goes_on_with_a_digit => Advice::WholeNumbers,
        "…" | "." if expected.operator && !rest.starts_with(".\n") => Advice::PlainDots,
        "=" if rest.starts_with("=>") || rest.starts_with("=<") => Advice::EqualsLast,
        "=" if expected.operator => Advice::DoubleEquals,
        "=" if previous == "=" => Advice::SingleEquals,
        "≥" | "≤" | "≠" | "⩾" | "⩽" => Advice::PlainComparison,
        ">" if previous == "<" => Advice::Unequal,
        "&" | "|" | "!" | "∧" | "∨" | "¬" => Advice::LogicWords,
        ":" if expected.operator && expected.has(Rule::open_brace) => Advice::IfBraces,
        ":" => Advice::NoColon,
        ";" if expected.has(Rule::close_bracket) || is_a(Rule::number, stop.after()) => {
            Advice::Commas
        }
        ";" | "." => Advice::NoEndSign,
        "[" | "]" => Advice::RoundBrackets,
        "{" if expected.value() && is_a(Rule::number, stop.after()) => Advice::RoundBrackets,
        "/" if !expected.operator => Advice::Comment,
        "}" if expected.item => Advice::ClosesNothing,
        _ => return None,
    })
}
