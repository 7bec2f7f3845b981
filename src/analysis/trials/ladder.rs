//! Plays a game at ever greater strength, as far as the time allows.
//!
//! A hint shows in a hundred games or two, but a verdict may take thousands. So the climb goes as
//! high as a hint can be had. If there is no time for a verdict there, those games count as a spot
//! check, and the time goes to the strongest level that has enough and agrees with them.

use super::bench::{Bench, Stage};
use super::contest::Contest;
use super::level::Level;
use super::series::Series;
use crate::diagnostic::Result;
use crate::engine::Game;

/// So many games nearly always show an even game to be fair.
pub(crate) const SURE_GAMES: f64 = 2_500.0;
/// And so many do so more often than not.
const LIKELY_GAMES: f64 = 1_600.0;
const SPOT_CHECK_GAMES: u64 = 160;
/// Sound play is tried even if there is time for no more.
const TOKEN_GAMES: u64 = 8;
/// On the way up, a level gets one of so many parts of the time that is left.
const PARTS: usize = 32;
/// The part of it that a spot check may take.
const SPOT_CHECK_SHARE: f64 = 0.45;
/// Where the time should go is weighed again whenever a level's games have grown by this part.
const GROWTH: u64 = 4;
const SAFETY: f64 = 3.0;

pub(crate) struct Ladder {
    /// From the weakest up. Each has at least one game.
    pub levels: Vec<Series>,
    pub sound: Level,
    /// The place of the one that the verdict rests on.
    top: usize,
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
            if level == Level::GREEDY && !bench.is_past(end) {
                bench.study(game)?;
            }
            let next = next_level(bench, &series, end);
            levels.push(series);
            match next {
                Some(next) => level = next,
                None => break,
            }
        }
        if let Some(last) = levels.last_mut() {
            bench.extend(last, SPOT_CHECK_GAMES, end, end)?;
        }
        let mut ladder = Self {
            top: levels.len().saturating_sub(1),
            sound: bench.sound.min(bench.strongest),
            levels,
        };
        ladder.go_on(bench, end, end)?;
        Ok(ladder)
    }

    /// Plays on at the level that the verdict rests on, until that is settled.
    pub fn go_on(&mut self, bench: &mut Bench, last_start: f64, end: f64) -> Result<()> {
        loop {
            self.take_aim(bench.seconds_until(last_start));
            let Some(series) = self.levels.get_mut(self.top) else {
                return Ok(());
            };
            if series.is_settled() || bench.is_past(last_start) {
                return Ok(());
            }
            let level = series.level();
            bench.begin(Stage::Fairness { level });
            let trials = series.trials + series.trials / GROWTH + TOKEN_GAMES;
            bench.extend(series, trials, last_start, end)?;
        }
    }

    /// At the strongest level that has time for a verdict. Until there is one to fall back on, the
    /// forecast gets a wide margin, and failing that the aim is the level that is nearest to one.
    fn take_aim(&mut self, seconds: f64) {
        let Some(last) = self.levels.len().checked_sub(1) else {
            return;
        };
        let needs = |place: usize| seconds_to_tell(&self.levels[place]);
        let places = (0..=last).filter(|&place| place == last || self.may_stand_in(place));
        let is_safe = places.clone().any(|place| self.levels[place].is_settled());
        let seconds = if is_safe { seconds } else { seconds / SAFETY };
        let in_time = places.clone().rfind(|&place| needs(place) <= seconds);
        let nearest = places.min_by(|&a, &b| needs(a).total_cmp(&needs(b)));
        self.top = in_time.or(nearest).unwrap_or(last);
    }

    /// A weaker level can speak for the strongest only where that says the same, if less surely.
    fn may_stand_in(&self, place: usize) -> bool {
        let [own, between @ .., strongest] = &self.levels[place..] else {
            return false;
        };
        if own.level() < self.sound || own.samples.len() == 1 {
            return false;
        }
        if own.looks_lopsided() {
            let favourite = |series: &Series| series.standing().extremes()[0];
            strongest.is_lopsided() && favourite(strongest) == favourite(own)
        } else {
            strongest.trials >= SPOT_CHECK_GAMES
                && !strongest.looks_lopsided()
                && !between.iter().any(Series::is_lopsided)
        }
    }

    /// The level that the verdict rests on. Any above it are spot checks.
    pub fn top(&self) -> Option<&Series> {
        self.levels.get(self.top)
    }

    pub fn top_mut(&mut self) -> Option<&mut Series> {
        self.levels.get_mut(self.top)
    }

    pub fn has_choices(&self) -> bool {
        self.levels.iter().any(|series| series.seen.has_choices())
    }

    /// Whether the strongest play is good enough to call a game fair by.
    pub fn is_sound(&self) -> bool {
        self.top()
            .is_some_and(|top| top.level() >= self.sound || !self.has_choices())
    }

    /// The strongest level at which so many games take no more than so many seconds. It is never
    /// random play, if another was tried.
    pub fn affordable(&self, games: f64, seconds: f64) -> Level {
        let fits =
            |series: &&Series| series.level() <= Level::GREEDY || series.cost() * games <= seconds;
        (self.levels.iter().rfind(fits)).map_or(Level::RANDOM, Series::level)
    }
}

