//! Finds out, from a script's own random games, which search suits it and what to count.
//!
//! From each of many positions two playouts are made. Where they agree, the position had a worth,
//! and the estimate is fitted to that. If it then tells most of what playouts can tell, it is the
//! better guide, since it is quicker and has no noise.

use std::sync::{Arc, Mutex, PoisonError};

use super::fitted::{Features, Fit, Weights};
use super::thinker::Thinker;
use super::{Budget, Finish};
use crate::diagnostic::Result;
use crate::engine::State;
use crate::model::{Chance, Outcome, Seat};

const MOST_WORK: u64 = 300_000_000;
const MOST_SAMPLES: u32 = 20_000;
/// So many samples only teach, and the later ones test too.
const UNTESTED: u32 = 400;
const FEWEST_TESTS: f64 = 200.0;
const LONGEST_PLAYOUT: u32 = 400;
/// Playouts that agree less than this tell next to nothing.
const LEAST_AGREEMENT: f64 = 0.05;
/// The share of what playouts tell that an estimate must tell too. One that is read from the
/// endings knows more than random play does. But where cards only go from hands that are hidden or
/// shuffled, the search is too short to see what a quick point costs.
const ENOUGH_IF_READ: f64 = 0.25;
const ENOUGH: f64 = 0.4;
const ENOUGH_FOR_HANDS: f64 = 0.8;
/// Fitted weights take the place of the read estimate if they tell so much more.
const CLEAR_GAIN: f64 = 0.15;

#[derive(Clone)]
pub(super) struct Lesson {
    /// Positions are better judged by the estimate than by playouts.
    pub trusts_estimate: bool,
    pub weights: Option<Arc<Weights>>,
}

/// Kept with the game, for all its bots. A sample depends only on its number and the samples before
/// it, so it does not matter who takes it, or when.
pub(super) struct School {
    samples: u32,
    work: u64,
    /// Moves in the first game, among which the samples are taken.
    length: Option<u32>,
    /// The plain fit and the full one.
    fits: [Fit; 2],
    sums: Sums,
    lesson: Option<Lesson>,
}

#[derive(Default)]
struct Sums {
    tests: f64,
    results: f64,
    squared_results: f64,
    agreement: f64,
    squared_errors: [f64; 2],
}

impl Default for School {
    fn default() -> Self {
        Self {
            samples: 0,
            work: 0,
            length: None,
            fits: [true, false].map(Fit::new),
            sums: Sums::default(),
            lesson: None,
        }
    }
}

impl Thinker {
    fn plays_hands(&self) -> bool {
        !self.progress.do_cards_move() && (self.game.has_secrets() || self.game.has_chance())
    }

    /// A timed bot gives it a part of each move's time, and goes by the script alone until it is
    /// done.
    pub(super) fn lesson(&mut self, budget: &Budget) -> Lesson {
        let unschooled = Lesson {
            trusts_estimate: self.progress.is_telling() && !self.plays_hands(),
            weights: None,
        };
        if !self.game.teams().are_rivals() {
            return unschooled;
        }
        let game = self.game.clone();
        let school = game
            .memo()
            .and_then(|school: &Mutex<School>| match budget.is_timed() {
                true => school.try_lock().ok(),
                false => Some(school.lock().unwrap_or_else(PoisonError::into_inner)),
            });
        let lesson = school.and_then(|mut school| {
            if school.lesson.is_none() {
                // Its own thinker, so that this one's dice and counts stay as they are.
                school.attend(&mut Thinker::new(&game, None), &budget.part(2));
            }
            school.lesson.clone()
        });
        lesson.unwrap_or(unschooled)
    }
}

