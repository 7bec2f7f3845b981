//! Scripts and scenarios that are written for the user.

use std::path::Path;

use super::messages::{Advice, Draft, Refusal};
use super::new_request::new_command;
use super::{Table, is_built_in};
use crate::diagnostic::{Diagnostic, Result, Source};
use crate::engine::Recipe;
use crate::model::{Outcome, Seat};
use crate::syntax::tree::Space;
use crate::syntax::{Subject, Verb, subject};
use crate::words::Language;

/// A title made of a file's name: `even-odds.game` gives "Even odds".
pub(super) fn title(path: &str, language: Language) -> String {
    let stem = Path::new(path)
        .file_stem()
        .unwrap_or_default()
        .to_string_lossy();
    let words = stem.replace(['-', '_', '"', '\\'], " ");
    let mut letters = words.trim().chars();
    letters.next().map_or_else(
        || language.say(Draft::Untitled),
        |first| first.to_uppercase().chain(letters).collect(),
    )
}

/// Refuses a script that the file at `path` could not refer to, although the command line can.
pub(crate) fn ensure_nameable(recipe: &Recipe, path: &str) -> Result<()> {
    let is_a_script =
        is_built_in(&recipe.script) || recipe.script.to_lowercase().ends_with(".game");
    if is_a_script
        && !recipe.script.contains(|c: char| c == '"' || c.is_control())
        && new_command(recipe).is_some()
    {
        return Ok(());
    }
    let refusal = Refusal::CannotName {
        path: path.to_owned(),
        script: recipe.script.clone(),
    };
    Err(Diagnostic::error(refusal).hint(Advice::RenameScript).into())
}

/// The first line of a script that builds on another.
pub(super) fn extension_of(parent: &Recipe, path: &str, language: Language) -> String {
    let script = if is_built_in(&parent.script) {
        parent.script.clone()
    } else {
        format!("\"{}\"", parent.script)
    };
    let with = if parent.variants.is_empty() {
        String::new()
    } else {
        format!(" with {}", parent.variants.join(", "))
    };
    format!(
        "game \"{}\" extends {script}{with}\n",
        title(path, language)
    )
}

/// A line of the exported script, and what it does if it is about one rule.
type Item = (String, Option<Subject>);

/// The changes of a recipe as a script of their own.
/// In one file all descriptions count as fresh, so those with the `stale` topics are taken back.
pub(crate) fn variant(recipe: &Recipe, stale: &[String], path: &str, language: Language) -> String {
    let mut items: Vec<Item> = Vec::new();
    for text in &recipe.changes {
        match subject(&Source::new("prompt", text)) {
            Some(later) => fold_in(&mut items, text, later),
            None => items.push((text.clone(), None)),
        }
    }
    // An ending that is typed goes before all the older ones, but those of one file are tried from
    // the top.
    let is_new_ending = |(_, subject): &Item| {
        subject
            .as_ref()
            .is_some_and(|it| it.space == Space::End && it.verb == Verb::Define)
    };
    let (endings, others): (Vec<Item>, Vec<Item>) = items.into_iter().partition(is_new_ending);
    let lines: Vec<String> = others
        .into_iter()
        .chain(endings.into_iter().rev())
        .map(|(text, _)| text)
        .chain(stale.iter().map(|topic| format!("describe {topic} \"\"")))
        .collect();
    format!(
        "{}\n{}\n",
        extension_of(recipe, path, language),
        lines.join("\n")
    )
}

