//! A plan, carried out.

use std::collections::HashSet;
use std::sync::atomic::{AtomicBool, Ordering};

use super::arena::{Arena, Batch, Choices, Record};
use super::plan::Plan;
use super::summary::{Notable, Summary};
use super::totals::Totals;
use super::watcher::{Row, Watcher};
use crate::analysis::faults::AnalysisFault;
use crate::analysis::lines::spell;
use crate::analysis::workers::{Jobs, Workers, go_on_if};
use crate::bots::Bot;
use crate::diagnostic::{Diagnostic, Error, Result};
use crate::engine::{Game, Move, State};
use crate::model::Seat;

/// Random games are played with no list of moves, so a few more are played to count the choices.
const SAMPLE_GAMES: u64 = 40;
const GAMES_FOR_A_SAMPLE: u64 = 25;
const SAMPLE_POSITIONS: u64 = 4_000;
/// Where a position has hundreds of moves, listing them would otherwise cost more than the games
/// do.
const LISTED_MOVES_FOR_A_GAME: u64 = 50;
/// Enough games that handing them over costs next to nothing, and few enough to share out evenly.
const LARGEST_BATCH: u64 = 1_024;
const BATCHES_FOR_EACH_WORKER: u64 = 64;
const MOST_WAITING_BATCHES: u64 = 32;

pub(crate) struct Simulation {
    game: Game,
    plan: Plan,
    start: State,
    /// Set if the games are left to `Runner::playout`.
    sampled_choices: Option<Choices>,
}

impl Simulation {
    /// It may play a few games, unless `stop` is set.
    pub fn new(game: Game, plan: Plan, stop: &AtomicBool) -> Result<Self> {
        let start = match &plan.layout {
            Some(layout) => game.start_from(layout.clone(), plan.deal_seed(0))?,
            None => game.start(plan.deal_seed(0))?,
        };
        let mut simulation = Self {
            game,
            plan,
            start,
            sampled_choices: None,
        };
        if simulation.plan.is_all_random() {
            simulation.sampled_choices = simulation.sample(stop);
        }
        Ok(simulation)
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn plan(&self) -> &Plan {
        &self.plan
    }

    /// The game as it was named, with any changes made on the command line.
    pub fn name(&self) -> String {
        let recipe = self.game.recipe();
        let changes = recipe
            .changes
            .iter()
            .map(|change| format!(", {}", change.trim_start_matches("change ")));
        format!("{recipe}{}", changes.collect::<String>())
    }

    fn arena(&self) -> Arena<'_> {
        Arena::new(&self.game, &self.plan, &self.start)
    }

    /// `None` if there seems to be only one game to play, whose repeats must be found out, or if a
    /// game fails.
    fn sample(&self, stop: &AtomicBool) -> Option<Choices> {
        let mut arena = self.arena();
        let mut seen = HashSet::new();
        for index in 0..(self.plan.games / GAMES_FOR_A_SAMPLE).clamp(2, SAMPLE_GAMES) {
            let Some(record) = arena.play_move_by_move(index, &mut Vec::new(), stop).ok()? else {
                return Some(arena.choices);
            };
            seen.insert(record.fingerprint);
            let has_listed_enough =
                index > 0 && arena.choices.moves / LISTED_MOVES_FOR_A_GAME >= self.plan.games;
            if has_listed_enough || arena.choices.positions >= SAMPLE_POSITIONS {
                break;
            }
        }
        let Choices {
            positions, moves, ..
        } = arena.choices;
        (seen.len() > 1 || moves > positions).then_some(arena.choices)
    }

    /// Once `stop` is set, it sums up the games that were finished.
    pub fn run(
        &self,
        workers: &impl Workers,
        stop: &AtomicBool,
        watcher: &mut dyn Watcher,
    ) -> Result<Summary> {
        let games = self.plan.games;
        let largest = if self.plan.is_all_random() {
            LARGEST_BATCH
        } else {
            1
        };
        let batch_size =
            (games / (workers.count() as u64 * BATCHES_FOR_EACH_WORKER)).clamp(1, largest);
        let equip = || {
            let mut arena = self.arena();
            move |batch: u64| {
                let indices = batch * batch_size..games.min((batch + 1) * batch_size);
                arena.play_batch(indices, self.sampled_choices.is_some(), stop)
            }
        };
        let mut totals = Totals::new(&self.game, self.sampled_choices);
        let mut outcome = Ok(());
        let jobs = Jobs {
            count: games.div_ceil(batch_size),
            most_waiting: MOST_WAITING_BATCHES,
        };
        workers.run(jobs, equip, |batch| {
            if outcome.is_ok() {
                outcome = self.add(batch, &mut totals, watcher);
            }
            go_on_if(outcome.is_ok() && !stop.load(Ordering::Relaxed))
        });
        outcome.map(|()| Summary::new(self.name(), &self.game, &self.plan, &totals))
    }

    fn add(&self, batch: Batch, totals: &mut Totals, watcher: &mut dyn Watcher) -> Result<()> {
        watcher.advance(batch.records.len() as u64);
        totals.add(&self.plan, &batch);
        if watcher.wants_rows() {
            let endings = self.game.ending_names();
            for (record, scores) in batch.games() {
                let &Record {
                    index,
                    moves,
                    turns,
                    finish,
                    at_turn_limit,
                    ..
                } = record;
                let seats = Seat::all(self.plan.bots.len());
                let bots: Vec<Bot> = seats
                    .map(|seat| self.plan.bots[self.plan.entrant(index, seat)])
                    .collect();
                let seed = self.plan.deal_seed(index);
                let ending = record.ending.map(|ending| endings[usize::from(ending)]);
                let number = index + 1;
                watcher.row(&Row {
                    number,
                    seed,
                    bots: &bots,
                    finish,
                    ending,
                    at_turn_limit,
                    moves,
                    turns,
                    scores,
                })?;
            }
        }
        batch
            .failure
            .map_or(Ok(()), |(index, error)| Err(self.blame(index, error)))
    }

    /// Plays one game alone and gives its moves as text. If it fails, they lead up to the error
    /// that comes with them.
    pub fn replay(&self, index: u64, stop: &AtomicBool) -> Result<(Vec<String>, Option<Error>)> {
        let mut line = Vec::new();
        let played = match self.sampled_choices {
            Some(_) => self.arena().trace(index, &mut line),
            None => self
                .arena()
                .play_move_by_move(index, &mut line, stop)
                .map(|_| ()),
        };
        Ok((self.spell(index, &line)?, played.err()))
    }

    /// The moves of a notable game, as text.
    pub fn moves_of(&self, notable: &Notable) -> Result<Vec<String>> {
        match &notable.line {
            Some(line) => self.spell(notable.number - 1, line),
            None => match self.replay(notable.number - 1, &AtomicBool::new(false))? {
                (moves, None) => Ok(moves),
                (_, Some(error)) => Err(error),
            },
        }
    }

    fn spell(&self, index: u64, line: &[Move]) -> Result<Vec<String>> {
        Ok(spell(&self.game, self.arena().deal(index)?, line)?.0)
    }

    /// An error of the script, with the way to see the game in which it arose.
    fn blame(&self, index: u64, mut error: Error) -> Error {
        let number = index + 1;
        let stopped = Diagnostic::error(AnalysisFault::StoppedGame {
            number,
            game: self.name(),
        });
        error
            .diagnostics
            .push(stopped.hint(AnalysisFault::OpenToSee {
                seed: self.plan.seed,
                number,
            }));
        error
    }
}
