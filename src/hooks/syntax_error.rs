//! Rhai's parse errors, as our own messages.

use rhai::{LexError, ParseError, ParseErrorType, Position};

use super::limits::{ITEMS, NESTING, TEXT_BYTES};
use super::messages::{HookFailure, HookNote, HookSlip};
use super::outline::{name_of, part, token_at, tokens};
use super::sandbox::DISABLED;
use crate::diagnostic::{Diagnostic, Span};

const KEYWORDS: [&str; 12] = [
    "fn", "let", "const", "if", "else", "for", "in", "while", "loop", "return", "switch", "break",
];

pub(super) fn explain(error: &ParseError, piece: &Span) -> Diagnostic {
    let place = token_at(piece, error.1);
    if let Some(slip) = slip_near(piece, &place) {
        return slip;
    }
    if name_of(piece).is_none() {
        return outside_a_hook(piece, Position::START);
    }
    let found = opening(&place);
    let refusal = |slip: HookSlip| Diagnostic::error(slip);
    let fault = match &*error.0 {
        ParseErrorType::ExprTooDeep => NESTING.refusal(),
        ParseErrorType::BadInput(LexError::StringTooLong(_)) => TEXT_BYTES.refusal(),
        ParseErrorType::LiteralTooLarge(..) => ITEMS.refusal(),
        _ if DISABLED.contains(&found) || ["import", "export"].contains(&found) => {
            refusal(HookSlip::Forbidden { word: found.into() }).hint(HookNote::OnlyAnswers)
        }
        ParseErrorType::MissingToken(token, _) => return missing(token, piece, &place),
        ParseErrorType::UnexpectedEOF => refusal(HookSlip::StopsShort).hint(HookNote::BraceMissing),
        ParseErrorType::BadInput(LexError::UnterminatedString) => refusal(HookSlip::OpenText),
        ParseErrorType::BadInput(LexError::MalformedEscapeSequence(_)) => {
            refusal(HookSlip::BadEscape).hint(HookNote::Backslash)
        }
        ParseErrorType::BadInput(LexError::MalformedNumber(_)) => {
            refusal(HookSlip::BadNumber { text: found.into() })
        }
        _ if found.starts_with('\'') => {
            refusal(HookSlip::SingleQuotes).hint(HookNote::DoubleQuotes)
        }
        _ if found.starts_with('|') => refusal(HookSlip::NamelessFunction).hint(HookNote::UseALoop),
        _ if found == "=" => refusal(HookSlip::OutOfPlace {
            token: found.into(),
        })
        .hint(HookNote::DoubleEquals),
        ParseErrorType::Reserved(word) if word.starts_with(char::is_alphabetic) => {
            refusal(HookSlip::Reserved {
                word: word.to_string(),
            })
            .hint(HookNote::AnotherName)
        }
        ParseErrorType::FnMissingName
        | ParseErrorType::FnMissingParams(_)
        | ParseErrorType::FnMissingBody(_) => bad_head(),
        ParseErrorType::FnDuplicatedParam(_, name)
        | ParseErrorType::DuplicatedProperty(name)
        | ParseErrorType::DuplicatedVariable(name) => refusal(HookSlip::GivenTwice {
            name: name.to_string(),
        }),
        ParseErrorType::AssignmentToConstant(_) | ParseErrorType::AssignmentToInvalidLHS(_) => {
            refusal(HookSlip::NotAssignable).hint(HookNote::OnlyLet)
        }
        ParseErrorType::VariableExpected | ParseErrorType::PropertyExpected => {
            refusal(HookSlip::ExpectedName {
                found: found.into(),
            })
        }
        ParseErrorType::MismatchedType(wanted, _) if wanted.contains("bool") => {
            refusal(HookSlip::ExpectedCondition).hint(HookNote::Compare)
        }
        ParseErrorType::MismatchedType(..) => Diagnostic::error(HookFailure::NotIterable),
        ParseErrorType::MalformedIndexExpr(_) => {
            refusal(HookSlip::NotIndexable).hint(HookNote::ListFromZero)
        }
        ParseErrorType::LoopBreak => refusal(HookSlip::OutsideLoop { word: found.into() }),
        ParseErrorType::WrongSwitchDefaultCase | ParseErrorType::WrongSwitchCaseCondition => {
            refusal(HookSlip::DefaultCaseLast)
        }
        ParseErrorType::WrongSwitchIntegerCase => refusal(HookSlip::NumbersBeforeRanges),
        _ => refusal(HookSlip::OutOfPlace {
            token: found.into(),
        }),
    };
    fault.at(&place)
}

/// A token as a title quotes it: of a text, only the opening quote.
fn opening(token: &Span) -> &str {
    let text = token.text();
    if text.starts_with(['"', '\'', '`', '#', '}']) {
        &text[..1]
    } else {
        text
    }
}

