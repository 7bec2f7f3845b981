//! Every name in a script, with what it stands for: what an editor needs for hover and
//! go-to-definition.

use std::collections::BTreeMap;

use super::variants::with_each_variant;
use crate::files::Files;
use crate::limits::CHECKED_PARTS;
use crate::rules::{Mention, Recipe, Scripts, Survey};

/// The names in the file that `recipe` names, in reading order. Errors in the script hide no more
/// than they must.
///
/// A name is told as it is under the recipe itself or, if its rule is not in force there, under the
/// first variant in which it is.
pub(crate) fn outline(recipe: &Recipe, files: &dyn Files) -> Vec<Mention> {
    let Ok(scripts) = Scripts::read_partly(&recipe.script, files) else {
        return Vec::new();
    };
    let mut mentions = BTreeMap::new();
    let mut parts = 0;
    for recipe in with_each_variant(recipe, &scripts) {
        parts += scripts.bytes / 8;
        let Ok(survey) = Survey::new(&scripts, &recipe, &mut parts) else {
            break;
        };
        for mention in survey
            .mentions()
            .into_iter()
            .filter(|each| each.span.source.name == scripts.source.name)
        {
            mentions
                .entry((mention.span.range.start, mention.name.clone()))
                .or_insert(mention);
        }
        if parts > CHECKED_PARTS {
            break;
        }
    }
    mentions.into_values().collect()
}
