//! Puts clap's help and complaints into the reader's language.

mod messages;

use std::error::Error as _;
use std::ffi::OsString;
use std::ops::RangeInclusive;
use std::process::ExitCode;
use std::str::FromStr;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::error::{ContextKind, ContextValue, ErrorKind};
use clap::{Arg, ArgAction, Command, CommandFactory};

pub(super) use self::messages::Help;
use self::messages::{HelpPage, Misuse, Placeholder};
use super::output::{self, words};
use crate::diagnostic::{Diagnostic, General, ToValue};
use crate::words::Language;

const PLACEHOLDERS: [Placeholder; 18] = [
    Placeholder::Game,
    Placeholder::File,
    Placeholder::Folder,
    Placeholder::Path,
    Placeholder::Text,
    Placeholder::Seat,
    Placeholder::Bot,
    Placeholder::Shell,
    Placeholder::Number,
    Placeholder::Name,
    Placeholder::Depth,
    Placeholder::Set,
    Placeholder::Paper,
    Placeholder::Millimetres,
    Placeholder::Moves,
    Placeholder::Code,
    Placeholder::Command,
    Placeholder::Options,
];

/// The language of `--lang` or `OPENNUM_LANG`. It is needed before clap runs, which may already
/// have to speak.
pub(super) fn asked_language(arguments: &[OsString]) -> Option<Language> {
    let options: Vec<&str> = arguments
        .iter()
        .filter_map(|word| word.to_str())
        .take_while(|&word| word != "--")
        .collect();
    let mut codes =
        options
            .iter()
            .enumerate()
            .filter_map(|(at, word)| match word.strip_prefix("--lang")? {
                "" => options.get(at + 1).copied(),
                rest => rest.strip_prefix('='),
            });
    codes
        .next_back()
        .and_then(|code| code.parse().ok())
        .or_else(|| std::env::var("OPENNUM_LANG").ok()?.parse().ok())
}

pub(super) fn languages() -> impl TypedValueParser<Value = String> {
    PossibleValuesParser::new(Language::all().map(Language::code))
}

/// Reads a whole number that must lie in a range.
pub(super) fn within<N>(range: RangeInclusive<N>) -> impl Fn(&str) -> Result<N, String> + Clone
where
    N: FromStr + PartialOrd + ToValue + Clone,
{
    move |text| {
        let refusal = || {
            words(Misuse::OutOfRange {
                least: range.start().to_value(),
                most: range.end().to_value(),
            })
        };
        text.parse()
            .ok()
            .filter(|number| range.contains(number))
            .ok_or_else(refusal)
    }
}

pub(super) fn command<T: CommandFactory>() -> Command {
    let version = Arg::new("version")
        .short('V')
        .long("version")
        .action(ArgAction::Version);
    let mut command = worded(
        T::command()
            .disable_version_flag(true)
            .arg(version.help(words(HelpPage::Version))),
    );
    // Only now is there a `help` command to describe.
    command.build();
    command.mut_subcommand("help", |help| help.about(words(HelpPage::HelpCommand)))
}

fn worded(command: Command) -> Command {
    let help = Arg::new("help")
        .short('h')
        .long("help")
        .action(ArgAction::Help)
        .help(words(HelpPage::Help));
    let heading = *command.get_styles().get_usage();
    let template = format!(
        "{{about-with-newline}}\n{heading}{}{heading:#} {{usage}}\n\n{{all-args}}",
        words(HelpPage::Usage)
    );
    command
        .disable_help_flag(true)
        .arg(help)
        .help_template(template)
        .subcommand_help_heading(words(HelpPage::Commands))
        .subcommand_value_name(words(Placeholder::Command))
        .mut_args(worded_argument)
        .mut_subcommands(worded)
}

