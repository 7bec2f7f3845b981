//! Alpha-beta search, deepened until the budget is spent. All other teams are taken to be in
//! league.

use std::cmp::Reverse;
use std::ops::RangeInclusive;

use super::budget::Budget;
use super::thinker::{DECIDED, SORTED_MOVE, Thinker, View, WIN};
use crate::diagnostic::Result;
use crate::engine::{Move, State};
use crate::model::{Seat, Square};

const DEEPEST: usize = 96;
/// A short search has no time to clear a large table.
const TABLE_SLOTS: RangeInclusive<u64> = 1 << 6..=1 << 16;
const WORK_FOR_A_SLOT: u64 = 400;
/// The most that a move gains by luck, so that games from one start differ. Fitted weights leave no
/// ties, so they need more.
const WHIM: usize = 10;
const WHIM_IF_FITTED: usize = 100;
/// In so many first turns, a bot that could otherwise repeat itself has so many times more.
const OPENING_TURNS: u32 = 8;
const OPENING_WHIMS: usize = 6;
/// The captures that are tried in a position beyond the horizon.
const LATE_CAPTURES: usize = 2;

/// What an earlier search of a position found: its best move, and that its value lies in
/// `low..=high`.
#[derive(Clone, Copy)]
struct Entry {
    key: u64,
    mv: Move,
    depth: i32,
    low: i32,
    high: i32,
}

type Ranked = (Reverse<u64>, Move);

struct Search<'a, 'b> {
    thinker: &'a mut Thinker,
    budget: &'a mut Budget<'b>,
    seat: Seat,
    /// The position and the list of moves at each ply.
    states: Vec<State>,
    lists: Vec<Vec<Move>>,
    /// The same moves, each after how promising it is.
    rankings: Vec<Vec<Ranked>>,
    /// The last move to cause a cut-off at each ply.
    killers: [Option<Move>; DEEPEST + 1],
    /// How often a move between two squares caused one.
    history: Vec<u32>,
    area: usize,
    table: Vec<Option<Entry>>,
    /// For each move rule, whether it takes a card by hopping over it. Empty if none does.
    hops: Vec<bool>,
    /// Whether the game is won by moving a card to some squares.
    has_goals: bool,
    /// Some line was judged before its end, so a deeper search may know better.
    met_horizon: bool,
}

pub(super) fn search(thinker: &mut Thinker, view: &View, budget: &mut Budget) -> Result<Move> {
    let slots =
        (budget.work_in_all() / WORK_FOR_A_SLOT).clamp(*TABLE_SLOTS.start(), *TABLE_SLOTS.end());
    let board = thinker.game.board();
    let area = board.width * board.height;
    let mut whim = thinker.scales.as_ref().map_or(WHIM, |_| WHIM_IF_FITTED);
    if view.guess.turns_played() < OPENING_TURNS && !budget.is_timed() {
        whim *= OPENING_WHIMS;
    }
    let mut moves: Vec<(Move, i32)> = (view.moves.iter())
        .map(|&mv| (mv, thinker.chance.below(whim) as i32))
        .collect();
    let mut search = Search {
        hops: thinker.game.captures_by_hopping(),
        has_goals: thinker.progress.has_goals(),
        thinker,
        budget,
        seat: view.seat,
        states: vec![view.guess.clone()],
        lists: vec![Vec::new(); DEEPEST + 1],
        rankings: vec![Vec::new(); DEEPEST + 1],
        killers: [None; DEEPEST + 1],
        history: vec![0; area * area],
        area,
        table: vec![None; slots.next_power_of_two() as usize],
        met_horizon: false,
    };
    for depth in 1..DEEPEST as i32 {
        search.met_horizon = false;
        let mut best = -WIN - 1;
        for index in 0..moves.len() {
            let (mv, whim) = moves[index];
            let whim_at = |value: i32| if value.abs() > DECIDED { 0 } else { whim };
            let low = best - whim_at(best);
            let high = if index == 0 { WIN } else { low + 1 };
            let mut found = search.after(0, mv, depth - 1, low, high)?;
            if index > 0 && found > low {
                found = search.after(0, mv, depth - 1, low, WIN)?;
            }
            if search.budget.is_spent() {
                return Ok(moves[0].0);
            }
            if found > low {
                best = found + whim_at(found);
                moves[..=index].rotate_right(1);
            }
        }
        if best.abs() > DECIDED || !search.met_horizon {
            break;
        }
    }
    Ok(moves[0].0)
}

