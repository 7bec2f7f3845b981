//! Sums over the cards of a board, brought up to date by what differs from the last board.
//!
//! A search judges one position after another that differ in a card or two. The sums are whole
//! numbers, so they do not depend on which positions came before.

use crate::model::{Card, Layout, Square, Squares};

/// The parts of 1 in which a ledger counts.
const GRAIN: f32 = 65_536.0;
/// Numbers are compared so many at a time.
const STRETCH: usize = 16;

#[derive(Clone, Copy, Default)]
pub(in crate::bots) struct Sum(i64);

impl Sum {
    /// Adds the amount for a card that has come, and takes it off for one that has gone.
    pub fn note(&mut self, amount: f32, has_come: bool) {
        let grains = i64::from((amount * GRAIN) as i32);
        self.0 += if has_come { grains } else { -grains };
    }

    pub fn value(self) -> f32 {
        self.0 as f32 / GRAIN
    }
}

/// The board that some sums were last made for. It begins empty.
#[derive(Default)]
pub(in crate::bots) struct Ledger(Layout);

impl Ledger {
    /// Tells of each card that has gone or come since the last call, and whether it has come.
    pub fn turn_to(
        &mut self,
        layout: &Layout,
        players: usize,
        mut note: impl FnMut(Square, Card, bool),
    ) {
        let last = &mut self.0;
        let unlike = |a: Squares, b: Squares| (a - b) | (b - a);
        let mut changed = unlike(last.occupied, layout.occupied);
        changed |= unlike(last.face_down, layout.face_down);
        for (&then, &now) in last.owned[..players].iter().zip(&layout.owned) {
            changed |= unlike(then, now);
        }
        let kept = layout.occupied - changed;
        let [then, now] = [&*last, layout].map(|it| it.numbers.as_chunks::<STRETCH>().0);
        for place in 0..now.len() {
            let has_cards = (kept.0[place * STRETCH / 64] >> (place * STRETCH % 64)) as u16 != 0;
            if has_cards && then[place] != now[place] {
                for at in (0..STRETCH).filter(|&at| then[place][at] != now[place][at]) {
                    changed.insert(Square((place * STRETCH + at) as u8));
                }
            }
        }
        for square in changed {
            for (side, has_come) in [(&*last, false), (layout, true)] {
                if let Some(card) = side.card(square) {
                    note(square, card, has_come);
                }
            }
            last.numbers[square.index()] = layout.numbers[square.index()];
        }
        (last.occupied, last.face_down) = (layout.occupied, layout.face_down);
        last.owned[..players].copy_from_slice(&layout.owned[..players]);
    }
}
