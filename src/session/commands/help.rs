//! Every command, with what `help` says of it.

use std::sync::LazyLock;

use self::Takes::{Nothing, Optional, Required};
use super::{bots, documents, expect, foreseeing, looking, playing, starting, workbench};
use crate::diagnostic::{Diagnostic, Result, ToValue};
use crate::session::block::row;
use crate::session::messages::Refusal;
use crate::session::names::{
    Arguments, CommandName as Name, Details, HelpPart, Summary, Usage, plain,
};
use crate::session::{Block, Session};
use crate::syntax::vocabulary;
use crate::words::Language;

type Run = fn(&mut Session, &str) -> Result<()>;

/// What follows a command's name.
pub(super) enum Takes {
    Nothing,
    Optional(Arguments),
    Required(Arguments),
}

pub(in crate::session) struct Command {
    pub name: Name,
    pub(super) takes: Takes,
    pub(super) run: Run,
    pub(super) summary: Summary,
    details: Option<Details>,
}

const fn command(
    name: Name,
    takes: Takes,
    run: Run,
    summary: Summary,
    details: Option<Details>,
) -> Command {
    Command {
        name,
        takes,
        run,
        summary,
        details,
    }
}

impl Command {
    pub(super) fn usage(&self) -> Usage {
        let arguments = match &self.takes {
            Nothing => None,
            Optional(arguments) | Required(arguments) => Some(arguments.clone()),
        };
        Usage::Of {
            name: self.name.clone(),
            arguments,
        }
    }
}

/// The command with which each part of the help begins.
const PARTS: [(Name, HelpPart); 5] = [
    (Name::Play, HelpPart::Playing),
    (Name::New, HelpPart::Games),
    (Name::Bot, HelpPart::Opponents),
    (Name::Eval, HelpPart::Inventing),
    (Name::Help, HelpPart::Other),
];

#[rustfmt::skip]
pub(in crate::session) static COMMANDS: [Command; 34] = [
    command(Name::Play, Required(Arguments::Moves), playing::play_command, Summary::Play, Some(Details::Play)),
    command(Name::Moves, Optional(Arguments::AnySquare), looking::moves, Summary::Moves, None),
    command(Name::Why, Required(Arguments::Move), looking::why, Summary::Why, None),
    command(Name::Threats, Nothing, foreseeing::threats, Summary::Threats, None),
    command(Name::Combinations, Nothing, foreseeing::combinations, Summary::Combinations, None),
    command(Name::Board, Nothing, looking::board, Summary::Board, Some(Details::Board)),
    command(Name::Undo, Optional(Arguments::AnyCount), playing::undo, Summary::Undo, None),
    command(Name::Redo, Optional(Arguments::AnyCount), playing::redo, Summary::Redo, None),
    command(Name::History, Nothing, looking::history, Summary::History, None),
    command(Name::Score, Nothing, looking::score, Summary::Score, None),
    command(Name::Scatter, Optional(Arguments::AnyAll), bots::scatter, Summary::Scatter, None),
    command(Name::Resign, Optional(Arguments::AnySeat), playing::resign, Summary::Resign, None),
    command(Name::Agree, Nothing, playing::agree, Summary::Agree, None),
    command(Name::New, Optional(Arguments::AnyGame), starting::new, Summary::New, Some(Details::New)),
    command(Name::Games, Nothing, looking::games, Summary::Games, None),
    command(Name::Variants, Optional(Arguments::AnyGame), looking::variants, Summary::Variants, None),
    command(Name::Rules, Optional(Arguments::AnyName), looking::rules, Summary::Rules, None),
    command(Name::Save, Required(Arguments::File), documents::save, Summary::Save, None),
    command(Name::Load, Required(Arguments::File), starting::load, Summary::Load, None),
    command(Name::Resume, Optional(Arguments::AnyKept), starting::resume, Summary::Resume, None),
    command(Name::Bot, Optional(Arguments::AnySeatAndBot), bots::bot, Summary::Bot, Some(Details::Bot)),
    command(Name::Hint, Optional(Arguments::AnyBot), bots::hint, Summary::Hint, None),
    command(Name::Auto, Optional(Arguments::AnyBotAndCount), bots::auto, Summary::Auto, Some(Details::Auto)),
    command(Name::Eval, Required(Arguments::Expression), workbench::eval, Summary::Eval, Some(Details::Eval)),
    command(Name::Position, Optional(Arguments::AnyBoard), starting::position, Summary::Position, Some(Details::Position)),
    command(Name::Place, Required(Arguments::CardAndSquare), playing::place, Summary::Place, None),
    command(Name::Remove, Required(Arguments::Square), playing::remove, Summary::Remove, None),
    command(Name::Reload, Nothing, workbench::reload, Summary::Reload, None),
    command(Name::Export, Required(Arguments::File), documents::export, Summary::Export, None),
    command(Name::Expect, Required(Arguments::Claim), expect::expect, Summary::Expect, Some(Details::Expect)),
    command(Name::Record, Required(Arguments::File), documents::record, Summary::Record, None),
    command(Name::Picture, Required(Arguments::File), documents::picture, Summary::Picture, None),
    command(Name::Help, Optional(Arguments::AnyCommand), help, Summary::Help, None),
    command(Name::Quit, Nothing, quit, Summary::Quit, None),
];

/// Every name of every command, in all the languages.
pub(super) static NAMES: LazyLock<Vec<(String, &Command)>> = LazyLock::new(|| {
    let names = |language: Language| {
        COMMANDS
            .iter()
            .map(move |command| (plain(&language.say(&command.name)), command))
    };
    Language::all().flat_map(names).collect()
});

pub(in crate::session) fn command_named(word: &str) -> Option<&'static Command> {
    let word = plain(word);
    let name = match word.as_str() {
        "exit" => "quit",
        "?" => "help",
        "list" => "games",
        name => name,
    };
    NAMES
        .iter()
        .find(|(known, _)| known == name)
        .map(|&(_, command)| command)
}

fn help(session: &mut Session, topic: &str) -> Result<()> {
    if !topic.is_empty() {
        return help_on(session, topic);
    }
    let parts = COMMANDS.chunk_by(|_, next| PARTS.iter().all(|(first, _)| *first != next.name));
    let parts = parts.zip(PARTS).map(|(commands, (_, heading))| {
        (
            heading.to_value(),
            commands
                .iter()
                .map(|command| row(command.usage(), &command.summary))
                .collect(),
        )
    });
    session.host.show(Block::Sections(parts.collect()));
    session.say(HelpPart::Footer);
    Ok(())
}

/// A word such as `score` is both a command and a word of scripts.
fn help_on(session: &Session, topic: &str) -> Result<()> {
    let command = command_named(topic);
    let meanings: Vec<_> = vocabulary::meanings(topic)
        .map(|word| row(word.spelling, word.help()))
        .collect();
    if command.is_none() && meanings.is_empty() {
        let unknown = Diagnostic::error(Refusal::NoCommand {
            topic: topic.to_owned(),
        });
        return Err(unknown
            .suggest(topic, NAMES.iter().map(|(name, _)| name.as_str()))
            .into());
    }
    if let Some(command) = command {
        session
            .host
            .show(Block::Heading(command.usage().to_value()));
        session.say(&command.summary);
        command
            .details
            .iter()
            .for_each(|details| session.say(details));
    }
    if !meanings.is_empty() {
        session.host.show(Block::Sections(vec![(
            HelpPart::InScripts.to_value(),
            meanings,
        )]));
    }
    Ok(())
}

fn quit(session: &mut Session, _: &str) -> Result<()> {
    session.finished = true;
    Ok(())
}
