//! Reasons as data, derived from the rules so that they serve any script.

mod actions;
mod conditions;
mod grounds;
mod misfits;
mod obstacles;
mod phrasing;
mod reasons;
mod result;
mod sayings;
#[cfg(test)]
mod tests;
mod things;
mod turn;
mod value;
mod why;

pub(super) use self::grounds::Ground;
pub(crate) use self::reasons::Reason;
pub(super) use self::result::conclusion;
pub(crate) use self::result::{Conclusion, Measure, Standing};
pub(crate) use self::things::PileName;
pub(crate) use self::things::{Reading, Seen};
pub(crate) use self::value::{Answer, Evaluated};
pub(crate) use self::why::Legality;
