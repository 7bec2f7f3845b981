//! From a move as it was typed to the move that was meant.

use unicode_normalization::UnicodeNormalization;

use super::typed::{first_word, is_digits, is_like_square, latin, off_board, readings, squares};
use crate::diagnostic::{Diagnostic, Error, Result};
use crate::engine::Move;
use crate::model::{Board, Count};
use crate::session::Table;
use crate::session::messages::{Advice, Slip};
use crate::session::names::{Keyword, is_called};
use crate::session::typed_cards;

/// No move's text is so long, even one that names every square.
const LONGEST: usize = 2_000;

pub(super) enum Typed {
    Legal(String, Move),
    /// Written like a move of this game, and here in its exact form.
    Illegal(String),
}

/// `None` if the text is not written like a move at all.
pub(super) fn read_move(table: &Table, text: &str) -> Result<Option<Typed>> {
    if text.len() > LONGEST {
        return Ok(None);
    }
    let forms = exact_forms(table, text)?;
    let Some(likeliest) = forms.first() else {
        return Ok(None);
    };
    let legal = table.legal()?;
    let mut meant: Vec<_> = legal
        .iter()
        .filter(|(text, _)| forms.contains(text))
        .collect();
    if let Some(exact) = meant.iter().find(|(legal, _)| legal == text) {
        meant = vec![exact];
    }
    if meant.is_empty() {
        meant = legal
            .iter()
            .filter(|(text, _)| forms.iter().any(|form| abbreviates(form, text)))
            .collect();
    }
    match meant[..] {
        [(text, mv)] => Ok(Some(Typed::Legal(text.clone(), *mv))),
        [] if table.game().board().square(likeliest).is_some() => {
            let hint = Advice::MovesOfSquare {
                square: likeliest.clone(),
            };
            Err(Diagnostic::error(Slip::SquareNotMove {
                text: text.to_owned(),
            })
            .hint(hint)
            .into())
        }
        [] => Ok(Some(Typed::Illegal(likeliest.clone()))),
        _ if meant.len() > 6 => Err(Error::new(Slip::WhichOfMany {
            text: text.to_owned(),
            moves: Count::Moves { count: meant.len() },
        })),
        _ => {
            let moves = meant.iter().map(|(text, _)| text.clone()).collect();
            Err(Error::new(Slip::WhichMove {
                text: text.to_owned(),
                moves,
            }))
        }
    }
}

/// Whether `short` is a move's text without its name, its number or both: `e4` or `put e4` for `put
/// 1 e4`.
fn abbreviates(short: &str, text: &str) -> bool {
    let words: Vec<&str> = text.split(' ').collect();
    match words[..] {
        [_, place] => short == place && !is_digits(place),
        [name, number, place] => [
            place,
            &format!("{name} {place}"),
            &format!("{number} {place}"),
        ]
        .contains(&short),
        _ => false,
    }
}

/// The exact texts that `text` may stand for, likeliest first.
fn exact_forms(table: &Table, text: &str) -> Result<Vec<String>> {
    let game = table.game();
    let (first, rest) = first_word(text);
    let names = game.move_names();
    let is_named = |name: &&str| latin(&name.nfc().to_string()) == latin(&first.nfc().to_string());
    let named = names
        .iter()
        .copied()
        .find(|name| *name == first)
        .or_else(|| names.into_iter().chain(["pass"]).find(is_named));
    let named = named.or_else(|| is_called(first, Keyword::Pass).then_some("pass"));
    let arranges = game.rules().arranging.is_some() && is_called(first, Keyword::Arrange);
    let named = named.or(arranges.then_some("arrange"));
    let Some(name) = named else {
        return unnamed_forms(table, text);
    };
    if rest.is_empty() {
        return Ok(vec![name.to_owned()]);
    }
    let mut forms = typed_cards::forms(table, Some(name), rest)?;
    match after_name(game.board(), &latin(rest), true) {
        Ok(others) => forms.extend(others.iter().map(|form| format!("{name} {form}"))),
        Err(error) if forms.is_empty() => return Err(error),
        Err(_) => {}
    }
    match typed_cards::unknown(game, name, rest) {
        Some(error) if forms.is_empty() => Err(error),
        _ => Ok(forms),
    }
}

