//! Rule files kept in memory, as a saved game holds them.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::text::tidy;
use super::{Files, MEGABYTE, RULE_FILE_MEGABYTES, built_in, too_large};
use crate::diagnostic::{Diagnostic, Source};

/// Recorded answers of [`Files::open`]. It never touches the disk.
///
/// Built-ins are recorded like any file, so that a save outlives changes to them.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub(crate) struct Bundle {
    files: Vec<Recorded>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(from = "Stored", into = "Stored")]
struct Recorded {
    source: Arc<Source>,
    requests: Vec<Request>,
}

/// A file in JSON. Its text is a list of lines so that people can read it.
#[derive(Serialize, Deserialize)]
struct Stored {
    name: String,
    opened: Vec<Request>,
    lines: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Request {
    #[serde(rename = "as")]
    reference: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    from: Option<String>,
}

impl Request {
    fn new(reference: &str, from: Option<&Source>) -> Self {
        Self { reference: reference.into(), from: from.map(|from| from.name.clone()) }
    }
}

impl From<Stored> for Recorded {
    fn from(Stored { name, opened, lines }: Stored) -> Self {
        Self { source: Source::new(name, tidy(&lines.join("\n"))), requests: opened }
    }
}

impl From<Recorded> for Stored {
    fn from(Recorded { source, requests }: Recorded) -> Self {
        Self { name: source.name.clone(), opened: requests, lines: source.text.split('\n').map(String::from).collect() }
    }
}

impl Bundle {
    /// One script, opened by `name`. It may extend built-ins.
    pub fn of(name: &str, text: &str) -> Self {
        let mut bundle = Self::default();
        let own_name = if built_in::is_source_name(name) { format!("./{name}") } else { name.into() };
        bundle.record(name, None, &Source::new(own_name, tidy(text)));
        bundle
    }

    pub fn record(&mut self, reference: &str, from: Option<&Source>, source: &Arc<Source>) {
        let request = Request::new(reference, from);
        match self.files.iter_mut().find(|file| file.source.name == source.name) {
            Some(file) => {
                file.source = Arc::clone(source);
                if !file.requests.contains(&request) {
                    file.requests.push(request);
                }
            }
            None => self.files.push(Recorded { source: Arc::clone(source), requests: vec![request] }),
        }
    }
}

impl Files for Bundle {
    fn open(&self, reference: &str, from: Option<&Source>) -> Result<Arc<Source>, Diagnostic> {
        let request = Request::new(reference, from);
        let recorded = self.files.iter().find(|file| file.requests.contains(&request));
        let Some(source) = recorded.map(|file| Arc::clone(&file.source)).or_else(|| built_in::open(reference)) else {
            let title = format!("`{reference}` is neither a built-in game nor one of the files kept with this game");
            return Err(Diagnostic::error(title).suggest(reference, built_in::names()));
        };
        // Counted in characters, since decoding makes a file that was within the limit grow in bytes.
        if source.text.chars().count() > RULE_FILE_MEGABYTES * MEGABYTE {
            return Err(too_large(&source.name, RULE_FILE_MEGABYTES));
        }
        Ok(source)
    }
}
