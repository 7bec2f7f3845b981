//! Reports for a terminal.

use super::grid::{Grid, one_line};
use super::judgement::{self, JudgeLabel, JudgeLine};
use super::messages::{ReportLabel, ReportLine, SolverLine};
use super::{sections, side_by_side};
use crate::analysis::figures::{Quantity, interval, whole};
use crate::analysis::{Answer, Comparison, Judgement, Solution, Strength, Summary, Survey};
use crate::diagnostic::{Decimal, ToValue};
use crate::words::Language;

pub(crate) fn simulation(summary: &Summary, language: Language) -> String {
    let title = format!("{}: {}", summary.game, language.pick(&summary.title));
    let setting = sections::setting(summary)
        .into_iter()
        .map(|line| language.say(line));
    let mut parts = vec![lines([title].into_iter().chain(setting))];
    if summary.games > 0 {
        parts.push(sections::result_grid(summary, language).text());
        parts.extend(sections::endings_and_moves(summary).map(|rules| rules.grid(language).text()));
        let facts = sections::facts(summary).into_iter();
        parts.push(lines(facts.map(|(name, fact)| {
            format!("{}: {}", language.say(name), language.say(fact))
        })));
        let notable = sections::notable_grid(summary, language).text();
        parts.push(format!(
            "{notable}\n{}",
            language.say(sections::how_to_reopen(summary))
        ));
    }
    parts.push(language.say(ReportLine::Verdict {
        conclusion: summary.conclusion.clone(),
    }));
    parts.join("\n\n")
}

pub(crate) fn comparison(comparison: &Comparison, language: Language) -> String {
    let findings = comparison
        .rule_sets
        .iter()
        .enumerate()
        .flat_map(|(place, summary)| {
            let against = side_by_side::against(comparison, place)
                .map(|against| format!("  {}", language.say(against)));
            [format!(
                "{}: {}",
                summary.game,
                language.say(summary.conclusion.bare())
            )]
            .into_iter()
            .chain(against)
        });
    let parts = [
        lines(
            side_by_side::setting(comparison)
                .into_iter()
                .map(|line| language.say(line)),
        ),
        format!(
            "{}\n{}",
            side_by_side::grid(comparison, language).text(),
            language.say(ReportLine::ComparisonKey)
        ),
        lines(findings),
        lines(
            (comparison.on_fairness.iter().map(|line| language.say(line))).chain([language.say(
                ReportLine::Verdict {
                    conclusion: comparison.conclusion.clone(),
                },
            )]),
        ),
    ];
    parts.join("\n\n")
}

pub(crate) fn judgement(found: &Judgement, language: Language) -> String {
    let answers = |said: &[JudgeLine]| lines(said.iter().map(|line| language.say(line)));
    let mut parts = vec![lines(judgement::opening(&found.heading, language))];
    let mut section = |question: JudgeLabel, blocks: &[String]| {
        let answer = textwrap::indent(&blocks.join("\n"), "  ");
        parts.push(format!("{}\n{answer}", language.say(question)));
    };
    if let Some(course) = &found.course {
        let table = judgement::strengths(found, language).text();
        let key = answers(&judgement::footnotes(found));
        section(judgement::first_question(found), &[table, key]);
        if let Some(proof) = &found.forced {
            let wins = answers(&judgement::forced_wins(proof, found));
            section(JudgeLabel::ForcedWins, &[wins]);
        }
        let mut skill = vec![answers(&judgement::skill(found))];
        if !found.steps.is_empty() {
            skill.push(judgement::steps(&found.steps, language).text());
        }
        section(JudgeLabel::Skill, &skill);
        section(JudgeLabel::Course, &[answers(&judgement::course(course))]);
        let settling = judgement::settling(found);
        section(JudgeLabel::Settling, &[answers(&settling)]);
        let rules = judgement::rules(found.rules.as_ref());
        section(JudgeLabel::Rules, &[answers(&rules)]);
    }
    let ruling = language.say(&found.verdict.ruling);
    parts.push(match found.verdict.seconds_to_tell {
        Some(seconds) => format!("{} (--seconds {seconds}).", ruling.trim_end_matches('.')),
        None => ruling,
    });
    parts.join("\n\n")
}

