//! What an expression means, kept loose until its sentence settles how to say it: one or many, true
//! or false.

mod claims;
mod lists;
mod numbers;
mod things;
mod told;
mod travel;
mod value;

pub(super) use self::claims::Claim;
pub(super) use self::lists::List;
pub(super) use self::numbers::Number;
pub(super) use self::things::{Many, Noun, Sort, Spot, Things, Trail};
pub(super) use self::told::{Told, depending, inside, name};
pub(super) use self::travel::{Travel, Ways};
pub(super) use self::value::{Type, Value};
