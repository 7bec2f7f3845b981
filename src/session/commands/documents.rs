//! Commands that write a file.

use std::path::Path;

use crate::diagnostic::{Diagnostic, Error, Result, counted};
use crate::engine::Recipe;
use crate::session::table::Step;
use crate::session::typed::unquoted;
use crate::session::{Document, Save, Session, derived, is_built_in};

/// The path with its ending, which is added if it has none.
fn ending_in(path: &str, ending: &str) -> Result<String> {
    let path = unquoted(path);
    match Path::new(path).extension() {
        None => Ok(format!("{path}.{ending}")),
        Some(given) if given.eq_ignore_ascii_case(ending) => Ok(path.to_owned()),
        Some(_) => Err(Error::new(format!("the name `{path}` must end in `.{ending}`"))),
    }
}

/// The game's recipe, with its script named as the file at `path` would name it.
fn recipe_from(session: &Session, path: &str) -> Result<Recipe> {
    let mut recipe = session.table()?.game().recipe().clone();
    if !is_built_in(&recipe.script) {
        recipe.script = session.host.path_from(path, &recipe.script)?;
    }
    Ok(recipe)
}

pub(super) fn save(session: &mut Session, path: &str) -> Result<()> {
    let (table, path) = (session.table()?, unquoted(path));
    session.host.write(path, Document::Save(&Save::of_table(table)))?;
    session.say(format!("saved {} in {path}", counted(table.steps().len(), "move")));
    Ok(())
}

pub(super) fn picture(session: &mut Session, path: &str) -> Result<()> {
    let (table, path) = (session.table()?, ending_in(path, "svg")?);
    session.host.write(
        &path,
        Document::Picture(&crate::print::picture(
            table.game(),
            table.state(),
            table.last_move(),
            crate::words::Language::ENGLISH,
        )),
    )?;
    session.say(format!("drew the position in {path}"));
    Ok(())
}

pub(super) fn record(session: &mut Session, path: &str) -> Result<()> {
    let (table, path) = (session.table()?, ending_in(path, "play")?);
    let is_secret = |step: &Step| step.played.is_some() && step.shown != step.event.to_string();
    if !table.state().is_over() && table.steps().iter().any(is_secret) {
        let title = "a record would give away cards that were played unseen";
        return Err(Diagnostic::error(title).hint("record the game once it is over").into());
    }
    let recipe = recipe_from(session, &path)?;
    session.host.write(&path, Document::Source(&derived::scenario(table, &recipe)))?;
    let allow = derived::allowance(&recipe.script, &table.game().recipe().script);
    let quoted = if path.contains(' ') { format!("\"{path}\"") } else { path.clone() };
    session.say(format!("wrote {path}; `opennum test {quoted} --update{allow}` makes its snapshot"));
    Ok(())
}

pub(super) fn export(session: &mut Session, path: &str) -> Result<()> {
    let path = ending_in(path, "game")?;
    let (game, recipe) = (session.table()?.game(), recipe_from(session, &path)?);
    if recipe.changes.is_empty() {
        let hint = "type a definition first, such as `change turn_limit = 100`";
        return Err(Diagnostic::error("no rule has been changed, so there is nothing to export").hint(hint).into());
    }
    if recipe.script.starts_with("../") {
        let title = format!("a script at `{path}` could not read `{}`", game.recipe().script);
        return Err(Diagnostic::error(title).hint("export it to the same folder as that script").into());
    }
    if recipe.script == session.host.path_from(&path, &path)? {
        return Err(Diagnostic::error(format!("`{path}` is the script being played"))
            .hint("choose another name")
            .into());
    }
    session.host.write(&path, Document::Source(&derived::variant(&recipe, &path)))?;
    session.say(format!("wrote {path}; `new {path}` plays it"));
    Ok(())
}
