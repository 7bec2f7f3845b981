//! Squares, cards, seats, moves and their text forms. Nothing here knows a rule.

mod board;
mod card;
mod chance;
mod combination;
mod count;
mod labels;
mod layout;
mod named;
mod seat;
mod seed;
mod spelling;
mod squares;
mod teams;

pub(crate) use board::{Board, Offset};
pub(crate) use card::{Card, CardFault, Face, digits};
pub(crate) use chance::Chance;
pub(crate) use combination::{Combination, Member};
pub(crate) use count::Count;
pub(crate) use labels::{Label, Labels, SUIT_SIZE, Sense};
pub(crate) use layout::Layout;
pub(crate) use named::{Key, Named};
pub(crate) use seat::Side;
pub use seat::{Outcome, Seat};
pub(crate) use seed::Seed;
pub(crate) use squares::{Square, Squares};
pub(crate) use teams::Teams;
