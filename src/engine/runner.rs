//! Plays quickly, without words: for bots, simulations and perft.

use super::eval::{Context, Eval};
use super::fast::Driver;
use super::play::Play;
use super::{Game, Move, State, Tally};
use crate::diagnostic::Result;
use crate::model::Chance;

/// One thread's means of playing a game. After a fault, the state that it was changing is of no
/// use.
pub(crate) struct Runner {
    game: Game,
    pub(super) fast: Option<Box<dyn Driver>>,
    context: Context,
    moves: Vec<Move>,
    /// The start of every game, if no chance goes into it; otherwise the empty table.
    start: State,
    is_dealt: bool,
}

impl Game {
    pub(crate) fn runner(&self) -> Runner {
        let dealt = if self.deals_by_chance() || self.has_chance() {
            None
        } else {
            self.start(0).ok()
        };
        Runner {
            game: self.clone(),
            fast: self
                .compiled()
                .map(|compiled| compiled.driver(self.shared_rules())),
            context: Context::default(),
            moves: Vec::new(),
            is_dealt: dealt.is_some(),
            start: dealt.unwrap_or_else(|| State::new(self.rules(), 0)),
        }
    }
}

impl Runner {
    /// Does what [`Game::start`] does, into a state that is already there.
    pub fn deal(&mut self, state: &mut State, seed: u64) -> Result<()> {
        state.clone_from(&self.start);
        state.chance = Chance::new(seed);
        if !self.is_dealt {
            Play::new(self.game.rules(), state, &mut self.context).deal(None);
        }
        self.context.settle()
    }

    /// Replaces `moves` with the legal moves, in no promised order.
    pub fn moves(&mut self, state: &State, moves: &mut Vec<Move>) -> Result<()> {
        self.fast
            .as_mut()
            .and_then(|fast| fast.moves(state, moves))
            .unwrap_or_else(|| {
                Eval::new(self.game.rules(), state, &mut self.context).legal_moves(moves);
                self.context.settle()
            })
            .map_err(|error| self.game.blamed(error))
    }

    pub fn play(&mut self, state: &mut State, mv: Move) -> Result<()> {
        self.fast
            .as_mut()
            .and_then(|fast| fast.play(state, mv))
            .unwrap_or_else(|| {
                Play::new(self.game.rules(), state, &mut self.context).play(mv);
                self.context.settle()
            })
            .map_err(|error| self.game.blamed(error))
    }

    /// Plays uniformly random moves until the game is over or `most` are made, and says how many.
    /// Stopping and going on again makes no difference to the moves.
    pub fn playout(
        &mut self,
        state: &mut State,
        chance: &mut Chance,
        most: u32,
        tally: &mut Tally,
    ) -> Result<u32> {
        let mut made = 0;
        loop {
            if let Some(fast) = &mut self.fast {
                made += fast
                    .playout(state, chance, most - made, tally)
                    .map_err(|error| self.game.blamed(error))?;
            }
            if made == most || state.is_over() {
                return Ok(made);
            }
            Eval::new(self.game.rules(), state, &mut self.context).legal_moves(&mut self.moves);
            self.context
                .settle()
                .map_err(|error| self.game.blamed(error))?;
            let mv = self.moves[chance.below(self.moves.len())];
            tally.count(self.game.rules(), mv);
            Play::new(self.game.rules(), state, &mut self.context).play(mv);
            self.context
                .settle()
                .map_err(|error| self.game.blamed(error))?;
            made += 1;
        }
    }
}
