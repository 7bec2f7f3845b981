//! Sets simulations side by side. The names here are the fields of `compare --json`.

use serde::Serialize;

use super::camp::Camp;
use super::conclusion::{Conclusion, Inference};
use super::figures::{Quantity, tenths};
use super::json;
use super::simulation::Summary;
use super::statistics::{Share, beyond_noise, luck};
use crate::diagnostic::{Decimal, messages};

messages! {
    /// What is compared. `Moves` is a mean, and the others are shares.
    pub(crate) enum Metric {
        Wins { seat: Camp },
        Draws,
        TurnLimit,
        CutOff,
        Moves,
    }

    pub(crate) enum FairnessLine {
        Fairer { game: String, than: String, gap: Decimal, other_gap: Decimal },
        All { found: Vec<FairnessLine> },
    }
}

#[derive(Serialize)]
pub(crate) struct Comparison {
    pub rule_sets: Vec<Summary>,
    /// Each measure of each rule set that was tested against its baseline.
    pub differences: Vec<Difference>,
    /// Each rule set that is nearer to even than its baseline, or further, by more than noise.
    pub fairer: Vec<Fairer>,
    #[serde(skip)]
    pub on_fairness: Option<FairnessLine>,
    #[serde(rename = "verdict", serialize_with = "json::in_english")]
    pub conclusion: Conclusion,
}

#[derive(Serialize)]
pub(crate) struct Difference {
    /// Places in `rule_sets`.
    pub rule_set: usize,
    pub baseline: usize,
    #[serde(serialize_with = "json::in_english")]
    pub measure: Metric,
    pub from: f64,
    pub to: f64,
    pub p_value: f64,
    pub beyond_noise: bool,
}

#[derive(Serialize)]
pub(crate) struct Fairer {
    /// Places in `rule_sets`.
    pub rule_set: usize,
    pub than: usize,
    /// For each of the two, how far from even the side is that is furthest.
    pub gaps: [f64; 2],
}

/// The gap of a rule set that has rivals, and its variance. Games that nobody won are shared by all.
fn gap(summary: &Summary) -> Option<(f64, f64)> {
    let wins: Vec<Share> = summary.camp_wins().map(|(_, share)| share).collect();
    let even = 1.0 / wins.len() as f64;
    let decided: f64 = wins.iter().map(|wins| wins.share).sum();
    let of_side = |wins: &Share| {
        let gap = wins.share - decided * even;
        let square = wins.share * (1.0 - even).powi(2) + (decided - wins.share) * even.powi(2);
        // Games may be all alike by luck, so the spread is never taken for none.
        let spread = (square - gap * gap).max(1.0 / wins.trials);
        (gap.abs(), spread / wins.trials)
    };
    let widest = wins.iter().map(of_side).max_by(|a, b| a.0.total_cmp(&b.0));
    widest.filter(|_| wins.len() > 1)
}

impl Comparison {
    /// `baselines` gives, for each rule set, the place of the one that it is held against, or its
    /// own.
    pub fn new(rule_sets: Vec<Summary>, baselines: &[usize]) -> Self {
        let mut differences = Vec::new();
        for (rule_set, &baseline) in baselines.iter().enumerate().take(rule_sets.len()) {
            let [old, new] = [baseline, rule_set].map(|place| &rule_sets[place]);
            if rule_set == baseline || old.games == 0 || new.games == 0 || old.camps != new.camps {
                continue;
            }
            let mut note = |measure, from, to, p_value| {
                differences.push(Difference {
                    rule_set,
                    baseline,
                    measure,
                    from,
                    to,
                    p_value,
                    beyond_noise: false,
                });
            };
            for ((measure, from), (_, to)) in shares(old).into_iter().zip(shares(new)) {
                if from.count + to.count > 0 {
                    note(measure, from.share, to.share, from.luck_between(&to));
                }
            }
            let [from, to] = [old, new].map(|summary| summary.length.moves);
            note(Metric::Moves, from.mean, to.mean, from.luck_between(&to));
        }
        let lucks: Vec<f64> = differences
            .iter()
            .map(|difference| difference.p_value)
            .collect();
        for (difference, stands) in differences.iter_mut().zip(beyond_noise(&lucks)) {
            difference.beyond_noise = stands;
        }
        let is_random = rule_sets.iter().any(|summary| summary.conclusion.is_random);
        let mut comparison = Self {
            rule_sets,
            differences,
            fairer: Vec::new(),
            on_fairness: None,
            conclusion: Conclusion {
                inferences: Vec::new(),
                is_random,
            },
        };
        comparison.conclusion.inferences = vec![comparison.sum_up()];
        comparison.rank_by_fairness();
        comparison
    }