impl Search<'_, '_> {
    fn is_ours(&self, ply: usize) -> bool {
        self.thinker.is_with(self.seat, self.states[ply].to_move())
    }

    fn is_hop(&self, mv: Move) -> bool {
        !self.hops.is_empty() && (self.thinker.game.rule_of(mv)).is_some_and(|rule| self.hops[rule])
    }

    /// The value of a move from the position at `ply`. It means nothing once the budget is spent.
    fn after(&mut self, ply: usize, mv: Move, depth: i32, low: i32, high: i32) -> Result<i32> {
        if !self.thinker.may_step(self.budget) {
            return Ok(0);
        }
        if self.states.len() == ply + 1 {
            self.states.push(self.states[ply].clone());
        }
        let (before, after) = self.states.split_at_mut(ply + 1);
        let state = &before[ply];
        let next = &mut after[0];
        next.clone_from(state);
        self.thinker.runner.play(next, mv)?;
        if next.is_over() || !self.thinker.is_in_play(next, self.seat) {
            return Ok(self.thinker.value(next, self.seat, ply + 1));
        }
        if depth > 0 && ply + 1 < DEEPEST {
            return self.best_of_moves(ply + 1, depth, low, high);
        }
        self.met_horizon = true;
        let standing = self.thinker.value(next, self.seat, ply + 1);
        let exchange = mv.to().filter(|_| is_capture(state, mv));
        if (exchange.is_some() || !self.hops.is_empty() || self.has_goals) && ply + 1 < DEEPEST {
            return self.best_of_captures(ply + 1, exchange, standing, low, high);
        }
        Ok(standing)
    }

    /// Plays out an exchange on one square, captures by hopping and a move to the goal, so that the
    /// horizon does not fall just short of them.
    fn best_of_captures(
        &mut self,
        ply: usize,
        exchange: Option<Square>,
        standing: i32,
        low: i32,
        high: i32,
    ) -> Result<i32> {
        let mut window = Window::new(self.is_ours(ply), low, high);
        let mut resting = Window::new(self.is_ours(ply), low, high);
        resting.offer(standing);
        if resting.is_shut() && self.hops.is_empty() {
            return Ok(standing);
        }
        let mut moves = std::mem::take(&mut self.lists[ply]);
        self.thinker.runner.moves(&self.states[ply], &mut moves)?;
        let legal = moves.len();
        let arrivals = (moves.iter().copied()).filter(|&mv| {
            self.has_goals && self.thinker.progress.reaches_goal(&self.states[ply], mv)
        });
        let arrival = arrivals.min();
        moves.retain(|&mv| {
            exchange.is_some() && mv.from().is_some() && mv.to() == exchange
                || self.is_hop(mv)
                || Some(mv) == arrival
        });
        // A player who has nothing but captures cannot leave things as they stand.
        if moves.len() < legal || legal == 0 {
            window = resting;
        }
        moves.sort_unstable_by_key(|&mv| (Some(mv) != arrival, mv));
        for &mv in moves.iter().take(LATE_CAPTURES) {
            if window.is_shut() {
                break;
            }
            window.offer(self.after(ply, mv, 0, window.low, window.high)?);
        }
        self.lists[ply] = moves;
        Ok(window.best)
    }

