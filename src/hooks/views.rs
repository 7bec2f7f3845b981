//! What a hook is shown of the game.

use std::rc::Rc;

use rhai::{Array, Dynamic, EvalAltResult, Position};

use super::Look;
use super::meter::{self, Fallible};
use super::sandbox::Sandbox;
use crate::model::Seat;

#[derive(Clone, Debug)]
pub(crate) enum Argument {
    Number(i64),
    Truth(bool),
    Numbers(Vec<i64>),
    Cards(Vec<CardView>),
    /// In reading order.
    Combination(Vec<CardView>),
    Combinations(Vec<Vec<CardView>>),
    Move(MoveView),
    Game(GameView),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct CardView {
    /// `None` for a face-down card or an empty square.
    pub number: Option<i64>,
    /// The value that the pattern read.
    pub digit: Option<i64>,
    pub owner: Option<Seat>,
    /// As printed on the board, like `rank`.
    pub file: i64,
    pub rank: i64,
    pub face_down: bool,
}

#[derive(Clone, Debug)]
pub(crate) struct MoveView {
    pub name: String,
    pub seat: Seat,
    pub from: Option<(i64, i64)>,
    pub to: Option<(i64, i64)>,
    pub card: Option<i64>,
    /// The cards that left the board in this turn.
    pub removed: Vec<CardView>,
}

#[derive(Clone, Debug)]
pub(crate) struct GameView {
    pub cards: Vec<CardView>,
    pub files: i64,
    pub ranks: i64,
    /// The player asked.
    pub seat: Seat,
    pub scores: Vec<i64>,
    /// For each seat.
    pub collected: Vec<Vec<Option<i64>>>,
    /// From 1.
    pub turn: i64,
}

impl CardView {
    /// Every card passes through here on its way in, so no caller's slip can show a face-down
    /// number.
    pub(super) fn as_seen(self) -> Self {
        if self.face_down {
            Self {
                number: None,
                digit: None,
                ..self
            }
        } else {
            self
        }
    }
}

/// A combination or a set of cards.
#[derive(Clone)]
pub(super) struct Cards(Rc<[CardView]>);

#[derive(Clone)]
pub(super) struct Move(Rc<MoveView>, Cards);

#[derive(Clone)]
pub(super) struct Game(Rc<GameView>, Cards);

#[derive(Clone, Copy, PartialEq)]
pub(super) struct Square(i64, i64);

impl Cards {
    fn new(cards: &[CardView]) -> Self {
        Self(cards.iter().map(|card| card.as_seen()).collect())
    }

    /// The only way to a card's number or owner, so that the cache knows when an answer depends on
    /// them.
    fn whole(&self) -> &[CardView] {
        meter::note(Look::WholeCards);
        &self.0
    }

    fn nth(&mut self, index: i64) -> Fallible<CardView> {
        let cards = self.whole();
        let from_start = if index < 0 {
            index + cards.len() as i64
        } else {
            index
        };
        let card = usize::try_from(from_start)
            .ok()
            .and_then(|index| cards.get(index).copied());
        card.ok_or_else(|| {
            EvalAltResult::ErrorArrayBounds(cards.len(), index, Position::NONE).into()
        })
    }
}

impl PartialEq for Cards {
    fn eq(&self, other: &Self) -> bool {
        // If the fuel runs out here, the next step stops the hook.
        meter::spend(self.0.len() as u64 / 8).is_ok() && self.whole() == other.whole()
    }
}

impl IntoIterator for Cards {
    type Item = CardView;
    type IntoIter = Box<dyn Iterator<Item = CardView>>;

    fn into_iter(self) -> Self::IntoIter {
        Box::new((0..self.whole().len()).map(move |index| self.0[index]))
    }
}

impl Argument {
    pub(super) fn to_rhai(&self) -> Dynamic {
        match self {
            Self::Number(number) => (*number).into(),
            Self::Truth(truth) => (*truth).into(),
            Self::Numbers(numbers) => list(numbers, |&number| number.into()),
            Self::Cards(cards) | Self::Combination(cards) => Dynamic::from(Cards::new(cards)),
            Self::Combinations(all) => list(all, |cards| Dynamic::from(Cards::new(cards))),
            Self::Move(view) => {
                Dynamic::from(Move(Rc::new(view.clone()), Cards::new(&view.removed)))
            }
            Self::Game(view) => Dynamic::from(Game(Rc::new(view.clone()), Cards::new(&view.cards))),
        }
    }

