//! `opennum print`.

use std::collections::BTreeSet;
use std::path::PathBuf;

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};

use super::notices::PrintNotice;
use super::{USUAL_SEED, check_name};
use crate::cli::game_args::SetupArgs;
use crate::cli::output;
use crate::cli::output::words;
use crate::cli::usage::Help;
use crate::diagnostic::{Diagnostic, Result, printable};
use crate::files::write_atomically;
use crate::print::{Format, Options, Paper, Set, game_kit, set_kit};

#[derive(clap::Args)]
pub(in crate::cli) struct Args {
    #[arg(required_unless_present = "set", help = words(Help::Game))]
    game: Option<String>,
    #[arg(long, value_parser = sets(), conflicts_with_all = ["game", "seed", "players", "board", "allow", "strength", "generated"], help = words(Help::Set))]
    set: Option<&'static Set>,
    #[arg(long, value_name = "FILE.pdf", value_hint = clap::ValueHint::FilePath, help = words(Help::Out))]
    out: PathBuf,
    #[arg(long, value_enum, ignore_case = true, default_value = "a4", help = words(Help::Paper))]
    paper: Paper,
    #[arg(long, value_name = "MM", default_value_t = 40, value_parser = crate::cli::usage::within(Format::SQUARES), help = words(Help::Square))]
    square: u8,
    #[arg(long, help = words(Help::PrintStrength))]
    strength: bool,
    #[arg(long, help = words(Help::Generated))]
    generated: bool,
    #[command(flatten)]
    setup: SetupArgs,
}

impl clap::ValueEnum for Paper {
    fn value_variants<'a>() -> &'a [Self] {
        &[Self::A4, Self::Letter]
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        Some(PossibleValue::new(if *self == Self::A4 {
            "a4"
        } else {
            "letter"
        }))
    }
}

fn sets() -> impl TypedValueParser<Value = &'static Set> {
    PossibleValuesParser::new(Set::all().iter().map(|set| set.name.as_str())).try_map(|name| {
        Set::all()
            .iter()
            .find(|set| set.name == name)
            .ok_or("there is no such set")
    })
}

impl Args {
    pub fn run(self) -> Result<()> {
        check_name(&self.out, "pdf")?;
        let format = Format {
            paper: self.paper,
            square: self.square,
        };
        let language = output::file_language();
        let kit = match self.set {
            Some(set) => set_kit(set, format, language)?,
            None => {
                let game = self.setup.game(self.game.as_deref().unwrap_or_default())?;
                let seed = self.setup.given_seed().unwrap_or(USUAL_SEED);
                let given = self.setup.layout(&game)?;
                let options = Options {
                    is_given: given.is_some(),
                    strength: self.strength,
                    generated: self.generated,
                };
                let start = given
                    .map_or_else(|| game.start(seed), |layout| game.start_from(layout, seed))?;
                game_kit(&game, &start, options, format, language)?
            }
        };
        write_atomically(&self.out, &kit.bytes)?;
        if !kit.missing.is_empty() {
            output::report(&unprintable(&kit.missing).into());
        }
        let file = printable(&self.out.to_string_lossy());
        output::say(&language.say(PrintNotice::WroteKit {
            file,
            pages: kit.pages,
        }));
        Ok(())
    }
}

fn unprintable(characters: &BTreeSet<char>) -> Diagnostic {
    const NAMED: usize = 12;
    let named = characters
        .iter()
        .take(NAMED)
        .map(|&c| format!("{c} (U+{:04X})", u32::from(c)));
    let title = PrintNotice::Unprintable {
        characters: named.collect(),
        more: characters.len().saturating_sub(NAMED),
    };
    Diagnostic::warning(title).hint(PrintNotice::Alphabets)
}
