//! The list of built-in games.

use super::messages::Label;
use super::{Block, row};
use crate::diagnostic::{Result, ToValue, Value};
use crate::engine::{Game, Recipe};
use crate::files::{Files, built_ins};

pub(crate) fn is_built_in(script: &str) -> bool {
    built_ins().iter().any(|game| game.name == script)
}

/// The rulebook's games and then the examples, each with its variants if `with_variants`.
pub(crate) fn catalogue(files: &dyn Files, with_variants: bool) -> Result<Vec<Block>> {
    let mut blocks = Vec::new();
    for (heading, examples) in [(Label::Rulebook, false), (Label::Examples, true)] {
        let mut rows = Vec::new();
        for built_in in built_ins()
            .iter()
            .filter(|built_in| built_in.is_example == examples)
        {
            let game = Game::build(&Recipe::parse(built_in.name), files)?;
            rows.push(row(built_in.name, game.title()));
            if with_variants {
                rows.extend(variant_rows(&game, "  "));
            }
        }
        if !rows.is_empty() {
            blocks.extend([Block::Heading(heading.to_value()), Block::Rows(rows)]);
        }
    }
    Ok(blocks)
}

pub(crate) fn variant_rows(game: &Game, indent: &str) -> Vec<(Value, Value)> {
    let rows = game.variants().iter().map(|variant| {
        let told = Label::Variant {
            description: variant.description.clone(),
            includes: variant.includes.clone(),
            is_chosen: variant.chosen,
        };
        row(format!("{indent}+{}", variant.name), told)
    });
    rows.collect()
}
