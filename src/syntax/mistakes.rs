//! Turns the parser's "no rule matched here" into plain words.

use std::sync::Arc;

use pest::Parser as _;
use pest::error::{Error, ErrorVariant, InputLocation};

use super::node::too_deep;
use super::{Grammar, Rule};
use crate::diagnostic::{Diagnostic, Source, Span, closest, listed};

/// The diagnostic, and the offset in `source` where reading stopped. Parsing had begun at `offset`.
pub(super) fn explain(error: &Error<Rule>, source: &Arc<Source>, offset: usize) -> (Diagnostic, usize) {
    let (InputLocation::Pos(at) | InputLocation::Span((at, _))) = error.location;
    let at = offset + at;
    let span = token_at(source, at);
    let ErrorVariant::ParsingError { positives, .. } = &error.variant else { return (too_deep(&span), at) };
    let expected = Expected::from(positives);
    let found = span.text();
    let title = match found {
        "" => format!("the text ends where {} should come", expected.words()),
        _ => format!("expected {}, but found `{found}`", expected.words()),
    };
    let mut diagnostic = Diagnostic::error(title).at(&span);
    diagnostic.hint = advice(&span, &expected, offset);
    (diagnostic, at)
}

fn is_word_character(c: char) -> bool {
    c.is_alphanumeric() || c == '_'
}

fn token_at(source: &Arc<Source>, at: usize) -> Span {
    let rest = &source.text[at..];
    if rest.trim().is_empty() {
        let end = source.text.trim_end().len();
        return Span::new(source, end..end);
    }
    let word: usize = rest.chars().take_while(|&c| is_word_character(c)).take(40).map(char::len_utf8).sum();
    Span::new(source, at..if word > 0 { at + word } else { source.text.ceil_char_boundary(at + 1) })
}

const ITEMS: &str = "language game about variant change drop rhai board players let deck pattern counter pile deal move \
                     turn before after end";
const OPERATORS: &str = "or and where except on in holding through from over exactly mod of";

#[derive(Default)]
struct Expected {
    keywords: Vec<String>,
    others: Vec<&'static str>,
    operator: bool,
    item: bool,
}

impl Expected {
    fn from(rules: &[Rule]) -> Self {
        use Rule::*;
        let mut expected = Self::default();
        let wants_value = rules.iter().any(|rule| {
            matches!(
                rule,
                list | expression
                    | lone_operand
                    | before_on
                    | before_over
                    | before_from
                    | before_where
                    | noun
                    | part
                    | going
            )
        });
        for rule in rules {
            let other = match rule {
                infix => {
                    expected.operator = true;
                    continue;
                }
                item_word | k_language => {
                    expected.item = true;
                    continue;
                }
                name | word | dashed_word | new_value | offer | steps => "a name",
                number | size if !wants_value => "a number",
                string | text => "text in quotes",
                colour | seat_list if !wants_value => "a colour",
                open_brace | block | seat_lists | rhai_block => "`{`",
                close_brace => "`}`",
                close_bracket => "`)`",
                open_bracket | bracketed if !wants_value && rules.len() == 1 => "`(`",
                colon => "`:`",
                equals => "`=`",
                times => "`x`",
                _ => {
                    expected.keywords.extend(format!("{rule:?}").strip_prefix("k_").map(str::to_owned));
                    continue;
                }
            };
            expected.others.push(other);
        }
        if wants_value {
            expected.keywords.retain(|keyword| !["hop", "groups", "game", "move"].contains(&keyword.as_str()));
            expected.others.push("a value");
        }
        expected.others.dedup();
        expected
    }

