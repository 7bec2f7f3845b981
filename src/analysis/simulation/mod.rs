//! Plays bots against each other on many threads.

mod collector;
mod plan;
mod summary;
mod table;
mod totals;
mod verdict;

use std::collections::HashSet;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering};

use collector::Collector;
pub(crate) use collector::{Row, Watcher};
pub(crate) use plan::Plan;
pub(crate) use summary::{Notable, Summary};
use table::{Choices, Table};

use super::{spell, thread_pool};
use crate::diagnostic::{Diagnostic, Error, Result};
use crate::engine::{Game, Move, State, Tally};

/// Random games are played with no list of moves, so a few more are played to count the choices.
const SAMPLE_GAMES: u64 = 40;
const GAMES_FOR_A_SAMPLE: u64 = 25;
const SAMPLE_POSITIONS: u64 = 4_000;
/// Where a position has hundreds of moves, listing them would otherwise cost more than the games do.
const LISTED_MOVES_FOR_A_GAME: u64 = 50;
/// Enough games that handing them over costs next to nothing, and few enough to share out evenly.
const LARGEST_BATCH: u64 = 1_024;
const BATCHES_FOR_EACH_THREAD: u64 = 64;

pub(crate) struct Simulation {
    game: Game,
    plan: Plan,
    start: State,
    /// Set if the games are left to `Runner::playout`.
    sampled_choices: Option<Choices>,
}

impl Simulation {
    pub fn new(game: Game, plan: Plan) -> Result<Self> {
        let start = match &plan.layout {
            Some(layout) => game.start_from(layout.clone(), plan.deal_seed(0))?,
            None => game.start(plan.deal_seed(0))?,
        };
        let mut simulation = Self { game, plan, start, sampled_choices: None };
        if simulation.plan.is_all_random() {
            simulation.sampled_choices = simulation.sample();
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
        let changes = recipe.changes.iter().map(|change| format!(", {}", change.trim_start_matches("change ")));
        format!("{recipe}{}", changes.collect::<String>())
    }

    fn table(&self) -> Table<'_> {
        Table::new(&self.game, &self.plan, &self.start)
    }

    /// `None` if there seems to be only one game to play, whose repeats must be found out, or if a game fails.
    fn sample(&self) -> Option<Choices> {
        let (mut table, mut seen) = (self.table(), HashSet::new());
        for index in 0..(self.plan.games / GAMES_FOR_A_SAMPLE).clamp(2, SAMPLE_GAMES) {
            seen.insert(table.play_move_by_move(index, &mut Vec::new(), &AtomicBool::new(false)).ok()??.fingerprint);
            let has_listed_enough = index > 0 && table.choices.moves / LISTED_MOVES_FOR_A_GAME >= self.plan.games;
            if has_listed_enough || table.choices.positions >= SAMPLE_POSITIONS {
                break;
            }
        }
        let Choices { positions, moves, .. } = table.choices;
        (seen.len() > 1 || moves > positions).then_some(table.choices)
    }

    /// Once `stop` is set, it sums up the games that were finished. `threads` of 0 is one for each core.
    pub fn run(&self, threads: usize, stop: &AtomicBool, watcher: &mut dyn Watcher) -> Result<Summary> {
        let pool = thread_pool(threads)?;
        let (in_one_go, threads) = (self.sampled_choices.is_some(), pool.current_num_threads() as u64);
        let largest = if self.plan.is_all_random() { LARGEST_BATCH } else { 1 };
        let batch_size = (self.plan.games / (threads * BATCHES_FOR_EACH_THREAD)).clamp(1, largest);
        let (collector, next_batch) = (Collector::new(self, threads, watcher), AtomicU64::new(0));
        let counts = pool.broadcast(|_| {
            let mut table = self.table();
            loop {
                let number = next_batch.fetch_add(1, Ordering::Relaxed);
                let indices = number * batch_size..self.plan.games.min((number + 1) * batch_size);
                if indices.is_empty()
                    || !collector.accept(number, table.play_batch(indices, in_one_go, stop))
                    || stop.load(Ordering::Relaxed)
                {
                    return (table.tally, table.choices);
                }
            }
        });
        let (mut tally, mut choices) = (Tally::new(&self.game), self.sampled_choices.unwrap_or_default());
        for (part, part_choices) in counts {
            tally.moves += part.moves;
            tally.by_rule.iter_mut().zip(part.by_rule).for_each(|(sum, count)| *sum += count);
            tally.landings.iter_mut().zip(part.landings).for_each(|(sum, count)| *sum += count);
            choices.add(part_choices);
        }
        Ok(Summary::new(self, collector.finish()?, &tally, choices))
    }

    /// Plays one game alone and gives its moves as text. If it fails, they lead up to the error that comes with them.
    pub fn replay(&self, index: u64, stop: &AtomicBool) -> Result<(Vec<String>, Option<Error>)> {
        let (mut table, mut line) = (self.table(), Vec::new());
        let played = match self.sampled_choices {
            Some(_) => table.trace(index, &mut line),
            None => table.play_move_by_move(index, &mut line, stop).map(|_| ()),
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
        Ok(spell(&self.game, self.table().deal(index)?, line)?.0)
    }

    /// An error of the script, with the way to see the game in which it arose.
    fn blame(&self, index: u64, mut error: Error) -> Error {
        let (number, game, seed) = (index + 1, self.name(), self.plan.seed);
        let hint = format!("to look at it, run `simulate` with the same options and `--seed {seed} --open {number}`");
        error.diagnostics.push(Diagnostic::error(format!("that stopped game {number} of {game}")).hint(hint));
        error
    }
}

#[cfg(test)]
mod tests;
