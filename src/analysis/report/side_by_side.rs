//! The sentences and the table of a comparison that the text and the page have in common.

use super::grid::Grid;
use super::messages::{ReportLabel, ReportLine};
use super::sections::line_up;
use crate::analysis::comparison::{self, Comparison, Difference, Metric};
use crate::analysis::figures::{Quantity, interval, percent, tenths, whole};
use crate::diagnostic::ToValue;
use crate::words::Language;

pub(super) fn setting(comparison: &Comparison) -> Vec<ReportLine> {
    let Some(first) = comparison.rule_sets.first() else {
        return Vec::new();
    };
    let games = Quantity::games(first.games);
    let mut lines = vec![ReportLine::ComparisonSetting {
        games,
        line_up: line_up(first),
        seed: first.seed,
    }];
    for summary in &comparison.rule_sets {
        let games = Quantity::games(summary.games);
        if summary.interrupted {
            lines.push(ReportLine::StoppedIn {
                games: games.clone(),
                game: summary.game.clone(),
            });
        }
        if let Some(different) = summary.games_if_repeated() {
            lines.push(ReportLine::RepeatsIn {
                games,
                game: summary.game.clone(),
                different: whole(different),
            });
        }
    }
    lines
}

/// A row for each rule set. A `*` marks what differs from its baseline by more than noise.
pub(super) fn grid(comparison: &Comparison, language: Language) -> Grid {
    let sets = &comparison.rule_sets;
    let shares: Vec<_> = sets.iter().map(comparison::shares).collect();
    let share_of = |place: usize, measure: &Metric| {
        shares[place]
            .iter()
            .find(|(own, _)| own == measure)
            .map(|&(_, share)| share)
    };
    let is_wins = |measure: &Metric| matches!(measure, Metric::Wins { .. });
    let occurs = |measure: &Metric| {
        shares
            .iter()
            .flatten()
            .any(|(own, share)| own == measure && share.count > 0)
    };
    let mut measures: Vec<&Metric> = Vec::new();
    for (measure, _) in shares.iter().flatten() {
        if !measures.contains(&measure) && (is_wins(measure) || occurs(measure)) {
            measures.push(measure);
        }
    }
    measures.sort_by_key(|measure| !is_wins(measure));
    measures.push(&Metric::Moves);
    let titles = measures
        .iter()
        .map(|measure| format!("{} ", language.say(measure)));
    let header = [language.say(ReportLabel::RuleSet)]
        .into_iter()
        .chain(titles);
    let mut grid = Grid::new(header.chain([language.say(ReportLabel::Choices)]));
    for (place, summary) in sets.iter().enumerate() {
        let cell = |&measure: &&Metric| {
            let figure = match share_of(place, measure) {
                Some(share) if is_wins(measure) => language.say(interval(&share)),
                Some(share) => language.say(percent(share.share)),
                None if *measure == Metric::Moves => {
                    language.say(tenths(summary.length.moves.mean))
                }
                None => return String::new(),
            };
            let mark = if comparison
                .findings(place)
                .any(|found| found.measure == *measure)
            {
                '*'
            } else {
                ' '
            };
            format!("{figure}{mark}")
        };
        let figures = measures
            .iter()
            .map(cell)
            .chain([language.say(tenths(summary.choices.mean))]);
        grid.push([summary.game.clone()].into_iter().chain(figures));
    }
    grid
}

/// How a rule set differs from its baseline, if it has one.
pub(super) fn against(comparison: &Comparison, place: usize) -> Option<ReportLine> {
    let change = |found: &Difference| {
        let [from, to] = [found.from, found.to].map(|figure| match found.measure {
            Metric::Moves => tenths(figure).to_value(),
            _ => percent(figure).to_value(),
        });
        ReportLine::Change {
            measure: found.measure.clone(),
            from,
            to,
        }
    };
    let baseline = comparison.rule_sets[comparison.baseline_of(place)?]
        .game
        .clone();
    Some(ReportLine::Against {
        baseline,
        changes: comparison.findings(place).map(change).collect(),
    })
}
