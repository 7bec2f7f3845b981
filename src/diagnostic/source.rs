//! A user's text, and places in it.

use std::fmt;
use std::ops::Range;
use std::sync::Arc;

use serde::ser::SerializeMap;
use serde::{Serialize, Serializer};

/// A text that a user wrote, under the name that messages call it by.
#[derive(Debug, Eq)]
pub(crate) struct Source {
    pub name: String,
    pub text: String,
    /// The file was not in Unicode, so its letters are a guess. Neither equality nor a save knows
    /// of it.
    pub read_as_windows_1251: bool,
}

impl PartialEq for Source {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name && self.text == other.text
    }
}

impl Source {
    pub fn new(name: impl Into<String>, text: impl Into<String>) -> Arc<Self> {
        Arc::new(Self {
            name: name.into(),
            text: text.into(),
            read_as_windows_1251: false,
        })
    }
}

/// A stretch of a [`Source`].
#[derive(Clone)]
pub(crate) struct Span {
    pub source: Arc<Source>,
    pub range: Range<usize>,
}

impl Span {
    pub fn new(source: &Arc<Source>, range: Range<usize>) -> Self {
        Self {
            source: Arc::clone(source),
            range,
        }
    }

    pub fn text(&self) -> &str {
        &self.source.text[self.range.clone()]
    }

    /// The text with every run of white space made one space, for quoting inside a sentence.
    pub fn one_line(&self) -> String {
        self.text().split_whitespace().collect::<Vec<_>>().join(" ")
    }

    /// The code on one line, without its comments and cut short if it is long, for quoting inside a
    /// sentence.
    pub fn excerpt(&self) -> String {
        const LONGEST: usize = 100;
        let head = &self.text()[..self.text().floor_char_boundary(20 * LONGEST)];
        let words = head
            .lines()
            .flat_map(|line| without_comment(line).split_whitespace());
        let mut text = words.collect::<Vec<_>>().join(" ");
        let end = text.char_indices().nth(LONGEST).map(|(at, _)| at);
        if let Some(end) = end.or((head.len() < self.range.len()).then_some(text.len())) {
            text.replace_range(end.., " ...");
        }
        text
    }

    /// From the start of this span to the end of a later one.
    pub fn to(&self, later: &Self) -> Self {
        Self::new(&self.source, self.range.start..later.range.end)
    }

    /// `file:line`.
    pub fn place(&self) -> String {
        format!(
            "{}:{}",
            self.source.name,
            self.position(self.range.start).line
        )
    }

    fn position(&self, offset: usize) -> Position {
        let before = &self.source.text[..offset];
        let line_start = before.rfind('\n').map_or(0, |newline| newline + 1);
        Position {
            line: 1 + before.matches('\n').count(),
            column: 1 + before[line_start..].chars().count(),
        }
    }
}

impl PartialEq for Span {
    fn eq(&self, other: &Self) -> bool {
        self.range == other.range && self.source.name == other.source.name
    }
}

impl fmt::Debug for Span {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}@{:?}", self.source.name, self.range)
    }
}

/// Both count from 1, and a column is a character.
#[derive(Serialize)]
struct Position {
    line: usize,
    column: usize,
}

impl Serialize for Span {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut fields = serializer.serialize_map(Some(3))?;
        fields.serialize_entry("file", &self.source.name)?;
        fields.serialize_entry("start", &self.position(self.range.start))?;
        fields.serialize_entry("end", &self.position(self.range.end))?;
        fields.end()
    }
}

/// A line of a script up to its first `#` outside quotes.
pub(crate) fn without_comment(line: &str) -> &str {
    let mut closers = "";
    for (at, c) in line.char_indices() {
        match (closers, c) {
            ("", '#') => return &line[..at],
            ("", '"') => closers = "\"",
            ("", '«') => closers = "»",
            ("", '“' | '„') => closers = "”“",
            _ if closers.contains(c) && !line[..at].ends_with('\\') => closers = "",
            _ => {}
        }
    }
    line
}
