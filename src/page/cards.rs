//! Cards and squares, as one seat sees them.

use serde::Serialize;

use super::messages::Spoken;
use crate::engine::{CounterView, Game, State};
use crate::model::{Board, Face, Seat, Square};
use crate::words::Language;

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct Card {
    /// Seats count from 0.
    owner: Option<usize>,
    /// `None`, like `sign`, if the viewer does not see it.
    pub number: Option<u16>,
    sign: Option<String>,
    /// The name of its kind.
    caption: Option<String>,
    is_face_down: bool,
    spoken: String,
}

impl Card {
    pub fn new(game: &Game, face: Face, is_face_down: bool, language: Language) -> Self {
        let labels = game.labels();
        let number = face.number.map(i64::from);
        let kind = number.and_then(|number| labels.kind(labels.split(number).0));
        Self {
            owner: face.owner.map(Seat::index),
            number: face.number,
            sign: number.map(|number| labels.sign(number)),
            caption: kind.map(|kind| language.pick(&kind.called).to_owned()),
            is_face_down,
            spoken: language.say(spoken(game, face, is_face_down)),
        }
    }

    /// A card of a pile, or one that a move names. It has no owner.
    pub fn loose(game: &Game, number: Option<u16>, language: Language) -> Self {
        let owner = None;
        Self::new(game, Face { owner, number }, number.is_none(), language)
    }
}

fn spoken(game: &Game, face: Face, is_face_down: bool) -> Spoken {
    Spoken::Card {
        owner: face.owner,
        number: face.number.map(|number| game.labels().card(number)),
        is_face_down,
    }
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct Field {
    width: usize,
    files: Vec<char>,
    ranks: Vec<usize>,
    /// Along the ranks from the bottom left. A hole is `None`.
    cells: Vec<Option<Cell>>,
    /// Numbers tell nothing in this game.
    are_alike: bool,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Cell {
    name: String,
    is_dark: bool,
    card: Option<Card>,
    /// It lies face down, but has been shown to every player.
    is_known_to_all: bool,
    /// The owner of each.
    markers: Vec<Option<usize>>,
    spoken: String,
}

impl Field {
    pub fn new(game: &Game, state: &State, viewer: Option<Seat>, language: Language) -> Self {
        let board = game.board();
        let view = game.view(state, viewer);
        let concealed = game.concealed(&state.layout);
        let cell = |square: Square| {
            let face = view.faces[square.index()];
            let is_face_down = state.layout.face_down.contains(square);
            let here = view.counters.iter().filter(|it| it.square == Some(square));
            let marker = |it: &CounterView| Spoken::Marker {
                name: it.name.clone(),
                owner: it.owner,
            };
            let is_known_to_all = is_face_down && !concealed.contains(square);
            Cell {
                name: board.name(square),
                is_dark: board.is_dark(square),
                card: face.map(|face| Card::new(game, face, is_face_down, language)),
                spoken: language.say(Spoken::Square {
                    square: board.name(square),
                    card: face.map(|face| spoken(game, face, is_face_down).into()),
                    is_known_to_all,
                    markers: here.clone().map(marker).collect(),
                }),
                is_known_to_all,
                markers: here.map(|it| it.owner.map(Seat::index)).collect(),
            }
        };
        // A position that was set up by hand may have any numbers.
        let mut numbers = view.faces.iter().flatten().filter_map(|face| face.number);
        let first = numbers.next();
        let are_alike = game.rules().cards_are_alike && numbers.all(|it| Some(it) == first);
        let squares = (0..board.area()).map(|index| Square(index as u8));
        Self {
            width: board.width,
            files: (0..board.width).map(Board::file_letter).collect(),
            ranks: (board.first..board.first + board.height).collect(),
            cells: squares
                .map(|square| board.squares.contains(square).then(|| cell(square)))
                .collect(),
            are_alike,
        }
    }
}

/// A script's name for something, as words.
pub(super) fn called(name: &str, language: Language) -> String {
    language.say(Spoken::Name { name: name.into() })
}
