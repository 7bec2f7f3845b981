//! The sentences and tables that the text and the page have in common.

use super::grid::Grid;
use crate::analysis::comparison::{self, Difference};
use crate::analysis::statistics::Share;
use crate::analysis::{Comparison, Summary, many, thousands};
use crate::diagnostic::listed;

/// Who played, such as "random in every seat" or "greedy against random, swapping seats".
fn line_up(summary: &Summary) -> String {
    let bots = &summary.bots;
    match &bots[..] {
        [bot] => bot.clone(),
        [first, ..] if bots.iter().all(|bot| bot == first) => format!("{first} in every seat"),
        _ if summary.swap => format!("{}, swapping seats", bots.join(" against ")),
        _ => listed(summary.seats().zip(bots).map(|(seat, bot)| format!("{bot} as {seat}")), "and"),
    }
}

/// What was played.
pub(super) fn setting(summary: &Summary) -> Vec<String> {
    let stopped = if summary.interrupted { "Stopped after " } else { "" };
    let mut lines =
        vec![format!("{stopped}{}, {}, seed {}", many(summary.games, "game"), line_up(summary), summary.seed)];
    if summary.counted_games() < summary.games {
        let different = many(summary.counted_games(), "different game");
        lines.push(format!("Games were repeated. The figures count the {different} once each."));
    }
    lines
}

pub(super) fn results(summary: &Summary) -> Vec<(String, Share)> {
    let shares = &summary.shares;
    let mut rows: Vec<_> =
        summary.seats().zip(&shares.wins).map(|(seat, &wins)| (format!("{seat} wins"), wins)).collect();
    let is_solitaire = summary.wins.len() == 1;
    let others = [
        ("draws", shares.draws, !is_solitaire),
        (if is_solitaire { "losses" } else { "all lose" }, shares.losses, is_solitaire),
        ("cut off", shares.cut_off, false),
    ];
    let shown = others.into_iter().filter(|(_, share, always)| *always || share.count > 0);
    rows.extend(shown.map(|(name, share, _)| (name.to_owned(), share)));
    if summary.bots_changed_seats() {
        let by_bot = shares.bot_wins.iter().enumerate();
        rows.extend(by_bot.map(|(place, &wins)| (format!("{} wins", summary.bot_label(place)), wins)));
    }
    rows
}

pub(super) fn result_grid(summary: &Summary) -> Grid {
    let mut grid = Grid::new(["Result", "games", "share", "95% interval"]);
    for (name, share) in results(summary) {
        grid.push([name, thousands(share.count), share.text(), share.interval()]);
    }
    grid
}

/// Length, choices and so on, each under its name.
pub(super) fn facts(summary: &Summary) -> Vec<(&'static str, String)> {
    let (length, choices) = (&summary.length, &summary.choices);
    let [shortest, median, longest] = [length.shortest, length.median, length.longest].map(|n| thousands(n as u64));
    let mut mean =
        format!("{:.1} moves on average ({:.1}–{:.1})", length.moves.mean, length.moves.low, length.moves.high);
    if length.moves.mean - length.mean_turns > 0.05 {
        mean += &format!(" in {:.1} turns", length.mean_turns);
    }
    let sample =
        if choices.sampled { format!(", in a sample of {}", many(choices.games, "game")) } else { String::new() };
    let mut facts = vec![
        ("Length", format!("{mean}; shortest {shortest}, median {median}, longest {longest}")),
        ("Choices a turn", format!("{:.1}{sample}", choices.mean)),
    ];
    if let Some(scores) = &summary.scores {
        let scores = summary.seats().zip(scores).map(|(seat, score)| format!("{seat} {score:.1}"));
        facts.push(("Average score", scores.collect::<Vec<_>>().join(", ")));
    }
    let limit = summary.shares.turn_limit;
    if limit.count > 0 {
        facts.push(("Hit the turn limit", format!("{} of games ({})", limit.text(), limit.interval())));
    }
    let unused = &summary.never_fired;
    facts.push(("Never fired", if unused.is_empty() { "none".to_owned() } else { unused.join(", ") }));
    facts
}

pub(super) fn endings(summary: &Summary) -> Vec<(String, Share)> {
    summary.endings.iter().map(|end| (end.name.clone(), Share::new(end.count, summary.counted_games()))).collect()
}

pub(super) fn moves(summary: &Summary) -> Vec<(String, Share)> {
    let rules = summary.move_rules.iter().map(|rule| (rule.name.as_str(), rule.count));
    let passes = (summary.passes > 0).then_some(("pass", summary.passes));
    rules.chain(passes).map(|(name, count)| (name.to_owned(), Share::new(count, summary.moves))).collect()
}

