//! Moves that name a card, a suit or a direction, as people type them: `lay qs`, `знамя a1`.

use std::cell::LazyCell;
use std::collections::BTreeSet;

use super::Table;
use super::messages::Slip;
use super::names::is_called;
use super::typed::{self, is_digits, is_like_square, latin, shortened};
use crate::diagnostic::{Error, Result};
use crate::engine::{Game, Move};
use crate::model::{Sense, Square};
use crate::rules::ir::{Action, MoveRule};

/// The exact texts that `text` may stand for. It follows the move's `name`, if that was typed.
pub(super) fn forms(table: &Table, name: Option<&str>, text: &str) -> Result<Vec<String>> {
    let game = table.game();
    // A rule that fails must not keep a command from being read.
    let legal = LazyCell::new(|| game.moves(table.state()).unwrap_or_default());
    let mut forms = Vec::new();
    let rules = game.rules().moves.iter().enumerate();
    for (index, rule) in rules.filter(|(_, rule)| takes_a_word(game, rule)) {
        let is_of_rule = |mv: &Move| game.rule_of(*mv) == Some(index);
        let offered: Vec<Move> = legal.iter().copied().filter(is_of_rule).collect();
        if name.map_or(!offered.is_empty() && !table.hides_mover(), |name| {
            name == rule.name
        }) {
            forms.extend(forms_under(game, rule, &offered, text, name.is_some())?);
        }
    }
    Ok(forms)
}

/// The moves that a number alone may be, where every legal move picks one: `13` for `bid 13`.
pub(super) fn picks(table: &Table, text: &str) -> Vec<String> {
    let game = table.game();
    let legal = if is_digits(text) && !table.hides_mover() {
        table.legal().unwrap_or_default()
    } else {
        Vec::new()
    };
    let name = |(_, mv): &(String, Move)| {
        let rule = &game.rules().moves[game.rule_of(*mv)?];
        (matches!(rule.action, Action::PickNumber(_)) && !takes_a_word(game, rule))
            .then_some(&rule.name)
    };
    let names: Option<BTreeSet<_>> = legal.iter().map(name).collect();
    names
        .into_iter()
        .flatten()
        .map(|name| format!("{name} {text}"))
        .collect()
}

/// The legal moves that take a card of some kind to a square: `knight f3`, `Nxf3`, `конь на f3`.
pub(super) fn journeys(table: &Table, text: &str) -> Result<Vec<String>> {
    let (game, state) = (table.game(), table.state());
    let read = |(at, _): (usize, char)| {
        let to = game.board().square(&latin(&text[at..]))?;
        let words = without_link(text[..at].trim_end());
        let cards = [words, words.trim_end_matches(['x', 'х', ':', '-'])]
            .map(|words| meanings(game, Sense::Card, &[], words));
        let is_named = |number: &i64| game.labels().card(*number).label().is_some();
        let card = cards.into_iter().flatten().find(is_named)?;
        (!is_digits(words)).then_some((card, to))
    };
    let mut endings = text.char_indices().rev().take(3);
    let Some((card, to)) = endings.find_map(read).filter(|_| !table.hides_mover()) else {
        return Ok(Vec::new());
    };
    let faces = game.view(state, Some(state.to_move())).faces;
    let number_on = |square: Square| faces[square.index()]?.number.map(i64::from);
    let mut legal = table.legal()?;
    legal.retain(|&(_, mv)| {
        game.carries_a_card(mv)
            && mv.to() == Some(to)
            && mv.from().and_then(number_on) == Some(card)
    });
    if legal.is_empty() {
        return Err(Error::new(Slip::NoneGoesThere {
            card: game.labels().card(card),
            square: game.board().name(to),
        }));
    }
    Ok(legal.into_iter().map(|(text, _)| text).collect())
}

/// The error for what follows a move's name, if that is where a card or a suit should stand.
pub(super) fn unknown(game: &Game, name: &str, text: &str) -> Option<Error> {
    let mut rules = game.rules().moves.iter();
    rules.find(|rule| {
        rule.name == name && rule.sense != Sense::Direction && takes_a_word(game, rule)
    })?;
    Some(Error::new(Slip::NoSuchCard {
        word: shortened(without_place(text).0),
        key: game.labels().key(),
    }))
}

fn takes_a_word(game: &Game, rule: &MoveRule) -> bool {
    let has_words = match rule.sense {
        Sense::Card | Sense::Value | Sense::Suit => !game.labels().is_empty(),
        Sense::Direction => true,
        Sense::Number | Sense::Square => false,
    };
    has_words
        && matches!(
            rule.action,
            Action::PickNumber(_) | Action::Put { chosen: true, .. }
        )
}

/// `queen on e4` is `queen` and `e4`.
fn without_place(text: &str) -> (&str, Option<&str>) {
    match text.rsplit_once(' ') {
        Some((words, place)) if is_like_square(&latin(place)) => {
            (without_link(words.trim_end()), Some(place))
        }
        _ => (text, None),
    }
}

fn without_link(words: &str) -> &str {
    let mut links = [" on", " to", " на"].into_iter();
    links
        .find_map(|link| words.strip_suffix(link))
        .unwrap_or(words)
}

fn forms_under(
    game: &Game,
    rule: &MoveRule,
    offered: &[Move],
    text: &str,
    is_named: bool,
) -> Result<Vec<String>> {
    let lays = matches!(rule.action, Action::Put { .. });
    let (words, place) = if lays {
        without_place(text)
    } else {
        (text, None)
    };
    // Digits alone are a square, unless a move's name says otherwise. They are never a direction.
    let is_a_square = !is_named && place.is_none_or(is_digits);
    if words.parse::<i64>().is_ok() && (is_a_square || rule.sense == Sense::Direction) {
        return Ok(Vec::new());
    }
    let numbers = meanings(game, rule.sense, offered, words);
    let mut squares: Vec<Square> = match place {
        Some(place) if !numbers.is_empty() => vec![typed::square(game.board(), place)?],
        _ => offered.iter().filter_map(|mv| mv.to()).collect(),
    };
    squares.sort_unstable();
    squares.dedup();
    let mut places: Vec<String> = squares
        .into_iter()
        .map(|at| format!(" {}", game.board().name(at)))
        .collect();
    if places.is_empty() {
        places.push(String::new());
    }
    let forms = numbers.into_iter().flat_map(|number| {
        let word = game.labels().word_for(rule.sense, number);
        places
            .iter()
            .map(move |place| format!("{} {word}{place}", rule.name))
    });
    Ok(forms.collect())
}

fn meanings(game: &Game, sense: Sense, offered: &[Move], words: &str) -> Vec<i64> {
    let mut numbers = game.labels().meanings(sense, words);
    if numbers.is_empty() {
        numbers = game.labels().meanings(sense, &latin(words));
    }
    // A direction's name in another language is the catalogue's, not the script's.
    if numbers.is_empty() && sense == Sense::Direction {
        let named = offered.iter().filter_map(|&mv| game.number_in(mv));
        numbers.extend(
            named
                .filter(|named| is_called(words, named))
                .map(|named| named.number),
        );
    }
    numbers
}
