//! Reports as one page that needs no other file and runs no script.

use maud::{DOCTYPE, Markup, PreEscaped, html};

use super::grid::{Grid, one_line};
use super::judgement::{self, JudgeLabel, JudgeLine};
use super::messages::{ReportLabel, ReportLine};
use super::{charts, sections, side_by_side};
use crate::analysis::conclusion::Conclusion;
use crate::analysis::figures::rough_percent;
use crate::analysis::judge::Settling;
use crate::analysis::{Comparison, Judgement, Summary};
use crate::diagnostic::ToValue;
use crate::words::Language;

const STYLE: &str = include_str!("style.css");

pub(crate) fn simulation(summary: &Summary, language: Language) -> String {
    let page = Page(language);
    let body = html! {
        (page.note(&summary.game))
        @for line in sections::setting(summary) { (page.note(line)) }
        (page.verdict(&summary.conclusion))
        (page.details(summary))
    };
    page.whole(&summary.title, body)
}

pub(crate) fn comparison(comparison: &Comparison, language: Language) -> String {
    let page = Page(language);
    let body = html! {
        @for line in side_by_side::setting(comparison) { (page.note(line)) }
        (page.verdict(&comparison.conclusion))
        @if let Some(line) = &comparison.on_fairness { p.verdict { (page.say(line)) } }
        section.wide {
            h2 { (page.say(ReportLabel::SideBySide)) }
            (table(&side_by_side::grid(comparison, language), |_| None))
            (page.note(ReportLine::ComparisonKey))
        }
        section.wide {
            h2 { (page.say(ReportLabel::Results)) }
            (charts::splits(&comparison.rule_sets, language))
        }
        @for (place, rule_set) in comparison.rule_sets.iter().enumerate() {
            details {
                summary {
                    b { (page.say(&rule_set.game)) } ": " (page.say(rule_set.conclusion.bare()))
                    @if let Some(against) = side_by_side::against(comparison, place) { small { (page.say(against)) } }
                }
                (page.details(rule_set))
            }
        }
    };
    page.whole(ReportLabel::RuleSetsCompared, body)
}

pub(crate) fn judgement(found: &Judgement, language: Language) -> String {
    let page = Page(language);
    let answers = |lines: &[JudgeLine]| html! { @for line in lines { p { (page.say(line)) } } };
    let scores = |row: usize| {
        let scores = &found.strengths[row].scores;
        Some(charts::scores(scores, &found.heading.sides, language))
    };
    let step = |row: usize| Some(charts::duel(&found.steps[row]));
    let body = html! {
        (page.note(&found.heading.game))
        (page.note(judgement::setting(&found.heading)))
        p.verdict { (page.say(&found.verdict.ruling)) }
        @if let Some(course) = &found.course {
            div.sections {
                section.wide {
                    h2 { (page.say(judgement::first_question(found))) }
                    (table(&judgement::strengths(found, language), scores))
                    @for line in judgement::footnotes(found) { (page.note(line)) }
                    @if found.heading.sides.len() > 1 { (page.note(JudgeLine::ChartKey)) }
                }
                @if let Some(proof) = &found.forced {
                    section.wide {
                        h2 { (page.say(JudgeLabel::ForcedWins)) }
                        (answers(&judgement::forced_wins(proof, found)))
                    }
                }
                section.wide {
                    h2 { (page.say(JudgeLabel::Skill)) }
                    (answers(&judgement::skill(found)))
                    @if !found.steps.is_empty() { (table(&judgement::steps(&found.steps, language), step)) }
                }
                section {
                    h2 { (page.say(JudgeLabel::Course)) }
                    (answers(&judgement::course(course)))
                    @if !course.lengths.is_empty() { (charts::lengths(&course.lengths, language)) }
                }
                section {
                    h2 { (page.say(JudgeLabel::Settling)) }
                    (answers(&judgement::settling(found)))
                    @if let Some(settling) = &found.settling { (page.checkpoints(settling)) }
                }
                section.wide {
                    h2 { (page.say(JudgeLabel::Rules)) }
                    (answers(&judgement::rules(found.rules.as_ref())))
                }
            }
        }
    };
    page.whole(&found.heading.title, body)
}

