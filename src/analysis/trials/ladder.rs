//! Plays a game at ever greater strength, as far as the time allows.
//!
//! A hint shows in a hundred games or two, but a verdict may take thousands. So the climb goes as
//! high as a hint can be had. If there is no time for a verdict there, those games count as a spot
//! check, and the time goes to the strongest level that has enough and agrees with them. Levels that
//! agree may also give a verdict together that none can give alone.

use super::bench::{Bench, Stage};
use super::contest::Contest;
use super::evidence::{Fairness, MARGIN};
use super::level::Level;
use super::series::{Series, Standing};
use crate::analysis::statistics::Estimate;
use crate::diagnostic::Result;
use crate::engine::Game;

/// So many games nearly always show an even game to be fair.
pub(crate) const SURE_GAMES: f64 = 2_200.0;
/// And so many do so more often than not.
const LIKELY_GAMES: f64 = 1_400.0;
const SPOT_CHECK_GAMES: u64 = 160;
/// Until there is a verdict, each quicker sound level gets this part of the time of the top.
const WITNESS_SHARE: f64 = 0.5;
/// A glimpse that is so many standard errors from the verdict's score speaks against it.
const TELLING_ERRORS: f64 = 2.4;
/// Fewer games say nothing, unless one side wins them all.
const TELLING_GAMES: u64 = 30;
/// So many show that one side wins them all.
const TOKEN_GAMES: u64 = 12;
/// On the way up, a level gets one of so many parts of the time that is left.
const PARTS: usize = 32;
const PARTS_IF_WEAK: usize = 64;
/// The part of it that a spot check may take, and the part if the bots below score so far from even:
/// an advantage mostly grows with skill.
const SPOT_CHECK_SHARE: f64 = 0.45;
const SHARE_IF_LEANING: f64 = 0.9;
const LEANING: f64 = 0.035;
/// Where the time should go is weighed again whenever a level's games have grown by this part.
const GROWTH: u64 = 8;
const SAFETY: f64 = 3.0;

pub(crate) struct Ladder {
    /// From the weakest up. Each has at least one game.
    pub levels: Vec<Series>,
    pub sound: Level,
    /// The place of the one that the verdict rests on.
    top: usize,
    /// The scores of all sound levels together, when they were last noted.
    pooled_scores: Vec<Estimate>,
    /// Whether some level, or the pool, could give a verdict now.
    has_fallback: bool,
    /// A few games of bots above all `levels`, which went as the verdict would have it.
    glimpse: Option<Series>,
}

impl Ladder {
    pub fn climb(bench: &mut Bench, game: &Game, end: f64) -> Result<Self> {
        let mut levels = Vec::new();
        let mut level = Level::RANDOM;
        loop {
            bench.begin(Stage::Fairness { level });
            let mut series = bench.series(game, Contest::Equals(level));
            let parts = if level < bench.sound {
                PARTS_IF_WEAK
            } else {
                PARTS
            };
            bench.settle(&mut series, bench.part_until(end, parts), end)?;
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
            pooled_scores: Vec::new(),
            has_fallback: false,
            glimpse: None,
        };
        // Even with a verdict in hand, one from a stronger level is better.
        let is_done = |ladder: &Self| ladder.top().is_some_and(Series::is_settled);
        ladder.play_until(bench, [end; 2], is_done)?;
        Ok(ladder)
    }

    /// Spends the time that a verdict has left over on stronger bots, for what is one-sided between
    /// weak players may be a draw between good ones.
    pub fn look_higher(&mut self, bench: &mut Bench, end: f64) -> Result<()> {
        while let Some(last) = self.levels.last().filter(|_| self.is_settled()) {
            let level = last.level().up();
            let seconds = last.cost() * f64::from(Level::STEP) * TELLING_GAMES as f64;
            if level > bench.strongest || !self.has_choices() || seconds > bench.seconds_until(end)
            {
                break;
            }
            bench.begin(Stage::Fairness { level });
            let mut series = bench.series(&last.game, Contest::Equals(level));
            bench.settle(&mut series, end, end)?;
            if !self.heed(series) {
                break;
            }
            self.play_until(bench, [end; 2], Self::is_settled)?;
        }
        Ok(())
    }

    /// Makes a level of it, if it has a verdict of its own or speaks against the present one.
    fn heed(&mut self, glimpse: Series) -> bool {
        let pool = self.pooled();
        let differs = |verdict: &Series| glimpse.errors_from(verdict) > TELLING_ERRORS;
        let is_news = glimpse.fairness() != Fairness::Unclear
            || is_telling(&glimpse) && pool.as_ref().or(self.top()).is_some_and(differs);
        match is_news {
            true => self.levels.push(glimpse),
            false => self.glimpse = Some(glimpse),
        }
        is_news
    }

    /// Plays on until there is a verdict.
    pub fn go_on(&mut self, bench: &mut Bench, last_start: f64, end: f64) -> Result<()> {
        if self.is_settled() {
            return Ok(());
        }
        self.play_until(bench, [last_start, end], Self::is_settled)
    }

