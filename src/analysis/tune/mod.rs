//! Looks for the smallest change that makes a game fair.

mod change;
mod devices;
mod exam;
mod numbers;
mod race;
mod search;
mod subject;
#[cfg(test)]
mod tests;

pub(crate) use change::Leeway;
pub(super) use exam::Repair;
pub(crate) use search::{Tuning, tune};
