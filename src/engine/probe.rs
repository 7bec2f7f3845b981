//! Plays by the plain evaluator and counts the work, for callers that must stop in time on any
//! script.

use std::ops::ControlFlow::Continue;

use super::eval::{Audience, Context, Eval, text_key};
use super::moves::Underway;
use super::play::Play;
use super::{Game, Move, State};
use crate::diagnostic::Result;
use crate::model::{Combination, Layout, Seat, Square, Squares};
use crate::rules::ir::{Action, Combos, Landing, Num, Set};

pub(crate) struct Probe {
    game: Game,
    context: Context,
    spent: u64,
}

impl Probe {
    pub fn new(game: &Game) -> Self {
        Self {
            game: game.clone(),
            context: Context::default(),
            spent: 0,
        }
    }

    /// The units of work so far.
    pub fn spent(&self) -> u64 {
        self.spent
    }

    fn settle(&mut self) -> Result<()> {
        self.spent += self.context.work + 50;
        self.context.settle()
    }

    pub fn number(&mut self, state: &State, seat: Seat, number: &Num) -> Result<i64> {
        let number = Eval {
            seat,
            ..Eval::new(self.game.rules(), state, &mut self.context)
        }
        .number(number);
        self.settle().map(|()| number)
    }

    pub fn squares(&mut self, state: &State, seat: Seat, set: &Set) -> Result<Squares> {
        let squares = Eval {
            seat,
            ..Eval::new(self.game.rules(), state, &mut self.context)
        }
        .set(set);
        self.settle().map(|()| squares)
    }

    /// The table before anything is dealt.
    pub fn empty_table(&self) -> State {
        State::new(self.game.rules(), 0)
    }

    pub fn deal(&mut self, seed: u64) -> Result<State> {
        self.deal_with(seed, None)
    }

    /// A given layout takes the place of the dealt one.
    pub fn deal_with(&mut self, seed: u64, layout: Option<Layout>) -> Result<State> {
        let mut state = State::new(self.game.rules(), seed);
        Play::new(self.game.rules(), &mut state, &mut self.context).deal(layout);
        self.spent += state.counters.len() as u64 / 8;
        self.settle().map(|()| state)
    }

    pub fn moves(&mut self, state: &State, moves: &mut Vec<Move>) -> Result<()> {
        Eval::new(self.game.rules(), state, &mut self.context).legal_moves(moves);
        self.spent += 4 * moves.len() as u64;
        self.settle()
    }

    pub fn play(&mut self, state: &mut State, mv: Move) -> Result<()> {
        Play::new(self.game.rules(), state, &mut self.context).play(mv);
        self.settle()
    }

    /// Where a rule's travel leads from a square, whatever lies there. `None` unless the rule moves
    /// that card.
    pub fn reach(&mut self, state: &State, rule: usize, from: Square) -> Result<Option<Squares>> {
        let rules = self.game.rules();
        let Action::Go { cards, travel, .. } = &rules.moves[rule].action else {
            return Ok(None);
        };
        let mut eval = Eval::new(rules, state, &mut self.context);
        let reach = eval.set(&cards.value).contains(from).then(|| {
            eval.underway = Underway::holding(rule, &state.layout, from);
            eval.travel(&travel.value, from).squares
        });
        self.settle().map(|()| reach)
    }

    /// Where a rule would let the card on a square land, if it got there.
    pub fn landings(&mut self, state: &State, rule: usize, from: Square) -> Result<Squares> {
        let rules = self.game.rules();
        let Action::Go {
            landing: Landing::On(arrival, squares),
            ..
        } = &rules.moves[rule].action
        else {
            return Ok(Squares::NONE);
        };
        let mut eval = Eval::new(rules, state, &mut self.context);
        eval.underway = Underway::holding(rule, &state.layout, from);
        let squares = eval.landing(*arrival, &squares.value);
        self.settle().map(|()| squares)
    }

    /// The board once a legal move is made, but for its effects.
    pub fn midway(&mut self, state: &State, mv: Move) -> Result<Layout> {
        let mut eval = Eval::new(self.game.rules(), state, &mut self.context);
        if let Some(rule) = self.game.rule_of(mv) {
            eval.take_in_hand(rule, mv);
        }
        let layout = eval.afterwards(|eval| eval.state.layout.clone());
        self.settle().map(|()| layout)
    }

    /// The combinations on that board. There are none if finding them takes a secret.
    pub fn formed(&mut self, state: &State, mv: Move, combos: &Combos) -> Result<Vec<Combination>> {
        let mut context = Context::telling(Audience::Everyone);
        let found = Eval::new(self.game.rules(), state, &mut context).known(|eval| {
            if let Some(rule) = self.game.rule_of(mv) {
                eval.take_in_hand(rule, mv);
            }
            eval.afterwards(|eval| eval.combinations(combos))
        });
        self.spent += context.work;
        context
            .settle()
            .map(|()| found.unwrap_or_default().into_vec())
    }

    /// Tells `found` each move that a rule allows, and the one of the legal moves, `listed`, that
    /// is written so.
    pub fn twins(
        &mut self,
        state: &State,
        listed: &[Move],
        mut found: impl FnMut(Move, Move),
    ) -> Result<()> {
        let rules = self.game.rules();
        let choice = &rules.phases[usize::from(state.flow.phase)].choice;
        let _ = Eval::new(rules, state, &mut self.context).choice(choice, &mut |mv| {
            if let Ok(twin) =
                listed.binary_search_by_key(&text_key(rules, mv), |&other| text_key(rules, other))
            {
                found(mv, listed[twin]);
            }
            Continue(())
        });
        self.settle()
    }
}
