//! What follows the command `new`.

use super::Joiner;
use super::messages::{Advice, Numbered, Refusal};
use super::typed::{first_word, number, unquoted};
use crate::diagnostic::{Diagnostic, Result};
use crate::engine::Recipe;

const OPTIONS: [&str; 3] = ["seed", "players", "board"];

#[derive(Default)]
pub(super) struct Request<'a> {
    pub game: &'a str,
    pub seed: Option<u64>,
    pub players: Option<usize>,
    pub board: Option<&'a str>,
}

impl<'a> Request<'a> {
    /// A path may hold spaces, so the game is all that comes before the first option.
    pub fn parse(text: &'a str) -> Result<Self> {
        let starts_option = |rest: &str| {
            let (word, after) = first_word(rest);
            let value = first_word(after).0;
            word.starts_with("--") || OPTIONS[..2].contains(&word) && value.parse::<u64>().is_ok()
        };
        let mut word_starts = [0]
            .into_iter()
            .chain(text.match_indices(' ').map(|(at, _)| at + 1));
        let quoted = text
            .strip_prefix('"')
            .and_then(|rest| rest.find('"'))
            .unwrap_or(0);
        let end = word_starts
            .find(|&at| at >= quoted && starts_option(&text[at..]))
            .unwrap_or(text.len());
        let mut request = Self {
            game: unquoted(text[..end].trim()),
            ..Self::default()
        };
        let mut rest = &text[end..];
        while !rest.is_empty() {
            let (name, after) = rest
                .split_once([' ', '='])
                .map_or((rest, ""), |(name, after)| (name, after.trim()));
            let (value, others) = first_word(after);
            rest = others;
            match name.trim_start_matches('-') {
                "seed" => request.seed = Some(number(value, Numbered::Seed)?),
                "players" => request.players = Some(number(value, Numbered::Players)?),
                "board" => {
                    let (board, others) = after.split_at(after.find(" --").unwrap_or(after.len()));
                    (request.board, rest) = (Some(board), others.trim());
                }
                _ => {
                    let error = Diagnostic::error(Refusal::NoOption {
                        name: name.to_owned(),
                    });
                    return Err(error.hint(Advice::NewOptions).into());
                }
            }
        }
        Ok(request)
    }
}

/// What must follow `new` to start this game, in quotes if it needs them. `None` if no command can
/// name it.
pub(super) fn new_command(recipe: &Recipe) -> Option<String> {
    let is_read_back = |game: &String| {
        let line = Joiner::default()
            .push(&format!("{game} --seed 1"))
            .ok()
            .flatten()
            .unwrap_or_default();
        let read = Request::parse(&line).map(|request| Recipe::parse(request.game));
        read.is_ok_and(|read| read.script == recipe.script && read.variants == recipe.variants)
    };
    [recipe.to_string(), format!("\"{recipe}\"")]
        .into_iter()
        .find(is_read_back)
}
