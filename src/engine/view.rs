//! What each player sees of a position.

use serde::ser::SerializeMap;
use serde::{Serialize, Serializer};

use super::state::Place;
use super::{Game, State};
use crate::diagnostic::ToValue;
use crate::limits::PLAYERS;
use crate::model::{Face, Outcome, Seat, Square};
use crate::rules::{COLLECTED, UNLAID};

/// All that a seat may know of a position, and nothing else. In JSON, seats count from 1.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub(crate) struct View {
    /// By square, along the ranks from the bottom left. A hole is like an empty square.
    pub faces: Vec<Option<Face>>,
    pub piles: Vec<PileView>,
    pub counters: Vec<CounterView>,
    pub scores: Vec<i64>,
    #[serde(serialize_with = "as_value")]
    pub to_move: Seat,
    #[serde(serialize_with = "as_words")]
    pub outcomes: Option<Vec<Outcome>>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub(crate) struct PileView {
    pub name: String,
    #[serde(rename = "seat", serialize_with = "as_value")]
    pub owner: Option<Seat>,
    pub size: usize,
    /// From the bottom; `None` if the viewer may not see them all.
    pub cards: Option<Vec<u16>>,
    /// The same, for an open pile in which some cards lie face down.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub partly: Option<Vec<Option<u16>>>,
}

/// A counter or a die.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub(crate) struct CounterView {
    pub name: String,
    #[serde(rename = "seat", serialize_with = "as_value")]
    pub owner: Option<Seat>,
    pub value: i64,
}

fn as_value<S: Serializer>(fact: &impl ToValue, serializer: S) -> Result<S::Ok, S::Error> {
    fact.to_value().serialize(serializer)
}

fn as_words<S: Serializer>(
    outcomes: &Option<Vec<Outcome>>,
    serializer: S,
) -> Result<S::Ok, S::Error> {
    outcomes
        .as_ref()
        .map(|all| all.iter().map(Outcome::to_string).collect::<Vec<_>>())
        .serialize(serializer)
}

impl Serialize for Face {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut fields = serializer.serialize_map(Some(2))?;
        fields.serialize_entry("owner", &self.owner.to_value())?;
        fields.serialize_entry("number", &self.number)?;
        fields.end()
    }
}

impl Game {
    /// Without a viewer, what everyone may know.
    pub(crate) fn view(&self, state: &State, viewer: Option<Seat>) -> View {
        let squares = (0..self.board().area()).map(|index| Square(index as u8));
        View {
            faces: squares
                .map(|square| Some(self.rules().setup.face(state.layout.card(square)?, viewer)))
                .collect(),
            piles: self.piles(state, viewer),
            counters: self.counters(state),
            scores: state.scores().to_vec(),
            to_move: state.to_move(),
            outcomes: state.outcomes().map(<[Outcome]>::to_vec),
        }
    }

    fn owners(&self, for_each_player: bool) -> Vec<Option<Seat>> {
        if for_each_player {
            self.rules().setup.seats().map(Some).collect()
        } else {
            vec![None]
        }
    }

    /// Every pile that the game uses. Without a viewer, only what everyone sees is shown.
    pub(crate) fn piles(&self, state: &State, viewer: Option<Seat>) -> Vec<PileView> {
        let mut views = Vec::new();
        for (index, pile) in self.rules().piles().iter().enumerate() {
            let is_idle = [COLLECTED, UNLAID].contains(&pile.name.as_str())
                && state
                    .piles
                    .iter()
                    .all(|held| usize::from(held.pile.pile) != index);
            for owner in self
                .owners(pile.for_each_player)
                .into_iter()
                .filter(|_| !is_idle)
            {
                let cards = || {
                    state.pile(Place {
                        pile: index as u16,
                        seat: owner.unwrap_or_default(),
                    })
                };
                let seen: Vec<_> = cards()
                    .map(|held| held.is_seen(self.rules(), viewer).then_some(held.number))
                    .collect();
                let cards: Option<Vec<u16>> = seen.iter().copied().collect();
                let size = seen.len();
                let partly = (cards.is_none() && seen.iter().any(Option::is_some)).then_some(seen);
                views.push(PileView {
                    name: pile.name.clone(),
                    owner,
                    size,
                    cards,
                    partly,
                });
            }
        }
        views
    }

    pub(crate) fn counters(&self, state: &State) -> Vec<CounterView> {
        let views = self
            .rules()
            .counters()
            .iter()
            .enumerate()
            .filter(|(_, counter)| counter.is_shown)
            .flat_map(|(index, counter)| {
                self.owners(counter.for_each_player)
                    .into_iter()
                    .map(move |owner| CounterView {
                        name: counter.name.clone(),
                        owner,
                        value: state.counters[index * PLAYERS + owner.unwrap_or_default().index()],
                    })
            });
        views.collect()
    }
}
