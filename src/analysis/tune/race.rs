//! Plays many candidates a little, and the better half of them ever more.

use super::change::Change;
use crate::analysis::rewriting::amended;
use crate::analysis::trials::{Bench, Contest, Ladder, Level, Series, Stage};
use crate::bots::share_study;

const FINALISTS: usize = 5;
const FEWEST_GAMES: u64 = 24;
const MOST_FIRST_GAMES: u64 = 400;
const MOST_GAMES: u64 = 6_000;
/// A change may bring so many more draws.
pub(super) const MORE_DRAWS: f64 = 0.1;
/// A change that is larger by 1 must come nearer to even by so much.
const PRICE_OF_SIZE: f64 = 0.006;
/// The same for one that makes games twice as long, or half.
const PRICE_OF_LENGTH: f64 = 0.02;

pub(super) struct Runner {
    pub change: Change,
    pub series: Series,
}

/// The share of games that nobody won.
pub(super) fn undecided(series: &Series) -> f64 {
    (series.seen).per_game(series.seen.draws + series.seen.cut_off)
}

impl Runner {
    /// How far it is from a repair.
    pub fn shortfall(&self, before: &Series) -> f64 {
        let more_draws = undecided(&self.series) - undecided(before);
        let kills_choice = before.seen.has_choices() && !self.series.seen.has_choices();
        self.series.gap() + (more_draws - 0.8 * MORE_DRAWS).max(0.0) + f64::from(kills_choice)
    }

    fn demerit(&self, before: &Series) -> f64 {
        let [old, new] = [before, &self.series].map(|it| it.seen.per_game(it.seen.moves) + 1.0);
        self.shortfall(before)
            + PRICE_OF_SIZE * self.change.size
            + PRICE_OF_LENGTH * libm::log2(new / old).abs()
    }
}

/// One from each list in turn, so that every idea is tried if not every amount is.
pub(super) fn interleaved(lists: Vec<Vec<Change>>) -> Vec<Change> {
    let mut placed = Vec::new();
    for list in lists {
        placed.extend(list.into_iter().enumerate());
    }
    placed.sort_by_key(|&(place, _)| place);
    placed.into_iter().map(|(_, change)| change).collect()
}

/// Those that could be played, the best first. All get the same deals, and the bots of `before`.
pub(super) fn race(
    bench: &mut Bench,
    ladder: &Ladder,
    before: &Series,
    mut changes: Vec<Change>,
    end: f64,
) -> Vec<Runner> {
    let rounds_for =
        |count: usize| count.div_ceil(FINALISTS).next_power_of_two().ilog2() as usize + 1;
    let candidates = changes.len();
    bench.begin(Stage::Racing { candidates });
    // The first round has to build them all, so it gets a double share.
    let mut round_end = bench.part_until(end, rounds_for(candidates).div_ceil(2).max(2));
    let needed = before.cost() * FEWEST_GAMES as f64 * candidates as f64;
    if needed > bench.seconds_until(round_end) && candidates > FINALISTS {
        let games = 2.0 * FEWEST_GAMES as f64 * candidates as f64;
        let scouts = ladder.affordable(games, bench.seconds_until(round_end));
        changes = likeliest_first(bench, before, scouts, changes, round_end);
        round_end = bench.part_until(end, 2);
    }
    let mut runners = first_round(bench, before, changes, round_end, end);
    let mut left = runners.len();
    loop {
        runners[..left].sort_by(|a, b| a.demerit(before).total_cmp(&b.demerit(before)));
        if left <= FINALISTS || bench.is_past(end) {
            return runners;
        }
        left = left.div_ceil(2).max(FINALISTS);
        bench.begin(Stage::Racing { candidates: left });
        let round_end = bench.part_until(end, rounds_for(left));
        let mut place = 0;
        while place < left {
            let series = &mut runners[place].series;
            let last_start = bench.part_until(round_end, left - place);
            let games = (4 * series.trials).clamp(FEWEST_GAMES, MOST_GAMES);
            if bench.extend(series, games, last_start, end).is_ok() {
                place += 1;
            } else {
                runners.remove(place);
                left -= 1;
            }
        }
    }
}

/// Each in turn gets the same few games, until `last_start`.
fn first_round(
    bench: &mut Bench,
    before: &Series,
    changes: Vec<Change>,
    last_start: f64,
    end: f64,
) -> Vec<Runner> {
    let affordable = bench.seconds_until(last_start) / before.cost() / changes.len() as f64;
    let games = ((affordable / 2.0) as u64).clamp(FEWEST_GAMES, MOST_FIRST_GAMES);
    // A change can make the game endless, which must not hold up the rest.
    let patience = (4.0 * games as f64 * before.cost() / bench.seconds_allowed()).max(0.002);
    let seed = bench.fresh_seed();
    let mut runners = Vec::new();
    for change in changes {
        if bench.is_past(last_start) {
            break;
        }
        let Ok(game) = amended(&before.game, &change.lines, &change.variants) else {
            continue;
        };
        share_study(&before.game, &game);
        let mut series = Series::new(&game, Contest::Equals(before.level()), seed);
        let given_up = end.min(bench.moment() + patience);
        if bench.extend(&mut series, games, given_up, given_up).is_ok() && series.trials > 0 {
            runners.push(Runner { change, series });
        }
    }
    runners
}

/// For when there is no time to try all with good bots: a change is taken to move their scores as far
/// as it moves those of quicker ones.
fn likeliest_first(
    bench: &mut Bench,
    before: &Series,
    scouts: Level,
    changes: Vec<Change>,
    end: f64,
) -> Vec<Change> {
    let mut quick = bench.series(&before.game, Contest::Equals(scouts));
    let last_start = bench.part_until(end, 10);
    let is_played = bench
        .extend(&mut quick, MOST_GAMES, last_start, end)
        .is_ok();
    if !is_played || quick.trials < FEWEST_GAMES {
        return changes;
    }
    let mut runners = first_round(bench, &quick, changes.clone(), end, end);
    let even = 1.0 / before.samples.len() as f64;
    let foreseen = |runner: &Runner| {
        let sides = (runner.series.samples.iter()).zip(quick.samples.iter().zip(&before.samples));
        let gaps =
            sides.map(|(new, (old, good))| (good.mean() + new.mean() - old.mean() - even).abs());
        let more_draws = undecided(&runner.series) - undecided(&quick);
        gaps.fold(0.0, f64::max)
            + (more_draws - MORE_DRAWS).max(0.0)
            + PRICE_OF_SIZE * runner.change.size
    };
    runners.sort_by(|a, b| foreseen(a).total_cmp(&foreseen(b)));
    let mut ordered: Vec<Change> = runners.into_iter().map(|runner| runner.change).collect();
    let untried: Vec<Change> = changes
        .into_iter()
        .filter(|it| !ordered.contains(it))
        .collect();
    ordered.extend(untried);
    ordered
}