fn worded_argument(argument: Arg) -> Arg {
    let heading = if argument.is_positional() {
        HelpPage::Arguments
    } else {
        HelpPage::Options
    };
    let argument = argument.help_heading(words(heading));
    if !argument.get_action().takes_values() {
        return argument;
    }
    let mut help = vec![
        argument
            .get_help()
            .map(ToString::to_string)
            .unwrap_or_default(),
    ];
    let values: Vec<String> = argument
        .get_default_values()
        .iter()
        .map(|value| value.to_string_lossy().into())
        .collect();
    help.extend((!values.is_empty()).then(|| words(HelpPage::Default { values })));
    let values: Vec<String> = argument
        .get_possible_values()
        .iter()
        .map(|value| value.get_name().to_owned())
        .collect();
    help.extend((!values.is_empty()).then(|| words(HelpPage::Choices { values })));
    let names: Vec<String> = argument
        .get_value_names()
        .into_iter()
        .flatten()
        .map(|name| placeholders(name))
        .collect();
    argument
        .help(help.join(" "))
        .hide_default_value(true)
        .hide_possible_values(true)
        .value_names(names)
}

/// `SEAT=BOT` or `[OPTIONS]` in the reader's language.
fn placeholders(text: &str) -> String {
    let parts = text
        .as_bytes()
        .chunk_by(|a, b| a.is_ascii_uppercase() == b.is_ascii_uppercase());
    let translated = parts.map(String::from_utf8_lossy).map(|part| {
        let known = || {
            PLACEHOLDERS
                .iter()
                .find(|known| Language::ENGLISH.say(known) == part)
        };
        part.starts_with(|c: char| c.is_ascii_uppercase())
            .then(known)
            .flatten()
            .map_or_else(|| part.to_string(), words)
    });
    translated.collect()
}

/// Shows the help or the version that was asked for, or else what is wrong.
pub(super) fn explain(error: &clap::Error) -> ExitCode {
    if !error.use_stderr() {
        // Clap has no setting for this one word.
        let options = format!("[{}]", words(Placeholder::Options));
        output::say(
            error
                .render()
                .ansi()
                .to_string()
                .replace("[OPTIONS]", &options)
                .trim_end(),
        );
        return ExitCode::SUCCESS;
    }
    output::report(&complaint(error).into());
    ExitCode::from(2)
}

fn complaint(error: &clap::Error) -> Diagnostic {
    let all = |kind| match error.get(kind) {
        Some(ContextValue::String(one)) => vec![one.clone()],
        Some(ContextValue::Strings(several)) => several.clone(),
        _ => Vec::new(),
    };
    let first = |kind| all(kind).into_iter().next().unwrap_or_default();
    let argument = first(ContextKind::InvalidArg);
    let value = first(ContextKind::InvalidValue);
    let misuse = match error.kind() {
        ErrorKind::InvalidSubcommand => Misuse::NoCommand {
            name: first(ContextKind::InvalidSubcommand),
        },
        ErrorKind::UnknownArgument => Misuse::Unexpected { argument },
        ErrorKind::MissingRequiredArgument => Misuse::Missing {
            arguments: all(ContextKind::InvalidArg),
        },
        ErrorKind::InvalidValue if value.is_empty() => Misuse::NoValue { argument },
        ErrorKind::InvalidValue | ErrorKind::TooManyValues => {
            let choices = Some(all(ContextKind::ValidValue)).filter(|values| !values.is_empty());
            Misuse::Invalid {
                value,
                argument,
                why: choices.map(|values| Misuse::Choose { values }.to_value()),
            }
        }
        ErrorKind::ValueValidation => {
            // Our own parsers have already worded their refusals.
            let why = error.source().map(|cause| {
                match cause.is::<std::num::ParseIntError>()
                    || cause.is::<std::num::TryFromIntError>()
                {
                    true => Misuse::NotWhole.to_value(),
                    false => cause.to_string().to_value(),
                }
            });
            Misuse::Invalid {
                value,
                argument,
                why,
            }
        }
        ErrorKind::ArgumentConflict if first(ContextKind::PriorArg) == argument => {
            Misuse::Repeated { argument }
        }
        ErrorKind::ArgumentConflict => Misuse::Conflict {
            argument,
            others: all(ContextKind::PriorArg),
        },
        _ => Misuse::Unreadable,
    };
    let complaint = Diagnostic::error(misuse);
    match [ContextKind::SuggestedSubcommand, ContextKind::SuggestedArg]
        .into_iter()
        .find_map(|kind| all(kind).pop())
    {
        Some(name) => complaint.hint(General::DidYouMean { name }),
        None => complaint.hint(Misuse::SeeHelp),
    }
}
