//! Proves that a side can force a result, whatever the others do.

use std::cmp::Reverse;

use rustc_hash::FxHashMap;

use super::thinker::SORTED_MOVE;
use super::{Budget, Finish, Thinker};
use crate::diagnostic::Result;
use crate::engine::{Move, State};
use crate::model::{Outcome, Seat};
use crate::rules::Rules;
use crate::rules::ir::Verdict;
use crate::rules::reads::Read;
use crate::rules::walk::Node;

/// A line that is longer than this shows that the game cannot be searched to its end.
const LONGEST_LINE: u16 = 250;
/// In about 50 MB.
const MOST_POSITIONS: usize = 1_700_000;
/// The usual work of a position, and that of looking one up.
const POSITION: u64 = 300;
const LOOKUP: u64 = 60;
/// From this depth on, every move is looked at before any is searched.
const GLANCING_DEPTH: u16 = 3;
/// A deep search takes more stack by the piece, always leaving room for the evaluator to play a
/// move.
const STACK_TO_SPARE: usize = 2 << 20;
const STACK_PIECE: usize = 16 << 20;

#[derive(Clone, Copy)]
pub(crate) enum Goal {
    /// Sought by the seat and its allies.
    WinOf(Seat),
    /// Sought by all its enemies in league.
    LossOf(Seat),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Proof {
    /// The goal is reached within so many moves.
    Within(u16),
    Never,
    NotWithin(u16),
}

#[derive(Clone, Copy)]
struct Known {
    proof: Proof,
    /// The move that settled the position, or the one that held out longest.
    mv: Move,
    effort: u8,
}

/// The logarithm of about how many positions took so much work.
fn effort(work: u64) -> u8 {
    (work / POSITION + 1).ilog2() as u8
}

/// The most promising move is the least.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Ranked {
    /// 0 unless they are counted.
    replies: usize,
    promise: Reverse<u64>,
    mv: Move,
}

/// Whether being left without a move wins or loses. Then the moves that leave few replies are tried
/// first.
pub(super) fn is_about_moves(rules: &Rules) -> bool {
    let asks = &mut |node: Node<'_>| node.reads_any(|read| matches!(read, Read::Legality));
    (rules.endings.iter()).any(|ending| {
        matches!(ending.verdict, Verdict::Win | Verdict::Lose) && Node::Cond(&ending.when).any(asks)
    })
}

/// A search to the end of the game, which is given up once it looks too long.
struct Dive {
    /// The thinker's count of work when it began, and when it is next reviewed.
    began: u64,
    review: u64,
    allowed: u64,
    /// The work and the ply of the hardest position that has been settled.
    hardest: (u64, u16),
    deepest: u16,
    is_given_up: bool,
}

impl Dive {
    /// Each ply above the hardest position multiplies the work as those below it did.
    fn forecast(&self) -> f64 {
        let (work, ply) = self.hardest;
        let below = f64::from(self.deepest.saturating_sub(ply).max(1));
        let steps = (work as f64 / POSITION as f64).max(2.0);
        POSITION as f64 * libm::pow(steps, 1.0 + f64::from(ply) / below)
    }

    fn goes_on(&mut self, work: u64) -> bool {
        if work >= self.review {
            self.review = work + (work - self.began);
            self.is_given_up |= self.forecast() > self.allowed as f64;
        }
        !self.is_given_up
    }
}

pub(crate) struct Prover {
    goal: Goal,
    /// A bit for each seat that seeks the goal.
    seekers: u16,
    known: FxHashMap<u64, Known>,
    /// How well each move has done, for the seekers and against them.
    history: FxHashMap<(bool, Move), u64>,
    dive: Option<Dive>,
    /// Some line ended in a draw.
    pub(super) met_draw: bool,
    /// A position and a list of moves for each ply, to be used again.
    #[expect(
        clippy::vec_box,
        reason = "a state is large, and changes hands at every step"
    )]
    spare_states: Vec<Box<State>>,
    spare_lists: Vec<Vec<Ranked>>,
    moves: Vec<Move>,
}

impl Prover {
    pub fn new(thinker: &Thinker, goal: Goal) -> Self {
        let teams = thinker.game.teams();
        Self {
            goal,
            seekers: match goal {
                Goal::WinOf(seat) => teams.of(seat),
                Goal::LossOf(seat) => teams.enemies(seat),
            },
            known: FxHashMap::default(),
            history: FxHashMap::default(),
            dive: None,
            met_draw: false,
            spare_states: Vec::new(),
            spare_lists: Vec::new(),
            moves: Vec::new(),
        }
    }

