//! A user's files where there is no disk.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::faults::too_large;
use super::text::{same_letters, tidy};
use super::{Bundle, Files, MEGABYTE, RULE_FILE_MEGABYTES, built_in, names};
use crate::diagnostic::{Diagnostic, Source, messages};

messages! {
    enum ShelfFault {
        Missing { file: String },
    }
}

/// Texts by their names, which may have folders in them.
#[derive(Default)]
pub(crate) struct Shelf(BTreeMap<String, String>);

impl Shelf {
    pub fn put(&mut self, name: &str, text: Option<&str>) {
        match text {
            Some(text) => self.0.insert(name.to_owned(), tidy(text)),
            None => self.0.remove(name),
        };
    }

    pub fn get(&self, name: &str) -> Option<&str> {
        let name = name.strip_prefix("./").unwrap_or(name);
        let alike = || self.0.iter().find(|(own, _)| same_letters(own, name));
        let found = self.0.get_key_value(name).or_else(alike);
        found.map(|(_, text)| text.as_str())
    }

    pub fn read(&self, name: &str) -> Result<&str, Diagnostic> {
        self.get(name).ok_or_else(|| {
            let known = self.0.keys().map(String::as_str).chain(built_in::names());
            Diagnostic::error(ShelfFault::Missing { file: name.into() }).suggest(name, known)
        })
    }

    /// The shelf as the scenario called `scenario` reads it.
    pub fn beside<'a>(&'a self, scenario: &'a Source) -> impl Files + 'a {
        Beside(self, scenario)
    }
}

impl Files for Shelf {
    fn open(&self, reference: &str, from: Option<&Source>) -> Result<Arc<Source>, Diagnostic> {
        if let Some(source) = built_in::open(reference) {
            return Ok(source);
        }
        let name = names::source_name(reference, from.map(|from| from.name.as_str()));
        let text = self.read(&name)?;
        if text.chars().count() > RULE_FILE_MEGABYTES * MEGABYTE {
            return Err(too_large(&name, RULE_FILE_MEGABYTES));
        }
        Ok(Source::new(name, text))
    }
}

struct Beside<'a>(&'a Shelf, &'a Source);

impl Files for Beside<'_> {
    fn open(&self, reference: &str, from: Option<&Source>) -> Result<Arc<Source>, Diagnostic> {
        self.0.open(reference, from.or(Some(self.1)))
    }
}

impl Bundle {
    /// The files that are not built into this release.
    pub fn foreign(&self) -> impl Iterator<Item = &Arc<Source>> {
        self.sources().filter(|source| !is_built_in(source))
    }

    pub fn drop_built_ins(&mut self) {
        self.retain(|source| !is_built_in(source));
    }
}

fn is_built_in(source: &Source) -> bool {
    let own = source.name.strip_suffix(".game").and_then(built_in::open);
    own.is_some_and(|own| *own == *source)
}
