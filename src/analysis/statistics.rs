//! Intervals at 95%, and tests of whether a difference is more than noise.

use serde::Serialize;
use statrs::distribution::{ContinuousCDF, Normal, StudentsT};

/// A normal variable lies within so many deviations of its mean 95% of the time.
const Z: f64 = 1.959_963_984_540_054;
/// The accepted risk of taking noise for a finding.
pub(super) const RISK: f64 = 0.05;
/// More would change an interval by under one part in 50,000, and statrs loses precision.
const MOST_FREEDOM: f64 = 100_000.0;

/// A score from 0 to 1, with its interval.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub(crate) struct Estimate {
    pub mean: f64,
    pub low: f64,
    pub high: f64,
}

/// How often something happened, with its Wilson interval.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub(crate) struct Share {
    pub count: u64,
    pub of: u64,
    pub share: f64,
    pub low: f64,
    pub high: f64,
    /// The number of independent trials that the interval rests on.
    #[serde(skip)]
    pub(super) trials: f64,
}

impl Share {
    pub fn new(count: u64, of: u64) -> Self {
        Self::in_groups(count, of, 1)
    }

    /// Where games come in groups that may go alike, such as those of one deal, a group is one
    /// trial.
    pub fn in_groups(count: u64, of: u64, group: usize) -> Self {
        if of == 0 {
            return Self {
                count,
                of,
                share: 0.0,
                low: 0.0,
                high: 1.0,
                trials: 0.0,
            };
        }
        let share = count as f64 / of as f64;
        let trials = of.div_ceil(group as u64) as f64;
        let pull = Z * Z / trials;
        let centre = (share + pull / 2.0) / (1.0 + pull);
        let reach = Z * ((share * (1.0 - share) + pull / 4.0) / trials).sqrt() / (1.0 + pull);
        let low = if count == 0 { 0.0 } else { centre - reach };
        let high = if count == of { 1.0 } else { centre + reach };
        Self {
            count,
            of,
            share,
            low,
            high,
            trials,
        }
    }

    /// The chance of a share this far from `expected` by luck alone: a score test, corrected for
    /// continuity.
    pub fn luck_against(&self, expected: f64) -> f64 {
        let gap = (self.share - expected).abs() - 0.5 / self.trials;
        luck(gap, expected * (1.0 - expected) / self.trials)
    }

    /// The same for the gap between two shares.
    pub fn luck_between(&self, other: &Self) -> f64 {
        let pooled =
            (self.share * self.trials + other.share * other.trials) / (self.trials + other.trials);
        let scarcity = 1.0 / self.trials + 1.0 / other.trials;
        luck(
            (self.share - other.share).abs() - scarcity / 2.0,
            pooled * (1.0 - pooled) * scarcity,
        )
    }
}

/// An average, with its interval.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub(crate) struct Mean {
    pub mean: f64,
    pub low: f64,
    pub high: f64,
    /// Of the mean, not of the values.
    #[serde(skip)]
    variance: f64,
    #[serde(skip)]
    trials: f64,
}

impl Mean {
    /// `counts[value]` is how often each value occurred, and none can be above `most`.
    /// `group` is as for [`Share::in_groups`].
    pub fn of_counts(counts: &[u64], group: usize, most: f64) -> Self {
        let total: u64 = counts.iter().sum();
        let sum = |f: &dyn Fn(f64) -> f64| -> f64 {
            counts
                .iter()
                .enumerate()
                .map(|(value, &count)| f(value as f64) * count as f64)
                .sum()
        };
        let mean = sum(&|value| value) / total.max(1) as f64;
        let trials = total.div_ceil(group as u64) as f64;
        let Some(student) = student(trials) else {
            return Self {
                mean,
                low: 0.0,
                high: most,
                variance: 0.0,
                trials,
            };
        };
        // Values may be all alike by luck, so the spread is at least what one that differed by 1
        // would give.
        let spread =
            (sum(&|value| (value - mean).powi(2)) / (total - 1) as f64).max(1.0 / total as f64);
        let variance = spread / trials;
        let reach = student.inverse_cdf(1.0 - RISK / 2.0) * variance.sqrt();
        Self {
            mean,
            low: (mean - reach).max(0.0),
            high: (mean + reach).min(most),
            variance,
            trials,
        }
    }

    /// One trial shows no spread, so `low` and `high` are then just the least and the most that are
    /// possible.
    pub fn has_interval(&self) -> bool {
        self.trials >= 2.0
    }

    /// The chance of so large a gap by luck alone: Welch's test, with the freedom of the smaller
    /// sample.
    pub fn luck_between(&self, other: &Self) -> f64 {
        let deviations = (self.mean - other.mean).abs() / (self.variance + other.variance).sqrt();
        student(self.trials.min(other.trials)).map_or(1.0, |student| 2.0 * student.sf(deviations))
    }
}

/// The distribution of a mean whose deviation is itself estimated. `None` for fewer than two
/// trials.
fn student(trials: f64) -> Option<StudentsT> {
    StudentsT::new(0.0, 1.0, (trials - 1.0).min(MOST_FREEDOM)).ok()
}

