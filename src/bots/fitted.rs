//! An estimate whose weights are fitted to the results of a script's own games.

use std::ops::Range;
use std::sync::Arc;

use super::progress::{Ledger, Sum};
use super::thinker::Thinker;
use crate::engine::{Game, State};
use crate::limits::PLAYERS;
use crate::model::{Board, Card, Seat, Square};

/// A lead of so many cards is one unit of its feature, and no lead counts for more than three.
const CLEAR_LEAD: f32 = 4.0;
const LEARNING_RATE: f32 = 0.25;
const SQUARE_LEARNING_RATE: f32 = 0.005;
const KIN_LEARNING_RATE: f32 = 0.02;
/// What the read estimate's weight gains in tempered weights.
const TEMPERING: f32 = 0.5;
/// Random play is helped by having few bad moves to choose from, so a weight below 0 says less.
const IDLE_MOBILITY: Range<f32> = -0.25..0.125;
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
/// Squares that lie alike learn together: those as far from the edges, and those of a rank.
const RINGS: usize = SQUARES + 256;
const RANKS: usize = RINGS + 64;
const FEATURES: usize = RANKS + 16;

/// What is counted in a position for one side, less the same for the others: a feature and its
/// amount.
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

/// For each seat, how much of what each other has counts for it: allies share 1, and enemies -1.
pub(super) fn shares(game: &Game) -> Vec<Vec<f32>> {
    let teams = game.teams();
    let share = |seat, other: Seat| match teams.of(seat) & other.bit() {
        0 => -1.0 / teams.enemies(seat).count_ones() as f32,
        _ => 1.0 / teams.of(seat).count_ones() as f32,
    };
    let seats = || Seat::all(game.players());
    let of_seat = |seat| seats().map(|other| share(seat, other)).collect();
    seats().map(of_seat).collect()
}

/// The ring and the rank of a square's feature.
fn kin(board: &Board, square: usize) -> [usize; 2] {
    let (x, y) = ((square - SQUARES) % 16, (square - SQUARES) / 16);
    let inset = |at: usize, size: usize| at.min(size.saturating_sub(at + 1));
    let (across, along) = (inset(x, board.width), inset(y, board.height));
    [RINGS + 8 * across.min(along) + across.max(along), RANKS + y]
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
    fn sum(&self, features: &[(usize, f32)]) -> f32 {
        features
            .iter()
            .map(|&(feature, amount)| self.0[feature] * amount)
            .sum()
    }

    /// For searching: each square has the weights of its ring and rank too.
    pub fn by_square(&self, board: &Board) -> Self {
        let mut weights = self.clone();
        for square in SQUARES..RINGS {
            weights.0[square] += kin(board, square).map(|it| self.0[it]).iter().sum::<f32>();
        }
        weights
    }

    /// With more say for the estimate that is read from the script.
    pub fn tempered(&self) -> Self {
        let mut weights = self.clone();
        weights.0[LEAD] += TEMPERING;
        weights
    }

    /// Whether a lead by the read estimate tends to lose.
    pub fn distrusts_lead(&self) -> bool {
        self.0[LEAD] < 0.0
    }

    /// Counting moves takes longer than all the rest, so it must earn its place.
    pub fn counts_moves(&self) -> bool {
        !IDLE_MOBILITY.contains(&self.0[MOBILITY])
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
        let error = result - libm::tanhf(self.weights.sum(&features.0));
        for &(feature, amount) in &features.0 {
            if self.is_plain && ![LEAD, TEMPO].contains(&feature) {
                continue;
            }
            let gradient = error * amount;
            self.squared_gradients[feature] += gradient * gradient;
            let rate = match feature {
                ..SQUARES => LEARNING_RATE,
                SQUARES..RINGS => SQUARE_LEARNING_RATE,
                _ => KIN_LEARNING_RATE,
            };
            self.weights.0[feature] += rate * gradient / self.squared_gradients[feature].sqrt();
        }
        error
    }
}

