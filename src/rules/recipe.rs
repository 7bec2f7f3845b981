//! Names a set of rules: a script, its variants, and changes on top.

use std::fmt;

use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Recipe {
    /// A built-in name or a path.
    pub script: String,
    pub variants: Vec<String>,
    pub players: Option<usize>,
    /// Items typed at the prompt, such as `change reach = queen`. They apply last, in order.
    pub changes: Vec<String>,
}

impl Recipe {
    /// Reads `script+variant+variant`. A `+` before the `.game` ending belongs to the path.
    pub fn parse(game: &str) -> Self {
        let game = game.trim();
        let ending = game.to_ascii_lowercase().rfind(".game");
        let path_end = ending.max(game.rfind(['/', '\\'])).unwrap_or(0);
        let split = game[path_end..]
            .find('+')
            .map_or(game.len(), |plus| path_end + plus);
        let variants = game[split..]
            .split('+')
            .skip(1)
            .map(|name| name.trim().to_owned())
            .collect();
        Self {
            script: game[..split].trim_end().to_owned(),
            variants,
            ..Self::default()
        }
    }
}

impl fmt::Display for Recipe {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let parts: Vec<&str> = [&self.script]
            .into_iter()
            .chain(&self.variants)
            .map(String::as_str)
            .collect();
        f.pad(&parts.join("+"))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_plus_in_a_path_is_not_a_variant() {
        let recipe = Recipe::parse("c++/a+b.game+big+queen");
        assert_eq!(
            (recipe.script.as_str(), recipe.variants.join(" ").as_str()),
            ("c++/a+b.game", "big queen")
        );
        assert_eq!(Recipe::parse("mine+fast").variants, ["fast"]);
    }
}
