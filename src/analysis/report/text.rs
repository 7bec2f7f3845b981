//! Reports for a terminal.

use super::grid::{Grid, one_line};
use super::sections;
use crate::analysis::{Answer, Comparison, Solution, Strength, Summary, Survey, many, thousands};

pub(crate) fn simulation(summary: &Summary) -> String {
    let title = one_line(&format!("{}: {}", summary.game, summary.title));
    let mut parts = vec![format!("{title}\n{}", sections::setting(summary).join("\n"))];
    if summary.games > 0 {
        let facts = sections::facts(summary).into_iter().map(|(name, fact)| format!("{name}: {}", one_line(&fact)));
        parts.extend([
            sections::result_grid(summary).text(),
            sections::count_grid("Ending", "games", &sections::endings(summary)).text(),
            sections::count_grid("Move", "times", &sections::moves(summary)).text(),
            facts.collect::<Vec<_>>().join("\n"),
            format!("{}\n{}", sections::notable_grid(summary).text(), sections::how_to_reopen(summary)),
        ]);
    }
    parts.push(format!("Verdict: {}", summary.verdict));
    parts.join("\n\n")
}

pub(crate) fn comparison(comparison: &Comparison) -> String {
    let lines = |lines: Vec<String>| lines.iter().map(|line| one_line(line)).collect::<Vec<_>>().join("\n");
    let findings = sections::comparison_findings(comparison).into_iter().flat_map(|(name, verdict, against)| {
        [format!("{name}: {verdict}")].into_iter().chain(against.map(|against| format!("  {against}")))
    });
    let parts = [
        lines(sections::comparison_setting(comparison)),
        format!("{}\n{}", sections::comparison_grid(comparison).text(), sections::COMPARISON_KEY),
        lines(findings.collect()),
        format!("Verdict: {}", one_line(&comparison.verdict)),
    ];
    parts.join("\n\n")
}

/// The answer on the first line, and then a line for each move.
pub(crate) fn solution(solution: &Solution) -> String {
    let mut lines = vec![format!("{} (seed {})", headline(solution), solution.seed)];
    lines.extend(solution.moves.iter().map(|text| one_line(text)));
    lines.join("\n")
}

fn headline(solution: &Solution) -> String {
    let (seat, moves) = (solution.to_move, many(solution.moves.len() as u64, "move"));
    let positions = many(solution.positions, "position");
    let finding = match (solution.answer, solution.is_solitaire) {
        (Answer::Solved, true) => format!("solved in {moves}"),
        (Answer::Solved, false) => format!("solved: {seat} has a forced win; this line of it takes {moves}"),
        (Answer::Impossible, true) => format!("impossible: no line wins, in all {positions}"),
        (Answer::Impossible, false) => match solution.winner {
            Some(winner) => format!("impossible: it is {winner} who has a forced win; this line of it takes {moves}"),
            None => format!("impossible: {seat} has no forced win"),
        },
        (Answer::Unknown, _) => format!("unknown after {positions}; --seconds allows a longer search"),
    };
    if solution.sees_all { format!("{finding}, with every card and roll known") } else { finding }
}

pub(crate) fn survey(survey: &Survey) -> String {
    let mut grid = Grid { word_columns: 2, ..Grid::new(["Seed", "answer", "moves", "positions", "seconds"]) };
    for deal in &survey.deals {
        let moves = if deal.moves.is_empty() { String::new() } else { deal.moves.len().to_string() };
        let (positions, seconds) = (thousands(deal.positions), format!("{:.2}", deal.seconds));
        grid.push([deal.seed.to_string(), deal.answer.to_string(), moves, positions, seconds]);
    }
    let Survey { solved, impossible, unknown, .. } = survey;
    let (count, deals, share) = (thousands(solved.count), many(solved.of, "deal"), solved.interval());
    format!("{}\n\nSolved {count} of {deals} ({share}); impossible {impossible}, unknown {unknown}", grid.text())
}

pub(crate) fn strength(strength: &Strength) -> String {
    let mut parts = vec![one_line(&format!("{}: how many enemy cards each card can take", strength.game))];
    let titles = strength.seats.iter().flat_map(|seat| [format!("  {} card", seat.colour), "takes".to_owned()]);
    let mut grid = Grid { word_columns: 0, ..Grid::new(titles) };
    for place in 0..strength.seats.iter().map(|seat| seat.cards.len()).max().unwrap_or(0) {
        let cells = strength.seats.iter().flat_map(|seat| match seat.cards.get(place) {
            Some(card) => [card.number.to_string(), card.strength.to_string()],
            None => Default::default(),
        });
        grid.push(cells);
    }
    parts.push(grid.text());
    let totals: Vec<String> = strength.seats.iter().map(|seat| format!("{} {}", seat.colour, seat.total)).collect();
    parts.push(format!("Total: {}", totals.join(", ")));
    parts.join("\n\n")
}
