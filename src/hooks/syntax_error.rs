//! Rhai's parse errors, in plain words.

use rhai::{LexError, ParseError, ParseErrorType, Position};

use super::limits::{ITEMS, NESTING, TEXT_BYTES};
use super::load::name_of;
use super::outline::{part, token_at, tokens};
use super::sandbox::DISABLED;
use crate::diagnostic::{Diagnostic, Span};

const KEYWORDS: [&str; 12] =
    ["fn", "let", "const", "if", "else", "for", "in", "while", "loop", "return", "switch", "break"];

pub(super) fn explain(error: &ParseError, piece: &Span) -> Diagnostic {
    let place = token_at(piece, error.1);
    if let Some(slip) = slip_near(piece, &place) {
        return slip;
    }
    if name_of(piece).is_none() {
        return outside_a_hook(piece, Position::START);
    }
    let found = opening(&place);
    let refusal = |title: &str| Diagnostic::error(title);
    let fault = match &*error.0 {
        ParseErrorType::ExprTooDeep => NESTING.refusal(),
        ParseErrorType::BadInput(LexError::StringTooLong(_)) => TEXT_BYTES.refusal(),
        ParseErrorType::LiteralTooLarge(..) => ITEMS.refusal(),
        _ if DISABLED.contains(&found) || ["import", "export"].contains(&found) => {
            refusal(&format!("a hook cannot use `{found}`"))
                .hint("a hook only works out an answer from its arguments; to show something, give a `reason`")
        }
        ParseErrorType::MissingToken(token, _) => return missing(token, piece, &place),
        ParseErrorType::UnexpectedEOF => refusal("the hook stops short here").hint("is a `}` missing?"),
        ParseErrorType::BadInput(LexError::UnterminatedString) => refusal("this text has no closing quote"),
        ParseErrorType::BadInput(LexError::MalformedEscapeSequence(_)) => {
            refusal("a `\\` in this text means nothing").hint("write `\\\\` for a backslash")
        }
        ParseErrorType::BadInput(LexError::MalformedNumber(_)) => {
            refusal(&format!("`{found}` is not a whole number that a hook can hold"))
        }
        _ if found.starts_with('\'') => refusal("a text goes in double quotes").hint("write it \"like this\""),
        _ if found.starts_with('|') => {
            refusal("a hook cannot hold a nameless function").hint("use a loop: `for card in cards { ... }`")
        }
        _ if found == "=" => refusal("`=` cannot stand here").hint("two values are compared with `==`"),
        ParseErrorType::Reserved(word) if word.starts_with(char::is_alphabetic) => {
            refusal(&format!("`{word}` is a reserved word in hooks")).hint("choose another name")
        }
        ParseErrorType::FnMissingName | ParseErrorType::FnMissingParams(_) | ParseErrorType::FnMissingBody(_) => {
            bad_head()
        }
        ParseErrorType::FnDuplicatedParam(_, name)
        | ParseErrorType::DuplicatedProperty(name)
        | ParseErrorType::DuplicatedVariable(name) => refusal(&format!("`{name}` is given twice")),
        ParseErrorType::AssignmentToConstant(_) | ParseErrorType::AssignmentToInvalidLHS(_) => {
            refusal("this cannot be given a new value").hint("only a variable declared with `let` can")
        }
        ParseErrorType::VariableExpected | ParseErrorType::PropertyExpected => {
            refusal(&format!("expected a name, found `{found}`"))
        }
        ParseErrorType::MismatchedType(wanted, _) if wanted.contains("bool") => {
            refusal("expected a condition here").hint("compare it with something, as in `x > 0`")
        }
        ParseErrorType::MismatchedType(..) => refusal("a `for` loop needs a list, cards or a range such as `0..8`"),
        ParseErrorType::MalformedIndexExpr(_) => refusal("only a list, cards or a map can be looked into with `[ ]`")
            .hint("the items of a list are numbered from 0"),
        ParseErrorType::LoopBreak => refusal(&format!("`{found}` belongs inside a loop")),
        ParseErrorType::WrongSwitchDefaultCase | ParseErrorType::WrongSwitchCaseCondition => {
            refusal("the case `_` must come last, with no condition")
        }
        ParseErrorType::WrongSwitchIntegerCase => refusal("single numbers must come before ranges in a `switch`"),
        _ => refusal(&format!("`{found}` cannot stand here")),
    };
    fault.at(&place)
}

/// A token as a title quotes it: of a text, only the opening quote.
fn opening(token: &Span) -> &str {
    let text = token.text();
    if text.starts_with(['"', '\'', '`', '#', '}']) { &text[..1] } else { text }
}

