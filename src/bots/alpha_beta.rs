//! Alpha-beta search, deepened until the budget is spent. All other teams are taken to be in
//! league.

use std::cmp::Reverse;

use super::budget::Budget;
use super::thinker::{DECIDED, SORTED_MOVE, Thinker, View, WIN};
use crate::diagnostic::Result;
use crate::engine::{Move, State};
use crate::model::Seat;

const DEEPEST: usize = 96;
const TABLE_SLOTS: usize = 1 << 16;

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

struct Search<'a, 'b> {
    thinker: &'a mut Thinker,
    budget: &'a mut Budget<'b>,
    seat: Seat,
    /// The position and the list of moves at each ply.
    states: Vec<State>,
    lists: Vec<Vec<Move>>,
    /// The last move to cause a cut-off at each ply.
    killers: [Option<Move>; DEEPEST + 1],
    /// How often a move between two squares caused one.
    history: Vec<u32>,
    table: Vec<Option<Entry>>,
    /// Some line was judged before its end, so a deeper search may know better.
    met_horizon: bool,
}

pub(super) fn search(thinker: &mut Thinker, view: &View, budget: &mut Budget) -> Result<Move> {
    let mut search = Search {
        thinker,
        budget,
        seat: view.seat,
        states: vec![view.guess.clone()],
        lists: vec![Vec::new(); DEEPEST + 1],
        killers: [None; DEEPEST + 1],
        history: vec![0; 1 << 16],
        table: vec![None; TABLE_SLOTS],
        met_horizon: false,
    };
    let mut moves = view.moves.clone();
    for depth in 1..DEEPEST as i32 {
        search.met_horizon = false;
        let mut best = -WIN - 1;
        for index in 0..moves.len() {
            let mut found = search.after(
                0,
                moves[index],
                depth - 1,
                best,
                if index == 0 { WIN } else { best + 1 },
            )?;
            if index > 0 && found > best {
                found = search.after(0, moves[index], depth - 1, best, WIN)?;
            }
            if search.budget.is_spent() {
                return Ok(moves[0]);
            }
            if found > best {
                best = found;
                moves[..=index].rotate_right(1);
            }
        }
        if best.abs() > DECIDED || !search.met_horizon {
            break;
        }
    }
    Ok(moves[0])
}

impl Search<'_, '_> {
    fn is_ours(&self, ply: usize) -> bool {
        self.thinker.is_with(self.seat, self.states[ply].to_move())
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
        if is_capture(state, mv) && ply + 1 < DEEPEST {
            return self.best_of_recaptures(ply + 1, mv, standing, low, high);
        }
        Ok(standing)
    }

    /// Plays out an exchange on one square, so that the horizon does not fall in the middle of it.
    fn best_of_recaptures(
        &mut self,
        ply: usize,
        capture: Move,
        standing: i32,
        low: i32,
        high: i32,
    ) -> Result<i32> {
        let mut window = Window::new(self.is_ours(ply), low, high);
        window.offer(standing);
        if window.is_shut() {
            return Ok(standing);
        }
        let mut moves = std::mem::take(&mut self.lists[ply]);
        self.thinker.runner.moves(&self.states[ply], &mut moves)?;
        moves.retain(|mv| mv.from().is_some() && mv.to() == capture.to());
        moves.sort_unstable();
        for &mv in moves.iter().take(2) {
            window.offer(self.after(ply, mv, 0, window.low, window.high)?);
            if window.is_shut() {
                break;
            }
        }
        self.lists[ply] = moves;
        Ok(window.best)
    }

    fn best_of_moves(&mut self, ply: usize, depth: i32, low: i32, high: i32) -> Result<i32> {
        let key = self.states[ply].key();
        let slot = key as usize % TABLE_SLOTS;
        let known = self.table[slot].filter(|entry| entry.key == key);
        if let Some(entry) = known.filter(|entry| entry.depth >= depth) {
            self.met_horizon = true;
            if entry.low >= high || entry.low == entry.high {
                return Ok(entry.low);
            } else if entry.high <= low {
                return Ok(entry.high);
            }
        }
        let mut moves = std::mem::take(&mut self.lists[ply]);
        self.order_moves(ply, known.map(|entry| entry.mv), &mut moves)?;
        // A forced move costs no depth.
        let below = if moves.len() == 1 { depth } else { depth - 1 };
        let mut window = Window::new(self.is_ours(ply), low, high);
        let mut best_move = moves[0];
        for (index, &mv) in moves.iter().enumerate() {
            // Late quiet moves seldom turn out best, so they first get a shallower look.
            let is_late = index >= 4 && below >= 2 && !is_capture(&self.states[ply], mv);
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
                let count = &mut self.history[history_slot(mv)];
                *count = count.saturating_add((depth * depth) as u32);
                break;
            }
        }
        self.lists[ply] = moves;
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

    fn order_moves(
        &mut self,
        ply: usize,
        known: Option<Move>,
        moves: &mut Vec<Move>,
    ) -> Result<()> {
        let state = &self.states[ply];
        self.thinker.runner.moves(state, moves)?;
        self.thinker.toil += 2 * SORTED_MOVE * moves.len() as u64;
        moves.sort_by_cached_key(|&mv| {
            let promise = (
                Some(mv) == known,
                is_capture(state, mv),
                Some(mv) == self.killers[ply],
            );
            (Reverse((promise, self.history[history_slot(mv)])), mv)
        });
        Ok(())
    }
}

fn is_capture(state: &State, mv: Move) -> bool {
    mv.from().is_some() && mv.to().is_some_and(|to| state.layout.occupied.contains(to))
}

fn history_slot(mv: Move) -> usize {
    mv.from().unwrap_or_default().index() << 8 | mv.to().unwrap_or_default().index()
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
