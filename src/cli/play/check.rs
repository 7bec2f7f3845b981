//! `opennum check`.

use std::process::ExitCode;

use crate::cli::game_args::SetupArgs;
use crate::cli::output;
use crate::diagnostic::{Result, Severity, counted, printable};
use crate::engine::Recipe;

#[derive(clap::Args)]
pub(in crate::cli) struct Args {
    /// Built-in names or paths of scripts, each with any +variants
    #[arg(required = true, value_name = "GAME", value_hint = clap::ValueHint::FilePath)]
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
            let names_a_start = self.setup.given_seed().is_some() || self.setup.given_board().is_some();
            if names_a_start && found.iter().all(|it| it.severity == Severity::Warning) {
                let start = self.setup.build(recipe).and_then(|game| self.setup.start(&game));
                found.extend(start.err().into_iter().flat_map(|error| error.diagnostics));
            }
            found
                .iter()
                .for_each(|diagnostic| output::note(&(output::language().diagnostic(&diagnostic, true) + "\n")));
            let errors = found.iter().filter(|it| it.severity == Severity::Error).count();
            let verdict = match (errors, found.len() - errors) {
                (0, 0) => "ok".to_owned(),
                (0, warnings) => format!("ok, with {}", counted(warnings, "warning")),
                (errors, 0) => counted(errors, "error"),
                (errors, warnings) => format!("{} and {}", counted(errors, "error"), counted(warnings, "warning")),
            };
            output::say(&format!("{}: {verdict}", printable(name)));
            all_sound &= errors == 0;
        }
        Ok(super::status(all_sound))
    }
}