    fn play_until(
        &mut self,
        bench: &mut Bench,
        [last_start, end]: [f64; 2],
        is_done: fn(&Self) -> bool,
    ) -> Result<()> {
        loop {
            self.pooled_scores = self.pool().map_or(Vec::new(), |pool| pool.scores());
            self.take_aim(bench.seconds_until(last_start));
            if self.levels.is_empty() || is_done(self) || bench.is_past(last_start) {
                return Ok(());
            }
            let place = self.unheard_witness().unwrap_or(self.top);
            let series = &mut self.levels[place];
            let level = series.level();
            bench.begin(Stage::Fairness { level });
            let trials = series.trials + series.trials / GROWTH + TOKEN_GAMES;
            bench.extend(series, trials, last_start, end)?;
        }
    }

    /// At the strongest level that has time for a verdict. Until there is one to fall back on, the
    /// forecast gets a wide margin, and failing that the aim is the level that is nearest to one.
    fn take_aim(&mut self, seconds: f64) {
        let can_tell = |series: &Series| {
            is_telling(series) || series.cost() * (TELLING_GAMES - series.trials) as f64 <= seconds
        };
        let last = self.levels.iter().rposition(can_tell).unwrap_or(0);
        if self.levels.is_empty() {
            return;
        }
        let needs = |place: usize| seconds_to_tell(&self.levels[place]);
        let places = (0..=last).filter(|&place| place == last || self.may_stand_in(place, last));
        let is_safe =
            self.pooled().is_some() || places.clone().any(|place| self.levels[place].is_settled());
        let seconds = if is_safe { seconds } else { seconds / SAFETY };
        let in_time = places.clone().rfind(|&place| needs(place) <= seconds);
        let nearest = places.min_by(|&a, &b| needs(a).total_cmp(&needs(b)));
        self.top = in_time.or(nearest).unwrap_or(last);
        self.has_fallback = is_safe;
    }

    /// A quicker level may show what the top does in far less time. Its first games can mislead, so it
    /// gets its share whatever they look like.
    fn unheard_witness(&self) -> Option<usize> {
        let top = self.top().filter(|top| top.trials >= SPOT_CHECK_GAMES)?;
        let is_unheard = |witness: &Series| {
            witness.level() >= self.sound
                && !witness.is_settled()
                && witness.seconds < WITNESS_SHARE * top.seconds
        };
        let witness = self.levels[..self.top].iter().rposition(is_unheard);
        witness.filter(|_| !self.has_fallback)
    }

    /// A weaker level can speak for the strongest only where that says the same, if less surely.
    fn may_stand_in(&self, place: usize, last: usize) -> bool {
        let [own, between @ .., strongest] = &self.levels[place..=last] else {
            return false;
        };
        if own.level() < self.sound || own.samples.len() == 1 {
            return false;
        }
        if own.looks_lopsided() {
            strongest.is_lopsided() && favourite(strongest) == favourite(own)
        } else {
            strongest.trials >= SPOT_CHECK_GAMES
                && !strongest.looks_lopsided()
                && !between.iter().any(Series::is_lopsided)
        }
    }

    fn sound_levels(&self) -> &[Series] {
        let weak = self.levels.partition_point(|it| it.level() < self.sound);
        &self.levels[weak..]
    }

    fn pool(&self) -> Option<Series> {
        Series::pooled(self.sound_levels(), &self.pooled_scores)
    }

    /// The games of all sound levels together, if the strongest has no verdict of its own but looks
    /// as theirs says.
    pub fn pooled(&self) -> Option<Series> {
        let levels = self.sound_levels();
        let strongest = levels
            .last()
            .filter(|it| is_telling(it) && !it.is_settled())?;
        let pool = self
            .pool()
            .filter(|it| it.is_settled() && it.samples.len() > 1)?;
        let agrees = match pool.fairness() {
            Fairness::Favoured => {
                strongest.gap() > MARGIN && favourite(strongest) == favourite(&pool)
            }
            _ => strongest.trials >= SPOT_CHECK_GAMES && !levels.iter().any(Series::looks_lopsided),
        };
        agrees.then_some(pool)
    }

    pub fn is_settled(&self) -> bool {
        self.top().is_some_and(Series::is_settled) || self.pooled().is_some()
    }

    /// Whether so many more seconds might well bring a verdict.
    pub fn is_within_reach(&self, seconds: f64) -> bool {
        self.is_sound() && (self.top()).is_some_and(|top| seconds_to_tell(top) <= SAFETY * seconds)
    }

    /// The strengths, of which the last gives the verdict, and the spot checks above them.
    pub fn standings(&self) -> [Vec<Standing>; 2] {
        let pool = self.pooled();
        let strengths = pool.as_ref().map_or(self.top + 1, |_| self.levels.len());
        let spot_checks = self.levels.iter().skip(strengths).chain(&self.glimpse);
        let spot_checks = spot_checks.filter(|it| is_telling(it));
        let strengths = self.levels.iter().take(strengths).chain(&pool);
        [
            strengths.map(Series::standing).collect(),
            spot_checks.map(Series::standing).collect(),
        ]
    }