fn unnamed_forms(table: &Table, text: &str) -> Result<Vec<String>> {
    let mut forms = typed_cards::forms(table, None, text)?;
    forms.extend(typed_cards::picks(table, text));
    if forms.is_empty() {
        forms = after_name(table.game().board(), &latin(text), false)?;
    }
    if forms.is_empty() {
        forms = typed_cards::journeys(table, text)?;
    }
    Ok(forms)
}

/// What follows a move's name, if it has one: a number, a place, or a number and then a place.
fn after_name(board: &Board, text: &str, named: bool) -> Result<Vec<String>> {
    let (first, rest) = first_word(text);
    let rest = rest.strip_prefix("on ").unwrap_or(rest);
    let mut forms = places(board, text, named);
    if let Ok(number) = first.parse::<i64>() {
        match rest {
            "" if named => forms.insert(0, number.to_string()),
            _ => {
                // In `put 12 e4` the 12 is a card, but in `52 53` the 52 is a square.
                let at = if named && !is_digits(rest) {
                    0
                } else {
                    forms.len()
                };
                forms.splice(
                    at..at,
                    places(board, rest, named)
                        .into_iter()
                        .map(|place| format!("{number} {place}")),
                );
            }
        }
    }
    if forms.is_empty() {
        let ends = splits(text)
            .find(|(from, to)| is_like_square(from) && (is_like_square(to) || *to == "off"));
        let words = ends.map_or([text, ""], |(from, to)| [from, to]);
        if let Some(word) = words
            .iter()
            .rev()
            .find(|word| is_like_square(word) && readings(board, word).is_empty())
        {
            return Err(off_board(board, word, (*word).to_owned()));
        }
    }
    Ok(forms)
}

/// Every way to cut a text in two, without the sign between the parts.
fn splits(text: &str) -> impl Iterator<Item = (&str, &str)> {
    let is_sign = |c: char| c.is_whitespace() || matches!(c, '-' | 'x' | ':' | '>');
    text.char_indices().skip(1).map(move |(at, _)| {
        (
            text[..at].trim_end_matches(is_sign),
            text[at..].trim_start_matches(is_sign),
        )
    })
}

/// Readings as `e4`, `e2-e3` or `e8-off`. The ends of a named move may be typed in either order.
fn places(board: &Board, text: &str, named: bool) -> Vec<String> {
    let names = |word: &str| -> Vec<String> {
        readings(board, word)
            .into_iter()
            .map(|at| board.name(at))
            .collect()
    };
    let mut forms = names(text);
    // A combination that is not a line is written with all its squares, lowest first.
    if let Some(shape) = squares(board, &text.replace('-', " "))
        .ok()
        .filter(|shape| named && shape.len() > 2)
    {
        forms.push(board.names(shape.into_iter().collect()).join("-"));
    }
    for (from, to) in splits(text) {
        for from in names(from) {
            if to == "off" {
                forms.push(format!("{from}-off"));
            }
            for to in names(to) {
                forms.push(format!("{from}-{to}"));
                forms.extend(named.then(|| format!("{to}-{from}")));
            }
        }
    }
    forms
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(board: &Board, text: &str) -> Vec<String> {
        let mut forms = after_name(board, &latin(text), false).unwrap();
        forms.retain(|form| !form.contains(' '));
        forms.dedup();
        forms
    }

    #[test]
    fn a_move_may_be_typed_in_many_ways() {
        let board = Board::new(8, 8, 1);
        for text in [
            "e2-e3",
            "E2 E3",
            "e2e3",
            "e2xe3",
            "e2:e3",
            "52-53",
            "52 53",
            "5253",
            "е2–е3",
            "Е2хЕ3",
            "e2 - e3",
        ] {
            assert_eq!(read(&board, text), ["e2-e3"], "{text}");
        }
        assert_eq!(read(&board, "В8 off"), ["b8-off"]);
    }

    #[test]
    fn digits_are_the_printed_numbers() {
        assert_eq!(read(&Board::new(10, 10, 0), "00-19"), ["a0-b9"]);
        assert_eq!(read(&Board::new(16, 16, 1), "111"), ["k1", "a11"]);
    }

    #[test]
    fn a_square_off_the_board_is_named() {
        let error = after_name(&Board::new(8, 8, 1), "e2e9", false).unwrap_err();
        assert_eq!(
            crate::words::Language::ENGLISH.brief(&error),
            "there is no square e9: the board runs from a1 to h8"
        );
    }
}
