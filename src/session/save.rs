//! Saved games. `docs/saves.md` describes the format.

use std::collections::BTreeMap;
use std::fmt::Write;

use serde::{Deserialize, Serialize};
use serde_json::Value;
use sha2::{Digest, Sha256};

use super::limits::{CHANGES, GAME_MOVES, SAVE_BYTES, SessionLimit};
use super::messages::{Advice, Label, SaveFault};
use super::table::{Action, Interruption, Secret, Step};
use super::{Table, typed};
use crate::diagnostic::{Diagnostic, Error, Result};
use crate::engine::{Game, Recipe};
use crate::files::Bundle;
use crate::model::{Count, Layout, Seat, Seed};

const FORMAT: &str = "opennum-save";
/// Format 1 lacks `undone` and has no seed in quotes, so it is read in the same way.
const VERSION: u64 = 2;

#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Save {
    format: String,
    version: u64,
    script: String,
    variants: Vec<String>,
    players: Option<usize>,
    changes: Vec<String>,
    seed: Seed,
    /// The first position.
    board: String,
    /// Whether it came from the script's deal, and not from the user.
    dealt: bool,
    /// Those that the rules no longer allow are here too.
    pub(super) moves: Vec<Action>,
    /// What `redo` would play, the next one first.
    #[serde(default)]
    pub(super) undone: Vec<Action>,
    /// By seat, counted from 1.
    bots: BTreeMap<String, String>,
    files: Bundle,
}

impl Save {
    /// A game that began from `layout`, or else from the deal, and went on with `moves` in their
    /// exact texts.
    pub fn of(game: &Game, seed: u64, layout: Option<&Layout>, moves: &[String]) -> Result<Self> {
        let start = Table::new(game.clone(), seed, layout.cloned())?;
        Ok(Self {
            moves: moves.iter().cloned().map(Action::Move).collect(),
            ..Self::of_table(&start)
        })
    }

    pub fn of_table(table: &Table) -> Self {
        let game = table.game();
        let Recipe {
            script,
            variants,
            players,
            changes,
        } = game.recipe().clone();
        let bot_of = |seat: Seat| {
            Some((
                (seat.index() + 1).to_string(),
                table.bots[seat.index()]?.to_string(),
            ))
        };
        let mut actions = table
            .steps()
            .iter()
            .chain(table.ahead())
            .map(|step| step.action.clone());
        Self {
            format: FORMAT.to_owned(),
            version: VERSION,
            script,
            variants,
            players,
            changes,
            seed: Seed(table.seed()),
            board: table
                .given()
                .unwrap_or(&table.start().layout)
                .text(game.board()),
            dealt: table.given().is_none(),
            moves: actions
                .by_ref()
                .take(table.steps().len() + table.stranded())
                .collect(),
            undone: actions.collect(),
            bots: Seat::all(game.players()).filter_map(bot_of).collect(),
            files: game.files().clone(),
        }
    }

    /// A save for a link, which must be short. It relies on the built-in games as a script does.
    #[cfg(any(feature = "page", test))]
    pub fn without_built_ins(mut self) -> Self {
        self.files.drop_built_ins();
        self
    }

    fn recipe(&self) -> Recipe {
        let script = self.script.clone();
        let variants = self.variants.clone();
        let changes = self.changes.clone();
        Recipe {
            script,
            variants,
            players: self.players,
            changes,
        }
    }

    pub(super) fn summary(&self) -> Label {
        Label::KeptGame {
            recipe: self.recipe().to_string(),
            seed: self.seed.0,
            moves: Count::Moves {
                count: self.moves.len(),
            },
            ahead: (!self.undone.is_empty()).then_some(Count::Moves {
                count: self.undone.len(),
            }),
        }
    }

    /// Plays the game again from its start, under the rules that the save holds.
    /// If they refuse a move, the game stands before it, and the warning says why.
    pub fn open(&self) -> Result<(Table, Option<Diagnostic>)> {
        if self.moves.len() + self.undone.len() > GAME_MOVES {
            return Err(Diagnostic::limit(SessionLimit::Moves, GAME_MOVES).into());
        }
        if self.changes.len() > CHANGES {
            return Err(Diagnostic::limit(SessionLimit::Changes, CHANGES).into());
        }
        let game = Game::build(&self.recipe(), &self.files)?;
        let layout = Layout::parse(&self.board, game.board())?;
        // What stays secret is known only once its move has been made.
        let secret = Secret::at_most(&game);
        let mut table = Table::new(game, self.seed.0, (!self.dealt).then(|| layout.clone()))?;
        if self.dealt && table.state().layout != layout {
            return Err(Error::new(SaveFault::WrongDeal));
        }
        for (seat, bot) in &self.bots {
            table.bots[typed::seat(seat, table.game().players())?.index()] = Some(bot.parse()?);
        }
        let step = |action: &Action| Step {
            action: action.clone(),
            seat: Seat::default(),
            mv: None,
            secret,
        };
        let interruption = table.replay(
            self.moves.iter().chain(&self.undone).map(step).collect(),
            self.moves.len(),
        );
        let warning = interruption.map(
            |Interruption {
                 number,
                 played,
                 why,
             }| {
                let kept = SaveFault::MovesKept {
                    moves: Count::Moves {
                        count: table.stranded(),
                    },
                };
                Diagnostic::warning(SaveFault::IllegalMove {
                    number,
                    played,
                    why: why.brief(),
                })
                .hint(kept)
            },
        );
        Ok((table, warning))
    }

