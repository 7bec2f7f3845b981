//! Monte Carlo tree search.
//!
//! Where the position is certain, proven results are backed up. Elsewhere each playout starts from
//! a fresh guess, and a move leads to one node for each thing that the next player may then see.

use std::collections::HashMap;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::ops::Range;

use super::thinker::View;
use super::{Budget, Finish, Thinker};
use crate::diagnostic::Result;
use crate::engine::{Move, State};
use crate::limits::PLAYERS;
use crate::model::{Outcome, Seat};

/// About 100 MB. A full tree stops growing, and the playouts go on from its leaves.
const MOST_EDGES: usize = 2_000_000;
/// A playout that has not ended by then is judged as it stands.
const LONGEST_PLAYOUT: u32 = 400;
/// The work of making an edge, and of weighing one.
const EDGE: u64 = 40;
const CONSIDERED_EDGE: u64 = 4;
/// After so many visits, a move's own results count as much as those of its square.
const SQUARE_TRUST: f32 = 300.0;
const EXPLORATION: f32 = 0.6;
/// Gaining so many cards on the others is worth three quarters of a win.
const CLEAR_GAIN: f32 = 4.0;

/// How a position at the edge of the tree is judged.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Leaves {
    PlayedOut,
    /// The same, and a move that lays a card is credited with every playout that ends with its
    /// player's card on that square.
    PlayedOutBySquare,
    /// By the estimate once so many turns have been played. Lines of unequal length would not
    /// compare.
    AtTurn(u32),
    /// For partners who cannot see all. The tree holds only this seat's own steps, since a partner
    /// cannot act on what this seat knows. Then come one careful step and a playout.
    Jointly,
}

struct Node {
    seat: Seat,
    edges: Range<usize>,
    visits: u32,
}

struct Edge {
    mv: Move,
    visits: u32,
    /// The sum of the rewards of the seat that makes the move.
    reward: f64,
    /// The same two, of the playouts that ended with the seat's card on the move's square.
    square_visits: u32,
    square_reward: f32,
    proven: Option<Finish>,
    /// The node that follows in a certain position. The root is nobody's child, so 0 is none.
    child: u32,
}

struct Tree<'a> {
    thinker: &'a mut Thinker,
    view: &'a View,
    leaves: Leaves,
    /// Estimates count from here, so that a small gain still matters in a game that is far from
    /// level.
    leads_at_root: [f32; PLAYERS],
    nodes: Vec<Node>,
    edges: Vec<Edge>,
    /// In an uncertain position: the node for an edge and what is seen after it.
    sightings: HashMap<(usize, u64), usize>,
    /// The nodes and edges from the root to the leaf of this playout.
    path: Vec<(usize, usize)>,
    moves: Vec<Move>,
    scratch: State,
}

pub(super) fn search(
    thinker: &mut Thinker,
    view: &View,
    leaves: Leaves,
    budget: &mut Budget,
) -> Result<Move> {
    let mut tree = Tree {
        leads_at_root: thinker.leads(&view.guess),
        thinker,
        view,
        leaves,
        nodes: Vec::new(),
        edges: Vec::new(),
        sightings: HashMap::new(),
        path: Vec::new(),
        moves: view.moves.clone(),
        scratch: view.guess.clone(),
    };
    let mut state = view.guess.clone();
    tree.add_node(&state, budget)?;
    while tree.proof(0).is_none() && tree.thinker.may_step(budget) {
        tree.thinker.guess_again(view, &mut state);
        let proven = tree.descend(&mut state, budget)?;
        let rewards = match proven {
            Some(finish) => tree.rewards(finish),
            None => tree.judge(&mut state, budget)?,
        };
        if leaves == Leaves::PlayedOutBySquare && proven.is_none() {
            tree.credit_squares(&state, &rewards);
        }
        tree.back_up(&rewards, proven.is_some());
    }
    Ok(tree.best_move())
}

impl Edge {
    fn promise_by_square(&self, curiosity: f32) -> f32 {
        let visits = self.visits as f32;
        // A win is added to each, so that what is untried looks good.
        let own = (self.reward as f32 + 0.5) / (visits + 0.5);
        let by_square = (self.square_reward + 1.0) / (self.square_visits as f32 + 1.0);
        let trust = match self.square_visits {
            0 => 0.0,
            _ => (SQUARE_TRUST / (3.0 * visits + SQUARE_TRUST)).sqrt(),
        };
        trust * by_square + (1.0 - trust) * own + 0.25 * curiosity / (visits + 1.0).sqrt()
    }
}

fn reward_for(gain: f32) -> f32 {
    0.5 + 0.5 * gain / (gain.abs() + CLEAR_GAIN)
}

