//! Text to syntax tree. The only user of pest.

mod advice;
mod effects;
mod expressions;
mod items;
mod mistakes;
mod node;
mod operators;
mod prompt;
mod spelling;
pub(crate) mod tree;
pub(crate) mod vocabulary;

use std::sync::Arc;

use pest::Parser as _;

pub(crate) use self::advice::mixed_alphabets;
use self::grammar::{Grammar, Rule};
use self::node::Node;
pub(crate) use self::prompt::starts_definition;
#[allow(unused_imports)]
pub(crate) use self::prompt::{Subject, Verb, subject};
use self::spelling::Spelling;
#[allow(unused_imports)]
pub(crate) use self::spelling::normal;
use self::tree::{Expr, Item, Script};
use crate::diagnostic::{Diagnostic, Error, Result, Source, Span, first_few, without_comment};
use crate::limits::MESSAGES;

mod grammar {
    include!(concat!(env!("OUT_DIR"), "/grammar.rs"));
}

type Built<T> = std::result::Result<T, Diagnostic>;

pub(crate) fn parse_script(source: &Arc<Source>) -> Result<Script> {
    let (script, diagnostics) = parse_script_partly(source);
    if diagnostics.is_empty() { Ok(script) } else { Err(Error { diagnostics }) }
}

/// Every item that did parse, and the mistakes in the others.
pub(crate) fn parse_script_partly(source: &Arc<Source>) -> (Script, Vec<Diagnostic>) {
    let (mut script, diagnostics) = parse_items(source, Spelling::Normal);
    keep_twins_apart(std::slice::from_mut(&mut script));
    (script, diagnostics)
}

/// If the scripts of one game make up two names that differ only in Unicode form, takes all names as written.
pub(crate) fn keep_twins_apart(scripts: &mut [Script]) {
    if !spelling::has_twins(scripts) {
        return;
    }
    for script in scripts {
        let mut as_written = parse_items(&script.source, Spelling::AsWritten).0;
        // A hook file may have been read by now.
        for (item, earlier) in as_written.all_items_mut().zip(script.all_items()) {
            if let Item::InlineHooks(block) = earlier {
                *item = Item::InlineHooks(block.clone());
            }
        }
        *script = as_written;
    }
}

fn parse_items(source: &Arc<Source>, spelling: Spelling) -> (Script, Vec<Diagnostic>) {
    let mut script = Script::empty(source);
    let mut diagnostics: Vec<Diagnostic> = Vec::new();
    let mut at = 0;
    while at < source.text.len() && diagnostics.len() <= MESSAGES {
        match Grammar::parse(Rule::next_item, &source.text[at..]) {
            Ok(mut pairs) => {
                let Some(pair) = pairs.next().filter(|pair| pair.as_rule() != Rule::EOI) else { break };
                let end = at + pair.as_span().end();
                let node = Node::root(pair, source, at, spelling);
                diagnostics.extend(node.and_then(|node| items::add(&mut script, &node)).err());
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
    (script, first_few(diagnostics))
}

pub(crate) fn parse_expression(source: &Arc<Source>) -> Result<Expr> {
    let mut pairs =
        Grammar::parse(Rule::lone_expression, &source.text).map_err(|error| mistakes::explain(&error, source, 0).0)?;
    let pair = pairs.next().ok_or_else(|| Error::new("there is nothing to evaluate"))?;
    Ok(expressions::build(&Node::root(pair, source, 0, Spelling::Normal)?)?)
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
