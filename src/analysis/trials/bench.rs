//! Runs series within a time, on whatever workers and clock a front hands over.

use std::ops::ControlFlow;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use super::contest::{Bounds, Contest, Table, Trial};
use super::level::Level;
use super::series::Series;
use crate::analysis::statistics::Estimate;
use crate::analysis::workers::{Jobs, Workers, go_on_if};
use crate::bots::{Budget, Now, Thinker};
use crate::diagnostic::{Result, messages};
use crate::engine::{Game, State};
use crate::model::{Chance, Layout};

/// The results are looked at whenever they have grown by this part.
const GROWTH_FOR_A_LOOK: u64 = 24;
const MOST_WAITING_TRIALS: u64 = 16;

messages! {
    pub(crate) enum Stage {
        ForcedWins,
        Fairness { level: Level },
        Skill,
        Settling,
        Rules,
        Racing { candidates: usize },
        Confirming,
    }
}

/// What a front asks for, and what it lends.
pub(crate) struct Terms<'a> {
    pub time: Duration,
    pub seed: u64,
    /// A position to start from, in place of the deal.
    pub layout: Option<Layout>,
    pub now: Now,
    /// Once it is set, what is known by then is summed up.
    pub stop: &'a AtomicBool,
}

pub(crate) struct Progress<'a> {
    pub stage: &'a Stage,
    pub spent: Duration,
    pub games: u64,
    /// Each side's score so far, while equals play.
    pub scores: &'a [Estimate],
}

type Played = Result<Option<Trial>>;
type Work<'a> = Box<dyn FnMut(u64) -> Played + 'a>;

/// [`Workers`] for one kind of job, so that nothing else here is generic.
trait Crew {
    fn share<'a>(
        &self,
        count: u64,
        equip: &(dyn Fn() -> Work<'a> + Sync),
        take: &mut (dyn FnMut(Played) -> ControlFlow<()> + Send),
    );
}

impl<W: Workers> Crew for W {
    fn share<'a>(
        &self,
        count: u64,
        equip: &(dyn Fn() -> Work<'a> + Sync),
        take: &mut (dyn FnMut(Played) -> ControlFlow<()> + Send),
    ) {
        let most_waiting = MOST_WAITING_TRIALS;
        self.run(
            Jobs {
                count,
                most_waiting,
            },
            equip,
            take,
        );
    }
}

/// Moments are parts of the whole time, from 0 to 1.
pub(crate) struct Bench<'a> {
    terms: Terms<'a>,
    crew: &'a dyn Crew,
    watch: &'a mut (dyn FnMut(&Progress) + Send),
    began: Duration,
    stage: Stage,
    seeds: Chance,
    pub(in crate::analysis) games: u64,
    pub(in crate::analysis) strongest: Level,
    /// Weaker play misses too much for a game to be called fair by it.
    pub(in crate::analysis) sound: Level,
}

impl<'a> Bench<'a> {
    pub fn new(
        terms: Terms<'a>,
        workers: &'a impl Workers,
        watch: &'a mut (dyn FnMut(&Progress) + Send),
    ) -> Self {
        Self {
            began: (terms.now)(),
            seeds: Chance::new(terms.seed),
            terms,
            crew: workers,
            watch,
            stage: Stage::ForcedWins,
            games: 0,
            strongest: Level::STRONGEST,
            sound: Level::doing(0),
        }
    }

    pub fn seed(&self) -> u64 {
        self.terms.seed
    }

    /// A seed for deals that nothing has used yet.
    pub fn fresh_seed(&mut self) -> u64 {
        self.seeds.next() >> 16
    }

    pub fn series(&mut self, game: &Game, contest: Contest) -> Series {
        Series::new(game, contest, self.fresh_seed())
    }

    pub fn is_stopped(&self) -> bool {
        self.terms.stop.load(Ordering::Relaxed)
    }

    fn spent(&self) -> Duration {
        (self.terms.now)().saturating_sub(self.began)
    }

    pub fn seconds_spent(&self) -> f64 {
        self.spent().as_secs_f64()
    }

    pub fn seconds_allowed(&self) -> f64 {
        self.terms.time.as_secs_f64()
    }

    pub fn moment(&self) -> f64 {
        self.seconds_spent() / self.seconds_allowed()
    }

    /// None are left once the run is stopped.
    pub fn seconds_until(&self, moment: f64) -> f64 {
        if self.is_stopped() {
            return 0.0;
        }
        (moment * self.seconds_allowed() - self.seconds_spent()).max(0.0)
    }

    pub fn is_past(&self, moment: f64) -> bool {
        self.is_stopped() || self.moment() >= moment
    }

    /// The moment when one of so many equal parts of the time until `end` has passed.
    pub fn part_until(&self, end: f64, parts: usize) -> f64 {
        let moment = self.moment();
        moment + (end - moment) / parts.max(1) as f64
    }

