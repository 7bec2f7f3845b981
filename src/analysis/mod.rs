//! Questions about a game as a whole: how many lines it has, whether it is fair, whether it can be
//! won.

mod camp;
mod comparison;
mod conclusion;
mod families;
mod faults;
mod figures;
mod json;
mod judge;
mod lines;
mod perft;
pub(crate) mod report;
mod rewriting;
mod simulation;
mod solve;
mod statistics;
mod strength;
mod trials;
mod tune;
mod workers;

pub(crate) use camp::Camp;
pub(crate) use comparison::Comparison;
pub(crate) use families::{Families, Sweep, Variations};
pub(crate) use figures::{Numeral, Quantity, range, whole};
pub(crate) use judge::{Judgement, judge};
pub(crate) use perft::perft_by_move;
pub(crate) use simulation::{Highlight, Plan, Row, Simulation, Summary, Watcher};
pub(crate) use solve::{Answer, Solution, Survey, solve};
pub(crate) use strength::Strength;
pub(crate) use trials::{Bench, Progress, Stage, Terms};
pub(crate) use tune::{Leeway, Tuning, tune};
#[cfg(any(feature = "page", test))]
pub(crate) use workers::OneByOne;
pub(crate) use workers::{Jobs, Workers};
