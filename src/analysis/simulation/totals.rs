//! Adds up games in the order of their indices, so that the workers leave no trace in the figures.

use std::collections::{BTreeMap, HashSet};

use super::arena::{Batch, Choices, Record};
use super::plan::Plan;
use crate::bots::Finish;
use crate::engine::{Game, Move, Tally};
use crate::limits::PLAYERS;

/// Repeats are recognised among so many different games, in about 10 MB.
const REMEMBERED_GAMES: usize = 450_000;

#[derive(Clone, Default)]
pub(super) struct Results {
    pub games: u64,
    pub wins: [u64; PLAYERS],
    /// By place in the plan's bots.
    pub bot_wins: [u64; PLAYERS],
    pub draws: u64,
    /// Every player lost.
    pub losses: u64,
    pub cut_off: u64,
    pub at_turn_limit: u64,
    /// The number of games with each number of moves.
    pub lengths: Vec<u64>,
    pub turns: u64,
    pub endings: Vec<u64>,
    pub scores: [i128; PLAYERS],
}

/// Why a game is worth a look. All but the first two are the first of their kind.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Note {
    Shortest,
    Longest,
    /// By the first seat of those who won.
    Win(u8),
    Draw,
    Loss,
    CutOff,
    Ending(u16),
}

impl Results {
    /// Calls `first` if the game is the first of a kind.
    #[inline]
    fn add(&mut self, plan: &Plan, record: &Record, scores: &[i64], mut first: impl FnMut(Note)) {
        let mut count = |counter: &mut u64, note: Note| {
            *counter += 1;
            if *counter == 1 {
                first(note);
            }
        };
        match record
            .finish
            .map(|finish| (finish.winner(), finish.is_draw()))
        {
            Some((Some(first), _)) => {
                count(&mut self.wins[first.index()], Note::Win(first.0));
                for seat in record.finish.into_iter().flat_map(Finish::winners) {
                    self.wins[seat.index()] += u64::from(seat != first);
                    self.bot_wins[plan.entrant(record.index, seat)] += 1;
                }
            }
            Some((None, true)) => count(&mut self.draws, Note::Draw),
            Some((None, false)) => count(&mut self.losses, Note::Loss),
            None => count(&mut self.cut_off, Note::CutOff),
        }
        if let Some(ending) = record.ending {
            count(slot(&mut self.endings, ending.into()), Note::Ending(ending));
        }
        *slot(&mut self.lengths, record.moves as usize) += 1;
        self.games += 1;
        self.turns += u64::from(record.turns);
        self.at_turn_limit += u64::from(record.at_turn_limit);
        self.scores
            .iter_mut()
            .zip(scores)
            .for_each(|(sum, &score)| *sum += i128::from(score));
    }
}

#[inline]
fn slot(counts: &mut Vec<u64>, index: usize) -> &mut u64 {
    if index >= counts.len() {
        counts.resize(index + 1, 0);
    }
    &mut counts[index]
}

pub(super) struct Totals {
    pub results: Results,
    pub tally: Tally,
    pub choices: Choices,
    /// With its moves, if it was played move by move.
    pub notable: BTreeMap<Note, (Record, Option<Vec<Move>>)>,
    /// The games seen so far. Those that are played out in one go are not compared.
    seen: Option<HashSet<u64>>,
    repeats: u64,
    shortest: u32,
    longest: u32,
}

impl Totals {
    pub fn new(game: &Game, sampled_choices: Option<Choices>) -> Self {
        Self {
            results: Results::default(),
            tally: Tally::new(game.rules()),
            choices: sampled_choices.unwrap_or_default(),
            notable: BTreeMap::new(),
            seen: sampled_choices.is_none().then(HashSet::new),
            repeats: 0,
            shortest: u32::MAX,
            longest: 0,
        }
    }

    pub fn is_sampled(&self) -> bool {
        self.seen.is_none()
    }

    pub fn distinct_games(&self) -> Option<u64> {
        self.seen
            .is_some()
            .then_some(self.results.games - self.repeats)
    }

    pub fn add(&mut self, plan: &Plan, batch: &Batch) {
        for (place, (record, scores)) in batch.games().enumerate() {
            self.add_game(plan, record, scores, batch.lines.get(place));
        }
        self.tally.moves += batch.tally.moves;
        self.tally
            .by_rule
            .iter_mut()
            .zip(&batch.tally.by_rule)
            .for_each(|(sum, count)| *sum += count);
        self.tally
            .landings
            .iter_mut()
            .zip(&batch.tally.landings)
            .for_each(|(sum, count)| *sum += count);
        self.choices.add(batch.choices);
    }

    #[inline]
    fn add_game(&mut self, plan: &Plan, record: &Record, scores: &[i64], line: Option<&Vec<Move>>) {
        let mut keep = |note| _ = self.notable.insert(note, (*record, line.cloned()));
        self.results.add(plan, record, scores, &mut keep);
        if record.finish.is_some() && record.moves < self.shortest {
            self.shortest = record.moves;
            keep(Note::Shortest);
        }
        if record.finish.is_some() && record.moves > self.longest {
            self.longest = record.moves;
            keep(Note::Longest);
        }
        match &mut self.seen {
            Some(seen) if seen.contains(&record.fingerprint) => self.repeats += 1,
            Some(seen) if seen.len() < REMEMBERED_GAMES => _ = seen.insert(record.fingerprint),
            _ => {}
        }
    }
}