    fn reading_at(&self, moment: f64) -> Duration {
        let time = Duration::try_from_secs_f64(moment.max(0.0) * self.seconds_allowed());
        self.began.saturating_add(time.unwrap_or(Duration::MAX))
    }

    pub fn budget_until(&self, moment: f64) -> Budget<'a> {
        let time = self.reading_at(moment).saturating_sub((self.terms.now)());
        Budget::time(time, self.terms.now, self.terms.stop)
    }

    /// Whether games differ before the first move.
    pub fn deals_differ(&self, game: &Game) -> bool {
        let has_piles = game.rules().piles().len() > 1;
        game.deals_by_chance() && (self.terms.layout.is_none() || has_piles)
    }

    pub fn deal(&self, game: &Game, seed: u64) -> Result<State> {
        bounds(&self.terms, Duration::MAX).deal(game, seed)
    }

    /// Lets the bots study the game, and finds how much work sound play of it takes.
    pub fn study(&mut self, game: &Game) -> Result<()> {
        let start = self.deal(game, 0)?;
        // The trials will tell of a fault, if they meet it too.
        let work = Thinker::new(game, None).least_work(&start, self.terms.stop);
        self.sound = Level::doing(work.unwrap_or(0)).min(self.strongest);
        Ok(())
    }

    pub fn begin(&mut self, stage: Stage) {
        self.stage = stage;
        let spent = self.spent();
        (self.watch)(&Progress {
            stage: &self.stage,
            spent,
            games: self.games,
            scores: &[],
        });
    }

    /// Plays until the series is settled. No trial is begun after `last_start`, and those under way
    /// at `end` are given up.
    pub fn settle(&mut self, series: &mut Series, last_start: f64, end: f64) -> Result<()> {
        self.run(series, u64::MAX, [last_start, end], Series::is_settled)
    }

    /// The same, but not once a verdict looks far off.
    pub fn settle_if_near(&mut self, series: &mut Series, last_start: f64, end: f64) -> Result<()> {
        let is_enough = |series: &Series| series.is_settled() || series.is_on_the_line();
        self.run(series, u64::MAX, [last_start, end], is_enough)
    }

    /// The same, until it has so many trials.
    pub fn extend(
        &mut self,
        series: &mut Series,
        trials: u64,
        last_start: f64,
        end: f64,
    ) -> Result<()> {
        let more = trials.saturating_sub(series.trials);
        self.run(series, more, [last_start, end], |_| false)
    }

    fn run(
        &mut self,
        series: &mut Series,
        most: u64,
        moments: [f64; 2],
        is_enough: fn(&Series) -> bool,
    ) -> Result<()> {
        if self.is_past(moments[1]) || is_enough(series) {
            return Ok(());
        }
        let [last_start, end] = moments.map(|moment| self.reading_at(moment));
        let now = self.terms.now;
        let started = now();
        let bounds = bounds(&self.terms, end);
        let game = &series.game.clone();
        let Series {
            contest,
            seed,
            trials: first,
            ..
        } = *series;
        let equip = || -> Work<'_> {
            let mut table = Table::new(game, bounds);
            Box::new(move |job| table.trial(contest, Chance::stream(seed, first + job)))
        };
        let earlier_games = self.games - series.seen.games.min(self.games);
        let mut outcome = Ok(());
        // Trials count only in their order, or the short ones would be too many.
        let mut is_closed = false;
        let mut next_look = first;
        self.crew.share(most, &equip, &mut |played| {
            match played {
                _ if is_closed => {}
                Ok(Some(trial)) => series.add(trial),
                Ok(None) => is_closed = true,
                Err(error) => {
                    outcome = Err(error);
                    is_closed = true;
                }
            }
            if !is_closed && series.trials > next_look {
                next_look = series.trials + series.trials / GROWTH_FOR_A_LOOK;
                is_closed = is_enough(series);
                let is_shown = matches!(self.stage, Stage::Fairness { .. } | Stage::Confirming)
                    && matches!(contest, Contest::Equals(_));
                (self.watch)(&Progress {
                    stage: &self.stage,
                    spent: now().saturating_sub(self.began),
                    games: earlier_games + series.seen.games,
                    scores: &if is_shown {
                        series.scores()
                    } else {
                        Vec::new()
                    },
                });
            }
            go_on_if(!is_closed && now() < last_start)
        });
        self.games = earlier_games + series.seen.games;
        series.seconds += now().saturating_sub(started).as_secs_f64();
        outcome
    }
}

fn bounds<'a>(terms: &'a Terms, deadline: Duration) -> Bounds<'a> {
    Bounds {
        layout: terms.layout.as_ref(),
        stop: terms.stop,
        now: terms.now,
        deadline,
    }
}
