//! Text to syntax tree. The only user of pest.

mod alike;
mod effects;
mod equipment;
mod expressions;
mod items;
mod messages;
mod mistakes;
mod node;
mod operators;
mod play;
mod prompt;
mod spelling;
mod steps;
#[cfg(test)]
mod tests;
pub(crate) mod tree;
pub(crate) mod vocabulary;

use std::sync::Arc;

use pest::Parser as _;

pub(crate) use self::alike::{adds_a_translation, tokens};
use self::grammar::{Grammar, Rule};
use self::messages::SyntaxFault;
pub(crate) use self::mistakes::{advice_on_name, mixed_alphabets};
use self::node::Node;
pub(crate) use self::prompt::starts_definition;
pub(crate) use self::prompt::{Subject, Verb, lacks_verb, subject};
use self::spelling::Spelling;
pub(crate) use self::spelling::normal;
use self::tree::{Expr, Item, Script};
use crate::diagnostic::{Diagnostic, Error, Result, Source, first_few};
use crate::limits::MESSAGES;
use crate::stack::with_room;

#[allow(clippy::all, unused, reason = "pest writes it")]
mod grammar {
    include!(concat!(env!("OUT_DIR"), "/grammar.rs"));
}

type Built<T> = std::result::Result<T, Diagnostic>;

pub(crate) fn parse_script(source: &Arc<Source>) -> Result<Script> {
    let (script, diagnostics) = parse_script_partly(source);
    if diagnostics.is_empty() {
        Ok(script)
    } else {
        Err(Error { diagnostics })
    }
}

/// Every item that did parse, and the mistakes in the others.
pub(crate) fn parse_script_partly(source: &Arc<Source>) -> (Script, Vec<Diagnostic>) {
    let (mut script, diagnostics) = with_room(|| parse_items(source, Spelling::Normal));
    keep_twins_apart(std::slice::from_mut(&mut script));
    (script, diagnostics)
}

/// If the scripts of one game make up two names that differ only in Unicode form, takes all names
/// as written.
pub(crate) fn keep_twins_apart(scripts: &mut [Script]) {
    if !spelling::has_twins(scripts) {
        return;
    }
    for script in scripts {
        let mut as_written = with_room(|| parse_items(&script.source, Spelling::AsWritten)).0;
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
    let parsed = parse_items_by(Rule::next_item, source, spelling);
    if parsed.0.speaks_of_teams() {
        parse_items_by(Rule::next_later_item, source, spelling)
    } else {
        parsed
    }
}

fn parse_items_by(
    rule: Rule,
    source: &Arc<Source>,
    spelling: Spelling,
) -> (Script, Vec<Diagnostic>) {
    let mut script = Script::empty(source);
    let mut diagnostics: Vec<Diagnostic> = Vec::new();
    let mut at = 0;
    while at < source.text.len() && diagnostics.len() <= MESSAGES {
        match Grammar::parse(rule, &source.text[at..]) {
            Ok(mut pairs) => {
                let Some(pair) = pairs.next().filter(|pair| pair.as_rule() != Rule::EOI) else {
                    break;
                };
                let end = at + pair.as_span().end();
                let node = Node::root(pair, source, at, spelling);
                diagnostics.extend(node.and_then(|node| items::add(&mut script, &node)).err());
                at = end;
            }
            Err(error) => {
                let (diagnostic, next_item) = mistakes::explain(&error, source, at);
                diagnostics.push(diagnostic);
                at = next_item;
            }
        }
        if diagnostics.last().is_some_and(|last| last.past_limit) {
            break;
        }
    }
    (script, first_few(diagnostics))
}

pub(crate) fn parse_expression(source: &Arc<Source>) -> Result<Expr> {
    with_room(|| {
        let mut pairs = Grammar::parse(Rule::lone_expression, &source.text)
            .map_err(|error| mistakes::explain(&error, source, 0).0)?;
        let pair = pairs
            .next()
            .ok_or_else(|| Error::new(SyntaxFault::NothingToEvaluate))?;
        Ok(expressions::build(&Node::root(
            pair,
            source,
            0,
            Spelling::Normal,
        )?)?)
    })
}

/// Whether `text` opens with a short token. Only its head is read, since a refusal costs pest a
/// whole line.
fn is_a(rule: Rule, text: &str) -> bool {
    Grammar::parse(rule, &text[..text.floor_char_boundary(40)]).is_ok()
}

/// The length of the white space and comments that `text` opens with.
fn skip_blank(text: &str) -> usize {
    let mut rest = text.trim_start();
    while rest.starts_with('#') {
        rest = rest
            .split_once('\n')
            .map_or("", |(_, next)| next)
            .trim_start();
    }
    text.len() - rest.len()
}
