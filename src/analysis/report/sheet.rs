//! Reports as words and figures with no layout, for a front that draws its own charts.

use serde::Serialize;

use super::grid::Grid;
use super::judgement::{self, JudgeLabel, JudgeLine};
use super::tuning::{self, TuneLine};
use crate::analysis::camp::Camp;
use crate::analysis::figures::range;
use crate::analysis::statistics::Estimate;
use crate::analysis::trials::MARGIN;
use crate::analysis::{Judgement, Tuning};
use crate::engine::Recipe;
use crate::words::Language;

#[derive(Serialize)]
pub(crate) struct Sheet {
    verdict: String,
    setting: String,
    parts: Vec<Part>,
}

#[derive(Default, Serialize)]
struct Part {
    heading: String,
    lines: Vec<String>,
    table: Option<Table>,
    /// How many games had each length.
    lengths: Vec<u64>,
    notes: Vec<String>,
}

#[derive(Serialize)]
struct Table {
    header: Vec<String>,
    rows: Vec<Vec<String>>,
    /// One for each row, or none.
    charts: Vec<Vec<Interval>>,
    band: Option<[f64; 2]>,
}

#[derive(Serialize)]
pub(crate) struct Interval {
    /// The side's first, from 0.
    seat: usize,
    side: String,
    words: String,
    mean: f64,
    low: f64,
    high: f64,
}

#[derive(Serialize)]
pub(crate) struct Repairs {
    sheet: Sheet,
    repairs: Vec<Proposal>,
}

#[derive(Serialize)]
struct Proposal {
    heading: String,
    script: Vec<String>,
    prose: Vec<(String, Vec<String>)>,
    recipe: Recipe,
}

pub(crate) fn intervals(scores: &[Estimate], sides: &[Camp], language: Language) -> Vec<Interval> {
    let interval = |(score, side): (&Estimate, &Camp)| Interval {
        seat: side.first().index(),
        side: language.say(side),
        words: language.say(range(score)),
        mean: score.mean,
        low: score.low,
        high: score.high,
    };
    scores.iter().zip(sides).map(interval).collect()
}

pub(crate) fn fair_band(sides: &[Camp]) -> Option<[f64; 2]> {
    let even = 1.0 / sides.len() as f64;
    (sides.len() > 1).then_some([even - MARGIN, even + MARGIN])
}

impl Table {
    fn new<'a>(
        grid: Grid,
        scores: impl Iterator<Item = &'a Vec<Estimate>>,
        sides: &[Camp],
        language: Language,
    ) -> Self {
        Self {
            header: grid.header,
            rows: grid.rows,
            charts: scores.map(|row| intervals(row, sides, language)).collect(),
            band: fair_band(sides),
        }
    }
}

pub(crate) fn judgement(found: &Judgement, language: Language) -> Sheet {
    let said = |lines: &[JudgeLine]| lines.iter().map(|line| language.say(line)).collect();
    let part = |heading: JudgeLabel, lines: &[JudgeLine]| Part {
        heading: language.say(heading),
        lines: said(lines),
        ..Part::default()
    };
    let mut parts = Vec::new();
    if let Some(course) = &found.course {
        let grid = judgement::strengths(found, language);
        let scores = found.strengths.iter().map(|standing| &standing.scores);
        parts.push(Part {
            table: Some(Table::new(grid, scores, &found.heading.sides, language)),
            notes: said(&judgement::footnotes(found)),
            ..part(judgement::first_question(found), &[])
        });
        let proof = found.forced.iter();
        parts.extend(proof.map(|proof| {
            part(
                JudgeLabel::ForcedWins,
                &judgement::forced_wins(proof, found),
            )
        }));
        let steps = judgement::steps(&found.steps, language);
        parts.push(Part {
            table: (!found.steps.is_empty()).then(|| Table::new(steps, [].iter(), &[], language)),
            ..part(JudgeLabel::Skill, &judgement::skill(found))
        });
        parts.push(Part {
            lengths: course.lengths.clone(),
            ..part(JudgeLabel::Course, &judgement::course(course))
        });
        let settling = judgement::settling(found);
        parts.push(part(JudgeLabel::Settling, &settling));
        parts.push(part(
            JudgeLabel::Rules,
            &judgement::rules(found.rules.as_ref()),
        ));
    }
    Sheet {
        verdict: language.say(&found.verdict.ruling),
        setting: language.say(judgement::setting(&found.heading)),
        parts,
    }
}

pub(crate) fn tuning(found: &Tuning, language: Language) -> Repairs {
    let after = found.repairs.iter().map(|repair| &repair.after);
    let scores = found
        .before
        .iter()
        .chain(after)
        .map(|it| &it.standing.scores);
    let figures = tuning::table(found, language).map(|(grid, notes)| Part {
        heading: language.say(JudgeLabel::Fairness),
        lines: Vec::from_iter(tuning::complaint(found, language)),
        table: Some(Table::new(grid, scores, &found.heading.sides, language)),
        notes,
        ..Part::default()
    });
    let old_prose = tuning::paragraphs(&found.original, language);
    let proposals = (1..).zip(&found.repairs).map(|(number, repair)| {
        let confirmed = repair.confirmed;
        let variants = repair.change.variants.iter().cloned();
        let variants = variants.map(|name| language.say(TuneLine::Variant { name }));
        let differences = tuning::differences(repair, &old_prose, language).into_iter();
        Proposal {
            heading: language.say(TuneLine::Repair { number, confirmed }),
            script: variants
                .chain(repair.change.lines.iter().cloned())
                .collect(),
            prose: (differences.map(|(label, texts)| (language.say(label), texts))).collect(),
            recipe: repair.game.recipe().clone(),
        }
    });
    Repairs {
        repairs: proposals.collect(),
        sheet: Sheet {
            verdict: language.say(&found.result),
            setting: language.say(judgement::setting(&found.heading)),
            parts: Vec::from_iter(figures),
        },
    }
}
