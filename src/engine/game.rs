//! A game's rules, ready to play.

use std::any::Any;
use std::sync::{Arc, OnceLock};

use super::eval::{Context, Eval};
use super::fast::{self, Compiled};
use super::faults::TurnFault;
use super::play::{Narrator, Play};
use super::secrecy::Secrecy;
use super::{Move, Report, State, notation};
use crate::diagnostic::{Error, Result, Translated};
use crate::files::{Bundle, Files};
use crate::model::{Board, Layout, Seat, Teams};
use crate::rules::ir::{Action, SeenBy, Store};
use crate::rules::reads::Read;
use crate::rules::walk::Node;
use crate::rules::writes::Write;
use crate::rules::{Recipe, RuleText, Rules, Scripts, Variant};
use crate::stack::with_room;

/// Checked rules. A game never changes, is cheap to clone, and can be shared between threads.
#[derive(Clone)]
pub(crate) struct Game(Arc<Inner>);

struct Inner {
    rules: Arc<Rules>,
    recipe: Recipe,
    files: Bundle,
    /// Compiled when first needed, since the REPL does without it.
    fast: OnceLock<Option<Arc<dyn Compiled>>>,
    secrecy: OnceLock<Secrecy>,
    /// Each of these takes a walk through all the rules.
    keeps_score: OnceLock<bool>,
    has_chance: OnceLock<bool>,
    memo: OnceLock<Box<dyn Any + Send + Sync>>,
}

fn is_by_chance(node: Node<'_>) -> bool {
    node.reads().iter().any(|read| matches!(read, Read::Chance))
}

impl Game {
    pub fn build(recipe: &Recipe, files: &dyn Files) -> Result<Self> {
        with_room(|| Self::read_and_deal(recipe, files))
    }

    fn read_and_deal(recipe: &Recipe, files: &dyn Files) -> Result<Self> {
        let scripts = Scripts::read(&recipe.script, files)?;
        let game = Self::undealt(&scripts, recipe, &mut 0)?;
        // A deal that does not fit is a fault of the rules, so it is reported with the others.
        game.changed(State::new(game.rules(), 0), |play| {
            play.deal(None);
            play.arrange_anyhow();
        })
        .map_err(|error| scripts.placed(game.blamed(error)))?;
        Ok(game)
    }

    /// A game whose deal has not been tried yet.
    pub fn undealt(scripts: &Scripts, recipe: &Recipe, effort: &mut usize) -> Result<Self> {
        let rules = Rules::check(scripts, recipe, effort)?;
        Ok(Self(Arc::new(Inner {
            rules: Arc::new(rules),
            recipe: recipe.clone(),
            files: scripts.files.clone(),
            fast: OnceLock::new(),
            secrecy: OnceLock::new(),
            keeps_score: OnceLock::new(),
            has_chance: OnceLock::new(),
            memo: OnceLock::new(),
        })))
    }

    pub fn rules(&self) -> &Rules {
        &self.0.rules
    }

    pub(super) fn shared_rules(&self) -> &Arc<Rules> {
        &self.0.rules
    }

    pub(super) fn compiled(&self) -> Option<Arc<dyn Compiled>> {
        self.0
            .fast
            .get_or_init(|| fast::compile(self.rules(), false))
            .clone()
    }

    /// What the bots have learnt of the game, which is of one type that the engine does not know.
    pub fn memo<T: Any + Default + Send + Sync>(&self) -> Option<&T> {
        self.0
            .memo
            .get_or_init(|| Box::<T>::default())
            .downcast_ref()
    }

    pub(super) fn secrecy(&self) -> &Secrecy {
        self.0.secrecy.get_or_init(|| Secrecy::of(self.rules()))
    }

    pub fn recipe(&self) -> &Recipe {
        &self.0.recipe
    }

    /// Every file that the game was built from.
    pub fn files(&self) -> &Bundle {
        &self.0.files
    }

    /// The title that the script gives the game.
    pub fn title(&self) -> &Translated {
        &self.rules().title
    }

    /// How many seats play.
    pub fn players(&self) -> usize {
        self.rules().setup.players
    }

    pub fn teams(&self) -> &Teams {
        &self.rules().setup.teams
    }

    pub fn board(&self) -> &Board {
        &self.rules().setup.board
    }

    pub fn variants(&self) -> &[Variant] {
        self.rules().variants()
    }

    /// The script's own rules in force, in reading order.
    pub fn rule_texts(&self) -> &[RuleText] {
        &self.rules().texts
    }

    pub fn move_names(&self) -> Vec<&str> {
        self.rules()
            .moves
            .iter()
            .map(|rule| rule.name.as_str())
            .collect()
    }

    pub fn ending_names(&self) -> Vec<&str> {
        self.rules()
            .endings
            .iter()
            .map(|ending| ending.name.as_str())
            .collect()
    }

    pub fn pattern_names(&self) -> Vec<&str> {
        self.rules()
            .patterns
            .iter()
            .map(|pattern| pattern.name.as_str())
            .collect()
    }

    /// The hooks that the rules call, each with its index.
    pub fn hook_names(&self) -> Vec<(usize, &str)> {
        let hooks = self.rules().hooks().signatures();
        self.rules()
            .hooks_called()
            .into_iter()
            .map(|hook| (hook, hooks[hook].name.as_str()))
            .collect()
    }

