//! Commands that write a file.

use std::path::Path;
use std::sync::Arc;

use crate::diagnostic::{Diagnostic, Error, Result, Source};
use crate::engine::{Game, Recipe};
use crate::files::Files;
use crate::model::Count;
use crate::session::messages::{Advice, Refusal, Reply};
use crate::session::new_request::new_command;
use crate::session::table::Step;
use crate::session::typed::unquoted;
use crate::session::{Document, Save, Session, derived, is_built_in};

/// The path with its ending, which is added if it has none.
fn ending_in(path: &str, ending: &str) -> Result<String> {
    let path = unquoted(path);
    match Path::new(path).extension() {
        None => Ok(format!("{path}.{ending}")),
        Some(given) if given.eq_ignore_ascii_case(ending) => Ok(path.to_owned()),
        Some(_) => Err(Error::new(Refusal::WrongEnding {
            path: path.to_owned(),
            ending: ending.to_owned(),
        })),
    }
}

/// The game's recipe, with its script named as the file at `path` would name it.
fn recipe_from(session: &Session, path: &str) -> Result<Recipe> {
    let mut recipe = session.table()?.game().recipe().clone();
    if !is_built_in(&recipe.script) {
        recipe.script = session.host.path_from(path, &recipe.script)?;
    }
    derived::ensure_nameable(&recipe, path)?;
    Ok(recipe)
}

pub(super) fn save(session: &mut Session, path: &str) -> Result<()> {
    let table = session.table()?;
    let path = unquoted(path).to_owned();
    session
        .host
        .write(&path, Document::Save(&Save::of_table(table)))?;
    session.say(Reply::Saved {
        moves: Count::Moves {
            count: table.steps().len(),
        },
        path,
    });
    Ok(())
}

pub(super) fn picture(session: &mut Session, path: &str) -> Result<()> {
    let table = session.table()?;
    let path = ending_in(path, "svg")?;
    let svg = crate::print::picture(
        table.game(),
        table.state(),
        table.last_move(),
        session.host.language(),
    );
    session.host.write(&path, Document::Picture(&svg))?;
    session.say(Reply::Drew { path });
    Ok(())
}

pub(super) fn record(session: &mut Session, path: &str) -> Result<()> {
    let table = session.table()?;
    let path = ending_in(path, "play")?;
    if !table.state().is_over() && table.steps().iter().any(Step::is_secret) {
        return Err(Diagnostic::error(Refusal::RecordWouldTell)
            .hint(Advice::RecordLater)
            .into());
    }
    let recipe = recipe_from(session, &path)?;
    session
        .host
        .write(&path, Document::Source(&derived::scenario(table, &recipe)))?;
    let allow = derived::allowance(&recipe.script, &table.game().recipe().script);
    let command = format!(
        "opennum test {} --update{allow}",
        derived::shell_word(&path)
    );
    session.say(Reply::Recorded { path, command });
    Ok(())
}

pub(super) fn export(session: &mut Session, path: &str) -> Result<()> {
    let path = ending_in(path, "game")?;
    let game = session.table()?.game();
    let recipe = recipe_from(session, &path)?;
    if recipe.changes.is_empty() {
        return Err(Diagnostic::error(Refusal::NothingToExport)
            .hint(Advice::DefineFirst)
            .into());
    }
    if recipe.script.starts_with("../") {
        let refusal = Refusal::OutOfReach {
            path,
            script: game.recipe().script.clone(),
        };
        return Err(Diagnostic::error(refusal).hint(Advice::SameFolder).into());
    }
    if recipe.script == session.host.path_from(&path, &path)? {
        return Err(Diagnostic::error(Refusal::BeingPlayed { path })
            .hint(Advice::AnotherName)
            .into());
    }
    let exported = Recipe {
        script: path.clone(),
        players: recipe.players,
        ..Recipe::default()
    };
    let script = Source::new(
        &path,
        derived::variant(
            &recipe,
            &session.table()?.game().rules().stale_typed_topics(),
            &path,
            session.host.language(),
        ),
    );
    if let Err(error) = Game::build(
        &exported,
        &Extension {
            script: &script,
            parent: game,
        },
    ) {
        return Err(Error::new(Refusal::WouldNotRun {
            path,
            why: error.brief(),
        }));
    }
    session.host.write(&path, Document::Source(&script.text))?;
    session.say(Reply::Exported {
        argument: new_command(&exported).unwrap_or(exported.script),
        path,
    });
    Ok(())
}

/// A script that is not yet written, and the files of the game that it extends.
struct Extension<'a> {
    script: &'a Arc<Source>,
    parent: &'a Game,
}

impl Files for Extension<'_> {
    fn open(
        &self,
        reference: &str,
        from: Option<&Source>,
    ) -> std::result::Result<Arc<Source>, Diagnostic> {
        match from {
            None => Ok(Arc::clone(self.script)),
            Some(from) if *from == **self.script => {
                self.parent.files().open(&self.parent.recipe().script, None)
            }
            Some(_) => self.parent.files().open(reference, from),
        }
    }
}
