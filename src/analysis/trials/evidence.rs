//! Intervals that stay true however often they are looked at.
//!
//! A mean is ruled out once gamblers who bet against it, game after game, have multiplied their
//! money by the inverse of the risk. If it is the true mean, that ever happens with no more than
//! that risk (Ville's inequality), so a run may stop whenever it likes.

use crate::analysis::statistics::{Estimate, RISK};
use crate::diagnostic::messages;

/// A score this near to even is fair.
pub(crate) const MARGIN: f64 = 0.05;
/// The part of its money that each gambler stakes, and its part of the money at the start. Most
/// goes to those who do best at a gap of about the margin.
const GAMBLERS: [(f64, f64); 7] = [
    (0.95, 0.06),
    (0.6, 0.06),
    (0.3, 0.08),
    (0.15, 0.3),
    (0.095, 0.42),
    (0.04, 0.06),
    (0.012, 0.02),
];
const HALVINGS: usize = 16;
/// A score that so many trials would not place is as good as on the line.
const MOST_FORESEEN: f64 = 200_000.0;

messages! {
    pub(crate) enum Fairness {
        Fair,
        Favoured,
        Unclear,
    }
}

/// Independent values from 0 to 1, each with how often it came.
#[derive(Clone, Default)]
pub(crate) struct Sample(Vec<(f64, f64)>);

impl Sample {
    pub fn add(&mut self, value: f64, times: u64) {
        let is_same = |(known, _): &&mut (f64, f64)| (known - value).abs() < 1e-9;
        match self.0.iter_mut().find(is_same) {
            Some((_, count)) => *count += times as f64,
            None => self.0.push((value, times as f64)),
        }
    }

    pub fn absorb(&mut self, other: &Self) {
        for &(value, count) in &other.0 {
            self.add(value, count as u64);
        }
    }

    fn sum(&self, of: &dyn Fn(f64) -> f64) -> f64 {
        self.0.iter().map(|&(value, count)| of(value) * count).sum()
    }

    fn size(&self) -> f64 {
        self.sum(&|_| 1.0)
    }

    pub fn mean(&self) -> f64 {
        self.sum(&|value| value) / self.size().max(1.0)
    }

    /// The variance of the mean.
    pub fn noise(&self) -> f64 {
        let mean = self.mean();
        self.sum(&|value| (value - mean).powi(2)) / self.size().max(1.0).powi(2)
    }

    /// As if each value had come `scale` times as often.
    fn estimate(&self, risk: f64, scale: f64) -> Estimate {
        let least = |turned: &dyn Fn(f64) -> f64| {
            let mut ruled_out = 0.0;
            let mut possible = 1.0;
            for _ in 0..HALVINGS {
                let mean = f64::midpoint(ruled_out, possible);
                let money = GAMBLERS.iter().map(|&(stake, part)| {
                    let growth = |value| libm::log(1.0 - stake + stake * turned(value) / mean);
                    part * libm::exp(scale * self.sum(&growth))
                });
                if money.sum::<f64>() >= 2.0 / risk {
                    ruled_out = mean;
                } else {
                    possible = mean;
                }
            }
            ruled_out
        };
        Estimate {
            mean: self.mean(),
            low: least(&|value| value),
            high: 1.0 - least(&|value| 1.0 - value),
        }
    }

    pub fn interval(&self) -> Estimate {
        self.estimate(RISK, 1.0)
    }
}

/// The intervals of all sides, which hold together 19 times in 20. They leave out what `earlier`
/// ones of the same samples did, but never the mean.
pub(super) fn intervals(sides: &[Sample], earlier: &[Estimate]) -> Vec<Estimate> {
    let mut scores = scaled_intervals(sides, 1.0);
    for (score, earlier) in scores.iter_mut().zip(earlier) {
        score.low = score.low.max(earlier.low).min(score.mean);
        score.high = score.high.min(earlier.high).max(score.mean);
    }
    scores
}

