//! Makes a game the user's own. It never replaces a file.

use super::editing::root;
use super::host::Desk;
use crate::diagnostic::Result;
use crate::engine::{Game, Recipe};
use crate::session::{is_built_in, variant};

/// Copies a game's scripts and hooks among the user's files, and gives the recipe of the copy.
pub(super) fn copy(game: &Game, desk: &Desk) -> Result<Recipe> {
    let main = root(game)?;
    let (folder, file) = split_folder(&main.name);
    let others: Vec<(&str, &str)> = (game.files().foreign())
        .filter(|source| source.name != main.name)
        .filter_map(|source| Some((source.name.strip_prefix(folder)?, source.text.as_str())))
        .collect();
    let stem = match is_built_in(&game.recipe().script) {
        true => format!("my-{}", stem(file)),
        false => stem(file).to_owned(),
    };
    let is_free =
        |&(name, text): &(&str, &str)| desk.shelf.borrow().get(name).is_none_or(|own| own == text);
    // The other files keep the names that the script knows them by, in a new folder if need be.
    let script = if others.iter().all(is_free) {
        free_name(&stem, |name| format!("{name}.game"), desk)
    } else {
        free_name(&stem, |name| format!("{name}/{stem}.game"), desk)
    };
    desk.add(&script, &main.text);
    for (name, text) in others {
        let name = format!("{}{name}", split_folder(&script).0);
        if desk.shelf.borrow().get(&name).is_none() {
            desk.add(&name, text);
        }
    }
    Ok(Recipe {
        script,
        ..game.recipe().clone()
    })
}

/// Writes the changes of a recipe as a script that extends its game, and builds that.
pub(super) fn extend(repaired: &Recipe, desk: &Desk) -> Result<Game> {
    let stale = Game::build(repaired, desk)?.rules().stale_topics();
    let (folder, file) = split_folder(&repaired.script);
    let stem = format!("{folder}{}-fair", stem(file));
    let script = free_name(&stem, |name| format!("{name}.game"), desk);
    let mut parent = Recipe {
        script: file.to_owned(),
        ..repaired.clone()
    };
    if let Some(players) = parent.players {
        parent
            .changes
            .insert(0, format!("change players {players}"));
    }
    desk.add(
        &script,
        &variant(&parent, &stale, &script, desk.language.get()),
    );
    let recipe = Recipe {
        script,
        ..Recipe::default()
    };
    Game::build(&recipe, desk)
}

fn split_folder(path: &str) -> (&str, &str) {
    path.split_at(path.rfind('/').map_or(0, |slash| slash + 1))
}

fn stem(file: &str) -> &str {
    file.rsplit_once('.').map_or(file, |(stem, _)| stem)
}

fn free_name(stem: &str, path: impl Fn(&str) -> String, desk: &Desk) -> String {
    let mut name = path(stem);
    for number in 2.. {
        if desk.shelf.borrow().get(&name).is_none() {
            break;
        }
        name = path(&format!("{stem}-{number}"));
    }
    name
}
