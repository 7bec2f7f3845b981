//! Searches for a win of a lone player.
//!
//! Positions wait in one queue for each stage of progress, and the queues are served in turn. So
//! the search dives toward the goal at once, and never stays long in a dead end. Each time that it
//! runs out of room it starts afresh with more, and with another idea of which positions have a
//! future.

use std::collections::{BTreeMap, BinaryHeap, HashSet};
use std::ops::Bound;

use super::{Budget, Finish, Thinker};
use crate::diagnostic::Result;
use crate::engine::{Clock, Move, State};
use crate::model::{Chance, Seat, Squares};

/// The room of the first search, and that of the largest, which takes about 150 MB.
const FIRST_ROOM: usize = 30_000;
const MOST_ROOM: usize = 3_000_000;
/// Trying only a few moves at each visit keeps a dive cheap.
const MOVES_AT_A_TIME: usize = 12;
const MOVES_IN_MID_TURN: usize = 2;
/// Promise is in thousandths of a card. A position loses some at each visit, and a little is added
/// at random.
const CARD: f32 = 1_000.0;
const WEAR: i32 = 50;
const NOISE: usize = 100;
/// What each card that can still move is worth, in the searches that count them.
const MOVABLE_CARD: f32 = 0.7;

pub(crate) enum Exploration {
    Won(Vec<Move>),
    /// No line wins. This is the one that came nearest.
    Exhausted(Vec<Move>),
    /// The budget ran out.
    Unfinished(Vec<Move>),
}

impl Exploration {
    pub(super) fn into_line(self) -> Vec<Move> {
        let (Self::Won(line) | Self::Exhausted(line) | Self::Unfinished(line)) = self;
        line
    }
}

/// A position whose moves have not all been tried.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Waiting {
    promise: i32,
    /// `None` for the start.
    step: Option<u32>,
    tried: u32,
}

struct Search<'a> {
    thinker: &'a mut Thinker,
    start: &'a State,
    clock: Clock,
    room: usize,
    counts_movable_cards: bool,
    /// Seeds the order in which moves are tried.
    order: u64,
    /// Whether positions that differ only in the turns they took are told apart.
    is_exact: bool,
    /// A position may have been lost to the clock that a shorter line would have saved.
    met_clock: bool,
    /// Each position but the start, as the one before it and a move.
    steps: Vec<(Option<u32>, Move)>,
    seen: HashSet<u64>,
    queues: BTreeMap<i32, BinaryHeap<Waiting>>,
    nearest: Option<((i32, i32), u32)>,
}

pub(crate) fn explore(
    thinker: &mut Thinker,
    start: &State,
    budget: &mut Budget,
) -> Result<Exploration> {
    let clock = thinker.game.clock();
    let mut is_exact = clock.shapes_play();
    let mut room = FIRST_ROOM;
    let mut counts_movable_cards = false;
    loop {
        let mut search = Search {
            order: thinker.chance.next(),
            thinker,
            start,
            clock: clock.clone(),
            is_exact,
            room,
            counts_movable_cards,
            met_clock: false,
            steps: Vec::new(),
            seen: HashSet::new(),
            queues: BTreeMap::new(),
            nearest: None,
        };
        if let Some(last) = search.run(budget)? {
            return Ok(Exploration::Won(search.line(Some(last))));
        }
        let nearest = search.line(search.nearest.map(|(_, step)| step));
        if budget.is_spent() {
            return Ok(Exploration::Unfinished(nearest));
        }
        if search.queues.is_empty() {
            if is_exact || !search.met_clock {
                return Ok(Exploration::Exhausted(nearest));
            }
            is_exact = true;
        }
        (room, counts_movable_cards) = (MOST_ROOM.min(room + room / 2), !counts_movable_cards);
    }
}