pub(super) fn count_grid(title: &str, unit: &str, counts: &[(String, Share)]) -> Grid {
    let mut grid = Grid::new([title, unit, "share"]);
    for (name, share) in counts {
        grid.push([name.clone(), thousands(share.count), share.text()]);
    }
    grid
}

pub(super) fn notable_grid(summary: &Summary) -> Grid {
    let mut grid = Grid::new(["Notable game", "number", "moves"]);
    for game in &summary.notable {
        grid.push([game.reasons.join(", "), game.number.to_string(), thousands(game.moves.into())]);
    }
    grid
}

pub(super) fn how_to_reopen(summary: &Summary) -> String {
    if summary.is_reproducible {
        format!("To open one in the REPL, simulate with the same options and --seed {} --open NUMBER", summary.seed)
    } else {
        "Timed bots never play the same game twice: add --save FOLDER to keep such games for the REPL".to_owned()
    }
}

pub(super) fn comparison_setting(comparison: &Comparison) -> Vec<String> {
    let Some(first) = comparison.rule_sets.first() else { return Vec::new() };
    let mut lines = vec![format!("{} of each, {}, seed {}", many(first.games, "game"), line_up(first), first.seed)];
    for summary in &comparison.rule_sets {
        let (name, games) = (&summary.game, many(summary.games, "game"));
        if summary.interrupted {
            lines.push(format!("Stopped after {games} of {name}."));
        }
        if summary.counted_games() < summary.games {
            lines.push(format!("Of {games} of {name}, {} differ and count.", thousands(summary.counted_games())));
        }
    }
    lines
}

/// A row for each rule set. A `*` marks what differs from its baseline by more than noise.
pub(super) fn comparison_grid(comparison: &Comparison) -> Grid {
    let sets = &comparison.rule_sets;
    let shares: Vec<_> = sets.iter().map(comparison::shares).collect();
    let share_of = |place: usize, name: &str| shares[place].iter().find(|share| share.0 == name).map(|share| share.1);
    let occurs = |name: &str| (0..sets.len()).any(|place| share_of(place, name).is_some_and(|share| share.count > 0));
    let widest = shares.iter().max_by_key(|shares| shares.len()).into_iter().flatten();
    let measures: Vec<&str> =
        widest.map(|share| &*share.0).filter(|name| name.ends_with("wins") || occurs(name)).collect();
    let titles = measures.iter().chain(&[comparison::MOVES]).map(|name| format!("{name} "));
    let mut grid = Grid::new(["Rule set".to_owned()].into_iter().chain(titles).chain(["choices".to_owned()]));
    for (place, summary) in sets.iter().enumerate() {
        let mark = |name: &str| if comparison.findings(place).any(|found| found.measure == name) { '*' } else { ' ' };
        let cell = |name: &&str| match share_of(place, name) {
            Some(share) if name.ends_with("wins") => format!("{}{}", share.interval(), mark(name)),
            Some(share) => format!("{}{}", share.text(), mark(name)),
            None => String::new(),
        };
        let length = format!("{:.1}{}", summary.length.moves.mean, mark(comparison::MOVES));
        let figures = measures.iter().map(cell).chain([length, format!("{:.1}", summary.choices.mean)]);
        grid.push([summary.game.clone()].into_iter().chain(figures));
    }
    grid
}

pub(super) const COMPARISON_KEY: &str = "Wins are 95% intervals. A * marks a difference that is more than noise.";

/// For each rule set: its name, its own verdict, and how it differs from its baseline.
pub(super) fn comparison_findings(comparison: &Comparison) -> Vec<(&str, &str, Option<String>)> {
    let change = |found: &Difference| match &*found.measure {
        comparison::MOVES => format!("moves {:.1} → {:.1}", found.from, found.to),
        measure => format!("{measure} {:.1}% → {:.1}%", 100.0 * found.from, 100.0 * found.to),
    };
    let against = |place: usize| {
        let baseline = &comparison.rule_sets[comparison.baseline_of(place)?].game;
        let changes: Vec<String> = comparison.findings(place).map(change).collect();
        let changes = if changes.is_empty() { "nothing beyond noise".to_owned() } else { changes.join(", ") };
        Some(format!("against {baseline}: {changes}"))
    };
    comparison.rule_sets.iter().enumerate().map(|(place, set)| (&*set.game, &*set.verdict, against(place))).collect()
}
