//! What Tab offers.

use super::commands::{COMMANDS, command_named};
use super::names::{CommandName as Name, Keyword};
use super::{Session, Table};
use crate::engine::{Game, Recipe};
use crate::files::built_ins;
use crate::model::Seat;
use crate::syntax::{starts_definition, vocabulary};
use crate::words::Language;

const BOTS: [&str; 8] = [
    "easy",
    "normal",
    "hard",
    "level:4",
    "random",
    "greedy",
    "mcts:1000",
    "best:1000",
];
const CLAIMS: [&str; 7] = [
    "legal", "illegal", "moves", "turn", "scores", "result", "ending",
];

pub(crate) struct Completions {
    /// Where in the line the text that they replace begins.
    pub start: usize,
    pub texts: Vec<String>,
    /// Which files' names would do too.
    pub or_file: Option<FileKind>,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum FileKind {
    Script,
    Any,
}

impl Session<'_> {
    /// The ways to finish `line`. Where it is not yet plain which language is being typed, they are
    /// in `language`.
    pub fn complete(&self, line: &str, language: Language) -> Completions {
        let owned = |words: &[&str]| {
            words
                .iter()
                .map(|&word| word.to_owned())
                .collect::<Vec<_>>()
        };
        let (word, rest) = line.trim_start().split_once(' ').unwrap_or(("", line));
        let rest = rest.trim_start();
        let last_word = rest.rsplit(' ').next().unwrap_or(rest);
        let (typed, texts) = match command_named(word).map(|command| &command.name) {
            Some(Name::New | Name::Variants) => return self.complete_game(line, rest),
            Some(Name::Save | Name::Load | Name::Export | Name::Record | Name::Picture) => {
                return Completions {
                    or_file: Some(FileKind::Any),
                    ..beginning_with(line, rest, Vec::new())
                };
            }
            Some(Name::Help) => (
                rest,
                [command_names(rest, language), language_words()].concat(),
            ),
            Some(Name::Eval) => (last_word, self.script_words()),
            Some(Name::Why | Name::Play) => (
                rest.rsplit(',').next().unwrap_or(rest).trim_start(),
                self.legal_texts(),
            ),
            Some(Name::Expect) => match rest.split_once(' ') {
                Some(("legal", text)) => (text, self.legal_texts()),
                _ => (rest, owned(&CLAIMS)),
            },
            Some(Name::Bot | Name::Resign) if !rest.contains(' ') => {
                (rest, self.seat_names(language))
            }
            Some(Name::Bot) => (
                last_word,
                [owned(&BOTS), vec![language.say(Keyword::Off)]].concat(),
            ),
            Some(Name::Hint | Name::Auto) => (last_word, owned(&BOTS)),
            Some(Name::Scatter) => (rest, vec![language.say(Keyword::All)]),
            Some(Name::Place | Name::Position) => (last_word, self.card_words()),
            Some(Name::Moves) => (rest, self.movable_squares()),
            Some(Name::Rules) => (
                rest,
                [self.rule_names(), vec![language.say(Keyword::Generated)]].concat(),
            ),
            _ if starts_definition(line.trim_start()) => (last_word, self.script_words()),
            _ => (
                line.trim_start(),
                [
                    command_names(line.trim_start(), language),
                    self.legal_texts(),
                ]
                .concat(),
            ),
        };
        let found = beginning_with(line, typed, texts);
        if found.texts.is_empty() {
            return beginning_with(line, typed, self.spelt_out_texts(language));
        }
        found
    }

