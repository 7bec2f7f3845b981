//! The board and where each player sits at it.

use super::ir::{Coordinate, Facing, SeenBy, Whose};
use super::messages::Seating;
use crate::diagnostic::Diagnostic;
use crate::limits::{BOARD_SIDE, PLAYERS};
use crate::model::{Board, Card, Face, Seat, Side, Square, Teams};
use crate::syntax::tree::{self, Definition};

#[derive(Clone, Debug)]
pub(crate) struct Setup {
    pub board: Board,
    pub players: usize,
    /// The fewest and the most players that the script allows.
    pub player_range: (usize, usize),
    /// A side for every colour, so that a deal can use one that does not play.
    pub sides: [Side; PLAYERS],
    pub teams: Teams,
}

type Checked<T> = Result<T, Diagnostic>;

impl Setup {
    /// The table without its holes, which need the checker.
    pub(super) fn new(
        board: (&Definition, &tree::Board),
        players: Option<(&Definition, &tree::Players)>,
        wanted: Option<usize>,
    ) -> Checked<Self> {
        let two = tree::Players {
            fewest: 2,
            most: 2,
            usually: 2,
            sides: Vec::new(),
        };
        let tree::Players {
            fewest,
            most,
            usually,
            sides,
        } = players.map_or(&two, |(_, players)| players);
        let here = |error: Diagnostic| {
            players
                .iter()
                .fold(error, |error, (line, _)| error.at(&line.span))
        };
        if *most > PLAYERS as i64 {
            return Err(here(Diagnostic::limit(Seating::Players, PLAYERS)));
        }
        if *fewest < 1 || !(fewest..=most).contains(&usually) {
            let error = Diagnostic::error(Seating::PlayersDoNotFit);
            return Err(here(error.hint(Seating::WritePlayers)));
        }
        if !sides.is_empty() && sides.len() as i64 != *most {
            let error = Diagnostic::error(Seating::SeatsDoNotFit {
                seats: sides.len(),
                most: *most,
            });
            return Err(here(error.hint(Seating::NameSides)));
        }
        let player_range = (*fewest as usize, *most as usize);
        let count = wanted.unwrap_or(*usually as usize);
        if !(player_range.0..=player_range.1).contains(&count) {
            let title = Seating::NotFor {
                fewest: *fewest,
                most: *most,
                is_range: fewest != most,
                wanted: count,
            };
            return Err(here(Diagnostic::error(title)));
        }
        let usual: &[Side] = if count <= 2 {
            &[Side::South, Side::North]
        } else {
            &[Side::South, Side::West, Side::North, Side::East]
        };
        let sides = std::array::from_fn(|seat| {
            sides
                .get(seat)
                .copied()
                .unwrap_or(usual[seat % usual.len()])
        });
        Ok(Self {
            board: Self::board(board.0, board.1)?,
            players: count,
            player_range,
            sides,
            teams: Teams::none(count),
        })
    }

    /// Applies a `teams` line. `None` is `teams together`.
    pub(super) fn team_up(
        &mut self,
        line: &Definition,
        teams: Option<&[Vec<Seat>]>,
    ) -> Checked<()> {
        let together = [Seat::all(self.player_range.1).collect()];
        let teams = teams.unwrap_or(&together);
        let mut named = 0;
        for &seat in teams.iter().flatten() {
            let fault = match seat.index() {
                _ if named & seat.bit() != 0 => Seating::InTwoTeams { seat },
                index if index >= self.player_range.1 => Seating::AbsentPartner { seat },
                _ => {
                    named |= seat.bit();
                    continue;
                }
            };
            return Err(Diagnostic::error(fault)
                .at(&line.content)
                .hint(Seating::WriteTeams));
        }
        self.teams = Teams::new(self.players, teams);
        Ok(())
    }

    /// A bit for each seat that `whose` stands for, in the game or out of it.
    pub fn seats_of(&self, whose: Whose, asked: Seat) -> u16 {
        match whose {
            Whose::Mine => asked.bit(),
            Whose::Seat(seat) => seat.bit(),
            Whose::Enemy => self.teams.enemies(asked),
            Whose::Ally => self.teams.allies(asked),
            Whose::Team => self.teams.of(asked),
        }
    }

