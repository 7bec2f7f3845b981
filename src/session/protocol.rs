//! The engine protocol: one JSON request in, one JSON reply out.

use std::sync::atomic::AtomicBool;

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::table::Event;
use super::{LINE_BYTES, Table, long_line};
use crate::bots::Bot;
use crate::diagnostic::{Diagnostic, Error, Result};
use crate::engine::{Game, Recipe};
use crate::files::Files;
use crate::model::{Layout, Seat};

#[derive(Deserialize)]
#[serde(tag = "cmd", rename_all = "lowercase", deny_unknown_fields, expecting = "an object with a `cmd`")]
enum Request {
    New { game: String, seed: Option<u64>, players: Option<usize>, board: Option<String> },
    Play { r#move: String },
    Undo {},
    Best { bot: String, seed: Option<u64> },
}

#[derive(Serialize)]
struct Position {
    turn: usize,
    board: String,
    moves: Vec<String>,
    scores: Vec<i64>,
    result: Option<Vec<String>>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    piles: Vec<Value>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    counters: Vec<Value>,
}

#[derive(Default)]
pub(crate) struct Protocol {
    table: Option<Table>,
}

impl Protocol {
    /// The reply to one line. `fresh_seed` serves a request that gives no seed.
    pub fn answer(&mut self, line: &str, files: &dyn Files, fresh_seed: u64) -> String {
        self.obey(line, files, fresh_seed).unwrap_or_else(|error| Self::refusal(&error))
    }

    pub fn refusal(error: &Error) -> String {
        json!({ "error": error.brief().to_string() }).to_string()
    }

    fn obey(&mut self, line: &str, files: &dyn Files, fresh_seed: u64) -> Result<String> {
        if line.len() > LINE_BYTES {
            return Err(long_line());
        }
        match serde_json::from_str(line).map_err(|error| Error::new(format!("bad request: {error}")))? {
            Request::New { game, seed, players, board } => {
                let game = Game::build(&Recipe { players, ..Recipe::parse(&game) }, files)?;
                let layout = board.map(|text| Layout::parse(&text, game.board())).transpose()?;
                let table = Table::new(game, seed.unwrap_or(fresh_seed), layout)?;
                let reply = position(&table)?;
                self.table = Some(table);
                Ok(reply)
            }
            Request::Play { r#move } => {
                let table = self.table()?;
                table.apply(Event::Move(r#move))?;
                position(table).inspect_err(|_| _ = table.undo())
            }
            Request::Undo {} => {
                let table = self.table()?;
                table.undo().ok_or_else(|| Error::new("there is no move to take back"))?;
                position(table)
            }
            Request::Best { bot, seed } => {
                let (bot, table): (Bot, _) = (bot.parse()?, self.table()?);
                table.ensure_playing()?;
                let mv = bot.choose(
                    table.game(),
                    table.state(),
                    seed.unwrap_or(fresh_seed),
                    &AtomicBool::new(false),
                    crate::clock::SYSTEM,
                )?;
                Ok(json!({ "move": table.game().move_text(table.state(), mv) }).to_string())
            }
        }
    }

    fn table(&mut self) -> Result<&mut Table> {
        self.table.as_mut().ok_or_else(|| Diagnostic::error("no game has been started").hint("send `new` first").into())
    }
}

fn position(table: &Table) -> Result<String> {
    let (game, state) = (table.game(), table.state());
    let number = |seat: Option<Seat>| seat.map(|seat| seat.index() + 1);
    let piles = game.piles(state, Some(state.to_move())).into_iter();
    let counters = game.counters(state).into_iter();
    let position = Position {
        turn: state.to_move().index() + 1,
        board: state.layout.text(game.board()),
        moves: table.legal()?.into_iter().map(|(text, _)| text).collect(),
        scores: state.scores().to_vec(),
        result: state.outcomes().map(|outcomes| outcomes.iter().map(ToString::to_string).collect()),
        piles: piles
            .map(|it| json!({ "name": it.name, "seat": number(it.owner), "size": it.size, "cards": it.cards }))
            .collect(),
        counters: counters.map(|it| json!({ "name": it.name, "seat": number(it.owner), "value": it.value })).collect(),
    };
    serde_json::to_string(&position).map_err(|error| Error::new(error.to_string()))
}
