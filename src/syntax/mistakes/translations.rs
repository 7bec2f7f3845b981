//! Slips in `"text" ru "текст"`.

use super::stop::Stop;
use crate::diagnostic::Diagnostic;
use crate::syntax::messages::{SyntaxAdvice, SyntaxFault};
use crate::syntax::{Rule, is_a};

/// The code that a word is most likely meant as.
fn code_for(word: &str) -> Option<&'static str> {
    match word.to_lowercase().as_str() {
        "ru" | "rus" | "russian" | "ру" | "рус" | "русский" | "ru_ru" => Some("ru"),
        "en" | "eng" | "english" | "англ" | "английский" | "en_us" | "en_gb" => {
            Some("en")
        }
        _ => None,
    }
}

fn follows_a_text(stop: &Stop) -> bool {
    ["\"", "»", "”", "“"].contains(&stop.previous.text())
}

/// A word before a text, where it can only be meant as a language.
pub(super) fn fault(stop: &Stop) -> Option<Diagnostic> {
    let word = stop.found.text();
    let code = code_for(word);
    let could_be_a_code = code.is_some() || is_a(Rule::name, word) && stop.near_word().is_none();
    if !could_be_a_code
        || !stop.expected.has(Rule::string) && !follows_a_text(stop)
        || !is_a_text(stop.after())
    {
        return None;
    }
    if follows_a_text(stop) {
        let error =
            Diagnostic::error(SyntaxFault::NotALanguageCode { word: word.into() }).at(&stop.found);
        let hint = code.map_or(SyntaxAdvice::TwoLetterCode, |code| SyntaxAdvice::Write {
            words: code.into(),
        });
        return stop.expected.translation.then(|| error.hint(hint));
    }
    let code = code
        .or(is_a(Rule::language_code, stop.rest()).then_some(word))?
        .to_owned();
    let error =
        Diagnostic::error(SyntaxFault::TranslationFirst { code: code.clone() }).at(&stop.found);
    Some(error.hint(SyntaxAdvice::FirstTextFirst { code }))
}

fn is_a_text(text: &str) -> bool {
    text.starts_with(['"', '«', '“', '„'])
}

/// A language with no text straight after it.
pub(super) fn advice(stop: &Stop) -> Option<SyntaxAdvice> {
    let code = code_for(stop.found.text()).filter(|_| stop.expected.translation)?;
    Some(SyntaxAdvice::TranslationForm { code: code.into() })
}
