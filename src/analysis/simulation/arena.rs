//! Plays the games of one worker.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::mem;
use std::ops::Range;
use std::sync::atomic::{AtomicBool, Ordering};

use super::plan::Plan;
use crate::analysis::faults::AnalysisFault;
use crate::bots::{Finish, Thinker};
use crate::diagnostic::{Error, Result};
use crate::engine::{Clock, Game, Move, State, Tally};

/// What is kept of one game.
#[derive(Clone, Copy)]
pub(super) struct Record {
    pub index: u64,
    pub moves: u32,
    pub turns: u32,
    /// `None` if the game was cut off.
    pub finish: Option<Finish>,
    pub ending: Option<u16>,
    pub at_turn_limit: bool,
    /// Equal for games that repeat one another. 0 for a game played out in one go.
    pub fingerprint: u64,
}

/// Games with neighbouring indices.
pub(super) struct Batch {
    pub records: Vec<Record>,
    /// Those of each seat in each game, if the game keeps score.
    pub scores: Vec<i64>,
    /// The moves of each game, if they were played one by one.
    pub lines: Vec<Vec<Move>>,
    /// The game at which the batch stopped, and why.
    pub failure: Option<(u64, Error)>,
    pub tally: Box<Tally>,
    pub choices: Choices,
}

impl Batch {
    /// Each game with its scores.
    pub fn games(&self) -> impl Iterator<Item = (&Record, &[i64])> {
        let seats = self
            .scores
            .len()
            .checked_div(self.records.len())
            .unwrap_or(0);
        self.records
            .iter()
            .enumerate()
            .map(move |(place, record)| (record, &self.scores[place * seats..][..seats]))
    }
}

/// The numbers of legal moves that were met.
#[derive(Clone, Copy, Default)]
pub(super) struct Choices {
    pub games: u64,
    pub positions: u64,
    pub moves: u64,
}

impl Choices {
    pub fn add(&mut self, other: Self) {
        self.games += other.games;
        self.positions += other.positions;
        self.moves += other.moves;
    }
}

pub(super) struct Arena<'a> {
    game: &'a Game,
    plan: &'a Plan,
    thinker: Thinker,
    clock: Clock,
    state: State,
    /// These two count from the start of the batch.
    tally: Tally,
    pub choices: Choices,
}

impl<'a> Arena<'a> {
    /// `start` is any state of the game.
    pub fn new(game: &'a Game, plan: &'a Plan, start: &State) -> Self {
        let thinker = Thinker::new(game, plan.clock);
        let clock = game.clock();
        let tally = Tally::new(game.rules());
        Self {
            game,
            plan,
            thinker,
            clock,
            state: start.clone(),
            tally,
            choices: Choices::default(),
        }
    }

    pub fn deal(&mut self, index: u64) -> Result<&State> {
        let seed = self.plan.deal_seed(index);
        match &self.plan.layout {
            Some(layout) => self.state = self.game.start_from(layout.clone(), seed)?,
            None => self.thinker.runner.deal(&mut self.state, seed)?,
        }
        Ok(&self.state)
    }

    pub fn play_batch(&mut self, indices: Range<u64>, in_one_go: bool, stop: &AtomicBool) -> Batch {
        let keeps_score = self.game.keeps_score();
        let mut records = Vec::with_capacity((indices.end - indices.start) as usize);
        let mut scores = Vec::new();
        let mut lines = Vec::new();
        let mut failure = None;
        for index in indices.take_while(|_| !stop.load(Ordering::Relaxed)) {
            let played = if in_one_go {
                self.play_in_one_go(index).map(Some)
            } else {
                self.play_move_by_move(index, lines.push_mut(Vec::new()), stop)
            };
            match played {
                Ok(Some(record)) => records.push(record),
                Ok(None) => break,
                Err(error) => {
                    failure = Some((index, error));
                    break;
                }
            }
            if keeps_score {
                scores.extend_from_slice(self.state.scores());
            }
        }
        let tally = Box::new(mem::replace(&mut self.tally, Tally::new(self.game.rules())));
        Batch {
            records,
            scores,
            lines,
            failure,
            tally,
            choices: mem::take(&mut self.choices),
        }
    }

