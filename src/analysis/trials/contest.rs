//! One trial: a game, or a few that share a deal.

use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use super::level::Level;
use crate::analysis::camp::Camp;
use crate::analysis::faults::AnalysisFault;
use crate::bots::{Finish, Now, Thinker};
use crate::diagnostic::{Diagnostic, Result};
use crate::engine::{Game, Move, State};
use crate::model::{Chance, Layout, Outcome};

/// A longer game is cut off, and scored as a draw among all.
pub(crate) const MOST_MOVES: usize = 5_000;
/// The parts of a game after which it is played again.
pub(crate) const CHECKPOINTS: [f64; 6] = [0.0, 0.2, 0.4, 0.6, 0.8, 0.9];

#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Player {
    pub level: Level,
    /// A move rule that it uses only when there is no other.
    pub shuns: Option<usize>,
}

impl From<Level> for Player {
    fn from(level: Level) -> Self {
        Self { level, shuns: None }
    }
}

#[derive(Clone, Copy)]
pub(crate) enum Contest {
    /// The same bot in every seat. The values are the sides' scores.
    Equals(Level),
    /// The first takes each side in turn on one deal, and the second has the rest. Where there are
    /// no rivals, each plays the deal and the better result wins. The value is the first's score.
    Duel(Player, Player),
    /// A game is played again from each checkpoint. A value is 1 if it ended the same way.
    Replays(Level),
}

pub(super) struct Trial {
    pub values: Vec<f64>,
    pub records: Vec<Record>,
}

/// A game as it went.
#[derive(Clone)]
pub(crate) struct Record {
    pub seed: u64,
    pub line: Vec<Move>,
    /// `None` if it was cut off.
    pub finish: Option<Finish>,
    pub ending: Option<usize>,
    pub at_turn_limit: bool,
    /// How many legal moves there were before each move.
    pub choices: Vec<u32>,
    /// For each move rule, whether it was once made when another rule's move could have been.
    pub was_preferred: Vec<bool>,
    points: i64,
}

/// Where games start, and when they are given up.
#[derive(Clone, Copy)]
pub(super) struct Bounds<'a> {
    pub layout: Option<&'a Layout>,
    pub stop: &'a AtomicBool,
    pub now: Now,
    pub deadline: Duration,
}

impl Bounds<'_> {
    pub fn are_passed(&self) -> bool {
        self.stop.load(Ordering::Relaxed) || (self.now)() >= self.deadline
    }

    pub fn deal(&self, game: &Game, seed: u64) -> Result<State> {
        match self.layout {
            Some(layout) => game.start_from(layout.clone(), seed),
            None => game.start(seed),
        }
    }
}

/// Plays the trials of one worker.
pub(super) struct Table<'a> {
    game: &'a Game,
    camps: Vec<Camp>,
    thinker: Thinker,
    clock: crate::engine::Clock,
    bounds: Bounds<'a>,
    /// That of the deal in play.
    seed: u64,
}

impl<'a> Table<'a> {
    pub fn new(game: &'a Game, bounds: Bounds<'a>) -> Self {
        Self {
            game,
            camps: Camp::all(game),
            thinker: Thinker::new(game, None),
            clock: game.clock(),
            bounds,
            seed: 0,
        }
    }

    /// `None` if it was given up.
    pub fn trial(&mut self, contest: Contest, mut chance: Chance) -> Result<Option<Trial>> {
        // Short enough for JavaScript to keep whole.
        self.seed = chance.next() >> 16;
        let start = self.bounds.deal(self.game, self.seed);
        let played = start.and_then(|start| match contest {
            Contest::Equals(level) => self.equals(&start, level, chance.next()),
            Contest::Duel(first, second) => self.duel(&start, [first, second], chance.next()),
            Contest::Replays(level) => self.replays(start, level, chance),
        });
        played.map_err(|mut error| {
            let game = self.game.recipe().to_string();
            let seed = self.seed;
            (error.diagnostics).push(Diagnostic::error(AnalysisFault::StoppedDeal { game, seed }));
            error
        })
    }

    fn equals(&mut self, start: &State, level: Level, whim: u64) -> Result<Option<Trial>> {
        let record = self.play(start, &|_| level.into(), whim)?;
        Ok(record.map(|record| Trial {
            values: (self.camps.iter())
                .map(|&camp| self.score(&record, camp))
                .collect(),
            records: vec![record],
        }))
    }

