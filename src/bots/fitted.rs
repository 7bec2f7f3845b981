//! An estimate whose weights are fitted to the results of a script's own games.

use super::thinker::Thinker;
use crate::engine::{Game, State};
use crate::model::{Seat, Squares};

/// A lead of so many cards is one unit of its feature, and no lead counts for more than three.
const CLEAR_LEAD: f32 = 4.0;
const LEARNING_RATE: f32 = 0.25;
const SQUARE_LEARNING_RATE: f32 = 0.02;
/// The work of counting one card.
const CARD_WORK: u64 = 4;

const LEAD: usize = 0;
const MOBILITY: usize = 1;
const TEMPO: usize = 2;
const MATERIAL: usize = 3;
/// Then one for each of the lowest numbers, and for each square as its owner sees the board.
const NUMBERS: usize = 4;
const MOST_NUMBERS: usize = 16;
const SQUARES: usize = NUMBERS + MOST_NUMBERS;
const FEATURES: usize = SQUARES + 256;

/// What is counted in a position for one side, less the same for the others: a feature and its
/// amount.
#[derive(Default)]
pub(super) struct Features(Vec<(usize, f32)>);

/// For each seat, the feature of each square.
pub(super) fn square_features(game: &Game) -> Vec<[u16; 256]> {
    let setup = &game.rules().setup;
    let of_seat = |seat| {
        let mut features = [0; 256];
        for square in setup.board.squares {
            let (x, y) = setup.own_xy(seat, square);
            features[square.index()] = SQUARES as u16 + (16 * y + x) as u16;
        }
        features
    };
    Seat::all(game.players()).map(of_seat).collect()
}

#[derive(Clone)]
pub(super) struct Weights([f32; FEATURES]);

/// Weights on their way, by AdaGrad.
pub(super) struct Fit {
    pub weights: Weights,
    squared_gradients: [f32; FEATURES],
    /// Only the estimate that is read from the script, and whose turn it is, are weighed.
    is_plain: bool,
}

impl Weights {
    fn sum(&self, features: &Features) -> f32 {
        features
            .0
            .iter()
            .map(|&(feature, amount)| self.0[feature] * amount)
            .sum()
    }

    /// Counting moves takes longer than all the rest, so it must earn its place.
    pub fn counts_moves(&self) -> bool {
        self.0[MOBILITY].abs() > 0.25
    }
}

impl Fit {
    pub fn new(is_plain: bool) -> Self {
        Self {
            weights: Weights([0.0; FEATURES]),
            squared_gradients: [0.5; FEATURES],
            is_plain,
        }
    }

    /// `result` is from -1 for a loss to 1 for a win. Returns how far off the weights were.
    pub fn learn(&mut self, features: &Features, result: f32) -> f32 {
        let error = result - libm::tanhf(self.weights.sum(features));
        for &(feature, amount) in &features.0 {
            if self.is_plain && ![LEAD, TEMPO].contains(&feature) {
                continue;
            }
            let gradient = error * amount;
            self.squared_gradients[feature] += gradient * gradient;
            let rate = if feature < SQUARES {
                LEARNING_RATE
            } else {
                SQUARE_LEARNING_RATE
            };
            self.weights.0[feature] += rate * gradient / self.squared_gradients[feature].sqrt();
        }
        error
    }
}

impl Thinker {
    pub(super) fn features(&mut self, state: &State, seat: Seat) -> Features {
        let mut features = Features::default();
        self.count(state, seat, true, |feature, amount| {
            features.0.push((feature, amount));
        });
        features
    }

    /// Above 0 if the side is ahead. At 1 it wins about seven games in eight.
    pub(super) fn fitted_lead(&mut self, state: &State, seat: Seat, weights: &Weights) -> f32 {
        let mut sum = 0.0;
        self.count(state, seat, weights.counts_moves(), |feature, amount| {
            sum += weights.0[feature] * amount;
        });
        sum
    }

    fn count(
        &mut self,
        state: &State,
        seat: Seat,
        counts_moves: bool,
        mut note: impl FnMut(usize, f32),
    ) {
        let team = self.game.teams().of(seat);
        let enemies = self.game.teams().enemies(seat);
        let share = |other: Seat| match team & other.bit() {
            0 => -1.0 / enemies.count_ones() as f32,
            _ => 1.0 / team.count_ones() as f32,
        };
        let lead = self.leads(state)[seat.index()];
        note(LEAD, (lead / CLEAR_LEAD).clamp(-3.0, 3.0));
        note(TEMPO, share(state.to_move()) / 4.0);
        let mut material = 0.0;
        let mut by_number = [0.0; MOST_NUMBERS];
        for other in state.playing() {
            let cards: Squares = state.layout.owned[other.index()];
            let share = share(other);
            material += share * cards.len() as f32;
            for square in cards - state.layout.face_down {
                if let Some(amount) =
                    by_number.get_mut(usize::from(state.layout.numbers[square.index()]))
                {
                    *amount += share / CLEAR_LEAD;
                }
            }
            let features = &self.square_features[other.index()];
            for square in cards {
                note(features[square.index()].into(), share);
            }
            self.toil += CARD_WORK * cards.len() as u64;
        }
        for (number, &amount) in by_number.iter().enumerate() {
            note(NUMBERS + number, amount);
        }
        note(MATERIAL, material / (2.0 * CLEAR_LEAD));
        self.toil += CARD_WORK * NUMBERS as u64;
        if counts_moves {
            let mut turn = state.clone();
            let mut moves = std::mem::take(&mut self.spare_moves);
            let mut mobility = 0.0;
            for other in state.playing() {
                turn.suppose_turn_of(other);
                // Play might never ask this, so a fault counts as no moves.
                let count = self
                    .runner
                    .moves(&turn, &mut moves)
                    .map_or(0, |()| moves.len());
                mobility += share(other) * libm::logf(1.0 + count as f32);
            }
            self.spare_moves = moves;
            note(MOBILITY, mobility);
        }
    }
}
