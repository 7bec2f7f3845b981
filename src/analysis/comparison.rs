//! Sets simulations side by side. The names here are the fields of `compare --json`.

use serde::Serialize;

use super::statistics::{Share, beyond_noise};
use super::{Summary, many};

#[derive(Serialize)]
pub(crate) struct Comparison {
    pub rule_sets: Vec<Summary>,
    /// Each measure of each rule set that was tested against its baseline.
    pub differences: Vec<Difference>,
    pub verdict: String,
}

#[derive(Serialize)]
pub(crate) struct Difference {
    /// Places in `rule_sets`.
    pub rule_set: usize,
    pub baseline: usize,
    /// "red wins", "draws", "turn limit", "cut off" or "moves".
    pub measure: String,
    pub from: f64,
    pub to: f64,
    pub p_value: f64,
    pub beyond_noise: bool,
}

/// The measure that is a mean. The others are shares.
pub(super) const MOVES: &str = "moves";

impl Comparison {
    /// `baselines` gives, for each rule set, the place of the one that it is held against, or its own.
    pub fn new(rule_sets: Vec<Summary>, baselines: &[usize]) -> Self {
        let mut differences = Vec::new();
        for (rule_set, &baseline) in baselines.iter().enumerate().take(rule_sets.len()) {
            let (old, new) = (&rule_sets[baseline], &rule_sets[rule_set]);
            if rule_set == baseline || old.games == 0 || new.games == 0 || old.wins.len() != new.wins.len() {
                continue;
            }
            let mut note = |measure, from, to, p_value| {
                differences.push(Difference { rule_set, baseline, measure, from, to, p_value, beyond_noise: false });
            };
            for ((measure, from), (_, to)) in shares(old).into_iter().zip(shares(new)) {
                if from.count + to.count > 0 {
                    note(measure, from.share, to.share, from.luck_between(&to));
                }
            }
            let (from, to) = (old.length.moves, new.length.moves);
            note(MOVES.to_owned(), from.mean, to.mean, from.luck_between(&to));
        }
        let lucks: Vec<f64> = differences.iter().map(|difference| difference.p_value).collect();
        for (difference, stands) in differences.iter_mut().zip(beyond_noise(&lucks)) {
            difference.beyond_noise = stands;
        }
        let mut comparison = Self { rule_sets, differences, verdict: String::new() };
        comparison.verdict = comparison.sum_up();
        comparison
    }

    /// The place of what this rule set was tested against, if it was.
    pub fn baseline_of(&self, rule_set: usize) -> Option<usize> {
        self.differences.iter().find(|difference| difference.rule_set == rule_set).map(|found| found.baseline)
    }

    /// The differences of one rule set that are more than noise.
    pub fn findings(&self, rule_set: usize) -> impl Iterator<Item = &Difference> {
        self.differences.iter().filter(move |difference| difference.rule_set == rule_set && difference.beyond_noise)
    }

    fn sum_up(&self) -> String {
        let places = || 0..self.rule_sets.len();
        let tested = places().filter(|&place| self.baseline_of(place).is_some()).count() as u64;
        let differing: Vec<usize> = places().filter(|&place| self.findings(place).next().is_some()).collect();
        let games = self.rule_sets.iter().map(Summary::counted_games).min().unwrap_or(0);
        match differing[..] {
            _ if tested == 0 => "no two rule sets with the same number of players were played".to_owned(),
            [] => format!("no difference is more than noise in {} each", many(games, "game")),
            [only] => format!("{} differs by more than noise", self.rule_sets[only].game),
            _ => format!("{} of {} differ by more than noise", differing.len(), many(tested, "rule set")),
        }
    }
}

/// The shares that are compared, with their names.
pub(super) fn shares(summary: &Summary) -> Vec<(String, Share)> {
    let shares = &summary.shares;
    let wins = summary.seats().zip(&shares.wins).map(|(seat, &share)| (format!("{seat} wins"), share));
    let others = [("draws", shares.draws), ("turn limit", shares.turn_limit), ("cut off", shares.cut_off)];
    wins.chain(others.map(|(name, share)| (name.to_owned(), share))).collect()
}
