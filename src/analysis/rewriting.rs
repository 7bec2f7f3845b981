//! Makes new rule sets by rewriting single rules of a game.

use std::ops::Range;

use crate::diagnostic::{Result, without_comment};
use crate::engine::Game;
use crate::syntax::tree::{Body, Definition};

/// The game with these items after its own.
pub(super) fn amended(game: &Game, items: &[String], variants: &[String]) -> Result<Game> {
    let mut recipe = game.recipe().clone();
    recipe.changes.extend_from_slice(items);
    recipe.variants.extend_from_slice(variants);
    Game::build(&recipe, game.files())
}

/// A `change` of the rule, with `text` in place of a range of its file. The description and the
/// comments are left out, since they may no longer be true.
pub(super) fn changed(rule: &Definition, range: Range<usize>, text: &str) -> String {
    let file = &rule.span.source.text;
    let content = &rule.content.range;
    let opening = &file[rule.span.range.start..rule.name.span.range.end];
    let words = opening
        .lines()
        .map(without_comment)
        .flat_map(str::split_whitespace);
    let is_implied = |word: &&str| ["change", "let"].contains(&word.to_lowercase().as_str());
    let opening: Vec<&str> = words.skip_while(is_implied).collect();
    let body = [
        &file[content.start..range.start],
        text,
        &file[range.end..content.end],
    ]
    .concat();
    let lines: Vec<&str> = (body.lines().map(|line| without_comment(line).trim()))
        .filter(|line| !line.is_empty())
        .collect();
    let mut item = format!("change {}", opening.join(" "));
    let has_parameters = lines.first().is_some_and(|line| line.starts_with('('))
        && matches!(rule.body, Body::Value { .. } | Body::Effect { .. });
    let mut depth = 0_usize;
    for (place, line) in lines.iter().enumerate() {
        match place {
            0 if has_parameters => {}
            0 => item.push(' '),
            _ if line.starts_with('}') => {
                item += &format!("\n{}", "  ".repeat(depth.saturating_sub(1)))
            }
            _ => item += &format!("\n{}", "  ".repeat(depth.max(1))),
        }
        item += line;
        depth = (depth + line.matches('{').count()).saturating_sub(line.matches('}').count());
    }
    item
}
