//! How many enemy cards each card can take. The names here are the fields of `strength --json`.

use serde::Serialize;

use crate::diagnostic::{Diagnostic, Result};
use crate::engine::{Game, State};
use crate::model::Seat;

#[derive(Serialize)]
pub(crate) struct Strength {
    pub game: String,
    pub seats: Vec<SeatStrength>,
}

#[derive(Serialize)]
pub(crate) struct SeatStrength {
    pub colour: &'static str,
    pub total: usize,
    pub cards: Vec<CardStrength>,
}

#[derive(Serialize, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct CardStrength {
    pub number: u16,
    pub strength: usize,
}

impl Strength {
    /// Counts the face-up cards on the board, wherever they stand.
    pub fn new(game: &Game, state: &State) -> Result<Self> {
        let (layout, name) = (&state.layout, game.recipe().to_string());
        if !game.has_captures() {
            let hint = "strength counts what moves written with `capturing`, or hops that `remove hopped`, can take";
            return Err(Diagnostic::error(format!("no move of {name} captures a card")).hint(hint).into());
        }
        let mut seats = Vec::new();
        for seat in Seat::all(game.players()) {
            let mut cards = Vec::new();
            for square in layout.owned[seat.index()] - layout.face_down {
                let strength = (game.prey(state, seat, square)? - layout.face_down).len();
                cards.push(CardStrength { number: layout.numbers[square.index()], strength });
            }
            cards.sort();
            seats.push(SeatStrength {
                colour: seat.colour(),
                total: cards.iter().map(|card| card.strength).sum(),
                cards,
            });
        }
        if seats.iter().all(|seat| seat.cards.is_empty()) {
            let title = format!("no player of {name} starts with a face-up card on the board");
            return Err(Diagnostic::error(title).hint("give a position with --board").into());
        }
        Ok(Self { game: name, seats })
    }
}
