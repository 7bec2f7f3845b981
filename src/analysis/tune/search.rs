//! The search from start to finish. The names here are the fields of `tune --json`.

use serde::Serialize;

use super::change::{Change, Leeway};
use super::exam::{Exam, Figures, Measures, Repair};
use super::race::{Runner, interleaved, race};
use super::subject::Subject;
use super::{devices, numbers};
use crate::analysis::camp::Camp;
use crate::analysis::json;
use crate::analysis::judge::{Proof, Ruling, Verdict};
use crate::analysis::statistics::Estimate;
use crate::analysis::trials::{
    Bench, Fairness, Heading, Ladder, Level, MARGIN, Series, Stage, Standing,
};
use crate::diagnostic::{Result, messages};
use crate::engine::Game;

const PROOF_ENDS: [f64; 2] = [0.01, 0.075];
const LADDER_ENDS: f64 = 0.16;
/// A game that is not yet shown to be unfair is looked at again at these moments.
const SECOND_LOOKS: [f64; 3] = [0.2, 0.3, 0.4];
/// The part of the time for measuring the game as it is.
const BEFORE_TAKES: f64 = 0.04;
/// The part for choosing the bots of the search, and the games that each may get.
const LEVEL_TAKES: f64 = 0.05;
const LEVEL_GAMES: u64 = 600;
/// When the exams of single changes, of pairs and of matches end.
const WAVES_END: [f64; 3] = [0.74, 0.88, 0.97];
const LAST_CHECKS_END: f64 = 0.96;
const END: f64 = 0.99;
/// About so many games make a good search, and so many a passable one.
const SEARCH_GAMES: [f64; 2] = [16_000.0, 6_000.0];
const SHOWN: usize = 3;
/// Pairs are made of so many of the best single changes.
const PAIRED: usize = 10;

messages! {
    pub(crate) enum TuningResult {
        /// The game was not shown to be unfair.
        NothingToRepair { ruling: Ruling, is_fair: bool },
        Repaired,
        Promising,
        NoneFound { tried: usize, interrupted: bool },
    }
}

#[derive(Serialize)]
pub(crate) struct Tuning {
    #[serde(flatten)]
    pub heading: Heading,
    /// Of the game as it is.
    pub judged: Verdict,
    pub before: Option<Figures>,
    /// How many changes were played.
    pub tried: usize,
    /// The best first.
    pub repairs: Vec<Repair>,
    #[serde(rename = "verdict", serialize_with = "json::in_english")]
    pub result: TuningResult,
    #[serde(skip)]
    pub original: Game,
}

pub(crate) fn tune(game: &Game, leeway: &Leeway, bench: &mut Bench) -> Result<Tuning> {
    leeway.check(game)?;
    bench.begin(Stage::ForcedWins);
    let proof = Proof::search(bench, game, PROOF_ENDS)?;
    let mut ladder = Ladder::climb(bench, game, LADDER_ENDS)?;
    let allowed = bench.seconds_allowed();
    let verdict = |ladder: &Ladder| Verdict::new(ladder, proof.as_ref(), allowed);
    let is_lopsided = |ladder: &Ladder| match verdict(ladder).fairness {
        Fairness::Favoured => true,
        Fairness::Fair => false,
        Fairness::Unclear => ladder.top().is_some_and(Series::is_lopsided),
    };
    for moment in SECOND_LOOKS {
        if verdict(&ladder).fairness == Fairness::Unclear && !is_lopsided(&ladder) {
            ladder.go_on(bench, moment, END)?;
        }
    }
    let judged = verdict(&ladder);
    let mut search = Search::default();
    let mut before = ladder.top().map(|top| Figures {
        standing: top.standing(),
        skill: None,
    });
    let mut repairs = Vec::new();
    let mut result = TuningResult::NothingToRepair {
        ruling: judged.ruling.clone(),
        is_fair: judged.fairness == Fairness::Fair,
    };
    let top = (ladder.pooled().as_ref().or(ladder.top())).map(Series::standing);
    if let Some(top) = top.filter(|_| is_lopsided(&ladder)) {
        let level = search_level(bench, &mut ladder, &top)?;
        let mut measures = Measures::new(bench, game, level);
        if let Some(played) = ladder.levels.iter().find(|it| it.level() == level) {
            measures.equals = played.clone();
        }
        bench.begin(Stage::Fairness { level });
        measures.take(bench, bench.moment() + BEFORE_TAKES, END)?;
        if measures.equals.trials > 0 {
            let camps = Camp::all(game);
            let [best, worst] = top.extremes().map(|place| camps[place]);
            let ahead = judged.favoured.unwrap_or(best);
            let subject = Subject {
                game,
                start: bench.deal(game, 0)?,
                ahead,
                behind: if worst == ahead { best } else { worst },
            };
            search.run(bench, &subject, leeway, &ladder, &measures);
            let all = search.exams.iter_mut().map(|exam| &mut exam.measures);
            for each in [&mut measures].into_iter().chain(all) {
                each.sharpen(bench, END);
            }
            repairs = search.repairs(&measures);
            before = Some(measures.figures());
        }
        result = match repairs.first() {
            Some(best) if best.confirmed => TuningResult::Repaired,
            Some(_) => TuningResult::Promising,
            None => TuningResult::NoneFound {
                tried: search.tried,
                interrupted: bench.is_stopped(),
            },
        };
    }
    Ok(Tuning {
        heading: Heading::new(game, bench),
        judged,
        before,
        tried: search.tried,
        repairs,
        result,
        original: game.clone(),
    })
}