/// The level to try after this one, if there is time. Searches that are far too short for the game
/// are left out.
fn next_level(bench: &Bench, series: &Series, end: f64) -> Option<Level> {
    let level = series.level();
    let next = match level {
        Level::RANDOM if !series.seen.has_choices() => return None,
        Level::GREEDY => bench.sound.down().max(level.up()),
        _ => level.up(),
    };
    let games = match next <= bench.sound {
        true => TOKEN_GAMES,
        false => SPOT_CHECK_GAMES,
    };
    let mut cost = series.cost() * f64::from(Level::STEP);
    if level == Level::GREEDY {
        cost = cost.max(series.seen.per_game(series.seen.moves) * next.work() as f64 / 1e9);
    }
    let is_in_time = cost * (games as f64) < SPOT_CHECK_SHARE * bench.seconds_until(end);
    (next <= bench.strongest && is_in_time).then_some(next)
}

/// How much longer a verdict is likely to take.
fn seconds_to_tell(series: &Series) -> f64 {
    if series.is_settled() {
        return 0.0;
    }
    let played = series.trials as f64;
    let games = match series.trials_to_tell() {
        Some(games) if series.looks_lopsided() => 1.3 * games,
        // A score that is still far from known is near the line only by luck.
        _ if played < LIKELY_GAMES / 2.0 => LIKELY_GAMES,
        Some(games) => games.max(LIKELY_GAMES),
        None => 4.0 * played.max(SURE_GAMES),
    };
    series.cost() * (games - played).max(played / 8.0)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::bots::fixtures::NOUGHTS_AND_CROSSES;
    use crate::bots::fixtures::script;

    /// The place that the verdict rests on when the time is up. Each level has red's wins, and its
    /// games.
    fn resting_place(results: &[[u64; 2]]) -> usize {
        let game = script(NOUGHTS_AND_CROSSES);
        let mut level = Level::WEAKEST_SEARCH;
        let mut levels = Vec::new();
        for &[wins, games] in results {
            let mut series = Series::new(&game, Contest::Equals(level), 0);
            for (side, wins) in series.samples.iter_mut().zip([wins, games - wins]) {
                side.add(1.0, wins);
                side.add(0.0, games - wins);
            }
            series.trials = games;
            series.seconds = 1.0;
            levels.push(series);
            level = level.up();
        }
        let sound = Level::WEAKEST_SEARCH;
        let mut ladder = Ladder {
            levels,
            sound,
            top: 0,
        };
        ladder.take_aim(0.0);
        ladder.top
    }

    #[test]
    fn a_weaker_level_speaks_only_if_the_stronger_ones_agree() {
        let [fair, favoured] = [[1_500, 3_000], [650, 1_000]];
        let [looks_fair, leans, leans_to_blue] = [[82, 160], [190, 300], [110, 300]];
        assert_eq!(resting_place(&[fair, looks_fair]), 0);
        assert_eq!(resting_place(&[favoured, leans]), 0);
        assert_eq!(resting_place(&[fair, leans]), 1);
        assert_eq!(resting_place(&[favoured, looks_fair]), 1);
        assert_eq!(resting_place(&[favoured, leans_to_blue]), 1);
        assert_eq!(resting_place(&[fair, favoured, looks_fair]), 2);
        assert_eq!(resting_place(&[fair, [10, 20]]), 1);
    }
}