    /// The legal moves with their cards in letters, in the script's words and the language's, with
    /// and without the move's name.
    fn spelt_out_texts(&self, language: Language) -> Vec<String> {
        let Ok(table) = self.table_as_mover() else {
            return Vec::new();
        };
        let game = table.game();
        let mut texts = Vec::new();
        for (text, mv) in table.legal().unwrap_or_default() {
            let Some(named) = game.number_in(mv).filter(|it| it.label().is_some()) else {
                continue;
            };
            let name = text.split(' ').next().unwrap_or_default();
            let place = mv.to().map(|to| format!(" {}", game.board().name(to)));
            let place = place.unwrap_or_default();
            let words = match game.labels().card(named.number) == named {
                true => game.labels().spellings(named.number, language.code()),
                false => vec![named.to_string()],
            };
            for word in words {
                texts.extend([format!("{name} {word}{place}"), format!("{word}{place}")]);
            }
        }
        texts
    }

    /// Each kind after each owner's letter.
    fn card_words(&self) -> Vec<String> {
        let words = self.table.iter().map(Table::game).flat_map(|game| {
            let kinds = game.labels().kinds.iter();
            kinds.flat_map(|(_, kind)| {
                Seat::all(game.players()).map(|seat| format!("{}{}", seat.letter(), kind.name))
            })
        });
        words.collect()
    }

    fn complete_game(&self, line: &str, typed: &str) -> Completions {
        let with_variants = typed.rsplit_once('+').and_then(|(before, last)| {
            Some((
                Game::build(&Recipe::parse(before), self.host.scripts()).ok()?,
                last,
            ))
        });
        if let Some((game, last)) = with_variants {
            let unchosen = game.variants().iter().filter(|variant| !variant.chosen);
            return beginning_with(
                line,
                last,
                unchosen.map(|variant| variant.name.clone()).collect(),
            );
        }
        let names = built_ins()
            .iter()
            .map(|game| game.name.to_owned())
            .collect();
        Completions {
            or_file: Some(FileKind::Script),
            ..beginning_with(line, typed, names)
        }
    }

    fn legal_texts(&self) -> Vec<String> {
        let legal = self.table_as_mover().and_then(|table| table.legal());
        legal.into_iter().flatten().map(|(text, _)| text).collect()
    }

    fn movable_squares(&self) -> Vec<String> {
        let Ok(table) = self.table_as_mover() else {
            return Vec::new();
        };
        let squares = table
            .legal()
            .into_iter()
            .flatten()
            .filter_map(|(_, mv)| mv.from().or(mv.to()));
        squares
            .map(|square| table.game().board().name(square))
            .collect()
    }

    fn rule_names(&self) -> Vec<String> {
        self.table
            .iter()
            .flat_map(|table| table.game().rule_texts())
            .map(|rule| rule.name.clone())
            .collect()
    }

    fn script_words(&self) -> Vec<String> {
        [self.rule_names(), language_words()].concat()
    }

    fn seat_names(&self, language: Language) -> Vec<String> {
        self.table
            .iter()
            .flat_map(|table| Seat::all(table.game().players()))
            .map(|seat| language.say(seat))
            .collect()
    }
}

fn language_words() -> Vec<String> {
    let spellings = vocabulary::words().map(|word| word.spelling);
    spellings
        .filter(|spelling| spelling.starts_with(char::is_alphabetic))
        .map(str::to_owned)
        .collect()
}

/// The commands in the first language in which one begins with `typed`.
fn command_names(typed: &str, preferred: Language) -> Vec<String> {
    let names = |language: Language| {
        COMMANDS
            .iter()
            .map(|command| language.say(&command.name))
            .collect::<Vec<_>>()
    };
    let mut lists = [preferred].into_iter().chain(Language::all()).map(names);
    lists
        .find(|names| {
            names
                .iter()
                .any(|name| name.starts_with(&typed.to_lowercase()))
        })
        .unwrap_or_default()
}

/// `typed` is the end of `line`.
fn beginning_with(line: &str, typed: &str, mut texts: Vec<String>) -> Completions {
    let lower = typed.to_lowercase();
    texts.retain(|text| !text.is_empty() && text.to_lowercase().starts_with(&lower));
    texts.sort_unstable();
    texts.dedup();
    Completions {
        start: line.len() - typed.len(),
        texts,
        or_file: None,
    }
}
