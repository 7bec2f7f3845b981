//! Turns the parser's "no rule matched here" into plain words.

use std::sync::Arc;

use pest::error::{Error, ErrorVariant, InputLocation};

use super::advice::Mistake;
use super::node::too_deep;
use super::{Rule, is_a};
use crate::diagnostic::{Diagnostic, Source, Span, listed, without_comment};

/// The diagnostic, and the offset in `source` where reading stopped. Parsing had begun at `offset`.
pub(super) fn explain(error: &Error<Rule>, source: &Arc<Source>, offset: usize) -> (Diagnostic, usize) {
    let (InputLocation::Pos(at) | InputLocation::Span((at, _))) = error.location;
    let at = offset + at;
    let found = token_at(source, at);
    let ErrorVariant::ParsingError { positives, .. } = &error.variant else { return (too_deep(&found), at) };
    let mistake = Mistake { expected: Expected::from(positives), previous: token_before(source, offset, at), found };
    let Mistake { expected, previous, found } = &mistake;
    let starts_line = source.text[..at].trim_end_matches([' ', '\t']).ends_with('\n');
    let has_stopped = found.text().is_empty() || starts_line && is_a(Rule::item_word, found.text());
    let diagnostic = if let Some((open, close)) = unclosed(source, offset, at, expected).filter(|_| has_stopped) {
        let error = Diagnostic::error(format!("this `{}` is never closed", open.text())).at(&open);
        match found.text() {
            "" => error.hint(format!("add `{close}` where it should end")),
            _ => error.label(found, format!("a `{close}` is missing before this")),
        }
    } else if let Some(word) = mistake.misspelt_previous() {
        Diagnostic::error(format!("`{}` is not a word of the language", previous.text())).at(previous).hint(word)
    } else if has_stopped && !previous.text().is_empty() {
        Diagnostic::error(format!("expected {} after `{}`", expected.words(), previous.text())).at(previous)
    } else {
        let is_stray = expected.operator && !found.text().starts_with(|c| is_word_character(c) || "{}()".contains(c));
        let title = match found.text() {
            "" => format!("expected {}, but there is nothing here", expected.words()),
            sign if is_stray => format!("`{sign}` has no meaning here"),
            word => format!("expected {}, but found `{word}`", expected.words()),
        };
        Diagnostic { hint: mistake.advice().map(Into::into), ..Diagnostic::error(title).at(found) }
    };
    (diagnostic, at)
}

/// The last bracket or brace that is still open at `end`, and its partner, if that is what is wanted.
fn unclosed(source: &Arc<Source>, start: usize, end: usize, expected: &Expected) -> Option<(Span, char)> {
    let (mut open, mut at) = (Vec::new(), start);
    for line in source.text[start..end].split_inclusive('\n') {
        let mut quoted = false;
        for (index, c) in without_comment(line).char_indices() {
            match c {
                '"' | '«' | '»' | '„' | '“' | '”' => quoted = !quoted,
                '{' | '(' if !quoted => open.push(at + index),
                '}' | ')' if !quoted => _ = open.pop(),
                _ => {}
            }
        }
        at += line.len();
    }
    let open = open.pop().map(|at| Span::new(source, at..at + 1))?;
    let (close, shown) = if open.text() == "{" { ('}', "`}`") } else { (')', "`)`") };
    expected.has(shown).then_some((open, close))
}

pub(super) fn is_word_character(c: char) -> bool {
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

/// The last word or sign before `end`, comments aside. It is empty if there is none from `start` on.
fn token_before(source: &Arc<Source>, start: usize, mut end: usize) -> Span {
    for line in source.text[start..end].split_inclusive('\n').rev() {
        end -= line.len();
        let code = without_comment(line).trim_end();
        if let Some(last) = code.chars().next_back() {
            let word: usize =
                code.chars().rev().take_while(|&c| is_word_character(c)).take(40).map(char::len_utf8).sum();
            return Span::new(source, end + code.len() - word.max(last.len_utf8())..end + code.len());
        }
    }
    Span::new(source, start..start)
}

const ITEMS: &str = "language game about variant change drop rhai board players let deck pattern counter pile deal move \
                     turn before after end";
const OPERATORS: &str = "or and where except on in holding through from over exactly mod of";

/// What the parser would have accepted.
#[derive(Default)]
pub(super) struct Expected {
    keywords: Vec<String>,
    others: Vec<&'static str>,
    /// A value has just ended, and could go on.
    pub operator: bool,
    /// A new rule could start.
    pub item: bool,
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
                item_word | k_language | k_let => {
                    expected.item = true;
                    continue;
                }
                name | word | dashed_word | new_value | offer | steps => "a name",
                number | size if !wants_value => "a number",
                string | text | phrase => "text in quotes",
                language_code => continue,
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
            expected.keywords.retain(|keyword| !["hop", "groups", "game", "move", "if"].contains(&keyword.as_str()));
            expected.others.push("a value");
        }
        expected.others.dedup();
        expected
    }

    /// Whether a keyword, or something described as in a message, would have been accepted.
    pub fn has(&self, wanted: &str) -> bool {
        self.keywords.iter().any(|keyword| keyword == wanted) || self.others.contains(&wanted)
    }

    fn words(&self) -> String {
        if self.item {
            return "a rule that starts with a word such as `let`, `move`, `end` or `change`".to_owned();
        }
        if self.has("remove") {
            return "something to do, such as `remove`, `put`, `shuffle` or `score`".to_owned();
        }
        // These may follow almost any value or name, so naming them would only distract.
        let telling = self.keywords.iter().filter(|keyword| !["every", "saying", "would"].contains(&keyword.as_str()));
        let mut words: Vec<String> = telling.map(|keyword| format!("`{keyword}`")).collect();
        let is_optional = |other: &&&str| match **other {
            "text in quotes" => self.operator || self.has("`{`"),
            other => other == "`{`" && self.has("`=`"),
        };
        words.extend(self.others.iter().filter(|other| !is_optional(other)).map(|&other| other.to_owned()));
        if words.is_empty() { "nothing more".to_owned() } else { listed(words, "or") }
    }

    /// The words that would have been accepted.
    pub fn candidates(&self) -> impl Iterator<Item = &str> {
        let some = |wanted: bool, words: &'static str| words.split(' ').filter(move |_| wanted);
        self.keywords.iter().map(String::as_str).chain(some(self.item, ITEMS)).chain(some(self.operator, OPERATORS))
    }
}
