//! What the figures of a simulation show, in a sentence.

use super::{Plan, Summary};
use crate::analysis::statistics::{RISK, Share};
use crate::analysis::{many, thousands};
use crate::model::Seat;

/// Games at the turn limit, or drawn, are a finding of their own from these shares on.
const MANY_AT_TURN_LIMIT: f64 = 0.1;
const MANY_DRAWS: f64 = 0.5;

pub(super) fn of(summary: &Summary, plan: &Plan, group: usize) -> String {
    let (shares, counted) = (&summary.shares, summary.counted_games());
    if summary.games == 0 {
        return "no game was finished".to_owned();
    }
    let mut findings = Vec::new();
    if counted == 1 && summary.games > 1 {
        findings.push(format!("all {} were one game repeated, which shows no advantage", many(summary.games, "game")));
    } else {
        findings.extend(advantages(summary, plan, group));
        if counted < summary.games {
            findings.push(format!("only {} of the {} differ", thousands(counted), many(summary.games, "game")));
        }
    }
    if shares.turn_limit.share >= MANY_AT_TURN_LIMIT {
        findings.push(format!("{} of games hit the turn limit", rough(&shares.turn_limit)));
    } else if shares.draws.share >= MANY_DRAWS {
        findings.push(format!("{} of games were drawn", rough(&shares.draws)));
    }
    if shares.cut_off.count > 0 {
        let (share, most) = (rough(&shares.cut_off), many(plan.most_moves.into(), "move"));
        findings.push(format!("{share} of games were cut off after {most}"));
    }
    findings.join("; ")
}

fn advantages(summary: &Summary, plan: &Plan, group: usize) -> Vec<String> {
    let (shares, games) = (&summary.shares, many(summary.counted_games(), "game"));
    if let [wins] = &shares.wins[..] {
        return vec![format!("{} wins {} of games", summary.bots[0], wins.rough_interval(f64::NAN))];
    }
    let seat = leader(&shares.wins, group).map(|(seat, lead)| (Seat(seat as u8), lead));
    if plan.has_one_kind_of_bot() {
        let favoured = |(seat, lead)| format!("{seat} is favoured, {lead}");
        return vec![seat.map_or(format!("no advantage shown in {games}"), favoured)];
    }
    if !plan.swap {
        let ahead = |(seat, lead): (Seat, String)| format!("{} as {seat} is ahead, {lead}", plan.bots[seat.index()]);
        let finding = seat.map_or(format!("no advantage shown in {games}"), ahead);
        return vec![finding, "add --swap to tell the bot from the seat".to_owned()];
    }
    let stronger = |(place, lead)| format!("{} is stronger, {lead}", summary.bot_label(place));
    let bot = leader(&shares.bot_wins, group).map_or(format!("no bot shown stronger in {games}"), stronger);
    [bot].into_iter().chain(seat.map(|(seat, lead)| format!("{seat} is favoured, {lead}"))).collect()
}

/// Who wins most, and how often, if the wins are spread more unevenly than luck explains.
fn leader(wins: &[Share], group: usize) -> Option<(usize, String)> {
    let (decided, even) = (wins.iter().map(|share| share.count).sum(), 1.0 / wins.len() as f64);
    let of_decided: Vec<Share> = wins.iter().map(|share| Share::in_groups(share.count, decided, group)).collect();
    // With two players there is one question; with more, there is one for each, and each may mislead.
    let risk = if wins.len() == 2 { RISK } else { RISK / wins.len() as f64 };
    let stands_out = |share: &Share| share.luck_against(even) <= risk;
    let basis = if decided < wins[0].of { " of decided games" } else { "" };
    let (place, best) = of_decided.iter().enumerate().max_by_key(|(_, share)| share.count)?;
    let due = if wins.len() > 2 { format!(" where {:.0}% is even", 100.0 * even) } else { String::new() };
    of_decided.iter().any(stands_out).then(|| (place, format!("{}{basis}{due}", best.rough_interval(even))))
}

/// A whole percentage that is 0 or 100 only if that is exact.
fn rough(share: &Share) -> String {
    match (100.0 * share.share).round() {
        0.0 if share.count > 0 => "under 1%".to_owned(),
        100.0 if share.count < share.of => "over 99%".to_owned(),
        percent => format!("{percent}%"),
    }
}
