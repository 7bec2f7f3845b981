//! Plays bots against each other, in batches that a front may share among threads.

mod arena;
mod inference;
mod plan;
mod results;
mod run;
mod summary;
#[cfg(test)]
mod tests;
mod totals;
mod watcher;

pub(crate) use plan::Plan;
pub(crate) use run::Simulation;
pub(crate) use summary::{Highlight, Summary};
pub(crate) use watcher::{Row, Watcher};
