//! A judgement in words, for the text and the page alike.

use super::grid::Grid;
use super::messages::ReportLabel;
use crate::analysis::Judgement;
use crate::analysis::camp::Camp;
use crate::analysis::comparison::Metric;
use crate::analysis::figures::{Numeral, Quantity, range, rough_percent, tenths, whole};
use crate::analysis::judge::{Course, Idle, Proof};
use crate::analysis::trials::{Duel, Fairness, Heading, Level, MOST_MOVES, Standing};
use crate::diagnostic::{Decimal, messages};
use crate::words::Language;

/// From this share on, draws and turn limits are called a fault.
const MANY: f64 = 0.3;
/// A game that is settled by this part of its length drags on.
const EARLY: f64 = 0.6;
/// With more sides, a table shows only the best and the worst.
const MOST_COLUMNS: usize = 4;

messages! {
    pub(super) enum JudgeLabel {
        Fairness,
        Difficulty,
        ForcedWins,
        Skill,
        Course,
        Settling,
        Rules,
        Bots,
        Together { weakest: Level, strongest: Level },
        Against,
        Score,
        ScoreOf { side: Camp },
        Best,
        Worst,
        Verdict,
        Gains,
        Answer { is_yes: Option<bool> },
        After,
        SameResult,
    }

    pub(super) enum JudgeLine {
        Setting { interrupted: bool, games: Quantity, seconds: Decimal, seed: u64 },
        Key { has_rivals: bool },
        BotKey,
        ChartKey,
        SpotCheck { bot: Level, games: Quantity, side: Camp, within: Numeral },
        ForcedWin { side: Camp, moves: Vec<String> },
        ForcedWinsInDeals { side: Camp, won: u64, deals: Quantity, seed: u64, moves: Vec<String> },
        BeyondTheBots,
        Drawn,
        DrawnDeals { drawn: u64, deals: Quantity },
        NoForcedWin,
        NoChoices,
        Skill { matters: Option<bool> },
        AgainstRandom { bot: Level, score: Numeral, within: Numeral, even: Numeral, has_rivals: bool },
        /// `goes_on` is whether the last step paid.
        Depth { depth: usize, steps: usize, goes_on: Option<bool> },
        Length { moves: Decimal, short: usize, long: usize },
        UsualLength { moves: Quantity },
        AllEnd,
        CutOff { share: Numeral, most: Quantity },
        TurnLimit { share: Numeral, is_many: bool },
        NoDraws,
        Draws { share: Numeral, is_many: bool },
        Choices { mean: Decimal, forced: Numeral },
        SettledAtOnce { same: Numeral },
        Settled { after: Numeral, is_early: bool },
        OpenToTheEnd,
        ReplayedBy { bot: Level },
        TooFewGames,
        NeverFired { rules: Vec<String>, games: Quantity },
        NoEffect { rules: Vec<String>, games: Quantity },
        Needless { rules: Vec<String> },
        Needed { rules: Vec<String> },
        Untold { rules: Vec<String> },
        NoIdleRules,
    }
}

pub(super) fn setting(heading: &Heading) -> JudgeLine {
    JudgeLine::Setting {
        interrupted: heading.interrupted,
        games: Quantity::games(heading.games),
        seconds: tenths(heading.seconds),
        seed: heading.seed,
    }
}

/// The first lines of a report for a terminal.
pub(super) fn opening(heading: &Heading, language: Language) -> Vec<String> {
    let title = format!("{}: {}", heading.game, language.pick(&heading.title));
    vec![title, language.say(setting(heading))]
}

pub(super) fn first_question(judgement: &Judgement) -> JudgeLabel {
    match judgement.heading.sides.len() {
        1 => JudgeLabel::Difficulty,
        _ => JudgeLabel::Fairness,
    }
}

pub(super) fn key(sides: &[Camp]) -> JudgeLine {
    let has_rivals = sides.len() > 1;
    JudgeLine::Key { has_rivals }
}