/// Rhai points at what follows the gap, which is often on the next line.
fn missing(token: &str, piece: &Span, next: &Span) -> Diagnostic {
    if token == "}" && next.range.end == piece.range.end {
        return Diagnostic::error("a `}` is missing").label(next, "the hook is still open after this");
    }
    let all = tokens(piece.text()).map(|token| part(piece, token));
    let before = all.take_while(|token| token.range.start < next.range.start).last();
    let wanted = match token {
        "," => "`,` or a closing bracket".into(),
        _ => format!("`{token}`"),
    };
    let fault = Diagnostic::error(format!("expected {wanted} before `{}`", opening(next)));
    match before {
        Some(before) => fault.label(&before, "it belongs after this"),
        None => fault.at(next),
    }
}

pub(super) fn bad_head() -> Diagnostic {
    Diagnostic::error("this is not how a hook begins").hint("write `fn name(parameters) { ... }`")
}

pub(super) fn outside_a_hook(piece: &Span, position: Position) -> Diagnostic {
    Diagnostic::error("this stands outside any hook")
        .at(&token_at(piece, position))
        .hint("only hooks may stand here, each written `fn name(parameters) { ... }`")
}

/// Rhai would take it as a comment to the end, and so lose the hooks after it in silence.
pub(super) fn open_comment(piece: &Span) -> Option<Diagnostic> {
    let last = tokens(piece.text()).last().filter(|last| piece.text()[last.clone()].starts_with("/*"))?;
    Some(Diagnostic::error("this comment has no closing `*/`").at(&part(piece, last.start..last.start + 2)))
}

/// A well-known slip on the line of the error, which explains it better than the parser can.
fn slip_near(piece: &Span, place: &Span) -> Option<Diagnostic> {
    let text = piece.text();
    let end = place.range.end - piece.range.start;
    let line_start = text[..place.range.start - piece.range.start].rfind('\n').map_or(0, |at| at + 1);
    let mut near = tokens(text).take_while(|token| token.start <= end).filter(|token| token.start >= line_start);
    near.find_map(|token| {
        let (word, after) = (&text[token.clone()], &text[token.end..]);
        let is_at_fault = token.end + 1 >= place.range.start - piece.range.start;
        let fault = symbol_slip(word, after).or_else(|| word_slip(word).filter(|_| is_at_fault))?;
        Some(fault.at(&part(piece, token)))
    })
}

fn symbol_slip(symbol: &str, after: &str) -> Option<Diagnostic> {
    let typographic = |what: &str, plain: &str| {
        Diagnostic::error(format!("`{symbol}` is a typographic {what}"))
            .hint(format!("write `{plain}`; word processors make this change by themselves"))
    };
    Some(match symbol {
        "“" | "”" | "„" | "«" | "»" | "‘" | "’" | "‚" => typographic("quote", "\""),
        "–" | "—" | "−" | "‐" | "‑" => typographic("dash", "-"),
        "×" | "·" => typographic("sign", "*"),
        "÷" => typographic("sign", "/"),
        "≤" => typographic("sign", "<="),
        "≥" => typographic("sign", ">="),
        "≠" => typographic("sign", "!="),
        "…" => typographic("sign", ".."),
        "#" if !after.trim_start().starts_with('{') => {
            Diagnostic::error("`#` does not start a comment in a hook").hint("write `//`")
        }
        _ if symbol.parse::<u64>().is_ok() && after.strip_prefix('.')?.starts_with(|c: char| c.is_ascii_digit()) => {
            Diagnostic::error("a hook has only whole numbers").hint("multiply first and then divide: `x * 3 / 2`")
        }
        _ => return None,
    })
}

fn word_slip(word: &str) -> Option<Diagnostic> {
    let lower = word.to_lowercase();
    if lower != word && KEYWORDS.contains(&lower.as_str()) {
        return Some(
            Diagnostic::error(format!("`{word}` cannot stand here")).hint(format!("write `{lower}`, in small letters")),
        );
    }
    let symbol = match word {
        "and" => "&&",
        "or" => "||",
        "not" => "!",
        "mod" => "%",
        _ => return mixed_alphabets(word).map(|cause| Diagnostic::error(cause).hint("type the word again")),
    };
    Some(Diagnostic::error(format!("a hook does not know the word `{word}`")).hint(format!("write `{symbol}`")))
}

pub(super) fn mixed_alphabets(word: &str) -> Option<String> {
    let is_word = word.starts_with(char::is_alphabetic) && word.contains(|c: char| c.is_ascii_alphabetic());
    let letter = word.chars().find(|c| ('\u{400}'..='\u{4ff}').contains(c)).filter(|_| is_word)?;
    Some(format!("`{word}` mixes Latin letters with the Cyrillic `{letter}`"))
}
