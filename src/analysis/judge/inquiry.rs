//! Shares the time among the questions.

use super::findings::{Course, Judgement, Settling};
use super::idle::Idle;
use super::proof::Proof;
use super::verdict::Verdict;
use crate::analysis::trials::{Bench, Contest, Duel, Heading, Ladder, Level, Series, Stage};
use crate::diagnostic::Result;
use crate::engine::Game;

/// The moments by which each question is left. Time that one does not need goes to the next.
const PROOF_ENDS: f64 = 0.06;
const LADDER_ENDS: f64 = 0.64;
const SKILL_ENDS: f64 = 0.72;
const DEPTH_ENDS: f64 = 0.84;
const SETTLING_ENDS: f64 = 0.91;
const RULES_END: f64 = 0.99;
/// A verdict comes while its figure is still rough, so some spare time goes to more games: a
/// little before rules are called idle, and more at the end.
const SHARPENING_TAKES: [f64; 2] = [0.01, 0.08];
const SHARP_GAMES: u64 = 10_000;
/// The games that a question should have time for, which decides how strong its bots are.
const SKILL_GAMES: f64 = 40.0;
const SETTLING_GAMES: f64 = 300.0;

pub(crate) fn judge(game: &Game, bench: &mut Bench) -> Result<Judgement> {
    bench.begin(Stage::ForcedWins);
    let forced = Proof::search(bench, game, PROOF_ENDS)?;
    let mut ladder = Ladder::climb(bench, game, LADDER_ENDS)?;
    let has_choices = ladder.has_choices();

    bench.begin(Stage::Skill);
    let level = ladder.affordable(SKILL_GAMES, bench.seconds_until(SKILL_ENDS));
    let contest = Contest::Duel(level.max(Level::GREEDY).into(), Level::RANDOM.into());
    let mut skill = bench.series(game, contest);
    let mut steps: Vec<Series> = (ladder.levels.windows(2))
        .map(|pair| Contest::Duel(pair[1].level().into(), pair[0].level().into()))
        .map(|contest| bench.series(game, contest))
        .collect();
    if has_choices {
        bench.settle(&mut skill, SKILL_ENDS, DEPTH_ENDS)?;
    }
    for done in 0..steps.len() {
        // The higher steps cost more, so they get more.
        let last_start = bench.part_until(DEPTH_ENDS, 2 * (steps.len() - done) - 1);
        bench.settle(&mut steps[done], last_start, DEPTH_ENDS)?;
    }

    bench.begin(Stage::Settling);
    let level = ladder.affordable(SETTLING_GAMES, bench.seconds_until(SETTLING_ENDS));
    let mut replays = bench.series(game, Contest::Replays(level));
    bench.settle(&mut replays, SETTLING_ENDS, SETTLING_ENDS)?;

    sharpen(bench, &mut ladder, SHARPENING_TAKES[0])?;
    bench.begin(Stage::Rules);
    let others: Vec<&Series> = steps.iter().chain([&skill, &replays]).collect();
    let rules = Idle::search(bench, &ladder, &others, RULES_END)?;

    sharpen(bench, &mut ladder, SHARPENING_TAKES[1])?;
    ladder.go_on(bench, 1.0, 1.0)?;
    if has_choices {
        bench.begin(Stage::Skill);
        bench.settle(&mut skill, 1.0, 1.0)?;
    }

    let steps: Vec<Duel> = (steps.iter().filter(|step| step.trials > 0))
        .map(Series::duel)
        .collect();
    let depth = steps
        .iter()
        .filter(|step| step.is_ahead == Some(true))
        .count();
    let skill = (skill.trials > 0).then(|| skill.duel());
    let skill_matters = match &skill {
        _ if depth > 0 => Some(true),
        // Weak bots may gain nothing where good ones would.
        Some(duel) => (duel.is_ahead).filter(|&is_ahead| is_ahead || duel.bot >= bench.sound),
        None => (ladder.top().is_some() && !has_choices).then_some(false),
    };
    let (strengths, spot_checks) = (ladder.levels.iter().map(Series::standing))
        .partition(|standing| Some(standing.level) <= ladder.top().map(Series::level));
    Ok(Judgement {
        heading: Heading::new(game, bench),
        verdict: Verdict::new(&ladder, forced.as_ref(), bench.seconds_allowed()),
        strengths,
        spot_checks,
        forced,
        has_choices,
        skill_matters,
        skill,
        steps,
        depth,
        course: ladder.top().map(Course::new),
        settling: Settling::new(&replays),
        rules,
    })
}

fn sharpen(bench: &mut Bench, ladder: &mut Ladder, part: f64) -> Result<()> {
    let Some(top) = ladder.top_mut() else {
        return Ok(());
    };
    bench.begin(Stage::Fairness { level: top.level() });
    bench.extend(top, SHARP_GAMES, (bench.moment() + part).min(1.0), 1.0)
}
