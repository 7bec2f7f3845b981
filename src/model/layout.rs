//! The cards on a board, and the text form that lists them.

use super::card::CardFault;
use super::{Board, Card, Count, Seat, Square, Squares};
use crate::diagnostic::{Diagnostic, Result, messages};
use crate::limits::PLAYERS;

messages! {
    enum LayoutFault {
        RankCount { ranks: usize, given: usize },
        RankLength { rank: usize, squares: Count, given: usize },
        OnAHole { card: String },
        HowToWrite,
    }
}

/// Which card lies on which square.
#[derive(Clone, Debug)]
pub(crate) struct Layout {
    pub occupied: Squares,
    pub face_down: Squares,
    pub owned: [Squares; PLAYERS],
    /// Meaningful on occupied squares only.
    pub numbers: [u16; 256],
    /// By square, a bit for each seat that sees the face-down card there. Most games leave it empty.
    pub watchers: Vec<u16>,
}

impl Default for Layout {
    fn default() -> Self {
        Self {
            occupied: Squares::NONE,
            face_down: Squares::NONE,
            owned: [Squares::NONE; PLAYERS],
            numbers: [0; 256],
            watchers: Vec::new(),
        }
    }
}

impl PartialEq for Layout {
    fn eq(&self, other: &Self) -> bool {
        (self.occupied, self.face_down, &self.owned)
            == (other.occupied, other.face_down, &other.owned)
            && self
                .occupied
                .into_iter()
                .all(|square| self.numbers[square.index()] == other.numbers[square.index()])
            && self
                .face_down
                .into_iter()
                .all(|square| self.watchers(square) == other.watchers(square))
    }
}

impl Layout {
    /// Reuses the buffer of watchers.
    #[inline]
    pub fn copy_from(&mut self, source: &Self) {
        self.occupied = source.occupied;
        self.face_down = source.face_down;
        self.owned = source.owned;
        self.numbers = source.numbers;
        if self.is_watched() || source.is_watched() {
            self.watchers.clone_from(&source.watchers);
        }
    }

    pub fn owner(&self, square: Square) -> Option<Seat> {
        Seat::all(PLAYERS).find(|seat| self.owned[seat.index()].contains(square))
    }

    /// The seats that see a face-down card.
    pub fn watchers(&self, square: Square) -> u16 {
        match self.watchers.get(square.index()) {
            Some(&watchers) if self.face_down.contains(square) => watchers,
            _ => 0,
        }
    }

    /// Whether any card has had watchers. If not, a card can be moved without a thought for them.
    pub fn is_watched(&self) -> bool {
        !self.watchers.is_empty()
    }

    /// The face-down cards that a seat does not see.
    pub fn unseen_by(&self, viewer: Seat) -> Squares {
        self.face_down
            .filter(|square| self.watchers(square) & viewer.bit() == 0)
    }

    pub fn card(&self, square: Square) -> Option<Card> {
        self.occupied.contains(square).then(|| Card {
            number: self.numbers[square.index()],
            owner: self.owner(square),
            face_down: self.face_down.contains(square),
            watchers: self.watchers(square),
        })
    }

    pub fn cards(&self) -> impl Iterator<Item = (Square, Card)> {
        self.occupied
            .into_iter()
            .filter_map(|square| Some((square, self.card(square)?)))
    }

    /// Lays a card on a square, in place of any that is there.
    pub fn put(&mut self, square: Square, card: Card) {
        self.take(square);
        self.occupied.insert(square);
        self.numbers[square.index()] = card.number;
        if let Some(owner) = card.owner {
            self.owned[owner.index()].insert(square);
        }
        if card.face_down {
            self.face_down.insert(square);
        }
        self.watch(square, if card.face_down { card.watchers } else { 0 });
    }

    /// Says which seats see the card on a square while it lies face down.
    #[inline]
    pub fn watch(&mut self, square: Square, watchers: u16) {
        if watchers != 0 || self.is_watched() {
            self.watchers.resize(self.numbers.len(), 0);
            self.watchers[square.index()] = watchers;
        }
    }

    pub fn take(&mut self, square: Square) -> Option<Card> {
        let card = self.card(square)?;
        self.occupied.remove(square);
        self.face_down.remove(square);
        if let Some(owner) = card.owner {
            self.owned[owner.index()].remove(square);
        }
        Some(card)
    }

    /// Reads ranks from the top, separated by `/` or line breaks. A hole is written as `.` too.
    pub fn parse(text: &str, board: &Board) -> Result<Self> {
        Self::parse_by(text, board, Card::parse)
    }

    /// The same, with another way to read a card.
    pub fn parse_by(
        text: &str,
        board: &Board,
        card: impl Fn(&str) -> std::result::Result<Card, CardFault>,
    ) -> Result<Self> {
        let ranks: Vec<&str> = text
            .split(['/', '\n'])
            .filter(|rank| !rank.trim().is_empty())
            .collect();
        if ranks.len() != board.height {
            let title = LayoutFault::RankCount {
                ranks: board.height,
                given: ranks.len(),
            };
            return Err(Diagnostic::error(title)
                .hint(LayoutFault::HowToWrite)
                .into());
        }
        let mut layout = Self::default();
        for (y, rank) in ranks.into_iter().rev().enumerate() {
            let cells: Vec<&str> = rank.split_whitespace().collect();
            if cells.len() != board.width {
                let squares = Count::Squares { count: board.width };
                let title = LayoutFault::RankLength {
                    rank: y + board.first,
                    squares,
                    given: cells.len(),
                };
                return Err(Diagnostic::error(title)
                    .hint(LayoutFault::HowToWrite)
                    .into());
            }
            for (x, cell) in cells
                .into_iter()
                .enumerate()
                .filter(|&(_, cell)| cell != ".")
            {
                let card = card(cell).map_err(Diagnostic::error)?;
                let hole = || {
                    Diagnostic::error(LayoutFault::OnAHole {
                        card: cell.to_owned(),
                    })
                };
                layout.put(board.at(x as i32, y as i32).ok_or_else(hole)?, card);
            }
        }
        Ok(layout)
    }

    /// The form that [`Layout::parse`] reads. It shows face-down numbers, so it is not for players.
    pub fn text(&self, board: &Board) -> String {
        let cell = |x: usize, y: usize| match self.card(Square((y * board.width + x) as u8)) {
            Some(card) => card.to_string(),
            None => ".".to_owned(),
        };
        let rank = |y: usize| {
            (0..board.width)
                .map(|x| cell(x, y))
                .collect::<Vec<_>>()
                .join(" ")
        };
        (0..board.height)
            .rev()
            .map(rank)
            .collect::<Vec<_>>()
            .join(" / ")
    }
}