    /// The cards and numbers that must be copied to pass it.
    pub(super) fn size(&self) -> usize {
        match self {
            Self::Number(_) | Self::Truth(_) => 0,
            Self::Numbers(numbers) => numbers.len(),
            Self::Cards(cards) | Self::Combination(cards) => cards.len(),
            Self::Combinations(all) => all.iter().map(|cards| 1 + cards.len()).sum(),
            Self::Move(view) => view.removed.len(),
            Self::Game(view) => {
                view.cards.len() + view.collected.iter().map(Vec::len).sum::<usize>()
            }
        }
    }
}

fn list<T>(items: &[T], convert: impl Fn(&T) -> Dynamic) -> Dynamic {
    Dynamic::from_array(items.iter().map(convert).collect::<Array>())
}

fn number(number: Option<i64>) -> Dynamic {
    number.map_or(Dynamic::UNIT, Dynamic::from_int)
}

fn colour(seat: Option<Seat>) -> Dynamic {
    seat.map_or(Dynamic::UNIT, |seat| seat.colour().into())
}

fn square(square: Option<(i64, i64)>) -> Dynamic {
    square.map_or(Dynamic::UNIT, |(file, rank)| {
        Dynamic::from(Square(file, rank))
    })
}

pub(super) fn offer(sandbox: &mut Sandbox) {
    offer_cards(sandbox);
    offer_move(sandbox);
    offer_game(sandbox);
}

fn offer_cards(sandbox: &mut Sandbox) {
    sandbox.property("number", |card: &CardView| number(card.number));
    sandbox.property("digit", |card: &CardView| number(card.digit));
    sandbox.property("owner", |card: &CardView| colour(card.owner));
    sandbox.property("file", |card: &CardView| card.file.into());
    sandbox.property("rank", |card: &CardView| card.rank.into());
    sandbox.property("face_down", |card: &CardView| card.face_down.into());
    sandbox.function("==", |a: CardView, b: CardView| a == b);
    sandbox.function("!=", |a: CardView, b: CardView| a != b);

    sandbox
        .engine
        .register_iterator::<Cards>()
        .register_indexer_get(Cards::nth);
    sandbox.property("cards", |cards: &Cards| {
        list(cards.whole(), |&card| Dynamic::from(card))
    });
    sandbox.property("numbers", |cards: &Cards| {
        list(cards.whole(), |card| number(card.number))
    });
    sandbox.property("owners", |cards: &Cards| {
        list(cards.whole(), |card| colour(card.owner))
    });
    sandbox.property("digits", |cards: &Cards| {
        meter::note(Look::Digits);
        list(&cards.0, |card| number(card.digit))
    });
    sandbox.property("files", |cards: &Cards| {
        list(&cards.0, |card| card.file.into())
    });
    sandbox.property("ranks", |cards: &Cards| {
        list(&cards.0, |card| card.rank.into())
    });
    sandbox.property("len", |cards: &Cards| (cards.0.len() as i64).into());
    sandbox.function("==", |a: Cards, b: Cards| a == b);
    sandbox.function("!=", |a: Cards, b: Cards| a != b);
    sandbox.function("len", |cards: Cards| cards.0.len() as i64);
}

fn offer_move(sandbox: &mut Sandbox) {
    sandbox.property("file", |square: &Square| square.0.into());
    sandbox.property("rank", |square: &Square| square.1.into());
    sandbox.function("==", |a: Square, b: Square| a == b);
    sandbox.function("!=", |a: Square, b: Square| a != b);

    sandbox.property("name", |Move(view, _): &Move| view.name.as_str().into());
    sandbox.property("player", |Move(view, _): &Move| colour(Some(view.seat)));
    sandbox.property("from", |Move(view, _): &Move| square(view.from));
    sandbox.property("to", |Move(view, _): &Move| square(view.to));
    sandbox.property("number", |Move(view, _): &Move| number(view.card));
    sandbox.property("removed", |Move(_, removed): &Move| {
        Dynamic::from(removed.clone())
    });
}

fn offer_game(sandbox: &mut Sandbox) {
    fn collected(cards: &[Option<i64>]) -> Dynamic {
        list(cards, |&card| number(card))
    }
    sandbox.property("cards", |Game(_, cards): &Game| {
        Dynamic::from(cards.clone())
    });
    sandbox.property("width", |Game(view, _): &Game| view.files.into());
    sandbox.property("height", |Game(view, _): &Game| view.ranks.into());
    sandbox.property("turn", |Game(view, _): &Game| view.turn.into());
    sandbox.property("player", |Game(view, _): &Game| colour(Some(view.seat)));
    sandbox.property("seat", |Game(view, _): &Game| {
        (view.seat.index() as i64).into()
    });
    sandbox.property("players", |Game(view, _): &Game| {
        Seat::all(view.scores.len()).map(Seat::colour).collect()
    });
    sandbox.property("score", |Game(view, _): &Game| {
        number(view.scores.get(view.seat.index()).copied())
    });
    sandbox.property("scores", |Game(view, _): &Game| {
        list(&view.scores, |&score| score.into())
    });
    sandbox.property("collected", |Game(view, _): &Game| {
        list(&view.collected, |cards| collected(cards))
    });
    sandbox.function(
        "at",
        |Game(_, cards): Game, file: i64, rank: i64| -> Fallible<Dynamic> {
            meter::spend(cards.0.len() as u64 / 32)?;
            let card = cards
                .whole()
                .iter()
                .find(|card| (card.file, card.rank) == (file, rank));
            Ok(card
                .filter(|card| card.face_down || card.number.is_some())
                .map_or(Dynamic::UNIT, |&card| Dynamic::from(card)))
        },
    );
}
