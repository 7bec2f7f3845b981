//! Which rule sets a comparison plays, and which each is held against.

use std::str::FromStr;

use super::faults::AnalysisFault;
use crate::diagnostic::{Diagnostic, Error, Result};
use crate::engine::{Game, Recipe};

const MOST_RULE_SETS: usize = 500;

/// One `change` for each value of a definition. It is written `NAME=A,B,C`.
#[derive(Clone)]
pub(crate) struct Sweep(Vec<String>);

impl FromStr for Sweep {
    type Err = AnalysisFault;

    fn from_str(text: &str) -> std::result::Result<Self, AnalysisFault> {
        let (name, list) = text.split_once('=').ok_or(AnalysisFault::BadSweep)?;
        let mut depth = 0;
        let is_divider = |c: char| {
            depth += i32::from("({".contains(c)) - i32::from(")}".contains(c));
            c == ',' && depth == 0
        };
        let name = name.trim();
        let values: Vec<&str> = list.split(is_divider).map(str::trim).collect();
        if name.is_empty() || values.contains(&"") {
            return Err(AnalysisFault::BadSweep);
        }
        // The language writes these two without `=`.
        let sign = if matches!(name, "board" | "players") {
            ""
        } else {
            " ="
        };
        Ok(Self(
            values
                .into_iter()
                .map(|value| format!("change {name}{sign} {value}"))
                .collect(),
        ))
    }
}

/// How each game that was named is varied.
pub(crate) struct Variations<'a> {
    pub all_variants: bool,
    pub sweeps: &'a [Sweep],
}

impl Variations<'_> {
    pub fn is_empty(&self) -> bool {
        !self.all_variants && self.sweeps.is_empty()
    }
}

#[derive(Default)]
pub(crate) struct Families {
    pub games: Vec<Game>,
    /// For each game, the place of the one that it is held against, or its own.
    pub baselines: Vec<usize>,
    /// Variants that could not be built, as when they clash with one that was named.
    pub left_out: Vec<(Recipe, Error)>,
}

impl Families {
    /// Adds the game and then its variants, each with every combination of the swept values.
    pub fn add(
        &mut self,
        game: Game,
        variations: &Variations,
        build: impl Fn(Recipe) -> Result<Game>,
    ) -> Result<()> {
        let mut family = vec![game.clone()];
        for variant in game
            .variants()
            .iter()
            .filter(|variant| variations.all_variants && !variant.chosen)
        {
            let mut recipe = game.recipe().clone();
            recipe.variants.push(variant.name.clone());
            match build(recipe.clone()) {
                Ok(varied) => family.push(varied),
                Err(error) => self.left_out.push((recipe, error)),
            }
        }
        if !variations.sweeps.is_empty() {
            family = swept(&family, variations.sweeps)?
                .into_iter()
                .map(build)
                .collect::<Result<_>>()?;
        }
        let baseline = if variations.is_empty() {
            0
        } else {
            self.games.len()
        };
        self.games.extend(family);
        self.baselines.resize(self.games.len(), baseline);
        check_count(self.games.len())
    }
}

fn swept(games: &[Game], sweeps: &[Sweep]) -> Result<Vec<Recipe>> {
    let mut recipes: Vec<Recipe> = games.iter().map(|game| game.recipe().clone()).collect();
    for Sweep(changes) in sweeps {
        check_count(recipes.len() * changes.len())?;
        let amend = |recipe: &Recipe, change: &String| Recipe {
            changes: recipe.changes.iter().chain([change]).cloned().collect(),
            ..recipe.clone()
        };
        recipes = recipes
            .iter()
            .flat_map(|recipe| changes.iter().map(|change| amend(recipe, change)))
            .collect();
    }
    Ok(recipes)
}

fn check_count(rule_sets: usize) -> Result<()> {
    if rule_sets > MOST_RULE_SETS {
        return Err(Diagnostic::limit(AnalysisFault::RuleSetsInComparison, MOST_RULE_SETS).into());
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_sweep_splits_only_at_commas_outside_brackets() {
        let changes = |text: &str| text.parse::<Sweep>().map(|sweep| sweep.0);
        assert_eq!(
            changes("pack = (1, 2), 3..9").unwrap(),
            ["change pack = (1, 2)", "change pack = 3..9"]
        );
        assert_eq!(
            changes("beats(a, b)=a == b").unwrap(),
            ["change beats(a, b) = a == b"]
        );
        assert_eq!(changes("board=6 x 6").unwrap(), ["change board 6 x 6"]);
        assert!(
            ["reach", "=1", "reach=", "reach=a,,b"]
                .into_iter()
                .all(|text| changes(text).is_err())
        );
    }
}
