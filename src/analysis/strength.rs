//! How many enemy cards each card can take. The names here are the fields of `strength --json`.

use serde::Serialize;

use super::faults::AnalysisFault;
use super::json;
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
    #[serde(rename = "colour", serialize_with = "json::in_english")]
    pub seat: Seat,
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
        let layout = &state.layout;
        let name = game.recipe().to_string();
        if !game.has_captures() {
            let refusal = Diagnostic::error(AnalysisFault::NoCaptures { game: name });
            return Err(refusal.hint(AnalysisFault::WhatStrengthCounts).into());
        }
        let mut seats = Vec::new();
        for seat in Seat::all(game.players()) {
            let mut cards = Vec::new();
            for square in layout.owned[seat.index()] - layout.face_down {
                let strength = (game.prey(state, seat, square)? - layout.face_down).len();
                cards.push(CardStrength {
                    number: layout.numbers[square.index()],
                    strength,
                });
            }
            cards.sort();
            seats.push(SeatStrength {
                seat,
                total: cards.iter().map(|card| card.strength).sum(),
                cards,
            });
        }
        if seats.iter().all(|seat| seat.cards.is_empty()) {
            let title = AnalysisFault::NoFaceUpCards { game: name };
            return Err(Diagnostic::error(title)
                .hint(AnalysisFault::GiveBoard)
                .into());
        }
        Ok(Self { game: name, seats })
    }
}
