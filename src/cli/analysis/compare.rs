//! `opennum compare`.

use super::matches::MatchArgs;
use super::messages::{StudyFault, StudyNote};
use crate::analysis::{Comparison, Families, Sweep, Variations, report};
use crate::cli::output::language;
use crate::cli::output::words;
use crate::cli::usage::Help;
use crate::diagnostic::Result;

#[derive(clap::Args)]
#[group(skip)]
pub(in crate::cli) struct Args {
    #[arg(value_name = "GAME", required = true, help = words(Help::CompareGames))]
    rule_sets: Vec<String>,
    #[arg(long, help = words(Help::AllVariants))]
    all_variants: bool,
    #[arg(long, value_name = "NAME=A,B,C", value_parser = sweep, help = words(Help::Sweep))]
    sweep: Vec<Sweep>,
    #[command(flatten)]
    options: MatchArgs,
}

fn sweep(text: &str) -> std::result::Result<Sweep, String> {
    text.parse().map_err(|fault| language().say(fault))
}

impl Args {
    pub fn run(self) -> Result<()> {
        let variations = Variations {
            all_variants: self.all_variants,
            sweeps: &self.sweep,
        };
        if self.rule_sets.len() == 1 && variations.is_empty() {
            StudyFault::NothingToCompare.refuse_usage();
        }
        let setup = &self.options.setup;
        let fitting_the_board = |recipe| {
            setup
                .build(recipe)
                .and_then(|game| setup.layout(&game).map(|_| game))
        };
        let mut families = Families::default();
        for name in &self.rule_sets {
            families.add(setup.game(name)?, &variations, fitting_the_board)?;
        }
        let Families {
            games,
            baselines,
            left_out,
        } = families;
        for (recipe, error) in left_out {
            StudyNote::LeftOut {
                game: recipe.to_string(),
                cause: error.brief(),
            }
            .tell();
        }
        self.options.expect_seats(&games);
        let outputs = self.options.outputs()?;
        let simulations = games
            .into_iter()
            .map(|game| self.options.simulation(game))
            .collect::<Result<Vec<_>>>()?;
        let comparison = Comparison::new(self.options.play(&simulations, &outputs)?, &baselines);
        outputs.write(
            &comparison,
            report::text::comparison,
            report::html::comparison,
        )
    }
}
