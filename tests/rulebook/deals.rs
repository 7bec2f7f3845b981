//! The deal of every allowed stack of variants, against the rulebook's words and figures.

use std::collections::{BTreeMap, BTreeSet};

use super::{Card, Engine, Stack};

const SEEDS: u64 = 8;
const QUATERNARY: [u32; 16] = [0, 1, 2, 3, 10, 11, 12, 13, 20, 21, 22, 23, 30, 31, 32, 33];
const RED_INVERSE: [u32; 36] = [
    12, 31, 14, 51, 16, 71, 18, 91, 23, 42, 25, 62, 27, 82, 29, 43, 35, 63, 37, 83, 39, 54, 46, 74,
    48, 94, 56, 75, 58, 95, 67, 86, 69, 87, 79, 98,
];

// Blue's ranks from the top, then red's.
const FIGURE_3: &str =
    "15 13 11 0 1 10 12 14 / 2 4 6 9 8 7 5 3 / 3 5 7 8 9 6 4 2 / 14 12 10 1 0 11 13 15";
const FIGURE_4: &str = "21 25 29 33 1 37 34 30 26 22 / 18 14 10 6 38 2 5 9 13 17 / \
                        16 12 8 4 3 39 7 11 15 19 / 23 27 31 35 36 0 32 28 24 20";
const FIGURE_5: &str =
    "25 21 17 29 1 18 22 26 / 6 10 14 2 30 13 9 5 / 15 11 7 3 31 4 8 12 / 16 20 24 28 0 27 23 19";
const FIGURE_6: &str = "36 47 24 64 13 72 21 52 34 / 41 32 53 17 73 15 61 26 45 / \
                        43 27 62 14 74 16 54 31 42 / 35 51 23 71 12 63 25 46 37";
const FIGURE_8: &str =
    "22 30 1 0 2 20 3 10 / 11 23 12 33 31 13 32 21 / 21 32 13 31 33 12 23 11 / 10 3 20 2 0 1 30 22";
const FIGURE_9: &str = ". 33 . 32 . 31 . 30 / 20 . 21 . 22 . 23 . / . 13 . 12 . 11 . 10 / \
                        30 . 31 . 32 . 33 . / . 23 . 22 . 21 . 20 / 10 . 11 . 12 . 13 .";

/// File and rank, from 0.
type Square = (usize, usize);

/// Cards that lie in any order over some squares.
type Lot = (Vec<Card>, Vec<Square>);

/// A square, as one player sees it.
struct Seen {
    file: usize,
    rank: usize,
    /// From 1.
    own_rank: usize,
    is_dark: bool,
}

fn cards(owner: Option<char>, numbers: impl IntoIterator<Item = u32>) -> Vec<Card> {
    numbers
        .into_iter()
        .map(|number| Card {
            owner,
            number,
            face_down: false,
        })
        .collect()
}

fn hidden(cards: Vec<Card>) -> Vec<Card> {
    cards
        .into_iter()
        .map(|card| Card {
            face_down: true,
            ..card
        })
        .collect()
}

impl Stack {
    fn size(&self) -> (usize, usize) {
        match () {
            () if self.has("big") || self.has("notation-bonus") || self.has("notation-signed") => {
                (10, 10)
            }
            () if self.has("inverse") => (9, 8),
            () => (8, 8),
        }
    }

    /// One colour's share of the deal.
    fn lots(&self, is_red: bool) -> Vec<Lot> {
        let (width, height) = self.size();
        let owner = (!self.has("solitaire")).then_some(if is_red { 'R' } else { 'B' });
        let over = |wanted: &dyn Fn(Seen) -> bool| -> Vec<Square> {
            let seen = |&(file, rank): &Square| {
                let own_rank = if is_red { rank + 1 } else { height - rank };
                wanted(Seen {
                    file,
                    rank,
                    own_rank,
                    is_dark: (file + rank) % 2 == 0,
                })
            };
            (0..width)
                .flat_map(|file| (0..height).map(move |rank| (file, rank)))
                .filter(seen)
                .collect()
        };
        let own_ranks = |from: usize, to: usize| over(&|at| (from..=to).contains(&at.own_rank));
        let group = |top: u32| {
            cards(
                owner,
                (0..=top).filter(|number| matches!(number % 4, 0 | 3) == is_red),
            )
        };
        let inverse = cards(
            owner,
            RED_INVERSE.map(|red| {
                if is_red {
                    red
                } else {
                    red % 10 * 10 + red / 10
                }
            }),
        );
        let quaternary =
            |wanted: fn(&u32) -> bool| cards(owner, QUATERNARY.into_iter().filter(wanted));
        let has = |variant| self.has(variant);
        match self.game {
            "game11" | "game13" if has("inverse") => vec![(inverse, own_ranks(1, 4))],
            "game11" if has("big") => vec![(group(99), own_ranks(1, 5))],
            "game11" => vec![(cards(owner, 0..=31), own_ranks(1, 4))],
            "game12" => self.lots_of_game_12(is_red),
            "game13" if has("big") => vec![(group(79), own_ranks(1, 4))],
            "game13" => vec![(cards(owner, 0..=15), own_ranks(1, 2))],
            "game14" if has("fixed") => figure(FIGURE_8, height, is_red, Some(0)),
            "game14" => vec![
                (
                    hidden(cards(owner, [0])),
                    over(&|at| (at.file, at.own_rank) == (4, 1)),
                ),
                (
                    quaternary(|&number| number != 0),
                    over(&|at| at.own_rank <= 2 && (at.file, at.own_rank) != (4, 1)),
                ),
            ],
            "game15" if has("dark-anchors") => vec![
                (
                    quaternary(|number| number % 10 == 0),
                    over(&|at| at.own_rank == 1 && at.is_dark),
                ),
                (
                    quaternary(|number| number % 10 != 0),
                    over(&|at| at.own_rank == 2 || at.own_rank == 1 && !at.is_dark),
                ),
            ],
            "game15" | "game16" => {
                let first = 1 + usize::from(has("advanced"));
                let pack = if has("low-cards") {
                    cards(owner, 0..=15)
                } else {
                    quaternary(|_| true)
                };
                vec![(pack, own_ranks(first, first + 1))]
            }
            "game17" if has("fixed") => figure(FIGURE_9, height, is_red, None),
            "game17" => {
                let on_dark = is_red || !has("two-colours");
                vec![(
                    quaternary(|&number| number >= 10),
                    over(&|at| at.own_rank <= 3 && at.is_dark == on_dark),
                )]
            }
            "game18" => vec![(
                quaternary(|_| true),
                over(&|at| at.rank < 4 && at.is_dark == is_red),
            )],
            "game19" if !is_red => Vec::new(),
            "game19" if width == 10 => vec![(hidden(cards(None, 0..=99)), over(&|_| true))],
            "game19" => vec![(hidden(cards(None, (0..=31).chain(0..=31))), over(&|_| true))],
            _ => vec![(
                if has("big") {
                    group(99)
                } else {
                    cards(owner, 0..=31)
                },
                over(&|at| at.is_dark == is_red),
            )],
        }
    }

