//! Draws the conclusion of a simulation from its shares.

use super::plan::Plan;
use super::results::Shares;
use crate::analysis::conclusion::{Conclusion, Inference, WinRate};
use crate::analysis::figures::{Quantity, rough_interval, rough_percent, whole};
use crate::analysis::statistics::{RISK, Share};
use crate::model::Seat;

/// Games at the turn limit, or drawn, are a finding of their own from these shares on.
const MANY_AT_TURN_LIMIT: f64 = 0.1;
const MANY_DRAWS: f64 = 0.5;
/// So are repeats, once the average game has been played this often.
const MANY_REPEATS: u64 = 2;

/// `group` is as for [`Share::in_groups`].
pub(super) fn conclude(
    shares: &Shares,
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
    let mut inferences = advantages(shares, Quantity::games(games), plan, group);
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

fn advantages(shares: &Shares, games: Quantity, plan: &Plan, group: usize) -> Vec<Inference> {
    if let [wins] = &shares.wins[..] {
        return vec![Inference::LoneWins {
            bot: plan.bots[0].to_string(),
            interval: rough_interval(wins, None),
        }];
    }
    let by_seat = outlier(&shares.wins, group);
    if plan.has_one_kind_of_bot() {
        return vec![by_seat.map_or(Inference::NoAdvantage { games }, Outlier::of_seat)];
    }
    if !plan.swap {
        let found = by_seat.map_or(Inference::NoAdvantage { games }, |seat| {
            seat.of_seated_bot(plan)
        });
        return vec![found, Inference::TrySwapping];
    }
    let by_bot = outlier(&shares.bot_wins, group)
        .map_or(Inference::NoStrongerBot { games }, |bot| bot.of_bot(plan));
    [by_bot]
        .into_iter()
        .chain(by_seat.map(Outlier::of_seat))
        .collect()
}

/// A seat or a bot that wins more often than luck explains, or less.
struct Outlier {
    place: usize,
    is_ahead: bool,
    wins: WinRate,
}

/// The one that wins most, if it stands out; or else the one that wins least, if that does.
fn outlier(wins: &[Share], group: usize) -> Option<Outlier> {
    let decided = wins.iter().map(|share| share.count).sum();
    let even = 1.0 / wins.len() as f64;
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
        even: (wins.len() > 2).then(|| rough_percent(even)),
    };
    Some(Outlier {
        place,
        is_ahead: share.share > even,
        wins: rate,
    })
}

impl Outlier {
    fn of_seat(self) -> Inference {
        let Self {
            place,
            is_ahead,
            wins,
        } = self;
        let seat = Seat(place as u8);
        if is_ahead {
            Inference::Favoured { seat, wins }
        } else {
            Inference::Disfavoured { seat, wins }
        }
    }

    fn of_seated_bot(self, plan: &Plan) -> Inference {
        let Self {
            place,
            is_ahead,
            wins,
        } = self;
        let seat = Seat(place as u8);
        let bot = plan.bots[place].to_string();
        if is_ahead {
            Inference::Ahead { bot, seat, wins }
        } else {
            Inference::Behind { bot, seat, wins }
        }
    }

    fn of_bot(self, plan: &Plan) -> Inference {
        let Self {
            place,
            is_ahead,
            wins,
        } = self;
        let bot = plan.label(place);
        if is_ahead {
            Inference::Stronger { bot, wins }
        } else {
            Inference::Weaker { bot, wins }
        }
    }
}
