//! All that was found. The names here are the fields of `judge --json`.

use serde::Serialize;

use super::idle::Idle;
use super::proof::Proof;
use super::verdict::Verdict;
use crate::analysis::trials::{CHECKPOINTS, Duel, Heading, Level, Series, Standing};

/// A game is settled where so many of its replays end as it did.
const SETTLED: f64 = 0.9;
const FEWEST_REPLAYS: u64 = 15;

#[derive(Serialize)]
pub(crate) struct Judgement {
    #[serde(flatten)]
    pub heading: Heading,
    #[serde(flatten)]
    pub verdict: Verdict,
    /// The verdict rests on the last.
    pub strengths: Vec<Standing>,
    /// A few games of stronger bots, which showed nothing amiss.
    pub spot_checks: Vec<Standing>,
    pub forced: Option<Proof>,
    pub has_choices: bool,
    pub skill_matters: Option<bool>,
    /// Against random play.
    pub skill: Option<Duel>,
    /// Each level against the one below, and how many of them are shown to be ahead.
    pub steps: Vec<Duel>,
    pub depth: usize,
    pub course: Option<Course>,
    pub settling: Option<Settling>,
    pub rules: Option<Idle>,
}

/// How the games of the strongest level went.
#[derive(Serialize)]
pub(crate) struct Course {
    /// On average, in the games that ended.
    pub moves: f64,
    /// Eight in ten of those lie between these.
    pub short: usize,
    pub long: usize,
    pub draws: f64,
    pub turn_limit: f64,
    pub cut_off: f64,
    pub choices: f64,
    /// The share of moves that were the only legal one.
    pub forced_moves: f64,
    #[serde(skip)]
    pub lengths: Vec<u64>,
}

#[derive(Serialize)]
pub(crate) struct Settling {
    pub bot: Level,
    pub games: u64,
    pub checkpoints: Vec<Checkpoint>,
    /// The part of a game after which the result hardly changes. 1 if it is open to the end.
    pub settled_after: f64,
}

#[derive(Serialize)]
pub(crate) struct Checkpoint {
    pub after: f64,
    pub same_result: f64,
}

impl Course {
    pub(super) fn new(series: &Series) -> Self {
        let seen = &series.seen;
        let ended = seen.games - seen.cut_off;
        let moves: u64 = (0..).zip(&seen.lengths).map(|(n, games)| n * games).sum();
        let length_at = |part: f64| {
            let mut passed = 0;
            let reaches = |count: &u64| {
                passed += count;
                passed as f64 >= part * ended as f64
            };
            seen.lengths.iter().position(reaches).unwrap_or(0)
        };
        let per_move = |count: u64| count as f64 / seen.moves.max(1) as f64;
        Self {
            moves: moves as f64 / ended.max(1) as f64,
            short: length_at(0.1),
            long: length_at(0.9),
            draws: seen.per_game(seen.draws),
            turn_limit: seen.per_game(seen.at_turn_limit),
            cut_off: seen.per_game(seen.cut_off),
            choices: per_move(seen.choices),
            forced_moves: per_move(seen.forced),
            lengths: seen.lengths.clone(),
        }
    }
}

impl Settling {
    pub(super) fn new(replays: &Series) -> Option<Self> {
        let checkpoints: Vec<Checkpoint> = (CHECKPOINTS.iter().zip(&replays.samples))
            .map(|(&after, sample)| Checkpoint {
                after,
                same_result: sample.mean(),
            })
            .collect();
        let settled = checkpoints.iter().rev();
        let earliest = settled.take_while(|point| point.same_result >= SETTLED);
        (replays.trials >= FEWEST_REPLAYS).then_some(Self {
            bot: replays.level(),
            games: replays.trials,
            settled_after: earliest.last().map_or(1.0, |point| point.after),
            checkpoints,
        })
    }
}
