//! Saved games. `docs/saves.md` describes the format.

use std::collections::BTreeMap;
use std::fmt::Write;
use std::path::Path;

use serde::{Deserialize, Serialize};
use serde_json::Value;
use sha2::{Digest, Sha256};

use super::limits::{CHANGES, GAME_MOVES};
use super::table::Event;
use super::{Table, typed};
use crate::diagnostic::{Diagnostic, Error, Result, counted};
use crate::engine::{Game, Recipe};
use crate::files::{Bundle, read_text, write_atomically};
use crate::model::{Layout, Seat};

const FORMAT: &str = "opennum-save";
const VERSION: u64 = 1;
/// No larger file could be read back.
const BYTES: usize = 32 << 20;

#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Save {
    format: String,
    version: u64,
    script: String,
    variants: Vec<String>,
    players: Option<usize>,
    changes: Vec<String>,
    seed: u64,
    /// The first position.
    board: String,
    /// Whether it came from the script's deal, and not from the user.
    dealt: bool,
    pub(super) moves: Vec<Event>,
    /// By seat, counted from 1.
    bots: BTreeMap<String, String>,
    files: Bundle,
}

impl Save {
    /// A game that began from `layout`, or else from the deal, and went on with `moves` in their exact texts.
    pub fn of(game: &Game, seed: u64, layout: Option<&Layout>, moves: &[String]) -> Result<Self> {
        let start = Table::new(game.clone(), seed, layout.cloned())?;
        Ok(Self { moves: moves.iter().cloned().map(Event::Move).collect(), ..Self::of_table(&start) })
    }

    pub(super) fn of_table(table: &Table) -> Self {
        let game = table.game();
        let Recipe { script, variants, players, changes } = game.recipe().clone();
        let bot_of = |seat: Seat| Some(((seat.index() + 1).to_string(), table.bots[seat.index()]?.to_string()));
        Self {
            format: FORMAT.to_owned(),
            version: VERSION,
            script,
            variants,
            players,
            changes: changes,
            seed: table.seed(),
            board: table.given().unwrap_or(&table.state_after(0).layout).text(game.board()),
            dealt: table.given().is_none(),
            moves: table.steps().iter().map(|step| step.event.clone()).collect(),
            bots: Seat::all(game.players()).filter_map(bot_of).collect(),
            files: game.files().clone(),
        }
    }

    fn recipe(&self) -> Recipe {
        let (script, variants, changes) = (self.script.clone(), self.variants.clone(), self.changes.clone());
        Recipe { script, variants, players: self.players, changes }
    }

    pub(super) fn summary(&self) -> String {
        format!("{}, seed {}, {}", self.recipe(), self.seed, counted(self.moves.len(), "move"))
    }

    /// Plays the game again from its start, under the rules that the save holds.
    pub fn table(&self) -> Result<Table> {
        if self.moves.len() > GAME_MOVES {
            return Err(Diagnostic::limit("moves in a game", GAME_MOVES).into());
        }
        if self.changes.len() > CHANGES {
            return Err(Diagnostic::limit("definitions typed in one game", CHANGES).into());
        }
        let game = Game::build(&self.recipe(), &self.files)?;
        let layout = Layout::parse(&self.board, game.board())?;
        let mut table = Table::new(game, self.seed, (!self.dealt).then(|| layout.clone()))?;
        if self.dealt && table.state().layout != layout {
            return Err(Error::new("the save is damaged: its seed does not give its deal"));
        }
        for (seat, bot) in &self.bots {
            table.bots[typed::seat(seat, table.game().players())?.index()] = Some(bot.parse()?);
        }
        for (index, event) in self.moves.iter().enumerate() {
            let refused = |error: Error| {
                Error::new(format!("move {} of the save fails: {}", index + 1, error.brief().to_string()))
            };
            table.apply(event.clone()).map_err(refused)?;
        }
        Ok(table)
    }

    pub fn read(path: &Path) -> Result<Self> {
        Self::parse(&read_text(path)?, &path.to_string_lossy())
    }

    /// Replaces nothing but a save.
    pub fn write(&self, path: &Path) -> Result<()> {
        let has_mark = |text: String| text.is_empty() || serde_json::from_str(&text).is_ok_and(|json| is_save(&json));
        if path.is_file() && !read_text(path).is_ok_and(has_mark) {
            let title = format!("`{}` exists and is not a saved game, so it was left alone", path.display());
            return Err(Diagnostic::error(title).hint("choose another name").into());
        }
        write_atomically(path, self.text(true)?.as_bytes())
    }

    /// The JSON with its checksum, on one line unless `spread`.
    pub(super) fn text(&self, spread: bool) -> Result<String> {
        #[derive(Serialize)]
        struct Sealed<'a> {
            #[serde(flatten)]
            save: &'a Save,
            checksum: String,
        }
        let failed = |error| Error::new(format!("cannot write the save: {error}"));
        let sealed = Sealed { save: self, checksum: checksum(serde_json::to_value(self).map_err(failed)?) };
        let json = if spread { serde_json::to_string_pretty(&sealed) } else { serde_json::to_string(&sealed) };
        let text = escaped(&json.map_err(failed)?) + "\n";
        if text.len() > BYTES {
            return Err(Diagnostic::limit("bytes in a save", BYTES).into());
        }
        Ok(text)
    }

    /// `name` is what messages call the text.
    pub fn parse(text: &str, name: &str) -> Result<Self> {
        let refuse = |cause: &str| Error::new(format!("`{name}` {cause}"));
        let mut json: Value = serde_json::from_str(text).map_err(|error| match error.is_eof() {
            true if text.trim().is_empty() => refuse("is empty"),
            true if text.trim_start().starts_with('{') => refuse("is cut off: it ends before the saved game does"),
            _ if text.contains(FORMAT) => refuse(&format!("is damaged at line {}", error.line())),
            _ => refuse("is not a saved game"),
        })?;
        if !is_save(&json) && (json["checksum"].is_null() || json["moves"].is_null()) {
            return Err(refuse("is not a saved game"));
        }
        if let Some(version) = json["version"].as_u64().filter(|&version| version > VERSION) {
            let title = format!("`{name}` was saved by a newer opennum, in format {version}; this one reads {VERSION}");
            return Err(Diagnostic::error(title).hint("install a newer version").into());
        }
        let written = json.as_object_mut().and_then(|fields| fields.remove("checksum"));
        if !is_save(&json) || written != Some(checksum(json.clone()).into()) {
            return Err(refuse("has been altered since it was saved: its checksum does not match"));
        }
        serde_json::from_value(json).map_err(|error| refuse(&format!("is damaged: {error}")))
    }
}

fn is_save(json: &Value) -> bool {
    json["format"] == FORMAT
}

/// It covers the content and not its layout, so an editor may indent the file or sort its keys.
fn checksum(mut json: Value) -> String {
    json.sort_all_objects();
    Sha256::digest(json.to_string()).iter().map(|byte| format!("{byte:02x}")).collect()
}

/// Unusual spaces and unseen marks as `\u` escapes, since reading a file makes them plain.
fn escaped(json: &str) -> String {
    let mut text = String::with_capacity(json.len());
    for c in json.chars() {
        let is_unseen = matches!(c as u32, 0xad | 0x200b..=0x200f | 0x202a..=0x202e | 0x2060..=0x206f | 0xfeff);
        if is_unseen || !c.is_ascii() && (c.is_whitespace() || c.is_control()) {
            _ = write!(text, "\\u{:04x}", c as u32);
        } else {
            text.push(c);
        }
    }
    text
}
