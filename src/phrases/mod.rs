//! The rules as they were written, told in messages that belong to no language.
//!
//! `reader` goes through the syntax tree, `model` holds what an expression means until its sentence
//! settles how to say it, and `messages` is all that can be said. The rules page is made of whole
//! passages; reasons take single phrases, through `asking`.

mod asking;
pub(crate) mod messages;
mod model;
mod reader;

pub(crate) use self::asking::{Link, Occasion, Origin, Question, Witness};
pub(crate) use self::model::{Told, name};
pub(crate) use self::reader::{Passage, Reader, Role, Rule, Uses, captures};