/// The strongest that a search can afford, or if the game is not yet lopsided there as it is in `top`,
/// the first at which it is. If that leaves too few games, any at which it leans the same way will do.
fn search_level(bench: &mut Bench, ladder: &mut Ladder, top: &Standing) -> Result<Level> {
    // Where there is no choice all bots play alike, but a change may bring one.
    if !ladder.has_choices() {
        return Ok(ladder.sound);
    }
    let [least, most] = SEARCH_GAMES
        .map(|games| (ladder.affordable(games, bench.seconds_until(END))).max(ladder.sound));
    let last_start = bench.moment() + LEVEL_TAKES;
    for series in &mut ladder.levels {
        if !(least..top.up_to.unwrap_or(top.level)).contains(&series.level()) {
            continue;
        }
        bench.extend(series, LEVEL_GAMES, last_start, last_start)?;
        let mut pairs = series.scores().into_iter().zip(&top.scores);
        let is_near = |(own, tops): (Estimate, &Estimate)| {
            (own.mean - tops.mean).abs() <= MARGIN.max((tops.high - tops.low) / 3.0)
        };
        let has_same_favourite = series.standing().extremes()[0] == top.extremes()[0];
        let must_do = series.level() >= most && has_same_favourite;
        if series.looks_lopsided() && (must_do || pairs.all(is_near)) {
            return Ok(series.level());
        }
    }
    Ok(top.up_to.unwrap_or(top.level))
}

#[derive(Default)]
struct Search {
    tried: usize,
    exams: Vec<Exam>,
}

impl Search {
    /// Single changes; if none will do, pairs of them; and at last matches.
    fn run(
        &mut self,
        bench: &mut Bench,
        subject: &Subject,
        leeway: &Leeway,
        ladder: &Ladder,
        before: &Measures,
    ) {
        let mut runners = Vec::new();
        for (wave, end) in WAVES_END.into_iter().enumerate() {
            if !self.exams.is_empty() {
                break;
            }
            let mut changes = match wave {
                0 => {
                    let lists = [devices::candidates(subject), numbers::candidates(subject)];
                    interleaved(lists.concat())
                }
                1 => pairs(&runners),
                _ => devices::matches(subject),
            };
            changes.retain(|change| leeway.allows(change));
            runners = race(
                bench,
                ladder,
                &before.equals,
                changes,
                bench.part_until(end, 2),
            );
            self.tried += runners.len();
            self.examine(bench, &runners, before, end);
        }
        self.back_the_best(bench, before);
    }

    /// The time that is left goes to whichever repair is best so far: first until it is confirmed,
    /// and then to see whether it holds with stronger play.
    fn back_the_best(&mut self, bench: &mut Bench, before: &Measures) {
        bench.begin(Stage::Confirming);
        while !bench.is_past(LAST_CHECKS_END) {
            self.rank(before);
            let Some(best) = self.exams.first_mut() else {
                return;
            };
            let games = bench.games;
            if best.result(before) == Some(false) {
                // A script that fails keeps the figures that it had, and stays unconfirmed.
                _ = (best.measures).take(bench, bench.part_until(END, 2), END);
            }
            if bench.games == games && !best.check_further(bench, LAST_CHECKS_END) {
                break;
            }
        }
        for exam in &mut self.exams {
            if exam.result(before) == Some(false) {
                _ = exam.measures.take(bench, bench.part_until(END, 2), END);
            }
        }
    }

    /// Drops those that have failed. Among equals, the order of the race stands.
    fn rank(&mut self, before: &Measures) {
        self.exams.retain(|exam| exam.result(before).is_some());
        self.exams.sort_by_cached_key(|exam| exam.demerit(before));
    }

    fn examine(&mut self, bench: &mut Bench, runners: &[Runner], before: &Measures, end: f64) {
        let is_near = |runner: &&Runner| runner.shortfall(&before.equals) <= 1.2 * MARGIN;
        for runner in runners.iter().filter(is_near) {
            let is_hopeful = |exam: &&Exam| !exam.measures.equals.is_on_the_line();
            let hopeful = self.exams.iter().filter(is_hopeful).count();
            if bench.is_past(end) || hopeful > SHOWN {
                return;
            }
            let is_known = |exam: &Exam| {
                exam.change.is_like(&runner.change) && exam.result(before) == Some(true)
            };
            if self.exams.iter().any(is_known) {
                continue;
            }
            bench.begin(Stage::Confirming);
            let last_start = bench.part_until(end, SHOWN.saturating_sub(hopeful).max(2));
            let exam = Exam::begin(bench, runner, last_start, end);
            self.exams
                .extend(exam.filter(|exam| exam.result(before).is_some()));
        }
    }

    fn repairs(&mut self, before: &Measures) -> Vec<Repair> {
        self.rank(before);
        let exams = self.exams.drain(..).take(SHOWN);
        exams.filter_map(|it| it.into_repair(before)).collect()
    }
}

/// Of the best, with no more than two amounts of one idea.
fn pairs(runners: &[Runner]) -> Vec<Change> {
    let mut best: Vec<&Change> = Vec::new();
    for Runner { change, .. } in runners {
        if best.len() < PAIRED && best.iter().filter(|it| it.is_like(change)).count() < 2 {
            best.push(change);
        }
    }
    let mut pairs = Vec::new();
    for (place, later) in best.iter().enumerate() {
        pairs.extend(
            best[..place]
                .iter()
                .filter_map(|earlier| earlier.and(later)),
        );
    }
    pairs
}
