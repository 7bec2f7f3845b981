//! A session's blocks, as the console and the notices show them.

use serde::Serialize;

use super::messages::Spoken;
use super::moves::squares_in;
use crate::diagnostic::Value;
use crate::render;
use crate::session::{Block, Table};
use crate::words::Language;

#[derive(Serialize)]
pub(super) struct Said {
    kind: Kind,
    /// As the prompt prints it.
    text: String,
    /// For a notice, which has no columns and quotes no source.
    lines: Vec<String>,
    /// The squares of each move that it speaks of.
    paths: Vec<Vec<String>>,
    /// The move that it advises.
    advice: Option<String>,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
enum Kind {
    /// The board shows it anyway.
    Position,
    Remark,
    Trouble,
}

impl Said {
    pub fn of(block: &Block, table: Option<&Table>, language: Language) -> Self {
        let text = render::block(block, language, false);
        let row = |(name, text): &(Value, Value)| {
            format!("{}: {}", language.say(name), language.say(text))
        };
        let mut moves: Vec<&str> = Vec::new();
        let mut advice = None;
        let (kind, lines) = match block {
            Block::Heading(_)
            | Block::Rows(_)
            | Block::Step { .. }
            | Block::Board(_)
            | Block::Beside(_)
            | Block::Turn(..)
            | Block::Result(_) => (Kind::Position, Vec::new()),
            Block::Trouble(error) => (Kind::Trouble, vec![language.brief(error)]),
            Block::Sections(sections) => {
                let mut lines = Vec::new();
                for (heading, rows) in sections {
                    lines.push(language.say(heading));
                    lines.extend(rows.iter().map(row));
                    moves.extend(rows.iter().flat_map(|(name, _)| texts_in(name)));
                }
                (Kind::Remark, lines)
            }
            Block::Hint { text: mv, .. } => {
                moves.push(mv);
                advice = Some(mv.clone());
                (
                    Kind::Remark,
                    vec![language.say(Spoken::Advice { text: mv.clone() })],
                )
            }
            _ => (Kind::Remark, vec![text.clone()]),
        };
        let path = |text| Some(squares_in(text, table?.game().board()));
        Self {
            kind,
            lines,
            advice,
            paths: moves.into_iter().filter_map(path).collect(),
            text,
        }
    }
}

/// The facts of a message that are the same in every language, such as moves.
fn texts_in(value: &Value) -> Vec<&str> {
    match value {
        Value::Text(text) => vec![text],
        Value::List(values) => values.iter().flat_map(texts_in).collect(),
        Value::Message(message) => {
            let facts = message.fields().iter();
            facts.flat_map(|(_, fact)| texts_in(fact)).collect()
        }
        _ => Vec::new(),
    }
}