fn scaled_intervals(sides: &[Sample], scale: f64) -> Vec<Estimate> {
    // Of two sides, each one's score tells the other's.
    let questions = if sides.len() > 2 { sides.len() } else { 1 };
    let estimate = |side: &Sample| side.estimate(RISK / questions as f64, scale);
    sides.iter().map(estimate).collect()
}

impl Fairness {
    /// A side without rivals counts as fair once its score is known to within the margin.
    pub(super) fn of(scores: &[Estimate]) -> Self {
        let even = match scores {
            [alone] => f64::midpoint(alone.low, alone.high),
            _ => 1.0 / scores.len() as f64,
        };
        let [least, most] = [even - MARGIN, even + MARGIN];
        let is_beyond = |score: &Estimate| score.low > most || score.high < least;
        let is_within = |score: &Estimate| score.low >= least && score.high <= most;
        if scores.iter().any(is_beyond) {
            Self::Favoured
        } else if scores.iter().all(is_within) {
            Self::Fair
        } else {
            Self::Unclear
        }
    }
}

/// How many trials a verdict takes, if they go as these did.
pub(super) fn trials_to_tell(sides: &[Sample]) -> Option<f64> {
    let size = Some(sides[0].size()).filter(|&size| size > 0.0)?;
    std::iter::successors(Some(10.0), |trials| Some(trials * 1.3))
        .take_while(|&trials| trials < MOST_FORESEEN)
        .find(|trials| Fairness::of(&scaled_intervals(sides, trials / size)) != Fairness::Unclear)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::Chance;

    /// The verdicts of 200 runs that look after every 25 games and stop at the first verdict.
    /// `weights` are the sides' chances.
    fn verdicts(weights: &[usize], games: usize) -> impl Fn(Fairness) -> usize + use<> {
        let urn: Vec<usize> = (weights.iter().enumerate())
            .flat_map(|(side, &weight)| vec![side; weight])
            .collect();
        let run = |seed| {
            let mut chance = Chance::new(seed);
            let mut sides = vec![Sample::default(); weights.len()];
            let mut scores = Vec::new();
            for game in 1..=games {
                let winner = urn[chance.below(urn.len())];
                for (side, sample) in sides.iter_mut().enumerate() {
                    sample.add(f64::from(side == winner), 1);
                }
                if game % 25 == 0 {
                    scores = intervals(&sides, &scores);
                    match Fairness::of(&scores) {
                        Fairness::Unclear => {}
                        verdict => return verdict,
                    }
                }
            }
            Fairness::Unclear
        };
        let all: Vec<Fairness> = (0..200).map(run).collect();
        move |verdict| all.iter().filter(|&found| *found == verdict).count()
    }

    #[test]
    fn a_fair_game_is_seldom_called_favoured_however_often_one_looks() {
        let even = verdicts(&[1, 1], 4_000);
        assert_eq!(even(Fairness::Favoured), 0);
        assert!(even(Fairness::Fair) >= 190, "{}", even(Fairness::Fair));
        // On the very edge of fair, either verdict is as wrong as it can be made to be.
        let edge = verdicts(&[11, 9], 1_500);
        assert!(edge(Fairness::Favoured) + edge(Fairness::Fair) <= 10);
        assert!(verdicts(&[6, 5, 5, 4], 500)(Fairness::Favoured) <= 10);
    }

    #[test]
    fn a_lopsided_game_is_found_out() {
        assert_eq!(verdicts(&[13, 7], 1_500)(Fairness::Favoured), 200);
        assert_eq!(verdicts(&[4, 4, 1], 1_500)(Fairness::Favoured), 200);
    }

    #[test]
    fn draws_settle_the_question_sooner_than_wins_and_losses() {
        let needed = |values: &[f64]| {
            let mut side = Sample::default();
            values.iter().for_each(|&value| side.add(value, 10));
            trials_to_tell(&[side.clone(), side]).unwrap()
        };
        assert!(needed(&[0.5]) < 100.0);
        assert!((700.0..1_300.0).contains(&needed(&[0.0, 1.0])));
        assert_eq!(trials_to_tell(&[Sample::default()]), None);
    }
}
