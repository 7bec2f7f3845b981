//! What `opennum new` writes.

use std::path::Path;

use super::Table;
use super::derived::{claims, ensure_nameable, extension_of, opening, title};
use super::messages::{Advice, Draft, Refusal};
use super::table::Action;
use crate::diagnostic::{Diagnostic, Result};
use crate::engine::{Game, Recipe};
use crate::files::{Bundle, Files};
use crate::words::Language;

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

pub(crate) fn starter(path: &str, start: &Start, language: Language) -> Result<Starter> {
    let name = Path::new(path)
        .file_name()
        .unwrap_or_default()
        .to_string_lossy();
    let mut recipe = Recipe {
        script: format!("./{name}"),
        ..Recipe::default()
    };
    ensure_nameable(&recipe, path)?;
    let (script, game) = match start.parent {
        None => {
            let script = language.starter().replace("TITLE", &title(path, language));
            let game = Game::build(&recipe, &Bundle::of(&recipe.script, &script))?;
            (script, game)
        }
        Some((parent, game)) => {
            recipe.players = parent.players;
            if parent.script.starts_with("../") {
                recipe.variants.clone_from(&parent.variants);
                (copy_of(game, &recipe)?, game.clone())
            } else {
                ensure_nameable(parent, path)?;
                (
                    extension_of(parent, path, language) + suggestions(game, language).as_str(),
                    game.clone(),
                )
            }
        }
    };
    let layout = start.board.map(|text| game.layout(text)).transpose()?;
    let mut table = Table::new(game, start.seed.unwrap_or(1), layout)?;
    let mut scenario = format!(
        "{}\n\n{}\n",
        language.say(Draft::Scenario),
        opening(&table, &recipe).join("\n")
    );
    for _ in 0..2 {
        let Some((text, _)) = table.legal()?.into_iter().next() else {
            break;
        };
        scenario += &format!("\nexpect legal {text}\n{text}\n");
        table.apply(Action::Move(text))?;
    }
    scenario += &format!("\n{}\n", claims(&table).join("\n"));
    Ok(Starter { script, scenario })
}

/// A script may not extend one outside its folder, so that one is copied, provided that it stands
/// alone.
/// The text of a game's script, if it works by itself as the file that `recipe` names.
pub(crate) fn copy_of(game: &Game, recipe: &Recipe) -> Result<String> {
    let source = game.files().open(&game.recipe().script, None)?;
    Game::build(recipe, &Bundle::of(&recipe.script, &source.text)).map_err(|_| {
        Diagnostic::error(Refusal::NeedsOtherFiles {
            script: source.name.clone(),
        })
        .hint(Advice::SameFolder)
    })?;
    Ok(source.text.clone())
}

/// Comments that show how each of a game's rules would be changed.
fn suggestions(game: &Game, language: Language) -> String {
    let mut text = format!("\n{}\n\n", language.say(Draft::Extension));
    for rule in game
        .rule_texts()
        .iter()
        .filter(|rule| ["let", "deck", "move", "end"].contains(&rule.kind))
    {
        // The description is left out, since it would be untrue of the changed rule.
        let kind = if rule.kind == "let" {
            String::new()
        } else {
            format!("{} ", rule.kind)
        };
        let body = rule.code().split_whitespace().collect::<Vec<_>>().join(" ");
        text += &format!(
            "# change {kind}{}{}{body}\n",
            rule.name,
            if body.starts_with('(') { "" } else { " " }
        );
    }
    text
}
