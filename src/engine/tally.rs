//! Which moves a playout made.

use super::Move;
use crate::rules::Rules;

/// Counts kept by playouts.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Tally {
    pub moves: u64,
    /// One count for each of the game's moves, then one for the passes that are no rule's.
    pub by_rule: Vec<u64>,
    /// The moves that ended on each square.
    pub landings: [u64; 256],
}

impl Tally {
    pub fn new(rules: &Rules) -> Self {
        Self {
            moves: 0,
            by_rule: vec![0; rules.moves.len() + 1],
            landings: [0; 256],
        }
    }

    pub fn count(&mut self, rules: &Rules, mv: Move) {
        self.moves += 1;
        let passes = self.by_rule.len() - 1;
        self.by_rule[mv.rule(rules).unwrap_or(passes)] += 1;
        if let Some(to) = mv.to() {
            self.landings[to.index()] += 1;
        }
    }
}
