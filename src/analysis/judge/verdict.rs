//! The answer to "is it fair?".

use serde::Serialize;

use super::proof::Proof;
use crate::analysis::camp::Camp;
use crate::analysis::figures::{Numeral, Quantity, range, rough_percent};
use crate::analysis::json;
use crate::analysis::trials::{Fairness, Ladder, Level, MARGIN, SURE_GAMES, Series};
use crate::diagnostic::messages;

/// The part of a run that the strongest level can count on.
const TOP_SHARE: f64 = 0.5;

messages! {
    pub(crate) enum Bots {
        Alike { level: Level },
        Pooled { weakest: Level, strongest: Level },
    }

    pub(crate) enum Ruling {
        NoGames,
        NoRivals { is_alone: bool, score: Numeral },
        ProvenWin { side: Camp },
        ProvenDraw,
        Endless { share: Numeral },
        /// Here and below there are no `bots` if nobody ever has a choice.
        Fair { bots: Option<Bots>, even: Numeral },
        Favoured { bots: Option<Bots>, side: Camp, score: Numeral, within: Numeral, even: Numeral },
        Disfavoured { bots: Option<Bots>, side: Camp, score: Numeral, within: Numeral, even: Numeral },
        Unclear { side: Camp, within: Numeral, even: Numeral, games: Quantity, seconds: u64 },
        OnTheLine { side: Camp, within: Numeral },
        TooWeak { bot: Level, side: Camp, within: Numeral, seconds: u64 },
    }
}

#[derive(Serialize)]
pub(crate) struct Verdict {
    #[serde(serialize_with = "json::in_english")]
    pub fairness: Fairness,
    #[serde(serialize_with = "json::first_seat_if_any")]
    pub favoured: Option<Camp>,
    /// About how long a run would tell, if this one did not.
    pub seconds_to_tell: Option<u64>,
    #[serde(rename = "verdict", serialize_with = "json::in_english")]
    pub ruling: Ruling,
}

impl Verdict {
    /// `seconds` is the time that the run was allowed.
    pub fn new(ladder: &Ladder, proof: Option<&Proof>, seconds: f64) -> Self {
        let mut favoured = proof.and_then(Proof::winner);
        let pool = ladder.pooled();
        let ruling = match (favoured, pool.as_ref().or(ladder.top())) {
            (Some(side), _) => Ruling::ProvenWin { side },
            _ if proof.is_some_and(Proof::is_draw) => Ruling::ProvenDraw,
            (_, None) => Ruling::NoGames,
            (_, Some(top)) => {
                let ruling = by_play(top, ladder, seconds);
                if let Ruling::Favoured { .. } | Ruling::Disfavoured { .. } = ruling {
                    favoured = Some(Camp::all(&top.game)[top.standing().extremes()[0]]);
                }
                ruling
            }
        };
        let fairness = match ruling {
            Ruling::NoRivals { .. } | Ruling::ProvenDraw | Ruling::Fair { .. } => Fairness::Fair,
            _ if favoured.is_some() => Fairness::Favoured,
            _ => Fairness::Unclear,
        };
        let seconds_to_tell = match ruling {
            Ruling::Unclear { seconds, .. } | Ruling::TooWeak { seconds, .. } => Some(seconds),
            _ => None,
        };
        Self {
            fairness,
            favoured,
            seconds_to_tell,
            ruling,
        }
    }
}

fn by_play(top: &Series, ladder: &Ladder, allowed: f64) -> Ruling {
    let camps = Camp::all(&top.game);
    let standing = top.standing();
    let fair_share = 1.0 / camps.len() as f64;
    let even = rough_percent(fair_share);
    let [best, worst] = standing.extremes();
    let scores = &standing.scores;
    let is_about_worst = match standing.fairness {
        Fairness::Favoured => scores[best].low <= fair_share + MARGIN && camps.len() > 2,
        _ => scores[best].mean + scores[worst].mean < 2.0 * fair_share && camps.len() > 2,
    };
    let place = if is_about_worst { worst } else { best };
    let side = camps[place];
    let score = rough_percent(scores[place].mean);
    let within = range(&scores[place]);
    let time_for = |games: f64| round_up((games * top.cost() / TOP_SHARE).max(1.5 * allowed));
    let level = top.level();
    let bots = ladder.has_choices().then_some(match standing.up_to {
        Some(strongest) => Bots::Pooled {
            weakest: level,
            strongest,
        },
        None => Bots::Alike { level },
    });
    // Bots that do not think ahead may favour a side by a mere quirk.
    let is_credible = bots.is_none() || level.is_search();
    match standing.fairness {
        _ if camps.len() == 1 => Ruling::NoRivals {
            is_alone: top.game.players() == 1,
            score: within,
        },
        Fairness::Favoured if is_credible && is_about_worst => Ruling::Disfavoured {
            bots,
            side,
            score,
            within,
            even,
        },
        Fairness::Favoured if is_credible => Ruling::Favoured {
            bots,
            side,
            score,
            within,
            even,
        },
        _ if standing.cut_off > 0.5 => Ruling::Endless {
            share: rough_percent(standing.cut_off),
        },
        _ if bots.is_some() && level < ladder.sound => {
            let levels = std::iter::successors(Some(top.level()), |level| Some(level.up()));
            let steps = levels.take_while(|&level| level < ladder.sound).count();
            let games = match standing.fairness {
                Fairness::Favoured => SURE_GAMES / 4.0,
                _ => SURE_GAMES,
            };
            Ruling::TooWeak {
                bot: top.level(),
                side,
                within,
                seconds: time_for(games * f64::from(Level::STEP.pow(steps as u32))),
            }
        }
        Fairness::Fair => Ruling::Fair { bots, even },
        _ => {
            // A score that is still far from known is near the line only by luck.
            let is_vague = (top.trials as f64) < SURE_GAMES;
            let games = match top.trials_to_tell() {
                _ if is_vague && !top.leans() => SURE_GAMES,
                Some(games) if is_vague => (1.5 * games).min(4.0 * SURE_GAMES),
                None if is_vague => 4.0 * SURE_GAMES,
                Some(games) => 1.5 * games,
                None => return Ruling::OnTheLine { side, within },
            };
            Ruling::Unclear {
                side,
                within,
                even,
                games: Quantity::games(standing.games),
                seconds: time_for(games),
            }
        }
    }
}

/// To two digits, since it is only a forecast.
fn round_up(seconds: f64) -> u64 {
    let seconds = seconds.ceil().clamp(1.0, 1e15) as u64;
    seconds.next_multiple_of(10_u64.pow(seconds.ilog10().saturating_sub(1)))
}