    fn lots_of_game_12(&self, is_red: bool) -> Vec<Lot> {
        let (drawing, scoring) = match () {
            () if self.has("big") => (FIGURE_4, [0, 1]),
            () if self.has("big-on-small") => (FIGURE_5, [0, 1]),
            () if self.has("inverse") => (FIGURE_6, [12, 13]),
            () => (FIGURE_3, [0, 0]),
        };
        let is_concealed = drawing != FIGURE_3 || self.has("shuffled");
        let lots = figure(
            drawing,
            self.size().1,
            is_red,
            is_concealed.then_some(scoring[usize::from(!is_red)]),
        );
        if !self.has("shuffled") {
            return lots;
        }
        let (mut kept, mixed): (Vec<Lot>, Vec<Lot>) =
            lots.into_iter().partition(|(cards, _)| cards[0].face_down);
        kept.push(
            mixed
                .into_iter()
                .map(|(cards, squares)| (cards[0], squares[0]))
                .unzip(),
        );
        kept
    }
}

/// One colour's half of a figure, a lot for each card.
fn figure(drawing: &str, height: usize, is_red: bool, face_down: Option<u32>) -> Vec<Lot> {
    let rows: Vec<&str> = drawing.split('/').collect();
    let mut lots = Vec::new();
    for (index, row) in rows
        .iter()
        .enumerate()
        .filter(|(index, _)| (*index >= rows.len() / 2) == is_red)
    {
        let rank = if is_red { rows.len() } else { height } - 1 - index;
        for (file, cell) in row
            .split_whitespace()
            .enumerate()
            .filter(|(_, cell)| *cell != ".")
        {
            let owner = Some(if is_red { 'R' } else { 'B' });
            let number = cell.parse().unwrap();
            lots.push((
                vec![Card {
                    owner,
                    number,
                    face_down: face_down == Some(number),
                }],
                vec![(file, rank)],
            ));
        }
    }
    lots
}

#[test]
fn every_deal_has_the_right_cards_on_the_right_squares_and_its_shuffles_vary() {
    let mut engine = Engine::start();
    for stack in Stack::allowed() {
        let name = stack.name();
        let lots = [stack.lots(true), stack.lots(false)].concat();
        let mut met = BTreeMap::<Square, BTreeSet<Card>>::new();
        for seed in 0..SEEDS {
            let position = engine.deal(&name, seed);
            let ranks = position.ranks();
            assert_eq!((ranks[0].len(), ranks.len()), stack.size(), "{name}");
            assert_eq!(
                (position.turn, position.scores.len()),
                (1, if stack.has("solitaire") { 1 } else { 2 }),
                "{name}"
            );
            assert_eq!(
                position.cards().len(),
                lots.iter().map(|(cards, _)| cards.len()).sum::<usize>(),
                "{name}"
            );
            for (cards, squares) in &lots {
                let mut found: Vec<Card> = squares
                    .iter()
                    .filter_map(|&(file, rank)| ranks[rank][file])
                    .collect();
                let mut wanted = cards.clone();
                squares
                    .iter()
                    .zip(&found)
                    .for_each(|(&square, &card)| _ = met.entry(square).or_default().insert(card));
                found.sort();
                wanted.sort();
                assert_eq!(found, wanted, "{name} with seed {seed}, over {squares:?}");
            }
        }
        for square in lots
            .iter()
            .filter(|(cards, _)| cards.len() > 1)
            .flat_map(|(_, squares)| squares)
        {
            assert!(
                met[square].len() > 1,
                "{name} always has the same card on {square:?}"
            );
        }
    }
}

// Saved games rest on this. It comes from a separate implementation of the generator and the
// shuffle.
#[test]
fn a_seed_gives_the_same_deal_in_every_release() {
    let blue = "B3 B9 B2 B4 B10 B5 B1 B8 / B7 B15 B12 B13 B0 B14 B11 B6";
    let red = "R12 R14 R7 R13 R9 R2 R10 R1 / R0 R4 R15 R5 R8 R6 R11 R3";
    let empty = [". . . . . . . ."; 4].join(" / ");
    assert_eq!(
        Engine::start().deal("game13", 7).board,
        format!("{blue} / {empty} / {red}")
    );
}