    /// The level that the verdict rests on, or if that is [pooled](Self::pooled), one of them.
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

fn favourite(series: &Series) -> usize {
    series.standing().extremes()[0]
}

fn is_telling(series: &Series) -> bool {
    series.trials >= TELLING_GAMES || series.fairness() == Fairness::Favoured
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
        true if series.is_lopsided() => TOKEN_GAMES as f64,
        true => TELLING_GAMES as f64,
        false => SPOT_CHECK_GAMES as f64 * series.spread().sqrt(),
    };
    let mut cost = series.cost() * f64::from(Level::STEP);
    if level == Level::GREEDY {
        cost = cost.max(series.seen.per_game(series.seen.moves) * next.work() as f64 / 1e9);
    }
    let share = match level > bench.sound && series.gap() > LEANING {
        true => SHARE_IF_LEANING,
        false => SPOT_CHECK_SHARE,
    };
    let is_in_time = cost * games < share * bench.seconds_until(end);
    (next <= bench.strongest && is_in_time).then_some(next)
}

/// How much longer a verdict is likely to take.
fn seconds_to_tell(series: &Series) -> f64 {
    if series.is_settled() {
        return 0.0;
    }
    let played = series.trials as f64;
    let likely = LIKELY_GAMES * series.spread();
    let games = match series.trials_to_tell() {
        Some(games) if series.looks_lopsided() => 1.3 * games,
        // A score that is still far from known is near the line only by luck.
        _ if played < likely / 2.0 => likely,
        Some(games) => games.max(likely),
        None => 4.0 * played.max(SURE_GAMES),
    };
    series.cost() * (games - played).max(played / 8.0)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::bots::fixtures::NOUGHTS_AND_CROSSES;
    use crate::bots::fixtures::script;

    /// When the time is up. Each level has red's wins, and its games.
    fn ladder(results: &[[u64; 2]]) -> Ladder {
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
            pooled_scores: Vec::new(),
            has_fallback: false,
            glimpse: None,
        };
        ladder.take_aim(0.0);
        ladder
    }

    fn resting_place(results: &[[u64; 2]]) -> usize {
        ladder(results).top
    }

    #[test]
    fn levels_that_agree_give_a_verdict_together() {
        let verdict = |results: &[[u64; 2]]| ladder(results).pooled().map(|it| it.fairness());
        let [leans, looks_fair] = [[186, 300], [300, 600]];
        assert_eq!(ladder(&[leans]).levels[0].fairness(), Fairness::Unclear);
        assert_eq!(verdict(&[leans; 3]), Some(Fairness::Favoured));
        assert_eq!(verdict(&[looks_fair; 3]), Some(Fairness::Fair));
        assert_eq!(verdict(&[leans, leans, leans, leans, [50, 100]]), None);
        assert_eq!(verdict(&[looks_fair, [360, 600], [240, 600]]), None);
        assert_eq!(verdict(&[looks_fair, looks_fair, [20, 40]]), None);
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
        assert_eq!(resting_place(&[fair, [20, 40]]), 1);
    }

    #[test]
    fn a_quicker_level_gets_its_share_of_the_time_until_there_is_a_verdict() {
        let witness = |results: &[[u64; 2]], seconds: f64| {
            let mut ladder = ladder(results);
            ladder.levels[0].seconds = seconds;
            ladder.unheard_witness()
        };
        assert_eq!(witness(&[[300, 600], [120, 200]], 0.1), Some(0));
        assert_eq!(witness(&[[300, 600], [120, 200]], 0.6), None);
        assert_eq!(witness(&[[1_500, 3_000], [120, 200]], 0.1), None);
    }

    #[test]
    fn a_glimpse_of_stronger_play_unsettles_only_a_verdict_that_it_speaks_against() {
        let stays = |verdict: [u64; 2], glimpse: [u64; 2]| {
            let glimpse = ladder(&[verdict, glimpse]).levels.remove(1);
            let mut ladder = ladder(&[verdict]);
            ladder.heed(glimpse);
            ladder.take_aim(0.0);
            ladder.top == 0 && ladder.standings()[1].len() == 1
        };
        let [fair, favoured] = [[1_500, 3_000], [720, 1_000]];
        assert!(stays(fair, [24, 40]) && stays(favoured, [25, 40]));
        assert!(!stays(fair, [30, 40]) && !stays(favoured, [25, 50]));
    }

    #[test]
    fn only_many_games_near_the_edge_of_fair_are_on_the_line() {
        let is_on_the_line = |result| ladder(&[result]).levels[0].is_on_the_line();
        assert!(is_on_the_line([540, 1_000]) && is_on_the_line([440, 1_000]));
        for result in [[54, 100], [510, 1_000], [650, 1_000]] {
            assert!(!is_on_the_line(result), "{result:?}");
        }
    }

    #[test]
    fn a_handful_of_games_decides_only_if_one_side_wins_them_all() {
        assert_eq!(resting_place(&[[100, 200], [2, 3]]), 0);
        assert_eq!(resting_place(&[[100, 200], [12, 20]]), 0);
        assert_eq!(resting_place(&[[100, 200], [20, 20]]), 1);
    }
}
