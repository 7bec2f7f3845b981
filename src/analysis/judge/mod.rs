//! Whether a game is fair and worth playing, as far as a given time can tell.

mod findings;
mod idle;
mod inquiry;
mod proof;
#[cfg(test)]
pub(super) mod tests;
mod verdict;

pub(crate) use findings::Judgement;
pub(super) use findings::{Course, Settling};
pub(super) use idle::Idle;
pub(crate) use inquiry::judge;
pub(super) use proof::Proof;
pub(super) use verdict::{Ruling, Verdict};
