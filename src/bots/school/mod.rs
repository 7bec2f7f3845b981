//! Finds out, from a script's own random games, which search suits it and what to count.
//!
//! From each of many positions two playouts are made. Where they agree, the position had a worth,
//! and the estimate is fitted to that. If it then tells most of what playouts can tell, it is the
//! better guide, since it is quicker and has no noise. What is still in doubt goes to a playoff.

mod conclusion;
pub(super) mod playoff;

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use self::playoff::Playoff;
use super::fitted::{Features, Fit, Weights};
use super::thinker::Thinker;
use super::{Budget, Finish};
use crate::diagnostic::Result;
use crate::engine::{Game, State};
use crate::model::{Chance, Outcome, Seat};

/// For the samples, for those of a script whose endings tell what to strive for, and for all.
const SAMPLING_WORK: u64 = 80_000_000;
const SAMPLING_WORK_IF_READ: u64 = 50_000_000;
const MOST_WORK: u64 = 140_000_000;
const MOST_SAMPLES: u32 = 20_000;
/// So many samples only teach, and the later ones test too.
const UNTESTED: u32 = 400;
/// After so many, a rough answer is known, and an estimate that tells less than this is given up.
const TELLING_TESTS: f64 = 1_500.0;
const USELESS: f64 = 0.05;
const LONGEST_PLAYOUT: u32 = 400;
/// Playouts that agree less than this tell next to nothing.
const LEAST_AGREEMENT: f64 = 0.05;
/// Playouts that hold their own in a playoff overtake the estimate once there is room for so many
/// samples for each legal move.
const AMPLE_SAMPLES: f64 = 500.0;

#[derive(Clone)]
pub(super) struct Lesson {
    /// Positions are better judged by the estimate than by playouts.
    pub trusts_estimate: bool,
    pub weights: Option<Arc<Weights>>,
    /// Unless a move may take so much work.
    pub plays_out_from: u64,
    /// A playout tells of every square that was taken in it.
    pub credits_squares: bool,
}

/// Kept with the game, for all its bots. A sample depends only on its number and the samples before
/// it, so it does not matter who takes it, or when.
pub(super) struct School {
    samples: u32,
    work: u64,
    /// The work for a move that gives each legal move [`AMPLE_SAMPLES`].
    ample_work: u64,
    /// Moves in the first game, among which the samples are taken.
    length: Option<u32>,
    /// The plain fit and the full one.
    fits: [Fit; 2],
    sums: Sums,
    /// The best so far, once the samples are taken.
    lesson: Option<Lesson>,
    /// Those that are still to come, the next one last.
    playoffs: Vec<Playoff>,
}

#[derive(Default)]
struct Sums {
    tests: f64,
    results: f64,
    squared_results: f64,
    agreement: f64,
    squared_errors: [f64; 2],
    /// The legal moves of the positions that were tested.
    choices: f64,
    /// A side's cards before its playouts, and those that it still had there at their ends.
    cards: f64,
    kept_cards: f64,
}

impl Sums {
    fn beyond_mean(&self, sum_of_products: f64) -> f64 {
        sum_of_products / self.tests - (self.results / self.tests).powi(2)
    }

    /// How much two playouts from one position have in common.
    fn agreement(&self) -> f64 {
        self.beyond_mean(self.agreement)
    }

    fn are_vague(&self) -> bool {
        self.agreement() < LEAST_AGREEMENT
    }

    /// The share of that which each fit tells.
    fn shares_told(&self) -> [f64; 2] {
        let spread = self.beyond_mean(self.squared_results);
        (self.squared_errors).map(|sum| (spread - sum / self.tests) / self.agreement())
    }

    fn show_no_hope(&self) -> bool {
        self.tests >= 2.0 * TELLING_TESTS
            && self.agreement() >= 2.0 * LEAST_AGREEMENT
            && self.shares_told().iter().all(|&share| share < USELESS)
    }
}

impl Default for School {
    fn default() -> Self {
        Self {
            samples: 0,
            work: 0,
            ample_work: u64::MAX,
            length: None,
            fits: [true, false].map(Fit::new),
            sums: Sums::default(),
            lesson: None,
            playoffs: Vec::new(),
        }
    }
}

/// Lets the bots of a slightly changed game go by what those of the original have learnt.
pub(crate) fn share_study(original: &Game, changed: &Game) {
    fn school(game: &Game) -> Option<MutexGuard<'_, School>> {
        game.memo::<Mutex<School>>()?.lock().ok()
    }
    let lesson = school(original).and_then(|school| school.lesson.clone());
    if let Some(mut school) = school(changed) {
        school.lesson = lesson;
        school.playoffs.clear();
    }
}

impl Thinker {
    fn plays_hands(&self) -> bool {
        !self.progress.do_cards_move() && (self.has_secrets || self.has_chance)
    }

    /// Whether the endings tell what to strive for, in a way that holds from move to move.
    fn reads_aims(&self) -> bool {
        self.progress.is_telling() && self.progress.has_aims()
    }

    /// Random play is a poor guide to where cards should go, so there the endings count for more.
    fn follows_aims(&self) -> bool {
        self.reads_aims() && self.progress.do_cards_move()
    }

