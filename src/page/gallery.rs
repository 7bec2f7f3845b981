//! The games to choose from, each with a picture.

use serde::Serialize;

use super::cards::{Card, Field};
use crate::diagnostic::Result;
use crate::engine::{Game, State};
use crate::files::built_ins;
use crate::model::{Chance, Seat};
use crate::words::Language;

/// A board is played on until this part of it is taken, since an empty one says little.
const FULL_ENOUGH: usize = 4;
const MOST_MOVES: usize = 48;

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct Listed {
    name: &'static str,
    is_example: bool,
}

#[derive(Serialize)]
pub(super) struct Preview {
    title: String,
    about: Option<String>,
    field: Field,
    /// Some cards of the piles, for a game that is hardly played on its board.
    hand: Vec<Card>,
    players: usize,
    range: (usize, usize),
    seats: Vec<String>,
    variants: Vec<(String, Option<String>)>,
}

pub(super) fn names() -> Vec<Listed> {
    let listed = built_ins().iter().map(|game| Listed {
        name: game.name,
        is_example: game.is_example,
    });
    listed.collect()
}

/// It shows a game of its own, so it tells nothing of one that is being played.
pub(super) fn preview(game: &Game, language: Language) -> Result<Preview> {
    let rules = game.rules();
    let pick = |text| language.pick(text).to_owned();
    let state = under_way(game)?;
    let viewer = Some(state.to_move());
    let seen = game
        .piles(&state, viewer)
        .into_iter()
        .flat_map(|pile| pile.seen());
    let range = rules.setup.player_range;
    Ok(Preview {
        title: pick(game.title()),
        about: rules.about().filter(|_| !rules.is_about_stale()).map(pick),
        field: Field::new(game, &state, viewer, language),
        hand: (seen.take(5).map(|it| Card::loose(game, Some(it), language))).collect(),
        players: game.players(),
        range,
        seats: Seat::all(range.1).map(|seat| language.say(seat)).collect(),
        variants: (game.variants().iter())
            .map(|variant| (variant.name.clone(), variant.description.as_ref().map(pick)))
            .collect(),
    })
}

fn under_way(game: &Game) -> Result<State> {
    let mut state = game.start(1)?;
    let mut chance = Chance::new(1);
    for _ in 0..MOST_MOVES {
        let layout = &state.layout;
        let open = (layout.occupied - layout.face_down).len();
        let is_arranging = state.is_arranging(game.rules());
        if open * FULL_ENOUGH > game.board().area() && !is_arranging {
            break;
        }
        let moves = game.moves(&state).unwrap_or_default();
        let mut next = state.clone();
        if moves.is_empty()
            || game
                .narrate(&mut next, moves[chance.below(moves.len())])
                .is_err()
            || next.is_over()
            || next.layout.occupied.len() < layout.occupied.len()
        {
            break;
        }
        state = next;
    }
    Ok(state)
}
