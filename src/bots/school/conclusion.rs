//! What the samples teach, and what they leave for a playoff to decide.

use std::sync::Arc;

use super::playoff::PLAYING_OUT_WORK;
use super::{Lesson, School};
use crate::bots::Thinker;
use crate::bots::fitted::Weights;

const FEWEST_TESTS: f64 = 200.0;
/// The share of what playouts tell that an estimate must tell too. One that is read from the
/// endings knows more than random play does. But where cards only go from hands that are hidden or
/// shuffled, the search is too short to see what a quick point costs.
const ENOUGH_IF_READ: f64 = 0.25;
const ENOUGH: f64 = 0.4;
const ENOUGH_FOR_HANDS: f64 = 0.8;
/// Fitted weights may challenge the read estimate if they tell so much more.
const CLEAR_GAIN: f64 = 0.15;
/// An estimate that tells so much may challenge playouts, if a move of a playoff has room for so many
/// samples.
const PROMISING: f64 = 0.15;
const FAIR_SAMPLES: u64 = 20;
/// If this share of the cards stays to the end, a square is worth much the same whenever it is taken.
const MOSTLY_KEPT: f64 = 0.8;

impl School {
    /// The likeliest lesson, and others that may yet prove better in play.
    pub(super) fn conclude(&self, pupil: &Thinker) -> (Lesson, Vec<Lesson>) {
        let sums = &self.sums;
        let mut lesson = pupil.unschooled();
        lesson.credits_squares |=
            pupil.progress.claims_squares() && sums.kept_cards > MOSTLY_KEPT * sums.cards;
        if sums.tests < FEWEST_TESTS || sums.are_vague() && pupil.follows_aims() {
            return (lesson, Vec::new());
        }
        let is_search_in_doubt;
        (lesson.trusts_estimate, is_search_in_doubt) = self.choose_search(pupil);
        let [weights, other_weights] = self.choose_weights(pupil);
        lesson.weights = weights;
        let uses_weights = lesson.trusts_estimate && !pupil.has_chance && !pupil.has_secrets;
        let other_estimate = (uses_weights && other_weights.is_some()).then_some(Lesson {
            weights: other_weights,
            ..lesson
        });
        let other_search = is_search_in_doubt.then(|| Lesson {
            trusts_estimate: !lesson.trusts_estimate,
            ..lesson.clone()
        });
        (
            lesson,
            other_estimate.into_iter().chain(other_search).collect(),
        )
    }

    /// Whether to trust the estimate, and whether that is in doubt.
    fn choose_search(&self, pupil: &Thinker) -> (bool, bool) {
        if self.sums.are_vague() {
            let trusts = pupil.unschooled().trusts_estimate;
            return (trusts, trusts);
        }
        let [plain, full] = self.sums.shares_told();
        let told = plain.max(full);
        let enough = match (pupil.plays_hands(), pupil.progress.is_telling()) {
            (true, _) => ENOUGH_FOR_HANDS,
            (_, true) => ENOUGH_IF_READ,
            _ => ENOUGH,
        };
        if told >= enough || pupil.follows_aims() {
            return (true, told < enough || !pupil.follows_aims());
        }
        let are_playouts_quick =
            FAIR_SAMPLES * self.work <= PLAYING_OUT_WORK * u64::from(self.samples);
        (false, told >= PROMISING && are_playouts_quick)
    }

    /// The likeliest weights, unless the read estimate is likelier, and any that may challenge them.
    fn choose_weights(&self, pupil: &Thinker) -> [Option<Arc<Weights>>; 2] {
        let fitted = self.fits[1].weights.by_square(pupil.game.board());
        let [tempered, fitted] = [fitted.tempered(), fitted].map(|it| Some(Arc::new(it)));
        let [plain, full] = self.sums.shares_told();
        let has_lead = pupil.progress.has_aims() || pupil.progress.do_cards_move();
        // Without aims, the read estimate only counts cards, and cannot tell one quiet move from another.
        match (pupil.reads_aims(), self.sums.are_vague()) {
            (false, _) if !has_lead => [fitted, None],
            (false, false) => [fitted, tempered],
            (false, true) => [tempered, fitted],
            (true, false) if self.fits[0].weights.distrusts_lead() => [None, fitted],
            (true, false) if full > plain + CLEAR_GAIN => [None, tempered],
            (true, _) => [None, None],
        }
    }
}
