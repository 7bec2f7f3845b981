//! What each player sees of a position.

use serde::ser::SerializeMap;
use serde::{Serialize, Serializer};

use super::state::Place;
use super::{Game, Move, State};
use crate::diagnostic::{Result, ToValue};
use crate::limits::PLAYERS;
use crate::model::{Face, Labels, Layout, Named, Outcome, Seat, Sense, Square, Squares};
use crate::rules::ir::Action;
use crate::rules::{COLLECTED, Rules, UNLAID};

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
    #[serde(flatten)]
    pub value: Named,
    /// Where it lies, if it is a marker.
    #[serde(skip)]
    pub square: Option<Square>,
}

impl PileView {
    /// The cards that the viewer sees, from the bottom.
    pub fn seen(&self) -> Vec<u16> {
        let partly = self.partly.iter().flatten().flatten();
        self.cards.iter().flatten().chain(partly).copied().collect()
    }
}

impl Rules {
    pub(super) fn named(&self, sense: Sense, number: i64) -> Named {
        match sense {
            Sense::Square => Named::square(&self.setup.board, number),
            _ => self.labels.named(sense, number),
        }
    }
}

impl State {
    /// The seats whose moves wait for the others'.
    pub fn have_sealed(&self) -> Vec<Seat> {
        self.memory.sealed.iter().map(|&(seat, _)| seat).collect()
    }
}

fn as_value<S: Serializer>(
    fact: &impl ToValue,
    serializer: S,
) -> std::result::Result<S::Ok, S::Error> {
    fact.to_value().serialize(serializer)
}

fn as_words<S: Serializer>(
    outcomes: &Option<Vec<Outcome>>,
    serializer: S,
) -> std::result::Result<S::Ok, S::Error> {
    outcomes
        .as_ref()
        .map(|all| all.iter().map(Outcome::to_string).collect::<Vec<_>>())
        .serialize(serializer)
}

impl Serialize for Face {
    fn serialize<S: Serializer>(&self, serializer: S) -> std::result::Result<S::Ok, S::Error> {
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

    pub(crate) fn labels(&self) -> &Labels {
        &self.rules().labels
    }

    /// Reads a board's text form, in which a card may go by its sign or its name.
    pub(crate) fn layout(&self, text: &str) -> Result<Layout> {
        Layout::parse_by(text, self.board(), |card| {
            self.labels().typed_card(card, self.players())
        })
    }

    /// The face-down cards that not every player sees.
    pub(crate) fn concealed(&self, layout: &Layout) -> Squares {
        let everyone = self.rules().setup.teams.everyone();
        (layout.face_down).filter(|square| layout.watchers(square) != everyone)
    }

    /// Whether a seat sees a card that some other seat does not.
    pub(crate) fn has_own_sight(&self, state: &State, seat: Seat) -> bool {
        self.view(state, Some(seat)) != self.view(state, None)
    }

    /// The teams, unless the script has none.
    pub(crate) fn partnerships(&self) -> Vec<Vec<Seat>> {
        let teams = &self.rules().setup.teams;
        let all = teams.among(teams.everyone()).filter(|_| teams.are_declared);
        all.map(|team| Seat::among(team).collect()).collect()
    }

    /// Whether the move would wait, unseen, for the other players' moves.
    pub(crate) fn is_sealed(&self, mv: Move) -> bool {
        mv.offer()
            .is_some_and(|offer| self.rules().offers[offer].at_once.is_some())
    }

    /// The number that a move's text names, if it names one.
    pub(crate) fn number_in(&self, mv: Move) -> Option<Named> {
        let rule = &self.rules().moves[self.rule_of(mv)?];
        matches!(
            rule.action,
            Action::PickNumber(_) | Action::Put { chosen: true, .. }
        )
        .then(|| self.rules().named(rule.sense, mv.number.into()))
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
                    .map(move |owner| {
                        let value =
                            state.counters[index * PLAYERS + owner.unwrap_or_default().index()];
                        let square = u8::try_from(value).ok().map(Square);
                        CounterView {
                            name: counter.name.clone(),
                            owner,
                            value: self.rules().named(counter.sense, value),
                            square: square.filter(|_| counter.sense == Sense::Square),
                        }
                    })
            });
        views.collect()
    }
}
