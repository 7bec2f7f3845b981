//! Scripts and scenarios that are written for the user.

use std::path::Path;

use super::{Table, is_built_in, typed};
use crate::engine::Recipe;
use crate::model::{Outcome, Seat};

/// A title made of a file's name: `even-odds.game` gives "Even odds".
pub(super) fn title(path: &str) -> String {
    let stem = Path::new(path).file_stem().unwrap_or_default().to_string_lossy();
    let words = stem.replace(['-', '_', '"', '\\'], " ");
    let mut letters = words.trim().chars();
    letters.next().map_or_else(|| "My game".to_owned(), |first| first.to_uppercase().chain(letters).collect())
}

/// The first line of a script that builds on another.
pub(super) fn extension_of(parent: &Recipe, path: &str) -> String {
    let script = if is_built_in(&parent.script) { parent.script.clone() } else { format!("\"{}\"", parent.script) };
    let with = if parent.variants.is_empty() { String::new() } else { format!(" with {}", parent.variants.join(", ")) };
    format!("game \"{}\" extends {script}{with}\n", title(path))
}

/// The changes of a recipe as a script of their own.
pub(super) fn variant(recipe: &Recipe, path: &str) -> String {
    let mut items: Vec<String> = Vec::new();
    for item in &recipe.changes {
        // A file says each thing once, so a later change takes the place of what was typed before.
        let earlier = subject(item).and_then(|name| items.iter().position(|it| subject(it).as_ref() == Some(&name)));
        let (verb, rest) = typed::first_word(item);
        match earlier.map(|at| (at, typed::first_word(&items[at]).0)) {
            Some((at, "change")) if matches!(verb, "change" | "drop") => items[at] = item.clone(),
            Some((at, "drop")) => items[at] = format!("change {}", item.strip_prefix("let ").unwrap_or(item)),
            Some((at, _)) if verb == "drop" => _ = items.remove(at),
            Some((at, kind @ ("let" | "deck"))) if verb == "change" && !rest.starts_with(&format!("{kind} ")) => {
                items[at] = format!("{kind} {rest}");
            }
            Some((at, _)) if verb == "change" => items[at] = rest.to_owned(),
            _ => items.push(item.clone()),
        }
    }
    format!("{}\n{}\n", extension_of(recipe, path), items.join("\n"))
}

/// The kind and the name of the rule that an item defines, changes or drops.
fn subject(item: &str) -> Option<(&str, &str)> {
    let mut words = item.split(|c: char| c.is_whitespace() || "={(\"".contains(c)).filter(|word| !word.is_empty());
    match words.find(|word| !["change", "drop"].contains(word))? {
        "rhai" => None,
        kind @ ("board" | "players" | "turn") => Some((kind, "")),
        kind @ ("before" | "after") => Some((kind, words.find(|word| !["turn", "move"].contains(word))?)),
        kind @ ("move" | "deal" | "end" | "variant") => Some((kind, words.next()?)),
        "let" | "deck" | "pattern" | "counter" | "pile" => Some(("", words.next()?)),
        name => Some(("", name)),
    }
}

/// The option that lets a scenario read a script above its own folder. `script` is as the user named it.
pub(super) fn allowance(from_scenario: &str, script: &str) -> String {
    let folder = Path::new(script).parent().filter(|folder| *folder != Path::new("")).unwrap_or(Path::new("."));
    if from_scenario.starts_with("../") { format!(" --allow {}", folder.display()) } else { String::new() }
}

/// The commands that play a game again, and claims about how it stands. It names no card that was dealt face down.
pub(super) fn scenario(table: &Table, recipe: &Recipe) -> String {
    let (game, state) = (table.game(), table.state());
    let mut lines = opening(table, recipe);
    lines.extend(table.steps().iter().map(|step| step.event.to_string()));
    lines.extend(claims(table));
    if let Some(ending) = state.ending() {
        lines.push(format!("expect ending {}", game.ending_names()[ending]));
    }
    lines.join("\n") + "\n"
}

/// The commands that set up the start of a game.
pub(super) fn opening(table: &Table, recipe: &Recipe) -> Vec<String> {
    let players = recipe.players.map(|players| format!(" --players {players}")).unwrap_or_default();
    let mut lines = vec![format!("new {recipe} --seed {}{players}", table.seed())];
    lines.extend(recipe.changes.iter().cloned());
    if let Some(layout) = table.given() {
        lines.push(format!("position {{\n  {}\n}}", layout.text(table.game().board()).replace(" / ", "\n  ")));
    }
    lines
}

pub(super) fn claims(table: &Table) -> Vec<String> {
    let (game, state) = (table.game(), table.state());
    let spaced = |words: Vec<String>| words.join(" ");
    let mut claims = Vec::new();
    if game.keeps_score() {
        claims.push(format!("expect scores {}", spaced(state.scores().iter().map(i64::to_string).collect())));
    }
    claims.push(match state.outcomes() {
        None => format!("expect turn {}", state.to_move()),
        Some(outcomes) => match Seat::all(game.players()).find(|seat| outcomes[seat.index()] == Outcome::Win) {
            Some(winner) => format!("expect result {winner} wins"),
            None => format!("expect result {}", spaced(outcomes.iter().map(ToString::to_string).collect())),
        },
    });
    claims
}
