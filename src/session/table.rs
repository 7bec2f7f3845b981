//! One game with its whole history.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::limits::GAME_MOVES;
use super::{Face, typed};
use crate::bots::Bot;
use crate::diagnostic::{Diagnostic, Error, Result};
use crate::engine::{Game, Move, Report, State};
use crate::limits::PLAYERS;
use crate::model::{Layout, Seat};

/// Something that a player did. It prints as the command that does it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(untagged, deny_unknown_fields, expecting = "a move is neither a text nor `resign`, `place` or `remove`")]
pub(super) enum Event {
    Move(String),
    /// The seat counts from 1.
    Resign {
        resign: usize,
    },
    Place {
        place: String,
    },
    Remove {
        remove: String,
    },
}

impl fmt::Display for Event {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Move(text) => f.write_str(text),
            Self::Resign { resign } => write!(f, "resign {resign}"),
            Self::Place { place } => write!(f, "place {place}"),
            Self::Remove { remove } => write!(f, "remove {remove}"),
        }
    }
}

pub(super) struct Step {
    pub event: Event,
    pub seat: Seat,
    /// The event as every player may see it.
    pub shown: String,
    pub played: Option<(Move, Report)>,
    pub after: State,
}

/// A step that the rules refused when the game was replayed.
pub(super) struct Refusal {
    /// Counted from 1.
    pub number: usize,
    pub shown: String,
    pub why: Error,
}

pub(crate) struct Table {
    game: Game,
    seed: u64,
    /// The position that the game was started from, unless it was dealt.
    given: Option<Layout>,
    first: State,
    steps: Vec<Step>,
    /// What `redo` would play, last first, each with the text that may be shown.
    undone: Vec<(Event, String)>,
    /// How many of those were cut off by a change of rules, and come back if the rules allow them again.
    stranded: usize,
    pub bots: [Option<Bot>; PLAYERS],
}