    /// What can be forced in so many moves. Once the budget is spent, `NotWithin` means nothing.
    pub fn within(
        &mut self,
        thinker: &mut Thinker,
        state: &State,
        depth: u16,
        budget: &mut Budget,
    ) -> Result<Proof> {
        self.dive = None;
        self.prove(thinker, state, depth, budget)
    }

    /// Searches to the end of the game, unless a trial with so much work shows the budget to be too
    /// small for that. Later calls go on with the same trial.
    pub fn search_whole(
        &mut self,
        thinker: &mut Thinker,
        state: &State,
        trial: u64,
        budget: &mut Budget,
    ) -> Result<Proof> {
        self.dive.get_or_insert(Dive {
            began: thinker.work(),
            review: thinker.work() + trial,
            allowed: budget.work_in_all(),
            hardest: (0, LONGEST_LINE),
            deepest: 0,
            is_given_up: false,
        });
        self.prove(thinker, state, LONGEST_LINE, budget)
    }

    /// The moves that reach the goal, once that is proven to take at most so many. What has been
    /// forgotten since is proven again.
    pub fn line(
        &mut self,
        thinker: &mut Thinker,
        start: &State,
        mut depth: u16,
        budget: &mut Budget,
    ) -> Result<Vec<Move>> {
        let mut state = start.clone();
        let mut line = Vec::new();
        while let Proof::Within(moves @ 1..) = self.within(thinker, &state, depth, budget)? {
            let Some(known) = self.known.get(&thinker.past.exact_key(&state)) else {
                break;
            };
            thinker.runner.play(&mut state, known.mv)?;
            line.push(known.mv);
            depth = moves - 1;
        }
        Ok(line)
    }

    fn result(&mut self, state: &State) -> Option<Proof> {
        let (seat, wanted) = match self.goal {
            Goal::WinOf(seat) => (seat, Outcome::Win),
            Goal::LossOf(seat) => (seat, Outcome::Loss),
        };
        let outcome = Finish::of(state)?.outcome(seat);
        self.met_draw |= outcome == Outcome::Draw;
        Some(match outcome == wanted {
            true => Proof::Within(0),
            false => Proof::Never,
        })
    }

    fn look_up(&self, thinker: &mut Thinker, state: &State) -> (u64, Option<Known>) {
        thinker.toil += LOOKUP;
        let key = thinker.past.exact_key(state);
        (key, self.known.get(&key).copied())
    }

    fn prove(
        &mut self,
        thinker: &mut Thinker,
        state: &State,
        depth: u16,
        budget: &mut Budget,
    ) -> Result<Proof> {
        if let Some(proof) = self.result(state) {
            return Ok(proof);
        }
        if let Some(dive) = &mut self.dive {
            dive.deepest = dive.deepest.max(LONGEST_LINE - depth + 1);
            dive.is_given_up |= depth == 0;
        }
        if depth == 0 {
            return Ok(Proof::NotWithin(0));
        }
        let (key, known) = self.look_up(thinker, state);
        if let Some(proof) = known.and_then(|known| known.proof.at(depth)) {
            return Ok(proof);
        }
        let before = thinker.work();
        let seeks = self.seekers & state.to_move().bit() != 0;
        let mut moves = self.spare_lists.pop().unwrap_or_default();
        thinker.runner.moves(state, &mut self.moves)?;
        thinker.toil += SORTED_MOVE * self.moves.len() as u64;
        moves.clear();
        moves.extend(self.moves.iter().map(|&mv| {
            let promise = match known {
                Some(known) if known.mv == mv => u64::MAX,
                _ => self.history.get(&(seeks, mv)).copied().unwrap_or(0),
            };
            Ranked {
                replies: 0,
                promise: Reverse(promise),
                mv,
            }
        }));
        moves.sort_unstable();
        let mut next = (self.spare_states.pop()).unwrap_or_else(|| Box::new(state.clone()));
        let found = stacker::maybe_grow(STACK_TO_SPARE, STACK_PIECE, || {
            self.try_moves(thinker, state, &mut next, &mut moves, depth, budget)
        })?;
        self.spare_states.push(next);
        self.spare_lists.push(moves);
        let Some((proof, mv)) = found else {
            return Ok(Proof::NotWithin(0));
        };
        let work = thinker.work() - before;
        if let Some(dive) = self.dive.as_mut().filter(|dive| work > dive.hardest.0) {
            dive.hardest = (work, LONGEST_LINE - depth);
        }
        // A longer way to the goal is worth more than the lack of a short one.
        let is_longer_known = known.is_some_and(|known| matches!(known.proof, Proof::Within(_)));
        if !is_longer_known || matches!(proof, Proof::Within(_)) {
            let effort = effort(work);
            self.remember(key, Known { proof, mv, effort });
        }
        Ok(proof)
    }

