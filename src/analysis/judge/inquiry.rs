//! Shares the time among the questions.

use super::findings::{Course, Judgement, Settling};
use super::idle::Idle;
use super::proof::Proof;
use super::verdict::Verdict;
use crate::analysis::trials::{Bench, Contest, Duel, Heading, Ladder, Level, Series, Stage};
use crate::diagnostic::Result;
use crate::engine::Game;

const PROOF_ENDS: [f64; 2] = [0.04, 0.3];
const LADDER_ENDS: f64 = 0.64;
/// A verdict that is within reach matters more than the other questions.
const OVERTIME_ENDS: f64 = 0.87;
/// The parts of the time then left by which skill, depth, settling and the rules are done with. Time
/// that one does not need goes to the next.
const LATER_ENDS: [f64; 4] = [0.3, 0.55, 0.73, 0.97];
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
    let is_proven = (forced.as_ref()).is_some_and(|it| it.winner().is_some() || it.is_draw());
    if !is_proven {
        ladder.look_higher(bench, LADDER_ENDS)?;
    }
    if !is_proven && ladder.is_within_reach(bench.seconds_until(1.0)) {
        ladder.go_on(bench, OVERTIME_ENDS, OVERTIME_ENDS)?;
    }
    let moment = bench.moment();
    let [skill_ends, depth_ends, settling_ends, rules_end] =
        LATER_ENDS.map(|part| moment + part * (1.0 - moment));

    bench.begin(Stage::Skill);
    let mut skill = try_skill(bench, game, &ladder, skill_ends, depth_ends)?;
    let mut steps: Vec<Series> = (ladder.levels.windows(2))
        .map(|pair| Contest::Duel(pair[1].level().into(), pair[0].level().into()))
        .map(|contest| bench.series(game, contest))
        .collect();
    for done in 0..steps.len() {
        // The higher steps cost more, so they get more.
        let last_start = bench.part_until(depth_ends, 2 * (steps.len() - done) - 1);
        bench.settle(&mut steps[done], last_start, depth_ends)?;
    }

    bench.begin(Stage::Settling);
    let level = ladder.affordable(SETTLING_GAMES, bench.seconds_until(settling_ends));
    let mut replays = bench.series(game, Contest::Replays(level));
    bench.settle(&mut replays, settling_ends, settling_ends)?;

    sharpen(bench, &mut ladder, SHARPENING_TAKES[0])?;
    bench.begin(Stage::Rules);
    let others: Vec<&Series> = steps.iter().chain([&skill, &replays]).collect();
    let rules = Idle::search(bench, &ladder, &others, rules_end)?;

    if !is_proven {
        ladder.go_on(bench, 1.0, 1.0)?;
    }
    if has_choices {
        bench.begin(Stage::Skill);
        bench.settle(&mut skill, 1.0, 1.0)?;
    }
    sharpen(bench, &mut ladder, SHARPENING_TAKES[1])?;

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
    let [strengths, spot_checks] = ladder.standings();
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

/// Games against random play. A strong bot soon shows skill if there is any, but to show that there
/// is none takes a thousand games, so those are left to the quickest bot that is sound.
fn try_skill(
    bench: &mut Bench,
    game: &Game,
    ladder: &Ladder,
    last_start: f64,
    end: f64,
) -> Result<Series> {
    let against_random = |level: Level| Contest::Duel(level.into(), Level::RANDOM.into());
    let strong = ladder.affordable(SKILL_GAMES, bench.seconds_until(last_start) / 2.0);
    let mut skill = bench.series(game, against_random(strong.max(Level::GREEDY)));
    if !ladder.has_choices() {
        return Ok(skill);
    }
    if strong > ladder.sound {
        bench.settle(&mut skill, bench.part_until(last_start, 2), end)?;
        if !skill.is_settled() && !skill.duel_looks_won() {
            skill = bench.series(game, against_random(ladder.sound));
        }
    }
    bench.settle(&mut skill, last_start, end)?;
    Ok(skill)
}

fn sharpen(bench: &mut Bench, ladder: &mut Ladder, part: f64) -> Result<()> {
    let Some(top) = ladder.top_mut() else {
        return Ok(());
    };
    bench.begin(Stage::Fairness { level: top.level() });
    bench.extend(top, SHARP_GAMES, (bench.moment() + part).min(1.0), 1.0)
}