    /// Whether a file's text is a save, sound or not.
    pub fn is_marked(text: &str) -> bool {
        serde_json::from_str(text).is_ok_and(|json| is_save(&json))
    }

    #[cfg(any(feature = "page", test))]
    pub fn is_newer(text: &str) -> bool {
        let is_newer = |json: Value| is_save(&json) && json["version"].as_u64() > Some(VERSION);
        serde_json::from_str(text).is_ok_and(is_newer)
    }

    /// The JSON with its checksum, on one line unless `spread`.
    pub fn text(&self, spread: bool) -> Result<String> {
        #[derive(Serialize)]
        struct Sealed<'a> {
            #[serde(flatten)]
            save: &'a Save,
            checksum: String,
        }
        let sealed = Sealed {
            save: self,
            checksum: checksum(&mut serde_json::to_value(self).map_err(unwritable)?),
        };
        let json = if spread {
            serde_json::to_string_pretty(&sealed)
        } else {
            serde_json::to_string(&sealed)
        };
        let text = escaped(&json.map_err(unwritable)?) + "\n";
        if text.len() > SAVE_BYTES {
            return Err(Diagnostic::limit(SessionLimit::SaveBytes, SAVE_BYTES).into());
        }
        Ok(text)
    }

    /// `name` is what messages call the text.
    pub fn parse(text: &str, name: &str) -> Result<Self> {
        let name = name.to_owned();
        let mut json: Value = match serde_json::from_str(text) {
            Ok(json) => json,
            Err(error) => {
                return Err(Error::new(match error.is_eof() {
                    true if text.trim().is_empty() => SaveFault::Empty { name },
                    true if text.trim_start().starts_with('{') => SaveFault::CutOff { name },
                    _ if text.contains(FORMAT) => SaveFault::DamagedAt {
                        name,
                        line: error.line(),
                    },
                    _ => SaveFault::NotASave { name },
                }));
            }
        };
        if !is_save(&json) && (json["checksum"].is_null() || json["moves"].is_null()) {
            return Err(Error::new(SaveFault::NotASave { name }));
        }
        if let Some(version) = json["version"]
            .as_u64()
            .filter(|&version| version > VERSION)
        {
            let newer = Diagnostic::error(SaveFault::Newer {
                name,
                version,
                known: VERSION,
            });
            return Err(newer.hint(Advice::InstallNewer).into());
        }
        let written = json
            .as_object_mut()
            .and_then(|fields| fields.remove("checksum"));
        if !is_save(&json) || written != Some(checksum(&mut json).into()) {
            return Err(Error::new(SaveFault::Altered { name }));
        }
        serde_json::from_value(json).map_err(|error| {
            Error::new(SaveFault::Damaged {
                name,
                cause: Some(error.to_string()),
            })
        })
    }
}

pub(super) fn unwritable(error: serde_json::Error) -> Error {
    Error::new(SaveFault::Unwritable {
        cause: error.to_string(),
    })
}

fn is_save(json: &Value) -> bool {
    json["format"] == FORMAT
}

/// It covers the content and not its layout, so an editor may indent the file or sort its keys.
fn checksum(json: &mut Value) -> String {
    json.sort_all_objects();
    Sha256::digest(json.to_string())
        .iter()
        .map(|byte| format!("{byte:02x}"))
        .collect()
}

/// Unusual spaces and unseen marks as `\u` escapes, since reading a file makes them plain.
fn escaped(json: &str) -> String {
    let mut text = String::with_capacity(json.len());
    for c in json.chars() {
        let is_unseen =
            matches!(c as u32, 0xad | 0x200b..=0x200f | 0x202a..=0x202e | 0x2060..=0x206f | 0xfeff);
        if is_unseen || !c.is_ascii() && (c.is_whitespace() || c.is_control()) {
            _ = write!(text, "\\u{:04x}", c as u32);
        } else {
            text.push(c);
        }
    }
    text
}