impl Tree<'_> {
    /// Adds a node with an edge for each of `self.moves`, and proves those that end the game at
    /// once.
    fn add_node(&mut self, state: &State, budget: &mut Budget) -> Result<usize> {
        let first = self.edges.len();
        self.thinker.chance.shuffle(&mut self.moves);
        for &mv in &self.moves {
            let mut proven = None;
            self.thinker.toil += EDGE;
            if self.view.is_certain && budget.allows_more(self.thinker.work()) {
                self.scratch.clone_from(state);
                self.thinker.runner.play(&mut self.scratch, mv)?;
                proven = Finish::of(&self.scratch);
            }
            self.edges.push(Edge {
                mv,
                visits: 0,
                reward: 0.0,
                square_visits: 0,
                square_reward: 0.0,
                proven,
                child: 0,
            });
        }
        self.nodes.push(Node {
            seat: state.to_move(),
            edges: first..self.edges.len(),
            visits: 0,
        });
        Ok(self.nodes.len() - 1)
    }

    /// Plays down the tree to a leaf. Returns the result if that is proven.
    fn descend(&mut self, state: &mut State, budget: &mut Budget) -> Result<Option<Finish>> {
        self.path.clear();
        let mut node = 0;
        loop {
            self.thinker.toil += CONSIDERED_EDGE * self.nodes[node].edges.len() as u64;
            let edge = self.select(node);
            self.path.push((node, edge));
            let Edge {
                mv, proven, visits, ..
            } = self.edges[edge];
            if proven.is_some() {
                return Ok(proven);
            }
            if node == 0 && !self.view.is_certain {
                // Under rules that let a secret decide what is legal, a guess may not allow a real
                // move.
                self.thinker.runner.moves(state, &mut self.moves)?;
                if !self.moves.contains(&mv) {
                    return Ok(None);
                }
            }
            self.thinker.runner.play(state, mv)?;
            let is_leaf = match self.leaves {
                Leaves::PlayedOut | Leaves::PlayedOutBySquare => false,
                Leaves::AtTurn(turns) => state.in_mid_turn() || state.turns_played() >= turns,
                Leaves::Jointly => state.to_move() != self.view.seat,
            };
            if visits == 0 || state.is_over() || is_leaf {
                return Ok(None);
            }
            match self.child(edge, state, budget)? {
                Some(child) => node = child,
                None => return Ok(None),
            }
            if self.nodes[node].visits == 0
                && let Some(finish) = self.proof(node)
            {
                self.edges[edge].proven = Some(finish);
                return Ok(Some(finish));
            }
        }
    }

    /// The node that follows an edge, made now if there is room.
    fn child(&mut self, edge: usize, state: &State, budget: &mut Budget) -> Result<Option<usize>> {
        if self.edges[edge].child != 0 {
            return Ok(Some(self.edges[edge].child as usize));
        }
        self.thinker.sorted_moves(state, &mut self.moves)?;
        let sighting = (!self.view.is_certain).then(|| {
            let mut hasher = DefaultHasher::new();
            (state.to_move(), state.scores(), &self.moves).hash(&mut hasher);
            (edge, hasher.finish())
        });
        if let Some(&node) = sighting.and_then(|sighting| self.sightings.get(&sighting)) {
            return Ok(Some(node));
        }
        if self.edges.len() + self.nodes.len() + self.moves.len() > MOST_EDGES {
            return Ok(None);
        }
        let node = self.add_node(state, budget)?;
        match sighting {
            Some(sighting) => _ = self.sightings.insert(sighting, node),
            None => self.edges[edge].child = node as u32,
        }
        Ok(Some(node))
    }

    /// The edge with the highest upper confidence bound. An untried one goes first.
    fn select(&self, node: usize) -> usize {
        let Node {
            seat,
            ref edges,
            visits,
        } = self.nodes[node];
        let exploration = if self.leaves == Leaves::PlayedOut {
            EXPLORATION
        } else {
            EXPLORATION / 2.0
        };
        // libm gives the same bits on every platform, and so the same move.
        let curiosity = exploration * libm::logf(visits.max(1) as f32).sqrt();
        let mut best = (f32::NEG_INFINITY, edges.start);
        for (index, edge) in edges.clone().zip(&self.edges[edges.clone()]) {
            let bound = match edge.proven {
                Some(finish) => self.reward(finish, seat),
                None if self.leaves == Leaves::PlayedOutBySquare => {
                    edge.promise_by_square(curiosity)
                }
                None if edge.visits == 0 => return index,
                None => {
                    edge.reward as f32 / edge.visits as f32
                        + curiosity / (edge.visits as f32).sqrt()
                }
            };
            if bound > best.0 {
                best = (bound, index);
            }
        }
        best.1
    }

    /// The node's result under best play: known once a move wins, or every move is proven.
    fn proof(&self, node: usize) -> Option<Finish> {
        let Node {
            seat, ref edges, ..
        } = self.nodes[node];
        let edges = &self.edges[edges.clone()];
        let best = edges
            .iter()
            .filter_map(|edge| edge.proven)
            .max_by(|a, b| self.reward(*a, seat).total_cmp(&self.reward(*b, seat)))?;
        (best.outcome(seat) == Outcome::Win || edges.iter().all(|edge| edge.proven.is_some()))
            .then_some(best)
    }

    fn reward(&self, finish: Finish, seat: Seat) -> f32 {
        finish.reward(seat, self.thinker.game.teams())
    }

    fn rewards(&self, finish: Finish) -> [f32; PLAYERS] {
        std::array::from_fn(|seat| self.reward(finish, Seat(seat as u8)))
    }

    fn judge(&mut self, state: &mut State, budget: &mut Budget) -> Result<[f32; PLAYERS]> {
        match self.leaves {
            Leaves::PlayedOut | Leaves::PlayedOutBySquare => {
                _ = self.thinker.play_out(state, LONGEST_PLAYOUT, budget)?
            }
            Leaves::AtTurn(turns) => self.thinker.play_until(state, turns, budget)?,
            Leaves::Jointly => return Ok([self.judge_jointly(state, budget)?; PLAYERS]),
        }
        // Where all play together, nearly every playout is lost, so it counts for how far it got.
        let is_near_miss = |finish: &Finish| {
            self.leaves == Leaves::PlayedOut
                && self.thinker.game.teams().are_joint()
                && finish.winner().is_none()
        };
        if let Some(finish) = Finish::of(state).filter(|finish| !is_near_miss(finish)) {
            return Ok(self.rewards(finish));
        }
        let leads = self.thinker.leads(state);
        let gains: [f32; PLAYERS] =
            std::array::from_fn(|seat| leads[seat] - self.leads_at_root[seat]);
        Ok(gains.map(reward_for))
    }

    /// Random partners squander what a move has kept safe, so the playout is only half the story.
    fn judge_jointly(&mut self, state: &mut State, budget: &mut Budget) -> Result<f32> {
        let seat = self.view.seat;
        if !state.is_over() && state.to_move() != seat {
            let mv = self.thinker.careful_choice(state, budget)?;
            self.thinker.runner.play(state, mv)?;
        }
        if let Some(finish) = Finish::of(state) {
            return Ok(self.reward(finish, seat));
        }
        let soon = self.gain(state);
        self.thinker.play_out(state, LONGEST_PLAYOUT, budget)?;
        Ok(match Finish::of(state).and_then(Finish::winner) {
            Some(_) => 1.0,
            None => reward_for(soon + self.gain(state)),
        })
    }

    fn gain(&mut self, state: &State) -> f32 {
        let seat = self.view.seat.index();
        self.thinker.leads(state)[seat] - self.leads_at_root[seat]
    }

    fn credit_squares(&mut self, end: &State, rewards: &[f32; PLAYERS]) {
        for &(node, _) in &self.path {
            let Node {
                seat, ref edges, ..
            } = self.nodes[node];
            let owned = end.layout.owned[seat.index()];
            self.thinker.toil += CONSIDERED_EDGE * edges.len() as u64;
            for edge in &mut self.edges[edges.clone()] {
                if edge.mv.to().is_some_and(|square| owned.contains(square)) {
                    edge.square_visits += 1;
                    edge.square_reward += rewards[seat.index()];
                }
            }
        }
    }

    fn back_up(&mut self, rewards: &[f32; PLAYERS], mut is_proven: bool) {
        let mut below = None;
        for step in (0..self.path.len()).rev() {
            let (node, edge) = self.path[step];
            if is_proven && let Some(below) = below {
                self.edges[edge].proven = self.proof(below);
                is_proven = self.edges[edge].proven.is_some();
            }
            self.nodes[node].visits = self.nodes[node].visits.saturating_add(1);
            self.edges[edge].visits = self.edges[edge].visits.saturating_add(1);
            self.edges[edge].reward += f64::from(rewards[self.nodes[node].seat.index()]);
            below = Some(node);
        }
    }

    /// A proven win, else the move most tried that is not proven to lose.
    fn best_move(&self) -> Move {
        let seat = self.view.seat;
        let merit = |edge: &Edge| match edge.proven.map(|finish| finish.outcome(seat)) {
            // The win that took the fewest visits to prove is the quickest, and the loss that took
            // most the slowest.
            Some(Outcome::Win) => (2, -f64::from(edge.visits)),
            Some(Outcome::Loss) => (0, f64::from(edge.visits)),
            _ => (
                1,
                f64::from(edge.visits) + edge.reward / f64::from(edge.visits + 1),
            ),
        };
        let edges = self.edges[self.nodes[0].edges.clone()]
            .iter()
            .map(|edge| (merit(edge), edge.mv));
        let best = edges.max_by(|(a, _), (b, _)| a.0.cmp(&b.0).then(a.1.total_cmp(&b.1)));
        best.map_or(self.view.moves[0], |(_, mv)| mv)
    }
}