    fn best_of_moves(&mut self, ply: usize, depth: i32, low: i32, high: i32) -> Result<i32> {
        let key = self.states[ply].key();
        let slot = key as usize & (self.table.len() - 1);
        let known = self.table[slot].filter(|entry| entry.key == key);
        if let Some(entry) = known.filter(|entry| entry.depth >= depth) {
            self.met_horizon = true;
            if entry.low >= high || entry.low == entry.high {
                return Ok(entry.low);
            } else if entry.high <= low {
                return Ok(entry.high);
            }
        }
        let mut moves = self.rank_moves(ply, known.map(|entry| entry.mv))?;
        // A forced move costs no depth.
        let below = if moves.len() == 1 { depth } else { depth - 1 };
        let mut window = Window::new(self.is_ours(ply), low, high);
        let mut best_move = moves[0].1;
        for index in 0..moves.len() {
            // The first move often settles it, so the rest are not sorted until they are needed.
            if index == 1 {
                moves[1..].sort_unstable();
            }
            let mv = moves[index].1;
            // Late quiet moves seldom turn out best, so they first get a shallower look.
            let is_late =
                index >= 4 && below >= 2 && !is_capture(&self.states[ply], mv) && !self.is_hop(mv);
            let mut found =
                self.after(ply, mv, below - i32::from(is_late), window.low, window.high)?;
            if is_late && window.would_narrow(found) {
                found = self.after(ply, mv, below, window.low, window.high)?;
            }
            if window.offer(found) {
                best_move = mv;
            }
            if window.is_shut() || self.budget.is_spent() {
                self.killers[ply] = Some(mv);
                let count = &mut self.history[history_slot(mv, self.area)];
                *count = count.saturating_add((depth * depth) as u32);
                break;
            }
        }
        self.rankings[ply] = moves;
        let best = window.best;
        // The value of a win depends on the ply, so only its move is kept.
        let depth = if best.abs() > DECIDED { 0 } else { depth };
        let low = if best > low { best } else { -WIN };
        let high = if best < high { best } else { WIN };
        self.table[slot] = Some(Entry {
            key,
            mv: best_move,
            depth,
            low,
            high,
        });
        Ok(best)
    }

    /// The legal moves, with the most promising first and the rest in no order.
    fn rank_moves(&mut self, ply: usize, known: Option<Move>) -> Result<Vec<Ranked>> {
        let state = &self.states[ply];
        self.thinker.runner.moves(state, &mut self.lists[ply])?;
        self.thinker.toil += SORTED_MOVE * self.lists[ply].len() as u64;
        let mut ranked = std::mem::take(&mut self.rankings[ply]);
        ranked.clear();
        ranked.extend(self.lists[ply].iter().map(|&mv| {
            let promise = u64::from(Some(mv) == known) << 34
                | u64::from(is_capture(state, mv) || self.is_hop(mv)) << 33
                | u64::from(Some(mv) == self.killers[ply]) << 32
                | u64::from(self.history[history_slot(mv, self.area)]);
            (Reverse(promise), mv)
        }));
        let first = (0..ranked.len()).min_by_key(|&place| ranked[place]);
        ranked.swap(0, first.unwrap_or(0));
        Ok(ranked)
    }
}

fn is_capture(state: &State, mv: Move) -> bool {
    mv.from().is_some() && mv.to().is_some_and(|to| state.layout.occupied.contains(to))
}

fn history_slot(mv: Move, area: usize) -> usize {
    mv.from().unwrap_or_default().index() * area + mv.to().unwrap_or_default().index()
}

/// The values that still matter at a node, and the best found there for the seat that moves.
struct Window {
    maximises: bool,
    low: i32,
    high: i32,
    best: i32,
}

impl Window {
    fn new(maximises: bool, low: i32, high: i32) -> Self {
        Self {
            maximises,
            low,
            high,
            best: if maximises { i32::MIN + 1 } else { i32::MAX },
        }
    }

    fn would_narrow(&self, value: i32) -> bool {
        if self.maximises {
            value > self.low
        } else {
            value < self.high
        }
    }

    /// Returns whether the value is the best so far.
    fn offer(&mut self, value: i32) -> bool {
        let before = self.best;
        if self.maximises {
            (self.best, self.low) = (self.best.max(value), self.low.max(value));
        } else {
            (self.best, self.high) = (self.best.min(value), self.high.min(value));
        }
        self.best != before
    }

    fn is_shut(&self) -> bool {
        self.low >= self.high
    }
}