    /// `None` if the search is called off.
    fn try_moves(
        &mut self,
        thinker: &mut Thinker,
        state: &State,
        next: &mut State,
        moves: &mut [Ranked],
        depth: u16,
        budget: &mut Budget,
    ) -> Result<Option<(Proof, Move)>> {
        let seeks = self.seekers & state.to_move().bit() != 0;
        let suits_mover = |proof: Proof| seeks == matches!(proof, Proof::Within(_));
        if depth >= GLANCING_DEPTH && moves.len() > 1 {
            for &mut Ranked {
                ref mut replies,
                mv,
                ..
            } in moves.iter_mut()
            {
                if !self.may_step(thinker, budget) {
                    return Ok(None);
                }
                next.clone_from(state);
                thinker.runner.play(next, mv)?;
                let proof = (self.result(next))
                    .or_else(|| self.look_up(thinker, next).1?.proof.at(depth - 1));
                if let Some(proof) = proof.filter(|&proof| suits_mover(proof)) {
                    return Ok(Some((proof.a_move_earlier(depth), mv)));
                }
                if thinker.is_about_moves && proof.is_none() {
                    thinker.runner.moves(next, &mut self.moves)?;
                    *replies = self.moves.len();
                }
            }
            moves.sort_unstable();
        }
        let worst = if seeks {
            Proof::Never
        } else {
            Proof::Within(0)
        };
        let mut best = (worst, moves[0].mv);
        for &Ranked { mv, .. } in &*moves {
            if !self.may_step(thinker, budget) {
                return Ok(None);
            }
            next.clone_from(state);
            thinker.runner.play(next, mv)?;
            let before = thinker.work();
            let proof = (self.prove(thinker, next, depth - 1, budget)?).a_move_earlier(depth);
            if budget.is_spent() || self.dive.as_ref().is_some_and(|dive| dive.is_given_up) {
                return Ok(None);
            }
            if suits_mover(proof) {
                let saved = effort(thinker.work() - before);
                *self.history.entry((seeks, mv)).or_default() += u64::from(saved).pow(2) + 1;
                return Ok(Some((proof, mv)));
            }
            match (best.0, proof) {
                (Proof::Within(longest), Proof::Within(moves)) if moves > longest => {
                    best = (proof, mv)
                }
                (Proof::Never, Proof::NotWithin(_)) => best = (proof, mv),
                _ => {}
            }
        }
        Ok(Some(best))
    }

    fn may_step(&mut self, thinker: &mut Thinker, budget: &mut Budget) -> bool {
        thinker.may_step(budget)
            && (self.dive.as_mut()).is_none_or(|dive| dive.goes_on(thinker.work()))
    }

    /// When there is no more room, what was easiest to find is forgotten.
    fn remember(&mut self, key: u64, known: Known) {
        if self.known.len() >= MOST_POSITIONS {
            let mut efforts: Vec<u8> = self.known.values().map(|known| known.effort).collect();
            let (_, &mut median, _) = efforts.select_nth_unstable(MOST_POSITIONS / 2);
            self.known.retain(|_, known| known.effort > median);
        }
        self.known.insert(key, known);
    }
}

impl Proof {
    /// The same, if it answers a search of so many moves.
    fn at(self, depth: u16) -> Option<Self> {
        match self {
            Self::Within(moves) if moves > depth => None,
            Self::NotWithin(moves) if moves < depth => None,
            _ => Some(self),
        }
    }

    /// For the position before the move, which is searched to this depth.
    fn a_move_earlier(self, depth: u16) -> Self {
        match self {
            Self::Within(moves) => Self::Within(moves + 1),
            Self::Never => Self::Never,
            Self::NotWithin(_) => Self::NotWithin(depth),
        }
    }
}
