//! The legal moves, as things to tap.

use serde::Serialize;

use super::cards::{Card, called};
use super::messages::Spoken;
use crate::diagnostic::Result;
use crate::engine::{Game, Move};
use crate::model::{Board, Sense};
use crate::rules::ir::{Action, List, Supply};
use crate::session::Table;
use crate::words::Language;

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct Offer {
    /// What plays it.
    text: String,
    /// Its rule's name, as words.
    rule: String,
    /// The squares that it names.
    path: Vec<String>,
    /// All the squares of a combination, which may be tapped in any order.
    members: Option<Vec<String>>,
    choice: Option<Choice>,
}

/// A number that a move names.
#[derive(Serialize)]
struct Choice {
    number: i64,
    words: String,
    card: Option<Card>,
    /// The pile that it is taken from.
    pile: Option<String>,
}

pub(super) fn offers(table: &Table, language: Language) -> Result<Vec<Offer>> {
    let game = table.game();
    let offer = |(text, mv): (String, Move)| {
        let rule = game.rule_of(mv).map(|rule| &game.rules().moves[rule]);
        let action = rule.map(|rule| &rule.action);
        let board = game.board();
        let is_combination = matches!(action, Some(Action::PickCombination(_)));
        let path: Vec<String> = match is_combination {
            true => squares_in(&text, board),
            false => ([mv.from(), mv.to()].into_iter().flatten())
                .map(|square| board.name(square))
                .collect(),
        };
        // A straight line is written by its ends.
        let ends = mv.from().zip(mv.to()).filter(|_| path.len() == 2);
        let line = ends.and_then(|(from, to)| board.line(from, to));
        let members = || line.map_or_else(|| path.clone(), |line| board.names(line));
        Offer {
            // Which of two rules moves a card may rest on a secret, so neither is named.
            rule: match action {
                Some(Action::Go { .. }) if mv.to().is_none() => language.say(Spoken::Off),
                Some(Action::Go { .. }) => String::new(),
                _ => called(text.split(' ').next().unwrap_or_default(), language),
            },
            members: is_combination.then(members),
            path,
            choice: choice(game, mv, language),
            text,
        }
    };
    Ok(table.legal()?.into_iter().map(offer).collect())
}

fn choice(game: &Game, mv: Move, language: Language) -> Option<Choice> {
    let named = game.number_in(mv)?;
    let rule = &game.rules().moves[game.rule_of(mv)?];
    let (pile, is_laid) = match &rule.action {
        Action::Put { supply, .. } => match &supply.value {
            Supply::Pile(pile) => (Some(pile.pile), true),
            Supply::List(list) => (pile_of(list), true),
            Supply::Same(_) => (None, true),
        },
        Action::PickNumber(list) => (pile_of(&list.value), false),
        _ => (None, false),
    };
    let is_a_card = is_laid || pile.is_some() || rule.sense.as_shown() == Sense::Card;
    let number = u16::try_from(named.number).ok().filter(|_| is_a_card);
    Some(Choice {
        number: named.number,
        words: language.say(&named),
        card: number.map(|number| Card::loose(game, Some(number), language)),
        pile: pile.map(|pile| game.rules().piles()[pile].name.clone()),
    })
}

fn pile_of(list: &List) -> Option<usize> {
    match list {
        List::Pile(pile) => Some(pile.pile),
        List::Distinct(list) => pile_of(list),
        List::Filter(each) => pile_of(&each.domain),
        _ => None,
    }
}

/// The squares that a move's text names, which are in its last word.
pub(super) fn squares_in(text: &str, board: &Board) -> Vec<String> {
    let parts = text.rsplit(' ').next().unwrap_or_default().split('-');
    let squares = parts.filter(|part| board.square(part).is_some());
    squares.map(str::to_owned).collect()
}