/// `rows` each have a name, under `title`.
pub(super) fn standings(
    title: String,
    rows: &[(String, &Standing)],
    sides: &[Camp],
    language: Language,
) -> Grid {
    let is_crowded = sides.len() > MOST_COLUMNS;
    let mut titles: Vec<JudgeLabel> = if is_crowded {
        vec![JudgeLabel::Best, JudgeLabel::Worst]
    } else {
        (sides.iter().map(|&side| JudgeLabel::ScoreOf { side })).collect()
    };
    let has_rivals = sides.len() > 1;
    titles.extend(has_rivals.then_some(JudgeLabel::Verdict));
    let mut header = vec![title, language.say(ReportLabel::Games)];
    header.push(language.say(Metric::Draws));
    header.extend(titles.iter().map(|title| language.say(title)));
    let mut grid = Grid::new(header);
    for (name, standing) in rows {
        let score = |place: usize| language.say(range(&standing.scores[place]));
        let mut row = vec![name.clone(), language.say(whole(standing.games))];
        row.push(language.say(rough_percent(standing.draws)));
        if is_crowded {
            let named = |place: usize| format!("{} {}", language.say(sides[place]), score(place));
            row.extend(standing.extremes().map(named));
        } else {
            row.extend((0..sides.len()).map(score));
        }
        row.extend(has_rivals.then(|| language.say(&standing.fairness)));
        grid.push(row);
    }
    grid
}

pub(super) fn strengths(judgement: &Judgement, language: Language) -> Grid {
    let name = |standing: &Standing| match standing.up_to {
        Some(strongest) => language.say(JudgeLabel::Together {
            weakest: standing.level,
            strongest,
        }),
        None => language.say(standing.level),
    };
    let rows: Vec<_> = (judgement.strengths.iter())
        .map(|standing| (name(standing), standing))
        .collect();
    let title = language.say(JudgeLabel::Bots);
    standings(title, &rows, &judgement.heading.sides, language)
}

/// What stands under the table of strengths.
pub(super) fn footnotes(judgement: &Judgement) -> Vec<JudgeLine> {
    let spot_check = |standing: &Standing| {
        let best = standing.extremes()[0];
        JudgeLine::SpotCheck {
            bot: standing.level,
            games: Quantity::games(standing.games),
            side: judgement.heading.sides[best],
            within: range(&standing.scores[best]),
        }
    };
    let checks = judgement.spot_checks.iter().map(spot_check);
    let mut all = judgement.strengths.iter().chain(&judgement.spot_checks);
    let bots = all
        .any(|it| it.level.is_search())
        .then_some(JudgeLine::BotKey);
    [key(&judgement.heading.sides)]
        .into_iter()
        .chain(bots)
        .chain(checks)
        .collect()
}

pub(super) fn forced_wins(proof: &Proof, judgement: &Judgement) -> Vec<JudgeLine> {
    let deals = Quantity::deals(proof.deals);
    let mut lines = Vec::new();
    for wins in &proof.wins {
        let side = wins.winner;
        let moves = wins.moves.clone();
        lines.push(if proof.is_whole_game {
            JudgeLine::ForcedWin { side, moves }
        } else {
            JudgeLine::ForcedWinsInDeals {
                side,
                won: wins.deals,
                deals: deals.clone(),
                seed: wins.seed,
                moves,
            }
        });
    }
    match proof.drawn {
        0 if lines.is_empty() => lines.push(JudgeLine::NoForcedWin),
        0 => {}
        _ if proof.is_whole_game => lines.push(JudgeLine::Drawn),
        drawn => lines.push(JudgeLine::DrawnDeals { drawn, deals }),
    }
    let sides = &judgement.heading.sides;
    let misses_it = |top: &Standing| match proof.winner() {
        Some(winner) => top.fairness != Fairness::Favoured || sides[top.extremes()[0]] != winner,
        None => proof.is_draw() && top.fairness == Fairness::Favoured,
    };
    if judgement.strengths.last().is_some_and(misses_it) {
        lines.push(JudgeLine::BeyondTheBots);
    }
    lines
}

pub(super) fn against_random(duel: &Duel, sides: &[Camp]) -> JudgeLine {
    JudgeLine::AgainstRandom {
        bot: duel.bot,
        score: rough_percent(duel.score.mean),
        within: range(&duel.score),
        even: rough_percent(duel.even),
        has_rivals: sides.len() > 1,
    }
}

pub(super) fn skill(judgement: &Judgement) -> Vec<JudgeLine> {
    if !judgement.has_choices && judgement.skill_matters.is_some() {
        return vec![JudgeLine::NoChoices];
    }
    let matters = judgement.skill_matters;
    let mut lines = vec![JudgeLine::Skill { matters }];
    let duel = judgement.skill.as_ref();
    lines.extend(duel.map(|duel| against_random(duel, &judgement.heading.sides)));
    if let Some(last) = judgement.steps.last().filter(|_| judgement.depth > 0) {
        lines.push(JudgeLine::Depth {
            depth: judgement.depth,
            steps: judgement.steps.len(),
            goes_on: last.is_ahead,
        });
    }
    lines
}

