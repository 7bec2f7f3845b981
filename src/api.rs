//! The public face of the engine. It is small, because all of it must keep working.

use std::fmt;
use std::sync::atomic::AtomicBool;

use crate::bots::Bot;
use crate::diagnostic;
use crate::engine::{self, Recipe, State};
use crate::files::Bundle;
use crate::model::{Outcome, Seat};
use crate::session::Reply;
use crate::stack::with_room_to_play;
use crate::words::Language;

/// Why a script, a move or a file was refused.
///
/// It prints as one or more messages in plain English, each quoting the text at fault.
#[derive(Clone, Debug, PartialEq)]
pub struct Error(diagnostic::Error);

/// Checked rules. A game never changes, is cheap to clone, and can be shared between threads.
#[derive(Clone)]
pub struct Game(engine::Game);

/// One game in play. Keep a clone to take a move back.
#[derive(Clone)]
pub struct Position {
    game: engine::Game,
    state: State,
}

impl Game {
    /// Loads a built-in game or a script file, with any variants: `game12+queen`, `mine.game+fast`.
    /// Without the `cli` feature there are only the built-in ones.
    pub fn load(name: &str) -> Result<Self, Error> {
        #[cfg(feature = "cli")]
        let files = crate::files::Disk::new(".");
        #[cfg(not(feature = "cli"))]
        let files = Bundle::default();
        Ok(Self(engine::Game::build(&Recipe::parse(name), &files)?))
    }

    /// Checks the text of a script. It may extend a built-in game, but can read no file.
    pub fn from_script(text: &str) -> Result<Self, Error> {
        const NAME: &str = "script.game";
        Ok(Self(engine::Game::build(
            &Recipe::parse(NAME),
            &Bundle::of(NAME, text),
        )?))
    }

    /// The same rules for another number of players, if the script allows it.
    pub fn with_players(&self, players: usize) -> Result<Self, Error> {
        Ok(Self(engine::Game::build(
            &Recipe {
                players: Some(players),
                ..self.0.recipe().clone()
            },
            self.0.files(),
        )?))
    }

    /// The title that the script gives the game.
    pub fn title(&self) -> &str {
        &self.0.title().original
    }

    /// How many seats play.
    pub fn players(&self) -> usize {
        self.0.players()
    }

    /// Deals a new game. The same rules, seed and moves always give the same game.
    pub fn start(&self, seed: u64) -> Result<Position, Error> {
        with_room_to_play(|| {
            Ok(Position {
                game: self.0.clone(),
                state: self.0.start(seed)?,
            })
        })
    }

    /// Starts from a board in the form that [`Position::board`] gives. The seed is for piles and
    /// dice.
    pub fn start_from(&self, board: &str, seed: u64) -> Result<Position, Error> {
        with_room_to_play(|| {
            let layout = self.0.layout(board)?;
            Ok(Position {
                game: self.0.clone(),
                state: self.0.start_from(layout, seed)?,
            })
        })
    }
}

impl Position {
    /// The seat whose move it is.
    pub fn to_move(&self) -> Seat {
        self.state.to_move()
    }

    /// The legal moves, such as `e2-e3`, `flip e4` or `pass`. There are none only once the game is
    /// over.
    pub fn moves(&self) -> Result<Vec<String>, Error> {
        with_room_to_play(|| {
            Ok(self
                .game
                .moves(&self.state)?
                .into_iter()
                .map(|mv| self.game.move_text(&self.state, mv))
                .collect())
        })
    }

    /// Makes a move and tells what happened, a sentence at a time, in words that may change between
    /// releases. The error for an illegal move says why. After any error the position is as it was.
    pub fn play(&mut self, text: &str) -> Result<Vec<String>, Error> {
        with_room_to_play(|| {
            let Some(mv) = self.game.find_move(&self.state, text)? else {
                let reasons = self.game.why(&self.state, text)?.reasons;
                return Err(Error(diagnostic::Error::new(Reply::Legality {
                    text: text.to_owned(),
                    legal: false,
                    reasons,
                })));
            };
            Ok(self
                .game
                .narrate(&mut self.state, mv)?
                .events
                .iter()
                .map(|event| Language::ENGLISH.say(event))
                .collect())
        })
    }

    /// The move that a bot would make. `bot` is `random`, `greedy`, `mcts:N` or `best:N`.
    pub fn suggest(&self, bot: &str, seed: u64) -> Result<String, Error> {
        with_room_to_play(|| {
            let mv = bot
                .parse::<Bot>()
                .map_err(diagnostic::Error::from)?
                .choose(
                    &self.game,
                    &self.state,
                    seed,
                    &AtomicBool::new(false),
                    crate::clock::SYSTEM,
                )?;
            Ok(self.game.move_text(&self.state, mv))
        })
    }

    /// The ranks from the top, as in `B15 . / 7? R0`. It shows face-down numbers, so it is not for
    /// players.
    pub fn board(&self) -> String {
        self.state.layout.text(self.game.board())
    }

    /// Each seat's score.
    pub fn scores(&self) -> &[i64] {
        self.state.scores()
    }

    /// How the game ended for each seat, once it has.
    pub fn outcomes(&self) -> Option<&[Outcome]> {
        self.state.outcomes()
    }
}

#[doc(hidden)]
impl From<diagnostic::Error> for Error {
    fn from(error: diagnostic::Error) -> Self {
        Self(error)
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&Language::ENGLISH.error(&self.0, false))
    }
}

impl std::error::Error for Error {}

impl fmt::Debug for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Game").field(&self.title()).finish()
    }
}

impl fmt::Debug for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Position")
            .field("to_move", &self.to_move())
            .field("board", &self.board())
            .finish_non_exhaustive()
    }
}
