//! Questions about a game as a whole: how many lines it has, whether it is fair, whether it can be
//! won.

mod camp;
mod comparison;
mod conclusion;
mod families;
mod faults;
mod figures;
mod json;
mod lines;
mod perft;
pub(crate) mod report;
mod simulation;
mod solve;
mod statistics;
mod strength;
mod workers;

pub(crate) use camp::Camp;
pub(crate) use comparison::Comparison;
pub(crate) use families::{Families, Sweep, Variations};
pub(crate) use figures::{Numeral, Quantity, whole};
pub(crate) use perft::perft_by_move;
pub(crate) use simulation::{Highlight, Plan, Row, Simulation, Summary, Watcher};
pub(crate) use solve::{Answer, Solution, Survey, solve};
pub(crate) use strength::Strength;
pub(crate) use workers::{Jobs, Workers};
