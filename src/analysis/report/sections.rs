//! The sentences and tables of a simulation's report that the text and the page have in common.

use super::grid::Grid;
use super::messages::{LineUp, ReportLabel, ReportLine};
use crate::analysis::comparison::Metric;
use crate::analysis::figures::{Quantity, interval, percent, tenths, whole};
use crate::analysis::simulation::Summary;
use crate::analysis::statistics::Share;
use crate::diagnostic::{ToValue, Value};
use crate::words::Language;

/// Shares, each with the name of its row.
pub(super) type NamedShares = Vec<(Value, Share)>;

pub(super) fn line_up(summary: &Summary) -> LineUp {
    let bots = &summary.bots;
    match &bots[..] {
        [bot] => LineUp::Alone { bot: bot.clone() },
        [first, ..] if bots.iter().all(|bot| bot == first) => {
            LineUp::AllAlike { bot: first.clone() }
        }
        _ if summary.swap => LineUp::Swapping { bots: bots.clone() },
        _ => LineUp::Seated {
            seats: summary
                .seats()
                .zip(bots)
                .map(|(seat, bot)| LineUp::One {
                    bot: bot.clone(),
                    seat,
                })
                .collect(),
        },
    }
}

/// What was played.
pub(super) fn setting(summary: &Summary) -> Vec<ReportLine> {
    let &Summary {
        interrupted,
        games,
        seed,
        ..
    } = summary;
    let played = ReportLine::Setting {
        interrupted,
        games: Quantity::games(games),
        line_up: line_up(summary),
        seed,
    };
    let repeats = summary
        .games_if_repeated()
        .map(|different| ReportLine::Repeats {
            different: whole(different),
        });
    [played].into_iter().chain(repeats).collect()
}

pub(super) fn results(summary: &Summary) -> NamedShares {
    let shares = &summary.shares;
    let mut rows: Vec<_> = summary
        .camp_wins()
        .map(|(seat, wins)| (Metric::Wins { seat }.to_value(), wins))
        .collect();
    let is_solitaire = summary.wins.len() == 1;
    let losses = if is_solitaire {
        ReportLabel::Losses
    } else {
        ReportLabel::AllLose
    };
    let has_rivals = summary.camps.len() > 1;
    let others = [
        (Metric::Draws.to_value(), shares.draws, has_rivals),
        (losses.to_value(), shares.losses, !has_rivals),
        (Metric::CutOff.to_value(), shares.cut_off, false),
    ];
    let shown = others
        .into_iter()
        .filter(|(_, share, always)| *always || share.count > 0);
    rows.extend(shown.map(|(name, share, _)| (name, share)));
    if has_rivals && summary.bots_changed_seats() {
        let mut by_bot: Vec<_> = Vec::new();
        for (bot, &wins) in summary.entrants.iter().zip(&shares.bot_wins) {
            // Partners with one name always win together.
            if by_bot.iter().all(|&(earlier, _)| earlier != bot) {
                by_bot.push((bot, wins));
            }
        }
        rows.extend(by_bot.into_iter().map(|(bot, wins)| {
            let bot = bot.clone();
            (ReportLabel::BotWins { bot }.to_value(), wins)
        }));
    }
    rows
}

pub(super) fn result_grid(summary: &Summary, language: Language) -> Grid {
    let titles = [
        ReportLabel::Result,
        ReportLabel::Games,
        ReportLabel::Share,
        ReportLabel::Interval,
    ];
    let mut grid = Grid::new(titles.map(|title| language.say(title)));
    for (name, share) in results(summary) {
        let figures = [whole(share.count), percent(share.share), interval(&share)];
        grid.push(
            [language.say(name)]
                .into_iter()
                .chain(figures.map(|figure| language.say(figure))),
        );
    }
    grid
}

/// Length, choices and so on, each under its name.
pub(super) fn facts(summary: &Summary) -> Vec<(ReportLabel, ReportLine)> {
    let choices = &summary.choices;
    let sample = choices.sampled.then(|| Quantity::games(choices.games));
    let mut facts = vec![
        (ReportLabel::Length, length(summary)),
        (
            ReportLabel::ChoicesATurn,
            ReportLine::Choices {
                mean: tenths(choices.mean),
                sample,
            },
        ),
    ];
    if let Some(scores) = &summary.scores {
        let of_seat = |(seat, &score)| ReportLine::OfSeat {
            seat,
            figure: tenths(score).to_value(),
        };
        let seats = summary.seats().zip(scores).map(of_seat).collect();
        facts.push((ReportLabel::AverageScore, ReportLine::OfSeats { seats }));
    }
    let limit = summary.shares.turn_limit;
    if limit.count > 0 {
        let share = ReportLine::OfGames {
            share: percent(limit.share),
            interval: interval(&limit),
        };
        facts.push((ReportLabel::HitTurnLimit, share));
    }
    facts.push((
        ReportLabel::NeverFired,
        ReportLine::Unused {
            rules: summary.never_fired.clone(),
        },
    ));
    facts
}

fn length(summary: &Summary) -> ReportLine {
    let length = &summary.length;
    let moves = length.moves;
    let [shortest, median, longest] =
        [length.shortest, length.median, length.longest].map(|n| whole(n as u64));
    let [low, high] = [moves.low, moves.high].map(|end| moves.has_interval().then(|| tenths(end)));
    let turns = (moves.mean - length.mean_turns > 0.05).then(|| tenths(length.mean_turns));
    ReportLine::Length {
        mean: tenths(moves.mean),
        low,
        high,
        turns,
        shortest,
        median,
        longest,
    }
}

/// How often each rule of one kind was used.
pub(super) struct RuleShares {
    titles: [ReportLabel; 3],
    pub rows: NamedShares,
}

pub(super) fn endings_and_moves(summary: &Summary) -> [RuleShares; 2] {
    let endings = summary
        .endings
        .iter()
        .map(|end| (end.name.to_value(), Share::new(end.count, summary.games)));
    let rules = summary
        .move_rules
        .iter()
        .map(|rule| (rule.name.to_value(), rule.count));
    let passes = (summary.passes > 0).then(|| (ReportLabel::Pass.to_value(), summary.passes));
    let moves = rules
        .chain(passes)
        .map(|(name, count)| (name, Share::new(count, summary.moves)));
    [
        RuleShares {
            titles: [ReportLabel::Ending, ReportLabel::Games, ReportLabel::Share],
            rows: endings.collect(),
        },
        RuleShares {
            titles: [ReportLabel::Move, ReportLabel::Times, ReportLabel::Share],
            rows: moves.collect(),
        },
    ]
}

impl RuleShares {
    pub fn grid(&self, language: Language) -> Grid {
        let mut grid = Grid::new(self.titles.iter().map(|title| language.say(title)));
        for (name, share) in &self.rows {
            grid.push([
                language.say(name),
                language.say(whole(share.count)),
                language.say(percent(share.share)),
            ]);
        }
        grid
    }
}

pub(super) fn notable_grid(summary: &Summary, language: Language) -> Grid {
    let titles = [
        ReportLabel::NotableGame,
        ReportLabel::Number,
        ReportLabel::Moves,
    ];
    let mut grid = Grid::new(titles.map(|title| language.say(title)));
    for game in &summary.notable {
        grid.push([
            language.say(&game.reasons),
            game.number.to_string(),
            language.say(whole(game.moves.into())),
        ]);
    }
    grid
}

pub(super) fn how_to_reopen(summary: &Summary) -> ReportLine {
    if summary.is_reproducible {
        ReportLine::HowToOpen { seed: summary.seed }
    } else {
        ReportLine::HowToSave
    }
}
