//! Draws the conclusion of a simulation from its shares.

use super::plan::Plan;
use super::results::Shares;
use crate::analysis::camp::Camp;
use crate::analysis::conclusion::{Conclusion, Inference, WinRate};
use crate::analysis::figures::{Quantity, rough_interval, rough_percent, whole};
use crate::analysis::statistics::{RISK, Share};

/// Games at the turn limit, or drawn, are a finding of their own from these shares on.
const MANY_AT_TURN_LIMIT: f64 = 0.1;
const MANY_DRAWS: f64 = 0.5;
/// So are repeats, once the average game has been played this often.
const MANY_REPEATS: u64 = 2;

/// `group` is as for [`Share::in_groups`].
pub(super) fn conclude(
    shares: &Shares,
    camps: &[Camp],
    distinct_games: Option<u64>,
    plan: &Plan,
    group: usize,
) -> Conclusion {
    let games = shares.draws.of;
    if games == 0 {
        return Conclusion {
            inferences: vec![Inference::NoGames],
            is_random: false,
        };
    }
    let mut inferences = advantages(shares, camps, Quantity::games(games), plan, group);
    if let Some(different) = distinct_games.filter(|different| different * MANY_REPEATS <= games) {
        let games = Quantity::games(games);
        inferences.push(match different {
            1 => Inference::OneGameRepeated { games },
            _ => Inference::FewDiffer {
                different: whole(different),
                games,
            },
        });
    }
    if shares.turn_limit.share >= MANY_AT_TURN_LIMIT {
        inferences.push(Inference::TurnLimit {
            share: rough_percent(shares.turn_limit.share),
        });
    } else if shares.draws.share >= MANY_DRAWS {
        inferences.push(Inference::Drawn {
            share: rough_percent(shares.draws.share),
        });
    }
    if shares.cut_off.count > 0 {
        let most = Quantity::moves(plan.most_moves.into());
        inferences.push(Inference::CutOff {
            share: rough_percent(shares.cut_off.share),
            most,
        });
    }
    Conclusion {
        inferences,
        is_random: plan.is_all_random(),
    }
}

fn advantages(
    shares: &Shares,
    camps: &[Camp],
    games: Quantity,
    plan: &Plan,
    group: usize,
) -> Vec<Inference> {
    let wins: Vec<_> = (camps.iter())
        .map(|camp| shares.wins[camp.first().index()])
        .collect();
    if let [wins] = &wins[..] {
        let interval = rough_interval(wins, None);
        return vec![match &plan.bots[..] {
            [bot] => Inference::LoneWins {
                bot: bot.to_string(),
                interval,
            },
            _ => Inference::AllWin { interval },
        }];
    }
    let decided = wins.iter().map(|share| share.count).sum();
    let by_camp = outlier(&wins, decided, group);
    let of_camp = |found: Outlier| found.of_camp(camps);
    if plan.has_one_kind_of_bot() {
        return vec![by_camp.map_or(Inference::NoAdvantage { games }, of_camp)];
    }
    if !plan.swap {
        let found = by_camp.map_or(Inference::NoAdvantage { games }, |found| {
            found.of_seated_bot(plan, camps)
        });
        return vec![found, Inference::TrySwapping];
    }
    let by_bot = outlier(&shares.bot_wins, decided, group)
        .map_or(Inference::NoStrongerBot { games }, |bot| {
            bot.of_bot(plan, camps)
        });
    [by_bot].into_iter().chain(by_camp.map(of_camp)).collect()
}

/// A camp or a bot that wins more often than luck explains, or less.
struct Outlier {
    place: usize,
    is_ahead: bool,
    wins: WinRate,
}

/// The one that wins most, if it stands out; or else the one that wins least, if that does.
fn outlier(wins: &[Share], decided: u64, group: usize) -> Option<Outlier> {
    // Partners win together, so a game may count for several bots.
    let winners = wins.iter().map(|share| share.count).sum::<u64>().max(1);
    let even = winners as f64 / decided.max(1) as f64 / wins.len() as f64;
    let of_decided = wins
        .iter()
        .map(|share| Share::in_groups(share.count, decided, group))
        .enumerate();
    // With two players there is one question; with more, there is one for each, and each may
    // mislead.
    let risk = if wins.len() == 2 {
        RISK
    } else {
        RISK / wins.len() as f64
    };
    let (place, share) = of_decided
        .filter(|(_, share)| share.luck_against(even) <= risk)
        .max_by_key(|(_, share)| {
            if share.share > even {
                (true, share.count)
            } else {
                (false, decided - share.count)
            }
        })?;
    let rate = WinRate::Within {
        interval: rough_interval(&share, Some(even)),
        of_decided: decided < wins[0].of,
        even: (even != 0.5).then(|| rough_percent(even)),
    };
    Some(Outlier {
        place,
        is_ahead: share.share > even,
        wins: rate,
    })
}

impl Outlier {
    fn of_camp(self, camps: &[Camp]) -> Inference {
        let Self {
            place,
            is_ahead,
            wins,
        } = self;
        let seat = camps[place];
        if is_ahead {
            Inference::Favoured { seat, wins }
        } else {
            Inference::Disfavoured { seat, wins }
        }
    }

    fn of_seated_bot(self, plan: &Plan, camps: &[Camp]) -> Inference {
        let Self {
            place,
            is_ahead,
            wins,
        } = self;
        let seat = camps[place];
        let bot = plan.bots_of(seat);
        if is_ahead {
            Inference::Ahead { bot, seat, wins }
        } else {
            Inference::Behind { bot, seat, wins }
        }
    }

    fn of_bot(self, plan: &Plan, camps: &[Camp]) -> Inference {
        let Self {
            place,
            is_ahead,
            wins,
        } = self;
        let bot = plan.label(place, camps);
        if is_ahead {
            Inference::Stronger { bot, wins }
        } else {
            Inference::Weaker { bot, wins }
        }
    }
}