    fn rank_by_fairness(&mut self) {
        let mut pairs = Vec::new();
        let mut lucks = Vec::new();
        for place in 0..self.rule_sets.len() {
            let Some(baseline) = self.baseline_of(place) else {
                continue;
            };
            let [Some(own), Some(old)] = [place, baseline].map(|it| gap(&self.rule_sets[it]))
            else {
                continue;
            };
            lucks.push(luck((own.0 - old.0).abs(), own.1 + old.1));
            let (rule_set, than, gaps) = if own.0 < old.0 {
                (place, baseline, [own.0, old.0])
            } else {
                (baseline, place, [old.0, own.0])
            };
            pairs.push(Fairer {
                rule_set,
                than,
                gaps,
            });
        }
        let tested = pairs.into_iter().zip(beyond_noise(&lucks));
        self.fairer = tested
            .filter_map(|(pair, stands)| stands.then_some(pair))
            .collect();
        self.fairer.sort_by(|a, b| a.gaps[0].total_cmp(&b.gaps[0]));
        let told = |pair: &Fairer| FairnessLine::Fairer {
            game: self.rule_sets[pair.rule_set].game.clone(),
            than: self.rule_sets[pair.than].game.clone(),
            gap: tenths(100.0 * pair.gaps[0]),
            other_gap: tenths(100.0 * pair.gaps[1]),
        };
        let found = self.fairer.iter().map(told).collect();
        self.on_fairness = (!lucks.is_empty()).then_some(FairnessLine::All { found });
    }

    /// The place of what this rule set was tested against, if it was.
    pub fn baseline_of(&self, rule_set: usize) -> Option<usize> {
        self.differences
            .iter()
            .find(|difference| difference.rule_set == rule_set)
            .map(|found| found.baseline)
    }

    /// The differences of one rule set that are more than noise.
    pub fn findings(&self, rule_set: usize) -> impl Iterator<Item = &Difference> {
        self.differences
            .iter()
            .filter(move |difference| difference.rule_set == rule_set && difference.beyond_noise)
    }

    fn sum_up(&self) -> Inference {
        let places = || 0..self.rule_sets.len();
        let tested = places()
            .filter(|&place| self.baseline_of(place).is_some())
            .count();
        let differing: Vec<usize> = places()
            .filter(|&place| self.findings(place).next().is_some())
            .collect();
        let games = self
            .rule_sets
            .iter()
            .map(|summary| summary.games)
            .filter(|&games| games > 0)
            .min()
            .unwrap_or(0);
        match differing[..] {
            _ if tested == 0 => Inference::NothingComparable,
            [] => Inference::NoDifference {
                games: Quantity::games(games),
            },
            [only] => Inference::OneDiffers {
                game: self.rule_sets[only].game.clone(),
            },
            _ => Inference::SeveralDiffer {
                differing: differing.len(),
                tested,
            },
        }
    }
}

/// The shares that are compared.
pub(super) fn shares(summary: &Summary) -> Vec<(Metric, Share)> {
    let shares = &summary.shares;
    let wins = summary
        .camp_wins()
        .map(|(seat, share)| (Metric::Wins { seat }, share));
    let others = [
        (Metric::Draws, shares.draws),
        (Metric::TurnLimit, shares.turn_limit),
        (Metric::CutOff, shares.cut_off),
    ];
    wins.chain(others).collect()
}
