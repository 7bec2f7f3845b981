//! Tells what the game is played with: the players, the board, piles, counters and a deal's figure.

use super::Reader;
use super::binders::words;
use super::laying::seen_by_word;
use crate::model::{Board, Card, Seat, Sense, Square};
use crate::phrases::messages::{Amount, Deed, Furniture};
use crate::phrases::model::Told;
use crate::rules::RuleText;
use crate::rules::ir::{Action, MoveRule};
use crate::syntax::tree::{Body, Cell, FigureRow, SeenBy, Space};

impl<'a> Reader<'a> {
    pub fn players(&self) -> Vec<Told> {
        let setup = &self.rules.setup;
        let (fewest, most) = setup.player_range;
        let sits = |seat: Seat| {
            Furniture::Sits {
                seat,
                side: setup.sides[seat.index()] as usize,
            }
            .into()
        };
        let told = [
            Some(match setup.players {
                1 => Furniture::Alone,
                count => Furniture::Players {
                    count,
                    seats: setup.seats().collect(),
                },
            }),
            self.needs_a_board()
                .then(|| match &setup.sides[..setup.players] {
                    [side, others @ ..]
                        if !others.is_empty() && others.iter().all(|other| other == side) =>
                    {
                        Furniture::SameSide {
                            side: *side as usize,
                        }
                    }
                    _ => Furniture::Seating {
                        seats: setup.seats().map(sits).collect(),
                    },
                }),
            (fewest < most).then_some(Furniture::Range { fewest, most }),
        ];
        told.into_iter().flatten().map(Told::new).collect()
    }

    /// A game of dice or piles alone is written with a single square that no move uses.
    fn needs_a_board(&self) -> bool {
        let has_no_square = |rule: &MoveRule| {
            matches!(
                rule.action,
                Action::Pass | Action::Nothing | Action::PickNumber(_)
            )
        };
        let names_a_place = |rule: &RuleText| {
            words(&rule.definition.content)
                .any(|word| ["board", "empty", "a0", "a1"].contains(&word))
        };
        self.rules.setup.board.area() > 1
            || !self.rules.moves.iter().all(has_no_square)
            || (self.rules.texts.iter())
                .any(|rule| rule.definition.body.space() != Space::Board && names_a_place(rule))
    }

    pub fn board(&self) -> Vec<Told> {
        if !self.needs_a_board() {
            return vec![Told::new(Furniture::NoBoard)];
        }
        let board = &self.rules.setup.board;
        let holes =
            board.names(Board::new(board.width, board.height, board.first).squares - board.squares);
        let told = [
            Some(Furniture::Board {
                files: board.width,
                ranks: board.height,
                last: Board::file_letter(board.width - 1),
                first: board.first,
                top: board.first + board.height - 1,
            }),
            (!holes.is_empty()).then_some(Furniture::Holes {
                several: holes.len() > 1,
                squares: holes,
            }),
            board
                .wraps_files
                .then_some(Furniture::Wraps { files: true }),
            board
                .wraps_ranks
                .then_some(Furniture::Wraps { files: false }),
            self.rules.deal.is_empty().then_some(Furniture::EmptyBoard),
        ];
        told.into_iter().flatten().map(Told::new).collect()
    }

    pub(super) fn has_piles(&self) -> bool {
        (self.rules.texts.iter()).any(|rule| matches!(rule.definition.body, Body::Pile { .. }))
    }

    pub(super) fn pile_declared(&self, written: &str, each: bool, seen_by: SeenBy) -> Vec<Told> {
        vec![
            Told::new(Furniture::Pile {
                name: self.declared_name(written),
                written: written.to_owned(),
                each,
            }),
            Told::new(Furniture::Seen {
                by: seen_by_word(seen_by),
            }),
        ]
    }

    /// One line for the cards of a rank that have the same owner and lie the same way up.
    pub(super) fn figure(&mut self, rows: &[FigureRow]) -> Vec<Told> {
        let board = &self.rules.setup.board;
        let mut lines = Vec::new();
        let naming = self.naming(Sense::Card);
        let word = |card: &Card| {
            let number = card.number.into();
            naming
                .as_ref()
                .map_or(Amount::Exactly { number }.into(), |naming| {
                    naming.word(number)
                })
        };
        let mut y = board.height;
        for row in rows {
            let FigureRow::Cells(cells, _) = row else {
                y -= board.height + 1 - rows.len();
                continue;
            };
            y -= 1;
            let mut cards: Vec<(usize, Card)> = cells
                .iter()
                .enumerate()
                .filter_map(|(x, cell)| match cell.as_ref()? {
                    Cell::Card(card) => Some((x, *card)),
                    Cell::Named(span) => Some((x, self.rules.labels.parse_card(span.text()).ok()?)),
                })
                .collect();
            let kind =
                |(_, card): &(usize, Card)| (card.owner.map(|seat| seat.index()), card.face_down);
            cards.sort_by_key(kind);
            let square = |x: usize| board.name(Square((y * board.width + x) as u8));
            for alike in cards.chunk_by(|one, other| kind(one) == kind(other)) {
                let (
                    first,
                    Card {
                        owner: seat,
                        face_down: down,
                        ..
                    },
                ) = alike[0];
                let (last, _) = alike[alike.len() - 1];
                let laid = |&(x, card): &(usize, Card)| {
                    Deed::Laid {
                        number: word(&card),
                        square: square(x),
                    }
                    .into()
                };
                let line = match alike.len() > 2 && last - first + 1 == alike.len() {
                    true => Deed::Row {
                        seat,
                        down,
                        numbers: alike.iter().map(|(_, card)| word(card)).collect(),
                        from: square(first),
                        to: square(last),
                    },
                    false => Deed::Spread {
                        seat,
                        down,
                        cards: alike.iter().map(laid).collect(),
                    },
                };
                lines.push(Told {
                    is_figure: true,
                    ..Told::new(line)
                });
            }
        }
        self.spend(lines.len());
        if lines.is_empty() {
            lines
        } else {
            vec![Told::list(Deed::Figure, lines)]
        }
    }
}
