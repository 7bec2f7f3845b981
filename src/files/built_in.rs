//! The scripts that are embedded in the program.

use std::sync::{Arc, LazyLock};

use super::text::tidy;
use crate::diagnostic::Source;

pub(crate) struct BuiltIn {
    pub name: &'static str,
    pub text: &'static str,
    pub is_example: bool,
}

/// The games of `scripts/`, then those of `examples/`.
pub(crate) fn built_ins() -> &'static [BuiltIn] {
    const TABLE: &[(&str, &str, bool)] = include!(concat!(env!("OUT_DIR"), "/built_ins.rs"));
    static ALL: LazyLock<Vec<BuiltIn>> = LazyLock::new(|| {
        TABLE
            .iter()
            .map(|&(name, text, is_example)| BuiltIn {
                name,
                text,
                is_example,
            })
            .collect()
    });
    &ALL
}

pub(super) fn names<'a>() -> impl Iterator<Item = &'a str> {
    built_ins().iter().map(|built_in| built_in.name)
}

pub(super) fn open(name: &str) -> Option<Arc<Source>> {
    let built_in = built_ins().iter().find(|built_in| built_in.name == name)?;
    Some(Source::new(format!("{name}.game"), tidy(built_in.text)))
}

/// Whether messages call an embedded file by this name.
pub(super) fn is_source_name(name: &str) -> bool {
    name.strip_suffix(".game")
        .is_some_and(|stem| stem == "library" || names().any(|known| known == stem))
}