/// Weights in use, with what each seat's cards come to by them.
pub(super) struct Scales {
    weights: Arc<Weights>,
    ledger: Ledger,
    cards: [Sum; PLAYERS],
}

impl Scales {
    pub fn new(weights: &Arc<Weights>) -> Box<Self> {
        Box::new(Self {
            weights: Arc::clone(weights),
            ledger: Ledger::default(),
            cards: Default::default(),
        })
    }
}

/// What a card adds to the features of its owner, whose are these `squares`.
fn card_features(card: Card, square: Square, squares: &[u16; 256]) -> [(usize, f32); 3] {
    let number = usize::from(card.number);
    let is_told = !card.face_down && number < MOST_NUMBERS;
    [
        (squares[square.index()].into(), 1.0),
        (
            NUMBERS + number % MOST_NUMBERS,
            f32::from(is_told) / CLEAR_LEAD,
        ),
        (MATERIAL, 0.5 / CLEAR_LEAD),
    ]
}

impl Thinker {
    pub(super) fn features(&mut self, state: &State, seat: Seat) -> Features {
        let mut amounts = [0.0; FEATURES];
        for (feature, amount) in self.general_features(state, seat, true) {
            amounts[feature] = amount;
        }
        for (square, card) in state.layout.cards() {
            let Some(owner) = card.owner.filter(|&owner| state.is_playing(owner)) else {
                continue;
            };
            let share = self.share(seat, owner);
            let features = card_features(card, square, &self.square_features[owner.index()]);
            let kin = kin(self.game.board(), features[0].0).map(|feature| (feature, 1.0));
            for (feature, amount) in features.into_iter().chain(kin) {
                amounts[feature] += share * amount;
            }
        }
        Features((0..).zip(amounts).filter(|it| it.1 != 0.0).collect())
    }

    /// Above 0 if the side is ahead. At 1 it wins about seven games in eight.
    pub(super) fn fitted_lead(&mut self, state: &State, seat: Seat, scales: &mut Scales) -> f32 {
        let weights = &scales.weights;
        (scales.ledger).turn_to(
            &state.layout,
            self.game.players(),
            |square, card, has_come| {
                if let Some(owner) = card.owner {
                    let features =
                        card_features(card, square, &self.square_features[owner.index()]);
                    scales.cards[owner.index()].note(weights.sum(&features), has_come);
                }
            },
        );
        let mut lead = weights.sum(&self.general_features(state, seat, weights.counts_moves()));
        for owner in state.playing() {
            lead += self.share(seat, owner) * scales.cards[owner.index()].value();
        }
        lead
    }

    /// How much of what `other` has counts for `seat`.
    fn share(&self, seat: Seat, other: Seat) -> f32 {
        self.shares[seat.index()][other.index()]
    }

    /// Those that are no sum over cards. The work of the cards is counted here too.
    fn general_features(
        &mut self,
        state: &State,
        seat: Seat,
        counts_moves: bool,
    ) -> [(usize, f32); 3] {
        let lead = self.leads(state)[seat.index()];
        self.toil += CARD_WORK * (state.layout.occupied.len() + NUMBERS) as u64;
        let mobility = counts_moves.then(|| self.mobility(state, seat));
        [
            (LEAD, (lead / CLEAR_LEAD).clamp(-3.0, 3.0)),
            (TEMPO, self.share(seat, state.to_move()) / 4.0),
            (MOBILITY, mobility.unwrap_or(0.0)),
        ]
    }

    fn mobility(&mut self, state: &State, seat: Seat) -> f32 {
        let mut turn = state.clone();
        let mut mobility = 0.0;
        for other in state.playing() {
            turn.suppose_turn_of(other);
            // Play might never ask this, so a fault counts as no moves.
            let listed = self.runner.moves(&turn, &mut self.spare_moves);
            let count = listed.map_or(0, |()| self.spare_moves.len());
            mobility += self.share(seat, other) * libm::logf(1.0 + count as f32);
        }
        mobility
    }
}
