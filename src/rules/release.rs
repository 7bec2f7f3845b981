//! Tells the names of the first release from those that came later.

use std::collections::HashSet;
use std::sync::LazyLock;

use crate::diagnostic::{Source, Span};
use crate::files::built_ins;
use crate::syntax::tree::Space;

pub(super) const LIBRARY_NAME: &str = "library.game";

/// The game, the kind and the name.
static RELEASED: LazyLock<HashSet<[&str; 3]>> = LazyLock::new(|| {
    let mut released = HashSet::new();
    for line in include_str!("released.txt")
        .lines()
        .filter(|line| !line.starts_with('#'))
    {
        if let [game, kind, names @ ..] = line.split_whitespace().collect::<Vec<_>>().as_slice() {
            released.extend(names.iter().map(|name| [*game, *kind, *name]));
        }
    }
    released
});

pub(crate) fn is_in_library(span: &Span) -> bool {
    span.source.name == LIBRARY_NAME
}

/// `library` or the name of a built-in game, if the file is one of those or a save's copy of one.
pub(super) fn shipped_as(source: &Source) -> Option<&str> {
    let stem = source.name.strip_suffix(".game")?;
    (source.name == LIBRARY_NAME || built_ins().iter().any(|game| game.name == stem))
        .then_some(stem)
}

pub(super) fn had_name(game: &str, space: Space, name: &str) -> bool {
    let kind = match space {
        Space::Board | Space::Players | Space::Turn => "line",
        Space::Teams | Space::Suits | Space::Kind | Space::Effect | Space::AfterGame => {
            return false;
        }
        Space::Value => "value",
        Space::Deal => "deal",
        Space::Move => "move",
        Space::BeforeTurn => "before",
        Space::AfterTurn => "after",
        Space::End => "end",
    };
    RELEASED.contains(&[game, kind, name])
}

pub(super) fn had_variant(game: &str, name: &str) -> bool {
    RELEASED.contains(&[game, "variant", name])
}

/// What a later name is called once a script has taken it. No script can define such a name.
pub(super) fn qualified(game: &str, name: &str) -> String {
    format!("{game}.{name}")
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::files::Bundle;
    use crate::hooks::Hooks;
    use crate::rules::scripts::Scripts;
    use crate::rules::written::coined;
    use crate::syntax::tree::{Item, Script};

    fn shipped(game: &str) -> Scripts {
        Scripts::read(game, &Bundle::default()).unwrap()
    }

    fn hooks(script: &Script) -> Vec<String> {
        let blocks = script.all_items().filter_map(|item| {
            if let Item::InlineHooks(block) = item {
                Some(block)
            } else {
                None
            }
        });
        let hooks = blocks.map(|block| Hooks::compile(std::slice::from_ref(block)).unwrap());
        hooks
            .flat_map(|hooks| {
                hooks
                    .signatures()
                    .iter()
                    .map(|hook| hook.name.clone())
                    .collect::<Vec<_>>()
            })
            .collect()
    }

    fn with_script(game: &str, test: impl Fn(&Script)) {
        match game {
            "library" => test(&shipped(built_ins()[0].name).library),
            _ => test(shipped(game).chain.last().unwrap()),
        }
    }

    fn games() -> HashSet<&'static str> {
        RELEASED.iter().map(|[game, ..]| *game).collect()
    }

    #[test]
    fn no_released_name_has_been_taken_away() {
        for game in games() {
            with_script(game, |script| {
                let mut names = hooks(script);
                names.extend(
                    script
                        .variants
                        .iter()
                        .map(|variant| variant.name.text.clone()),
                );
                for item in script.all_items() {
                    if let Item::Define(definition) | Item::Change(definition) = item {
                        names.push(definition.name.text.clone());
                        names.extend(
                            coined(&definition.body)
                                .iter()
                                .map(|coined| coined.name.text.clone()),
                        );
                    }
                }
                for [_, kind, name] in RELEASED.iter().filter(|[own, ..]| *own == game) {
                    assert!(
                        names.iter().any(|known| known == name),
                        "{game} has lost the {kind} {name}"
                    );
                }
            });
        }
    }

    /// All the hooks of a game are compiled together, so one of them could not give way to a
    /// script's own.
    #[test]
    fn no_released_game_gains_a_hook() {
        for game in games() {
            with_script(game, |script| {
                hooks(script)
                    .iter()
                    .for_each(|hook| assert!(had_name(game, Space::Value, hook), "{game}: {hook}"));
            });
        }
    }
}
