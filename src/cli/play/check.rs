//! `opennum check`.

use std::process::ExitCode;

use crate::cli::game_args::SetupArgs;
use crate::cli::messages::Checked;
use crate::cli::output;
use crate::cli::output::words;
use crate::cli::usage::Help;
use crate::diagnostic::{Result, Severity};
use crate::engine::Recipe;

#[derive(clap::Args)]
pub(in crate::cli) struct Args {
    #[arg(required = true, value_name = "GAME", value_hint = clap::ValueHint::FilePath, help = words(Help::CheckGames))]
    games: Vec<String>,
    #[command(flatten)]
    setup: SetupArgs,
}

impl Args {
    pub fn run(self) -> Result<ExitCode> {
        let disk = self.setup.access.disk()?;
        let mut all_sound = true;
        for name in &self.games {
            let recipe = self.setup.seated(Recipe::parse(name));
            let mut found = crate::inspection::check(&recipe, &disk);
            let names_a_start =
                self.setup.given_seed().is_some() || self.setup.given_board().is_some();
            if names_a_start && found.iter().all(|it| it.severity == Severity::Warning) {
                let start = self
                    .setup
                    .build(recipe)
                    .and_then(|game| self.setup.start(&game));
                found.extend(start.err().into_iter().flat_map(|error| error.diagnostics));
            }
            found.iter().for_each(|diagnostic| {
                output::note(&(output::language().diagnostic(diagnostic, true) + "\n"))
            });
            let errors = found
                .iter()
                .filter(|it| it.severity == Severity::Error)
                .count();
            let name = name.clone();
            output::tell(match (errors, found.len() - errors) {
                (0, 0) => Checked::Sound { name },
                (0, warnings) => Checked::Warned { name, warnings },
                (errors, 0) => Checked::Faulty { name, errors },
                (errors, warnings) => Checked::FaultyAndWarned {
                    name,
                    errors,
                    warnings,
                },
            });
            all_sound &= errors == 0;
        }
        Ok(super::status(all_sound))
    }
}
