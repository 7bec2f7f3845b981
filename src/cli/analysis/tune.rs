//! `opennum tune`.

use std::fs;
use std::path::PathBuf;
use std::time::Duration;

use super::destination::{Destination, show};
use super::options::seconds;
use super::timed::TimedArgs;
use crate::analysis::{Leeway, report, tune};
use crate::cli::output::{file_language, language, note, words};
use crate::cli::play::path_from;
use crate::cli::usage::Help;
use crate::diagnostic::{Diagnostic, Error, Result, messages, printable};
use crate::engine::{Game, Recipe};
use crate::files::{expand_home, write_atomically};
use crate::session::{copy_of, ensure_nameable, is_built_in, variant};
use crate::words::Language;

messages! {
    enum ScriptNote {
        Heading,
        Copied { file: String },
        NotWritten { file: String },
        NotAScript { file: String },
        Taken { file: String },
        NameAnother,
    }
}

#[derive(clap::Args)]
#[group(skip)]
pub(in crate::cli) struct Args {
    #[arg(help = words(Help::Game))]
    game: String,
    #[arg(long, value_name = "N", default_value = "120", value_parser = seconds, help = words(Help::TimeToSpend))]
    seconds: Duration,
    #[arg(long, value_name = "FILE", help = words(Help::Repaired))]
    out: Option<PathBuf>,
    #[arg(long, value_name = "NAME,NAME", value_delimiter = ',', help = words(Help::Only))]
    only: Vec<String>,
    #[arg(long, value_name = "NAME,NAME", value_delimiter = ',', help = words(Help::Keep))]
    keep: Vec<String>,
    #[command(flatten)]
    options: TimedArgs,
}

impl Args {
    pub fn run(self) -> Result<()> {
        let game = self.options.setup.game(&self.game)?;
        let out = (self.out.map(|path| Out::new(path, &game))).transpose()?;
        let leeway = Leeway {
            only: self.only,
            keep: self.keep,
        };
        let found =
            (self.options).study(&game, self.seconds, |bench| tune(&game, &leeway, bench))?;
        // The script is first, since the program ends if nobody reads what it prints.
        let best = found.repairs.first().map(|repair| &repair.game);
        let written = out.map_or(Ok(()), |out| out.write(best));
        show(&found, self.options.json, report::tuning)?;
        written
    }
}

/// Where the repair goes. All that can be wrong with it is found before the search.
struct Out {
    path: PathBuf,
    destination: Destination,
    /// The game's script, as the new one names it.
    parent: String,
    /// A script cannot extend one outside its own folder, so that is copied in.
    copy: Option<(PathBuf, String)>,
}

impl Out {
    fn new(path: PathBuf, game: &Game) -> Result<Self> {
        let file = path.display().to_string();
        if !file.to_lowercase().ends_with(".game") {
            return Err(refusal(ScriptNote::NotAScript { file }));
        }
        let destination = Destination::new(&path, "game")?;
        let is_own = |text: String| {
            let opens_it = |language| text.starts_with(&heading(language));
            let is_in_use = game.files().holds(&text);
            text.is_empty() || Language::all().any(opens_it) && !is_in_use
        };
        if path.exists() && !fs::read_to_string(&path).is_ok_and(is_own) {
            return Err(refusal(ScriptNote::Taken { file }));
        }
        destination.open()?;
        let mut parent = game.recipe().clone();
        let mut copy = None;
        if !is_built_in(&parent.script) {
            parent.script = path_from(&path, &expand_home(&parent.script))?;
        }
        if parent.script.starts_with("../") {
            let stem = path.file_stem().unwrap_or_default().to_string_lossy();
            parent.script = format!("{stem}-original.game");
            let text = copy_of(game, &parent)?;
            let place = path.with_file_name(&parent.script);
            if place.exists() && !fs::read_to_string(&place).is_ok_and(|found| found == text) {
                let file = place.display().to_string();
                return Err(refusal(ScriptNote::Taken { file }));
            }
            copy = Some((place, text));
        }
        ensure_nameable(&parent, &file)?;
        Ok(Self {
            path,
            destination,
            parent: parent.script,
            copy,
        })
    }

    fn write(self, repaired: Option<&Game>) -> Result<()> {
        let file = self.path.display().to_string();
        let Some(game) = repaired else {
            tell_aside(ScriptNote::NotWritten { file });
            return Ok(());
        };
        if let Some((place, text)) = &self.copy {
            write_atomically(place, text.as_bytes())?;
            let file = place.display().to_string();
            tell_aside(ScriptNote::Copied { file });
        }
        let mut recipe = Recipe {
            script: self.parent,
            ..game.recipe().clone()
        };
        if let Some(players) = recipe.players {
            recipe
                .changes
                .insert(0, format!("change players {players}"));
        }
        let language = file_language();
        let script = variant(&recipe, &game.rules().stale_topics(), &file, language);
        (self.destination).write(&(heading(language) + script.trim_end()))
    }
}

fn heading(language: Language) -> String {
    format!("# {}\n", language.say(ScriptNote::Heading))
}

fn refusal(title: ScriptNote) -> Error {
    Diagnostic::error(title)
        .hint(ScriptNote::NameAnother)
        .into()
}

fn tell_aside(what: ScriptNote) {
    note(&printable(&language().say(what)));
}
