//! Squares, cards and seats as people type them.

use super::messages::{Advice, Label, Numbered, Refusal, Slip};
use super::names::is_called;
use crate::diagnostic::{Diagnostic, Error, Result};
use crate::engine::Game;
use crate::model::{Board, Card, CardFault, Layout, Seat, Square};

/// Lower case, with Cyrillic look-alikes made Latin and every dash a hyphen.
pub(super) fn latin(text: &str) -> String {
    let fold = |c| match c {
        'а' => 'a',
        'в' | 'б' | 'ь' => 'b',
        'с' => 'c',
        'д' | 'ԁ' => 'd',
        'е' | 'ё' => 'e',
        'ф' => 'f',
        'г' => 'g',
        'н' | 'һ' => 'h',
        'і' => 'i',
        'ј' => 'j',
        'к' => 'k',
        'м' => 'm',
        'о' => 'o',
        'р' => 'p',
        'т' => 't',
        'у' => 'y',
        'х' | '×' => 'x',
        '\u{2010}'..='\u{2015}' | '−' => '-',
        c => c,
    };
    text.to_lowercase().chars().map(fold).collect()
}

pub(super) fn is_digits(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

/// The squares that a folded word can stand for: `e2`, or the file's and the rank's numbers, `52`.
/// On a wide board `111` has two readings.
pub(super) fn readings(board: &Board, word: &str) -> Vec<Square> {
    if !is_digits(word) {
        return board.square(word).into_iter().collect();
    }
    let by_numbers =
        |square: &Square| format!("{}{}", board.file(*square), board.rank(*square)) == word;
    if word.len() > 4 {
        Vec::new()
    } else {
        board.squares.into_iter().filter(by_numbers).collect()
    }
}

/// Whether a folded word is written like a square, on the board or not.
pub(super) fn is_like_square(word: &str) -> bool {
    match word.strip_prefix(|c: char| c.is_ascii_lowercase()) {
        Some(rank) => is_digits(rank) && rank.len() <= 2,
        None => is_digits(word) && word.len() == 2,
    }
}

/// `shown` is the word as the message should have it.
pub(super) fn off_board(board: &Board, word: &str, shown: String) -> Error {
    let whole = Board::new(board.width, board.height, board.first);
    Error::new(match readings(&whole, word)[..] {
        [hole, ..] => Slip::Hole {
            square: whole.name(hole),
        },
        [] => {
            let last = whole.name(Square((whole.area() - 1) as u8));
            Slip::OffBoard {
                word: shown,
                first: whole.name(Square(0)),
                last,
            }
        }
    })
}

pub(super) fn square(board: &Board, word: &str) -> Result<Square> {
    match readings(board, &latin(word))[..] {
        [square] => Ok(square),
        [] => Err(off_board(board, &latin(word), format!("`{word}`"))),
        ref several => {
            let squares = several.iter().map(|&square| board.name(square)).collect();
            Err(Error::new(Slip::WhichSquare {
                word: word.to_owned(),
                squares,
            }))
        }
    }
}

/// Words with spaces or commas between them.
pub(super) fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| c == ',' || c.is_whitespace())
        .filter(|word| !word.is_empty())
}

pub(super) fn squares(board: &Board, text: &str) -> Result<Vec<Square>> {
    words(text).map(|word| square(board, word)).collect()
}

pub(super) fn card(game: &Game, word: &str) -> Result<Card> {
    card_in(game, word).map_err(Error::new)
}

fn card_in(game: &Game, word: &str) -> std::result::Result<Card, CardFault> {
    let read = |word: &str| game.labels().typed_card(word, game.players());
    let in_capitals = || read(&latin(word).to_uppercase());
    if game.labels().is_empty() {
        in_capitals()
    } else {
        read(word).or_else(|fault| in_capitals().map_err(|_| fault))
    }
}

/// The words of a text, with an owner's colour joined to the card after it: `red king` is `Rking`.
pub(super) fn with_owners_joined(game: &Game, text: &str) -> Vec<String> {
    let mut joined = Vec::new();
    let mut words = words(text).filter(|word| !["on", "at", "на"].contains(word));
    while let Some(word) = words.next() {
        let is_long = word.chars().count() > 2;
        joined.push(
            match Seat::all(game.players()).find(|seat| is_long && is_called(word, seat)) {
                Some(seat) => format!("{}{}", seat.letter(), words.next().unwrap_or_default()),
                None => word.to_owned(),
            },
        );
    }
    joined
}

