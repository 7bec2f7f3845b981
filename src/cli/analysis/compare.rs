//! `opennum compare`.

use super::matches::MatchArgs;
use super::refuse_usage;
use crate::analysis::{Comparison, report};
use crate::cli::output::note;
use crate::diagnostic::{Diagnostic, Result, printable};
use crate::engine::{Game, Recipe};

const MOST_RULE_SETS: usize = 500;

#[derive(clap::Args)]
#[group(skip)]
pub(in crate::cli) struct Args {
    /// Built-in games or scripts, with any variants. The others are held against the first
    #[arg(value_name = "GAME", required = true)]
    rule_sets: Vec<String>,
    /// Hold each variant of each GAME against that game
    #[arg(long)]
    all_variants: bool,
    /// Try each value of a definition, and hold the others against the first
    #[arg(long, value_name = "NAME=A,B,C", value_parser = Sweep::parse)]
    sweep: Vec<Sweep>,
    #[command(flatten)]
    options: MatchArgs,
}

/// One `change` for each value.
#[derive(Clone)]
struct Sweep(Vec<String>);

impl Sweep {
    fn parse(text: &str) -> std::result::Result<Self, String> {
        let wrong = || "write a name and its values, as in turn_limit=50,100,200".to_owned();
        let (name, list) = text.split_once('=').ok_or_else(wrong)?;
        let mut depth = 0;
        let is_divider = |c: char| {
            depth += i32::from("({".contains(c)) - i32::from(")}".contains(c));
            c == ',' && depth == 0
        };
        let (name, values) = (name.trim(), list.split(is_divider).map(str::trim).collect::<Vec<_>>());
        if name.is_empty() || values.contains(&"") {
            return Err(wrong());
        }
        // The language writes these two without `=`.
        let sign = if matches!(name, "board" | "players") { "" } else { " =" };
        Ok(Self(values.into_iter().map(|value| format!("change {name}{sign} {value}")).collect()))
    }
}

impl Args {
    pub fn run(self) -> Result<()> {
        let has_families = self.all_variants || !self.sweep.is_empty();
        if self.rule_sets.len() == 1 && !has_families {
            refuse_usage("there is nothing to compare with: name a second GAME, or add --all-variants or --sweep");
        }
        let (mut games, mut baselines) = (Vec::new(), Vec::new());
        for name in &self.rule_sets {
            let baseline = if has_families { games.len() } else { 0 };
            games.extend(self.family(self.options.setup.game(name)?)?);
            baselines.resize(games.len(), baseline);
            check_count(games.len())?;
        }
        self.options.expect_seats(games.iter().map(Game::players).max().unwrap_or(1));
        let simulations = games.into_iter().map(|game| self.options.simulation(game)).collect::<Result<Vec<_>>>()?;
        let outputs = self.options.outputs()?;
        let comparison = Comparison::new(self.options.play(&simulations, &outputs)?, &baselines);
        outputs.write(&comparison, report::text::comparison, report::html::comparison)
    }

    /// The game and then its variants, each with every combination of the swept values.
    fn family(&self, game: Game) -> Result<Vec<Game>> {
        let setup = &self.options.setup;
        let mut games = vec![game.clone()];
        for variant in game.variants().iter().filter(|variant| self.all_variants && !variant.chosen) {
            let mut recipe = game.recipe().clone();
            recipe.variants.push(variant.name.clone());
            match setup.build(recipe.clone()).and_then(|varied| setup.layout(&varied).map(|_| varied)) {
                Ok(varied) => games.push(varied),
                // It clashes with a variant that was named, or does not fit --board or --players.
                Err(error) => note(&printable(&format!("left out {recipe}: {}", error.brief().to_string()))),
            }
        }
        if self.sweep.is_empty() {
            return Ok(games);
        }
        let mut recipes: Vec<Recipe> = games.iter().map(|game| game.recipe().clone()).collect();
        for Sweep(changes) in &self.sweep {
            check_count(recipes.len() * changes.len())?;
            let amend = |recipe: &Recipe, change: &String| Recipe {
                changes: recipe.changes.iter().chain([change]).cloned().collect(),
                ..recipe.clone()
            };
            recipes = recipes.iter().flat_map(|recipe| changes.iter().map(|change| amend(recipe, change))).collect();
        }
        recipes.into_iter().map(|recipe| setup.build(recipe)).collect()
    }
}

fn check_count(rule_sets: usize) -> Result<()> {
    if rule_sets > MOST_RULE_SETS {
        return Err(Diagnostic::limit("rule sets in a comparison", MOST_RULE_SETS).into());
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_sweep_splits_only_at_commas_outside_brackets() {
        let changes = |text| Sweep::parse(text).map(|sweep| sweep.0);
        assert_eq!(changes("pack = (1, 2), 3..9").unwrap(), ["change pack = (1, 2)", "change pack = 3..9"]);
        assert_eq!(changes("beats(a, b)=a == b").unwrap(), ["change beats(a, b) = a == b"]);
        assert_eq!(changes("board=6 x 6").unwrap(), ["change board 6 x 6"]);
        assert!(["reach", "=1", "reach=", "reach=a,,b"].into_iter().all(|text| changes(text).is_err()));
    }
}
