//! Searches for a win of a lone player.
//!
//! Positions wait in one queue for each stage of progress, and the queues are served in turn. So the search dives
//! toward the goal at once, yet never stays long in a dead end, and in the end it has seen every position.

use std::collections::{BTreeMap, BinaryHeap, HashSet};
use std::ops::Bound;

use super::{Budget, Finish, Thinker};
use crate::diagnostic::Result;
use crate::engine::{Clock, Move, State};
use crate::model::Seat;

/// About 150 MB. Then the search starts afresh, with ties broken in another way.
const MOST_POSITIONS: usize = 3_500_000;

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

struct Search<'a> {
    thinker: &'a mut Thinker,
    start: &'a State,
    clock: Clock,
    /// Whether positions that differ only in the turns they took are told apart.
    is_exact: bool,
    /// A position may have been lost to the clock that a shorter line would have saved.
    met_clock: bool,
    /// Each position but the start, as the one before it and a move.
    steps: Vec<(Option<u32>, Move)>,
    seen: HashSet<u64>,
    queues: BTreeMap<i32, BinaryHeap<(i32, u32)>>,
    nearest: Option<((i32, i32), u32)>,
}

pub(crate) fn explore(thinker: &mut Thinker, start: &State, budget: &mut Budget) -> Result<Exploration> {
    let clock = thinker.game.clock();
    let mut is_exact = clock.shapes_play();
    loop {
        let mut search = Search {
            thinker,
            start,
            clock: clock.clone(),
            is_exact,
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
    }
}

impl Search<'_> {
    /// The last step of a win, unless the positions, the room or the budget run out first.
    fn run(&mut self, budget: &mut Budget) -> Result<Option<u32>> {
        let (mut parent, mut stage) = (None, i32::MIN);
        loop {
            if let Some(won) = self.expand(parent, budget)? {
                return Ok(Some(won));
            }
            if budget.is_spent() || self.steps.len() > MOST_POSITIONS && !self.queues.is_empty() {
                return Ok(None);
            }
            let later = self.queues.range((Bound::Excluded(stage), Bound::Unbounded)).next();
            let Some((&next, _)) = later.or(self.queues.first_key_value()) else { return Ok(None) };
            stage = next;
            let queue = self.queues.entry(stage).or_default();
            parent = queue.pop().map(|(_, step)| step);
            if queue.is_empty() {
                self.queues.remove(&stage);
            }
        }
    }

    fn expand(&mut self, parent: Option<u32>, budget: &mut Budget) -> Result<Option<u32>> {
        let mut state = self.start.clone();
        for mv in self.line(parent) {
            self.thinker.runner.play(&mut state, mv)?;
        }
        let (mut moves, mut replies, mut next) = (Vec::new(), Vec::new(), state.clone());
        self.thinker.sorted_moves(&state, &mut moves)?;
        for mv in moves.into_iter().take_while(|_| budget.allows_step()) {
            next.clone_from(&state);
            self.thinker.runner.play(&mut next, mv)?;
            let step = self.steps.len() as u32;
            if let Some(finish) = Finish::of(&next) {
                self.met_clock |= self.clock.ended(&next);
                if finish.winner().is_some() {
                    self.steps.push((parent, mv));
                    return Ok(Some(step));
                }
            } else if self.is_new(&next) {
                self.thinker.runner.moves(&next, &mut replies)?;
                let (stage, promise) = self.judge(&next, replies.len());
                self.steps.push((parent, mv));
                self.queues.entry(stage).or_default().push((promise, step));
                self.nearest = self.nearest.max(Some(((stage, promise), step)));
            }
        }
        Ok(None)
    }

    fn is_new(&mut self, state: &State) -> bool {
        self.seen.insert(if self.is_exact { self.clock.exact_key(state) } else { self.clock.timeless_key(state) })
    }

    /// A position's stage, and its promise among others of that stage.
    fn judge(&mut self, state: &State, choices: usize) -> (i32, i32) {
        let lead = self.thinker.progress.leads(state)[Seat(0).index()];
        let noise = self.thinker.chance.below(100) as i32;
        (lead.round() as i32, (1000.0 * (lead + libm::logf(choices as f32))) as i32 + noise)
    }

    fn line(&self, last: Option<u32>) -> Vec<Move> {
        let steps = std::iter::successors(last, |&step| self.steps[step as usize].0);
        let mut line: Vec<Move> = steps.map(|step| self.steps[step as usize].1).collect();
        line.reverse();
        line
    }
}
