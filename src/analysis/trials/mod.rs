//! Games played against the clock until they settle a question. `judge` and `tune` stand on these.

mod bench;
mod contest;
mod evidence;
mod heading;
mod ladder;
mod level;
mod series;

pub(crate) use bench::{Bench, Progress, Stage, Terms};
pub(super) use contest::{CHECKPOINTS, Contest, MOST_MOVES, Player, Record};
pub(super) use evidence::{Fairness, MARGIN};
pub(super) use heading::Heading;
pub(super) use ladder::{Ladder, SURE_GAMES};
pub(super) use level::Level;
pub(super) use series::{Duel, Series, Standing};
