//! The colours of players, boards and marks.

use super::drawing::{Pen, Rgb};
use crate::limits::PLAYERS;
use crate::model::Seat;

pub(super) const WHITE: Rgb = Rgb(0xffffff);
pub(super) const INK: Rgb = Rgb(0x1c1c1c);
pub(super) const GREY: Rgb = Rgb(0x666666);
pub(super) const RED_SUIT: Rgb = Rgb(0xb71c14);
pub(super) const LAST_MOVE: Rgb = Rgb(0xf7e463);
pub(super) const ARROW: Rgb = Rgb(0x4d4020);
pub(super) const COMBINATION: Rgb = Rgb(0x0a8a3c);
pub(super) const CUTTING_LINE: Pen = Pen {
    colour: GREY,
    width: 0.2,
    dash: Some(1.5),
};

pub(super) fn square(dark: bool) -> Rgb {
    if dark { Rgb(0xc9ab7e) } else { Rgb(0xf5ecd9) }
}

/// The colours of one owner's cards.
#[derive(Clone, Copy)]
pub(super) struct Livery {
    /// Of circles and diamonds.
    pub fill: Rgb,
    /// Readable on `fill`.
    pub on_fill: Rgb,
    /// Readable on white.
    pub ink: Rgb,
}

const fn livery(fill: u32, on_fill: Rgb, ink: u32) -> Livery {
    Livery {
        fill: Rgb(fill),
        on_fill,
        ink: Rgb(ink),
    }
}

/// In the order of the seats.
const LIVERIES: [Livery; PLAYERS] = [
    livery(0xdd3327, WHITE, 0xb71c14),
    livery(0x1a4099, WHITE, 0x15357f),
    livery(0x24853a, WHITE, 0x196328),
    livery(0xffd21f, INK, 0x6e5800),
    livery(0xff8c1a, INK, 0x9c4d00),
    livery(0x7432a8, WHITE, 0x5c2587),
    livery(0x4fd8f0, INK, 0x0b6878),
    livery(0xd61f9c, WHITE, 0x9e1472),
    livery(0x0b7d78, WHITE, 0x075955),
    livery(0xa8e02a, INK, 0x4a660a),
    livery(0xffffff, INK, 0x1c1c1c),
    livery(0x111111, WHITE, 0x111111),
];

impl Livery {
    pub fn of(owner: Option<Seat>) -> Self {
        owner.map_or(livery(0xd4d4d4, INK, 0x333333), |seat| {
            LIVERIES[seat.index()]
        })
    }
}