/// Cards, each with its square: `R5 e4, B9 on e5, red king e1`.
pub(super) fn placements(game: &Game, text: &str) -> Result<Vec<(Card, Square)>> {
    let board = game.board();
    let joined = with_owners_joined(game, text);
    let words: Vec<&str> = joined.iter().map(String::as_str).collect();
    let card = |word| card(game, word);
    let is_only_a_card = |word| {
        Card::parse(word).is_ok() || !game.labels().is_empty() && !is_like_square(&latin(word))
    };
    let mut placed: Vec<(Card, Square)> = Vec::new();
    for pair in words.chunks(2) {
        let (card, at) = match *pair {
            // `b4 B5` has its square first, though either word alone could be read as the other.
            [first, second] if board.square(first).is_some() && is_only_a_card(second) => {
                (card(second)?, first)
            }
            [first, second] => (card(first)?, second),
            _ => {
                return Err(Diagnostic::error(Slip::CardWithoutSquare)
                    .hint(Advice::CardsWithSquares)
                    .into());
            }
        };
        let square = square(board, at)?;
        if placed.iter().any(|&(_, taken)| taken == square) {
            return Err(Error::new(Slip::TwoCards {
                square: board.name(square),
            }));
        }
        placed.push((card, square));
    }
    Ok(placed)
}

/// A whole board in its text form, a list of cards with their squares, or `empty`. Braces may go
/// round it.
pub(super) fn layout(game: &Game, text: &str) -> Result<Layout> {
    let board = game.board();
    let text = unquoted(
        text.strip_prefix('{')
            .and_then(|inner| inner.strip_suffix('}'))
            .unwrap_or(text)
            .trim(),
    );
    let mut layout = Layout::default();
    if text.eq_ignore_ascii_case("empty") {
        return Ok(layout);
    }
    let is_card = |word| {
        game.labels().typed_card(word, game.players()).is_ok() && board.square(word).is_none()
    };
    if text.contains(['/', '.']) || words(text).all(is_card) && words(text).count() == board.area()
    {
        return Layout::parse_by(text, board, |word| card_in(game, word));
    }
    placements(game, text)?
        .into_iter()
        .for_each(|(card, square)| layout.put(square, card));
    Ok(layout)
}

/// A seat by its number, counted from 1, or by its colour.
pub(crate) fn seat(word: &str, players: usize) -> Result<Seat> {
    let is_named = |seat: &Seat| word.parse() == Ok(seat.index() + 1) || is_called(word, seat);
    Seat::all(players).find(is_named).ok_or_else(|| {
        let seats = Seat::all(players).map(|seat| Label::SeatWithColour {
            number: seat.index() + 1,
            seat,
        });
        Error::new(Slip::NoSeat {
            word: word.to_owned(),
            seats: seats.collect(),
        })
    })
}

/// A path or a board without the quotes that a shell would have needed.
pub(super) fn unquoted(text: &str) -> &str {
    let pairs = [('"', '"'), ('\'', '\''), ('“', '”'), ('«', '»')];
    pairs
        .iter()
        .find_map(|&(open, close)| text.strip_prefix(open)?.strip_suffix(close))
        .unwrap_or(text)
}

/// The first word, and the rest.
pub(super) fn first_word(text: &str) -> (&str, &str) {
    text.split_once(char::is_whitespace)
        .map_or((text, ""), |(word, rest)| (word, rest.trim()))
}

pub(super) fn shortened(text: &str) -> String {
    text.char_indices().nth(60).map_or_else(
        || text.to_owned(),
        |(end, _)| format!("{}...", &text[..end]),
    )
}

pub(super) fn number<N: std::str::FromStr>(word: &str, what: Numbered) -> Result<N> {
    word.parse().map_err(|_| {
        Error::new(Refusal::NotWhole {
            what,
            word: shortened(word),
        })
    })
}
