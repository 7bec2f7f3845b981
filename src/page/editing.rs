//! What the editor shows: faults, words, help and prose.

use std::sync::Arc;

use serde::Serialize;

use super::host::Desk;
use super::request::Rules;
use crate::diagnostic::{Diagnostic, Result, Severity, Source, Span};
use crate::engine::{Game, Recipe};
use crate::files::{Bundle, Files};
use crate::inspection;
use crate::prose::{self, Voice};
use crate::syntax::vocabulary;
use crate::words::Language;

#[derive(Default)]
pub(super) struct Editing {
    /// The last rules that had no error. Their names serve while a script is half typed.
    sound: Option<Game>,
}

#[derive(Serialize)]
pub(super) struct Checked {
    faults: Vec<Fault>,
    names: Vec<Entry>,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Fault {
    is_error: bool,
    text: String,
    /// The first is the place at fault.
    places: Vec<Span>,
}

/// A word of the language, or a name of a script.
#[derive(Serialize)]
pub(super) struct Entry {
    word: String,
    kind: String,
    help: String,
}

#[derive(Serialize)]
pub(super) struct Help {
    code: Option<String>,
    text: String,
}

#[derive(Serialize)]
pub(super) struct Section {
    heading: String,
    paragraphs: Vec<Paragraph>,
}

#[derive(Serialize)]
struct Paragraph {
    depth: usize,
    text: String,
    rule: Option<Span>,
}

#[derive(Serialize)]
pub(super) struct Script {
    name: String,
    text: String,
}

impl Editing {
    pub fn check(&mut self, rules: &Rules, desk: &Desk) -> Result<Checked> {
        let language = desk.language.get();
        let recipe = Recipe {
            script: rules.recipe.script.clone(),
            ..Recipe::default()
        };
        let faults = inspection::check(&recipe, rules.files(desk));
        let game = match (Game::build(&recipe, rules.files(desk)), self.sound.take()) {
            (Ok(game), _) | (_, Some(game)) => game,
            (Err(_), None) => {
                let starter = Bundle::of("starter.game", language.starter());
                Game::build(&Recipe::parse("starter.game"), &starter)?
            }
        };
        let named = game.rules().glossary().filter(|rule| !rule.name.is_empty());
        let names = named.map(|rule| Entry {
            help: match &rule.description {
                Some(words) => language.pick(words).to_owned(),
                None => rule.source.excerpt(),
            },
            word: rule.name,
            kind: rule.kind.to_owned(),
        });
        let checked = Checked {
            faults: faults.iter().map(|it| Fault::new(it, language)).collect(),
            names: names.collect(),
        };
        self.sound = Some(game);
        Ok(checked)
    }

    /// What a word means in the script that was last checked, or else in the language.
    pub fn explain(&self, word: &str, language: Language) -> Vec<Help> {
        let defined = self.sound.iter().flat_map(|game| {
            let named = game.rules().glossary().filter(|rule| rule.name == word);
            named.map(move |rule| {
                let told = prose::rule(game, &rule.source, language);
                let told: Vec<String> = told.into_iter().map(|it| it.text).collect();
                Help {
                    code: Some(rule.source.excerpt()),
                    text: told.join("\n"),
                }
            })
        });
        let meanings = vocabulary::meanings(word).map(|word| Help {
            code: None,
            text: language.say(word.help()),
        });
        defined.chain(meanings).collect()
    }
}

impl Fault {
    fn new(fault: &Diagnostic, language: Language) -> Self {
        let labels = fault.labels.iter().filter_map(|(_, label)| label.as_ref());
        let parts = [&fault.title].into_iter().chain(labels).chain(&fault.hint);
        let parts: Vec<String> = parts.map(|part| language.say(part)).collect();
        Self {
            is_error: fault.severity == Severity::Error,
            text: parts.join("\n"),
            places: fault.labels.iter().map(|(span, _)| span.clone()).collect(),
        }
    }
}

pub(super) fn vocabulary(language: Language) -> Vec<Entry> {
    let entries = vocabulary::words().flat_map(|word| {
        let endings = [""]
            .into_iter()
            .chain(Some(word.ending).filter(|it| !it.is_empty()));
        endings.map(move |ending| Entry {
            word: format!("{}{ending}", word.spelling),
            kind: format!("{:?}", word.kind),
            help: language.say(word.help()),
        })
    });
    entries.collect()
}

pub(super) fn prose(game: &Game, generated: bool, language: Language) -> Vec<Section> {
    let voice = if generated {
        Voice::Generated
    } else {
        Voice::Author
    };
    let paragraph = |paragraph: prose::Paragraph| Paragraph {
        depth: paragraph.kind.depth(),
        text: paragraph.text,
        rule: paragraph.rule.map(|rule| rule.span),
    };
    let sections = prose::page(game, language, voice).sections.into_iter();
    sections
        .map(|section| Section {
            heading: section.heading,
            paragraphs: section.paragraphs.into_iter().map(paragraph).collect(),
        })
        .collect()
}

pub(super) fn script(game: &Game) -> Result<Script> {
    let source = root(game)?;
    Ok(Script {
        name: source.name.clone(),
        text: source.text.clone(),
    })
}

/// The script that a game is named by.
pub(super) fn root(game: &Game) -> Result<Arc<Source>> {
    Ok(game.files().open(&game.recipe().script, None)?)
}
