//! How values are written in JSON, which is the same in every language.

use serde::{Serialize, Serializer};

use super::camp::Camp;
use crate::diagnostic::{ToValue, Translated};
use crate::words::Language;

pub(super) fn in_english<S: Serializer>(
    what: &impl ToValue,
    serializer: S,
) -> Result<S::Ok, S::Error> {
    Language::ENGLISH.say(what).serialize(serializer)
}

pub(super) fn each_in_english<S: Serializer>(
    all: &[impl ToValue],
    serializer: S,
) -> Result<S::Ok, S::Error> {
    serializer.collect_seq(all.iter().map(|each| Language::ENGLISH.say(each)))
}

pub(super) fn as_first_written<S: Serializer>(
    text: &Translated,
    serializer: S,
) -> Result<S::Ok, S::Error> {
    text.original.serialize(serializer)
}

/// A number, unless JavaScript would round it: then its digits, as a string.
pub(super) fn seed<S: Serializer>(seed: &u64, serializer: S) -> Result<S::Ok, S::Error> {
    crate::model::Seed(*seed).serialize(serializer)
}

/// Counted from 1.
pub(super) fn first_seat<S: Serializer>(camp: &Camp, serializer: S) -> Result<S::Ok, S::Error> {
    first_seat_if_any(&Some(*camp), serializer)
}

pub(super) fn first_seat_if_any<S: Serializer>(
    camp: &Option<Camp>,
    serializer: S,
) -> Result<S::Ok, S::Error> {
    camp.map(|camp| camp.first().index() + 1)
        .serialize(serializer)
}
