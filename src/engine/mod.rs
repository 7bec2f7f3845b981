//! Checked rules in play: an immutable [`Game`], its [`State`], legal moves, and reasons.

mod clock;
mod eval;
mod explain;
mod fast;
mod game;
mod moves;
mod notation;
mod play;
mod probe;
mod runner;
mod secrets;
mod state;
mod strength;

pub(crate) use self::clock::Clock;
pub(crate) use self::game::Game;
pub(crate) use self::moves::Move;
pub(crate) use self::play::Report;
pub(crate) use self::probe::Probe;
pub(crate) use self::runner::{Runner, Tally};
pub(crate) use self::secrets::PileView;
pub(crate) use self::state::State;
pub(crate) use crate::rules::{Recipe, RuleText};
pub(crate) use crate::syntax::starts_definition;
