//! Intervals at 95%, and tests of whether a difference is more than noise.

use serde::Serialize;

/// A normal variable lies within so many deviations of its mean 95% of the time.
const Z: f64 = 1.959_963_984_540_054;
/// The accepted risk of taking noise for a finding.
pub(super) const RISK: f64 = 0.05;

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
    trials: f64,
}

impl Share {
    pub fn new(count: u64, of: u64) -> Self {
        Self::in_groups(count, of, 1)
    }

    /// Where games come in groups that may go alike, such as those of one deal, a group is one trial.
    pub fn in_groups(count: u64, of: u64, group: usize) -> Self {
        if of == 0 {
            return Self { count, of, share: 0.0, low: 0.0, high: 1.0, trials: 0.0 };
        }
        let (share, trials) = (count as f64 / of as f64, of.div_ceil(group as u64) as f64);
        let pull = Z * Z / trials;
        let centre = (share + pull / 2.0) / (1.0 + pull);
        let reach = Z * ((share * (1.0 - share) + pull / 4.0) / trials).sqrt() / (1.0 + pull);
        let low = if count == 0 { 0.0 } else { centre - reach };
        let high = if count == of { 1.0 } else { centre + reach };
        Self { count, of, share, low, high, trials }
    }

    /// The chance of a share this far from `expected` by luck alone: a score test, corrected for continuity.
    pub fn luck_against(&self, expected: f64) -> f64 {
        let gap = (self.share - expected).abs() - 0.5 / self.trials;
        luck(gap, expected * (1.0 - expected) / self.trials)
    }

    /// The same for the gap between two shares.
    pub fn luck_between(&self, other: &Self) -> f64 {
        let pooled = (self.share * self.trials + other.share * other.trials) / (self.trials + other.trials);
        let scarcity = 1.0 / self.trials + 1.0 / other.trials;
        luck((self.share - other.share).abs() - scarcity / 2.0, pooled * (1.0 - pooled) * scarcity)
    }

    /// "41.2%".
    pub fn text(&self) -> String {
        format!("{:.1}%", 100.0 * self.share)
    }

    /// "38.2–44.3%".
    pub fn interval(&self) -> String {
        format!("{:.1}–{:.1}%", 100.0 * self.low, 100.0 * self.high)
    }

