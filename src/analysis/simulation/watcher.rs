//! How a front follows a simulation as it goes.

use crate::bots::{Bot, Finish};
use crate::diagnostic::Result;

/// One game, for a table with a row for each.
pub(crate) struct Row<'a> {
    /// Counted from 1.
    pub number: u64,
    pub seed: u64,
    /// In the order of the seats.
    pub bots: &'a [Bot],
    /// `None` if the game was cut off.
    pub finish: Option<Finish>,
    pub ending: Option<&'a str>,
    pub at_turn_limit: bool,
    pub moves: u32,
    pub turns: u32,
    /// Empty if the game keeps no score.
    pub scores: &'a [i64],
}

pub(crate) trait Watcher: Send {
    /// So many more games are done.
    fn advance(&mut self, games: u64);
    /// Whether to call [`Watcher::row`].
    fn wants_rows(&self) -> bool;
    fn row(&mut self, row: &Row) -> Result<()>;
}
