//! Proves that one seat, with its allies, wins whatever the others do, by a search that goes ever deeper.

use std::cmp::Reverse;
use std::collections::HashMap;
use std::sync::atomic::AtomicBool;

use crate::bots::{Budget, Finish};
use crate::diagnostic::Result;
use crate::engine::{Clock, Game, Move, Runner, State};
use crate::model::{Outcome, Seat};

const DEEPEST: u16 = 2_000;
/// For each of two provers, in about 60 MB.
const MOST_POSITIONS: usize = 1_700_000;
/// A deep search takes more stack by the piece, always leaving room for the evaluator to play a
/// move.
const STACK_TO_SPARE: usize = 2 << 20;
const STACK_PIECE: usize = 16 << 20;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Proof {
    /// Within so many moves.
    Wins(u16),
    Never,
    /// Not within so many moves.
    NotWithin(u16),
}

/// `None` if the budget ran out. Otherwise the moves of a forced win, which are none if nobody was
/// found to have one.
pub(super) fn search(game: &Game, start: &State, budget: &mut Budget) -> Result<Option<Vec<Move>>> {
    deepen(game, start, budget, false)
}

/// The same, but between two sides no moves mean that neither has one.
pub(in crate::analysis) fn either_forced_win(
    game: &Game,
    start: &State,
    budget: &mut Budget,
) -> Result<Option<Vec<Move>>> {
    deepen(game, start, budget, true)
}

fn deepen(
    game: &Game,
    start: &State,
    budget: &mut Budget,
    waits_for_rival: bool,
) -> Result<Option<Vec<Move>>> {
    let mut prover = Prover::new(game, start.to_move());
    // Between two sides, a forced loss is often far quicker to prove than the lack of a win.
    let teams = game.teams();
    let enemies = teams.enemies(start.to_move());
    let mut rival = (Seat::among(enemies).next())
        .filter(|&enemy| teams.of(enemy) == enemies)
        .map(|enemy| Prover::new(game, enemy));
    let mut depth = 1;
    let mut stride = 1;
    let mut last_cost = 0;
    loop {
        let steps_before = budget.steps_taken();
        let proof = prover.prove(start, depth, budget)?;
        if let Proof::Wins(_) = proof {
            return prover.line(start, depth).map(Some);
        }
        if let Some(other) = &mut rival {
            match other.prove(start, depth, budget)? {
                Proof::Wins(_) => return other.line(start, depth).map(Some),
                Proof::Never => rival = None,
                Proof::NotWithin(_) => {}
            }
        }
        if proof == Proof::Never && !(waits_for_rival && rival.is_some()) {
            return Ok(Some(Vec::new()));
        }
        if budget.is_spent() || depth == DEEPEST {
            return Ok(None);
        }
        // Where one more move costs little, as with few cards and a distant turn limit, take longer
        // strides.
        let cost = budget.steps_taken() - steps_before;
        stride = if depth >= 8 && cost < 2 * last_cost {
            2 * stride
        } else {
            (stride / 2).max(1)
        };
        depth = DEEPEST.min(depth + stride);
        last_cost = cost;
    }
}

struct Prover {
    runner: Runner,
    clock: Clock,
    seat: Seat,
    team: u16,
    /// With the move that settled the position, or the one that held out longest.
    known: HashMap<u64, (Proof, Move)>,
    /// How much search each move has cut off.
    history: HashMap<Move, u64>,
}

impl Prover {
    fn new(game: &Game, seat: Seat) -> Self {
        Self {
            runner: game.runner(),
            clock: game.clock(),
            seat,
            team: game.teams().of(seat),
            known: HashMap::new(),
            history: HashMap::new(),
        }
    }

    fn prove(&mut self, state: &State, depth: u16, budget: &mut Budget) -> Result<Proof> {
        if let Some(finish) = Finish::of(state) {
            return Ok(if finish.outcome(self.seat) == Outcome::Win {
                Proof::Wins(0)
            } else {
                Proof::Never
            });
        }
        if depth == 0 {
            return Ok(Proof::NotWithin(0));
        }
        let key = self.clock.exact_key(state);
        let known = self.known.get(&key).copied();
        match known {
            Some((proof @ Proof::Wins(moves), _)) if moves <= depth => return Ok(proof),
            Some((proof @ Proof::NotWithin(moves), _)) if moves >= depth => return Ok(proof),
            Some((Proof::Never, _)) => return Ok(Proof::Never),
            _ => {}
        }
        let mut moves = Vec::new();
        self.runner.moves(state, &mut moves)?;
        let tried = known.map(|(_, mv)| mv);
        moves.sort_by_cached_key(|mv| {
            (
                Some(*mv) != tried,
                Reverse(self.history.get(mv).copied()),
                *mv,
            )
        });
        let found = stacker::maybe_grow(STACK_TO_SPARE, STACK_PIECE, || {
            self.prove_by(&moves, state, depth, budget)
        })?;
        if !budget.is_spent() && !matches!(known, Some((Proof::Wins(_), _))) {
            if self.known.len() >= MOST_POSITIONS {
                self.known.clear();
            }
            self.known.insert(key, found);
        }
        Ok(found.0)
    }

    fn prove_by(
        &mut self,
        moves: &[Move],
        state: &State,
        depth: u16,
        budget: &mut Budget,
    ) -> Result<(Proof, Move)> {
        let attacks = self.team & state.to_move().bit() != 0;
        let mut best = (
            if attacks {
                Proof::Never
            } else {
                Proof::Wins(0)
            },
            moves[0],
        );
        let mut next = Box::new(state.clone());
        for &mv in moves {
            if !budget.allows_step() {
                return Ok((Proof::NotWithin(0), mv));
            }
            State::clone_from(&mut next, state);
            self.runner.play(&mut next, mv)?;
            let proof = match self.prove(&next, depth - 1, budget)? {
                Proof::Wins(moves) => Proof::Wins(moves + 1),
                Proof::Never => Proof::Never,
                Proof::NotWithin(_) => Proof::NotWithin(depth),
            };
            if attacks == matches!(proof, Proof::Wins(_)) {
                *self.history.entry(mv).or_default() += u64::from(depth).pow(2);
                return Ok((proof, mv));
            }
            match (best.0, proof) {
                (Proof::Wins(longest), Proof::Wins(moves)) if moves > longest => best = (proof, mv),
                (Proof::Never, Proof::NotWithin(_)) => best = (proof, mv),
                _ => {}
            }
        }
        Ok(best)
    }

    /// The moves of a win that was proven within `depth`. What has been forgotten since is proven
    /// again.
    fn line(&mut self, start: &State, mut depth: u16) -> Result<Vec<Move>> {
        let never = AtomicBool::new(false);
        let mut state = start.clone();
        let mut line = Vec::new();
        let mut budget = Budget::steps(u64::MAX, &never);
        while let Proof::Wins(moves @ 1..) = self.prove(&state, depth, &mut budget)? {
            let Some(&(_, mv)) = self.known.get(&self.clock.exact_key(&state)) else {
                break;
            };
            self.runner.play(&mut state, mv)?;
            line.push(mv);
            depth = moves - 1;
        }
        Ok(line)
    }
}
