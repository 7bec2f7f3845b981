//! Shares and lengths with their intervals. Every game is a trial of its own, however like another
//! it went.

use serde::Serialize;

use super::totals::Results;
use crate::analysis::statistics::{Mean, Share};

#[derive(Serialize)]
pub(crate) struct Shares {
    pub wins: Vec<Share>,
    /// In the order of `bots`, whichever seat each had.
    pub bot_wins: Vec<Share>,
    pub draws: Share,
    pub losses: Share,
    pub cut_off: Share,
    pub turn_limit: Share,
}

#[derive(Serialize)]
pub(crate) struct Length {
    #[serde(flatten)]
    pub moves: Mean,
    pub shortest: usize,
    pub median: usize,
    pub longest: usize,
    pub mean_turns: f64,
    /// The number of games with each number of moves.
    #[serde(skip)]
    pub counts: Vec<u64>,
}

impl Shares {
    pub(super) fn new(results: &Results, players: usize, group: usize) -> Self {
        let share = |&count: &u64| Share::in_groups(count, results.games, group);
        Self {
            wins: results.wins[..players].iter().map(share).collect(),
            bot_wins: results.bot_wins[..players].iter().map(share).collect(),
            draws: share(&results.draws),
            losses: share(&results.losses),
            cut_off: share(&results.cut_off),
            turn_limit: share(&results.at_turn_limit),
        }
    }
}

impl Length {
    pub(super) fn new(results: &Results, group: usize, most_moves: u32) -> Self {
        let counts = results.lengths.clone();
        let of_game = |rank: u64| {
            let mut passed = 0;
            let reaches_rank = |count: &u64| {
                passed += count;
                passed >= rank
            };
            counts.iter().position(reaches_rank).unwrap_or(0)
        };
        Self {
            moves: Mean::of_counts(&counts, group, most_moves.into()),
            shortest: of_game(1),
            median: of_game(results.games.div_ceil(2)),
            longest: of_game(results.games),
            mean_turns: results.turns as f64 / results.games.max(1) as f64,
            counts,
        }
    }
}