/// Rhai points at what follows the gap, which is often on the next line.
fn missing(token: &str, piece: &Span, next: &Span) -> Diagnostic {
    if token == "}" && next.range.end == piece.range.end {
        return Diagnostic::error(HookSlip::MissingBrace).label(next, HookNote::StillOpen);
    }
    let all = tokens(piece.text()).map(|token| part(piece, token));
    let before = all
        .take_while(|token| token.range.start < next.range.start)
        .last();
    let fault = Diagnostic::error(match token {
        "," => HookSlip::MissingComma {
            before: opening(next).into(),
        },
        _ => HookSlip::Missing {
            token: token.into(),
            before: opening(next).into(),
        },
    });
    match before {
        Some(before) => fault.label(&before, HookNote::BelongsAfter),
        None => fault.at(next),
    }
}

pub(super) fn bad_head() -> Diagnostic {
    Diagnostic::error(HookSlip::BadHead).hint(HookNote::HeadForm)
}

pub(super) fn outside_a_hook(piece: &Span, position: Position) -> Diagnostic {
    Diagnostic::error(HookSlip::OutsideAHook)
        .at(&token_at(piece, position))
        .hint(HookNote::OnlyHooks)
}

/// Rhai would take it as a comment to the end, and so lose the hooks after it in silence.
pub(super) fn open_comment(piece: &Span) -> Option<Diagnostic> {
    let last = tokens(piece.text())
        .last()
        .filter(|last| piece.text()[last.clone()].starts_with("/*"))?;
    Some(Diagnostic::error(HookSlip::OpenComment).at(&part(piece, last.start..last.start + 2)))
}

/// A well-known slip on the line of the error, which explains it better than the parser can.
fn slip_near(piece: &Span, place: &Span) -> Option<Diagnostic> {
    let text = piece.text();
    let end = place.range.end - piece.range.start;
    let line_start = text[..place.range.start - piece.range.start]
        .rfind('\n')
        .map_or(0, |at| at + 1);
    let mut near = tokens(text)
        .take_while(|token| token.start <= end)
        .filter(|token| token.start >= line_start);
    near.find_map(|token| {
        let word = &text[token.clone()];
        let after = &text[token.end..];
        let is_at_fault = token.end + 1 >= place.range.start - piece.range.start;
        let fault = symbol_slip(word, after).or_else(|| word_slip(word).filter(|_| is_at_fault))?;
        Some(fault.at(&part(piece, token)))
    })
}

fn symbol_slip(symbol: &str, after: &str) -> Option<Diagnostic> {
    let typographic = |slip: HookSlip, plain: &str| {
        Diagnostic::error(slip).hint(HookNote::WordProcessor {
            plain: plain.into(),
        })
    };
    let sign = |plain| {
        typographic(
            HookSlip::TypographicSign {
                symbol: symbol.into(),
            },
            plain,
        )
    };
    Some(match symbol {
        "“" | "”" | "„" | "«" | "»" | "‘" | "’" | "‚" => typographic(
            HookSlip::TypographicQuote {
                symbol: symbol.into(),
            },
            "\"",
        ),
        "–" | "—" | "−" | "‐" | "‑" => typographic(
            HookSlip::TypographicDash {
                symbol: symbol.into(),
            },
            "-",
        ),
        "×" | "·" => sign("*"),
        "÷" => sign("/"),
        "≤" => sign("<="),
        "≥" => sign(">="),
        "≠" => sign("!="),
        "…" => sign(".."),
        "#" if !after.trim_start().starts_with('{') => {
            Diagnostic::error(HookSlip::HashComment).hint(HookNote::Write { text: "//".into() })
        }
        _ if symbol.parse::<u64>().is_ok()
            && after
                .strip_prefix('.')?
                .starts_with(|c: char| c.is_ascii_digit()) =>
        {
            Diagnostic::error(HookSlip::Fraction).hint(HookNote::MultiplyFirst)
        }
        _ => return None,
    })
}

fn word_slip(word: &str) -> Option<Diagnostic> {
    let lower = word.to_lowercase();
    if lower != word && KEYWORDS.contains(&lower.as_str()) {
        return Some(
            Diagnostic::error(HookSlip::OutOfPlace { token: word.into() })
                .hint(HookNote::SmallLetters { word: lower }),
        );
    }
    let symbol = match word {
        "and" => "&&",
        "or" => "||",
        "not" => "!",
        "mod" => "%",
        _ => {
            return mixed_alphabets(word)
                .map(|cause| Diagnostic::error(cause).hint(HookNote::TypeAgain));
        }
    };
    Some(
        Diagnostic::error(HookSlip::UnknownWord { word: word.into() }).hint(HookNote::Write {
            text: symbol.into(),
        }),
    )
}

pub(super) fn mixed_alphabets(word: &str) -> Option<HookSlip> {
    let is_word =
        word.starts_with(char::is_alphabetic) && word.contains(|c: char| c.is_ascii_alphabetic());
    let letter = word
        .chars()
        .find(|c| ('\u{400}'..='\u{4ff}').contains(c))
        .filter(|_| is_word)?;
    Some(HookSlip::MixedAlphabets {
        word: word.into(),
        letter,
    })
}
