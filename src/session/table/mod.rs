//! One game with its whole history.

mod action;
mod history;

pub(super) use self::action::{Action, Secret, Step};
use self::history::History;
use super::limits::{GAME_MOVES, SessionLimit};
use super::messages::{Advice, Played, Refusal, Reply};
use super::typed;
use crate::bots::Bot;
use crate::diagnostic::{Diagnostic, Error, Result};
use crate::engine::{Game, Move, Report, State};
use crate::limits::PLAYERS;
use crate::model::{Layout, Seat};
use crate::syntax::normal;

/// Taking back so few moves to try another is part of play, and they are not kept.
const SECOND_THOUGHTS: usize = 4;

/// A game that could not be replayed to its end.
pub(crate) struct Interruption {
    /// The step that the rules refused, counted from 1.
    pub number: usize,
    pub played: Played,
    pub why: Error,
}

pub(crate) struct Table {
    game: Game,
    seed: u64,
    /// The position that the game was started from, unless it was dealt.
    given: Option<Layout>,
    history: History,
    /// What `redo` would play, last first.
    undone: Vec<Step>,
    /// How many of those were cut off by a change of rules, and come back if the rules allow them
    /// again.
    stranded: usize,
    /// How often play has turned away from a line of moves that is worth keeping.
    branches: usize,
    pub bots: [Option<Bot>; PLAYERS],
}

impl Table {
    pub fn new(game: Game, seed: u64, given: Option<Layout>) -> Result<Self> {
        let start = match &given {
            Some(layout) => game.start_from(layout.clone(), seed)?,
            None => game.start(seed)?,
        };
        Ok(Self {
            given,
            ..Self::at(game, seed, start)
        })
    }

