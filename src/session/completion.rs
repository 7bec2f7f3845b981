//! What Tab offers.

use super::Session;
use super::commands::COMMANDS;
use crate::engine::{Game, Recipe};
use crate::files::built_ins;
use crate::model::Seat;

const BOTS: [&str; 7] = ["easy", "normal", "hard", "random", "greedy", "mcts:1000", "best:1000"];
const CLAIMS: [&str; 7] = ["legal", "illegal", "moves", "turn", "scores", "result", "ending"];

pub(crate) struct Completions {
    /// Where in the line the text that they replace begins.
    pub start: usize,
    pub texts: Vec<String>,
    /// Whether the name of a file would do too.
    pub or_file: bool,
}

impl Session<'_> {
    /// The ways to finish `line`.
    pub fn complete(&self, line: &str) -> Completions {
        let owned = |words: &[&str]| words.iter().map(|&word| word.to_owned()).collect::<Vec<_>>();
        let commands = || COMMANDS.iter().map(|command| command.name.to_owned());
        let (word, rest) = line.trim_start().split_once(' ').map_or(("", line), |(word, rest)| (word, rest));
        let rest = rest.trim_start();
        let last_word = rest.rsplit(' ').next().unwrap_or(rest);
        let (typed, texts) = match word {
            "new" | "variants" => return self.complete_game(line, rest),
            "save" | "load" | "export" | "record" | "picture" => (rest, Vec::new()),
            "help" => (rest, commands().collect()),
            "why" | "play" => (rest.rsplit(',').next().unwrap_or(rest).trim_start(), self.legal_texts()),
            "expect" => match rest.split_once(' ') {
                Some(("legal", text)) => (text, self.legal_texts()),
                _ => (rest, owned(&CLAIMS)),
            },
            "bot" | "resign" if !rest.contains(' ') => (rest, self.seat_names()),
            "bot" => (last_word, owned(&[&BOTS[..], &["off"]].concat())),
            "hint" | "auto" => (last_word, owned(&BOTS)),
            "moves" => (rest, self.movable_squares()),
            "rules" => {
                (rest, self.table.iter().flat_map(|it| it.game().rule_texts()).map(|it| it.name.clone()).collect())
            }
            _ => (line.trim_start(), commands().chain(self.legal_texts()).collect()),
        };
        let or_file = ["save", "load", "export", "record", "picture"].contains(&word);
        Completions { or_file, ..beginning_with(line, typed, texts) }
    }

    fn complete_game(&self, line: &str, typed: &str) -> Completions {
        let with_variants = typed
            .rsplit_once('+')
            .and_then(|(before, last)| Some((Game::build(&Recipe::parse(before), self.host.scripts()).ok()?, last)));
        if let Some((game, last)) = with_variants {
            let unchosen = game.variants().iter().filter(|variant| !variant.chosen);
            return beginning_with(line, last, unchosen.map(|variant| variant.name.clone()).collect());
        }
        let names = built_ins().iter().map(|game| game.name.to_owned()).collect();
        Completions { or_file: true, ..beginning_with(line, typed, names) }
    }

    fn legal_texts(&self) -> Vec<String> {
        let legal = self.table_as_mover().and_then(|table| table.legal());
        legal.into_iter().flatten().map(|(text, _)| text).collect()
    }

    fn movable_squares(&self) -> Vec<String> {
        let Ok(table) = self.table_as_mover() else { return Vec::new() };
        let squares = table.legal().into_iter().flatten().filter_map(|(_, mv)| mv.from().or(mv.to()));
        squares.map(|square| table.game().board().name(square)).collect()
    }

    fn seat_names(&self) -> Vec<String> {
        self.table.iter().flat_map(|table| Seat::all(table.game().players())).map(|seat| seat.to_string()).collect()
    }
}

/// `typed` is the end of `line`.
fn beginning_with(line: &str, typed: &str, mut texts: Vec<String>) -> Completions {
    let lower = typed.to_lowercase();
    texts.retain(|text| !text.is_empty() && text.to_lowercase().starts_with(&lower));
    texts.sort_unstable();
    texts.dedup();
    Completions { start: line.len() - typed.len(), texts, or_file: false }
}
