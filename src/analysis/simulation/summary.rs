//! The figures of a simulation. Their names here are the fields of `simulate --json`.

use serde::Serialize;

use super::table::Choices;
use super::totals::{Note, Results, Totals};
use super::{Simulation, verdict};
use crate::analysis::statistics::{Mean, Share};
use crate::engine::{Move, Tally};
use crate::model::{Board, Seat};

#[derive(Serialize)]
pub(crate) struct Summary {
    pub game: String,
    pub title: String,
    pub seed: u64,
    pub bots: Vec<String>,
    pub swap: bool,
    pub interrupted: bool,
    pub games: u64,
    pub moves: u64,
    pub wins: Vec<u64>,
    pub draws: u64,
    pub losses: u64,
    pub cut_off: u64,
    /// If repeats were looked for. `shares`, `length`, `scores` and `endings` then count each game once.
    pub distinct_games: Option<u64>,
    pub shares: Shares,
    pub length: Length,
    pub choices: ChoicesATurn,
    pub scores: Option<Vec<f64>>,
    pub endings: Vec<Count>,
    pub move_rules: Vec<Count>,
    pub passes: u64,
    pub never_fired: Vec<String>,
    /// Ranks from the top. A hole is `None`.
    pub landings: Vec<Vec<Option<u64>>>,
    pub notable: Vec<Notable>,
    pub verdict: String,
    #[serde(skip)]
    pub board: Board,
    /// No bot thinks by the clock, so the same seed gives the same games.
    #[serde(skip)]
    pub is_reproducible: bool,
}

#[derive(Serialize)]
pub(crate) struct Shares {
    pub wins: Vec<Share>,
    /// In the order of `bots`, whichever seat each had.
    pub bot_wins: Vec<Share>,
    pub draws: Share,
    pub losses: Share,
    pub cut_off: Share,
    pub turn_limit: Share,
}

#[derive(Serialize)]
pub(crate) struct Length {
    #[serde(flatten)]
    pub moves: Mean,
    pub shortest: usize,
    pub median: usize,
    pub longest: usize,
    pub mean_turns: f64,
    /// The number of games with each number of moves.
    #[serde(skip)]
    pub counts: Vec<u64>,
}

#[derive(Serialize)]
pub(crate) struct ChoicesATurn {
    pub mean: f64,
    pub games: u64,
    pub sampled: bool,
}

#[derive(Serialize)]
pub(crate) struct Count {
    pub name: String,
    pub count: u64,
}

#[derive(Serialize)]
pub(crate) struct Notable {
    /// Such as "longest" and "first red win".
    pub reasons: Vec<String>,
    pub number: u64,
    pub seed: u64,
    pub moves: u32,
    #[serde(skip)]
    pub(super) line: Option<Vec<Move>>,
}

impl Summary {
    pub(super) fn new(simulation: &Simulation, totals: Totals, tally: &Tally, choices: Choices) -> Self {
        let Simulation { game, plan, .. } = simulation;
        let (all, players, board) = (&totals.all, game.players(), game.board());
        let counted = totals.distinct.as_ref().map_or(all, |(_, results)| results);
        // The games of one deal may go alike. Without chance there is just one deal, and they are as free as any.
        let group = if game.deals_by_chance() || game.has_chance() { plan.games_of_a_deal() } else { 1 };
        let (endings, move_rules) =
            (named(game.ending_names(), &counted.endings), named(game.move_names(), &tally.by_rule));
        let unused = |kind: &str, counts: &[Count]| -> Vec<String> {
            counts.iter().filter(|rule| rule.count == 0).map(|rule| format!("{kind} {}", rule.name)).collect()
        };
        let landing = |x: usize, y: usize| board.at(x as i32, y as i32).map(|square| tally.landings[square.index()]);
        let mean_score = |&sum: &i128| sum as f64 / counted.games.max(1) as f64;
        let mut summary = Self {
            game: simulation.name(),
            title: game.title().original.clone(),
            seed: plan.seed,
            bots: plan.bots.iter().map(ToString::to_string).collect(),
            swap: plan.swap,
            interrupted: all.games < plan.games,
            games: all.games,
            moves: tally.moves,
            wins: all.wins[..players].to_vec(),
            draws: all.draws,
            losses: all.losses,
            cut_off: all.cut_off,
            distinct_games: totals.distinct.is_some().then_some(counted.games),
            shares: Shares::new(counted, players, group),
            length: Length::new(counted, group),
            choices: ChoicesATurn {
                mean: choices.moves as f64 / choices.positions.max(1) as f64,
                games: choices.games,
                sampled: simulation.sampled_choices.is_some(),
            },
            scores: game.keeps_score().then(|| counted.scores[..players].iter().map(mean_score).collect()),
            never_fired: [unused("move", &move_rules), unused("end", &endings)].concat(),
            endings,
            move_rules,
            passes: tally.by_rule.last().copied().unwrap_or(0),
            landings: (0..board.height).rev().map(|y| (0..board.width).map(|x| landing(x, y)).collect()).collect(),
            notable: notable(simulation, &totals),
            verdict: String::new(),
            board: board.clone(),
            is_reproducible: !plan.bots.iter().any(|bot| bot.is_timed()),
        };
        summary.verdict = verdict::of(&summary, plan, group);
        summary
    }