    /// What the script alone tells.
    fn unschooled(&self) -> Lesson {
        Lesson {
            trusts_estimate: self.progress.is_telling() && !self.plays_hands(),
            weights: None,
            plays_out_from: u64::MAX,
            credits_squares: self.progress.claims_squares() && !self.progress.disturbs_cards(),
        }
    }

    /// A timed bot gives it a part of each move's time, and until it is done goes by what is known so
    /// far.
    pub(super) fn lesson(&mut self, budget: &Budget) -> Lesson {
        if !self.game.teams().are_rivals() {
            return self.unschooled();
        }
        let game = self.game.clone();
        let school = game
            .memo()
            .and_then(|school: &Mutex<School>| match budget.is_timed() {
                true => school.try_lock().ok(),
                false => Some(school.lock().unwrap_or_else(PoisonError::into_inner)),
            });
        let lesson = school.and_then(|mut school| {
            if school.lesson.is_none() || !school.playoffs.is_empty() {
                // Its own thinker, so that this one's dice and counts stay as they are.
                let pupil = &mut Thinker::new(&game, None);
                let time = &budget.part(2);
                if school.lesson.is_none() {
                    school.take_samples(pupil, time);
                }
                school.hold_playoffs(pupil, time);
            }
            let has_begun_well = school.sums.tests >= TELLING_TESTS;
            (school.lesson.clone()).or_else(|| has_begun_well.then(|| school.conclude(self).0))
        });
        lesson.unwrap_or_else(|| self.unschooled())
    }
}

impl School {
    fn take_samples(&mut self, pupil: &mut Thinker, time: &Budget) {
        let most_work = match pupil.follows_aims() {
            true => SAMPLING_WORK_IF_READ,
            false => SAMPLING_WORK,
        };
        while self.samples < MOST_SAMPLES && self.work < most_work && !self.sums.show_no_hope() {
            let before = pupil.work();
            let mut budget = time.extra(most_work - self.work);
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
        let (lesson, challengers) = self.conclude(pupil);
        self.lesson = Some(lesson);
        let choices = self.sums.choices / self.sums.tests.max(1.0);
        let sample_work = self.work as f64 / f64::from(self.samples.max(1));
        self.ample_work = (AMPLE_SAMPLES * choices * sample_work) as u64;
        self.playoffs = challengers.into_iter().rev().map(Playoff::new).collect();
    }

    fn hold_playoffs(&mut self, pupil: &mut Thinker, time: &Budget) {
        while let (Some(lesson), [later @ .., playoff]) = (&mut self.lesson, &mut self.playoffs[..])
        {
            let share = MOST_WORK.saturating_sub(self.work) / (later.len() as u64 + 1);
            let ends_at = *playoff.ends_at.get_or_insert(self.work + share);
            if playoff.is_over() || self.work >= ends_at {
                if playoff.is_won() {
                    *lesson = playoff.challenger.clone();
                } else if playoff.is_close() && !playoff.challenger.trusts_estimate {
                    lesson.plays_out_from = self.ample_work;
                }
                self.playoffs.pop();
                continue;
            }
            let before = pupil.work();
            match (!time.is_called_off()).then(|| playoff.step(lesson, pupil, time)) {
                Some(Ok(true)) => self.work += pupil.work() - before,
                Some(Err(_)) => self.playoffs.clear(),
                Some(Ok(false)) | None => return,
            }
        }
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
        let features = pupil.features(&state, seat);
        pupil.runner.moves(&state, &mut pupil.spare_moves)?;
        let choices = pupil.spare_moves.len();
        let ends = [
            played_out(pupil, &state, budget)?,
            played_out(pupil, &state, budget)?,
        ];
        if !budget.is_spent() {
            let [had, has] = [&state, &ends[0]].map(|it| it.layout.owned[seat.index()]);
            self.sums.cards += had.len() as f64;
            self.sums.kept_cards += (had & has).len() as f64;
            self.learn(
                &features,
                choices,
                ends.each_ref().map(|end| result(end, seat)),
            );
        }
        Ok(())
    }

    fn learn(&mut self, features: &Features, choices: usize, [first, second]: [f32; 2]) {
        let result = (first + second) / 2.0;
        let errors = self
            .fits
            .each_mut()
            .map(|fit| f64::from(fit.learn(features, result)));
        if self.samples >= UNTESTED {
            let sums = &mut self.sums;
            sums.tests += 1.0;
            sums.choices += choices as f64;
            sums.results += f64::from(result);
            sums.squared_results += f64::from(result * result);
            sums.agreement += f64::from(first * second);
            for (sum, error) in sums.squared_errors.iter_mut().zip(errors) {
                *sum += error * error;
            }
        }
    }
}

fn played_out(pupil: &mut Thinker, start: &State, budget: &mut Budget) -> Result<State> {
    let mut state = start.with_chance(Chance::new(pupil.chance.next()));
    pupil.play_out(&mut state, LONGEST_PLAYOUT, budget)?;
    Ok(state)
}

/// 1 for a win and -1 for a loss.
fn result(end: &State, seat: Seat) -> f32 {
    match Finish::of(end).map(|finish| finish.outcome(seat)) {
        Some(Outcome::Win) => 1.0,
        Some(Outcome::Loss) => -1.0,
        Some(Outcome::Draw) | None => 0.0,
    }
}
