//! Takes batches of games from the threads and passes them on in order.

use std::collections::BTreeMap;
use std::sync::{Condvar, Mutex, PoisonError};

use super::Simulation;
use super::table::{Batch, Record};
use super::totals::Totals;
use crate::bots::{Bot, Finish};
use crate::diagnostic::{Error, Result};
use crate::model::Seat;

/// A thread waits rather than run more batches than this, for each thread, ahead of the slowest.
const LEAD: u64 = 32;

/// One game, for a table with a row for each.
pub(crate) struct Row<'a> {
    /// Counted from 1.
    pub number: u64,
    pub seed: u64,
    /// In the order of the seats.
    pub bots: &'a [Bot],
    /// `None` if the game was cut off.
    pub finish: Option<Finish>,
    pub ending: Option<&'a str>,
    pub at_turn_limit: bool,
    pub moves: u32,
    pub turns: u32,
    /// Empty if the game keeps no score.
    pub scores: &'a [i64],
}

/// Follows a simulation as it goes.
pub(crate) trait Watcher: Send {
    /// So many more games are done.
    fn advance(&mut self, games: u64);
    /// Whether to call [`Watcher::row`].
    fn wants_rows(&self) -> bool;
    fn row(&mut self, row: &Row) -> Result<()>;
}

pub(super) struct Collector<'a> {
    queue: Mutex<Queue<'a>>,
    moved_on: Condvar,
    lead: u64,
}

struct Queue<'a> {
    simulation: &'a Simulation,
    watcher: &'a mut dyn Watcher,
    endings: Vec<&'a str>,
    waiting: BTreeMap<u64, Batch>,
    next: u64,
    totals: Totals,
    failure: Option<Error>,
}

impl<'a> Collector<'a> {
    pub fn new(simulation: &'a Simulation, threads: u64, watcher: &'a mut dyn Watcher) -> Self {
        let (endings, totals) = (simulation.game.ending_names(), Totals::new(simulation.sampled_choices.is_none()));
        let queue = Queue { simulation, watcher, endings, waiting: BTreeMap::new(), next: 0, totals, failure: None };
        Self { queue: Mutex::new(queue), moved_on: Condvar::new(), lead: LEAD * threads }
    }

    /// Every batch that was begun must come here, even if empty. Returns whether to go on.
    pub fn accept(&self, number: u64, batch: Batch) -> bool {
        let mut guard = self.queue.lock().unwrap_or_else(PoisonError::into_inner);
        let queue = &mut *guard;
        queue.watcher.advance(batch.records.len() as u64);
        queue.waiting.insert(number, batch);
        while let Some(batch) = queue.waiting.remove(&queue.next) {
            queue.next += 1;
            if queue.failure.is_none() {
                queue.failure = queue.add(batch).err();
            }
        }
        self.moved_on.notify_all();
        let is_far_ahead = |queue: &mut Queue| queue.failure.is_none() && number > queue.next + self.lead;
        self.moved_on.wait_while(guard, is_far_ahead).is_ok_and(|queue| queue.failure.is_none())
    }

    pub fn finish(self) -> Result<Totals> {
        let queue = self.queue.into_inner().unwrap_or_else(PoisonError::into_inner);
        queue.failure.map_or(Ok(queue.totals), Err)
    }
}

impl Queue<'_> {
    fn add(&mut self, batch: Batch) -> Result<()> {
        let (plan, wants_rows) = (&self.simulation.plan, self.watcher.wants_rows());
        let seats = batch.scores.len().checked_div(batch.records.len()).unwrap_or(0);
        for (place, record) in batch.records.iter().enumerate() {
            let scores = &batch.scores[place * seats..][..seats];
            self.totals.add(plan, record, scores, batch.lines.get(place));
            if wants_rows {
                self.write_row(record, scores)?;
            }
        }
        batch.failure.map_or(Ok(()), |(index, error)| Err(self.simulation.blame(index, error)))
    }

    fn write_row(&mut self, record: &Record, scores: &[i64]) -> Result<()> {
        let (plan, &Record { index, moves, turns, finish, at_turn_limit, .. }) = (&self.simulation.plan, record);
        let bots: Vec<Bot> = Seat::all(plan.bots.len()).map(|seat| plan.bots[plan.entrant(index, seat)]).collect();
        let (number, seed) = (index + 1, plan.deal_seed(index));
        let ending = record.ending.map(|ending| self.endings[usize::from(ending)]);
        self.watcher.row(&Row { number, seed, bots: &bots, finish, ending, at_turn_limit, moves, turns, scores })
    }
}