    /// The games that the shares rest on.
    pub fn counted_games(&self) -> u64 {
        self.distinct_games.unwrap_or(self.games)
    }

    pub fn seats(&self) -> impl Iterator<Item = Seat> + use<> {
        Seat::all(self.wins.len())
    }

    /// Whether a bot's results say anything that its seat's do not.
    pub fn bots_changed_seats(&self) -> bool {
        self.swap && self.bots.iter().any(|bot| *bot != self.bots[0])
    }

    /// The bot's name, with its place in the list if another has that name too.
    pub fn bot_label(&self, place: usize) -> String {
        let bot = &self.bots[place];
        let is_alone = self.bots.iter().filter(|other| *other == bot).count() == 1;
        if is_alone { bot.clone() } else { format!("{bot} (bot {})", place + 1) }
    }
}

impl Shares {
    fn new(results: &Results, players: usize, group: usize) -> Self {
        let share = |&count: &u64| Share::in_groups(count, results.games, group);
        Self {
            wins: results.wins[..players].iter().map(share).collect(),
            bot_wins: results.bot_wins[..players].iter().map(share).collect(),
            draws: share(&results.draws),
            losses: share(&results.losses),
            cut_off: share(&results.cut_off),
            turn_limit: share(&results.at_turn_limit),
        }
    }
}

impl Length {
    fn new(results: &Results, group: usize) -> Self {
        let counts = results.lengths.clone();
        let of_game = |rank: u64| {
            let mut passed = 0;
            let reaches_rank = |count: &u64| {
                passed += count;
                passed >= rank
            };
            counts.iter().position(reaches_rank).unwrap_or(0)
        };
        Self {
            moves: Mean::of_counts(&counts, group),
            shortest: of_game(1),
            median: of_game(results.games.div_ceil(2)),
            longest: of_game(results.games),
            mean_turns: results.turns as f64 / results.games.max(1) as f64,
            counts,
        }
    }
}

fn named(names: Vec<&str>, counts: &[u64]) -> Vec<Count> {
    let counts = counts.iter().copied().chain(std::iter::repeat(0));
    names.into_iter().zip(counts).map(|(name, count)| Count { name: name.to_owned(), count }).collect()
}

fn notable(simulation: &Simulation, totals: &Totals) -> Vec<Notable> {
    let endings = simulation.game.ending_names();
    let mut games: Vec<Notable> = Vec::new();
    for (&note, (record, line)) in &totals.notable {
        let number = record.index + 1;
        let reason = match note {
            Note::Shortest => "shortest".to_owned(),
            Note::Longest => "longest".to_owned(),
            Note::Win(seat) => format!("first {} win", Seat(seat)),
            Note::Draw => "first draw".to_owned(),
            Note::Loss => "first loss".to_owned(),
            Note::CutOff => "first cut off".to_owned(),
            Note::Ending(ending) => format!("first end {}", endings[usize::from(ending)]),
        };
        match games.iter_mut().find(|game| game.number == number) {
            Some(game) => game.reasons.push(reason),
            None => {
                let seed = simulation.plan.deal_seed(record.index);
                games.push(Notable { reasons: vec![reason], number, seed, moves: record.moves, line: line.clone() });
            }
        }
    }
    games
}
