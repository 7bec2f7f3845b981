//! Turns the parser's "no rule matched here" into plain words.

mod brackets;
mod expected;
mod foreign;
mod signs;
mod stop;
mod translations;
mod words;

use std::sync::Arc;

use pest::error::{Error, ErrorVariant, InputLocation};

use self::brackets::Brackets;
pub(crate) use self::foreign::{advice_on_name, mixed_alphabets};
use self::stop::{Stop, is_word_character, token_at};
use super::messages::{SyntaxAdvice, SyntaxFault};
use super::node::too_deep;
use super::vocabulary::Opener;
use super::{Rule, is_a, skip_blank};
use crate::diagnostic::{Diagnostic, Source, Span};

/// The diagnostic, and the offset in `source` at which to go on. Parsing had begun at `offset`.
pub(super) fn explain(
    error: &Error<Rule>,
    source: &Arc<Source>,
    offset: usize,
) -> (Diagnostic, usize) {
    let (InputLocation::Pos(at) | InputLocation::Span((at, _))) = error.location;
    let at = offset + at;
    let ErrorVariant::ParsingError { positives, .. } = &error.variant else {
        return (too_deep(&token_at(source, at)), source.text.len());
    };
    let brackets = Brackets::open_at(source, offset, at);
    let diagnostic = describe(&Stop::new(positives, source, offset, at), &brackets);
    (
        diagnostic,
        next_item_start(&source.text, offset, brackets.all_closed_at.unwrap_or(at)),
    )
}

/// The first line from `place` on that opens with an item's word.
fn next_item_start(text: &str, item_start: usize, place: usize) -> usize {
    let first_word = item_start + skip_blank(&text[item_start..]);
    let mut start = text[..place].rfind('\n').map_or(0, |newline| newline + 1);
    for line in text[start..].split_inclusive('\n') {
        if start > first_word && start >= place && is_a(Rule::item_word, line) {
            break;
        }
        start += line.len();
    }
    start
}

fn describe(stop: &Stop, brackets: &Brackets) -> Diagnostic {
    let Stop {
        expected,
        previous,
        found,
    } = stop;
    if let Some(diagnostic) = about_brackets(stop, brackets).or_else(|| translations::fault(stop)) {
        return diagnostic;
    }
    if let Some(hint) = words::misspelt_previous(stop) {
        return Diagnostic::error(SyntaxFault::NotAWord {
            word: previous.text().into(),
        })
        .at(previous)
        .hint(hint);
    }
    let wanted = expected.wanted();
    if stop.is_past_the_item() && !previous.text().is_empty() {
        return Diagnostic::error(SyntaxFault::ExpectedAfter {
            wanted,
            previous: previous.text().into(),
        })
        .at(previous);
    }
    let is_stray = expected.operator
        && !found
            .text()
            .starts_with(|c| is_word_character(c) || "{}()".contains(c));
    let title = match found.text() {
        "" => SyntaxFault::ExpectedInNothing { wanted },
        sign if is_stray => SyntaxFault::StraySign { sign: sign.into() },
        // In mid-line it is the value that was meant to go on, so to ask for a new rule would
        // mislead.
        word if expected.item && !stop.starts_line() && words::for_an_operator(stop).is_some() => {
            SyntaxFault::StrayWord { word: word.into() }
        }
        word => SyntaxFault::Expected {
            wanted,
            found: word.into(),
        },
    };
    let advice = translations::advice(stop)
        .or_else(|| signs::advice(stop))
        .or_else(|| words::advice(stop));
    let hint = advice
        .map(Into::into)
        .or_else(|| words::about_spelling(stop));
    Diagnostic {
        hint,
        ..Diagnostic::error(title).at(found)
    }
}

/// Where a new rule begins between brackets, either it is out of place or a bracket is missing.
fn about_brackets(stop: &Stop, brackets: &Brackets) -> Option<Diagnostic> {
    let Stop {
        expected, found, ..
    } = stop;
    let innermost = brackets.innermost.as_ref()?;
    let (open, close, closer) = if innermost.text() == "{" {
        ('{', '}', Rule::close_brace)
    } else {
        ('(', ')', Rule::close_bracket)
    };
    let is_set_inside = brackets.innermost_is_closed && indentation(found) > indentation(innermost);
    if brackets.all_closed_at.is_some() || is_set_inside {
        let opener = Opener::spelt(&found.text().to_lowercase())
            .filter(|_| expected.has(closer) || expected.effect())?;
        let error = Diagnostic::error(SyntaxFault::RuleInsideRule {
            word: found.text().into(),
        })
        .at(found);
        return Some(
            error
                .label(innermost, SyntaxFault::InsideThis { open })
                .hint(instead_of(opener, stop)),
        );
    }
    if !stop.is_past_the_item() || !expected.has(closer) {
        return None;
    }
    let error = Diagnostic::error(SyntaxFault::NeverClosed { open }).at(innermost);
    Some(match found.text() {
        "" => error.hint(SyntaxAdvice::AddCloser { close }),
        _ => error.label(found, SyntaxFault::CloserMissingBefore { close }),
    })
}

fn indentation(span: &Span) -> usize {
    let line = span.source.text[..span.range.start]
        .rsplit('\n')
        .next()
        .unwrap_or_default();
    line.chars().take_while(|c| c.is_whitespace()).count()
}

/// Among effects, an opener is mostly meant as an English verb.
fn instead_of(opener: Opener, stop: &Stop) -> SyntaxAdvice {
    match opener {
        _ if !stop.expected.effect() => SyntaxAdvice::MoveItOut,
        Opener::Deal => SyntaxAdvice::DealOnce,
        Opener::Move => SyntaxAdvice::SendACard,
        Opener::End => SyntaxAdvice::FinishOrEnd,
        Opener::Change => SyntaxAdvice::SetOrAdd,
        Opener::Drop => SyntaxAdvice::Write {
            words: "remove".into(),
        },
        Opener::Turn => SyntaxAdvice::Write {
            words: "flip ... face up".into(),
        },
        _ => SyntaxAdvice::MoveItOut,
    }
}
