//! Checked rules in play: an immutable [`Game`], its [`State`], legal moves, and reasons.

mod clock;
mod eval;
mod explain;
mod fast;
mod faults;
mod flow;
mod foresight;
mod game;
mod mixer;
mod moves;
mod notation;
mod play;
mod positions;
mod probe;
mod profile;
mod repetition;
mod runner;
mod secrecy;
mod secrets;
mod state;
mod strength;
mod tally;
#[cfg(test)]
mod tests;
mod view;

pub(crate) use self::clock::Clock;
pub(crate) use self::explain::{
    Answer, Conclusion, Evaluated, Legality, Measure, Reason, Standing,
};
#[cfg(any(feature = "page", test))]
pub(crate) use self::explain::{Reading, Seen};
pub(crate) use self::foresight::{Deed, Outlook};
pub(crate) use self::game::Game;
pub(crate) use self::moves::Move;
pub(crate) use self::play::{Event, Report};
pub(crate) use self::probe::Probe;
pub(crate) use self::runner::Runner;
pub(crate) use self::state::State;
pub(crate) use self::tally::Tally;
pub(crate) use self::view::{CounterView, PileView};
pub(crate) use crate::rules::{Recipe, RuleText};