/// The two-sided p-value of a gap in a normal variable.
pub(super) fn luck(gap: f64, variance: f64) -> f64 {
    if gap > 0.0 && variance > 0.0 {
        2.0 * Normal::standard().sf(gap / variance.sqrt())
    } else {
        1.0
    }
}

/// Which of many p-values stand, by Holm's method: the risk that any of those is noise is at most
/// [`RISK`].
pub(super) fn beyond_noise(lucks: &[f64]) -> Vec<bool> {
    let mut order: Vec<usize> = (0..lucks.len()).collect();
    order.sort_by(|&a, &b| lucks[a].total_cmp(&lucks[b]));
    let mut stands = vec![false; lucks.len()];
    for (rank, index) in order.into_iter().enumerate() {
        if lucks[index] * (lucks.len() - rank) as f64 > RISK {
            break;
        }
        stands[index] = true;
    }
    stands
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::Chance;

    #[track_caller]
    fn assert_near(found: f64, expected: f64, tolerance: f64) {
        assert!(
            (found - expected).abs() <= tolerance,
            "{found} is not {expected}"
        );
    }

    /// The expected values in these tests are SciPy's.
    #[test]
    fn wilson_intervals_match_known_values() {
        let known = [
            (81, 263, 0.2553, 0.3662),
            (15, 148, 0.0624, 0.1605),
            (0, 20, 0.0, 0.1611),
            (1, 29, 0.0061, 0.1718),
        ];
        for (count, of, low, high) in known
            .into_iter()
            .chain([(29, 29, 0.8830, 1.0), (50, 100, 0.4038, 0.5962)])
        {
            let share = Share::new(count, of);
            assert_near(share.low, low, 5e-5);
            assert_near(share.high, high, 5e-5);
        }
    }

    #[test]
    fn nineteen_intervals_in_twenty_hold_the_truth() {
        let mut chance = Chance::new(1);
        let mut trial = || {
            Share::new(
                (0..200).filter(|_| chance.below(10) < 3).count() as u64,
                200,
            )
        };
        let held = (0..4000)
            .map(|_| trial())
            .filter(|share| (share.low..=share.high).contains(&0.3))
            .count();
        assert_near(held as f64 / 4000.0, 0.95, 0.012);
    }

    #[test]
    fn a_group_is_one_trial() {
        assert_eq!(Share::in_groups(100, 200, 2).low, Share::new(50, 100).low);
    }

    #[test]
    fn a_mean_has_students_interval() {
        // 2, 4, 4, 4, 5, 5, 7, 9
        let mean = Mean::of_counts(&[0, 0, 1, 0, 3, 2, 0, 1, 0, 1], 1, 9.0);
        assert_near(mean.mean, 5.0, 1e-9);
        assert_near(mean.low, 3.2125, 1e-3);
        assert_near(mean.high, 6.7875, 1e-3);
    }

    #[test]
    fn tests_match_known_values() {
        assert_near(Share::new(60, 100).luck_against(0.5), 0.0574, 1e-4);
        assert_near(
            Share::new(60, 100).luck_between(&Share::new(40, 100)),
            0.0072,
            1e-4,
        );
        assert_eq!(Share::new(0, 100).luck_between(&Share::new(0, 100)), 1.0);
        assert_eq!(Share::new(0, 0).luck_against(0.5), 1.0);
        let [a, b] = [
            &[0, 0, 1, 0, 3, 2, 0, 1, 0, 1][..],
            &[1, 0, 3, 2, 0, 1, 0, 1],
        ]
        .map(|c| Mean::of_counts(c, 1, 9.0));
        assert_near(a.luck_between(&b), 0.1036, 1e-3);
    }

    #[test]
    fn more_questions_need_stronger_evidence() {
        assert_eq!(beyond_noise(&[0.03]), [true]);
        assert_eq!(
            beyond_noise(&[0.03, 0.5, 0.001, 0.016]),
            [false, false, true, true]
        );
    }

    #[test]
    fn students_interval_holds_for_any_number_of_games() {
        for (trials, expected) in [
            (2.0, 12.7062),
            (3.0, 4.3027),
            (31.0, 2.0423),
            (1e3, 1.9623),
            (1e6, 1.96),
            (1e12, 1.96),
        ] {
            assert_near(student(trials).unwrap().inverse_cdf(0.975), expected, 1e-4);
        }
    }

    #[test]
    fn one_trial_says_only_what_is_possible() {
        for mean in [
            Mean::of_counts(&[0, 0, 1], 1, 50.0),
            Mean::of_counts(&[0, 1, 0, 1], 2, 50.0),
        ] {
            assert_eq!(
                (mean.low, mean.mean, mean.high, mean.has_interval()),
                (0.0, 2.0, 50.0, false)
            );
        }
    }

    #[test]
    fn a_few_equal_values_prove_little() {
        let [few, many] = [3, 3_000].map(|count| Mean::of_counts(&[0, 0, 0, 0, 0, count], 1, 50.0));
        assert!(
            few.high - few.low > 2.0 && many.high - many.low < 0.01,
            "{few:?} {many:?}"
        );
        assert!(few.luck_between(&Mean::of_counts(&[0, 0, 0, 0, 3], 1, 50.0)) > RISK);
    }
}
