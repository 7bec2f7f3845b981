//! Looks for a forced win of either side: ever deeper for a short one, and then to the game's end.

use std::sync::atomic::AtomicBool;

use crate::bots::{Budget, Goal, Proof, Prover, Thinker};
use crate::diagnostic::Result;
use crate::engine::{Game, Move, State};
use crate::model::Seat;

const DEEPEST: u16 = 2_000;
/// The positions that go to short wins before the whole game is tried.
const SHORT_SEARCH: u64 = 100_000;
/// The work that shows whether the whole game can be searched.
const TRIAL: u64 = 60_000_000;

/// The moves of a forced win, which are none if nobody has one. `None` if that is not known.
type Found = Option<Vec<Move>>;

pub(in crate::analysis) struct ForcedWin<'a> {
    thinker: Thinker,
    start: &'a State,
    /// For each side that may still have a win: that to move, and of two sides the other.
    hopes: Vec<(Seat, Prover)>,
    /// Whether the lack of a win for the side to move is answer enough.
    is_about_mover: bool,
    depth: u16,
    stride: u16,
    last_cost: u64,
}

/// For the side to move. A win of its one rival is an answer too.
pub(super) fn search(game: &Game, start: &State, budget: &mut Budget) -> Result<Found> {
    let mut search = ForcedWin::new(game, start);
    search.is_about_mover = true;
    let mut found = search.deepen(SHORT_SEARCH, budget)?;
    if found.is_none() {
        found = search.search_whole(budget)?;
    }
    if found.is_none() {
        found = search.deepen(u64::MAX, budget)?;
    }
    Ok(found)
}

impl<'a> ForcedWin<'a> {
    pub fn new(game: &Game, start: &'a State) -> Self {
        let thinker = Thinker::new(game, None);
        let teams = game.teams();
        let enemies = teams.enemies(start.to_move());
        // Between two sides, a forced loss is often far quicker to prove than the lack of a win.
        let rival = (Seat::among(enemies).next()).filter(|&enemy| teams.of(enemy) == enemies);
        let hopes = (std::iter::once(start.to_move()).chain(rival))
            .map(|seat| (seat, Prover::new(&thinker, Goal::WinOf(seat))))
            .collect();
        Self {
            thinker,
            start,
            hopes,
            is_about_mover: false,
            depth: 1,
            stride: 1,
            last_cost: 0,
        }
    }

    /// Searches ever deeper, until the budget is spent or has paid for so many positions.
    pub fn deepen(&mut self, positions: u64, budget: &mut Budget) -> Result<Found> {
        loop {
            let (start, depth) = (self.start, self.depth);
            let steps_before = budget.steps_taken();
            let found = self.ask(|prover, thinker| prover.within(thinker, start, depth, budget))?;
            if found.is_some() || budget.is_spent() || depth == DEEPEST {
                return Ok(found);
            }
            // Where one more move costs little, as with few cards and a distant turn limit, take
            // longer strides.
            let cost = budget.steps_taken() - steps_before;
            self.stride = if depth >= 8 && cost < 2 * self.last_cost {
                2 * self.stride
            } else {
                (self.stride / 2).max(1)
            };
            self.depth = DEEPEST.min(depth + self.stride);
            self.last_cost = cost;
            if budget.steps_taken() >= positions {
                return Ok(None);
            }
        }
    }

    /// Searches the whole game, unless that soon looks too long for the budget.
    pub fn search_whole(&mut self, budget: &mut Budget) -> Result<Found> {
        let start = self.start;
        self.ask(|prover, thinker| prover.search_whole(thinker, start, TRIAL, budget))
    }

    fn ask(
        &mut self,
        mut prove: impl FnMut(&mut Prover, &mut Thinker) -> Result<Proof>,
    ) -> Result<Found> {
        let mut hopeless = Vec::new();
        for (seat, prover) in &mut self.hopes {
            match prove(prover, &mut self.thinker)? {
                Proof::Within(moves) => {
                    let never = AtomicBool::new(false);
                    let budget = &mut Budget::steps(u64::MAX, &never);
                    return (prover.line(&mut self.thinker, self.start, moves, budget)).map(Some);
                }
                Proof::Never => hopeless.push(*seat),
                Proof::NotWithin(_) => {}
            }
        }
        self.hopes.retain(|(seat, _)| !hopeless.contains(seat));
        let is_answered = self.is_about_mover && hopeless.contains(&self.start.to_move());
        Ok((is_answered || self.hopes.is_empty()).then(Vec::new))
    }
}