/// A file says each thing once, so a later change takes the place of what was typed before.
fn fold_in(items: &mut Vec<Item>, text: &str, later: Subject) {
    let is_same_rule =
        |earlier: &Subject| earlier.space == later.space && earlier.name.text == later.name.text;
    if later.verb != Verb::Describe {
        let describes_it =
            |earlier: &Subject| earlier.verb == Verb::Describe && is_same_rule(earlier);
        items.retain(|(_, earlier)| !earlier.as_ref().is_some_and(describes_it));
    }
    let at = items
        .iter()
        .rposition(|(_, earlier)| earlier.as_ref().is_some_and(is_same_rule));
    let earlier = at.and_then(|at| Some((at, items[at].1.as_ref()?)));
    match (
        earlier.map(|(at, earlier)| (at, earlier.verb, earlier.keyword)),
        later.verb,
    ) {
        (Some((at, Verb::Change, _)), Verb::Change | Verb::Drop) => {
            items[at] = (text.to_owned(), Some(later))
        }
        (Some((at, Verb::Define, _)), Verb::Drop) => _ = items.remove(at),
        (Some((at, Verb::Define, keyword)), Verb::Change) => {
            let is_deck = keyword == Some("deck") || !later.definition.text().contains('=');
            let missing = if later.keyword.is_some() {
                ""
            } else if is_deck {
                "deck "
            } else {
                "let "
            };
            items[at].0 = format!("{missing}{}", later.definition.text());
        }
        _ => items.push((text.to_owned(), Some(later))),
    }
}

/// A path as a shell must be given it.
pub(crate) fn shell_word(path: &str) -> String {
    if path.contains(' ') {
        format!("\"{path}\"")
    } else {
        path.to_owned()
    }
}

/// The option that lets a scenario read a script above its own folder. `script` is as the user
/// named it.
pub(super) fn allowance(from_scenario: &str, script: &str) -> String {
    let folder = Path::new(script)
        .parent()
        .filter(|folder| *folder != Path::new(""))
        .unwrap_or(Path::new("."));
    let folder = shell_word(&folder.to_string_lossy());
    if from_scenario.starts_with("../") {
        format!(" --allow {folder}")
    } else {
        String::new()
    }
}

/// The commands that play a game again, and claims about how it stands. It names no card that was
/// dealt face down.
pub(super) fn scenario(table: &Table, recipe: &Recipe) -> String {
    let game = table.game();
    let state = table.state();
    let mut lines = opening(table, recipe);
    lines.extend(table.steps().iter().map(|step| step.action.to_string()));
    lines.extend(claims(table));
    if let Some(ending) = state.ending() {
        lines.push(format!("expect ending {}", game.ending_names()[ending]));
    }
    lines.join("\n") + "\n"
}

/// The commands that set up the start of a game.
pub(super) fn opening(table: &Table, recipe: &Recipe) -> Vec<String> {
    let players = recipe
        .players
        .map(|players| format!(" --players {players}"))
        .unwrap_or_default();
    let game = new_command(recipe).unwrap_or_else(|| recipe.to_string());
    let mut lines = vec![format!("new {game} --seed {}{players}", table.seed())];
    lines.extend(recipe.changes.iter().cloned());
    if let Some(layout) = table.given() {
        lines.push(format!(
            "position {{\n  {}\n}}",
            layout.text(table.game().board()).replace(" / ", "\n  ")
        ));
    }
    lines
}

pub(super) fn claims(table: &Table) -> Vec<String> {
    let game = table.game();
    let state = table.state();
    let spaced = |words: Vec<String>| words.join(" ");
    let mut claims = Vec::new();
    if game.keeps_score() {
        claims.push(format!(
            "expect scores {}",
            spaced(state.scores().iter().map(i64::to_string).collect())
        ));
    }
    claims.push(match state.outcomes() {
        None => format!("expect turn {}", state.to_move()),
        Some(outcomes) => {
            let winners =
                Seat::all(game.players()).filter(|seat| outcomes[seat.index()] == Outcome::Win);
            let winners: Vec<String> = winners.map(|seat| seat.to_string()).collect();
            let are_together = game.partnerships().len() == 1 && game.players() > 1;
            let result = match &winners[..] {
                [_, ..] if winners.len() == outcomes.len() && are_together => {
                    "everyone wins".to_owned()
                }
                [] if are_together && !outcomes.contains(&Outcome::Draw) => {
                    "everyone loses".to_owned()
                }
                [] => spaced(outcomes.iter().map(ToString::to_string).collect()),
                [winner] => format!("{winner} wins"),
                team => format!("{} win", team.join(" and ")),
            };
            format!("expect result {result}")
        }
    });
    claims
}