struct Page(Language);

impl Page {
    fn say(&self, what: impl ToValue) -> String {
        one_line(&self.0.say(what))
    }

    fn note(&self, what: impl ToValue) -> Markup {
        html! { p.note { (self.say(what)) } }
    }

    fn verdict(&self, conclusion: &Conclusion) -> Markup {
        html! { p.verdict { (self.say(ReportLine::Verdict { conclusion: conclusion.clone() })) } }
    }

    fn checkpoints(&self, settling: &Settling) -> Markup {
        let points = &settling.checkpoints;
        let mut grid =
            Grid::new([JudgeLabel::After, JudgeLabel::SameResult].map(|title| self.say(title)));
        for point in points {
            grid.push([point.after, point.same_result].map(|part| self.say(rough_percent(part))));
        }
        table(&grid, |row| {
            Some(charts::plain_bar(points[row].same_result))
        })
    }

    fn details(&self, summary: &Summary) -> Markup {
        if summary.games == 0 {
            return html! {};
        }
        let language = self.0;
        let results = sections::results(summary);
        let result_bar = |row: usize| {
            let seat = summary.camps.get(row).map(|camp| camp.first());
            Some(charts::bar(&results[row].1, seat, true))
        };
        html! {
            div.sections {
                section.wide {
                    h2 { (self.say(ReportLabel::Results)) }
                    (table(&sections::result_grid(summary, language), result_bar))
                }
                section {
                    h2 { (self.say(ReportLabel::LengthOfAGame)) }
                    (charts::lengths(&summary.length.counts, language))
                    dl {
                        @for (name, fact) in sections::facts(summary) {
                            dt { (self.say(name)) }
                            dd { (self.say(fact)) }
                        }
                    }
                }
                section {
                    h2 { (self.say(ReportLabel::WhereMovesLand)) }
                    (charts::heat_map(summary, language))
                }
                section {
                    h2 { (self.say(ReportLabel::EndingsAndMoves)) }
                    @for rules in sections::endings_and_moves(summary) {
                        (table(&rules.grid(language), |row| Some(charts::bar(&rules.rows[row].1, None, false))))
                    }
                }
                section {
                    h2 { (self.say(ReportLabel::NotableGames)) }
                    (table(&sections::notable_grid(summary, language), |_| None))
                    (self.note(sections::how_to_reopen(summary)))
                }
            }
        }
    }

    fn whole(&self, title: impl ToValue, body: Markup) -> String {
        let title = self.say(title);
        let page = html! {
            (DOCTYPE)
            html lang=(self.0.code()) {
                head {
                    meta charset="utf-8";
                    meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'";
                    meta name="viewport" content="width=device-width, initial-scale=1";
                    title { (title) }
                    style { (PreEscaped(STYLE)) }
                }
                body {
                    h1 { (title) }
                    (body)
                }
            }
        };
        page.into_string()
    }
}

/// `chart` may give each row one more cell.
fn table(grid: &Grid, chart: impl Fn(usize) -> Option<Markup>) -> Markup {
    let class = |column: usize| {
        if column < grid.word_columns {
            "words"
        } else {
            "figure"
        }
    };
    html! {
        table {
            tr {
                @for (column, title) in grid.header.iter().enumerate() { th class=(class(column)) { (title) } }
            }
            @for (place, row) in grid.rows.iter().enumerate() {
                tr {
                    @for (column, cell) in row.iter().enumerate() { td class=(class(column)) { (cell) } }
                    @if let Some(chart) = chart(place) { td.chart { (chart) } }
                }
            }
        }
    }
}