    /// "38–44%", unless whole numbers would hide the interval's width or which side of `mark` it is on.
    pub fn rough_interval(&self, mark: f64) -> String {
        let [low, high, mark] = [self.low, self.high, mark].map(|share| (100.0 * share).round());
        if high - low < 2.0 || low == mark || high == mark { self.interval() } else { format!("{low}–{high}%") }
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
    /// `counts[value]` is how often each value occurred. `group` is as for [`Share::in_groups`].
    pub fn of_counts(counts: &[u64], group: usize) -> Self {
        let total: u64 = counts.iter().sum();
        let sum = |f: &dyn Fn(f64) -> f64| -> f64 {
            counts.iter().enumerate().map(|(value, &count)| f(value as f64) * count as f64).sum()
        };
        let mean = sum(&|value| value) / total.max(1) as f64;
        let trials = total.div_ceil(group as u64) as f64;
        let spread = sum(&|value| (value - mean).powi(2)) / total.saturating_sub(1).max(1) as f64;
        let variance = spread / trials.max(1.0);
        let reach = student(trials - 1.0) * variance.sqrt();
        Self { mean, low: (mean - reach).max(0.0), high: mean + reach, variance, trials }
    }

    /// The chance of so large a gap by luck alone: Welch's test, with the freedom of the smaller sample.
    pub fn luck_between(&self, other: &Self) -> f64 {
        let (freedom, variance) = (self.trials.min(other.trials) - 1.0, self.variance + other.variance);
        let gap = (self.mean - other.mean).abs();
        if freedom < 2.0 || gap == 0.0 {
            return 1.0;
        }
        // Wallace's approximation turns Student's t into a normal deviate.
        let stretch = (8.0 * freedom + 1.0) / (8.0 * freedom + 3.0);
        luck(stretch * (freedom * (gap * gap / variance / freedom).ln_1p()).sqrt(), 1.0)
    }
}

/// What takes the place of [`Z`] when the deviation is itself estimated, by Fisher's expansion.
fn student(freedom: f64) -> f64 {
    match freedom {
        ..1.5 => 12.706,
        ..2.5 => 4.303,
        _ => Z + 2.3723 / freedom + 2.8225 / freedom.powi(2) + 2.5558 / freedom.powi(3) + 1.5895 / freedom.powi(4),
    }
}

/// The two-sided p-value of a gap in a normal variable.
fn luck(gap: f64, variance: f64) -> f64 {
    if gap > 0.0 && variance > 0.0 { libm::erfc(gap / (2.0 * variance).sqrt()) } else { 1.0 }
}

/// Which of many p-values stand, by Holm's method: the risk that any of those is noise is at most [`RISK`].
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
        assert!((found - expected).abs() <= tolerance, "{found} is not {expected}");
    }

    /// The expected values in these tests are SciPy's.
    #[test]
    fn wilson_intervals_match_known_values() {
        let known =
            [(81, 263, 0.2553, 0.3662), (15, 148, 0.0624, 0.1605), (0, 20, 0.0, 0.1611), (1, 29, 0.0061, 0.1718)];
        for (count, of, low, high) in known.into_iter().chain([(29, 29, 0.8830, 1.0), (50, 100, 0.4038, 0.5962)]) {
            let share = Share::new(count, of);
            assert_near(share.low, low, 5e-5);
            assert_near(share.high, high, 5e-5);
        }
    }

    #[test]
    fn nineteen_intervals_in_twenty_hold_the_truth() {
        let mut chance = Chance::new(1);
        let mut trial = || Share::new((0..200).filter(|_| chance.below(10) < 3).count() as u64, 200);
        let held = (0..4000).map(|_| trial()).filter(|share| (share.low..=share.high).contains(&0.3)).count();
        assert_near(held as f64 / 4000.0, 0.95, 0.012);
    }

    #[test]
    fn a_group_is_one_trial() {
        assert_eq!(Share::in_groups(100, 200, 2).low, Share::new(50, 100).low);
    }

    #[test]
    fn a_mean_has_students_interval() {
        // 2, 4, 4, 4, 5, 5, 7, 9
        let mean = Mean::of_counts(&[0, 0, 1, 0, 3, 2, 0, 1, 0, 1], 1);
        assert_near(mean.mean, 5.0, 1e-9);
        assert_near(mean.low, 3.2125, 1e-3);
        assert_near(mean.high, 6.7875, 1e-3);
    }

    #[test]
    fn tests_match_known_values() {
        assert_near(Share::new(60, 100).luck_against(0.5), 0.0574, 1e-4);
        assert_near(Share::new(60, 100).luck_between(&Share::new(40, 100)), 0.0072, 1e-4);
        assert_eq!(Share::new(0, 100).luck_between(&Share::new(0, 100)), 1.0);
        assert_eq!(Share::new(0, 0).luck_against(0.5), 1.0);
        let [a, b] = [&[0, 0, 1, 0, 3, 2, 0, 1, 0, 1][..], &[1, 0, 3, 2, 0, 1, 0, 1]].map(|c| Mean::of_counts(c, 1));
        assert_near(a.luck_between(&b), 0.1036, 1e-3);
    }

    #[test]
    fn more_questions_need_stronger_evidence() {
        assert_eq!(beyond_noise(&[0.03]), [true]);
        assert_eq!(beyond_noise(&[0.03, 0.5, 0.001, 0.016]), [false, false, true, true]);
    }

    #[test]
    fn a_rough_interval_never_blurs_a_finding() {
        assert_eq!(Share::new(585, 1000).rough_interval(0.5), "55–62%");
        assert_eq!(Share::new(50_900, 100_000).rough_interval(0.5), "50.6–51.2%");
    }
}
