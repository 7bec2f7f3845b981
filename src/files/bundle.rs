//! Rule files kept in memory, as a saved game holds them.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::faults::{ContentFault, too_large};
use super::text::{same_letters, tidy};
use super::{Files, MEGABYTE, RULE_FILE_MEGABYTES, built_in};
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
        Self {
            reference: reference.into(),
            from: from.map(|from| from.name.clone()),
        }
    }

    fn reads_as(&self, other: &Self) -> bool {
        let same_origin = match (&self.from, &other.from) {
            (Some(own), Some(other)) => same_letters(own, other),
            (own, other) => own == other,
        };
        same_origin && same_letters(&self.reference, &other.reference)
    }
}

impl From<Stored> for Recorded {
    fn from(
        Stored {
            name,
            opened,
            lines,
        }: Stored,
    ) -> Self {
        Self {
            source: Source::new(name, tidy(&lines.join("\n"))),
            requests: opened,
        }
    }
}

impl From<Recorded> for Stored {
    fn from(Recorded { source, requests }: Recorded) -> Self {
        Self {
            name: source.name.clone(),
            opened: requests,
            lines: source.text.split('\n').map(String::from).collect(),
        }
    }
}

impl Bundle {
    /// One script, opened by `name`. It may extend built-ins.
    pub fn of(name: &str, text: &str) -> Self {
        let mut bundle = Self::default();
        let own_name = if built_in::is_source_name(name) {
            format!("./{name}")
        } else {
            name.into()
        };
        bundle.record(name, None, &Source::new(own_name, tidy(text)));
        bundle
    }

    /// Whether one of the files has this text.
    #[cfg(feature = "cli")]
    pub fn holds(&self, text: &str) -> bool {
        let text = tidy(text);
        self.files.iter().any(|file| file.source.text == text)
    }

    #[cfg(any(feature = "page", test))]
    pub(super) fn sources(&self) -> impl Iterator<Item = &Arc<Source>> {
        self.files.iter().map(|file| &file.source)
    }

    #[cfg(any(feature = "page", test))]
    pub(super) fn retain(&mut self, keeps: impl Fn(&Source) -> bool) {
        self.files.retain(|file| keeps(&file.source));
    }

    pub fn record(&mut self, reference: &str, from: Option<&Source>, source: &Arc<Source>) {
        let request = Request::new(reference, from);
        match self
            .files
            .iter_mut()
            .find(|file| file.source.name == source.name)
        {
            Some(file) => {
                file.source = Arc::clone(source);
                if !file.requests.contains(&request) {
                    file.requests.push(request);
                }
            }
            None => self.files.push(Recorded {
                source: Arc::clone(source),
                requests: vec![request],
            }),
        }
    }
}

impl Files for Bundle {
    fn open(&self, reference: &str, from: Option<&Source>) -> Result<Arc<Source>, Diagnostic> {
        let request = Request::new(reference, from);
        // A folder can hold two files whose names only look the same.
        let exact = self
            .files
            .iter()
            .find(|file| file.requests.contains(&request));
        let recorded = exact.or_else(|| {
            self.files
                .iter()
                .find(|file| file.requests.iter().any(|own| own.reads_as(&request)))
        });
        let Some(source) = recorded
            .map(|file| Arc::clone(&file.source))
            .or_else(|| built_in::open(reference))
        else {
            let title = ContentFault::NotKept {
                reference: reference.into(),
            };
            return Err(Diagnostic::error(title).suggest(reference, built_in::names()));
        };
        // Counted in characters, since decoding makes a file that was within the limit grow in
        // bytes.
        if source.text.chars().count() > RULE_FILE_MEGABYTES * MEGABYTE {
            return Err(too_large(&source.name, RULE_FILE_MEGABYTES));
        }
        Ok(source)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_bundle_is_readable_json_that_answers_as_the_disk_did() {
        let script = Source::new("my/a.game", "one\ntwo\n");
        let hooks = Source::new("my/b.rhai", "три");
        let mut bundle = Bundle::default();
        bundle.record("./my/a.game", None, &script);
        for reference in ["b.rhai", "./b.rhai", "b.rhai"] {
            bundle.record(reference, Some(&script), &hooks);
        }
        let json = serde_json::json!([
            { "name": "my/a.game", "opened": [{ "as": "./my/a.game" }], "lines": ["one", "two", ""] },
            {
                "name": "my/b.rhai",
                "opened": [{ "as": "b.rhai", "from": "my/a.game" }, { "as": "./b.rhai", "from": "my/a.game" }],
                "lines": ["три"],
            },
        ]);
        assert_eq!(serde_json::to_value(&bundle).unwrap(), json);
        let loaded: Bundle = serde_json::from_value(json).unwrap();
        assert_eq!(loaded.open("./my/a.game", None).unwrap(), script);
        assert_eq!(loaded.open("b.rhai", Some(&script)).unwrap(), hooks);
        let refusal = loaded.open("Cargo.toml", None).unwrap_err();
        assert_eq!(
            refusal.title,
            ContentFault::NotKept {
                reference: "Cargo.toml".into()
            }
            .into()
        );
    }

    #[test]
    fn names_compare_in_normal_form() {
        let whole = "мой.game";
        let split = "мои\u{306}.game";
        for (stored, asked) in [(whole, split), (split, whole)] {
            let mut bundle = Bundle::of(stored, "first");
            bundle.record(
                stored,
                Some(&Source::new(stored, "")),
                &Source::new("other", "second"),
            );
            assert_eq!(bundle.open(asked, None).unwrap().text, "first");
            assert_eq!(
                bundle
                    .open(asked, Some(&Source::new(asked, "")))
                    .unwrap()
                    .text,
                "second"
            );
            bundle.record(asked, None, &Source::new(asked, "twin"));
            assert_eq!(bundle.open(asked, None).unwrap().text, "twin");
        }
    }
}