/// The answer on the first line, and then a line for each move.
pub(crate) fn solution(solution: &Solution, language: Language) -> String {
    let &Solution { sees_all, seed, .. } = solution;
    let headline = language.say(SolverLine::Headline {
        found: Box::new(found(solution)),
        sees_all,
        seed,
    });
    lines([headline].into_iter().chain(solution.moves.iter().cloned()))
}

fn found(solution: &Solution) -> SolverLine {
    let seat = solution.to_move;
    let moves = Quantity::moves(solution.moves.len() as u64);
    let positions = Quantity::positions(solution.positions);
    match (&solution.answer, solution.winner) {
        (Answer::Solved, _) if solution.is_solitaire => SolverLine::Solved { moves },
        (Answer::Solved, _) => SolverLine::ForcedWin { seat, moves },
        (Answer::Impossible, _) if solution.is_solitaire => SolverLine::NoLineWins { positions },
        (Answer::Impossible, Some(winner)) => SolverLine::ForcedLoss { winner, moves },
        (Answer::Impossible, None) => SolverLine::NoForcedWin { seat },
        (Answer::Unknown, _) => SolverLine::Unknown { positions },
    }
}

pub(crate) fn survey(survey: &Survey, language: Language) -> String {
    let titles = [
        ReportLabel::Seed,
        ReportLabel::Answer,
        ReportLabel::Moves,
        ReportLabel::Positions,
        ReportLabel::Seconds,
    ];
    let mut grid = Grid {
        word_columns: 2,
        ..Grid::new(titles.map(|title| language.say(title)))
    };
    for deal in &survey.deals {
        grid.push([
            deal.seed.to_string(),
            language.say(&deal.answer),
            if deal.moves.is_empty() {
                String::new()
            } else {
                deal.moves.len().to_string()
            },
            language.say(whole(deal.positions)),
            language.say(Decimal {
                value: deal.seconds,
                places: 2,
            }),
        ]);
    }
    let &Survey {
        solved,
        impossible,
        unknown,
        ..
    } = survey;
    let deals = Quantity::deals(solved.of);
    let total = SolverLine::Survey {
        solved: whole(solved.count),
        deals,
        interval: interval(&solved),
        impossible,
        unknown,
    };
    format!("{}\n\n{}", grid.text(), language.say(total))
}

pub(crate) fn strength(strength: &Strength, language: Language) -> String {
    let titles = strength.seats.iter().flat_map(|side| {
        [
            format!(
                "  {}",
                language.say(ReportLabel::CardOf { seat: side.seat })
            ),
            language.say(ReportLabel::Takes),
        ]
    });
    let mut grid = Grid {
        word_columns: 0,
        ..Grid::new(titles)
    };
    for place in 0..strength
        .seats
        .iter()
        .map(|side| side.cards.len())
        .max()
        .unwrap_or(0)
    {
        let cells = strength
            .seats
            .iter()
            .flat_map(|side| match side.cards.get(place) {
                Some(card) => [card.number.to_string(), card.strength.to_string()],
                None => Default::default(),
            });
        grid.push(cells);
    }
    let totals = strength.seats.iter().map(|side| ReportLine::OfSeat {
        seat: side.seat,
        figure: side.total.to_value(),
    });
    let parts = [
        one_line(&language.say(ReportLine::StrengthTitle {
            game: strength.game.clone(),
        })),
        grid.text(),
        language.say(ReportLine::StrengthTotal {
            seats: totals.collect(),
        }),
    ];
    parts.join("\n\n")
}

pub(super) fn lines(lines: impl IntoIterator<Item = String>) -> String {
    lines
        .into_iter()
        .map(|line| one_line(&line))
        .collect::<Vec<_>>()
        .join("\n")
}
