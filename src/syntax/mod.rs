//! Text to syntax tree. The only user of pest.

mod advice;
mod effects;
mod expressions;
mod items;
mod mistakes;
mod node;
pub(crate) mod tree;

use std::sync::Arc;

use pest::Parser as _;

pub(crate) use self::advice::mixed_alphabets;
use self::grammar::{Grammar, Rule};
use self::node::Node;
use self::tree::{Expr, Script};
use crate::diagnostic::{Diagnostic, Error, Result, Source, Span, first_few, without_comment};
use crate::limits::MESSAGES;

mod grammar {
    #[derive(pest_derive::Parser)]
    #[grammar = "../grammar/game.pest"]
    #[grammar = "../grammar/words.pest"]
    pub struct Grammar;
}

type Built<T> = std::result::Result<T, Diagnostic>;

pub(crate) fn parse_script(source: &Arc<Source>) -> Result<Script> {
    let mut script = Script::default();
    let mut diagnostics: Vec<Diagnostic> = Vec::new();
    let mut at = 0;
    while at < source.text.len() && diagnostics.len() <= MESSAGES {
        match Grammar::parse(Rule::next_item, &source.text[at..]) {
            Ok(mut pairs) => {
                let Some(pair) = pairs.next().filter(|pair| pair.as_rule() != Rule::EOI) else { break };
                let end = at + pair.as_span().end();
                diagnostics.extend(Node::root(pair, source, at).and_then(|node| items::add(&mut script, &node)).err());
                at = end;
            }
            Err(error) => {
                let (diagnostic, place) = mistakes::explain(&error, source, at);
                diagnostics.push(diagnostic);
                at = next_item_start(&source.text, at, place);
            }
        }
        if diagnostics.last().is_some_and(|last| last.past_limit) {
            break;
        }
    }
    if diagnostics.is_empty() { Ok(script) } else { Err(Error { diagnostics: first_few(diagnostics) }) }
}

pub(crate) fn parse_expression(source: &Arc<Source>) -> Result<Expr> {
    let mut pairs =
        Grammar::parse(Rule::lone_expression, &source.text).map_err(|error| mistakes::explain(&error, source, 0).0)?;
    let pair = pairs.next().ok_or_else(|| Error::new("there is nothing to evaluate"))?;
    Ok(expressions::build(&Node::root(pair, source, 0)?)?)
}

/// Where to go on after a mistake at `place`: the first line from there that opens with an item's word.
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

/// Whether `text` opens with a short token. Only its head is read, since a refusal costs pest a whole line.
fn is_a(rule: Rule, text: &str) -> bool {
    Grammar::parse(rule, &text[..text.floor_char_boundary(40)]).is_ok()
}

/// The length of the white space and comments that `text` opens with.
fn skip_blank(text: &str) -> usize {
    let mut rest = text.trim_start();
    while rest.starts_with('#') {
        rest = rest.split_once('\n').map_or("", |(_, next)| next).trim_start();
    }
    text.len() - rest.len()
}

/// Whether a line typed at the prompt is meant as an item of the language rather than a command.
pub(crate) fn starts_definition(line: &str) -> bool {
    let mut words = line.split_whitespace().map(str::to_lowercase);
    match (words.next().as_deref(), words.next().as_deref()) {
        (Some("let" | "change" | "deck"), Some(_)) if line.contains(['=', '{']) => true,
        (Some("change" | "counter" | "pile" | "turn" | "drop" | "rhai"), Some(second)) => {
            // A script may have a move called `drop` or `turn`, which is played as `drop e4`.
            Grammar::parse(Rule::square, second).is_err() && !second.starts_with(|c: char| c.is_ascii_digit())
        }
        (Some("let" | "deck"), _) => true,
        (Some("move" | "end" | "deal" | "pattern" | "before" | "after"), Some(_)) => line.contains('{'),
        _ => false,
    }
}

/// The text without its comments and spacing, to tell whether two rules are written alike.
pub(crate) fn tokens(span: &Span) -> String {
    let code = span.text().lines().map(without_comment);
    let mut tokens = String::new();
    for word in code.flat_map(str::split_whitespace) {
        if tokens.ends_with(char::is_alphanumeric) && word.starts_with(char::is_alphanumeric) {
            tokens.push(' ');
        }
        tokens.push_str(word);
    }
    tokens
}
