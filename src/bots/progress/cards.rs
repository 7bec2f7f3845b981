//! What all the cards of a board are worth to each seat.

use super::ledger::{Ledger, Sum};
use super::worth::{Worth, distance};
use crate::engine::Game;
use crate::limits::PLAYERS;
use crate::model::{Card, Layout, Seat, Square, Squares};

/// Once a vital set has no more cards than this, it matters who stands near them.
const FEW_ENOUGH_TO_HUNT: usize = 4;
/// What a hunter next to its prey is worth.
const AT_THE_THROAT: f32 = 0.5;
/// About 50 MB on the largest board.
const MOST_APPRAISED: usize = 2_000;

/// For each square, a card's worth to each seat.
type Appraise<'a> = &'a mut dyn FnMut(Card) -> Vec<Worth>;

pub(super) struct Cards {
    game: Game,
    appraised: Appraised,
    ledger: Ledger,
    holdings: [Holding; PLAYERS],
    /// For each square that prey has stood on, what a hunter on each other is worth.
    closeness: Vec<Vec<f32>>,
}

#[derive(Default)]
struct Appraised {
    /// By owner (nobody last), facing and number. A list is empty until it is asked for.
    worths: [[Vec<Vec<Worth>>; 2]; PLAYERS + 1],
    count: usize,
}

/// What the ledger's cards mean to one seat.
#[derive(Clone, Copy, Default)]
struct Holding {
    worth: Sum,
    vital: Squares,
    vital_count: usize,
    hunt: Sum,
}

impl Appraised {
    #[inline]
    fn worths(&mut self, card: Card, appraise: Appraise) -> &[Worth] {
        let owner = card.owner.map_or(PLAYERS, Seat::index);
        let (facing, number) = (usize::from(card.face_down), usize::from(card.number));
        if (self.worths[owner][facing].get(number)).is_none_or(Vec::is_empty) {
            self.count += 1;
            if self.count.is_multiple_of(MOST_APPRAISED) {
                self.worths = Default::default();
            }
            let by_number = &mut self.worths[owner][facing];
            by_number.resize(by_number.len().max(number + 1), Vec::new());
            by_number[number] = appraise(Card {
                watchers: 0,
                ..card
            });
        }
        &self.worths[owner][facing][number]
    }
}

impl Cards {
    pub fn new(game: &Game) -> Self {
        Self {
            game: game.clone(),
            appraised: Appraised::default(),
            ledger: Ledger::default(),
            holdings: Default::default(),
            closeness: vec![Vec::new(); game.board().area()],
        }
    }

    /// For each square, whether the seat may win by having the card there.
    pub fn are_goals(
        &mut self,
        card: Card,
        squares: [Square; 2],
        seat: Seat,
        appraise: Appraise,
    ) -> [bool; 2] {
        let players = self.game.players();
        let worths = self.appraised.worths(card, appraise);
        squares.map(|square| worths[square.index() * players + seat.index()].is_goal)
    }

    pub fn weigh(&mut self, layout: &Layout, appraise: Appraise) -> [f32; PLAYERS] {
        let players = self.game.players();
        self.ledger
            .turn_to(layout, players, |square, card, has_come| {
                let worths = &self.appraised.worths(card, appraise)[square.index() * players..];
                for (holding, worth) in self.holdings[..players].iter_mut().zip(worths) {
                    holding.note(square, worth, has_come);
                }
            });
        let mut standings = [0.0; PLAYERS];
        for (seat, standing) in standings[..players].iter_mut().enumerate() {
            let holding = self.holdings[seat];
            *standing = holding.worth.value();
            if (1..=FEW_ENOUGH_TO_HUNT).contains(&holding.vital_count) {
                let hunt = holding.hunt.value() / holding.vital_count as f32;
                let owned = &layout.owned[..players];
                let hunters = match hunt > 0.0 {
                    true => owned[seat],
                    false => owned.iter().fold(Squares::NONE, |all, &own| all | own) - owned[seat],
                };
                *standing += hunt * self.pressure(hunters - holding.vital, holding.vital);
            }
        }
        standings
    }

    /// How closely the hunters stand around their prey.
    fn pressure(&mut self, hunters: Squares, prey: Squares) -> f32 {
        let board = self.game.board();
        for card in prey {
            let row = &mut self.closeness[card.index()];
            let from = |at| AT_THE_THROAT / f32::from(distance(board, Square(at as u8), card));
            row.extend((row.len()..board.area()).map(from));
        }
        let mut rows: [&[f32]; FEW_ENOUGH_TO_HUNT] = Default::default();
        let mut count = 0;
        for card in prey {
            rows[count] = &self.closeness[card.index()];
            count += 1;
        }
        let mut pressure = 0.0;
        for hunter in hunters {
            let closeness = rows[..count].iter().map(|row| row[hunter.index()]);
            pressure += closeness.fold(0.0, |a, b| if a > b { a } else { b });
        }
        pressure
    }
}

impl Holding {
    fn note(&mut self, square: Square, worth: &Worth, has_come: bool) {
        self.worth.note(worth.value, has_come);
        if worth.hunt != 0.0 {
            self.hunt.note(worth.hunt, has_come);
            match has_come {
                true => self.vital.insert(square),
                false => self.vital.remove(square),
            }
            self.vital_count = self.vital.len();
        }
    }
}
