//! Checked rules: every definition is written out where it is used, and every part has one type.
//!
//! An expression is always evaluated for one seat, "the player asked".

mod expressions;
mod formulas;
mod play;

pub(crate) use self::expressions::*;
pub(crate) use self::formulas::Formula;
pub(crate) use self::play::*;
pub(crate) use crate::syntax::tree::{Actors, Arithmetic, Comparison, Onlookers, SeenBy, Whose};