    /// The quick way, for random bots: nothing is allocated and no list of moves is made.
    #[inline]
    fn play_in_one_go(&mut self, index: u64) -> Result<Record> {
        self.deal(index)?;
        let mut chance = self.plan.chance(index);
        let moves = self.thinker.runner.playout(
            &mut self.state,
            &mut chance,
            self.plan.most_moves,
            &mut self.tally,
        )?;
        Ok(self.record(index, moves, 0))
    }

    /// Finds the moves that [`Self::play_in_one_go`] makes, by letting it make one at a time.
    pub fn trace(&mut self, index: u64, line: &mut Vec<Move>) -> Result<()> {
        self.deal(index)?;
        let mut chance = self.plan.chance(index);
        let mut moves = Vec::new();
        let mut before = self.state.clone();
        let mut tried = self.state.clone();
        while !self.state.is_over() && line.len() < self.plan.most_moves as usize {
            let mut tally = Tally::new(self.game.rules());
            before.clone_from(&self.state);
            self.thinker
                .runner
                .playout(&mut self.state, &mut chance, 1, &mut tally)?;
            self.thinker.runner.moves(&before, &mut moves)?;
            // Two moves may lead to one state, so the one that the tally names is tried first.
            moves.sort_by_cached_key(|&mv| {
                let mut its_own = Tally::new(self.game.rules());
                its_own.count(self.game.rules(), mv);
                its_own != tally
            });
            let made = moves.iter().find(|&&mv| {
                tried.clone_from(&before);
                self.thinker.runner.play(&mut tried, mv).is_ok() && tried == self.state
            });
            line.push(
                *made.ok_or_else(|| {
                    Error::new(AnalysisFault::CannotRetrace { number: index + 1 })
                })?,
            );
        }
        Ok(())
    }

    /// Asks each seat's bot for its moves. An interrupted game gives `None` and counts for nothing.
    pub fn play_move_by_move(
        &mut self,
        index: u64,
        line: &mut Vec<Move>,
        stop: &AtomicBool,
    ) -> Result<Option<Record>> {
        let start = self.deal(index)?.key();
        let mut chance = self.plan.chance(index);
        let mut moves = Vec::new();
        let mut choices = Choices {
            games: 1,
            ..Choices::default()
        };
        while !self.state.is_over() && line.len() < self.plan.most_moves as usize {
            self.thinker.runner.moves(&self.state, &mut moves)?;
            choices.add(Choices {
                games: 0,
                positions: 1,
                moves: moves.len() as u64,
            });
            let bot = self.plan.bots[self.plan.entrant(index, self.state.to_move())];
            let mv = self
                .thinker
                .choose(bot, &self.state, &mut moves, chance.next(), stop)?;
            if stop.load(Ordering::Relaxed) {
                return Ok(None);
            }
            // Noting who has seen what is slow, and chance has no use for it.
            match self.plan.is_all_random() {
                true => self.thinker.runner.play(&mut self.state, mv)?,
                false => self.thinker.play_for_real(&mut self.state, mv)?,
            }
            line.push(mv);
        }
        self.choices.add(choices);
        line.iter()
            .for_each(|&mv| self.tally.count(self.game.rules(), mv));
        let seating = if self.plan.has_one_kind_of_bot() {
            0
        } else {
            self.plan.rotation(index)
        };
        let mut hasher = DefaultHasher::new();
        (start, &line, self.state.key(), seating).hash(&mut hasher);
        Ok(Some(self.record(index, line.len() as u32, hasher.finish())))
    }

    #[inline]
    fn record(&self, index: u64, moves: u32, fingerprint: u64) -> Record {
        let state = &self.state;
        let finish = Finish::of(state);
        let ending = state.ending().map(|ending| ending as u16);
        let at_turn_limit = self.clock.ended(state);
        Record {
            index,
            moves,
            turns: state.turns_played(),
            finish,
            ending,
            at_turn_limit,
            fingerprint,
        }
    }
}
