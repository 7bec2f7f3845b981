//! Plays a game at ever greater strength, as far as the time allows.
//!
//! A lopsided game shows in a few hundred games, but a fair one takes thousands. So the climb goes as
//! high as a few hundred allow. If nothing looks amiss there, those games count as a spot check, and
//! the time goes to the strongest level that can afford thousands.

use super::bench::{Bench, Stage};
use super::contest::Contest;
use super::level::Level;
use super::series::Series;
use crate::diagnostic::Result;
use crate::engine::Game;

/// So many games nearly always show an even game to be fair.
pub(crate) const SURE_GAMES: f64 = 2_500.0;
const SPOT_CHECK_GAMES: u64 = 160;
/// Sound play, and the level above it, are tried even if there is time for no more.
const TOKEN_GAMES: u64 = 8;
/// On the way up, a level gets one of so many parts of the time that is left.
const PARTS: usize = 24;
/// The part of it that a spot check may take.
const SPOT_CHECK_SHARE: f64 = 0.6;

pub(crate) struct Ladder {
    /// From the weakest up. Each has at least one game.
    pub levels: Vec<Series>,
    /// The place of the one that the time went to.
    aim: usize,
}

impl Ladder {
    pub fn climb(bench: &mut Bench, game: &Game, end: f64) -> Result<Self> {
        let mut levels = Vec::new();
        let mut level = Level::RANDOM;
        loop {
            bench.begin(Stage::Fairness { level });
            let mut series = bench.series(game, Contest::Equals(level));
            bench.settle(&mut series, bench.part_until(end, PARTS), end)?;
            if series.trials == 0 {
                break;
            }
            let games = if level <= Level::SOUND {
                TOKEN_GAMES
            } else {
                SPOT_CHECK_GAMES
            };
            let seconds = series.cost() * f64::from(Level::STEP) * games as f64;
            let goes_up = level < bench.strongest
                && (level > Level::RANDOM || series.seen.has_choices())
                && seconds < SPOT_CHECK_SHARE * bench.seconds_until(end);
            levels.push(series);
            if !goes_up {
                break;
            }
            level = level.up();
        }
        let aim = levels.len().saturating_sub(1);
        let mut ladder = Self { levels, aim };
        if let Some(last) = ladder.levels.last_mut() {
            bench.extend(last, SPOT_CHECK_GAMES, end, end)?;
            while last.looks_lopsided() && !last.is_settled() && !bench.is_past(end) {
                bench.extend(last, last.trials * 5 / 4 + 1, end, end)?;
            }
            ladder.take_aim(bench.seconds_until(end));
        }
        ladder.go_on(bench, end, end)?;
        Ok(ladder)
    }

    fn take_aim(&mut self, seconds: f64) {
        let can_tell = |series: &Series| {
            series.is_settled()
                || series.level() == Level::SOUND
                || series.cost() * (SURE_GAMES - series.trials as f64) <= seconds
        };
        let found = self.levels.iter().rposition(can_tell);
        let is_sound = |&place: &usize| self.levels[place].level() >= Level::SOUND;
        self.aim = found.filter(is_sound).unwrap_or(self.aim);
    }

    /// Plays on at the level that the verdict rests on, until that is settled.
    pub fn go_on(&mut self, bench: &mut Bench, last_start: f64, end: f64) -> Result<()> {
        while let Some(place) = self.top_place() {
            let series = &mut self.levels[place];
            let level = series.level();
            bench.begin(Stage::Fairness { level });
            bench.settle(series, last_start, end)?;
            if self.top_place() == Some(place) {
                break;
            }
        }
        Ok(())
    }

    /// A weaker level can stand in for a stronger only to say that nothing is amiss.
    fn top_place(&self) -> Option<usize> {
        let last = self.levels.len().checked_sub(1)?;
        let [aimed_at, strongest] = [self.aim, last].map(|place| &self.levels[place]);
        let has_rivals = strongest.samples.len() > 1;
        let stands_in = has_rivals
            && strongest.trials >= SPOT_CHECK_GAMES
            && !aimed_at.looks_lopsided()
            && !strongest.looks_lopsided();
        Some(if stands_in { self.aim } else { last })
    }

    /// The level that the verdict rests on. Any above it are spot checks.
    pub fn top(&self) -> Option<&Series> {
        self.top_place().map(|place| &self.levels[place])
    }

    pub fn top_mut(&mut self) -> Option<&mut Series> {
        self.top_place().map(|place| &mut self.levels[place])
    }

    pub fn has_choices(&self) -> bool {
        self.levels.iter().any(|series| series.seen.has_choices())
    }

    /// Whether the strongest play is good enough to call a game fair by.
    pub fn is_sound(&self) -> bool {
        self.top()
            .is_some_and(|top| top.level() >= Level::SOUND || !self.has_choices())
    }

    /// The strongest level at which so many games take no more than so many seconds. It is never
    /// random play, if another was tried.
    pub fn affordable(&self, games: f64, seconds: f64) -> Level {
        let fits =
            |series: &&Series| series.level() <= Level::GREEDY || series.cost() * games <= seconds;
        (self.levels.iter().rfind(fits)).map_or(Level::RANDOM, Series::level)
    }
}
