//! Guesses, from the slips that people often make, what was meant where parsing stopped.

use super::mistakes::{Expected, is_word_character};
use super::{Grammar, Rule, is_a};
use crate::diagnostic::{Span, closest};
use pest::Parser as _;

/// Words that open a phrase. Misspelt, each reads as a name, so the parser stops one word later.
const OPENERS: &str = "enemy showing numbered ranks files hidden open slide step chain would pick flip put hop cannot";
const EFFECTS: &str = "remove collect convert disown renumber flip swap send put fill shuffle scatter draw refill give \
                       roll score set add subtract again finish";

pub(super) struct Mistake {
    pub expected: Expected,
    /// The word or sign at which parsing stopped, and the one before it.
    pub found: Span,
    pub previous: Span,
}

fn is_effect(word: &str) -> bool {
    EFFECTS.split(' ').any(|effect| effect.eq_ignore_ascii_case(word))
}

fn is_cyrillic(c: char) -> bool {
    ('\u{400}'..='\u{4ff}').contains(&c)
}

impl Mistake {
    /// A hint, if it is the word before that is at fault.
    pub fn misspelt_previous(&self) -> Option<String> {
        let (found, previous) = (self.found.text(), self.previous.text());
        let between =
            &self.found.source.text[self.previous.range.end.min(self.found.range.start)..self.found.range.start];
        let goes_on = found.starts_with(is_word_character) && !between.contains('\n') && self.expected.operator;
        if goes_on && ["their", "his", "her", "its", "your"].contains(&previous) {
            return Some("write `my`, which means whichever player the rule is about".to_owned());
        }
        let is_sound = OPENERS.split(' ').chain(["picked", "hopped", "file", "rank"]).any(|word| word == previous);
        if !goes_on || is_sound || self.near_word().is_some() {
            return None;
        }
        mixed_alphabets(previous).or_else(|| closest(previous, OPENERS.split(' ')).map(did_you_mean))
    }

    fn near_word(&self) -> Option<&str> {
        closest(self.found.text(), self.expected.candidates())
    }

    pub fn advice(&self) -> Option<String> {
        let hint = self.about_a_sign().or_else(|| self.about_a_word());
        hint.map(str::to_owned).or_else(|| self.about_spelling())
    }

    fn rest(&self) -> &str {
        &self.found.source.text[self.found.range.start..]
    }