impl School {
    fn attend(&mut self, pupil: &mut Thinker, time: &Budget) {
        while self.samples < MOST_SAMPLES && self.work < MOST_WORK {
            let before = pupil.work();
            let mut budget = time.extra(MOST_WORK - self.work);
            pupil.begin(u64::from(self.samples));
            // The game at hand may never meet a fault that random play does.
            let is_sound = self.take_sample(pupil, &mut budget).is_ok();
            if budget.is_spent() && budget.is_called_off() {
                return;
            }
            self.work += pupil.work() - before;
            self.samples = if is_sound {
                self.samples + 1
            } else {
                MOST_SAMPLES
            };
        }
        self.lesson = Some(self.conclude(pupil));
    }

    fn take_sample(&mut self, pupil: &mut Thinker, budget: &mut Budget) -> Result<()> {
        let mut state = pupil.progress.any_state().clone();
        pupil.runner.deal(&mut state, self.samples.into())?;
        let Some(length) = self.length else {
            let length = pupil.play_out(&mut state, LONGEST_PLAYOUT, budget)?;
            self.length = (!budget.is_spent()).then_some(length);
            return Ok(());
        };
        let moves = pupil.chance.below(length as usize + 1);
        pupil.play_out(&mut state, moves as u32, budget)?;
        while state.in_mid_turn() && !state.is_over() && !budget.is_spent() {
            pupil.play_out(&mut state, 1, budget)?;
        }
        let seat = Seat(pupil.chance.below(pupil.game.players()) as u8);
        if state.is_over() || !state.is_playing(seat) {
            return Ok(());
        }
        let mut features = Features::default();
        pupil.features(&state, seat, true, &mut features);
        let results = [
            result(pupil, &state, seat, budget)?,
            result(pupil, &state, seat, budget)?,
        ];
        if !budget.is_spent() {
            self.learn(&features, results);
        }
        Ok(())
    }

    fn learn(&mut self, features: &Features, [first, second]: [f32; 2]) {
        let result = (first + second) / 2.0;
        let errors = self
            .fits
            .each_mut()
            .map(|fit| f64::from(fit.learn(features, result)));
        if self.samples >= UNTESTED {
            let sums = &mut self.sums;
            sums.tests += 1.0;
            sums.results += f64::from(result);
            sums.squared_results += f64::from(result * result);
            sums.agreement += f64::from(first * second);
            for (sum, error) in sums.squared_errors.iter_mut().zip(errors) {
                *sum += error * error;
            }
        }
    }

    fn conclude(&self, pupil: &Thinker) -> Lesson {
        let is_read_telling = pupil.progress.is_telling();
        let sums = &self.sums;
        let mean = sums.results / sums.tests;
        let agreement = sums.agreement / sums.tests - mean * mean;
        let spread = sums.squared_results / sums.tests - mean * mean;
        let [plain, full] = sums
            .squared_errors
            .map(|sum| (spread - sum / sums.tests) / agreement);
        if sums.tests < FEWEST_TESTS || agreement < LEAST_AGREEMENT {
            return Lesson {
                trusts_estimate: is_read_telling && !pupil.plays_hands(),
                weights: None,
            };
        }
        let enough = match (pupil.plays_hands(), is_read_telling) {
            (true, _) => ENOUGH_FOR_HANDS,
            (_, true) => ENOUGH_IF_READ,
            _ => ENOUGH,
        };
        let is_better = full > plain + CLEAR_GAIN || !is_read_telling;
        Lesson {
            trusts_estimate: plain.max(full) >= enough,
            weights: is_better.then(|| Arc::new(self.fits[1].weights.clone())),
        }
    }
}

/// Of one playout: 1 for a win and -1 for a loss.
fn result(pupil: &mut Thinker, start: &State, seat: Seat, budget: &mut Budget) -> Result<f32> {
    let mut state = start.with_chance(Chance::new(pupil.chance.next()));
    pupil.play_out(&mut state, LONGEST_PLAYOUT, budget)?;
    Ok(
        match Finish::of(&state).map(|finish| finish.outcome(seat)) {
            Some(Outcome::Win) => 1.0,
            Some(Outcome::Loss) => -1.0,
            Some(Outcome::Draw) | None => 0.0,
        },
    )
}