impl Table {
    pub fn new(game: Game, seed: u64, given: Option<Layout>) -> Result<Self> {
        let first = match &given {
            Some(layout) => game.start_from(layout.clone(), seed)?,
            None => game.start(seed)?,
        };
        Ok(Self { game, seed, given, first, steps: Vec::new(), undone: Vec::new(), stranded: 0, bots: [None; PLAYERS] })
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn state(&self) -> &State {
        self.state_after(self.steps.len())
    }

    pub fn is_unplayed(&self) -> bool {
        self.steps.is_empty()
    }

    pub(super) fn state_after(&self, steps: usize) -> &State {
        steps.checked_sub(1).map_or(&self.first, |last| &self.steps[last].after)
    }

    pub(super) fn seed(&self) -> u64 {
        self.seed
    }

    pub(super) fn given(&self) -> Option<&Layout> {
        self.given.as_ref()
    }

    pub(super) fn steps(&self) -> &[Step] {
        &self.steps
    }

    pub fn last_move(&self) -> Option<(Move, &Report)> {
        self.steps.last()?.played.as_ref().map(|(mv, report)| (*mv, report))
    }

    pub(super) fn bot_to_move(&self) -> Option<Bot> {
        self.bots[self.state().to_move().index()].filter(|_| !self.state().is_over())
    }

    /// Whether the seat to move is a bot that holds cards which the others cannot see.
    pub(super) fn hides_mover(&self) -> bool {
        self.bots[self.state().to_move().index()].is_some() && !self.private_cards().is_empty()
    }

    /// The numbers that only the seat to move can see.
    fn private_cards(&self) -> Vec<u16> {
        let state = self.state();
        let piles = self.game.piles(state, Some(state.to_move())).into_iter().zip(self.game.piles(state, None));
        piles.filter(|(_, public)| public.cards.is_none()).filter_map(|(own, _)| own.cards).flatten().collect()
    }

    /// The legal moves with their texts, in the order of the texts.
    pub(super) fn legal(&self) -> Result<Vec<(String, Move)>> {
        let state = self.state();
        let mut moves: Vec<_> =
            self.game.moves(state)?.into_iter().map(|mv| (self.game.move_text(state, mv), mv)).collect();
        moves.sort_by_cached_key(|(text, _)| reading_order(text));
        Ok(moves)
    }

    pub(super) fn ensure_playing(&self) -> Result<()> {
        if self.state().is_over() {
            return Err(Diagnostic::error("the game is over")
                .hint("`undo` takes a move back; `new` starts again")
                .into());
        }
        Ok(())
    }

    /// Why a move, written in its exact form, cannot be played.
    pub(super) fn refusal(&self, text: &str) -> Error {
        if self.hides_mover() && !self.state().is_over() {
            return Error::new(format!("{}'s move is not legal", self.state().to_move()));
        }
        self.ensure_playing().and_then(|()| self.explanation(text)).map_or_else(|error| error, Error::new)
    }

    /// Why a move, written in its exact form, is legal or not.
    pub(super) fn explanation(&self, text: &str) -> Result<String> {
        let verdict = self.game.why(self.state(), text)?;
        let gap = if verdict.reasons.len() > 1 { "\n  " } else { " " };
        let reasons = verdict
            .reasons
            .iter()
            .map(|reason| crate::words::Language::ENGLISH.say(reason))
            .collect::<Vec<_>>()
            .join(gap);
        Ok(format!("{text} is {}legal:{gap}{reasons}", if verdict.legal { "" } else { "not " }))
    }

    /// Plays a move that is known to be legal.
    pub(super) fn play(&mut self, mv: Move) -> Result<()> {
        let step = self.step_of_move(mv)?;
        self.push(step)
    }

    pub(super) fn apply(&mut self, event: Event) -> Result<()> {
        let step = self.step_of(event)?;
        self.push(step)
    }

    fn push(&mut self, step: Step) -> Result<()> {
        if self.steps.len() >= GAME_MOVES {
            return Err(Diagnostic::limit("moves in a game", GAME_MOVES).into());
        }
        if self.undone.pop().is_none_or(|(event, _)| event != step.event) {
            self.undone.clear();
        }
        self.stranded = self.stranded.saturating_sub(1).min(self.undone.len());
        self.steps.push(step);
        Ok(())
    }

    /// Makes several steps, or none if one of them fails.
    pub(super) fn all_or_nothing(&mut self, act: impl FnOnce(&mut Self) -> Result<()>) -> Result<()> {
        let before = (self.steps.len(), self.undone.clone(), self.stranded);
        act(self).inspect_err(|_| {
            self.steps.truncate(before.0);
            (self.undone, self.stranded) = (before.1, before.2);
        })
    }

    /// Takes back the last step, and returns the seat that made it.
    pub(super) fn undo(&mut self) -> Option<Seat> {
        let step = self.steps.pop()?;
        self.undone.push((step.event, step.shown));
        self.stranded = 0;
        Some(step.seat)
    }

    /// Plays again the step last taken back. False if there is none.
    pub(super) fn redo(&mut self) -> Result<bool> {
        let Some((event, _)) = self.undone.last() else { return Ok(false) };
        self.apply(event.clone()).map(|()| true)
    }

    /// The same game under other rules, as far as they allow it. The rest is left for `redo`.
    pub(super) fn under(&self, game: Game) -> Result<(Self, Option<Refusal>)> {
        let given = self.given.as_ref().map(|layout| Layout::parse(&layout.text(self.game.board()), game.board()));
        let given = given.transpose().map_err(|_| {
            Diagnostic::error("the position that was set up does not fit the new board").hint("type `new` first")
        })?;
        let mut table = Self { bots: self.bots, undone: self.undone.clone(), ..Self::new(game, self.seed, given)? };
        table.undone.extend(self.steps.iter().rev().map(|step| (step.event.clone(), step.shown.clone())));
        table.stranded = self.steps.len() + self.stranded;
        while table.stranded > 0 {
            if let Err(why) = table.redo() {
                let shown = table.undone.last().map(|(_, shown)| shown.clone()).unwrap_or_default();
                let refusal = Refusal { number: table.steps.len() + 1, shown, why };
                return Ok((table, Some(refusal)));
            }
        }
        Ok((table, None))
    }

    fn step_of(&self, event: Event) -> Result<Step> {
        let (game, board, state) = (&self.game, self.game.board(), self.state());
        let mut seat = state.to_move();
        let mut layout = state.layout.clone();
        let (shown, after) = match &event {
            Event::Move(text) => {
                return self.step_of_move(game.find_move(state, text)?.ok_or_else(|| self.refusal(text))?);
            }
            Event::Resign { resign } => {
                self.ensure_playing()?;
                seat = typed::seat(&resign.to_string(), game.players())?;
                if !state.is_playing(seat) {
                    return Err(Error::new(format!("{seat} is already out of the game")));
                }
                let mut after = state.clone();
                game.resign(&mut after, seat)?;
                ("resigns".to_owned(), after)
            }
            Event::Place { place } => {
                let mut shown = Vec::new();
                for (card, square) in typed::placements(board, place)? {
                    layout.put(square, card);
                    shown.push(format!("{} {}", Face::from(card), board.name(square)));
                }
                (format!("place {}", shown.join(", ")), game.rearrange(state, layout)?)
            }
            Event::Remove { remove } => {
                for square in typed::squares(board, remove)? {
                    layout.take(square).ok_or_else(|| Error::new(format!("{} is empty", board.name(square))))?;
                }
                (event.to_string(), game.rearrange(state, layout)?)
            }
        };
        Ok(Step { event, seat, shown, played: None, after })
    }

    fn step_of_move(&self, mv: Move) -> Result<Step> {
        let text = self.game.move_text(self.state(), mv);
        let mut after = self.state().clone();
        let report = self.game.narrate(&mut after, mv)?;
        let words =
            text.split(' ').map(|word| if report.hides_number && word.parse::<u16>().is_ok() { "?" } else { word });
        let shown = words.collect::<Vec<_>>().join(" ");
        Ok(Step { event: Event::Move(text), seat: self.state().to_move(), shown, played: Some((mv, report)), after })
    }
}

/// A key that puts `bid 9` before `bid 10`, and `a9` before `a10`.
fn reading_order(text: &str) -> Vec<(usize, Vec<u8>)> {
    let runs = text.as_bytes().chunk_by(|a, b| a.is_ascii_digit() == b.is_ascii_digit());
    runs.map(|run| (if run[0].is_ascii_digit() { run.len() } else { 0 }, run.to_vec())).collect()
}
