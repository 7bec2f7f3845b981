//! What `opennum new` writes.

use std::path::Path;

use super::Table;
use super::derived::{claims, extension_of, opening, title};
use super::table::Event;
use crate::diagnostic::{Diagnostic, Result};
use crate::engine::{Game, Recipe};
use crate::files::{Bundle, Files};
use crate::model::Layout;

const SCRIPT: &str = include_str!("starter.game");
const ABOUT_SCENARIOS: &str = "\
# A scenario: commands as you would type them while playing, and claims that must hold.
# `opennum test --update` writes down what it prints, and `opennum test` tells you when that changes.
";

pub(crate) struct Start<'a> {
    /// The game to build on, and its recipe as the new script must write it.
    pub parent: Option<&'a (Recipe, Game)>,
    pub seed: Option<u64>,
    pub board: Option<&'a str>,
}

/// A new script, and a scenario that tests it.
pub(crate) struct Starter {
    pub script: String,
    pub scenario: String,
}

pub(crate) fn starter(path: &str, start: &Start) -> Result<Starter> {
    let name = Path::new(path).file_name().unwrap_or_default().to_string_lossy();
    let mut recipe = Recipe { script: format!("./{name}"), ..Recipe::default() };
    let (script, game) = match start.parent {
        None => {
            let script = SCRIPT.replace("TITLE", &title(path));
            let game = Game::build(&recipe, &Bundle::of(&recipe.script, &script))?;
            (script, game)
        }
        Some((parent, game)) => {
            recipe.players = parent.players;
            if parent.script.starts_with("../") {
                recipe.variants.clone_from(&parent.variants);
                (copy_of(game, &recipe)?, game.clone())
            } else {
                (extension_of(parent, path) + suggestions(game).as_str(), game.clone())
            }
        }
    };
    let layout = start.board.map(|text| Layout::parse(text, game.board())).transpose()?;
    let mut table = Table::new(game, start.seed.unwrap_or(1), layout)?;
    let mut scenario = format!("{ABOUT_SCENARIOS}\n{}\n", opening(&table, &recipe).join("\n"));
    for _ in 0..2 {
        let Some((text, _)) = table.legal()?.into_iter().next() else { break };
        scenario += &format!("\nexpect legal {text}\n{text}\n");
        table.apply(Event::Move(text))?;
    }
    scenario += &format!("\n{}\n", claims(&table).join("\n"));
    Ok(Starter { script, scenario })
}

/// A script may not extend one outside its folder, so that one is copied, provided that it stands alone.
fn copy_of(game: &Game, recipe: &Recipe) -> Result<String> {
    let source = game.files().open(&game.recipe().script, None)?;
    Game::build(recipe, &Bundle::of(&recipe.script, &source.text)).map_err(|_| {
        let title = format!("`{}` needs other files, which a script in another folder could not read", source.name);
        Diagnostic::error(title).hint("put the new script in the same folder")
    })?;
    Ok(source.text.clone())
}

/// Comments that show how each of a game's rules would be changed.
fn suggestions(game: &Game) -> String {
    let mut text = "\n# This plays like the game that it extends until you write below how it differs.\n\
                    # `change` replaces a rule, `drop` removes one, and a plain definition adds one.\n\
                    # To change one of these, take away its `#` and edit it:\n\n"
        .to_owned();
    for rule in game.rule_texts().iter().filter(|rule| ["let", "deck", "move", "end"].contains(&rule.kind)) {
        let mut source = rule.source.one_line();
        // The old description would be untrue of the changed rule.
        if !source.contains("saying") && !source.contains("\\\"") {
            source = source.split('"').step_by(2).flat_map(str::split_whitespace).collect::<Vec<_>>().join(" ");
        }
        let bare = ["change ", "let "].iter().fold(source.as_str(), |it, word| it.strip_prefix(word).unwrap_or(it));
        if !source.contains('#') {
            text += &format!("# change {bare}\n");
        }
    }
    text
}
