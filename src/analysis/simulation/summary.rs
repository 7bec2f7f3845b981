//! The figures of a simulation. Their names here are the fields of `simulate --json`.

use serde::Serialize;

use super::inference::conclude;
use super::plan::Plan;
use super::results::{Length, Shares};
use super::totals::{Note, Totals};
use crate::analysis::camp::Camp;
use crate::analysis::conclusion::{Conclusion, Entrant};
use crate::analysis::json;
use crate::analysis::statistics::Share;
use crate::diagnostic::{Translated, messages};
use crate::engine::{Game, Move};
use crate::model::{Board, Seat};

messages! {
    /// Why a game is worth a look.
    pub(crate) enum Highlight {
        Shortest,
        Longest,
        FirstWin { seat: Camp },
        FirstDraw,
        FirstLoss,
        FirstCutOff,
        FirstEnding { name: String },
    }
}

#[derive(Serialize)]
pub(crate) struct Summary {
    pub game: String,
    #[serde(serialize_with = "json::as_first_written")]
    pub title: Translated,
    #[serde(serialize_with = "json::seed")]
    pub seed: u64,
    pub bots: Vec<String>,
    pub swap: bool,
    pub interrupted: bool,
    pub games: u64,
    pub moves: u64,
    pub wins: Vec<u64>,
    #[serde(flatten)]
    pub by_team: Option<ByTeam>,
    pub draws: u64,
    pub losses: u64,
    pub cut_off: u64,
    /// If repeats were looked for. It is only a remark: the other figures count every game.
    pub distinct_games: Option<u64>,
    pub shares: Shares,
    pub length: Length,
    pub choices: ChoicesATurn,
    pub scores: Option<Vec<f64>>,
    pub endings: Vec<RuleCount>,
    pub move_rules: Vec<RuleCount>,
    pub passes: u64,
    /// As a script names them: `move step`, `end stall`.
    pub never_fired: Vec<String>,
    /// Ranks from the top. A hole is `None`.
    pub landings: Vec<Vec<Option<u64>>>,
    pub notable: Vec<Notable>,
    #[serde(rename = "verdict", serialize_with = "json::in_english")]
    pub conclusion: Conclusion,
    #[serde(skip)]
    pub camps: Vec<Camp>,
    /// In the order of `bots`.
    #[serde(skip)]
    pub entrants: Vec<Entrant>,
    #[serde(skip)]
    pub board: Board,
    /// No bot thinks by the clock, so the same seed gives the same games.
    #[serde(skip)]
    pub is_reproducible: bool,
}

/// For a script with `teams`.
#[derive(Serialize)]
pub(crate) struct ByTeam {
    pub teams: Vec<Camp>,
    pub team_wins: Vec<u64>,
}

#[derive(Serialize)]
pub(crate) struct ChoicesATurn {
    pub mean: f64,
    pub games: u64,
    pub sampled: bool,
}

#[derive(Serialize)]
pub(crate) struct RuleCount {
    pub name: String,
    pub count: u64,
}

#[derive(Serialize)]
pub(crate) struct Notable {
    #[serde(serialize_with = "json::each_in_english")]
    pub reasons: Vec<Highlight>,
    pub number: u64,
    pub seed: u64,
    pub moves: u32,
    #[serde(skip)]
    pub(super) line: Option<Vec<Move>>,
}