impl Search<'_> {
    /// The last step of a win, unless the positions, the room or the budget run out first.
    fn run(&mut self, budget: &mut Budget) -> Result<Option<u32>> {
        let (mut stage, promise) = self.judge(self.start)?;
        let mut waiting = Waiting {
            promise,
            step: None,
            tried: 0,
        };
        loop {
            if let Some(won) = self.revisit(stage, waiting, budget)? {
                return Ok(Some(won));
            }
            if budget.is_spent() || self.steps.len() > self.room && !self.queues.is_empty() {
                return Ok(None);
            }
            let later = self
                .queues
                .range((Bound::Excluded(stage), Bound::Unbounded))
                .next();
            let Some((&next, _)) = later.or(self.queues.first_key_value()) else {
                return Ok(None);
            };
            stage = next;
            let queue = self.queues.entry(stage).or_default();
            waiting = queue.pop().unwrap_or(waiting);
            if queue.is_empty() {
                self.queues.remove(&stage);
            }
        }
    }

    fn revisit(
        &mut self,
        stage: i32,
        waiting: Waiting,
        budget: &mut Budget,
    ) -> Result<Option<u32>> {
        let mut state = self.start.clone();
        for mv in self.line(waiting.step) {
            self.thinker.runner.play(&mut state, mv)?;
        }
        self.try_moves(&state, stage, waiting, MOVES_AT_A_TIME, budget)
    }

    /// Tries up to `most` more moves of a position, and puts it back if it has others.
    fn try_moves(
        &mut self,
        state: &State,
        stage: i32,
        waiting: Waiting,
        most: usize,
        budget: &mut Budget,
    ) -> Result<Option<u32>> {
        let mut moves = Vec::new();
        let mut next = state.clone();
        self.thinker.sorted_moves(state, &mut moves)?;
        // The same order at each visit.
        Chance::stream(self.order, waiting.step.map_or(u64::MAX, u64::from)).shuffle(&mut moves);
        let tried = moves.len().min(waiting.tried as usize + most);
        if tried < moves.len() {
            let again = Waiting {
                promise: waiting.promise.saturating_sub(WEAR),
                tried: tried as u32,
                ..waiting
            };
            self.queues.entry(stage).or_default().push(again);
        }
        for &mv in &moves[waiting.tried as usize..tried] {
            if !self.thinker.may_step(budget) {
                break;
            }
            next.clone_from(state);
            self.thinker.runner.play(&mut next, mv)?;
            let step = self.steps.len() as u32;
            if let Some(finish) = Finish::of(&next) {
                self.met_clock |= self.clock.ended(&next);
                if finish.winner().is_some() {
                    self.steps.push((waiting.step, mv));
                    return Ok(Some(step));
                }
            } else if self.is_new(&next) {
                self.steps.push((waiting.step, mv));
                if next.in_mid_turn() && most == MOVES_AT_A_TIME {
                    // Half a turn shows no progress, so it is followed up at once.
                    let unfinished = Waiting {
                        promise: i32::MIN,
                        step: Some(step),
                        tried: 0,
                    };
                    if let Some(won) =
                        self.try_moves(&next, stage, unfinished, MOVES_IN_MID_TURN, budget)?
                    {
                        return Ok(Some(won));
                    }
                } else {
                    let (stage, promise) = self.judge(&next)?;
                    self.queues.entry(stage).or_default().push(Waiting {
                        promise,
                        step: Some(step),
                        tried: 0,
                    });
                    self.nearest = self.nearest.max(Some(((stage, promise), step)));
                }
            }
        }
        Ok(None)
    }

    fn is_new(&mut self, state: &State) -> bool {
        self.seen.insert(if self.is_exact {
            self.clock.exact_key(state)
        } else {
            self.clock.timeless_key(state)
        })
    }

    /// A position's stage, and its promise among others of that stage.
    fn judge(&mut self, state: &State) -> Result<(i32, i32)> {
        let lead = self.thinker.leads(state)[Seat(0).index()];
        let mut moves = Vec::new();
        self.thinker.runner.moves(state, &mut moves)?;
        let mut promise = lead + libm::logf(moves.len() as f32);
        if self.counts_movable_cards {
            promise += MOVABLE_CARD
                * moves
                    .iter()
                    .filter_map(|mv| mv.from())
                    .collect::<Squares>()
                    .len() as f32;
        }
        let noise = self.thinker.chance.below(NOISE) as f32;
        Ok((lead.round() as i32, (CARD * promise + noise) as i32))
    }

    fn line(&self, last: Option<u32>) -> Vec<Move> {
        let steps = std::iter::successors(last, |&step| self.steps[step as usize].0);
        let mut line: Vec<Move> = steps.map(|step| self.steps[step as usize].1).collect();
        line.reverse();
        line
    }
}