pub(super) fn steps(steps: &[Duel], language: Language) -> Grid {
    let mut grid = Grid::new([
        language.say(JudgeLabel::Bots),
        language.say(JudgeLabel::Against),
        language.say(ReportLabel::Games),
        language.say(JudgeLabel::Score),
        language.say(JudgeLabel::Gains),
    ]);
    grid.word_columns = 2;
    for step in steps {
        let is_yes = step.is_ahead;
        grid.push([
            language.say(step.bot),
            language.say(step.against),
            language.say(whole(step.games)),
            language.say(range(&step.score)),
            language.say(JudgeLabel::Answer { is_yes }),
        ]);
    }
    grid
}

pub(super) fn course(course: &Course) -> Vec<JudgeLine> {
    let &Course { short, long, .. } = course;
    let some_ended = course.cut_off < 1.0;
    let mut lines = Vec::from_iter(some_ended.then(|| match long > short {
        true => JudgeLine::Length {
            moves: tenths(course.moves),
            short,
            long,
        },
        false => JudgeLine::UsualLength {
            moves: Quantity::moves(short as u64),
        },
    }));
    if course.cut_off > 0.0 {
        lines.push(JudgeLine::CutOff {
            share: rough_percent(course.cut_off),
            most: Quantity::moves(MOST_MOVES as u64),
        });
    }
    if course.turn_limit > 0.0 {
        lines.push(JudgeLine::TurnLimit {
            share: rough_percent(course.turn_limit),
            is_many: course.turn_limit >= MANY,
        });
    } else if course.cut_off == 0.0 {
        lines.push(JudgeLine::AllEnd);
    }
    lines.extend(some_ended.then(|| match course.draws {
        0.0 => JudgeLine::NoDraws,
        share => JudgeLine::Draws {
            share: rough_percent(share),
            is_many: share >= MANY,
        },
    }));
    lines.extend((course.forced_moves < 1.0).then(|| JudgeLine::Choices {
        mean: tenths(course.choices),
        forced: rough_percent(course.forced_moves),
    }));
    lines
}

pub(super) fn settling(judgement: &Judgement) -> Vec<JudgeLine> {
    let Some(settling) = &judgement.settling else {
        return vec![JudgeLine::TooFewGames];
    };
    let answer = match settling.settled_after {
        0.0 => JudgeLine::SettledAtOnce {
            same: rough_percent(settling.checkpoints[0].same_result),
        },
        1.0 => JudgeLine::OpenToTheEnd,
        after => JudgeLine::Settled {
            after: rough_percent(after),
            is_early: after <= EARLY,
        },
    };
    let bot = settling.bot;
    let by = (judgement.has_choices).then_some(JudgeLine::ReplayedBy { bot });
    [answer].into_iter().chain(by).collect()
}

pub(super) fn rules(idle: Option<&Idle>) -> Vec<JudgeLine> {
    let Some(idle) = idle else {
        return vec![JudgeLine::TooFewGames];
    };
    let some = |rules: Vec<String>| Some(rules).filter(|rules| !rules.is_empty());
    let moves = |is_needed: Option<bool>| -> Vec<String> {
        let found = (idle.moves.iter()).filter(|worth| worth.duel.is_ahead == is_needed);
        found.map(|worth| worth.rule.clone()).collect()
    };
    let mut lines = Vec::new();
    lines.extend(some(idle.never_fired.clone()).map(|rules| {
        let games = Quantity::games(idle.games);
        JudgeLine::NeverFired { rules, games }
    }));
    lines.extend(some(idle.no_effect.clone()).map(|rules| {
        let games = Quantity::games(idle.replayed);
        JudgeLine::NoEffect { rules, games }
    }));
    lines.extend(some(moves(Some(false))).map(|rules| JudgeLine::Needless { rules }));
    if lines.is_empty() {
        lines.push(JudgeLine::NoIdleRules);
    }
    lines.extend(some(moves(Some(true))).map(|rules| JudgeLine::Needed { rules }));
    let untold = [moves(None), idle.untried.clone()].concat();
    lines.extend(some(untold).map(|rules| JudgeLine::Untold { rules }));
    lines
}