    pub fn keeps_score(&self) -> bool {
        let is_score = |write: &Write<'_>| {
            matches!(
                write,
                Write::Store {
                    store: Store::Score,
                    ..
                }
            )
        };
        let scores = |node: Node<'_>| node.writes().iter().any(is_score);
        *(self.0.keeps_score)
            .get_or_init(|| self.rules().in_play(scores) || self.rules().in_deal(scores))
    }

    /// Whether dice are rolled or cards shuffled after the deal.
    pub fn has_chance(&self) -> bool {
        *(self.0.has_chance).get_or_init(|| self.rules().in_play(is_by_chance))
    }

    pub fn deals_by_chance(&self) -> bool {
        self.rules().in_deal(is_by_chance)
    }

    /// Whether there can be face-down cards, unseen piles or sealed moves.
    pub fn has_secrets(&self) -> bool {
        self.rules().has_face_down_cards()
            || self.rules().timing.seals
            || self
                .rules()
                .piles()
                .iter()
                .any(|pile| pile.seen_by != SeenBy::Everyone)
    }

    /// Points a fault in an older rule at the later line that caused it.
    #[cold]
    pub(super) fn blamed(&self, error: Error) -> Error {
        Error {
            diagnostics: self.rules().blamed(error.diagnostics),
        }
    }

    /// Works on a copy, so that a fault leaves nothing half done.
    fn changed(&self, mut state: State, change: impl FnOnce(&mut Play<'_>)) -> Result<State> {
        let mut context = Context::default();
        change(&mut Play::new(self.rules(), &mut state, &mut context));
        context.settle().map(|()| state)
    }

    /// Deals a new game. The same rules, seed and moves always give the same game.
    pub fn start(&self, seed: u64) -> Result<State> {
        self.changed(State::new(self.rules(), seed), |play| play.deal(None))
    }

    /// Starts from a given board. Piles are still dealt.
    pub fn start_from(&self, layout: Layout, seed: u64) -> Result<State> {
        self.changed(State::new(self.rules(), seed), |play| {
            play.deal(Some(layout))
        })
    }

    /// The state with other cards on the board. The player to move starts the turn again.
    pub fn rearrange(&self, state: &State, layout: Layout) -> Result<State> {
        self.changed(state.clone(), |play| play.rearrange(layout))
    }

    /// The legal moves, in a fixed order. There are none only once the game is over.
    pub fn moves(&self, state: &State) -> Result<Vec<Move>> {
        let mut context = Context::default();
        let mut moves = Vec::new();
        Eval::new(self.rules(), state, &mut context).legal_moves(&mut moves);
        context.settle().map_err(|error| self.blamed(error))?;
        Ok(moves)
    }

    pub fn is_forced_pass(&self, mv: Move) -> bool {
        mv == Move::FORCED_PASS
    }

    /// An index into [`Game::move_names`]; `None` for a pass that is no rule's.
    pub fn rule_of(&self, mv: Move) -> Option<usize> {
        mv.rule(self.rules())
    }

    /// Whether a card travels in this move, as against one being laid, turned or pointed at.
    pub fn carries_a_card(&self, mv: Move) -> bool {
        self.rule_of(mv)
            .is_some_and(|rule| matches!(self.rules().moves[rule].action, Action::Go { .. }))
    }

    /// How a legal move is written: `e2-e3`, `e8-off`, `flip e4`, `take a1-c1`, `pass`.
    pub fn move_text(&self, state: &State, mv: Move) -> String {
        notation::legal_text(self.rules(), state, mv)
    }

    /// The legal move with exactly this text.
    pub fn find_move(&self, state: &State, text: &str) -> Result<Option<Move>> {
        Ok(self
            .moves(state)?
            .into_iter()
            .find(|&mv| self.move_text(state, mv) == text))
    }

    /// Plays a legal move and tells what happened. After a fault the state is as it was.
    pub fn narrate(&self, state: &mut State, mv: Move) -> Result<Report> {
        let mut next = state.clone();
        let mut context = Context::tracing();
        let mut narrator = Narrator::default();
        Eval::new(self.rules(), state, &mut context).legal_moves(&mut Vec::new());
        context.settle().map_err(|error| self.blamed(error))?;
        context.glanced = false;
        let mut play = Play::new(self.rules(), &mut next, &mut context);
        play.narrator = Some(&mut narrator);
        play.is_watched = true;
        play.play(mv);
        context.settle().map_err(|error| self.blamed(error))?;
        let report = narrator.finish(self.rules(), state, &next);
        *state = next;
        let trace = context.trace.unwrap_or_default();
        Ok(Report {
            patterns: trace.patterns,
            hooks: trace.hooks,
            ..report
        })
    }

    pub fn resign(&self, state: &mut State, seat: Seat) -> Result<()> {
        if state.is_over() || seat.index() >= self.players() || !state.is_playing(seat) {
            return Err(Error::new(TurnFault::CannotResign { seat }));
        }
        *state = self.changed(state.clone(), |play| play.resign(seat))?;
        Ok(())
    }

    /// Ends the game, and a whole match, in a draw among those who are still in.
    pub fn agree_draw(&self, state: &mut State) -> Result<()> {
        if !self.teams().are_rivals() {
            return Err(Error::new(TurnFault::NobodyToDrawWith));
        }
        state.memory.sealed.clear();
        state
            .flow
            .conclude_for(self.teams(), None, state.flow.playing_bits(), true);
        Ok(())
    }
}
