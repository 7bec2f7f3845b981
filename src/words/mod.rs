//! All wording. Each folder here is a language, with a Fluent entry for every message that the
//! program declares.

mod catalogue;
mod diagnostics;

use std::str::FromStr;

use self::catalogue::CATALOGUES;
use crate::diagnostic::{ToValue, Translated};

/// A language that has a catalogue.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Language(usize);

impl Language {
    pub const ENGLISH: Self = Self(0);

    pub fn all() -> impl Iterator<Item = Self> {
        (0..CATALOGUES.len()).map(Self)
    }

    /// `en`, `ru`.
    pub fn code(self) -> &'static str {
        CATALOGUES[self.0].0
    }

    /// The script that `opennum new` writes, with `TITLE` for its title.
    pub fn starter(self) -> &'static str {
        CATALOGUES[self.0].2
    }

    /// A message, or any fact that one could hold, in words. A user's text inside it is not yet
    /// printable.
    pub fn say(self, what: impl ToValue) -> String {
        catalogue::words(self.0, &what.to_value(), catalogue::NOMINATIVE)
    }

    /// Whether most of its letters are the language's own.
    pub fn can_read(self, text: &str) -> bool {
        catalogue::is_in_alphabet(self.0, text)
    }

    /// An author's words in this language, if the script has them.
    pub fn pick(self, text: &Translated) -> &str {
        text.in_language(self.code())
    }
}

/// Reads a code or a locale: `ru`, `ru-RU`, `ru_RU.UTF-8`.
impl FromStr for Language {
    type Err = ();

    fn from_str(locale: &str) -> Result<Self, ()> {
        let code = locale
            .trim()
            .split(['-', '_', '.'])
            .next()
            .unwrap_or_default();
        Self::all()
            .find(|language| language.code().eq_ignore_ascii_case(code))
            .ok_or(())
    }
}