    /// A bit for each seat that sees what belongs to `owner`.
    pub fn watchers(&self, seen_by: SeenBy, owner: Seat) -> u16 {
        match seen_by {
            SeenBy::Nobody => 0,
            SeenBy::Owner => owner.bit(),
            SeenBy::Team => self.teams.of(owner),
            SeenBy::Others => self.teams.everyone() & !owner.bit(),
            SeenBy::Everyone => self.teams.everyone(),
        }
    }

    /// A card as a seat sees it or, without one, as all do.
    pub fn face(&self, card: Card, viewer: Option<Seat>) -> Face {
        let is_public = card.watchers == self.teams.everyone();
        card.seen_by(viewer.or(is_public.then(Seat::default)))
    }

    /// A table that most rules fit, for reading a script whose own is faulty.
    pub(super) fn roomy() -> Self {
        let board = Board::new(BOARD_SIDE, BOARD_SIDE, 1);
        Self {
            board,
            players: 2,
            player_range: (1, PLAYERS),
            sides: [Side::South; PLAYERS],
            teams: Teams::none(2),
        }
    }

    fn board(line: &Definition, board: &tree::Board) -> Checked<Board> {
        if board.width.max(board.height) > BOARD_SIDE as i64 {
            return Err(Diagnostic::limit(Seating::Lines, BOARD_SIDE).at(&line.content));
        }
        if board.width.min(board.height) < 1 {
            return Err(Diagnostic::error(Seating::NoSquares).at(&line.content));
        }
        if board.first > 1 {
            return Err(Diagnostic::error(Seating::Numbering).at(&line.content));
        }
        let plain = Board::new(
            board.width as usize,
            board.height as usize,
            board.first as usize,
        );
        Ok(Board {
            wraps_files: board.wraps_files,
            wraps_ranks: board.wraps_ranks,
            ..plain
        })
    }

    pub fn seats(&self) -> impl Iterator<Item = Seat> + Clone + use<> {
        Seat::all(self.players)
    }

    /// A square's file and rank, counted from 0, as a player knows them. Two players who face each
    /// other share their files; with players at the sides too, each sees the board turned.
    pub fn own_xy(&self, seat: Seat, square: Square) -> (i32, i32) {
        let (x, y) = self.board.xy(square);
        let right = self.board.width as i32 - 1;
        let top = self.board.height as i32 - 1;
        let turned = || {
            self.sides[..self.players]
                .iter()
                .any(|side| matches!(side, Side::West | Side::East))
        };
        match self.sides[seat.index()] {
            Side::South => (x, y),
            Side::North if turned() => (right - x, top - y),
            Side::North => (x, top - y),
            Side::West => (top - y, x),
            Side::East => (y, right - x),
        }
    }

    pub fn coordinate(&self, coordinate: Coordinate, seat: Seat, square: Square) -> i64 {
        match coordinate {
            Coordinate::File => self.board.file(square),
            Coordinate::Index => square.0.into(),
            Coordinate::Rank => self.board.rank(square),
            Coordinate::OwnFile => 1 + i64::from(self.own_xy(seat, square).0),
            Coordinate::OwnRank => 1 + i64::from(self.own_xy(seat, square).1),
        }
    }

    /// How many ranks lie between a player and the far edge.
    pub fn depth(&self, seat: Seat) -> i32 {
        match self.sides[seat.index()] {
            Side::South | Side::North => self.board.height as i32,
            Side::West | Side::East => self.board.width as i32,
        }
    }

    /// Whether a file and rank off the board lie past the player's far edge.
    pub fn is_past_far_edge(&self, seat: Seat, (x, y): (i32, i32)) -> bool {
        match self.sides[seat.index()] {
            Side::South => y >= self.board.height as i32,
            Side::North => y < 0,
            Side::West => x >= self.board.width as i32,
            Side::East => x < 0,
        }
    }
}

impl Facing {
    /// The card that a seat lays in this way.
    pub fn card(self, setup: &Setup, seat: Seat, number: u16) -> Card {
        Card {
            number,
            owner: (!self.for_nobody).then_some(seat),
            face_down: self.down,
            watchers: if self.down {
                setup.watchers(self.seen_by, seat)
            } else {
                0
            },
        }
    }
}
