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
    /// All the work but that of the compiled rules.
    work: u64,
    /// How often the compiled rules have not been enough.
    pub(super) plain_requests: u64,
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
            work: 0,
            plain_requests: 0,
            start: dealt.unwrap_or_else(|| State::new(self.rules(), 0)),
        }
    }
}

/// About how many nanoseconds things take.
const INSTRUCTION: u64 = 2;
const PLAIN_UNIT: u64 = 10;
const REQUEST: u64 = 100;
const LISTED_MOVE: u64 = 3;
const RANDOM_MOVE: u64 = 30;

impl Runner {
    /// A running count of work, in units of very roughly a nanosecond. The same request adds the same
    /// to it on any machine, whatever was asked before.
    pub fn work(&self) -> u64 {
        self.work + INSTRUCTION * self.fast.as_ref().map_or(0, |fast| fast.worked())
    }

    /// Does what [`Game::start`] does, into a state that is already there.
    pub fn deal(&mut self, state: &mut State, seed: u64) -> Result<()> {
        state.clone_from(&self.start);
        state.chance = Chance::new(seed);
        if !self.is_dealt {
            Play::new(self.game.rules(), state, &mut self.context).deal(None);
        }
        self.work += REQUEST + PLAIN_UNIT * self.context.work;
        self.context.settle()
    }

    /// Replaces `moves` with the legal moves, in no promised order.
    pub fn moves(&mut self, state: &State, moves: &mut Vec<Move>) -> Result<()> {
        if self
            .fast
            .as_mut()
            .is_some_and(|fast| fast.moves(state, moves))
        {
            self.work += REQUEST + LISTED_MOVE * moves.len() as u64;
            return Ok(());
        }
        Eval::new(self.game.rules(), state, &mut self.context).legal_moves(moves);
        self.settle()
    }

    pub fn play(&mut self, state: &mut State, mv: Move) -> Result<()> {
        if self.fast.as_mut().is_some_and(|fast| fast.play(state, mv)) {
            self.work += REQUEST;
            return Ok(());
        }
        Play::new(self.game.rules(), state, &mut self.context).play(mv);
        self.settle()
    }

    /// Slower, since it notes what each seat sees, as [`Game::narrate`] does.
    pub fn play_remembering(&mut self, state: &mut State, mv: Move) -> Result<()> {
        let mut play = Play::new(self.game.rules(), state, &mut self.context);
        play.is_watched = true;
        play.play(mv);
        self.settle()
    }

    /// Ends a request that the plain evaluator has answered.
    fn settle(&mut self) -> Result<()> {
        self.plain_requests += 1;
        self.work += REQUEST + PLAIN_UNIT * self.context.work;
        self.context
            .settle()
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
            let fast = self.fast.as_mut();
            let (more, drawn) = fast.map_or((0, None), |fast| {
                fast.playout(state, chance, most - made, tally)
            });
            made += more;
            self.work += REQUEST + RANDOM_MOVE * u64::from(more);
            if made == most || state.is_over() {
                return Ok(made);
            }
            Eval::new(self.game.rules(), state, &mut self.context).legal_moves(&mut self.moves);
            self.settle()?;
            let drawn = drawn.filter(|mv| self.moves.contains(mv));
            let mv = drawn.unwrap_or_else(|| self.moves[chance.below(self.moves.len())]);
            tally.count(self.game.rules(), mv);
            Play::new(self.game.rules(), state, &mut self.context).play(mv);
            self.settle()?;
            made += 1;
        }
    }
}