    pub(super) fn at(game: Game, seed: u64, start: State) -> Self {
        let history = History::new(start);
        Self {
            game,
            seed,
            given: None,
            history,
            undone: Vec::new(),
            stranded: 0,
            branches: 0,
            bots: [None; PLAYERS],
        }
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn state(&self) -> &State {
        self.history.state()
    }

    /// No move has been made, not even one that was taken back.
    pub fn is_unplayed(&self) -> bool {
        self.steps().is_empty() && self.undone.is_empty()
    }

    pub fn start(&self) -> &State {
        self.history.start()
    }

    pub fn seed(&self) -> u64 {
        self.seed
    }

    pub(super) fn given(&self) -> Option<&Layout> {
        self.given.as_ref()
    }

    pub(super) fn steps(&self) -> &[Step] {
        self.history.steps()
    }

    /// The steps that lie ahead, the next one first. The stranded ones come before those that were
    /// undone.
    pub(super) fn ahead(&self) -> impl ExactSizeIterator<Item = &Step> {
        self.undone.iter().rev()
    }

    pub fn stranded(&self) -> usize {
        self.stranded
    }

    pub fn branches(&self) -> usize {
        self.branches
    }

    pub fn last_move(&self) -> Option<(Move, &Report)> {
        self.steps().last()?.mv.zip(self.history.report())
    }

    /// Gives each step from the index `first` on, with its index, its report and the state after
    /// it.
    pub(super) fn retell(
        &self,
        first: usize,
        tell: impl FnMut(usize, &Step, Option<&Report>, &State),
    ) -> Result<()> {
        self.history.retell(&self.game, first, tell)
    }

    pub fn bot_to_move(&self) -> Option<Bot> {
        self.bots[self.state().to_move().index()].filter(|_| !self.state().is_over())
    }

    /// Whether the seat to move is a bot that sees cards which the others cannot see.
    pub fn hides_mover(&self) -> bool {
        let seat = self.state().to_move();
        self.bots[seat.index()].is_some() && self.game.has_own_sight(self.state(), seat)
    }

    /// The seats that people play.
    pub fn people(&self) -> impl Iterator<Item = Seat> {
        Seat::all(self.game.players()).filter(|seat| self.bots[seat.index()].is_none())
    }

    /// The person whose turn it is.
    pub fn viewer(&self) -> Option<Seat> {
        let state = self.state();
        Some(state.to_move()).filter(|seat| self.bots[seat.index()].is_none() && !state.is_over())
    }

    pub fn is_arranging(&self) -> bool {
        !self.state().is_over() && self.state().is_arranging(self.game.rules())
    }

    /// The legal moves with their texts, in the order of the texts.
    pub fn legal(&self) -> Result<Vec<(String, Move)>> {
        let state = self.state();
        let mut moves: Vec<_> = self
            .game
            .moves(state)?
            .into_iter()
            .map(|mv| (self.game.move_text(state, mv), mv))
            .collect();
        // Named cards go in the order of their numbers, which keeps a suit together.
        moves.sort_by_cached_key(|(text, mv)| {
            let named = self.game.number_in(*mv).filter(|it| it.label().is_some());
            match (named, text.split_once(' ')) {
                (Some(named), Some((name, rest))) => {
                    reading_order(&format!("{name} {} {rest}", named.number))
                }
                _ => reading_order(text),
            }
        });
        Ok(moves)
    }

    pub(super) fn ensure_playing(&self) -> Result<()> {
        if self.state().is_over() {
            return Err(Diagnostic::error(Refusal::GameOver)
                .hint(Advice::UndoOrNew)
                .into());
        }
        Ok(())
    }

    /// Why a move, written in its exact form, cannot be played.
    pub(super) fn refusal(&self, text: &str) -> Error {
        if self.hides_mover() && !self.state().is_over() {
            return Error::new(Refusal::SecretMove {
                seat: self.state().to_move(),
            });
        }
        match self
            .ensure_playing()
            .and_then(|()| self.game.why(self.state(), text))
        {
            Ok(why) => Error::new(Reply::Legality {
                text: text.to_owned(),
                legal: why.legal,
                reasons: why.reasons,
            }),
            Err(error) => error,
        }
    }

    /// Plays a move that is known to be legal.
    pub(super) fn play(&mut self, mv: Move) -> Result<()> {
        let action = Action::Move(self.game.move_text(self.state(), mv));
        self.push(Step {
            action,
            seat: self.state().to_move(),
            mv: Some(mv),
            secret: Secret::Nothing,
        })
    }

    pub(super) fn apply(&mut self, action: Action) -> Result<()> {
        let mut step = Step {
            action,
            seat: self.state().to_move(),
            mv: None,
            secret: Secret::Nothing,
        };
        match &step.action {
            Action::Move(text) => {
                // The first release kept a rule's name in whichever of Unicode's forms it was
                // written.
                let found = match self.game.find_move(self.state(), text)? {
                    None if normal(text) != *text => {
                        self.game.find_move(self.state(), &normal(text))?
                    }
                    found => found,
                };
                step.mv = Some(found.ok_or_else(|| self.refusal(text))?);
            }
            Action::Resign { resign } => {
                self.ensure_playing()?;
                step.seat = typed::seat(&resign.to_string(), self.game.players())?;
                if !self.state().is_playing(step.seat) {
                    return Err(Error::new(Refusal::AlreadyOut { seat: step.seat }));
                }
            }
            Action::Agree { agree } => {
                self.ensure_playing()?;
                step.seat = typed::seat(&agree.to_string(), self.game.players())?;
            }
            Action::Place { .. } | Action::Remove { .. } if self.is_arranging() => {
                return Err(Diagnostic::error(Refusal::StillArranging)
                    .hint(Advice::ScatterOrPosition)
                    .into());
            }
            Action::Place { .. } | Action::Remove { .. } => {}
        }
        self.push(step)
    }

    fn push(&mut self, step: Step) -> Result<()> {
        if self.steps().len() >= GAME_MOVES {
            return Err(Diagnostic::limit(SessionLimit::Moves, GAME_MOVES).into());
        }
        let is_redone = self
            .undone
            .last()
            .is_some_and(|next| next.action == step.action);
        self.history.push(&self.game, step)?;
        if is_redone {
            self.undone.pop();
        } else {
            self.branches += usize::from(self.stranded > 0 || self.undone.len() > SECOND_THOUGHTS);
            self.undone.clear();
        }
        self.stranded = self.stranded.saturating_sub(1).min(self.undone.len());
        Ok(())
    }

    /// Makes several steps, or none if one of them fails.
    pub(super) fn all_or_nothing(
        &mut self,
        act: impl FnOnce(&mut Self) -> Result<()>,
    ) -> Result<()> {
        let kept = self.steps().len();
        let undone = self.undone.clone();
        let stranded = self.stranded;
        let branches = self.branches;
        act(self).or_else(|error| {
            self.history.truncate(&self.game, kept)?;
            self.undone = undone;
            self.stranded = stranded;
            self.branches = branches;
            Err(error)
        })
    }

    /// Takes back the last `count` steps, or all if there are fewer.
    pub(super) fn undo(&mut self, count: usize) -> Result<()> {
        if self.steps().is_empty() {
            return Err(Error::new(Refusal::NothingToUndo));
        }
        let dropped = self
            .history
            .truncate(&self.game, self.steps().len().saturating_sub(count))?;
        self.undone.extend(dropped.into_iter().rev());
        self.stranded = 0;
        Ok(())
    }

    /// Plays again the step last taken back. False if there is none.
    pub(super) fn redo(&mut self) -> Result<bool> {
        let Some(step) = self.undone.last().cloned() else {
            return Ok(false);
        };
        let seat = self.state().to_move();
        // The reason would name the number, which only the person who chose it may read.
        let is_anothers =
            self.bots[seat.index()].is_some() || step.mv.is_some() && step.seat != seat;
        let is_secret = step.is_secret() && is_anothers;
        match self.apply(step.action) {
            Ok(()) => Ok(true),
            Err(_) if is_secret && !self.state().is_over() => {
                Err(Error::new(Refusal::SecretMove { seat }))
            }
            Err(error) => Err(error),
        }
    }

    /// The same game under other rules, as far as they allow it. The rest is left for `redo`.
    pub(super) fn under(&self, game: Game) -> Result<(Self, Option<Interruption>)> {
        let given = self
            .given
            .as_ref()
            .map(|layout| Layout::parse(&layout.text(self.game.board()), game.board()));
        let given = given
            .transpose()
            .map_err(|_| Diagnostic::error(Refusal::PositionDoesNotFit).hint(Advice::NewFirst))?;
        let mut table = Self {
            bots: self.bots,
            branches: self.branches,
            ..Self::new(game, self.seed, given)?
        };
        let steps = self.steps().iter().chain(self.ahead()).cloned().collect();
        let interruption = table.replay(steps, self.steps().len() + self.stranded);
        Ok((table, interruption))
    }

    /// Takes the first `count` of a game's steps, as far as the rules allow. The rest is left for
    /// `redo`.
    pub(super) fn replay(&mut self, mut steps: Vec<Step>, count: usize) -> Option<Interruption> {
        steps.reverse();
        self.undone = steps;
        self.stranded = count;
        while self.stranded > 0 {
            if let Err(why) = self.redo() {
                let played = self.undone.last()?.shown(&self.game);
                return Some(Interruption {
                    number: self.steps().len() + 1,
                    played,
                    why,
                });
            }
        }
        None
    }
}

/// A key that puts `bid 9` before `bid 10`, and `a9` before `a10`.
fn reading_order(text: &str) -> Vec<(usize, Vec<u8>)> {
    let runs = text
        .as_bytes()
        .chunk_by(|a, b| a.is_ascii_digit() == b.is_ascii_digit());
    runs.map(|run| {
        (
            if run[0].is_ascii_digit() {
                run.len()
            } else {
                0
            },
            run.to_vec(),
        )
    })
    .collect()
}