    fn words(&self) -> String {
        let has = |keyword: &str| self.keywords.iter().any(|known| known == keyword);
        // These may follow almost any value, so naming them would only distract.
        let telling = self.keywords.iter().filter(|keyword| !["every", "saying", "would"].contains(&keyword.as_str()));
        let mut words: Vec<String> = if self.item || has("let") {
            vec!["the start of a rule, such as `let`, `move`, `end` or `change`".to_owned()]
        } else if has("remove") {
            vec!["something to do, such as `remove`, `put`, `shuffle` or `score`".to_owned()]
        } else {
            telling.map(|keyword| format!("`{keyword}`")).collect()
        };
        let optional = |other: &&&str| (self.item || self.operator) && **other == "text in quotes";
        words.extend(self.others.iter().filter(|other| !optional(other)).map(|&other| other.to_owned()));
        if words.is_empty() { "nothing more".to_owned() } else { listed(words, "or") }
    }

    fn candidates(&self) -> impl Iterator<Item = &str> {
        let some = |wanted: bool, words: &'static str| words.split(' ').filter(move |_| wanted);
        self.keywords.iter().map(String::as_str).chain(some(self.item, ITEMS)).chain(some(self.operator, OPERATORS))
    }
}

fn advice(span: &Span, expected: &Expected, item_start: usize) -> Option<String> {
    let (found, before) = (span.text(), &span.source.text[item_start.min(span.range.start)..span.range.start]);
    let is = |rule| Grammar::parse(rule, found).is_ok();
    let previous = before.trim_end().rsplit(|c| !is_word_character(c)).next().unwrap_or_default();
    let code = || before.lines().filter_map(|line| line.split('#').next()).flat_map(str::chars);
    let unclosed = |open, close| code().filter(|&c| c == open).count() > code().filter(|&c| c == close).count();
    Some(match found {
        "–" | "—" | "−" | "‑" => {
            "this is a typographic dash: write `..` for a range, as in 0..31, or `-` for minus".into()
        }
        "‘" | "’" | "'" | "”" | "»" => "put text between straight double quotes: \"like this\"".into(),
        "\"" | "“" | "«" | "„" if Grammar::parse(Rule::string, &span.source.text[span.range.start..]).is_err() => {
            "this quote is not closed on its line; write a long text as several quoted lines".into()
        }
        "…" | "." if expected.operator => "write a range with two plain dots, as in 0..31".into(),
        "=" if expected.operator => "to compare two numbers, write `==`".into(),
        "≥" | "≤" | "≠" => "write `>=`, `<=` or `!=`".into(),
        "&" | "|" | "!" => "write `and`, `or` or `not`".into(),
        "%" => "write `mod` for the remainder".into(),
        ";" => "rules need no `;` between them".into(),
        "/" if !expected.operator => "a comment begins with `#`".into(),
        _ if expected.others.contains(&"a name") && is(Rule::square) => {
            format!("`{found}` is how a square is written; choose another name")
        }
        _ if expected.others.contains(&"a name") && is(Rule::reserved) => {
            format!("`{found}` is a word of the language; choose another name")
        }
        _ if (found.is_empty() || is(Rule::item_word)) && expected.others.contains(&"`}`") && unclosed('{', '}') => {
            "a `{` above is not closed".into()
        }
        _ => {
            // A misspelt first word of a phrase reads as a name, so the parser stops one word later.
            let openers =
                || "enemy showing numbered ranks files hidden open slide step chain would pick flip".split(' ');
            let slip = |word: &str| closest(word, openers()).filter(|_| expected.operator && !word.is_empty());
            mixed_alphabets(found)
                .or_else(|| mixed_alphabets(previous))
                .or_else(|| closest(found, expected.candidates()).map(|word| format!("did you mean `{word}`?")))
                .or_else(|| slip(previous).map(|word| format!("did you mean `{word}` in place of `{previous}`?")))?
        }
    })
}

/// A hint if a word has Cyrillic letters that look like Latin ones, or the two alphabets side by side.
pub(crate) fn mixed_alphabets(word: &str) -> Option<String> {
    let cyrillic = word.chars().find(|c| ('\u{400}'..='\u{4ff}').contains(c))?;
    let like_a_square = word.chars().count() <= 3 && word.ends_with(|c: char| c.is_ascii_digit());
    (like_a_square || word.contains(|c: char| c.is_ascii_alphabetic()))
        .then(|| format!("`{word}` has the Cyrillic letter `{cyrillic}` in it; type the word again in one alphabet"))
}
