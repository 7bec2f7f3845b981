//! Reports as one page that needs no other file and runs no script.

use super::grid::{Grid, one_line};
use super::{charts, sections};
use crate::analysis::{Comparison, Summary};

const STYLE: &str = include_str!("style.css");

pub(crate) fn simulation(summary: &Summary) -> String {
    let mut body = paragraphs(&[vec![summary.game.clone()], sections::setting(summary)].concat());
    body += &verdict(&summary.verdict);
    body += &details(summary);
    page(&summary.title, &body)
}

pub(crate) fn comparison(comparison: &Comparison) -> String {
    let mut body = paragraphs(&sections::comparison_setting(comparison));
    body += &verdict(&comparison.verdict);
    let key = paragraphs(&[sections::COMPARISON_KEY.to_owned()]);
    body += &section("wide", "Side by side", &(table(&sections::comparison_grid(comparison), |_| None) + key.as_str()));
    body += &section("wide", "Results", &charts::splits(&comparison.rule_sets));
    for (summary, (name, verdict, against)) in
        comparison.rule_sets.iter().zip(sections::comparison_findings(comparison))
    {
        let against = against.map(|against| format!("<small>{}</small>", escape(&against))).unwrap_or_default();
        let (name, verdict, details) = (escape(name), escape(verdict), details(summary));
        body += &format!("<details><summary><b>{name}</b>: {verdict}{against}</summary>\n{details}</details>\n");
    }
    page("Rule sets compared", &body)
}

fn details(summary: &Summary) -> String {
    if summary.games == 0 {
        return String::new();
    }
    let (results, endings, moves) = (sections::results(summary), sections::endings(summary), sections::moves(summary));
    let seat = |row: usize| summary.seats().nth(row);
    let result_bar = |row: usize| Some(charts::bar(&results[row].1, seat(row), true));
    let counts = |title: &str, unit: &str, counts: &[_]| {
        table(&sections::count_grid(title, unit, counts), |row| Some(charts::bar(&counts[row].1, None, false)))
    };
    let fact = |(name, fact): (&str, String)| format!("<dt>{name}</dt><dd>{}</dd>", escape(&fact));
    let facts: String = sections::facts(summary).into_iter().map(fact).collect();
    let notable = [table(&sections::notable_grid(summary), |_| None), paragraphs(&[sections::how_to_reopen(summary)])];
    let parts = [
        section("wide", "Results", &table(&sections::result_grid(summary), result_bar)),
        section("", "Length of a game", &format!("{}<dl>{facts}</dl>", charts::lengths(summary))),
        section("", "Where moves land", &charts::heat_map(summary)),
        section(
            "",
            "Endings and moves",
            &[counts("Ending", "games", &endings), counts("Move", "times", &moves)].concat(),
        ),
        section("", "Notable games", &notable.concat()),
    ];
    format!("<div class=\"sections\">\n{}</div>\n", parts.concat())
}

fn page(title: &str, body: &str) -> String {
    let title = escape(title);
    format!(
        "<!DOCTYPE html>\n<html lang=\"en\">\n<head>\n<meta charset=\"utf-8\">\n\
         <meta http-equiv=\"Content-Security-Policy\" content=\"default-src 'none'; style-src 'unsafe-inline'\">\n\
         <meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n\
         <title>{title}</title>\n<style>\n{STYLE}</style>\n</head>\n<body>\n<h1>{title}</h1>\n{body}</body>\n</html>"
    )
}

fn section(class: &str, title: &str, content: &str) -> String {
    format!("<section class=\"{class}\"><h2>{title}</h2>\n{content}</section>\n")
}

fn verdict(text: &str) -> String {
    format!("<p class=\"verdict\">Verdict: {}</p>\n", escape(text))
}

fn paragraphs(lines: &[String]) -> String {
    lines.iter().map(|line| format!("<p class=\"note\">{}</p>\n", escape(line))).collect()
}

/// `chart` may give each row one more cell, of HTML.
fn table(grid: &Grid, chart: impl Fn(usize) -> Option<String>) -> String {
    let cells = |tag: &str, row: &[String]| -> String {
        let cell = |(column, text): (usize, &String)| {
            let class = if column < grid.word_columns { "words" } else { "figure" };
            format!("<{tag} class=\"{class}\">{}</{tag}>", escape(text))
        };
        row.iter().enumerate().map(cell).collect()
    };
    let mut html = format!("<table>\n<tr>{}</tr>\n", cells("th", &grid.header));
    for (place, row) in grid.rows.iter().enumerate() {
        let chart = chart(place).map(|chart| format!("<td class=\"chart\">{chart}</td>")).unwrap_or_default();
        html += &format!("<tr>{}{chart}</tr>\n", cells("td", row));
    }
    html + "</table>\n"
}

pub(super) fn escape(text: &str) -> String {
    one_line(text).replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;").replace('"', "&quot;")
}