impl Summary {
    pub(super) fn new(name: String, game: &Game, plan: &Plan, totals: &Totals) -> Self {
        let Totals {
            results,
            tally,
            choices,
            ..
        } = totals;
        let players = game.players();
        let board = game.board();
        // The games of one deal may go alike. Without chance there is just one deal, and they are
        // as free as any.
        let group = if game.deals_by_chance() || game.has_chance() {
            plan.games_of_a_deal()
        } else {
            1
        };
        let camps = Camp::all(game);
        let shares = Shares::new(results, players, group);
        let endings = named(game.ending_names(), &results.endings);
        let move_rules = named(game.move_names(), &tally.by_rule);
        let unused = |keyword: &str, counts: &[RuleCount]| -> Vec<String> {
            counts
                .iter()
                .filter(|rule| rule.count == 0)
                .map(|rule| format!("{keyword} {}", rule.name))
                .collect()
        };
        let landing = |x: usize, y: usize| {
            board
                .at(x as i32, y as i32)
                .map(|square| tally.landings[square.index()])
        };
        let mean_score = |&sum: &i128| sum as f64 / results.games.max(1) as f64;
        Self {
            game: name,
            title: game.title().clone(),
            seed: plan.seed,
            bots: plan.bots.iter().map(ToString::to_string).collect(),
            swap: plan.swap,
            interrupted: results.games < plan.games,
            games: results.games,
            moves: tally.moves,
            wins: results.wins[..players].to_vec(),
            by_team: game.teams().are_declared.then(|| ByTeam {
                teams: camps.clone(),
                team_wins: (camps.iter())
                    .map(|camp| results.wins[camp.first().index()])
                    .collect(),
            }),
            draws: results.draws,
            losses: results.losses,
            cut_off: results.cut_off,
            distinct_games: totals.distinct_games(),
            conclusion: conclude(&shares, &camps, totals.distinct_games(), plan, group),
            shares,
            length: Length::new(results, group, plan.most_moves),
            choices: ChoicesATurn {
                mean: choices.moves as f64 / choices.positions.max(1) as f64,
                games: choices.games,
                sampled: totals.is_sampled(),
            },
            scores: game
                .keeps_score()
                .then(|| results.scores[..players].iter().map(mean_score).collect()),
            never_fired: [unused("move", &move_rules), unused("end", &endings)].concat(),
            endings,
            move_rules,
            passes: tally.by_rule.last().copied().unwrap_or(0),
            landings: (0..board.height)
                .rev()
                .map(|y| (0..board.width).map(|x| landing(x, y)).collect())
                .collect(),
            notable: notable(game, plan, totals),
            board: board.clone(),
            entrants: (0..players)
                .map(|place| plan.label(place, &camps))
                .collect(),
            camps,
            is_reproducible: !plan.bots.iter().any(|bot| bot.is_timed()),
        }
    }

    /// The number of different games, if any was found to repeat another.
    pub fn games_if_repeated(&self) -> Option<u64> {
        self.distinct_games
            .filter(|&different| different < self.games)
    }

    pub fn seats(&self) -> impl Iterator<Item = Seat> + use<> {
        Seat::all(self.wins.len())
    }

    pub fn camp_wins(&self) -> impl Iterator<Item = (Camp, Share)> {
        let wins = |&camp: &Camp| (camp, self.shares.wins[camp.first().index()]);
        self.camps.iter().map(wins)
    }

    /// Whether a bot's results say anything that its seat's do not.
    pub fn bots_changed_seats(&self) -> bool {
        self.swap && self.bots.iter().any(|bot| *bot != self.bots[0])
    }
}

fn named(names: Vec<&str>, counts: &[u64]) -> Vec<RuleCount> {
    let counts = counts.iter().copied().chain(std::iter::repeat(0));
    names
        .into_iter()
        .zip(counts)
        .map(|(name, count)| RuleCount {
            name: name.to_owned(),
            count,
        })
        .collect()
}

fn notable(game: &Game, plan: &Plan, totals: &Totals) -> Vec<Notable> {
    let endings = game.ending_names();
    let mut games: Vec<Notable> = Vec::new();
    for (&note, (record, line)) in &totals.notable {
        let number = record.index + 1;
        let reason = match note {
            Note::Shortest => Highlight::Shortest,
            Note::Longest => Highlight::Longest,
            Note::Win(first) => Highlight::FirstWin {
                seat: Camp::of(game, Seat(first)),
            },
            Note::Draw => Highlight::FirstDraw,
            Note::Loss => Highlight::FirstLoss,
            Note::CutOff => Highlight::FirstCutOff,
            Note::Ending(ending) => Highlight::FirstEnding {
                name: endings[usize::from(ending)].to_owned(),
            },
        };
        match games.iter_mut().find(|game| game.number == number) {
            Some(game) => game.reasons.push(reason),
            None => {
                let seed = plan.deal_seed(record.index);
                games.push(Notable {
                    reasons: vec![reason],
                    number,
                    seed,
                    moves: record.moves,
                    line: line.clone(),
                });
            }
        }
    }
    games
}