    /// All its games have one `whim`, so that they differ only where the players do.
    fn duel(&mut self, start: &State, players: [Player; 2], whim: u64) -> Result<Option<Trial>> {
        let camps = self.camps.clone();
        let mut records = Vec::new();
        for turn in 0..camps.len().max(2) {
            let player = |camp| players[usize::from(camps.get(turn) != Some(&camp))];
            let Some(record) = self.play(start, &player, whim)? else {
                return Ok(None);
            };
            records.push(record);
        }
        let value = if let [camp] = camps[..] {
            let merit = |record: &Record| (self.score(record, camp), record.points);
            let [first, second] = [merit(&records[0]), merit(&records[1])];
            f64::midpoint(f64::from(first > second), f64::from(first >= second))
        } else {
            let scores = records.iter().zip(&camps);
            let total: f64 = scores.map(|(record, &camp)| self.score(record, camp)).sum();
            total / camps.len() as f64
        };
        let values = vec![value];
        Ok(Some(Trial { values, records }))
    }

    fn replays(
        &mut self,
        mut state: State,
        level: Level,
        mut luck: Chance,
    ) -> Result<Option<Trial>> {
        let Some(first) = self.play(&state, &|_| level.into(), luck.next())? else {
            return Ok(None);
        };
        let mut values = Vec::new();
        let mut made = 0;
        for part in CHECKPOINTS {
            let reached = (part * first.line.len() as f64) as usize;
            for &mv in &first.line[made..reached] {
                self.thinker.play_for_real(&mut state, mv)?;
            }
            made = reached;
            let fork = state.with_chance(Chance::new(luck.next()));
            let Some(again) = self.play(&fork, &|_| level.into(), luck.next())? else {
                return Ok(None);
            };
            values.push(f64::from(again.finish == first.finish));
        }
        let records = vec![first];
        Ok(Some(Trial { values, records }))
    }

    /// 1 for a win, and an equal part for each side that draws.
    fn score(&self, record: &Record, camp: Camp) -> f64 {
        let Some(finish) = record.finish else {
            return f64::from(self.camps.len() > 1) / self.camps.len() as f64;
        };
        let draws = |camp: &&Camp| finish.outcome(camp.first()) == Outcome::Draw;
        match finish.outcome(camp.first()) {
            Outcome::Win => 1.0,
            Outcome::Draw => 1.0 / self.camps.iter().filter(draws).count().max(2) as f64,
            Outcome::Loss => 0.0,
        }
    }

    fn play(
        &mut self,
        start: &State,
        player_of: &dyn Fn(Camp) -> Player,
        whim: u64,
    ) -> Result<Option<Record>> {
        let game = self.game;
        let mut state = start.clone();
        let mut chance = Chance::new(whim);
        let mut moves = Vec::new();
        let mut line = Vec::new();
        let mut choices = Vec::new();
        let mut was_preferred = vec![false; game.rules().moves.len()];
        let has_thinkers = (self.camps.iter()).any(|&camp| player_of(camp).level > Level::RANDOM);
        while !state.is_over() && line.len() < MOST_MOVES && !self.bounds.are_passed() {
            self.thinker.runner.moves(&state, &mut moves)?;
            choices.push(moves.len() as u32);
            let player = player_of(Camp::of(game, state.to_move()));
            let mv = self.choose(player, &state, &mut moves, chance.next())?;
            if let Some(rule) = game.rule_of(mv).filter(|&rule| !was_preferred[rule]) {
                was_preferred[rule] = moves.iter().any(|&other| game.rule_of(other) != Some(rule));
            }
            match has_thinkers {
                true => self.thinker.play_for_real(&mut state, mv)?,
                false => self.thinker.runner.play(&mut state, mv)?,
            }
            line.push(mv);
        }
        Ok((!self.bounds.are_passed()).then(|| Record {
            seed: self.seed,
            line,
            finish: Finish::of(&state),
            ending: state.ending(),
            at_turn_limit: self.clock.ended(&state),
            choices,
            was_preferred,
            points: (state.scores().iter()).fold(0, |sum, &score| score.saturating_add(sum)),
        }))
    }

    fn choose(
        &mut self,
        player: Player,
        state: &State,
        moves: &mut [Move],
        seed: u64,
    ) -> Result<Move> {
        let bot = player.level.bot();
        let stop = self.bounds.stop;
        let best = self.thinker.choose(bot, state, moves, seed, stop)?;
        let is_allowed =
            |mv: &Move| player.shuns.is_none() || self.game.rule_of(*mv) != player.shuns;
        if is_allowed(&best) || !moves.iter().any(is_allowed) {
            return Ok(best);
        }
        let mut allowed: Vec<Move> = moves.iter().copied().filter(is_allowed).collect();
        let second = self.thinker.choose(bot, state, &mut allowed, seed, stop)?;
        // A solver lists the moves for itself.
        Ok(if allowed.contains(&second) {
            second
        } else {
            allowed[Chance::new(seed).below(allowed.len())]
        })
    }
}
