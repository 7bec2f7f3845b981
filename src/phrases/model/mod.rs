//! What an expression means, kept loose until its sentence settles how to say it: one or many, true
//! or false.

mod claims;
mod comparisons;
mod lists;
mod names;
mod noun;
mod numbers;
mod things;
mod told;
mod travel;
mod value;
mod ways;

pub(super) use self::claims::Claim;
pub(super) use self::lists::List;
pub(super) use self::names::{Aspect, Label, Naming};
pub(super) use self::noun::{Many, Noun, Sort, Trail};
pub(super) use self::numbers::{Number, TESTED_NUMBER};
pub(super) use self::things::{Spot, Things};
pub(crate) use self::told::{Told, name};
pub(super) use self::told::{depending, inside, numbered, size};
pub(super) use self::travel::{Along, Steps, Travel};
pub(super) use self::value::{Type, Value};
pub(super) use self::ways::Ways;
