//! The list of built-in games.

use super::Block;
use crate::diagnostic::{Result, listed};
use crate::engine::{Game, Recipe};
use crate::files::{Files, built_ins};

pub(crate) fn is_built_in(script: &str) -> bool {
    built_ins().iter().any(|game| game.name == script)
}

/// The rulebook's games and then the examples, each with its variants if `with_variants`.
pub(crate) fn catalogue(files: &dyn Files, with_variants: bool) -> Result<Vec<Block>> {
    let mut blocks = Vec::new();
    for (heading, examples) in [("Games of the rulebook", false), ("Examples", true)] {
        let mut rows = Vec::new();
        for built_in in built_ins().iter().filter(|built_in| built_in.is_example == examples) {
            let game = Game::build(&Recipe::parse(built_in.name), files)?;
            rows.push((built_in.name.to_owned(), game.title().original.clone()));
            if with_variants {
                rows.extend(variant_rows(&game).into_iter().map(|(name, text)| (format!("  {name}"), text)));
            }
        }
        if !rows.is_empty() {
            blocks.extend([Block::Heading(heading.to_owned()), Block::Rows(rows)]);
        }
    }
    Ok(blocks)
}

pub(crate) fn variant_rows(game: &Game) -> Vec<(String, String)> {
    let rows = game.variants().iter().map(|variant| {
        let mut parts: Vec<String> = variant.description.iter().map(|text| text.original.clone()).collect();
        parts
            .extend((!variant.includes.is_empty()).then(|| format!("(includes {})", listed(&variant.includes, "and"))));
        parts.extend(variant.chosen.then(|| "(in play)".to_owned()));
        (format!("+{}", variant.name), parts.join(" "))
    });
    rows.collect()
}