    fn about_a_sign(&self) -> Option<&'static str> {
        let (expected, previous, rest) = (&self.expected, self.previous.text(), self.rest());
        let goes_on_with_a_digit = rest.chars().nth(1).is_some_and(|c| c.is_ascii_digit());
        Some(match self.found.text() {
            _ if expected.has("`x`") => "write the size as in `board 8 x 8`",
            "-" if expected.has("`=`") || expected.has("`{`") => {
                "join the words of a name with `_`, as in `long_reach`"
            }
            "–" | "—" | "−" | "‑" => {
                "this is a typographic dash: write `..` for a range, as in 0..31, or `-` for minus"
            }
            "‘" | "’" | "'" | "”" | "»" | "`" => "put text between straight double quotes: \"like this\"",
            "\"" | "“" | "«" | "„" if Grammar::parse(Rule::string, rest).is_err() => {
                "this quote is not closed on its line; write a long text as several quoted lines"
            }
            "." if expected.operator && goes_on_with_a_digit => "numbers are whole; a range has two dots, as in 0..31",
            "…" | "." if expected.operator && !rest.starts_with(".\n") => {
                "write a range with two plain dots, as in 0..31"
            }
            "=" if rest.starts_with("=>") || rest.starts_with("=<") => "write `>=` or `<=`, with the `=` last",
            "=" if expected.operator => "to compare two numbers, write `==`",
            "=" if previous == "=" => "one `=` gives a name its meaning; `==` compares two numbers",
            "≥" | "≤" | "≠" => "write `>=`, `<=` or `!=`",
            ">" if previous == "<" => "write `!=` for \"is not\"",
            "&" | "|" | "!" => "write `and`, `or` or `not`",
            "%" => "write `mod` for the remainder",
            ";" | "." => "a rule needs no sign at its end",
            "[" | "]" => "a list goes in round brackets, as in `(0, 1)`",
            "/" if !expected.operator => "a comment begins with `#`",
            "}" if expected.item => "this `}` closes nothing; is there one too many, or a `{` missing above?",
            _ => return None,
        })
    }

    fn about_a_word(&self) -> Option<&'static str> {
        let (expected, found) = (&self.expected, self.found.text());
        let after = self.rest()[found.len()..].trim_start_matches([' ', '\t']);
        let is_near = self.near_word().is_some();
        Some(match found.to_lowercase().as_str() {
            "is" | "are" | "equals" if expected.operator => {
                "write a condition such as `card == 7`, `number mod 2 == 0` or `no my cards`"
            }
            "discard" | "delete" if expected.has("remove") => "write `remove`",
            "when" if expected.has("if") => "a move's condition begins with `if`",
            "then" if expected.has("do") => "what a move does begins with `do`",
            "then" if expected.has("`{`") => "here `if` takes braces: `if ... { ... } else { ... }`",
            word if is_effect(word) && expected.has("do") => "what a move does begins with `do`, as in `do score 1`",
            _ if expected.has("go") && is_effect(self.previous.text()) => {
                "a move first says what the player chooses, then `do` and what happens: `pick enemy cards  do remove picked`"
            }
            _ if is_near || mixed_alphabets(found).is_some() => return None,
            _ if expected.has("go") => "a move reads like `my cards go king to empty`",
            _ if expected.has("capturing") => "say where the card lands: `to empty` or `capturing enemy cards`",
            _ if expected.has("`:`") => "write it as in `some d in digits(card): d > 5`",
            _ if expected.item && after.starts_with('=') => {
                "write `let` before a new name, or `change` before an old one"
            }
            _ if expected.has("`=`") && after.starts_with('=') => "a name is one word; join its parts with `_`",
            _ if found.starts_with(is_cyrillic) && !expected.has("text in quotes") => {
                "the words of the language are English; names, titles and comments may be in any alphabet"
            }
            _ if expected.has("remove") && is_a(Rule::cell, &found.to_uppercase()) => {
                "a card's owner is a capital letter, as in R12"
            }
            _ if expected.has("text in quotes") && !expected.has("`{`") && !expected.item && !expected.operator => {
                "put text between straight double quotes: \"like this\""
            }
            _ => return None,
        })
    }

    fn about_spelling(&self) -> Option<String> {
        let (found, wants_name) = (self.found.text(), self.expected.has("a name"));
        match found.chars().next()? {
            _ if wants_name && is_a(Rule::square, found) => {
                Some(format!("`{found}` is how a square is written; choose another name"))
            }
            _ if wants_name && is_a(Rule::reserved, found) => {
                Some(format!("`{found}` is a word of the language; choose another name"))
            }
            c if !c.is_ascii_graphic() && !is_word_character(c) => {
                Some(format!("this is the character U+{:04X}; take it out, or type the line again", u32::from(c)))
            }
            _ => mixed_alphabets(found).or_else(|| self.near_word().map(did_you_mean)),
        }
    }
}

fn did_you_mean(word: &str) -> String {
    format!("did you mean `{word}`?")
}

/// A hint if a word has Cyrillic letters that look like Latin ones, or the two alphabets side by side.
pub(crate) fn mixed_alphabets(word: &str) -> Option<String> {
    let cyrillic = word.chars().find(|&c| is_cyrillic(c))?;
    let like_a_square = word.chars().count() <= 3 && word.ends_with(|c: char| c.is_ascii_digit());
    let latin = word.chars().filter(char::is_ascii_alphabetic).count();
    let (alphabet, stray) = match word.chars().find(char::is_ascii_alphabetic) {
        Some(letter) if 2 * latin < word.chars().count() && !like_a_square => ("Latin", letter),
        _ => ("Cyrillic", cyrillic),
    };
    (like_a_square || latin > 0)
        .then(|| format!("`{word}` has the {alphabet} letter `{stray}` in it; type the word again in one alphabet"))
}
