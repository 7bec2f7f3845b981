//! The engine protocol: one JSON request in, one JSON reply out.

mod replies;

use std::sync::atomic::AtomicBool;

use serde::Deserialize;
use serde_json::json;

use super::messages::{Advice, Refusal};
use super::table::Action;
use super::{LINE_BYTES, Table, long_line, typed};
use crate::bots::Bot;
use crate::diagnostic::{Diagnostic, Error, Result};
use crate::engine::{Game, Recipe};
use crate::files::{Bundle, Files};
use crate::model::Seed;
use crate::words::Language;

/// The name of a script that a request holds the text of.
const SCRIPT: &str = "script.game";

#[derive(Deserialize)]
#[serde(
    tag = "cmd",
    rename_all = "lowercase",
    deny_unknown_fields,
    expecting = "an object with a `cmd`"
)]
enum Request {
    New {
        game: String,
        seed: Option<Seed>,
        players: Option<usize>,
        board: Option<String>,
    },
    Play {
        r#move: String,
    },
    Undo {},
    Best {
        bot: String,
        seed: Option<Seed>,
    },
    View {
        seat: Option<usize>,
    },
    Events {
        lang: Option<String>,
    },
    Why {
        r#move: String,
        lang: Option<String>,
    },
    Check {
        game: Option<String>,
        script: Option<String>,
        lang: Option<String>,
    },
}

#[derive(Default)]
pub(crate) struct Protocol {
    table: Option<Table>,
}

impl Protocol {
    /// The reply to one line. `fresh_seed` serves a request that gives no seed.
    pub fn answer(&mut self, line: &str, files: &dyn Files, fresh_seed: u64) -> String {
        self.obey(line, files, Seed(fresh_seed))
            .unwrap_or_else(|error| Self::refusal(&error))
    }

    pub fn refusal(error: &Error) -> String {
        json!({ "error": Language::ENGLISH.brief(error) }).to_string()
    }

    fn obey(&mut self, line: &str, files: &dyn Files, fresh_seed: Seed) -> Result<String> {
        if line.len() > LINE_BYTES {
            return Err(long_line());
        }
        match serde_json::from_str(line).map_err(bad_request)? {
            Request::New {
                game,
                seed,
                players,
                board,
            } => {
                let game = Game::build(
                    &Recipe {
                        players,
                        ..Recipe::parse(&game)
                    },
                    files,
                )?;
                let layout = board.map(|text| game.layout(&text)).transpose()?;
                let table = Table::new(game, seed.unwrap_or(fresh_seed).0, layout)?;
                let reply = replies::state(&table)?;
                self.table = Some(table);
                Ok(reply)
            }
            Request::Play { r#move } => {
                let table = self.table()?;
                table.apply(Action::Move(r#move))?;
                replies::state(table).inspect_err(|_| _ = table.undo(1))
            }
            Request::Undo {} => {
                let table = self.table()?;
                table.undo(1)?;
                replies::state(table)
            }
            Request::Best { bot, seed } => {
                let bot: Bot = bot.parse()?;
                let table = self.table()?;
                table.ensure_playing()?;
                let seed = seed.unwrap_or(fresh_seed).0;
                let mv = bot.choose(
                    table.game(),
                    table.state(),
                    seed,
                    &AtomicBool::new(false),
                    crate::clock::SYSTEM,
                )?;
                Ok(json!({ "move": table.game().move_text(table.state(), mv) }).to_string())
            }
            Request::View { seat } => {
                let table = self.table()?;
                replies::view(
                    table,
                    seat.map(|seat| typed::seat(&seat.to_string(), table.game().players()))
                        .transpose()?,
                )
            }
            Request::Events { lang } => Ok(replies::events(self.table()?, language(lang)?)),
            Request::Why { r#move, lang } => replies::why(self.table()?, &r#move, language(lang)?),
            Request::Check { game, script, lang } => match (game, script) {
                (Some(game), None) => Ok(replies::check(
                    &Recipe::parse(&game),
                    files,
                    language(lang)?,
                )),
                (None, Some(text)) => Ok(replies::check(
                    &Recipe::parse(SCRIPT),
                    &Bundle::of(SCRIPT, &text),
                    language(lang)?,
                )),
                _ => Err(Error::new(Refusal::GameOrScript)),
            },
        }
    }

    fn table(&mut self) -> Result<&mut Table> {
        self.table.as_mut().ok_or_else(|| {
            Diagnostic::error(Refusal::NoGame)
                .hint(Advice::SendNew)
                .into()
        })
    }
}

fn bad_request(error: serde_json::Error) -> Error {
    Error::new(Refusal::BadRequest {
        cause: error.to_string(),
    })
}

fn language(code: Option<String>) -> Result<Language> {
    let Some(code) = code else {
        return Ok(Language::ENGLISH);
    };
    let known = || {
        Language::all()
            .map(|language| language.code().to_owned())
            .collect()
    };
    code.parse().map_err(|()| {
        Error::new(Refusal::NoLanguage {
            code,
            known: known(),
        })
    })
}
